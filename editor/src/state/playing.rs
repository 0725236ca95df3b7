//! Starting the game in the viewport, and running its ticks.

use crate::profiler::Profiler;
use crate::state::editor::Editor;
use crate::state::last_run::LastRun;
use crate::state::local_play::{LocalPlay, PlayControl};
use crate::state::online_test::OnlineTest;
use crate::state::play::{Devices, Play, PlayMode, Session};
use crate::state::shell::Shell;
use anyhow::anyhow;
use std::sync::Arc;
use std::time::Duration;
use talus_runtime::{Gamepads, SoundCard};
use talus_shell::{Controls, Mixer};
use talus_sim::{Audio, Point, Progress, Start};
use talus_workbench::{Notice, Waker, guarded};

/// The sound card and the gamepads are slow to open, so they wait until the first frame has been shown.
const FRAME_THAT_OPENS_DEVICES: u64 = 2;

pub(crate) fn toggle_play(editor: &mut Editor, mode: PlayMode, waker: &Waker) -> anyhow::Result<()> {
    let was_playing = editor.play.is_some();
    editor.stop(waker);
    if was_playing && matches!(mode, PlayMode::FromSpawn | PlayMode::FromPointer) {
        return Ok(());
    }
    editor.bench.show_world(None);
    editor.viewport.cancel_drag();
    editor.bench.gesture(None, false);
    let partner = editor.last_run.as_ref().filter(|_| matches!(mode, PlayMode::BesideLastRun | PlayMode::WatchLastRun));
    let map = partner.map(|run| run.map.clone()).or(editor.bench.baked().map(|baked| baked.path.clone()));
    let Some(map) = map else { return Ok(()) };
    let Some(build) = editor.bench.build_around(&map) else { return Ok(()) };
    let level = build.level_of(&map).unwrap_or(0);
    let pointer = editor.viewport.pointer.map(|[x, y]| Point::new(x as i32, y as i32));
    let feet =
        pointer.filter(|feet| mode == PlayMode::FromPointer && build.content.levels[level].bounds.contains(*feet));
    if mode == PlayMode::FromPointer && feet.is_none() {
        editor.bench.notices.push(Notice::Advice("Point at a place in the map, and press Shift+F5".into()));
        return Ok(());
    }
    let start = match partner {
        Some(run) => Start { level, ..run.start.clone() },
        None => Start {
            level,
            feet,
            progress: Arc::new(Progress { items: editor.start_items.clone(), ..Progress::default() }),
        },
    };
    let game = editor.code.game().clone();
    let session = if matches!(mode, PlayMode::OnlineTest | PlayMode::Invite) {
        let is_invited = mode == PlayMode::Invite;
        anyhow::ensure!(
            !is_invited || editor.code.loaded.is_built_in,
            "A friend's player does not have this game's own code. Export the game, and invite from that"
        );
        let waiting = editor.waiting_match.take_if(|_| is_invited);
        let start_test = || match waiting {
            Some(mut test) => test.restart(&build.content, start, &editor.bench.project).map(|()| *test),
            None => OnlineTest::start(game, &build.content, start, is_invited.then_some(&editor.bench.project)),
        };
        guarded(|| start_test().map_err(|error| error.to_string()))
            .flatten()
            .map(|test| Session::Online(Box::new(test)))
    } else {
        let watched = partner.filter(|_| mode == PlayMode::WatchLastRun);
        let local = LocalPlay::new(
            game,
            build.content.clone(),
            start,
            partner.filter(|_| watched.is_none()).map(LastRun::track),
        );
        local.map(|mut local| {
            local.timeline.queue(watched.map_or(&[], |run| &run.inputs));
            Session::Local(Box::new(local))
        })
    };
    editor.play = Some(Play {
        map,
        build,
        revision: editor.bench.revision(),
        controls: Controls::new(&editor.bench.project.schema.catalogue),
        devices: Devices::default(),
        frames: 0,
        session: session.map_err(|error| anyhow!("The game did not start: {error}"))?,
    });
    Ok(())
}

pub(crate) fn end_invitation(editor: &mut Editor) {
    editor.waiting_match = None;
    editor.play.take_if(|play| play.has_invited());
}

pub(crate) fn control_play(editor: &mut Editor, control: PlayControl) {
    let Some(Play { session: Session::Local(local), controls, build, .. }) = &mut editor.play else { return };
    local.control(control, controls, &build.content);
    if let Some(tab) = editor.bench.tab().filter(|_| control == PlayControl::ToggleLiveEdit) {
        editor.viewport.come_close(&tab.baked.path);
    }
}

fn open_mixer(catalogue: &talus_sim::Catalogue) -> Option<Mixer> {
    Some(Mixer::new(&catalogue.sounds, talus_shell::Sampler::open(Box::<SoundCard>::default())?))
}

