//! A rectangle that confines the camera.

use crate::camera::BOUNDS;
use crate::part::Part;
use crate::stage::Numbers;
use serde::{Deserialize, Serialize};
use talus_sim::{Class, Entity};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct CameraBounds {}

impl Part for CameraBounds {
    type Tuning = ();

    fn classes() -> Vec<Class> {
        let class = Class::new(BOUNDS, 640, 384, "While a player is inside, their camera shows nothing outside it.");
        vec![Class { confines_camera: true, ..class }]
    }

    fn tune(_: &Entity, _: &Numbers) {}
}
