//! The `cgt` command. Each layer uses only those before it: `options`, `io`, `supervisor`, `commands`.
//!
//! This library is for the Python package, which installs the command too. It is not an API.

mod commands;
mod io;
mod options;
mod supervisor;

use std::ffi::OsString;
use std::io::ErrorKind;

pub use io::input::read_used as read_file;
use io::{Output, Status, complain};
pub use options::parse_size;
use options::{Arguments, Command};
pub use supervisor::resources::memory_limit;

/// Runs a command line, which begins with the command's name, and gives the exit status.
///
/// To get its memory back, the process replaces itself. `again` is the program and the arguments that
/// started it, if it is not our own binary.
pub fn run(command_line: Vec<OsString>, again: Option<Vec<OsString>>) -> u8 {
    if let Some(again) = again {
        supervisor::restart::start_with(again);
    }
    let Arguments { command, common } = io::command_line::parse(command_line);
    let mut output = Output::new(common.json);
    let gives_verdicts = matches!(
        command,
        Command::Check { .. } | Command::Guess(_) | Command::Verify { .. } | Command::Merge { .. }
    );
    match commands::run(command, &common, &mut output).and_then(|()| output.finish()) {
        Ok(()) => {}
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            complain(&error);
            output.raise(Status::BadInput);
        }
        // A reader that has seen enough is no fault, but the statements that are left may be false.
        Err(_) if gives_verdicts => output.raise(Status::Unsettled),
        Err(_) => {}
    }
    if common.deny_warnings && output.warnings.has_any() {
        output.raise(Status::BadInput);
    }
    output.status().into()
}
