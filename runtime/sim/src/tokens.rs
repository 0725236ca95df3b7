//! Cutting a script's text into tokens, for the game that checks it and for the editor that colours it.

const KEYWORDS: [&str; 18] = [
    "break", "const", "continue", "do", "else", "false", "fn", "for", "if", "in", "let", "loop", "return", "switch",
    "throw", "true", "until", "while",
];
/// Of two that begin alike, the longer comes first.
const SYMBOLS: [&str; 31] = [
    "..=", "..", "==", "!=", "<=", ">=", "&&", "||", "+=", "-=", "*=", "/=", "%=", "=>", "+", "-", "*", "/", "%", "=",
    "<", ">", "!", "|", "(", ")", "{", "}", ",", ";", ".",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Comment,
    Keyword,
    Name,
    Number,
    /// With its quotes.
    Text,
    /// A stretch of a text in backticks, up to its end or to a `${`.
    TemplatePiece,
    Symbol,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// In bytes.
    pub start: usize,
    /// Counted from 1.
    pub line: u32,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

fn length_while(text: &str, is_wanted: impl Fn(char) -> bool) -> usize {
    text.find(|letter| !is_wanted(letter)).unwrap_or(text.len())
}

fn is_of_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn number_length(text: &str) -> usize {
    let whole = length_while(text, is_of_a_name);
    match text[whole..].strip_prefix('.') {
        Some(rest) if rest.starts_with(|letter: char| letter.is_ascii_digit()) => {
            whole + 1 + length_while(rest, is_of_a_name)
        }
        _ => whole,
    }
}

/// One that is not closed ends with its line.
fn text_length(text: &str) -> usize {
    let mut letters = text.char_indices().skip(1);
    while let Some((index, letter)) = letters.next() {
        match letter {
            '"' => return index + 1,
            '\n' => return index,
            '\\' => _ = letters.next(),
            _ => {}
        }
    }
    text.len()
}

/// `text` begins with a backtick, or with the brace that closes a `${`.
fn piece_length(text: &str) -> usize {
    let mut letters = text.char_indices().skip(1);
    let end = letters.find(|(index, letter)| *letter == '`' || text[*index..].starts_with("${"));
    end.map_or(text.len(), |(index, letter)| index + if letter == '`' { 1 } else { 2 })
}

/// The token that `text` begins with, and its length.
fn first_in(text: &str, first: char, ends_a_gap: bool) -> (TokenKind, usize) {
    if text.starts_with("//") {
        (TokenKind::Comment, length_while(text, |letter| letter != '\n'))
    } else if let Some(rest) = text.strip_prefix("/*") {
        (TokenKind::Comment, rest.find("*/").map_or(text.len(), |end| end + 4))
    } else if first.is_ascii_digit() {
        (TokenKind::Number, number_length(text))
    } else if is_of_a_name(first) {
        let length = length_while(text, is_of_a_name);
        (if KEYWORDS.contains(&&text[..length]) { TokenKind::Keyword } else { TokenKind::Name }, length)
    } else if first == '"' {
        (TokenKind::Text, text_length(text))
    } else if first == '`' || (first == '}' && ends_a_gap) {
        (TokenKind::TemplatePiece, piece_length(text))
    } else if let Some(symbol) = SYMBOLS.iter().find(|symbol| text.starts_with(**symbol)) {
        (TokenKind::Symbol, symbol.len())
    } else {
        (TokenKind::Unknown, first.len_utf8())
    }
}

/// Only white space lies between them.
pub fn tokens_of(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    // For each open brace, whether it is that of a `${`.
    let mut braces = Vec::new();
    let mut start = 0;
    let mut line = 1;
    while let Some(first) = source[start..].chars().next() {
        let mut length = first.len_utf8();
        if !first.is_whitespace() {
            let kind;
            (kind, length) = first_in(&source[start..], first, braces.last() == Some(&true));
            let text = &source[start..start + length];
            if first == '}' {
                braces.pop();
            }
            if text == "{" || (kind == TokenKind::TemplatePiece && text.ends_with("${")) {
                braces.push(text != "{");
            }
            tokens.push(Token { kind, text, start, line });
        }
        line += source[start..start + length].matches('\n').count() as u32;
        start += length;
    }
    tokens
}
