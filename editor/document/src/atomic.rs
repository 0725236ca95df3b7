//! Replacing a file so that a crash or a full disk leaves either the old one or the new one, whole.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Keeps the file's permissions, unless `executable` is set, and writes through a symbolic link.
pub fn write_atomically(path: &Path, bytes: &[u8], executable: bool) -> io::Result<()> {
    stage(path, bytes, executable)?.put_in_place()
}

/// A file's next version, whole on disk beside it. Dropping it removes it.
pub struct Staged(tempfile::TempPath, PathBuf);

impl Staged {
    pub fn put_in_place(self) -> io::Result<()> {
        self.0.persist(self.1).map_err(|error| error.error)
    }
}

/// The slow part of [`write_atomically`], which leaves the file as it is.
pub fn stage(path: &Path, bytes: &[u8], executable: bool) -> io::Result<Staged> {
    let path = &fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it is not a regular file"));
    }
    let kept = existing.map(|existing| existing.permissions());
    if kept.as_ref().is_some_and(Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let mut builder = tempfile::Builder::new();
    builder.prefix(".talus-");
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(if executable { 0o777 } else { 0o666 }));
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // The temporary file's name would only confuse a message.
    let mut file = builder.tempfile_in(folder).map_err(|error| io::Error::from(error.kind()))?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(permissions) = kept.filter(|_| !executable) {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file().sync_all()?;
    Ok(Staged(file.into_temp_path(), path.clone()))
}
