//! What an exported game shows: its menus, and the run behind them. Presses and time go in, and frames and sound come
//! out.

mod input;
mod online;

use crate::bindings::KeyLabels;
use crate::menu::{Menu, Row};
use crate::menu_picture::Setting;
use crate::online::Lobby;
use crate::pages::{self, Action, Legend, Page, Pause};
use crate::session::Session;
use crate::{
    AchievementHook, Controls, Match, Mixer, Preferences, Program, SavedGame, Script, Speakers, Storage, Store,
    Transport,
};
use crate::{Impacts, backdrop, words};
use std::sync::Arc;
use std::time::Duration;
use talus_sim::{Catalogue, Color, Content, Frame, Media, Start, State, TICKS_PER_SECOND, TextScreen, View, Widget};

/// A game that ends for good stays on its ending. After so many ticks of that a press leads to the title, and after the
/// second count the title comes by itself.
const ENDING_TICKS: [u32; 2] = [3 * TICKS_PER_SECOND, 30 * TICKS_PER_SECOND];

pub trait Clipboard {
    /// Returns whether it is known to have worked.
    fn copy(&mut self, text: &str) -> bool;
    fn paste(&mut self) -> Option<String>;
}

/// Gives the player an inputs file with this text.
pub type Download = Box<dyn FnMut(&str)>;

/// All the I/O that a shell needs.
pub struct Platform {
    pub storage: Box<dyn Storage>,
    pub speakers: Option<Box<dyn Speakers>>,
    pub clipboard: Box<dyn Clipboard>,
    /// Only a web page has this.
    pub download: Option<Download>,
    pub transport: Arc<dyn Transport>,
    pub on_achievement: AchievementHook,
}

enum Run {
    None,
    Local(Session),
    Online(Box<Match>),
}

pub struct Shell {
    pub program: Program,
    pub wants_to_quit: bool,
    /// A relay that comes before the player's own, the game's and an invitation's.
    pub relay: Option<String>,
    /// The game's own, while it plays content that a host has sent.
    own_content: Option<Arc<Content>>,
    clipboard: Box<dyn Clipboard>,
    /// Whether the clipboard took the invitation. `None` until that has been tried.
    is_copied: Option<bool>,
    /// The guests that the page of players was last made for.
    listed: Vec<(talus_lockstep::PeerId, Vec<u8>)>,
    download: Option<Download>,
    catalogue: Catalogue,
    preferences: Preferences,
    controls: Controls,
    labels: KeyLabels,
    has_keyboard: bool,
    has_focus: bool,
    /// The last run that was played here, if runs are being recorded.
    recording: Option<Script>,
    saved: SavedGame,
    mixer: Option<Mixer>,
    /// What the platform has yet to print.
    log: Vec<String>,
    /// The store's messages that are in the log, or have been.
    logged: Vec<String>,
    menu: Option<Menu<Action>>,
    page: Page,
    /// The layout and the action whose new control is being asked for.
    rebinding: Option<(usize, usize)>,
    run: Run,
    impacts: Impacts,
    lobby: Lobby,
}

impl Shell {
    pub fn new(program: Program, platform: Platform) -> Self {
        let catalogue = program.game.catalogue();
        let mut saved = SavedGame::open(
            Store::new(platform.storage),
            program.content.clone(),
            catalogue.clone(),
            platform.on_achievement,
        );
        let mut shell = Self {
            program,
            wants_to_quit: false,
            relay: None,
            own_content: None,
            clipboard: platform.clipboard,
            is_copied: None,
            listed: Vec::new(),
            download: platform.download,
            preferences: saved.store.load(Preferences::FILE).ok().flatten().unwrap_or_default(),
            controls: Controls::new(&catalogue),
            labels: KeyLabels::default(),
            has_keyboard: true,
            has_focus: true,
            recording: None,
            saved,
            mixer: platform.speakers.map(|speakers| Mixer::new(&catalogue.sounds, speakers)),
            catalogue,
            log: Vec::new(),
            logged: Vec::new(),
            menu: None,
            page: Page::Top,
            rebinding: None,
            run: Run::None,
            impacts: Impacts::default(),
            lobby: Lobby::new(platform.transport),
        };
        shell.follow_preferences();
        shell.show(Page::Top);
        shell
    }

