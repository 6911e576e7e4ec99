//! Whole statements, with definitions, patterns, forms and quantifiers, against an interpreter that
//! is too naive to be wrong. `CGT_ROUNDS` multiplies their number.

mod forms;
mod terms;

use std::rc::Rc;

use forms::Form;
use terms::{Definitions, Scope, Variables, Writer};
use verify::{Session, Verdict};

/// Writes the definitions that the writer's later terms may call, and gives their text.
fn define(writer: &mut Writer) -> String {
    let closed = Scope { depth: 1, ..Scope::default() };
    let (first, at_zero, at_star) = (writer.game(closed), writer.game(closed), writer.game(closed));
    let next = writer.game(Scope { integers: 1, games: 1, ..closed });
    let otherwise = writer.game(Scope { games: 1, ..closed });
    let built = writer.form(Scope { forms: 1, ..closed });
    let text = format!(
        "let step(0) = {}; let step(n0) = let g0 = step(n0 - 1) in {};
         let choose(0) = {}; let choose(*) = {}; let choose(g0) = {};
         let build(x0) = {};",
        first.text, next.text, at_zero.text, at_star.text, otherwise.text, built.text
    );
    let none = Variables::default;
    writer.definitions = Some(Definitions {
        step: Rc::new(move |n| {
            let step =
                |g, n| (next.meaning)(&Variables { integers: vec![n], games: vec![g], ..none() });
            (1..=n).fold((first.meaning)(&none()), step)
        }),
        choose: Rc::new(move |g| match g {
            _ if g.equals(Form::integer(0)) => (at_zero.meaning)(&none()),
            _ if g.equals(Form::star()) => (at_star.meaning)(&none()),
            _ => (otherwise.meaning)(&Variables { games: vec![g], ..none() }),
        }),
        build: Rc::new(move |x| (built.meaning)(&Variables { forms: vec![x], ..none() })),
    });
    text
}

#[test]
fn verdicts_and_witnesses_are_those_of_the_definitions() {
    let rounds = 1500 * std::env::var("CGT_ROUNDS").map_or(1, |scale| scale.parse().unwrap());
    let mut refuted = 0;
    for seed in 0..rounds {
        let mut writer = Writer::new(seed);
        let definitions = define(&mut writer);
        let body = writer.truth(Scope { integers: 1, depth: 3, ..Scope::default() });
        let text = format!("{definitions} forall n0 in 0..=2: {}", body.text);
        let fails =
            |&n: &i64| !(body.meaning)(&Variables { integers: vec![n], ..Variables::default() });

        let report = Session::default().check(&text).next().unwrap();
        let report = report.unwrap_or_else(|error| panic!("{text}\n{error}"));
        if (0..=2).any(|n| fails(&n)) {
            assert_eq!(report.verdict, Verdict::Refuted, "{text}");
            assert!(report.witness[0].get().as_ref().is_some_and(fails), "{text}\n{report}");
            refuted += 1;
        } else {
            assert!(matches!(report.verdict, Verdict::Proved | Verdict::Vacuous), "{text}");
        }
    }
    assert!((rounds / 4..rounds * 3 / 4).contains(&refuted), "{refuted} of {rounds} are false");
}
