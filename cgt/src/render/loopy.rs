//! Prints loopy games: by name where there is one, and otherwise in braces with labels.
//!
//! A label is known only inside its own braces, so a set of nodes that all reach each other is
//! written out as a tree from wherever play enters it. If that tree would be large, each node is
//! written once, and later moves to it are `@` and its label. Everything else is shared as usual.

use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};

use super::game::GameParts;
use super::layout::{Layout, Part, PartId, Shape};
use super::loopy_names::NamedStopper;
use super::{Bracket, Document, Label, Piece, Style, Styled, pad};
use crate::loopy::graph::{Graph, Node, Place};
use crate::loopy::{Stop, StopperForm};
use crate::{ByPlayer, LoopyGame, Player, Side, Stopper, budget};

impl Stopper {
    /// This value, to be printed in a style. A short game prints as the [`Game`](crate::Game) does.
    pub fn display(&self, style: Style) -> Styled<&Stopper> {
        Styled::new(self, style)
    }

    /// This value, laid out for any back end.
    #[doc(hidden)]
    pub fn document(&self) -> Document {
        lay_out_graph(self.graph())
    }
}

impl Side {
    /// This value, to be printed in a style: as a stopper, or else as a graph that has this side.
    pub fn display(&self, style: Style) -> Styled<&Side> {
        Styled::new(self, style)
    }

    /// This value, laid out for any back end.
    #[doc(hidden)]
    pub fn document(&self) -> Document {
        self.game().graph_document()
    }
}

impl LoopyGame {
    /// The value of this game, to be printed in a style: as a stopper, as `S & T`, or as a graph if
    /// a side equals no stopper.
    pub fn display(&self, style: Style) -> Styled<&LoopyGame> {
        Styled::new(self, style)
    }

    /// The graph as it was written, to be printed in a style.
    pub fn display_graph(&self, style: Style) -> impl fmt::Display {
        fmt::from_fn(move |f| pad(f, &self.graph_document().spell(style)))
    }

    /// The value of this game, laid out for any back end.
    #[doc(hidden)]
    pub fn document(&self) -> Document {
        lay_out_value(self)
    }

    /// The graph as it was written, laid out for any back end.
    #[doc(hidden)]
    pub fn graph_document(&self) -> Document {
        lay_out_graph(self.graph())
    }
}

impl StopperForm {
    /// This graph, to be printed in a style as it was written.
    pub fn display(&self, style: Style) -> Styled<&StopperForm> {
        Styled::new(self, style)
    }

    /// This graph, laid out for any back end.
    #[doc(hidden)]
    pub fn document(&self) -> Document {
        self.game().graph_document()
    }
}

/// A game's value: `dud`, one stopper, `S & T`, or else the graph.
fn lay_out_value(game: &LoopyGame) -> Document {
    let sides = Player::BOTH.map(|player| game.side(player).game());
    let [onside, offside] = &sides;
    let stops = Player::BOTH.map(|player| game.side(player).as_stopper()?.as_stop());
    if stops == [Some(Stop::On), Some(Stop::Off)] {
        return Piece::Word("dud").into();
    }
    match Player::BOTH.map(|player| game.side(player).as_stopper()) {
        [Some(onside), Some(offside)] if onside == offside => return onside.document(),
        [Some(_), Some(_)] => {}
        // A side that is no stopper is written as a graph, which has another side too. So `S & T`
        // is used only if the two graphs are in order.
        [Some(_), None] | [None, Some(_)] if onside >= offside => {}
        _ => return game.pruned().graph_document(),
    }
    let mut document = Document::new();
    for side in sides {
        if !document.is_empty() {
            document.extend([Piece::Space, Piece::Ampersand, Piece::Space]);
        }
        let side = side.graph_document();
        if side.begins_with_let() {
            document.append_within(Bracket::Round, &side);
        } else {
            document.append(&side);
        }
    }
    document
}

fn lay_out_graph(graph: &Graph) -> Document {
    if let Some(game) = graph.start().as_game() {
        return game.document();
    }
    let mut printer = Printer {
        graph,
        layout: Layout::default(),
        short: GameParts::new(&[]),
        components: graph.components(),
        entries: vec![None; graph.nodes().len()],
    };
    let root = printer.entry(graph.start());
    printer.layout.document(root)
}

/// Adds the nodes of one graph to a layout.
struct Printer<'a> {
    graph: &'a Graph,
    layout: Layout,
    short: GameParts,
    /// The strongly connected component of each node.
    components: Vec<usize>,
    /// The part for each node, when it is reached from outside its component.
    entries: Vec<Option<PartId>>,
}

/// The most braces that are written for one component with no `@`.
const MAX_TREE_BRACES: usize = 500;

