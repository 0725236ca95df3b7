//! What an exported game shows: its menus, and the run behind them. Presses and time go in, and frames and sound come
//! out.

use super::Program;
use super::keeper::Keeper;
use super::menu::{FAINT_VEIL, Menu, menu_key};
use super::online::{Lobby, Match};
use super::pages::{self, Action, Page};
use super::storage::{Preferences, SETTINGS};
use crate::controls::{ACTIONS, Bindings};
use crate::session::Session;
use crate::{Change, Controls, Device, GamepadEvent, Script, Speaker};
use std::time::Duration;
use talus_sim::{Frame, PIXEL, Point, Quad, Rect, Scene, Start, State, View};

enum Run {
    None,
    Local(Session),
    Online(Box<Match>),
}

pub(super) struct Shell {
    pub(super) program: Program,
    pub(super) preferences: Preferences,
    pub(super) controls: Controls,
    pub(super) wants_to_quit: bool,
    /// The last run that was played here, if runs are being recorded.
    pub(super) recording: Option<Script>,
    keeper: Keeper,
    speaker: Option<Speaker>,
    menu: Option<Menu<Action>>,
    page: Page,
    /// The layout and the action whose new control is being asked for.
    rebinding: Option<(usize, usize)>,
    run: Run,
    lobby: Lobby,
}

impl Shell {
    pub(super) fn new(program: Program, mut keeper: Keeper, speaker: Option<Speaker>) -> Self {
        let mut shell = Self {
            program,
            preferences: keeper.storage.load(SETTINGS).unwrap_or_default(),
            controls: Controls::default(),
            wants_to_quit: false,
            recording: None,
            keeper,
            speaker,
            menu: None,
            page: Page::Top,
            rebinding: None,
            run: Run::None,
            lobby: Lobby::default(),
        };
        shell.follow_preferences();
        shell.show(Page::Top);
        shell
    }

    /// Where the saved game goes on.
    pub(super) fn start(&self) -> Start {
        Start { progress: self.keeper.progress.clone(), ..Start::default() }
    }

    pub(super) fn enter(&mut self, online: Match) {
        self.begin(Run::Online(Box::new(online)));
    }

    fn begin(&mut self, run: Run) {
        self.end_run();
        (self.menu, self.run, self.controls) = (None, run, Controls::new(self.preferences.bindings.clone()));
    }

    /// Saves what is not yet saved.
    pub(super) fn end_run(&mut self) {
        if let Run::Local(Session { recording: Some(recording), .. }) = std::mem::replace(&mut self.run, Run::None) {
            self.recording = Some(recording);
        }
        self.keeper.write();
    }

    fn follow_preferences(&mut self) {
        let Preferences { effects_volume, music_volume, ref bindings, .. } = self.preferences;
        self.controls.bindings = bindings.clone();
        self.speaker.iter_mut().for_each(|speaker| speaker.set_volumes(effects_volume, music_volume));
    }

