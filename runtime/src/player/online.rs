//! An exported game's ways to play online from its command line, with a window and without.

use crate::{Desktop, Host};
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use talus_lockstep::{MAX_LOCAL_PLAYERS, Terms};
use talus_shell::{
    AchievementHook, Destination, Guest, Hosting, Invitation, Listen, Match, NetError, Program, SavedGame, Script,
    Store, Transport, fresh_password, write_trace_line,
};
use talus_sim::{Buttons, Content, Start, State};

const POLL: Duration = Duration::from_millis(2);
/// A server without players looks this often whether small gains are due to be written.
const SAVE_POLL: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
#[group(id = "online_options")]
#[command(group(clap::ArgGroup::new("online").args(["host", "join", "serve", "invite"]).multiple(true)))]
pub(super) struct Options {
    /// Host a match at ADDR, such as 0.0.0.0:7650, and play in it
    #[arg(long, value_name = "ADDR", group = "match", conflicts_with = "record")]
    host: Option<String>,
    /// Join by an invitation, or at ADDR: a name or an IP address, with a port if it is not 7650
    #[arg(long, value_name = "INVITATION|ADDR", group = "match", conflicts_with = "record")]
    join: Option<String>,
    /// Host a match at ADDR without a window or a player
    #[arg(long, value_name = "ADDR", group = "match", conflicts_with_all = ["headless", "record"])]
    serve: Option<String>,
    /// Host a match, and print an invitation to it; it can be added to --host and --serve
    #[arg(long, conflicts_with_all = ["join", "record"])]
    invite: bool,
    /// The relay for invitations, such as https://relay.example.com
    #[arg(long, value_name = "URL")]
    pub(super) relay: Option<String>,
    /// The match's password
    #[arg(long, requires = "online")]
    password: Option<String>,
}

impl Options {
    pub(super) fn is_asked_for(&self) -> bool {
        self.host.is_some() || self.join.is_some() || self.serve.is_some() || self.invite
    }

    pub(super) fn is_invited(&self) -> bool {
        self.join.as_deref().and_then(Invitation::parse).is_some()
    }

    fn relay<'a>(&'a self, content: &'a Content) -> &'a str {
        self.relay.as_ref().unwrap_or(&content.settings.relay)
    }
}

fn tracer(program: &Program, is_wanted: bool) -> impl Fn(u32, &dyn State, &Content) -> io::Result<()> + Send + 'static {
    let meters = program.game.catalogue().meters;
    move |tick, state, content| {
        if is_wanted { write_trace_line(&mut io::stdout().lock(), tick, state, content, &meters) } else { Ok(()) }
    }
}

/// Waits for the invitation. It goes to standard error if a trace has the standard output.
fn print_invitation<'a>(
    outcome: impl Fn() -> Option<&'a Result<Invitation, NetError>>,
    content: &Content,
    is_tracing: bool,
) -> anyhow::Result<()> {
    let text = loop {
        match outcome() {
            Some(Ok(invitation)) => break invitation.to_text(&content.settings.web_address),
            Some(Err(error)) => anyhow::bail!("{error}"),
            None => std::thread::sleep(POLL),
        }
    };
    Ok(if is_tracing { writeln!(io::stderr(), "{text}") } else { writeln!(io::stdout(), "{text}") }?)
}

