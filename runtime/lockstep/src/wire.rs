//! The messages, and their framing: a length in LEB128, then postcard.

use crate::Ticket;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use talus_sim::{Buttons, Inputs};

pub const MAX_LOCAL_PLAYERS: usize = 2;
/// The most bytes of a pack that a host may send.
pub const LARGEST_OFFER: usize = 32 << 20;
/// While no button changes, each side guesses rightly without news, and sends only once in so many ticks. A packet's
/// headers are many times the size of a tick.
pub const QUIET_TICKS: u32 = 6;
pub(crate) const LONGEST_REQUEST: usize = 256;
pub(crate) const LONGEST_REPLY: usize = 8 << 20;

pub(crate) type LocalButtons = [Buttons; MAX_LOCAL_PLAYERS];

/// Why a join failed or a match ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Ending {
    #[error("the host runs build {theirs} of Talus, and this game is build {ours}")]
    OtherBuild { ours: String, theirs: String },
    #[error(
        "the host runs \"{theirs}\", and this game is \"{ours}\"; both must be exported from the same project, unchanged"
    )]
    OtherPack { ours: String, theirs: String },
    #[error("the match needs a password")]
    NeedsPassword,
    #[error("the password is wrong")]
    WrongPassword,
    #[error("the match has no password, so it may not be the one that you mean; to join it anyway, give none")]
    HasNoPassword,
    #[error("a message was changed on its way")]
    Tampered,
    #[error("the host has locked the match")]
    Locked,
    #[error("the host has removed this player")]
    Removed,
    #[error("the host has begun the match again")]
    Restarted,
    #[error("the match is full")]
    Full,
    #[error("the host ended the match")]
    HostLeft,
    #[error("this player joined again from somewhere else")]
    Replaced,
    #[error("the other side stopped answering")]
    TimedOut,
    #[error("the connection was lost")]
    Lost,
    #[error("the other side is not a Talus game, or broke the protocol")]
    Garbled,
    #[error("the player left")]
    Left,
}

/// From a client.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Request {
    Join {
        players: u8,
        ticket: Option<Ticket>,
    },
    /// The buttons from `first_tick` on. Ticks that no message names have the buttons of the tick before.
    Input {
        first_tick: u32,
        buttons: Vec<LocalButtons>,
    },
    Ping {
        millis: u32,
    },
    /// Also asks for the state after `differing_tick`, if there is one.
    Snapshot {
        differing_tick: Option<u32>,
    },
    Leave,
    /// In place of joining, asks for the pack that the host offers.
    Fetch {
        ticket: Option<Ticket>,
    },
}

/// From the server.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    /// Always first. `offered` is the length of the pack, if the host would send it.
    Greeting {
        pack: u64,
        title: String,
        offered: Option<u32>,
    },
    Ended(Ending),
    Welcome {
        players: Vec<u8>,
        ticket: Ticket,
    },
    Snapshot {
        tick: u32,
        inputs: Box<Inputs>,
        state: Vec<u8>,
    },
    /// The next tick: the inputs that differ from the last one's, and part of the hash of the state after it.
    Tick {
        changes: Vec<(u8, Option<Buttons>)>,
        check: [u8; 4],
    },
    Pong {
        millis: u32,
    },
    PastState {
        state: Vec<u8>,
    },
    /// The next part of the pack.
    Pack {
        bytes: Vec<u8>,
    },
}

pub(crate) fn check_of(hash: u64) -> [u8; 4] {
    (hash as u32).to_le_bytes()
}

/// Bytes that nobody can guess.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("every supported system has a source of randomness");
    bytes
}

/// A stranger's text, made fit to print.
pub(crate) fn printable(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_control()).take(48).collect()
}

/// The bytes that wait in each direction of a connection.
#[derive(Default)]
pub(crate) struct Wire {
    incoming: VecDeque<u8>,
    pub(crate) outgoing: VecDeque<u8>,
}

impl Wire {
    pub(crate) fn send(&mut self, message: &impl Serialize) {
        self.send_frame(&postcard::to_stdvec(message).expect("plain data always serialises"));
    }

    pub(crate) fn send_frame(&mut self, body: &[u8]) {
        self.outgoing.extend(postcard::to_stdvec(&(body.len() as u32)).expect("a number always serialises"));
        self.outgoing.extend(body);
    }

    pub(crate) fn receive(&mut self, bytes: &[u8]) {
        self.incoming.extend(bytes);
    }

    pub(crate) fn next<T: DeserializeOwned>(&mut self, longest: usize) -> Result<Option<T>, Ending> {
        self.next_frame(longest)?.map(|body| postcard::from_bytes(&body).map_err(|_| Ending::Garbled)).transpose()
    }

    /// The next whole message. A length above `longest` is refused before any of it is waited for.
    pub(crate) fn next_frame(&mut self, longest: usize) -> Result<Option<Vec<u8>>, Ending> {
        let bytes = self.incoming.make_contiguous();
        let (length, rest) = match postcard::take_from_bytes::<u32>(bytes) {
            Ok((length, rest)) if length as usize <= longest => (length as usize, rest),
            Err(postcard::Error::DeserializeUnexpectedEnd) => return Ok(None),
            _ => return Err(Ending::Garbled),
        };
        let Some(body) = rest.get(..length) else { return Ok(None) };
        let message = body.to_vec();
        let used = bytes.len() - rest.len() + length;
        self.incoming.drain(..used);
        Ok(Some(message))
    }
}
