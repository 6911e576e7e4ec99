//! Writing statements and their proofs for Lean 4 to check. `docs/reference/lean.md` says what that shows.

mod definition;
mod derive;
mod files;
mod print;
mod term;
mod translate;
mod values;
mod written;

use std::sync::{Arc, Mutex};

use cgt::Budget;
use cgt_syntax::program::Program;

use self::definition::Definition;
use self::derive::{Lemmas, Proof};
use self::print::{quoted_name, variable_name};
use self::term::{Name, Term, first_free};
use self::translate::Definitions;
use crate::check::{Formaliser, LeanProject};
use crate::prove::Setting;
use crate::report::{Formalisation, Method, Report, Verdict};
use crate::value::Value;

/// The small steps that one proof may take. A count, so that nothing depends on the clock.
const FUEL: u32 = 100_000;
/// The same, where the prover has a proof, so that more are likely to be well spent.
const SYMBOLIC_FUEL: u32 = 1_500_000;
/// The engine's steps that one statement's proof may take.
const ENGINE_STEPS: u64 = 1 << 25;
/// The most bytes of one statement's proof and of its new lemmas. Lean would take minutes over more.
const LONGEST: usize = 1_000_000;

impl Default for LeanProject {
    fn default() -> LeanProject {
        LeanProject(Arc::new(Mutex::new(Draft::default())))
    }
}

/// A project as it is being written.
#[derive(Default)]
struct Draft {
    /// The definitions and lemmas that the generated proofs share.
    shared: Namespace,
    entries: Vec<Entry>,
}

#[derive(Clone, Default)]
struct Namespace {
    names: Definitions,
    definitions: Vec<Definition>,
    lemmas: Lemmas,
}

/// What has become of one statement.
struct Entry {
    /// Its claim's id, made different from all the others.
    id: String,
    /// Its source, and its text in our notation.
    heading: String,
    state: State,
}

enum State {
    Proved(Term, Proof),
    /// It is proved by a proof from the library, with its own copies of its definitions.
    Written(Vec<Definition>, Term, written::Written),
    /// It has no proof, for this reason.
    Stated(Vec<Definition>, Term, &'static str),
    Untranslated(String),
}

impl Formaliser for Draft {
    fn add(
        &mut self,
        id: Option<&str>,
        setting: Setting,
        statement: &Program,
        report: &Report,
        budget: &Budget,
    ) -> Formalisation {
        let source = written::source(id, statement);
        let negation = (report.verdict == Verdict::Refuted).then_some("The negation of:");
        let heading =
            Vec::from_iter(source.into_iter().chain(negation).chain([&*report.statement]))
                .join("\n");
        let state = self.state(id, setting, statement, report, budget);
        self.push(id, heading, state)
    }

    fn skip(&mut self, id: Option<&str>) -> Formalisation {
        self.push(id, String::new(), State::Untranslated("it has no statement to run".into()))
    }

    fn files(&self) -> Vec<(String, String)> {
        files::all(self)
    }

    fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

impl Draft {
    fn state(
        &mut self,
        id: Option<&str>,
        setting: Setting,
        program: &Program,
        report: &Report,
        budget: &Budget,
    ) -> State {
        let holds = report.verdict != Verdict::Refuted;
        let signed = |statement: Term| if holds { statement } else { !statement };
        let mut own = Definitions::default();
        let statement = match translate::statement(setting.scope, program, &mut own) {
            Ok(statement) => signed(statement),
            Err(why) => return State::Untranslated(why),
        };
        // A ruleset whose play need not end has a loopy value, which Lean's recursion would not give.
        let mut rulesets =
            own.translated.iter().filter(|one| one.is_ruleset && one.definition.is_recursive());
        if let Some(ruleset) = rulesets.find(|one| !derive::ends(setting, one)) {
            let name = ruleset.definition.name.trim_end_matches('\'');
            return State::Untranslated(format!(
                "play in `{name}` is not seen to end, so it may be loopy"
            ));
        }
        let definitions = Vec::from_iter(own.translated.into_iter().map(|one| one.definition));
        if let Some(written) = written::find(id, program) {
            return State::Written(definitions, statement, written);
        }
        if !holds || report.verdict.holds() {
            let attempt = budget
                .clone()
                .steps(ENGINE_STEPS)
                .run(|| self.generated(setting, program, report, holds));
            if let Ok(Some((shared, statement, proof))) = attempt {
                self.shared = shared;
                return State::Proved(signed(statement), proof);
            }
        }
        let why = match report.verdict {
            Verdict::Proved | Verdict::Refuted => {
                "cgt has settled it, but not by a method that it can write in Lean"
            }
            _ => "cgt has no proof of it",
        };
        State::Stated(definitions, statement, why)
    }

    /// The statement in the shared namespace and its proof, and that namespace with all that they need.
    fn generated(
        &self,
        setting: Setting,
        program: &Program,
        report: &Report,
        holds: bool,
    ) -> Option<(Namespace, Term, Proof)> {
        let Namespace { mut names, mut definitions, mut lemmas } = self.shared.clone();
        let statement = translate::statement(setting.scope, program, &mut names).ok()?;
        let fuel = if report.method == Method::Symbolic { SYMBOLIC_FUEL } else { FUEL };
        let proof = derive::prove(
            setting,
            &names.translated,
            &witness(report),
            &mut lemmas,
            (&statement, holds),
            fuel,
        )?;
        let new_lemmas = &lemmas.texts[self.shared.lemmas.texts.len()..];
        if new_lemmas.iter().map(String::len).sum::<usize>() + proof.body().len() > LONGEST {
            return None;
        }
        for one in &names.translated {
            if definitions.iter().all(|known| known.name != one.definition.name) {
                definitions.push(one.definition.clone());
            }
        }
        Some((Namespace { names, definitions, lemmas }, statement, proof))
    }

    fn push(&mut self, id: Option<&str>, heading: String, state: State) -> Formalisation {
        let given =
            id.map_or_else(|| format!("statement-{}", self.entries.len() + 1), String::from);
        let is_taken = |id: &str| {
            let name = quoted_name(id);
            self.entries.iter().any(|other| quoted_name(&other.id) == name)
        };
        let id = first_free(&given, |n| format!("{given}-{}", n + 1), is_taken);
        let formalisation = match &state {
            State::Proved(..) | State::Written(..) => Formalisation::Proved,
            State::Stated(.., why) => Formalisation::Stated((*why).into()),
            State::Untranslated(why) => Formalisation::Untranslated(why.clone()),
        };
        self.entries.push(Entry { id, heading, state });
        formalisation
    }
}

/// The case that settled a statement, where its values can be written.
fn witness(report: &Report) -> Vec<(Name, Term)> {
    let term = |value: &Value| match value {
        &Value::Integer(n) => Some(n.into()),
        &Value::Form(form) => values::form(form),
        value => values::game(value.game()?),
    };
    let each = report
        .witness
        .iter()
        .filter_map(|one| Some((variable_name(&one.name, |_| false), term(one.typed()?)?)));
    each.collect()
}