/// Serves until it is told to stop, and saves the match's progress as a player's game would.
fn serve(all: &super::Options, address: &str, program: &Program, terms: Terms) -> anyhow::Result<()> {
    let port = crate::net::resolve(address)?.first().map_or(0, |address| address.port());
    let store = Store::new(Box::new(super::folder_of(program).for_a_server(port)));
    let mut saved = SavedGame::open(store, program.content.clone(), program.game.catalogue(), Box::new(|_| {}));
    let mut progress = saved.progress().clone();
    let (sender, news) = mpsc::channel();
    let trace = tracer(program, all.trace);
    let content = program.content.clone();
    let mut last = progress.clone();
    let start = Start { progress: progress.clone(), ..Start::default() };
    let mut host = Host::start(Listen::At(address), terms, start, move |tick, state| {
        if last != state.progress() {
            last = state.progress();
            _ = sender.send(last.clone());
        }
        trace(tick, state, &content)
    })?;
    ctrlc::set_handler(host.stopper())?;
    eprintln!("listening on {}", host.address().unwrap_or_default());
    let inviting = all.online.invite.then(|| Desktop.invite(host.hub(), all.online.relay(&program.content)));
    if let Some(inviting) = &inviting {
        print_invitation(|| inviting.outcome(), &program.content, all.trace)?;
    }
    let epoch = Instant::now();
    let mut told = Vec::new();
    let mut tell = |saved: &SavedGame| {
        for message in saved.messages().iter().filter(|message| !told.contains(*message)) {
            eprintln!("{message}");
        }
        told = saved.messages().to_vec();
    };
    loop {
        tell(&saved);
        match news.recv_timeout(SAVE_POLL) {
            Ok(newer) => progress = newer,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        saved.keep(progress.clone(), epoch.elapsed());
    }
    saved.write();
    tell(&saved);
    Ok(host.wait()?)
}

pub(super) fn run(
    all: &super::Options,
    program: Program,
    script: Option<Script>,
    hook: AchievementHook,
) -> anyhow::Result<()> {
    let options = &all.online;
    let content = program.content.clone();
    let password =
        options.password.clone().filter(|password| !password.is_empty()).or(options.invite.then(fresh_password));
    let terms = program.terms(&password.unwrap_or_default());
    if let Some(address) = &options.serve {
        return serve(all, address, &program, terms);
    }
    let players = script.as_ref().map_or(1, Script::players);
    anyhow::ensure!(
        players <= MAX_LOCAL_PLAYERS,
        "the inputs have {players} players; the limit is 2 on one connection"
    );
    let open = |start, relay: &str| {
        if let Some(text) = &options.join {
            let destination = Destination::parse(text)?.through(options.relay.as_deref());
            return Ok(Match::join(Arc::new(Desktop), destination, terms, players, None));
        }
        let listen = options.host.as_deref().map_or(Listen::Nowhere, Listen::At);
        let mut online = Match::host(Arc::new(Desktop), listen, terms, players, start)?;
        if let Some(address) = online.hosted_at() {
            eprintln!("listening on {address}");
        }
        if options.invite {
            online.invite(relay);
            print_invitation(|| online.invitation(), &content, all.trace)?;
        }
        anyhow::Ok(online)
    };
    if let Some(script) = script {
        let mut online = open(script.start.clone(), options.relay(&content))?;
        return play_headless(&mut online.guest, &script, tracer(&program, all.trace));
    }
    let mut shell = super::open_shell(all, program, hook);
    shell.enter(open(shell.start(), shell.relay_to_invite_through())?);
    if options.invite {
        shell.invite();
    }
    super::window::run(shell).map(drop)
}

/// Plays in real time until the server has confirmed the script's last tick.
fn play_headless(
    guest: &mut Guest,
    script: &Script,
    trace: impl Fn(u32, &dyn State, &Content) -> io::Result<()>,
) -> anyhow::Result<()> {
    let epoch = Instant::now();
    let mut inputs = script.inputs().peekable();
    let mut last_tick = None;
    while last_tick.is_none_or(|last| guest.status().confirmed_tick < last) {
        let mut traced = Ok(());
        let content = guest.content().clone();
        let buttons = || {
            inputs.next().map_or([Buttons::NONE; 2], |inputs| [0, 1].map(|player| inputs.0[player].unwrap_or_default()))
        };
        guest.update(epoch.elapsed(), buttons, |tick, state| {
            traced = std::mem::replace(&mut traced, Ok(())).and_then(|()| trace(tick, state, &content))
        })?;
        traced?;
        if let Some(notice) = guest.take_notice() {
            eprintln!("{notice}");
        }
        last_tick =
            last_tick.or(Some(guest.status().predicted_tick).filter(|tick| *tick > 0 && inputs.peek().is_none()));
        std::thread::sleep(POLL);
    }
    Ok(())
}
