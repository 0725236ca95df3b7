//! How fast a client runs, so that its inputs reach the server just before their ticks.

use std::collections::VecDeque;
use std::time::Duration;
use talus_sim::TICKS_PER_SECOND;

const ROUND_TRIPS_KEPT: usize = 9;
/// Covers the rounding of both sides' clocks to ticks.
const SPARE_TICKS: i64 = 2;
/// With no word from the server, the game freezes this far past the last confirmed tick.
const MOST_LEAD: i64 = 60;
const LEADS_KEPT: usize = 30;
/// A client that is ahead skips one step in this many, which is hard to see.
const SKIP_EVERY: u32 = 4;

#[derive(Default)]
pub(crate) struct Pace {
    round_trips: VecDeque<Duration>,
    leads: VecDeque<i64>,
    steps: u32,
}

impl Pace {
    pub(crate) fn measured(&mut self, round_trip: Duration) {
        self.round_trips.truncate(ROUND_TRIPS_KEPT - 1);
        self.round_trips.push_front(round_trip);
    }

    /// The time that so many `thirds` of the recent round trips stayed under, so that one stall does not count.
    pub(crate) fn round_trip(&self, thirds: usize) -> Duration {
        let mut sorted: Vec<_> = self.round_trips.iter().copied().collect();
        sorted.sort_unstable();
        sorted.get(sorted.len() * thirds / 3).copied().unwrap_or_default()
    }

    pub(crate) fn wanted_lead(&self) -> i64 {
        let ticks = (self.round_trip(2) * TICKS_PER_SECOND).as_millis().div_ceil(1000) as i64;
        (ticks + SPARE_TICKS).min(MOST_LEAD - SPARE_TICKS)
    }

    /// The ticks to run in this step, when the prediction is `lead` ticks past the newest that came from the server.
    pub(crate) fn ticks(&mut self, lead: i64) -> u32 {
        self.steps = self.steps.wrapping_add(1);
        self.leads.truncate(LEADS_KEPT - 1);
        self.leads.push_front(lead);
        let wanted = self.wanted_lead();
        // Late packets only ever make the lead look longer, so the shortest is the true one.
        let is_ahead = self.leads.len() == LEADS_KEPT && self.leads.iter().all(|lead| *lead > wanted + SPARE_TICKS);
        if lead >= MOST_LEAD || (is_ahead && self.steps.is_multiple_of(SKIP_EVERY)) {
            return 0;
        }
        if lead + 1 < wanted { 2 } else { 1 }
    }
}
