//! Makes the web player from the library's WebAssembly and the files in `page`: `talus-web-player IN.wasm OUT.web`.
//!
//! The result has three parts with a zero byte between them: its build, the page, and the WebAssembly in gzip.

use anyhow::bail;
use std::io::Write;
use std::path::PathBuf;

const MARK: &str =
    concat!("talus-player build ", env!("CARGO_PKG_VERSION"), "-", env!("TALUS_ENGINE"), env!("TALUS_GAME"));
const PAGE: &str = include_str!("page/page.html");
const STYLE: &str = include_str!("page/page.css");
const SCRIPTS: [&str; 4] = [
    include_str!("page/services.js"),
    include_str!("page/sound.js"),
    include_str!("page/input.js"),
    include_str!("page/main.js"),
];

fn main() -> anyhow::Result<()> {
    let [_, input, output] = &Vec::from_iter(std::env::args_os().map(PathBuf::from))[..] else {
        bail!("usage: talus-web-player IN.wasm OUT.web");
    };
    let mut bindings = wasm_bindgen_cli_support::Bindgen::new();
    bindings.input_path(input).no_modules(true)?.remove_name_section(true).remove_producers_section(true);
    let mut bound = bindings.generate_output()?;
    let scripts = [bound.js(), &SCRIPTS.concat()].map(|script| format!("<script>\n{script}</script>\n"));
    let page =
        PAGE.replace("<!--style-->", &format!("<style>\n{STYLE}</style>")).replace("<!--scripts-->", &scripts.concat());

    let mut player =
        flate2::write::GzEncoder::new(format!("{MARK}\0{page}\0").into_bytes(), flate2::Compression::best());
    player.write_all(&bound.wasm_mut().emit_wasm())?;
    Ok(std::fs::write(output, player.finish()?)?)
}