    pub(super) fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        self.keeper.storage.store(SETTINGS, &self.preferences);
        self.follow_preferences();
        if self.menu.is_some() && self.page != Page::Top {
            self.show(self.page);
        }
    }

    fn show(&mut self, page: Page) {
        let (content, bindings) = (&self.program.content, &self.preferences.bindings);
        let mut menu = match (page, &self.run) {
            (Page::Top, Run::None) => pages::title(content, bindings, self.keeper.has_game()),
            (Page::Top, run) => pages::pause(content, bindings, !matches!(run, Run::Local(_))),
            (Page::StartOver, _) => pages::start_over(),
            (Page::Settings, _) => pages::settings(&self.preferences),
            (Page::Controls(layout), _) => {
                pages::controls(&content.settings.rules, bindings, layout, self.rebinding.map(|(_, action)| action))
            }
            (Page::Achievements, _) => pages::achievements(content, &self.keeper.progress),
        };
        if std::mem::replace(&mut self.page, page) == page && page != Page::Top {
            menu.chosen = self.menu.as_ref().map_or(0, |old| old.chosen);
        }
        menu.reason = std::mem::take(&mut self.keeper.storage.messages).join(". ");
        self.menu = Some(menu);
        self.controls.release_all();
    }

    pub(super) fn gamepad(&mut self, event: GamepadEvent) {
        match event {
            GamepadEvent::Change(change) => self.control(change, ""),
            GamepadEvent::Unplugged(id) => {
                // Its player has lost their hands, so the game waits.
                if self.controls.unplug(id) && matches!(self.run, Run::Local(_)) && self.menu.is_none() {
                    self.show(Page::Top);
                }
            }
        }
    }

    /// `typed` is what a key writes.
    pub(super) fn control(&mut self, change: Change, typed: &str) {
        let pauses = change.is_down && ["Escape", "Start"].contains(&change.control.as_str());
        match (&mut self.menu, self.rebinding) {
            (None, _) if pauses && self.controls.shows_map && self.program.content.settings.rules.map == 1 => {
                self.controls.shows_map = false
            }
            (None, _) if pauses => self.show(Page::Top),
            (None, _) => self.controls.apply(change),
            _ if !change.is_down => {}
            (_, Some((layout, action))) => {
                let fits = (layout == Bindings::GAMEPADS) == (change.device != Device::Keyboard);
                self.rebinding.take_if(|_| fits || pauses);
                self.change_preferences(|preferences| {
                    if fits && !pauses {
                        preferences.bindings.bind(layout, ACTIONS[action], &change.control);
                    }
                });
            }
            (Some(menu), None) => {
                let (chosen, action) = (menu.chosen, menu.press(menu_key(&change), typed));
                let sound = action
                    .filter(|action| *action != Action::Nothing)
                    .map(|_| "confirm")
                    .or((menu.chosen != chosen).then_some("menu"));
                action.into_iter().for_each(|action| self.act(action));
                self.speaker
                    .as_mut()
                    .zip(sound)
                    .into_iter()
                    .for_each(|(speaker, sound)| speaker.effect(sound, 0, &self.program.content.media));
            }
        }
    }

    /// The mouse is at `place`, as [`Menu::point`] takes it.
    pub(super) fn point(&mut self, place: Point, is_clicked: bool) {
        let Some(menu) = self.menu.as_mut().filter(|_| self.rebinding.is_none()) else { return };
        if let Some(key) = menu.point(place).filter(|_| is_clicked) {
            self.control(Change { device: Device::Keyboard, control: key.into(), is_down: true }, "");
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Show(page) => self.show(page),
            Action::Play(players) => {
                let mut session = Session::new(&*self.program.game, &self.program.content, &self.start(), players);
                session.recording = self.recording.as_ref().map(|_| Script::default());
                self.begin(Run::Local(session));
            }
            Action::StartOver => {
                self.keeper.start_over();
                self.show(Page::Top);
            }
            Action::Open(form) => self.menu = Some(self.lobby.form(form)),
            Action::Submit(form) => {
                let start = self.start();
                let Some(menu) = &mut self.menu else { return };
                match self.lobby.submit(form, menu, &self.program, start) {
                    Ok(online) => self.enter(online),
                    Err(error) => menu.reason = error.to_string(),
                }
            }
            Action::Change(change) => self.change_preferences(|preferences| change.apply(preferences)),
            Action::Rebind(layout, action) => {
                self.rebinding = Some((layout, action));
                self.show(self.page);
            }
            Action::Resume => self.menu = None,
            Action::Title => {
                self.end_run();
                self.show(Page::Top);
            }
            Action::Nothing => {}
            Action::Quit => self.wants_to_quit = true,
        }
    }

    /// Whether the picture changes by itself.
    pub(super) fn is_moving(&self) -> bool {
        match self.run {
            Run::None => false,
            Run::Local(_) => self.menu.is_none(),
            Run::Online(_) => true,
        }
    }

    fn seen(&self, now: Duration) -> Option<(&dyn State, View<'_>)> {
        match &self.run {
            Run::None => None,
            Run::Local(session) => Some(session.seen(now, &self.controls)),
            Run::Online(online) => online.guest.seen(now, &self.controls),
        }
    }

    pub(super) fn update(&mut self, now: Duration) {
        let content = self.program.content.clone();
        match &mut self.run {
            Run::None => {}
            Run::Local(session) if self.menu.is_some() => session.pause(),
            Run::Local(session) => {
                session.update(&content, now, &mut self.controls);
                self.keeper.keep(session.seen(now, &self.controls).0.progress(), &content, now);
            }
            Run::Online(online) => {
                if let Some(menu) = self.lobby.update(online, now, &mut self.controls, &mut self.keeper, &content) {
                    self.end_run();
                    (self.menu, self.page) = (Some(menu), Page::Top);
                }
            }
        }
        let audio =
            self.speaker.as_ref().and_then(|_| self.seen(now)).map(|(state, view)| state.audio(&content, &view));
        match (&mut self.speaker, audio) {
            (Some(speaker), Some(audio)) => speaker.play(audio, &content.media),
            (Some(speaker), None) => speaker.music(content.media.music.get("title"), &content.media),
            (None, _) => {}
        }
    }

    /// The title art, covering the screen, or else the place where the game starts.
    fn backdrop(&self) -> Frame {
        let (content, size) = (&self.program.content, self.program.content.settings.camera.screen());
        let Some(art) = content.media.title_art else {
            return self.program.game.start(content, &self.start()).draw(content, &View::default());
        };
        let (own, screen) = (art.source.size(), Rect::of_size(size));
        let zoom = ((size.width * PIXEL + own.width - 1) / own.width)
            .max((size.height * PIXEL + own.height - 1) / own.height)
            .min(64 * PIXEL);
        let mut scene = Scene { screen, images: vec![content.media.images.clone()], ..Scene::default() };
        let shown = talus_sim::Size::new(own.width * zoom, own.height * zoom);
        scene.sprite(art, Quad::centred(Point::new(size.width, size.height) * (PIXEL / 2), shown, Default::default()));
        Frame { size, scenes: vec![scene] }
    }

    pub(super) fn draw(&self, now: Duration) -> Frame {
        let (content, seen) = (&self.program.content, self.seen(now));
        let darkness = if seen.is_none() && content.media.title_art.is_some() { FAINT_VEIL } else { 170 };
        let mut frame = seen.map_or_else(|| self.backdrop(), |(state, view)| state.draw(content, &view));
        if let Run::Online(online) = &self.run {
            online.draw_over(&mut frame, now);
        }
        self.menu.iter().for_each(|menu| menu.draw_over(&mut frame, darkness));
        frame
    }
}

#[cfg(test)]
mod tests;
