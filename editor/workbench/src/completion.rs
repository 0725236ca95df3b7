//! What can be typed at a place in a script, and the help for the word that is there.

use std::ops::Range;
use talus_sim::{ScriptWord, Token, TokenKind, WordKind, tokens_of};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    /// As the list shows it.
    pub signature: String,
    pub help: &'static str,
    /// What replaces the word that has been begun, and how many bytes of that lie after the cursor then.
    pub text: String,
    pub after_cursor: usize,
}

/// Whether `word` can stand after the tokens `before`.
fn fits(word: &ScriptWord, before: &[Token]) -> bool {
    let last = before.last().map_or("", |token| token.text);
    let depth =
        before.iter().fold(0, |depth, token| depth + i32::from(token.text == "{") - i32::from(token.text == "}"));
    match word.kind {
        WordKind::Handler => last == "fn",
        _ if ["fn", "let", "const", "for"].contains(&last) => false,
        WordKind::Declaration => depth == 0 && last != ".",
        WordKind::Value | WordKind::Function if last == "." => {
            let is_after_a_number = before.len() > 1 && before[before.len() - 2].kind == TokenKind::Number;
            word.receiver.is_some_and(|receiver| !is_after_a_number || receiver == "number")
        }
        WordKind::Value | WordKind::Function => depth > 0 && word.receiver.is_none(),
    }
}

fn completion_of(word: &ScriptWord, has_brackets: bool) -> Completion {
    let (rest, after_cursor) = match word.kind {
        _ if has_brackets => (String::new(), 0),
        WordKind::Value => (String::new(), 0),
        WordKind::Handler => (format!("({}) {{\n    \n}}", word.parameters.join(", ")), 2),
        _ => ("()".into(), usize::from(!word.parameters.is_empty())),
    };
    Completion { signature: word.signature(), help: word.help, text: format!("{}{rest}", word.name), after_cursor }
}

/// The bytes of the word that is being typed before `cursor`, and what it could become: first the script's own names.
pub fn completions(source: &str, cursor: usize, words: &[ScriptWord]) -> (Range<usize>, Vec<Completion>) {
    let tokens = tokens_of(source);
    let index = tokens.partition_point(|token| token.end() < cursor);
    let (begun, before) = match tokens.get(index).filter(|token| token.end() == cursor) {
        Some(token) if matches!(token.kind, TokenKind::Name | TokenKind::Keyword) => (token.text, &tokens[..index]),
        Some(token) if token.text == "." => ("", &tokens[..=index]),
        _ => return (cursor..cursor, Vec::new()),
    };
    let mut found = Vec::new();
    if before.last().is_none_or(|last| ![".", "fn", "let", "const", "for"].contains(&last.text)) {
        let defined = tokens.windows(2).filter(|pair| ["let", "const", "for", "fn"].contains(&pair[0].text));
        for name in defined.map(|pair| pair[1].text).filter(|name| name.starts_with(begun)) {
            let own = Completion { signature: name.into(), help: "", text: name.into(), after_cursor: 0 };
            let is_a_handler = words.iter().any(|word| word.kind == WordKind::Handler && word.name == name);
            if !is_a_handler && !name.starts_with("while_") && !found.contains(&own) {
                found.push(own);
            }
        }
    }
    let has_brackets = source[cursor..].starts_with('(');
    let fitting = words.iter().filter(|word| word.name.starts_with(begun) && fits(word, before));
    found.extend(fitting.map(|word| completion_of(word, has_brackets)));
    // A word that is whole needs nothing, and Enter must then begin a line.
    if found.iter().any(|own| own.text == begun)
        || tokens.get(index).is_some_and(|token| token.kind == TokenKind::Keyword)
    {
        found.clear();
    }
    (cursor - begun.len()..cursor, found)
}

/// The word of the interface at `cursor`, or else the function between whose brackets that is.
pub fn word_at<'a>(source: &str, cursor: usize, words: &'a [ScriptWord]) -> Option<&'a ScriptWord> {
    let tokens = tokens_of(source);
    let named =
        |index: usize| words.iter().find(|word| word.name == tokens[index].text && fits(word, &tokens[..index]));
    let touched = (0..tokens.len()).filter(|index| (tokens[*index].start..=tokens[*index].end()).contains(&cursor));
    if let Some(word) = touched.filter_map(named).next() {
        return Some(word);
    }
    let mut depth = 0;
    for index in (1..tokens.partition_point(|token| token.end() <= cursor)).rev() {
        match tokens[index].text {
            ")" => depth += 1,
            "(" if depth > 0 => depth -= 1,
            "(" => return named(index - 1),
            ";" | "{" | "}" => break,
            _ => {}
        }
    }
    None
}
