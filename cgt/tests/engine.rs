//! The engine against a solver that knows only the definitions, and shares no code with it.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::thread;
use std::time::Duration;

use cgt::rulesets::Bynum;
use cgt::{Budget, Dyadic, Form, Game, Nimber, Player, Stopped, families, generate};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use quickcheck::QuickCheck;

/// Plays sums of forms out, move by move. It asks a form for nothing but its options.
#[derive(Default)]
struct Solver(HashMap<(Player, Vec<Part>), bool>);

/// One part of a sum.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Part {
    form: Form,
    /// Whether the players' roles are swapped in it.
    is_negated: bool,
}

impl Solver {
    /// Whether the player wins the sum moving first.
    fn wins_first(&mut self, player: Player, parts: Vec<Part>) -> bool {
        let key = (player, parts);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let (_, parts) = &key;
        let wins = parts.iter().enumerate().any(|(place, part)| {
            let role = if part.is_negated { !player } else { player };
            part.form.options(role).iter().any(|&option| {
                let mut next = parts.clone();
                next[place].form = option;
                !self.wins_first(!player, next)
            })
        });
        self.0.insert(key, wins);
        wins
    }

    /// Whether the first sum is at most the second: Left loses their difference moving first.
    fn le(&mut self, lesser: &[Form], greater: &[Form]) -> bool {
        let added = lesser.iter().map(|&form| Part { form, is_negated: false });
        let subtracted = greater.iter().map(|&form| Part { form, is_negated: true });
        !self.wins_first(Player::Left, added.chain(subtracted).collect())
    }

    fn equal(&mut self, these: &[Form], those: &[Form]) -> bool {
        self.le(these, those) && self.le(those, these)
    }

    fn is_canonical(&mut self, game: Form) -> bool {
        Player::BOTH.into_iter().all(|player| {
            let mut at_most = |a, b| {
                let (a, b) = player.orient(a, b);
                self.le(&[a], &[b])
            };
            let options = game.options(player);
            options.iter().all(|&option| {
                !options.iter().any(|&other| other != option && at_most(option, other))
                    && !option.options(!player).iter().any(|&reply| at_most(reply, game))
            })
        })
    }
}

/// Runs the property on several threads at once, two to each seed, so that they race for the same nodes.
fn check<S: Strategy>(
    cases: u32,
    strategy: fn() -> S,
    property: impl Fn(&mut Solver, S::Value) + Sync,
) {
    let property = &property;
    thread::scope(|scope| {
        for seed in [1, 1, 2, 2] {
            scope.spawn(move || {
                let rng_seed = RngSeed::Fixed(seed);
                let config =
                    Config { cases, rng_seed, failure_persistence: None, ..Config::default() };
                let holds = |value| {
                    property(&mut Solver::default(), value);
                    Ok(())
                };
                TestRunner::new(config).run(&strategy(), holds).unwrap();
            });
        }
    });
}

fn number_up_stars() -> impl Strategy<Value = Game> {
    (-2..=2, -9..=9, 0..12u64).prop_map(|(halves, ups, star)| {
        Game::from(Dyadic::new(halves / 2, 1)) + Game::ups(ups) + Nimber::from(star).into()
    })
}

/// Forms as written, and forms whose options are rich values.
fn forms() -> impl Strategy<Value = Form> {
    let side =
        || vec(prop_oneof![generate::games(4), generate::dicotics(4), number_up_stars()], 0..=3);
    let rich = (side(), side()).prop_map(|(left, right)| {
        Form::new(left.into_iter().map(Form::from), right.into_iter().map(Form::from))
    });
    prop_oneof![generate::forms(5), rich]
}

#[test]
fn a_value_is_equal_to_its_form_and_canonical() {
    check(700, forms, |solver, form| {
        let canonical = Form::from(form.value());
        assert!(solver.equal(&[form], &[canonical]));
        assert!(canonical.followers().into_iter().all(|follower| solver.is_canonical(follower)));
        assert_eq!(form.value().birthday(), i64::from(canonical.birthday()));
    });
}

#[test]
fn the_order_is_that_of_play() {
    let pairs = || (forms(), prop_oneof![forms(), number_up_stars().prop_map(Form::from)]);
    check(700, pairs, |solver, (g, h)| {
        assert_eq!(g.value() <= h.value(), solver.le(&[g], &[h]));
        assert_eq!(g.value() >= h.value(), solver.le(&[h], &[g]));
        assert_eq!(g.compare(h), g.value().partial_cmp(&h.value()));
        assert_eq!(g.outcome(), g.value().outcome());
    });
}

