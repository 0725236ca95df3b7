//! The things that a designer places. To add one, give it a file here and a line below.
//!
//! This is the order of the editor's palette, and of the parts' turns in each phase of a tick.

crate::part_list::parts! {
    plane_switch::PlaneSwitches,
    spring::Springs,
    hazard::Hazards,
    tiles::Tiles,
    pickup::Pickups,
    item::Items,
    checkpoint::Checkpoints,
    goal::Goals,
    door::Doors,
    platform::Platforms,
    gate::Gates,
    plate::Plates,
    switch::Switches,
    enemy::Enemies,
    boss::Bosses,
    rigid::RigidBodies,
    sign::Signs,
    camera_bounds::CameraBounds,
}
