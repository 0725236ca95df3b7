//! The clients of an online test side by side, under the controls for its network.

use crate::graphics::pixels_in;
use crate::state::action::{Action, EditorAction, PanelContext};
use crate::state::online_test::{OnlineSettings, OnlineTest};
use crate::theme::ACCENT;
use crate::widgets::{canvas, outline, tag};
use eframe::egui::{self, Align, Align2, Color32, Layout, Painter, Slider, Ui, vec2};
use talus_render::Pass;
use talus_shell::{Controls, Guest, Inviting};
use talus_sim::{Color, Frame, Size};
use talus_workbench::Notice;

/// The backlog, in ticks, that fills a client's red bar.
const LONG_BACKLOG: f32 = 30.0;
const SLIDER_WIDTH: f32 = 280.0;
const CAPTION_HEIGHT: f32 = 24.0;

pub(crate) fn show(ui: &mut Ui, test: &OnlineTest, controls: &Controls, context: &mut PanelContext) {
    let mut settings = test.settings;
    egui::Frame::NONE.inner_margin(6).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| match &test.inviting {
            Some(inviting) => show_invitation(ui, test, &**inviting, context),
            None => show_settings(ui, &mut settings),
        })
    });
    let (response, painter) = canvas(ui, "Game", ui.available_size());
    let area = response.rect;
    let panes = panes_in(area, test.guests.len(), test.content.settings.camera.screen());

    let draw = |guest: &Guest| guest.seen(test.now, controls).map(|(state, view)| state.draw(&test.content, &view));
    let frames: Vec<Frame> = test.guests.iter().map(|guest| draw(guest).unwrap_or_default()).collect();
    let mut passes = Vec::new();
    for (frame, pane) in frames.iter().zip(&panes).filter(|(frame, _)| !frame.scenes.is_empty()) {
        let game = pane.with_min_y(pane.min.y + CAPTION_HEIGHT);
        let corner = (game.min - area.min) * ui.ctx().pixels_per_point();
        for pass in Pass::of_frame(frame, pixels_in(ui.ctx(), game)) {
            passes.push(Pass { area: pass.area.moved(corner.x as i32, corner.y as i32), ..pass });
        }
    }
    context.graphics.viewport.render(pixels_in(ui.ctx(), area), Color::BLACK, &passes);
    context.graphics.viewport.paint(&painter, area);

    for (client, (guest, pane)) in test.guests.iter().zip(panes).enumerate() {
        if test.inviting.is_none() {
            paint_caption(&painter, pane, client, guest, test.settings);
        }
        let doing = if guest.status().confirmed_tick > 0 { "playing" } else { "joining" };
        let spot = ui.interact(pane, response.id.with(client), egui::Sense::CLICK);
        spot.widget_info(|| {
            egui::WidgetInfo::labeled(egui::Role::Button, true, format!("Client {} is {doing}", client + 1))
        });
        if spot.clicked() {
            settings.driven = client;
        }
    }
    if settings != test.settings {
        context.send(EditorAction::SetOnlineTest(settings));
    }
}

fn show_invitation(ui: &mut Ui, test: &OnlineTest, inviting: &dyn Inviting, context: &mut PanelContext) {
    let Some(Ok(invitation)) = inviting.outcome() else {
        ui.label("Reaching the relay…");
        return;
    };
    let text = invitation.to_text(&test.content.settings.web_address);
    if ui.button("Copy the invitation").on_hover_text(&text).clicked() {
        ui.ctx().copy_text(text.clone());
        context
            .send(Action::Notify(Notice::Done("Copied the invitation. A friend pastes it into Join a match".into())));
    }
    ui.add_sized(vec2(SLIDER_WIDTH, ui.spacing().interact_size.y), egui::Label::new(text).truncate());
    let (mut is_locked, roster) = test.hub().with_server(|server| (server.is_locked, server.roster()));
    if ui
        .checkbox(&mut is_locked, "Locked")
        .on_hover_text("Nobody new can join. Removing a player locks the match")
        .changed()
    {
        context.send(EditorAction::LockTheMatch(is_locked));
    }
    for (peer, players) in roster.into_iter().filter(|(_, players)| players != test.guests[0].players()) {
        let numbers = Vec::from_iter(players.iter().map(|id| (id + 1).to_string()));
        if ui.button(format!("Remove player {}", numbers.join(" and "))).clicked() {
            context.send(EditorAction::RemovePlayer(peer));
        }
    }
}

fn show_settings(ui: &mut Ui, settings: &mut OnlineSettings) {
    for count in 2..=4 {
        ui.selectable_value(&mut settings.clients, count, format!("{count} clients"));
    }
    for (name, millis) in [("Delay each way", &mut settings.delay_millis), ("Jitter", &mut settings.jitter_millis)] {
        // A slider does not wrap by itself.
        let size = vec2(SLIDER_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.separator();
            ui.label(name);
            ui.add(Slider::new(millis, 0..=400).suffix(" ms")).accessible_name(name);
        });
    }
}

/// Divides `area` into the grid in which a game's `screen` comes out largest.
fn panes_in(area: egui::Rect, count: usize, screen: Size) -> Vec<egui::Rect> {
    let size_with = |columns: usize| area.size() / vec2(columns as f32, count.div_ceil(columns) as f32);
    let zoom_with =
        |columns: &usize| (size_with(*columns) / vec2(screen.width as f32, screen.height as f32)).min_elem();
    let columns = (1..=count).max_by(|a, b| zoom_with(a).total_cmp(&zoom_with(b))).unwrap_or(1);
    let size = size_with(columns);
    let corner = |index: usize| area.min + size * vec2((index % columns) as f32, (index / columns) as f32);
    (0..count).map(|index| egui::Rect::from_min_size(corner(index), size).shrink(2.0)).collect()
}

fn paint_caption(painter: &Painter, pane: egui::Rect, client: usize, guest: &Guest, settings: OnlineSettings) {
    let status = guest.status();
    let keys = ["arrows", "W A S D"].get(settings.keys_of(client)).unwrap_or(&"click to drive");
    let text = format!(
        "Client {} ({keys})   ping {} ms   predicts {} ticks   backlog {}",
        client + 1,
        status.round_trip.as_millis(),
        status.predicted_tick - status.confirmed_tick,
        status.backlog
    );
    tag(&painter.with_clip_rect(pane), pane.min + vec2(4.0, 3.0), Align2::LEFT_TOP, &text, Color32::WHITE);
    let length = (status.backlog as f32 / LONG_BACKLOG).min(1.0) * (pane.width() - 12.0);
    let bar = egui::Rect::from_min_size(pane.min + vec2(6.0, CAPTION_HEIGHT - 4.0), vec2(length, 3.0));
    painter.rect_filled(bar, 2.0, Color32::LIGHT_RED);
    outline(painter, pane, 2.0, if client == settings.driven { ACCENT } else { Color32::from_gray(50) });
}
