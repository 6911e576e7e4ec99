//! A file of claims, together with the definitions of the files that it uses.
//!
//! The command, `use "file"` and `include` in `claims!` all read a file through this, so each of its
//! claims has the same definitions wherever it is run.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::error::brief;
use crate::{
    Attributes, ClaimKind, Definition, Diagnostic, Error, Name, Source, Span, Statement,
    StatementKind, Tree, lost_continuation, parse_statements,
};

/// The most files that one `use` may lead to, each counted as often as it is used.
const MOST_FILES: usize = 1000;

/// Gives a file's text, or says why it cannot.
pub type ReadFile = fn(&Path) -> Result<String, String>;

/// All that a file says.
#[derive(Debug, Default)]
pub struct ClaimFile {
    /// Its definitions and those of the files that it uses, in the order that they are read.
    pub givens: Vec<Given>,
    /// Its own claims. A statement with no name is a claim too, called `line-N`.
    pub entries: Vec<FileEntry>,
    /// What the first `prefix` says, if there is one.
    pub prefix: Option<String>,
    /// Each file that was read for a `use`.
    pub used: Vec<(PathBuf, Arc<Source>)>,
}

/// A definition, or the `use` of a paper.
#[derive(Debug)]
pub struct Given {
    /// The clauses. The `use` of a paper has none.
    pub definitions: Vec<Definition>,
    /// The paper, if it is the `use` of one.
    pub paper: Option<Name>,
    /// The whole statement.
    pub span: Span,
    /// The text that it is in.
    pub source: Arc<Source>,
    /// It is in force while there have been at most so many givens. A file that is used starts its
    /// functions afresh.
    pub until: usize,
}

/// A claim of a file.
#[derive(Debug)]
pub struct FileEntry {
    /// Its name, after any prefix.
    pub id: String,
    /// Its `///` comment.
    pub note: String,
    /// What is written above it.
    pub attributes: Attributes,
    /// What it says.
    pub kind: ClaimKind<Tree>,
    /// How many givens come before it.
    pub seen: usize,
}

impl ClaimFile {
    /// Reads a text, which looks for other files in `directory`.
    pub fn read(
        source: &Arc<Source>,
        directory: &Path,
        read: ReadFile,
    ) -> Result<ClaimFile, Diagnostic> {
        let mut reader = Reader { file: ClaimFile::default(), read, open: Vec::new() };
        reader.text(source, directory)?;
        Ok(reader.file)
    }

    /// Reads what `use "name"` in some text brings in.
    pub fn used_by(
        name: &Name,
        source: &Arc<Source>,
        directory: &Path,
        read: ReadFile,
    ) -> Result<ClaimFile, Diagnostic> {
        let mut reader = Reader { file: ClaimFile::default(), read, open: Vec::new() };
        reader.use_file(name, source, directory)?;
        Ok(reader.file)
    }

    /// The givens that are in force after so many have been read.
    pub fn in_force(&self, seen: usize) -> impl Iterator<Item = &Given> {
        self.givens[..seen].iter().filter(move |given| seen <= given.until)
    }
}

/// Whether a hint that cites `name` may mean the claim with this id. Its prefix may be left out.
pub fn is_cited_as(id: &str, name: &str) -> bool {
    id.strip_suffix(name).is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('/'))
}

/// The error for a citation that no earlier claim answers to, in the claim with this id.
pub fn bad_citation(name: &Name, own: Option<&str>) -> Error {
    let message = if own.is_some_and(|own| is_cited_as(own, &name.text)) {
        format!("`{}` cites itself, which is circular", brief(&name.text))
    } else {
        format!("no earlier claim has the id `{}`", brief(&name.text))
    };
    Error::new(name.span, message)
        .with_help("cite only claims above this one, so that no proof is circular")
}

impl Given {
    /// The statement, as it was written.
    pub fn text(&self) -> &str {
        &self.source[self.span.range()]
    }

    /// The name and the number of parameters, if it is a clause of a function.
    pub fn function(&self) -> Option<(&str, usize)> {
        let Definition { name, parameters, .. } = self.definitions.first()?;
        (!parameters.is_empty()).then_some((&name.text, parameters.len()))
    }
}

/// The ids of a file's claims so far.
#[derive(Default)]
struct Ids {
    prefix: String,
    taken: HashSet<String>,
}

impl Ids {
    /// The id of a claim with this name, which must be new.
    fn add(&mut self, name: &Name, source: &Arc<Source>) -> Result<String, Diagnostic> {
        let id = format!("{}{}", self.prefix, name.text);
        if self.taken.insert(id.clone()) {
            return Ok(id);
        }
        let error = Error::new(name.span, format!("an earlier claim has the id `{}`", brief(&id)));
        Err(Diagnostic::new(error.with_help("give each its own"), source))
    }

