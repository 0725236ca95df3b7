//! The encrypted channel that carries the protocol over any stream of bytes.
//!
//! SPAKE2 turns the password into a key, such that a recording tells nothing about the password and a stranger gets one guess
//! for each connection. That key authenticates a Noise handshake, and Noise then seals each record.

use crate::wire::{Wire, printable};
use crate::{Ending, Terms};
use serde::{Deserialize, Serialize};
use snow::{HandshakeState, TransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};
use std::collections::VecDeque;

const MAGIC: [u8; 9] = *b"\0TALUSNET";
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
const LONGEST_PAYLOAD: usize = 4096;
/// With its tag.
const LONGEST_RECORD: usize = LONGEST_PAYLOAD + 16;

/// The host's first message. Every build begins so, which lets any two name each other.
#[derive(Serialize, Deserialize)]
struct Hello {
    magic: [u8; 9],
    build: String,
}

/// The host's second message.
#[derive(Serialize, Deserialize)]
struct Offer {
    has_password: bool,
    share: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Answer {
    share: Vec<u8>,
    handshake: Vec<u8>,
}

enum Stage {
    AwaitingHello,
    AwaitingOffer,
    AwaitingAnswer(Box<Spake2<Ed25519Group>>),
    AwaitingHandshake(Box<HandshakeState>),
    Open(Box<TransportState>),
    Failed,
}

pub struct Channel {
    build: String,
    password: String,
    wire: Wire,
    stage: Stage,
}

fn handshake_message(noise: &mut HandshakeState) -> Result<Vec<u8>, Ending> {
    let mut message = [0; 128];
    let length = noise.write_message(&[], &mut message).map_err(|_| Ending::Garbled)?;
    Ok(message[..length].to_vec())
}

fn opened(noise: HandshakeState) -> Result<Stage, Ending> {
    Ok(Stage::Open(Box::new(noise.into_transport_mode().map_err(|_| Ending::Garbled)?)))
}

impl Channel {
    pub fn of_guest(terms: &Terms) -> Self {
        let build = terms.build.clone();
        let password = terms.password.clone();
        Self { build, password, wire: Wire::default(), stage: Stage::AwaitingHello }
    }

    pub fn of_host(terms: &Terms) -> Self {
        let mut channel = Self::of_guest(terms);
        let (exchange, share) = channel.begin_exchange(true);
        channel.wire.send(&Hello { magic: MAGIC, build: terms.build.clone() });
        channel.wire.send(&Offer { has_password: !terms.password.is_empty(), share });
        channel.stage = Stage::AwaitingAnswer(Box::new(exchange));
        channel
    }

    fn begin_exchange(&self, is_host: bool) -> (Spake2<Ed25519Group>, Vec<u8>) {
        let start = if is_host { Spake2::start_b } else { Spake2::start_a };
        start(&Password::new(&self.password), &Identity::new(b"talus guest"), &Identity::new(b"talus host"))
    }

    fn noise(&self, exchange: Spake2<Ed25519Group>, their_share: &[u8], is_host: bool) -> Option<HandshakeState> {
        let key: [u8; 32] = exchange.finish(their_share).ok()?.try_into().ok()?;
        let builder =
            snow::Builder::new(NOISE.parse().ok()?).prologue(self.build.as_bytes()).ok()?.psk(0, &key).ok()?;
        if is_host { builder.build_responder().ok() } else { builder.build_initiator().ok() }
    }

    fn take_hello(&self, hello: Hello) -> Result<Stage, Ending> {
        if hello.magic != MAGIC {
            return Err(Ending::Garbled);
        }
        if hello.build != self.build {
            return Err(Ending::OtherBuild { ours: self.build.clone(), theirs: printable(&hello.build) });
        }
        Ok(Stage::AwaitingOffer)
    }

    fn take_offer(&mut self, offer: Offer) -> Result<Stage, Ending> {
        // Going on without the password would let anyone pose as the host.
        if offer.has_password == self.password.is_empty() {
            return Err(if offer.has_password { Ending::NeedsPassword } else { Ending::HasNoPassword });
        }
        let (exchange, share) = self.begin_exchange(false);
        let mut noise = self.noise(exchange, &offer.share, false).ok_or(Ending::Garbled)?;
        self.wire.send(&Answer { share, handshake: handshake_message(&mut noise)? });
        Ok(Stage::AwaitingHandshake(Box::new(noise)))
    }

    fn take_answer(&mut self, exchange: Spake2<Ed25519Group>, answer: Answer) -> Result<Stage, Ending> {
        let mut noise = self.noise(exchange, &answer.share, true).ok_or(Ending::Garbled)?;
        if noise.read_message(&answer.handshake, &mut []).is_err() {
            self.wire.send_frame(&[]);
            return Err(Ending::WrongPassword);
        }
        self.wire.send_frame(&handshake_message(&mut noise)?);
        opened(noise)
    }

    fn take_frame(&mut self, frame: &[u8], deliver: &mut impl FnMut(&[u8])) -> Result<(), Ending> {
        let garbled = |_| Ending::Garbled;
        if let Stage::Open(noise) = &mut self.stage {
            let mut payload = [0; LONGEST_RECORD];
            let length = noise.read_message(frame, &mut payload).map_err(|_| Ending::Tampered)?;
            deliver(&payload[..length]);
            return Ok(());
        }
        self.stage = match std::mem::replace(&mut self.stage, Stage::Failed) {
            Stage::AwaitingHello => self.take_hello(postcard::from_bytes(frame).map_err(garbled)?)?,
            Stage::AwaitingOffer => self.take_offer(postcard::from_bytes(frame).map_err(garbled)?)?,
            Stage::AwaitingAnswer(exchange) => {
                self.take_answer(*exchange, postcard::from_bytes(frame).map_err(garbled)?)?
            }
            Stage::AwaitingHandshake(_) if frame.is_empty() => return Err(Ending::WrongPassword),
            Stage::AwaitingHandshake(mut noise) => {
                noise.read_message(frame, &mut []).map_err(|_| Ending::Tampered)?;
                opened(*noise)?
            }
            Stage::Open(_) | Stage::Failed => return Err(Ending::Garbled),
        };
        Ok(())
    }

    /// Takes bytes from the stream, and delivers what they hold. After an error, write the output once more and close.
    pub fn receive(&mut self, bytes: &[u8], mut deliver: impl FnMut(&[u8])) -> Result<(), Ending> {
        self.wire.receive(bytes);
        while let Some(frame) = self.wire.next_frame(LONGEST_RECORD)? {
            self.take_frame(&frame, &mut deliver)?;
        }
        Ok(())
    }

    /// Seals all of `bytes` once the channel is open, and leaves them until then.
    pub fn send(&mut self, bytes: &mut VecDeque<u8>) {
        let Stage::Open(noise) = &mut self.stage else { return };
        let mut record = [0; LONGEST_RECORD];
        for payload in bytes.make_contiguous().chunks(LONGEST_PAYLOAD) {
            let length = noise.write_message(payload, &mut record).expect("a payload fits its record");
            self.wire.send_frame(&record[..length]);
        }
        bytes.clear();
    }

    /// The bytes to write to the stream; take from the front what was written.
    pub fn output(&mut self) -> &mut VecDeque<u8> {
        &mut self.wire.outgoing
    }
}
