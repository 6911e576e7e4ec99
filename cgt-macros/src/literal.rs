//! `game!` and its kin: parse, validate, expand.
//!
//! The expansion is the checked text in a `static`, which the same parser reads once at run time.
//! It is as flat for a large game as for a small one.

use cgt_syntax::Tree;
use cgt_syntax::literal::{Kind, Plan, Splice, Want};
use proc_macro2::{Span, TokenStream, TokenTree};
use quote::{quote, quote_spanned};

use crate::respacing;
use crate::source::Source;
use crate::touching::{NO_POSITIONS, has_positions};

/// Expands `$crate tokens...`.
pub(crate) fn expand(kind: Kind, input: TokenStream) -> syn::Result<TokenStream> {
    let (cgt, tokens) = split_crate(input)?;
    let ty = type_of(kind);
    checked(&cgt, kind, &tokens).or_else(|error| unless_unread(error, &tokens, quote!(#cgt::#ty)))
}

fn checked(cgt: &TokenTree, kind: Kind, tokens: &TokenStream) -> syn::Result<TokenStream> {
    let (source, tree) = parse(tokens)?;
    let plan = Plan::new(&tree, source.text(), kind).map_err(|error| source.error(&error))?;
    respacing::check(tokens)?;
    Ok(build(cgt, kind, source.text(), &plan, source.splices()))
}

/// The error, unless it may be only that the tokens have no positions. An editor then gets an
/// expression of the right type, which the compiler never sees.
pub(crate) fn unless_unread(
    error: syn::Error,
    tokens: &TokenStream,
    ty: TokenStream,
) -> syn::Result<TokenStream> {
    if has_positions() || Source::from_string(tokens.clone()).is_some() {
        return Err(error);
    }
    Ok(quote!((|| -> #ty { ::std::panic!(#NO_POSITIONS) })()))
}

/// The path of `cgt`, and the user's tokens.
pub(crate) fn split_crate(input: TokenStream) -> syn::Result<(TokenTree, TokenStream)> {
    let mut input = input.into_iter();
    let cgt =
        input.next().ok_or_else(|| syn::Error::new(Span::call_site(), "expected `$crate`"))?;
    Ok((cgt, input.collect()))
}

/// The expression that the tokens spell, or that is in their string.
pub(crate) fn parse(tokens: &TokenStream) -> syn::Result<(Source, Tree)> {
    let (source, tree);
    if let Some(string) = Source::from_string(tokens.clone()) {
        source = string;
        tree = cgt_syntax::parse_expression(source.text());
    } else {
        source = Source::from_tokens(tokens.clone())?;
        tree = cgt_syntax::parse_template(source.text());
    }
    let tree = tree.map_err(|error| source.error(&error))?;
    Ok((source, tree))
}

/// The Rust expression for a literal that has been checked.
pub(crate) fn build(
    cgt: &TokenTree,
    kind: Kind,
    text: &str,
    plan: &Plan,
    splices: &[TokenStream],
) -> TokenStream {
    let ty = type_of(kind);
    let literal = quote!({
        static LITERAL: #cgt::__private::Literal<#cgt::#ty> = #cgt::__private::Literal::new(#text);
        &LITERAL
    });
    if plan.splices.is_empty() {
        return quote!(#cgt::__private::Literal::closed(#literal));
    }
    let splices = splices.iter().zip(&plan.splices);
    let splices = splices.map(|(value, splice)| spliced(cgt, kind, *splice, value));
    quote!(#cgt::__private::Literal::with(#literal, &[#(#splices),*]))
}

fn type_of(kind: Kind) -> TokenStream {
    match kind {
        Kind::Game => quote!(Game),
        Kind::Form => quote!(Form),
        Kind::Stopper => quote!(Stopper),
        Kind::Loopy | Kind::LoopyOrSides => quote!(LoopyGame),
    }
}

/// Borrows a Rust value, as the type that its place in the literal calls for.
fn spliced(cgt: &TokenTree, kind: Kind, splice: Splice, value: &TokenStream) -> TokenStream {
    let ty = |want| {
        type_of(match want {
            Want::Game => Kind::Game,
            Want::Form => Kind::Form,
            Want::Any => kind,
        })
    };
    let span = value.clone().into_iter().next().map_or_else(Span::call_site, |token| token.span());
    let borrowed = quote_spanned!(span=> &(#value));
    let spliced = quote!(#cgt::__private::Spliced);
    match splice {
        Splice::Value(want) => {
            let ty = ty(want);
            quote!(#spliced::value::<#cgt::#ty>(#borrowed))
        }
        Splice::Options(want) => {
            let ty = ty(want);
            quote!(#spliced::options::<#cgt::#ty>(#value))
        }
        Splice::Integer => quote!(#spliced::integer(#borrowed)),
        Splice::Natural => quote!(#spliced::natural(#borrowed)),
    }
}
