//! Trajectories: values that vary with temperature, piecewise linearly, with slopes 0 and ±1.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::{Dyadic, Player};

/// A point of a [`Thermograph`](super::Thermograph).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Point {
    /// The temperature, which is the point's height.
    pub temperature: Dyadic,
    /// The stop at that temperature.
    pub value: Dyadic,
}

/// A trajectory by its corners, coldest first. It is constant above the last.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Wall(Arc<[Point]>);

impl Wall {
    /// The trajectory through these points, of which there is at least one. The ends are kept, and
    /// between them only the corners.
    pub(super) fn through(points: impl IntoIterator<Item = Point>) -> Wall {
        let mut corners: Vec<Point> = Vec::new();
        for point in points {
            // Slopes are 0 or ±1, so the sign of a step tells its slope.
            if let [.., before, last] = &corners[..]
                && before.value.cmp(&last.value) == last.value.cmp(&point.value)
            {
                corners.pop();
            }
            corners.push(point);
        }
        Wall(corners.into())
    }

    pub(super) fn corners(&self) -> &[Point] {
        &self.0
    }

    pub(super) fn top(&self) -> &Point {
        &self.0[self.0.len() - 1]
    }

    /// The value at a temperature no lower than the first corner's.
    pub(super) fn at(&self, temperature: &Dyadic) -> Dyadic {
        let next = self.0.partition_point(|corner| corner.temperature <= *temperature);
        let below = &self.0[next - 1];
        let rise = temperature - &below.temperature;
        match self.0.get(next).map(|above| above.value.cmp(&below.value)) {
            Some(Ordering::Greater) => &below.value + &rise,
            Some(Ordering::Less) => &below.value - &rise,
            _ => below.value.clone(),
        }
    }

    /// The temperatures at which either wall has a corner, in order.
    pub(super) fn breaks<'a>(&'a self, other: &'a Wall) -> Vec<&'a Dyadic> {
        let mut breaks: Vec<_> =
            self.0.iter().chain(&*other.0).map(|corner| &corner.temperature).collect();
        breaks.sort();
        breaks.dedup();
        breaks
    }

    /// The wall that follows whichever of the two the player prefers. They must lean the same way.
    pub(super) fn best(&self, other: &Wall, player: Player) -> Wall {
        let point = |temperature: Dyadic| {
            let (a, b) = (self.at(&temperature), other.at(&temperature));
            Point { temperature, value: std::cmp::max_by(a, b, |a, b| player.view(a.cmp(b))) }
        };
        let mut points = Vec::new();
        let mut previous: Option<(&Dyadic, Dyadic)> = None;
        for temperature in self.breaks(other) {
            let lead = self.at(temperature) - other.at(temperature);
            // If the lead has changed sign, the walls have crossed. Their slopes differ by 1 there, so
            // the crossing is as far above the last break as the lead was large.
            if let Some((from, old_lead)) = previous {
                match (old_lead.cmp(&Dyadic::ZERO), lead.cmp(&Dyadic::ZERO)) {
                    (Ordering::Greater, Ordering::Less) => points.push(point(from + &old_lead)),
                    (Ordering::Less, Ordering::Greater) => points.push(point(from - &old_lead)),
                    _ => {}
                }
            }
            points.push(point(temperature.clone()));
            previous = Some((temperature, lead));
        }
        Wall::through(points)
    }
}
