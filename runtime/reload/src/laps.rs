//! A stopwatch for the phases of one tick. A library has to time its own, since only bytes cross the table.

use std::time::{Duration, Instant};
use talus_sim::Stopwatch;

pub struct Laps {
    last: Instant,
    /// Each phase once, in the order in which they first ended.
    pub times: Vec<(String, Duration)>,
}

impl Laps {
    pub fn start() -> Self {
        Self { last: Instant::now(), times: Vec::new() }
    }
}

impl Stopwatch for Laps {
    fn lap(&mut self, phase: &str) {
        let began = std::mem::replace(&mut self.last, Instant::now());
        self.add(phase, self.last - began);
    }

    fn add(&mut self, phase: &str, time: Duration) {
        match self.times.iter_mut().find(|(known, _)| known == phase) {
            Some((_, sum)) => *sum += time,
            None => self.times.push((phase.into(), time)),
        }
    }
}
