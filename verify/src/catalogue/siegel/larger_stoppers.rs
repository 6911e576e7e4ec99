//! Our own: the main results of section 3 again, on stoppers that small graphs do not reach.
//!
//! The stoppers with up to three nodes are only 52, and most are stoppish, so that nothing is left
//! of them to reduce. These have up to four nodes of their own, above eleven stoppers.

crate::claims! {
    prefix "siegel";
    use super::definitions;

    let ends = [off, -2, -1, under, 0, *, ^, over, 1/2, 2, on];

    // Trees, passes, and cycles of two and of four moves, none of which alternates.
    let shapes(a, b, c) = [
        {a | {b | c}}, {{a | b} | c},
        {{a | pass}, b | c}, {a | b, {pass | c}},
        {a, pass | {b | c}}, {{a | b} | c, pass},
        x{a, {x | b} | c}, x{a | b, {c | x}},
        x{a, {{3 | {1 | x}} | b} | c}
    ];
    let larger = distinct([g for a, b, c in ends, g in shapes(a, b, c)]);
    let hot = [g for g in larger if not is_stoppish(g)];

    /// There are enough of them, and enough that are loopy and not stoppish.
    claim "larger-stoppers/count":
        size(larger) > 1000 and (count g in hot: not is_short(g)) > 500;

    claim "larger-stoppers/lemma-3.4a": forall g in larger, h in stoppers(2):
        (r0(g) >= l0(h) => is_within(8, g, h)) and (r0(h) >= l0(g) => is_within(8, h, g));

    claim "larger-stoppers/lemma-3.4b": forall g in larger, h in stoppers(2):
        is_within(8, g, h) => l0(g) >= l0(h) and r0(g) >= r0(h);

    claim "larger-stoppers/lemma-3.6": forall g in larger, h in stoppers(2):
        ge_inf(g, h) <=> is_within(8, g, h);

    claim "larger-stoppers/lemma-3.14": forall g in larger:
        let h = reduced(g, 1) in is_reduced(h) and eq_inf(g, h);

    /// Each is reduced in an order of its own, and so is a game that is infinitesimally close to it.
    claim "larger-stoppers/theorem-3.15": forall g in hot, e in [0, *, ^]:
        same(reduced(g, 1), reduced(g + e, 2));

    claim "larger-stoppers/theorem-3.16": forall g in hot, h in followers(reduced(g, 1)):
        has_pass(h) => h == on or h == off;
}
