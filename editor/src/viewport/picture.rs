//! What the renderer draws of a map that is being edited: its layers, the game's sprites, collision and the selection.

use crate::camera::Lens;
use crate::graphics::commands_of;
use crate::state::action::PanelContext;
use crate::state::editor::Editor;
use crate::theme::{MARK, from_egui};
use crate::viewport::neighbours::Neighbour;
use eframe::egui::Painter;
use std::collections::BTreeSet;
use std::sync::Arc;
use talus_document::NodeId;
use talus_render::Pass;
use talus_sim::{
    Buttons, Color, Command, Content, Game, Grid, Image, Images, Inputs, Layer, LayerContent, Level, PIXEL, Point,
    RenderOrder, Scene, Size, Sprite, Start, TileArt, TileLayer, View,
};
use talus_workbench::{Baked, Configuration, Guide, Overlay, Selection, guarded};

const DIMMED: Color = Color::WHITE.with_alpha(70);
/// In pixels: how far outside the map objects still have their pictures.
const OUTSKIRTS: i32 = 4096;
const ANIMATION_SECONDS: f32 = 1.0 / 30.0;

/// The version of the map that one frame draws, and how.
pub(crate) struct Shown<'a> {
    pub(crate) map: &'a Arc<Baked>,
    pub(crate) selection: &'a Selection,
    pub(crate) with_collision: bool,
    pub(crate) neighbours: &'a [Neighbour<'a>],
    pub(crate) lens: Lens,
}

/// The game's own drawing of a map's objects as a run starts, so that they look as they will in play.
struct SpritesAtRest {
    map: Arc<Baked>,
    game: Arc<dyn Game>,
    configuration: Arc<Configuration>,
    objects: Scene,
    /// The sprites of `objects` that can be seen through this lens.
    in_view: Option<(Lens, Vec<Command>)>,
    /// The hero is drawn apart, so that it sets nothing off, and since it stands on the tiles.
    hero: Scene,
}

#[derive(Default)]
pub(crate) struct Picture {
    overlay: Overlay,
    at_rest: Option<SpritesAtRest>,
}

impl Picture {
    /// `live` is the running game's scene, whose sprites show in place of those at rest.
    pub(crate) fn paint(
        &mut self,
        painter: &Painter,
        editor: &Editor,
        shown: &Shown,
        live: Option<&Scene>,
        context: &mut PanelContext,
    ) {
        let Shown { map, selection, lens, .. } = *shown;
        let preferences = &context.state.preferences;
        let dims_others = preferences.dims_others && selection.layer.is_some();
        let tint = |layer| if dims_others && !is_within(map, layer, selection.layer) { DIMMED } else { Color::WHITE };
        let mut commands = commands_of(map, tint);

        commands.extend(current_sketch(map, selection, preferences.sketches));
        let mut images = Vec::<Arc<Images>>::new();
        if let Some(scene) = live {
            commands.extend(sprites_in_view(scene, lens));
            images.extend(scene.images.iter().cloned());
        } else {
            let updated = SpritesAtRest::updated(self.at_rest.take(), editor, map);
            let SpritesAtRest { objects, in_view, hero, .. } = self.at_rest.insert(updated);
            in_view.take_if(|(known, _)| *known != lens);
            let (_, sprites) = in_view.get_or_insert_with(|| (lens, sprites_in_view(objects, lens)));
            commands.extend(sprites.iter().cloned());
            commands.extend(sprites_in_view(hero, lens));
            images.extend(objects.images.iter().chain(&hero.images).cloned());
        }
        images.push(map.level.images.clone());
        if shown.with_collision {
            let (layers, masks) = self.overlay.layers(&map.level);
            commands.extend(layers.into_iter().map(Command::Layer));
            images.push(masks);
        }
        let white = Arc::new(Image::new(Size::new(1, 1), vec![255; 4]));
        commands.extend(washes(map, selection, &editor.bench.guides, &white));
        images.push(Arc::new([(white.key(), white)].into()));

        let mut millis = 0;
        if preferences.animation && has_animated_tiles(map) {
            painter.ctx().request_repaint_after_secs(ANIMATION_SECONDS);
            millis = (painter.ctx().input(|input| input.time) * 1000.0) as u64;
        }
        let parallax_centre = preferences.parallax.then_some(lens.camera.centre);
        let whole = Pass { parallax_centre, millis, ..lens.pass(&images, &commands) };
        let around = Vec::from_iter(shown.neighbours.iter().map(|room| (room, room.commands())));
        let mut passes = Vec::new();
        for (Neighbour { corner, level }, commands) in &around {
            let own_lens = lens.shifted([corner.x.into(), corner.y.into()]);
            passes.push(own_lens.pass(std::slice::from_ref(&level.images), commands).within(level.bounds));
        }
        for commands in commands.chunk_by(|a, b| repeats(a) == repeats(b)) {
            let pass = Pass { commands, ..whole };
            // A repeating image has no end, and would hide where the map does.
            let is_clipped = repeats(&commands[0]) && !map.map.is_infinite;
            passes.push(if is_clipped { pass.within(map.level.bounds) } else { pass });
        }
        let background = from_egui(painter.ctx().global_style().visuals.extreme_bg_color);
        context.graphics.viewport.render(lens.size, background, &passes);
        context.graphics.viewport.paint(painter, lens.area);
    }
}

