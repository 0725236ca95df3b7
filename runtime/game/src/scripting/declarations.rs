//! Reading what stands outside a script's functions: its help, declarations, properties and variables. None of it is run.

use crate::number::{self, ONE};
use crate::program::Subject;
use crate::script_state::Variable;
use std::ops::Range;
use talus_sim::{Link, ScriptFault, ScriptProperty, Size, Token, TokenKind, Value};

const LARGEST_SIDE: i64 = 4096;
const LARGEST_PROPERTY: i64 = 1_000_000;

pub(super) fn error(line: u32, cause: String) -> ScriptFault {
    ScriptFault { line, cause, is_error: true }
}

/// One of a script's functions.
pub(super) struct Definition<'a> {
    pub(super) name: Token<'a>,
    pub(super) parameters: Vec<Token<'a>>,
    /// The indexes of the tokens between its braces.
    pub(super) body: Range<usize>,
}

#[derive(Default)]
pub(super) struct Declarations<'a> {
    pub(super) subject: Subject,
    pub(super) extends: Option<String>,
    pub(super) size: Option<Size>,
    pub(super) is_always_awake: bool,
    pub(super) properties: Vec<(Token<'a>, ScriptProperty)>,
    pub(super) variables: Vec<(Token<'a>, Variable)>,
    pub(super) functions: Vec<Definition<'a>>,
    pub(super) faults: Vec<ScriptFault>,
}

/// How much deeper in brackets the code is after this token.
fn depth_change(token: &Token) -> i32 {
    match token.kind {
        TokenKind::Symbol => i32::from(matches!(token.text, "(" | "{")) - i32::from(matches!(token.text, ")" | "}")),
        TokenKind::TemplatePiece => i32::from(token.text.ends_with("${")) - i32::from(token.text.starts_with('}')),
        _ => 0,
    }
}

/// The index of the first token from `first` on that is this symbol and lies in no further brackets, or else the end.
pub(super) fn find_outside_brackets(code: &[Token], first: usize, symbol: &str) -> usize {
    let mut depth = 0;
    for (index, token) in code.iter().enumerate().skip(first) {
        if depth == 0 && token.kind == TokenKind::Symbol && token.text == symbol {
            return index;
        }
        depth += depth_change(token);
    }
    code.len()
}

/// The tokens of each argument of the call whose opening bracket is at `open`.
pub(super) fn arguments_at<'a, 'b>(code: &'b [Token<'a>], open: usize) -> Vec<&'b [Token<'a>]> {
    let mut rest = code.get(open + 1..find_outside_brackets(code, open + 1, ")")).unwrap_or(&[]);
    let mut arguments = Vec::new();
    while !rest.is_empty() {
        let end = find_outside_brackets(rest, 0, ",");
        arguments.push(&rest[..end]);
        rest = rest.get(end + 1..).unwrap_or(&[]);
    }
    arguments
}

/// The value of an expression that is only a number, a text, `true` or `false`.
pub(super) fn literal(tokens: &[Token]) -> Option<Variable> {
    match tokens {
        [token] if token.kind == TokenKind::Number => number::parse(token.text).map(Variable::Number),
        [sign, token] if sign.text == "-" && token.kind == TokenKind::Number => {
            number::parse(token.text).map(|number| Variable::Number(-number))
        }
        [token] if token.kind == TokenKind::Keyword => token.text.parse().ok().map(Variable::Flag),
        [token] if token.kind == TokenKind::Text => {
            let text = super::interpreter::bare_engine().eval_expression::<String>(token.text);
            text.ok().map(Variable::Text)
        }
        _ => None,
    }
}

fn text_of_comment<'a>(comment: &Token<'a>) -> &'a str {
    comment.text.trim_start_matches(['/', '*', '!']).trim_end_matches("*/").trim()
}

/// The comment at the top of the file.
pub(super) fn help_of_class(tokens: &[Token]) -> String {
    let leading = tokens.iter().take_while(|token| token.kind == TokenKind::Comment);
    let adjoining = leading.zip(0..).take_while(|(token, index)| token.line == tokens[0].line + index);
    Vec::from_iter(adjoining.map(|(token, _)| text_of_comment(token))).join(" ")
}

/// The comment at the end of a line, or else the one that has the line above to itself.
fn help_at(tokens: &[Token], line: u32) -> String {
    let on_line = |line: u32| {
        &tokens[tokens.partition_point(|token| token.line < line)..tokens.partition_point(|token| token.line <= line)]
    };
    let comment = match (on_line(line), on_line(line - 1)) {
        ([.., last], _) if last.kind == TokenKind::Comment => last,
        (_, [only]) if only.kind == TokenKind::Comment && only.line > 1 => only,
        _ => return String::new(),
    };
    text_of_comment(comment).into()
}

/// The name and the arguments of a call that has only plain values.
fn plain_call<'a>(tokens: &[Token<'a>]) -> Option<(&'a str, Vec<Variable>)> {
    let [name, open, ..] = tokens else { return None };
    let is_a_call = open.text == "(" && find_outside_brackets(tokens, 2, ")") == tokens.len() - 1;
    let arguments = arguments_at(tokens, 1).into_iter().map(literal).collect::<Option<_>>()?;
    is_a_call.then_some((name.text, arguments))
}

