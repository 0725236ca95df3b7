//! Dialogs that ask for one path.

use crate::dialogs::form::{ask_path, unused_path};
use crate::dialogs::picker::Picker;
use crate::state::action::{Action, Dialog, EditorAction, Job};
use crate::widgets::plural;
use anyhow::{Context, ensure};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::Kind;
use talus_workbench::{FileKind, NewLayer, Notice, Progress, Sheet, Wearer, Workbench, file_name, list_files};

pub(crate) fn save_copy(bench: &Workbench) -> Option<Dialog> {
    let map = &bench.tab()?.baked.path;
    let path = unused_path(map.parent()?, &map.file_stem()?.to_string_lossy(), map.extension()?.to_str()?);
    Some(ask_path("Save map as", "Save the copy", Picker::new("New file, .tmx or .tmj", &path), |_, picker| {
        let path = picker.file("tmx")?;
        Ok(Action::try_call(move |bench| Ok(bench.save_copy(&path)?)))
    }))
}

pub(crate) fn add_tileset(bench: &Workbench) -> Dialog {
    let picker = Picker::existing("Tileset file", &bench.project.folder, |kind| kind == FileKind::Tiled(Kind::Tileset));
    ask_path("Add a tileset", "Add", picker, |_, picker| {
        let path = picker.path();
        Ok(Action::try_call(move |bench| Ok(bench.add_tileset(&path).map(drop)?)))
    })
}

pub(crate) fn new_image_layer(bench: &Workbench) -> Dialog {
    let picker = Picker::existing("Image", &bench.project.folder, |kind| kind == FileKind::Image);
    ask_path("New image layer", "Add", picker, |state, picker| {
        let size = state.open_editor()?.bench.project.image(&picker.path())?.size();
        let layer = NewLayer::Image(picker.path(), size);
        Ok(Action::call(move |bench| bench.add_layer(&layer)))
    })
}

/// Asks for the file of a whole sprite, or of one `state` of it.
pub(crate) fn choose_sprite(bench: &Workbench, wearer: Wearer, state: Option<&'static str>) -> Dialog {
    // It starts where the sprite's files are, or else where any other's are.
    let plan = &bench.configuration().plan;
    let neighbour = plan.sprite(&wearer).or(plan.sprites.values().next()).or(plan.character.as_ref());
    let neighbour = neighbour.map(|other| bench.project.path_of(&other.sprite));
    let folder =
        neighbour.as_deref().and_then(Path::parent).filter(|folder| folder.is_dir()).unwrap_or(&bench.project.folder);
    let label = "A sheet, an Aseprite file, a still or a numbered frame";
    let picker =
        Picker::existing(label, folder, |kind| FileKind::PICTURES.contains(&kind)).relative_to(&bench.project.folder);
    ask_path("Choose a sprite", "Use it", picker, move |shared, picker| {
        let bench = &shared.open_editor()?.bench;
        let edit = match state {
            Some(state) => bench.project.set_state_file(&wearer, state, &picker.path())?,
            None => bench.project.set_sprite(&wearer, &picker.path(), bench.configuration())?,
        };
        Ok(EditorAction::CommitStep(edit).into())
    })
}

pub(crate) fn add_images(sheet: Arc<Sheet>) -> Dialog {
    let folder = sheet.key.file.parent().unwrap_or(Path::new(""));
    let picker = Picker::existing("An image, or a folder of them", folder, |kind| kind == FileKind::Image);
    ask_path("Add images", "Add", picker, move |_, picker| {
        let images: Vec<_> =
            list_files(&picker.path(), &Progress::default()).of_kind(FileKind::Image).cloned().collect();
        ensure!(!images.is_empty(), "{}: there are no images here", picker.path().display());
        let key = sheet.key.clone();
        Ok(Action::try_call(move |bench| {
            // Another program may have added tiles since the dialog was opened.
            let sheet = bench.sheet(&key).context("The tileset is no longer in this map")?;
            let edit = bench.project.add_images(&sheet, &images)?;
            bench.commit(edit);
            Ok(())
        }))
    })
}

