//! Runs without a window, and the line of JSON that describes a tick.

use crate::Script;
use serde::Serialize;
use std::collections::BTreeSet;
use std::io::{self, Write};
use talus_sim::{Content, Game, PIXEL, Point, ScriptMessage, State};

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
    #[serde(flatten)]
    meters: serde_json::Map<String, serde_json::Value>,
}

/// `meters` are the names from the game's catalogue.
pub fn write_trace_line(
    out: &mut dyn Write,
    tick: u32,
    state: &dyn State,
    content: &Content,
    meters: &[&str],
) -> io::Result<()> {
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
        meters: meters.iter().zip(player.meters).map(|(name, value)| ((*name).into(), value.into())).collect(),
    });
    let mut line =
        serde_json::to_vec(&Line { tick, hash: format!("{:016x}", state.hash()), players: players.collect() })?;
    line.push(b'\n');
    out.write_all(&line)
}

/// The first place where a run is no longer where it was when it was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Astray {
    pub tick: u32,
    pub player: u8,
    pub level: usize,
    pub position: Point,
    pub expected: Point,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub has_missed_goal: bool,
    pub astray: Option<Astray>,
    /// The indexes of the levels that a player was in.
    pub visited_levels: BTreeSet<usize>,
    /// Why the first script that stopped did so.
    pub script_failure: Option<ScriptMessage>,
}

/// Plays as fast as it can, with a line to `trace` after each tick. `tell` gets what scripts print, and why any stops.
pub fn play_script(
    game: &dyn Game,
    content: &Content,
    script: &Script,
    mut trace: Option<&mut dyn Write>,
    mut tell: impl FnMut(&ScriptMessage),
) -> io::Result<Outcome> {
    let mut state = game.start(content, &script.start);
    let mut goal = script.goal;
    let mut astray = None;
    let meters = if trace.is_some() { game.catalogue().meters } else { Vec::new() };
    let mut waypoints = script.waypoints.iter().peekable();
    let mut visited_levels = BTreeSet::from([script.start.level]);
    let mut script_failure = None;
    for (tick, inputs) in (1..).zip(script.inputs()) {
        state.update(content, &inputs);
        if !content.media.scripts.is_empty() {
            for message in state.messages_since(tick) {
                tell(&message);
                script_failure = script_failure.or(message.is_failure.then_some(message));
            }
        }
        visited_levels.extend(state.players().iter().map(|player| player.level));
        goal.take_if(|goal| goal.is_reached(&*state));
        while let Some(waypoint) = waypoints.next_if(|waypoint| waypoint.tick <= tick && astray.is_none()) {
            let mut pairs = state.players().into_iter().zip(waypoint.positions.iter().copied());
            astray = pairs.find(|(player, expected)| player.body.position != *expected).map(|(player, expected)| {
                Astray { tick, player: player.id, level: player.level, position: player.body.position, expected }
            });
        }
        if let Some(out) = &mut trace {
            write_trace_line(out, tick, &*state, content, &meters)?;
        }
    }
    trace.map_or(Ok(()), Write::flush).map(|()| Outcome {
        has_missed_goal: goal.is_some(),
        astray,
        visited_levels,
        script_failure,
    })
}
