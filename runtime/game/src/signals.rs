//! The names that things send, and what other things wait for.

use talus_sim::Entity;

/// The names that an object sends.
#[derive(Debug)]
pub(crate) struct Signals(pub(crate) Vec<String>);

impl Signals {
    pub(crate) fn of(entity: &Entity) -> Self {
        Self::named(entity.text("signal"))
    }

    pub(crate) fn named(names: &str) -> Self {
        Self(names.split_whitespace().map(String::from).collect())
    }
}

/// For how many ticks an object's signal stays on. `None` is for good.
pub(crate) fn lasting_of(entity: &Entity) -> Option<u32> {
    u32::try_from(entity.integer("ticks")).ok().filter(|ticks| *ticks > 0)
}

/// One signal being on, or being off.
#[derive(Debug)]
pub(crate) struct Test {
    pub(crate) signal: String,
    pub(crate) wants_on: bool,
}

/// What an object waits for.
#[derive(Debug)]
pub(crate) struct Condition {
    /// Each of these needs one of its tests to hold.
    pub(crate) terms: Vec<Vec<Test>>,
    pub(crate) item: Option<String>,
}

impl Condition {
    /// Of an object's `signal` and `item`.
    pub(crate) fn of(entity: &Entity) -> Self {
        let item = Some(entity.text("item").to_owned()).filter(|item| !item.is_empty());
        Self { item, ..Self::parse(entity.text("signal")) }
    }

    /// From a text such as `a b|c !d`: a, and b or c, and not d.
    pub(crate) fn parse(text: &str) -> Self {
        let test = |name: &str| match name.strip_prefix('!') {
            Some(signal) => Test { signal: signal.into(), wants_on: false },
            None => Test { signal: name.into(), wants_on: true },
        };
        let text = text.split('|').map(str::trim).collect::<Vec<_>>().join("|");
        Self { terms: text.split_whitespace().map(|term| term.split('|').map(test).collect()).collect(), item: None }
    }

    pub(crate) fn has_signals(&self) -> bool {
        !self.terms.is_empty()
    }
}
