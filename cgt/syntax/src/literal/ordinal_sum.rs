//! The steps for `G:H`, which depends on how its base is written.

use super::lower::{Lowering, Place, Result};
use super::{Op, Sort};
use crate::Span;
use crate::program::{Constant, Id, Item, Node, Origin, Program};

impl Lowering<'_> {
    pub fn ordinal_sum(
        &mut self,
        base: Id,
        canonical: bool,
        branch: Id,
        place: Place,
        span: Span,
    ) -> Result {
        self.check_spelt_out(base)?;
        self.check_spelt_out(branch)?;
        if place == Place::Loopy && (self.loops[base.0] || self.loops[branch.0]) {
            return self.loopy_ordinal_sum(base, canonical, branch, span);
        }
        let is_value = canonical || place == Place::Value;
        let branch = self.lower(branch, if is_value { Place::Value } else { Place::Short })?;
        let sort = if is_value { Sort::Game } else { self.sort(branch) };

        // The value depends only on the values of the base's options, which may be too large to
        // spell out as forms.
        let written = match self.program[base] {
            Node::AsForm(braces) => &self.program[braces],
            ref node => node,
        };
        if sort == Sort::Game
            && !canonical
            && matches!(written, Node::Braces { .. } | Node::Switch(_))
        {
            let braces = self.lower(base, Place::Value)?;
            let Op::Braces { options, .. } = &self.steps[braces].op else {
                unreachable!("braces and switches are lowered to braces")
            };
            return Ok(self.push(Op::OrdinalSumOfOptions(options.clone(), branch), sort, span));
        }
        let step = self.lower(base, if canonical { Place::Value } else { Place::Short })?;
        if !canonical && self.sort(step) != Sort::Form {
            return Err(self.program.lost_form(base));
        }
        Ok(self.push(Op::OrdinalSum(step, branch), sort, span))
    }

    /// A loopy base stands for its canonical form, unless it is written in braces.
    fn loopy_ordinal_sum(&mut self, base: Id, canonical: bool, branch: Id, span: Span) -> Result {
        let place = if self.loops[base.0] { Place::Loopy } else { Place::Short };
        let (mut step, branch) = (self.operand(base, place)?, self.operand(branch, Place::Loopy)?);
        match (self.sort(step), &self.program[base]) {
            (Sort::Game, _) if !canonical => return Err(self.program.lost_form(base)),
            (Sort::Game | Sort::Form, _) => {}
            (_, Node::Braces { .. } | Node::Switch(_)) if !canonical => {}
            _ => step = self.push(Op::Canonical(step), Sort::Loopy, span),
        }
        Ok(self.push(Op::OrdinalSum(step, branch), Sort::Loopy, span))
    }
}

/// For each part, whether it is written with a loop in it. A splice in an ordinal sum is a short game.
pub(super) fn written_loops(program: &Program) -> Vec<bool> {
    let mut loops: Vec<bool> = Vec::new();
    for id in program.ids() {
        let shows = |part: &Id| loops[part.0];
        let has_loop =
            |items: &Vec<Item>| items.iter().filter_map(Item::body).any(|one| shows(&one));
        loops.push(match &program[id] {
            Node::Constant(Constant::Loopy(_)) | Node::Enclosing(_) | Node::Earlier { .. } => true,
            Node::Variable(_, Origin::Bound(value)) | Node::Let(_, value) => shows(value),
            Node::Braces { options, .. } => options.iter().any(has_loop),
            Node::Switch(items) => has_loop(items),
            Node::Add(a, b) | Node::Subtract(a, b) => shows(a) || shows(b),
            Node::OrdinalSum { base, branch, .. } => shows(base) || shows(branch),
            Node::Call(_, arguments) => arguments.iter().any(shows),
            _ => false,
        });
    }
    loops
}
