//! Checks certificates about combinatorial games, and shares no code with the engine that finds them.
//!
//! It knows the definitions of forms and of their order, and a few named rules. It never searches or
//! simplifies, and no function here calls itself. `docs/reference/certificates.md` gives the format.
//!
//! ```
//! let certificate = "cgt-certificate 1
//!     0 = number 0
//!     1 = braces 0 | 0
//!     le 0 0
//!     nle 1 0
//!     let * = 0 [1] 0 [1] {|}
//!     claim fuzzy * 0 ||
//!     end 1";
//! assert_eq!(cgt_kernel::replay(certificate)?[0].statement, "* || 0");
//!
//! let rejection = cgt_kernel::replay(&certificate.replace("nle", "le")).unwrap_err();
//! assert_eq!(rejection.line, 5);
//! # Ok::<(), cgt_kernel::Rejection>(())
//! ```

mod forms;
mod meaning;
mod number;
mod rules;
mod syntax;

use std::fmt;

// The writer of certificates shares these. They are not part of the API.
#[doc(hidden)]
pub use {
    forms::{Form, Forms, Move, Shape},
    meaning::{Definitions, Judge},
    number::Number,
    syntax::{SHORTHANDS, is_name},
};

/// A certificate's first line.
pub const HEADER: &str = "cgt-certificate 1";

type Result<T, E = String> = std::result::Result<T, E>;

fn require(condition: bool, otherwise: &str) -> Result<()> {
    if condition { Ok(()) } else { Err(otherwise.into()) }
}

/// A statement that the kernel has checked.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Theorem {
    /// What the certificate calls it. Unlike the rest, this is not checked.
    pub label: String,
    /// The definitions that it uses: a `let` for each clause, and a `//` for each shorthand.
    pub definitions: Vec<String>,
    /// What is true.
    pub statement: String,
}

/// Why a certificate is not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rejection {
    /// The line at fault, counting from 1.
    pub line: usize,
    /// How that line starts.
    pub step: String,
    /// What is wrong with it.
    pub reason: String,
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, `{}`: {}", self.line, self.step, self.reason)
    }
}

impl std::error::Error for Rejection {}

/// Checks a whole certificate, and gives what it proves.
///
/// # Errors
///
/// A line does not follow from the earlier ones, or the certificate is cut short.
pub fn replay(certificate: &str) -> Result<Vec<Theorem>, Rejection> {
    replay_polling(certificate, || ())
}

/// The same as [`replay`], calling `poll` often. To stop the replay, `poll` can unwind.
///
/// # Errors
///
/// As for [`replay`].
pub fn replay_polling(certificate: &str, poll: fn()) -> Result<Vec<Theorem>, Rejection> {
    let mut checker = Checker::default();
    checker.facts.forms.poll = Some(poll);
    certificate.lines().inspect(|_| poll()).try_for_each(|line| checker.read(line))?;
    if !checker.ended {
        let last = certificate.lines().last().unwrap_or_default();
        return Err(checker.reject(last, "the certificate stops before its `end`".into()));
    }
    Ok(checker.theorems)
}

/// Checks a certificate line by line.
#[doc(hidden)]
#[derive(Default)]
pub struct Checker {
    lines: usize,
    begun: bool,
    ended: bool,
    /// The forms that lines have numbered.
    named: Vec<Form>,
    facts: rules::Facts,
    definitions: Definitions,
    theorems: Vec<Theorem>,
}

impl Checker {
    /// Checks the next line.
    pub fn read(&mut self, line: &str) -> Result<(), Rejection> {
        self.lines += 1;
        let words: Vec<_> = line.split_whitespace().collect();
        self.step(&words).map_err(|reason| self.reject(line, reason))
    }

    /// What the lines so far have proved.
    pub fn theorems(&self) -> &[Theorem] {
        &self.theorems
    }

    fn reject(&self, line: &str, reason: String) -> Rejection {
        let step = line.trim().chars().take(60).flat_map(char::escape_debug).collect();
        Rejection { line: self.lines.max(1), step, reason }
    }

    fn step(&mut self, words: &[&str]) -> Result<()> {
        match *words {
            [] => {}
            _ if self.ended => return Err("it comes after the `end`".into()),
            _ if !self.begun => {
                require(
                    words.join(" ") == HEADER,
                    &format!("a certificate starts with `{HEADER}`"),
                )?;
                self.begun = true;
            }
            ["let", ref clause @ ..] => self.definitions.define(clause)?,
            ["claim", label, ref words @ ..] => {
                let is_plain =
                    label.chars().all(|c| c.is_ascii_alphanumeric() || "-_./".contains(c));
                require(is_plain, "a label has only letters, digits and `-_./`")?;
                let mut definitions = std::mem::take(&mut self.definitions);
                let (statement, holds) = definitions.decide(words, &mut self.facts)?;
                require(holds, "the statement is false")?;
                self.theorems.push(Theorem {
                    label: label.into(),
                    definitions: definitions.printed,
                    statement,
                });
            }
            ["end", claims] => {
                require(
                    claims.parse() == Ok(self.theorems.len()),
                    "that is not the number of claims",
                )?;
                self.ended = true;
            }
            [name, "=", ref shape @ ..] => {
                require(
                    name.parse() == Ok(self.named.len()),
                    "forms are numbered in order, from 0",
                )?;
                let shape = self.shape(shape)?;
                self.named.push(self.facts.forms.make(shape));
            }
            [rule, ref names @ ..] => self.facts.apply(rule, &self.forms(names)?)?,
        }
        Ok(())
    }

    fn shape(&self, words: &[&str]) -> Result<Shape> {
        let sides = |from: usize| words[from..].split(|&word| word == "|").collect::<Vec<_>>();
        Ok(match *words {
            ["number", x] => Shape::Number(Number::parse(x)?),
            ["sum", g, h] => Shape::Sum(self.form(g)?, self.form(h)?),
            ["ordinal", g, h] => Shape::Ordinal(self.form(g)?, self.form(h)?),
            ["braces", ..] if let [left, right] = sides(1)[..] => {
                Shape::Braces(self.forms(left)?, self.forms(right)?)
            }
            ["node", node, ..]
                if let (Ok(node), (nodes, [])) = (node.parse(), sides(2).as_chunks::<2>()) =>
            {
                let to = |word: &&str| match word.strip_prefix('@').map(str::parse) {
                    Some(Ok(node)) => Ok(Move::Within(node)),
                    _ => self.form(word).map(Move::Out),
                };
                let side = |words: &[&str]| words.iter().map(to).collect::<Result<_>>();
                Shape::Node(
                    node,
                    nodes
                        .iter()
                        .map(|[left, right]| Ok([side(left)?, side(right)?]))
                        .collect::<Result<_>>()?,
                )
            }
            _ => return Err("that is not a way to make a form".into()),
        })
    }

    /// An earlier form's number, with a minus for its negative.
    fn form(&self, word: &str) -> Result<Form> {
        let number = word.strip_prefix('-').unwrap_or(word).parse::<usize>();
        let form = number.ok().and_then(|number| self.named.get(number));
        let &form = form.ok_or_else(|| format!("{word:.20?} is not an earlier form"))?;
        Ok(if word.starts_with('-') { self.facts.forms.negative(form) } else { form })
    }

    fn forms(&self, words: &[&str]) -> Result<Vec<Form>> {
        words.iter().map(|word| self.form(word)).collect()
    }
}
