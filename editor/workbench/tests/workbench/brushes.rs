//! The brushes that choose tiles by themselves.

use crate::*;
use talus_document::{WangColor, WangKind, WangSet};

#[test]
fn the_slope_brush_follows_a_line_without_a_step_and_fills_below() {
    for (starter, start) in [(Starter::Blank { cell: CELL, preset: "momentum" }, 576.0), (Starter::SAMPLE, 544.0)] {
        for seed in 0..6 {
            let folder = Folder::from(starter);
            let mut random = fastrand::Rng::with_seed(seed);
            let mut bench = folder.open();
            bench.select_all();
            bench.delete();
            bench.select_none();
            let line: Vec<_> = (0..6)
                .map(|corner| {
                    [256.0 + 192.0 * f64::from(corner) - f64::from(corner / 5), start - 160.0 + random.f64() * 140.0]
                })
                .collect();
            drag(&mut bench, Tool::Slope, &line);
            let heights: Vec<_> = (256..1216).map(|x| surface(&bench, x).unwrap()).collect();
            let step = heights.windows(2).position(|pair| (pair[0] - pair[1]).abs() > 2);
            assert_eq!(
                step.map(|x| (x, &heights[x.saturating_sub(8)..(x + 8).min(960)])),
                None,
                "{starter:?}, seed {seed}"
            );
            assert!(
                line.iter().all(|[x, y]| (f64::from(heights[*x as usize - 256]) - y).abs() <= 28.0),
                "{starter:?}, seed {seed}"
            );
            let level = bench.baked().unwrap().level.clone();
            assert!((256..).zip(&heights).all(|(x, top)| {
                (*top..level.bounds.bottom())
                    .all(|y| level.terrain(Plane::A, &[]).is_solid(Point::new(x, y), Solids::Hard))
            }));
        }
    }
}

/// Gives the tileset a Wang set with a tile for each of `tiles`, and fills the map with the first.
fn with_terrain(kind: WangKind, colors: usize, tiles: &[[u8; 8]]) -> (Folder, Workbench) {
    let folder = Folder::new();
    folder.draw("tilesets/blockout.png", 256, 32 * 40, |_, _| true);
    let mut bench = folder.open();
    let key = sheet(&bench).key.clone();
    let mut edit = bench.edit("Mark");
    let colors =
        vec![
            WangColor { name: "Terrain".into(), color: Color::BLACK, probability: 1.0, tile: None, element: None };
            colors
        ];
    WangSet { name: "Set".into(), kind, colors, tiles: (0..).zip(tiles.iter().copied()).collect() }
        .write(edit.node(&key).unwrap(), 0);
    bench.commit(edit);
    pick(&mut bench, &[0]);
    drag(&mut bench, Tool::Shapes, &[[0.0, 0.0], [1919.0, 639.0]]);
    bench.toolbox.terrain = Some(TerrainPick { tileset: key, set: 0, color: 2 });
    (folder, bench)
}

/// Every tile whose places are of the colours `low` and `low + 1`.
fn transitions(kind: WangKind, low: u8) -> Vec<[u8; 8]> {
    let mut tiles: Vec<_> = (0..=255_u8)
        .map(|bits| std::array::from_fn(|place| if kind.uses(place) { low + (bits >> place & 1) } else { 0 }))
        .collect();
    tiles.sort_unstable();
    tiles.dedup();
    tiles
}

fn assert_all_join(bench: &Workbench, tiles: &[[u8; 8]]) {
    let colors = |x, y| tiles[tile_at(bench, x, y) as usize - 1];
    for CellPos { x, y } in CellRect::new(0, 0, 59, 19).positions() {
        assert_eq!(
            [1, 2, 3].map(|place| colors(x, y)[place]),
            [7, 6, 5].map(|place| colors(x + 1, y)[place]),
            "right of {x},{y}"
        );
        assert_eq!(
            [3, 4, 5].map(|place| colors(x, y)[place]),
            [1, 0, 7].map(|place| colors(x, y + 1)[place]),
            "below {x},{y}"
        );
    }
}

