mod sequences {
    verify::claims! {
        let alpha(n) = n.^;
    }
}

verify::claims! {
    use crate::sequences;
    claim sound: alpha(1) > 0;
    claim misspelt: alhpa(1) > 0;
    claim arity: alpha(1, 2) > 0;
    claim nowhere: zeta(1) > 0;
    claim sort: birthday("x") > 0;
}

fn main() {}
