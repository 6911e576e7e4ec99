//! What must hold of each reader for any input at all: it never panics, and what it accepts reads
//! back. `tests/readers.rs` tries seeded inputs, and `fuzz/run` lets libFuzzer choose them.

use std::fmt::{Debug, Display};
use std::str::FromStr;
use std::time::Duration;

use cgt::misere::MisereGame;
use cgt::rulesets::*;
use cgt::transfinite::Surreal;
use cgt::{Budget, Form, Game, LoopyGame, Uptimal};
use verify::__private::Journal;
use verify::html::Page;
use verify::{Certificate, LeanProject, Session, Settings};

/// One way in which outside text gets in.
pub struct Reader {
    /// What `fuzz/run` calls it.
    pub name: &'static str,
    /// Reads the text, and says whether it was accepted.
    pub read: fn(&str) -> bool,
    /// Inputs to start from.
    pub seeds: fn() -> Vec<String>,
}

/// All of them.
pub const READERS: [Reader; 6] = [
    Reader { name: "notation", read: notation, seeds: statements },
    Reader { name: "claims", read: claim_file, seeds: claim_files },
    Reader { name: "board", read: board, seeds: boards },
    Reader { name: "heap", read: heap, seeds: heaps },
    Reader { name: "certificate", read: certificate, seeds: certificates },
    Reader { name: "run", read: saved_run, seeds: saved_runs },
];

const SWEEPS: &str = "forall n in 1..=40: n > 0; forall g in day(2): g > 0 => g + g > 0; ^ < 0";

fn budget() -> Budget {
    Budget::new().time(Duration::from_millis(30)).memory(6 << 30)
}

fn session() -> Session {
    let mut settings = Settings::default();
    settings.budget = budget();
    Session::new(settings)
}

/// Whether the text is a `T`. If so, it must print as an equal one.
fn reads_back<T: FromStr<Err: Debug + Display> + Display + PartialEq>(text: &str) -> bool {
    let accepted = budget().run(|| match text.parse::<T>() {
        Ok(value) => {
            assert!(value.to_string().parse::<T>().unwrap() == value, "{text:?} prints as {value}");
            true
        }
        Err(error) => {
            assert!(!error.to_string().is_empty());
            false
        }
    });
    accepted == Ok(true)
}

fn notation(text: &str) -> bool {
    let kinds = [
        reads_back::<Game>,
        reads_back::<Form>,
        reads_back::<LoopyGame>,
        reads_back::<Uptimal>,
        reads_back::<Surreal>,
    ];
    kinds.iter().for_each(|kind| _ = kind(text));
    session().check(text).take(4).flatten().for_each(|report| _ = report.to_string());
    let values: Vec<_> = session().evaluate(text).take(4).collect();
    values.iter().filter_map(|value| value.as_ref().err()).for_each(|error| _ = error.to_string());
    values.iter().any(Result::is_ok)
}

/// A claim file goes all the way to its page and its proofs.
fn claim_file(text: &str) -> bool {
    let mut settings = session().settings;
    let (certificate, project) = (Certificate::default(), LeanProject::default());
    (settings.certificate, settings.lean) = (Some(certificate.clone()), Some(project.clone()));
    let paper = match Session::new(settings.clone()).into_paper("A paper", text) {
        Ok(paper) => paper,
        Err(errors) => {
            assert!(errors.iter().all(|error| !error.to_string().is_empty()));
            return false;
        }
    };
    let mut page = Page::new("A paper", &settings);
    for claim in paper.claims().take(4) {
        if let Ok(audit) = claim.run(&settings) {
            assert!(!audit.to_string().is_empty());
            page.add(&audit);
        }
    }
    assert!(!page.to_string().contains("<tag"), "text has become markup");
    assert!(!project.files().is_empty());
    assert!(cgt_kernel::replay(&certificate.text()).is_ok(), "the certificate is refused");
    true
}

fn position<R: Ruleset + FromStr<Err = PositionError> + Display>(text: &str) -> bool {
    let _ = budget().run(|| text.parse().map(|position: R| Solver::new().value(&position)));
    reads_back::<R>(text)
}

fn heap(text: &str) -> bool {
    let kinds = [
        position::<Bynum>,
        position::<Coins>,
        position::<Cutcake>,
        position::<MaundyCake>,
        position::<Nim>,
        position::<Octal>,
        position::<PokerNim>,
        position::<Subtraction>,
        position::<TakeAndBreak>,
        position::<Wythoff>,
        reads_back::<MisereGame>,
    ];
    kinds.iter().filter(|kind| kind(text)).count() > 0
}

