//! Dialogs that ask for one path, and the one about a file that changed on both sides.

use super::picker::Picker;
use super::{Dialog, Question, footer};
use crate::app::{Request, Shell};
use crate::editor::Editor;

use anyhow::ensure;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Kind, Side};
use talus_workbench::{FileKind, NewLayer, Sheet, Workbench, file_name, list_files};

pub(super) fn ask_path(
    title: &str,
    verb: &'static str,
    mut picker: Picker,
    mut act: impl FnMut(&mut Shell, &Picker) -> anyhow::Result<()> + 'static,
) -> Dialog {
    Dialog::new(title, move |ui, shell| {
        if picker.show(ui) { act(shell, &picker).map(|()| true) } else { footer(ui, verb, || act(shell, &picker)) }
    })
}

/// `stem.extension` in `folder`, or with a number if that is taken.
pub(super) fn unused(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let names = (1..)
        .map(|number| if number == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{number}.{extension}") });
    names.map(|name| folder.join(name)).find(|path| !path.exists()).unwrap_or_default()
}

pub(crate) fn open(folder: &Path) -> Dialog {
    let picker = Picker::existing("A project's folder, a map or a world", folder, |kind| {
        matches!(kind, FileKind::Tiled(Kind::Map) | FileKind::World)
    });
    ask_path("Open", "Open it", picker, |shell, picker| {
        ensure!(picker.path().exists(), "{}: there is no such file or folder", picker.path().display());
        shell.requests.push(Request::Open(picker.path()));
        Ok(())
    })
}

pub(super) fn save_copy(bench: &Workbench) -> Option<Dialog> {
    let map = &bench.tab()?.baked.path;
    let path = unused(map.parent()?, &map.file_stem()?.to_string_lossy(), map.extension()?.to_str()?);
    Some(ask_path("Save map as", "Save the copy", Picker::new("New file, .tmx or .tmj", &path), |shell, picker| {
        Ok(shell.bench()?.save_copy(&picker.file("tmx")?)?)
    }))
}

pub(super) fn add_tileset(bench: &Workbench) -> Dialog {
    let picker = Picker::existing("Tileset file", &bench.project.folder, |kind| kind == FileKind::Tiled(Kind::Tileset));
    ask_path("Add a tileset", "Add", picker, |shell, picker| {
        Ok(shell.bench()?.add_tileset(&picker.path()).map(drop)?)
    })
}

pub(super) fn new_image_layer(bench: &Workbench) -> Dialog {
    ask_path(
        "New image layer",
        "Add",
        Picker::existing("Image", &bench.project.folder, |kind| kind == FileKind::Image),
        |shell, picker| {
            let size = shell.bench()?.project.image(&picker.path())?.size();
            shell.bench()?.add_layer(&NewLayer::Image(picker.path(), size));
            Ok(())
        },
    )
}

pub(super) fn choose_character(bench: &Workbench) -> Dialog {
    let is_sprite = |kind| matches!(kind, FileKind::Image | FileKind::Aseprite);
    let picker = Picker::existing("A sprite sheet, an Aseprite file or a still", &bench.project.folder, is_sprite);
    ask_path("Choose the character's sprite", "Use it", picker, |shell, picker| {
        let bench = shell.bench()?;
        let edit = bench.project.set_character(&picker.path(), bench.configuration())?;
        bench.commit(edit);
        Ok(())
    })
}

pub(crate) fn add_images(sheet: Arc<Sheet>) -> Dialog {
    let picker =
        Picker::existing("An image, or a folder of them", sheet.key.file.parent().unwrap_or(Path::new("")), |kind| {
            kind == FileKind::Image
        });
    ask_path("Add images", "Add", picker, move |shell, picker| {
        let images: Vec<_> = list_files(&picker.path())
            .into_iter()
            .filter(|(_, kind)| *kind == FileKind::Image)
            .map(|(path, _)| path)
            .collect();
        ensure!(!images.is_empty(), "{}: there are no images here", picker.path().display());
        let edit = shell.bench()?.project.add_images(&sheet, &images)?;
        shell.bench()?.commit(edit);
        Ok(())
    })
}

pub(super) fn create_template(bench: &Workbench) -> Option<Dialog> {
    let placed = bench.selected_objects().pop()?;
    let stem: String = [placed.object.name(), placed.class(), "object"]
        .into_iter()
        .find(|name| !name.is_empty())?
        .chars()
        .map(|letter| if letter.is_alphanumeric() { letter } else { '-' })
        .collect();
    let picker = Picker::new("Template file", &unused(&bench.project.folder.join("templates"), &stem, "tx"));
    Some(ask_path("Save object as a template", "Create", picker, move |shell, picker| {
        let path = picker.file("tx")?;
        shell
            .bench()?
            .change("Create a template", |baked, edit| baked.create_template(edit, &placed, &path))
            .transpose()?;
        shell.editor()?.is_listing_stale = true;
        Ok(())
    }))
}

pub(crate) fn conflict(editor: &Editor) -> Option<Dialog> {
    let conflict = editor.bench.conflict()?;
    let places: Vec<_> = conflict.places.iter().take(6).map(|place| format!("\n    {place}")).collect();
    let text = format!(
        "Another program changed {} where you have unsaved edits:\n{}\n\nAll other changes on both sides are kept either way, and you can undo this.",
        file_name(&conflict.path),
        places.concat(),
    );
    let keep = |side| move |shell: &mut Shell, ()| shell.bench().map(|bench| bench.resolve_conflict(side));
    Some(
        Question::new("Which changes should stay?", text, ())
            .answer("Keep mine", keep(Side::Ours))
            .answer("Take theirs", keep(Side::Theirs))
            .dialog(),
    )
}
