//! The file that a desync leaves, for finding its cause.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;
use talus_lockstep::{Desync, Terms};

pub(super) fn write(desync: &Desync, terms: &Terms) -> io::Result<PathBuf> {
    let path = std::env::temp_dir().join(format!("talus-desync-{}-{:08x}.txt", desync.tick, fastrand::u32(..)));
    let mut out = io::BufWriter::new(File::create_new(&path)?);
    writeln!(out, "first differing tick: {}\nbuild: {}\npack: {:016x}", desync.tick, terms.build, terms.pack)?;
    for (side, bytes) in [("client", Some(&desync.own_state)), ("server", desync.server_state.as_ref())] {
        let Some(bytes) = bytes else {
            writeln!(out, "\n{side}: no longer has this state")?;
            continue;
        };
        writeln!(out, "\n{side}:")?;
        if let Ok(state) = terms.game.restore(&terms.content, bytes) {
            talus_shell::write_trace_line(
                &mut out,
                desync.tick,
                &*state,
                &terms.content,
                &terms.game.catalogue().meters,
            )?;
        }
        for row in bytes.chunks(32) {
            row.iter().try_for_each(|byte| write!(out, "{byte:02x}"))?;
            writeln!(out)?;
        }
    }
    out.flush().map(|()| path)
}
