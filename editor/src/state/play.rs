//! The game that runs in the viewport, on the levels as they are in the editor.

use crate::state::local_play::LocalPlay;
use crate::state::online_test::OnlineTest;
use eframe::egui::{Context, Event, Key};
use std::path::PathBuf;
use talus_runtime::Gamepads;
use talus_shell::{Change, Controls, Device, GamepadEvent, Mixer};
use talus_workbench::Build;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayMode {
    FromSpawn,
    FromPointer,
    /// The keys drive one player, and the last run drives the other.
    BesideLastRun,
    /// The last run plays by itself, until a key takes it over.
    WatchLastRun,
    OnlineTest,
    /// A match that friends join by invitation.
    Invite,
}

pub(crate) enum Session {
    Local(Box<LocalPlay>),
    Online(Box<OnlineTest>),
}

#[derive(Default)]
pub(crate) struct Devices {
    pub(crate) mixer: Option<Mixer>,
    pub(crate) gamepads: Option<Gamepads>,
}

pub(crate) struct Play {
    /// The map that it began in.
    pub(crate) map: PathBuf,
    pub(crate) build: Build,
    /// The workbench's revision when `build` was made.
    pub(crate) revision: u64,
    pub(crate) controls: Controls,
    pub(crate) devices: Devices,
    pub(crate) frames: u64,
    pub(crate) session: Session,
}

fn key_named(name: &str) -> Option<Key> {
    Key::from_name(name.trim_start_matches("Key"))
}

impl Play {
    pub(crate) fn has_invited(&self) -> bool {
        matches!(&self.session, Session::Online(test) if test.inviting.is_some())
    }

    /// Whether the editor's tools work beside the game.
    pub(crate) fn shows_map(&self) -> bool {
        matches!(&self.session, Session::Local(local) if local.shows_map)
    }

    /// Whether the key in this place on the keyboard is the game's rather than the editor's.
    pub(crate) fn takes(&self, key: Key) -> bool {
        !self.shows_map() || self.controls.keys().any(|name| key_named(name) == Some(key))
    }

    pub(crate) fn take_keys(&mut self, context: &Context) {
        let events = context.input(|input| input.events.clone());
        if context.text_edit_focused() || events.contains(&Event::WindowFocused(false)) {
            return self.controls.release_all();
        }
        // Space must not press a button that has the focus, and Tab must not give one the focus.
        context.memory_mut(|memory| {
            if let Some(focused) = memory.focused() {
                memory.surrender_focus(focused);
            }
        });
        for event in events {
            let Event::Key { key, physical_key, pressed, modifiers, .. } = event else { continue };
            let control = self.controls.keys().find(|name| key_named(name) == Some(physical_key.unwrap_or(key)));
            if let Some(control) = control.map(String::from) {
                self.controls.apply(Change {
                    device: Device::Keyboard,
                    control,
                    is_down: pressed && !modifiers.command,
                });
            }
        }
    }

    /// Gamepads reach every running program, so only the one that has the focus obeys them.
    pub(crate) fn take_gamepads(&mut self, has_focus: bool) {
        for event in self.devices.gamepads.iter_mut().flat_map(Gamepads::poll) {
            match event {
                GamepadEvent::Change(_) if !has_focus => {}
                GamepadEvent::Change(change) => self.controls.apply(change),
                GamepadEvent::Unplugged(id) => _ = self.controls.unplug(id),
            }
        }
    }
}
