//! rustfmt never changes the value of a literal that compiles, nor stops it compiling.
//!
//! Compiling thousands of literals would be slow, so this takes the macros' own first steps.

#[path = "../../cgt-macros/src/respacing.rs"]
mod respacing;
#[allow(dead_code, reason = "errors are tested by compiling")]
#[path = "../../cgt-macros/src/source.rs"]
mod source;
#[allow(dead_code, reason = "these tokens always have positions")]
#[path = "../../cgt-macros/src/touching.rs"]
mod touching;

use std::io::Write;
use std::process::{Command, Stdio};

use cgt::Game;
use proc_macro2::{TokenStream, TokenTree};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

/// What `game!` makes of these tokens, if it takes them.
fn value(tokens: &TokenStream) -> Option<Game> {
    respacing::check(tokens).ok()?;
    source::Source::from_tokens(tokens.clone()).ok()?.text().parse().ok()
}

/// Literals of every shape, with a bias to those that are also Rust.
fn literals() -> impl Strategy<Value = String> {
    let words = |words: &'static str| prop::sample::select(words.split('#').collect::<Vec<_>>());
    let leaf = prop_oneof![
        3 => words("0#1#2#-1#1/2#-3/4#*2#v#1v#-1/2v3#v[2]#'↑'#2.v#tiny(1)"),
        1 => words("*#^#1*#1*2#1/2^3#1^*2#v*2#v<2>#^[2]#3.^#2.*2#*v#'⇑'*2#.21#1^v"),
    ];
    leaf.prop_map(String::from).prop_recursive(3, 12, 4, move |inner| {
        let bars = words("|# | #||# || #|||# |||| #|||||#,");
        let side = prop_oneof![9 => inner.clone(), 1 => Just(String::new())];
        let rest = prop::collection::vec((bars, side.clone()), 1..4);
        prop_oneof![
            4 => (side, rest).prop_map(|(first, rest)| {
                let rest: String = rest.iter().flat_map(|(bars, side)| [*bars, side]).collect();
                format!("{{{first}{rest}}}")
            }),
            3 => (inner.clone(), words("+# + #-# - # -# +-#+ -#*#^#:"), inner.clone())
                .prop_map(|(a, sign, b)| format!("{a}{sign}{b}")),
            1 => (words("-#- #+-#2.#Tiny#"), inner).prop_map(|(sign, a)| format!("{sign}({a})")),
        ]
    })
}

fn rustfmt(code: String) -> String {
    let mut child = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("this test needs rustfmt");
    child.stdin.take().unwrap().write_all(code.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// The inputs of the macro calls in a run of `const _: Game = game!(..);` items.
fn inputs(code: &str) -> Vec<TokenStream> {
    let input = |token| match token {
        TokenTree::Group(group) => Some(group.stream()),
        _ => None,
    };
    code.parse::<TokenStream>().unwrap().into_iter().filter_map(input).collect()
}

#[test]
fn formatting_keeps_every_value() {
    let (literals, mut runner) = (literals(), TestRunner::deterministic());
    let accepted: Vec<(String, Game)> = (0..10_000)
        .map(|_| literals.new_tree(&mut runner).unwrap().current())
        .filter_map(|text| Some((text.clone(), value(&text.parse().ok()?)?)))
        .collect();
    let code = accepted.iter().map(|(text, _)| format!("const _: Game = game!({text});\n"));
    let formatted = inputs(&rustfmt(code.collect()));
    assert_eq!(formatted.len(), accepted.len());

    let mut respaced = 0;
    for ((text, before), tokens) in accepted.iter().zip(&formatted) {
        let after = source::Source::from_tokens(tokens.clone()).unwrap();
        assert_eq!(value(tokens), Some(*before), "`{text}` became `{}`", after.text());
        respaced += usize::from(after.text() != text);
    }
    assert!(respaced > 300, "rustfmt changed only {respaced} of {}", accepted.len());
}

#[test]
fn only_spellings_at_risk_are_refused() {
    let taken = |text: &str| value(&text.parse().unwrap()).is_some();
    for text in ["2 +-1", "2 + -1", "1*2", "1/2^3", "{3|||2||1|0}"] {
        assert!(!taken(text), "{text}");
    }
    for text in ["2 + (+-1)", "* +-1", "^3*2", "{1*2|*}", "{*||0|1}", "<3|||2||1|0>", "{|0}"] {
        assert!(taken(text), "{text}");
    }
}
