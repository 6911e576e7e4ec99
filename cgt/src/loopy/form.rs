//! Stoppers as written, and the single steps that simplify and reduce them.

use std::ops::Neg;

use super::graph::{Graph, Node};
use super::simplify::Simplifier;
use super::{LoopyGame, NotAStopper, Stop, Stopper};
use crate::Player;

/// A graph with no alternating cycle, as written.
///
/// [`Stopper`] simplifies all at once. This type does it one [`Step`] at a time, in any order, so
/// that a lemma about one step can be checked.
///
/// ```
/// use cgt::loopy::StopperForm;
/// use cgt::{Game, LoopyGame, Stopper};
///
/// // In {0, 1 | over}, Left's move to 0 is dominated.
/// let numbers = [0, 1].map(|n| LoopyGame::from(Game::from(n)));
/// let form = StopperForm::try_from(LoopyGame::new(numbers, [Stopper::over().into()]))?;
/// let steps = form.steps();
/// assert_eq!(steps[0].option().as_game(), Some(Game::ZERO));
/// assert!(steps[0].result().value() == form.value());
/// # Ok::<(), cgt::loopy::NotAStopper>(())
/// ```
#[derive(Clone)]
pub struct StopperForm(Graph);

/// The deletion of one dominated option, or the bypass of one reversible option, in a
/// [`StopperForm`].
#[derive(Clone, Debug)]
pub struct Step {
    graph: Graph,
    at: usize,
    player: Player,
    option: Node,
    through: Option<Node>,
}

impl StopperForm {
    /// The canonical form.
    pub fn value(&self) -> Stopper {
        Stopper::of(&self.0)
    }

    /// The graph. Its nodes are the ones that steps speak of.
    pub fn game(&self) -> LoopyGame {
        LoopyGame::from_graph(self.0.clone())
    }

    /// The forms that `player` can move to.
    pub fn options(&self, player: Player) -> impl Iterator<Item = StopperForm> {
        self.0.options(self.0.start(), player).map(|node| StopperForm(self.0.at(node)))
    }

    /// Whether the only cycles are passes.
    pub fn is_plumtree(&self) -> bool {
        self.0.has_only_passes()
    }

    /// Every way to delete a dominated option or bypass a reversible one, at any follower.
    pub fn steps(&self) -> Vec<Step> {
        self.steps_by(&Simplifier::new(&self.0, None))
    }

    /// Every way to delete an Inf-dominated option or bypass an Inf-reversible one, at any
    /// follower.
    ///
    /// `None` unless the form is partially reduced: otherwise a bypass would turn `over` into 1.
    pub fn inf_steps(&self) -> Option<Vec<Step>> {
        self.is_partially_reduced().then(|| self.steps_by(&Simplifier::modulo_inf(&self.0)))
    }

    /// Every deletion and bypass that this order allows.
    fn steps_by(&self, order: &Simplifier) -> Vec<Step> {
        let mut steps = Vec::new();
        for at in self.0.postorder() {
            for player in Player::BOTH {
                let options = &self.0.nodes()[at][player];
                for &option in options {
                    let step =
                        |through| Step { graph: self.0.clone(), at, player, option, through };
                    let mut rivals = options.iter().filter(|&&rival| rival != option);
                    if rivals.any(|&rival| order.prefers(player, rival, option)) {
                        steps.push(step(None));
                    }
                    let answers = self.0.options(option, !player);
                    for answer in answers {
                        if order.prefers(player, Node::inner(at), answer) {
                            steps.push(step(Some(answer)));
                        }
                    }
                }
            }
        }
        steps
    }

    /// For each inner node, the stop that should replace it. That is the stop that it is
    /// infinitesimally close to, unless it is already that stop in canonical form.
    fn replacements(&self) -> Vec<Option<Stop>> {
        let values = Simplifier::new(&self.0, None);
        let mut replacements = vec![None; self.0.nodes().len()];
        // The stop that each inner node already is, in canonical form.
        let mut canonical = vec![None; self.0.nodes().len()];
        for index in self.0.postorder() {
            let node = Node::inner(index);
            let stop = Stopper::from_canonical(values.simplest(node)).nearby_stop();
            let as_canonical_stop = |option: Node| match option.index() {
                Some(index) => canonical[index].clone(),
                None => self.0.as_stop(option),
            };
            let is_canonical = match &stop {
                Some(Stop::Number(number)) => Player::BOTH.iter().all(|&player| {
                    let expected = number.option(player).map(|option| Some(Stop::Number(option)));
                    self.0.options(node, player).map(as_canonical_stop).eq(expected)
                }),
                _ => self.0.as_stop(node).is_some(),
            };
            if is_canonical {
                canonical[index] = stop;
            } else {
                replacements[index] = stop;
            }
        }
        replacements
    }

    /// Whether every stoppish follower is a stop in canonical form.
    pub fn is_partially_reduced(&self) -> bool {
        self.replacements().iter().all(Option::is_none)
    }

    /// This form with every stoppish follower replaced by its stop, in canonical form.
    pub fn replace_stoppish(&self) -> StopperForm {
        let stops = self.replacements();
        StopperForm(self.0.replacing(|node| stops[node.index()?].clone().map(Stopper::from)))
    }

    /// Whether the form is partially reduced, and has no Inf-dominated or Inf-reversible option.
    pub fn is_reduced(&self) -> bool {
        self.inf_steps().is_some_and(|steps| steps.is_empty())
    }
}

impl Step {
    /// The follower that loses an option.
    pub fn at(&self) -> Node {
        Node::inner(self.at)
    }

    /// Whose option it is.
    pub fn player(&self) -> Player {
        self.player
    }

    /// The option that goes.
    pub fn option(&self) -> Node {
        self.option
    }

    /// The answer that reverses the option, for a bypass; `None` for a deletion.
    pub fn through(&self) -> Option<Node> {
        self.through
    }

    /// The graph after this step, with the same nodes.
    pub fn game(&self) -> LoopyGame {
        let mut nodes = self.graph.nodes().to_vec();
        let options = &mut nodes[self.at][self.player];
        options.retain(|option| *option != self.option);
        if let Some(answer) = self.through {
            options.extend(self.graph.options(answer, self.player));
        }
        LoopyGame::from_graph(Graph::new(nodes, self.graph.start()))
    }

    /// The form after this step. A bypass only shortens alternating walks, so it is a stopper.
    pub fn result(&self) -> StopperForm {
        StopperForm(self.game().graph().clone())
    }
}

/// Succeeds if the graph has no alternating cycle. Short games other than numbers are opened up,
/// so that steps can be taken inside them.
impl TryFrom<LoopyGame> for StopperForm {
    type Error = NotAStopper;

    fn try_from(game: LoopyGame) -> Result<StopperForm, NotAStopper> {
        game.graph().check_stopper()?;
        Ok(StopperForm(game.graph().opened()))
    }
}

impl From<&Stopper> for StopperForm {
    fn from(stopper: &Stopper) -> StopperForm {
        StopperForm(stopper.graph().opened())
    }
}

impl From<StopperForm> for LoopyGame {
    fn from(form: StopperForm) -> LoopyGame {
        form.game()
    }
}

impl Neg for &StopperForm {
    type Output = StopperForm;

    fn neg(self) -> StopperForm {
        StopperForm(self.0.negative())
    }
}

by_value!(StopperForm: Neg);
