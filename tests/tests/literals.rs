//! The literal macros and `FromStr`, as a user meets them.

use std::fmt::Debug;
use std::str::FromStr;

use cgt::render::Style;
use cgt::{Dyadic, Form, Game, LoopyGame, Nimber, ParseError, Player, Stopper};
use cgt::{form, game, generate, loopy, stopper};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

const ZERO: Game = Game::ZERO;

fn read(text: &str) -> Game {
    text.parse().unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn every_spelling_gives_the_same_game() {
    let g = Game::new([ZERO], [Game::STAR, Game::UP]);
    assert_eq!(game!(<0 | *, ^>), g);
    assert_eq!(game!(<0 | *, '↑'>), g);
    assert_eq!(game!("<0 | *, ↑>"), g);
    assert_eq!(game!({0 | *, ^}), g);
    assert_eq!(game![{0|star,up}], g);
    assert_eq!(game!(r"\{0 \mid \ast, \uparrow\}"), g);
    assert_eq!(read("{0 | ∗, ↑}"), g);
}

#[test]
fn tokens_mean_what_their_text_means() {
    macro_rules! agree {
        ($([$($tokens:tt)*] $value:expr;)*) => {$(
            assert_eq!(game!($($tokens)*), $value, "{}", stringify!($($tokens)*));
        )*};
    }
    let n = Game::from;
    let half = Game::from(Dyadic::new(1, 1));
    let power = |x: i32| Game::up_power(&x.into()).unwrap();
    agree! {
        [-1^] n(-1) + Game::UP;
        [2 -1^] n(1) + Game::DOWN;
        [1 / 2v] half + Game::DOWN;
        [{-1/2v3*2 | *}] Game::new([-half + Game::ups(-3) + Nimber::from(2).into()], [Game::STAR]);
        [* +-1] Game::STAR + n(1).switch();
        [* + -1] Game::STAR - n(1);
        ['±'{2, 1*}] Game::new([n(2)], [n(-2)]);
        [<3 ||| 2 || 1 | 0>] Game::new([n(3)], [Game::new([n(2)], [Game::new([n(1)], [ZERO])])]);
        [{0 || 0 | -2}] n(2).tiny();
        [2Miny(2)] n(2) + n(2).miny();
        [.2(-3)1*] power(1).times(2) - power(2).times(3) + power(3) + Game::STAR;
        [^[1/2] + ^<3/2>] Game::UP;
        [times(2, ^*)] Game::ups(2);
        [(2 - 5).^ + 3.v<2>] Game::ups(-3) - power(2).times(3);
        [let a = 1*, b = {a | 0} in b - a] Game::new([n(1) + Game::STAR], [ZERO]) - n(1) - Game::STAR;
        [123456789012345678901234567890123456789012 - 123456789012345678901234567890123456789011] n(1);
    }
}

#[test]
fn an_ordinal_sum_uses_the_form_of_its_base() {
    assert_eq!(game!({*|*}:1), Game::UP);
    assert_eq!(game!(-{*|*}:1), Game::UP);
    assert_eq!(game!(form(* + *):1), Game::UP);
    assert_eq!(game!(canonical(* + *):1), game!(1));
    assert_eq!(game!(0:1), game!(1));
    assert_eq!(game!({-1000000000000|}:1), game!(1));
    assert_eq!(game!(tiny(-1):1), game!(canonical(tiny(-1)):1));
    assert_eq!(form!(*:1), Form::from(Game::STAR).ordinal_sum(game!(1).into()));
    assert!("(* + *):1".parse::<Game>().unwrap_err().to_string().contains("form(* + *)"));
}

#[test]
fn a_form_stays_as_written() {
    let (one, star) = (Form::from(game!(1)), Form::from(Game::STAR));
    assert_eq!(form!({-1, * | 1}), Form::new([-one, star], [one]));
    assert_eq!(form!(1*), game!(1*).into());
    assert_eq!(form!(1 + *), one + star);
    assert_eq!(form!(2.*), star + star);
    assert_eq!(form!(+-{0, 1}), Form::new([Form::ZERO, one], [Form::ZERO, -one]));
    assert_eq!(form!(let a = {*|*} in {a | canonical(a)}), Form::new([star + star], [Form::ZERO]));
}

#[test]
fn splices_bring_in_rust_values() {
    const LITERAL: Game = Game::UP;
    let (g, half, copies) = (game!(1*), Dyadic::new(1, 1), -2);
    assert_eq!(game!({#g* | -#half, #LITERAL}), game!({ 1 | -1 / 2 }));
    assert_eq!(game!(#copies.^ + #half + #(1 + 1)), game!(5 / 2vv));
    assert_eq!(game!(+-{#(..[2, 1]), #(..g.options(Player::Left))}), game!(+-2));
    for n in 0..5u32 {
        let smaller = (0..n).map(|i| game!(*#i));
        assert_eq!(game!({#(..smaller.clone()) | #(..smaller)}), game!(*#n));
        assert_eq!(game!(^[#n]), game!((*:#n) - *));
    }
    let zero = form!({*|*});
    assert_eq!(form!({#zero | #g}), form!({{*|*} | 1*}));
    assert_eq!(game!(form(#zero):1), Game::UP);
}

#[test]
fn a_fragment_from_another_macro_is_one_unit() {
    macro_rules! with {
        ($e:expr, $sign:tt, $text:literal, $g:ident) => {
            [game!(-$e), game!(^+$sign 1), game!($e*), game!(*$e), game!($text), game!(#$g + #$e)]
        };
    }
    let g = Game::UP;
    let values = with!(3 - 1, -, "±1", g);
    assert_eq!(values, ["-2", "-1^", "2*", "*2", "{1|-1}", "2^"].map(read));
}

#[test]
fn expansions_need_no_names_in_scope() {
    #[no_implicit_prelude]
    mod bare {
        pub fn switch(cgt: i32) -> ::cgt::Game {
            ::cgt::game!({#cgt | #(..[-cgt])})
        }
    }
    assert_eq!(bare::switch(1), game!(+-1));
}

#[test]
fn printed_values_read_back_in_every_style() {
    fn check<T: FromStr<Err = ParseError> + PartialEq + Debug>(
        values: impl Strategy<Value = T>,
        print: impl Fn(&T, Style) -> String,
    ) {
        let mut runner = TestRunner::deterministic();
        for _ in 0..300 {
            let value = values.new_tree(&mut runner).unwrap().current();
            for text in [Style::Ascii, Style::Unicode, Style::Latex].map(|s| print(&value, s)) {
                assert_eq!(text.parse::<T>().unwrap_or_else(|e| panic!("{e}")), value, "{text}");
            }
        }
    }
    let uptimals = generate::uptimals_plus(4).prop_map(Game::from);
    check(generate::games(6), |g, style| g.display(style).to_string());
    check(generate::dicotics(6), |g, style| g.display(style).to_string());
    check(uptimals, |g, style| g.display(style).to_string());
    check(generate::forms(5), |f, style| f.display(style).to_string());
    check(generate::stoppers(6), |s, style| s.display(style).to_string());
    check(generate::loopy_games(5), |g, style| g.display(style).to_string());
    check(generate::loopy_games(5), |g, style| g.display_graph(style).to_string());
}

#[test]
fn scalars_are_read() {
    assert_eq!("-10/16".parse(), Ok(Dyadic::new(-5, 3)));
    assert_eq!("*5".parse(), Ok(Nimber::from(5)));
    assert!("*".parse::<Dyadic>().is_err() && "1".parse::<Nimber>().is_err());
}

#[test]
fn what_is_not_a_literal_is_an_error() {
    for (text, remedy) in [
        ("1/3", "dyadic"),
        ("1/(1 - 1)", "zero"),
        ("^<1 - 1/2>", "^[1/2]"),
        ("^<99999999999>", "limit"),
        ("*(1 - 2)", "whole number"),
        ("1/2.^", "integer"),
        ("{0 | pass}", "LoopyGame"),
        ("{0 | g}", "let g"),
        ("birthday(*)", "cannot be called"),
        ("1 < 2", "not a game"),
        ("form(99999999999):1", "limit"),
        ("canonical(99999999999):1", "limit"),
        ("*99999999999999:1", "limit"),
        ("{*99999999999999 | 0}", "too large"),
    ] {
        let error = text.parse::<Game>().expect_err(text).to_string();
        assert!(error.starts_with("line 1, column") && error.contains(remedy), "{error}");
    }
}

#[test]
fn deep_and_long_text_is_read() {
    let n = 10_000;
    assert_eq!(read(&format!("{}0{}", "{".repeat(n), "|}".repeat(n))), n.into());
    assert_eq!(read(&format!("0{}", " + 1".repeat(20 * n))), (20 * n).into());
}

#[test]
fn loops_lead_where_they_say() {
    let (on, over) = (Stopper::on(), Stopper::over());
    assert!(stopper!(a{b{a|}|a}) == on && stopper!(a{{a|}|}) == on);
    assert!(stopper!(a{0||0|a}) == over && stopper!("0over") == over);
    assert!(stopper!({ 1 || 0 | pass }) == Stopper::new([game!(1).into()], [over.clone()]));
    assert!(stopper!(-1^[on]*) == stopper!({-1, pass | -1}));
    assert!(stopper!(^<on>) == stopper!({0 | v[on]*}));
    assert!(stopper!(Tiny(on)) == stopper!({ 0 || 0 | off }));
    assert!(stopper!(+-{#(..[&on])}) == stopper!({#on | -#on}));
    assert!(stopper!(#over + {*|*}:1) == over);
    assert!(loopy!(a{let b = {| a} in {b |} |}) == loopy!(a{{{| a} |} |}));
    assert!(loopy!(#on + off) == LoopyGame::dud());
    assert!(loopy!(tis) == loopy!(1 & 0) && loopy!(2.tisn) == loopy!(0 & -2));
    assert!(loopy!(over + under) == loopy!(over & under));
}

#[test]
fn strings_are_checked_by_value() {
    assert!(
        "{0|*} & 0".parse::<LoopyGame>().unwrap() == LoopyGame::with_sides(Game::UP, ZERO).unwrap()
    );
    assert!("over + over".parse::<Stopper>().unwrap() == Stopper::over());
    let error = |text: &str| text.parse::<Stopper>().err().unwrap().to_string();
    assert!(error("0 & *").contains("S >= T"));
    assert!(error("on + off").contains("LoopyGame"));
    assert!(error("a{0 | a*}").contains("can only be an option"));
    assert!(error("form(over)").contains("short"));
}

#[test]
fn shared_loopy_parts_stay_shared() {
    let steps: String = (1..100).map(|n| format!(", a{n} = {{a{0} | a{0}}}", n - 1)).collect();
    let game: LoopyGame = format!("let a0 = {{pass|}}{steps} in a99").parse().unwrap();
    assert_eq!(game.positions().len(), 100);
}

#[test]
fn a_literal_that_another_macro_assembles_means_what_its_text_does() {
    macro_rules! digits {
        ($n:literal) => {
            [game!(-$n^), game!(.$n), game!(*$n), game!((2).$n)]
        };
    }
    assert_eq!(digits!(23), ["-23^", ".23", "*23", "46"].map(|text| text.parse().unwrap()));

    macro_rules! spaced {
        ($($rest:tt)*) => {
            [game!(* + $($rest)*), game!(<$($rest)* + -1 |>)]
        };
    }
    assert_eq!(spaced!(-2), [game!("-2*"), game!("{-3 |}")]);
}
