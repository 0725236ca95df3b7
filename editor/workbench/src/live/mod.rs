//! Play as a design tool. All of it follows from one fact: a run is its start, its inputs and its levels.

mod arcs;
mod jump_shape;
mod timeline;
mod trail;

pub use arcs::{JumpArc, jump_arcs};
pub use jump_shape::JumpShape;
pub use timeline::{Swap, Timeline};
pub use trail::{Footstep, Mark, Run, Tracer, Trail};

/// Runs a game's code. A panic in it becomes its message.
pub fn guarded<T>(play: impl FnOnce() -> T) -> Result<T, String> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(play)).map_err(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        message.unwrap_or("a panic").into()
    })
}
