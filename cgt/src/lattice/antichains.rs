//! Antichains: all of them, and a widest one, with a partition into equally many chains.
//!
//! The widest antichain comes from the proof of Dilworth's theorem by matchings. Take a bipartite
//! graph with a lower and an upper copy of each member, and an edge from lower `a` to upper `b` when
//! `a < b`. A matching links the members into chains, and each link makes one chain fewer. So a
//! maximum matching gives the fewest chains. By König's theorem it also gives a least set of copies
//! that touches every edge, and the members with neither copy in that set are a widest antichain.

use std::collections::VecDeque;
use std::iter::{from_fn, once, successors};

use fixedbitset::FixedBitSet;

use super::Poset;
use crate::{Game, Player, budget};

impl Poset {
    /// Every set of members of which no two are comparable, the empty one first. They are found
    /// as they are asked for: day 2 has 98, but day 3 has more than 2^86.
    pub fn antichains(&self) -> impl Iterator<Item = Vec<Game>> {
        self.antichains_within(self.all_members())
    }

    /// An antichain with as many members as any.
    pub fn widest_antichain(&self) -> Vec<Game> {
        // Alternating paths start from the unmatched lower copies, which are the tops of the chains.
        // The antichain is the members whose lower copy they reach, and whose upper copy they do not.
        let matching = Matching::maximum(self);
        let tops = (0..self.size()).filter(|&place| matching.next[place].is_none());
        let search = matching.search(self, tops);
        self.games_at(search.lowers.ones().filter(|&place| search.reached_from[place].is_none()))
    }

    /// A partition into as few chains as possible, each from the bottom. By Dilworth's theorem
    /// there are as many as a widest antichain has members.
    pub fn chain_partition(&self) -> Vec<Vec<Game>> {
        let Matching { next, previous } = Matching::maximum(self);
        let bottoms = (0..self.size()).filter(|&place| previous[place].is_none());
        bottoms
            .map(|bottom| self.games_at(successors(Some(bottom), |&place| next[place])))
            .collect()
    }

    /// The antichains within a set of members, found depth first as they are asked for.
    pub(super) fn antichains_within(&self, set: FixedBitSet) -> impl Iterator<Item = Vec<Game>> {
        // `untried[i]` holds the members that have yet to be tried after the first `i` of `chosen`.
        let (mut chosen, mut untried) = (Vec::new(), vec![set]);
        once(Vec::new()).chain(from_fn(move || {
            budget::checkpoint();
            loop {
                let candidates = untried.last_mut()?;
                if let Some(place) = candidates.minimum() {
                    candidates.remove(place);
                    // The members below this one come earlier, so they have been removed already.
                    let mut rest = candidates.clone();
                    rest.difference_with(self.at_least_member(Player::Left, place));
                    untried.push(rest);
                    chosen.push(self.games()[place]);
                    return Some(chosen.clone());
                }
                untried.pop();
                chosen.pop();
            }
        }))
    }
}

/// Links from members to greater members, at most one from each and one to each.
struct Matching {
    next: Vec<Option<usize>>,
    previous: Vec<Option<usize>>,
}

/// What a search along alternating paths has reached. Such a path goes from a lower copy to an upper
/// one by any edge, and back to a lower copy by a link.
struct Search {
    /// The members whose lower copies were reached.
    lowers: FixedBitSet,
    /// For each upper copy that was reached, the lower copy before it on the path.
    reached_from: Vec<Option<usize>>,
    /// An upper copy with no link yet, at which the search stopped.
    free: Option<usize>,
}

impl Matching {
    /// A matching with as many links as any. Each member in turn looks for a path to an upper copy
    /// with no link. Swapping the links and the other edges along such a path gains one link.
    fn maximum(poset: &Poset) -> Matching {
        let unlinked = vec![None; poset.size()];
        let mut matching = Matching { next: unlinked.clone(), previous: unlinked };
        for start in 0..poset.size() {
            let Search { reached_from, mut free, .. } = matching.search(poset, [start]);
            while let Some(upper) = free
                && let Some(lower) = reached_from[upper]
            {
                matching.previous[upper] = Some(lower);
                free = matching.next[lower].replace(upper);
            }
        }
        matching
    }

    /// Searches breadth first from these lower copies, until it finds an upper copy with no link.
    fn search(&self, poset: &Poset, starts: impl IntoIterator<Item = usize>) -> Search {
        let lowers = FixedBitSet::with_capacity(poset.size());
        let mut search = Search { lowers, reached_from: vec![None; poset.size()], free: None };
        let mut unreached = poset.all_members();
        let mut queue = VecDeque::from_iter(starts);
        while let Some(lower) = queue.pop_front() {
            budget::checkpoint();
            search.lowers.insert(lower);
            let mut uppers = poset.at_least_member(Player::Left, lower).clone();
            uppers.remove(lower);
            uppers.intersect_with(&unreached);
            unreached.difference_with(&uppers);
            for upper in uppers.ones() {
                search.reached_from[upper] = Some(lower);
                match self.previous[upper] {
                    Some(linked) => queue.push_back(linked),
                    None => return Search { free: Some(upper), ..search },
                }
            }
        }
        search
    }
}
