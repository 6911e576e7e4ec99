//! A text means the same to a literal macro, to `FromStr` and to a session.

use cgt::{Form, Game, LoopyGame, Stopper, form, game};
use proptest::prelude::*;
use proptest::sample::select;
use verify::Session;

/// Text that is close to a literal. Much of it is wrong in one way or another.
fn texts(atoms: &'static [&str]) -> impl Strategy<Value = String> {
    const SHAPES: &[&str] = &[
        "{A | B}",
        "{A, B |}",
        "{| A}",
        "<A | B>",
        "{A || B | A}",
        "A + B",
        "A - B",
        "-A",
        "(A)",
        "A:B",
        "(A):B",
        "(A):(B)",
        "A:B:A",
        "2.A",
        "(-1).(A)",
        "times(2, A)",
        "times(A, B)",
        "+-A",
        "+-{A, B}",
        "form(A)",
        "canonical(A)",
        "tiny(A)",
        "(A)/2",
        "3/(A)",
        "^[A]",
        "^<A>",
        "*(A)",
        "(let a = A in {a | B})",
        "(let a = A in a:B)",
    ];
    select(atoms).prop_map(String::from).prop_recursive(3, 12, 2, |part| {
        (select(SHAPES), part.clone(), part).prop_map(|(shape, a, b)| {
            let fill = |c: char| match c {
                'A' => a.clone(),
                'B' => b.clone(),
                _ => c.into(),
            };
            shape.chars().map(fill).collect()
        })
    })
}

const SHORT: &[&str] = &["0", "1", "2", "-1", "1/2", "*", "*2", "^", "v*", "1^", "{|}", "{* | *}"];
const LOOPY: &[&str] = &["0", "1", "*", "on", "off", "over", "dud", "{0 | pass}", "a{a | 1}"];

proptest! {
    #![proptest_config(cgt_tests::seeded(4000))]

    #[test]
    fn a_short_game_is_the_same_on_every_path(text in texts(SHORT)) {
        let mut session = Session::default();
        if let Ok(game) = text.parse::<Game>() {
            prop_assert_eq!(session.value(&text).ok(), Some(game));
            prop_assert_eq!(text.parse().ok(), Some(Stopper::from(game)));
        }
        if let Ok(form) = text.parse::<Form>() {
            prop_assert_eq!(session.value(&format!("form({text})")).ok(), Some(form));
        }
    }

    #[test]
    fn a_loopy_game_is_the_same_on_every_path(text in texts(LOOPY)) {
        if let (Ok(game), Ok(value)) = (text.parse::<LoopyGame>(), Session::default().value::<LoopyGame>(&text)) {
            prop_assert_eq!(game, value);
        }
    }
}

#[test]
fn the_base_of_an_ordinal_sum_is_judged_alike_on_every_path() {
    let read =
        |text: &str| (text.parse::<Game>().ok(), Session::default().value::<Game>(text).ok());
    let nested = game!((*:1):1);
    assert_eq!(nested, form!((*:1):1).value());
    assert_eq!(read("(*:1):1"), (Some(nested), Some(nested)));
    let (parsed, evaluated) = read("(3/(2)):1");
    assert_eq!(parsed, evaluated);
}
