//! Expressions tabulated over finite domains.

use cgt::Stopped;
use cgt::render::Style;
use cgt_syntax::{Expr, Item, Name, Sort, Span};

use super::latex;
use super::names::{Names, Naming};
use crate::error::{Error, Result};
use crate::session::{Question, Session};
use crate::value::Value;

/// What a table's rows and columns run over, written as after the `for` of a comprehension:
/// `n in 1..=9`, or `n in 2..=6, m in n..=12 if m != n`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    rows: String,
    columns: Option<String>,
}

impl Layout {
    /// A row for each case, and a column for each variable and each expression.
    pub fn rows(cases: impl Into<String>) -> Layout {
        Layout { rows: cases.into(), columns: None }
    }

    /// A column for each of these cases instead, for a table of one expression.
    #[must_use]
    pub fn columns(self, cases: impl Into<String>) -> Layout {
        Layout { columns: Some(cases.into()), ..self }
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
struct Axis {
    variables: Vec<Name>,
    cases: Vec<Vec<Value>>,
}

pub(crate) fn tabulate(
    session: &mut Session,
    texts: &[&str],
    layout: &Layout,
    naming: &Naming,
) -> Result<Table> {
    let questions = expressions(session, texts, layout)?;
    let rows = Axis::new(session, &layout.rows, &[])?;
    let columns = match &layout.columns {
        Some(cases) => Axis::new(session, cases, &rows.variables)?,
        None => Axis { variables: Vec::new(), cases: vec![Vec::new()] },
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
            header.push(if style == Style::Latex { latex::code(&text) } else { text });
        }
    }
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

/// Reads the texts' definitions, and gives their expressions.
fn expressions(session: &mut Session, texts: &[&str], layout: &Layout) -> Result<Vec<Question>> {
    let mut questions = Vec::new();
    for text in texts {
        for question in session.each_question(text, |_, question| Ok(question.clone())) {
            questions.push(question?);
        }
    }
    match &questions[..] {
        [] => Err(Error::new(Span::default(), "there is no expression to tabulate")),
        [_, extra, ..] if layout.columns.is_some() => {
            Err(Error::new(extra.span(), "a table with columns of cases holds one expression")
                .with_help(
                    "for several, put all the variables in the rows: `n in 1..=3, m in 1..=3`",
                )
                .within(&extra.source))
        }
        _ => Ok(questions),
    }
}

impl Axis {
    /// The cases are the members of a comprehension, which mistakes are shown in.
    fn new(session: &mut Session, cases: &str, taken: &[Name]) -> Result<Axis> {
        let advice = "write variables and finite domains, as in `n in 1..=9`";
        let Question { tree, source, .. } =
            Question::of(&format!("[_ for {cases}]")).map_err(|error| error.with_help(advice))?;
        let fault = |span, message: &str| Error::new(span, message).within(&source);
        let variables: Vec<Name> = match &tree[tree.root()] {
            Expr::List(items) if let [Item::Comprehension { binders, .. }] = &items[..] => {
                binders.iter().flat_map(|binder| binder.names.clone()).collect()
            }
            _ => return Err(fault(tree.span(tree.root()), "these are not cases").with_help(advice)),
        };
        if let Some(name) = variables.iter().find(|a| taken.iter().any(|b| a.text == b.text)) {
            return Err(fault(name.span, "the rows have this variable too").with_help("rename one"));
        }
        let list = variables.iter().map(|name| &*name.text).collect::<Vec<_>>().join(", ");
        Ok(Axis { cases: session.value(&format!("[[{list}] for {cases}]"))?, variables })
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
