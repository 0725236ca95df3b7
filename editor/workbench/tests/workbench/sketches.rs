//! Sketches: the art follows each edit, and is always what deriving it afresh would give.

use crate::*;
use talus_sim::CellRect;

const ART: &str = "tilesets/art.tsx";
const THEME: &str = "rules/art.tmx";

/// A tileset of 12x4 tiles, each of a colour of its own.
fn with_art(folder: &Folder) {
    image::RgbaImage::from_fn(384, 128, |x, y| image::Rgba([(x / 32 * 20) as u8, (y / 32 * 60) as u8, 90, 255]))
        .save(folder.path("tilesets/art.png"))
        .unwrap();
    let plan = TilesetPlan {
        image: Some(folder.path("tilesets/art.png")),
        tile: CELL,
        margin: 0,
        spacing: 0,
        color_key: None,
    };
    plan.write(&folder.path(ART)).unwrap();
}

fn block(area: CellRect) -> Vec<(CellPos, u32)> {
    area.positions().map(|cell| (cell.moved(-area.x, -area.y), (cell.y * 12 + cell.x) as u32)).collect()
}

fn teach(
    bench: &mut Workbench,
    change: impl FnOnce(&mut ThemeDraft, &Material, &Arc<Sheet>) -> Result<(), talus_document::Error>,
) {
    let art = bench.add_tileset(&bench.project.path_of(ART)).unwrap();
    bench.teach(("Teach", "art"), 0, |theme, material| change(theme, material, &art)).unwrap();
    bench.paint_with(0);
}

/// A blank project whose map has a sketch, dressed in the top left tiles by this layout.
fn sketched(layout: Layout) -> (Folder, Workbench) {
    let folder = Folder::new();
    with_art(&folder);
    let mut bench = folder.open();
    teach(&mut bench, |theme, material, art| {
        theme.dress(material, (art, &block(CellRect::new(0, 0, 12, 4))), layout, true)
    });
    (folder, bench)
}

fn middle(x: i32, y: i32) -> [f64; 2] {
    [x, y].map(|cell| f64::from(cell) * 32.0 + 16.0)
}

fn fill(bench: &mut Workbench, area: CellRect) {
    drag(bench, Tool::Shapes, &[middle(area.x, area.y), middle(area.right() - 1, area.bottom() - 1)]);
}

fn layer_named(bench: &Workbench, name: &str) -> talus_document::Layer {
    bench.baked().unwrap().map.layers.iter().find(|layer| layer.name() == name).unwrap().clone()
}

/// The tileset's name and the id of the tile in a cell of a layer.
fn tile_in(bench: &Workbench, layer: &str, x: i32, y: i32) -> Option<(String, u32)> {
    let gid = layer_named(bench, layer).grid().unwrap().get(CellPos::new(x, y));
    bench.baked().unwrap().tiles.find(gid.tile()).map(|(sheet, id)| (sheet.tileset.name().into(), id))
}

fn art_in(bench: &Workbench, area: CellRect) -> Vec<i32> {
    area.positions().map(|cell| tile_in(bench, "Art", cell.x, cell.y).map_or(-1, |(_, id)| id as i32)).collect()
}

#[track_caller]
fn assert_fresh(bench: &Workbench, when: &str) {
    let mut project = bench.snapshot();
    let map = bench.baked().unwrap().path.clone();
    let afresh = project.redressed(&bench.edit(""), &map, Redress::All, &Progress::default());
    assert_eq!(afresh.changed_files(), 0, "{when}");
}

#[test]
fn the_art_follows_the_brush_and_the_eraser_in_their_steps() {
    let (_folder, mut bench) = sketched(Layout::Four);
    let area = CellRect::new(10, 5, 3, 3);
    fill(&mut bench, area);
    assert_eq!(art_in(&bench, area), [0, 1, 2, 12, 13, 14, 24, 25, 26]);
    assert_eq!(surface(&bench, 11 * 32), Some(5 * 32));
    drag(&mut bench, Tool::Eraser, &[middle(11, 5), middle(11, 7)]);
    assert_eq!(art_in(&bench, area), [3, -1, 3, 15, -1, 15, 27, -1, 27]);
    bench.undo();
    assert_eq!(art_in(&bench, area), [0, 1, 2, 12, 13, 14, 24, 25, 26]);
    bench.undo();
    assert_eq!(art_in(&bench, area), [-1; 9]);
}

#[test]
fn the_template_of_47_tiles_painted_as_a_sketch_gives_its_own_tiles() {
    let (_folder, mut bench) = sketched(Layout::Blob);
    for area in [CellRect::new(1, 1, 1, 3), CellRect::new(3, 1, 3, 3), CellRect::new(7, 1, 3, 1)] {
        fill(&mut bench, area);
    }
    assert_eq!(art_in(&bench, CellRect::new(1, 1, 1, 3)), [0, 12, 24]);
    assert_eq!(art_in(&bench, CellRect::new(3, 1, 3, 3)), [8, 10, 11, 20, 33, 35, 44, 45, 47]);
    assert_eq!(art_in(&bench, CellRect::new(7, 1, 3, 1)), [37, 38, 39]);
}

