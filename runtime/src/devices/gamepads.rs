//! The gamepads that are plugged in, polled once a frame.

use sdl3_sys::gamepad::*;
use sdl3_sys::init::SDL_INIT_GAMEPAD;
use sdl3_sys::joystick::SDL_SetJoystickEventsEnabled;
use sdl3_sys::stdinc::SDL_free;
use std::collections::BTreeMap;
use talus_shell::{Change, Device, GamepadEvent};

#[derive(Clone, Copy)]
enum Control {
    Button(SDL_GamepadButton),
    /// With the sign of the way that it is pushed.
    Axis(SDL_GamepadAxis, i32),
}

/// The face buttons are named by their place, since makers letter them differently.
const CONTROLS: [(&str, Control); 18] = [
    ("South", Control::Button(SDL_GamepadButton::SOUTH)),
    ("East", Control::Button(SDL_GamepadButton::EAST)),
    ("West", Control::Button(SDL_GamepadButton::WEST)),
    ("North", Control::Button(SDL_GamepadButton::NORTH)),
    ("Back", Control::Button(SDL_GamepadButton::BACK)),
    ("Start", Control::Button(SDL_GamepadButton::START)),
    ("LeftShoulder", Control::Button(SDL_GamepadButton::LEFT_SHOULDER)),
    ("RightShoulder", Control::Button(SDL_GamepadButton::RIGHT_SHOULDER)),
    ("Up", Control::Button(SDL_GamepadButton::DPAD_UP)),
    ("Down", Control::Button(SDL_GamepadButton::DPAD_DOWN)),
    ("Left", Control::Button(SDL_GamepadButton::DPAD_LEFT)),
    ("Right", Control::Button(SDL_GamepadButton::DPAD_RIGHT)),
    ("StickLeft", Control::Axis(SDL_GamepadAxis::LEFTX, -1)),
    ("StickRight", Control::Axis(SDL_GamepadAxis::LEFTX, 1)),
    ("StickUp", Control::Axis(SDL_GamepadAxis::LEFTY, -1)),
    ("StickDown", Control::Axis(SDL_GamepadAxis::LEFTY, 1)),
    ("LeftTrigger", Control::Axis(SDL_GamepadAxis::LEFT_TRIGGER, 1)),
    ("RightTrigger", Control::Axis(SDL_GamepadAxis::RIGHT_TRIGGER, 1)),
];
/// An axis goes down past the first and up below the second, so that a stick held near one does not chatter.
const THRESHOLDS: [i32; 2] = [16_000, 12_000];

const RUMBLE_MILLIS: u32 = 140;

struct Gamepad {
    handle: *mut SDL_Gamepad,
    down: [bool; CONTROLS.len()],
}

/// By SDL's id.
pub struct Gamepads(BTreeMap<u32, Gamepad>);

impl Drop for Gamepad {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and nothing else holds it.
        unsafe { SDL_CloseGamepad(self.handle) }
    }
}

impl Gamepads {
    pub fn open() -> Option<Self> {
        super::start(SDL_INIT_GAMEPAD).then(|| {
            // SAFETY: the subsystem is up. Nobody reads SDL's event queue, so nothing should go into it.
            unsafe {
                SDL_SetGamepadEventsEnabled(false);
                SDL_SetJoystickEventsEnabled(false);
            }
            Self(BTreeMap::new())
        })
    }

    /// Shakes them all for a moment, unless `percent` is 0.
    pub fn rumble(&mut self, percent: u8) {
        let strength = u16::MAX / 100 * u16::from(percent.min(100));
        for gamepad in self.0.values().filter(|_| percent > 0) {
            // SAFETY: the handle is open. A gamepad without motors only returns false.
            unsafe { SDL_RumbleGamepad(gamepad.handle, strength, strength, RUMBLE_MILLIS) };
        }
    }

