//! A game's content as one block of bytes, and that block inside an executable.
//!
//! The block is `MAGIC`, the format's version, the length and the checksum of the rest, and then zstd over postcard.

use crate::BUILD;
use libsui::utils::{is_elf, is_macho, is_pe};
use memchr::memmem;
use std::sync::Arc;
use talus_sim::{Content, Images};
use xxhash_rust::xxh3::xxh3_64;

const MAGIC: &[u8; 8] = b"TALUSPAK";
const VERSION: u64 = 1;
const SECTION: &str = "talus_pack";
const COMPRESSION_LEVEL: i32 = 6;

#[derive(Debug, thiserror::Error)]
pub enum EmbedError {
    #[error("this is not a talus-player")]
    NotAPlayer,
    #[error("this is an exported game, not a bare talus-player")]
    HasPack,
    #[error("this player was built from other sources than the editor (build {BUILD}); build or install both together")]
    OtherBuild,
    #[error(
        "this macOS player has no room in its header for a game; link it with `-headerpad 0x1000`, as .cargo/config.toml does"
    )]
    NoRoom,
    #[error("the game cannot be added to this player: {0}")]
    Format(#[from] libsui::Error),
}

pub(crate) struct Pack {
    pub(crate) content: Arc<Content>,

    pub(crate) checksum: u64,
}

fn encode(content: &Content) -> Vec<u8> {
    let images: Images = content.levels.iter().flat_map(|level| Images::clone(&level.images)).collect();
    let plain = postcard::to_stdvec(&(content, images)).expect("plain data always serialises");
    let body = zstd::bulk::compress(&plain, COMPRESSION_LEVEL).expect("compressing to memory cannot fail");
    [MAGIC, [VERSION, body.len() as u64, xxh3_64(&body)].map(u64::to_le_bytes).as_flattened(), &body].concat()
}

/// The body of the whole, undamaged pack that `bytes` starts with.
fn body_of(bytes: &[u8]) -> Option<&[u8]> {
    let (header, rest) = bytes.strip_prefix(MAGIC)?.split_first_chunk::<24>()?;
    let [version, length, checksum] = std::array::from_fn(|index| u64::from_le_bytes(header.as_chunks().0[index]));
    rest.get(..length.try_into().ok()?).filter(|body| version == VERSION && xxh3_64(body) == checksum)
}

impl Pack {
    fn decode(bytes: &[u8]) -> Option<Self> {
        let body = body_of(bytes)?;
        let (mut content, images): (Content, Arc<Images>) = postcard::from_bytes(&zstd::decode_all(body).ok()?).ok()?;
        content.levels.iter_mut().for_each(|level| level.images = images.clone());
        Some(Self { content: Arc::new(content), checksum: xxh3_64(body) })
    }

    pub(crate) fn of_this_program() -> anyhow::Result<Self> {
        let Some(bytes) = libsui::find_section(SECTION)? else {
            anyhow::bail!("this player holds no game; make one with `talus export PATH -o GAME`");
        };
        Self::decode(bytes)
            .ok_or_else(|| anyhow::anyhow!("the game inside this file is damaged; copy or export it again"))
    }
}

/// Whether `program` has a game's content in it.
pub fn is_exported_game(program: &[u8]) -> bool {
    memmem::find_iter(program, MAGIC).any(|start| body_of(&program[start..]).is_some())
}

/// A copy of `player`, an executable for any platform, that plays `content`. Its engine must be this one, and so must its
/// game unless the project `has_own_code`.
pub fn embed(player: Vec<u8>, content: &Content, icon_png: &[u8], has_own_code: bool) -> Result<Vec<u8>, EmbedError> {
    // Joined here, so that no program but the player holds the whole mark.
    let mark = ["talus-player", "build", ""].join(std::hint::black_box(" "));
    let builds: Vec<_> = memmem::find_iter(&player, &mark).map(|start| &player[start + mark.len()..]).collect();
    let wanted = &BUILD[..BUILD.len() - if has_own_code { env!("TALUS_GAME").len() } else { 0 }];
    if !builds.iter().any(|build| build.starts_with(wanted.as_bytes())) {
        return Err(if builds.is_empty() { EmbedError::NotAPlayer } else { EmbedError::OtherBuild });
    }
    if is_exported_game(&player) {
        return Err(EmbedError::HasPack);
    }
    let (pack, mut game) = (encode(content), Vec::new());
    if is_elf(&player) {
        libsui::Elf::new(&player).append(SECTION, &pack, &mut game)?;
    } else if is_pe(&player) {
        libsui::PortableExecutable::from(&player)?
            .set_icon(icon_png)?
            .write_resource(SECTION, pack)?
            .build(&mut game)?;
    } else if !is_macho(&player) {
        return Err(EmbedError::NotAPlayer);
    } else if crate::mach_o::has_room_for_a_game(&player).map_err(|_| EmbedError::NotAPlayer)? {
        libsui::Macho::from(player)?.write_section(SECTION, pack)?.build_and_sign(&mut game)?;
    } else {
        return Err(EmbedError::NoRoom);
    }
    Ok(game)
}

#[cfg(test)]
mod tests {
    use super::*;
    use talus_sim::{Image, Level, Settings, Size};

    #[test]
    fn a_pack_gives_its_content_back_unless_any_byte_is_damaged() {
        let image = Arc::new(Image::from_fn(Size::new(3, 2), |at| [at.x as u8, at.y as u8, 7, 255]));
        let level =
            Level { name: "é.tmx".into(), images: Arc::new([(image.key(), image)].into()), ..Level::default() };
        let content =
            Content { settings: Settings::new("Title".into(), 256), levels: vec![level], media: Arc::default() };
        let bytes = encode(&content);
        assert_eq!(*Pack::decode(&bytes).unwrap().content, content);
        for index in 0..bytes.len() {
            let mut damaged = bytes.clone();
            damaged[index] ^= 1;
            assert!(Pack::decode(&damaged).is_none() && Pack::decode(&bytes[..index]).is_none());
        }
    }
}
