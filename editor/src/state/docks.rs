//! The places in the window that panels can be in, and where the user has put them.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Dock {
    LeftTop,
    LeftMiddle,
    LeftBottom,
    RightTop,
    RightMiddle,
    RightBottom,
    BelowTheMap,
    /// For a panel that comes and goes by itself, in a place of its own.
    Fixed,
}

impl Dock {
    /// From the top, as are those of [`Self::RIGHT`].
    pub(crate) const LEFT: [Self; 3] = [Self::LeftTop, Self::LeftMiddle, Self::LeftBottom];
    pub(crate) const RIGHT: [Self; 3] = [Self::RightTop, Self::RightMiddle, Self::RightBottom];
    /// Those that a panel can be moved to, with their names.
    pub(crate) const NAMED: [(Self, &str); 7] = [
        (Self::LeftTop, "Left top"),
        (Self::LeftMiddle, "Left middle"),
        (Self::LeftBottom, "Left bottom"),
        (Self::RightTop, "Right top"),
        (Self::RightMiddle, "Right middle"),
        (Self::RightBottom, "Right bottom"),
        (Self::BelowTheMap, "Below the map"),
    ];
}

/// How the user's panels differ from the usual ones. Each is known by its name.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Arrangement {
    pub(crate) docks: BTreeMap<String, Dock>,
    pub(crate) shown: BTreeMap<String, bool>,
    /// Those that have been brought to the front of their docks, the latest first.
    pub(crate) in_front: Vec<String>,
    /// egui remembers the docks' sizes under this number.
    pub(crate) resets: u32,
}

impl Arrangement {
    pub(crate) fn bring_to_front(&mut self, panel: &str) {
        self.shown.insert(panel.into(), true);
        self.in_front.retain(|known| known != panel);
        self.in_front.insert(0, panel.into());
    }

    pub(crate) fn hide(&mut self, panel: &str) {
        self.shown.insert(panel.into(), false);
    }

    pub(crate) fn put(&mut self, panel: &str, dock: Dock) {
        self.docks.insert(panel.into(), dock);
        self.bring_to_front(panel);
    }

    pub(crate) fn reset(&mut self) {
        *self = Self { resets: self.resets.wrapping_add(1), ..Self::default() };
    }
}
