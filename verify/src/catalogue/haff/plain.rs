//! Section 4.4: Two sequences of uptimals (in the usual sense).

crate::claims! {
    prefix "haff";
    use super::nonlinear;

    // Definition 4.56
    let epsilon_b(1) = {0, ^<2>* | v};
    let epsilon_b(n) = {0, epsilon_b(n - 1) | v};

    /// Like *, each term is confused with 0 and with ^, and is less than ^^.
    claim "text/epsilon-star-like":
        forall n in 1..: epsilon_a(n) || 0 and epsilon_a(n) || ^ and epsilon_a(n) < ^^
            and epsilon_b(n) || 0 and epsilon_b(n) || ^ and epsilon_b(n) < ^^;

    claim "text/epsilon-a-above-b": forall n, m in 1..: epsilon_a(n) > epsilon_b(m);

    claim "lemma-4.57a-1": forall n in 1..: epsilon_b(n) || 0 and epsilon_b(n) || ^;

    /// Carried over from Lemma 4.45a, where our copy has probably lost a double arrow.
    #[slip(double_arrow)]
    erratum(transcription) "lemma-4.57a-2": forall n in 1..: epsilon_b(n) < ^;
    corrected: forall n in 1..: epsilon_b(n) < ^^;

    claim "lemma-4.57a-3": forall n in 1..: 2.epsilon_b(n) < ^;
    /// It holds for `m == n` too.
    claim "lemma-4.57b": forall n, m in 1..: m != n => epsilon_b(n) || ^<m>;
    claim "lemma-4.57c": forall n in 1..: epsilon_b(n) > *;
    /// It holds for `m == n` too.
    claim "lemma-4.57d": forall n, m in 1..: n != m => epsilon_b(n) < epsilon_a(m);

    claim "lemma-4.58": epsilon_b(1) == epsilon_a(3) - beta(1) == * + v + ^[3];

    claim "theorem-4.59": forall n in 2..: epsilon_b(n) - epsilon_b(n - 1) == ^<n + 2>;

    claim "corollary-4.60": forall n in 1..: epsilon_b(n) == * + v + ^[n + 2];

    claim "text/aw-epsilon-b": forall n in 1..: atomic_weight(epsilon_b(n)) == 0;

    // Definition 4.61
    let theta_b(1) = {^^ | 0, ^*};
    let theta_b(n) = {^^ | 0, theta_b(n - 1)};

    claim "lemma-4.62a-1": forall n in 1..: theta_b(n) || 0 and theta_b(n) || ^;

    /// Carried over from Lemma 4.45a. Here a double arrow fails too, since ^^ is a Left option.
    erratum(substantive) "lemma-4.62a-2": forall n in 1..: theta_b(n) < ^;
    corrected: forall n in 1..: theta_b(n) || ^^ and theta_b(n) < 3.^ and theta_b(n) < ^*;

    claim "lemma-4.62a-3": forall n in 1..: 2.theta_b(n) > ^;
    /// It holds for `m == n` too.
    claim "lemma-4.62b": forall n, m in 1..: m != n => theta_b(n) || ^<m>;
    claim "lemma-4.62c": forall n in 1..: theta_b(n) > *;

    /// Our copy has n on both sides, yet asks that n differ from m. This covers both readings.
    claim "lemma-4.62d": forall n, m in 1..: theta_b(n) > theta_a(m);

    /// Our copy has a bare epsilon, which is never defined. As in Example 4.67, it is ^<3/2>.
    #[garbled]
    claim "lemma-4.63a": theta_b(1) == * + delta(1) + ^<3/2>;
    claim "lemma-4.63b": theta_b(1) == * + ^ + v<2>;

    claim "theorem-4.64": forall n in 1..: theta_b(n) == * + 2.^ + v[n + 1];

    claim "text/aw-theta-b": forall n in 1..: atomic_weight(theta_b(n)) == 1;
}
