//! Section 4.2: Linear Sequences of Extended Uptimal Forms.
//!
//! By Definition 4.3, a sequence is virtually increasing when `G(n) < G(n + 1)*`.

crate::claims! {
    prefix "haff";

    claim "text/four-linear":
        forall n in 1..: alpha(n) < alpha(n + 1)* and alpha(n + 1) - alpha(n) == ^*
            and beta(n) < beta(n + 1)* and beta(n + 1) - beta(n) == ^*
            and gamma_a(n) < gamma_a(n + 1)* and gamma_a(n + 1) - gamma_a(n) == ^*
            and gamma_b(n) < gamma_b(n + 1)* and gamma_b(n + 1) - gamma_b(n) == ^*;

    // Definition 4.4. Our copy has ↑^{1/2}, which has no meaning; the next lines need ↑^[1/2].
    let alpha(1) = ^[1/2];
    let alpha(n) = {0 | alpha(n - 1)};

    // Definition 4.5
    let beta(1) = ^<3/2>;
    let beta(n) = {0 | beta(n - 1)};

    claim "text/alpha-1": alpha(1) == ^ - ^<3/2>;

    claim "lemma-4.6": forall n in 1..: alpha(n) > 0 and beta(n) > 0;

    claim "lemma-4.7a": forall n in 1..: alpha(n) > beta(n);
    claim "lemma-4.7b": alpha(1) || * and forall n in 2..: alpha(n) > *;
    claim "lemma-4.7c": alpha(1) < ^ and alpha(2) || ^ and forall n in 3..: alpha(n) > ^;
    claim "lemma-4.7d": forall n in 1..: alpha(n + 1) || alpha(n);
    claim "lemma-4.7b-beta": beta(1) || * and forall n in 2..: beta(n) > *;
    claim "lemma-4.7c-beta": beta(1) < ^ and beta(2) || ^ and forall n in 3..: beta(n) > ^;
    claim "lemma-4.7d-beta": forall n in 1..: beta(n + 1) || beta(n);

    claim "theorem-4.8-alpha": forall n in 1..: alpha(n) < alpha(n + 1)*;
    claim "theorem-4.8-beta": forall n in 1..: beta(n) < beta(n + 1)*;

    claim "lemma-4.9-alpha": forall n in 2..: alpha(n)* == {0 | alpha(n - 1)*};
    claim "lemma-4.9-beta": forall n in 2..: beta(n)* == {0 | beta(n - 1)*};

    claim "theorem-4.10-alpha": forall n in 2..: alpha(n) - alpha(n - 1) == ^*;
    claim "theorem-4.10-beta": forall n in 2..: beta(n) - beta(n - 1) == ^*;

    /// It holds for `n <= m` too, as both sides change sign.
    claim "theorem-4.11":
        forall n, m in 1..: n > m =>
            if is_odd(n - m) then alpha(n) - alpha(m) == (n - m).^ + *
            else alpha(n) - alpha(m) == (n - m).^;

    claim "corollary-4.12":
        forall n in 1..:
            if is_odd(n) then alpha(n) == (n - 1).^ + alpha(1)
            else alpha(n) == (n - 1).^ + alpha(1)*;

    claim "corollary-4.13":
        forall n in 1..:
            if is_odd(n) then alpha(n) == n.^ - ^<3/2>
            else alpha(n) == * + n.^ - ^<3/2>;

    claim "text/aw-alpha": forall n in 1..: atomic_weight(alpha(n)) == n;

    /// The chain alpha(1) < ^ < alpha(2)* < 2.^ < alpha(3) < ..., two links at a time.
    claim "corollary-4.14":
        forall n in 1..:
            if is_odd(n) then alpha(n) < n.^ < alpha(n + 1)*
            else alpha(n)* < n.^ < alpha(n + 1);

    claim "corollary-4.14-beta":
        forall n in 1..:
            if is_odd(n) then beta(n) < n.^ < beta(n + 1)*
            else beta(n)* < n.^ < beta(n + 1);

    claim "proposition-4.15":
        forall n in 1..:
            if is_odd(n) then beta(n) == (n - 1).^ + ^<3/2>
            else beta(n) == * + (n - 1).^ + ^<3/2>;

    claim "text/aw-beta": forall n in 1..: atomic_weight(beta(n)) == n - 1;

    // Definition 4.16
    let gamma_a(1) = {0 | alpha(1), alpha(2)};
    let gamma_a(n) = {0 | gamma_a(n - 1)};

    claim "lemma-4.17a": forall n in 1..: gamma_a(n) > 0 and gamma_a(n) > *;

    /// The proof has `= 0` by induction, where the induction gives `> 0`. That serves as well.
    erratum(misprint) "text/proof-4.17a-induction": forall n in 2..: gamma_a(n - 1) + * == 0;
    corrected: forall n in 2..: gamma_a(n - 1) + * > 0;

    claim "lemma-4.17b": gamma_a(1) || ^ and forall n in 2..: gamma_a(n) > ^;
    claim "lemma-4.17c": forall n in 1..: gamma_a(n)* > alpha(n);

    claim "theorem-4.18": forall n in 1..: gamma_a(n) < gamma_a(n + 1)*;

    /// In our copy the proof drops a star, which its last line has.
    erratum(transcription) "text/proof-4.18-increasing":
        forall n in 2..: gamma_a(n) > gamma_a(n - 1);
    corrected:
        forall n in 2..: gamma_a(n) > gamma_a(n - 1)*;

    claim "lemma-4.19a": gamma_a(1)* == {0 | alpha(1)*, alpha(2)*};
    claim "lemma-4.19b": forall n in 2..: gamma_a(n)* == {0 | gamma_a(n - 1)*};

    claim "lemma-4.20": gamma_a(1) == 2.alpha(1) + * == 2.^ + 2.v<3/2> + *;

    claim "theorem-4.21": forall n in 2..: gamma_a(n) - gamma_a(n - 1) == ^*;

    /// The differences of Left's options for n = 2. Our copy has lost the star of the second ^*.
    #[garbled]
    claim "text/proof-4.21-first-case":
        gamma_a(2) + ^* >= 0
        and -gamma_a(1) + alpha(1) + ^* == -alpha(1) + ^ > 0
        and -gamma_a(1) + alpha(2) + ^* == alpha(2) - 2.alpha(1) + ^ == ^* + beta(1) == beta(2) > 0;

    /// The difference of Left's options (ii) and (i). We read (i) as -gamma_a(n - 1) + v*, as this
    /// line of the proof does.
    #[garbled]
    claim "text/proof-4.21-difference":
        forall n in 3..:
            (gamma_a(n) - gamma_a(n - 2) + v*) - (-gamma_a(n - 1) + v*) == gamma_a(n) + ^*;

    /// Lemma 4.17(c) gives the bound without a star on alpha(n), and that serves as well.
    erratum(misprint) "text/proof-4.21-bound": forall n in 3..: gamma_a(n) + ^* >= alpha(n)* + ^;
    corrected: forall n in 3..: gamma_a(n) + ^* > alpha(n) + ^ > 0;

    claim "corollary-4.22":
        forall n in 1..:
            if is_odd(n) then gamma_a(n) == * + (n + 1).^ - 2.^<3/2>
            else gamma_a(n) == (n + 1).^ - 2.^<3/2>;

    claim "text/aw-gamma-a": forall n in 1..: atomic_weight(gamma_a(n)) == n + 1;

    claim "corollary-4.23a": forall n in 1..: is_even(n) => (n - 1).^ < gamma_a(n) < (n + 1).^;
    claim "corollary-4.23b": forall n in 1..: is_odd(n) => (n - 1).^ < gamma_a(n) < (n + 1).^ + *;

    claim "corollary-4.24a": forall n, m in 1..: beta(n) + gamma_a(m) == alpha(n + m);
    claim "corollary-4.24b": forall n, m in 1..: alpha(n) + alpha(m) == gamma_a(n + m - 1) + *;

    // Definition 4.25
    let gamma_b(1) = {0 | gamma_a(1), gamma_a(2)};
    let gamma_b(n) = {0 | gamma_b(n - 1)};

    claim "lemma-4.26a": forall n in 1..: gamma_b(n) > 0 and gamma_b(n) > *;
    claim "lemma-4.26b": forall n in 1..: gamma_b(n) > ^;
    claim "lemma-4.26c": forall n in 1..: gamma_b(n) > gamma_a(n)* > 0;

    /// As in the proof of Lemma 4.17(a), the induction gives `> 0`, and that serves as well.
    erratum(misprint) "text/proof-4.26c-induction":
        forall n in 2..: gamma_b(n - 1) - gamma_a(n - 1)* == 0;
    corrected:
        forall n in 2..: gamma_b(n - 1) - gamma_a(n - 1)* > 0;

    claim "theorem-4.27": forall n in 1..: gamma_b(n) < gamma_b(n + 1)*;

    /// The proof calls this immediate, but the difference is ^*, which is fuzzy. What the proof
    /// wants from it is true, so the theorem stands.
    erratum(substantive) "text/proof-4.27-step":
        forall n in 3..: gamma_b(n) - gamma_b(n - 1) >= 0;
    corrected:
        forall n in 3..: gamma_b(n) - gamma_b(n - 2) + * > 0;

    /// Our copy has the same Right option twice. A scan could well have misread the second index.
    erratum(unknown) "lemma-4.28a": gamma_b(1)* == {0 | gamma_a(1)*, gamma_a(1)*};
    corrected: gamma_b(1)* == {0 | gamma_a(1)*, gamma_a(2)*};
    claim "lemma-4.28b": forall n in 2..: gamma_b(n)* == {0 | gamma_b(n - 1)*};

    claim "lemma-4.29": gamma_b(1) == gamma_a(1) + alpha(1)* == 3.^ + 3.v<3/2>;

    /// Right's answers to Left's options (i) and (ii), and the difference of his options (i) and (iv).
    claim "text/proof-4.29-steps":
        gamma_a(1) - alpha(1) - alpha(1)* == gamma_a(2) - alpha(2) - alpha(1)* == 0
        and -alpha(1)* - (gamma_b(1) - gamma_a(1)) == alpha(1) - gamma_b(1)
            < alpha(1) - gamma_a(1)* < 0;

    /// The difference of Right's options (i) and (v) has gamma_a(1) with the wrong sign. It is still
    /// negative, which is all that the proof needs.
    erratum(substantive) "text/proof-4.29-difference":
        -alpha(1)* - (gamma_b(1) - gamma_a(1) + *) == -3.alpha(1) - gamma_b(1)*;
    corrected:
        -alpha(1)* - (gamma_b(1) - gamma_a(1) + *) == alpha(1) - gamma_b(1)* < 0;

    claim "theorem-4.30": forall n in 2..: gamma_b(n) - gamma_b(n - 1) == ^*;

    claim "corollary-4.31":
        forall n in 1..:
            if is_odd(n) then gamma_b(n) == (n + 2).^ - 3.^<3/2>
            else gamma_b(n) == * + (n + 2).^ - 3.^<3/2>;

    claim "text/aw-gamma-b": forall n in 1..: atomic_weight(gamma_b(n)) == n + 2;
}
