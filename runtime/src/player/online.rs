//! An exported game's ways to play online: from its menus, from its command line, and without a window.

use super::Program;
use super::keeper::{AchievementHook, Keeper};
use super::menu::{Menu, Row};
use super::pages::Action;
use crate::{Controls, Guest, Host, NetError, Script, trace};
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};
use talus_game::TextScreen;
use talus_lockstep::{MAX_LOCAL_PLAYERS, Terms, Ticket};
use talus_sim::{Buttons, Color, Content, Frame, Point, Progress, Start, State};

const HEADLESS_POLL: Duration = Duration::from_millis(2);
const NOTICE_TIME: Duration = Duration::from_secs(8);

#[derive(clap::Args)]
#[group(id = "online_options")]
pub(super) struct Options {
    /// Host a match at ADDR, such as 0.0.0.0:7650, and play in it
    #[arg(long, value_name = "ADDR", group = "match", conflicts_with = "record")]
    host: Option<String>,
    /// Join the match at ADDR: a name or an IP address, with a port if it is not 7650
    #[arg(long, value_name = "ADDR", group = "match", conflicts_with = "record")]
    join: Option<String>,
    /// Host a match at ADDR without a window or a player
    #[arg(long, value_name = "ADDR", group = "match", conflicts_with_all = ["headless", "record"])]
    serve: Option<String>,
    /// The match's password
    #[arg(long, requires = "match")]
    password: Option<String>,
}

impl Options {
    pub(super) fn is_asked_for(&self) -> bool {
        self.host.is_some() || self.join.is_some() || self.serve.is_some()
    }
}

pub(super) fn terms(program: &Program, password: &str) -> Terms {
    crate::terms(program.game.clone(), program.content.clone(), program.checksum, password)
}

fn tracer(program: &Program, is_wanted: bool) -> impl FnMut(u32, &dyn State) -> io::Result<()> + Send + 'static {
    let content = program.content.clone();
    move |tick, state| {
        if is_wanted { trace::write_line(&mut io::stdout().lock(), tick, state, &content) } else { Ok(()) }
    }
}

pub(super) fn run(
    all: &super::Options,
    program: Program,
    script: Option<Script>,
    hook: AchievementHook,
) -> anyhow::Result<()> {
    let (options, tracer) = (&all.online, tracer(&program, all.trace));
    let terms = terms(&program, options.password.as_deref().unwrap_or(""));
    if let Some(address) = &options.serve {
        let mut host = Host::start(Some(address), terms, Start::default(), tracer)?;
        ctrlc::set_handler(host.stopper())?;
        eprintln!("listening on {}", host.address());
        return Ok(host.wait()?);
    }
    let players = script.as_ref().map_or(1, Script::players);
    anyhow::ensure!(
        players <= MAX_LOCAL_PLAYERS,
        "the inputs have {players} players; the limit is 2 on one connection"
    );
    let open = |start| {
        let online = match &options.join {
            Some(address) => Match::join(address, terms, players, None),
            None => Match::host(options.host.as_deref(), terms, players, start)?,
        };
        online.host.iter().for_each(|(host, _)| eprintln!("listening on {}", host.address()));
        anyhow::Ok(online)
    };
    if let Some(script) = script {
        return play_headless(&mut open(script.start.clone())?.guest, &script, tracer);
    }
    let mut shell = super::open_shell(program, all, hook);
    shell.enter(open(shell.start())?);
    super::window::run(shell).map(drop)
}

/// Plays in real time until the server has confirmed the script's last tick.
fn play_headless(
    guest: &mut Guest,
    script: &Script,
    mut trace: impl FnMut(u32, &dyn State) -> io::Result<()>,
) -> anyhow::Result<()> {
    let (epoch, mut inputs, mut last_tick) = (Instant::now(), script.inputs().peekable(), None);
    while last_tick.is_none_or(|last| guest.status().confirmed_tick < last) {
        let mut traced = Ok(());
        let buttons = || {
            inputs.next().map_or([Buttons::NONE; 2], |inputs| [0, 1].map(|player| inputs.0[player].unwrap_or_default()))
        };
        guest.update(epoch.elapsed(), buttons, |tick, state| {
            traced = std::mem::replace(&mut traced, Ok(())).and_then(|()| trace(tick, state))
        })?;
        traced?;
        guest.take_notice().into_iter().for_each(|notice| eprintln!("{notice}"));
        last_tick =
            last_tick.or(Some(guest.status().predicted_tick).filter(|tick| *tick > 0 && inputs.peek().is_none()));
        std::thread::sleep(HEADLESS_POLL);
    }
    Ok(())
}

pub(super) struct Match {
    // Before the host, so that it leaves before the server stops.
    pub(super) guest: Guest,
    address: String,
    /// With the address to give a friend.
    host: Option<(Host, String)>,
    notice: Option<(String, Duration)>,
    progress_on_joining: Option<Arc<Progress>>,
}

