//! The Objects menu.

use crate::commands::command::Command;
use crate::commands::conditions::{has_instances, has_map, has_objects};
use crate::commands::rows::{call, ctrl, plain, send};
use crate::dialogs::{files, reshaping};
use crate::state::action::{Action, EditorAction};
use crate::state::shared::State;
use eframe::egui::Key;
use lucide_icons::Icon;
use talus_workbench::Workbench;

pub(crate) const MENU: &[&[Command]] =
    &[&[DUPLICATE, TO_FRONT, TO_BACK, MOVE_TO_LAYER, SNAP], &[CREATE_TEMPLATE], &OF_INSTANCES];

pub(crate) const MOVE_TO_LAYER: Command =
    Command::new("Move to layer…", Icon::Layers, has_objects, |_| send(reshaping::move_to_layer()));

pub(crate) const OF_INSTANCES: [Command; 5] = [
    Command::new("Edit the template", Icon::FilePen, has_instances, |state| {
        send(EditorAction::OpenTemplate(Some(template_of(state)?)))
    }),
    Command::new("Apply to the template", Icon::ArrowUpFromLine, has_instances, |state| {
        let placed = first_instance(state)?;
        send(Action::try_call(move |bench| {
            bench.change("Apply to the template", |baked, edit| baked.apply_to_template(edit, &placed)).transpose()?;
            Ok(())
        }))
    }),
    Command::new("Reset to the template", Icon::RotateCcw, has_instances, |_| call(Workbench::reset_to_templates)),
    Command::new("Detach from the template", Icon::Unlink, has_instances, |_| call(Workbench::detach_templates)),
    Command::new("Select all instances", Icon::Group, has_instances, |state| {
        let template = template_of(state)?;
        send(Action::call(move |bench| bench.select_instances(&template)))
    }),
];

pub(crate) const DUPLICATE: Command =
    Command::new("Duplicate objects", Icon::CopyPlus, has_objects, |_| call(Workbench::duplicate))
        .keys(&[ctrl(Key::D)]);

pub(crate) const TO_FRONT: Command =
    Command::new("Bring objects to the front", Icon::BringToFront, has_objects, |_| call(|bench| bench.restack(true)))
        .keys(&[plain(Key::Home)]);

pub(crate) const TO_BACK: Command =
    Command::new("Send objects to the back", Icon::SendToBack, has_objects, |_| call(|bench| bench.restack(false)))
        .keys(&[plain(Key::End)]);

pub(crate) const CREATE_TEMPLATE: Command = Command::new("Save as a template…", Icon::FileBox, has_objects, |state| {
    send(files::create_template(state.bench()?)?)
});

pub(crate) const SNAP: Command = Command::new("Snap objects to cells", Icon::Magnet, has_map, |_| {
    call(|bench| bench.toolbox.snaps_to_cells ^= true)
})
.checked_if(|state| state.bench().is_some_and(|bench| bench.toolbox.snaps_to_cells));

fn first_instance(state: &State) -> Option<std::sync::Arc<talus_workbench::Placed>> {
    state.bench()?.selected_objects().into_iter().find(|placed| placed.template.is_some())
}

fn template_of(state: &State) -> Option<std::path::PathBuf> {
    Some(first_instance(state)?.template.as_ref()?.path.clone())
}