pub(crate) fn preview_sound(editor: &mut Editor, name: &str, has_devices: bool) {
    if editor.mixer.is_none() && has_devices {
        editor.mixer = open_mixer(&editor.bench.project.schema.catalogue);
    }
    match &mut editor.mixer {
        Some(mixer) => mixer.effect(name, 0, &editor.bench.configuration().media),
        None => editor.bench.notices.push(Notice::Advice("This computer has no device to play sound on".into())),
    }
}

pub(crate) fn note_panic(editor: &mut Editor, message: String) {
    match editor.play.as_mut().map(|play| &mut play.session) {
        Some(Session::Local(local)) => local.note_outcome(Err(message)),
        Some(Session::Online(_)) => end_online_test(editor, &message),
        None => {}
    }
}

/// Works on the server of the match that is being played, if there is one.
pub(crate) fn govern(editor: &Editor, work: impl FnOnce(&mut talus_lockstep::Server)) {
    if let Some(Play { session: Session::Online(test), .. }) = &editor.play {
        test.hub().with_server(work);
    }
}

fn end_online_test(editor: &mut Editor, cause: &str) {
    editor.bench.notices.push(Notice::Failed(format!("The online test ended: {cause}")));
    editor.play = None;
}

/// Gives the game the edits since the last frame. Returns whether there were any that it can see.
fn take_in_edits(editor: &mut Editor, waker: &Waker) -> bool {
    let revision = editor.bench.revision();
    let Some(play) = editor.play.as_mut().filter(|play| play.revision != revision) else { return false };
    play.revision = revision;
    if let Some(build) = editor.bench.build_around(&play.map).filter(|build| build.has_same_maps(&play.build)) {
        let has_changed = build.content != play.build.content;
        play.build = build;
        return has_changed;
    }
    editor.bench.notices.push(Notice::Advice("The game stopped, because its world has other maps now".into()));
    editor.stop(waker);
    false
}

/// Runs the ticks that are due. It comes before the panels are drawn, since it needs the keys that they would take.
pub(crate) fn advance(shell: &mut Shell, profiler: &mut Profiler) {
    let now = Duration::from_secs_f64(shell.now());
    let Some(editor) = &mut shell.state.editor else { return };
    if editor.bench.shown_world().is_some() || editor.bench.tab().is_none() {
        return editor.stop(&shell.waker);
    }
    let has_changed = take_in_edits(editor, &shell.waker);
    let Some(play) = &mut editor.play else { return };
    shell.context.request_repaint();
    play.frames += 1;
    if play.frames == FRAME_THAT_OPENS_DEVICES && shell.state.environment.has_devices {
        let mixer = open_mixer(&editor.bench.project.schema.catalogue);
        play.devices = Devices { mixer, gamepads: Gamepads::open() };
    }
    play.take_keys(&shell.context);
    play.take_gamepads(shell.context.input(|input| input.focused));

    let audio = run_ticks(editor, now, has_changed, profiler);
    let Some(Play { devices: Devices { mixer: Some(mixer), .. }, build, .. }) = &mut editor.play else { return };
    match audio.filter(|_| !shell.state.preferences.is_muted) {
        Some(audio) => mixer.play(audio, &build.content.media),
        None => mixer.hush(),
    }
}

/// Returns what is to be heard.
fn run_ticks(editor: &mut Editor, now: Duration, has_changed: bool, profiler: &mut Profiler) -> Option<Audio> {
    let Play { session, controls, build, devices, .. } = editor.play.as_mut()?;
    let game = editor.code.game();
    let new_content = has_changed.then_some(&build.content);
    let local = match session {
        Session::Local(local) => local,
        Session::Online(test) => {
            let update = || {
                test.update(game, new_content, &editor.bench.project, now, controls).map_err(|error| error.to_string())
            };
            return guarded(update).flatten().unwrap_or_else(|cause| {
                end_online_test(editor, &cause);
                None
            });
        }
    };
    controls.follow(&editor.bench.project.schema.catalogue);
    editor.bench.notices.extend(local.follow(game, new_content));
    local.language = editor.language;
    local.update(now, controls, &build.content, profiler);
    if let Some(gamepads) = &mut devices.gamepads {
        gamepads.rumble(local.impacts.take_rumble());
    }
    // The editor's view goes where the player does.
    if let Some(player) = local.watched(controls).filter(|_| local.shows_map) {
        let map = &build.maps[player.level].path;
        if local.followed_level.replace(player.level) != Some(player.level)
            && let Err(error) = editor.bench.open_map(map)
        {
            editor.bench.notices.push(Notice::Failed(error.to_string()));
        }
        let tick = Some(local.timeline.tick());
        let is_shown = editor.bench.tab().is_some_and(|tab| tab.baked.path == *map);
        if is_shown && local.followed_tick != tick && editor.viewport.keep_in_view(map, player.body.position) {
            local.followed_tick = tick;
        }
    }
    local.audio(controls)
}
