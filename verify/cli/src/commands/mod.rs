//! The commands, one file or folder each. `job`, `settings` and `sources` are what they share.

mod check;
mod completions;
mod draw;
mod eval;
mod explain;
mod job;
mod merge;
mod mutate;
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
use crate::options::{Checking, Command, Common};

pub fn run(command: Command, common: &Common, output: &mut Output) -> io::Result<()> {
    settings::start_threads(common)?;
    let settings = settings::new(common, settings::choices(common));
    match command {
        Command::Eval { text, saving } => {
            let checking = Checking { saving, ..Checking::default() };
            job::start(|| Task::Eval(Sources::read(&text)), &text.file, &checking, common, output)
        }
        Command::Check { text, checking } => {
            job::start(|| Task::Check(Sources::read(&text)), &text.file, &checking, common, output)
        }
        Command::Verify { prefix, mutate: true, .. } => mutate::run(&prefix, settings, output),
        Command::Verify { prefix, checking, .. } => {
            job::start(|| Task::Verify(prefix), &[], &checking, common, output)
        }
        Command::Merge { files, html } => merge::run(&files, html, common, output),
        Command::Replay { file } => replay::run(&file, &settings.budget, output),
        Command::Explain { id } => explain::run(&id, &settings, output),
        Command::Show(subject) => show::run(&subject, settings, output),
        Command::Table(options) => table::run(&options, settings, output),
        Command::Draw(options) => draw::run(&options, settings, output),
        Command::Repl { file } => repl::run(&file, settings, output),
        Command::Completions { shell } => completions::run(shell, output),
    }
}
