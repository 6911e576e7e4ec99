verify::claims! {
    claim argument: true or birthday("x") > 1;
    claim comparison: [1] > 0;
    claim domain: forall g in *: g == g;
}

fn main() {}
