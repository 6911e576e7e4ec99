//! Rulesets. A game's function takes a position's text and gives its value.

mod families;
mod graphs;
mod positions;

use std::str::FromStr;

use cgt::rulesets::*;
use cgt::{ByPlayer, Game};

use super::function::{Function, bind};
use crate::value::{SimpleGraph, Value};

pub(super) fn functions() -> Vec<Function> {
    let values = vec![
        bind("bynum", |n, m| Bynum::cautious(n, m).value()),
        bind("original_bynum", |n, m| Bynum::original(n, m).value()),
        bind("domineering", read(Domineering::value)),
        bind("clobber", read(Clobber::value)),
        bind("amazons", read(Amazons::value)),
        bind("toads_and_frogs", read(ToadsAndFrogs::value)),
        bind("hackenbush", read(Hackenbush::value)),
        bind("flower", |m, n| {
            Flower::new(m, n).map(Flower::value).ok_or("a stem needs at least one edge")
        }),
        bind("garden", read(Garden::value)),
        bind("weight", read(Garden::weight)),
        bind("snort", |graph: SimpleGraph| Snort::from(graph.0).value()),
        bind("snort", read(Snort::value)),
        bind("nim", |heaps: Vec<u64>| Nim::new(heaps).value()),
        bind("nim", |heap: u64| Nim::new([heap]).value()),
        bind("nim", read(Nim::value)),
        bind("poker_nim", |heaps: Vec<u64>, left, right| {
            PokerNim::new(Nim::new(heaps), ByPlayer::new(left, right)).map(|p| p.to_loopy())
        }),
        bind("kayles", |heap| OctalCode::kayles().nim_value(heap)),
        bind("octal", |code: String, heap| {
            code.parse().map(|code: OctalCode| code.nim_value(heap))
        }),
        bind("subtraction", |amounts: Vec<u64>, heap| subtraction(amounts.clone(), amounts, heap)),
        bind("subtraction", subtraction),
        bind("repeat", repeat),
        bind("concat", concat),
    ];
    [values, families::functions(), graphs::functions(), positions::functions()].concat()
}

/// A function of a position, as a function of its text.
fn read<R: FromStr, T>(of: fn(&R) -> T) -> impl Fn(String) -> Result<T, R::Err> {
    move |text| text.parse().map(|position| of(&position))
}

fn subtraction(left: Vec<u64>, right: Vec<u64>, heap: u64) -> Result<Game, PositionError> {
    Subtraction::new(ByPlayer::new(&left, &right), heap).map(|position| position.value())
}

/// No position's text needs to be longer.
const LONGEST_TEXT: usize = 1 << 20;
const TOO_LONG: &str = "the text would pass a million characters";

fn repeat(board: String, copies: usize) -> Result<String, &'static str> {
    if board.len().saturating_mul(copies) > LONGEST_TEXT {
        return Err(TOO_LONG);
    }
    let rows = board.split(['|', '/', '\n']).map(|row| row.trim().repeat(copies));
    Ok(rows.collect::<Vec<_>>().join("|"))
}

fn concat(parts: Vec<Value>) -> Result<String, &'static str> {
    parts.iter().try_fold(String::new(), |whole, part| {
        let whole = match part {
            Value::Text(text) => whole + text,
            Value::Integer(n) => format!("{whole}{n}"),
            _ => return Err("only texts and integers below 2^63 can be joined"),
        };
        if whole.len() > LONGEST_TEXT { Err(TOO_LONG) } else { Ok(whole) }
    })
}