#[test]
fn every_slope_gets_art_of_its_own_shape_and_another_theme_plays_the_same() {
    let (folder, mut bench) = sketched(Layout::Three);
    drag(&mut bench, Tool::Slope, &[[128.0, 570.0], [400.0, 400.0], [600.0, 380.0], [900.0, 570.0]]);
    let baked = bench.baked().unwrap();
    let sketch = layer_named(&bench, "Sketch");
    let art = layer_named(&bench, "Art");
    let shape = |gid: Gid| {
        baked
            .tiles
            .find(gid.tile())
            .and_then(|(sheet, id)| sheet.own_shape(id))
            .map(|own| (own.heightmaps.clone(), gid.flip()))
    };
    let mut slopes = 0;
    for (cell, gid) in sketch.grid().unwrap().iter().filter(|(_, gid)| baked.tiles.find(gid.tile()).unwrap().1 != FULL)
    {
        let [(own, flip), (drawn, drawn_flip)] = [gid, art.grid().unwrap().get(cell)].map(|gid| shape(gid).unwrap());
        let is_alike =
            |at| own.contains(flip.source_pixel(at, CELL)) == drawn.contains(drawn_flip.source_pixel(at, CELL));
        assert!(talus_sim::Rect::of_size(CELL).positions().all(is_alike), "{cell:?}");
        slopes += 1;
    }
    assert!(slopes > 10);
    let plain = bench.write_theme("plain").unwrap();
    bench.choose_theme(&plain).unwrap();
    assert_eq!(layer_named(&bench, "Art").grid(), sketch.grid(), "ground without rules shows as it is");
    assert!(bench.baked().unwrap().level.solids == baked.level.solids);
    bench.choose_theme(&folder.path(THEME)).unwrap();
    assert_eq!(layer_named(&bench, "Art").grid(), art.grid());
}

#[test]
fn tiles_that_are_placed_or_erased_by_hand_stay() {
    let (folder, mut bench) = sketched(Layout::Three);
    fill(&mut bench, CellRect::new(10, 5, 4, 3));
    bench.choose_layer(Some(layer_named(&bench, "Art").id()));
    paint(&mut bench, HALF, 11, 5);
    drag(&mut bench, Tool::Eraser, &[middle(12, 5)]);
    bench.paint_with(0);
    fill(&mut bench, CellRect::new(10, 4, 4, 1));
    assert!(bench.save());
    let bench = folder.open();
    assert_eq!(tile_in(&bench, "Art by hand", 11, 5), Some(("blockout".into(), HALF)));
    assert_eq!(art_in(&bench, CellRect::new(10, 5, 4, 1)), [12, -1, -1, 14]);
    assert_fresh(&bench, "");
    assert!(!folder.problems().concat().contains("differs"));
}

#[test]
fn a_change_to_a_theme_reaches_maps_that_are_not_open() {
    let (folder, mut bench) = sketched(Layout::Three);
    fill(&mut bench, CellRect::new(10, 5, 9, 9));
    assert!(bench.save());
    folder.write(OTHER_MAP, folder.read(MAP));
    let mut bench = folder.open();
    teach(&mut bench, |theme, material, art| theme.fill_deep(material, (art, &block(CellRect::new(5, 0, 1, 1))), 2));
    assert!(bench.save());
    assert_eq!(art_in(&folder.open_on(OTHER_MAP), CellRect::new(10, 9, 4, 1)), [12, 13, 5, 5]);
}

#[test]
fn art_that_another_program_has_changed_is_reported_and_can_be_kept() {
    let (folder, mut bench) = sketched(Layout::Three);
    fill(&mut bench, CellRect::new(10, 5, 3, 3));
    assert!(bench.save());
    let first = layer_named(&bench, "Art").grid().unwrap().get(CellPos::new(10, 5)).0;
    folder.replace(MAP, &format!(",{first},{},", first + 1), &format!(",{first},2,"));
    assert!(
        folder
            .problems()
            .concat()
            .contains("cell 11,5: warning: the layer \"Art\" differs from what its sketch's rules give")
    );
    reload(&mut bench);
    let edit = bench.snapshot().redressed(
        &bench.edit(""),
        &folder.path(MAP),
        Redress::KeepingDifferences,
        &Progress::default(),
    );
    assert!(bench.commit(edit) && bench.save());
    assert_eq!(tile_in(&bench, "Art by hand", 11, 5), Some(("blockout".into(), HALF)));
    assert!(!folder.problems().concat().contains("differs"));
}

