//! Expressions tabulated over finite domains.

use std::sync::Arc;

use cgt::Stopped;
use cgt::render::Style;
use cgt_syntax::{Expr, Item, Name, Sort, Source, Span};

use super::latex;
use super::names::{Names, Naming};
use crate::error::{Error, Result};
use crate::session::{Question, Session};
use crate::typography::latex_code;
use crate::value::Value;

/// What a table's rows and columns run over, written as after the `for` of a comprehension:
/// `n in 1..=9`, or `n in 2..=6, m in n..=12 if m != n`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    rows: String,
    columns: Option<String>,
    headings: Vec<String>,
}

impl Layout {
    /// A row for each case, and a column for each variable and each expression.
    pub fn rows(cases: impl Into<String>) -> Layout {
        Layout { rows: cases.into(), columns: None, headings: Vec::new() }
    }

    /// A column for each of these cases instead, for a table of one expression.
    #[must_use]
    pub fn columns(self, cases: impl Into<String>) -> Layout {
        Layout { columns: Some(cases.into()), ..self }
    }

    /// Names for the columns of values, or for all the columns. Each is shown as text, but in LaTeX
    /// a name such as `G` or `alpha_n` is set as mathematics.
    #[must_use]
    pub fn headings(self, names: impl IntoIterator<Item: Into<String>>) -> Layout {
        Layout { headings: names.into_iter().map(Into::into).collect(), ..self }
    }
}

/// A table's text, in the session's style. In LaTeX, every entry is for math mode.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Table {
    /// The columns' headings.
    pub header: Vec<String>,
    /// How many columns, on the left, say which case a row is.
    pub stubs: usize,
    /// The entries, with `?` for one that is undefined or over budget.
    pub rows: Vec<Vec<String>>,
    /// Why each `?` is there, row by row.
    pub gaps: Vec<Error>,
}

/// The variables of the rows or the columns, and their values in each case.
#[derive(Default)]
pub(super) struct Axis {
    pub(super) variables: Vec<Name>,
    pub(super) cases: Vec<Vec<Value>>,
    /// The comprehension that they were read from.
    source: Arc<Source>,
}

pub(crate) fn tabulate(
    session: &mut Session,
    texts: &[&str],
    layout: &Layout,
    naming: &Naming,
) -> Result<Table> {
    let questions = expressions(session, texts, "tabulate")?;
    if let (Some(extra), Some(_)) = (questions.get(1), &layout.columns) {
        let remedy = "for several, put all the variables in the rows: `n in 1..=3, m in 1..=3`";
        let error = Error::new(extra.span(), "a table with columns of cases holds one expression");
        return Err(error.with_help(remedy).within(&extra.source));
    }
    let rows = Axis::new(session, &layout.rows, &[])?;
    let columns = match &layout.columns {
        Some(cases) => Axis::new(session, cases, &rows.variables)?,
        None => Axis { cases: vec![Vec::new()], ..Axis::default() },
    };
    let variables = [&rows.variables[..], &columns.variables].concat();
    let (budget, style) = (session.settings.budget.clone(), session.settings.style);
    let mut codes = Vec::new();
    for question in &questions {
        let program = session.elaborate(question, &variables, Sort::ANY)?.program;
        codes.push(budget.run(|| session.link(&program)).map_err(|why| question.stopped(why))?);
    }
    let names = Names::new(session, naming, &Vec::from_iter(questions.iter().map(|q| &q.tree)))?;

    let mut header = rows.headings(style);
    if layout.columns.is_some() {
        let slash = if style == Style::Latex { r" \backslash " } else { r" \ " };
        if let Some(corner) = header.last_mut() {
            corner.extend([slash, &columns.headings(style).join(", ")]);
        }
        header.extend(columns.cases.iter().map(|case| labels(case, style).join(", ")));
    } else {
        for text in codes.iter().map(|code| code.text(code.root())) {
            header.push(if style == Style::Latex { latex_code(&text) } else { text });
        }
    }
    rename(&mut header, rows.variables.len(), &layout.headings, style)?;
    let mut table = Table { header, stubs: rows.variables.len(), rows: vec![], gaps: vec![] };
    for row in &rows.cases {
        let mut entries = labels(row, style);
        for column in &columns.cases {
            let case = [&row[..], column].concat();
            for (question, code) in questions.iter().zip(&codes) {
                let found =
                    match budget.run(|| Ok(entry(&session.apply(code, &case)?, &names, style))) {
                        Ok(found) => found,
                        Err(why @ Stopped::Cancelled) => return Err(question.stopped(why)),
                        Err(why) => Err(question.stopped(why)),
                    };
                entries.push(found.unwrap_or_else(|error| {
                    table.gaps.push(error.within(&question.source));
                    "?".into()
                }));
            }
        }
        table.rows.push(entries);
    }
    Ok(table)
}

