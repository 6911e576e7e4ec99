//! Putting the user's files and arguments into a session.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use verify::workbench::Naming;
use verify::{Error, Session, Settings};

use crate::io::{Output, Status, input};
use crate::options::{Subject, Text};

/// Arguments, with the text of their files, which a later process may be unable to read again.
#[derive(Serialize, Deserialize)]
pub struct Sources {
    text: Vec<String>,
    /// Each file's name and its contents, or why it could not be read.
    pub files: Vec<(String, Result<String, String>)>,
}

impl Sources {
    pub fn read(options: &Text) -> Sources {
        let files = options.file.iter().map(|path| (path.display().to_string(), input::read(path)));
        Sources { text: options.text.clone(), files: files.collect() }
    }

    /// Runs the files and then the arguments in one session. `run` is given a text, and the words
    /// that name its file in an error.
    pub fn run(
        &self,
        settings: Settings,
        output: &mut Output,
        mut run: impl FnMut(&mut Session, &str, &str, &mut Output) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut session = Session::new(settings);
        for (name, contents) in &self.files {
            // An error may lie in a definition from another source, so only a lone file is named.
            let is_named = self.files.len() == 1 && name != "-";
            let place = if is_named { format!("{name}, ") } else { String::new() };
            match contents {
                Ok(contents) => run(&mut session, contents, &place, output)?,
                Err(message) => output.error(Status::BadInput, message)?,
            }
        }
        for argument in &self.text {
            run(&mut session, argument, "", output)?;
        }
        session.unused_mistakes().iter().try_for_each(|error| report_error(error, "", output))
    }
}

/// The same text may be under another name on another machine.
impl PartialEq for Sources {
    fn eq(&self, other: &Sources) -> bool {
        let own = self.files.iter().map(|(_, contents)| contents);
        self.text == other.text && own.eq(other.files.iter().map(|(_, contents)| contents))
    }
}

pub fn report_error(error: &Error, place: &str, output: &mut Output) -> io::Result<()> {
    if error.is_passed() {
        // An earlier process has shown the result, so this only counts it.
        return output.line("");
    }
    output.error(error, format_args!("{place}{error}"))
}

/// Reads a file's definitions into the session, and reports its mistakes. Gives the text.
pub fn define(
    session: &mut Session,
    path: &Path,
    output: &mut Output,
) -> io::Result<Option<String>> {
    let text = match input::read(path) {
        Ok(text) => text,
        Err(message) => return output.error(Status::BadInput, message).map(|()| None),
    };
    for error in session.define(&text) {
        output.error(&error, format_args!("{}, {error}", path.display()))?;
    }
    Ok(Some(text))
}

/// A session with the files' definitions. Their mistakes are reported, and raise the status.
pub fn session(files: &[PathBuf], settings: Settings, output: &mut Output) -> io::Result<Session> {
    let mut session = Session::new(settings);
    for path in files {
        define(&mut session, path, output)?;
    }
    Ok(session)
}

/// Which definitions to print values in terms of.
pub fn naming(subject: &Subject) -> Naming {
    let chosen = subject.names.iter().map(|name| name.trim());
    if subject.named { Naming::all() } else { Naming::only(chosen) }.terms(subject.terms)
}
