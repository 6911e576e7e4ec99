//! Games by the textbook's definitions. Nothing is simplified, and nothing is shared with `cgt`.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

/// A form, by its place in a table, so that `==` is identity.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Form(usize);

type Options = [BTreeSet<Form>; 2];

thread_local! {
    static OPTIONS: RefCell<Vec<Options>> = RefCell::default();
    static PLACES: RefCell<HashMap<Options, Form>> = RefCell::default();
    static SUMS: RefCell<HashMap<(Form, Form), Form>> = RefCell::default();
    static ORDER: RefCell<HashMap<(Form, Form), bool>> = RefCell::default();
}

impl Form {
    pub fn new(
        left: impl IntoIterator<Item = Form>,
        right: impl IntoIterator<Item = Form>,
    ) -> Form {
        let options = [BTreeSet::from_iter(left), BTreeSet::from_iter(right)];
        let add = |options: &Options| {
            OPTIONS.with_borrow_mut(|all| {
                all.push(options.clone());
                Form(all.len() - 1)
            })
        };
        PLACES.with_borrow_mut(|places| *places.entry(options).or_insert_with_key(add))
    }

    pub fn integer(n: i64) -> Form {
        match n {
            0 => Form::new([], []),
            1.. => Form::new([Form::integer(n - 1)], []),
            _ => Form::new([], [Form::integer(n + 1)]),
        }
    }

    pub fn star() -> Form {
        Form::new([Form::integer(0)], [Form::integer(0)])
    }

    /// Left's options for side 0, and Right's for side 1.
    pub fn options(self, side: usize) -> Vec<Form> {
        OPTIONS.with_borrow(|all| all[self.0][side].iter().copied().collect())
    }

    pub fn negative(self) -> Form {
        let side = |side| self.options(side).into_iter().map(Form::negative);
        Form::new(side(1), side(0))
    }

    pub fn plus(self, other: Form) -> Form {
        if let Some(sum) = SUMS.with_borrow(|sums| sums.get(&(self, other)).copied()) {
            return sum;
        }
        let side = |side| {
            let here = self.options(side).into_iter().map(|option| option.plus(other));
            here.chain(other.options(side).into_iter().map(|option| self.plus(option)))
        };
        let sum = Form::new(side(0), side(1));
        SUMS.with_borrow_mut(|sums| sums.insert((self, other), sum));
        sum
    }

    pub fn ordinal_sum(self, branch: Form) -> Form {
        let side = |side| {
            let later = branch.options(side).into_iter().map(|option| self.ordinal_sum(option));
            self.options(side).into_iter().chain(later)
        };
        Form::new(side(0), side(1))
    }

    pub fn is_at_most(self, other: Form) -> bool {
        if let Some(known) = ORDER.with_borrow(|order| order.get(&(self, other)).copied()) {
            return known;
        }
        let holds = !self.options(0).into_iter().any(|option| other.is_at_most(option))
            && !other.options(1).into_iter().any(|option| option.is_at_most(self));
        ORDER.with_borrow_mut(|order| order.insert((self, other), holds));
        holds
    }

    pub fn equals(self, other: Form) -> bool {
        self.is_at_most(other) && other.is_at_most(self)
    }

    pub fn height(self) -> i64 {
        let options = [self.options(0), self.options(1)].concat();
        options.into_iter().map(|option| option.height() + 1).max().unwrap_or(0)
    }
}
