//! A simple undirected graph, and its text.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use crate::budget;
use crate::impls::pad;
use crate::rulesets::error::Fault;
use crate::rulesets::{PositionError, text};

/// A graph with numbered vertices, and no loops or repeated edges.
///
/// Its text lists paths and lone vertices: `0-1-2-0 2-3 4` is a triangle with a tail, and one more
/// vertex. `==` compares the numbering too.
///
/// ```
/// use cgt::rulesets::Graph;
///
/// let graph: Graph = "0-1-2-0 2-3 4".parse()?;
/// assert_eq!((graph.vertices().len(), graph.max_degree()), (5, 3));
/// assert_eq!(Graph::trees(7)?.count(), 11);
/// # Ok::<(), cgt::rulesets::PositionError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Graph {
    neighbours: BTreeMap<u32, BTreeSet<u32>>,
}

impl Graph {
    /// The graph with these edges, whose vertices are their ends and `vertices`.
    ///
    /// # Errors
    ///
    /// An edge joins a vertex to itself.
    pub fn new(
        vertices: impl IntoIterator<Item = u32>,
        edges: impl IntoIterator<Item = (u32, u32)>,
    ) -> Result<Graph, PositionError> {
        let mut neighbours = BTreeMap::new();
        for vertex in vertices {
            budget::checkpoint();
            neighbours.insert(vertex, BTreeSet::new());
        }
        for (a, b) in edges {
            budget::checkpoint();
            if a == b {
                return Err(Fault::Loop(a).error());
            }
            neighbours.entry(a).or_default().insert(b);
            neighbours.entry(b).or_default().insert(a);
        }
        Ok(Graph { neighbours })
    }

    /// The vertices, in increasing order.
    pub fn vertices(&self) -> impl ExactSizeIterator<Item = u32> {
        self.neighbours.keys().copied()
    }

    /// Each edge once, with its lesser end first, in increasing order.
    pub fn edges(&self) -> impl Iterator<Item = (u32, u32)> {
        self.neighbours.iter().flat_map(|(&a, others)| others.range(a..).map(move |&b| (a, b)))
    }

    /// The vertices joined to `vertex`, in increasing order.
    pub fn neighbours(&self, vertex: u32) -> impl Iterator<Item = u32> {
        self.neighbours.get(&vertex).into_iter().flatten().copied()
    }

    /// The most neighbours that any vertex has; zero if there are no vertices.
    pub fn max_degree(&self) -> usize {
        self.neighbours.values().map(BTreeSet::len).max().unwrap_or(0)
    }

    /// Whether there is exactly one component.
    pub fn is_connected(&self) -> bool {
        self.vertices().next().is_some_and(|first| self.reach(first).len() == self.neighbours.len())
    }

    /// The connected parts, in the order of their least vertices. Vertices keep their numbers.
    pub fn components(&self) -> Vec<Graph> {
        let (mut components, mut unreached) = (Vec::new(), self.neighbours.clone());
        while let Some((&first, _)) = unreached.first_key_value() {
            let part = self.reach(first).into_iter();
            let neighbours = part.filter_map(|vertex| unreached.remove_entry(&vertex)).collect();
            components.push(Graph { neighbours });
        }
        components
    }

    /// The graph without these vertices and their edges.
    #[must_use]
    pub fn without(&self, vertices: impl IntoIterator<Item = u32>) -> Graph {
        let mut neighbours = self.neighbours.clone();
        for vertex in vertices {
            for other in neighbours.remove(&vertex).unwrap_or_default() {
                neighbours.entry(other).or_default().remove(&vertex);
            }
        }
        Graph { neighbours }
    }

    /// The vertices that paths from `start` reach.
    fn reach(&self, start: u32) -> BTreeSet<u32> {
        let (mut pending, mut reached) = (vec![start], BTreeSet::from([start]));
        while let Some(vertex) = pending.pop() {
            budget::checkpoint();
            pending.extend(self.neighbours(vertex).filter(|&next| reached.insert(next)));
        }
        reached
    }

    /// The graph made of these paths, each of which may be a single vertex.
    pub(super) fn from_paths(paths: &[Vec<u32>]) -> Result<Graph, PositionError> {
        let edges = paths.iter().flat_map(|path| path.windows(2)).map(|ends| (ends[0], ends[1]));
        Graph::new(paths.iter().flatten().copied(), edges)
    }
}

/// The vertices of a text such as `0-1-2`.
pub(super) fn read_path(text: &str) -> Option<Vec<u32>> {
    text.split('-').map(|vertex| vertex.parse().ok()).collect()
}

impl FromStr for Graph {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Graph, PositionError> {
        const EXPECTED: &str = "a vertex's number, or a path such as `0-1-2`";
        let paths =
            text::items(text).map(|item| read_path(item).ok_or(text::malformed(item, EXPECTED)));
        Graph::from_paths(&paths.collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Graph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edges = self.edges().map(|(a, b)| format!("{a}-{b}"));
        let lone = self.vertices().filter(|vertex| self.neighbours[vertex].is_empty());
        pad(f, &text::join(edges.chain(lone.map(|vertex| vertex.to_string())), " "))
    }
}

debug_as_display!(quoted: Graph);
