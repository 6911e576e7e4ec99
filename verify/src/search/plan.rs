//! The values that a variable takes: all of a finite domain, and part of an infinite one.

use cgt::Integer;
use cgt_syntax::program::{Binder, Node};
use proptest::strategy::{BoxedStrategy, Strategy};

use super::context::{Depth, Machine};
use super::evidence::Evidence;
use crate::error::Result;
use crate::interpret::{Extent, Members};
use crate::value::{Infinite, Value};

/// How many integers of an open range are all tried, when one, two, three or more variables have
/// infinite domains; and how far the samples reach.
pub(crate) const RUNS: [(u32, u32); 4] = [(32, 200), (12, 40), (10, 24), (5, 16)];

/// What a search does with one domain.
#[derive(Clone)]
pub(super) struct Plan {
    /// What it tries in full.
    pub(super) members: Members,
    /// What lies beyond, if the domain is infinite.
    pub(super) rest: Option<Rest>,
}

/// An infinite domain, with the sizes up to which it is listed and sampled.
#[derive(Clone)]
pub(super) enum Rest {
    Integers { start: Integer, listed: u64, sampled: u64 },
    Domain { domain: Infinite, listed: u32, extra: Option<&'static str>, sampled: u32 },
}

impl Rest {
    /// Whether samples can find anything that was not listed.
    pub(super) fn has_more(&self) -> bool {
        match self {
            Rest::Integers { listed, sampled, .. } => sampled > listed,
            Rest::Domain { listed, sampled, .. } => sampled > listed,
        }
    }

    /// Any member within reach, or if `beyond`, one that was not listed where that can be told.
    pub(super) fn strategy(&self, beyond: bool) -> Option<BoxedStrategy<Value>> {
        match self.clone() {
            Rest::Integers { start, listed, sampled } => {
                let places = if beyond { listed } else { 0 }..sampled;
                let member = move |place| Value::from(&start + Integer::from(place));
                (!places.is_empty()).then(|| places.prop_map(member).boxed())
            }
            Rest::Domain { domain, sampled, .. } => {
                domain.strategy.as_ref().map(|strategy| strategy(sampled))
            }
        }
    }

    pub(super) fn was_listed(&self, value: &Value) -> bool {
        matches!(self, Rest::Domain { listed, .. } if value.size() <= u64::from(*listed))
    }

    /// The part listed and the part sampled, in words.
    pub(super) fn describe(&self, name: &str) -> [String; 2] {
        match self {
            Rest::Integers { start, listed, sampled } => [listed, sampled].map(|length| {
                format!("{name} in {start}..={}", start + Integer::from(*length) - Integer::ONE)
            }),
            Rest::Domain { domain, listed, extra, sampled } => {
                let up_to =
                    |size| format!("{name} in {} to {} {size}", domain.name(), domain.measure);
                [
                    up_to(listed)
                        + &extra.map(|extra| format!(" and in {extra}")).unwrap_or_default(),
                    up_to(sampled),
                ]
            }
        }
    }
}

/// Whether the variable's domain is infinite, as far as can be told before any case is bound.
pub(super) fn looks_infinite(machine: &mut Machine, binder: &Binder) -> Result<bool> {
    if binder.dependent {
        let is_open = matches!(machine.code[binder.domain], Node::Range { end: None, .. });
        return Ok(is_open || binder.upto.is_some());
    }
    Ok(match machine.value(binder.domain)? {
        Value::Range(range) => range.last.is_none(),
        domain => matches!(domain, Value::Infinite(_)),
    })
}

impl Plan {
    /// What to try of the variable's domain, when `breadth` variables have infinite ones. An open
    /// range is tried in full at least as far as `past`.
    pub(super) fn new(
        machine: &mut Machine,
        binder: &Binder,
        breadth: usize,
        past: Option<i64>,
    ) -> Result<Plan> {
        let (extent, options) = (machine.extent(binder)?, machine.searcher.options);
        if let Some((_, n)) = options.pins.iter().find(|(pinned, _)| std::ptr::eq(*pinned, binder))
            && !matches!(machine.value(binder.domain)?, Value::Range(range) if !range.contains(n))
        {
            return Ok(Plan::of_integers(n, Some(n), 1, None, options.depth));
        }
        match extent {
            Extent::Finite(members) => Ok(Plan { members, rest: None }),
            Extent::From(start, cap) => {
                Ok(Plan::of_integers(&start, cap.as_ref(), breadth, past, options.depth))
            }
            Extent::Infinite(domain, cap) => {
                Plan::of_domain(machine, binder, domain, cap.unwrap_or(u32::MAX), breadth)
            }
        }
    }

    fn of_integers(
        start: &Integer,
        cap: Option<&Integer>,
        breadth: usize,
        past: Option<i64>,
        depth: Depth,
    ) -> Plan {
        let scale = if depth == Depth::Deep { 2 } else { 1 };
        let (listed, sampled) = RUNS[breadth.clamp(1, RUNS.len()) - 1];
        let (mut listed, mut sampled) = (scale * u64::from(listed), scale * u64::from(sampled));
        if let Some(past) = past {
            listed += Members::between(start, &past.into()).len().min(1 << 12);
        }
        if let Some(cap) = cap {
            sampled = Members::between(start, cap).len();
            // What samples would cover anyway is better tried in order.
            let all_will_do = breadth <= 1 && sampled <= listed + depth.samples();
            listed = if all_will_do { sampled } else { listed.min(sampled) };
        }
        let rest = Rest::Integers { start: start.clone(), listed, sampled: sampled.max(listed) };
        Plan {
            members: Members::Integers { start: start.clone(), length: listed },
            rest: Some(rest),
        }
    }

    fn of_domain(
        machine: &mut Machine,
        binder: &Binder,
        domain: Infinite,
        cap: u32,
        breadth: usize,
    ) -> Result<Plan> {
        let is_deep = machine.searcher.options.depth == Depth::Deep;
        let listed = domain.exhaustive(breadth, is_deep).min(cap);
        let sampled = domain.sampled.min(cap).max(listed);
        let mut members =
            domain.members(listed).map_err(|why| machine.refused(binder.domain, "", &[], why))?;
        // Only the statement's first variable, as these are too many to try again and again.
        let is_alone = breadth == 1 && binder.slot == 0 && machine.depth() == 0;
        let extra = domain.extra.filter(|_| is_alone && is_deep && cap > listed);
        if let Some(extra) = extra {
            members = members.iter().cloned().chain((extra.members)()).collect();
        }
        let rest = Rest::Domain { domain, listed, extra: extra.map(|extra| extra.name), sampled };
        Ok(Plan { members: Members::Listed(members), rest: Some(rest) })
    }

    /// Whether samples can find anything that is not listed.
    pub(super) fn has_more(&self) -> bool {
        self.rest.as_ref().is_some_and(Rest::has_more)
    }

    /// Records what the plan leaves untried.
    pub(super) fn note_in(&self, evidence: &mut Evidence) {
        evidence.partial |= self.rest.is_some();
        evidence.more |= self.has_more();
    }
}
