//! Rulesets. A game's function gives a position, which stands for its value.

mod families;
mod graphs;
mod heaps;
mod positions;

use std::str::FromStr;

use cgt::rulesets::*;
pub(super) use positions::without_values;

use super::function::{Function, bind};
use crate::value::{Argument, Value};

pub(super) fn functions() -> Vec<Function> {
    let values = vec![
        bind("bynum", Bynum::cautious),
        bind("original_bynum", Bynum::original),
        bind("domineering", Domineering::from_str),
        bind("clobber", Clobber::from_str),
        bind("amazons", Amazons::from_str),
        bind("toads_and_frogs", ToadsAndFrogs::from_str),
        bind("nogo", NoGo::from_str),
        bind("cram", Cram::from_str),
        bind("toppling_dominoes", TopplingDominoes::from_str),
        bind("elephants", Elephants::from_str),
        bind("fission", Fission::from_str),
        bind("anti_clobber", AntiClobber::from_str),
        bind("backsliding_toads", BackslidingToads::from_str),
        bind("fox_and_geese", FoxAndGeese::from_str),
        bind("hackenbush", Hackenbush::from_str),
        bind("flower", |m, n| {
            Flower::new(m, n).map(|one| Garden::new([one])).ok_or("a stem needs at least one edge")
        }),
        bind("garden", Garden::from_str),
        bind("weight", |text: &str| text.parse().map(|garden: Garden| garden.weight())),
        bind("snort", |graph: Graph| Snort::from(graph)),
        bind("snort", Snort::from_str),
        bind("col", |graph: Graph| Col::from(graph)),
        bind("col", Col::from_str),
        bind("arc_kayles", |graph: Graph| ArcKayles::from(graph)),
        bind("arc_kayles", ArcKayles::from_str),
        bind("repeat", repeat),
        bind("concat", concat),
    ];
    [values, families::functions(), graphs::functions(), heaps::functions(), positions::functions()]
        .concat()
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
    let mut whole = String::new();
    for part in &parts {
        match part {
            Value::Text(text) => whole += text,
            Value::Integer(_) | Value::Position(_) if let Some(n) = i64::from_value(part) => {
                whole += &n.to_string();
            }
            _ => return Err("only texts and integers below 2^63 can be joined"),
        }
        if whole.len() > LONGEST_TEXT {
            return Err(TOO_LONG);
        }
    }
    Ok(whole)
}
