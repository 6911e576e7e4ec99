//! From a verdict to a finite statement for the kernel: a witness takes the place of a search, and a
//! domain that must be gone through is cut to its first members.

use cgt_syntax::program::{Binder, Id, Item, Node};
use cgt_syntax::{Connective, Quantifier};

use super::text::{Result, bounded};
use super::translator::{Context, Translator};
use super::{library, witnesses};
use crate::interpret::{Code, Environment};
use crate::report::Binding;
use crate::search::RUNS;
use crate::value::Value;

/// How far into an open range the kernel looks for an example, where the report gives none.
const WINDOW: i64 = 256;

/// A statement in the kernel's language. If `instances` is empty, it implies the verdict.
#[derive(Default)]
pub(super) struct Claim {
    pub(super) definitions: Vec<String>,
    pub(super) statement: String,
    /// What is left of each domain that was cut.
    pub(super) instances: Vec<String>,
    /// Whether an open range was cut.
    pub(super) is_endless: bool,
    /// Whether a greater reach would cut less.
    pub(super) can_grow: bool,
}

impl Claim {
    /// That the statement holds, or that it fails, in the first `reach` members of its domains.
    pub(super) fn new(
        environment: &Environment,
        code: &Code,
        witness: &[Binding],
        holds: bool,
        reach: i64,
    ) -> Result<Claim> {
        let mut context = Context::default();
        let mut walk = Walk {
            witness,
            owners: vec![None; witness.len()],
            reach,
            open: 0,
            is_general: false,
            claim: Claim::default(),
        };
        let statement =
            walk.assert(&mut Translator::new(environment, code, &mut context), code.root(), holds)?;
        if context.names_forms && context.assumes_values {
            return Err("the kernel cannot tell which of its names hold forms".into());
        }
        let mut definitions =
            library::needed(context.clauses.iter().chain([&statement]).map(String::as_str));
        definitions.append(&mut context.clauses);
        Ok(Claim { definitions, statement, ..walk.claim })
    }
}

/// A walk down a statement's logic.
struct Walk<'a> {
    witness: &'a [Binding],
    /// The variable that has taken each of the witness's values, by its domain and its slot.
    owners: Vec<Option<(Id, usize)>>,
    reach: i64,
    /// How many open ranges are being gone through around this place.
    open: usize,
    /// Whether any domain is, so that no one witness will do.
    is_general: bool,
    claim: Claim,
}

impl<'a> Walk<'a> {
    /// A statement that, but for cut domains, implies that this one is true or that it is false.
    fn assert(&mut self, t: &mut Translator<'a, '_>, id: Id, holds: bool) -> Result<String> {
        bounded(|| match t.node(id) {
            &Node::Not(p) => self.assert(t, p, !holds),
            &Node::Connective(Connective::Implies, p, q) => {
                let word = if holds { "=>" } else { "and" };
                Ok(format!("{} {} {word}", t.value(p)?, self.assert(t, q, holds)?))
            }
            &Node::Connective(word @ (Connective::And | Connective::Or), p, q) => {
                let word = if (word == Connective::And) == holds { "and" } else { "or" };
                Ok(format!("{} {} {word}", self.assert(t, p, holds)?, self.assert(t, q, holds)?))
            }
            &Node::If(condition, yes, no) => Ok(format!(
                "{} {} {} if",
                t.value(condition)?,
                self.assert(t, yes, holds)?,
                self.assert(t, no, holds)?
            )),
            Node::Let(bindings, p) => t.bind(bindings, &mut |t| self.assert(t, *p, holds)),
            Node::Quantified(word @ (Quantifier::Forall | Quantifier::Exists), variables, p) => {
                if (*word == Quantifier::Forall) != holds {
                    return self.some(t, variables, *p, holds);
                }
                let is_open = |variable: &&Binder| {
                    matches!(t.node(variable.domain), Node::Range { end: None, .. })
                };
                let outside = (self.open, self.is_general);
                (self.open, self.is_general) =
                    (self.open + variables.iter().filter(is_open).count(), true);
                let text = self.each(t, variables, *p, holds);
                (self.open, self.is_general) = outside;
                text
            }
            _ => Ok(t.value(id)? + if holds { "" } else { " not" }),
        })
    }

    /// For each value of the variables.
    fn each(
        &mut self,
        t: &mut Translator<'a, '_>,
        variables: &'a [Binder],
        p: Id,
        holds: bool,
    ) -> Result<String> {
        let Some((variable, rest)) = variables.split_first() else {
            return self.assert(t, p, holds);
        };
        let domain = self.cut(t, variable)?;
        t.scoped(variable, |t, name| {
            Ok(format!("{domain} {} forall:{name}", self.each(t, rest, p, holds)?))
        })
    }

