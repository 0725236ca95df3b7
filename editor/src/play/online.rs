//! A real match on loopback, with its clients side by side and the network as slow as the designer likes.

use crate::graphics::{Surface, pixels_in};
use crate::theme::ACCENT;
use crate::widgets::{canvas, outline, tag};
use eframe::egui::{self, Align, Align2, Color32, Layout, Slider, Ui, vec2};
use std::sync::Arc;
use std::time::Duration;

use talus_render::Pass;
use talus_runtime::{Controls, Guest, Host, Lag, NetError};
use talus_sim::{Audio, Buttons, Color, Content, Game, Start};

/// The backlog that fills its bar.
const LONG_BACKLOG: f32 = 30.0;
const SLIDER_ROOM: f32 = 280.0;
/// The height of the strip above each client's game.
const CAPTION: f32 = 24.0;

pub(super) struct OnlineTest {
    // Before the host, so that they leave before it stops.
    guests: Vec<Guest>,
    _host: Host,
    game: Arc<dyn Game>,
    content: Arc<Content>,
    start: Start,
    /// The count that has been asked for.
    clients: usize,
    now: Duration,
    /// The one that the arrow keys drive. The second player's keys drive the next.
    driven: usize,
    delay_millis: u64,
    jitter_millis: u64,
}

impl OnlineTest {
    pub(super) fn start(
        game: Arc<dyn Game>,
        content: &Arc<Content>,
        start: Start,
        clients: usize,
    ) -> Result<Self, NetError> {
        let terms = talus_runtime::terms(game.clone(), content.clone(), 0, "");
        let host = Host::start(Some("127.0.0.1:0"), terms.clone(), start.clone(), |_, _| Ok(()))?;
        let guests = (0..clients).map(|_| Guest::join(&host.own_address(), terms.clone(), 1, None)).collect();
        let (content, now) = (content.clone(), Duration::ZERO);
        Ok(Self {
            guests,
            _host: host,
            game,
            content,
            start,
            clients,
            now,
            driven: 0,
            delay_millis: 40,
            jitter_millis: 0,
        })
    }

    /// New content or code starts the match again. Returns what the driven client hears.
    pub(super) fn update(
        &mut self,
        game: &Arc<dyn Game>,
        content: Option<&Arc<Content>>,
        now: Duration,
        controls: &mut Controls,
    ) -> Result<Option<Audio>, NetError> {
        if content.is_some() || !Arc::ptr_eq(game, &self.game) || self.clients != self.guests.len() {
            let fresh = Self::start(game.clone(), content.unwrap_or(&self.content), self.start.clone(), self.clients)?;
            *self = Self { delay_millis: self.delay_millis, jitter_millis: self.jitter_millis, ..fresh };
        }
        let [delay, jitter] = [self.delay_millis, self.jitter_millis].map(Duration::from_millis);
        let held = controls.take(2);
        for (index, guest) in self.guests.iter_mut().enumerate() {
            guest.lag = Lag { delay, jitter };
            let own = held.get((index + self.clients - self.driven) % self.clients).copied().unwrap_or_default();
            guest.update(now, || [own, Buttons::NONE], |_, _| {})?;
        }
        self.now = now;
        Ok(self.guests[self.driven].seen(now, controls).map(|(state, view)| state.audio(&self.content, &view)))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, surface: &mut Surface, controls: &Controls) {
        let (clients, content, now) = (self.guests.len(), &self.content.clone(), self.now);
        egui::Frame::NONE.inner_margin(6).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                (2..=4).for_each(|count| _ = ui.selectable_value(&mut self.clients, count, format!("{count} clients")));
                for (name, millis) in [("Delay each way", &mut self.delay_millis), ("Jitter", &mut self.jitter_millis)]
                {
                    // A slider does not wrap by itself.
                    let (size, layout) =
                        (vec2(SLIDER_ROOM, ui.spacing().interact_size.y), Layout::left_to_right(Align::Center));
                    ui.allocate_ui_with_layout(size, layout, |ui| {
                        ui.separator();
                        ui.label(name);
                        ui.add(Slider::new(millis, 0..=400).suffix(" ms")).accessible_name(name);
                    });
                }
            });
        });
        let (response, painter) = canvas(ui, "Game", ui.available_size());
        let (area, screen) = (response.rect, content.settings.camera.screen());
        let pane_with = |columns: usize| area.size() / vec2(columns as f32, clients.div_ceil(columns) as f32);
        let fit = |columns: &usize| (pane_with(*columns) / vec2(screen.width as f32, screen.height as f32)).min_elem();
        let columns = (1..=clients).max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap_or(1);
        let pane = |index: usize| {
            egui::Rect::from_min_size(
                area.min + pane_with(columns) * vec2((index % columns) as f32, (index / columns) as f32),
                pane_with(columns),
            )
            .shrink(2.0)
        };
        let frames: Vec<_> = self
            .guests
            .iter()
            .map(|guest| guest.seen(now, controls).map(|(state, view)| state.draw(content, &view)).unwrap_or_default())
            .collect();
        let passes =
            frames.iter().enumerate().filter(|(_, frame)| !frame.scenes.is_empty()).flat_map(|(index, frame)| {
                let game = pane(index).with_min_y(pane(index).min.y + CAPTION);
                let corner = (game.min - area.min) * ui.ctx().pixels_per_point();
                Pass::of_frame(frame, pixels_in(ui.ctx(), game))
                    .into_iter()
                    .map(move |pass| Pass { area: pass.area.moved(corner.x as i32, corner.y as i32), ..pass })
            });
        surface.render(pixels_in(ui.ctx(), area), Color::BLACK, &passes.collect::<Vec<_>>());
        surface.paint(&painter, area);
        for (index, (pane, status)) in
            self.guests.iter().enumerate().map(|(index, guest)| (index, (pane(index), guest.status())))
        {
            let keys =
                ["arrows", "W A S D"].get((index + clients - self.driven) % clients).unwrap_or(&"click to drive");
            let (ping, ahead) = (status.round_trip.as_millis(), status.predicted_tick - status.confirmed_tick);
            let text = format!(
                "Client {} ({keys})   ping {ping} ms   predicts {ahead} ticks   backlog {}",
                index + 1,
                status.backlog
            );
            tag(&painter.with_clip_rect(pane), pane.min + vec2(4.0, 3.0), Align2::LEFT_TOP, &text, Color32::WHITE);
            let bar = vec2((status.backlog as f32 / LONG_BACKLOG).min(1.0) * (pane.width() - 12.0), 3.0);
            painter.rect_filled(
                egui::Rect::from_min_size(pane.min + vec2(6.0, CAPTION - 4.0), bar),
                2.0,
                Color32::LIGHT_RED,
            );
            outline(&painter, pane, 2.0, if index == self.driven { ACCENT } else { Color32::from_gray(50) });
            let label = if status.confirmed_tick > 0 {
                format!("Client {} is playing", index + 1)
            } else {
                format!("Client {} is joining", index + 1)
            };
            let spot = ui.interact(pane, response.id.with(index), egui::Sense::CLICK);
            spot.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, &label));
            if spot.clicked() {
                self.driven = index;
            }
        }
    }
}
