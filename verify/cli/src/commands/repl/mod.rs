//! `cgt repl`: the prompt's loop and its commands.

mod editor;
mod entry;
mod help;
mod history;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use editor::Editor;
use history::{History, Step};
use serde_json::json;
use verify::workbench::{Layout, Naming, Reply};
use verify::{Session, Settings, catalogue};

use super::{explain, guess, sources, table};
use crate::io::{Output, Status, input, json};
use crate::options::TableFormat;

/// The error for `-` as the name of a file.
const NOT_STDIN: &str = "the prompt is reading standard input; name a file";

struct Prompt<'a> {
    session: Session,
    naming: Naming,
    history: History,
    /// Set by Ctrl-C, and cleared for each new line.
    cancelled: Arc<AtomicBool>,
    output: &'a mut Output,
}

pub fn run(files: &[PathBuf], mut settings: Settings, output: &mut Output) -> io::Result<()> {
    let cancelled = Arc::new(AtomicBool::new(false));
    settings.budget = settings.budget.cancel_on(cancelled.clone());
    let mut editor = Editor::new()?;
    let (history, mut interrupted) = History::open(&mut settings)?;
    // At a terminal, a mistake has been seen and dealt with, so it does not reach the exit status.
    let mut seen = Output::new(output.json);
    let output = if io::stdin().is_terminal() { &mut seen } else { output };
    if io::stdin().is_terminal() {
        signal_hook::flag::register(signal_hook::consts::SIGINT, cancelled.clone())?;
        if interrupted.is_none() {
            let version = env!("CARGO_PKG_VERSION");
            output.line(format_args!("cgt {version}. Type `help`, or Ctrl-D to leave."))?;
        }
    }
    let session = Session::new(settings);
    let mut prompt = Prompt { session, naming: Naming::default(), history, cancelled, output };
    if let Some(entry) = &mut interrupted {
        prompt.output.raise(entry.status);
        entry.steps.drain(..).for_each(|step| prompt.redo(step));
    }
    // The warnings about those steps were given the first time.
    prompt.output.warnings.listen_to(&mut prompt.session);
    match interrupted {
        Some(entry) => prompt.execute(&entry.line)?,
        None => files.iter().try_for_each(|path| prompt.define(path))?,
    }
    while let Some(line) = editor.read(&prompt.session)? {
        prompt.cancelled.store(false, Relaxed);
        if matches!(line.trim(), "quit" | "exit") {
            break;
        }
        prompt.history.begin(&line, prompt.output.status(), &prompt.session.settings);
        prompt.execute(&line)?;
    }
    Ok(())
}

