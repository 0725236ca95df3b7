//! The messages, and their framing: a length in LEB128, then postcard.

use crate::Ticket;
use hmac::{Hmac, KeyInit, Mac};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use talus_sim::{Buttons, Inputs};

pub const MAX_LOCAL_PLAYERS: usize = 2;
pub(crate) const MAGIC: [u8; 8] = *b"TALUSNET";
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
    /// `proof` covers the build and the pack too.
    Join {
        proof: [u8; 32],
        players: u8,
        ticket: Option<Ticket>,
    },
    /// The part of the input buffer that was not sent before, from `first_tick` on.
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
}

/// From the server.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    /// Always first. Its layout never changes, so that any two builds can name each other.
    Greeting {
        magic: [u8; 8],
        build: String,
        pack: u64,
        title: String,
        challenge: [u8; 16],
        needs_password: bool,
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
}

pub(crate) fn check_of(hash: u64) -> [u8; 4] {
    (hash as u32).to_le_bytes()
}

pub(crate) fn keyed_hash(key: &[u8], parts: &[&[u8]]) -> Hmac<sha2::Sha256> {
    let mac = Hmac::new_from_slice(key).expect("HMAC takes keys of any length");
    parts.iter().fold(mac, |mac, part| mac.chain_update(part))
}

/// Shows that the client knows the password, without telling it.
pub(crate) fn proof(terms: &crate::Terms, password: &str, challenge: &[u8; 16]) -> Hmac<sha2::Sha256> {
    keyed_hash(password.as_bytes(), &[challenge, &terms.pack.to_le_bytes(), terms.build.as_bytes()])
}

/// The bytes that wait in each direction of a connection.
#[derive(Default)]
pub(crate) struct Wire {
    incoming: VecDeque<u8>,
    pub(crate) outgoing: VecDeque<u8>,
}

impl Wire {
    pub(crate) fn send(&mut self, message: &impl Serialize) {
        let body = postcard::to_stdvec(message).expect("plain data always serialises");
        self.outgoing.extend(postcard::to_stdvec(&(body.len() as u32)).expect("a number always serialises"));
        self.outgoing.extend(body);
    }

    pub(crate) fn receive(&mut self, bytes: &[u8]) {
        self.incoming.extend(bytes);
    }

    /// The next whole message. A length above `longest` is refused before any of it is waited for.
    pub(crate) fn next<T: DeserializeOwned>(&mut self, longest: usize) -> Result<Option<T>, Ending> {
        let bytes = self.incoming.make_contiguous();
        let (length, rest) = match postcard::take_from_bytes::<u32>(bytes) {
            Ok((length, rest)) if length as usize <= longest => (length as usize, rest),
            Err(postcard::Error::DeserializeUnexpectedEnd) => return Ok(None),
            _ => return Err(Ending::Garbled),
        };
        let Some(body) = rest.get(..length) else { return Ok(None) };
        let (message, used) =
            (postcard::from_bytes(body).map_err(|_| Ending::Garbled)?, bytes.len() - rest.len() + length);
        self.incoming.drain(..used);
        Ok(Some(message))
    }
}
