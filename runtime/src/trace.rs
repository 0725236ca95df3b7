//! Runs without a window, and the line of JSON that describes a tick.

use crate::Script;
use serde::Serialize;
use std::io::{self, Write};
use talus_sim::{Content, Game, PIXEL, State};

#[derive(Serialize)]
struct Line<'a> {
    tick: u32,
    hash: String,
    players: Vec<Player<'a>>,
}

#[derive(Serialize)]
struct Player<'a> {
    id: u8,
    map: &'a str,
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    grounded: bool,
    angle: f64,
    energy: i32,
}

pub(crate) fn write_line(out: &mut dyn Write, tick: u32, state: &dyn State, content: &Content) -> io::Result<()> {
    let pixels = |subpixels: i32| f64::from(subpixels) / f64::from(PIXEL);
    let players = state.players().into_iter().map(|player| Player {
        id: player.id,
        map: &content.levels[player.level].name,
        x: pixels(player.body.smooth_position().x),
        y: pixels(player.body.smooth_position().y),
        vx: pixels(player.body.velocity.x),
        vy: pixels(player.body.velocity.y),
        grounded: player.body.grounded,
        angle: f64::from(player.body.angle.quarter_degrees()) / 4.0,
        energy: player.energy,
    });
    let mut line =
        serde_json::to_vec(&Line { tick, hash: format!("{:016x}", state.hash()), players: players.collect() })?;
    line.push(b'\n');
    out.write_all(&line)
}

/// Plays as fast as it can, with a line to `trace` after each tick. Returns whether the script's goal, if any, was
/// reached.
pub fn play_script(
    game: &dyn Game,
    content: &Content,
    script: &Script,
    mut trace: Option<&mut dyn Write>,
) -> io::Result<bool> {
    let (mut state, mut goal) = (game.start(content, script.start), script.goal);
    for (tick, inputs) in (1..).zip(script.inputs()) {
        state.update(content, &inputs);
        goal.take_if(|goal| state.players().first().is_some_and(|player| goal.contains(player.body.position)));
        if let Some(out) = &mut trace {
            write_line(out, tick, &*state, content)?;
        }
    }
    trace.map_or(Ok(()), Write::flush).map(|()| goal.is_none())
}

/// Whether `error` only says that the reader of the output has stopped reading, as `head` does.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