/// The default, the choices and the link that the right side of a `const` gives.
fn property_of(value: &[Token]) -> Option<(Value, Vec<String>, Option<Link>)> {
    let is_in_range = |number: i64| number.abs() <= LARGEST_PROPERTY * ONE;
    match literal(value) {
        Some(Variable::Number(number)) if is_in_range(number) => {
            return Some((Value::Decimal(number), Vec::new(), None));
        }
        Some(Variable::Flag(flag)) => return Some((Value::Flag(flag), Vec::new(), None)),
        Some(Variable::Text(text)) => return Some((Value::Text(text), Vec::new(), None)),
        _ => {}
    }
    let (name, arguments) = plain_call(value)?;
    let linked = |text: &String, link| Some((Value::Text(text.clone()), Vec::new(), Some(link)));
    match (name, &arguments[..]) {
        ("whole", [Variable::Number(number)]) if number % ONE == 0 && is_in_range(*number) => {
            Some((Value::Integer(number::to_whole(*number)), Vec::new(), None))
        }
        ("words", [Variable::Text(text)]) => linked(text, Link::Words),
        ("sends", [Variable::Text(text)]) => linked(text, Link::SendsSignal),
        ("needs", [Variable::Text(text)]) => linked(text, Link::NeedsSignals),
        ("one_of", [Variable::Text(first), _, ..]) => {
            let text_in = |choice: &Variable| if let Variable::Text(text) = choice { Some(text.clone()) } else { None };
            Some((Value::Text(first.clone()), arguments.iter().map(text_in).collect::<Option<_>>()?, None))
        }
        _ => None,
    }
}

impl<'a> Declarations<'a> {
    /// `code` is `tokens` without the comments.
    pub(super) fn read(code: &[Token<'a>], tokens: &[Token]) -> Self {
        let mut declarations = Self::default();
        let mut index = 0;
        while index < code.len() {
            if let [keyword, name, open, ..] = &code[index..]
                && keyword.text == "fn"
                && open.text == "("
            {
                let parameters = arguments_at(code, index + 2).into_iter().filter_map(|tokens| tokens.first().copied());
                let first = code.len().min(find_outside_brackets(code, index + 3, ")") + 2);
                let end = find_outside_brackets(code, first, "}");
                declarations.functions.push(Definition {
                    name: *name,
                    parameters: parameters.collect(),
                    body: first..end,
                });
                index = end + 1;
                continue;
            }
            let end = find_outside_brackets(code, index, ";");
            if let Err(cause) = declarations.take(&code[index..end], tokens) {
                declarations.faults.push(error(code[index].line, cause.into()));
            }
            index = end + 1;
        }
        declarations
    }

    fn take(&mut self, statement: &[Token<'a>], tokens: &[Token]) -> Result<(), &'static str> {
        match statement {
            [] => {}
            [keyword, name, equals, value @ ..] if keyword.text == "const" && equals.text == "=" => {
                let (default, choices, link) = property_of(value).ok_or(
                    "a property's default must be a plain number up to a million, a text, true or false, or use whole, \
                     one_of, words, sends or needs",
                )?;
                let help = help_at(tokens, name.line);
                self.properties.push((*name, ScriptProperty { name: name.text.into(), help, default, choices, link }));
            }
            [keyword, name, equals, value @ ..] if keyword.text == "let" && equals.text == "=" => {
                let initial = literal(value).ok_or(
                    "a variable must begin as a plain number, a text, true or false; work out any other in `start`",
                )?;
                self.variables.push((*name, initial));
            }
            _ => return self.take_declaration(statement),
        }
        Ok(())
    }

    fn take_declaration(&mut self, statement: &[Token]) -> Result<(), &'static str> {
        let (name, arguments) = plain_call(statement).unwrap_or_default();
        let sides = ONE..=LARGEST_SIDE * ONE;
        match (name, &arguments[..]) {
            ("size", [Variable::Number(width), Variable::Number(height)])
                if sides.contains(width) && sides.contains(height) =>
            {
                self.size = Some(Size::new(number::to_whole(*width), number::to_whole(*height)));
            }
            ("size", _) => return Err("`size` takes a width and a height from 1 to 4,096"),
            ("extends", [Variable::Text(_)]) if self.subject != Subject::Object => {
                return Err("a script can extend only one thing");
            }
            ("extends", [Variable::Text(class)]) => match class.as_str() {
                "hero" => self.subject = Subject::Hero,
                "game" => self.subject = Subject::Game,
                _ => {
                    self.subject = Subject::Extension;
                    self.extends = Some(class.clone());
                }
            },
            ("always_awake", []) => self.is_always_awake = true,
            _ => {
                return Err(
                    "outside a function there can only be `const`, `let`, `size`, `extends` and `always_awake`; \
                            move this into `fn start()`",
                );
            }
        }
        Ok(())
    }
}
