//! The sketch of the open map: its theme, its materials, and the quick ways of making rules.

use crate::commands::buttons::menu_item;
use crate::commands::menus::map::{NEW_SKETCH, REDRESS, SKETCH_OF_LAYER};
use crate::dialogs::rules::{theme_name, themes};
use crate::panels::panel::Panel;
use crate::panels::rule_editor::{Picked, RuleEditor};
use crate::state::action::{Action, EditorAction, PanelContext};
use crate::state::editor::Editor;
use crate::widgets::{choice, hint, icon_button, icon_text_button, number, row};
use eframe::egui::{Button, Ui, vec2};
use lucide_icons::Icon;
use std::sync::Arc;
use talus_document::Error;
use talus_sim::{CellPos, CellRect, Direction};
use talus_workbench::{Layout, Material, Sheet, Sketch, ThemeDraft};

const SWATCH: f32 = 30.0;

impl Picked {
    pub(super) fn of(editor: &Editor) -> Option<Self> {
        let sheet = editor.sheet()?;
        let stamp = editor.bench.toolbox.stamp.as_ref()?;
        let own = stamp.tiles().filter(|(_, tile, _)| tile.tileset == sheet.key);
        let tiles = Vec::from_iter(own.map(|(cell, tile, _)| (cell, tile.id)));
        (!tiles.is_empty()).then(|| Self { sheet: sheet.clone(), tiles, area: stamp.area })
    }

    fn parts(&self) -> (&Arc<Sheet>, &[(CellPos, u32)]) {
        (&self.sheet, &self.tiles)
    }
}

pub(crate) struct Rules {
    material: usize,
    /// The layout that was chosen, for a block of this size.
    layout: Option<(CellRect, Layout)>,
    draws_slopes: bool,
    depth: i32,
    editor: RuleEditor,
}

impl Default for Rules {
    fn default() -> Self {
        Self { material: 0, layout: None, draws_slopes: true, depth: 2, editor: RuleEditor::default() }
    }
}

impl Panel for Rules {
    fn show(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let bench = &editor.bench;
        if bench.tab().is_none() {
            return hint(ui, "Open a map to give it rules.");
        }
        let sketch = bench.sketch();
        if let Some(sketch) = &sketch {
            theme_rows(ui, editor, context, sketch);
            self.material_row(ui, editor, context);
        }
        let is_art = |picked: &Picked| bench.sketch_sheet().is_none_or(|sheet| sheet.key != picked.sheet.key);
        if let Some(sketch) = sketch.as_ref().filter(|_| self.editor.is_open()) {
            return self.editor.show(ui, editor, context, sketch);
        }
        match Picked::of(editor).filter(is_art) {
            Some(picked) => self.making(ui, editor, context, picked),
            None if sketch.is_some() => {
                hint(ui, "Paint with any tile tool. To make rules, pick tiles of your art in the Tiles panel.")
            }
            None => hint(
                ui,
                "Paint only the shape of the ground, and let rules place the art. Begin by dragging over a block of ground in the Tiles panel.",
            ),
        }
        self.learning(ui, editor, context, sketch.as_ref());
        match &sketch {
            Some(sketch) => self.editor.show(ui, editor, context, sketch),
            None => {
                for command in [NEW_SKETCH, SKETCH_OF_LAYER] {
                    menu_item(ui, context, command, "Rules");
                }
            }
        }
    }
}

fn theme_rows(ui: &mut Ui, editor: &Editor, context: &mut PanelContext, sketch: &Sketch) {
    let Some(tab) = editor.bench.tab() else { return };
    let themes = themes(editor);
    let current = sketch.rules.as_deref().map_or("None".into(), |named| theme_name(named.as_ref()));
    let names = themes.iter().map(|path| theme_name(path)).chain(["A new theme".into()]);
    if let Some(index) = row(ui, "Theme", |ui| choice(ui, "Theme", &current, names)) {
        let theme = themes.get(index).cloned();
        let choose = Action::try_call(move |bench| {
            let theme = theme.map_or_else(|| bench.write_theme("theme"), Ok)?;
            Ok(bench.choose_theme(&theme)?)
        });
        context.send(choose.then(EditorAction::ListFilesAgain));
    }
    row(ui, "Seed", |ui| {
        let mut seed = sketch.seed;
        let mut has_changed = number(ui, "Seed", &mut seed, 0..=99_999_999, 0.1);
        if icon_button(ui, Icon::Dices, "Another seed") {
            seed = (seed + 1) % 100_000_000;
            has_changed = true;
        }
        if has_changed {
            context.change_node("Change the seed", &tab.baked.key(sketch.layer.id()), |layer| {
                Sketch::set_seed(layer, seed)
            });
        }
        let shows = context.state.preferences.sketches;
        if crate::widgets::icon_toggle(ui, Icon::Eye, "Show the sketch over its art", shows).clicked() {
            context.send(Action::prefer(|own| own.sketches ^= true));
        }
        crate::commands::buttons::icon_button(ui, context, REDRESS);
    });
}

