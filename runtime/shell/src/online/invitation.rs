//! An invitation: all that a friend needs to find a match and to get in, as one word.

use super::NetError;
use data_encoding::BASE32_DNSSEC;
use serde::{Deserialize, Serialize};

const PREFIX: &str = "talus";
/// No machine has so long a name without a dot, and no invitation is shorter.
const SHORTEST: usize = 40;
/// Without those that look like another.
const LETTERS: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// The public key by which a relay finds the host, and which proves who answers.
    pub host: [u8; 32],
    /// An address, or the platform's short name for a public relay.
    pub relay: String,
    pub password: String,
}

/// It has 50 bits, and each guess takes a connection to the host.
pub fn fresh_password() -> String {
    talus_lockstep::random_bytes::<10>().iter().map(|byte| char::from(LETTERS[usize::from(byte % 32)])).collect()
}

fn check_of(bytes: &[u8]) -> [u8; 2] {
    (xxhash_rust::xxh3::xxh3_64(bytes) as u16).to_le_bytes()
}

impl Invitation {
    /// It is a link if the game has a `web_address`.
    pub fn to_text(&self, web_address: &str) -> String {
        let mut bytes = postcard::to_stdvec(self).expect("plain data always serialises");
        bytes.extend(check_of(&bytes));
        let word = format!("{PREFIX}{}", BASE32_DNSSEC.encode(&bytes));
        if web_address.is_empty() { word } else { format!("{web_address}#{word}") }
    }

    /// Reads an invitation or a link with one. `None` if the text is rather an address.
    pub fn parse(text: &str) -> Option<Result<Self, NetError>> {
        // Mail breaks long words, and a sentence may end after one.
        let word: String = text.rsplit('#').next()?.split_whitespace().collect::<String>().to_ascii_lowercase();
        let letters = word.trim_matches(|letter: char| letter.is_ascii_punctuation()).strip_prefix(PREFIX)?;
        if !text.contains('#') && (letters.len() < SHORTEST || letters.contains(['.', ':'])) {
            return None;
        }
        let decode = || {
            let bytes = BASE32_DNSSEC.decode(letters.as_bytes()).ok()?;
            let (body, _) = bytes.split_last_chunk().filter(|(body, check)| check_of(body) == **check)?;
            postcard::from_bytes(body).ok()
        };
        Some(decode().ok_or(NetError::DamagedInvitation))
    }
}