impl Prompt<'_> {
    fn define(&mut self, path: &Path) -> io::Result<()> {
        if path == "-" {
            return self.refuse(NOT_STDIN.into());
        }
        if let Some(text) = sources::define(&mut self.session, path, self.output)? {
            self.history.push(Step::File(path.into(), text));
        }
        Ok(())
    }

    /// Does again what a step did to the definitions, in a process that has taken over.
    fn redo(&mut self, step: Step) {
        match &step {
            Step::Text(text) => drop(self.session.define(text)),
            Step::File(path, text) => {
                drop(sources::in_file(&mut self.session, path, |session| session.define(text)))
            }
            Step::MakeWay(text) => self.session.make_way_for(text),
            Step::Forget(name) => _ = self.session.forget(name),
            Step::Names(names) => self.naming = naming(names),
        }
    }

    fn execute(&mut self, line: &str) -> io::Result<()> {
        match entry::split(line) {
            ("help" | "?", topic) => match help::about(topic, &self.session) {
                Ok(text) => self.output.result(&text, || json!({ "help": text })),
                Err(message) => self.refuse(message),
            },
            ("guess", "") if self.session.clauses().any(|(name, _)| name == "guess") => {
                self.reply_to_line(line)
            }
            (word, "") if let Some(usage) = help::usage(word) => {
                self.refuse(format!("write `{usage}`"))
            }
            ("load", path) => self.load(Path::new(path.trim_matches(['"', '\'']))),
            ("show", text) => self.show(text),
            ("table", text) => self.table(text),
            ("guess", text) if entry::has_cases(text) => self.guess(text),
            ("explain", id) => explain::run(catalogue(), id, &self.session.settings, self.output),
            ("names", names) => self.choose_names(names),
            ("forget", name) if self.session.forget(name) => {
                self.history.push(Step::Forget(name.into()));
                Ok(())
            }
            ("forget", name) => self.refuse(format!("you have not defined `{name}`")),
            _ => self.reply_to_line(line),
        }
    }

    fn refuse(&mut self, message: String) -> io::Result<()> {
        self.output.error(Status::BadInput, message)
    }

    fn reply_to_line(&mut self, line: &str) -> io::Result<()> {
        self.history.push(Step::Text(line.into()));
        self.reply(line, "")
    }

    /// Runs statements until they end or Ctrl-C is pressed. `place` names their file in an error.
    fn reply(&mut self, text: &str, place: &str) -> io::Result<()> {
        let mut is_wanted = true;
        // The definitions that follow a cancelled statement still take effect.
        for reply in self.session.reply(text, &self.naming) {
            match reply {
                _ if !is_wanted => {}
                Ok(Reply::Value(value)) => self.output.value(&value)?,
                Ok(Reply::Report(report)) => self.output.report(&report)?,
                Err(error) => self.output.error(&error, format_args!("{place}{error}"))?,
            }
            is_wanted = !self.cancelled.load(Relaxed);
        }
        Ok(())
    }

    fn load(&mut self, path: &Path) -> io::Result<()> {
        let file = match (path.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ if path == "-" => return self.refuse(NOT_STDIN.into()),
            _ => path.into(),
        };
        let text = match input::read(&file) {
            Ok(text) => text,
            Err(message) => return self.refuse(message),
        };
        self.session.make_way_for(&text);
        self.history.push(Step::MakeWay(text.clone()));
        self.history.push(Step::File(file.clone(), text.clone()));
        let outside = self.session.settings.directory.replace(sources::directory_of(&file));
        let replied = self.reply(&text, &format!("{}, ", path.display()));
        self.session.settings.directory = outside;
        replied
    }

    fn show(&mut self, text: &str) -> io::Result<()> {
        self.history.push(Step::Text(text.into()));
        self.session.show_in_stages(text, &self.naming, crate::io::progress::so_far).try_for_each(
            |card| match card {
                Ok(card) => self.output.result(&card, || json::card(&card)),
                Err(error) => self.output.error(&error, &error),
            },
        )
    }

    fn table(&mut self, text: &str) -> io::Result<()> {
        let Some((cases, expressions)) = text.split_once(':') else {
            return self.refuse("a table needs a `:`, as in `table n in 1..=9: n.^`".into());
        };
        let layout = match cases.split_once(" by ") {
            Some((rows, columns)) => Layout::rows(rows).columns(columns),
            None => Layout::rows(cases),
        };
        self.history.push(Step::Text(expressions.into()));
        let table = self.session.tabulate(&[expressions.trim()], &layout, &self.naming);
        table::print(table, TableFormat::Text, self.output)
    }

    fn guess(&mut self, text: &str) -> io::Result<()> {
        let Some((rows, expression)) = text.split_once(':') else {
            return self.refuse("a guess needs a `:`, as in `guess n in 0..=60: f(n)`".into());
        };
        self.history.push(Step::Text(expression.into()));
        guess::print(self.session.guess(&[expression.trim()], rows), self.output)
    }

    fn choose_names(&mut self, names: &str) -> io::Result<()> {
        let is_unknown = |name: &&str| self.session.clauses().all(|(known, _)| known != *name);
        if !matches!(names, "all" | "none")
            && let Some(name) = listed(names).find(is_unknown)
        {
            return self.refuse(format!("you have not defined `{name}`"));
        }
        self.naming = naming(names);
        self.history.push(Step::Names(names.into()));
        Ok(())
    }
}

fn listed(names: &str) -> impl Iterator<Item = &str> {
    names.split([',', ' ']).filter(|name| !name.is_empty())
}

fn naming(names: &str) -> Naming {
    match names {
        "all" => Naming::all(),
        "none" => Naming::default(),
        _ => Naming::only(listed(names)),
    }
}
