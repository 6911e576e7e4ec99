//! The search for an alternating cycle in a literal's braces.

use std::collections::HashMap;

use super::{Op, Options, Plan};
use crate::error::brief;
use crate::{Error, Span};

/// A step that is braces, and who is to move there.
#[derive(Clone, Copy, PartialEq)]
struct Turn {
    step: usize,
    /// 0 for Left and 1 for Right.
    player: usize,
}

/// How many moves of a long cycle are shown.
const SHOWN: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Visit {
    Never,
    OnPath,
    Done,
}

/// Refuses a plan with an alternating cycle, by a depth-first search of its turns.
///
/// Only braces can lie on a cycle, since the operands of everything else are games by themselves.
pub(super) fn check(plan: &Plan, text: &str) -> Result<(), Error> {
    let mut steps_by_position = HashMap::new();
    for (index, step) in plan.steps.iter().enumerate() {
        if let Op::Braces { position, .. } = step.op {
            steps_by_position.insert(position, index);
        }
    }
    let moves = |Turn { step, player }| {
        let options = match &plan.steps[step].op {
            Op::Braces { options, .. } => &options[player][..],
            _ => &[],
        };
        options.iter().filter_map(|option| match *option {
            Options::One(step) => match plan.steps[step].op {
                Op::Back(position) => Some(steps_by_position[&position]),
                _ => Some(step),
            },
            Options::Spliced { .. } => None,
        })
    };

    let mut visits = vec![[Visit::Never; 2]; plan.steps.len()];
    let turns = |step| [0, 1].map(|player| Turn { step, player });
    for start in (0..plan.steps.len()).rev().flat_map(turns) {
        if visits[start.step][start.player] == Visit::Done {
            continue;
        }
        let mut path = vec![(start, moves(start))];
        while let Some((turn, untried)) = path.last_mut() {
            visits[turn.step][turn.player] = Visit::OnPath;
            let Some(step) = untried.next() else {
                visits[turn.step][turn.player] = Visit::Done;
                path.pop();
                continue;
            };
            let next = Turn { step, player: 1 - turn.player };
            match visits[next.step][next.player] {
                Visit::Never => path.push((next, moves(next))),
                Visit::Done => {}
                Visit::OnPath => {
                    let cycle = path.iter().map(|(turn, _)| *turn).skip_while(|&turn| turn != next);
                    return Err(describe(plan, text, &cycle.collect::<Vec<_>>()));
                }
            }
        }
    }
    Ok(())
}

fn describe(plan: &Plan, text: &str, cycle: &[Turn]) -> Error {
    let written = |turn: Turn| brief(&text[plan.steps[turn.step].span.range()]);
    let mut moves = String::from("the players can alternate for ever");
    for (at, &turn) in cycle.iter().enumerate().take(SHOWN) {
        let (from, to) = (written(turn), written(cycle[(at + 1) % cycle.len()]));
        moves += &format!("\n  {} moves from `{from}` to `{to}`", ["Left", "Right"][turn.player]);
    }
    if cycle.len() > SHOWN {
        moves += &format!("\n  and {} more moves lead back to the start", cycle.len() - SHOWN);
    }
    not_a_stopper(plan.steps[cycle[0].step].span, &moves)
}

pub(super) fn not_a_stopper(span: Span, cycle: &str) -> Error {
    Error::new(span, format!("this is not a stopper: {cycle}"))
        .with_help("use `loopy!`, which allows alternating cycles")
}
