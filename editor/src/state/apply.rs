//! The one function that applies actions.

use crate::state::action::{Action, EditorAction};
use crate::state::editor::{Editor, Inspected};
use crate::state::play::Session;
use crate::state::shell::Shell;
use crate::state::{disk, lifecycle, navigation, playing};
use std::sync::Arc;
use talus_document::NodeId;
use talus_sim::Size;
use talus_workbench::{Insertable, NodeKey, Notice, Stamp, Tool, Waker};

/// The panels that an open script covers, and that other actions bring to the front.
const UNDER_A_SCRIPT: [&str; 10] =
    ["Solver", "Prefabs", "Rules", "Collision", "Terrain", "Animation", "Objects", "Sprites", "Words", "Game"];

/// Applies every action in the queue, and tells the user of those that fail.
pub(crate) fn apply_queued(shell: &mut Shell) {
    while let Some(action) = shell.queue.pop_front() {
        if let Err(error) = apply(shell, action) {
            shell.notify(Notice::Failed(error.to_string()));
        }
    }
}

pub(crate) fn apply(shell: &mut Shell, action: Action) -> anyhow::Result<()> {
    if !action.is_routine() {
        shell.context.request_repaint();
        if let Some(editor) = &mut shell.state.editor {
            editor.viewport.forget_preview();
        }
    }
    match action {
        Action::All(actions) => {
            for action in actions {
                apply(shell, action)?;
            }
        }
        Action::Plan(plan) => apply(shell, plan(&shell.state)?)?,
        Action::Perform(work) => apply(shell, work()?)?,
        Action::Notify(notice) => shell.notify(notice),
        Action::ShowFailureFor(text, seconds) => shell.state.messages.show_until(&text, shell.now() + seconds),
        Action::Ask(dialog) => shell.dialogs.push(dialog),
        Action::StartJob(job) => shell.start_job(job),
        Action::CancelJob(progress) => progress.cancel(),
        Action::Prefer(change) => change(&mut shell.state.preferences),
        Action::SetWindow(change) => change(&mut shell.state.window),
        Action::ShowPanel(name) => {
            shell.state.preferences.panels.bring_to_front(name);
            if let Some(editor) = shell.state.editor.as_mut().filter(|_| UNDER_A_SCRIPT.contains(&name)) {
                editor.script = None;
            }
        }
        Action::Trust { project, code, is_trusted: true } => {
            _ = shell.state.preferences.trusted.insert((project, code))
        }
        Action::Trust { project, code, is_trusted: false } => {
            _ = shell.state.preferences.trusted.remove(&(project, code))
        }

        Action::LeaveProject(next) => lifecycle::leave_project(shell, *next),
        Action::LoadProject(path) => lifecycle::load_project(shell, path, false),
        Action::ReopenProject(path) => lifecycle::load_project(shell, path, true),
        Action::TakeProject(bench) => lifecycle::take_project(shell, *bench),
        Action::CloseProject => _ = lifecycle::close_project(shell),
        Action::CloseWindow => lifecycle::close_window(shell),

        Action::Save(next) => disk::save(shell, next)?,
        Action::TakeSave(save, next) => disk::take_save(shell, *save, next)?,
        Action::TakeReload(reload) => disk::take_reload(shell, *reload)?,
        Action::OfferRecovery(says_if_none) => lifecycle::offer_recovery(shell, says_if_none),
        Action::Recover(leftover) => lifecycle::recover(shell, leftover),
        Action::RecoverHere(leftover) => lifecycle::recover_here(shell, leftover)?,
        Action::TakeRecovered(recovered, leftover) => lifecycle::take_recovered(shell, *recovered, leftover)?,

        Action::Editor(action) => apply_in_editor(shell, action)?,
    }
    Ok(())
}

