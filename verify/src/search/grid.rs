//! The cases of several independent variables, numbered in one run so that it can be cut anywhere.

use std::ops::{ControlFlow, Range};

use cgt::budget;
use cgt_syntax::program::Binder;

use super::context::Machine;
use crate::error::Result;
use crate::interpret::Members;

/// Each variable's slot and values. The last changes fastest.
pub(super) struct Grid {
    axes: Vec<(usize, Members)>,
    pub(super) length: u64,
}

impl Grid {
    /// Takes the leading variables, for as long as they are independent and their cases can be numbered.
    pub(super) fn new(
        binders: &[Binder],
        mut members: impl FnMut(usize) -> Result<Members>,
    ) -> Result<Grid> {
        let mut grid = Grid { axes: Vec::new(), length: 1 };
        for (place, binder) in binders.iter().take_while(|binder| !binder.dependent).enumerate() {
            let members = members(place)?;
            let Some(length) = grid.length.checked_mul(members.len()) else { break };
            grid.axes.push((binder.slot, members));
            grid.length = length;
        }
        Ok(grid)
    }

    /// How many variables it has.
    pub(super) fn width(&self) -> usize {
        self.axes.len()
    }

    /// Binds the variables to each of these cases in turn, and does `work`.
    #[inline]
    pub(super) fn each<'a>(
        &self,
        machine: &mut Machine<'a>,
        mut cases: Range<u64>,
        mut work: impl FnMut(&mut Machine<'a>) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let Some(((slot, members), outer)) = self.axes.split_last() else { return Ok(()) };
        while !cases.is_empty() {
            let (mut row, first) = (cases.start / members.len(), cases.start % members.len());
            for (slot, members) in outer.iter().rev() {
                machine.locals[*slot] = members.get(row % members.len());
                row /= members.len();
            }
            let run = (members.len() - first).min(cases.end - cases.start);
            for place in first..first + run {
                budget::checkpoint();
                machine.locals[*slot] = members.get(place);
                if work(machine)?.is_break() {
                    return Ok(());
                }
            }
            cases.start += run;
        }
        Ok(())
    }
}
