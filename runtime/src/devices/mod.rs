//! Gamepads and the sound card, through SDL. A machine that lacks either plays on without.

#![expect(unsafe_code, reason = "SDL is a C library")]

mod gamepads;
mod sound_card;

pub use gamepads::Gamepads;
pub use sound_card::SoundCard;

use sdl3_sys::hints::{SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, SDL_HINT_NO_SIGNAL_HANDLERS, SDL_SetHint};
use sdl3_sys::init::{SDL_InitFlags, SDL_InitSubSystem};
use std::sync::Mutex;

/// Returns whether the subsystem works. It then stays up until the process ends.
fn start(subsystem: SDL_InitFlags) -> bool {
    static STARTING: Mutex<()> = Mutex::new(());
    let _alone = STARTING.lock();
    // SAFETY: the strings are constants, and the lock keeps two threads from starting SDL at once.
    unsafe {
        // Ctrl+C must still end the program, and SDL cannot know of our window's focus.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, c"1".as_ptr());
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, c"1".as_ptr());
        SDL_InitSubSystem(subsystem)
    }
}
