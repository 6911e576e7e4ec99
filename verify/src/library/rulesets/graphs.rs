//! Graphs and trees, for conjectures about games that are played on them.

use cgt::rulesets::{Graph, PositionError};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::library::function::{Function, bind};
use crate::value::Domain;

pub(super) fn functions() -> Vec<Function> {
    vec![
        bind("graph", |text: String| text.parse::<Graph>()),
        bind("graph", |vertices: Vec<u32>, edges: Vec<(u32, u32)>| Graph::new(vertices, edges)),
        bind("vertices", |graph: Graph| Vec::from_iter(graph.vertices())),
        bind("edges", |graph: Graph| Vec::from_iter(graph.edges())),
        bind("neighbours", |graph: Graph, vertex| {
            require(&graph, &[vertex]).map(|()| Vec::from_iter(graph.neighbours(vertex)))
        }),
        bind("delete", |graph: Graph, vertices: Vec<u32>| {
            require(&graph, &vertices).map(|()| graph.without(vertices))
        }),
        bind("components", |graph: Graph| graph.components()),
        bind("vertex_count", |graph: Graph| graph.vertices().len()),
        bind("edge_count", |graph: Graph| graph.edges().count()),
        bind("max_degree", |graph: Graph| graph.max_degree()),
        bind("is_connected", |graph: Graph| graph.is_connected()),
        bind("graphs", |n| listed(Graph::all, n, 9)),
        bind("graphs", || {
            Domain::new("graphs", "vertex count", [7, 5, 4, 3], |most| up_to(Graph::all, most))
                .deep(8)
                .sampled(11, random_graphs)
        }),
        bind("trees", |n| listed(Graph::trees, n, 18)),
        bind("trees", || {
            Domain::new("trees", "vertex count", [12, 8, 6, 4], |most| up_to(Graph::trees, most))
                .deep(14)
                .sampled(15, random_trees)
        }),
    ]
}

fn require(graph: &Graph, vertices: &[u32]) -> Result<(), String> {
    let present = Vec::from_iter(graph.vertices());
    match vertices.iter().find(|wanted| present.binary_search(wanted).is_err()) {
        Some(missing) => {
            Err(format!("the graph has no vertex {missing}; `vertices` lists those that it has"))
        }
        None => Ok(()),
    }
}

fn listed<I: Iterator<Item = Graph>>(
    family: fn(usize) -> Result<I, PositionError>,
    vertices: usize,
    most: usize,
) -> Result<Vec<Graph>, String> {
    let graphs = family(vertices).ok().filter(|_| vertices <= most);
    let too_many = || format!("there are too many to list: use at most {most} vertices");
    Ok(graphs.ok_or_else(too_many)?.collect())
}

fn up_to<I: Iterator<Item = Graph>>(
    family: fn(usize) -> Result<I, PositionError>,
    most: u32,
) -> Vec<Graph> {
    let graphs = (0..=most as usize).flat_map(|n| family(n).expect("a listed graph is small"));
    graphs.collect()
}

fn shape(vertices: usize, edges: impl Iterator<Item = (usize, usize)>) -> Graph {
    let edges = edges.map(|(a, b)| (a as u32, b as u32));
    Graph::new(0..vertices as u32, edges).expect("each edge leads to an earlier vertex")
}

/// Each vertex chooses which of the earlier ones it is joined to.
fn random_graphs(most: u32) -> impl Strategy<Value = Graph> {
    vec(any::<u16>(), 0..=most as usize).prop_map(|rows| {
        let pairs = (0..rows.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
        shape(rows.len(), pairs.filter(|&(a, b)| rows[b] >> a & 1 == 1))
    })
}

/// Each vertex after the first chooses an earlier one as its parent.
fn random_trees(most: u32) -> impl Strategy<Value = Graph> {
    vec(any::<Index>(), 0..most.max(1) as usize).prop_map(|parents| {
        let edges = parents.iter().zip(1..).map(|(parent, child)| (parent.index(child), child));
        shape(parents.len() + 1, edges)
    })
}
