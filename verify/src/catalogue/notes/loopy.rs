//! Chapter 6: loopy games.

crate::claims! {
    prefix "notes";

    claim "text/dud-draws": outcome(dud) == D;
    claim "table-6.1/all-occur": forall o in [L, R, N, P, D, NHat, PHat, NCheck, PCheck]:
        exists g in loopy_graphs(2): outcome(g) == o;
    claim "text/on-plus-off": on + off == dud and outcome(loopy_graph(on) + loopy_graph(off)) == D;
    claim "text/outcome-order": NHat > D and NHat || P;
    claim "text/on-minus-on": on - on == dud != 0;

    claim "text/ge-implies-survival": forall g, h in loopy_graphs: g >= h => left_survives(g - h);
    claim "text/win-implies-ge": forall g, h in loopy_graphs: outcome_check(g - h) >= P => g >= h;

    let play_ends(g) = left_distance(g) < on and right_distance(g) < on;

    /// The notes call a game a stopper if play on it always ends. We read that in the usual way:
    /// alternating play ends, from every position. Definition 42 then needs a stopper to be its
    /// own onside and offside.
    claim "definition-39": forall g in loopy_graphs: (forall h in followers(g): play_ends(h))
        => not has_alternating_cycle(g) and onside(g) == offside(g);

    claim "text/on-stopper-dud-not":
        not has_alternating_cycle(loopy_graph(on)) and has_alternating_cycle(loopy_graph(dud))
        and is_stopper(on) and not is_stopper(dud);

    claim "text/biased-determine-outcome": forall g, h in loopy_graphs:
        outcome_hat(g) == outcome_hat(h) and outcome_check(g) == outcome_check(h)
        => outcome(g) == outcome(h);

    /// Biased equality asks for equal outcomes with every summand. Two summands are enough.
    claim "text/sides-unique": forall s, t in stopper_graphs:
        (forall x in [-s, -t]: outcome_hat(s + x) == outcome_hat(t + x))
        or (forall x in [-s, -t]: outcome_check(s + x) == outcome_check(t + x))
        => s == t;

    /// Our copy has `on` on both sides of the equation, and we read the first as `dud`. The
    /// argument needs the equation with any summand, and 0 is one.
    #[garbled]
    claim "text/dud-biased-outcome": forall x in loopy_graphs:
        outcome_hat(dud + x) == outcome_hat(on + x) == L;

    claim "text/dud-sides": onside(dud) == on and offside(dud) == off and dud == (on & off);
}