    /// From now on each run starts afresh and is recorded, and the saved game is left alone.
    pub fn record(&mut self) {
        self.saved.set_aside();
        self.recording = Some(Script::default());
        self.show(Page::Top);
    }

    /// The last run that was recorded, as an inputs file.
    pub fn recording(&self) -> Option<String> {
        Some(self.recording.as_ref()?.to_text(&self.program.content, &self.catalogue))
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// The lines for the platform's log since the last call.
    pub fn take_log(&mut self) -> Vec<String> {
        for message in &self.saved.store.messages {
            if !self.logged.contains(message) {
                self.logged.push(message.clone());
                self.log.push(message.clone());
            }
        }
        std::mem::take(&mut self.log)
    }

    /// The menu that shows, as text for a screen reader or a test: its rows, and then its reason or its note.
    pub fn menu_text(&self) -> Option<Vec<String>> {
        let menu = self.menu.as_ref()?;
        let screen = self.text_screen(&Frame::default());
        let last = if menu.reason.is_empty() { menu.note_in(&screen) } else { menu.reason.clone() };
        Some(menu.rows.iter().map(|row| row.text(&screen)).chain([last]).collect())
    }

    fn language(&self) -> usize {
        self.preferences.language_in(&self.program.content.media)
    }

    fn text_screen(&self, frame: &Frame) -> TextScreen<'_> {
        TextScreen::over(frame, &self.program.content.media, self.language())
    }

