//! The abstract, and section 1: Introduction and Summary.

crate::claims! {
    prefix "haff";
    use super::values;
    use super::linear;
    use super::nonlinear;
    use super::plain;

    claim "text/squares-star":
        forall n in 2..=21: bynum(n, n) == * <=> n != 10 and n != 14 and n != 18;

    /// By equation 2.1 itself, since the library's ruleset relies on this symmetry.
    claim "text/squares-switch-form":
        forall n in [10, 14, 18]: cake(n, n) == +-{g for g in left_options(cake(n, n))};

    claim "text/squares-fuzzy-zero": forall n in [10, 14, 18]: bynum(n, n) || 0;
    claim "text/squares-fuzzy-up": forall n in [10, 14, 18]: bynum(n, n) || ^;
    claim "text/squares-below-double-up": forall n in [10, 14, 18]: bynum(n, n) < ^^;

    let has_fraction(g) = is_uptimal_plus(g) and not is_uptimal(g);

    claim "text/ten-sequences":
        forall n in 1..: is_uptimal(epsilon_b(n)) and is_uptimal(theta_b(n))
            and has_fraction(alpha(n)) and has_fraction(beta(n))
            and has_fraction(gamma_a(n)) and has_fraction(gamma_b(n))
            and has_fraction(gamma_c(n)) and has_fraction(delta(n))
            and has_fraction(epsilon_a(n)) and has_fraction(theta_a(n));

    claim "text/two-rows-uptimal": forall m in 2..: is_uptimal(bynum(2, m));

    /// Only the wording is at fault: the paper's own tables write most boards as braces around
    /// uptimal+ forms, as the sentence after equation 3.9 allows. bynum(4, 6) has atomic weight -1/2,
    /// and an uptimal+ form has a whole one.
    erratum(substantive) "text/all-boards-uptimal-plus":
        forall n in 3..=12, m in 3..=12: is_uptimal_plus(bynum(n, m));
    corrected:
        forall n in 2..=12, m in n..=12: is_uptimal_plus(bynum(n, m))
            <=> n <= 3 or (n == m and n != 10)
                or (n == 4 and m == 5) or (n == 5 and m == 6) or (n == 7 and m == 11);

    claim "text/boards-infinitesimal":
        forall n, m in 2..: is_dicotic(bynum(n, m)) and is_infinitesimal(bynum(n, m));
}
