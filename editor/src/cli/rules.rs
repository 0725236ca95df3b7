//! The commands that apply rules to a map, and that import an LDtk project.

use crate::cli::files::write_checked;
use crate::cli::subject::open_project;
use anyhow::{Context, ensure};
use std::path::Path;
use talus_document::{Format, Kind};
use talus_workbench::{Progress, Redress, Sketch, absolute, import_ldtk, read_bytes};

/// Applies automapping rules, and derives the art of the map's sketches afresh.
pub(crate) fn automap(map: &Path, rules: Option<&Path>, output: Option<&Path>) -> anyhow::Result<()> {
    let (map, output) = (absolute(map), absolute(output.unwrap_or(map)));
    let format = Format::of_path(&output).filter(|_| Kind::of_path(&output).is_none_or(|kind| kind == Kind::Map));
    let format =
        format.with_context(|| format!("{}: a map's name must end in .tmx, .tmj or .json", output.display()))?;
    let mut project = open_project(&map)?;
    let baked = project.bake(&map)?;
    ensure!(
        !baked.map.node.is_rule_map() || rules.is_some(),
        "{}: this is a rule map; name the map to apply it to",
        map.display()
    );
    let sketches = Vec::from_iter(Sketch::all_in(&baked.map).into_iter().filter(|sketch| sketch.rules.is_some()));
    for sketch in &sketches {
        project.rules_of_sketch(&map, sketch)?;
    }
    let mut edit = project.edit("");
    let progress = Progress::default();
    match rules.map_or_else(|| project.rules_for(&map), |rules| Ok(absolute(rules))) {
        Ok(rules) => {
            for warning in project.automap(&mut edit, (&map, &rules), None, &progress)? {
                eprintln!("{warning}");
            }
        }
        Err(error) if sketches.is_empty() => return Err(error.into()),
        Err(_) => {}
    }
    let edit = project.redressed(&edit, &map, Redress::Stale, &progress);
    let file = edit.file(&map).or(project.version(&map)).context("the map is gone")?;
    file.validate().map_err(|fault| fault.in_file(&map))?;
    let document = file.document().context("the map is gone")?;
    let (converted, lost) = project.converted(document, &map, &output, format);
    for note in lost {
        eprintln!("{}: warning: {note}", map.display());
    }
    let before = read_bytes(&map).ok().filter(|_| document.format() == Format::Xml && format == Format::Xml);
    write_checked(&output, &converted, before.as_deref())
}

pub(crate) fn import(file: &Path, folder: &Path) -> anyhow::Result<()> {
    for note in import_ldtk(file, folder, &Progress::default())? {
        println!("{note}.");
    }
    crate::cli::adopt::adopt(folder, false)
}
