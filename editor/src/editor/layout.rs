//! Where each panel goes.

use super::Desk;
use crate::app::Request;
use crate::commands::Command;
use crate::panels::{self, LeftTab, RightTab};
use crate::widgets::{hint, icon_text_button, small_icon, tabs, with_icon};
use eframe::egui::{self, CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};
use lucide_icons::Icon;
use talus_workbench::file_name;

const ROOM_FOR_MINIMAP: f32 = 620.0;

fn scrolled(ui: &mut Ui, id: impl std::hash::Hash + std::fmt::Debug, add: impl FnOnce(&mut Ui)) {
    ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, add);
}

impl Desk<'_> {
    pub(crate) fn show(&mut self, ui: &mut Ui) {
        crate::play::advance(ui, self);
        let (profiler, keyframes) =
            (&self.editor.profiler, self.editor.local().map(|local| local.timeline.keyframe_count()));
        let window =
            egui::Window::new("Profiler").open(&mut self.preferences.profiler).resizable(false).collapsible(false);
        window
            .default_pos(ui.max_rect().left_top() + egui::vec2(280.0, 44.0))
            .show(ui.ctx(), |ui| profiler.show(ui, keyframes));
        let (bare, padded) =
            (Frame::NONE.fill(ui.visuals().panel_fill), Frame::NONE.inner_margin(Margin::symmetric(8, 6)));
        let (width, height) = (ui.available_width(), ui.available_height());
        let shows_map = self.editor.world.is_none();
        Panel::left("left")
            .frame(bare)
            .default_size((width * 0.2).min(264.0))
            .size_range(240.0..=(width * 0.3).max(240.0))
            .show(ui, |ui| {
                Panel::top("lists")
                    .frame(padded)
                    .resizable(true)
                    .default_size(height * 0.34)
                    .size_range(120.0..=(height * 0.6).max(120.0))
                    .show(ui, |ui| {
                        tabs(
                            ui,
                            &mut self.preferences.left_tab,
                            &[
                                (LeftTab::Layers, "Layers"),
                                (LeftTab::Outline, "Outline"),
                                (LeftTab::Files, "Files"),
                                (LeftTab::History, "History"),
                            ],
                        );
                        match self.preferences.left_tab {
                            LeftTab::Layers => _ = ui.add_enabled_ui(shows_map, |ui| panels::layers(ui, self)),
                            LeftTab::Outline => _ = ui.add_enabled_ui(shows_map, |ui| panels::outline(ui, self)),
                            LeftTab::Files => scrolled(ui, "files", |ui| panels::files(ui, self)),
                            LeftTab::History => panels::history(ui, self),
                        }
                        ui.take_available_space();
                    });
                if !shows_map {
                    return;
                }
                if height >= ROOM_FOR_MINIMAP {
                    Panel::bottom("minimap")
                        .frame(padded)
                        .resizable(true)
                        .default_size(104.0)
                        .size_range(40.0..=(height * 0.3).max(40.0))
                        .show(ui, |ui| panels::minimap(ui, self));
                }
                CentralPanel::no_frame().frame(padded).show(ui, |ui| panels::inspector(ui, self));
            });
        Panel::right("right")
            .frame(bare)
            .default_size((width * 0.27).min(376.0))
            .size_range(300.0..=(width * 0.45).max(300.0))
            .show(ui, |ui| {
                Panel::top("palette")
                    .frame(padded)
                    .resizable(true)
                    .default_size(height * 0.4)
                    .size_range(120.0..=(height * 0.75).max(120.0))
                    .show(ui, |ui| {
                        ui.add_enabled_ui(shows_map, |ui| panels::palette(ui, self));
                        ui.take_available_space();
                    });
                CentralPanel::no_frame().frame(padded).show(ui, |ui| {
                    let names = [
                        (RightTab::Collision, "Collision"),
                        (RightTab::Terrain, "Terrain"),
                        (RightTab::Animation, "Animation"),
                        (RightTab::Objects, "Objects"),
                        (RightTab::Character, "Character"),
                        (RightTab::Game, "Game"),
                    ];
                    tabs(ui, &mut self.preferences.right_tab, &names);
                    let (tab, room) = (self.preferences.right_tab, ui.available_height());
                    if !shows_map && !matches!(tab, RightTab::Character | RightTab::Game) {
                        ui.disable();
                    }
                    scrolled(ui, tab, |ui| match tab {
                        RightTab::Collision => panels::heightmap(ui, self, room),
                        RightTab::Terrain => panels::terrain(ui, self),
                        RightTab::Animation => panels::animation(ui, self),
                        RightTab::Objects => panels::objects(ui, self),
                        RightTab::Character => panels::character(ui, self),
                        RightTab::Game => panels::game(ui, self),
                    });
                });
            });
        if self.preferences.problems {
            Panel::bottom("problems")
                .resizable(true)
                .default_size(140.0)
                .size_range(60.0..=(height * 0.6).max(60.0))
                .show(ui, |ui| panels::problems(ui, self));
        }
        Panel::top("maps").show(ui, |ui| ScrollArea::horizontal().show(ui, |ui| ui.horizontal(|ui| self.map_tabs(ui))));
        CentralPanel::no_frame().frame(bare).show(ui, |ui| match () {
            () if self.editor.play.is_some() => crate::play::show(ui, self),
            () if self.editor.world.is_some() => panels::world(ui, self),
            () if self.editor.bench.tab().is_some() => crate::viewport::show(ui, self),
            () => _ = ui.vertical_centered(|ui| self.no_map(ui)),
        });
    }

    fn no_map(&mut self, ui: &mut Ui) {
        ui.add_space(ui.available_height() / 3.0);
        hint(ui, "No map is open. Choose one under Files, or make one.");
        if icon_text_button(ui, Icon::FilePlus, "Make a map").clicked() {
            self.requests.push(Request::Command(Command::NewMap));
        }
    }

    fn map_tabs(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let bench = &mut self.editor.bench;
        let current = bench.tab().map(|tab| tab.baked.path.clone()).filter(|_| self.editor.world.is_none());
        let maps = bench.tabs().iter().map(|tab| (tab.baked.path.clone(), Icon::Map));
        for (path, icon) in
            maps.chain(self.editor.world.as_ref().map(|world| (world.path.clone(), Icon::Globe))).collect::<Vec<_>>()
        {
            let (name, is_world) = (file_name(&path), matches!(icon, Icon::Globe));
            let text = with_icon(icon, &format!("{name}{}", if bench.unsaved().contains(&path) { " *" } else { "" }));
            let response = ui
                .add(egui::Button::selectable(is_world || current.as_ref() == Some(&path), text))
                .accessible_name(format!("{name} tab"));
            let is_closed = small_icon(ui, Icon::X, &format!("Close {name}")) || response.middle_clicked();
            match response.on_hover_text(path.display().to_string()).clicked() {
                _ if is_closed && is_world => self.editor.world = None,
                _ if is_closed => bench.close_tab(&path),
                true => self.requests.push(Request::Open(path)),
                false => {}
            }
            ui.add_space(6.0);
        }
    }
}
