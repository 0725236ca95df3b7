//! What crosses the table. Cells cross once and then only as they change, and the project's pixels and sounds never do,
//! so the cost of a call does not depend on the size of a map.

use serde::{Deserialize, Serialize};
use std::sync::Arc;
use talus_sim::*;

/// Names a state or a content in the library.
pub(crate) type Handle = u64;

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Catalogue,
    ReadScripts(Vec<ScriptFile>),
    NewContent {
        base: Option<Handle>,
        patch: Box<ContentPatch>,
    },
    Start {
        content: Handle,
        start: Start,
    },
    Restore {
        content: Handle,
        bytes: Vec<u8>,
        is_described: bool,
    },
    /// A state's method. The content is that of its last call if the method takes none.
    Ask {
        state: Handle,
        content: Handle,
        question: Question,
    },
    Forget(Handle),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Question {
    Update(Inputs),
    /// With the images that the editor has already.
    Draw(OwnedView, Vec<ImageKey>),
    Audio(OwnedView),
    Progress,
    HasEnded,
    Players,
    Blocks(usize),
    Messages(u32),
    Inspect(usize),
    Clues,
    Fork,
    Bytes,
    Describe,
    Hash,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct OwnedView {
    local_players: Vec<u8>,
    blend: i32,
    shows_map: bool,
    is_under_a_menu: bool,
    also_draws: Rect,
    language: usize,
    comforts: Comforts,
}

impl OwnedView {
    #[cfg(feature = "host")]
    pub(crate) fn of(view: &View) -> Self {
        let View { local_players, blend, shows_map, is_under_a_menu, also_draws, language, comforts } = *view;
        Self { local_players: local_players.into(), blend, shows_map, is_under_a_menu, also_draws, language, comforts }
    }

    pub(crate) fn view(&self) -> View<'_> {
        let Self { ref local_players, blend, shows_map, is_under_a_menu, also_draws, language, comforts } = *self;
        View { local_players, blend, shows_map, is_under_a_menu, also_draws, language, comforts }
    }
}

/// The chunks in which one grid differs from another.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct GridPatch(Vec<(CellRect, Vec<Gid>)>);

impl GridPatch {
    pub(crate) fn between(old: &Grid, new: &Grid) -> Self {
        let mut chunks = Vec::new();
        old.changed_chunks(new, |area, _, cells| chunks.push((area, cells.to_vec())));
        Self(chunks)
    }

    pub(crate) fn applied_to(&self, old: &Grid) -> Grid {
        let mut grid = old.clone();
        for (area, cells) in &self.0 {
            for (y, row) in (0..).zip(cells.chunks(area.width as usize)) {
                grid.write_row(area.corner().moved(0, y), row);
            }
        }
        grid
    }
}

#[derive(Serialize, Deserialize)]
enum GridSource {
    /// Of the grid in the same place in the old level.
    Patch(GridPatch),
    /// A layer's cells are drawn, solid and have roles, and cross once for all three.
    Earlier(usize),
}

fn grids_of(level: &mut Level) -> impl Iterator<Item = &mut Grid> {
    let drawn = level.layers.iter_mut().filter_map(|layer| {
        if let LayerContent::Tiles(tiles) = &mut layer.content { Some(&mut tiles.cells) } else { None }
    });
    drawn
        .chain(level.solids.iter_mut().map(|solid| &mut solid.cells))
        .chain(level.roles.iter_mut().map(|layer| &mut layer.cells))
}

