//! Spellings that are legal, but that mean something else in other mathematics or other languages.

use std::collections::HashMap;

use crate::diagnostic::Warnings;
use crate::error::brief;
use crate::program::{Id, Node, Program};
use crate::{Expr, ExprId, Item, Sort, Span, Tree};

/// Warns of the spellings in a tree, whose program and sorts these are.
pub(super) fn check(tree: &Tree, program: &Program, sorts: &[Sort], warnings: &mut Warnings) {
    let text = Text { tree, source: &program.source };
    let mut like_arithmetic = HashMap::new();
    for id in tree.ids() {
        match &tree[id] {
            Expr::Touching(parts) => {
                text.check_stars(parts, warnings);
                if let Some(reading) = text.as_arithmetic(parts) {
                    like_arithmetic.insert(tree.span(id), reading);
                }
            }
            Expr::Braces { left, right } => {
                text.check_items(left, warnings);
                text.check_items(right, warnings);
            }
            Expr::Switch(items) | Expr::List(items) => text.check_items(items, warnings),
            Expr::Tuple(entries) => text.check_commas(entries, false, warnings),
            Expr::Call(_, arguments) => text.check_commas(arguments, true, warnings),
            _ => {}
        }
    }
    if !like_arithmetic.is_empty() {
        check_numbers(program, sorts, &like_arithmetic, warnings);
    }
}

/// What a spelling such as `10^6` means, and how to write what it looks like.
struct Reading {
    means: String,
    remedy: String,
}

/// Warns of each such spelling that is compared with a plain number, or that ends a range. Elsewhere
/// it is how values print.
fn check_numbers(
    program: &Program,
    sorts: &[Sort],
    like_arithmetic: &HashMap<Span, Reading>,
    warnings: &mut Warnings,
) {
    let is_number = |id: Id| {
        sorts[id.0] != Sort::NONE && sorts[id.0].is_within(Sort::NUMBER.or(Sort::INTERVAL))
    };
    // For each part that would be a number but for one of the spellings, where that spelling is.
    let mut suspect: Vec<Option<Span>> = Vec::new();
    for id in program.ids() {
        let mut warn = |operand: Id| {
            let Some(span) = suspect[operand.0] else { return };
            let Reading { means, remedy } = &like_arithmetic[&span];
            let written = brief(&program.source[span.range()]);
            let message = format!("`{written}` means `{means}`, which is not a number");
            warnings.add(span, message, format!("write {remedy}, or `{means}` if that is meant"));
        };
        let operands = match &program[id] {
            &(Node::Add(a, b) | Node::Subtract(a, b)) => &[a, b][..],
            Node::Chain(first, rest) => {
                let mut left = *first;
                for &(_, right) in rest {
                    if is_number(right) {
                        warn(left);
                    } else if is_number(left) {
                        warn(right);
                    }
                    left = right;
                }
                &[]
            }
            &Node::Range { start, end, .. } => {
                [start].into_iter().chain(end).for_each(warn);
                &[]
            }
            _ if let Some(("-" | "." | "/", operands)) = program.built_in(id) => operands,
            _ => &[],
        };
        let span = program.span(id);
        suspect.push(if like_arithmetic.contains_key(&span) {
            Some(span)
        } else if operands.iter().all(|&part| is_number(part) || suspect[part.0].is_some()) {
            operands.iter().find_map(|part| suspect[part.0])
        } else {
            None
        });
    }
}

struct Text<'a> {
    tree: &'a Tree,
    source: &'a str,
}

