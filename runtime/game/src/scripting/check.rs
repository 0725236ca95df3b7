//! Finding the mistakes in a script's functions before it runs: names that mean nothing, calls that cannot work, and
//! handlers that would never be called. Rhai has accepted the syntax by now, so the tokens are enough to go by.

use super::declarations::{Declarations, Definition, arguments_at, error, literal};
use super::interface::{DROPS, WORDS, buttons, color_named, movement_keys};
use super::word::{Meaning, Parameter, Receiver, Type, Word};
use crate::program::Subject;
use crate::script_state::{MOST_VARIABLES, Variable};
use crate::{costume, event, hero};
use std::collections::BTreeSet;
use talus_sim::{ScriptFault, ScriptOutline, Token, TokenKind, WordKind, title_of};

/// The function of a state is called this, and then the state's name.
pub(super) const STATE_PREFIX: &str = "while_";
const ASSIGNMENTS: [&str; 6] = ["=", "+=", "-=", "*=", "/=", "%="];

/// Asks whether one of `known` was meant, if any is spelt nearly as `name` is.
fn suggestion<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let name = name.to_lowercase();
    let nearest = known.into_iter().map(|own| (strsim::damerau_levenshtein(&name, &own.to_lowercase()), own)).min();
    let near_enough = nearest.filter(|(distance, _)| *distance <= (name.len() / 3).clamp(1, 3));
    near_enough.map(|(_, own)| format!("; did you mean `{own}`?")).unwrap_or_default()
}

fn words_of(kind: WordKind, has_a_dot: bool) -> impl Iterator<Item = &'static Word> + Clone {
    WORDS.iter().filter(move |word| word.kind == kind && (word.receiver != Receiver::None) == has_a_dot)
}

fn word_named(name: &str, kind: WordKind, has_a_dot: bool) -> Option<&'static Word> {
    words_of(kind, has_a_dot).find(|word| word.name == name)
}

fn push_once(list: &mut Vec<String>, text: &str) {
    if !text.is_empty() && !list.iter().any(|own| own == text) {
        list.push(text.into());
    }
}

pub(super) struct Check<'a> {
    pub(super) code: &'a [Token<'a>],
    pub(super) declared: &'a Declarations<'a>,
    /// The classes of the project's scripts.
    pub(super) classes: &'a [&'a str],
    /// It gains the sounds, texts and other names that the script uses.
    pub(super) outline: &'a mut ScriptOutline,
    pub(super) faults: &'a mut Vec<ScriptFault>,
}

impl<'a> Check<'a> {
    fn fault(&mut self, token: &Token, cause: String) {
        self.faults.push(error(token.line, cause));
    }

    pub(super) fn run(&mut self) {
        let declared = self.declared;
        let mut names = Vec::new();
        for name in
            declared.properties.iter().map(|(name, _)| name).chain(declared.variables.iter().map(|(name, _)| name))
        {
            self.check_new_name(name, &names);
            names.push(name.text);
        }
        if let Some((name, _)) = declared.variables.get(MOST_VARIABLES) {
            self.fault(name, format!("a script can have at most {MOST_VARIABLES} variables"));
        }
        let calls = self.code.windows(3).filter(|three| !["fn", "."].contains(&three[0].text) && three[2].text == "(");
        let called: BTreeSet<_> = calls.map(|three| three[1].text).collect();
        for (index, function) in declared.functions.iter().enumerate() {
            if declared.functions[..index].iter().any(|earlier| earlier.name.text == function.name.text) {
                self.fault(&function.name, format!("there is already a function `{}`", function.name.text));
            }
            self.check_heading(function, called.contains(function.name.text));
            self.check_body(function, &names);
        }
    }

    /// `taken` are the script's properties and variables.
    fn check_new_name(&mut self, name: &Token, taken: &[&str]) {
        if word_named(name.text, WordKind::Value, false).is_some() {
            self.fault(
                name,
                format!("`{}` is one of the game's values, and is there without being declared", name.text),
            );
        } else if taken.contains(&name.text) {
            self.fault(name, format!("`{}` is already one of this script's properties or variables", name.text));
        }
    }

    fn check_subject(&mut self, token: &Token, word: &Word) {
        let reason = match self.declared.subject {
            subject if word.subjects.contains(&subject) => return,
            Subject::Hero => "a script of the hero, which is moved and hurt through `player`".into(),
            Subject::Game => "a script of the whole game, which has no object".into(),
            _ => format!(
                "a script that extends `{}`, which moves and fights by itself",
                self.outline.extends.as_deref().unwrap_or("")
            ),
        };
        self.fault(token, format!("`{}` cannot be used in {reason}", word.name));
    }

