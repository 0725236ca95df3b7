//! Dialogs about playing: the items to start with, keeping a run, and trusting code.

use crate::dialogs::form::{ask_path, footer, unused_path};
use crate::dialogs::picker::Picker;
use crate::state::action::{Action, Dialog, EditorAction};
use crate::state::editor::Editor;
use crate::state::last_run::LastRun;
use crate::state::question::Question;
use crate::widgets::hint;
use anyhow::Context;
use std::collections::BTreeSet;
use std::path::PathBuf;
use talus_build::PLAYTEST_FOLDER;
use talus_workbench::{Notice, Progress, Setting, Workbench, file_name, is_web_address, write_new};

pub(crate) fn start_items(editor: &Editor) -> Option<Dialog> {
    let bench = &editor.bench;
    let build = bench.snapshot().build_around(&bench.tab()?.baked.path, &Progress::default()).ok()?;
    let all: BTreeSet<_> = bench.project.schema.catalogue.items(&build.content).into_iter().map(String::from).collect();
    let mut chosen = &editor.start_items & &all;
    Some(Dialog::new("Items to start with", move |ui, _| {
        hint(ui, "Play and Play from the pointer start with these. An exported game does not.");
        for item in &all {
            if ui.checkbox(&mut chosen.contains(item), item).changed() && !chosen.remove(item) {
                chosen.insert(item.clone());
            }
        }
        footer(ui, "Use these", || Ok(EditorAction::SetStartItems(chosen.clone()).into()))
    }))
}

/// The settings that say where the game meets the world.
pub(crate) fn addresses(bench: &Workbench) -> Dialog {
    let settings = &bench.configuration().settings;
    let steam = settings.steam_app_id.map_or(String::new(), |id| id.to_string());
    let mut fields = [
        ("Relay", settings.relay.clone(), "Invitations go through it. Empty uses the public relays of iroh."),
        (
            "Web address",
            settings.web_address.clone(),
            "Where you publish the web export. Invitations are then links to it.",
        ),
        ("Steam app id", steam, "With this, and Steam's library beside the game, achievements are reported to Steam."),
    ];
    Dialog::new("Relay, web address and Steam", move |ui, context| {
        for (label, value, help) in &mut fields {
            crate::widgets::row(ui, *label, |ui| crate::widgets::text(ui, label, value));
            hint(ui, help);
        }
        footer(ui, "Use these", || {
            let [relay, web_address, steam] = fields.each_ref().map(|(_, value, _)| value.trim());
            let address = |text| match text {
                "" => Ok(Setting::Unset),
                _ if is_web_address(text) => Ok(Setting::Text(text)),
                _ => Err(anyhow::anyhow!("\"{text}\" must begin with https:// or http://, and have no spaces or #")),
            };
            let steam = match steam {
                "" => Setting::Unset,
                _ => Setting::Integer(
                    steam.parse().ok().filter(|id| *id > 0).context("The Steam app id must be a whole number")?,
                ),
            };
            let changes: [(&[&str], _); 3] =
                [(&["relay"], address(relay)?), (&["web_address"], address(web_address)?), (&["steam_app_id"], steam)];
            let edit =
                context.state.open_editor()?.bench.project.set("Set the relay, web address and Steam id", &changes);
            Ok(edit.map_or(Action::NOTHING, |edit| EditorAction::CommitStep(edit).into()))
        })
    })
}

pub(crate) fn save_playtest(bench: &Workbench) -> Option<Dialog> {
    let name = bench.tab()?.baked.path.file_stem()?.to_string_lossy();
    let picker = Picker::new("Playtest", &unused_path(&bench.project.folder.join(PLAYTEST_FOLDER), &name, "inputs"));
    Some(ask_path("Save the run as a playtest", "Save the playtest", picker, |state, picker| {
        let path = picker.file("inputs")?;
        let text = state.open_editor()?.last_run.as_ref().and_then(LastRun::as_playtest);
        let text = text.context("The run is still being traced; try again in a moment")?;
        Ok(Action::perform(move || {
            write_new(&path, text.as_bytes())?;
            let news = format!(
                "Saved {}; this playtest fails if a change keeps it from reaching the place where it ends now",
                file_name(&path)
            );
            Ok(Action::Notify(Notice::Done(news)).then(EditorAction::ListFilesAgain))
        }))
    }))
}

/// `project` and `code` are the folders of the project and of its crate.
pub(crate) fn trust(project: PathBuf, code: PathBuf) -> Dialog {
    let text = format!(
        "Talus will build and run the Rust code in {}, now and whenever it changes. Like any program, that code can do all that you can on this computer.",
        code.display()
    );
    let trust = Action::Trust { project, code, is_trusted: true };
    Question::new("Trust this project's code?", text, trust).answer("Trust it", |trust| trust).or("Cancel")
}
