//! The map as it is edited. This draws it, and reports what the pointer does over it.

use crate::camera::{Camera, Lens};
use crate::commands::buttons::menu_items;
use crate::commands::menus::edit::{COPY, CUT, DELETE, FLIP_ACROSS, FLIP_OVER, ROTATE_RIGHT};
use crate::commands::menus::objects::{CREATE_TEMPLATE, DUPLICATE, MOVE_TO_LAYER, OF_INSTANCES, TO_BACK, TO_FRONT};
use crate::graphics::pixels_in;
use crate::state::action::{EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::state::viewport::{PointerEvent, PointerInput};
use crate::theme::CLASH;
use crate::viewport::jump_handle::JumpHandle;
use crate::viewport::neighbours::{self, Neighbour};
use crate::viewport::object_marks::ObjectMarks;
use crate::viewport::picture::{Picture, Shown};
use crate::viewport::{banners, clash_marks, marks, script_marks, trail};
use crate::widgets::{banner, canvas};
use eframe::egui::{self, Event, Painter, PointerButton, Popup, Response, SetOpenCommand, Ui};
use talus_document::Side;
use talus_sim::Scene;
use talus_workbench::{Button, Modifiers, Selection, Tab, Tool};

#[derive(Default)]
pub(crate) struct MapView {
    picture: Picture,
    objects: ObjectMarks,
    jump: JumpHandle,
    /// How many right-clicks have had their menu.
    menus_opened: u64,
}

impl MapView {
    /// `live` is the running game's scene, whose sprites show in place of the objects at rest.
    pub(crate) fn show(&mut self, ui: &mut Ui, editor: &Editor, live: Option<&Scene>, context: &mut PanelContext) {
        let bench = &editor.bench;
        let Some(tab) = bench.tab() else { return };
        let path = &tab.baked.path;
        let (response, painter) = canvas(ui, "Map", ui.available_size());

        let stored = editor.viewport.camera(path);
        let fitted = || Camera::fitting(tab.baked.level.bounds, pixels_in(ui.ctx(), response.rect));
        let mut camera = stored.unwrap_or_else(fitted);
        let is_panning = camera.navigate(&response, context.preview_area);
        if stored != Some(camera) {
            context.send(EditorAction::SetCamera(path.clone(), camera));
        }
        let lens = camera.lens(ui.ctx(), response.rect);

        let theirs = editor.comparison.shown_instead_of(&tab.baked);
        let rooms =
            if context.state.preferences.neighbours { Neighbour::all_in_view(editor, lens) } else { Vec::new() };
        let other_room = neighbours::pointed_at(&rooms, &response, lens, tab.baked.level.bounds)
            .filter(|_| !editor.viewport.is_dragging());
        if response.is_pointer_button_down_on() {
            ui.memory_mut(egui::Memory::stop_text_input);
        }
        let input = PointerInput {
            map: path.clone(),
            lens,
            events: pointer_events(&response, lens),
            pointer: response.hover_pos().map(|point| lens.to_map(point)),
            modifiers: modifiers_of(ui.input(|input| input.modifiers)),
            may_use_tool: !is_panning
                && theirs.is_none()
                && other_room.is_none()
                && editor.solving.settings.click.is_none(),
        };
        context.send(EditorAction::Point(Box::new(input)));
        self.show_object_menu(&response, editor, context);

        let nothing = Selection::default();
        let own_selection = bench.previewed_selection.as_ref().unwrap_or(&tab.selection);
        let wants_collision = context.state.preferences.collision || context.previews_collision;
        let shown = Shown {
            map: theirs.unwrap_or(&tab.shown),
            selection: if theirs.is_some() { &nothing } else { own_selection },
            with_collision: wants_collision || bench.toolbox.tool == Tool::Collision,
            neighbours: &rooms,
            lens,
        };
        self.picture.paint(&painter, editor, &shown, live, context);
        crate::viewport::reach::paint(&painter, lens, editor, &tab.baked);
        crate::viewport::reach::take_click(&response, lens, editor, context);
        neighbours::show_names(ui, &painter, lens, &rooms);
        if let Some(room) = other_room.filter(|_| !is_panning) {
            neighbours::offer_to_enter(&response, &painter, lens, room, editor, context);
        }
        marks::paint_below_objects(&painter, editor, &shown, &context.state.preferences);
        self.objects.paint(&painter, editor, &shown);
        marks::paint_above_objects(&painter, editor, &shown);
        if live.is_some() {
            script_marks::show(ui, &painter, lens, editor, context);
        }
        clash_marks::paint(&painter, editor, &tab.baked, &shown);
        paint_runs(&painter, editor, tab, lens, context.state.preferences.arcs);
        let player =
            editor.play.as_ref().zip(editor.local_play()).and_then(|(play, local)| local.watched(&play.controls));
        self.jump.show(ui, (&painter, lens), player.filter(|_| live.is_some()), editor, context);

        if theirs.is_some() && editor.comparison.shows_theirs {
            banner(ui, lens.area, "theirs", CLASH, |ui| {
                ui.label("This is their version, which cannot be edited.");
                if ui.button("Back to mine").clicked() {
                    context.send(EditorAction::Compare(Side::Ours));
                }
            });
        } else {
            banners::show(ui, lens.area, editor, context);
        }
    }

    fn show_object_menu(&mut self, response: &Response, editor: &Editor, context: &mut PanelContext) {
        let is_asked_for = self.menus_opened != editor.viewport.menu_requests;
        self.menus_opened = editor.viewport.menu_requests;
        let opening = if is_asked_for {
            Some(SetOpenCommand::Bool(true))
        } else if response.clicked() || response.secondary_clicked() {
            Some(SetOpenCommand::Bool(false))
        } else {
            None
        };
        Popup::menu(response).open_memory(opening).at_pointer_fixed().show(|ui| {
            let mut commands = vec![
                CUT,
                COPY,
                DUPLICATE,
                DELETE,
                FLIP_ACROSS,
                FLIP_OVER,
                ROTATE_RIGHT,
                TO_FRONT,
                TO_BACK,
                MOVE_TO_LAYER,
                CREATE_TEMPLATE,
            ];
            commands.extend(OF_INSTANCES.into_iter().filter(|command| command.is_enabled(context.state)));
            menu_items(ui, context, &commands, "Object");
        });
    }
}

/// The last run's trail, and the jumps that start under the pointer.
fn paint_runs(painter: &Painter, editor: &Editor, tab: &Tab, lens: Lens, shows_arcs: bool) {
    if let Some(run) = editor.last_run.as_ref().filter(|_| editor.play.is_none()) {
        trail::paint(painter, lens, run, &tab.baked.path);
    }
    if let Some(pointer) = editor.viewport.pointer.filter(|_| shows_arcs) {
        let map = if editor.viewport.is_dragging() { &tab.shown } else { &tab.baked };
        let pointer = talus_sim::Point::new(pointer[0].floor() as i32, pointer[1].floor() as i32);
        let arcs = talus_workbench::jump_arcs(
            &map.level,
            &map.schema().catalogue,
            &editor.bench.configuration().settings,
            pointer,
        );
        trail::paint_arcs(painter, lens, &arcs);
    }
}

fn modifiers_of(held: egui::Modifiers) -> Modifiers {
    Modifiers { shift: held.shift, ctrl: held.command, alt: held.alt }
}

fn pointer_events(response: &Response, lens: Lens) -> Vec<PointerEvent> {
    let has_pointer = response.is_pointer_button_down_on()
        || response.drag_stopped()
        || response.clicked()
        || response.secondary_clicked()
        || response.hovered();
    let takes_presses = has_pointer && !response.ctx.any_popup_open();
    let translate = |event: &Event| match *event {
        Event::PointerMoved(position) => Some(PointerEvent::Move(lens.to_map(position))),
        Event::PointerButton { pos, button, pressed, modifiers } => {
            let button = match button {
                PointerButton::Primary => Button::Primary,
                PointerButton::Secondary => Button::Secondary,
                _ => return None,
            };
            let point = lens.to_map(pos);
            let modifiers = modifiers_of(modifiers);
            if pressed {
                let is_on_map = takes_presses && lens.area.contains(pos);
                Some(PointerEvent::Press { point, button, modifiers, is_on_map })
            } else {
                Some(PointerEvent::Release { point, button, modifiers })
            }
        }
        _ => None,
    };
    response.ctx.input(|input| input.events.iter().filter_map(translate).collect())
}
