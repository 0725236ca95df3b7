use crate::*;

#[test]
fn a_32_pixel_shape_is_128_heights() {
    let shape = Shape::from_fn(CELL, |at| at.x + at.y >= 31);
    assert_eq!(shape.heights().len(), 128);
    assert_eq!(shape.heights()[..32], *(1..=32).collect::<Vec<u16>>());
}

/// The flipped picture, made as Tiled's manual says: the diagonal flip first, then the other two.
fn flipped(mut rows: Vec<Vec<bool>>, gid: u32) -> Vec<Vec<bool>> {
    if gid & 0x2000_0000 != 0 {
        rows = (0..rows[0].len()).map(|x| rows.iter().map(|row| row[x]).collect()).collect();
    }
    if gid & 0x8000_0000 != 0 {
        for row in &mut rows {
            row.reverse();
        }
    }
    if gid & 0x4000_0000 != 0 {
        rows.reverse();
    }
    rows
}

/// A pixel is solid when its row and its column each have a solid pixel on both sides of it, itself counted.
fn reduced(rows: &[Vec<bool>]) -> Vec<Vec<bool>> {
    let is_between = |line: Vec<bool>, at: usize| line[..=at].contains(&true) && line[at..].contains(&true);
    let column = |x: usize| rows.iter().map(|row| row[x]).collect();
    (0..rows.len())
        .map(|y| (0..rows.len()).map(|x| is_between(rows[y].clone(), x) && is_between(column(x), y)).collect())
        .collect()
}

#[test]
fn a_sensor_agrees_with_a_pixel_by_pixel_search_under_all_eight_flips() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..60 {
        let side = random.usize(1..20);
        let density = random.f64().powi(3);
        let rows: Vec<Vec<_>> = (0..side).map(|_| (0..side).map(|_| random.f64() < density).collect()).collect();
        let cell = Size::new(side as i32, side as i32);
        let offset = Point::new(random.i32(-9..9), random.i32(-9..9));
        let collider = Collider {
            when_rotated: None,
            shape: Arc::new(Shape::from_fn(cell, |at| rows[at.y as usize][at.x as usize])),
            one_way: false,
            angle: None,
        };
        let gids: Vec<_> = CellRect::new(-2, -1, 4, 2)
            .positions()
            .zip(0..)
            .map(|(place, flips)| (place, Gid(flips << 29 | 1)))
            .collect();
        let pictures: Vec<_> = gids.iter().map(|(place, gid)| (*place, flipped(reduced(&rows), gid.0))).collect();
        let is_solid = |at: Point| {
            let place = cell.cell_at(at - offset);
            let inside = at - offset - cell.corner_of(cell.cell_at(at - offset));
            pictures.iter().any(|(own, rows)| *own == place && rows[inside.y as usize][inside.x as usize])
        };
        let layer = SolidLayer {
            cells: gids.into_iter().collect(),
            colliders: Arc::new([(1, collider)].into_iter().collect()),
            offset,
            plane: None,
        };
        let ground = Ground { cell, layers: vec![layer] };
        for _ in 0..500 {
            let from = Point::new(random.i32(-50..50), random.i32(-30..30));
            let direction = Direction::ALL[random.usize(..4)];
            let length = random.i32(0..60);
            let expected = (0..length).find(|distance| is_solid(from + direction.step() * *distance));
            assert_eq!(ground.terrain().cast(from, direction, length, Solids::Both).map(|hit| hit.distance), expected);
            let area = Rect::at(from, Size::new(random.i32(0..12), random.i32(0..12)));
            assert_eq!(ground.terrain().is_clear(area), !area.positions().any(is_solid));
        }
    }
}
