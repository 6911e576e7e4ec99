//! Calls of operators, Rust functions and the user's definitions.

use std::mem::replace;

use cgt::budget;
use cgt_syntax::program::{Callee, Id, Node};
use smallvec::SmallVec;

use super::code::Code;
use super::environment::{Clause, Definition};
use super::patterns::Bound;
use super::{Interpreter, Searcher, slots};
use crate::error::{Error, Result};
use crate::library::function::{self, Function};
use crate::value::{Arguments, Refusal, Value, weight};
use crate::work;

/// The most calls of definitions that may be unfinished at once.
const MOST_CALLS: usize = 250_000;
/// The work of entering a definition and of remembering its result.
const CALL: u64 = 20;

impl<'a, S: Searcher<'a>> Interpreter<'a, S> {
    /// `A + B - C`, from the left and in a loop. Integers and short games skip the table of functions.
    #[inline]
    pub(super) fn sum(&mut self, whole: Id) -> Result<Value> {
        let (mut first, mut terms) = (whole, SmallVec::<[_; 4]>::new());
        while let Node::Add(rest, term) | Node::Subtract(rest, term) = self.code[first]
            && (first == whole || !self.code.is_kept(first))
        {
            terms.push((first, term));
            first = rest;
        }
        let mut total = self.value(first)?;
        while let Some((id, term)) = terms.pop() {
            budget::checkpoint();
            let adds = matches!(self.code[id], Node::Add(..));
            total = match (total, self.value(term)?) {
                (Value::Integer(a), Value::Integer(b))
                    if let Some(n) = if adds { a.checked_add(b) } else { a.checked_sub(b) } =>
                {
                    Value::Integer(n)
                }
                (Value::Game(g), Value::Game(h)) => {
                    work::charge(|| weight::of_sum(&[Value::Game(g), Value::Game(h)]));
                    if adds { g + h } else { g - h }.into()
                }
                (a, b) => self.call_function(id, &[a, b])?,
            };
        }
        Ok(total)
    }

    #[inline]
    pub(super) fn call_function(&mut self, id: Id, arguments: &[Value]) -> Result<Value> {
        let overloads = self.code.overloads(id);
        work::charge(|| match &self.code[id] {
            Node::Call(Callee::External(..), _) => work::UNKNOWN,
            _ => weight::of_call(overloads[0].name(), arguments),
        });
        function::call(overloads, arguments).map_err(|refusal| {
            self.refused(id, overloads.first().map_or("", Function::name), arguments, refusal)
        })
    }

    /// The error for a function of this name that gave no value.
    #[cold]
    pub(crate) fn refused(
        &mut self,
        id: Id,
        name: &str,
        arguments: &[Value],
        refusal: Refusal,
    ) -> Error {
        if let Some(error) = arguments.iter().find_map(Value::failure) {
            return error;
        }
        let is_as_written =
            arguments.is_empty() || matches!(name, "[]" | "++") || name.starts_with("form of ");
        let call =
            if is_as_written { self.code.text(id) } else { function::quote(name, arguments) };
        let mut at = id;
        if let Refusal::Mismatch(place, _) = refusal {
            if let Node::Call(_, written) = &self.code[id] {
                at = written.get(place).copied().unwrap_or(id);
            }
            if arguments.get(place).is_some_and(|found| !found.is_settled()) {
                return self.unsettled(at);
            }
        }
        refusal.into_error(self.code.span(at), name, &call, arguments)
    }

    /// How many calls of definitions are unfinished.
    pub(crate) fn depth(&self) -> usize {
        self.calls.len()
    }

    /// A call of a definition, as it is written.
    #[inline]
    pub(super) fn written_call(&mut self, id: Id, index: usize, written: &[Id]) -> Result<Value> {
        if let Some(value) = self.recall(index, written) {
            return Ok(value);
        }
        let arguments = self.values(written)?;
        self.call_definition(id, index, arguments)
    }

    /// The remembered result of a call, if its arguments take no work.
    #[inline]
    fn recall(&self, index: usize, written: &[Id]) -> Option<Value> {
        let definition = self.linked.definition(index);
        if definition.ruleset.is_some() {
            return None;
        }
        let mut arguments = SmallVec::<[&Value; 4]>::new();
        for &id in written {
            arguments.push(self.at_hand(id)?);
        }
        definition.results.get(&arguments)
    }

    pub(crate) fn call_definition(
        &mut self,
        id: Id,
        index: usize,
        arguments: SmallVec<[Value; 2]>,
    ) -> Result<Value> {
        let definition = self.linked.definition(index);
        if let Some(ruleset) = &definition.ruleset {
            return Ok(self.position(index, ruleset, Arguments::new(arguments)));
        }
        if let Some(value) = definition.results.get(&arguments) {
            return Ok(value);
        }
        let arguments = Arguments::new(arguments);
        let value = self.new_call(id, definition, (index, arguments.clone()))?;
        definition.results.insert(arguments, value.clone());
        Ok(value)
    }

    /// A call whose result is not remembered.
    #[inline(never)]
    fn new_call(
        &mut self,
        id: Id,
        definition: &'a Definition,
        call: (usize, Arguments),
    ) -> Result<Value> {
        let (Definition { name, .. }, span) = (definition, self.code.span(id));
        let fault = |what: &str, remedy: &str| {
            Error::new(span, format!("`{}` {what}", call.1.quote(name))).with_help(remedy)
        };
        let base_case = "give it a base case that every call reaches, above the general clause";
        if self.calls.len() >= MOST_CALLS {
            return Err(fault(&format!("is more than {MOST_CALLS} calls deep"), base_case));
        }
        if !self.calls.insert(call.clone()) {
            return Err(fault("needs its own value", base_case));
        }
        let value = self.detached(|this| this.first_match(definition, &call.1.values));
        self.calls.remove(&call);
        value?.ok_or_else(|| fault("matches no clause", "add a `let` whose patterns fit this case"))
    }

    pub(super) fn first_match(
        &mut self,
        definition: &'a Definition,
        arguments: &[Value],
    ) -> Result<Option<Value>> {
        work::charge(|| CALL);
        let chosen = self.candidates(definition, arguments);
        'clauses: for turn in 0..chosen.as_ref().map_or(definition.clauses.len(), Vec::len) {
            let place = chosen.as_ref().map_or(turn, |places| places[turn]);
            let Clause { patterns, body } = &definition.clauses[place];
            let mut bound = Bound::new();
            for (pattern, argument) in patterns.iter().zip(arguments) {
                if let Some(pattern) = pattern
                    && !self.enter(pattern, slots(pattern, &[]), |this| {
                        this.fits(pattern.root(), argument, &mut bound)
                    })?
                {
                    continue 'clauses;
                }
            }
            let mut locals = slots(body, arguments);
            for (local, value) in locals[arguments.len()..].iter_mut().zip(bound) {
                *local = value;
            }
            return self.enter(body, locals, |this| this.value(body.root())).map(Some);
        }
        Ok(None)
    }

    /// Does `work` in other code, with these variables.
    pub(super) fn enter<T>(
        &mut self,
        code: &'a Code,
        locals: Vec<Value>,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let outside = (replace(&mut self.code, code), replace(&mut self.locals, locals));
        let value = budget::step(|| work(self));
        (self.code, self.locals) = outside;
        value.map_err(|error| error.within(&code.source))
    }
}
