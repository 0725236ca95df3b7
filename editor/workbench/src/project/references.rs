//! Finding all that names a file, and taking a file that is to be deleted out of those.

use super::mender::stem_of;
use super::{FileKind, Project, list_files};
use crate::files::Move;
use crate::{Edit, Progress, Setting, file_name, read_bytes};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use talus_document::{File, Kind, LayerKind, resolve_path};

/// The files that name a moved one.
#[derive(Default)]
pub(crate) struct Users {
    pub(crate) paths: Vec<PathBuf>,
    /// What the user must see to, since it cannot be mended.
    pub(crate) warnings: Vec<String>,
}

/// What deleting a file does to the rest of the project.
pub struct Deletion {
    pub(crate) path: PathBuf,
    pub(crate) edit: Edit,
    /// The files that it is taken out of.
    pub mended: Vec<PathBuf>,
    /// The files that go on naming it.
    pub left: Vec<PathBuf>,
}

/// Whether a file can name `target`. Any spelling of its name has the same run of plain letters.
fn may_name(file: &Path, target: &Path) -> bool {
    let name = stem_of(target).to_ascii_lowercase();
    let run = name.split(|letter: char| !letter.is_ascii_alphanumeric()).max_by_key(|run| run.len()).unwrap_or("");
    read_bytes(file).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).to_ascii_lowercase().contains(run))
}

impl Project {
    /// Reads the files that a move makes wrong.
    pub(crate) fn users_of(&mut self, moved: &Move) -> Users {
        let listing = list_files(&self.folder, &Progress::default());
        let can_name =
            |kind| matches!(kind, FileKind::Tiled(_) | FileKind::World | FileKind::Inputs | FileKind::Script);
        let listed = listing.files.iter().filter(|(_, kind)| can_name(*kind)).map(|(path, _)| path);
        let listed = listed.filter(|path| moved.concerns(path) || may_name(path, &moved.from));
        // Reading the automapping rules of the maps makes their lists known.
        for map in listing.of_kind(FileKind::Tiled(Kind::Map)) {
            if let Ok(rules) = self.rules_for(map) {
                _ = self.rule_list(&rules, map);
            }
        }
        let known = self.files.paths().filter(|path| self.files.version(path).is_some());
        let mender = self.mender(moved);
        let mut users = Users::default();
        for path in BTreeSet::from_iter(listed.chain(known).cloned()) {
            // A file that needs no mending is read into a copy, and forgotten.
            let mut copy = self.files.clone();
            if let Err(error) = copy.get(&path) {
                users.warnings.push(format!("The paths in {} were not mended: {}", file_name(&path), error.cause));
            } else if copy.rewrite(&path, |file| mender.mended(&path, file)).is_some() {
                self.files = copy;
                users.paths.push(path);
            }
        }
        for world in listing.of_kind(FileKind::World).filter(|world| !moved.concerns(world)) {
            let maps = self.clone().world(world).map(|world| world.maps).unwrap_or_default();
            if maps.iter().any(|map| map.entry.is_none() && moved.concerns(&map.path)) {
                users.warnings.push(format!(
                    "{} places maps by their files' names; check that they are still where you want them",
                    file_name(world)
                ));
            }
        }
        users
    }

    /// Takes a tileset, an image layer's image, or a template out of a map. The template's instances are detached.
    fn take_out_of_map(&mut self, edit: &mut Edit, map: &Path, target: &Path) {
        let Ok(baked) = self.bake(map) else { return };
        let is_instance = |placed: &crate::Placed| placed.template.as_ref().is_some_and(|own| own.path == target);
        let instances = baked.objects().map(|(_, placed)| placed).filter(|placed| is_instance(placed));
        baked.detach_templates(edit, &Vec::from_iter(instances.cloned()));
        for slot in &baked.tiles.0 {
            if slot.sheet.as_ref().is_some_and(|sheet| sheet.key.file == target) {
                baked.remove_tileset(edit, slot.node.id());
            }
        }
        for layer in &baked.map.layers {
            if let LayerKind::Image { image: Some(image), .. } = &layer.kind
                && resolve_path(map, image.name()) == target
                && let Some(root) = edit.root(map)
            {
                root.take(layer.id());
            }
        }
    }

    /// Takes a map or a world out of the game's levels and its music.
    fn take_out_of_settings(&mut self, target: &Path) -> Option<File> {
        let configuration = self.configuration();
        let name = self.name_of(target);
        let mut levels = configuration.start.iter().chain(&configuration.levels).filter(|level| *level != target);
        let music = ["music", &name];
        let mut changes: Vec<(&[&str], _)> = vec![(&music, Setting::Unset)];
        if configuration.start.as_deref() == Some(target) || configuration.levels.iter().any(|level| level == target) {
            changes.push((&["start"], levels.next().map_or(Setting::Unset, |start| Setting::File(start))));
            changes.push((&["levels"], Setting::Texts(levels.map(|level| self.name_of(level)).collect())));
        }
        self.set("", &changes)?.file(&self.settings_path()).cloned()
    }

    pub fn plan_deletion(&mut self, target: &Path) -> Deletion {
        // Whatever a new name would have to be written into names it.
        let probe = Move { from: target.into(), to: target.with_file_name(format!("deleted {}", file_name(target))) };
        let users = self.users_of(&probe).paths;
        let mut edit = self.edit(&format!("Delete {}", file_name(target)));
        for user in &users {
            match FileKind::of(user) {
                Some(FileKind::Tiled(Kind::Map)) => self.take_out_of_map(&mut edit, user, target),
                Some(FileKind::World) => super::world::remove_map(&mut edit, user, target),
                None if *user == self.settings_path() => {
                    if let Some(settings) = self.take_out_of_settings(target) {
                        edit.replace(user, settings);
                    }
                }
                _ => {}
            }
        }
        let mender = self.mender(&probe);
        let still_names_it =
            |user: &PathBuf| user != target && edit.file(user).is_some_and(|file| mender.mended(user, file) != *file);
        let left = users.into_iter().filter(still_names_it).collect();
        Deletion { path: target.into(), mended: edit.changes().into_keys().collect(), left, edit }
    }
}
