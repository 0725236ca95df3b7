//! The words that a game shows, and their translations.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Declares the texts that some code shows, as constants, and `ALL` as their list. A `{}` in a text stands for a value.
#[macro_export]
macro_rules! words {
    ($($name:ident = $text:literal;)*) => {
        $(pub const $name: &str = $text;)*

        pub const ALL: &[&str] = &[$($text,)*];
    };
}

/// A name such as `double_jump` as players see it, before translation.
pub fn title_of(name: &str) -> String {
    let mut letters = name.chars().map(|letter| if "-_".contains(letter) { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Language {
    /// As its speakers write it.
    pub name: String,
    /// By the text that each replaces.
    pub words: BTreeMap<String, String>,
}

/// One page of what a character says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DialoguePage {
    pub text: String,
    /// Each answer, with the signals that it sends.
    pub choices: Vec<(String, String)>,
}

impl DialoguePage {
    /// An empty line begins a page. A line such as `> Yes = open` is an answer.
    pub fn all_in(text: &str) -> Vec<Self> {
        let mut pages = vec![Self::default()];
        for line in text.lines().map(str::trim) {
            let Some(page) = pages.last_mut().filter(|_| !line.is_empty()) else {
                pages.push(Self::default());
                continue;
            };
            if let Some(choice) = line.strip_prefix('>') {
                let (answer, signals) = choice.rsplit_once('=').unwrap_or((choice, ""));
                page.choices.push((answer.trim().into(), signals.trim().into()));
            } else {
                page.text += if page.text.is_empty() { "" } else { "\n" };
                page.text += line;
            }
        }
        pages.retain(|page| *page != Self::default());
        pages
    }
}
