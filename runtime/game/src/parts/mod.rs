//! The things that a designer places, each with its class, its tick and its look.

pub(crate) mod boss;
pub(crate) mod checkpoint;
pub(crate) mod door;
pub(crate) mod enemy;
pub(crate) mod gate;
pub(crate) mod goal;
pub(crate) mod hazard;
pub(crate) mod item;
pub(crate) mod pickup;
pub(crate) mod plane_switch;
pub(crate) mod plate;
pub(crate) mod platform;
pub(crate) mod shot;
pub(crate) mod sign;
pub(crate) mod spring;
pub(crate) mod switch;
pub(crate) mod tiles;

use talus_sim::Class;

/// In the order of the editor's palette.
pub(crate) fn classes() -> Vec<Class> {
    let [crates, ball, seesaw] = crate::rigid::classes();
    vec![
        checkpoint::class(),
        goal::class(),
        item::class(),
        pickup::class(),
        sign::class(),
        enemy::class(),
        boss::class(),
        hazard::class(),
        spring::class(),
        platform::class(),
        door::class(),
        gate::class(),
        plate::class(),
        switch::class(),
        crates,
        ball,
        seesaw,
        plane_switch::class(),
        crate::camera::class(),
    ]
}
