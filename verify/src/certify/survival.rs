//! Proofs about stoppers: that alternating play ends, and who survives their difference.

use cgt::budget;
use cgt_kernel::Form;
use rustc_hash::{FxHashMap, FxHashSet};

use super::script::{Fact, Script};
use super::text::Result;

/// `(G, H)` is the position `H - G`.
type Position = (Form, Form);

/// For each position with Right to move, Left's replies to each of Right's moves.
type Arena = FxHashMap<Position, Vec<Vec<Position>>>;

impl Script {
    /// Shows that both are stoppers, and whether `G <= H`.
    pub(super) fn compare_stoppers(&mut self, g: Form, h: Form) -> Result<bool> {
        self.show_stoppers([g, h])?;
        let start = self.forms.pair(g, h);
        if let Some(holds) = self.known(Fact::Order(start)) {
            return Ok(holds);
        }
        let (arena, found) = self.explore(start)?;
        // Right's winning move from each position that Left loses, to replies that were lost earlier.
        let (mut lost, mut count) = (FxHashMap::default(), usize::MAX);
        while std::mem::replace(&mut count, lost.len()) != lost.len() {
            for &position in found.iter().rev() {
                budget::checkpoint();
                for (choice, replies) in arena[&position].iter().enumerate() {
                    if self.safe_reply(replies, &arena, &lost)?.is_none() {
                        lost.entry(position).or_insert(choice);
                    }
                }
            }
        }
        if lost.contains_key(&start) {
            self.show_lost(start, &arena, &lost)?;
            return Ok(false);
        }
        let (mut safe, mut seen) = (vec![start], FxHashSet::from_iter([start]));
        for next in 0.. {
            let Some(position) = safe.get(next) else { break };
            for replies in &arena[position] {
                match self.safe_reply(replies, &arena, &lost)? {
                    Some(reply) if arena.contains_key(&reply) => {
                        safe.extend(seen.insert(reply).then_some(reply))
                    }
                    Some((g, h)) => _ = self.compare(g, h)?,
                    None => unreachable!("a position that is not lost has a reply to each move"),
                }
            }
        }
        self.step("survives", &Vec::from_iter(safe.iter().flat_map(|&(g, h)| [g, h])))?;
        safe.into_iter().for_each(|position| self.learn(Fact::Order(position), true));
        Ok(true)
    }

    /// The positions that play reaches and that are neither short nor settled, and their order.
    fn explore(&mut self, start: Position) -> Result<(Arena, Vec<Position>)> {
        let (mut arena, mut found, mut waiting) = (Arena::default(), Vec::new(), vec![start]);
        while let Some(position @ (g, h)) = waiting.pop() {
            budget::checkpoint();
            let is_short = self.forms.is_short(g) && self.forms.is_short(h);
            if !is_short
                && self.known(Fact::Order(position)).is_none()
                && !arena.contains_key(&position)
            {
                let threats = self.forms.threats(position)?.into_iter();
                let moves =
                    threats.map(|threat| self.forms.threats(threat)).collect::<Result<Vec<_>>>()?;
                waiting.extend(moves.iter().flatten());
                arena.insert(position, moves);
                found.push(position);
                self.has_room(found.len() + waiting.len())?;
            }
        }
        Ok((arena, found))
    }

    /// A reply that is not known to lose.
    fn safe_reply(
        &mut self,
        replies: &[Position],
        arena: &Arena,
        lost: &FxHashMap<Position, usize>,
    ) -> Result<Option<Position>> {
        for &reply @ (g, h) in replies {
            let is_safe = match self.known(Fact::Order(reply)) {
                Some(holds) => holds,
                None if arena.contains_key(&reply) => !lost.contains_key(&reply),
                None => self.value(g)? <= self.value(h)?,
            };
            if is_safe {
                return Ok(Some(reply));
            }
        }
        Ok(None)
    }

    fn show_lost(
        &mut self,
        position: Position,
        arena: &Arena,
        lost: &FxHashMap<Position, usize>,
    ) -> Result<()> {
        let (g, h) = position;
        match lost.get(&position) {
            Some(&choice) if self.known(Fact::Order(position)).is_none() => {
                for &reply in &arena[&position][choice] {
                    self.deeper(|this| this.show_lost(reply, arena, lost))?;
                }
                self.step("loses", &[g, h])?;
                self.learn(Fact::Order(position), false);
                Ok(())
            }
            _ => self.compare(g, h).map(drop),
        }
    }

    fn show_stoppers(&mut self, games: [Form; 2]) -> Result<()> {
        let (mut listed, mut finished) = (Vec::new(), FxHashMap::default());
        for game in games {
            self.list_endings(game, &mut listed, &mut finished)?;
        }
        for next in 0.. {
            let Some(&game) = listed.get(next) else { break };
            self.list_endings(self.forms.negative(game), &mut listed, &mut finished)?;
        }
        if !listed.is_empty() {
            self.step("stoppers", &listed)?;
            listed.into_iter().for_each(|game| self.learn(Fact::Stopper(game), true));
        }
        Ok(())
    }

    /// Lists a form after all that alternating play reaches from it, each turned so that Left is to move.
    fn list_endings(
        &mut self,
        g: Form,
        listed: &mut Vec<Form>,
        finished: &mut FxHashMap<Form, bool>,
    ) -> Result<()> {
        if self.forms.is_short(g)
            || self.known(Fact::Stopper(g)).is_some()
            || finished.get(&g) == Some(&true)
        {
            return Ok(());
        }
        if finished.insert(g, false).is_some() {
            return Err(
                "one of its games has an alternating cycle, and the kernel compares only stoppers"
                    .into(),
            );
        }
        self.has_room(finished.len())?;
        for &option in self.forms.left(g)?.iter() {
            self.deeper(|this| this.list_endings(this.forms.negative(option), listed, finished))?;
        }
        finished.insert(g, true);
        listed.push(g);
        Ok(())
    }
}