    /// The name of a statement that has none: its line, and its column too if that is needed.
    fn name_by_place(&self, span: Span, source: &Source) -> Name {
        let (line, column) = source.position(span.start);
        let mut text = format!("line-{line}");
        if self.taken.contains(&format!("{}{text}", self.prefix)) {
            text += &format!(".{column}");
        }
        Name { text, span }
    }
}

struct Reader {
    file: ClaimFile,
    read: ReadFile,
    /// The files that are being read for a `use`, outermost first, each with its name as written.
    open: Vec<(PathBuf, String)>,
}

impl Reader {
    fn text(&mut self, source: &Arc<Source>, directory: &Path) -> Result<(), Diagnostic> {
        // Only definitions are taken from a file that is used.
        let is_used = !self.open.is_empty();
        let mut ids = Ids::default();
        let mut definition_above = None;
        for statement in parse_statements(source) {
            let Statement { kind, span, doc } =
                statement.map_err(|error| Diagnostic::new(error, source))?;
            if let (Some(definition), StatementKind::Expression(_)) = (definition_above, &kind)
                && let Some(error) = lost_continuation(source, definition, span)
                && is_used
            {
                return Err(Diagnostic::new(error, source));
            }
            definition_above = matches!(kind, StatementKind::Define(_)).then_some(span);
            let given = |definitions, paper| Given {
                definitions,
                paper,
                span,
                source: source.clone(),
                until: usize::MAX,
            };
            match kind {
                StatementKind::Define(clauses) => self.file.givens.push(given(clauses, None)),
                StatementKind::Use(paper) => self.file.givens.push(given(Vec::new(), Some(paper))),
                StatementKind::UseFile(name) => self.use_file(&name, source, directory)?,
                _ if is_used => {}
                StatementKind::Prefix(name) => {
                    ids.prefix = format!("{}/", name.text);
                    self.file.prefix.get_or_insert(name.text);
                }
                StatementKind::Claim(claim) => {
                    let id = ids.add(&claim.name, source)?;
                    self.add_entry(id, doc, claim.attributes, claim.kind);
                }
                StatementKind::Expression(tree) => {
                    let id = ids.add(&ids.name_by_place(span, source), source)?;
                    self.add_entry(id, doc, Attributes::default(), ClaimKind::Claim(tree));
                }
            }
        }
        Ok(())
    }

    fn add_entry(
        &mut self,
        id: String,
        note: String,
        attributes: Attributes,
        kind: ClaimKind<Tree>,
    ) {
        let seen = self.file.givens.len();
        self.file.entries.push(FileEntry { id, note, attributes, kind, seen });
    }

    fn use_file(
        &mut self,
        name: &Name,
        source: &Arc<Source>,
        directory: &Path,
    ) -> Result<(), Diagnostic> {
        let fault = |message: String, remedy: &str| {
            Diagnostic::new(Error::new(name.span, message).with_help(remedy), source)
        };
        let path = directory.join(&name.text);
        let text = (self.read)(&path).map_err(|why| {
            fault(
                why.lines().next().unwrap_or_default().into(),
                "a path is taken from the folder of the file that it is in",
            )
        })?;
        let path = path.canonicalize().unwrap_or(path);
        if let Some(first) = self.open.iter().position(|(open, _)| *open == path) {
            let names = self.open[first..].iter().map(|(_, name)| name).chain([&name.text]);
            let cycle = Vec::from_iter(names.map(|name| format!("`{name}`"))).join(" uses ");
            return Err(fault(
                format!("files use each other in a cycle: {cycle}"),
                "move what they share to a third file",
            ));
        }
        if self.file.used.len() >= MOST_FILES {
            return Err(fault(
                format!("this leads to over {MOST_FILES} uses of files"),
                "use each file in fewer places",
            ));
        }
        let (used, before) = (Arc::new(Source::of_file(&name.text, &text)), self.file.givens.len());
        self.file.used.push((path.clone(), used.clone()));
        self.open.push((path.clone(), name.text.clone()));
        crate::with_stack(|| self.text(&used, path.parent().unwrap_or(directory)))?;
        self.open.pop();

        // The file starts its functions afresh, so their earlier clauses go out of force.
        let (old, new) = self.file.givens.split_at_mut(before);
        let defining = new
            .iter()
            .filter(|given| given.definitions.iter().all(|one| !one.keyword.is_declaration()));
        let functions = HashSet::<_>::from_iter(defining.filter_map(Given::function));
        for given in old
            .iter_mut()
            .filter(|given| given.function().is_some_and(|one| functions.contains(&one)))
        {
            given.until = given.until.min(before);
        }
        Ok(())
    }
}
