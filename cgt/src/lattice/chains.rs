//! Levels, and the longest and shortest maximal chains.

use std::iter::successors;

use super::Poset;
use crate::{Game, Player};

impl Poset {
    /// The members by height, from the bottom. Level `k` is the antichain of those below which
    /// a longest chain has `k` members.
    pub fn levels(&self) -> Vec<Vec<Game>> {
        let mut levels = Vec::new();
        for (descent, &game) in self.descents(Goal::Longest).iter().zip(self.games()) {
            levels.resize(levels.len().max(descent.steps + 1), Vec::new());
            levels[descent.steps].push(game);
        }
        levels
    }

    /// A chain with as many members as any, from the bottom.
    pub fn longest_chain(&self) -> Vec<Game> {
        self.maximal_chain(Goal::Longest)
    }

    /// A chain to which no member can be added, with as few members as any, from the bottom.
    pub fn shortest_maximal_chain(&self) -> Vec<Game> {
        self.maximal_chain(Goal::Shortest)
    }

    /// Whether all maximal chains have the same length.
    pub fn is_graded(&self) -> bool {
        self.longest_chain().len() == self.shortest_maximal_chain().len()
    }

    fn maximal_chain(&self, goal: Goal) -> Vec<Game> {
        let descents = self.descents(goal);
        let maximal = self.minimal_members(Player::Right, self.all_members());
        let top = goal.choose(maximal.ones(), &descents);
        let mut chain = self.games_at(successors(top, |&place| descents[place].next));
        chain.reverse();
        chain
    }

    /// For each member, the first step and the length of a longest or a shortest way down.
    fn descents(&self, goal: Goal) -> Vec<Descent> {
        let mut descents: Vec<Descent> = Vec::with_capacity(self.size());
        for place in 0..self.size() {
            let next = goal.choose(self.covers_of_member(Player::Right, place).ones(), &descents);
            descents.push(Descent { next, steps: next.map_or(0, |next| descents[next].steps + 1) });
        }
        descents
    }
}

/// A way down from a member to a minimal one, through covers.
struct Descent {
    /// The member that the first step leads to; `None` from a minimal member.
    next: Option<usize>,
    steps: usize,
}

#[derive(Clone, Copy)]
enum Goal {
    Longest,
    Shortest,
}

impl Goal {
    /// The place among these whose descent is the longest, or the shortest.
    fn choose(self, places: impl Iterator<Item = usize>, descents: &[Descent]) -> Option<usize> {
        let steps = |place: &usize| descents[*place].steps;
        match self {
            Goal::Longest => places.max_by_key(steps),
            Goal::Shortest => places.min_by_key(steps),
        }
    }
}
