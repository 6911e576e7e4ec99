//! Section 3: Uptimals, Fractional Uptimals, and Atomic Weight.

crate::claims! {
    prefix "haff";

    // 3.1. The First Instances
    //
    // Here ↑^[n] and ↑^n come from their recursions. The notation's own `^[x]` and `^<x>` are the
    // definitions of 3.2, by ordinal sums.

    let up_sum(0) = 0;
    let up_sum(n) = {up_sum(n - 1) | *};
    let up_power(0) = 0;
    let up_power(n) = {0 | -up_sum(n - 1) + *};

    claim "text/up-powers-first": up_sum(1) == up_power(1) == ^ == {0 | *};

    claim "text/down-powers":
        forall n in 1..: v == {* | 0}
            and -up_sum(n) == {* | -up_sum(n - 1)}
            and -up_power(n) == {up_sum(n - 1)* | 0};

    claim "text/tiny-two": is_infinitesimal({0 | {0 | -2}}) and not is_dicotic({0 | {0 | -2}});

    /// No range is given, and both are 0 at n = 0.
    claim "lemma-3.1a": forall n in 1..: up_sum(n) > 0 and up_power(n) > 0;
    claim "lemma-3.1b":
        forall n in 1..: up_sum(n + 1) > up_sum(n) and up_power(n + 1) < up_power(n);

    claim "lemma-3.2a":
        forall n in 1..: canonical(up_sum(n)*) === form({0, canonical(up_sum(n - 1)*) | 0});
    claim "lemma-3.2b":
        forall n in 1..: canonical(up_power(n)*) === form({0, * | canonical(-up_sum(n - 1))});

    claim "lemma-3.3": forall n in 0..: up_sum(n)* || 0 and up_power(n)* || 0;

    claim "lemma-3.4": forall p, q in 0..: up_sum(p) || up_sum(q)*;

    claim "theorem-3.5": forall n in 2.., m in 1..: up_sum(n) > m.up_power(n);

    /// The paper starts at n = 0, where ↑^[n - 1] has no meaning.
    claim "lemma-3.6a": forall n in 1..: up_sum(n) - up_sum(n - 1) == up_power(n);
    claim "lemma-3.6b": forall n in 0..: up_sum(n) == sum([up_power(i) for i in 1..=n]);

    // 3.2. Certain Generalizations

    let G = * + 2.^ + 3.^<2> + ^<3>;
    let H = v - 4.^<2> + 3.^<3>;

    claim "text/digits-g": G == .231*;

    /// In our copy, the bar that belongs over the 4 is over the 3.
    erratum(transcription) "text/digits-h": H == .(-1)4(-3);
    corrected: H == .(-1)(-4)3;

    /// In our copy, the first digit has a bar too many.
    erratum(transcription) "text/digits-sum": G + H == .(-1)(-1)4*;
    corrected: G + H == .1(-1)4*;

    /// In our copy, the second digit has a bar too many.
    erratum(transcription) "text/digits-negated-sum": -(G + H) == .(-1)(-1)(-4)*;
    corrected: -(G + H) == .(-1)1(-4)*;

    claim "text/star-ordinal-n": forall n in 0..: (*:n) == up_sum(n)*;

    /// Our own: the fractional uptimals extend those of 3.1, so later claims may use either.
    claim "text/fractional-extends-whole":
        forall n in 1..: ^[n] == up_sum(n) and ^<n> == up_power(n);

    claim "text/up-half-form": ^[1/2] == {0 | *, ^};

    /// Our copy has two single bars. The first must be double: the other way gives another game.
    #[garbled]
    claim "text/up-three-halves-form": ^<3/2> == {0 || 0, v* | 0, *};

    claim "eq-3.8": ^[1/2] + ^<3/2> == ^;

    // 3.3. Atomic Weight

    claim "text/aw-up-star": atomic_weight(^) == 1 and atomic_weight(*) == 0;

    claim "text/aw-up-power": forall r in numbers: r > 1 => atomic_weight(^<r>) == 0;

    /// True as printed, though equation 3.8 makes ^[1/2] the difference and not the sum.
    claim "text/aw-up-half": atomic_weight(^[1/2]) == atomic_weight(^ + ^<3/2>) == 1;

    claim "text/aw-uptimal-plus":
        forall u in uptimals upto 4, e in integers upto 4:
            atomic_weight(u + e.^<3/2>) == uptimal_digit(u, 1);

    /// Stated for infinitesimals, and checked on the dicotics, which all have an atomic weight.
    claim "text/two-ahead-a": forall g in dicotics: atomic_weight(g) >= 2 => g > 0;
    claim "text/two-ahead-b": forall g in dicotics: atomic_weight(g) <= -2 => g < 0;

    let ups_and_stars = [k.^ + s for k in -4..=4, s in [0, *]];
    let hard_cases = [{a | b} for a, b in ups_and_stars if -2 <= atomic_weight({a | b}) <= 2];

    /// It speaks of the range as a whole: to know only that the weight lies in it does not settle
    /// the winner. Games of every outcome are sought in a finite list.
    claim "text/two-ahead-c": forall winner in [L, R, N, P]: exists g in hard_cases: outcome(g) == winner;

    claim "text/aw-up-bracket": forall p in numbers: p > 0 => atomic_weight(^[p]) == 1;

    // 3.4. Basic Properties of ↑^[1/2] and ↑^{3/2}

    claim "lemma-3.10a": ^[1/2] > 0 and ^<3/2> > 0;
    claim "lemma-3.10b": ^[1/2] || * and ^<3/2> || *;

    claim "theorem-3.11a": ^[1/2]* == {0, * | 0, ^*};
    claim "theorem-3.11b": ^<3/2>* == {0, * | v[1/2]};

    claim "theorem-3.12": ^ > ^[1/2] > ^<3/2> > ^<2> > 0;

    claim "theorem-3.13a": forall n in 2..: ^[1/2] > n.^<3/2>;
    claim "theorem-3.13b": forall n in 2..: ^<3/2> > n.^<2>;
}
