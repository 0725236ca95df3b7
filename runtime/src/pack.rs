//! A game's pack inside an executable.

use crate::BUILD;
use libsui::utils::{is_elf, is_macho, is_pe};
use memchr::memmem;
use talus_shell::Pack;
use talus_sim::Content;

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

pub fn pack_of(content: &Content) -> Vec<u8> {
    Pack::encode(content, |plain| zstd::bulk::compress(plain, COMPRESSION_LEVEL))
        .expect("compressing to memory cannot fail")
}

/// `None` in a bare player.
pub(crate) fn of_this_program() -> anyhow::Result<Option<Pack>> {
    let damaged = || anyhow::anyhow!("the game inside this file is damaged; copy or export it again");
    libsui::find_section(SECTION)?.map(|bytes| Pack::decode(bytes, u64::MAX).ok_or_else(damaged)).transpose()
}

/// Whether `program` has a game's content in it.
pub fn is_exported_game(program: &[u8]) -> bool {
    memmem::find_iter(program, Pack::MAGIC).any(|start| Pack::body_of(&program[start..]).is_some())
}

/// A player's engine must be this one, and so must its game unless the project `has_own_code`.
pub fn check_build(player: &[u8], has_own_code: bool) -> Result<(), EmbedError> {
    // Joined here, so that no program but the player holds the whole mark.
    let mark = ["talus-player", "build", ""].join(std::hint::black_box(" "));
    let builds: Vec<_> = memmem::find_iter(player, &mark).map(|start| &player[start + mark.len()..]).collect();
    let wanted = &BUILD[..BUILD.len() - if has_own_code { env!("TALUS_GAME").len() } else { 0 }];
    if !builds.iter().any(|build| build.starts_with(wanted.as_bytes())) {
        return Err(if builds.is_empty() { EmbedError::NotAPlayer } else { EmbedError::OtherBuild });
    }
    Ok(())
}

/// A copy of `player`, an executable for any platform, that plays `content`.
pub fn embed(player: Vec<u8>, content: &Content, icon_png: &[u8], has_own_code: bool) -> Result<Vec<u8>, EmbedError> {
    check_build(&player, has_own_code)?;
    if is_exported_game(&player) {
        return Err(EmbedError::HasPack);
    }
    let pack = pack_of(content);
    let mut game = Vec::new();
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
    use std::sync::Arc;
    use talus_sim::{Image, Level, Settings, Size};

    #[test]
    fn a_pack_gives_its_content_back_unless_any_byte_is_damaged() {
        let image = Arc::new(Image::from_fn(Size::new(3, 2), |at| [at.x as u8, at.y as u8, 7, 255]));
        let level =
            Level { name: "é.tmx".into(), images: Arc::new([(image.key(), image)].into()), ..Level::default() };
        let content =
            Content { settings: Settings::new("Title".into(), 256), levels: vec![level], media: Arc::default() };
        let bytes = pack_of(&content);
        assert_eq!(*Pack::decode(&bytes, u64::MAX).unwrap().content, content);
        assert!(Pack::decode(&bytes, 20).is_none(), "it unpacks to more than that");
        for index in 0..bytes.len() {
            let mut damaged = bytes.clone();
            damaged[index] ^= 1;
            assert!(Pack::decode(&damaged, u64::MAX).is_none() && Pack::decode(&bytes[..index], u64::MAX).is_none());
        }
    }
}
