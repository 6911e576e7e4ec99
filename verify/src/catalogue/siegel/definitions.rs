//! The paper's definitions.
//!
//! Most claims range over graphs as written, and are settled by playing a sum out. So they do not
//! lean on the simplification and reduction that they are about.

use cgt::loopy::{NotAStopper, Step, StopperForm};
use cgt::{LoopyGame, Player};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::value::LoopyGraph;

crate::claims! {
    fn simplify, reduce, strategy_is_complete;

    let half(0) = 1;
    let half(n) = {0 | half(n - 1)};

    // Fact 2.5, both ways round.
    let same(g, h) = left_survives(g - h) and left_survives(h - g);

    // Definition 2.13
    let l0(g) = if is_stop(g) then value(g) else max([r0(x) for x in left_options(g)]);
    let r0(g) = if is_stop(g) then value(g) else min([l0(x) for x in right_options(g)]);

    // Definition 3.1, by way of Lemma 3.6.
    let ge_inf(g, h) = left_survives(loopy_graph(g) - h + over);
    let eq_inf(g, h) = ge_inf(g, h) and ge_inf(h, g);
}

/// Deletes and bypasses until no step is left, in an order that the seed fixes.
fn simplify(graph: LoopyGraph, seed: u32) -> Result<LoopyGraph, NotAStopper> {
    Ok(exhaust(graph.form()?, seed, StopperForm::steps))
}

/// Replaces the stoppish followers, and then likewise takes every step up to infinitesimals.
fn reduce(graph: LoopyGraph, seed: u32) -> Result<LoopyGraph, NotAStopper> {
    Ok(exhaust(graph.form()?.replace_stoppish(), seed, |form| form.inf_steps().unwrap_or_default()))
}

fn exhaust(mut form: StopperForm, seed: u32, steps: fn(&StopperForm) -> Vec<Step>) -> LoopyGraph {
    let mut random =
        TestRng::from_seed(RngAlgorithm::ChaCha, [seed.to_le_bytes(); 8].as_flattened());
    loop {
        match &steps(&form)[..] {
            [] => return LoopyGraph::new(form),
            steps => form = steps[random.next_u32() as usize % steps.len()].result(),
        }
    }
}

/// Whether Left, held to one choice at each node, still survives wherever that can be done. The
/// choice is the library's if `is_best`, and otherwise the first move.
fn strategy_is_complete(graph: LoopyGraph, is_best: bool) -> bool {
    let game = graph.game();
    let strategy = game.strategy();
    game.positions().into_iter().all(|start| {
        let held = LoopyGame::from_moves(start, |&node, player| match player {
            Player::Left if is_best => Vec::from_iter(strategy.choice(node, player)),
            Player::Left => game.moves(node, player).take(1).collect(),
            Player::Right => game.moves(node, player).collect(),
        });
        let survives = |game: &LoopyGame| {
            Player::BOTH.map(|first| game.outcome().survives(Player::Left, first))
        };
        survives(&held) == survives(&game.at(start))
    })
}
