//! Going to a map, a run, a problem or a clash. A map that must be read or baked first is opened by a job.

use crate::state::action::{Action, EditorAction, Job};
use crate::state::comparison::concerns;
use crate::state::last_run::LastRun;
use crate::state::shell::Shell;
use anyhow::{Context, anyhow};
use std::path::{Path, PathBuf};
use talus_build::Replayer;
use talus_document::{Kind, Spot};
use talus_shell::Script;
use talus_sim::{CellPos, Point, Rect};
use talus_workbench::{Conflict, FileKind, Found, Problem, Stamp, TileKey, Workbench, file_name};

/// Shows `map` and returns true, or starts a job that bakes it and then applies `again`.
fn show_map(shell: &mut Shell, map: &Path, again: EditorAction) -> anyhow::Result<bool> {
    let bench = &mut shell.editor()?.bench;
    if bench.is_ready_to_show(map) {
        bench.open_map(map)?;
        return Ok(true);
    }
    let mut snapshot = bench.snapshot();
    let map = map.to_owned();
    shell.start_job(Job::new(format!("Opening {}", file_name(&map)), move |_| {
        snapshot.bake(&map)?;
        // If a file changed meanwhile, this bakes what is left, so that `again` finds the map ready.
        let open = Action::try_call(move |bench| {
            bench.absorb(snapshot);
            Ok(bench.open_map(&map)?)
        });
        Ok(open.then(again))
    }));
    Ok(false)
}

pub(crate) fn open_map(shell: &mut Shell, map: &Path) -> anyhow::Result<()> {
    show_map(shell, map, EditorAction::OpenMap(map.into())).map(drop)
}

/// Puts `map` to the right of the world that shows.
pub(crate) fn add_to_world(shell: &mut Shell, map: PathBuf) -> anyhow::Result<()> {
    let editor = shell.editor()?;
    let view = editor.world.as_ref().context("No world is open")?;
    let world = view.path.clone();
    let whole = view.area();
    let mut snapshot = editor.bench.snapshot();
    shell.start_job(Job::new(format!("Reading {}", file_name(&map)), move |_| {
        let own = snapshot.bake(&map)?.level.bounds;
        let area = Rect::at(Point::new(whole.right() - own.x, whole.y - own.y), own.size());
        let add = Action::call(move |bench| {
            bench.absorb(snapshot);
            if let Some(edit) = bench.project.add_to_world(&world, &map, area) {
                bench.commit(edit);
            }
        });
        Ok(add.then(EditorAction::Zoom(crate::camera::Zoom::Fit)))
    }));
    Ok(())
}

pub(crate) fn open_trail(shell: &mut Shell, path: PathBuf) -> anyhow::Result<()> {
    let mut snapshot = shell.editor()?.bench.snapshot();
    shell.start_job(Job::new(format!("Opening {}", file_name(&path)), move |_| {
        let loaded = Replayer::new(&mut snapshot).load(&path);
        let (script, content) =
            loaded.map_err(|problem| anyhow!("{}: {}", problem.place(&snapshot.folder), problem.message))?;
        let map = snapshot.path_of(&content.levels[script.start.level].name);
        Ok(Action::from(EditorAction::Absorb(Box::new(snapshot))).then(EditorAction::ShowTrail(map, script)))
    }));
    Ok(())
}

/// `map` is the one that the run starts in.
pub(crate) fn show_trail(shell: &mut Shell, map: PathBuf, script: &Script) -> anyhow::Result<()> {
    let waker = shell.waker.clone();
    let editor = shell.editor()?;
    editor.play = None;
    editor.bench.show_world(None);
    let shown = editor.bench.baked();
    let build = editor.bench.build_around(&map);
    if shown.zip(build).is_none_or(|(shown, build)| build.level_of(&shown.path).is_none()) {
        editor.bench.open_map(&map)?;
    }
    editor.last_run = Some(LastRun::new(map, script.start.clone(), script.inputs(), &waker));
    Ok(())
}

fn pick_tile(bench: &mut Workbench, tile: &TileKey) -> bool {
    let Some(sheet) = bench.baked().and_then(|baked| baked.tiles.sheet(&tile.tileset).cloned()) else { return false };
    bench.toolbox.tileset = Some(sheet.key.clone());
    bench.toolbox.stamp = Stamp::of_tiles(&sheet, [(CellPos::default(), tile.id)]);
    true
}

