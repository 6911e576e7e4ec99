//! Values as constants of the kernel's language.

use cgt::{Form, Game, LoopyGame, Player, Stopper, Uptimal};

use super::text::{Result, bounded, is_literal, joined};
use crate::value::{Argument, Loopy, Value};

/// An expression for a short game, a form or a loopy game.
pub(super) fn value(value: &Value) -> Option<String> {
    match value {
        Value::Integer(n) => Some(n.to_string()),
        Value::Game(short) => game(*short).ok(),
        Value::Form(written) => form(*written).ok(),
        _ => match value.downcast()? {
            Loopy::Stopper(stopper) if let Some(name) = name_of(stopper) => Some(name.into()),
            _ => graph(&LoopyGame::from_value(value)?).ok(),
        },
    }
}

/// A number or a sum of powers of up, which are the constants that the notation has.
pub(super) fn constant(game: Game) -> Option<String> {
    if let Some(x) = game.as_number() {
        return Some(x.to_string()).filter(|x| cgt_kernel::Number::parse(x).is_ok());
    }
    let uptimal = Uptimal::try_from(game).ok().filter(Uptimal::is_plain)?;
    let mut terms = Vec::from_iter(uptimal.has_star().then(|| "*".into()));
    for (place, digit) in (1..).zip(uptimal.digits()).filter(|(_, digit)| *digit != 0) {
        let unit = if place == 1 { "^".into() } else { format!("{place} ^<>") };
        terms.push(match digit.to_i64()? {
            1 => unit,
            -1 => unit + " neg",
            copies => format!("{copies} {unit} ."),
        });
    }
    Some(joined(terms, "+"))
}

fn game(short: Game) -> Result<String> {
    if let Some(text) = constant(short) {
        return Ok(text);
    }
    if let Some(nimber) = short.as_nimber() {
        return Ok(format!("{} *_", nimber.size()));
    }
    let number = Game::from(short.stop(Player::Left));
    if short.is_number_up_star() && !short.is_number() && number != Game::ZERO {
        return Ok(format!("{} {} +", game(number)?, game(short - number)?));
    }
    braces(|player| short.options(player).iter().map(|&option| game(option)).collect())
}

fn form(written: Form) -> Result<String> {
    if Form::from(written.value()) != written {
        return braces(|player| {
            written.options(player).iter().map(|&option| form(option)).collect()
        });
    }
    let text = game(written.value())?;
    Ok(if is_literal(&text) { text } else { text + " canonical" })
}

fn braces(options: impl Fn(Player) -> Result<Vec<String>>) -> Result<String> {
    bounded(|| {
        Ok(format!("{} {} {{|}}", list(options(Player::Left)?), list(options(Player::Right)?)))
    })
}

fn list(mut members: Vec<String>) -> String {
    members.push(format!("[{}]", members.len()));
    members.join(" ")
}

fn name_of(stopper: &Stopper) -> Option<&'static str> {
    let named = [
        ("on", Stopper::on()),
        ("off", Stopper::off()),
        ("over", Stopper::over()),
        ("under", Stopper::under()),
    ];
    named.into_iter().find(|(_, other)| other == stopper).map(|(name, _)| name)
}

fn graph(loopy: &LoopyGame) -> Result<String> {
    let nodes = loopy.nodes();
    let option = |node: cgt::loopy::Node| match node.as_game() {
        Some(short) => game(short),
        None => Ok(format!("@{}", nodes.iter().take_while(|&&other| other != node).count())),
    };
    let mut words = Vec::new();
    for &node in &nodes {
        for player in Player::BOTH {
            words.push(list(loopy.moves(node, player).map(option).collect::<Result<_>>()?));
        }
    }
    Ok(format!("{} graph({})", words.join(" "), nodes.len()))
}
