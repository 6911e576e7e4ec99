//! Where every result and error goes, and the exit status that they add up to.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use serde_json::Value;
use verify::Report;

use super::json;
use super::status::Status;

pub struct Output {
    pub json: bool,
    /// The errors reported so far, if a web page is to list them.
    pub errors: Option<Vec<String>>,
    /// Whether there are files to write, so that the work goes on when nobody reads the output.
    pub ignores_closed_pipe: bool,
    status: Status,
}

impl Output {
    pub fn new(json: bool) -> Output {
        Output { json, errors: None, ignores_closed_pipe: false, status: Status::Well }
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn raise(&mut self, status: impl Into<Status>) {
        self.status = self.status.max(status.into());
    }

    /// Prints text, with or without `--json`.
    pub fn line(&mut self, text: impl Display) -> io::Result<()> {
        if is_repeat() {
            return Ok(());
        }
        let Err(error) = writeln!(io::stdout().lock(), "{text}") else { return Ok(()) };
        if error.kind() == io::ErrorKind::BrokenPipe && self.ignores_closed_pipe {
            return Ok(());
        }
        Err(io::Error::new(error.kind(), format!("cannot write the output: {error}")))
    }

    /// Prints a JSON object. Every one of them passes through here.
    pub fn object(&mut self, object: Value) -> io::Result<()> {
        self.line(object)
    }

    /// Prints one result, as text or as JSON.
    pub fn result(&mut self, text: impl Display, object: impl FnOnce() -> Value) -> io::Result<()> {
        if self.json { self.object(object()) } else { self.line(text) }
    }

    pub fn value(&mut self, value: &str) -> io::Result<()> {
        self.result(value, || serde_json::json!({ "value": value }))
    }

    pub fn report(&mut self, report: &Report) -> io::Result<()> {
        self.raise(report.verdict);
        match &report.name {
            Some(name) => self.result(format_args!("{name}: {report}"), || json::report(report)),
            None => self.result(report, || json::report(report)),
        }
    }

    /// Reports an error. With JSON it takes the place of a result.
    pub fn error(&mut self, status: impl Into<Status>, message: impl Display) -> io::Result<()> {
        self.error_about(None, status, message)
    }

    /// Reports an error in the claim with this id, if it has one.
    pub fn error_about(
        &mut self,
        id: Option<&str>,
        status: impl Into<Status>,
        message: impl Display,
    ) -> io::Result<()> {
        let (status, message) = (status.into(), message.to_string());
        let text = if let Some(id) = id { format!("{id}: {message}") } else { message.clone() };
        self.raise(status);
        if let Some(errors) = &mut self.errors {
            errors.push(text.clone());
        }
        if self.json {
            return self.object(json::error(id, message, status == Status::Unsettled));
        }
        if !is_repeat() {
            complain(&text);
        }
        Ok(())
    }
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub fn complain(message: &impl Display) {
    let _ = io::stderr().write_all(format!("error: {message}\n").as_bytes());
}

/// How many results and errors this process has produced. A restart reads it from any thread.
static PRODUCED: AtomicU64 = AtomicU64::new(0);
/// How many of the first results and errors are not to be shown.
static HIDDEN: AtomicU64 = AtomicU64::new(0);

/// Counts one more result, and says whether to hide it.
fn is_repeat() -> bool {
    PRODUCED.fetch_add(1, Relaxed) < HIDDEN.load(Relaxed)
}

/// Counts results from here, and hides the first `hidden`, which an earlier process has shown.
pub fn reset_count(hidden: u64) {
    PRODUCED.store(0, Relaxed);
    HIDDEN.store(hidden, Relaxed);
}

/// Shows nothing from here on.
pub fn mute() {
    reset_count(u64::MAX);
}

/// How many results this process or an earlier one has shown.
pub fn shown() -> u64 {
    PRODUCED.load(Relaxed).max(HIDDEN.load(Relaxed))
}
