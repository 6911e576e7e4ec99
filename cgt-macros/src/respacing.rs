//! Spellings whose meaning rustfmt could change.
//!
//! rustfmt respaces a macro's input if it parses as Rust, and leaves it alone otherwise. So a
//! literal is refused when it both parses as Rust and has a place where spacing matters.

use proc_macro2::{Delimiter, Span, TokenStream, TokenTree};

/// A longer literal that might be Rust is taken to be, since `syn` recurses without a limit.
const MAX_TOKENS: usize = 400;

const SWITCH: &str = "rustfmt makes `x +-y` and `x + -y` the same, though they differ\n\
    help: write `x + (+-y)` to add a switch or `x - y` to subtract, or put the game in a string";
const STAR: &str = "rustfmt would space this `*` as a product\n\
    help: write `x + *y` for `x*y`, or put the game in a string";
const CARET: &str = "rustfmt would space this `^` as an operator\n\
    help: write `x + ^y` for `x^y`, or put the game in a string";
const BARS: &str = "rustfmt would take these bars for a closure, and regroup them\n\
    help: use `<` and `>` as the outer brackets, or put the game in a string";

pub(crate) fn check(literal: &TokenStream) -> syn::Result<()> {
    let mut groups = vec![(Delimiter::None, literal.clone())];
    let (mut first, mut length) = (None, 0);
    while let Some((delimiter, group)) = groups.pop() {
        let tokens = Vec::from_iter(group);
        if cannot_be_rust(&tokens) {
            return Ok(());
        }
        length += tokens.len();
        first = first.or_else(|| fragile(&tokens, delimiter));
        groups.extend(tokens.iter().rev().filter_map(|token| match token {
            TokenTree::Group(inner) => Some((inner.delimiter(), inner.stream())),
            _ => None,
        }));
    }
    match first {
        Some((span, why))
            if length > MAX_TOKENS || syn::parse2::<syn::Expr>(literal.clone()).is_ok() =>
        {
            Err(syn::Error::new(span, why))
        }
        _ => Ok(()),
    }
}

/// Whether one group has a splice, starts with an angle bracket or ends in what Rust calls an operator.
fn cannot_be_rust(tokens: &[TokenTree]) -> bool {
    tokens.iter().any(|token| is(token, '#'))
        || tokens.first().is_some_and(|first| is(first, '<'))
        || tokens.last().is_some_and(|last| "|*^".chars().any(|symbol| is(last, symbol)))
}

/// The first place in one group that would be respaced for the worse, if the literal is Rust.
fn fragile(tokens: &[TokenTree], delimiter: Delimiter) -> Option<(Span, &'static str)> {
    for (at, token) in tokens.iter().enumerate() {
        let (before, rest) = tokens.split_at(at);
        let starts_run = is(token, '|') && !before.last().is_some_and(|last| is(last, '|'));
        let why = match token {
            _ if is(token, '+') && rest.get(1).is_some_and(|next| is(next, '-')) => SWITCH,
            _ if is(token, '*') && ends_in_operand(before) => STAR,
            _ if is(token, '^') && ends_in_operand(before) => CARET,
            _ if starts_run && regroups_bars(before, rest, delimiter) => BARS,
            _ => continue,
        };
        return Some((token.span(), why));
    }
    None
}

/// Whether rustfmt might split the run of bars that `rest` starts with, or take it for a closure.
fn regroups_bars(before: &[TokenTree], rest: &[TokenTree], delimiter: Delimiter) -> bool {
    let bars = rest.iter().take_while(|token| is(token, '|')).count();
    // Braces at the start of a block are a statement, not an operand.
    let after_statement =
        delimiter == Delimiter::Brace && before.len() == 1 && is_block(&before[0]);
    let opens_closure = !ends_in_operand(before) || after_statement;
    // `|| x` stays as it is, but `|| {x}` may lose its braces.
    let is_harmless = bars == 2 && !rest.get(2).is_some_and(is_block);
    bars > 2 || opens_closure && !is_harmless
}

fn ends_in_operand(tokens: &[TokenTree]) -> bool {
    tokens.last().is_some_and(|last| !matches!(last, TokenTree::Punct(_)))
}

fn is(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol)
}

fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}
