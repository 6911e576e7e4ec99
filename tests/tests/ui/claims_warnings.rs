#![deny(deprecated)]

verify::claims! {
    let f(n) = n.^;
    let f(3) = *;
    claim unreachable: f(3) > 0;
    claim power: 10^6 < 11;
    #[allow(deprecated)]
    claim meant: 10^6 < 12;
}

fn main() {}