/// How far the writing of one component has got.
#[derive(Default)]
struct Traversal {
    /// The nodes whose braces are open, outermost first.
    open: Vec<OpenNode>,
    /// The label of each node that is to be written only once.
    shared_labels: FxHashMap<usize, Label>,
    /// The nodes with shared labels whose braces have been closed.
    closed: FxHashSet<usize>,
}

struct OpenNode {
    index: usize,
    /// The node's label, if it has needed one.
    label: Option<Label>,
}

impl Traversal {
    /// The label of the open node at this depth. If it has none, it gets the first that is free.
    fn label_at(&mut self, depth: usize) -> Label {
        if let Some(label) = self.open[depth].label {
            return label;
        }
        let is_free = |label: &Label| self.open.iter().all(|open| open.label != Some(*label));
        let label = Label::all().find(is_free).expect("the labels never run out");
        self.open[depth].label = Some(label);
        label
    }
}

impl Printer<'_> {
    /// The part for a node at which play enters its component.
    fn entry(&mut self, node: Node) -> PartId {
        let index = match node.0 {
            Place::Short(game) => return self.short.part(&mut self.layout, game),
            Place::Inner(index) => index as usize,
        };
        if let Some(part) = self.entries[index] {
            return part;
        }
        let part = match NamedStopper::of(self.graph, node) {
            Some(name) => self.layout.push(Shape::Atom(name.document())),
            None => {
                let mut traversal = Traversal::default();
                let mut braces_left = MAX_TREE_BRACES;
                if !self.is_small_tree(index, &mut Vec::new(), &mut braces_left) {
                    traversal.shared_labels = self.shared_labels(index);
                }
                self.braces(index, &mut traversal)
            }
        };
        self.entries[index] = Some(part);
        part
    }

    /// The other nodes of its component that a node has moves to, once for each move.
    fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> {
        let options = self.graph.successors(Node::inner(index)).filter_map(Node::index);
        options
            .filter(move |&next| next != index && self.components[next] == self.components[index])
    }

    /// Whether the tree below this node, which `path` leads to, needs at most `braces_left` pairs of
    /// braces. Those that it needs are subtracted.
    fn is_small_tree(&self, index: usize, path: &mut Vec<usize>, braces_left: &mut usize) -> bool {
        if *braces_left == 0 {
            return false;
        }
        *braces_left -= 1;
        path.push(index);
        let fits = |next| {
            path.contains(&next) || budget::step(|| self.is_small_tree(next, path, braces_left))
        };
        let is_small = self.neighbours(index).all(fits);
        path.pop();
        is_small
    }

    /// A label for each node that is reached in more than one way when play enters its component here.
    fn shared_labels(&self, entry: usize) -> FxHashMap<usize, Label> {
        let (mut seen, mut waiting) = (FxHashSet::default(), vec![entry]);
        let (mut labels, mut fresh) = (FxHashMap::default(), Label::all());
        while let Some(index) = waiting.pop() {
            budget::checkpoint();
            if seen.insert(index) {
                waiting.extend(self.neighbours(index));
            } else {
                labels
                    .entry(index)
                    .or_insert_with(|| fresh.next().expect("the labels never run out"));
            }
        }
        labels
    }

    /// The part that writes a node in braces. Each player's pass comes after their other options.
    fn braces(&mut self, index: usize, traversal: &mut Traversal) -> PartId {
        let shared_label = traversal.shared_labels.get(&index).copied();
        traversal.open.push(OpenNode { index, label: shared_label });
        let options = ByPlayer::from_fn(|player| {
            let options = self.graph.options(Node::inner(index), player);
            let (passes, others): (Vec<Node>, Vec<Node>) =
                options.partition(|option| option.index() == Some(index));
            let in_order = others.into_iter().chain(passes);
            in_order.map(|node| budget::step(|| self.option(index, node, traversal))).collect()
        });
        // Writing the options may have given the node a label.
        let label = traversal.open.pop().and_then(|open| open.label);
        if shared_label.is_some() {
            traversal.closed.insert(index);
        }
        let refers_outward = !traversal.open.is_empty();
        self.layout.push(Part { shape: Shape::Braces(options), label, refers_outward })
    }

    /// The part for a move to `node` from the node with the index `from`.
    fn option(&mut self, from: usize, node: Node, traversal: &mut Traversal) -> PartId {
        let index = match node.index() {
            Some(index) if self.components[index] == self.components[from] => index,
            _ => return self.entry(node),
        };
        let piece = if index == from {
            Piece::Word("pass")
        } else if let Some(depth) = traversal.open.iter().position(|open| open.index == index) {
            Piece::Label(traversal.label_at(depth))
        } else if traversal.closed.contains(&index) {
            Piece::Earlier(traversal.shared_labels[&index])
        } else {
            return self.braces(index, traversal);
        };
        self.layout.push(Part {
            shape: Shape::Atom(piece.into()),
            label: None,
            refers_outward: true,
        })
    }
}
