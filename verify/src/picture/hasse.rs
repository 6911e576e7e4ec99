//! The Hasse diagram of a family of games.

use cgt::Game;
use cgt::lattice::Poset;
use rustc_hash::{FxHashMap, FxHashSet};

use super::geometry::{point, spline};
use super::label::Label;
use super::layers::{Layout, Vertex, lay_out};
use super::scene::{Ink, Pen, Shape};
use super::{Picture, TooLarge};

const GAMES: TooLarge = TooLarge { limit: 150, parts: "games in a Hasse diagram" };
const COVERS: TooLarge = TooLarge { limit: 600, parts: "lines in a Hasse diagram" };
const CHARACTERS: TooLarge = TooLarge { limit: 300, parts: "characters in a game's value" };

/// A value with more characters than this goes in a key below the diagram.
const LONGEST: usize = 24;

impl Picture {
    /// The Hasse diagram of these games: a line goes up from each to those that cover it.
    ///
    /// # Errors
    ///
    /// There are more than 150 games or 600 lines, or a value takes more than 300 characters.
    pub fn hasse(games: impl IntoIterator<Item = Game>) -> Result<Picture, TooLarge> {
        let mut distinct = FxHashSet::default();
        for game in games {
            distinct.insert(game);
            GAMES.check(distinct.len())?;
        }
        let poset = Poset::new(distinct);
        let index: FxHashMap<Game, usize> = poset.games().iter().copied().zip(0..).collect();
        let edges: Vec<_> = poset.hasse_edges().iter().map(|(a, b)| (index[a], index[b])).collect();
        COVERS.check(edges.len())?;

        let (mut labels, mut key) = (Vec::new(), Vec::new());
        for &game in poset.games() {
            let value = Label::within(CHARACTERS.limit, game.document());
            let value = value.ok_or(CHARACTERS)?;
            labels.push(if value.length() <= LONGEST {
                value
            } else {
                let letter = Label::letter(key.len());
                key.push(letter.equals(&value));
                letter
            });
        }
        let vertex = |label: &Label| Vertex { row: 0, width: label.width().max(36.0) };
        let mut vertices: Vec<_> = labels.iter().map(vertex).collect();
        // The covers come in the order of their lower ends, each after all that is below it.
        for &(lower, upper) in &edges {
            vertices[upper].row = vertices[upper].row.max(vertices[lower].row + 1);
        }
        let pitch = 50.0 + vertices.len() as f64 / 4.0;
        let Layout { places, routes } = lay_out(&vertices, &edges, -pitch)?;

        let mut picture = Picture::new("A Hasse diagram");
        for mut route in routes {
            let last = route.len() - 1;
            route[0].y -= 11.0;
            route[last].y += 11.0;
            picture.add(Shape::Curve(spline(&route), Pen::new(Ink::Grey, 1.0)));
        }
        for (label, at) in labels.into_iter().zip(places) {
            picture.add(Shape::Text(at, label, Ink::Black));
        }
        let (corner, size) = picture.frame();
        for (entry, line) in key.into_iter().zip(1..) {
            let at = corner + point(size.x / 2.0, size.y + 22.0 * f64::from(line));
            picture.add(Shape::Text(at, entry, Ink::Black));
        }
        Ok(picture)
    }
}
