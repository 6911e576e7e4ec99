verify::claims! {
    claim up: ^ > 0;
    claim up: ^^ > 0;
}

fn main() {}
