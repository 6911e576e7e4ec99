//! Chapter 5: transfinite games.
//!
//! A number is the value of a cut when it lies between the options and no earlier ancestor does.
//! So each example gives the number's birthday, puts the number between the `k`th options, and
//! finds for each earlier day a `k` whose options leave out that day's ancestor.

crate::claims! {
    prefix "notes";

    /// It needs induction over all long games, and only finitely described ones can be run.
    cited "text/long-fundamental-theorem";

    let third_left(k) = 1/3 - 1/(3.pow(4, k));
    let third_right(k) = 1/3 + 1/(6.pow(4, k));

    /// The notes print three options on each side. We continue them geometrically.
    claim "text/one-third":
        [third_left(k) for k in 0..3] == [0, 1/4, 5/16]
        and [third_right(k) for k in 0..3] == [1/2, 3/8, 11/32]
        and birthday(1/3) == omega
        and (forall k in 0..: third_left(k) < 1/3 < third_right(k))
        and forall d in 0..:
            exists k in 0..: not third_left(k) < ancestor(1/3, d) < third_right(k);

    /// That every ordered field embeds is a statement about all fields, which no run can reach.
    /// `text/surreal-field` checks the laws of an ordered field.
    cited "text/largest-ordered-field";

    let eta = 1/omega;

    /// `text/one-over-omega` checks that the cut which defines eta has this value.
    claim "text/eta": forall x in numbers: x > 0 => 0 < eta < x;

    claim "text/omega-minus-one":
        birthday(omega - 1) == omega + 1
        and (forall k in 0..: k < omega - 1 < omega)
        and forall a in 0..2, b in 0..: a.omega + b < omega + 1 =>
            exists k in 0..: not k < ancestor(omega - 1, a.omega + b) < omega;

    claim "text/half-omega":
        birthday(omega/2) == 2.omega
        and (forall k in 0..: k < omega/2 < omega - k)
        and forall a in 0..2, b in 0..:
            exists k in 0..: not k < ancestor(omega/2, a.omega + b) < omega - k;

    claim "text/quarter-omega":
        birthday(omega/4) == 3.omega
        and (forall k in 0..: k < omega/4 < omega/2 - k)
        and forall a in 0..3, b in 0..:
            exists k in 0..: not k < ancestor(omega/4, a.omega + b) < omega/2 - k;

    let root = pow(omega, 1/2);

    claim "text/sqrt-omega":
        product(root, root) == omega
        and birthday(root) == pow(omega, 2)
        and (forall k in 0..: k < root < omega/pow(2, k))
        and forall a, b in 0..:
            exists k in 0..: not k < ancestor(root, a.omega + b) < omega/pow(2, k);

    claim "text/one-over-omega":
        product(omega, 1/omega) == 1
        and birthday(1/omega) == omega
        and (forall k in 0..: 0 < 1/omega < 1/pow(2, k))
        and forall d in 0..: exists k in 0..: not 0 < ancestor(1/omega, d) < 1/pow(2, k);

    /// Our copy says "all real x", but x must be positive. A positive real is above a positive
    /// fraction, so fractions are enough.
    erratum(edge case) "text/one-over-omega-small":
        forall x in rationals, n in 1..: n.(1/omega) < x;
    corrected:
        forall x in rationals, n in 1..: x > 0 => n.(1/omega) < x;

    // The order between a short game and 1/omega = {0 | 1, 1/2, 1/4, ..}, from its definition. A short
    // game that is at least some 1/2^k is so when k is its birthday.
    let at_most_small(g) = (forall l in left_options(g): not at_least_small(l))
        and g <| 1/pow(2, birthday(g));
    let at_least_small(g) = 0 <| g and forall r in right_options(g): not at_most_small(r);

    /// This is played out by the definition, since the library compares such values by their stops.
    claim "text/up-below-one-over-omega": forall n in 1.. upto 100:
        at_most_small(n.^) and not at_least_small(n.^);

    /// Our own: the library's comparison agrees with the definition.
    claim "text/up-below-one-over-omega/library": forall g in games:
        (g <= 1/omega <=> at_most_small(g)) and (g >= 1/omega <=> at_least_small(g));

    // Conway's options for the product of x and y, from options xs of x and ys of y.
    let conway(x, xs, y, ys) =
        [product(a, y) + product(x, b) - product(a, b) for a in xs, b in ys];
    let lefts(x, y) = union(
        conway(x, left_options(x), y, left_options(y)),
        conway(x, right_options(x), y, right_options(y)));
    let rights(x, y) = union(
        conway(x, left_options(x), y, right_options(y)),
        conway(x, right_options(x), y, left_options(y)));

    /// The notes give no formulas. The product obeys Conway's recursion on dyadic numbers, and the
    /// laws of an ordered field on the supported fragment.
    claim "text/surreal-field":
        (forall x, y in numbers:
            product(x, y) == {z for z in lefts(x, y) | z for z in rights(x, y)})
        and (forall x in surreals: x + 0 == x and x - x == 0 and product(x, 1) == x)
        and (forall x in surreals: x != 0 => product(x, 1/x) == 1)
        and (forall x, y in surreals: x + y == y + x and product(x, y) == product(y, x))
        and (forall x, y in surreals: x > 0 and y > 0 => x + y > 0 and product(x, y) > 0)
        and forall x, y, z in surreals:
            (x + y) + z == x + (y + z)
            and product(product(x, y), z) == product(x, product(y, z))
            and product(x, y + z) == product(x, y) + product(x, z)
            and (x < y <=> x + z < y + z);
}
