//! Section 4.5: the two examples, and Table 4.71.

crate::claims! {
    prefix "haff";
    use super::nonlinear;

    // Example 4.67. Our copy lacks the figure, so the five components are those in the text.
    let C = bynum(9, 6);
    let CL = bynum(9, 3) + bynum(9, 2);
    let S = ^[5]* + v + C + alpha(1) + alpha(1);
    let SL = ^[5]* + v + CL + alpha(1) + alpha(1);

    claim "example-4.67/component-c": C == {-epsilon_a(6) | -alpha(3)*};
    claim "example-4.67/aw-sum": atomic_weight(S) == 1/2;
    claim "example-4.67/left-wins": S |> 0;

    claim "example-4.67/left-option":
        (count g in left_options(C)) == 1
            and forall g in left_options(C): g == CL == alpha(1) + v[6]* == -epsilon_a(6);

    let nested(0) = *;
    let nested(k) = {0 | *, ^ || 0, nested(k - 1)};

    /// Our copy opens seven braces and closes six. We drop the first.
    #[garbled]
    claim "example-4.67/standard-output": CL == nested(6);

    /// The star that the example gave it a few lines earlier is missing.
    #[slip(star_of_the_option)]
    erratum(misprint) "example-4.67/left-option-expanded": CL == ^ + v[6] - ^<3/2>;
    corrected: CL == * + ^ + v[6] - ^<3/2>;

    /// That missing star cancels this one, and Left still wins. Our copy has a bare epsilon for
    /// ^<3/2>.
    #[slip(star_of_the_option)]
    erratum(misprint) "example-4.67/sum-after-move": SL == * + 2.^ + v<6> - 3.^<3/2>;
    corrected: SL == 2.^ + v<6> - 3.^<3/2>;

    claim "example-4.67/aw-after-move": atomic_weight(SL) == 2;
    claim "example-4.67/winning-move": SL > 0;

    // Example 4.69
    let phi = {alpha(1) | -alpha(1)*};

    claim "example-4.69/phi-aw": atomic_weight(phi) == 0;
    claim "example-4.69/phi-positive": phi > 0;
    claim "example-4.69/phi-star": phi || *;
    claim "example-4.69/phi-below-up": phi < ^;

    /// Our copy has gamma_b for gamma_a, which does not fit the atomic weight beside it.
    erratum(unknown) "table-4.71/5x7": bynum(5, 7) == {gamma_b(1)* | *};
    corrected: bynum(5, 7) == {gamma_a(1)* | *};
    claim "table-4.71/5x7/aw": atomic_weight(bynum(5, 7)) == 1;
    claim "table-4.71/5x7/class": outcome(bynum(5, 7)) == L;

    /// Our copy lacks the outer bar and Right's option, and repeats gamma_a(1) for alpha(1).
    #[garbled]
    claim "table-4.71/5x8": bynum(5, 8) == {0, {gamma_a(1)* | 0, alpha(1)*} | v};
    claim "table-4.71/5x8/aw": atomic_weight(bynum(5, 8)) == 0;
    /// Both tables give R, but the first player wins.
    #[slip(class_of_5x8)]
    erratum(substantive) "table-4.71/5x8/class": outcome(bynum(5, 8)) == R;
    corrected: outcome(bynum(5, 8)) == N;

    /// The value is the inner game alone, which is the example's own * + phi.
    #[slip(value_of_5x9)]
    erratum(substantive) "table-4.71/5x9": bynum(5, 9) == {{0, alpha(1)* | -alpha(1)} | 0};
    corrected: bynum(5, 9) == {0, alpha(1)* | -alpha(1)};
    claim "table-4.71/5x9/aw": atomic_weight(bynum(5, 9)) == 0;
    /// R is the class of the wrong value in this row.
    #[slip(value_of_5x9)]
    erratum(substantive) "table-4.71/5x9/class": outcome(bynum(5, 9)) == R;
    corrected: outcome(bynum(5, 9)) == N;

    claim "table-4.71/5x10": bynum(5, 10) == {*, {alpha(1)* | 0} | -alpha(2)};
    claim "table-4.71/5x10/aw": atomic_weight(bynum(5, 10)) == -1;
    /// Table 4.67 has R, which is right. L fits the up that Example 4.69 has for a down.
    #[slip(sign_of_5x10)]
    erratum(misprint) "table-4.71/5x10/class": outcome(bynum(5, 10)) == L;
    corrected: outcome(bynum(5, 10)) == R;

    claim "example-4.69/5x7": bynum(5, 7) == (^ - ^<3/2>) + phi;
    claim "example-4.69/5x8": bynum(5, 8) == (* - ^<3/2>) + phi;
    claim "example-4.69/5x9": bynum(5, 9) == * + phi;
    /// The table's atomic weight of -1 calls for a down.
    #[slip(sign_of_5x10)]
    erratum(misprint) "example-4.69/5x10": bynum(5, 10) == ^ + phi;
    corrected: bynum(5, 10) == v + phi;
}
