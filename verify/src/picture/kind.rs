//! Drawing what an expression in the notation stands for.

use cgt::rulesets::Snort;
use cgt::{Game, LoopyGame};
use cgt_syntax::Expr;

use super::{Picture, TooLarge, graph, positions};
use crate::error::{Error, Result};
use crate::session::{Question, Session};
use crate::value::{Argument, Position, SimpleGraph, Value};

/// Which picture to draw of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// [`Picture::tree`], or [`Picture::form`] for a form.
    Tree,
    /// [`Picture::graph`].
    Graph,
    /// [`Picture::thermograph`].
    Thermograph,
    /// [`Picture::hasse`].
    Hasse,
    /// A ruleset's position: its board, its Hackenbush drawing or its graph.
    Board,
}

impl Kind {
    fn natural(value: &Value) -> Kind {
        match value {
            Value::List(_) | Value::Range(_) | Value::Infinite(_) => Kind::Hasse,
            _ if board(value).is_some() => Kind::Board,
            Value::Object(object) if object.value().is_none() => Kind::Graph,
            _ => Kind::Tree,
        }
    }

    /// `None` if the value has no picture of this kind.
    fn draw(self, value: &Value) -> Option<Result<Picture, TooLarge>> {
        Some(match (self, value) {
            (Kind::Tree, &Value::Form(form)) => Picture::form(form),
            (Kind::Tree, _) => Picture::tree(value.game()?),
            (Kind::Graph, &Value::Form(form)) => {
                positions::of_form(form).and_then(|positions| graph::draw(&positions))
            }
            (Kind::Graph, _) => Picture::graph(LoopyGame::from_value(value)?),
            (Kind::Thermograph, _) => Picture::thermograph(value.game()?),
            (Kind::Hasse, Value::Range(range)) => {
                let (last, one) = (range.last.as_ref()?, cgt::Integer::ONE);
                let integers = std::iter::successors(Some(range.start.clone()), |n| Some(n + &one));
                Picture::hasse(integers.take_while(|n| n <= last).map(Game::from))
            }
            (Kind::Hasse, _) => Picture::hasse(Vec::<Game>::from_value(value)?),
            (Kind::Board, _) => board(value)?,
        })
    }

    /// What it is called, and what it can be drawn of.
    fn describe(self) -> (&'static str, &'static str) {
        match self {
            Kind::Tree => ("game tree", "a short game or a form; a loopy game has a graph"),
            Kind::Graph => ("graph", "a short or loopy game"),
            Kind::Thermograph => ("thermograph", "a short game"),
            Kind::Hasse => ("Hasse diagram", "a finite list of short games, such as `day(2)`"),
            Kind::Board => ("board", "a position, such as `position(\"clobber\", \"xo|ox\")`"),
        }
    }
}

fn board(value: &Value) -> Option<Result<Picture, TooLarge>> {
    if let Some(SimpleGraph(graph)) = value.downcast() {
        return Some(Picture::snort(&Snort::from(graph.clone())));
    }
    Some(match value.downcast()? {
        Position::Amazons(position) => Picture::board(position.board()),
        Position::Clobber(position) => Picture::board(position.board()),
        Position::Domineering(position) => Picture::board(position.board()),
        Position::ToadsAndFrogs(position) => Picture::board(position.board()),
        Position::Bynum(position) => Picture::cakes(position),
        Position::Hackenbush(position) => Picture::hackenbush(position),
        Position::Garden(garden) => match garden.to_hackenbush() {
            Ok(position) => Picture::hackenbush(&position),
            Err(_) => Err(super::networks::EDGES),
        },
        Position::Snort(position) => Picture::snort(position),
        _ => return None,
    })
}

/// The picture of an expression's value, of this kind or else of the natural one.
pub(crate) fn draw(
    session: &mut Session,
    question: &Question,
    kind: Option<Kind>,
) -> Result<Picture> {
    let draw = |value: Value| match kind.unwrap_or_else(|| Kind::natural(&value)).draw(&value) {
        Some(Ok(picture)) => Ok(picture),
        Some(Err(too_large)) => Err(Error::new(question.span(), too_large.to_string())
            .with_help("draw a smaller part of it")),
        None => {
            let (name, subject) = match kind {
                Some(kind) => kind.describe(),
                None => ("picture", "a game, a position or a finite list of short games"),
            };
            let message = format!("`{}` has no {name}", value.quote());
            Err(Error::new(question.span(), message).with_help(format!("give {subject}")))
        }
    };
    match written_position(session, question) {
        Some(position) if matches!(kind, None | Some(Kind::Board)) => {
            session.settings.budget.run(|| draw(position)).map_err(|why| question.stopped(why))?
        }
        _ => session.with_value(question, draw)?,
    }
}

/// The position in a call such as `clobber("xo")`, whose value may be far out of reach.
fn written_position(session: &Session, Question { tree, .. }: &Question) -> Option<Value> {
    let Expr::Call(name, arguments) = &tree[tree.root()] else { return None };
    let [argument] = arguments[..] else { return None };
    let Expr::Text(text) = &tree[argument] else { return None };
    if session.written_clauses().any(|clause| clause.name.text == name.text) {
        return None;
    }
    Position::read(name.text.clone(), text.clone()).ok().map(Value::object)
}
