//! A slow network on demand, for trying a match on one machine.

use std::collections::VecDeque;
use std::time::Duration;

/// What is added in each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lag {
    pub delay: Duration,
    /// The most that is added on top, at random.
    pub jitter: Duration,
}

/// Bytes on their way, which stay in order as they do in TCP.
#[derive(Default)]
pub(super) struct DelayLine(VecDeque<(Duration, Vec<u8>)>);

impl DelayLine {
    pub(super) fn push(&mut self, bytes: Vec<u8>, now: Duration, lag: Lag) {
        if !bytes.is_empty() {
            self.0.push_back((now + lag.delay + lag.jitter.mul_f64(fastrand::f64()), bytes));
        }
    }

    pub(super) fn pop(&mut self, now: Duration) -> Option<Vec<u8>> {
        self.0.pop_front_if(|(due, _)| *due <= now).map(|(_, bytes)| bytes)
    }
}
