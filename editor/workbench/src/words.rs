//! Every text that a game can show: for its font, for its translations, and for finding what those lack.

use crate::{Problem, Project};
use std::collections::BTreeSet;
use talus_sim::{Catalogue, Content, DialoguePage, Entity, Font, Level, Link, WidgetKind, title_of};
use unicode_normalization::UnicodeNormalization;

/// So many letters are named in one message.
const MOST_NAMED: usize = 12;

/// Some systems save an accent apart from its letter. Here each such pair is one letter, as fonts and translations need.
pub(crate) fn normalised(text: &str) -> String {
    text.nfc().collect()
}

/// The texts of a level's objects, each with its object.
pub(crate) fn texts_in<'a>(level: &'a Level, catalogue: &'a Catalogue) -> Vec<(String, &'a Entity)> {
    let mut texts: Vec<_> =
        catalogue.links(level, Link::Words).map(|(text, entity)| (text.to_owned(), entity)).collect();
    texts.extend(catalogue.links(level, Link::GivesItem).map(|(item, entity)| (title_of(item), entity)));
    for (dialogue, entity) in catalogue.links(level, Link::Dialogue) {
        for page in DialoguePage::all_in(dialogue) {
            texts.push((page.text, entity));
            texts.extend(page.choices.into_iter().map(|(answer, _)| (answer, entity)));
        }
    }
    texts.retain(|(text, _)| !text.is_empty());
    texts
}

/// Those that the settings file gives, and the names of the levels.
fn texts_of_settings(content: &Content) -> Vec<String> {
    let media = &content.media;
    let mut texts = vec![content.settings.title.clone()];
    texts.extend(content.courses().map(|first| content.levels[first].title()));
    for widget in media.screens.values().flatten() {
        if let WidgetKind::Text(text) = &widget.kind {
            texts.push(text.clone());
        }
    }
    texts.extend(media.achievements.iter().flat_map(|own| [own.title.clone(), own.description.clone()]));
    texts.retain(|text| !text.is_empty());
    texts
}

fn texts_of_code(catalogue: &Catalogue) -> Vec<String> {
    catalogue.words.iter().map(|text| (*text).to_owned()).chain(talus_shell::menu_words(catalogue)).collect()
}

/// All that can be replaced and translated, each once: the project's own texts, and then the game's and the menus'.
pub fn source_texts(content: &Content, catalogue: &Catalogue) -> Vec<String> {
    let mut texts = texts_of_settings(content);
    texts.extend(content.levels.iter().flat_map(|level| texts_in(level, catalogue)).map(|(text, _)| text));
    texts.extend(texts_of_code(catalogue));
    let mut seen = BTreeSet::new();
    texts.retain(|text| seen.insert(text.clone()));
    texts
}

/// What `text` becomes in each language.
pub(crate) fn as_shown<'a>(text: &'a str, content: &'a Content) -> impl Iterator<Item = &'a str> {
    (0..content.media.languages.len().max(1)).map(move |language| content.media.say(text, language))
}

impl Project {
    /// A warning for each object, and one for the settings, whose texts have letters that the font lacks.
    pub(crate) fn lacking_letters(&self, content: &Content) -> Vec<Problem> {
        let catalogue = &self.schema.catalogue;
        let font = content.media.font.as_deref().unwrap_or(Font::built_in());
        let message = |texts: &mut dyn Iterator<Item = &str>| {
            let mut lacking = BTreeSet::new();
            let mut example = None;
            for shown in texts.flat_map(|text| as_shown(text, content)) {
                for letter in font.lacking_in(shown) {
                    lacking.insert(letter);
                    example.get_or_insert(shown);
                }
            }
            let example: String = example?.lines().next().unwrap_or("").chars().take(40).collect();
            let letters = Vec::from_iter(lacking.iter().take(MOST_NAMED).map(char::to_string)).join(" ");
            let more = if lacking.len() > MOST_NAMED { " and more" } else { "" };
            Some(format!("the font lacks {letters}{more}, as in \"{example}\"; choose another under Words"))
        };
        let mut problems = Vec::new();
        for level in &content.levels {
            for (text, entity) in texts_in(level, catalogue) {
                if let Some(message) = message(&mut std::iter::once(&*text)) {
                    problems.push(self.warning_about(level, entity, message));
                }
            }
        }
        let others = [texts_of_settings(content), texts_of_code(catalogue)].concat();
        let names = content.media.languages.iter().map(|language| language.name.as_str());
        if let Some(message) = message(&mut others.iter().map(String::as_str).chain(names)) {
            problems.push(Problem::warning(&self.settings_path(), message));
        }
        problems
    }

    /// A warning for each translation of a text that the whole game, which is `content`, no longer has.
    pub(crate) fn stale_translations(&self, content: &Content) -> Vec<Problem> {
        if content.media.languages.is_empty() {
            return Vec::new();
        }
        let known = BTreeSet::from_iter(source_texts(content, &self.schema.catalogue));
        let mut problems = Vec::new();
        for language in &content.media.languages {
            for text in language.words.keys().filter(|text| !known.contains(*text)) {
                let message = format!("[words.{}] has {text:?}, which the game does not say", language.name);
                problems.push(Problem::warning(&self.settings_path(), message));
            }
        }
        problems
    }
}
