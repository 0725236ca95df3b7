//! Decides each clash by the answers that have been given, and keeps the list of clashes.

use super::sides::Sides;
use crate::{Clash, Node, Side, Spot};
use std::collections::{BTreeMap, HashMap};

/// The side that was chosen at each place.
pub(crate) type Answers = BTreeMap<String, Side>;

/// In characters. A longer value is cut short in a clash's description.
const LONGEST_VALUE: usize = 120;
pub(super) const DELETED: &str = "deleted";

pub(super) struct Referee<'a> {
    answers: &'a Answers,
    /// The side that holds where there is no answer.
    unanswered: Side,
    clashes: Vec<Clash>,
    /// The names of what is being merged, outermost first.
    path: Vec<String>,
    spot: Option<Spot>,
    /// How often each place has been named. Objects without ids or names can have the same.
    counts: HashMap<String, usize>,
}

impl<'a> Referee<'a> {
    pub(super) fn new(answers: &'a Answers, unanswered: Side) -> Self {
        Self { answers, unanswered, clashes: Vec::new(), path: Vec::new(), spot: None, counts: HashMap::new() }
    }

    pub(super) fn into_clashes(self) -> Vec<Clash> {
        self.clashes
    }

    pub(super) fn spot(&self) -> Option<Spot> {
        self.spot
    }

    /// Runs `merge` with `name` added to the place of its clashes, and with `spot` as theirs if it is given.
    pub(super) fn within<T>(&mut self, name: String, spot: Option<Spot>, merge: impl FnOnce(&mut Self) -> T) -> T {
        let outer_spot = self.spot;
        self.spot = spot.or(outer_spot);
        self.path.push(name);
        let result = merge(self);
        self.path.pop();
        self.spot = outer_spot;
        result
    }

    /// Notes a clash about `what`, and returns the side that holds.
    pub(super) fn clash(&mut self, what: &str, ours: &str, theirs: &str) -> Side {
        let parts: Vec<_> =
            self.path.iter().map(String::as_str).chain([what]).filter(|part| !part.is_empty()).collect();
        let mut place = parts.join(", ");
        let count = self.counts.entry(place.clone()).or_default();
        *count += 1;
        if *count > 1 {
            place += &format!(" ({count})");
        }
        let side = self.answers.get(&place).copied().unwrap_or(self.unanswered);
        self.clashes.push(Clash { place, ours: shortened(ours), theirs: shortened(theirs), spot: self.spot });
        side
    }

    /// The side whose value holds: the one that changed it, or the winner of a clash if both did.
    pub(super) fn choose<T: PartialEq>(
        &mut self,
        what: &str,
        values: &Sides<T>,
        describe: impl Fn(&T) -> String,
    ) -> Side {
        match values.undisputed() {
            Some(side) => side,
            None => self.clash(what, &describe(&values.ours), &describe(&values.theirs)),
        }
    }
}

fn shortened(value: &str) -> String {
    let mut letters = value.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let mut short: String = letters.by_ref().take(LONGEST_VALUE).collect();
    if letters.next().is_some() {
        short.push('…');
    }
    short
}

/// What a designer calls `node`. It is empty for an element that only holds others.
pub(super) fn name_of(node: &Node) -> String {
    let noun = match node.tag() {
        "properties" | "wangsets" | "data" => return String::new(),
        "wangtile" => return format!("tile {}", node.get("tileid").unwrap_or("")),
        "group" => "group",
        "wangset" => "terrain set",
        "wangcolor" => "terrain",
        "item" => "list",
        "#comment" => "comment",
        _ if node.is_layer() => "layer",
        tag => tag,
    };
    let name = node.get("name").or(node.get("source")).filter(|name| !name.is_empty() && noun != "image");
    match (name, node.get("id")) {
        (Some(name), _) => format!("{noun} \"{name}\""),
        (None, Some(id)) if !node.class().is_empty() => format!("{noun} {id} ({})", node.class()),
        (None, Some(id)) => format!("{noun} {id}"),
        (None, None) => noun.into(),
    }
}

/// The content of `node` in a line.
pub(super) fn summary_of(node: &Node) -> String {
    let mut parts = Vec::new();
    node.walk(&mut |node| {
        if parts.len() > LONGEST_VALUE {
            return;
        }
        if matches!(node.tag(), "property" | "item") {
            parts.extend(node.get("value").map(String::from));
        } else {
            let shown = node.attributes().filter(|(name, _)| !matches!(*name, "id" | "name"));
            parts.extend(shown.map(|(name, value)| format!("{} {value}", name.trim_start_matches('#'))));
        }
        if !node.text.is_empty() {
            parts.push(node.text.clone());
        }
    });
    if parts.is_empty() { node.tag().into() } else { parts.join(", ") }
}