impl SpritesAtRest {
    /// Draws again only what an edit since `last` can have changed.
    fn updated(last: Option<Self>, editor: &Editor, map: &Arc<Baked>) -> Self {
        let game = editor.code.game();
        let configuration = editor.bench.configuration();
        let last = last.filter(|last| Arc::ptr_eq(&last.game, game) && Arc::ptr_eq(&last.configuration, configuration));
        let (objects, in_view) = match last {
            Some(last) if Arc::ptr_eq(&last.map, map) => return last,
            Some(last) if last.map.has_same_objects(map) => (last.objects, last.in_view),
            _ => (draw_objects(&**game, map, configuration), None),
        };
        let hero = draw_hero(&**game, map, configuration);
        Self { map: map.clone(), game: game.clone(), configuration: configuration.clone(), objects, in_view, hero }
    }
}

/// Those that are smaller than a pixel of the screen are left out.
fn sprites_in_view(scene: &Scene, lens: Lens) -> Vec<Command> {
    let seen = lens.seen();
    let is_seen = |command: &&Command| {
        let (Command::Sprite(Sprite { quad, .. }) | Command::Fill(quad, _)) = command else { return false };
        let width = (quad.across.x.abs() + quad.down.x.abs()) / PIXEL + 1;
        let height = (quad.across.y.abs() + quad.down.y.abs()) / PIXEL + 1;
        let corner = Point::new(quad.corner.x / PIXEL, quad.corner.y / PIXEL);
        f64::from(width.max(height)) * lens.camera.zoom >= 1.0 && seen.grown(width.max(height)).contains(corner)
    };
    // The first is the background, which the map has already.
    let has_a_background = matches!(scene.commands.first(), Some(Command::Fill(..)));
    scene.commands.iter().skip(has_a_background.into()).filter(is_seen).cloned().collect()
}

/// The scene after one tick. It is empty if the game's code panics.
fn first_scene(game: &dyn Game, level: Level, configuration: &Configuration, players: &[Buttons]) -> Scene {
    let content = Content {
        settings: configuration.settings.clone(),
        levels: vec![Level { roles: Vec::new(), ..level }],
        media: configuration.media.clone(),
    };
    let draw = || {
        let mut state = game.start(&content, &Start::default());
        state.update(&content, &Inputs::of(players));
        let view = View { also_draws: content.levels[0].bounds.grown(OUTSKIRTS), ..View::default() };
        state.draw(&content, &view).scenes.into_iter().next()
    };
    guarded(draw).ok().flatten().unwrap_or_default()
}

