//! `cgt merge`.

use std::io;
use std::path::PathBuf;

use super::job::{self, Job};
use crate::io::{Output, save};
use crate::options::{Checking, Common, Html, Style};
use crate::supervisor::{restart, shards};

pub fn run(files: &[PathBuf], html: Html, common: &Common, output: &mut Output) -> io::Result<()> {
    let (job, record): (Job, _) = match restart::inherited()? {
        Some(inherited) => inherited,
        None => shards::join(files)?,
    };
    if output.json && job.choices.style != Style::Ascii {
        return Err(io::Error::other(
            "these shards were not run in ASCII style\nhelp: merge them without `--json`",
        ));
    }
    save::check(files, &[("--html", html.html.as_deref())])?;
    output.ignores_closed_pipe = html.html.is_some();
    job::resume(job, record, &Checking { html, ..Checking::default() }, common, output)
}
