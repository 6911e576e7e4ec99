//! A position whose ruleset is known only at run time.

use std::any::Any;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::Player;
use crate::budget;
use crate::rulesets::ruleset::Term;
use crate::rulesets::{Parts, Ruleset};

/// A position of any ruleset, as it stands in a [`Sum`](super::Sum).
#[derive(Clone)]
pub struct Summand(Arc<dyn AnyRuleset>);

/// The methods of a [`Ruleset`], in a form that needs no type.
trait AnyRuleset: Any + Send + Sync + fmt::Debug {
    fn equals(&self, other: &dyn Any) -> bool;
    fn write_hash(&self, hasher: &mut dyn Hasher);
    fn any_options(&self, player: Player) -> Vec<Summand>;
    fn any_split(&self, parts: &mut Parts<Summand>);
    fn any_complexity(&self) -> Option<u32>;
    fn any_priority(&self, player: Player) -> i32;
    fn any_lower_bound(&self, player: Player) -> Option<i64>;
    fn any_is_impartial(&self) -> bool;
}

impl<R: Ruleset + Send + Sync + 'static> AnyRuleset for R {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn write_hash(&self, mut hasher: &mut dyn Hasher) {
        self.hash(&mut hasher);
    }

    fn any_options(&self, player: Player) -> Vec<Summand> {
        let options = self.options(player).into_iter();
        options.inspect(|_| budget::checkpoint()).map(Summand::new).collect()
    }

    fn any_split(&self, parts: &mut Parts<Summand>) {
        let mut own = Parts::for_search();
        self.split(&mut own);
        parts.terms.extend(own.terms.into_iter().map(|term| match term {
            Term::Part { position, sign } => Term::Part { position: Summand::new(position), sign },
            Term::Entry(entry) => Term::Entry(entry),
        }));
    }

    fn any_complexity(&self) -> Option<u32> {
        self.complexity()
    }

    fn any_priority(&self, player: Player) -> i32 {
        self.priority(player)
    }

    fn any_lower_bound(&self, player: Player) -> Option<i64> {
        self.lower_bound(player)
    }

    fn any_is_impartial(&self) -> bool {
        self.is_impartial()
    }
}

impl Summand {
    pub(super) fn new<R: Ruleset + Send + Sync + 'static>(position: R) -> Summand {
        Summand(Arc::new(position))
    }

    /// The position, if it is an `R`.
    pub fn get<R: Any>(&self) -> Option<&R> {
        // A search over mixed rulesets asks for the `Summand` itself.
        (self as &dyn Any).downcast_ref().or_else(|| (&*self.0 as &dyn Any).downcast_ref())
    }
}

impl Ruleset for Summand {
    fn options(&self, player: Player) -> impl IntoIterator<Item = Summand> {
        (*self.0).any_options(player)
    }

    fn split(&self, parts: &mut Parts<Summand>) {
        (*self.0).any_split(parts);
    }

    fn complexity(&self) -> Option<u32> {
        (*self.0).any_complexity()
    }

    fn priority(&self, player: Player) -> i32 {
        (*self.0).any_priority(player)
    }

    fn lower_bound(&self, player: Player) -> Option<i64> {
        (*self.0).any_lower_bound(player)
    }

    fn is_impartial(&self) -> bool {
        (*self.0).any_is_impartial()
    }
}

impl PartialEq for Summand {
    fn eq(&self, other: &Summand) -> bool {
        (*self.0).equals(&*other.0)
    }
}

impl Eq for Summand {}

impl Hash for Summand {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (*self.0).write_hash(hasher);
    }
}

impl fmt::Debug for Summand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
