//! Section 4.3: Nonlinear Sequences of Extended Uptimals.

crate::claims! {
    prefix "haff";
    use super::linear;

    // Three terms in strict order, whose two steps differ.
    let bends(a, b, c) = (a < b < c or a > b > c) and c - b != b - a;

    /// In our copy, Definition 4.32 has a stray star on gamma_c(n - 1), which makes gamma_c constant
    /// from its second term. Every other entry there has a star, so a scan could well add one.
    #[slip(stray_star)]
    erratum(unknown) "text/four-nonlinear":
        forall n in 1..: bends(printed_gamma_c(n), printed_gamma_c(n + 1), printed_gamma_c(n + 2))
            and bends(delta(n), delta(n + 1), delta(n + 2))
            and bends(epsilon_a(n), epsilon_a(n + 1), epsilon_a(n + 2))
            and bends(theta_a(n), theta_a(n + 1), theta_a(n + 2));
    corrected:
        forall n in 1..: bends(gamma_c(n), gamma_c(n + 1), gamma_c(n + 2))
            and bends(delta(n), delta(n + 1), delta(n + 2))
            and bends(epsilon_a(n), epsilon_a(n + 1), epsilon_a(n + 2))
            and bends(theta_a(n), theta_a(n + 1), theta_a(n + 2));

    // Definition 4.32, as in our copy. The last star makes every later term gamma_a(2)*.
    let printed_gamma_c(1) = {gamma_a(3)* | gamma_a(1)*, gamma_a(2)*};
    let printed_gamma_c(n) = {gamma_a(3)* | gamma_a(1)*, printed_gamma_c(n - 1)*};

    // Without that star, which is the sequence that the results below describe.
    let gamma_c(1) = {gamma_a(3)* | gamma_a(1)*, gamma_a(2)*};
    let gamma_c(n) = {gamma_a(3)* | gamma_a(1)*, gamma_c(n - 1)};

    claim "lemma-4.33a": forall n in 1..: gamma_c(n) > 0 and gamma_c(n) > *;

    /// The upper bound fails at n = 1, so on either reading of Definition 4.32. It would hold of
    /// 2.^^, if our copy had lost a double arrow, but elsewhere the paper writes that as 4.^.
    erratum(substantive) "lemma-4.33b-1":
        forall n in 1..: ^ < gamma_c(n) < 2.^;
    corrected:
        forall n in 1..: ^ < gamma_c(n) < 4.^ and gamma_c(n) || 2.^ and gamma_c(n) || 3.^;

    claim "lemma-4.33b-2": forall n in 1..: 2.^ < gamma_c(n)* < 3.^;
    claim "lemma-4.33c": forall n in 1..: gamma_c(n) || gamma_b(1) and gamma_c(n) < gamma_b(2);

    claim "lemma-4.34": gamma_c(1) == gamma_a(2) + v<2>*;

    /// This holds without the stray star that our copy has in Definition 4.32.
    #[slip(stray_star)]
    erratum(unknown) "theorem-4.35":
        forall n in 2..: printed_gamma_c(n) - printed_gamma_c(n - 1) == v<n + 1>;
    corrected:
        forall n in 2..: gamma_c(n) - gamma_c(n - 1) == v<n + 1>;

    /// This too holds without the stray star of Definition 4.32.
    #[slip(stray_star)]
    erratum(unknown) "corollary-4.36":
        forall n in 1..: printed_gamma_c(n + 1) < printed_gamma_c(n);
    corrected:
        forall n in 1..: gamma_c(n + 1) < gamma_c(n);

    /// This too holds without the stray star of Definition 4.32.
    #[slip(stray_star)]
    erratum(unknown) "corollary-4.37":
        forall n in 1..: printed_gamma_c(n) == * + 4.^ + v[n + 1] - 2.^<3/2>;
    corrected:
        forall n in 1..: gamma_c(n) == * + 4.^ + v[n + 1] - 2.^<3/2>;

    claim "text/aw-gamma-c": forall n in 1..: atomic_weight(gamma_c(n)) == 3;

    claim "text/delta-decreasing": forall n in 1..: delta(n + 1) < delta(n);

    // Definition 4.38
    let delta(1) = {alpha(2) | *, alpha(1)};
    let delta(n) = {alpha(2) | *, delta(n - 1)};

    claim "lemma-4.39a": forall n in 1..: delta(n) > 0;
    claim "lemma-4.39b": forall n in 1..: delta(n) || * and 2.delta(n) > *;
    claim "lemma-4.39c": forall n in 1..: ^ > delta(n) > ^<2>;
    claim "lemma-4.39d": forall n in 1..: delta(1) < gamma_c(n);

    claim "lemma-4.40": delta(1) == alpha(1) + v<2> == ^ + v<2> - ^<3/2>;

    /// Our copy has n - 1 for n + 1. It also starts at n = 1, where delta(n - 1) has no meaning.
    #[slip(index_of_delta)]
    erratum(misprint) "lemma-4.41":
        forall n in 2..: delta(n) - delta(n - 1) == ^<n + 2>;
    corrected:
        forall n in 2..: delta(n) - delta(n - 1) == v<n + 1>;

    /// This follows the index in Lemma 4.41. The sentence before Definition 4.38 has it right.
    #[slip(index_of_delta)]
    erratum(misprint) "corollary-4.42": forall n in 1..: delta(n + 1) > delta(n);
    corrected: forall n in 1..: delta(n + 1) < delta(n);

    claim "corollary-4.43": forall n in 1..: delta(n) == 2.^ + v[n + 1] - ^<3/2>;

    claim "text/aw-delta": forall n in 1..: atomic_weight(delta(n)) == 1;

    // Definition 4.44
    let epsilon_a(1) = {0, * | -alpha(1)};
    let epsilon_a(n) = {0, epsilon_a(n - 1) | -alpha(1)};

    claim "lemma-4.45a-1": forall n in 1..: epsilon_a(n) || 0 and epsilon_a(n) || ^;

    /// The same line says that they are confused. Our copy has probably lost a double arrow.
    #[slip(double_arrow)]
    erratum(transcription) "lemma-4.45a-2": forall n in 1..: epsilon_a(n) < ^;
    corrected: forall n in 1..: epsilon_a(n) < ^^;

    claim "lemma-4.45a-3": forall n in 1..: 2.epsilon_a(n) < ^;
    /// It holds for `m == n` too.
    claim "lemma-4.45b": forall n, m in 1..: m != n => epsilon_a(n) || ^<m>;
    claim "lemma-4.45c": forall n in 1..: epsilon_a(n) > *;
    /// It holds for `m == n` too.
    claim "lemma-4.45d": forall n, m in 1..: m != n => epsilon_a(n) || delta(m);

    claim "lemma-4.46": epsilon_a(1) == beta(1)* == ^<3/2>*;

    claim "theorem-4.47": forall n in 2..: epsilon_a(n) - epsilon_a(n - 1) == ^<n>;

    claim "corollary-4.48": forall n in 1..: epsilon_a(n + 1) > epsilon_a(n);

    claim "corollary-4.49": forall n in 1..: epsilon_a(n) == * + v + ^[n] + ^<3/2>;

    claim "text/aw-epsilon-a": forall n in 1..: atomic_weight(epsilon_a(n)) == 0;

    // Definition 4.50
    let theta_a(1) = {gamma_a(1)* | 0, alpha(1)*};
    let theta_a(n) = {gamma_a(1)* | 0, theta_a(n - 1)};

    /// The lemma carries over "Lemma 4.47 a, b, and c", which must mean Lemma 4.45.
    claim "lemma-4.51a-1": forall n in 1..: theta_a(n) || 0 and theta_a(n) || ^;

    /// Carried over from Lemma 4.45a, where our copy has probably lost a double arrow.
    #[slip(double_arrow)]
    erratum(transcription) "lemma-4.51a-2": forall n in 1..: theta_a(n) < ^;
    corrected: forall n in 1..: theta_a(n) < ^^;

    claim "lemma-4.51a-3": forall n in 1..: 2.theta_a(n) > ^;
    /// It holds for `m == n` too.
    claim "lemma-4.51b": forall n, m in 1..: m != n => theta_a(n) || ^<m>;
    claim "lemma-4.51c": forall n in 1..: theta_a(n) > *;
    /// It holds for `m == n` too.
    claim "lemma-4.51d": forall n, m in 1..: n != m => theta_a(n) > epsilon_a(m);

    claim "lemma-4.52": theta_a(1) == * + alpha(1) - ^<3/2>;

    claim "lemma-4.53": forall n in 2..: theta_a(n) - theta_a(n - 1) == v<n>;

    claim "lemma-4.54": forall n in 1..: theta_a(n + 1) < theta_a(n);

    claim "theorem-4.55": forall n in 1..: theta_a(n) == * + 2.^ + v[n] - 2.^<3/2>;

    claim "text/aw-theta-a": forall n in 1..: atomic_weight(theta_a(n)) == 1;
}