impl Rules {
    fn material_row(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext) {
        let (Some(sheet), materials) = (editor.bench.sketch_sheet(), editor.bench.materials()) else { return };
        let in_stamp =
            Picked::of(editor).filter(|picked| picked.sheet.key == sheet.key).map(|picked| picked.tiles[0].1);
        let painted = in_stamp.and_then(|id| materials.iter().position(|material| material.tiles.contains(&id)));
        self.material = painted.unwrap_or(self.material).min(materials.len().saturating_sub(1));
        row(ui, "Paint with", |ui| {
            ui.horizontal_wrapped(|ui| {
                for (index, material) in materials.iter().enumerate() {
                    let button =
                        ui.add(Button::new("").selected(painted == Some(index)).min_size(vec2(SWATCH, SWATCH)));
                    context.graphics.paint_tile(ui.painter(), button.rect.shrink(4.0), &sheet, material.tiles[0]);
                    if button
                        .accessible_name(format!("Paint with {}", material.name))
                        .on_hover_text(&material.name)
                        .clicked()
                    {
                        context.send(Action::call(move |bench| bench.paint_with(index)));
                    }
                }
            });
        });
    }

    /// The action that changes the theme for the chosen material.
    fn teach(
        &self,
        label: &'static str,
        stem: &str,
        change: impl FnOnce(&mut ThemeDraft, &Material) -> Result<(), Error> + Send + 'static,
    ) -> Action {
        let material = self.material;
        let stem = stem.to_owned();
        Action::try_call(move |bench| Ok(bench.teach((label, &stem), material, change)?))
            .then(EditorAction::ListFilesAgain)
    }

    fn making(&mut self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext, picked: Picked) {
        let materials = editor.bench.materials();
        if let Some(current) = materials.get(self.material) {
            let names = materials.iter().map(|material| &material.name);
            self.material =
                row(ui, "Rules for", |ui| choice(ui, "Material", &current.name, names)).unwrap_or(self.material);
        }
        let layout = self
            .layout
            .filter(|(area, _)| *area == picked.area)
            .map_or(Layout::suiting(picked.area), |(_, layout)| layout);
        let current = Layout::ALL.iter().find(|(own, _)| *own == layout).map_or("", |(_, name)| name);
        if let Some(index) = row(ui, "Layout", |ui| choice(ui, "Layout", current, Layout::ALL.map(|(_, name)| name))) {
            self.layout = Some((picked.area, Layout::ALL[index].0));
        }
        ui.checkbox(&mut self.draws_slopes, "Draw the slopes that are not picked");
        let stem = picked.sheet.tileset.name().to_owned();
        let material = self.material;
        if ui.add(crate::widgets::main_button("Dress the ground in these tiles")).clicked() {
            let picked = picked.clone();
            let draws_slopes = self.draws_slopes;
            let dress = self.teach("Make rules for the ground", &stem, move |theme, material| {
                theme.dress(material, picked.parts(), layout, draws_slopes)
            });
            let name = stem.clone();
            let begin = Action::try_call(move |bench| Ok(bench.sketch_the_blockout(&name)?));
            context.send(begin.then(dress).then(Action::call(move |bench| bench.paint_with(material))));
        }
        if materials.is_empty() {
            return;
        }
        ui.horizontal_wrapped(|ui| {
            for (icon, label, way) in [
                (Icon::Sprout, "Scatter on top", Direction::Up),
                (Icon::ArrowDownFromLine, "Hang below", Direction::Down),
            ] {
                if icon_text_button(ui, icon, label).clicked() {
                    let picked = picked.clone();
                    self.editor.choose_the_last();
                    context.send(self.teach("Add a rule", &stem, move |theme, material| {
                        theme.scatter(material, picked.parts(), way)
                    }));
                }
            }
        });
        ui.horizontal_wrapped(|ui| {
            if icon_text_button(ui, Icon::SquareDot, "Fill from depth").clicked() {
                let picked = picked.clone();
                let depth = self.depth;
                context.send(self.teach("Add a rule", &stem, move |theme, material| {
                    theme.fill_deep(material, picked.parts(), depth)
                }));
            }
            number(ui, "Depth", &mut self.depth, 1..=7, 0.05);
            if icon_text_button(ui, Icon::Plus, "New rule").clicked() {
                let picked = picked.clone();
                self.editor.choose_the_last();
                context.send(
                    self.teach("Add a rule", &stem, move |theme, material| theme.add_plain(material, picked.parts())),
                );
            }
        });
    }

    fn learning(&self, ui: &mut Ui, editor: &Editor, context: &mut PanelContext, sketch: Option<&Sketch>) {
        let Some(tab) = editor.bench.tab() else { return };
        let layer = tab.selection.layer.and_then(|id| tab.baked.map.layer(id));
        let is_an_example = |layer: &&talus_document::Layer| {
            layer.grid().is_some_and(|cells| !cells.is_empty()) && sketch.is_none_or(|own| !own.owns(layer))
        };
        let Some(layer) = layer.filter(is_an_example) else { return };
        let label = if tab.selection.cells.is_empty() { "Learn from this layer" } else { "Learn from the selection" };
        if icon_text_button(ui, Icon::GraduationCap, label)
            .on_hover_text("Makes rules that place tiles as they are placed here")
            .clicked()
        {
            let baked = tab.baked.clone();
            let layer = layer.clone();
            let selected = tab.selection.cells.clone();
            let index = self.material;
            let stem = theme_name(&baked.path);
            let learn = self
                .teach("Learn rules", &stem, move |theme, material| theme.learn(material, &baked, &layer, &selected));
            context.send(learn.then(Action::call(move |bench| {
                bench.select_none();
                bench.paint_with(index);
            })));
        }
    }
}
