//! A game's content as one block of bytes.
//!
//! The block is `MAGIC`, the format's version, the length and the checksum of the rest, and then zstd over postcard.

use std::io::{self, Read};
use std::sync::Arc;
use talus_sim::{Content, Images};
use xxhash_rust::xxh3::xxh3_64;

const VERSION: u64 = 1;

pub struct Pack {
    pub content: Arc<Content>,
    pub checksum: u64,
}

impl Pack {
    pub const MAGIC: &[u8; 8] = b"TALUSPAK";
    /// The most bytes that a pack from the network may unpack to.
    pub const LARGEST_SENT: u64 = 512 << 20;

    /// The caller brings the compressor, so that no player needs one.
    pub fn encode(content: &Content, zstd: impl FnOnce(&[u8]) -> io::Result<Vec<u8>>) -> io::Result<Vec<u8>> {
        let images: Images = content.levels.iter().flat_map(|level| Images::clone(&level.images)).collect();
        let body = zstd(&postcard::to_stdvec(&(content, images)).expect("plain data always serialises"))?;
        Ok([Self::MAGIC, [VERSION, body.len() as u64, xxh3_64(&body)].map(u64::to_le_bytes).as_flattened(), &body]
            .concat())
    }

    /// The body of the whole, undamaged pack that `bytes` starts with.
    pub fn body_of(bytes: &[u8]) -> Option<&[u8]> {
        let (header, rest) = bytes.strip_prefix(Self::MAGIC)?.split_first_chunk::<24>()?;
        let [version, length, checksum] = std::array::from_fn(|index| u64::from_le_bytes(header.as_chunks().0[index]));
        rest.get(..length.try_into().ok()?).filter(|body| version == VERSION && xxh3_64(body) == checksum)
    }

    /// What a match knows the content of an encoded pack by.
    pub fn checksum_of(bytes: &[u8]) -> u64 {
        xxh3_64(Self::body_of(bytes).unwrap_or_default())
    }

    /// `None` if it is damaged, or unpacks to more than `most_bytes`.
    pub fn decode(bytes: &[u8], most_bytes: u64) -> Option<Self> {
        let body = Self::body_of(bytes)?;
        let mut plain = Vec::new();
        ruzstd::decoding::StreamingDecoder::new(body).ok()?.take(most_bytes).read_to_end(&mut plain).ok()?;
        let (mut content, images): (Content, Arc<Images>) = postcard::from_bytes(&plain).ok()?;
        for level in &mut content.levels {
            level.images = images.clone();
        }
        (!content.levels.is_empty()).then(|| Self { content: Arc::new(content), checksum: xxh3_64(body) })
    }
}
