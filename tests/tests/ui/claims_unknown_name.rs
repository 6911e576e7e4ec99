verify::claims! {
    let double(g) = g + g;
    claim built_in: forall g in day(1): birthdya(g) <= 1;
    claim own: doubel(*) == 0;
}

fn main() {}
