//! `*_2`, `+_2` and `-_2`, which LaTeX means as subscripts.
//!
//! `_2` is also a name, so the parser leaves it as one. It is a subscript if it is not defined.

use super::{Resolver, Result};
use crate::lexer::plain;
use crate::program::{Constant, Node};
use crate::{ExprId, Name};

impl Resolver<'_> {
    /// What a name that is no variable means as a subscript, if it is one.
    pub(super) fn subscript(&mut self, name: &Name, id: ExprId) -> Result<Option<Node>> {
        let Some(text) = name.text.strip_prefix('_') else { return Ok(None) };
        let sign = self.source[..name.span.start].chars().next_back().map(plain);
        if !matches!(sign, Some('*' | '+' | '-')) || self.definitions.is_constant(&name.text) {
            return Ok(None);
        }
        let subscript = if let Ok(number) = text.parse() {
            Node::Constant(Constant::Number(number))
        } else if self.slot_of(text).is_some() {
            self.name(text, id)?
        } else {
            return Ok(None);
        };
        if sign == Some('*') {
            return Ok(Some(subscript));
        }
        // The sign is read as an operator, and a miny is the negative of a tiny.
        let subscript = self.push(subscript, id);
        Ok(Some(self.tiny(id, subscript, false)))
    }
}
