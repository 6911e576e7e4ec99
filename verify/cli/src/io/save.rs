//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::NamedTempFile;

/// Writes a file beside `path` and then renames it, so that a failure leaves the old file as it was.
pub fn save(path: &Path, contents: &[u8]) -> io::Result<()> {
    let _writing = uninterrupted();
    write(path, contents).map_err(|error| explain(path, &error))
}

fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    let Some((mut file, target)) = draft(path)? else { return fs::write(path, contents) };
    file.write_all(contents)?;
    file.as_file().sync_all()?;
    file.persist(target)?;
    Ok(())
}

/// Fails if [`save`] plainly would for a file that one of these options names, so that long work is
/// not done in vain; or if that file is also an input, or another option's.
pub fn check(inputs: &[PathBuf], outputs: &[(&str, Option<&Path>)]) -> io::Result<()> {
    let mut taken: Vec<_> = inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
    for (option, path) in outputs {
        let Some(path) = *path else { continue };
        let target = draft(path).map_err(|error| explain(path, &error))?.map(|(_, target)| target);
        if path == "-" || target.as_ref().is_some_and(|target| taken.contains(target)) {
            let name = path.display();
            return Err(io::Error::other(format!(
                "`{option}` cannot write to `{name}`\nhelp: give it a file of its own"
            )));
        }
        taken.extend(target);
    }
    Ok(())
}

/// Holds Ctrl-C back until the guard is dropped, so that no draft is left behind.
fn uninterrupted() -> MutexGuard<'static, ()> {
    static WRITING: Mutex<()> = Mutex::new(());
    static HANDLER: Once = Once::new();

    let lock = || WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    HANDLER.call_once(|| {
        _ = ctrlc::set_handler(move || {
            let _written = lock();
            std::process::exit(130)
        });
    });
    lock()
}

/// A new file, and the one that it is to replace; `None` for a device or a pipe, which must stay.
fn draft(path: &Path) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    let mut builder = tempfile::Builder::new();
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => return Ok(None),
        Ok(old) => _ = builder.permissions(old.permissions()),
        #[cfg(unix)]
        Err(_) => _ = builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666)),
        #[cfg(not(unix))]
        Err(_) => {}
    }
    let whole = std::path::absolute(path)?;
    let beside = || Some(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?));
    let target = whole.canonicalize().ok().or_else(beside).unwrap_or(whole);
    let file = builder.tempfile_in(target.parent().unwrap_or(&target));
    Ok(Some((file.map_err(|error| io::Error::from(error.kind()))?, target)))
}

fn explain(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(format!(
        "cannot write `{}`: {error}\nhelp: name a file in a folder that exists and has room for it",
        path.display()
    ))
}