    fn menu_setting(&self, now: Duration) -> Setting<'_> {
        let content = &self.program.content;
        let darkness = backdrop::darkness(content, self.seen(now).is_some() || self.page != Page::Top);
        Setting {
            content,
            progress: self.saved.progress(),
            language: self.language(),
            darkness,
            millis: now.as_millis() as u64,
        }
    }

    /// How hard gamepads are to shake now, in percent.
    pub fn take_rumble(&mut self) -> u8 {
        self.impacts.take_rumble()
    }

    /// Where the saved game goes on.
    pub fn start(&self) -> Start {
        Start { progress: self.saved.progress().clone(), ..Start::default() }
    }

    fn begin(&mut self, run: Run) {
        self.end_run();
        self.menu = None;
        self.run = run;
        self.impacts = Impacts::default();
        self.controls = self.controls.unused();
    }

    /// Saves what is not yet saved.
    pub fn end_run(&mut self) {
        if let Run::Local(Session { recording: Some(recording), .. }) = std::mem::replace(&mut self.run, Run::None)
            && self.recording.is_some()
        {
            self.recording = Some(recording);
        }
        if let Some(content) = self.own_content.take() {
            self.program.content = content;
        }
        self.saved.write();
    }

    fn follow_preferences(&mut self) {
        self.preferences.bindings.complete(self.controls.actions());
        self.controls.bindings = self.preferences.bindings.clone();
        if let Some(mixer) = &mut self.mixer {
            mixer.set_volumes(self.preferences.effects_volume, self.preferences.music_volume);
        }
    }

    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        self.follow_preferences();
        // A failure shows in the menu.
        _ = self.saved.store.update(Preferences::FILE, |_| self.preferences.clone());
        if self.menu.is_some() && self.page != Page::Top {
            self.show(self.page);
        }
    }

    fn legend(&self) -> Legend<'_> {
        Legend {
            content: &self.program.content,
            catalogue: &self.catalogue,
            controls: &self.controls,
            labels: &self.labels,
            has_keyboard: self.has_keyboard,
            language: self.language(),
            is_a_page: self.download.is_some(),
        }
    }

    fn show(&mut self, page: Page) {
        let content = &self.program.content;
        let legend = self.legend();
        let mut menu = match (page, &self.run) {
            (Page::Top, Run::None) => pages::title(&legend, self.saved.progress()),
            (Page::Top, Run::Online(online)) => {
                pages::pause(&legend, if online.hub().is_some() { Pause::Host } else { Pause::Guest })
            }
            (Page::Invitation, Run::Online(online)) => online.invitation_page(self.is_copied == Some(true)),
            (Page::Players, Run::Online(online)) => online.players_page(&self.text_screen(&Frame::default())),
            (Page::Invitation | Page::Players, _) => return,
            (Page::Top, _) if self.recording.is_some() => pages::pause(&legend, Pause::Recorded),
            (Page::Top, _) => pages::pause(&legend, Pause::Local),
            (Page::Levels, _) => pages::levels(content, self.saved.progress()),
            (Page::Credits, _) => pages::credits(),
            (Page::StartOver, _) => pages::start_over(),
            (Page::Settings, _) => pages::settings(&self.preferences, content),
            (Page::Controls(layout), _) => pages::controls(&legend, layout, self.rebinding.map(|(_, action)| action)),
            (Page::Achievements, _) => {
                pages::achievements(content, self.saved.progress(), &self.text_screen(&Frame::default()))
            }
        };
        let old_page = std::mem::replace(&mut self.page, page);
        if old_page == page && page != Page::Top {
            menu.chosen = self.menu.as_ref().map_or(0, |old| old.chosen).min(menu.rows.len() - 1);
        } else if self.menu.is_some() {
            // Coming back, the row that led away is still chosen.
            let led_away = |row: &Row<Action>| matches!(row, Row::Action(label, Action::Show(to)) if to.is_like(old_page) && *label != words::BACK);
            menu.chosen = menu.rows.iter().position(led_away).unwrap_or(0);
        }
        self.log = self.take_log();
        if menu.reason.is_empty() {
            menu.reason = std::mem::take(&mut self.saved.store.messages).join(". ");
        }
        self.menu = Some(menu);
        self.controls.release_all();
    }

    /// For when nobody can see the game, and it may never run again. A match goes on.
    pub fn hide(&mut self) {
        if matches!(self.run, Run::Local(_)) && self.menu.is_none() {
            self.show(Page::Top);
        }
        self.saved.write();
    }

    pub fn is_online(&self) -> bool {
        matches!(self.run, Run::Online(_))
    }

    pub fn shows_a_menu(&self) -> bool {
        self.menu.is_some()
    }

    fn has_ended_for(&self, ticks: u32) -> bool {
        matches!(&self.run, Run::Local(session) if session.ended_for >= ticks) && self.program.content.ends_for_good()
    }

    /// Goes on with the saved game, or begins the level that starts in the map `entrance`.
    fn play(&mut self, players: usize, entrance: Option<usize>) {
        self.end_run();
        self.saved.reload();
        let content = &self.program.content;
        let mut start = self.start();
        if let Some(level) = entrance {
            Arc::make_mut(&mut start.progress).checkpoint = Some((content.levels[level].name.clone(), 0));
        }
        let mut session = Session::new(&*self.program.game, content, &start, players);
        session.recording = (self.recording.is_some() || self.download.is_some()).then(|| Script::starting(start));
        self.begin(Run::Local(session));
    }

    pub fn go_to_the_title(&mut self) {
        self.end_run();
        self.show(Page::Top);
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Show(page) => self.show(page),
            Action::Play(players) => self.play(players, None),
            Action::PlayLevel(level) => self.play(1, Some(level)),
            Action::Restart => {
                let Run::Local(session) = &self.run else { return };
                let players = session.state().players();
                let level = players.first().map_or(0, |player| player.level);
                self.play(players.len().max(1), Some(self.program.content.start_of_course(level)));
            }
            Action::StartOver => {
                self.saved.start_over();
                self.show(Page::Top);
            }
            Action::Open(form) => self.open_form(form),
            Action::Host { listens } => self.host(listens),
            Action::Join => self.join_as_typed(),
            Action::PasteAndJoin => {
                if let Some(text) = self.clipboard.paste() {
                    self.join(&text);
                }
            }
            Action::Invite => self.invite(),
            Action::Lock(_) | Action::Remove(_) => self.govern(action),
            Action::Download => {
                if let (Run::Local(Session { recording: Some(run), .. }), Some(download)) =
                    (&self.run, &mut self.download)
                {
                    download(&run.to_text(&self.program.content, &self.catalogue));
                }
            }
            Action::Change(change) => {
                let content = self.program.content.clone();
                self.change_preferences(|preferences| change.apply(preferences, &content));
            }
            Action::Rebind(layout, action) => {
                self.rebinding = Some((layout, action));
                self.show(self.page);
            }
            Action::Resume => self.menu = None,
            Action::Title => self.go_to_the_title(),
            Action::Nothing => {}
            Action::Quit => self.wants_to_quit = true,
        }
    }

    /// Whether the picture changes by itself.
    pub fn is_moving(&self) -> bool {
        let screen = self.menu.as_ref().and_then(|menu| self.program.content.media.screens.get(menu.screen?));
        let is_animated = screen.is_some_and(|widgets| widgets.iter().any(Widget::is_animated));
        match self.run {
            Run::None => is_animated,
            Run::Local(_) => self.menu.is_none() || is_animated,
            Run::Online(_) => true,
        }
    }

    /// The run that shows, if there is one.
    pub fn seen(&self, now: Duration) -> Option<(&dyn State, View<'_>)> {
        let (state, view) = match &self.run {
            Run::None => return None,
            Run::Local(session) => session.seen(now, &self.controls),
            Run::Online(online) => online.guest.seen(now, &self.controls)?,
        };
        let is_under_a_menu = self.menu.is_some();
        Some((state, View { is_under_a_menu, language: self.language(), comforts: self.preferences.comforts, ..view }))
    }

    /// The last tick of the run that cannot change any more, with its number.
    pub fn confirmed(&self) -> Option<(u32, &dyn State)> {
        match &self.run {
            Run::None => None,
            Run::Local(session) => Some((session.ticks, session.state())),
            Run::Online(online) => online.guest.confirmed(),
        }
    }

    pub fn update(&mut self, now: Duration) {
        let content = self.program.content.clone();
        match &mut self.run {
            Run::None => {}
            Run::Local(session) if self.menu.is_some() => session.pause(),
            Run::Local(session) => {
                session.update(&content, now, &mut self.controls, &mut self.impacts, self.preferences.comforts);
                self.saved.keep(session.seen(now, &self.controls).0.progress(), now);
            }
            Run::Online(_) => self.update_match(now),
        }
        if self.has_ended_for(ENDING_TICKS[1]) {
            self.act(Action::Title);
        }
        self.saved.retry(now);
        let content = self.program.content.clone();

        let audio = self.mixer.as_ref().and_then(|_| self.seen(now)).map(|(state, view)| state.audio(&content, &view));
        match (&mut self.mixer, audio) {
            (Some(mixer), Some(audio)) => mixer.play(audio, &content.media),
            (Some(mixer), None) => mixer.music(content.media.music.get(Media::TITLE), &content.media),
            (None, _) => {}
        }
    }

    /// The title art, or else the place where the game starts.
    fn backdrop(&self) -> Frame {
        let content = &self.program.content;
        backdrop::title_art(content)
            .unwrap_or_else(|| self.program.game.start(content, &self.start()).draw(content, &View::default()))
    }

    pub fn draw(&self, now: Duration) -> Frame {
        let content = &self.program.content;
        let mut frame = self.seen(now).map_or_else(|| self.backdrop(), |(state, view)| state.draw(content, &view));
        if let Run::Online(online) = &self.run {
            online.draw_over(&mut frame, now, &content.media, self.language());
        }
        if let Some(menu) = &self.menu {
            menu.draw_over(&mut frame, self.menu_setting(now));
        } else if self.saved.has_failed() {
            let mut screen = self.text_screen(&frame);
            screen.centred(screen.say(words::CANNOT_SAVE), 4, 1, Color::WHITE);
            frame.scenes.push(screen.finish());
        }
        frame
    }
}
