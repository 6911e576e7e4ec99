//! Section 2: covers, admissible pairs and upper bounds.

crate::claims! {
    prefix "wolfe-fraser";
    use super::introduction;

    let new_games(n) = difference(day(n + 1), day(n));
    let top(n, G) = top_cover(day(n), G);
    let bottom(n, G) = bottom_cover(day(n), G);
    let is_admissible(T, B) =
        is_antichain(T) and is_antichain(B) and forall t in T, b in B: t > b;

    // Equations (1) to (3).
    let lefts(n, T) = [H for H in day(n) if (forall t in T: H <| t)];
    let rights(n, B) = [H for H in day(n) if (forall b in B: H |> b)];
    let formula(n, T, B) = {H for H in lefts(n, T) | H for H in rights(n, B)};

    // The new games that have given covers, found by search.
    let with_top(n, T) = [G for G in new_games(n) if top(n, G) == T];
    let with_covers(n, T, B) = [G for G in with_top(n, T) if bottom(n, G) == B];

    /// Empty antichains count.
    claim "theorem-1/bijection":
        (forall n in 0.. upto 2, G in new_games(n): is_admissible(top(n, G), bottom(n, G)))
        and forall n in 0.. upto 2, T, B in antichains(day(n)):
            is_admissible(T, B) => size(with_covers(n, T, B)) == 1;

    claim "theorem-1/formula":
        forall n in 0.. upto 2, T, B in antichains(day(n)):
            is_admissible(T, B) => with_covers(n, T, B) == [formula(n, T, B)];

    /// Day 4 cannot be listed. Its games are sampled both by their options and by their covers.
    claim "theorem-1/day-4":
        (forall G in games upto 4: birthday(G) == 4 => G == formula(3, top(3, G), bottom(3, G)))
        and forall G in day_4_games: birthday(G) == 4 => G == formula(3, top(3, G), bottom(3, G));

    /// A pair that is not admissible has no game at all, so the bound holds of it too.
    claim "lemma-1":
        forall n in 0.. upto 2, T, B in antichains(day(n)):
            is_admissible(T, B) => size(with_covers(n, T, B)) <= 1;

    claim "lemma-2":
        forall n in 0.. upto 2, T, B in antichains(day(n)): is_admissible(T, B) =>
            let G = formula(n, T, B) in
            birthday(G) == n + 1 and top(n, G) == T and bottom(n, G) == B;

    // Our copy prints both covers with the same brackets. S is the top cover with the bottom one.
    let unions(n) = [union(top(n, G), bottom(n, G)) for G in new_games(n)];
    let f(n, S) = count U in unions(n): U == S;
    let splits(S) = exists T in antichains(S):
        T != [] and T != S and is_admissible(T, difference(S, T));

    // Day 2 has 2^22 subsets, so there only the unions of two antichains are listed: the sets with
    // no 3-chain. No other set is an antichain or splits, and part 3 shows that f is 0 on them.
    let sets(n) = if n < 2 then subsets(day(n))
        else distinct([union(T, B) for T, B in antichains(day(n))]);

    claim "corollary-1.1/bound":
        forall n in 0.. upto 2, S in distinct(unions(n)): f(n, S) <= 2;

    /// The empty set is the covers of one game, `{n | -n}`.
    #[slip(empty_set)]
    erratum(edge case) "corollary-1.1/part-1":
        forall n in 0.. upto 2, S in sets(n): f(n, S) == 1 <=> splits(S);
    corrected:
        forall n in 0.. upto 2, S in sets(n): f(n, S) == 1 <=> splits(S) or S == [];

    /// Theorem 1 needs the empty set to be an antichain, and it has only one game.
    #[slip(empty_set)]
    erratum(edge case) "corollary-1.1/part-2":
        forall n in 0.. upto 2, S in sets(n): f(n, S) == 2 <=> is_antichain(S);
    corrected:
        forall n in 0.. upto 2, S in sets(n): f(n, S) == 2 <=> is_antichain(S) and S != [];

    /// The listed sets account for every new game, so f is 0 on the others too.
    claim "corollary-1.1/part-3":
        forall n in 0.. upto 2:
            sum([f(n, S) for S in sets(n)]) == size(new_games(n))
            and forall S in sets(n): not is_antichain(S) and not splits(S) => f(n, S) == 0;

    claim "theorem-2": forall n in 0.. upto 3: g(n + 1) - g(n) <= pow(2, g(n) + 1);

    claim "theorem-3": forall n in 0.. upto 3: g(n + 1) <= g(n) + pow(2, g(n)) + 2;

    claim "theorem-3/top-and-bottom":
        forall n in 0.. upto 3: max(day(n)) == n and min(day(n)) == -n;

    let no_3_chain(n) = [S for S in sets(n) if size(longest_chain(S)) < 3];
    let has_isolated(S) = exists G in S: forall H in S: H == G or (H || G);

    claim "theorem-3/proof-count":
        forall n in 1.. upto 2:
            let A = (count S in no_3_chain(n): has_isolated(S)), B = size(no_3_chain(n)) in
            size(new_games(n)) <= A + B
            and A <= 2 + pow(2, g(n) - 2) - 1
            and B <= 4 + 3.(pow(2, g(n) - 2) - 1);

    let theorem_4_bound(n) = let p = g(n - 1) in
        g(n) + product(pow(p, 2) + 5.p/2 + 2, pow(2, g(n) - 2.p));

    claim "theorem-4": forall n in 1.. upto 3: g(n + 1) <= theorem_4_bound(n);

    claim "theorem-4/parenthetical":
        forall n in 2.. upto 3: let p = g(n - 1) in
            theorem_4_bound(n) <= product(2.pow(p, 2)/pow(4, p), pow(2, g(n)));

    claim "text/longest-chain":
        forall n in 1.. upto 3: size(longest_chain(day(n))) == 2.g(n - 1) + 1;
}
