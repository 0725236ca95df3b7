//! Which commands can run now, and what each does.

use super::Shell;
use crate::commands::Command::{self, *};
use crate::dialogs;
use crate::editor::Editor;
use crate::panels::RightTab;
use talus_sim::Flip;
use talus_workbench::{NewLayer, Notice, Starter, Tool};

impl Shell {
    pub(crate) fn can(&self, command: Command) -> bool {
        let editor = self.editor.as_ref();
        let bench = editor.map(|editor| &editor.bench);
        let shows_world = self.editor.as_ref().is_some_and(|editor| editor.world.is_some());
        let tab = bench.and_then(|bench| bench.tab()).filter(|_| !shows_world);
        let objects = tab.map_or(0, |tab| tab.selection.objects.len());
        match command {
            NewProject | Open | Quit | LightTheme | Palette => true,
            LiveEdit | Pause | StepBack | StepOn | SlowMotion | TakeOver => {
                editor.is_some_and(|editor| editor.local().is_some())
            }
            PlayOther => {
                tab.is_some()
                    && editor.is_some_and(|editor| editor.ghost.is_some() || editor.local().is_some())
                    && bench.is_some_and(|bench| bench.configuration().settings.rules.players > 1)
            }
            SavePlaytest | ClearTrail => {
                tab.is_some() && editor.is_some_and(|editor| editor.ghost.is_some() && editor.play.is_none())
            }
            Play | OnlineTest => bench.is_some_and(|bench| bench.tab().is_some()),
            TrustCode => bench.is_some_and(|bench| bench.configuration().code.is_some()),
            NewMap | NewWorld | Save | Export | ShareClasses | ChooseCharacter | CloseProject | ShowProblems
            | ShowWorld => bench.is_some(),
            ZoomIn | ZoomOut | ActualSize | Fit if shows_world => true,
            Undo => bench.is_some_and(|bench| bench.history().done() > 0 || !bench.toolbox.corners.is_empty()),
            Redo => bench.is_some_and(|bench| bench.history().done() < bench.history().labels().len()),
            Paste => tab.is_some() && bench.is_some_and(|bench| bench.can_paste()),
            Cut | Copy | Delete | SelectNone => objects > 0 || tab.is_some_and(|tab| !tab.selection.cells.is_empty()),
            Duplicate | ToFront | ToBack => objects > 0,
            CreateTemplate => objects == 1,
            Resize => tab.is_some_and(|tab| !tab.baked.map.is_infinite),
            TraceTileset | ReplaceTile => tab.is_some_and(|tab| tab.baked.tiles.sheets().next().is_some()),
            SwapTileset => tab.is_some_and(|tab| tab.baked.tiles.sheets().nth(1).is_some()),
            RemoveTileset => tab.is_some_and(|tab| !tab.baked.tiles.0.is_empty()),
            DuplicateLayer | RemoveLayer | RaiseLayer | LowerLayer => {
                tab.is_some_and(|tab| tab.selection.layer.is_some())
            }
            _ => tab.is_some(),
        }
    }

    /// `None` for a command that is neither a switch nor a tool.
    pub(crate) fn is_on(&mut self, command: Command) -> Option<bool> {
        let toolbox = self.editor.as_ref().map(|editor| &editor.bench.toolbox);
        match command {
            Random => Some(toolbox?.is_random),
            Snap => Some(toolbox?.snaps_to_cells),
            LiveEdit => Some(self.editor.as_ref()?.local()?.shows_map),
            TrustCode => Some(self.preferences.trusted_code(&self.editor.as_ref()?.bench).is_some()),
            ShowWorld => Some(self.editor.as_ref()?.world.is_some()),
            _ => command
                .tool()
                .map(|tool| toolbox.is_some_and(|toolbox| toolbox.tool == tool))
                .or(self.preferences.switch(command).copied()),
        }
    }

