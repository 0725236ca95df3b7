//! The conditions under which commands can run.

use crate::state::shared::State;
use talus_workbench::{Tab, Workbench};

fn map_is(state: &State, condition: fn(&Tab) -> bool) -> bool {
    state.tab().is_some_and(condition)
}

pub(crate) fn always(_: &State) -> bool {
    true
}

pub(crate) fn has_project(state: &State) -> bool {
    state.editor.is_some()
}

pub(crate) fn has_map(state: &State) -> bool {
    state.tab().is_some()
}

pub(crate) fn shows_world(state: &State) -> bool {
    state.bench().is_some_and(|bench| bench.shown_world().is_some())
}

pub(crate) fn has_view(state: &State) -> bool {
    has_map(state) || shows_world(state)
}

pub(crate) fn has_finite_map(state: &State) -> bool {
    map_is(state, |tab| !tab.baked.map.is_infinite)
}

pub(crate) fn has_layer(state: &State) -> bool {
    map_is(state, |tab| tab.selection.layer.is_some())
}

pub(crate) fn has_objects(state: &State) -> bool {
    map_is(state, |tab| !tab.selection.objects.is_empty())
}

pub(crate) fn has_cells(state: &State) -> bool {
    map_is(state, |tab| !tab.selection.cells.is_empty())
}

pub(crate) fn has_instances(state: &State) -> bool {
    map_is(state, |tab| {
        tab.selection.objects.iter().any(|id| tab.baked.object(*id).is_some_and(|placed| placed.template.is_some()))
    })
}

/// Whether the tileset that the palette shows is like this.
pub(crate) fn tileset_is(state: &State, condition: fn(&talus_workbench::Sheet) -> bool) -> bool {
    has_map(state) && state.editor.as_ref().and_then(|editor| editor.sheet()).is_some_and(|sheet| condition(sheet))
}

pub(crate) fn has_selection(state: &State) -> bool {
    has_objects(state) || map_is(state, |tab| !tab.selection.cells.is_empty())
}

/// The tileset may be one that cannot be read.
pub(crate) fn names_a_tileset(state: &State) -> bool {
    map_is(state, |tab| !tab.baked.tiles.0.is_empty())
}

pub(crate) fn has_tileset(state: &State) -> bool {
    map_is(state, |tab| tab.baked.tiles.sheets().next().is_some())
}

pub(crate) fn has_plain_tile_layer(state: &State) -> bool {
    map_is(state, |tab| {
        let layer = tab.selection.layer.and_then(|id| tab.baked.map.layer(id)).filter(|layer| layer.grid().is_some());
        layer.is_some_and(|layer| {
            !talus_workbench::Sketch::all_in(&tab.baked.map).iter().any(|sketch| sketch.owns(layer))
        })
    })
}

pub(crate) fn can_paste(state: &State) -> bool {
    has_map(state) && state.bench().is_some_and(Workbench::can_paste)
}

pub(crate) fn can_revert(state: &State) -> bool {
    state.bench().is_some_and(|bench| !bench.unsaved_in_view().is_empty())
}

/// Play also starts from the world view, in the map that was last shown.
pub(crate) fn can_play(state: &State) -> bool {
    state.bench().is_some_and(|bench| bench.tab().is_some())
}

pub(crate) fn is_playing(state: &State) -> bool {
    state.local_play().is_some()
}

pub(crate) fn can_play_beside(state: &State) -> bool {
    let Some(editor) = state.editor.as_ref().filter(|_| has_map(state)) else { return false };
    (editor.last_run.is_some() || is_playing(state)) && editor.bench.configuration().settings.menus.players > 1
}

pub(crate) fn has_invited(state: &State) -> bool {
    state.editor.as_ref().is_some_and(|editor| {
        editor.waiting_match.is_some() || editor.play.as_ref().is_some_and(|play| play.has_invited())
    })
}

pub(crate) fn shows_trail(state: &State) -> bool {
    has_map(state) && state.editor.as_ref().is_some_and(|editor| editor.last_run.is_some() && editor.play.is_none())
}

pub(crate) fn names_code(state: &State) -> bool {
    state.bench().is_some_and(|bench| bench.configuration().code.is_some())
}
