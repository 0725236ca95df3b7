//! Deriving the art of a sketch: under one dab, and for a whole map.

use crate::editing::{folder_with_tiles, open};
use crate::median;
use anyhow::Context;
use talus_sim::{CellPos, CellRect, Direction, Gid, Size};
use talus_workbench::{Button, Gesture, Layout, MapPlan, Progress, Redress, Tool, Workbench};

fn use_tool(bench: &mut Workbench, tool: Tool, cell: [i32; 2]) {
    bench.toolbox.tool = tool;
    let points = vec![cell.map(|at| f64::from(at * 32 + 16))];
    bench.gesture(
        Some(&Gesture { points, button: Some(Button::Primary), modifiers: Default::default(), reach: 1.0 }),
        true,
    );
}

/// A map whose sketch is caves all over, with a theme of 47 tiles, every slope, a deep fill and decoration.
fn caves(side: i32) -> anyhow::Result<(tempfile::TempDir, Workbench)> {
    let folder = folder_with_tiles()?;
    let path = folder.path().join("map.tmx");
    let tilesets = vec![folder.path().join("tiles.tsx")];
    MapPlan { columns: side, rows: side, cell: Size::new(32, 32), is_infinite: false, tilesets, floor: Gid::EMPTY }
        .write(&path)?;
    let mut bench = open(&path)?;
    let baked = bench.baked().context("no map")?;
    let art = baked.tiles.sheets().next().context("no tileset")?;
    let drawn = Vec::from_iter(art.ids().filter(|id| art.own_shape(*id).is_some())).into_iter().cycle();
    let picked: Vec<_> = CellRect::new(0, 0, 12, 4).positions().zip(drawn).collect();
    bench.teach(("", "theme"), 0, |theme, material| {
        theme.dress(material, (art, &picked), Layout::Blob, true)?;
        theme.fill_deep(material, (art, &picked[..3]), 2)?;
        theme.scatter(material, (art, &picked[..3]), Direction::Up)
    })?;
    bench.paint_with(0);
    let sketch = bench.sketch().context("no sketch")?.layer.id();
    bench.change("", |baked, edit| {
        let block = Gid(baked.tiles.0[1].first_gid);
        let is_rock =
            |cell: &CellPos| (f64::from(cell.x) / 5.0).sin() + (f64::from(cell.y + cell.x / 3) / 4.0).sin() > -0.4;
        edit.node(&baked.key(sketch))?.cells_mut(None).grid =
            baked.map.area.positions().filter(is_rock).map(|cell| (cell, block)).collect();
        Some(())
    });
    Ok((folder, bench))
}

pub(crate) fn measure() -> anyhow::Result<()> {
    for side in [64, 1024, 4096] {
        let (_folder, mut bench) = caves(side)?;
        let sketch = bench.sketch().context("no sketch")?;
        let count = bench.theme_of(&sketch).map_err(Clone::clone)?[0].rules.len();
        let mut dabs = 0;
        let dab = median(1000, || {
            dabs += 1;
            use_tool(
                &mut bench,
                if dabs % 2 == 0 { Tool::Eraser } else { Tool::Stamp },
                [20 + dabs / 2 % 23, 20 + dabs / 2 % 19],
            );
        });
        let map = bench.baked().context("no map")?.path.clone();
        let whole = median(3, || bench.snapshot().redressed(&bench.edit(""), &map, Redress::All, &Progress::default()));
        println!("{side}x{side}, {count} rules: a dab {dab:.1?}, the whole map {whole:.1?}");
    }
    Ok(())
}
