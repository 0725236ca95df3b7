//! Replacing a file so that a crash or a full disk leaves either the old one or the new one, whole.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tempfile::{Builder, NamedTempFile};

const TEMPORARY_PREFIX: &str = ".talus-";
/// The count of random letters after the prefix.
const TEMPORARY_LETTERS: usize = 6;
/// A temporary file is not locked in the first moment after it is made.
const YOUNGEST_ABANDONED: Duration = Duration::from_secs(2);
/// The waits between tries while another program holds the file. They come to about two and a half seconds.
const RETRY_WAITS_MILLIS: [u64; 8] = [10, 20, 40, 80, 160, 320, 640, 1280];

/// Keeps the file's permissions, unless `executable` is set, and writes through a symbolic link.
pub fn write_atomically(path: &Path, bytes: &[u8], executable: bool) -> io::Result<()> {
    stage(path, bytes, executable)?.put_in_place()
}

/// A file's next version, whole on disk beside it. Dropping it removes it.
pub struct Staged {
    contents: Contents,
    target: PathBuf,
    keeps_links: bool,
}

enum Contents {
    /// A file with no name, which the system removes however this process ends.
    #[cfg(target_os = "linux")]
    Unnamed(File),
    /// It stays locked, so that one without a lock is known to be abandoned.
    Named(NamedTempFile),
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn temporary_names() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(TEMPORARY_PREFIX).rand_bytes(TEMPORARY_LETTERS);
    builder
}

/// The slow part of [`write_atomically`], which leaves the file as it is.
pub fn stage(path: &Path, bytes: &[u8], executable: bool) -> io::Result<Staged> {
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&target).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it is a folder or a device, not a file"));
    }
    let permissions = existing.as_ref().map(Metadata::permissions);
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // The temporary file's name would only confuse a message.
    let contents = Contents::create(folder_of(&target), executable).map_err(|error| io::Error::from(error.kind()))?;
    let mut file = contents.file();
    file.write_all(bytes)?;
    if let Some(permissions) = permissions.filter(|_| !executable) {
        file.set_permissions(permissions)?;
    }
    file.sync_all()?;
    // A program that is running cannot be written to, only replaced.
    Ok(Staged { contents, target, keeps_links: !executable })
}

impl Contents {
    #[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix marks programs"))]
    fn create(folder: &Path, executable: bool) -> io::Result<Self> {
        #[cfg(unix)]
        let mode = if executable { 0o777 } else { 0o666 };
        #[cfg(target_os = "linux")]
        {
            use rustix::fs::{Mode, OFlags};
            // Not every file system has such files, and only /proc can give one a name.
            let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
            if Path::new("/proc/self/fd").is_dir()
                && let Ok(file) = rustix::fs::open(folder, flags, Mode::from_raw_mode(mode))
            {
                return Ok(Self::Unnamed(file.into()));
            }
        }
        remove_abandoned_temporary_files(folder);
        let mut names = temporary_names();
        #[cfg(unix)]
        names.permissions(std::os::unix::fs::PermissionsExt::from_mode(mode));
        let file = names.tempfile_in(folder)?;
        // Where locks do not work, no other process can take this one and so none removes the file.
        _ = file.as_file().try_lock();
        Ok(Self::Named(file))
    }

    fn file(&self) -> &File {
        match self {
            #[cfg(target_os = "linux")]
            Self::Unnamed(file) => file,
            Self::Named(file) => file.as_file(),
        }
    }

    fn rename_to(self, target: &Path) -> io::Result<()> {
        let temporary = match self {
            #[cfg(target_os = "linux")]
            Self::Unnamed(file) => {
                use rustix::fs::{AtFlags, CWD, linkat};
                let source = format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(&file));
                let link = |name: &Path| Ok(linkat(CWD, &source, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
                temporary_names().make_in(folder_of(target), link)?.into_temp_path()
            }
            Self::Named(file) => file.into_temp_path(),
        };
        retry_while(is_held_by_another_program, || fs::rename(&temporary, target))
    }
}

impl Staged {
    pub fn put_in_place(self) -> io::Result<()> {
        if self.keeps_links && link_count(&self.target).is_ok_and(|count| count > 1) {
            self.write_through_links()
        } else {
            self.contents.rename_to(&self.target)
        }
    }

