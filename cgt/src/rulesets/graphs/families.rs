//! Graphs and trees up to isomorphism. Both come one at a time, and nothing is stored.

use super::Graph;
use crate::budget;
use crate::rulesets::PositionError;
use crate::rulesets::error::Fault;

fn check_size(limit: u64, vertices: usize) -> Result<(), PositionError> {
    if vertices as u64 > limit {
        return Err(Fault::TooLarge { limit, unit: "vertices" }.error());
    }
    Ok(())
}

fn graph(vertices: usize, edges: impl Iterator<Item = (usize, usize)>) -> Graph {
    let edges = edges.map(|(a, b)| (a as u32, b as u32));
    Graph::new(0..vertices as u32, edges).expect("each edge leads to an earlier vertex")
}

impl Graph {
    /// One graph from each isomorphism class on this many vertices, numbered from 0.
    ///
    /// # Errors
    ///
    /// There are more than 10 vertices. On 11 there are over a billion graphs.
    pub fn all(vertices: usize) -> Result<impl Iterator<Item = Graph>, PositionError> {
        check_size(10, vertices)?;
        // This is Read's orderly method. Each class is listed under its greatest numbering, which
        // stays the greatest when its last vertex is removed. So only such graphs need to be
        // extended.
        let mut pending: Vec<Vec<u32>> = vec![Vec::new()];
        Ok(std::iter::from_fn(move || {
            loop {
                budget::checkpoint();
                let rows = pending.pop()?;
                if rows.len() == vertices {
                    let pairs = (0..vertices).flat_map(|b| (0..b).map(move |a| (a, b)));
                    return Some(graph(vertices, pairs.filter(|&(a, b)| joined(&rows, a, b))));
                }
                let extended = (0..1 << rows.len()).rev().map(|row| [&rows[..], &[row]].concat());
                pending.extend(extended.filter(|rows| is_greatest(rows, &mut Vec::new())));
            }
        }))
    }

    /// One tree from each isomorphism class on this many vertices, numbered from 0.
    ///
    /// # Errors
    ///
    /// There are more than 26 vertices. On 27 there are over half a billion trees.
    pub fn trees(vertices: usize) -> Result<impl Iterator<Item = Graph>, PositionError> {
        check_size(26, vertices)?;
        let path = (vertices > 0).then(|| (0..vertices).collect::<Vec<_>>());
        let rooted = std::iter::successors(path, |depths| next_rooted_tree(depths));
        let unrooted = rooted.filter(|depths| is_rooted_at_centroid(depths));
        Ok(unrooted.map(|depths| tree(&depths)))
    }
}

/// The tree whose vertices have these depths in preorder.
fn tree(depths: &[usize]) -> Graph {
    let edge_to_parent = |vertex: usize| {
        let parent = depths[..vertex].iter().rposition(|&depth| depth < depths[vertex])?;
        Some((parent, vertex))
    };
    graph(depths.len(), (0..depths.len()).filter_map(edge_to_parent))
}

/// Whether two vertices are joined. A vertex's row has a bit for each earlier vertex, with vertex 0
/// the most significant.
fn joined(rows: &[u32], a: usize, b: usize) -> bool {
    let (a, b) = (a.min(b), a.max(b));
    rows[b] >> (b - 1 - a) & 1 == 1
}

/// Whether no numbering that begins with `placed`, which ties so far, gives greater rows.
fn is_greatest(rows: &[u32], placed: &mut Vec<usize>) -> bool {
    for vertex in 0..rows.len() {
        if placed.contains(&vertex) {
            continue;
        }
        // This is the next row, if `vertex` gets the next number.
        let row = placed.iter().fold(0, |row, &a| row << 1 | u32::from(joined(rows, a, vertex)));
        if row > rows[placed.len()] {
            return false;
        }
        if row == rows[placed.len()] {
            placed.push(vertex);
            let greatest = is_greatest(rows, placed);
            placed.pop();
            if !greatest {
                return false;
            }
        }
    }
    true
}

/// A rooted tree is its vertices' depths in preorder, with greater branches first. This is the
/// next such list in decreasing order (Beyer and Hedetniemi).
fn next_rooted_tree(depths: &[usize]) -> Option<Vec<usize>> {
    budget::checkpoint();
    let last = depths.iter().rposition(|&depth| depth > 1)?;
    let parent = depths[..last].iter().rposition(|&depth| depth < depths[last])?;
    let copies = depths[parent..last].iter().cycle();
    Some(depths[..last].iter().chain(copies).take(depths.len()).copied().collect())
}

/// Whether no branch holds more than half of the tree. If one holds just half, there are two
/// centroids, and the one on the greater half is chosen.
fn is_rooted_at_centroid(depths: &[usize]) -> bool {
    let mut start = 1;
    for branch in depths[1..].chunk_by(|_, &next| next > 1) {
        let end = start + branch.len();
        if 2 * branch.len() > depths.len() {
            return false;
        }
        if 2 * branch.len() == depths.len() {
            let rest = depths[..start].iter().chain(&depths[end..]).copied();
            if branch.iter().map(|depth| depth - 1).gt(rest) {
                return false;
            }
        }
        start = end;
    }
    true
}