fn board(text: &str) -> bool {
    let kinds = [
        position::<Amazons>,
        position::<AntiClobber>,
        position::<ArcKayles>,
        position::<Clobber>,
        position::<Col>,
        position::<Cram>,
        position::<Domineering>,
        position::<Elephants>,
        position::<Fission>,
        position::<NoGo>,
        position::<TopplingDominoes>,
        position::<Garden>,
        position::<Hackenbush>,
        position::<Snort>,
        position::<ToadsAndFrogs>,
        reads_back::<BackslidingToads>,
        reads_back::<FoxAndGeese>,
        reads_back::<Graph>,
    ];
    kinds.iter().filter(|kind| kind(text)).count() > 0
}

fn certificate(text: &str) -> bool {
    let replay = || cgt_kernel::replay_polling(text, cgt::budget::checkpoint);
    budget().run(replay).is_ok_and(|theorems| theorems.is_ok())
}

fn saved_run(text: &str) -> bool {
    let Ok(record) = serde_json::from_str(text) else { return false };
    let mut session = session();
    session.settings.journal = Some(Journal::new(record, None, |_, _| ()));
    session.check(SWEEPS).flatten().for_each(|report| _ = report.to_string());
    true
}

fn statements() -> Vec<String> {
    let tables = [
        include_str!("../data/answers/spellings.tsv"),
        include_str!("../data/answers/typeset.tsv"),
        include_str!("../data/answers/edges.tsv"),
        include_str!("../data/answers/surreal.tsv"),
        include_str!("../data/statements/short.tsv"),
        include_str!("../data/statements/loopy.tsv"),
        include_str!("../data/refusals/impartial.tsv"),
        include_str!("../data/refusals/input.tsv"),
        include_str!("../data/refusals/pasted.tsv"),
        include_str!("../data/refusals/evaluation.tsv"),
    ];
    let rows = tables.iter().flat_map(|table| table.lines());
    rows.filter_map(|row| row.split('\t').next()).map(String::from).collect()
}

fn claim_files() -> Vec<String> {
    let files = [
        include_str!("../../examples/cram.cgt"),
        include_str!("../../examples/nimbers.cgt"),
        include_str!("../../examples/splitting.cgt"),
        "//! <tag>\nprefix \"p\"\n/// `<tag>`\nopen \"<tag>\"\n#[seed(7)]\nclaim a: \"<tag>\" == \"\"",
        "#[slip(s)]\nerratum(edge case) e: forall n in 0..: *n || 0\ncorrected: ^ > 0",
        "use haff\nclaim a: forall n in 2..: alpha(n) > 0\nclaim b: alpha(3) > 0 by a",
    ];
    files.map(String::from).into()
}

fn boards() -> Vec<String> {
    let boards = "..#/... xo|ox (xxo)^3 tt..ff x..|.#o 0-1:b,1-2:r,2-2:g brg^2 *3:2+*1:-1 0-1-2-0";
    let pasted = ["BW｜WB", "●○|○□", "□■|□□", "LL·RR"];
    boards.split(' ').chain(pasted).map(String::from).collect()
}

fn heaps() -> Vec<String> {
    let normal = ["cautious 4x5 + 2x3", "3 4 5", "1 2; 3 | 4", "0.137: 9 4", "1 2 | 1 3: 9"];
    let impartial = ["4.1[3F]: 9", "5 3", "run: 1 4", "4x7", "a=(2[2]321)#, a[1]&12;0"];
    normal.into_iter().chain(impartial).map(String::from).collect()
}

fn certificates() -> Vec<String> {
    let certified = |statement| {
        let (mut session, certificate) = (Session::default(), Certificate::default());
        session.settings.certificate = Some(certificate.clone());
        session.check(statement).for_each(drop);
        certificate.text()
    };
    let statements = ["bynum(2, 3) == ^*", "over > ^", "*:1 || 0", "forall n in 1..=3: 1/2 <= n"];
    statements.map(certified).into()
}

/// The record at each point where one would be saved.
fn saved_runs() -> Vec<String> {
    let (sender, receiver) = std::sync::mpsc::channel();
    let mut session = Session::default();
    let listener = move |record: &_, _| _ = sender.send(serde_json::to_string(record).unwrap());
    session.settings.journal = Some(Journal::new(Default::default(), None, listener));
    session.check(SWEEPS).for_each(drop);
    receiver.try_iter().collect()
}