impl<'a> Text<'a> {
    fn written(&self, id: ExprId) -> &'a str {
        &self.source[self.tree.span(id).range()]
    }

    /// The digits of a part such as `^6` or `*6`, if it is spelt with this sign.
    fn digits_after(&self, sign: char, id: ExprId) -> Option<String> {
        let digits = self.written(id).strip_prefix(sign)?;
        are_digits(digits).then(|| brief(digits))
    }

    /// `10^6`, `5/2^6`, `10^-6` and `2*3`.
    fn as_arithmetic(&self, parts: &[ExprId]) -> Option<Reading> {
        let &[number, suffix] = parts else { return None };
        let Expr::Number(_) = self.tree[number] else { return None };
        let (number, suffix_text) = (brief(self.written(number)), brief(self.written(suffix)));
        let after = &self.source[self.tree.span(suffix).end..];
        let is_negative_power = suffix_text == "^"
            && after
                .strip_prefix('-')
                .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let remedy = if let Some(exponent) = self.digits_after('^', suffix) {
            match number.split_once('/') {
                Some((above, below)) => format!("`{above}/pow({below}, {exponent})` for a power"),
                None => format!("`pow({number}, {exponent})` for a power"),
            }
        } else if let Some(factor) = self.digits_after('*', suffix) {
            format!("`product({number}, {factor})` for a product")
        } else if is_negative_power {
            format!("`pow({number}, -n)` for a power")
        } else {
            return None;
        };
        Some(Reading { means: format!("{number} + {suffix_text}"), remedy })
    }

    /// `*^2`, which some papers write for `*2`, and `10**6`.
    fn check_stars(&self, parts: &[ExprId], warnings: &mut Warnings) {
        for &[star, next] in parts.array_windows() {
            let is_bare_star = matches!(self.tree[star], Expr::Nimber(size)
                if self.tree.span(size) == self.tree.span(star));
            if !is_bare_star {
                continue;
            }
            let span = self.tree.span(star).to(self.tree.span(next));
            if let Some(n) = self.digits_after('^', next) {
                warnings.add(
                    span,
                    format!("`*^{n}` means a star plus {n} ups"),
                    format!("write `*{n}` for the nimber, or `^{n}*` if that sum is meant"),
                );
            } else if let Some(n) = self.digits_after('*', next) {
                warnings.add(
                    span,
                    format!("`**{n}` means `* + *{n}`"),
                    format!("write `pow(x, {n})` for a power, or `* + *{n}` if that is meant"),
                );
            }
        }
    }

    fn check_items(&self, items: &[Item], warnings: &mut Warnings) {
        let options = items.iter().filter_map(|item| match *item {
            Item::One(option) | Item::Comprehension { body: option, .. } => Some(option),
            Item::Splice(_) => None,
        });
        self.check_commas(&options.collect::<Vec<_>>(), false, warnings);
    }

    /// `1,000`: digits in groups of three, with a bare comma between each two. The number of a call's
    /// arguments is checked, so there only a group with a leading zero is suspect.
    fn check_commas(&self, entries: &[ExprId], is_call: bool, warnings: &mut Warnings) {
        let span = |id| self.tree.span(id);
        for run in
            entries.chunk_by(|&a, &b| self.source.get(span(a).end..span(b).start) == Some(","))
        {
            let [first, .., last] = *run else { continue };
            // The first entry may end a longer expression, and the last may begin one.
            let is_digit = |c: char| c.is_ascii_digit();
            let (head, tail) = (self.written(first), self.written(last));
            let start = span(first).start + head.trim_end_matches(is_digit).len();
            let end = span(last).end - tail.trim_start_matches(is_digit).len();
            let is_part_of_a_word =
                self.source[..start].ends_with(|c: char| c.is_alphanumeric() || "_*^/".contains(c));
            let groups: Vec<&str> = self.source[start..end].split(',').collect();
            let is_grouped = (1..=3).contains(&groups[0].len())
                && groups[1..].iter().all(|group| group.len() == 3 && are_digits(group));
            let has_zero = groups[1..].iter().any(|group| group.starts_with('0'));
            if is_grouped && !is_part_of_a_word && (has_zero || !is_call) {
                warnings.add(
                    Span { start, end },
                    format!("`{}` is {} numbers", brief(&self.source[start..end]), groups.len()),
                    format!(
                        "write `{}` for one number, or put a space after each comma",
                        brief(&groups.concat())
                    ),
                );
            }
        }
    }
}

fn are_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