impl Match {
    fn join(address: &str, terms: Terms, players: usize, ticket: Option<Ticket>) -> Self {
        Self {
            guest: Guest::join(address, terms, players, ticket),
            address: address.into(),
            host: None,
            notice: None,
            progress_on_joining: None,
        }
    }

    pub(super) fn host(address: Option<&str>, terms: Terms, players: usize, start: Start) -> Result<Self, NetError> {
        let host = Host::start(address, terms.clone(), start, |_, _| Ok(()))?;
        let (own, public) = (host.own_address(), host.public_address());
        Ok(Self { host: Some((host, public)), ..Self::join(&own, terms, players, None) })
    }

    pub(super) fn draw_over(&self, frame: &mut Frame, now: Duration) {
        let has_joined = self.guest.status().predicted_tick > 0;
        let message = match &self.notice {
            _ if self.guest.is_reconnecting() => "The connection was lost. Joining again...".into(),
            _ if !has_joined => format!("Joining {}...", self.address),
            Some((notice, since)) if now < *since + NOTICE_TIME => notice.clone(),
            _ => String::new(),
        };
        let corner = match &self.host {
            Some((_, public)) => format!("Friends join {public}"),
            None if has_joined => format!("Ping {} ms", self.guest.status().round_trip.as_millis()),
            None => String::new(),
        };
        let mut screen = TextScreen::over(frame);
        screen.write(&corner, Point::new(6, screen.size().height - 14), 1, Color::WHITE);
        screen.centred(&message, 90, 2, Color::WHITE);
        frame.scenes.push(screen.finish());
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Form {
    Host,
    Join,
}

/// What outlasts a match: what was typed, and the tickets that give the same characters back.
#[derive(Default)]
pub(super) struct Lobby {
    typed: BTreeMap<Form, Vec<Row<Action>>>,
    tickets: BTreeMap<String, Ticket>,
}

impl Lobby {
    pub(super) fn form(&self, form: Form) -> Menu<Action> {
        let field = |label, is_secret| Row::Field { label, text: String::new(), is_secret };
        let (heading, verb, note) = match form {
            Form::Host => (
                "Host a match",
                "Start",
                "The password may be empty. Friends outside your network need TCP port 7650 forwarded.",
            ),
            Form::Join => ("Join a match", "Join", "Type the address that the host's screen shows."),
        };
        let mut rows = vec![
            field("Password", true),
            Row::Players(1),
            Row::Action(verb, Action::Submit(form)),
            Row::Action("Back", Action::Title),
        ];
        if form == Form::Join {
            rows.insert(0, field("Address", false));
        }
        let mut menu = Menu::new(heading, self.typed.get(&form).cloned().unwrap_or(rows), Action::Title);
        menu.note = note.into();
        menu
    }

    pub(super) fn submit(
        &mut self,
        form: Form,
        menu: &Menu<Action>,
        program: &Program,
        start: Start,
    ) -> Result<Match, NetError> {
        self.typed.insert(form, menu.rows.clone());
        let (mut address, mut password, mut players) = ("", "", 1);
        for row in &menu.rows {
            match row {
                Row::Field { text, is_secret: true, .. } => password = text,
                Row::Field { text, .. } => address = text.trim(),
                Row::Players(count) => players = *count,
                _ => {}
            }
        }
        match form {
            Form::Host => Match::host(None, terms(program, password), players, start),
            Form::Join => {
                Ok(Match::join(address, terms(program, password), players, self.tickets.get(address).copied()))
            }
        }
    }

    /// Returns the menu to show when the match has ended.
    pub(super) fn update(
        &mut self,
        online: &mut Match,
        now: Duration,
        controls: &mut Controls,
        keeper: &mut Keeper,
        content: &Content,
    ) -> Option<Menu<Action>> {
        if controls.wants_two() && content.settings.rules.players > 1 {
            online.guest.bring_partner(now);
        }
        let (players, is_host) = (online.guest.player_count(), online.host.is_some());
        let keep = |_, state: &dyn State| match is_host {
            true => keeper.keep(state.progress(), content, now),
            false => {
                let on_joining = online.progress_on_joining.get_or_insert_with(|| state.progress());
                keeper.keep_achievements(on_joining, &state.progress(), content, now);
            }
        };
        let outcome = online.guest.update(now, || controls.take(players), keep);
        self.tickets.extend(online.guest.ticket().map(|ticket| (online.address.clone(), ticket)));
        if let Some(notice) = online.guest.take_notice() {
            eprintln!("{notice}");
            online.notice = Some((notice, now));
        }
        let error = outcome.err()?;
        eprintln!("{error}");
        let heading = if online.guest.status().predicted_tick > 0 { "The match ended" } else { "Could not join" };
        let rows = vec![
            Row::Action("Join a match", Action::Open(Form::Join)),
            Row::Action("Back to the title", Action::Title),
        ];
        let mut menu = Menu::new(heading, rows, Action::Title);
        menu.reason = error.to_string();
        Some(menu)
    }
}
