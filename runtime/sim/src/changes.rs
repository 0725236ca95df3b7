//! Changes to the numbers of `[movement]` that hold in some place, as in water or on ice.

use crate::{Movement, Parameter};

const SECTION: &str = "movement";
const MOST_PERCENT: i32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Amount {
    /// At a scale of 1.
    Value(i32),
    Percent(i32),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MovementChanges(Vec<(Parameter, Amount)>);

fn amount_of(text: &str, parameter: &Parameter) -> Option<Amount> {
    let is_in_range = |value: &i32| parameter.range.contains(value);
    match (text, text.strip_suffix('%')) {
        ("true", _) => Some(1).filter(is_in_range).map(Amount::Value),
        ("false", _) => Some(0).filter(is_in_range).map(Amount::Value),
        (_, Some(percent)) => percent.parse().ok().filter(|own| (0..=MOST_PERCENT).contains(own)).map(Amount::Percent),
        (_, None) => text.parse().ok().filter(is_in_range).map(Amount::Value),
    }
}

impl MovementChanges {
    /// From a text such as `gravity=20 jump=50%`. `declared` are the game's own parameters.
    pub fn parse(text: &str, declared: &[Parameter]) -> Result<Self, String> {
        let text = text.split('=').map(str::trim).collect::<Vec<_>>().join("=").to_lowercase();
        let mut changes = Vec::new();
        for word in text.split([' ', ',', '\n', '\r']).filter(|word| !word.is_empty()) {
            let Some((key, amount)) = word.split_once('=') else {
                return Err(format!("\"{word}\" is not like gravity=20 or jump=50%"));
            };
            let mut known = Movement::PARAMETERS.iter().chain(declared);
            let Some(parameter) = known.find(|parameter| (parameter.section, parameter.key) == (SECTION, key)) else {
                return Err(format!("[{SECTION}] has no `{key}`"));
            };
            let Some(amount) = amount_of(amount, parameter) else {
                let least = parameter.range.start();
                let most = parameter.range.end();
                return Err(format!("`{key}` must be a whole number from {least} to {most}, or a percentage"));
            };
            changes.push((parameter.clone(), amount));
        }
        Ok(Self(changes))
    }

    /// Changes those numbers of `group` that `find` finds by their section and key. They are at the project's `scale`.
    pub fn apply<G>(&self, group: &mut G, find: for<'a> fn(&'a mut G, &str, &str) -> Option<&'a mut i32>, scale: i32) {
        for (parameter, amount) in &self.0 {
            let Some(value) = find(group, parameter.section, parameter.key) else { continue };
            let scaled = |value: i32| parameter.unit.scaled(value, scale);
            let changed = match *amount {
                Amount::Value(value) => scaled(value),
                Amount::Percent(percent) => ((i64::from(*value) * i64::from(percent) + 99) / 100).min(1 << 24) as i32,
            };
            *value = changed.clamp(scaled(*parameter.range.start()), scaled(*parameter.range.end()));
        }
    }
}
