//! A game as one web page, or as a zip of that page.
//!
//! A web player is a file of three parts with a zero byte between them: its build, the page, and its WebAssembly in gzip.

use anyhow::Context;
use base64::prelude::{BASE64_STANDARD, Engine};
use std::io::{Cursor, Write};
use talus_sim::Content;

/// Where the page takes its title and its icon, and where the player and the game.
const HEAD: &str = "<!--head-->";
const PARTS: &str = "<!--parts-->";
const MARK: &str = r#"<meta name="generator" content="Talus">"#;
/// The page counts these pieces as they arrive, to show how much it has loaded. It is a multiple of 3, as base64 needs.
const PIECE_BYTES: usize = 3 << 15;

pub(crate) fn is_exported(bytes: &[u8]) -> bool {
    memchr::memmem::find(bytes, MARK.as_bytes()).is_some()
}

pub(crate) fn page_of(
    player: &[u8],
    content: &Content,
    icon_png: &[u8],
    has_own_code: bool,
) -> anyhow::Result<Vec<u8>> {
    let split = || {
        let mut parts = player.splitn(3, |byte| *byte == 0);
        let build = parts.next()?;
        let page = str::from_utf8(parts.next()?).ok()?;
        let code = parts.next()?;
        let (start, rest) = page.split_once(HEAD)?;
        Some((build, start, rest.split_once(PARTS)?, code))
    };
    let (build, start, (middle, end), code) = split().context("this is not a web player of Talus")?;
    talus_runtime::check_build(build, has_own_code)?;

    let pack = talus_runtime::pack_of(content);
    let mut pieces = Vec::new();
    for (name, bytes) in [("player", code), ("game", &pack)] {
        for piece in bytes.chunks(PIECE_BYTES) {
            pieces.push(format!(
                "<script type=\"text/plain\" data-part=\"{name}\">{}</script>\n",
                BASE64_STANDARD.encode(piece)
            ));
        }
    }
    let title = quick_xml::escape::escape(&content.settings.title);
    let icon = BASE64_STANDARD.encode(icon_png);
    let head = format!(
        "<title>{title}</title>\n{MARK}\n<meta name=\"pieces\" content=\"{}\">\n<link rel=\"icon\" href=\"data:image/png;base64,{icon}\">",
        pieces.len()
    );
    Ok([start, &head, middle, &pieces.concat(), end].concat().into_bytes())
}

pub(crate) fn zip_of(page: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(MARK)?;
    zip.start_file(
        "index.html",
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Deflated),
    )?;
    zip.write_all(page)?;
    Ok(zip.finish()?.into_inner())
}