    /// What has happened since the last call.
    pub fn poll(&mut self) -> Vec<GamepadEvent> {
        // SAFETY: SDL gives null or `count` ids, which are ours to free.
        let plugged_in = unsafe {
            SDL_UpdateGamepads();
            let mut count = 0;
            let list = SDL_GetGamepads(&mut count);
            let ids = Vec::from_iter((0..count as usize).filter(|_| !list.is_null()).map(|index| *list.add(index)));
            SDL_free(list.cast());
            ids
        };
        let gone = self.0.extract_if(.., |id, _| !plugged_in.iter().any(|other| other.0 == *id));
        let mut events: Vec<_> = gone.map(|(id, _)| GamepadEvent::Unplugged(id)).collect();
        for id in plugged_in.into_iter().filter(|id| !self.0.contains_key(&id.0)).collect::<Vec<_>>() {
            // SAFETY: an id that has gone meanwhile gives null.
            let handle = unsafe { SDL_OpenGamepad(id) };
            if !handle.is_null() {
                self.0.insert(id.0, Gamepad { handle, down: Default::default() });
            }
        }
        for (id, gamepad) in &mut self.0 {
            for ((name, control), was_down) in CONTROLS.iter().zip(&mut gamepad.down) {
                // SAFETY: the handle is open.
                let is_down = unsafe {
                    match *control {
                        Control::Button(button) => SDL_GetGamepadButton(gamepad.handle, button),
                        Control::Axis(axis, sign) => {
                            sign * i32::from(SDL_GetGamepadAxis(gamepad.handle, axis))
                                > THRESHOLDS[usize::from(*was_down)]
                        }
                    }
                };
                if std::mem::replace(was_down, is_down) != is_down {
                    events.push(GamepadEvent::Change(Change {
                        device: Device::Gamepad(*id),
                        control: (*name).into(),
                        is_down,
                    }));
                }
            }
        }
        events
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use sdl3_sys::joystick::*;

    /// A device that SDL treats as any that is plugged in. Dropping it unplugs it.
    struct VirtualGamepad(SDL_JoystickID, *mut SDL_Joystick);

    impl VirtualGamepad {
        fn plug_in() -> Self {
            let description = SDL_VirtualJoystickDesc {
                r#type: SDL_JoystickType::GAMEPAD.0 as u16,
                naxes: SDL_GamepadAxis::COUNT.0 as u16,
                nbuttons: SDL_GamepadButton::COUNT.0 as u16,
                ..Default::default()
            };
            // SAFETY: SDL copies the description.
            let id = unsafe { SDL_AttachVirtualJoystick(&description) };
            // SAFETY: any id may be passed.
            Self(id, unsafe { SDL_OpenJoystick(id) })
        }

        fn set(&self, name: &str, is_down: bool) {
            // SAFETY: SDL checks the handle and the index.
            let is_set = unsafe {
                match CONTROLS.iter().find(|(own, _)| *own == name).unwrap().1 {
                    Control::Button(button) => SDL_SetJoystickVirtualButton(self.1, button.0, is_down),
                    Control::Axis(axis, sign) => {
                        SDL_SetJoystickVirtualAxis(self.1, axis.0, i16::from(is_down) * sign as i16 * i16::MAX)
                    }
                }
            };
            assert!(is_set);
        }
    }

    #[test]
    fn a_gamepad_is_found_when_it_is_plugged_in_and_missed_when_it_is_pulled() {
        let mut gamepads = Gamepads::open().unwrap();
        let gamepad = VirtualGamepad::plug_in();
        gamepads.poll();
        let id = gamepad.0.0;
        for (control, is_down) in [("StickRight", true), ("South", true), ("StickRight", false)] {
            gamepad.set(control, is_down);
            let expected = Change { device: Device::Gamepad(id), control: control.into(), is_down };
            assert!(matches!(&gamepads.poll()[..], [GamepadEvent::Change(change)] if *change == expected));
        }
        drop(gamepad);
        assert!(matches!(gamepads.poll()[..], [GamepadEvent::Unplugged(gone)] if gone == id));
    }

    impl Drop for VirtualGamepad {
        fn drop(&mut self) {
            // SAFETY: the handle is not used again.
            unsafe {
                SDL_CloseJoystick(self.1);
                SDL_DetachVirtualJoystick(self.0);
            }
        }
    }
}
