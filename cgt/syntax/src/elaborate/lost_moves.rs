//! Moves that were lost on the way to misère play.
//!
//! After `let step(n) = {nim(n) | nim(n)}`, a ruleset that uses `step` has a value where it seems to
//! have moves. Normal play cannot tell, but misère play can. This pass follows each game back through
//! names, lists and calls, and warns where one that may have been simplified is played.

use super::lost_forms::bit;
use crate::Sort;
use crate::diagnostic::Warnings;
use crate::error::brief;
use crate::program::{Callee, Id, Item, Node, Origin, Program};

/// The functions that play their first argument move by move.
const MISERE_FUNCTIONS: [&str; 8] = [
    "misere",
    "misere_outcome",
    "misere_grundy",
    "genus",
    "is_tame",
    "parts",
    "twisted",
    "dicotic",
];

/// What a game may have been built from.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Provenance {
    /// A position of any kind.
    position: bool,
    /// A position of a `ruleset`. Braces around one keep their moves.
    defined: bool,
    /// Braces in this same expression that give a value, unless it is the body of a `ruleset`.
    braces: bool,
    /// Something else that has been replaced by its value.
    simplified: bool,
    /// A bit for each parameter.
    parameters: u64,
    /// A bit for each parameter that stands in braces, which give a value unless it is a form.
    in_braces: u64,
}

impl Provenance {
    fn or(self, other: Provenance) -> Provenance {
        Provenance {
            position: self.position || other.position,
            defined: self.defined || other.defined,
            braces: self.braces || other.braces,
            simplified: self.simplified || other.simplified,
            parameters: self.parameters | other.parameters,
            in_braces: self.in_braces | other.in_braces,
        }
    }

    /// What is left to know when the game is part of one of another kind.
    fn losses(self) -> Provenance {
        Provenance { position: false, defined: false, ..self }
    }
}

/// What the callers of a definition need to know.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Summary {
    result: Provenance,
    /// A bit for each parameter that is played.
    played: u64,
}

impl Summary {
    /// The summary of two clauses together.
    pub fn or(self, other: Summary) -> Summary {
        Summary { result: self.result.or(other.result), played: self.played | other.played }
    }

    /// The summary of the `ruleset` that has these clauses.
    pub fn of_ruleset(self) -> Summary {
        let simplified = self.result.simplified;
        Summary {
            result: Provenance {
                position: true,
                defined: true,
                simplified,
                ..Provenance::default()
            },
            ..self
        }
    }
}

pub(super) fn check(
    program: &Program,
    sorts: &[Sort],
    summary_of: &dyn Fn(usize) -> Summary,
    warnings: &mut Warnings,
) -> Summary {
    let mut tracer = Tracer { program, sorts, summary_of, warnings, traced: Vec::new(), played: 0 };
    for id in program.ids() {
        let parts = tracer.trace(id);
        tracer.traced.push(parts);
    }
    Summary { result: tracer.traced[program.root().0], played: tracer.played }
}

struct Tracer<'a> {
    program: &'a Program,
    sorts: &'a [Sort],
    summary_of: &'a dyn Fn(usize) -> Summary,
    warnings: &'a mut Warnings,
    traced: Vec<Provenance>,
    played: u64,
}

impl Tracer<'_> {
    fn trace(&mut self, id: Id) -> Provenance {
        let (program, sort) = (self.program, self.sorts[id.0]);
        match &program[id] {
            _ if program.parts[id.0].is_shorthand => Provenance::default(),
            &Node::Variable(slot, Origin::Parameter) => {
                Provenance { parameters: bit(slot), ..Provenance::default() }
            }
            _ if let from @ [_, ..] = &program.passed_on(id)[..] => {
                self.any_of(from.iter().copied())
            }
            &(Node::Add(a, b) | Node::Subtract(a, b)) => {
                let keeps =
                    sort.may_be(Sort::POSITION.or(Sort::FORM)) || !sort.may_be(Sort::NOT_A_NUMBER);
                self.any_of([a, b]).or(Provenance { simplified: !keeps, ..Provenance::default() })
            }
            Node::Braces { options, .. } => self.braces(sort, options.iter().flatten()),
            Node::Switch(items) => self.braces(sort, items.iter()),
            &Node::AsForm(game)
                if matches!(program[game], Node::Braces { .. } | Node::Switch(_)) =>
            {
                Provenance { braces: false, ..self.traced[game.0] }
            }
            &Node::AsForm(game) => self.as_value(game),
            Node::Call(Callee::BuiltIn(function), arguments) => match function.name() {
                "." | "times" => self.as_value(arguments[1]),
                "play" => self.traced[arguments[0].0].losses(),
                name if MISERE_FUNCTIONS.contains(&name) => {
                    self.play(arguments[0]);
                    Provenance::default()
                }
                _ if sort.or(sort.member()).may_be(Sort::POSITION) => {
                    let games = arguments.iter().filter(|one| self.may_be_position(**one));
                    self.any_of(games.copied())
                        .or(Provenance { position: true, ..Provenance::default() })
                }
                _ => Provenance::default(),
            },
            &Node::Call(Callee::Defined(index), ref arguments) => self.call(index, arguments),
            _ => Provenance::default(),
        }
    }

    fn any_of(&self, ids: impl IntoIterator<Item = Id>) -> Provenance {
        ids.into_iter().map(|id| self.traced[id.0]).fold(Provenance::default(), Provenance::or)
    }

    fn may_be_position(&self, id: Id) -> bool {
        self.sorts[id.0].or(self.sorts[id.0].member()).may_be(Sort::POSITION)
    }

    /// A part for whose value any position stands.
    fn as_value(&self, id: Id) -> Provenance {
        let parts = self.traced[id.0];
        Provenance { simplified: parts.simplified || parts.position, ..parts.losses() }
    }

    fn braces<'a>(&self, sort: Sort, options: impl Iterator<Item = &'a Item>) -> Provenance {
        let parts = self.any_of(options.filter_map(Item::body));
        if parts.defined {
            parts
        } else if sort.may_be(Sort::FORM) {
            Provenance { in_braces: parts.in_braces | parts.parameters, ..parts }
        } else {
            Provenance { braces: true, ..parts }
        }
    }

    fn call(&mut self, index: usize, arguments: &[Id]) -> Provenance {
        let Summary { result, played } = (self.summary_of)(index);
        let simplified = result.simplified || result.braces;
        let mut parts =
            Provenance { simplified, braces: false, parameters: 0, in_braces: 0, ..result };
        for (place, &argument) in arguments.iter().enumerate() {
            let (given, sort) = (self.traced[argument.0], self.sorts[argument.0]);
            if played & bit(place) != 0 {
                self.play(argument);
            }
            if result.parameters & bit(place) != 0 {
                parts = parts.or(given);
            }
            if result.in_braces & bit(place) != 0 {
                parts.simplified |= !given.defined && !sort.or(sort.member()).may_be(Sort::FORM);
                parts.in_braces |= given.parameters;
            }
        }
        parts
    }

    fn play(&mut self, id: Id) {
        let Provenance { braces, simplified, parameters, .. } = self.traced[id.0];
        self.played |= parameters;
        if braces || simplified {
            let span = self.program.span(id);
            let text = brief(&self.program.source[span.range()]);
            self.warnings.add(
                span,
                format!("a part of `{text}` has lost its moves, so its canonical form is played"),
                "define games with `ruleset` and not `let`, write `p + p` for `2.p`, and write \
                 `play(p)` for a position inside `form(..)`"
                    .to_owned(),
            );
        }
    }
}
