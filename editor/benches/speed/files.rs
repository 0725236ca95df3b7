//! Converting, opening and exporting, as whole programs beside Tiled and the `tiled` crate. It needs `tiled` and GNU
//! `time` on the search path.

use crate::{SAMPLE, TALUS, editing, median};
use anyhow::{Context, ensure};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// Four CSV layers: a full one of random tiles, and three that are a fifth full.
fn write_map(path: &Path, side: usize) -> anyhow::Result<()> {
    let mut out = BufWriter::new(std::fs::File::create(path)?);
    let mut random = fastrand::Rng::with_seed(1);
    let size = format!(r#"width="{side}" height="{side}""#);
    write!(
        out,
        r#"<map version="1.8" orientation="orthogonal" {size} tilewidth="32" tileheight="32"><tileset firstgid="1" source="tiles.tsx"/>"#
    )?;
    for layer in 1..=4 {
        writeln!(out, r#"<layer id="{layer}" name="{layer}" {size}><data encoding="csv">"#)?;
        for index in 1..=side * side {
            let tile = if layer == 1 || random.u8(..5) == 0 { random.u8(1..12) } else { 0 };
            write!(
                out,
                "{tile}{}",
                if index == side * side {
                    "\n"
                } else if index % side == 0 {
                    ",\n"
                } else {
                    ","
                }
            )?;
        }
        writeln!(out, "</data></layer>")?;
    }
    Ok(writeln!(out, "</map>").and_then(|()| out.flush())?)
}

/// The median time, and the most mebibytes that were resident.
fn run(runs: usize, folder: &Path, program: &str, arguments: &[&str]) -> anyhow::Result<(Duration, u64)> {
    let mut command = Command::new("time");
    command.current_dir(folder).env("QT_QPA_PLATFORM", "offscreen").args(["-f", "%M", program]).args(arguments);
    let mut last = None;
    let time = median(runs, || last = Some(command.output()));
    let output = last.context("it ran")?.context("GNU time cannot be run")?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{program}: {said}");
    Ok((time, said.lines().last().unwrap_or("").parse::<u64>()? / 1024))
}

pub(crate) fn measure() -> anyhow::Result<()> {
    let folder = editing::folder_with_tiles()?;
    let (folder, map) = (folder.path(), folder.path().join("map.tmx"));
    for (side, runs) in [(2048, 5), (6476, 1)] {
        write_map(&map, side)?;
        let (ours, our_memory) = run(runs, folder, TALUS, &["convert", "map.tmx", "ours.tmj"])?;

        println!("{side}x{side}, four layers, {} MB:", map.metadata()?.len() / 1_000_000);
        println!("    to JSON in {ours:.2?} and {our_memory} MiB");
        // On the larger map Tiled needs minutes, and 12 GiB.
        if runs > 1 {
            let (time, memory) = run(runs, folder, "tiled", &["--export-map", "json", "map.tmx", "theirs.tmj"])?;
            println!("    Tiled takes {time:.2?} and {memory} MiB");
        }
        let ours = median(runs, || editing::open(&map));
        let peers = median(runs, || tiled::Loader::new().load_tmx_map(&map));
        println!("    opens in {ours:.2?}; the tiled crate reads it in {peers:.2?}");
    }
    let (time, _) = run(5, folder, TALUS, &["export", SAMPLE, "-o", "game"])?;
    let megabytes = |path: &Path| path.metadata().map(|file| file.len() as f64 / 1e6);
    let game = megabytes(&folder.join("game"))?;
    let player = megabytes(&Path::new(TALUS).with_file_name("talus-player"))?;
    println!("The sample exports in {time:.0?}, to {game:.1} MB of which {player:.1} MB are the player");
    Ok(())
}
