//! Loopy games print by their names, and read back in every style.

use cgt::render::Style;
use cgt::{Game, LoopyGame, Stopper, generate, loopy, stopper};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

const STYLES: [Style; 3] = [Style::Ascii, Style::Unicode, Style::Latex];

fn reads_back(game: &LoopyGame) {
    for style in STYLES {
        for text in [game.display(style).to_string(), game.display_graph(style).to_string()] {
            let read: LoopyGame = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
            assert_eq!(&read, game, "{text}");
        }
    }
}

#[test]
fn values_print_by_name() {
    let (one, star2) = (Game::from(1), Game::from(cgt::Nimber::from(2)));
    let (on, over) = (Stopper::on(), Stopper::over());
    let (up_sum, up_power) = (Stopper::up_sum_on(), Stopper::up_power_on());
    for (value, text) in [
        (-&on, "off"),
        (-&over + one, "1under"),
        (&up_sum - one, "-1^[on]"),
        (-&up_sum + Game::STAR, "v[on]*"),
        (&up_sum + star2, "^[on]*2"),
        (-&up_power, "v<on>"),
        (&up_power + one + Game::STAR, "1^<on>*"),
        (on.tiny() + one, "1Tiny(on)"),
        (-over.tiny(), "Miny(over)"),
        (Stopper::new([on.clone()], [-&on]), "+-on"),
        (stopper!({0 | pass, *}), "{0 | *, pass}"),
        (Game::UP.times(2).into(), "^^"),
    ] {
        assert_eq!(value.to_string(), text);
        reads_back(&value.into());
    }
    assert_eq!((&on - &on).to_string(), "dud");
    assert_eq!((&over - &over).to_string(), "over & under");
}

#[test]
fn random_graphs_and_their_values_read_back() {
    let mut runner = TestRunner::deterministic();
    let games = generate::loopy_games(7);
    for _ in 0..300 {
        let game = games.new_tree(&mut runner).unwrap().current();
        reads_back(&game);
        let again: LoopyGame = game.to_string().parse().unwrap();
        assert!(game.onside().favoured().is_some() || again.to_string() == game.to_string());
    }
}

#[test]
fn sides_that_are_not_stoppers_read_back() {
    let carousel = loopy!("a{0, {1 | 1, {*, {1* | 1*, a} | *}} | 0}");
    assert_eq!(carousel.to_string(), "a{0, {1 | 1, {*, {1* | 1*, a} | *}} | 0}");
    let shifted = &carousel + loopy!(1);
    assert_eq!(shifted.to_string(), "a{1, {2 | 2, {1*, {2* | 2*, a} | 1*}} | 1}");

    let lopsided = LoopyGame::with_sides(&carousel, Stopper::off()).unwrap();
    let summands = [loopy!(*), loopy!(^), loopy!({ 1 | -1 }), loopy!(tis), -&carousel];
    for game in summands.iter().map(|x| &carousel + x).chain([shifted, lopsided]) {
        let read: LoopyGame = game.to_string().parse().unwrap();
        assert_eq!(read, game);
        let onside: LoopyGame = game.onside().to_string().parse().unwrap();
        assert_eq!(onside.onside(), game.onside());
    }
}

#[test]
fn a_long_cycle_reads_back() {
    // Left, Left, Right, Right, with a way out for the opponent, and one node that breaks the
    // period.
    let ring = LoopyGame::from_moves(Some(0), |&place: &Option<u32>, player| {
        let Some(place) = place else { return vec![] };
        let moves_on = (place % 4 < 2) == (player == cgt::Player::Left);
        let onward = moves_on.then_some(Some((place + 1) % 400));
        onward.into_iter().chain((!moves_on || place == 0).then_some(None)).collect()
    });
    reads_back(&ring);
}

/// This is how CGSuite prints such a game: each side by a graph whose other side is arbitrary.
#[test]
fn sides_that_are_not_stoppers_can_be_joined() {
    let carousel = loopy!("a{0, {1 | 1, {*, {1* | 1*, a} | *}} | 0}");
    let onside = loopy!("a{1 | 1, {1* | a || *} || 0}");
    let offside = loopy!("a{0, {1 ||| 1* | a || *} | 0}");
    assert!(onside < offside);
    let joined = |s: &LoopyGame, t: &LoopyGame| LoopyGame::with_sides(s, t).unwrap();

    for x in ["0", "*", "^", "-1/2*2", "{1 | -1}", "{2 | 0}", "tiny(1)", "over", "tis"] {
        let x: LoopyGame = x.parse().unwrap();
        let (s, t) = ((&onside + &x).onside().game(), (&offside + &x).offside().game());
        assert_eq!(joined(&s, &t), &carousel + &x, "{x}");
        assert_eq!(joined(&-t, &-s), -(&carousel + &x), "{x}");
    }

    // One side is a stopper, and is not in order with the other's whole graph.
    let half = loopy!(1 / 2);
    for (s, t) in [(&half, &offside), (&-&offside, &-&half), (&loopy!(0), &loopy!(dud))] {
        assert!(s.partial_cmp(t).is_none());
        let game = joined(s, t);
        assert_eq!((game.onside(), game.offside()), (s.onside(), t.offside()));
    }
    assert!(LoopyGame::with_sides(&onside, &half).unwrap_err().to_string().contains("S >= T"));
}