#[test]
fn the_terrain_brush_keeps_corner_edge_and_mixed_sets_joined() {
    for (kind, point, place) in [
        (WangKind::Corner, [320.0, 320.0], 7),
        (WangKind::Edge, [336.0, 321.0], 0),
        (WangKind::Mixed, [321.0, 336.0], 6),
    ] {
        let tiles = transitions(kind, 1);
        let (_folder, mut bench) = with_terrain(kind, 2, &tiles);
        drag(&mut bench, Tool::Terrain, &[point]);
        assert_eq!(
            tiles[tile_at(&bench, 10, 10) as usize - 1].map(|color| color == 2),
            std::array::from_fn(|own| own == place)
        );
        drag(&mut bench, Tool::Terrain, &[[100.0, 90.0], [700.0, 400.0], [900.0, 100.0]]);
        assert!(ground(&bench).iter().filter(|(_, gid)| gid.0 != 1).count() > 30);
        assert_all_join(&bench, &tiles);
    }
}

#[test]
fn terrains_that_never_meet_get_the_one_between_them() {
    let tiles = [transitions(WangKind::Corner, 1), transitions(WangKind::Corner, 2)].concat();
    let (_folder, mut bench) = with_terrain(WangKind::Corner, 3, &tiles);
    bench.toolbox.terrain.as_mut().unwrap().color = 3;
    drag(&mut bench, Tool::Terrain, &[[320.0, 320.0], [480.0, 384.0]]);
    assert_eq!(tiles[tile_at(&bench, 10, 10) as usize - 1][7], 3);
    assert_all_join(&bench, &tiles);
}

#[test]
fn random_mode_follows_the_tiles_probabilities() {
    let folder = Folder::new();
    folder.replace(TILESET, "<tile id=\"1\"", "<tile id=\"1\" probability=\"3\"");
    folder.replace(TILESET, "<tile id=\"3\"", "<tile id=\"3\" probability=\"0\"");
    let mut bench = folder.open();
    pick(&mut bench, &[HALF, 2, RAMP]);
    bench.toolbox.is_random = true;
    drag(&mut bench, Tool::Fill, &[[5.0, 5.0]]);
    let count = |id: u32| ground(&bench).iter().filter(|(_, gid)| gid.0 == id + 1).count();
    assert!((760..860).contains(&count(HALF)) && count(HALF) + count(2) == 60 * 18, "{}", count(HALF));
}

/// A blockout map of 40x20 cells, with the sample's tileset as its second.
fn blockout_and_art() -> (Folder, Workbench, [Arc<Sheet>; 2]) {
    let folder = Folder::from(Starter::SAMPLE);
    write_blockout(&folder.path(TILESET), CELL).unwrap();
    let tilesets = vec![folder.path(TILESET)];
    MapPlan { columns: 40, rows: 20, cell: CELL, is_infinite: false, tilesets, floor: Gid(1) }
        .write(&folder.path(MAP))
        .unwrap();
    let mut bench = folder.open();
    bench.open_map(&folder.path(MAP)).unwrap();
    let sheets = [sheet(&bench), bench.add_tileset(&folder.path("tilesets/highland.tsx")).unwrap()];
    bench.toolbox.tileset = Some(sheets[0].key.clone());
    (folder, bench, sheets)
}

/// Gives the tileset the shapes that a designer gets from its image alone.
fn trace(bench: &mut Workbench, sheet: &Arc<Sheet>) -> Arc<Sheet> {
    let action = ShapeAction::FromArt(Tracing { threshold: 128, smoothing: 4 });
    bench.change("Trace", |_, edit| {
        Canvas::whole(sheet.clone(), false).unwrap().act(edit, &mut Drafts::default(), &action, false)
    });
    bench.baked().unwrap().tiles.sheet(&sheet.key).unwrap().clone()
}

fn skyline(bench: &Workbench) -> Vec<i32> {
    (0..1280).map(|x| surface(bench, x).unwrap()).collect()
}

