//! The procedural macros behind `game!` and `claims!`. Use them through the wrappers of the same
//! names in `cgt` and `verify`, which hand them `$crate`.

mod claims;
mod holds;
mod literal;
mod respacing;
mod source;
mod touching;

use cgt_syntax::literal::Kind;
use proc_macro::TokenStream;

fn literal(kind: Kind, input: TokenStream) -> TokenStream {
    literal::expand(kind, input.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Expands `cgt::game!`.
#[proc_macro]
pub fn game(input: TokenStream) -> TokenStream {
    literal(Kind::Game, input)
}

/// Expands `cgt::form!`.
#[proc_macro]
pub fn form(input: TokenStream) -> TokenStream {
    literal(Kind::Form, input)
}

/// Expands `cgt::stopper!`.
#[proc_macro]
pub fn stopper(input: TokenStream) -> TokenStream {
    literal(Kind::Stopper, input)
}

/// Expands `cgt::loopy!`.
#[proc_macro]
pub fn loopy(input: TokenStream) -> TokenStream {
    literal(Kind::Loopy, input)
}

/// Expands `cgt::holds!`.
#[proc_macro]
pub fn holds(input: TokenStream) -> TokenStream {
    holds::expand(input.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Expands `cgt::assert_holds!`.
#[proc_macro]
pub fn assert_holds(input: TokenStream) -> TokenStream {
    holds::expand_assertion(input.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}

/// Expands `verify::claims!`.
#[proc_macro]
pub fn claims(input: TokenStream) -> TokenStream {
    claims::expand(input.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}
