//! Painting, filling, saving and reloading, on a small map and on large ones.

use crate::median;
use std::path::Path;
use std::sync::Arc;
use talus_game::Platformer;
use talus_sim::{CellPos, Game, Gid, Size};
use talus_workbench::{
    Button, Gesture, MapPlan, Project, Recovery, Stamp, Tool, Waker, Watch, Workbench, write_blockout,
};

const CELL: Size = Size::new(32, 32);

pub(crate) fn folder_with_tiles() -> anyhow::Result<tempfile::TempDir> {
    let folder = tempfile::tempdir()?;
    write_blockout(&folder.path().join("tiles.tsx"), CELL)?;
    Ok(folder)
}

pub(crate) fn open(path: &Path) -> anyhow::Result<Workbench> {
    Ok(Workbench::open(Project::open(path, Platformer.catalogue())?, &Default::default()))
}

pub(crate) fn drag(bench: &mut Workbench, tool: Tool, ids: std::ops::Range<u32>, from: [i32; 2], to: [i32; 2]) {
    let sheet = bench.baked().and_then(|baked| baked.tiles.sheets().next().cloned());
    bench.toolbox.stamp =
        sheet.and_then(|sheet| Stamp::of_tiles(&sheet, (0..).map(|x| CellPos::new(x, 0)).zip(ids.clone())));
    bench.toolbox.tool = tool;
    bench.toolbox.is_random = ids.len() > 1;
    let points = [from, to].map(|cell| cell.map(|at| f64::from(at * CELL.width))).into();
    bench.gesture(
        Some(&Gesture { points, button: Some(Button::Primary), modifiers: Default::default(), reach: 1.0 }),
        true,
    );
}

/// One CSV layer of random tiles.
pub(crate) fn write_map(folder: &Path, side: i32) -> anyhow::Result<std::path::PathBuf> {
    let path = folder.join(format!("{side}.tmx"));
    MapPlan {
        columns: side,
        rows: side,
        cell: CELL,
        is_infinite: false,
        tilesets: vec![folder.join("tiles.tsx")],
        floor: Gid(1),
    }
    .write(&path)?;
    let mut bench = open(&path)?;
    drag(&mut bench, Tool::Shapes, 0..14, [0, 0], [side, side - 8]);
    anyhow::ensure!(bench.save(), "{:?}", bench.notices);
    Ok(path)
}

/// A map of 1024x1024 cells with so many pickups, 100 px apart, in a layer below the tiles.
pub(crate) fn write_map_with_objects(folder: &Path, count: i32) -> anyhow::Result<std::path::PathBuf> {
    let pickup = |index: i32| {
        let [x, y] = [index % 320, index / 320].map(|place| place * 100);
        format!(r#"<object id="{}" type="pickup" x="{x}" y="{y}" width="16" height="16"/>"#, index + 10)
    };
    let objects: String = (0..count).map(pickup).collect();
    let text = std::fs::read_to_string(folder.join("1024.tmx"))?;
    let path = folder.join(format!("{count}-objects.tmx"));
    std::fs::write(&path, text.replacen("<layer ", &format!("<objectgroup>{objects}</objectgroup><layer "), 1))?;
    Ok(path)
}

/// With all that the window does after a dab: the journal is told, and the running game gets its new content.
fn measure_among_objects(folder: &Path) -> anyhow::Result<()> {
    let recovery = Recovery::start(&folder.join("recovery"))?;
    for count in [100, 100_000] {
        let path = write_map_with_objects(folder, count)?;
        let mut bench = open(&path)?;
        anyhow::ensure!(
            bench.baked().is_some_and(|baked| baked.objects().count() > count as usize),
            "objects are missing"
        );
        let mut random = fastrand::Rng::with_seed(1);
        let dab = median(301, || {
            let cell = [random.i32(0..1024), random.i32(0..1024)];
            drag(&mut bench, Tool::Stamp, 21..22, cell, cell);
            recovery.keep(bench.unsaved_edits());
            bench.build_around(&path)
        });
        anyhow::ensure!(bench.history().len() > 290, "the dabs painted nothing");
        println!("Among {count} objects, a dab takes {dab:.0?}");
    }
    Ok(())
}

pub(crate) fn measure() -> anyhow::Result<()> {
    let folder = folder_with_tiles()?;
    for side in [64, 1024, 4096, 12_952] {
        let path = write_map(folder.path(), side)?;

        let mut bench = open(&path)?;
        let mut random = fastrand::Rng::with_seed(1);
        let dab = median(301, || {
            let cell = [random.i32(0..side), random.i32(0..side)];
            drag(&mut bench, Tool::Stamp, 20..21, cell, cell);
        });
        let save = median(3, || {
            bench.undo();
            bench.save()
        });
        let undo = median(201, || bench.undo());
        println!("{side}x{side}: a dab takes {dab:.0?}, its undo {undo:.0?}, and saving {save:.1?}");
    }

    measure_among_objects(folder.path())?;

    let path = folder.path().join("1024.tmx");
    let mut bench = open(&path)?;
    let mut tiles = [1, 0].into_iter().cycle();
    drag(&mut bench, Tool::Shapes, 0..1, [0, 0], [1024, 1024]);
    let fill = median(5, || tiles.next().map(|id| drag(&mut bench, Tool::Fill, id..id + 1, [5, 5], [5, 5])));
    println!("A flood fill of 1024x1024 cells takes {fill:.1?}");

    let path = folder.path().join("64.tmx");
    let mut bench = open(&path)?;
    let (sender, wakes) = std::sync::mpsc::channel();
    let mut watch = Watch::new(&(Arc::new(move || _ = sender.send(())) as Waker));
    bench.follow_disk(&mut watch);
    let reload = median(5, || {
        let revision = bench.revision();
        let text = std::fs::read_to_string(&path)?;
        talus_document::write_atomically(&path, text.replacen("Ground", "Ground!", 1).as_bytes(), false)?;
        while bench.revision() == revision {
            wakes.recv()?;
            bench.follow_disk(&mut watch).inspect(|touched| bench.reload(touched));
        }
        anyhow::Ok(())
    });
    println!("A map that another program saves by rename is reloaded after {reload:.0?}");
    Ok(())
}