    /// Renaming would part the file from its other names, so this writes into it. Meanwhile the new version stands
    /// beside it under a name that anyone can see, and stays there if the writing is cut short.
    fn write_through_links(self) -> io::Result<()> {
        let mut spare = self.target.clone().into_os_string();
        spare.push(".saving");
        let spare = PathBuf::from(spare);
        self.contents.rename_to(&spare)?;
        let mut source = File::open(&spare)?;
        let opened = retry_while(is_held_by_another_program, || File::options().write(true).open(&self.target));
        let mut target = match opened.and_then(|mut target| append_growth(&mut source, &mut target).map(|()| target)) {
            Ok(target) => target,
            Err(error) => return fs::remove_file(&spare).and(Err(error)),
        };
        source.rewind()?;
        target.rewind()?;
        let length = io::copy(&mut source, &mut target)?;
        target.set_len(length)?;
        target.sync_all()?;
        drop(source);
        fs::remove_file(&spare)
    }
}

/// Writes the part of `source` that lies past the end of `target`, so that a full disk shows before any of the old
/// content is overwritten.
fn append_growth(source: &mut File, target: &mut File) -> io::Result<()> {
    let old_length = target.seek(SeekFrom::End(0))?;
    source.seek(SeekFrom::Start(old_length))?;
    io::copy(source, target).map(drop).inspect_err(|_| _ = target.set_len(old_length))
}

#[cfg(unix)]
fn link_count(path: &Path) -> io::Result<u64> {
    Ok(std::os::unix::fs::MetadataExt::nlink(&fs::metadata(path)?))
}

#[cfg(windows)]
fn link_count(path: &Path) -> io::Result<u64> {
    Ok(winapi_util::file::information(File::open(path)?)?.number_of_links())
}

/// On Windows, a virus scanner or an indexer holds a file for a moment after each change.
fn is_held_by_another_program(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows) && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

fn retry_while<T>(will_pass: fn(&io::Error) -> bool, mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for millis in RETRY_WAITS_MILLIS {
        match attempt() {
            Err(error) if will_pass(&error) => std::thread::sleep(Duration::from_millis(millis)),
            outcome => return outcome,
        }
    }
    attempt()
}

/// Removes the temporary files that a Talus which was killed while it wrote has left in `folder`.
pub fn remove_abandoned_temporary_files(folder: &Path) {
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters = name.to_str().and_then(|name| name.strip_prefix(TEMPORARY_PREFIX)).unwrap_or("");
        if letters.len() != TEMPORARY_LETTERS || !letters.bytes().all(|letter| letter.is_ascii_alphanumeric()) {
            continue;
        }
        let age = entry.metadata().ok().filter(Metadata::is_file).and_then(|own| own.modified().ok()?.elapsed().ok());
        let is_old = age.is_some_and(|age| age >= YOUNGEST_ABANDONED);
        if is_old && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
            _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hold_that_passes_is_waited_for_and_any_other_error_is_not() {
        let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::ResourceBusy;
        for (kind, expected_tries) in [(io::ErrorKind::ResourceBusy, 3), (io::ErrorKind::StorageFull, 1)] {
            let mut tries = 0;
            let outcome = retry_while(is_busy, || {
                tries += 1;
                if tries < 3 { Err(kind.into()) } else { Ok(()) }
            });
            assert_eq!((tries, outcome.is_ok()), (expected_tries, expected_tries == 3));
        }
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_a_scanner_holds_for_a_moment_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("map.tmx");
        fs::write(&path, "old").unwrap();
        let staged = stage(&path, b"new", false).unwrap();
        let held = std::os::windows::fs::OpenOptionsExt::share_mode(File::options().read(true), 0).open(&path).unwrap();
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(100));
            drop(held);
        });
        staged.put_in_place().unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}
