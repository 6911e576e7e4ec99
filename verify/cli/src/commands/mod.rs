//! The commands, one file or folder each. `job`, `papers`, `settings` and `sources` are what they share.

mod check;
mod completions;
mod draw;
mod eval;
mod explain;
mod guess;
mod job;
mod merge;
mod mutate;
mod papers;
mod repl;
mod replay;
mod settings;
mod show;
mod sources;
mod table;
mod verify;

use std::io;

use job::Task;
use sources::Sources;

use crate::io::Output;
use crate::options::{Checking, Command, Common, Mutation, Text};

pub fn run(command: Command, common: &Common, output: &mut Output) -> io::Result<()> {
    settings::start_threads(common)?;
    let settings = settings::new(common, settings::choices(common));
    match command {
        Command::Eval { text, saving } => {
            let checking = Checking { saving, ..Checking::default() };
            job::start(|| Task::Eval(Sources::read(&text)), &text.file, &checking, common, output)
        }
        Command::Check { text, claim, mutation, checking }
            if mutation.mutate || !claim.is_empty() =>
        {
            audit(&text, claim, &mutation, &checking, common, output)
        }
        Command::Check { text, checking, .. } => {
            job::start(|| Task::Check(Sources::read(&text)), &text.file, &checking, common, output)
        }
        Command::Verify { prefix, file, mutation, checking } => {
            audit(&Text { text: Vec::new(), file }, prefix, &mutation, &checking, common, output)
        }
        Command::Merge { files, html } => merge::run(&files, html, common, output),
        Command::Replay { file } => replay::run(&file, &settings.budget, output),
        Command::Explain { id, file } => {
            let sources = Sources::read(&Text { text: Vec::new(), file });
            match papers::read(&sources, &settings, output)? {
                Some(papers) => explain::run(papers, &id, &settings, output),
                None => Ok(()),
            }
        }
        Command::Show(subject) => show::run(&subject, settings, output),
        Command::Table(options) => table::run(&options, settings, output),
        Command::Guess(options) => guess::run(&options, settings, output),
        Command::Draw(options) => draw::run(&options, settings, output),
        Command::Repl { file } => repl::run(&file, settings, output),
        Command::Completions { shell } => completions::run(shell, output),
    }
}

/// Runs the chosen claims of the text, or if there is none, of the catalogue.
fn audit(
    text: &Text,
    chosen: Vec<String>,
    mutation: &Mutation,
    checking: &Checking,
    common: &Common,
    output: &mut Output,
) -> io::Result<()> {
    if mutation.mutate {
        let settings = settings::new(common, settings::choices(common));
        return mutate::run(&Sources::read(text), &chosen, settings, output);
    }
    let task = || match Sources::read(text) {
        sources if sources.is_empty() => Task::Verify(chosen),
        sources => Task::Audit(sources, chosen),
    };
    job::start(task, &text.file, checking, common, output)
}
