//! The evidence that all of a project's maps give, gathered with one map in memory at a time.

use super::layer_survey::{LayerFacts, LayerInMap, TileCounts};
use super::object_survey::ObjectFacts;
use crate::{FileKind, Listing, Problem, Progress, Project, Subject, list_files};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use talus_document::{Error, Kind};
use talus_sim::Size;

pub(super) struct MapFacts {
    pub(super) path: PathBuf,
    pub(super) cell: Size,
    /// Those that the maps themselves leave undecided.
    pub(super) layers: Vec<LayerInMap>,
    /// Whether the map, or a guess so far, gives it something to stand on.
    pub(super) has_ground: bool,
    /// Whether the map, or a guess so far, gives it a spawn.
    pub(super) has_start: bool,
    /// Of the object that marks the start, if that has a size.
    pub(super) player_height: Option<i32>,
}

/// Its tables go by [`Subject::folded`].
#[derive(Default)]
pub(super) struct Survey {
    pub(super) listing: Listing,
    /// Never empty.
    pub(super) maps: Vec<MapFacts>,
    pub(super) layers: BTreeMap<Subject, LayerFacts>,
    /// Each mark that means something, as it was first written, with the cells that have it.
    pub(super) marks: BTreeMap<Subject, (String, TileCounts)>,
    pub(super) objects: BTreeMap<Subject, ObjectFacts>,
    pub(super) problems: Vec<Problem>,
    /// The files that maps name and that are not there.
    pub(super) missing: BTreeSet<PathBuf>,
}

/// A lone map may lie in a folder of downloads, so of the folders around it only its own is looked at.
fn files_of(project: &mut Project, progress: &Progress) -> Listing {
    let Some(opened) = project.opened.clone().filter(|_| project.schema.is_bare) else {
        return list_files(&project.folder, progress);
    };
    let neighbours = project.folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
    let mut paths: Vec<_> = neighbours.chain(project.maps_of(&opened).unwrap_or_default()).collect();
    paths.sort();
    paths.dedup();
    let files = paths.into_iter().filter_map(|path| FileKind::of(&path).map(|kind| (path, kind))).collect();
    Listing { files, problems: Vec::new() }
}

impl Survey {
    pub(super) fn of(project: &mut Project, progress: &Progress) -> Result<Self, Error> {
        project.configuration();
        let mut survey = Self { listing: files_of(project, progress), ..Self::default() };
        let maps = survey
            .listing
            .of_kind(FileKind::Tiled(Kind::Map))
            .filter(|map| project.opened.is_some() || project.governs(map));
        for path in progress.through(maps.cloned().collect()) {
            let mut copy = project.clone();
            match copy.bake(&path) {
                Ok(baked) if !baked.map.node.is_level() => {}
                Ok(baked) => {
                    let has_start = baked.spawn_object().is_some();
                    survey.maps.push(MapFacts {
                        path,
                        cell: baked.map.cell,
                        layers: Vec::new(),
                        has_ground: false,
                        has_start,
                        player_height: None,
                    });
                    survey.missing.extend(baked.problems.iter().filter_map(|problem| problem.missing.clone()));
                    survey.add_layers(&baked);
                    survey.add_objects(&baked);
                }
                Err(error) => survey.problems.push(Problem::from(error).as_warning()),
            }
            project.files.share_media_of(copy.files);
        }
        if survey.maps.is_empty() {
            let unreadable = survey.problems.first().map(|problem| Error::new(&problem.file, &problem.message));
            return Err(unreadable.unwrap_or_else(|| Error::new(&project.folder, "there are no Tiled maps here")));
        }
        Ok(survey)
    }
}