    /// The variable's domain, as far as it is within reach.
    fn cut(&mut self, t: &mut Translator<'a, '_>, variable: &Binder) -> Result<String> {
        let (name, reach, claim) = (&variable.name, self.reach, &mut self.claim);
        let whole = t.named(variable.domain);
        let (start, length) = match t.node(variable.domain) {
            &Node::Range { start, end: None, .. } => {
                let capped =
                    variable.upto.and_then(|cap| integer(t, cap)?.checked_sub(integer(t, start)?));
                let most = i64::from(RUNS[self.open.min(RUNS.len()) - 1].0)
                    .min(capped.unwrap_or(i64::MAX).saturating_add(1));
                claim.is_endless = true;
                claim.can_grow |= reach < most;
                (start, reach.min(most))
            }
            &Node::Range { start, end: Some(end), inclusive }
                if let Some((first, end)) = integer(t, start).zip(integer(t, end))
                    && end.saturating_sub(first) > reach - i64::from(inclusive) =>
            {
                claim.can_grow = true;
                (start, reach)
            }
            Node::List(items)
                if items.len() as i64 > reach
                    && items.iter().all(|item| matches!(item, Item::One(_))) =>
            {
                let items = &items[..reach as usize];
                let texts = items.iter().filter_map(Item::body).map(|body| t.code.text(body));
                claim
                    .instances
                    .push(format!("{name} in [{}]", texts.collect::<Vec<_>>().join(", ")));
                claim.can_grow = true;
                return t.list(items, "");
            }
            _ => return whole,
        };
        let text = t.code.text(start);
        claim.instances.push(match integer(t, start) {
            Some(first) => {
                format!("{name} in {first}..={}", i128::from(first) + i128::from(length) - 1)
            }
            None => format!("{name} in {text}..={text} + {}", length - 1),
        });
        run(t, start, length)
    }

    /// For some value of the variables: the witness's, if there is one.
    fn some(
        &mut self,
        t: &mut Translator<'a, '_>,
        variables: &'a [Binder],
        p: Id,
        holds: bool,
    ) -> Result<String> {
        let Some((variable, rest)) = variables.split_first() else {
            return self.assert(t, p, holds);
        };
        let Some((witness, value)) = self.witness(t, variable) else {
            let domain = match *t.node(variable.domain) {
                Node::Range { start, end: None, .. } => run(t, start, WINDOW)?,
                _ => t.named(variable.domain)?,
            };
            return t.scoped(variable, |t, name| {
                Ok(format!("{domain} {} exists:{name}", self.some(t, rest, p, holds)?))
            });
        };
        let membership = membership(t, variable.domain)?;
        let outside = t.forms.len();
        if let Value::Form(_) = witness {
            t.forms.push((variable.slot, value.clone()));
        }
        let text = t.scoped(variable, |t, name| {
            let (membership, rest) = (membership.replace('$', name), self.some(t, rest, p, holds)?);
            Ok(match &*membership {
                "" => format!("{value} {rest} let:{name}"),
                _ => format!("{value} {membership} {rest} and let:{name}"),
            })
        });
        t.forms.truncate(outside);
        text
    }

    /// The report's value for this variable, if it is of the kind that the domain holds. That is the
    /// first with its name that no other variable has taken. A domain that the kernel can list needs none.
    fn witness(
        &mut self,
        t: &mut Translator<'a, '_>,
        variable: &Binder,
    ) -> Option<(&'a Value, String)> {
        if self.is_general {
            return None;
        }
        let owner = Some((variable.domain, variable.slot));
        let places = (0..self.witness.len()).filter(|&i| self.witness[i].name == variable.name);
        let owned_by = |owner| places.clone().find(|&i| self.owners[i] == owner);
        let place = owned_by(owner).or_else(|| owned_by(None))?;
        self.owners[place] = owner;
        let witness = self.witness[place].typed()?;
        let value = witnesses::value(witness)?;
        let fits = match (t.node(variable.domain), t.built_in(variable.domain).unzip().0) {
            (Node::Range { .. }, _) | (_, Some("integers")) => matches!(witness, Value::Integer(_)),
            (_, Some("numbers")) => cgt_kernel::Number::parse(&value).is_ok(),
            (_, Some("games" | "forms" | "dicotics" | "day" | "dicotic_day")) => {
                witness.game().is_some()
            }
            (_, family) => matches!(family, Some("stoppers" | "loopy_games")),
        };
        fits.then_some((witness, value))
    }
}

/// That `$` is in the domain. It is empty where every witness of the right kind is.
fn membership(t: &mut Translator<'_, '_>, domain: Id) -> Result<String> {
    Ok(match (t.node(domain), t.built_in(domain)) {
        (&Node::Range { start, end: None, .. }, _) => format!("$ {} >=", t.value(start)?),
        (&Node::Range { start, end: Some(end), inclusive }, _) => {
            format!(
                "{} $ <= $ {} {} and",
                t.value(start)?,
                t.value(end)?,
                if inclusive { "<=" } else { "<" }
            )
        }
        (_, Some(("games" | "forms" | "numbers" | "integers" | "loopy_games", []))) => {
            String::new()
        }
        // The kernel compares only what it knows to be a stopper.
        (_, Some(("stoppers", []))) => "$ on <=".into(),
        (_, Some(("dicotics", []))) => "$ is_dicotic(1)".into(),
        (_, Some(("day", &[n]))) => format!("$ {} is_born_by(2)", t.value(n)?),
        (_, Some(("dicotic_day", &[n]))) => {
            format!("$ is_dicotic(1) $ {} is_born_by(2) and", t.value(n)?)
        }
        _ => return t.unknown(domain),
    })
}

/// So many integers from `start` on.
fn run(t: &mut Translator<'_, '_>, start: Id, length: i64) -> Result<String> {
    let first = t.value(start)?;
    Ok(match integer(t, start).and_then(|first| first.checked_add(length - 1)) {
        Some(last) => format!("{first} {last} ..="),
        None => format!("{first} {first} {} + ..=", length - 1),
    })
}

fn integer(t: &Translator<'_, '_>, id: Id) -> Option<i64> {
    if let Some(&Value::Integer(n)) = t.code.constant(id) { Some(n) } else { None }
}
