//! The loopy steps of a plan. All its braces go into one graph, so that a shared part stays shared.

use cgt_syntax::literal::{Op, Step};
use cgt_syntax::{Error, NamedLoopy, Power};
use rustc_hash::FxHashMap;

use super::{Build, CHECKED, Value};
use crate::loopy::{Builder, Node};
use crate::{LoopyGame, Player, Stopper};

/// The braces of a literal so far.
#[derive(Default)]
pub(super) struct Graph {
    builder: Builder,
    positions: FxHashMap<usize, Node>,
}

impl Graph {
    fn position(&mut self, position: usize) -> Node {
        *self.positions.entry(position).or_insert_with(|| self.builder.node())
    }

    fn node(&mut self, value: Value) -> Node {
        match value {
            Value::Node(node) => node,
            Value::Loopy(game) => self.builder.insert(game),
            short => short.game().into(),
        }
    }
}

impl Build<'_> {
    /// The result of a step that does not lead back to a game around it.
    pub(super) fn loopy(&self, step: usize) -> LoopyGame {
        match self.value(step) {
            Value::Loopy(game) => game.clone(),
            Value::Node(node) => self.graph.builder.part(*node),
            short => short.game().into(),
        }
    }

    pub(super) fn loopy_step(&mut self, step: &Step) -> Result<Value, Error> {
        Ok(Value::Loopy(match &step.op {
            Op::Back(position) => return Ok(Value::Node(self.graph.position(*position))),
            Op::Braces { position, options } => {
                let node = self.graph.position(*position);
                for (player, options) in Player::BOTH.into_iter().zip(options) {
                    for option in self.options(options).collect::<Vec<_>>() {
                        let option = self.graph.node(option);
                        self.graph.builder.add_option(node, player, option);
                    }
                }
                return Ok(Value::Node(node));
            }
            Op::Named(name) => named(*name),
            Op::PowerOn(Power::Single) => Stopper::up_power_on().into(),
            Op::PowerOn(Power::Sum) => Stopper::up_sum_on().into(),
            Op::Negative(of) => -self.loopy(*of),
            Op::Sum(a, b) => self.loopy(*a) + self.loopy(*b),
            Op::Times(count, of) => self.loopy(*of).times(self.whole(count)),
            Op::Canonical(of) => {
                let game = self.loopy(*of);
                Stopper::try_from(&game).map_or(game, LoopyGame::from)
            }
            Op::OrdinalSum(base, branch) => {
                let base = match self.value(*base) {
                    Value::Form(form) => {
                        let side = |player| form.options(player).iter().map(|o| o.value().into());
                        LoopyGame::new(side(Player::Left), side(Player::Right))
                    }
                    _ => self.loopy(*base),
                };
                base.ordinal_sum(&self.loopy(*branch))
            }
            Op::Sides(onside, offside) => {
                LoopyGame::with_sides(self.loopy(*onside), self.loopy(*offside)).map_err(|why| {
                    Error::new(step.span, why.to_string())
                        .with_help("put the greater game first, or write one graph in braces")
                })?
            }
            _ => unreachable!("{CHECKED}"),
        }))
    }
}

fn named(name: NamedLoopy) -> LoopyGame {
    match name {
        NamedLoopy::On => Stopper::on().into(),
        NamedLoopy::Off => Stopper::off().into(),
        NamedLoopy::Over => Stopper::over().into(),
        NamedLoopy::Under => Stopper::under().into(),
        NamedLoopy::Dud => LoopyGame::dud(),
        NamedLoopy::Tis => LoopyGame::tis(),
        NamedLoopy::Tisn => LoopyGame::tisn(),
    }
}
