//! Our own additions: the facts about uptimal+ values that symbolic proofs use.
//!
//! The two sign rules range over lists of digits of any length, so here they are only checked.
//! `docs/reference/prover.md` derives them from Lemmas 3.2 and 3.6 and equation 3.8.

crate::claims! {
    prefix "haff";

    // The uptimal u only supplies the digits d1, d2, ...: the value is added up from its powers.
    let spelt(u, e) = e.^<3/2> + sum([uptimal_digit(u, i).^<i> for i in 1..=birthday(u)]);

    // The first nonzero entry of (d1, e, d2, d3, ...) - (level, 0, level, level, ...), or 0.
    let lead(u, e, level) =
        if uptimal_digit(u, 1) != level then uptimal_digit(u, 1) - level
        else if e != 0 then e
        else lead_from(2, u, level);
    let lead_from(i, u, level) =
        if uptimal_digit(u, i) != level or i > birthday(u) then uptimal_digit(u, i) - level
        else lead_from(i + 1, u, level);

    let has_leading_sign(u, e) = compare(spelt(u, e), 0) == compare(lead(u, e, 0), 0);
    let beats_star_by_lead(u, e) = (spelt(u, e) >= * <=> lead(u, e, 1) > 0);

    // Each rule has a first part that adds nothing to the second but a search of longer uptimals.

    /// Without a star, the sign is that of the first nonzero entry of (d1, e, d2, d3, ...), where e
    /// is the coefficient of ↑^{3/2}.
    claim "sign-rule/without-star":
        (forall u in uptimals upto 4, e in -1..=1: has_leading_sign(u, e))
            and forall u in uptimals upto 4, e in integers upto 5: has_leading_sign(u, e);

    /// A value without a star is at least * exactly when (d1, e, d2, d3, ...) comes after
    /// (1, 0, 1, 1, ...) in the lexicographic order.
    claim "sign-rule/with-star":
        (forall u in uptimals upto 4, e in -1..=1: beats_star_by_lead(u, e))
            and forall u in uptimals upto 4, e in integers upto 5: beats_star_by_lead(u, e);

    /// In a multiple of a power of up, Left needs only the move to 0.
    claim "sign-rule/multiples":
        (forall k, n in 1..: k.^<n> == {0 | (k - 1).^<n> + v[n - 1] + *})
            and forall k in 1..:
                k.^<3/2> == {0 | (k - 1).^<3/2> + v[1/2] + *} and (k + 1).^ + * == {0 | k.^};
}