/// Puts the user's names on the columns after the stubs, or on all of them.
fn rename(header: &mut [String], stubs: usize, names: &[String], style: Style) -> Result<()> {
    let (all, values) = (header.len(), header.len() - stubs);
    if ![0, values, all].contains(&names.len()) {
        let message = format!("{} of the table's {all} columns are named", names.len());
        let remedy = format!("name the {values} with values in them, or all {all}");
        return Err(Error::new(Span::default(), format!("{message}\nhelp: {remedy}")));
    }
    for (heading, name) in header[all - names.len()..].iter_mut().zip(names) {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
        *heading = if style == Style::Latex { latex::heading(&name) } else { name };
    }
    Ok(())
}

/// Reads the texts' definitions, and gives their expressions, of which there must be some.
fn expressions(session: &mut Session, texts: &[&str], purpose: &str) -> Result<Vec<Question>> {
    let mut questions = Vec::new();
    for text in texts {
        // The whole text is read first, so that definitions after a mistake take effect as elsewhere.
        let read = Vec::from_iter(session.each_question(text, |_, question| Ok(question.clone())));
        for question in read {
            questions.push(question?);
        }
    }
    if questions.is_empty() {
        return Err(Error::new(Span::default(), format!("there is no expression to {purpose}")));
    }
    Ok(questions)
}

/// The same, for the one expression that a law is guessed for.
pub(super) fn one_expression(session: &mut Session, texts: &[&str]) -> Result<Question> {
    let mut questions = expressions(session, texts, "guess a law for")?;
    if let Some(extra) = questions.get(1) {
        let error = Error::new(extra.span(), "a law is guessed for one expression at a time");
        return Err(error.with_help("leave this one out").within(&extra.source));
    }
    Ok(questions.remove(0))
}

impl Axis {
    /// The cases are the members of a comprehension, which mistakes are shown in.
    pub(super) fn new(session: &mut Session, cases: &str, taken: &[Name]) -> Result<Axis> {
        let advice = "write variables and finite domains, as in `n in 1..=9`";
        let Question { tree, source, .. } =
            Question::of(&format!("[_ for {cases}]")).map_err(|error| error.with_help(advice))?;
        let fault = |span, message: &str| Error::new(span, message).within(&source);
        let variables: Vec<Name> = match &tree[tree.root()] {
            Expr::List(items) if let [Item::Comprehension { binders, .. }] = &items[..] => {
                let targets = binders.iter().flat_map(|binder| &binder.targets);
                targets.flat_map(|target| target.names(&tree)).collect()
            }
            _ => return Err(fault(tree.span(tree.root()), "these are not cases").with_help(advice)),
        };
        if let Some(name) = variables.iter().find(|a| taken.iter().any(|b| a.text == b.text)) {
            return Err(fault(name.span, "the rows have this variable too").with_help("rename one"));
        }
        let list = variables.iter().map(|name| &*name.text).collect::<Vec<_>>().join(", ");
        Ok(Axis { cases: session.value(&format!("[[{list}] for {cases}]"))?, variables, source })
    }

    /// An error in the cases as a whole.
    pub(super) fn fault(&self, message: String) -> Error {
        let start = self.variables.first().map_or(0, |name| name.span.start);
        Error::new(Span { start, end: self.source.len() - 1 }, message).within(&self.source)
    }

    fn headings(&self, style: Style) -> Vec<String> {
        let heading = |Name { text, .. }: &Name| match style {
            Style::Latex => latex::name(text, None),
            _ => text.clone(),
        };
        self.variables.iter().map(heading).collect()
    }
}

fn labels(case: &[Value], style: Style) -> Vec<String> {
    case.iter().map(|value| entry(value, &Names::default(), style)).collect()
}

fn entry(value: &Value, names: &Names, style: Style) -> String {
    if style == Style::Latex { latex::value(value, &names.0) } else { names.print(value, style) }
}