#[test]
fn a_sum_is_equal_to_its_parts_and_canonical() {
    let pairs = || {
        let dicotic = || prop_oneof![4 => generate::dicotics(6), 1 => number_up_stars()];
        prop_oneof![(generate::games(4), generate::games(4)), (dicotic(), dicotic())]
    };
    check(150, pairs, |solver, (g, h)| {
        assert!(solver.equal(&[g.into(), h.into()], &[(g + h).into()]));
        assert!(solver.equal(&[g.into(), (-g).into()], &[]));
        assert!(solver.is_canonical((g + h).into()));
    });
}

#[test]
fn deferred_sums_give_what_finished_ones_do() {
    let sides = || {
        let side = || vec((generate::dicotics(7), generate::dicotics(6)), 1..=3);
        (side(), side())
    };
    check(60, sides, |_, (left, right)| {
        let deferred = Game::from_sums(|player| player.orient(&left, &right).0.clone());
        let plain = |(g, h): &(Game, Game)| (Form::from(*g) + Form::from(*h)).value();
        assert_eq!(deferred, Game::new(left.iter().map(plain), right.iter().map(plain)));
    });
}

/// Sums of games this late are simplified on several threads, and searched four parts at a time.
#[test]
fn large_deferred_sums_give_what_finished_ones_do() {
    let late =
        |seed: Game| (0..9).fold(seed, |game, step| Game::new([Game::ups(step % 3)], [game]));
    let sides = || {
        let side = || vec((generate::dicotics(6), generate::dicotics(6)), 2..=3);
        (side(), side())
    };
    let large = AtomicU32::new(0);
    check(25, sides, |_, (left, right)| {
        let [left, right] = [left, right]
            .map(|side| Vec::from_iter(side.into_iter().map(|(g, h)| (late(g), -late(h)))));
        let is_large = |(g, h): &&(Game, Game)| g.birthday() + h.birthday() >= 28;
        large.fetch_add(u32::from(left.iter().filter(is_large).count() > 1), Ordering::Relaxed);
        let deferred = Game::from_sums(|player| player.orient(&left, &right).0.clone());
        let plain = |(g, h): &(Game, Game)| (Form::from(*g) + Form::from(*h)).value();
        assert_eq!(deferred, Game::new(left.iter().map(plain), right.iter().map(plain)));
    });
    assert!(large.into_inner() >= 8);
}

/// Each thread is stopped again and again, in the midst of work that the others share.
#[test]
fn stopping_at_random_points_changes_no_result() {
    let interruptions = AtomicU32::new(0);
    let cases = || (vec(generate::dicotics(6), 3), 2..18u32, 1..200u64);
    check(40, cases, |_, (games, side, first_micros)| {
        let work = || (games.iter().sum::<Game>(), Bynum::cautious(side, side).value());
        // The time limit doubles until the work finishes.
        let mut micros = first_micros;
        let (sum, cake) = loop {
            if let Ok(result) = Budget::new().time(Duration::from_micros(micros)).run(work) {
                break result;
            }
            interruptions.fetch_add(1, Ordering::Relaxed);
            micros *= 2;
        };
        assert_eq!(sum, games.iter().map(|&game| Form::from(game)).sum::<Form>().value());
        assert_eq!(cake == Game::STAR, ![10, 14].contains(&side), "Haff's square of side {side}");
    });
    assert!(interruptions.into_inner() > 20);
}

#[test]
fn bynums_table_is_that_of_plain_sums() {
    let mut cakes: HashMap<(u32, u32), Game> = HashMap::new();
    for (rows, columns) in (2..=10).flat_map(|rows| (2..=10).map(move |columns| (rows, columns))) {
        let cake = |size| Form::from(cakes.get(&size).copied().unwrap_or_default());
        let plain = Game::from_options(|player| {
            let (kept, cut) = player.orient(rows, columns);
            let piece = move |thickness| cake(player.orient(kept, thickness));
            (0..cut.div_ceil(2)).map(move |thin| (piece(thin) + piece(cut - 1 - thin)).value())
        });
        assert_eq!(Bynum::cautious(rows, columns).value(), plain, "{rows} x {columns}");
        cakes.insert((rows, columns), plain);
    }
}

#[test]
fn an_ordinal_sum_has_the_value_of_its_form() {
    let pairs = || (generate::forms(3), generate::forms(3));
    check(200, pairs, |_, (g, h)| {
        assert_eq!(g.ordinal_sum_value(h.value()), g.ordinal_sum(h).value());
        assert_eq!(g.value().ordinal_sum(h.value()), Form::from(g.value()).ordinal_sum(h).value());
    });
}