    pub(super) fn carry_out(&mut self, command: Command) {
        if !self.can(command) {
            return;
        }
        if let Some(switch) = self.preferences.switch(command) {
            *switch = !*switch;
            return;
        }
        self.preferences.right_tab = match command.tool() {
            Some(Tool::Terrain) => RightTab::Terrain,
            Some(Tool::Collision) => RightTab::Collision,
            Some(Tool::Insert) => RightTab::Objects,
            _ if command == ChooseCharacter => RightTab::Character,
            _ => self.preferences.right_tab,
        };
        let folder = self
            .editor
            .as_ref()
            .map_or(&self.environment.documents_folder, |editor| &editor.bench.project.folder)
            .clone();
        let dialog = match (command, &mut self.editor) {
            (NewProject, _) => dialogs::new_project(
                &self.environment.documents_folder.join("my-game"),
                Starter::Blank(talus_sim::Size::new(32, 32)),
            ),
            (Open, _) => dialogs::open(&folder),
            (Palette, _) => dialogs::palette(),
            (Quit, _) => return self.quit(),
            (CloseProject, _) => return self.leave_project(Self::close_project),
            (_, None) => return,
            (Save, Some(Editor { bench, .. })) if bench.is_slow_to_save() => {
                let project = bench.snapshot();
                let write = |shell: &mut Self, texts| shell.bench().map(|bench| _ = bench.save_with(texts));
                return self.start_job("Saving".into(), move |_| Ok(project.save_texts()), write);
            }
            (TrustCode, Some(Editor { bench, .. })) => {
                let Some(pair) = bench.configuration().code.clone().map(|code| (bench.project.folder.clone(), code))
                else {
                    return;
                };
                if self.preferences.trusted.remove(&pair) {
                    return;
                }
                dialogs::trust(pair)
            }
            (_, Some(editor)) => match dialogs::for_command(command, editor) {
                Some(dialog) => dialog,
                None => return editor.carry_out(command, &self.context),
            },
        };
        self.ask(dialog);
    }
}

impl Editor {
    fn carry_out(&mut self, command: Command, context: &eframe::egui::Context) {
        let bench = &mut self.bench;
        let (map, selection) =
            bench.tab().map(|tab| (tab.baked.path.clone(), tab.selection.clone())).unwrap_or_default();
        match command {
            Save => _ = bench.save(),
            ShareClasses => match bench.project.share_classes() {
                Ok(edit) => {
                    let news = if bench.commit(edit) {
                        "Save, and open the .tiled-project in Tiled"
                    } else {
                        "Tiled has all the classes already"
                    };
                    bench.notices.push(Notice::Done(news.into()));
                }
                Err(error) => bench.notices.push(Notice::Failed(error.to_string())),
            },
            CloseMap => bench.close_tab(&map),
            NextMap => {
                let next = bench
                    .tabs()
                    .iter()
                    .map(|tab| tab.baked.path.clone())
                    .cycle()
                    .skip_while(|path| *path != map)
                    .nth(1);
                next.into_iter().for_each(|next| _ = bench.switch_to(&next));
            }
            Undo => bench.undo(),
            Redo => bench.redo(),
            Cut | Copy => {
                if command == Cut {
                    bench.cut()
                } else {
                    _ = bench.copy()
                }
                // The platform passes Paste on only while its own clipboard holds something.
                context.copy_text("(a selection in Talus)".into());
            }
            Paste => bench.paste(self.viewport.focus()),
            Duplicate => bench.duplicate(),
            Delete => bench.delete(),
            SelectAll => bench.select_all(),
            SelectNone => bench.select_none(),
            FlipAcross => bench.flip(Flip::HORIZONTAL),
            FlipOver => bench.flip(Flip::VERTICAL),
            RotateRight => bench.flip(Flip::CLOCKWISE),
            RotateLeft => bench.flip(Flip::ANTICLOCKWISE),
            Random => bench.toolbox.is_random ^= true,
            Snap => bench.toolbox.snaps_to_cells ^= true,
            ToFront | ToBack => {
                _ = bench.change("Restack objects", |baked, edit| {
                    baked.restack_objects(edit, &selection.objects, command == ToFront)
                })
            }
            NewTileLayer => bench.add_layer(&NewLayer::Tiles),
            NewObjectLayer => bench.add_layer(&NewLayer::Objects),
            NewGroup => bench.add_layer(&NewLayer::Group),
            DuplicateLayer => bench.duplicate_layer(),
            RaiseLayer | LowerLayer => bench.shift_layer(command == RaiseLayer),
            RemoveLayer => bench.remove_layer(),
            LayerAbove | LayerBelow => bench.choose_next_layer(command == LayerAbove),
            ZoomIn | ZoomOut | ActualSize | Fit => match &mut self.world {
                Some(world) => world.camera = world.camera.and_then(|camera| camera.zoomed(command, camera.centre)),
                None => self.viewport.zoom(command, &map),
            },
            ShowWorld => self.toggle_world(),
            Play | PlayHere | PlayOther | OnlineTest => self.toggle_play(command, context),
            LiveEdit => {
                self.viewport.come_close(&map);
                self.control_play(command);
            }
            Pause | StepBack | StepOn | SlowMotion | TakeOver => self.control_play(command),
            ClearTrail => self.ghost = None,
            _ => command.tool().into_iter().for_each(|tool| bench.choose_tool(tool)),
        }
        self.viewport.forget_gesture();
    }
}
