//! Section 4: other reductions, and Bach's Carousel.

crate::claims! {
    prefix "siegel";
    use super::definitions;

    claim "text/rcf-is-reduction":
        (forall x in numbers: rcf(x) == x)
        and (forall g in games: is_infinitesimal(rcf(g) - g))
        and (forall g, k in games, h in [k, g + k]: is_infinitesimal(g - h) => rcf(g) == rcf(h));

    let is_bounded(g, n, k) = k.v<n> < g < k.^<n>;
    let agrees(g, n) = if in_inf(g, n) then exists k in 1..: is_bounded(g, n, k)
        else forall k in 1.. upto 12: not is_bounded(g, n, k);
    // Few games are in Inf^2, so uptimals are tried too, with their first digits dropped.
    let tail(u, n) = u - sum([uptimal_digit(u, i).^<i> for i in 1..n]);

    /// The library's `in_inf(G, n)`, which tries only one `k`, agrees with the definition of `Inf^n`.
    claim "text/inf-n/library":
        (forall n in 1.. upto 3, g in games: agrees(g, n))
        and (forall n in 1.. upto 4, u in uptimals upto 3: agrees(tail(u, n), n))
        and forall n in 1..=3, e, k in -2..=2: agrees(e.^<3/2> + k.^<2>, n);

    let inf(n) = [g for g in day(3) if in_inf(g, n)] ++ [^<n> - 2.^<n + 1>, tiny(1/2)];

    /// The paper takes it as plain that `Inf^n` is a subgroup. `Inf^1` is the infinitesimals.
    claim "text/inf-n/subgroup": forall n in 2.. upto 4, g, h in inf(n), k in -3..=3:
        in_inf(g - h + k.^<n>, n);

    let plus(g, i) = g + i;
    let absorbs(i, g) = plus(g, i) == i;

    claim "text/over-absorbs": forall e in games: is_infinitesimal(e) => absorbs(over, e);
    claim "text/plus-over-reduction": forall g, h in games:
        plus(g, over) == plus(h, over) <=> is_infinitesimal(g - h);

    // Our copy prints `I_n` with two bars of equal rank. Of its readings, this one is an idempotent
    // that absorbs `^<n>` and not `^<n - 1>`.
    let i_n(n) = {0 || 0, pass | 0, v[n - 2]*};

    // Few random stoppers are idempotent, so some known ones are tried along with 0.
    let is_idempotent(i) = i + i == i;
    let with_known(s) = if s == 0 then [0, over, ^<on>, tiny(on), i_n(2), i_n(3)] else [s];

    /// `I` need not be idempotent for this, since short games have inverses.
    claim "text/k-i-subgroup": forall s in stoppers upto 4, i in with_known(s), g, h in games:
        is_idempotent(i) and absorbs(i, g) and absorbs(i, h) => absorbs(i, g - h);
    claim "text/k-over": forall g in games: absorbs(over, g) <=> is_infinitesimal(g);
    claim "text/k-on": forall g in games: absorbs(on, g);
    /// `I` need not be idempotent for this, since short games have inverses.
    claim "text/plus-i-reduction": forall s in stoppers upto 4, i in with_known(s), g, h in games:
        is_idempotent(i) => (plus(g, i) == plus(h, i) <=> absorbs(i, g - h));

    /// Our copy's `I_n` is damaged; we read it as `{0 || 0, pass | 0, v[n - 2]*}`.
    claim "text/i-n-idempotent": forall n in 2.. upto 10:
        is_stopper(i_n(n)) and is_idempotent(i_n(n));
    claim "text/i-n-absorbs": forall n in 2.. upto 16: absorbs(i_n(n), ^<n>);
    claim "text/i-n-does-not-absorb": forall n in 2.. upto 16: not absorbs(i_n(n), ^<n - 1>);

    /// Is there a reduction from short games to short games modulo `Inf^2`, or modulo another
    /// interesting subgroup? It asks for a construction, so there is nothing to run.
    open "open-problem";

    claim "text/under-plus-over": not is_stopper(under + over) and under + over == (over & under);

    claim "text/under-over-close": forall a in loopy_graphs, n in 0.. upto 6:
        a + under + over + half(n) >= a and a + half(n) >= a + under + over;

    let nudged(a) = loopy_graph(a) + half(20);

    /// Games that are infinitesimally close are within `1/2^20`, so this hypothesis takes in
    /// every pair that the paper's does.
    claim "text/under-over-reduction": forall a, c in loopy_games upto 5, b in [c, a + *]:
        nudged(a) >= b and nudged(b) >= a => plus(a, under + over) == plus(b, under + over);

    /// The paper defines no equivalence modulo `I` for loopy games, so this is the short case.
    /// It also holds of each stopper tried that is not idempotent.
    claim "text/plus-i-minus-i": forall s in stoppers upto 4, i in with_known(s), g, h in games:
        is_idempotent(i) => (plus(g, plus(i, -i)) == plus(h, plus(i, -i)) <=> absorbs(i, g - h));

    let carousel = a{0, {1 | 1, {*, {1* | 1*, a} | *}} | 0};

    /// The paper cites the Carousel from Winning Ways, and does not print its graph.
    claim "text/carousel-not-stopper": forall s in stoppers: s != onside(carousel);
    /// The library's method finds the stopper that a side equals whenever there is one. It finds
    /// none here, and so settles the claim for anyone who accepts the argument behind that method.
    claim "text/carousel-not-stopper/by-method": not is_stopper(onside(carousel));
    claim "text/carousel-inf": {1 | 0} + under <= onside(carousel) <= {1 | 0} + over;

    /// Does the reduced canonical form extend to all finite loopy games? It asks for a definition,
    /// so there is nothing to run.
    open "question";
}
