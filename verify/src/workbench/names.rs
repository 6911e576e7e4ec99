//! Printing values in terms of the user's definitions.

use cgt::render::{Document, Style};
use cgt_syntax::{Expr, Pattern, Span, Tree};

use super::latex;
use crate::error::{Error, Result};
use crate::session::{Question, Session};
use crate::value::{Name, Value};

/// Which definitions to print values by: constants, and sequences of one integer. A negative and a
/// sum with `*` are recognised too. A number plus ups plus a nimber keeps its usual spelling.
///
/// The default is to use none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Naming {
    /// `None` is all.
    chosen: Option<Vec<String>>,
    terms: u32,
}

impl Naming {
    /// How many terms of each sequence are worked out, unless [`terms`](Naming::terms) is called.
    pub const TERMS: u32 = 16;

    /// Every definition but those that the expression itself uses. Of two names for one value,
    /// the one that was defined first is printed.
    pub fn all() -> Naming {
        Naming { chosen: None, terms: Naming::TERMS }
    }

    /// These definitions, in order of preference.
    pub fn only(names: impl IntoIterator<Item: Into<String>>) -> Naming {
        Naming { chosen: Some(names.into_iter().map(Into::into).collect()), ..Naming::all() }
    }

    /// Looks at so many terms of each sequence, from its least base case or else from 1.
    #[must_use]
    pub fn terms(self, terms: u32) -> Naming {
        Naming { terms, ..self }
    }
}

impl Default for Naming {
    fn default() -> Naming {
        Naming::only(Vec::<String>::new())
    }
}

/// Values and their names, in order of preference.
#[derive(Default)]
pub(super) struct Names(pub(super) Vec<Name>);

impl Names {
    /// Works out the terms that may name the values of these expressions.
    pub(super) fn new(
        session: &mut Session,
        naming: &Naming,
        expressions: &[&Tree],
    ) -> Result<Names> {
        let chosen = naming.chosen.clone().unwrap_or_else(|| unmentioned(session, expressions));
        let mut names = Names::default();
        for name in chosen {
            let is_constant =
                session.written_clauses().any(|c| c.name.text == name && c.parameters.is_empty());
            let start = first_index(session, &name);
            if naming.chosen.is_some() && !is_constant && start.is_none() {
                let message = format!(
                    "`{name}` is not defined as a constant or a sequence, so it cannot name values"
                );
                return Err(Error::new(Span::default(), message));
            }
            if is_constant {
                names.add(session, &name, None)?;
            }
            for n in start.into_iter().flat_map(|start| (start..).take(naming.terms as usize)) {
                if !names.add(session, &name, Some(n))? {
                    break;
                }
            }
        }
        Ok(names)
    }

    /// Adds a term, and says whether it is a short game. To run out of budget is an error, since
    /// what is printed must not depend on the clock.
    fn add(&mut self, session: &mut Session, name: &str, index: Option<i64>) -> Result<bool> {
        let question = match index {
            Some(n) => Question::of(&format!("{name}({n})"))?,
            None => Question::of(name)?,
        };
        match session.with_value(&question, |value| value.game()) {
            Ok(Some(game)) => {
                if !game.is_number_up_star() {
                    self.0.push((game, name.into(), index));
                }
                Ok(true)
            }
            Err(error) if error.is_undecided() => Err(error
                .with_help("name values by fewer definitions, or by fewer terms of each")
                .within(&question.source)),
            Ok(None) | Err(_) => Ok(false),
        }
    }

    /// The value in the notation, by these names.
    pub(super) fn print(&self, value: &Value, style: Style) -> String {
        spell(&value.document(&self.0, style), style)
    }
}

pub(super) fn spell(document: &Document, style: Style) -> String {
    if style == Style::Latex { latex::spell(document) } else { document.spell(style) }
}

/// The defined names that none of the expressions uses.
fn unmentioned(session: &Session, expressions: &[&Tree]) -> Vec<String> {
    let mut all = Vec::from_iter(session.written_clauses().map(|clause| clause.name.text.clone()));
    all.dedup();
    all.retain(|name| !expressions.iter().flat_map(|tree| tree.names()).any(|used| used == name));
    all
}

/// Where the sequence of this name starts, if there is one.
fn first_index(session: &Session, name: &str) -> Option<i64> {
    let (mut is_sequence, mut bases) = (false, Vec::new());
    for clause in session.written_clauses().filter(|clause| clause.name.text == name) {
        is_sequence |= clause.parameters.len() == 1;
        if let [Pattern::Value(tree)] = &clause.parameters[..]
            && let Expr::Number(n) = &tree[tree.root()]
        {
            bases.extend(i32::try_from(n.floor().numer()));
        }
    }
    is_sequence.then(|| bases.into_iter().min().unwrap_or(1).into())
}
