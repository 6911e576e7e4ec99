//! Section 3: the reduced canonical form.

crate::claims! {
    prefix "siegel";
    use super::definitions;

    claim "text/stopper-plus-number": forall g in stopper_graphs, x in numbers:
        not has_alternating_cycle(g + x);

    /// By Definition 3.1. If some positive number shows that `G >=_Inf K` fails, then some positive
    /// number shows that one of the hypotheses does.
    claim "lemma-3.2": forall g, h, k in stoppers, n in 0.. upto 2: not is_within(n, g, k)
        => exists m in 0..: not is_within(m, g, h) or not is_within(m, h, k);

    /// The step in its proof, for every three stoppers with up to three nodes.
    claim "lemma-3.2/proof-step": forall g, h, k in stoppers(3):
        is_within(5, g, h) and is_within(5, h, k) => is_within(4, g, k);

    claim "lemma-3.3": forall g in stoppers, x in numbers:
        l0(g) < x => outcome_check(x - loopy_graph(g)) >= P;

    claim "lemma-3.4a": forall g, h in stoppers:
        r0(g) >= l0(h) => forall n in 0.. upto 8: is_within(n, g, h);
    /// By Definition 3.1, and contraposed.
    claim "lemma-3.4b": forall g, h in stoppers:
        l0(g) < l0(h) or r0(g) < r0(h) => exists n in 0..: not is_within(n, g, h);

    /// In our copy the proof says that `L_0(H) > off` gives `H > n` for some integer `n`. No search
    /// can try every `n`, but a stopper with `k` followers that exceeds any integer exceeds `-k`,
    /// since its Right stop is `on` or one of those followers. `{0 | off}` exceeds none. The proof
    /// needs only that `H <= n` fails for some `n`, so the lemma stands.
    erratum(unknown) "lemma-3.4b/proof-step":
        forall h in stoppers: l0(h) > off => h > -follower_count(h);
    corrected: forall h in stoppers: l0(h) > off =>
        (exists n in integers: h |> n) and (r0(h) == off or h > -follower_count(h));

    let is_near(n, g, x) = is_within(n, g, x) and is_within(n, x, g);

    claim "corollary-3.5": forall g in stoppers:
        if g == on or g == off then l0(g) == r0(g)
        else if l0(g) == r0(g) then is_number(l0(g)) and forall n in 0.. upto 8: is_near(n, g, l0(g))
        else forall x in numbers upto 3: exists n in 0..: not is_near(n, g, x);

    /// Definition 3.1 as it stands, against survival with `over`.
    claim "lemma-3.6": forall g, h in stoppers:
        if left_survives(loopy_graph(g) - h + over) then forall n in 0.. upto 6: is_within(n, g, h)
        else exists n in 0..: not is_within(n, g, h);
    /// The lemma is about stoppers: `0` and `dud` meet its second condition and not its first.
    claim "lemma-3.6/needs-stoppers": left_survives(0 - loopy_graph(dud) + over) and 0 + 1 <| dud;
    /// The library decides `>=_Inf` on values, without building the sum.
    claim "lemma-3.6/library": forall g, h in stoppers: inf_ge(g, h) <=> ge_inf(g, h);

    claim "lemma-3.6/proof-bound": forall g, h in stopper_graphs upto 5:
        not left_survives(g - h + over)
        => not left_survives(g - h + half(follower_count(g - h) + 1));

    /// The over Avoidance Theorem.
    claim "lemma-3.7": forall g in stopper_graphs, a in loopy_graphs:
        not is_stop(g) and left_survives(g + a)
        => exists l in left_options(g): left_survives(l + a + over);

    let stays_close(g, h) =
        not has_alternating_cycle(h) and is_partially_reduced(h) and eq_inf(g, h);

    /// The Replacement Lemma.
    claim "lemma-3.9": forall g in stopper_graphs: stays_close(g, replace_stoppish(g));

    // Every partially reduced stopper is a `partial(g)`.
    let partial(g) = replace_stoppish(g);

    claim "lemma-3.11": forall g in stopper_graphs, h in inf_deletions(partial(g)):
        stays_close(partial(g), h);
    claim "lemma-3.12": forall g in stopper_graphs, h in inf_bypasses(partial(g)):
        stays_close(partial(g), h);

    // Most small graphs are stoppish, and have no step left in them until a switch is added.
    let heated(g) = partial(g + {1 | -1});

    #[at_least(1000)]
    claim "lemma-3.11/plus-a-switch":
        forall g in stopper_graphs upto 3, h in inf_deletions(heated(g)): stays_close(heated(g), h);
    #[at_least(1000)]
    claim "lemma-3.12/plus-a-switch":
        forall g in stopper_graphs upto 3, h in inf_bypasses(heated(g)): stays_close(heated(g), h);

    let has_inf_reversible(h) =
        (exists l in left_options(h), r in right_options(l): inf_ge(h, r))
        or (exists r in right_options(h), l in left_options(r): inf_ge(l, h));

    /// In our copy the proof ends by calling `H` stoppish, where its own Case 3 shows that `H` is
    /// not. The lemma stands.
    erratum(misprint) "lemma-3.12/proof-step":
        forall g in stopper_graphs, h in followers(partial(g)):
            has_inf_reversible(h) => is_stoppish(h);
    corrected: forall g in stopper_graphs, h in followers(partial(g)):
        has_inf_reversible(h) => not is_stoppish(h);

    claim "lemma-3.14": forall g in stopper_graphs:
        let h = reduced(g, 1) in is_reduced(h) and eq_inf(g, h);

    /// Each is reduced a step at a time, in a random order of its own.
    claim "theorem-3.15": forall g, h in stoppers:
        eq_inf(reduced(g, 1), reduced(h, 2)) => same(reduced(g, 1), reduced(h, 2));
    /// Pairs that are infinitesimally close, but unequal and not stoppish before they are reduced.
    /// The hypotheses only pick these out, so that they can be counted.
    #[at_least(1000)]
    claim "theorem-3.15/close-pairs": forall g in stoppers, n in -2..=2, m in 0..=4:
        let h = g + n.^ + *m in
        not is_stoppish(g) and g != h and inf_ge(g, h) and inf_ge(h, g)
        => same(reduced(g, 1), reduced(h, 2 + m));
    /// Any order of steps, from any graph, ends at the value that the library finds at once.
    claim "theorem-3.15/any-order": forall g in stopper_graphs, order in 1..=3:
        same(reduced(g, order), rcf(g));

    claim "text/simplest-in-class": forall g, k in games, h in [k, g + k]:
        is_infinitesimal(g - h) => birthday(h) >= birthday(rcf(g));

    let has_no_on_or_off(g) = forall h in followers(g): h != on and h != off;

    claim "theorem-3.16/pass-moves": forall g in stopper_graphs, h in followers(reduced(g, 1)):
        has_pass(h) => h == on or h == off;
    claim "theorem-3.16/plumtrees": forall g in stopper_graphs:
        is_plumtree(g) and has_no_on_or_off(g) => is_short(rcf(g)) and eq_inf(g, rcf(g));

    let zeta = a{0, {{2 | {1 | a}} | -1} | -2};

    /// A loopfree game reduces to a loopfree game. So by Theorem 3.15 it is enough that the witness
    /// is reduced, and is not loopfree.
    claim "text/zeta-exists": exists g in [zeta]:
        has_no_on_or_off(g) and is_reduced(loopy_graph(g)) and not is_short(g);
    /// The figure is missing from our copy. `zeta` is a stand-in with a cycle of four moves, and is
    /// not claimed to be the author's graph.
    #[garbled]
    claim "figure-2": forall g in games: not eq_inf(zeta, g);
}
