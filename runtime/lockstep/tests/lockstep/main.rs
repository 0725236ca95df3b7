//! Whole matches on a fake link.

#![expect(clippy::unwrap_used, reason = "a test fails by panicking")]

mod channel;
mod link;
mod play;
mod strangers;
