//! Places the vertices of a graph in given rows. `rust-sugiyama` orders and spaces each row.

use std::collections::BTreeMap;

use cgt::budget;
use rust_sugiyama::configure::Config;

use super::TooLarge;
use super::geometry::{Point, beside, point};

const GAP: f64 = 16.0;

/// How often the rows are balanced, from the first to the last and back.
const ROUNDS: usize = 16;

/// The layout cannot be interrupted, so this keeps it quick.
const BENDS: TooLarge = TooLarge { limit: 800, parts: "places where an edge passes through a row" };

pub(super) struct Vertex {
    pub row: usize,
    pub width: f64,
}

pub(super) struct Layout {
    pub places: Vec<Point>,
    /// For each edge, the points that it goes through, ends included. A loop has just one.
    pub routes: Vec<Vec<Point>>,
}

/// Row `r` is at height `r * pitch`. An edge within a row bows toward the next one.
pub(super) fn lay_out(
    vertices: &[Vertex],
    edges: &[(usize, usize)],
    pitch: f64,
) -> Result<Layout, TooLarge> {
    let mut bundles = BTreeMap::<[usize; 2], Vec<usize>>::new();
    for (index, &(a, b)) in edges.iter().enumerate().filter(|(_, (a, b))| a != b) {
        let ends = if (vertices[a].row, a) < (vertices[b].row, b) { [a, b] } else { [b, a] };
        bundles.entry(ends).or_default().push(index);
    }

    // The crate does not tell where an edge bends, so each bend is a vertex of ours.
    let mut points: Vec<_> = vertices.iter().map(|v| Vertex { ..*v }).collect();
    let (mut chains, mut links) = (Vec::new(), Vec::new());
    for (&[first, last], bundle) in &bundles {
        let (top, bottom) = (vertices[first].row, vertices[last].row);
        let mut chain = vec![first];
        for row in top + 1..if top == bottom { top + 2 } else { bottom } {
            chain.push(points.len());
            points.push(Vertex { row, width: 15.0 * (bundle.len() - 1) as f64 });
        }
        BENDS.check(points.len() - vertices.len())?;
        chain.push(last);
        links.extend(chain.windows(2).map(|pair| {
            match points[pair[0]].row < points[pair[1]].row {
                true => (pair[0] as u32, pair[1] as u32),
                false => (pair[1] as u32, pair[0] as u32),
            }
        }));
        chains.push(chain);
    }
    let places = place(&points, &links, pitch);

    let mut routes: Vec<_> = edges.iter().map(|&(from, _)| vec![places[from]]).collect();
    for ((ends, bundle), chain) in bundles.iter().zip(chains) {
        let mut route: Vec<_> = chain.iter().map(|&index| places[index]).collect();
        if vertices[ends[0]].row == vertices[ends[1]].row {
            let bow = ((route[0] - route[2]).length() / 4.0).min(pitch.abs() * 0.8);
            route[1] = (route[0] + route[2]) * 0.5 + point(0.0, bow.copysign(pitch));
        }
        for (place, &edge) in bundle.iter().enumerate() {
            routes[edge] = beside(&route, place, bundle.len());
            if edges[edge].0 != ends[0] {
                routes[edge].reverse();
            }
        }
    }
    Ok(Layout { places: places[..vertices.len()].into(), routes })
}

/// Each link goes down one row. The connected parts stand side by side.
fn place(vertices: &[Vertex], links: &[(u32, u32)], pitch: f64) -> Vec<Point> {
    let sizes: Vec<_> = (0..).zip(vertices).map(|(id, v)| (id, (v.width, 1.0))).collect();
    // The crate starts from the reverse of the order that it is given.
    let links: Vec<_> = links.iter().rev().copied().collect();
    let config = Config { vertex_spacing: GAP, ..Config::default() };
    let parts = budget::step(|| rust_sugiyama::from_vertices_and_edges(&sizes, &links, &config));

    let mut neighbours = vec![Vec::new(); vertices.len()];
    for &(a, b) in &links {
        neighbours[a as usize].push(b as usize);
        neighbours[b as usize].push(a as usize);
    }
    let (mut xs, mut taken) = (vec![0.0; vertices.len()], 0.0);
    for (mut part, ..) in parts {
        part.sort_by(|(a, at), (b, other)| at.0.total_cmp(&other.0).then(a.cmp(b)));
        let mut rows = BTreeMap::<usize, Vec<usize>>::new();
        for &(index, (x, _)) in &part {
            rows.entry(vertices[index].row).or_default().push(index);
            xs[index] = x;
        }
        for row in (0..ROUNDS).flat_map(|_| rows.values().chain(rows.values().rev())) {
            balance(row, vertices, &neighbours, &mut xs);
        }
        let side = |index: usize, sign: f64| xs[index] + sign * vertices[index].width / 2.0;
        let left = part.iter().map(|v| side(v.0, -1.0)).fold(f64::INFINITY, f64::min);
        let right = part.iter().map(|v| side(v.0, 1.0)).fold(left, f64::max);
        part.iter().for_each(|&(index, _)| xs[index] += taken - left);
        taken += right - left + GAP;
    }
    xs.into_iter().zip(vertices).map(|(x, vertex)| point(x, vertex.row as f64 * pitch)).collect()
}

/// Moves a row's vertices, in order and apart, to where their edges' squared lengths are least. The
/// crate lines each vertex up with one neighbour, which leaves a symmetric graph lopsided.
fn balance(row: &[usize], vertices: &[Vertex], neighbours: &[Vec<usize>], xs: &mut [f64]) {
    /// Vertices that press on each other, and so move as one.
    struct Block {
        start: usize,
        pull: f64,
        edges: f64,
    }
    let (mut blocks, mut offsets, mut packed) = (Vec::<Block>::new(), Vec::new(), 0.0);
    for (start, &index) in row.iter().enumerate() {
        let offset = packed + vertices[index].width / 2.0;
        packed += vertices[index].width + GAP;
        offsets.push(offset);
        let pull = neighbours[index].iter().map(|&other| xs[other] - offset).sum();
        let mut block = Block { start, pull, edges: neighbours[index].len().max(1) as f64 };
        while let Some(last) = blocks.pop_if(|b| b.pull / b.edges > block.pull / block.edges) {
            block = Block { pull: last.pull + block.pull, edges: last.edges + block.edges, ..last };
        }
        blocks.push(block);
    }
    let mut end = row.len();
    for Block { start, pull, edges } in blocks.into_iter().rev() {
        (start..end).for_each(|i| xs[row[i]] = pull / edges + offsets[i]);
        end = start;
    }
}
