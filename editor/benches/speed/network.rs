//! A real server on loopback, playing the sample with clients that press buttons at random.

use anyhow::Context;
use cpu_time::ThreadTime;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use talus_game::Platformer;
use talus_lockstep::{Client, Terms};
use talus_runtime::Host;
use talus_shell::{Hosting, Program};
use talus_sim::*;
use talus_workbench::Project;

const WARM_UP: Duration = Duration::from_secs(1);
const SECONDS: u32 = 5;
/// Each player changes buttons six times a second on average, which is hectic play.
const TICKS_A_CHANGE: u32 = 10;

/// The game with predictions that stand still. Dozens of predicting clients would starve each other on one machine, and
/// send less often than real ones do.
struct Unpredicted;

struct Run {
    state: Box<dyn State>,
    is_confirmed: bool,
}

impl Game for Unpredicted {
    fn catalogue(&self) -> Catalogue {
        Platformer.catalogue()
    }

    fn start(&self, content: &Content, start: &Start) -> Box<dyn State> {
        Platformer.start(content, start)
    }

    fn restore(&self, content: &Content, bytes: &[u8]) -> Result<Box<dyn State>, RestoreError> {
        Ok(Box::new(Run { state: Platformer.restore(content, bytes)?, is_confirmed: true }))
    }
}

impl State for Run {
    fn update(&mut self, content: &Content, inputs: &Inputs) {
        if self.is_confirmed {
            self.state.update(content, inputs);
        }
    }

    fn draw(&self, content: &Content, view: &View) -> Frame {
        self.state.draw(content, view)
    }

    fn audio(&self, content: &Content, view: &View) -> Audio {
        self.state.audio(content, view)
    }

    fn progress(&self) -> Arc<Progress> {
        self.state.progress()
    }

    fn has_ended(&self) -> bool {
        self.state.has_ended()
    }

    fn players(&self) -> Vec<PlayerReport> {
        self.state.players()
    }

    fn blocks(&self, content: &Content, level: usize) -> Vec<Block> {
        self.state.blocks(content, level)
    }

    fn fork(&self) -> Box<dyn State> {
        Box::new(Self { state: self.state.fork(), is_confirmed: false })
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.state.to_bytes()
    }
}

struct Player {
    client: Client,
    channel: talus_lockstep::Channel,
    socket: TcpStream,
    buttons: Buttons,
    /// Sent and received.
    bytes: [usize; 2],
}

impl Player {
    fn update(&mut self, now: Duration, random: &mut fastrand::Rng) -> anyhow::Result<()> {
        let mut buffer = [0; 1 << 16];
        let received = self.socket.read(&mut buffer).unwrap_or(0);
        self.channel.receive(&buffer[..received], |payload| self.client.receive(payload, now))?;
        let press = || {
            self.buttons = if random.u32(..TICKS_A_CHANGE) == 0 { Buttons(random.u16(..128)) } else { self.buttons };
            [self.buttons; 2]
        };
        self.client.update(now, press, |_, _| {});
        self.channel.send(self.client.output());
        let output: Vec<_> = self.channel.output().drain(..).collect();
        self.socket.write_all(&output)?;
        if now > WARM_UP {
            self.bytes = [self.bytes[0] + output.len(), self.bytes[1] + received];
        }
        self.client.ending().map_or(Ok(()), |ending| Err(ending.clone().into()))
    }
}

fn play(terms: &Terms, count: usize) -> anyhow::Result<()> {
    let (sender, ticks) = mpsc::channel();
    let host = Host::start(talus_shell::Listen::At("127.0.0.1:0"), terms.clone(), Start::default(), move |_, _| {
        sender.send(ThreadTime::now().as_duration()).map_err(std::io::Error::other)
    })?;
    let epoch = Instant::now();
    let mut players = Vec::new();
    let mut random = fastrand::Rng::with_seed(1);
    while epoch.elapsed() < WARM_UP + Duration::from_secs(SECONDS.into()) {
        if players.len() < count {
            let socket = TcpStream::connect(host.address().context("it does not listen")?)?;
            socket.set_nonblocking(true).and(socket.set_nodelay(true))?;
            players.push(Player {
                client: Client::new(terms.clone(), 1, None, epoch.elapsed()),
                channel: talus_lockstep::Channel::of_guest(terms),
                socket,
                buttons: Buttons::NONE,
                bytes: [0; 2],
            });
        }
        players.iter_mut().try_for_each(|player| player.update(epoch.elapsed(), &mut random))?;
        std::thread::sleep(Duration::from_millis(2));
    }
    let times: Vec<_> = ticks.try_iter().skip(60).collect();
    let tick = (times[times.len() - 1] - times[0]) / (times.len() as u32 - 1);
    let micros = tick.as_micros();
    let percent = tick.as_secs_f64() * 6000.0;
    let [up, down] =
        [0, 1].map(|way| players.iter().map(|player| player.bytes[way]).sum::<usize>() / count / SECONDS as usize);
    println!(
        "{count:2} players: each sends {up} B/s and gets {down} B/s; a tick is {micros}µs, {percent:.1}% of a core"
    );
    Ok(())
}

pub(crate) fn measure() -> anyhow::Result<()> {
    let mut project =
        Project::open(concat!(env!("CARGO_MANIFEST_DIR"), "/../assets").as_ref(), Platformer.catalogue())?;
    let start = project.start()?;
    let content = project.checked_content(&start, &Default::default()).0.context("the sample has errors")?.content;
    let terms = Program { game: Arc::new(Unpredicted), content, build: talus_runtime::BUILD, checksum: 0 }.terms("");
    [2, 4, 8, 32].into_iter().try_for_each(|count| play(&terms, count))
}
