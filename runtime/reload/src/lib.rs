//! A game in a dynamic library.
//!
//! The library exports one versioned C table, with one function: bytes in, bytes out. So the two sides share no Rust
//! type, allocator or unwinder, and may come from different compilers. States and contents stay in the library and are
//! named by number.

mod guest;
#[cfg(feature = "host")]
#[expect(unsafe_code, reason = "this is the C boundary")]
mod host;
mod laps;
mod wire;

#[doc(hidden)]
pub use guest::Guest;
#[cfg(feature = "host")]
pub use host::LoadedGame;
#[cfg(feature = "host")]
pub use laps::Laps;

use std::ffi::c_void;

/// Is given `destination`, and the bytes of an answer to copy there.
type Answer = unsafe extern "C" fn(destination: *mut c_void, bytes: *const u8, length: usize);

#[doc(hidden)]
#[repr(C)]
pub struct Table {
    /// A hash of the sources of this crate and of `talus-sim`. It stays first, whatever else changes.
    version: [u8; 8],
    call: unsafe extern "C" fn(request: *const u8, length: usize, answer: Answer, destination: *mut c_void),
}

const VERSION: [u8; 8] = *env!("TALUS_INTERFACE").as_bytes().first_chunk().expect("the hash has eight digits");

impl Table {
    pub const fn new(call: unsafe extern "C" fn(*const u8, usize, Answer, *mut c_void)) -> Self {
        Self { version: VERSION, call }
    }
}

/// Makes this crate, when it is built as a `cdylib`, a library that the editor can load. `$game` is a
/// [`talus_sim::Game`].
#[macro_export]
macro_rules! export_game {
    ($game:expr) => {
        #[allow(unsafe_code)]
        const _: () = {
            use std::ffi::c_void;

            unsafe extern "C" fn call(
                request: *const u8,
                length: usize,
                answer: unsafe extern "C" fn(*mut c_void, *const u8, usize),
                destination: *mut c_void,
            ) {
                static GUEST: std::sync::LazyLock<$crate::Guest> =
                    std::sync::LazyLock::new(|| $crate::Guest::new(Box::new($game)));
                // SAFETY: the editor passes a slice, and a function that goes with `destination`.
                unsafe {
                    let bytes = GUEST.serve(std::slice::from_raw_parts(request, length));
                    answer(destination, bytes.as_ptr(), bytes.len());
                }
            }

            #[unsafe(no_mangle)]
            static TALUS_GAME: $crate::Table = $crate::Table::new(call);
        };
    };
}
