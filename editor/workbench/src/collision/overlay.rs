//! Pictures of what the game finds solid, made from the game's own shapes.

use std::collections::HashMap;
use std::sync::Arc;
use talus_sim::{
    Angle, CellRect, Collider, Color, Direction, GidTable, Image, Images, Layer, LayerContent, Level, Movement, Plane,
    Point, Rect, RenderOrder, Shape, TileArt, TileLayer,
};

const FILL_ALPHA: u8 = 110;
const ONE_WAY_GREY: [u8; 4] = [128, 128, 128, 255];

pub fn overlay_color(plane: Option<Plane>, one_way: bool) -> Color {
    Color::rgb(match plane {
        _ if one_way => 0xffd23f,
        None => 0x2f7bff,
        Some(Plane::A) => 0x22ffa0,
        Some(Plane::B) => 0xff4fd8,
    })
}

/// A level's collision as tile layers for the renderer.
#[derive(Default)]
pub struct Overlay {
    tables: Vec<Table>,
    masks: HashMap<(Arc<Shape>, Color), Arc<Image>>,
    images: Arc<Images>,
}

struct Table {
    colliders: Arc<GidTable<Collider>>,
    plane: Option<Plane>,
    art: Arc<GidTable<TileArt>>,
}

fn mask_image(shape: &Shape, color: Color) -> Image {
    let area = Rect::of_size(shape.size());
    Image::from_fn(shape.size(), |at| {
        let is_edge = || {
            Direction::ALL.iter().map(|way| at + way.step()).any(|near| area.contains(near) && !shape.contains(near))
        };
        color
            .with_alpha(if !shape.contains(at) {
                0
            } else if is_edge() {
                255
            } else {
                FILL_ALPHA
            })
            .0
    })
}

impl Overlay {
    pub fn layers(&mut self, level: &Level) -> (Vec<Layer>, Arc<Images>) {
        let is_current =
            self.tables.len() == level.solids.len()
                && self.tables.iter().zip(&level.solids).all(|(table, solid)| {
                    Arc::ptr_eq(&table.colliders, &solid.colliders) && table.plane == solid.plane
                });
        if !is_current {
            let old = std::mem::take(&mut self.masks);
            let tables = level.solids.iter().map(|solid| {
                let art = solid.colliders.iter().map(|(tile, collider)| {
                    let key = (collider.shape.clone(), overlay_color(solid.plane, collider.one_way));
                    let image = self.masks.entry(key).or_insert_with_key(|key| {
                        old.get(key).cloned().unwrap_or_else(|| Arc::new(mask_image(&key.0, key.1)))
                    });
                    (tile, TileArt::still(image.whole()))
                });
                Table { colliders: solid.colliders.clone(), plane: solid.plane, art: Arc::new(art.collect()) }
            });
            self.tables = tables.collect();
            self.images = Arc::new(self.masks.values().map(|image| (image.key(), image.clone())).collect());
        }
        let layers = self.tables.iter().zip(&level.solids).map(|(table, solid)| {
            let tiles = TileLayer {
                cells: solid.cells.clone(),
                cell: level.cell,
                art: table.art.clone(),
                order: RenderOrder::default(),
                overhang: 0,
            };
            Layer { offset: solid.offset, ..Layer::new(LayerContent::Tiles(tiles)) }
        });
        (layers.collect(), self.images.clone())
    }
}

/// The angle of the surface in each cell of `area` that is partly solid, with the point on it where it was measured.
pub fn angles_in(level: &Level, movement: &Movement, area: Rect) -> Vec<(Point, Angle)> {
    let cell = level.cell;
    let mut angles = Vec::new();
    for solid in &level.solids {
        let terrain = level.terrain(solid.plane.unwrap_or_default(), &[]);
        let cells: CellRect = cell.cells_under(area.moved(-solid.offset.x, -solid.offset.y));
        for place in cells.positions().filter(|place| {
            solid.collider(*place).is_some_and(|(collider, shape, _)| !shape.is_full() || collider.angle.is_some())
        }) {
            let pixels = Rect::at(cell.corner_of(place) + solid.offset, cell);
            let surfaces = Direction::ALL.into_iter().filter_map(|way| {
                let length = if way.is_vertical() { cell.height } else { cell.width };
                let (contact, angle) =
                    terrain.surface(pixels.centre() - way.step() * (length / 2 + 1), way, length + 2, movement)?;
                pixels.contains(contact).then_some((
                    (angle - Angle::degrees(90 * way as i32)).steepness(),
                    contact,
                    angle,
                ))
            });
            // The sensor that meets the surface most squarely is the one that a body there uses.
            let slanted = surfaces.filter(|(.., angle)| angle.quarter_degrees() % 360 != 0);
            angles.extend(slanted.min_by_key(|(slant, ..)| *slant).map(|(_, contact, angle)| (contact, angle)));
        }
    }
    angles
}

/// Rows of pixels: white where either plane is solid, grey where it is one-way, and transparent elsewhere.
pub fn collision_pixels(level: &Level, frame: Rect) -> Vec<u8> {
    let mut pixels = vec![[0; 4]; frame.area() as usize];
    for solid in &level.solids {
        for (place, (collider, shape, flip)) in
            solid.cells.iter().filter_map(|(place, _)| Some((place, solid.collider(place)?)))
        {
            let area = Rect::at(level.cell.corner_of(place) + solid.offset, level.cell);
            for at in area
                .intersection(frame)
                .positions()
                .filter(|at| shape.contains(flip.source_pixel(*at - area.corner(), level.cell)))
            {
                let pixel = &mut pixels[(at.y - frame.y) as usize * frame.width as usize + (at.x - frame.x) as usize];
                *pixel = if collider.one_way { ONE_WAY_GREY.max(*pixel) } else { [255; 4] };
            }
        }
    }
    pixels.into_flattened()
}
