//! What `talus merge` leaves in a file whose two sides clash.
//!
//! git lets a merge driver write one file, and does not tell it that file's name. So all three versions go into the
//! merged file itself, packed into one line, in a place that other programs keep: a custom property of a Tiled file, a
//! member of a world, or a comment in `talus.toml`. The file still opens anywhere, with our value at each clash.
//!
//! The line is a stored format: `talus-conflict-1:`, and then base64 of zstd of a [`Stored`] in JSON.

use crate::file::BYTE_ORDER_MARK;
use crate::merge::{Answers, Sides};
use crate::{Clash, Fault, File, Kind, Merge, Node, Side, json_text};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::io::Read;

const NAME: &str = "talus.conflict";
const LINE_PREFIX: &str = "talus-conflict-1:";
const EXPLANATION: &str = "Two versions of this file clash. Open it in Talus to choose between them.";
/// Of the three versions together, unpacked.
const LARGEST_RECORD: u64 = 2 << 30;

#[derive(Serialize, Deserialize)]
struct Stored {
    base: String,
    ours: String,
    theirs: String,
    answers: Answers,
}

/// One conflicted merge that a file holds. A file that was merged again before that was settled holds several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ConflictRecord(String);

impl ConflictRecord {
    /// The custom property of a Tiled file that holds its records.
    pub const PROPERTY: &str = NAME;

    pub fn all_in(file: &File) -> Vec<Self> {
        let text = match file {
            File::Tiled(document) => {
                holder(document.root()).and_then(|node| node.property(NAME)).map(|own| own.value())
            }
            File::Text(text) => Some(&**text),
        };
        let mut records = Vec::new();
        for rest in text.unwrap_or("").split(LINE_PREFIX).skip(1) {
            let is_base64 = |letter: char| letter.is_ascii_alphanumeric() || "+/=".contains(letter);
            records.push(Self(rest[..rest.find(|letter| !is_base64(letter)).unwrap_or(rest.len())].into()));
        }
        records
    }

    /// `file` with the records that `model` has, and no others.
    pub fn copied(model: &File, file: &File) -> File {
        with_records(file, &Self::all_in(model))
    }

    fn of(stored: &Stored) -> Self {
        let json = serde_json::to_vec(stored).expect("plain data always serialises");
        Self(STANDARD.encode(zstd::encode_all(&json[..], 0).expect("compressing to memory cannot fail")))
    }

    fn unpack(&self) -> Result<Stored, Fault> {
        let unpacked = || {
            let packed = STANDARD.decode(&self.0).ok()?;
            let mut json = Vec::new();
            zstd::Decoder::new(&packed[..]).ok()?.take(LARGEST_RECORD).read_to_end(&mut json).ok()?;
            serde_json::from_slice(&json).ok()
        };
        unpacked().ok_or_else(damaged)
    }

    /// The merge that it records, naming its nodes as `file`, which holds it, does.
    pub fn merge_in(&self, file: &File) -> Result<Merge, Fault> {
        let Stored { base, ours, theirs, answers } = self.unpack()?;
        let sides = parse_sides(Sides { base, ours, theirs }.map(String::into_bytes), file.document().is_some());
        let merge = Merge::with_answers(sides.map_err(|(_, fault)| fault)?, answers).with_ids_of(file);
        if merge.clashes().is_empty() { Err(damaged()) } else { Ok(merge) }
    }

    /// `file` with this record brought up to the answers of `merge`, or without it once every clash has one.
    pub fn updated_in(&self, file: &File, merge: &Merge) -> Result<File, Fault> {
        let mut records = Self::all_in(file);
        records.retain(|record| record != self);
        if !merge.clashes().is_empty() {
            records.insert(0, Self::of(&Stored { answers: merge.answers().clone(), ..self.unpack()? }));
        }
        Ok(with_records(file, &records))
    }
}

fn damaged() -> Fault {
    Fault::new(format!("the record of a merge conflict is damaged; merge again, or delete \"{NAME}\" from the file"))
}

/// Tiled keeps no properties on a template itself, only on its object.
fn holder(root: &Node) -> Option<&Node> {
    if root.tag() == "template" { root.child("object").map(|object| &**object) } else { Some(root) }
}

/// `file` with these records, and no others.
fn with_records(file: &File, records: &[ConflictRecord]) -> File {
    if ConflictRecord::all_in(file) == records {
        return file.clone();
    }
    let mut lines: Vec<_> = records.iter().map(|record| format!("{LINE_PREFIX}{}", record.0)).collect();
    if !lines.is_empty() {
        lines.insert(0, EXPLANATION.into());
    }
    match file {
        File::Tiled(document) => {
            let mut document = document.clone();
            let is_template = document.kind() == Kind::Template;
            let root = document.root_mut();
            let holder = if is_template { root.child_or_new("object") } else { root };
            if lines.is_empty() {
                holder.remove_property(NAME);
            } else {
                holder.set_property(NAME, "string", &lines.join("\n"));
            }
            File::Tiled(document)
        }
        File::Text(text) => File::text_like(text, &text_with_lines(text.trim_start_matches(BYTE_ORDER_MARK), &lines)),
    }
}