#[test]
fn strokes_of_two_people_side_by_side_merge_without_a_question() {
    let (folder, mut bench) = sketched(Layout::Four);
    fill(&mut bench, CellRect::new(11, 5, 1, 1));
    assert!(bench.save());
    let base = folder.read(MAP);
    let mut other = folder.open();
    other.paint_with(0);
    fill(&mut other, CellRect::new(12, 5, 1, 1));
    fill(&mut bench, CellRect::new(10, 5, 1, 1));
    let ours = bench.project.version(&folder.path(MAP)).unwrap().to_text();
    assert!(other.save());
    reload(&mut bench);
    assert_eq!(clashes(&bench), [""; 0]);
    assert_eq!(art_in(&bench, CellRect::new(10, 5, 3, 1)), [36, 37, 38]);

    let merged = talus_document::GitMerge::of(base.into(), ours.clone().into(), folder.read(MAP).into()).unwrap();
    assert!(merged.clashes.is_empty());
    folder.write(OTHER_MAP, Project::dress_merged(&folder.path(MAP), ours.as_bytes(), merged.file).to_text());
    assert_eq!(art_in(&folder.open_on(OTHER_MAP), CellRect::new(10, 5, 3, 1)), [36, 37, 38]);

    bench.undo();
    assert_eq!(art_in(&bench, CellRect::new(10, 5, 3, 1)), [-1, 36, 38]);
}

#[test]
fn rules_that_are_learnt_from_a_piece_paint_as_that_was_painted() {
    let (_folder, mut bench) = sketched(Layout::Four);
    let pieces = [CellRect::new(2, 2, 5, 4), CellRect::new(9, 2, 4, 1)];
    for area in &pieces {
        fill(&mut bench, *area);
    }
    let before = pieces.map(|area| art_in(&bench, area));
    // Without its sketch, the art is an ordinary layer.
    bench.remove_layer();
    let art = layer_named(&bench, "Art").id();
    bench.change("Collide", |baked, edit| {
        edit.node(&baked.key(art)).unwrap().set_property("collision", "string", "full")
    });
    let baked = bench.baked().unwrap();
    let example = layer_named(&bench, "Art");
    bench
        .teach(("Learn", "learnt"), 0, |theme, material| theme.learn(material, &baked, &example, &Grid::default()))
        .unwrap();
    bench.change("Remove", |baked, edit| edit.root(&baked.path).unwrap().take(art));
    let derived = layer_named(&bench, "Sketch Art").id();
    bench.change("Rename", |baked, edit| edit.node(&baked.key(derived)).unwrap().set("name", "Art"));
    bench.paint_with(0);
    for area in &pieces {
        fill(&mut bench, area.moved(20, 5));
    }
    assert_eq!(pieces.map(|area| art_in(&bench, area.moved(20, 5))), before);
}

#[test]
fn a_blockout_that_becomes_a_sketch_collides_as_it_did() {
    let (folder, mut bench) = sketched(Layout::Three);
    bench.choose_layer(Some(layer_named(&bench, "Ground").id()));
    pick(&mut bench, &[FULL]);
    bench.toolbox.tileset = None;
    drag(&mut bench, Tool::Slope, &[[128.0, 570.0], [400.0, 400.0], [900.0, 570.0]]);
    let skyline = |bench: &Workbench| Vec::from_iter((0..1280).map(|x| surface(bench, x)));
    let before = skyline(&bench);
    bench.make_sketch_of_layer(&folder.path(THEME)).unwrap();
    assert_eq!(skyline(&bench), before);
    assert_eq!(tile_in(&bench, "Ground Art", 50, 18), Some(("art".into(), 1)));
}

#[test]
fn a_rule_map_reads_back_as_it_was_written() {
    let (folder, mut bench) = sketched(Layout::Blob);
    teach(&mut bench, |theme, material, art| {
        theme.scatter(material, (art, &block(CellRect::new(4, 0, 3, 2))), Direction::Up)
    });
    let mut written = Vec::new();
    teach(&mut bench, |theme, _, _| {
        let rule = theme.rules.rules.last_mut().unwrap();
        rule.choices[1].1 = 0.25;
        rule.cycle(CellPos::new(3, 0), Some(Test::Ground));
        rule.options = RuleOptions {
            modulo: [2, 3],
            flips: [true, false],
            noise_size: 5.0,
            stagger: Stagger::Rows,
            ..rule.options.clone()
        };
        written.clone_from(&theme.rules.rules);
        Ok(())
    });
    assert!(bench.save());
    let in_order = |mut rules: Vec<Rule>| {
        for rule in &mut rules {
            rule.patterns[0].sort_by_key(|condition| condition.at);
            for (output, _) in &mut rule.choices {
                output.tiles.sort();
            }
        }
        rules
    };
    assert_eq!(in_order(folder.project().rule_map(&folder.path(THEME)).unwrap().rules.clone()), in_order(written));
}

