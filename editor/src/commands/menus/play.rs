//! The Play menu.

use crate::commands::command::Command;
use crate::commands::conditions::{
    can_play, can_play_beside, has_invited, has_map, has_project, is_playing, names_code, shows_trail,
};
use crate::commands::rows::{ctrl, ctrl_shift, plain, prefer, send, shift};
use crate::dialogs::{files, play};
use crate::state::action::{Action, EditorAction};
use crate::state::local_play::PlayControl;
use crate::state::play::PlayMode;
use crate::state::shared::State;
use eframe::egui::Key;
use lucide_icons::Icon;
use talus_workbench::Wearer;

pub(crate) const MENU: &[&[Command]] = &[
    &[
        PLAY,
        Command::new("Play from the pointer", Icon::MapPin, has_map, |_| {
            send(EditorAction::TogglePlay(PlayMode::FromPointer))
        })
        .keys(&[shift(Key::F5)])
        .while_playing(),
        Command::new("Play the other player beside the last run", Icon::Users, can_play_beside, |_| {
            send(EditorAction::TogglePlay(PlayMode::BesideLastRun))
        })
        .keys(&[ctrl_shift(Key::F5)])
        .while_playing(),
        Command::new("Online test", Icon::Network, can_play, |_| send(EditorAction::TogglePlay(PlayMode::OnlineTest)))
            .keys(&[ctrl(Key::F5)])
            .while_playing(),
        Command::new("Invite to this playtest", Icon::UserPlus, can_play, |_| {
            send(EditorAction::TogglePlay(PlayMode::Invite))
        })
        .while_playing(),
        Command::new("End the invitation", Icon::UserX, has_invited, |_| send(EditorAction::EndInvitation))
            .while_playing(),
        Command::new("Relay, web address and Steam…", Icon::Globe, has_map, |state| {
            send(play::addresses(&state.editor.as_ref()?.bench))
        }),
        Command::new("Items to start with…", Icon::Backpack, has_map, |state| {
            send(play::start_items(state.editor.as_ref()?)?)
        }),
    ],
    &[LIVE_EDIT, PAUSE, STEP_BACK, STEP_ON, SLOW_MOTION, TAKE_OVER],
    &[
        WATCH_RUN,
        Command::new("Save the run as a playtest…", Icon::ClipboardCheck, shows_trail, |state| {
            send(play::save_playtest(state.bench()?)?)
        }),
        Command::new("Clear the trail", Icon::Footprints, shows_trail, |_| send(EditorAction::ClearTrail)),
        SHOW_ARCS,
    ],
    &[SHOW_SENSORS, SHOW_PROFILER, MUTE],
    &[CHOOSE_CHARACTER, TRUST_CODE],
];

pub(crate) const WATCH_RUN: Command = Command::new("Watch the last run", Icon::Clapperboard, shows_trail, |_| {
    send(EditorAction::TogglePlay(PlayMode::WatchLastRun))
});

pub(crate) const PLAY: Command =
    Command::new("Play or stop", Icon::Play, can_play, |_| send(EditorAction::TogglePlay(PlayMode::FromSpawn)))
        .keys(&[plain(Key::F5)])
        .while_playing();

pub(crate) const LIVE_EDIT: Command =
    Command::new("Edit while playing", Icon::PencilRuler, is_playing, |_| control(PlayControl::ToggleLiveEdit))
        .keys(&[plain(Key::F4)])
        .while_playing()
        .checked_if(|state| state.local_play().is_some_and(|local| local.shows_map));

pub(crate) const PAUSE: Command =
    Command::new("Pause or go on", Icon::Pause, is_playing, |_| control(PlayControl::TogglePause))
        .keys(&[plain(Key::F6)])
        .while_playing();

pub(crate) const STEP_BACK: Command =
    Command::new("Step back", Icon::StepBack, is_playing, |_| control(PlayControl::StepBack))
        .keys(&[plain(Key::F7)])
        .while_playing()
        .repeating();

pub(crate) const STEP_ON: Command =
    Command::new("Step on", Icon::StepForward, is_playing, |_| control(PlayControl::StepOn))
        .keys(&[plain(Key::F8)])
        .while_playing()
        .repeating();

pub(crate) const SLOW_MOTION: Command =
    Command::new("Slow motion", Icon::Snail, is_playing, |_| control(PlayControl::SlowDown))
        .keys(&[plain(Key::F9)])
        .while_playing()
        .checked_if(|state| state.local_play().is_some_and(|local| local.slowness > 1));

pub(crate) const TAKE_OVER: Command =
    Command::new("Take over from this tick", Icon::Gamepad2, is_playing, |_| control(PlayControl::TakeOver));

pub(crate) const SHOW_ARCS: Command =
    Command::new("Show jump arcs", Icon::Spline, has_map, |_| prefer(|own| own.arcs ^= true))
        .keys(&[plain(Key::J)])
        .checked_if(|state| state.preferences.arcs);

pub(crate) const SHOW_SENSORS: Command =
    Command::new("Show sensors", Icon::Radar, has_map, |_| prefer(|own| own.sensors ^= true))
        .keys(&[plain(Key::F3)])
        .while_playing()
        .checked_if(|state| state.preferences.sensors);

pub(crate) const SHOW_PROFILER: Command =
    Command::new("Profiler", Icon::Gauge, has_map, |_| prefer(|own| own.profiler ^= true))
        .checked_if(|state| state.preferences.profiler);

pub(crate) const MUTE: Command = Command::new("Mute", Icon::VolumeX, has_map, |_| prefer(|own| own.is_muted ^= true))
    .checked_if(|state| state.preferences.is_muted);

pub(crate) const CHOOSE_CHARACTER: Command =
    Command::new("Choose the character's sprite…", Icon::PersonStanding, has_project, |state| {
        send(Action::ShowPanel("Sprites").then(EditorAction::ChooseWearer(Wearer::Hero)).then(files::choose_sprite(
            state.bench()?,
            Wearer::Hero,
            None,
        )))
    });

pub(crate) const TRUST_CODE: Command =
    Command::new("Trust the project's code", Icon::ShieldCheck, names_code, toggle_trust)
        .checked_if(|state| state.trusted_code().is_some());

fn control(control: PlayControl) -> Option<Action> {
    send(EditorAction::ControlPlay(control))
}

fn toggle_trust(state: &State) -> Option<Action> {
    let bench = state.bench()?;
    let project = bench.project.folder.clone();
    let code = bench.configuration().code.clone()?;
    match state.trusted_code() {
        Some(_) => send(Action::Trust { project, code, is_trusted: false }),
        None => send(play::trust(project, code)),
    }
}
