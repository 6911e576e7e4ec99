//! Thermographs, drawn as the books have them: values grow to the left.

use cgt::{Dyadic, Game, Player, budget};
use num_traits::ToPrimitive;

use super::geometry::{Point, point};
use super::label::Label;
use super::scene::{Ink, Pen, Shape};
use super::{Picture, TooLarge};

const DIGITS: TooLarge = TooLarge { limit: 100, parts: "characters in a value or a temperature" };

/// The pixels from the foot of the walls to the foot of the mast, or to the axis if that is higher.
const HEIGHT: f64 = 200.0;
const MAST: f64 = 44.0;

impl Picture {
    /// A game's thermograph, with the corners of its walls marked on the axes where there is room.
    ///
    /// It goes down to temperature -1, but no further below 0 than a quarter of a hot game's
    /// temperature.
    ///
    /// # Errors
    ///
    /// A number on an axis takes more than 100 characters.
    pub fn thermograph(game: Game) -> Result<Picture, TooLarge> {
        let graph = game.thermograph();
        let (zero, mean, temperature) = (Dyadic::ZERO, graph.mean(), graph.temperature());
        let is_hot = *temperature > zero;
        let floor = -if is_hot { temperature.half().half().min(Dyadic::ONE) } else { Dyadic::ONE };
        let range = (temperature.max(&zero) - &floor).to_rational();
        let pixels =
            |length: Dyadic| (length.to_rational() / &range).to_f64().unwrap_or(0.0) * HEIGHT;
        let x = |value: &Dyadic| pixels(mean - value);
        let y = |temperature: &Dyadic| pixels(-temperature);
        let stop = |player, t: &Dyadic| graph.stop(player, t.clone()).expect("-1 is the floor");
        let label = |number: &Dyadic| {
            budget::checkpoint();
            let game = Game::from(number.clone());
            Label::within(DIGITS.limit, game.document()).ok_or(DIGITS)
        };

        let walls = Player::BOTH.map(|player| {
            let corners = graph.wall(player).iter().filter(|corner| corner.temperature > floor);
            let corners = corners.map(|corner| (corner.value.clone(), corner.temperature.clone()));
            [(stop(player, &floor), floor.clone())].into_iter().chain(corners).collect::<Vec<_>>()
        });
        let (west, east) =
            (x(&walls[0][0].0).min(-40.0) - 28.0, x(&walls[1][0].0).max(40.0) + 28.0);
        let (top, bottom) = (y(temperature).min(0.0) - MAST, y(&floor));
        let (axis, guide) = (Pen::new(Ink::Grey, 1.0), Pen::new(Ink::Pale, 1.0).dashed(true));
        let mut picture = Picture::new("A thermograph");

        // The mast and the stops are marked first, so they always have room.
        let corners =
            || walls.iter().flat_map(|wall| &wall[1..]).map(|(v, t)| (v.clone(), t.clone()));
        let stops = Player::BOTH.map(|player| (stop(player, &zero), zero.clone()));
        let marks = [(mean.clone(), temperature.clone())].into_iter().chain(stops).chain(corners());
        let (mut across, mut up) = (Room::default(), Room::default());
        for (value, t) in marks {
            let (at, name) = (point(x(&value), y(&t)), label(&value)?);
            if across.take(at.x, name.width() / 2.0 + 2.0) {
                picture.add(Shape::Line(vec![at, point(at.x, bottom + 6.0)], guide));
                picture.add(Shape::Text(point(at.x, bottom + 18.0), name, Ink::Black));
            }
            if up.take(at.y, 8.0) {
                picture.add(Shape::Line(vec![at, point(east, at.y)], guide));
                picture.add(Shape::Line(vec![point(east, at.y), point(east + 4.0, at.y)], axis));
                picture.caption(point(east + 9.0, at.y), label(&t)?, Ink::Black);
            }
        }
        for (from, tip) in
            [(point(east, 0.0), point(west, 0.0)), (point(east, bottom), point(east, top))]
        {
            picture.add(Shape::Line(vec![from, tip], axis));
            picture.arrowhead(from, tip, Ink::Grey);
        }
        picture.add(Shape::Text(point(east, top - 14.0), Label::word("temperature"), Ink::Grey));
        picture.add(Shape::Text(point(west - 24.0, 0.0), Label::word("value"), Ink::Grey));

        for (player, wall) in Player::BOTH.into_iter().zip(&walls).filter(|(_, w)| w.len() > 1) {
            let points: Vec<Point> = wall.iter().map(|(v, t)| point(x(v), y(t))).collect();
            picture.add(Shape::Line(points, Pen::new(Ink::of(player), 2.2)));
        }
        let (foot, tip) = (point(0.0, y(temperature)), point(0.0, top));
        picture.add(Shape::Line(vec![foot, tip + point(0.0, 6.0)], Pen::new(Ink::Black, 2.2)));
        picture.arrowhead(foot, tip, Ink::Black);
        Ok(picture)
    }
}

/// The stretches of an axis that labels have taken, each as its middle and its reach.
#[derive(Default)]
struct Room(Vec<(f64, f64)>);

impl Room {
    fn take(&mut self, middle: f64, reach: f64) -> bool {
        let is_free = self.0.iter().all(|taken| (taken.0 - middle).abs() >= taken.1 + reach);
        self.0.extend(is_free.then_some((middle, reach)));
        is_free
    }
}
