//! Writing a file whole or not at all, and a device or a pipe as it is.

use std::fs::{self, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::signals::uninterrupted;

/// The most symbolic links that are followed from one name, as in Linux.
const MAX_LINKS: usize = 40;

/// What a name stands for.
#[derive(PartialEq)]
enum Target {
    /// A plain file, which need not exist yet, by a path with no links in it.
    File(PathBuf),
    StandardOutput,
    StandardError,
    /// A device, a pipe, or a file that the shell has opened for us. It is only added to.
    Stream,
}

/// Writes a file beside `path` and then renames it, so that a failure leaves the old file as it was.
pub fn save(path: &Path, contents: &[u8]) -> io::Result<()> {
    write(path, contents).map_err(|error| explain(path, &error))
}

fn write(path: &Path, contents: &[u8]) -> io::Result<()> {
    match target(path)? {
        Target::StandardOutput => {
            io::stdout().write_all(contents)?;
            io::stdout().flush()
        }
        Target::StandardError => io::stderr().write_all(contents),
        Target::Stream => OpenOptions::new().append(true).open(path)?.write_all(contents),
        Target::File(file) => uninterrupted(|| {
            let mut draft = draft(&file)?;
            draft.write_all(contents)?;
            draft.as_file().sync_all()?;
            draft.persist(file)?;
            Ok(())
        }),
    }
}

/// Fails if [`save`] plainly would for a file that one of these options names, so that long work is
/// not done in vain; or if that file is also an input, or another option's.
pub fn check(inputs: &[PathBuf], outputs: &[(&str, Option<&Path>)]) -> io::Result<()> {
    let mut taken: Vec<_> = inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
    for (option, path) in outputs {
        let Some(path) = *path else { continue };
        let Target::File(file) = target(path).map_err(|error| explain(path, &error))? else {
            continue;
        };
        draft(&file).map_err(|error| explain(path, &error))?;
        if path == "-" || taken.contains(&file) {
            let name = path.display();
            return Err(io::Error::other(format!(
                "`{option}` cannot write to `{name}`\nhelp: give it a file of its own"
            )));
        }
        taken.push(file);
    }
    Ok(())
}

/// Links are followed one at a time, since the last may lead to no file yet, and since `/dev/stdout`
/// leads through a descriptor to a file that is not ours to replace.
fn target(path: &Path) -> io::Result<Target> {
    if fs::metadata(path).is_ok_and(|metadata| metadata.is_dir()) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let descriptors = Path::new("/dev/fd").canonicalize().ok();
    let is_stream = fs::metadata(path).is_ok_and(|metadata| !metadata.is_file());
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
        let folder = match folder.canonicalize() {
            Ok(folder) => folder,
            Err(_) if is_stream => break,
            Err(error) => return Err(error),
        };
        if Some(&folder) == descriptors.as_ref() {
            return Ok(match name.to_str() {
                Some("1") => Target::StandardOutput,
                Some("2") => Target::StandardError,
                _ => Target::Stream,
            });
        }
        match fs::read_link(&path) {
            Ok(link) => path = folder.join(link),
            Err(_) if is_stream => break,
            Err(_) => return Ok(Target::File(folder.join(name))),
        }
    }
    // If it is no stream the links go round, and the system says so.
    fs::metadata(&path).map(|_| Target::Stream)
}

/// A new file that is to replace this one, with its mode and as far as may be its owner.
fn draft(file: &Path) -> io::Result<NamedTempFile> {
    let old = fs::metadata(file).ok();
    if let Some(old) = &old {
        // To rename over a file needs no permission to write it, so that is asked for here.
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
        OpenOptions::new().write(true).open(file)?;
    }
    let folder = file.parent().unwrap_or(file);
    let draft = builder(old.as_ref()).tempfile_in(folder).map_err(|error| error.kind())?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            _ = fchown(&draft, Some(old.uid()), None);
            _ = fchown(&draft, None, Some(old.gid()));
        }
        // Some file systems have no modes to keep.
        _ = draft.as_file().set_permissions(old.permissions());
    }
    Ok(draft)
}

/// A draft is private until it is given the old file's mode. A new file has what the umask allows.
fn builder(old: Option<&Metadata>) -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".cgt-");
    if old.is_none() {
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    }
    builder
}

fn explain(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(format!(
        "cannot write `{}`: {error}\nhelp: name a file that you may write, in a folder that exists and has room",
        path.display()
    ))
}
