//! What the renderer draws of a map that is being edited: its layers, the game's things, collision and the selection.

use super::Lens;
use crate::editor::Desk;
use crate::theme::{self, from_egui};
use eframe::egui::{Painter, Ui};
use std::collections::BTreeSet;
use std::sync::Arc;
use talus_document::NodeId;

use talus_render::Pass;
use talus_sim::{
    Buttons, Color, Command, Content, Game, Grid, Image, Images, Inputs, Layer, LayerContent, Level, Point,
    RenderOrder, Scene, Size, Start, TileArt, TileLayer, View,
};
use talus_workbench::{Baked, Configuration, Guide, Overlay, Tool, guarded};

const DIMMED: Color = Color::WHITE.with_alpha(70);
const ANIMATION_SECONDS: f32 = 1.0 / 30.0;

#[derive(Default)]
pub(crate) struct Picture {
    pub(crate) overlay: Overlay,
    /// A dialog that previews collision sets this in each frame.
    pub(crate) must_show_collision: bool,
    things: Option<(Arc<Baked>, Scene)>,
    /// For one frame: the running game's scene, whose things show instead.
    pub(crate) live: Option<Scene>,
}

/// The layers over the map's background colour.
pub(crate) fn commands_of(baked: &Baked, tint: impl Fn(NodeId) -> Color) -> Vec<Command> {
    let background = Command::Fill(talus_sim::Quad::of(baked.level.bounds), baked.level.background);
    let layers = baked
        .layers
        .iter()
        .map(|(id, layer)| Command::Layer(Layer { tint: layer.tint.times(tint(*id)), ..layer.clone() }));
    std::iter::once(background).chain(layers).collect()
}

/// The game's own drawing of its things as a run starts, so that they look as they will in play.
fn things_of(game: &dyn Game, baked: &Baked, Configuration { settings, media, .. }: &Configuration) -> Scene {
    let hidden: BTreeSet<_> = baked
        .objects()
        .filter(|(layer, placed)| !layer.look.visible || !placed.object.visible)
        .map(|(_, placed)| placed.object.id)
        .collect();
    let entities =
        Arc::new(baked.level.entities.iter().filter(|entity| !hidden.contains(&entity.id)).cloned().collect());
    let spawn = baked.spawn_object().filter(|spawn| !hidden.contains(&spawn.object.id) && spawn.tile.is_none());
    let level = if spawn.is_some() { baked.playable(settings).0 } else { baked.level.clone() };
    let drawn = |entities, players: &[Buttons]| {
        let levels = vec![Level { entities, roles: Vec::new(), ..level.clone() }];
        let content = Content { settings: settings.clone(), levels, media: media.clone() };
        let mut state = game.start(&content, &Start::default());
        state.update(&content, &Inputs::of(players));
        state.draw(&content, &View::default()).scenes.into_iter().next().unwrap_or_default()
    };
    // Apart, so that the hero sets nothing off.
    let mut scene = drawn(entities, &[]);
    scene.commands.extend(spawn.into_iter().flat_map(|_| drawn(Arc::default(), &[Buttons::NONE]).commands));

    scene
}

/// A wash of `color` over the cells that hold one of `tiles`.
fn wash(
    cells: &Grid,
    tiles: impl IntoIterator<Item = u32>,
    white: &Image,
    cell: Size,
    offset: Point,
    color: Color,
) -> Command {
    let art = Arc::new(
        tiles.into_iter().map(|tile| (tile, TileArt { size: cell, ..TileArt::still(white.whole()) })).collect(),
    );
    let tiles = TileLayer { cells: cells.clone(), cell, art, order: RenderOrder::default(), overhang: 0 };
    Command::Layer(Layer { offset, tint: color, ..Layer::new(LayerContent::Tiles(tiles)) })
}

/// A repeating image has no end, and would hide where the map does.
fn repeats(command: &Command) -> bool {
    let Command::Layer(Layer { content, .. }) = command else { return false };
    matches!(content, LayerContent::Image { repeat_x, repeat_y, .. } if *repeat_x || *repeat_y)
}

