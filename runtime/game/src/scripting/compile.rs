//! From a script's text to a program, or to the list of what is wrong with it.

use super::check::{Check, STATE_PREFIX};
use super::declarations::{Declarations, Definition, error, help_of_class};
use super::interpreter::bare_engine;
use super::lowering::{self, lower};
use crate::number;
use crate::program::{DeclaredVariable, Function, HANDLERS, NamedState, Program, Programs, Subject, dynamic_of};
use crate::script_state::key_of;
use rhai::{AST, Dynamic, ParseError, ParseErrorType, Scope};
use std::sync::Arc;
use talus_sim::{ScriptFault, ScriptFile, ScriptOutline, ScriptReader, Token, TokenKind, tokens_of};

/// In bytes.
const LONGEST_SCRIPT: usize = 64 << 10;
const MOST_SCRIPTS: usize = 512;
/// Any later ones are mostly caused by those before.
const MOST_FAULTS: usize = 20;

/// What is wrong with a token by itself.
fn fault_of(token: &Token) -> Option<ScriptFault> {
    let text = token.text;
    let cause = match token.kind {
        TokenKind::Unknown if "[]".contains(text) => "scripts have no lists".into(),
        TokenKind::Unknown if text == "'" => "a text goes in double quotes".into(),
        TokenKind::Unknown => format!("`{}` has no meaning in a script", text.escape_debug()),
        TokenKind::Number if number::parse(text).is_none() => {
            format!("`{text}` is not a number with at most 12 digits before its point and 6 after it")
        }
        TokenKind::Name if !text.is_ascii() => {
            format!("`{text}` cannot be a name, which has only the letters A to Z, digits and _")
        }
        _ => return None,
    };
    Some(error(token.line, cause))
}

fn syntax_fault(ParseError(kind, position): &ParseError, code: &[Token]) -> ScriptFault {
    let mut line = position.line().map_or(code.last().map_or(1, |last| last.line), |line| line as u32);
    let on_the_line = Vec::from_iter(code.iter().filter(|token| token.line == line).map(|token| token.text)).join(" ");
    let has = |words: &str| format!(" {on_the_line} ").contains(words);
    let cause = match &**kind {
        _ if has(" and ") || has(" or ") || has(" not ") => "write `&&` for and, `||` for or, and `!` for not".into(),
        _ if has(" ++ ") || has(" -- ") || has(" + + ") => "write `+= 1` or `-= 1` to count".into(),
        ParseErrorType::MissingToken(token, _) if token == ";" => {
            // Rhai names the place where the next statement begins. Where that begins a line, the end before it is meant.
            let next = code.partition_point(|token| token.line < line);
            if next > 0 && position.position() == Some(1) {
                line = code[next - 1].line;
            }
            "a `;` is missing".into()
        }
        ParseErrorType::ExprTooDeep => "this is nested too deeply; move a part of it into a function".into(),
        ParseErrorType::AssignmentToConstant(_) => "a `const` cannot be changed; use `let`".into(),
        other => {
            let text = lowering::without_prefixes(&other.to_string());
            let mut letters = text.chars();
            letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
        }
    };
    error(line, cause)
}

fn function_of(definition: &Definition) -> Function {
    let name = definition.name;
    Function {
        name: lowering::own_name(name.text),
        line: name.line,
        has_a_parameter: !definition.parameters.is_empty(),
    }
}

fn program_of(file: &ScriptFile, declared: &Declarations, outline: ScriptOutline, mut ast: AST) -> Program {
    let mut scope = Scope::new();
    let mut variables = Vec::new();
    for (name, initial) in &declared.variables {
        let inner_name = lowering::own_name(name.text);
        scope.push_dynamic(inner_name.as_str(), Dynamic::UNIT);
        variables.push(DeclaredVariable {
            name: name.text.into(),
            inner_name,
            key: key_of(name.text),
            line: name.line,
            initial: initial.clone(),
        });
    }
    let state_of = |definition: &Definition| {
        let name = definition.name.text.strip_prefix(STATE_PREFIX)?;
        Some(NamedState { name: name.into(), key: key_of(name), function: function_of(definition) })
    };
    ast.clear_statements();
    Program {
        file: file.name.clone(),
        key: key_of(file.class()),
        version: key_of(&file.source),
        subject: declared.subject,
        is_always_awake: declared.is_always_awake,
        variables,
        states: declared.functions.iter().filter_map(state_of).collect(),
        handlers: HANDLERS.map(|name| declared.functions.iter().find(|own| own.name.text == name).map(function_of)),
        defaults: outline.properties.iter().map(|property| dynamic_of(&property.default)).collect(),
        outline,
        ast,
        scope,
    }
}

/// Even with errors, the program has as much of an outline as could be read. `classes` are those of all the scripts.
fn compile(file: &ScriptFile, classes: &[&str]) -> (Program, Vec<ScriptFault>) {
    let is_too_long = file.source.len() > LONGEST_SCRIPT;
    let tokens = if is_too_long { Vec::new() } else { tokens_of(&file.source) };
    let code: Vec<_> = tokens.iter().copied().filter(|token| token.kind != TokenKind::Comment).collect();
    let mut declared = Declarations::read(&code, &tokens);
    let mut outline = ScriptOutline {
        class: file.class().into(),
        help: help_of_class(&tokens),
        is_placed: matches!(declared.subject, Subject::Object | Subject::Extension),
        size: declared.size,
        extends: declared.extends.clone(),
        properties: declared.properties.iter().map(|(_, property)| property.clone()).collect(),
        ..ScriptOutline::default()
    };

    let mut faults: Vec<_> = code.iter().filter_map(fault_of).take(1).collect();
    if is_too_long {
        faults.push(error(1, "the script is too long; the limit is 64 KiB".into()));
    }
    let mut ast = AST::empty();
    if faults.is_empty() {
        let functions = Vec::from_iter(declared.functions.iter().map(|own| own.name.text));
        let properties = Vec::from_iter(declared.properties.iter().map(|(name, _)| name.text));
        match bare_engine().compile(lower(&code, &functions, &properties)) {
            Ok(compiled) => ast = compiled,
            Err(error) => faults.push(syntax_fault(&error, &code)),
        }
    }
    if faults.is_empty() {
        faults = std::mem::take(&mut declared.faults);
    }
    if faults.is_empty() {
        Check { code: &code, declared: &declared, classes, outline: &mut outline, faults: &mut faults }.run();
    }
    faults.sort_by_key(|fault| (!fault.is_error, fault.line));
    faults.truncate(MOST_FAULTS);
    (program_of(file, &declared, outline, ast), faults)
}

fn compile_each(files: &[ScriptFile]) -> impl Iterator<Item = (Program, Vec<ScriptFault>)> {
    let classes = Vec::from_iter(files.iter().map(ScriptFile::class));
    files.iter().enumerate().map(move |(index, file)| {
        if index < MOST_SCRIPTS {
            return compile(file, &classes);
        }
        (Program::default(), vec![error(1, format!("a project can have at most {MOST_SCRIPTS} scripts"))])
    })
}

pub(crate) fn compile_all(files: &[ScriptFile]) -> Programs {
    let working = compile_each(files).filter(|(_, faults)| faults.iter().all(|fault| !fault.is_error));
    Programs { all: working.map(|(program, _)| Arc::new(program)).collect(), files: files.into() }
}

#[derive(Debug)]
pub(crate) struct Reader;

impl ScriptReader for Reader {
    fn read(&self, files: &[ScriptFile]) -> Vec<(ScriptOutline, Vec<ScriptFault>)> {
        compile_each(files).map(|(program, faults)| (program.outline, faults)).collect()
    }
}
