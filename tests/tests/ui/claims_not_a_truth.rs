verify::claims! {
    claim value: ^ + *;
    claim body: forall n in 1..: n + 1;
}

fn main() {}