fn take_grids(level: &mut Level) -> Vec<Grid> {
    grids_of(level).map(std::mem::take).collect()
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ContentPatch {
    settings: Settings,
    media: Media,
    /// Each without its cells; `None` for one that has not changed.
    levels: Vec<Option<(Level, Vec<GridSource>)>>,
}

impl ContentPatch {
    #[cfg(feature = "host")]
    pub(crate) fn between(old: Option<&Content>, new: &Content) -> Self {
        let level = |(index, new): (usize, &Level)| {
            let old = old.and_then(|old| old.levels.get(index));
            (old != Some(new)).then(|| {
                let mut bare = new.clone();
                let olds = take_grids(&mut old.cloned().unwrap_or_default());
                let news = take_grids(&mut bare);
                let source = |(place, grid): (usize, &Grid)| match news[..place]
                    .iter()
                    .position(|earlier| earlier == grid)
                {
                    Some(earlier) => GridSource::Earlier(earlier),
                    None => GridSource::Patch(GridPatch::between(olds.get(place).unwrap_or(&Grid::default()), grid)),
                };
                (bare, news.iter().enumerate().map(source).collect())
            })
        };
        let font = new.media.font.as_ref().map(|font| Arc::new(Font { images: Arc::default(), ..Font::clone(font) }));
        let media =
            Media { images: Arc::default(), font, icon: None, audio: Default::default(), ..Media::clone(&new.media) };
        Self { settings: new.settings.clone(), media, levels: new.levels.iter().enumerate().map(level).collect() }
    }

    pub(crate) fn applied_to(self, old: Option<&Content>) -> Content {
        let level = |(index, patch): (usize, Option<(Level, Vec<GridSource>)>)| {
            let mut old = old.and_then(|old| old.levels.get(index)).cloned().unwrap_or_default();
            let Some((mut level, sources)) = patch else { return old };
            let olds = take_grids(&mut old);
            let mut news = Vec::<Grid>::new();
            for source in sources {
                news.push(match source {
                    GridSource::Earlier(earlier) => news[earlier].clone(),
                    GridSource::Patch(patch) => patch.applied_to(olds.get(news.len()).unwrap_or(&Grid::default())),
                });
            }
            for (place, grid) in grids_of(&mut level).zip(news) {
                *place = grid;
            }
            level
        };
        Content {
            settings: self.settings,
            levels: self.levels.into_iter().enumerate().map(level).collect(),
            media: Arc::new(self.media),
        }
    }
}

/// A command whose tiles or props are those of one of the content's layers.
#[derive(Serialize, Deserialize)]
struct Borrowing {
    command: usize,
    level: usize,
    layer: usize,
    cells: GridPatch,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FramePatch {
    frame: Frame,
    /// For each scene.
    borrowings: Vec<Vec<Borrowing>>,
    /// The game's own, apart from those that the editor has.
    images: Images,
}

impl FramePatch {
    pub(crate) fn of(mut frame: Frame, content: &Content, known: &[ImageKey]) -> Self {
        let all = frame.scenes.iter_mut().flat_map(|scene| std::mem::take(&mut scene.images));
        let images = all.flat_map(|images| Images::clone(&images)).filter(|(key, _)| !known.contains(key)).collect();
        let borrowing = |(command, own): (usize, &mut Command)| {
            let Command::Layer(Layer { content: own, .. }) = own else { return None };
            let mut layers = content.levels.iter().enumerate().flat_map(|(level, map)| {
                map.layers.iter().enumerate().map(move |(layer, source)| (level, layer, &source.content))
            });
            let found = layers.find_map(|(level, layer, source)| match (source, &*own) {
                (LayerContent::Tiles(old), LayerContent::Tiles(new)) if Arc::ptr_eq(&old.art, &new.art) => {
                    Some(Borrowing { command, level, layer, cells: GridPatch::between(&old.cells, &new.cells) })
                }
                (LayerContent::Props { props: old, .. }, LayerContent::Props { props: new, .. })
                    if Arc::ptr_eq(old, new) =>
                {
                    Some(Borrowing { command, level, layer, cells: GridPatch::default() })
                }
                _ => None,
            })?;
            *own = LayerContent::Props { props: Arc::default(), art: Arc::default() };
            Some(found)
        };
        let borrowings = frame
            .scenes
            .iter_mut()
            .map(|scene| scene.commands.iter_mut().enumerate().filter_map(borrowing).collect())
            .collect();
        Self { frame, borrowings, images }
    }

    /// `own` gains the game's new images.
    #[cfg(feature = "host")]
    pub(crate) fn unpack(mut self, content: &Content, own: &mut Arc<Images>) -> Frame {
        if !self.images.is_empty() {
            Arc::make_mut(own).extend(self.images);
        }
        for (scene, borrowings) in self.frame.scenes.iter_mut().zip(self.borrowings) {
            let shown = borrowings.first().map(|first| content.levels[first.level].images.clone());
            let of_levels = content.levels.iter().map(|level| level.images.clone());
            scene.images = shown
                .into_iter()
                .chain([own.clone(), content.media.images.clone()])
                .chain(content.media.font.iter().map(|font| font.images.clone()))
                .chain(of_levels)
                .collect();
            for Borrowing { command, level, layer, cells } in borrowings {
                let Command::Layer(Layer { content: borrowed, .. }) = &mut scene.commands[command] else { continue };
                *borrowed = content.levels[level].layers[layer].content.clone();
                if let LayerContent::Tiles(tiles) = borrowed {
                    tiles.cells = cells.applied_to(&tiles.cells);
                }
            }
        }
        self.frame
    }
}

pub(crate) fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("plain data always serialises")
}
