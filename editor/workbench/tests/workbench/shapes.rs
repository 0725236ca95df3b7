//! Editing heightmaps.

use crate::*;

fn canvas(bench: &Workbench) -> Canvas {
    bench.canvas(&bench.baked().unwrap()).unwrap()
}

fn act(bench: &mut Workbench, action: ShapeAction, as_one: bool) {
    let mut edit = bench.edit("Act");
    canvas(bench).act(&mut edit, &mut bench.toolbox.drafts, &action, as_one);
    bench.commit(edit);
}

fn stroke(bench: &mut Workbench, kind: BrushKind, side: Direction, points: &[(i32, i32)]) {
    let mut edit = bench.edit("Stroke");
    canvas(bench).stroke(
        &mut edit,
        &mut bench.toolbox.drafts,
        Brush { kind, side, width: 2 },
        &Vec::from_iter(points.iter().map(|(x, y)| Point::new(*x, *y))),
    );
    bench.commit(edit);
}

#[track_caller]
fn assert_shape(bench: &Workbench, expected: impl Fn(i32, i32) -> bool) {
    let stored = canvas(bench).stored();
    assert_eq!(stored.difference(&Mask::from_fn(stored.size(), |at| expected(at.x, at.y))), 0);
}

#[test]
fn heights_are_dragged_from_each_side_and_all_four_maps_agree() {
    let mut bench = Folder::new().open();
    pick(&mut bench, &[FULL]);
    stroke(&mut bench, BrushKind::Heights, Direction::Up, &[(-3, 4), (40, 4)]);
    stroke(&mut bench, BrushKind::Heights, Direction::Down, &[(0, 29), (31, 29)]);
    stroke(&mut bench, BrushKind::Heights, Direction::Left, &[(7, 4), (7, 29)]);
    stroke(&mut bench, BrushKind::Line, Direction::Right, &[(20, 4), (0, 0), (20, 29)]);
    assert_shape(&bench, |x, y| (7..=20).contains(&x) && (4..=29).contains(&y));
    let tile = sheet(&bench).tileset.tiles[&FULL].node.clone();
    let middle = |side: &str| {
        tile.property(&format!("heightmap.{side}")).unwrap().value().split(' ').nth(16).unwrap().to_owned()
    };
    assert_eq!(["top", "bottom", "left", "right"].map(middle), ["28", "30", "25", "21"]);
}

#[test]
fn an_arc_is_a_circle_through_its_ends_and_its_bulge() {
    let mut bench = Folder::new().open();
    pick(&mut bench, &[FULL]);
    stroke(&mut bench, BrushKind::Arc, Direction::Up, &[(0, 31), (9, 28), (22, 22), (29, 9), (31, 0)]);
    assert!(canvas(&bench).stored().difference(&Preset::Hollow.mask(CELL, 0)) < 45);
}

#[test]
fn an_enclosed_hole_stays_drawn_until_it_is_opened() {
    let mut bench = Folder::new().open();
    pick(&mut bench, &[FULL]);
    stroke(&mut bench, BrushKind::Eraser, Direction::Up, &[(16, 16), (16, 10)]);
    assert_shape(&bench, |_, _| true);
    assert_eq!(canvas(&bench).drawn(&bench.toolbox.drafts).difference(&canvas(&bench).stored()), 16);
    stroke(&mut bench, BrushKind::Eraser, Direction::Up, &[(16, 9), (16, 0)]);
    assert_shape(&bench, |x, y| !(15..=16).contains(&x) || y > 16);
}

#[test]
fn an_action_on_several_tiles_is_one_step() {
    let mut bench = Folder::new().open();
    pick(&mut bench, &[FULL, HALF]);
    act(&mut bench, ShapeAction::Preset(Preset::Slope { run: 2, part: 0 }), false);
    let is_slope = |x: i32, y: i32| 2 * (63 - 2 * y) <= 2 * x + 1;
    assert_shape(&bench, is_slope);
    act(&mut bench, ShapeAction::Flip(Flip::HORIZONTAL), true);
    assert_shape(&bench, |x, y| is_slope(63 - x, y));
    act(&mut bench, ShapeAction::Flip(Flip::HORIZONTAL), false);
    assert_shape(&bench, |x, y| is_slope((x + 32) % 64, y));
    act(&mut bench, ShapeAction::Preset(Preset::Half(Direction::Down)), false);
    act(&mut bench, ShapeAction::Shift(Point::new(0, -1)), false);
    act(&mut bench, ShapeAction::Invert, false);
    act(&mut bench, ShapeAction::Flip(Flip::CLOCKWISE), false);
    assert_shape(&bench, |x, _| x % 32 >= 17);
    assert_eq!(steps_done(&bench), 7);
}

#[test]
fn tracing_ignores_tufts_and_keeps_slopes_curves_steps_and_poles() {
    let clean: [fn(u32, u32) -> bool; 7] = [
        |_, y| y >= 12,
        |x, y| x + y >= 31,
        |x, y| 2 * y + x >= 50,
        |x, y| (2 * x + 1).pow(2) + (2 * y + 1).pow(2) > 64 * 64,
        |x, y| (63 - 2 * x).pow(2) + (63 - 2 * y).pow(2) <= 64 * 64,
        |x, y| y >= 24 || (x >= 16 && y >= 16),
        |x, y| y >= 28 || x == 10,
    ];
    let folder = Folder::new();
    let is_tuft =
        |tile: usize, x: u32, y: u32| tile < 3 && [0, 1, 9, 14, 15, 16, 24].contains(&x) && clean[tile](x, y + 3);
    folder.draw("tilesets/blockout.png", 256, 224, |x, y| {
        y < 32 && x < 224 && (clean[x as usize / 32](x % 32, y) || is_tuft(x as usize / 32, x % 32, y))
    });
    let mut bench = folder.open();
    for (id, shape) in (0..).zip(clean) {
        pick(&mut bench, &[id]);
        act(&mut bench, ShapeAction::FromArt(Tracing { threshold: 128, smoothing: 4 }), false);
        let wrong = canvas(&bench).stored().difference(&Mask::from_fn(CELL, |at| shape(at.x as u32, at.y as u32)));
        assert!(wrong <= if id == 2 { 3 } else { 0 }, "tile {id} is off by {wrong} px");
    }
}

#[test]
fn a_stroke_on_the_map_edits_each_tile_through_its_flips() {
    let mut bench = Folder::new().open();
    paint(&mut bench, HALF, 5, 10);
    pick(&mut bench, &[RAMP]);
    bench.flip(Flip::CLOCKWISE.then(Flip::CLOCKWISE).then(Flip::VERTICAL));
    drag(&mut bench, Tool::Stamp, &[[200.0, 330.0]]);
    paint(&mut bench, RAMP, 20, 10);
    let done = steps_done(&bench);
    drag(&mut bench, Tool::Collision, &[[160.0, 350.0], [223.0, 329.0]]);
    assert_eq!(steps_done(&bench), done + 1);
    assert!((160..224).all(|x| (surface(&bench, x).unwrap() - (350 - (x - 160) / 3)).abs() <= 1));
    assert!(
        (0..32).all(|x| surface(&bench, 640 + x) == surface(&bench, 223 - x)),
        "the tile's other use is its mirror image"
    );
}
