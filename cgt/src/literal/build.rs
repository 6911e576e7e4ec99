//! Carrying out a plan, one step after another, so that no depth of text reaches the stack.

use cgt_syntax::literal::{Op, Options, Plan, Sort, Whole};
use cgt_syntax::{Error, Power};
use num_rational::BigRational;

use super::loopy::Graph;
use super::{CHECKED, Spliced};
use crate::loopy::Node;
use crate::{ByPlayer, Dyadic, Form, Game, Integer, LoopyGame, Nimber, Uptimal, budget};

/// The result of a step.
#[derive(Clone)]
pub enum Value {
    Game(Game),
    Form(Form),
    Loopy(LoopyGame),
    /// Loopy braces, as a node of the literal's graph.
    Node(Node),
}

impl Value {
    pub(super) fn game(&self) -> Game {
        match self {
            Value::Game(game) => *game,
            Value::Form(form) => form.value(),
            Value::Loopy(_) | Value::Node(_) => unreachable!("{CHECKED}"),
        }
    }

    pub(super) fn form(&self) -> Form {
        match self {
            Value::Form(form) => *form,
            _ => self.game().into(),
        }
    }

    /// The negative of a spliced value.
    fn negative(&self) -> Value {
        match self {
            Value::Form(form) => Value::Form(-*form),
            Value::Loopy(game) => Value::Loopy(-game),
            _ => Value::Game(-self.game()),
        }
    }
}

pub(super) struct Build<'a> {
    values: Vec<Value>,
    splices: &'a [Spliced],
    pub graph: Graph,
}

impl<'a> Build<'a> {
    pub fn run(plan: &Plan, splices: &'a [Spliced]) -> Result<Build<'a>, Error> {
        let values = Vec::with_capacity(plan.steps.len());
        let mut build = Build { values, splices, graph: Graph::default() };
        for step in &plan.steps {
            budget::checkpoint();
            let value = match (&step.op, step.sort) {
                (Op::Splice(index), _) => splices[*index].values()[0].clone(),
                (op, Sort::Game) => Value::Game(build.game(op)),
                (op, Sort::Form) => Value::Form(build.form(op)),
                (_, Sort::Loopy) => build.loopy_step(step)?,
            };
            build.values.push(value);
        }
        Ok(build)
    }

    pub fn value(&self, step: usize) -> &Value {
        &self.values[step]
    }

    fn game(&self, op: &Op) -> Game {
        let game = |step: &usize| self.value(*step).game();
        let games = |options| self.options(options).map(|option| option.game());
        let dyadic = |x: &BigRational| Dyadic::from_rational(x).expect(CHECKED);
        match op {
            Op::Number(x) => dyadic(x).into(),
            Op::Nimber(size) => Nimber::new(self.whole(size)).expect(CHECKED).into(),
            Op::Ups(count) => Game::ups(count.clone()),
            Op::Power(Power::Single, x) => Game::up_power(&dyadic(x)).expect(CHECKED),
            Op::Power(Power::Sum, x) => Game::up_sum(&dyadic(x)).expect(CHECKED),
            Op::UpSum(index) => {
                Game::up_sum(&self.splices[*index].whole().clone().into()).expect(CHECKED)
            }
            Op::Digits(digits) => Uptimal::from_digits(digits.iter().cloned()).into(),
            Op::Braces { options: [left, right], .. } => Game::new(games(left), games(right)),
            Op::Negative(of) => -game(of),
            Op::Sum(a, b) => game(a) + game(b),
            Op::Times(count, of) => game(of).times(self.whole(count)),
            Op::OrdinalSum(base, branch) => match self.value(*base) {
                Value::Form(base) => base.ordinal_sum_value(game(branch)),
                base => base.game().ordinal_sum(game(branch)),
            },
            Op::OrdinalSumOfOptions([left, right], branch) => {
                let base = ByPlayer::new(games(left).collect(), games(right).collect());
                Game::ordinal_sum_of_options(&base, game(branch))
            }
            _ => unreachable!("{CHECKED}"),
        }
    }

    fn form(&self, op: &Op) -> Form {
        let form = |step: &usize| self.value(*step).form();
        let forms = |options| self.options(options).map(|option| option.form());
        match op {
            Op::Braces { options: [left, right], .. } => Form::new(forms(left), forms(right)),
            Op::Negative(of) => -form(of),
            Op::Sum(a, b) => form(a) + form(b),
            Op::Times(count, of) => form(of).times(self.whole(count)),
            Op::OrdinalSum(base, branch) => form(base).ordinal_sum(form(branch)),
            Op::Canonical(of) => self.value(*of).game().into(),
            _ => unreachable!("{CHECKED}"),
        }
    }

    pub fn options(&self, options: &[Options]) -> impl Iterator<Item = Value> {
        options.iter().flat_map(|option| {
            let (values, negated) = match *option {
                Options::One(step) => (std::slice::from_ref(self.value(step)), false),
                Options::Spliced { index, negated } => (self.splices[index].values(), negated),
            };
            values.iter().map(move |value| if negated { value.negative() } else { value.clone() })
        })
    }

    pub fn whole(&self, whole: &Whole) -> Integer {
        match whole {
            Whole::Written(n) => n.clone().into(),
            Whole::Spliced(index) => self.splices[*index].whole().clone(),
        }
    }
}