fn text_with_lines(text: &str, lines: &[String]) -> String {
    if let Ok(Value::Object(mut members)) = serde_json::from_str(text) {
        members.shift_remove(NAME);
        if !lines.is_empty() {
            members.insert(NAME.into(), lines.into());
        }
        return json_text(&members.into());
    }
    let mut kept: String =
        text.split_inclusive('\n').filter(|line| !line.starts_with(&format!("# {NAME}: "))).collect();
    for line in lines {
        if !kept.is_empty() && !kept.ends_with('\n') {
            kept.push('\n');
        }
        kept += &format!("# {NAME}: {line}\n");
    }
    kept
}

/// A fault comes with the side that has it; `None` is the base.
type SideFault = (Option<Side>, Fault);

/// Reads three versions, and pairs their nodes. An empty base is that of a file which both sides added.
fn parse_sides(texts: Sides<Vec<u8>>, is_tiled: bool) -> Result<Sides<File>, SideFault> {
    let parse = if is_tiled { File::parse_tiled } else { File::parse_text };
    let base = if texts.base.is_empty() { Ok(File::Text("".into())) } else { parse(texts.base) };
    let base = base.map_err(|fault| (None, fault))?;
    let ours = parse(texts.ours).map_err(|fault| (Some(Side::Ours), fault))?.with_ids_of(&base);
    let theirs = parse(texts.theirs).map_err(|fault| (Some(Side::Theirs), fault))?.with_ids_of(&base);
    Ok(Sides { base, ours, theirs })
}

/// Whether these bytes are meant as a map, a tileset or a template. git's files have no extensions to tell by.
fn looks_tiled(bytes: &[u8]) -> bool {
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    match text.first() {
        Some(b'<') => true,
        Some(b'{') => {
            let members = serde_json::from_slice::<std::collections::BTreeMap<String, serde::de::IgnoredAny>>(text);
            members
                .ok()
                .is_none_or(|members| ["layers", "tilewidth", "object"].iter().any(|key| members.contains_key(*key)))
        }
        _ => false,
    }
}

/// The outcome of `talus merge`.
pub struct GitMerge {
    /// It holds a [`ConflictRecord`] if there are clashes.
    pub file: File,
    pub clashes: Vec<Clash>,
}

impl GitMerge {
    /// Merges the contents of three files of any kind. A fault comes with the side that has it; `None` is the base.
    pub fn of(base: Vec<u8>, ours: Vec<u8>, theirs: Vec<u8>) -> Result<Self, SideFault> {
        let is_tiled = looks_tiled(&ours) || looks_tiled(&theirs);
        let files = parse_sides(Sides { base, ours, theirs }, is_tiled)?;
        let records = files.as_ref().map(ConflictRecord::all_in);
        let Sides { base, ours, theirs } = files.as_ref().map(|file| with_records(file, &[]));

        let mut chosen = (Merge::new(&base, &ours, &theirs), base.clone());
        for record in
            records.base.iter().filter(|record| !records.ours.contains(record) && !records.theirs.contains(record))
        {
            for base in possible_bases(record, &base).map_err(|fault| (None, fault))? {
                let merge = Merge::new(&base, &ours, &theirs);
                if merge.clashes().len() > chosen.0.clashes().len() {
                    chosen = (merge, base);
                }
            }
        }
        let (merge, base) = chosen;

        let mut unsettled = Vec::new();
        if !merge.clashes().is_empty() {
            let [base, ours, theirs] = [base, ours, theirs].map(|file| file.to_text());
            unsettled.push(ConflictRecord::of(&Stored { base, ours, theirs, answers: Answers::new() }));
        }
        for record in records.ours.iter().chain(&records.theirs) {
            let is_in_both = records.ours.contains(record) && records.theirs.contains(record);
            if (is_in_both || !records.base.contains(record)) && !unsettled.contains(record) {
                unsettled.push(record.clone());
            }
        }
        Ok(Self { file: with_records(merge.result(), &unsettled), clashes: merge.clashes().to_vec() })
    }
}

/// When two branches have merged each other, git first merges their two common ancestors and gives the result as the
/// base, conflict and all. Our value at its clashes is then no more the base's than the others are. Returns `base` with
/// their value there, and with the value from before both.
fn possible_bases(record: &ConflictRecord, base: &File) -> Result<[File; 2], Fault> {
    let merge = record.merge_in(base)?;
    let places: Vec<_> = merge.clashes().iter().map(|clash| clash.place.clone()).collect();
    let with_theirs = merge.answered(&places, Side::Theirs);
    let their_changes = crate::ChangeSet::between(merge.result(), with_theirs.result());
    let theirs = their_changes.apply_to(base, crate::Prefer::Change).file;
    let taken_back = crate::ChangeSet::between(merge.theirs(), &merge.ancestor());
    let neither = taken_back.apply_to(&theirs, crate::Prefer::Change).file;
    Ok([theirs, neither])
}