    fn check_heading(&mut self, function: &Definition, is_called: bool) {
        let name = function.name.text;
        let count = function.parameters.len();
        if let Some(handler) = word_named(name, WordKind::Handler, false) {
            self.check_subject(&function.name, handler);
            if count > handler.parameters.len() {
                let parameters = Vec::from_iter(handler.parameters.iter().map(|own| own.name)).join(", ");
                self.fault(&function.name, format!("this handler must begin `fn {name}({parameters})`"));
            }
        } else if word_named(name, WordKind::Function, false).is_some() {
            self.fault(&function.name, format!("`{name}` is one of the game's functions; give yours another name"));
        } else if name.starts_with(STATE_PREFIX) {
            if count > 0 {
                self.fault(&function.name, "a state's function takes nothing; leave its brackets empty".into());
            }
        } else if !is_called {
            let handlers = words_of(WordKind::Handler, false).map(|word| word.name);
            let meant = suggestion(name.trim_start_matches("on_"), handlers);
            let cause = format!("`{name}` is not a handler or a state, and nothing calls it{meant}");
            self.faults.push(ScriptFault { line: function.name.line, cause, is_error: !meant.is_empty() });
        }
    }

    fn check_body(&mut self, function: &Definition<'a>, taken: &[&'a str]) {
        // Each local variable, with the depth of the block that it belongs to.
        let mut locals = Vec::new();
        for parameter in &function.parameters {
            self.check_new_name(parameter, taken);
            locals.push((parameter.text, 0));
        }
        let mut depth = 0;
        for index in function.body.clone() {
            let token = &self.code[index];
            let before = self.code[index - 1].text;
            let after = self.code.get(index + 1).map_or("", |next| next.text);
            match (token.kind, token.text) {
                (TokenKind::Symbol, "{") => depth += 1,
                (TokenKind::Symbol, "}") => {
                    depth -= 1;
                    locals.retain(|(_, own)| *own <= depth);
                }
                (TokenKind::Keyword, "for") if after == "(" => {
                    self.fault(token, "write this as `for NAME in 0..3 { }`".into())
                }
                (TokenKind::Text | TokenKind::TemplatePiece, text) if !text.is_ascii() => self.note_letters(token),
                (TokenKind::Name, "_") => {}
                (TokenKind::Name, name) if ["let", "const", "for"].contains(&before) => {
                    self.check_new_name(token, taken);
                    locals.push((name, depth + i32::from(before == "for")));
                }
                (TokenKind::Name, _) if after == "(" => self.check_call(index, before == "."),
                (TokenKind::Name, name) if before != "." && locals.iter().any(|(local, _)| *local == name) => {}
                (TokenKind::Name, _) => {
                    let known = taken.iter().copied().chain(locals.iter().map(|(local, _)| *local));
                    self.check_value(token, before == ".", ASSIGNMENTS.contains(&after), known);
                }
                _ => {}
            }
        }
    }

    /// A text may be joined to others and then shown, so the font needs its letters.
    fn note_letters(&mut self, token: &Token) {
        match literal(&[*token]) {
            Some(Variable::Text(text)) => push_once(&mut self.outline.words, &text),
            _ => push_once(&mut self.outline.words, token.text.trim_matches(['`', '$', '{', '}'])),
        }
    }

    fn check_value(&mut self, token: &Token, has_a_dot: bool, is_assigned: bool, own: impl Iterator<Item = &'a str>) {
        let name = token.text;
        let declared = self.declared;
        if !has_a_dot && declared.variables.iter().any(|(own, _)| own.text == name) {
            return;
        }
        if !has_a_dot && declared.properties.iter().any(|(own, _)| own.text == name) {
            if is_assigned {
                self.fault(
                    token,
                    format!("`{name}` is a property, which only the designer sets; copy it into a `let` variable"),
                );
            }
        } else if let Some(word) = word_named(name, WordKind::Value, has_a_dot) {
            self.check_subject(token, word);
            if is_assigned {
                self.fault(
                    token,
                    format!("`{name}` can only be read; functions such as `move_to` and `launch` change things"),
                );
            }
        } else if word_named(name, WordKind::Function, has_a_dot).is_some() {
            self.fault(token, format!("`{name}` is a function, and needs its brackets"));
        } else {
            let known = words_of(WordKind::Value, has_a_dot).map(|word| word.name).chain(own.filter(|_| !has_a_dot));
            let what =
                if has_a_dot { "players and numbers have no value called" } else { "there is no variable or value" };
            self.fault(token, format!("{what} `{name}`{}", suggestion(name, known)));
        }
    }

    fn check_call(&mut self, index: usize, has_a_dot: bool) {
        let token = &self.code[index];
        let name = token.text;
        let arguments = arguments_at(self.code, index + 1);
        let own_functions = self.declared.functions.iter().filter(|_| !has_a_dot);
        if let Some(own) = own_functions.clone().find(|own| own.name.text == name) {
            if own.parameters.len() != arguments.len() {
                let parameters = Vec::from_iter(own.parameters.iter().map(|own| own.text)).join(", ");
                self.fault(token, format!("this must be called as `{name}({parameters})`"));
            }
        } else if let Some(word) = word_named(name, WordKind::Function, has_a_dot) {
            self.check_subject(token, word);
            self.outline.follows_a_path |= name == "follow_path";
            if !(word.least_arguments()..=word.parameters.len()).contains(&arguments.len()) {
                let parameters = Vec::from_iter(word.parameters.iter().map(|own| own.name)).join(", ");
                return self.fault(token, format!("this must be called as `{name}({parameters})`"));
            }
            for (parameter, argument) in word.parameters.iter().zip(arguments) {
                if let Some(Err(cause)) = literal(argument).map(|value| self.take_argument(parameter, &value)) {
                    self.fault(&argument[0], format!("in `{name}`, {cause}"));
                }
            }
        } else if word_named(name, WordKind::Value, has_a_dot).is_some() {
            self.fault(token, format!("`{name}` is a value, not a function; remove its brackets"));
        } else if word_named(name, WordKind::Declaration, has_a_dot).is_some() {
            self.fault(token, format!("`{name}` is a declaration, and belongs outside the functions"));
        } else if !has_a_dot && word_named(name, WordKind::Function, true).is_some() {
            self.fault(token, format!("there is no function `{name}`; did you mean `player.{name}`?"));
        } else {
            let known = words_of(WordKind::Function, has_a_dot).map(|word| word.name);
            let meant = suggestion(name, known.chain(own_functions.map(|own| own.name.text)));
            let what = if has_a_dot { "a player has no function" } else { "there is no function" };
            self.fault(token, format!("{what} `{name}`{meant}"));
        }
    }

    /// For an argument that is written out.
    fn take_argument(&mut self, parameter: &Parameter, value: &Variable) -> Result<(), String> {
        let wanted = match (parameter.takes, value) {
            (Type::Text(meaning), Variable::Text(text)) => return self.take_text(meaning, text),
            (Type::Any, _) | (Type::Number, Variable::Number(_)) | (Type::Flag, Variable::Flag(_)) => return Ok(()),
            (Type::Number, _) => "a number",
            (Type::Flag, _) => "true or false",
            (Type::Player, _) => "a player",
            (Type::Text(_), _) => "a text in quotes",
        };
        Err(format!("`{}` must be {wanted}", parameter.name))
    }

    fn take_text(&mut self, meaning: Meaning, text: &str) -> Result<(), String> {
        let outline = &mut *self.outline;
        let states = self.declared.functions.iter().filter_map(|own| own.name.text.strip_prefix(STATE_PREFIX));
        let mut known: Vec<&str> = Vec::new();
        match meaning {
            Meaning::Plain => {}
            Meaning::Words => push_once(&mut outline.words, text),
            Meaning::SentSignal => text.split_whitespace().for_each(|name| push_once(&mut outline.sent_signals, name)),
            Meaning::GivenItem => {
                push_once(&mut outline.given_items, text);
                push_once(&mut outline.words, &title_of(text));
            }
            Meaning::ShownValue => {
                push_once(&mut outline.values, text);
                push_once(&mut outline.words, &title_of(text));
            }
            Meaning::Sound if event::SOUNDS.iter().any(|(name, _)| *name == text) => {}
            Meaning::Sound => push_once(&mut outline.sounds, text),
            Meaning::Color if color_named(text).is_some() => {}
            Meaning::Color => return Err("a colour must be like \"#ffcc00\"".into()),
            Meaning::State if states.clone().any(|state| state == text) => {}
            Meaning::State => {
                return Err(format!("there is no `fn {STATE_PREFIX}{text}()`{}", suggestion(text, states)));
            }
            Meaning::Spawned => known = [self.classes, &DROPS].concat(),
            Meaning::Button => known = buttons().map(|(name, _)| name).collect(),
            Meaning::Effect => known.extend(event::EFFECT_NAMES),
            Meaning::SpriteState => known.extend(costume::STATES.map(|(name, _)| name)),
            Meaning::HeroState => known.extend(hero::STATES.map(|(name, _)| name)),
            Meaning::MovementKey => known = movement_keys().collect(),
        }
        if known.is_empty() || known.contains(&text) {
            return Ok(());
        }
        Err(format!("\"{text}\" is not one of {}", known.join(", ")))
    }
}
