//! What an exported game shows: its menus, and the run behind them. Keys and time go in, and frames come out.

use super::menu::{Menu, Press, Row};
#[cfg(feature = "net")]
use super::online::{Form, Lobby, Match};
use crate::pack::Pack;
use crate::{Keyboard, Session};
use std::time::Duration;
use talus_game::Platformer;
use talus_sim::{Frame, Game, Start, View};

const CONTROLS: &str = "Arrows move and Space jumps. Second player: W A S D, and F. Down rolls. F11 fills the screen.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Action {
    Play(usize),
    #[cfg(feature = "net")]
    Open(Form),
    #[cfg(feature = "net")]
    Submit(Form),
    Resume,
    Title,
    Nothing,
    Quit,
}

enum Run {
    None,
    Local(Session),
    #[cfg(feature = "net")]
    Online(Box<Match>),
}

pub(super) struct Shell {
    pub(super) pack: Pack,
    pub(super) keyboard: Keyboard,
    pub(super) wants_to_quit: bool,
    menu: Option<Menu<Action>>,
    run: Run,
    #[cfg(feature = "net")]
    lobby: Lobby,
}

impl Shell {
    pub(super) fn new(pack: Pack) -> Self {
        let mut shell = Self {
            pack,
            keyboard: Keyboard::default(),
            wants_to_quit: false,
            menu: None,
            run: Run::None,
            #[cfg(feature = "net")]
            lobby: Lobby::default(),
        };
        shell.act(Action::Title);
        shell
    }

    #[cfg(feature = "net")]
    pub(super) fn in_match(pack: Pack, online: Match) -> Self {
        Self { menu: None, run: Run::Online(Box::new(online)), ..Self::new(pack) }
    }

    pub(super) fn press(&mut self, press: &Press) {
        match &mut self.menu {
            Some(menu) => menu.press(press).into_iter().for_each(|action| self.act(action)),
            None if press.key == "Escape" => {
                let rows = vec![
                    Row::Action("Resume", Action::Resume),
                    Row::Action("Back to the title", Action::Title),
                    Row::Action("Quit", Action::Quit),
                ];
                let heading = if matches!(self.run, Run::Local(_)) { "Paused" } else { "The match goes on" };
                (self.menu, self.keyboard) = (Some(Menu::new(heading, rows, Action::Resume)), Keyboard::default());
            }
            None => self.keyboard.set(press.key, true),
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Play(players) => {
                (self.menu, self.run) =
                    (None, Run::Local(Session::new(&Platformer, &self.pack.content, Start::default(), players)));
            }
            #[cfg(feature = "net")]
            Action::Open(form) => self.menu = Some(self.lobby.form(form)),
            #[cfg(feature = "net")]
            Action::Submit(form) => {
                let Some(menu) = &mut self.menu else { return };
                match self.lobby.submit(form, menu, &self.pack) {
                    Ok(online) => (self.menu, self.run) = (None, Run::Online(Box::new(online))),
                    Err(error) => menu.reason = error.to_string(),
                }
            }
            Action::Resume => self.menu = None,
            Action::Title => {
                let rows = vec![
                    Row::Action("One player", Action::Play(1)),
                    Row::Action("Two players", Action::Play(2)),
                    #[cfg(feature = "net")]
                    Row::Action("Host a match", Action::Open(Form::Host)),
                    #[cfg(feature = "net")]
                    Row::Action("Join a match", Action::Open(Form::Join)),
                    Row::Action("Quit", Action::Quit),
                ];
                self.run = Run::None;
                self.menu.insert(Menu::new(&self.pack.content.settings.title, rows, Action::Nothing)).note =
                    CONTROLS.into();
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
            #[cfg(feature = "net")]
            Run::Online(_) => true,
        }
    }

    pub(super) fn update(&mut self, now: Duration) {
        match &mut self.run {
            Run::None => {}
            Run::Local(session) if self.menu.is_some() => session.pause(),
            Run::Local(session) => session.update(&self.pack.content, now, &mut self.keyboard),
            #[cfg(feature = "net")]
            Run::Online(online) => {
                if let Some(menu) = self.lobby.update(online, now, &mut self.keyboard) {
                    (self.menu, self.run) = (Some(menu), Run::None);
                }
            }
        }
    }

    pub(super) fn draw(&self, now: Duration) -> Frame {
        let content = &self.pack.content;
        let backdrop =
            || Platformer.start(content, Start::default()).draw(content, &View { local_players: &[], blend: 0 });
        let mut frame = match &self.run {
            Run::None => backdrop(),
            Run::Local(session) => session.draw(content, now),
            #[cfg(feature = "net")]
            Run::Online(online) => online.draw(now, backdrop),
        };
        self.menu.iter().for_each(|menu| menu.draw_over(&mut frame));
        frame
    }
}
