//! Loopy graphs as written, and the steps that simplify them.

use cgt::Player::{Left, Right};
use cgt::families::{self, TooLarge};
use cgt::loopy::{NotAStopper, Step, StopperForm};
use cgt::{LoopyGame, generate};
use proptest::strategy::Strategy;

use crate::library::families::listing;
use crate::library::function::{Function, bind};
use crate::value::{Domain, LoopyGraph as Graph};

pub(super) fn functions() -> Vec<Function> {
    type G = LoopyGame;

    vec![
        bind("loopy_graph", |text: String| text.parse::<G>().map(Graph::new)),
        bind("loopy_graph", |g: G| Graph::new(g)),
        bind("value", |g: G| g),
        bind("+", |g: Graph, h: G| Graph::new(g.game() + h)),
        bind("+", |g: G, h: Graph| Graph::new(g + h.game())),
        bind("-", |g: Graph, h: G| Graph::new(g.game() - h)),
        bind("-", |g: G, h: Graph| Graph::new(g - h.game())),
        bind("-", |g: Graph| Graph::new(-g.game())),
        bind("left_options", |g: Graph| g.options(Left)),
        bind("right_options", |g: Graph| g.options(Right)),
        bind("followers", |g: Graph| {
            Vec::from_iter(
                g.game().positions().into_iter().map(|node| Graph::new(g.game().at(node))),
            )
        }),
        bind("follower_count", |g: Graph| g.game().positions().len()),
        bind("left_distance", |g: Graph| g.distance(Left)),
        bind("right_distance", |g: Graph| g.distance(Right)),
        bind("has_alternating_cycle", |g: Graph| g.form().is_err()),
        bind("is_plumtree", of_form(StopperForm::is_plumtree)),
        bind("deletions", of_form(|g| after(g.steps(), false))),
        bind("bypasses", of_form(|g| after(g.steps(), true))),
        bind("replace_stoppish", of_form(|g| Graph::new(g.replace_stoppish()))),
        bind("is_partially_reduced", of_form(StopperForm::is_partially_reduced)),
        bind("inf_deletions", of_form(|g| after_inf(g, false))),
        bind("inf_bypasses", of_form(|g| after_inf(g, true))),
        bind("is_reduced", of_form(StopperForm::is_reduced)),
        bind("stopper_graphs", |n| graphs(families::stopper_graphs(n))),
        bind("loopy_graphs", |n| graphs(families::loopy_graphs(n))),
        bind("stopper_graphs", || {
            let members =
                |n| listing(families::stopper_graphs)(n).into_iter().map(Graph::new).collect();
            Domain::new("stopper_graphs", "size", [3, 2, 2, 1], members)
                .sampled(8, |nodes| generate::stopper_graphs(nodes).prop_map(Graph::opened))
        }),
        bind("loopy_graphs", || {
            let members =
                |n| listing(families::loopy_graphs)(n).into_iter().map(Graph::new).collect();
            Domain::new("loopy_graphs", "size", [2, 2, 2, 1], members)
                .deep(3)
                .sampled(8, |nodes| generate::loopy_games(nodes).prop_map(Graph::opened))
        }),
    ]
}

fn graphs<T: Clone + Into<LoopyGame>>(
    family: Result<&[T], TooLarge>,
) -> Result<Vec<Graph>, TooLarge> {
    Ok(family?.iter().cloned().map(Graph::new).collect())
}

fn of_form<T>(body: fn(&StopperForm) -> T) -> impl Fn(Graph) -> Result<T, NotAStopper> {
    move |graph| graph.form().map(|form| body(&form))
}

/// The graphs after the bypasses among these steps, or after the deletions.
fn after(steps: Vec<Step>, bypass: bool) -> Vec<Graph> {
    let steps = steps.iter().filter(|step| step.through().is_some() == bypass);
    steps.map(|step| Graph::new(step.game())).collect()
}

fn after_inf(form: &StopperForm, bypass: bool) -> Result<Vec<Graph>, &'static str> {
    let steps =
        form.inf_steps().ok_or("it is not partially reduced; use `replace_stoppish` first")?;
    Ok(after(steps, bypass))
}
