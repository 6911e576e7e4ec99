//! Running `eval`, `check` or `verify` under the supervisor, and writing the files that are asked for.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use verify::__private::Record;
use verify::html::Page;
use verify::{Certificate, LeanProject, Settings, catalogue};

use super::sources::Sources;
use super::{check, eval, papers, settings};
use crate::io::{Output, Status, complain, folder, save};
use crate::options::{Checking, Choices, Common, Html};
use crate::supervisor::{Supervisor, has_room_to_restart, resources, restart, saved};

/// All that decides what a run prints, but for its limits. A saved run holds it in this shape.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Job {
    task: Task,
    #[serde(flatten)]
    pub choices: Choices,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Eval(Sources),
    Check(Sources),
    Verify(Vec<String>),
    /// Claim files as papers, and the names of the claims that are chosen.
    Audit(Sources, Vec<String>),
}

/// Runs the task that `read` makes from `inputs`. A restarted process inherits it, and reads nothing.
pub fn start(
    read: impl FnOnce() -> Task,
    inputs: &[PathBuf],
    checking: &Checking,
    common: &Common,
    output: &mut Output,
) -> io::Result<()> {
    let Checking { saving, certify, lean, html } = checking;
    if saving.shard.is_some() && html.html.is_some() {
        return Err(io::Error::other("a shard has no page\nhelp: give `--html` to `cgt merge`"));
    }
    let files = [
        ("--save", saving.save.as_deref()),
        ("--certify", certify.as_deref()),
        ("--html", html.html.as_deref()),
    ];
    save::check(inputs, &files)?;
    output.ignores_closed_pipe = lean.is_some() || files.iter().any(|(_, path)| path.is_some());
    let choices = settings::choices(common);
    // Proofs are built in memory, so a run that makes them never restarts.
    if certify.is_some() || lean.is_some() {
        if let Some(path) = lean {
            folder::check(path)?;
        }
        let mut settings = settings::new(common, choices);
        settings.certificate = certify.is_some().then(Certificate::default);
        settings.lean = lean.is_some().then(LeanProject::default);
        read().run(settings.clone(), html, output)?;
        if let (Some(path), Some(certificate)) = (certify, &settings.certificate) {
            save_certificate(path, certificate, output.status())?;
        }
        if let (Some(path), Some(project)) = (lean, &settings.lean) {
            save_project(path, project, output)?;
        }
        return Ok(());
    }
    let (job, record) = match restart::inherited()? {
        Some(inherited) => inherited,
        None => saved::open(Job { task: read(), choices }, saving)?,
    };
    resume(job, record, checking, common, output)
}

/// Does what the record leaves of the job.
pub fn resume(
    job: Job,
    record: Record,
    checking: &Checking,
    common: &Common,
    output: &mut Output,
) -> io::Result<()> {
    let Checking { saving, html, .. } = checking;
    let can_restart = has_room_to_restart(resources::memory_limit(common.memory), job.task.size());
    let keeps_answers =
        html.html.is_some() || matches!(job.task, Task::Verify(_) | Task::Audit(..));
    let mut settings = settings::new(common, job.choices);
    let supervisor = Supervisor { saving, can_restart, keeps_answers };
    supervisor.run(job, record, output, |job, journal, output| {
        settings.journal = Some(journal);
        job.task.run(settings, html, output)
    })
}

impl Task {
    /// The bytes of its files' text.
    fn size(&self) -> usize {
        let (Task::Eval(sources) | Task::Check(sources) | Task::Audit(sources, _)) = self else {
            return 0;
        };
        sources.files.iter().flat_map(|(_, contents)| contents).map(String::len).sum()
    }

    /// Runs it, and writes the web page if one is wanted and has any claims.
    fn run(&self, settings: Settings, html: &Html, output: &mut Output) -> io::Result<()> {
        let (papers, chosen) = match self {
            Task::Audit(sources, chosen) => match papers::read(sources, &settings, output)? {
                Some(papers) => (papers, &chosen[..]),
                None => return Ok(()),
            },
            Task::Verify(chosen) => (catalogue(), &chosen[..]),
            Task::Eval(_) | Task::Check(_) => Default::default(),
        };
        let run = |settings, page: Option<&mut Page>, output: &mut Output| match self {
            Task::Eval(sources) => eval::run(sources, settings, output),
            Task::Check(sources) => check::run(sources, settings, page, output),
            Task::Verify(_) | Task::Audit(..) => {
                super::verify::run(papers, chosen, &settings, page, output)
            }
        };
        let Some(path) = &html.html else { return run(settings, None, output) };
        let title = match (&html.title, self) {
            (Some(title), _) => title.clone(),
            (None, Task::Eval(sources) | Task::Check(sources)) => check::title(sources),
            (None, Task::Verify(_) | Task::Audit(..)) => super::verify::title(papers, chosen),
        };
        let mut page = Page::new(title, &settings);
        output.errors = Some(Vec::new());
        if let Err(error) = run(settings, Some(&mut page), output) {
            return Err(not_written(path, &error.to_string()));
        }
        if page.is_empty() {
            return Err(not_written(path, "no claim was checked"));
        }
        for error in output.errors.iter().flatten() {
            page.add_error(error);
        }
        save::save(path, page.to_string().as_bytes())
    }
}

fn save_certificate(path: &Path, certificate: &Certificate, status: Status) -> io::Result<()> {
    // A slip on the command line must not cost the user an earlier certificate.
    if certificate.is_empty() && matches!(status, Status::BadInput | Status::Unsettled) {
        complain(&not_written(path, "no verdict was certified"));
        return Ok(());
    }
    save::save(path, certificate.text().as_bytes())
}

fn save_project(path: &Path, project: &LeanProject, output: &mut Output) -> io::Result<()> {
    if project.is_empty() {
        complain(&not_written(path, "no statement was checked"));
        return Ok(());
    }
    folder::write(path, &project.files())?;
    if output.json {
        return Ok(());
    }
    output.line(format_args!(
        "Lean has checked nothing yet. To have it do so, run `{}`.",
        path.join("check").display()
    ))
}

fn not_written(path: &Path, why: &str) -> io::Error {
    io::Error::other(format!("`{}` was not written: {why}", path.display()))
}
