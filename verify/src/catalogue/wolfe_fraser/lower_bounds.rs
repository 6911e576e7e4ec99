//! Section 3: lower bounds.

crate::claims! {
    prefix "wolfe-fraser";
    use super::introduction;
    use super::upper_bounds;

    let a(n) = size(widest_antichain(day(n)));

    claim "text/section-3-growth":
        forall n in 1.. upto 4: g(n) >= exp2(exp2(product(51/100, lg(g(n - 1)))));

    /// Our copy has lost the top of the binomial, which leaves a trivial bound.
    #[garbled]
    claim "text/section-3-antichain":
        forall n in 0.. upto 2: a(n + 1) >= binomial(a(n), floor(a(n)/2));

    // The right sides of (4) and (5), which bound g(n + 1).
    let bound_4(n) = exp2(g(n)/(2.g(n - 1)));
    let bound_5(n) = let p = g(n - 1) in (8.p - 4).(exp2((g(n) - 2)/(2.p - 1)) - 1);

    claim "theorem-5/eq-4": forall n in 1.. upto 3: g(n + 1) >= bound_4(n);

    claim "theorem-5/eq-5": forall n in 1.. upto 3: g(n + 1) >= bound_5(n);

    claim "text/distributive-lattice": forall n in 0.. upto 3: is_distributive(day(n));

    claim "text/maximal-chains":
        forall n in 1.. upto 3:
            size(shortest_maximal_chain(day(n))) == size(longest_chain(day(n))) == 2.g(n - 1) + 1;

    let gives_four(n, S) =
        is_admissible(S, [-n]) and is_admissible(S, [])
        and is_admissible([n], S) and is_admissible([], S);

    /// The top game is not above itself. (5) uses only the levels between the top and the bottom.
    /// The empty set, which the paper leaves out, gives four games too.
    erratum(edge case) "theorem-5/four-games":
        forall n in 1.. upto 2, S in antichains(day(n)): S != [] => gives_four(n, S);
    corrected:
        forall n in 1.. upto 2, S in antichains(day(n)):
            S != [] and S != [n] and S != [-n] => gives_four(n, S);

    claim "theorem-5/intermediate-bound":
        forall n in 1.. upto 3: g(n + 1) >= 4.exp2(g(n)/(2.g(n - 1) + 1)) - 1;

    /// The proof weakens 4 * 2^x - 1, where x = g(n)/(2p + 1), to the bound 2^(x + x/2p) of (4).
    /// Here both are divided by 2^x, in logarithms. The step fails from n = 4, but (4) stands,
    /// since it follows from (5) once g(n) >= 4p.
    erratum(substantive) "theorem-5/eq-4-derivation":
        forall n in 1.. upto 4: let p = g(n - 1), x = g(n)/(2.p + 1) in
            lg(4 - exp2(-x)) >= x/(2.p);
    corrected:
        (forall n in 1.. upto 3: bound_5(n) >= bound_4(n))
        and (forall n in 1.. upto 4: g(n) >= 4.g(n - 1))
        and forall p in 1.., x in 4.p..: (x - 2)/(2.p - 1) >= x/(2.p);

    claim "lemma-3": forall n in 1.. upto 4: g(n) >= pow(g(n - 1), 2);

    claim "text/known-counts": [g(n) for n in 0..=3] == [1, 4, 22, 1474];

    claim "text/day-4-lower-bound": bound_5(3) >= 3.pow(10, 12);

    /// In our copy g(n - 2) has slipped out of the exponent's denominator.
    #[garbled]
    claim "lemma-3/proof-display": forall n in 2.. upto 4: g(n) >= exp2(g(n - 1)/(2.g(n - 2)));

    claim "lemma-3/threshold": forall x in 2000..: exp2(sqrt(x)/2) >= pow(x, 2);

    // g(n) = 2^(g(n - 1)^alpha), solved for alpha. With g(n - 1) = 1, the right side is always 2.
    let has_alpha(n) = g(n - 1) != 1 or g(n) == 2;
    let alpha(n) = lg(lg(g(n)))/lg(g(n - 1));

    /// The theorem gives no range for n, and there is no alpha(1).
    erratum(edge case) "theorem-6/lower":
        forall n in 1.. upto 4: has_alpha(n) and alpha(n) > 51/100;
    corrected:
        forall n in 2.. upto 4: has_alpha(n) and alpha(n) > 51/100;

    /// No finite run reaches a limit. It follows from (7) and Theorem 3, which are checked.
    cited "theorem-6/limit";

    // The right sides of (6) and (7), from x = g(n - 2) and y = g(n - 1).
    let bound_6(x, y) = 1 - (1 + lg(x))/lg(y);
    let bound_7(x) = 1 - (1 + lg(x))/(sqrt(x)/2);

    claim "theorem-6/eq-6": forall n in 2.. upto 4: alpha(n) >= bound_6(g(n - 2), g(n - 1));

    claim "theorem-6/eq-7": forall n in 3.. upto 4: alpha(n) >= bound_7(g(n - 2));

    claim "theorem-6/monotone": forall n in 3.. upto 5: bound_7(g(n - 2)) < bound_7(g(n - 1));

    claim "theorem-6/alpha-4": lg(lg(bound_5(3)))/lg(g(3)) > 51/100;

    /// The figure is that for alpha(5), with g(4) bounded by (5).
    erratum(misprint) "theorem-6/alpha-72": bound_6(g(2), g(3)) > 72/100;
    corrected: bound_6(g(3), bound_5(3)) > 72/100;

    /// Beyond n = 6 nothing is known of g(n - 2) but that it is at least the bound (5) on g(4).
    claim "theorem-6/alpha-6":
        (forall n in 6.. upto 6: bound_7(g(n - 2)) > 99995/100000)
        and forall k in 0..: bound_7(pow(2, k).bound_5(3)) > 99995/100000;

    claim "text/antichain-bound": forall n in 0.. upto 2: g(n + 1) >= pow(2, a(n));

    claim "theorem-7/first":
        forall n in 0.. upto 2: a(n + 1) >= binomial(a(n) + 1, ceil(a(n)/2));

    claim "theorem-7/second": forall k in 1..: binomial(k + 1, ceil(k/2)) >= pow(2, k)/sqrt(k);

    /// Our copy calls it an upper bound, but the argument gives a lower one.
    erratum(misprint) "theorem-7/upper-bound-wording":
        forall n in 0.. upto 2: a(n + 1) <= binomial(a(n), floor(a(n)/2));
    corrected:
        forall n in 0.. upto 2: a(n + 1) >= binomial(a(n), floor(a(n)/2));

    let widest(n) = [A for A in antichains(day(n)) if size(A) == a(n)];
    let enlarged(n, A) = union(A, [{n | -n}]);

    claim "theorem-7/elementary-antichain":
        forall n in 0.. upto 2, A in widest(n):
            is_antichain([{n | H for H in S} for S in subsets(A, floor(a(n)/2))]);

    claim "theorem-7/join-irreducibles":
        forall n in 0.. upto 2, A in widest(n):
            size(enlarged(n, A)) == a(n) + 1
            and is_antichain(enlarged(n, A))
            and difference(enlarged(n, A), join_irreducibles(day(n + 1))) == [];

    /// The entries of an antichain are confused with each other, and so distinct.
    claim "theorem-7/joins":
        forall n in 0.. upto 2, A in widest(n):
            is_antichain([join(day(n + 1), S) for S in subsets(enlarged(n, A), ceil(a(n)/2))]);

    /// We read "about" as a ratio within 2/k of 1.
    claim "theorem-7/stirling":
        forall k in 1..:
            1 - 2/k < binomial(k + 1, ceil(k/2))/(pow(2, k + 1)/sqrt(k.pi/2)) < 1 + 2/k;
}
