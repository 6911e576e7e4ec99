//! `quickcheck::Arbitrary` for short games.

use quickcheck::{Arbitrary, Gen};

use crate::{Dyadic, Form, Game, Nimber, Player};

fn below(random: &mut Gen, bound: u32) -> u32 {
    u32::arbitrary(random) % bound
}

/// A random form that is born by the given day, with up to three options a side.
fn form(random: &mut Gen, birthday: u32) -> Form {
    if birthday == 0 || below(random, 8) == 0 {
        return Form::ZERO;
    }
    Form::from_options(|_| {
        let size = below(random, 7).div_ceil(2);
        (0..size).map(|_| form(random, birthday - 1)).collect::<Vec<_>>()
    })
}

/// The form without one of the owner's options.
fn without_option(form: Form, owner: Player, removed: Form) -> Form {
    Form::from_options(|player| {
        let options = form.options(player).iter().copied();
        options.filter(move |&option| (player, option) != (owner, removed))
    })
}

impl Arbitrary for Form {
    fn arbitrary(random: &mut Gen) -> Form {
        let birthday = random.size().max(1).ilog2().min(4);
        form(random, birthday)
    }

    /// The form's options, and then the forms that have one option fewer.
    fn shrink(&self) -> Box<dyn Iterator<Item = Form>> {
        let form = *self;
        let pruned = Player::BOTH.into_iter().flat_map(move |owner| {
            form.options(owner).iter().map(move |&option| without_option(form, owner, option))
        });
        Box::new(form.all_options().chain(pruned))
    }
}

impl Arbitrary for Game {
    fn arbitrary(random: &mut Gen) -> Game {
        // Most random forms are numbers, so take the latest born of a few.
        let values = (0..4).map(|_| Form::arbitrary(random).value());
        values.max_by_key(|game| game.day()).unwrap_or_default()
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Game>> {
        let key = self.sort_key();
        Box::new(
            Form::from(*self).shrink().map(Form::value).filter(move |game| game.sort_key() < key),
        )
    }
}

impl Arbitrary for Dyadic {
    fn arbitrary(random: &mut Gen) -> Dyadic {
        Dyadic::new(i8::arbitrary(random), below(random, 6))
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Dyadic>> {
        Box::new(Player::BOTH.map(|player| self.option(player)).into_iter().flatten())
    }
}

impl Arbitrary for Nimber {
    fn arbitrary(random: &mut Gen) -> Nimber {
        u64::from(below(random, 16)).into()
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Nimber>> {
        let size = self.size().to_usize().unwrap_or(usize::MAX) as u64;
        Box::new(size.shrink().map(Nimber::from))
    }
}
