//! What the player's keyboard layout has on each key, so that menus can name a key before it has been pressed.
//!
//! macOS and Wayland without XWayland are not asked. There a key gets its label when it is first pressed.

use std::ops::Fn;
use winit::keyboard::KeyCode::{self, *};
use winit::platform::scancode::PhysicalKeyExtScancode;

/// The keys whose meaning differs between layouts.
const KEYS: [KeyCode; 38] = [
    KeyA,
    KeyB,
    KeyC,
    KeyD,
    KeyE,
    KeyF,
    KeyG,
    KeyH,
    KeyI,
    KeyJ,
    KeyK,
    KeyL,
    KeyM,
    KeyN,
    KeyO,
    KeyP,
    KeyQ,
    KeyR,
    KeyS,
    KeyT,
    KeyU,
    KeyV,
    KeyW,
    KeyX,
    KeyY,
    KeyZ,
    Backquote,
    Backslash,
    BracketLeft,
    BracketRight,
    Comma,
    Equal,
    IntlBackslash,
    Minus,
    Period,
    Quote,
    Semicolon,
    Slash,
];

#[cfg(target_os = "linux")]
fn layout() -> Option<impl Fn(u32) -> Option<char>> {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::ConnectionExt;

    /// X numbers keys this much higher than the kernel does.
    const OFFSET: u32 = 8;

    let (connection, _) = x11rb::connect(None).ok()?;
    let (first, last) = (connection.setup().min_keycode, connection.setup().max_keycode);
    let mapping = connection.get_keyboard_mapping(first, last - first + 1).ok()?.reply().ok()?;
    Some(move |scancode: u32| {
        let row = (scancode + OFFSET).checked_sub(first.into())? as usize;
        // The keysyms of Latin-1 are its code points.
        u8::try_from(*mapping.keysyms.get(row * usize::from(mapping.keysyms_per_keycode))?).ok().map(char::from)
    })
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "this is Windows' own function")]
fn layout() -> Option<impl Fn(u32) -> Option<char>> {
    const SCANCODE_TO_VIRTUAL_KEY: u32 = 1;
    const VIRTUAL_KEY_TO_CHARACTER: u32 = 2;

    #[link(name = "user32")]
    unsafe extern "system" {
        safe fn MapVirtualKeyW(code: u32, mapping: u32) -> u32;
    }

    Some(|scancode| {
        let key = MapVirtualKeyW(scancode, SCANCODE_TO_VIRTUAL_KEY);
        // The top bit marks a dead key.
        char::from_u32(MapVirtualKeyW(key, VIRTUAL_KEY_TO_CHARACTER) & 0xffff)
    })
}

#[cfg(not(any(target_os = "linux", windows)))]
fn layout() -> Option<fn(u32) -> Option<char>> {
    None
}

/// The name that the W3C gives to the key's place.
pub(super) fn name_of(key: KeyCode) -> String {
    format!("{key:?}")
}

/// Each key's name, with the character that it types.
pub(super) fn labels() -> Vec<(String, char)> {
    let Some(character_of) = layout() else { return Vec::new() };
    KEYS.into_iter().filter_map(|key| Some((name_of(key), character_of(key.to_scancode()?)?))).collect()
}
