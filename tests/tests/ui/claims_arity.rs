fn twice(g: verify::cgt::Game) -> verify::cgt::Game {
    g + g
}

verify::claims! {
    fn twice;
    let f(n) = n.^;
    claim built_in: bynum(2) == 0;
    claim own: f(1, 2) > 0;
    claim helper: twice(*, *) == 0;
}

fn main() {}