#[test]
fn a_level_line_gives_level_ground_at_any_height() {
    for y in (416..448).step_by(4) {
        let (_folder, mut bench, [_, art]) = blockout_and_art();
        bench.toolbox.tileset = Some(trace(&mut bench, &art).key.clone());
        drag(&mut bench, Tool::Slope, &[[128.0, f64::from(y)], [1151.0, f64::from(y)]]);
        let middle = &skyline(&bench)[320..960];
        assert!(middle.iter().all(|top| *top == middle[0] && (top - y).abs() <= 24), "at {y}: {middle:?}");
        let tops = Vec::from_iter((10..30).map(|x| tile_at(&bench, x, middle[0] / 32)));
        assert!(tops.iter().all(|gid| (58..=60).contains(gid)), "at {y}, these are not all grass: {tops:?}");
    }
}

#[test]
fn the_slope_brush_keeps_to_the_material_that_it_extends() {
    // The blockout's shapes twice over, in two colours and without classes.
    let folder = Folder::new();
    let plain = image::open(folder.path("tilesets/blockout.png")).unwrap().to_rgba8();
    let recolored = |x, y: u32| {
        image::Rgba(if y < 224 {
            [200, 160, 40, plain.get_pixel(x, y)[3]]
        } else {
            [40, 160, 60, plain.get_pixel(x, y - 224)[3]]
        })
    };
    image::RgbaImage::from_fn(256, 448, recolored).save(folder.path("tilesets/blockout.png")).unwrap();
    let mut bench = folder.open();
    let both = sheet(&bench);
    trace(&mut bench, &both);
    paint(&mut bench, 56, 3, 17);
    pick(&mut bench, &[16, 17, 24, 25]);
    drag(&mut bench, Tool::Slope, &[[130.0, 544.0], [400.0, 420.0], [700.0, 420.0]]);
    let built = Vec::from_iter(ground(&bench).iter().filter(|(cell, _)| cell.y < 18).map(|(_, gid)| gid.tile()));
    assert!(built.len() > 30 && built.iter().all(|tile| *tile > 56), "{built:?}");
    assert!((surface(&bench, 600).unwrap() - 420).abs() <= 16);
}

#[test]
fn shape_fill_and_the_eraser_give_a_terrain_its_edges() {
    let folder = Folder::new();
    let mut bench = folder.open();
    // Tile n has the terrain at the corners that the bits of n name, clockwise from the top right.
    let tiles = (1..16_u32)
        .map(|id| (id, std::array::from_fn(|place| (place % 2) as u8 & (id >> (place / 2)) as u8 & 1)))
        .collect();
    let color = talus_document::WangColor {
        name: "Rock".into(),
        color: talus_sim::Color::BLACK,
        probability: 1.0,
        tile: None,
        element: None,
    };
    let set = talus_document::WangSet {
        name: "Set".into(),
        kind: talus_document::WangKind::Corner,
        colors: vec![color],
        tiles,
    };
    let key = sheet(&bench).key.clone();
    bench.change("Terrain", |_, edit| set.write(edit.node(&key).unwrap(), 0));
    pick(&mut bench, &[15]);
    drag(&mut bench, Tool::Shapes, &[[70.0, 70.0], [240.0, 140.0]]);
    let row = |bench: &Workbench, y| Vec::from_iter((1..9).map(|x| tile_at(bench, x, y).saturating_sub(1)));
    assert_eq!(
        [2, 3, 4].map(|y| row(&bench, y)),
        [[0, 2, 6, 6, 6, 6, 4, 0], [0, 3, 15, 15, 15, 15, 12, 0], [0, 1, 9, 9, 9, 9, 8, 0]]
    );
    drag(&mut bench, Tool::Eraser, &[[240.0, 70.0], [240.0, 140.0]]);
    assert_eq!(row(&bench, 3), [0, 3, 15, 15, 15, 12, 0, 0]);
}

#[test]
fn a_click_anywhere_in_the_cell_over_the_floor_stands_a_part_on_it_with_or_without_snapping() {
    for (snaps_to_cells, y) in [(true, 545.0), (true, 574.0), (false, 545.0)] {
        let mut bench = Folder::new().open();
        bench.toolbox.snaps_to_cells = snaps_to_cells;
        bench.toolbox.insertable = talus_workbench::Insertable::Class("talker");
        drag(&mut bench, Tool::Insert, &[[400.0, y]]);
        let baked = bench.baked().unwrap();
        assert_eq!(baked.level.entities_of("talker")[0].area.bottom(), 576);
    }
}
