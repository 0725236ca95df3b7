use crate::*;

fn fault_of(text: &str) -> Fault {
    Document::parse(text.into()).and_then(|document| Map::read(document.root())).expect_err(text)
}

#[test]
fn a_fault_names_its_line_and_its_cause() {
    let nested = format!("{}{}<group id=\"2\"", "<group>".repeat(70), "</group>".repeat(70));
    let cases = [
        ("1,1,1,1", "1,1,1", 13, "11 cells, but 4x3 needs 12"),
        ("1,1,1,1", "1,x,1,1", 16, "\"x\" is not a tile number"),
        ("1,1,1,1", "1,4294967296,1,1", 16, "not a tile number"),
        ("encoding=\"csv\"", "encoding=\"base64\"", 13, "base64"),
        ("\"orthogonal\"", "\"isometric\"", 3, "isometric"),
        ("tilewidth=\"16\"", "tilewidth=\"513\"", 3, "512 px"),
        ("name=\"Ground\" width=\"4\"", "name=\"Ground\" width=\"16385\"", 12, "16,384 cells a side"),
        ("name=\"Ground\"", "name=\"Ground\" opacity=\"half\"", 12, "`opacity`"),
        ("</layer>", "</lair>", 18, "lair"),
        ("<group id=\"2\"", &nested, 20, "64 levels"),
        ("\t<!-- Things", "<<<<<<< HEAD\n<!-- Things", 19, "merge conflict"),
    ];
    for (right, wrong, line, cause) in cases {
        let fault = fault_of(&ODD.replacen(right, wrong, 1));
        assert!(fault.line == Some(line) && fault.cause.contains(cause), "{wrong}: {fault:?}");
    }
}

#[test]
fn a_file_that_is_not_utf_8_is_refused_at_its_line() {
    let latin_1: Vec<u8> = ODD.chars().map(|letter| letter as u8).collect();
    assert_eq!(Document::parse(latin_1).unwrap_err().line, Some(6));
}

#[test]
fn every_half_written_file_is_refused() {
    for text in [ODD.to_owned(), as_json(&parse(ODD)).to_text()] {
        assert!((0..text.trim_end().len()).all(|length| Document::parse(text.as_bytes()[..length].to_vec()).is_err()));
    }
}

#[test]
fn a_damaged_file_is_refused_or_else_survives_an_edit() {
    let mut random = fastrand::Rng::with_seed(1);
    for text in [ODD.to_owned(), as_json(&parse(ODD)).to_text()] {
        let mut accepted = 0;
        for _ in 0..4000 {
            let mut bytes = text.clone().into_bytes();
            let start = random.usize(..text.len() - 8);
            let junk =
                *random.choice(&["", "-", "9999999999", "\"", "<", "[]", "null", "1e99", "&", "é", "{}"]).unwrap();
            bytes.splice(start..start + random.usize(..8), junk.bytes());
            let Some(document) = Document::parse(bytes).ok().filter(|document| Map::read(document.root()).is_ok())
            else {
                continue;
            };
            let edited = changed(&document, "Door", |door| door.set("name", "Gate"));
            assert_eq!(parse(&edited.to_text()).root(), edited.root());
            accepted += 1;
        }
        assert!(accepted > 100);
    }
}