fn apply_in_editor(shell: &mut Shell, action: EditorAction) -> anyhow::Result<()> {
    // A panel may have sent it in the very frame in which the project was closed.
    let Some(editor) = &mut shell.state.editor else { return Ok(()) };
    let bench = &mut editor.bench;
    let map = bench.tab().map(|tab| tab.baked.path.clone()).unwrap_or_default();
    match action {
        EditorAction::Commit(edit) => _ = bench.commit_in(edit, shell.interaction),
        EditorAction::CommitMade(make) => {
            let edit = make(bench)?;
            bench.commit_in(edit, shell.interaction);
        }
        EditorAction::CommitStep(edit) => _ = bench.commit(edit),
        EditorAction::CommitShapes(edit, drafts) => bench.commit_shapes(edit, drafts),
        EditorAction::Preview(edit) => {
            let shown = |bench: &talus_workbench::Workbench| bench.tab().map(|tab| tab.shown.clone());
            let before = shown(bench);
            bench.preview(edit.as_ref());
            if before.zip(shown(bench)).is_some_and(|(before, after)| !Arc::ptr_eq(&before, &after)) {
                shell.context.request_repaint();
            }
        }
        EditorAction::Call(operation) => operation(bench)?,
        EditorAction::Absorb(snapshot) => bench.absorb(*snapshot),
        EditorAction::TravelTo(step) => bench.travel_to(step),
        EditorAction::RevertStep(step) => bench.revert_step(step),
        EditorAction::Copy { cuts } => {
            if cuts {
                bench.cut();
            } else {
                bench.copy();
            }
            // The platform passes Paste on only while its own clipboard holds something.
            shell.context.copy_text("(a selection in Talus)".into());
        }
        EditorAction::Paste => bench.paste(editor.viewport.focus()),

        EditorAction::Answer { conflict, places, side } => disk::answer(shell, conflict, places, side)?,
        EditorAction::TakeAnswer { answer, again } => disk::take_answer(shell, *answer, *again)?,
        EditorAction::Compare(side) => editor.comparison.show(side),
        EditorAction::PeekAtTheirs(is_peeking) => editor.comparison.is_peeking = is_peeking,
        EditorAction::GoToClash(conflict, place) => navigation::go_to_clash(shell, conflict, place)?,

        EditorAction::OpenMap(path) => navigation::open_map(shell, &path)?,
        EditorAction::CloseMap(path) => bench.close_tab(&path),
        EditorAction::ShowWorld(world) => bench.show_world(world),
        EditorAction::AddToWorld(path) => navigation::add_to_world(shell, path)?,
        EditorAction::ShowScript(place) => editor.show_script(place)?,
        EditorAction::Watch(watched) => editor.watched = watched,
        EditorAction::OpenTrail(path) => navigation::open_trail(shell, path)?,
        EditorAction::ShowTrail(path, script) => navigation::show_trail(shell, path, &script)?,
        EditorAction::GoToProblem(problem) => navigation::go_to_problem(shell, problem)?,
        EditorAction::GoToFound(found) => navigation::go_to_found(shell, found)?,
        EditorAction::EnterRoom(room, corner) => {
            if let Some(mut camera) = editor.viewport.camera(&map) {
                camera.centre = [camera.centre[0] - f64::from(corner.x), camera.centre[1] - f64::from(corner.y)];
                editor.viewport.set_camera(&room, camera);
            }
            navigation::open_map(shell, &room)?;
        }
        EditorAction::OpenTemplate(path) => {
            if let Some(path) = &path {
                bench.open_template(path)?;
                shell.state.preferences.panels.bring_to_front("Inspector");
            }
            editor.template = path;
            editor.inspected = Inspected::Object;
        }
        EditorAction::NoteExport(target, output) => editor.last_export = Some((target, output)),
        EditorAction::SetOutlineFilter(filter) => editor.outline_filter = filter,
        EditorAction::ListFilesAgain => editor.is_listing_stale = true,

        EditorAction::ChooseTool(tool) => bench.choose_tool(tool),
        EditorAction::ChooseTileset(tileset) => bench.toolbox.tileset = Some(tileset),
        EditorAction::PickTiles { tileset, stamp, is_block } => pick_tiles(editor, tileset, stamp, is_block),
        EditorAction::ChooseInsertable(insertable) => {
            bench.toolbox.insertable = insertable;
            bench.choose_tool(Tool::Insert);
        }
        EditorAction::ChooseTerrain(pick) => bench.toolbox.terrain = Some(pick),
        EditorAction::MarkTerrain(is_marking) => editor.is_marking_terrain = is_marking,
        EditorAction::SetBrush(brush) => bench.toolbox.brush = brush,
        EditorAction::SetTracing(tracing) => editor.tracing = Some(tracing),
        EditorAction::DrawEllipses(draws_ellipses) => bench.toolbox.draws_ellipses = draws_ellipses,
        EditorAction::ChooseLayer { layer, renames } => {
            bench.choose_layer(Some(layer));
            editor.inspected = Inspected::Layer;
            editor.rename_requests += u64::from(renames);
        }
        EditorAction::SelectObjects { objects, seen } => select_objects(editor, objects, seen),
        EditorAction::Inspect(inspected) => editor.inspected = inspected,
        EditorAction::DrawPath(follower) => draw_path(editor, follower),
        EditorAction::ChooseWearer(wearer) => editor.wearer = wearer,
        EditorAction::ChooseLanguage(language) => editor.language = language,
        EditorAction::PreviewSound(name) => playing::preview_sound(editor, name, shell.state.environment.has_devices),
        EditorAction::NoteAskedWidth(Some(width)) => _ = editor.asked_widths.insert(width),
        EditorAction::NoteAskedWidth(None) => editor.asked_widths.clear(),
        EditorAction::HideBanner => _ = editor.quiet_maps.insert(map),

        EditorAction::Point(input) => {
            if editor.viewport.follow_pointer(*input, bench) {
                shell.context.request_repaint();
            }
        }
        EditorAction::SetCamera(path, camera) => match editor.world.as_mut().filter(|world| world.path == path) {
            Some(world) => world.camera = Some(camera),
            None => editor.viewport.set_camera(&path, camera),
        },
        EditorAction::CentreOn(pixel) => editor.viewport.centre_on(&map, pixel),
        EditorAction::Zoom(zoom) => match &mut editor.world {
            Some(world) => world.camera = world.camera.and_then(|camera| camera.zoomed(zoom, camera.centre)),
            None => editor.viewport.zoom(&map, zoom),
        },
        EditorAction::Escape => escape(editor, &shell.waker),
        EditorAction::StoreStamp(slot) => {
            bench.toolbox.stored_stamps[slot].clone_from(&bench.toolbox.stamp);
            bench.notices.push(Notice::Done(format!("Stored the stamp; press {} to use it", slot + 1)));
        }
        EditorAction::UseStamp(slot) => use_stamp(editor, slot),
        EditorAction::Nudge { x, y, by_cells } => nudge(editor, Size::new(x, y), by_cells, shell.interaction),

        EditorAction::TogglePlay(mode) => {
            shell.context.memory_mut(eframe::egui::Memory::stop_text_input);
            playing::toggle_play(editor, mode, &shell.waker)?;
        }
        EditorAction::ControlPlay(control) => playing::control_play(editor, control),
        EditorAction::SetOnlineTest(settings) => {
            if let Some(Session::Online(test)) = editor.play.as_mut().map(|play| &mut play.session) {
                test.settings = settings;
            }
        }
        EditorAction::EndInvitation => playing::end_invitation(editor),
        EditorAction::LockTheMatch(is_locked) => playing::govern(editor, |server| server.is_locked = is_locked),
        EditorAction::RemovePlayer(peer) => playing::govern(editor, |server| server.remove(peer)),
        EditorAction::GamePanicked(message) => playing::note_panic(editor, message),
        EditorAction::SetStartItems(items) => editor.start_items = items,
        EditorAction::ClearTrail => editor.last_run = None,
        EditorAction::SetSolver(settings) => editor.solving.settings = settings,
        EditorAction::ShowMe(pixel) => {
            editor.solving.settings.is_on = true;
            editor.solving.settings.click = None;
            editor.solving.catch_up(bench, editor.code.game(), false, &shell.waker);
            editor.solving.show_me(bench, pixel);
        }
        EditorAction::TakeSolved(checked) => {
            editor.solving.checked = Some(*checked);
            editor.gather_problems();
        }
        EditorAction::ShowJumpWindows(inputs, measured) => {
            let trail = editor.last_run.as_mut().filter(|trail| trail.inputs == inputs);
            let (Some(trail), Some(windows)) = (trail, measured.if_current(bench)) else {
                anyhow::bail!("The run or the map has changed meanwhile; measure the jumps again");
            };
            let news = format!("The run needs {}", crate::widgets::plural(windows.len(), "jump"));
            trail.windows = windows;
            shell.go_on_with(Action::Notify(Notice::Done(news)));
        }
        EditorAction::ShowSolverRun(stage, run, measured) => {
            let windows = measured.if_current(bench).unwrap_or_default();
            editor.last_run = Some(crate::state::solving::trail_of(bench, &stage, &run, windows, &shell.waker));
        }
    }
    Ok(())
}