pub(crate) fn create_template(bench: &Workbench) -> Option<Dialog> {
    let first = bench.selected_objects().into_iter().next()?;
    let name = [first.object.name(), first.class(), "object"].into_iter().find(|name| !name.is_empty())?;
    let stem = name.replace(|letter: char| !letter.is_alphanumeric(), "-");
    let picker = Picker::new("Template file", &unused_path(&bench.project.folder.join("templates"), &stem, "tx"));
    Some(ask_path("Save as a template", "Create", picker, move |_, picker| {
        let path = picker.file("tx")?;
        let create = Action::try_call(move |bench| {
            // The objects as they are now, since another program may have changed them.
            let objects = bench.selected_objects();
            ensure!(!objects.is_empty(), "The selected objects have gone");
            bench
                .change("Create a template", |baked, edit| baked.create_template(edit, &objects, &path))
                .transpose()?;
            Ok(())
        });
        Ok(create.then(EditorAction::ListFilesAgain))
    }))
}

pub(crate) fn save_prefab(bench: &Workbench) -> Dialog {
    let folder = bench.project.prefab_folder();
    let picker = Picker::new("Prefab file", &unused_path(&folder, "piece", "tmx"));
    ask_path("Save the selection as a prefab", "Save the prefab", picker, move |_, picker| {
        let path = picker.file("tmx")?;
        ensure!(path.starts_with(&folder), "A prefab must lie in {}, or in a folder there", folder.display());
        let save = Action::try_call(move |bench| Ok(bench.save_prefab(&path)?));
        Ok(save.then(EditorAction::ListFilesAgain).then(Action::ShowPanel("Prefabs")))
    })
}

/// Asks where a missing file is now, and mends every path that has moved with it.
pub(crate) fn locate(missing: &Path) -> Action {
    let missing = missing.to_owned();
    Action::Plan(Box::new(move |state| {
        let editor = state.open_editor()?;
        let wanted: fn(FileKind) -> bool = match FileKind::of(&missing) {
            Some(FileKind::Image | FileKind::Aseprite) => |kind| matches!(kind, FileKind::Image | FileKind::Aseprite),
            _ => |kind| matches!(kind, FileKind::Tiled(Kind::Tileset | Kind::Template)),
        };
        let mut picker = Picker::existing("The file as it is now", &editor.bench.project.folder, wanted);
        let has_its_name = |path: &&PathBuf| file_name(path).eq_ignore_ascii_case(&file_name(&missing));
        // Of several, the one that has kept the most of its folders.
        let likeness =
            |path: &&PathBuf| path.iter().rev().zip(missing.iter().rev()).take_while(|(new, old)| new == old).count();
        if let Some(namesake) =
            editor.listing.files.iter().map(|(path, _)| path).filter(has_its_name).max_by_key(likeness)
        {
            picker.set(namesake);
        }
        let title = format!("Locate {}", file_name(&missing));
        let dialog = ask_path(&title, "Use this file", picker, move |state, picker| {
            ensure!(picker.path().is_file(), "{}: there is no such file", picker.path().display());
            Ok(relocate(&state.open_editor()?.bench, missing.clone(), picker.path()))
        });
        Ok(dialog.into())
    }))
}

fn relocate(bench: &Workbench, missing: PathBuf, found: PathBuf) -> Action {
    let mut snapshot = bench.snapshot();
    Action::StartJob(Job::new("Mending paths", move |progress| {
        let edit = snapshot.relocate(&missing, &found, progress);
        let notice = Notice::Done(format!("Mended the paths in {}", plural(edit.changed_files(), "file")));
        let absorb = Action::from(EditorAction::Absorb(Box::new(snapshot)));
        Ok(absorb.then(EditorAction::CommitStep(edit)).then(Action::Notify(notice)))
    }))
}
