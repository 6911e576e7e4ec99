//! Getting memory back by starting again. Values are never freed, so a process that is full
//! replaces itself with a new one, which replays the run from its record and carries on.

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::{env, fs};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use verify::__private::Record;

use crate::io::{complain, repeats};

/// Names the file that one process leaves for the next.
const HANDOVER: &str = "CGT_HANDOVER";

const VERSION: &str = env!("CARGO_PKG_VERSION");

static COMMAND_LINE: OnceLock<Vec<OsString>> = OnceLock::new();

/// Gives the program and the arguments of the next process, where an interpreter runs the command.
pub fn start_with(command_line: Vec<OsString>) {
    COMMAND_LINE.get_or_init(|| command_line);
}

#[derive(Serialize, Deserialize)]
struct Handover<S, R> {
    /// The release that wrote it. Only that one can carry on from it.
    version: String,
    state: S,
    record: R,
    shown: u64,
}

/// What the last process left, if this one is a restart. What it showed is not shown again.
pub fn inherited<S: DeserializeOwned>() -> io::Result<Option<(S, Record)>> {
    let Some(path) = env::var_os(HANDOVER) else { return Ok(None) };
    let read = || Ok(serde_json::from_slice(&fs::read(&path)?)?);
    let Handover { version, state, record, shown } = read().map_err(|error: io::Error| {
        io::Error::other(format!(
            "cannot carry on from {HANDOVER}: {error}\nhelp: do not set that variable"
        ))
    })?;
    fs::remove_file(&path)?;
    if version != VERSION {
        return Err(io::Error::other(format!(
            "cgt {version} was replaced while it ran\nhelp: run the command again"
        )));
    }
    repeats::reset_count(shown);
    Ok(Some((state, record)))
}

/// Replaces this process. If that cannot be done it says so and returns, and the run goes on as it is.
pub fn restart(state: &impl Serialize, record: &Record) {
    // Only Unix can replace a process, so elsewhere there is nothing to report.
    if cfg!(not(unix)) {
        return;
    }
    let handover = Handover { version: VERSION.into(), state, record, shown: repeats::shown() };
    let Err(error) = replace(&handover);
    complain(&format_args!("cannot restart to free memory: {error}"));
}

fn replace(handover: &impl Serialize) -> io::Result<std::convert::Infallible> {
    let file = tempfile::NamedTempFile::new()?;
    let mut writer = BufWriter::new(file.as_file());
    serde_json::to_writer(&mut writer, handover)?;
    writer.flush()?;
    io::stdout().flush()?;
    let (program, arguments) = match COMMAND_LINE.get().and_then(|line| line.split_first()) {
        Some((program, arguments)) => (program.into(), arguments.to_vec()),
        None => (own_program()?, env::args_os().skip(1).collect()),
    };
    let mut command = std::process::Command::new(program);
    command.args(arguments).env(HANDOVER, file.path());
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command));
    #[cfg(not(unix))]
    Err(io::ErrorKind::Unsupported.into())
}

/// The program that is running, even if an upgrade has put another in its place.
fn own_program() -> io::Result<PathBuf> {
    let path = env::current_exe()?;
    // Linux adds " (deleted)" to the path of a program that has been replaced, and keeps it here.
    Ok(if path.exists() { path } else { "/proc/self/exe".into() })
}
