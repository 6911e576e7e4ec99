use cgt::game;

macro_rules! sum {
    ($($rest:tt)*) => { game!(^ +$($rest)*) };
}

macro_rules! bars {
    ($($rest:tt)*) => { game!(<0 ||$($rest)*>) };
}

macro_rules! less_one {
    ($($first:tt)*) => { game!($($first)*-1) };
}

fn main() {
    sum!(-1);
    bars!(| 1);
    less_one!(^ +);
}
