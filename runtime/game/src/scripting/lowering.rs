//! Rewriting a script into the Rhai that is run. Every line keeps its number.
//!
//! - A number becomes its count of millionths.
//! - Every name gets a prefix. So a script can use any word that Rhai reserves, and can reach none of Rhai's own functions.
//! - A property or a value of the interface becomes its index, which is quicker to look up than its name.
//! - A call of the script's own function shares the caller's scope, since that is where the script's variables are.

use super::interface::WORDS;
use super::word::Receiver;
use crate::number;
use std::fmt::Write;
use talus_sim::{Token, TokenKind, WordKind};

const OWN: &str = "own_";
const MEMBER: &str = "dot_";
const WORD: char = 'w';
const PROPERTY: char = 'p';

pub(super) fn own_name(name: &str) -> String {
    format!("{OWN}{name}")
}

pub(super) fn member_name(name: &str) -> String {
    format!("{MEMBER}{name}")
}

/// For messages that Rhai has written.
pub(super) fn without_prefixes(text: &str) -> String {
    let pieces = text.split_inclusive([' ', '\'', '(', '$']);
    pieces.map(|piece| piece.strip_prefix(OWN).or(piece.strip_prefix(MEMBER)).unwrap_or(piece)).collect()
}

pub(super) enum Resolved {
    /// An index of the interface's words.
    Word(usize),
    /// An index of the script's properties.
    Property(usize),
}

/// What a rewritten name stands for, unless it is one of the script's variables.
pub(super) fn resolved(name: &str) -> Option<Resolved> {
    if let Some(index) = name.strip_prefix(WORD) {
        return index.parse().ok().filter(|index| *index < WORDS.len()).map(Resolved::Word);
    }
    name.strip_prefix(PROPERTY)?.parse().ok().map(Resolved::Property)
}

/// `code` has no comments. `functions` and `properties` are the names of the script's own.
pub(super) fn lower(code: &[Token], functions: &[&str], properties: &[&str]) -> String {
    let mut text = String::new();
    let mut line = 1;
    for (index, token) in code.iter().enumerate() {
        let before = index.checked_sub(1).map(|before| code[before]);
        let before_text = before.map_or("", |before| before.text);
        let is_called = code.get(index + 1).is_some_and(|next| next.text == "(");
        text.extend((line..token.line).map(|_| '\n'));
        line = token.line + token.text.matches('\n').count() as u32;
        if before.is_some_and(|before| before.end() < token.start) {
            text.push(' ');
        }
        let is_a_value = |word: &&super::word::Word| word.kind == WordKind::Value && word.receiver == Receiver::None;
        let word = || WORDS.iter().position(|word| word.name == token.text && is_a_value(&word));
        let property = || properties.iter().position(|name| *name == token.text);
        // Writing to a text cannot fail.
        _ = match token.kind {
            TokenKind::Number => write!(text, "{}", number::parse(token.text).unwrap_or(0)),

            TokenKind::Name if token.text == "_" => write!(text, "_"),
            TokenKind::Name if before_text == "." => write!(text, "{MEMBER}{}", token.text),
            TokenKind::Name if is_called && before_text != "fn" && functions.contains(&token.text) => {
                write!(text, "{OWN}{}!", token.text)
            }
            TokenKind::Name if is_called => write!(text, "{OWN}{}", token.text),
            TokenKind::Name => match (word(), property()) {
                (_, Some(index)) => write!(text, "{PROPERTY}{index}"),
                (Some(index), _) => write!(text, "{WORD}{index}"),
                _ => write!(text, "{OWN}{}", token.text),
            },
            _ => write!(text, "{}", token.text),
        };
    }
    text
}