fn draw_objects(game: &dyn Game, map: &Baked, configuration: &Configuration) -> Scene {
    let hidden = map.objects().filter(|(layer, placed)| !layer.look.visible || !placed.object.visible);
    let hidden: BTreeSet<_> = hidden.map(|(_, placed)| placed.object.id).collect();
    // An object that is a tile shows as that already, just as Tiled draws it.
    let is_drawn = |entity: &&talus_sim::Entity| !hidden.contains(&entity.id) && entity.art.is_none();
    let entities = map.level.entities.iter().filter(is_drawn).cloned().collect();
    first_scene(game, Level { entities: Arc::new(entities), ..map.level.clone() }, configuration, &[])
}

/// A spawn that is a tile has a picture already.
fn draw_hero(game: &dyn Game, map: &Baked, configuration: &Configuration) -> Scene {
    let Some(spawn) = map.spawn_object().filter(|spawn| spawn.object.visible && spawn.tile.is_none()) else {
        return Scene::default();
    };
    if !map.layer_of(spawn.id()).is_some_and(|layer| layer.look.visible) {
        return Scene::default();
    }
    let (level, _) = map.playable(&configuration.settings);
    first_scene(game, Level { entities: Arc::default(), ..level }, configuration, &[Buttons::NONE])
}

/// The current layer over its art, if it is a sketch that is wanted or that has no art.
fn current_sketch(map: &Baked, selection: &Selection, is_wanted: bool) -> Option<Command> {
    let sketches = talus_workbench::Sketch::all_in(&map.map);
    sketches
        .iter()
        .find(|sketch| Some(sketch.layer.id()) == selection.layer && (is_wanted || sketch.rules.is_none()))?;
    let (_, layer) = map.layers.iter().find(|(id, _)| Some(*id) == selection.layer)?;
    Some(Command::Layer(Layer { tint: Color::WHITE.with_alpha(150), ..layer.clone() }))
}

/// Whether `layer` is `chosen`, or lies in that group.
fn is_within(map: &Baked, layer: NodeId, chosen: Option<NodeId>) -> bool {
    let groups = map.map.layer(layer).map_or(&[][..], |layer| &layer.groups);
    chosen == Some(layer) || groups.iter().any(|group| chosen == Some(group.id()))
}

fn has_animated_tiles(map: &Baked) -> bool {
    map.tiles.sheets().flat_map(|sheet| sheet.tileset.tiles.values()).any(|tile| !tile.animation.is_empty())
}

fn repeats(command: &Command) -> bool {
    let Command::Layer(Layer { content, .. }) = command else { return false };
    matches!(content, LayerContent::Image { repeat_x, repeat_y, .. } if *repeat_x || *repeat_y)
}

/// Tints the selected cells, and every use of the tiles whose shapes are being drawn.
fn washes(map: &Baked, selection: &Selection, guides: &[Guide], white: &Image) -> Vec<Command> {
    let cell = map.map.cell;
    let wash = |cells: &Grid, tiles: Vec<u32>, [x, y]: [f64; 2], alpha| {
        let art = tiles.into_iter().map(|tile| (tile, TileArt { size: cell, ..TileArt::still(white.whole()) }));
        let art = Arc::new(art.collect());
        let tiles = TileLayer { cells: cells.clone(), cell, art, order: RenderOrder::default(), overhang: 0 };
        let offset = Point::new(x.round() as i32, y.round() as i32);
        let tint = from_egui(MARK).with_alpha(alpha);
        Command::Layer(Layer { offset, tint, ..Layer::new(LayerContent::Tiles(tiles)) })
    };
    let selected_layer = selection.layer.and_then(|id| map.map.layer(id));
    let offset = selected_layer.map_or([0.0; 2], |layer| layer.look.offset);
    let mut commands = vec![wash(&selection.cells, vec![1], offset, 60)];
    for guide in guides {
        let Guide::Uses(tiles) = guide else { continue };
        for layer in &map.map.layers {
            if let Some(cells) = layer.grid() {
                commands.push(wash(cells, tiles.iter().copied().collect(), layer.look.offset, 70));
            }
        }
    }
    commands
}
