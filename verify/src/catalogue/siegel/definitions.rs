//! The paper's definitions.
//!
//! Most claims range over graphs as written, and are settled by playing a sum out. So they do not
//! lean on the simplification and reduction that they are about.

use cgt::{LoopyGame, Player};

use crate::value::LoopyGraph;

crate::claims! {
    fn strategy_is_complete;

    let half(0) = 1;
    let half(n) = {0 | half(n - 1)};

    // Fact 2.5, both ways round.
    let same(g, h) = left_survives(g - h) and left_survives(h - g);

    // Definition 2.13
    let l0(g) = if is_stop(g) then value(g) else max([r0(x) for x in left_options(g)]);
    let r0(g) = if is_stop(g) then value(g) else min([l0(x) for x in right_options(g)]);

    // Definition 3.1 asks this of every n.
    let is_within(n, g, h) = g + half(n) >= h;

    // Definition 3.1 by way of Lemma 3.6, for the results that come after that lemma.
    let ge_inf(g, h) = left_survives(loopy_graph(g) - h + over);
    let eq_inf(g, h) = ge_inf(g, h) and ge_inf(h, g);

    // Steps are taken until none is left, in an order that the seed fixes.
    let chosen(steps, seed) = steps[mod(seed, size(steps))];
    let next_seed(seed) = mod(75.seed + 74, 65537);

    // Fact 2.1: delete dominated options, and bypass reversible ones.
    let simplify(g, seed) = let steps = deletions(g) ++ bypasses(g) in
        if size(steps) == 0 then g else simplify(chosen(steps, seed), next_seed(seed));

    // Lemma 3.14: replace the stoppish followers, and then do likewise up to infinitesimals.
    let inf_simplify(g, seed) = let steps = inf_deletions(g) ++ inf_bypasses(g) in
        if size(steps) == 0 then g else inf_simplify(chosen(steps, seed), next_seed(seed));
    let reduce(g, seed) = inf_simplify(replace_stoppish(g), seed);
    let reduced(g, seed) = reduce(loopy_graph(g), seed);

    let has_pass(h) =
        (exists x in left_options(h): x === h) or (exists x in right_options(h): x === h);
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