impl Desk<'_> {
    pub(super) fn shows_collision(&self) -> bool {
        self.preferences.collision
            || self.editor.bench.toolbox.tool == Tool::Collision
            || self.editor.viewport.picture.must_show_collision
    }
}

pub(super) fn paint(ui: &Ui, painter: &Painter, lens: Lens, desk: &mut Desk) {
    let shows_collision = desk.shows_collision();
    let (bench, picture, preferences) = (&desk.editor.bench, &mut desk.editor.viewport.picture, &desk.preferences);
    let Some(tab) = bench.tab() else { return };
    let (shown, selection) = (&tab.shown, bench.trial_selection.as_ref().unwrap_or(&tab.selection));
    let layer = selection.layer.and_then(|id| shown.map.layer(id));
    let is_current = |id: NodeId| {
        Some(id) == selection.layer
            || shown
                .map
                .layer(id)
                .is_some_and(|layer| layer.groups.iter().any(|group| Some(group.id()) == selection.layer))
    };
    let mut commands =
        commands_of(shown, |id| if preferences.dims_others && !is_current(id) { DIMMED } else { Color::WHITE });

    picture.things.take_if(|(known, _)| !Arc::ptr_eq(known, shown));
    let at_rest = || guarded(|| things_of(&*desk.editor.code.game, shown, bench.configuration())).unwrap_or_default();
    let live = picture.live.take();
    let things = live.as_ref().unwrap_or_else(|| &picture.things.get_or_insert_with(|| (shown.clone(), at_rest())).1);
    commands.extend(things.commands.iter().filter(|command| matches!(command, Command::Sprite(_))).cloned());
    let white = Arc::new(Image::new(Size::new(1, 1), vec![255; 4]));
    let mut images: Vec<Arc<Images>> = things
        .images
        .iter()
        .cloned()
        .chain([shown.level.images.clone(), Arc::new([(white.key(), white.clone())].into())])
        .collect();
    if shows_collision {
        let (layers, masks) = picture.overlay.layers(&shown.level);
        commands.extend(layers.into_iter().map(Command::Layer));
        images.push(masks);
    }
    let [x, y] = layer.map_or([0.0; 2], |layer| layer.look.offset);
    let (offset, cell) = (Point::new(x.round() as i32, y.round() as i32), shown.map.cell);
    commands.push(wash(&selection.cells, [1], &white, cell, offset, from_egui(theme::MARK).with_alpha(60)));
    for tiles in bench.guides.iter().filter_map(|guide| if let Guide::Uses(tiles) = guide { Some(tiles) } else { None })
    {
        for (layer, cells) in shown.map.layers.iter().filter_map(|layer| Some((layer, layer.grid()?))) {
            let offset = Point::new(layer.look.offset[0].round() as i32, layer.look.offset[1].round() as i32);
            commands.push(wash(
                cells,
                tiles.iter().copied(),
                &white,
                cell,
                offset,
                from_egui(theme::MARK).with_alpha(70),
            ));
        }
    }

    let is_animated = preferences.animation
        && shown.tiles.sheets().flat_map(|sheet| sheet.tileset.tiles.values()).any(|tile| !tile.animation.is_empty());
    if is_animated {
        ui.ctx().request_repaint_after_secs(ANIMATION_SECONDS);
    }
    let millis = if is_animated { (ui.input(|input| input.time) * 1000.0) as u64 } else { 0 };
    let pass = Pass {
        parallax_centre: preferences.parallax.then_some(lens.camera.centre),
        millis,
        ..lens.pass(&images, &commands)
    };
    let passes = commands.chunk_by(|a, b| repeats(a) == repeats(b)).map(|commands| {
        if repeats(&commands[0]) && !shown.map.is_infinite {
            Pass { commands, ..pass }.within(shown.level.bounds)
        } else {
            Pass { commands, ..pass }
        }
    });
    desk.graphics.viewport.render(lens.size, from_egui(ui.visuals().extreme_bg_color), &passes.collect::<Vec<_>>());
    desk.graphics.viewport.paint(painter, lens.area);
}