fn pick_tiles(editor: &mut Editor, tileset: NodeKey, stamp: Option<Stamp>, is_block: bool) {
    let toolbox = &mut editor.bench.toolbox;
    toolbox.tileset = Some(tileset);
    toolbox.stamp = stamp;
    match toolbox.tool {
        Tool::Insert if toolbox.insertable == Insertable::Tile => {}
        Tool::Fill | Tool::Shapes | Tool::Collision => {}
        Tool::Slope if is_block => {}
        _ => editor.bench.choose_tool(Tool::Stamp),
    }
}

fn select_objects(editor: &mut Editor, objects: std::collections::BTreeSet<NodeId>, seen: Option<NodeId>) {
    editor.bench.choose_tool(Tool::Objects);
    let Some(tab) = editor.bench.tab_mut() else { return };
    tab.selection.objects = objects;
    let Some(centre) = seen.and_then(|id| tab.baked.object(id)).map(|placed| placed.area().centre()) else { return };
    if editor.viewport.lens.is_some_and(|lens| !lens.seen().contains(centre)) {
        editor.viewport.centre_on(&tab.baked.path, [centre.x.into(), centre.y.into()]);
    }
}

fn draw_path(editor: &mut Editor, follower: NodeId) {
    let Some(baked) = editor.bench.baked() else { return };
    let mut edit = editor.bench.edit("Draw a path");
    let Some(path) = baked.object(follower).and_then(|follower| baked.add_path(&mut edit, follower)) else { return };
    editor.bench.commit(edit);
    select_objects(editor, [path].into(), Some(path));
    editor.bench.notices.push(Notice::Advice(
        "Drag the path's points. Dragging the middle of a stretch adds one, and a right-click removes one".into(),
    ));
}