#[test]
fn an_edit_with_too_much_art_waits_for_another_thread() {
    let (_folder, mut bench) = sketched(Layout::Three);
    bench.resize_map(CellRect::new(0, 0, 600, 600), &[]).unwrap();
    bench.defers_slow_edits = true;
    drag(&mut bench, Tool::Fill, &[middle(5, 5)]);
    assert_eq!(art_in(&bench, CellRect::new(500, 500, 1, 1)), [-1]);
    let edit = bench.take_slow_edit().unwrap();
    let edit = bench.snapshot().dressed(&edit, &Progress::default());
    assert!(bench.commit_if_current(edit));
    assert_eq!(art_in(&bench, CellRect::new(500, 500, 1, 1)), [13]);
}

fn change_a_rule(bench: &mut Workbench, random: &mut fastrand::Rng) {
    teach(bench, |theme, _, _| {
        let index = theme.rules.rules.len() - 1 - random.usize(..3);
        let rule = &mut theme.rules.rules[index];
        rule.cycle(
            CellPos::new(random.i32(-2..=2), random.i32(-2..=2)),
            random.choice([None, Some(Test::Ground), Some(Test::Empty)]).unwrap(),
        );
        rule.options = RuleOptions {
            chance: random.f64().sqrt(),
            modulo: [random.i32(1..3), 1],
            flips: [random.bool(), random.bool()],
            noise_size: f64::from(random.u8(..2) * 4),
            avoids_overlap: random.bool(),
            is_exclusive: random.bool(),
            outside: random.i32(-1..2),
            ..RuleOptions::default()
        };
        Ok(())
    });
}

#[test]
fn after_any_edits_the_art_is_what_deriving_it_afresh_gives() {
    for seed in 0..4 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (folder, mut bench) = sketched(Layout::Blob);
        teach(&mut bench, |theme, material, art| {
            theme.fill_deep(material, (art, &block(CellRect::new(0, 0, 3, 1))), 2)?;
            theme.scatter(material, (art, &block(CellRect::new(4, 0, 2, 3))), Direction::Up)?;
            theme.scatter(material, (art, &block(CellRect::new(6, 0, 2, 2))), Direction::Down)
        });
        assert!(bench.save());
        if seed == 3 {
            let mut edit = bench.edit("Infinite");
            let root = edit.root(&folder.path(MAP)).unwrap();
            root.set("infinite", 1);
            root.change_all(&|node| node.cells.is_some(), &mut |node| node.cells.as_mut().unwrap().area = None);
            assert!(bench.commit(edit) && bench.save());
        }
        let mut bench = folder.open();
        for step in 0..50 {
            bench.paint_with(random.usize(..8) / 7);
            let points = Vec::from_iter((0..2).map(|_| [random.f64() * 1900.0, random.f64() * 630.0]));
            let near = [points[0], [points[0][0] + random.f64() * 200.0, points[0][1] + random.f64() * 150.0]];
            let kind = random.u8(..14);
            match kind {
                0..=2 => drag(&mut bench, Tool::Shapes, &near),
                3 => drag(&mut bench, Tool::Slope, &near),
                4 | 5 => drag(&mut bench, Tool::Eraser, &points),
                6 => bench.undo(),
                7 => bench.redo(),
                8 => change_a_rule(&mut bench, &mut random),
                9 => {
                    bench.choose_layer(Some(layer_named(&bench, "Art").id()));
                    drag(&mut bench, random.choice([Tool::Stamp, Tool::Eraser]).unwrap(), &near);
                }
                10 => {
                    let layer = layer_named(&bench, "Sketch").id();
                    bench.change("Seed", |baked, edit| Sketch::set_seed(edit.node(&baked.key(layer)).unwrap(), step));
                }
                11 if seed != 3 => bench
                    .resize_map(CellRect::new(random.i32(-3..3), random.i32(-1..2), 60 + step % 9, 20), &[])
                    .unwrap(),
                12 => assert!(bench.save() || bench.conflicts().next().is_some()),
                _ => {
                    let mut other = folder.open();
                    other.paint_with(0);
                    drag(&mut other, Tool::Shapes, &near);
                    assert!(other.save());
                    reload(&mut bench);
                    while let Some(name) =
                        clashes(&bench).first().map(|clash| clash.split(':').next().unwrap().to_owned())
                    {
                        assert!(!clashes(&bench).concat().contains("layer \"Art\", "), "{:?}", clashes(&bench));
                        answer_all(&mut bench, &name, random.choice([Side::Ours, Side::Theirs]).unwrap());
                    }
                }
            }
            assert_fresh(&bench, &format!("seed {seed}, step {step}, kind {kind}"));
        }
    }
}