fn reveal(shell: &mut Shell, pixel: Point) -> anyhow::Result<()> {
    let now = shell.now();
    let waker = shell.waker.clone();
    let editor = shell.editor()?;
    editor.stop(&waker);
    editor.bench.show_world(None);
    if let Some(baked) = editor.bench.baked() {
        editor.viewport.reveal(&baked.path, pixel, now);
    }
    Ok(())
}

pub(crate) fn go_to_problem(shell: &mut Shell, problem: Problem) -> anyhow::Result<()> {
    if let Some(map) = &problem.map
        && !show_map(shell, map, EditorAction::GoToProblem(problem.clone()))?
    {
        return Ok(());
    }
    if FileKind::of(&problem.file) == Some(FileKind::Inputs) {
        shell.go_on_with(EditorAction::OpenTrail(problem.file.clone()));
    }
    if FileKind::of(&problem.file) == Some(FileKind::Script) {
        shell.go_on_with(EditorAction::ShowScript(Some((problem.file.clone(), problem.line.map(|line| line as u32)))));
    }
    if let Some((pixel, _)) = problem.spot {
        reveal(shell, pixel)?;
        shell.state.preferences.collision |= problem.tile.is_some() || problem.map.is_none();
    }
    if let Some(tile) = &problem.tile
        && pick_tile(&mut shell.editor()?.bench, tile)
    {
        shell.go_on_with(Action::ShowPanel("Collision"));
    }
    Ok(())
}

pub(crate) fn go_to_found(shell: &mut Shell, found: Found) -> anyhow::Result<()> {
    if found.line.is_some() {
        return shell.editor()?.show_script(Some((found.file, found.line)));
    }
    if !show_map(shell, &found.file, EditorAction::GoToFound(found.clone()))? {
        return Ok(());
    }
    if let Some((id, baked)) = found.object.zip(shell.editor()?.bench.baked()) {
        let is_it = baked.objects().filter(|(layer, placed)| placed.object.id == id && !layer.look.locked);
        shell.go_on_with(EditorAction::SelectObjects {
            objects: is_it.map(|(_, placed)| placed.id()).collect(),
            seen: None,
        });
    }
    found.place.map_or(Ok(()), |place| reveal(shell, place))
}

/// A map that uses the tileset of `conflict`: the current one, an open one, or one in the current one's world.
fn map_that_shows(bench: &mut Workbench, conflict: &Conflict) -> Option<PathBuf> {
    let current = bench.baked()?;
    let rooms = bench.build_around(&current.path).map(|build| build.maps).unwrap_or_default();
    let mut maps = [&current].into_iter().chain(bench.tabs().iter().map(|tab| &tab.baked)).chain(&rooms);
    maps.find(|map| concerns(conflict, map)).map(|map| map.path.clone())
}

pub(crate) fn go_to_clash(shell: &mut Shell, conflict: Conflict, place: String) -> anyhow::Result<()> {
    let path = conflict.path.clone();
    let spot = conflict.clashes().iter().find(|clash| clash.place == place).and_then(|clash| clash.spot);
    let kind = FileKind::of(&path);
    let map = match kind {
        Some(FileKind::Tiled(Kind::Map)) => Some(path.clone()),
        Some(FileKind::Tiled(Kind::Tileset)) => map_that_shows(&mut shell.editor()?.bench, &conflict),
        _ => None,
    };
    if let Some(map) = map
        && !show_map(shell, &map, EditorAction::GoToClash(conflict, place.clone()))?
    {
        return Ok(());
    }
    match kind {
        Some(FileKind::World) => shell.editor()?.bench.show_world(Some(path.clone())),
        _ if path == shell.editor()?.bench.project.settings_path() => shell.go_on_with(Action::ShowPanel("Game")),
        _ => {}
    }
    let editor = shell.editor()?;
    editor.comparison.chosen = Some((path.clone(), place));
    let area = spot.zip(editor.bench.baked()).and_then(|(spot, baked)| editor.comparison.area_of(spot, &baked));
    match (spot, area) {
        (Some(Spot::Tile { tileset, id }), _) => {
            pick_tile(
                &mut editor.bench,
                &TileKey { tileset: talus_workbench::NodeKey { file: path, node: tileset }, id },
            );
        }
        (Some(Spot::Layer(layer)), _) => editor.bench.choose_layer(Some(layer)),
        (_, Some(area)) => reveal(shell, area.centre())?,
        _ => {}
    }
    Ok(())
}
