//! Writing a game as one file: an executable, or a web page.

use crate::web_page;
use anyhow::{Context, anyhow, bail, ensure};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_sim::{Image, Size};
use talus_workbench::{Problem, Progress, Project, encode_png, read_bytes};

pub const ICON: &[u8] = include_bytes!("../../../runtime/game/art/icon.png");

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Target {
    Linux,
    Windows,
    Macos,
    Web,
}

impl Target {
    pub const ALL: [Self; 4] = [Self::Linux, Self::Windows, Self::Macos, Self::Web];
    pub const HOST: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Macos
    } else {
        Self::Linux
    };

    pub fn name(self) -> &'static str {
        ["Linux", "Windows", "macOS", "Web"][self as usize]
    }

    pub fn extension(self) -> &'static str {
        ["", "exe", "", "html"][self as usize]
    }

    /// Where its player is, given the host's `installed` one. An error says how to get it.
    pub fn player(self, installed: &Path) -> anyhow::Result<PathBuf> {
        let other = || {
            installed
                .with_file_name("players")
                .join(self.name().to_lowercase())
                .join("talus-player")
                .with_extension(if self == Self::Web { "web" } else { self.extension() })
        };
        let (path, advice) = match self == Self::HOST {
            true => (installed.into(), "It is built with the editor, by `cargo build --release --workspace`"),
            false if self == Self::Web => {
                (other(), "Copy it from a release archive of this build, or run `./dev web` in Talus's sources")
            }
            false => (
                other(),
                "Copy it from that system's archive of this build of Talus, or build talus-player for that system from the same sources",
            ),
        };
        ensure!(path.is_file(), "There is no player for {} at {}. {advice}.", self.name(), path.display());
        Ok(path)
    }
}

/// The player that is installed with the editor.
pub fn default_player() -> PathBuf {
    // Through any link that puts the editor on the search path.
    let editor = std::env::current_exe().and_then(std::fs::canonicalize).unwrap_or_default();
    editor.with_file_name(format!("talus-player{}", std::env::consts::EXE_SUFFIX))
}

#[derive(Clone)]
pub struct Export {
    pub start: PathBuf,
    pub output: PathBuf,
    pub target: Target,
    /// The host's player.
    pub installed: PathBuf,
    /// Comes before any other player.
    pub chosen: Option<PathBuf>,
    /// The project's own game crate, if that must be linked in.
    pub code: Option<PathBuf>,
}

pub struct Exported {
    pub game: Vec<u8>,
    pub warnings: Vec<Problem>,
    /// The maps, images and sounds in it that are not in the project's folder.
    pub outside: Vec<PathBuf>,
}

fn own_icon() -> anyhow::Result<Arc<Image>> {
    let pixels = image::load_from_memory(ICON)?.into_rgba8();
    Ok(Arc::new(Image::new(Size::new(pixels.width() as i32, pixels.height() as i32), pixels.into_raw())))
}

impl Export {
    fn player(&self) -> anyhow::Result<PathBuf> {
        match (&self.chosen, &self.code) {
            (Some(chosen), _) if chosen.is_file() => Ok(chosen.clone()),
            (Some(chosen), _) => bail!("{}: there is no player here to make the game from", chosen.display()),
            (None, None) => self.target.player(&self.installed),
            (None, Some(code)) if self.target == Target::HOST => {
                crate::code::build_player(code).map_err(crate::code::build_failure)
            }
            (None, Some(code)) if self.target == Target::Web => {
                crate::code::build_web_player(code).map_err(crate::code::build_failure)
            }
            (None, Some(_)) => bail!(
                "This game has its own code: build its talus-player for {}, and give that to `talus export --player`.",
                self.target.name()
            ),
        }
    }

    fn has_extension(&self, wanted: &str) -> bool {
        self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
    }

    fn check_output(&self, project: &Project) -> anyhow::Result<()> {
        let output = &self.output;
        let is_for_the_web = ["html", "htm", "zip"].iter().any(|extension| self.has_extension(extension));
        ensure!(
            is_for_the_web || self.target != Target::Web,
            "{}: a game for the web needs a name that ends in .html or .zip",
            output.display()
        );
        ensure!(
            !is_for_the_web || self.target == Target::Web,
            "{}: this name is for the web; export with `--target web`, or choose another",
            output.display()
        );
        let editor = std::env::current_exe().context("the editor's own path is unknown")?;
        let players = Target::ALL.map(|target| target.player(&self.installed).ok()).into_iter().flatten();
        let mut programs = players.chain(self.chosen.clone()).chain([editor]);
        let is_ours = programs.any(|program| same_file::is_same_file(program, output).unwrap_or(false));
        ensure!(!is_ours, "{}: this is one of Talus's own programs; give the game another name", output.display());
        let is_earlier_export = || {
            read_bytes(output)
                .is_ok_and(|bytes| talus_runtime::is_exported_game(&bytes) || web_page::is_exported(&bytes))
        };
        Ok(project.check_output(output, is_earlier_export)?)
    }

    /// Writes nothing, so it can be given up at any point.
    pub fn build(&self, mut project: Project, progress: &Progress) -> anyhow::Result<Exported> {
        let (build, mut warnings) = project.checked_content(&self.start, progress);
        self.check_output(&project)?;
        if let Some(error) = warnings.iter().find(|problem| problem.is_error()) {
            bail!("{}: {}", error.place(&std::env::current_dir().unwrap_or_default()), error.message);
        }
        let mut content = Arc::unwrap_or_clone(build.context("the game has errors")?.content);
        warnings.extend(project.loose_ends(&content));
        warnings.extend(project.problems_between_rooms(&content));
        warnings.extend(project.unentered_maps(&content));
        let outside = project.keep_only_what_is_used(&mut content);
        let icon = Arc::make_mut(&mut content.media).icon.get_or_insert(own_icon()?).clone();
        let player = self.player()?;
        let bytes = std::fs::read(&player).map_err(|error| anyhow!("{}: cannot be read: {error}", player.display()))?;
        let icon = encode_png(icon.size(), icon.rgba());
        let has_own_code = self.code.is_some();
        let game = match self.target {
            Target::Web if self.has_extension("zip") => {
                web_page::page_of(&bytes, &content, &icon, has_own_code).and_then(|page| web_page::zip_of(&page))
            }
            Target::Web => web_page::page_of(&bytes, &content, &icon, has_own_code),
            _ => talus_runtime::embed(bytes, &content, &icon, has_own_code).map_err(Into::into),
        };
        Ok(Exported { game: game.map_err(|error| anyhow!("{}: {error}", player.display()))?, warnings, outside })
    }

    pub fn write(&self, game: &[u8]) -> anyhow::Result<()> {
        talus_document::write_atomically(&self.output, game, self.target != Target::Web)
            .map_err(|error| anyhow!("{}: cannot be written: {error}", self.output.display()))
    }
}
