//! Section 4.5, Table 4.67: the value, atomic weight and class of [n × m] for n = 4, 5 and 6.

crate::claims! {
    prefix "haff/table-4.67";
    use super::plain;

    claim "4x4": bynum(4, 4) == *;
    claim "4x4/aw": atomic_weight(bynum(4, 4)) == 0;
    claim "4x4/class": outcome(bynum(4, 4)) == N;

    claim "4x5": bynum(4, 5) == epsilon_a(1);
    claim "4x5/aw": atomic_weight(bynum(4, 5)) == 0;
    claim "4x5/class": outcome(bynum(4, 5)) == N;

    /// Our copy has lost the bars.
    #[garbled]
    claim "4x6": bynum(4, 6) == {*, ^[2] | -alpha(2)};
    claim "4x6/aw": atomic_weight(bynum(4, 6)) == -1/2;
    claim "4x6/class": outcome(bynum(4, 6)) == N;

    /// Our copy has lost the bars, and has a single arrow for the double one.
    #[garbled]
    claim "4x7": bynum(4, 7) == {^^ | *};
    claim "4x7/aw": atomic_weight(bynum(4, 7)) == 1;
    claim "4x7/class": outcome(bynum(4, 7)) == L;

    /// Our copy has lost the bars.
    #[garbled]
    claim "4x8": bynum(4, 8) == {0, ^* | v};
    claim "4x8/aw": atomic_weight(bynum(4, 8)) == 0;
    claim "4x8/class": outcome(bynum(4, 8)) == N;

    /// Our copy has lost the bars.
    #[garbled]
    claim "4x9": bynum(4, 9) == {beta(2) | -alpha(1)};
    claim "4x9/aw": atomic_weight(bynum(4, 9)) == 0;
    claim "4x9/class": outcome(bynum(4, 9)) == N;

    /// Our copy has lost the bars, and has a single arrow for the double one.
    #[garbled]
    claim "4x10": bynum(4, 10) == {{{^^ | ^*} | ^<2>*} | -alpha(2)};
    claim "4x10/aw": atomic_weight(bynum(4, 10)) == -1/2;
    claim "4x10/class": outcome(bynum(4, 10)) == N;

    /// Our copy has lost the bars.
    #[garbled]
    claim "4x11": bynum(4, 11) == {{3.^ | ^*} | *};
    claim "4x11/aw": atomic_weight(bynum(4, 11)) == 1;
    claim "4x11/class": outcome(bynum(4, 11)) == L;

    /// Our copy has lost the bars, and has a single arrow for the double one.
    #[garbled]
    claim "4x12": bynum(4, 12) == {0, {^^* | 0} | v};
    claim "4x12/aw": atomic_weight(bynum(4, 12)) == 0;
    claim "4x12/class": outcome(bynum(4, 12)) == N;

    claim "5x5": bynum(5, 5) == *;
    claim "5x5/aw": atomic_weight(bynum(5, 5)) == 0;
    claim "5x5/class": outcome(bynum(5, 5)) == N;

    claim "5x6": bynum(5, 6) == v;
    claim "5x6/aw": atomic_weight(bynum(5, 6)) == -1;
    claim "5x6/class": outcome(bynum(5, 6)) == R;

    /// Our copy has lost the bar, and has gamma_b for gamma_a, as in Table 4.71.
    #[garbled]
    claim "5x7": bynum(5, 7) == {gamma_a(1)* | *};
    claim "5x7/aw": atomic_weight(bynum(5, 7)) == 1;
    claim "5x7/class": outcome(bynum(5, 7)) == L;

    /// Our copy has lost the bars, misplaces a brace, and has gamma_a(3) for gamma_a(1).
    #[garbled]
    claim "5x8": bynum(5, 8) == {0, {gamma_a(1)* | 0, alpha(1)*} | v};
    claim "5x8/aw": atomic_weight(bynum(5, 8)) == 0;
    /// Both tables give R, but the first player wins.
    #[slip(class_of_5x8)]
    erratum(substantive) "5x8/class": outcome(bynum(5, 8)) == R;
    corrected: outcome(bynum(5, 8)) == N;

    /// Our copy has lost the bars, and wraps the value in {... | 0}: see Table 4.71.
    #[garbled]
    claim "5x9": bynum(5, 9) == {0, alpha(1)* | -alpha(1)};
    claim "5x9/aw": atomic_weight(bynum(5, 9)) == 0;
    /// R is the class of the wrong value in this row.
    #[slip(value_of_5x9)]
    erratum(substantive) "5x9/class": outcome(bynum(5, 9)) == R;
    corrected: outcome(bynum(5, 9)) == N;

    /// Our copy has lost the bars.
    #[garbled]
    claim "5x10": bynum(5, 10) == {*, {alpha(1)* | 0} | -alpha(2)};
    claim "5x10/aw": atomic_weight(bynum(5, 10)) == -1;
    claim "5x10/class": outcome(bynum(5, 10)) == R;

    /// Our copy has lost the bars.
    #[garbled]
    claim "5x11": bynum(5, 11) == {{gamma_b(1) | alpha(1)*} | *};
    claim "5x11/aw": atomic_weight(bynum(5, 11)) == 1;
    claim "5x11/class": outcome(bynum(5, 11)) == L;

    /// Our copy has lost the bars.
    #[garbled]
    claim "5x12": bynum(5, 12) == {0, {{gamma_b(1) | alpha(1), gamma_a(1)} | {alpha(1)* | 0}} | v};
    claim "5x12/aw": atomic_weight(bynum(5, 12)) == 0;
    claim "5x12/class": outcome(bynum(5, 12)) == N;

    claim "6x6": bynum(6, 6) == *;
    claim "6x6/aw": atomic_weight(bynum(6, 6)) == 0;
    claim "6x6/class": outcome(bynum(6, 6)) == N;

    /// Our copy has lost the bars.
    #[garbled]
    claim "6x7": bynum(6, 7) == {gamma_a(3)* | ^[4]};
    claim "6x7/aw": atomic_weight(bynum(6, 7)) == 5/2;
    claim "6x7/class": outcome(bynum(6, 7)) == L;

    claim "6x8":
        let GL = {gamma_a(3)* | gamma_a(1)*, {alpha(2)* | 0, alpha(1)*}}
        in bynum(6, 8) == {GL | epsilon_b(3)};
    claim "6x8/aw": atomic_weight(bynum(6, 8)) == 1;
    claim "6x8/class": outcome(bynum(6, 8)) == L;

    /// Our copy has lost the bars.
    #[garbled]
    claim "6x9": bynum(6, 9) == {alpha(3)* | epsilon_a(6)};
    claim "6x9/aw": atomic_weight(bynum(6, 9)) == 3/2;
    claim "6x9/class": outcome(bynum(6, 9)) == L;

    /// Our copy has lost the bars.
    #[garbled]
    claim "6x10": bynum(6, 10) == {alpha(2)* | -delta(6)};
    claim "6x10/aw": atomic_weight(bynum(6, 10)) == 1/2;
    claim "6x10/class": outcome(bynum(6, 10)) == N;

    /// Our copy has lost the ranks of the bars, and has a comma for the bar after gamma_b(4).
    #[garbled]
    claim "6x11":
        let H = {alpha(3)* | alpha(2)* || alpha(2)* ||| alpha(2)*}
        in bynum(6, 11) == {gamma_b(4) | H || ^[8]};
    claim "6x11/aw": atomic_weight(bynum(6, 11)) == 11/4;
    claim "6x11/class": outcome(bynum(6, 11)) == L;

    /// Our copy has lost the ranks of the bars.
    #[garbled]
    claim "6x12":
        let H = {0 | alpha(1)* || alpha(1)* ||| alpha(1)*},
            GL = {gamma_b(4) | gamma_b(2), gamma_c(1)* ||| H | alpha(1)* || alpha(1)*}
        in bynum(6, 12) == {GL | epsilon_b(7)};
    claim "6x12/aw": atomic_weight(bynum(6, 12)) == 3/2;
    claim "6x12/class": outcome(bynum(6, 12)) == L;
}
