//! A designer's mark on a place that should be out of reach without an item. It does nothing in the game.

use crate::part::Part;
use crate::stage::Numbers;
use serde::{Deserialize, Serialize};
use talus_sim::{Class, Entity, Link};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Marks {}

impl Part for Marks {
    type Tuning = ();

    fn classes() -> Vec<Class> {
        let class = Class::new(
            "needs_item",
            96,
            96,
            "The solver warns if it gets in here without the item. Players do not see it.",
        );
        vec![class.link("item", Link::KeptBehind, "", "The item that players should need to get here")]
    }

    fn tune(_: &Entity, _: &Numbers) {}
}