/// Ends the innermost thing that is going on.
fn escape(editor: &mut Editor, waker: &Waker) {
    if editor.viewport.cancel_drag() {
        return;
    }
    if editor.solving.settings.click.take().is_some() {
        return;
    }
    if editor.play.is_some() {
        editor.stop(waker);
    } else if editor.comparison.shows_theirs {
        editor.comparison.shows_theirs = false;
    } else if !editor.bench.toolbox.corners.is_empty() {
        editor.bench.toolbox.corners.clear();
    } else if editor.world.is_none() {
        editor.bench.select_none();
    }
}

fn use_stamp(editor: &mut Editor, slot: usize) {
    let toolbox = &mut editor.bench.toolbox;
    let Some(stamp) = toolbox.stored_stamps[slot].clone() else { return };
    toolbox.stamp = Some(stamp);
    if !matches!(toolbox.tool, Tool::Fill | Tool::Shapes) {
        editor.bench.choose_tool(Tool::Stamp);
    }
}

fn nudge(editor: &mut Editor, direction: Size, by_cells: bool, interaction: u64) {
    let Some(tab) = editor.bench.tab() else { return };
    let step = if by_cells { tab.baked.map.cell } else { Size::new(1, 1) };
    let shift = [direction.width * step.width, direction.height * step.height].map(f64::from);
    let mut edit = editor.bench.edit("Nudge objects");
    tab.baked.move_objects(&mut edit, &tab.selection.objects, shift);
    // Nudges in a row undo together, but apart from what the last press did.
    editor.bench.commit_in(edit, !interaction);
}
