//! Sixty ticks a second, whatever the frame rate. Time is an argument, counted from any moment.

use crate::TICKS_PER_SECOND;
use std::time::Duration;

/// After a longer stop, such as a sleeping machine, the lost time is skipped.
const MOST_TICKS_AT_ONCE: u32 = 15;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

#[derive(Clone, Copy, Debug, Default)]
pub struct Pacer {
    next: Option<Duration>,
}

impl Pacer {
    /// How many ticks to run now. The first call gives one.
    pub fn due(&mut self, now: Duration) -> u32 {
        let next = self.next.unwrap_or(now).max(now.saturating_sub(TICK * (MOST_TICKS_AT_ONCE - 1)));
        let ticks = now.checked_sub(next).map_or(0, |late| (late.as_nanos() / TICK.as_nanos()) as u32 + 1);
        self.next = Some(next + TICK * ticks);
        ticks
    }

    /// When the next tick is due.
    pub fn next(&self) -> Duration {
        self.next.unwrap_or_default()
    }

    /// How far `now` is from the last tick to the next, in 1/256ths.
    pub fn blend(&self, now: Duration) -> i32 {
        256 - (self.next().saturating_sub(now).min(TICK).as_nanos() * 256 / TICK.as_nanos()) as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_six_hundred_ticks_at_any_frame_rate() {
        for frame_millis in [1, 4, 16, 50, 200] {
            let mut pacer = Pacer::default();
            let ticks: u32 = (0..=10_000).step_by(frame_millis).map(|now| pacer.due(Duration::from_millis(now))).sum();
            assert_eq!(ticks, 601);
            assert_eq!(pacer.due(Duration::from_secs(3600)), MOST_TICKS_AT_ONCE);
        }
    }
}