#[test]
fn atomic_weights_add() {
    let pairs = || (generate::dicotics(5), generate::dicotics(5));
    check(200, pairs, |_, (g, h)| {
        let weight = |game: Game| game.atomic_weight().unwrap();
        assert_eq!(weight(g + h), weight(g) + weight(h));
    });
}

#[test]
fn values_are_an_ordered_group() {
    fn laws(g: Game, h: Game, k: Game) -> bool {
        (g + h) + k == g + (h + k)
            && g + h - h == g
            && g.partial_cmp(&h) == (g + k).partial_cmp(&(h + k))
            && g.times(-3) == -g - g - g
    }
    let random = quickcheck::Gen::from_size_and_seed(100, 1);
    QuickCheck::new().rng(random).tests(300).quickcheck(laws as fn(Game, Game, Game) -> bool);
}

#[test]
fn the_families_have_their_published_sizes() {
    let sizes = |family: fn(u32) -> Result<&'static [Game], _>| {
        [0, 1, 2, 3].map(|n| family(n).unwrap().len())
    };
    assert_eq!(sizes(families::day), [1, 4, 22, 1474]);
    assert_eq!(sizes(families::dicotic_day), [1, 2, 7, 67]);
    assert_eq!(sizes(families::number_day), [1, 3, 7, 15]);
    assert_eq!(families::form_day(2).unwrap().len(), 256);
    assert_eq!(families::day(4).unwrap_err().limit(), 3);
}

#[test]
fn huge_compact_values_compare_at_once() {
    let huge = 1_000_000_000_000u64;
    let game = Game::new([Game::ups(2)], [Game::DOWN]);
    assert!(Game::ups(huge) > game && Game::ups(huge).birthday() == huge as i64 + 1);
    assert_eq!(
        game.partial_cmp(&Nimber::from(huge).into()),
        game.partial_cmp(&Nimber::from(9).into())
    );
    assert_eq!(Game::new([Game::from(5)], [Game::from(huge)]), Game::from(6));
    assert_eq!(Game::from(huge).switch().birthday(), huge as i64 + 1);
}

#[test]
fn shortcuts_stop_where_they_no_longer_hold() {
    let star = |size: u64| Game::from(Nimber::from(size));
    // The mex rule needs the same options for both players.
    assert_eq!(Game::new((0..6).map(star), (0..6).map(star)), star(6));
    assert_eq!(Game::new((0..6).map(star), (0..2).map(star)), star(2).ordinal_sum(1.into()));

    // These round to one `f32`.
    let [less, more] = [0, 1].map(|n| Game::from((1 << 30) + n));
    assert!(less < more && more.partial_cmp(&less).is_some_and(|order| order.is_gt()));

    // No probe is this far out, and none tells these nimbers apart.
    let far = Game::ups(1_000_000_000_000u64);
    assert!(far + star(7) < far + Game::UP && (far + star(7)).partial_cmp(&far).is_none());
    let game = Game::new([star(5), star(6)], [star(7), Game::UP + star(5)]);
    assert_eq!(game.partial_cmp(&star(1 << 50)), Form::from(game).compare(star(20).into()));
}

#[test]
fn depth_does_not_reach_the_stack() {
    let deep = (0..50_000).fold(Game::ZERO, |game, _| Game::new([game], [Game::STAR]));
    assert_eq!(Some(deep), Game::up_sum(&50_000.into()));
    assert_eq!(Form::from(-deep).value(), -deep);
    assert_eq!(deep.followers().len(), 50_002);
}

#[test]
fn a_budget_says_why_it_stopped_and_spoils_nothing() {
    let endless = || Game::STAR.ordinal_sum(Game::from(i64::MAX));
    assert_eq!(Budget::new().time(Duration::from_millis(20)).run(endless), Err(Stopped::Time));
    let wide = || Game::from(Nimber::from(1 << 40)).options(Player::Left).len();
    assert_eq!(Budget::new().memory(1 << 32).run(wide), Err(Stopped::Memory));

    let flag = Arc::new(AtomicBool::new(false));
    let cancelling = Budget::new()
        .cancel_on(flag.clone())
        .on_progress(move |_| flag.store(true, Ordering::Relaxed));
    let on_a_worker = || {
        let limits = cgt::budget::Scope::current();
        let ended = thread::spawn(move || limits.enter(endless)).join();
        ended.unwrap_or_else(|payload| std::panic::resume_unwind(payload))
    };
    assert_eq!(cancelling.run(on_a_worker), Err(Stopped::Cancelled));

    let outer = Budget::new().time(Duration::ZERO).run(|| Budget::new().run(endless));
    assert_eq!(outer, Err(Stopped::Time));
    assert_eq!(Game::STAR.ordinal_sum(Game::from(1)), Game::UP + Game::STAR);
}
