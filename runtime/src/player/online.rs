//! An exported game's ways to play online from its command line, with a window and without.

use crate::{Host, Tcp, trace};
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};
use talus_lockstep::MAX_LOCAL_PLAYERS;
use talus_shell::{AchievementHook, Guest, Hosting, Match, Program, Script};
use talus_sim::{Buttons, Start, State};

const HEADLESS_POLL: Duration = Duration::from_millis(2);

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

fn tracer(program: &Program, is_wanted: bool) -> impl FnMut(u32, &dyn State) -> io::Result<()> + Send + 'static {
    let content = program.content.clone();
    let meters = program.game.catalogue().meters;
    move |tick, state| {
        if is_wanted { trace::write_line(&mut io::stdout().lock(), tick, state, &content, &meters) } else { Ok(()) }
    }
}

pub(super) fn run(
    all: &super::Options,
    program: Program,
    script: Option<Script>,
    hook: AchievementHook,
) -> anyhow::Result<()> {
    let (options, tracer) = (&all.online, tracer(&program, all.trace));
    let terms = program.terms(options.password.as_deref().unwrap_or(""));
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
            Some(address) => Match::join(Arc::new(Tcp), address, terms, players, None),
            None => Match::host(Arc::new(Tcp), options.host.as_deref(), terms, players, start)?,
        };
        if let Some(address) = online.hosted_at() {
            eprintln!("listening on {address}");
        }
        anyhow::Ok(online)
    };
    if let Some(script) = script {
        return play_headless(&mut open(script.start.clone())?.guest, &script, tracer);
    }
    let mut shell = super::open_shell(program, hook);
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
        if let Some(notice) = guest.take_notice() {
            eprintln!("{notice}");
        }
        last_tick =
            last_tick.or(Some(guest.status().predicted_tick).filter(|tick| *tick > 0 && inputs.peek().is_none()));
        std::thread::sleep(HEADLESS_POLL);
    }
    Ok(())
}
