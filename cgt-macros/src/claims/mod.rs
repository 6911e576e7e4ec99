//! `claims!`: its items are read, checked by the elaborator, and written out as data and tests.

mod block;
mod check;
mod expand;
mod include;
mod parse;

use proc_macro2::TokenStream;
use quote::quote;

use crate::touching::{NO_POSITIONS, has_positions};

/// The input is the path of `verify`, and then the items.
pub(crate) fn expand(input: TokenStream) -> syn::Result<TokenStream> {
    let mut tokens = input.into_iter();
    let krate = tokens.next().into_iter().collect();
    let block = parse::block(tokens.collect());
    if !has_positions() {
        return Ok(unchecked(&krate, block));
    }
    let block = block?;
    // The block is written out even if it has mistakes, so that its users get no errors of their own.
    let mut expansion = expand::block(&krate, &block);
    for finding in check::block(&block) {
        expansion.extend(expand::finding(&krate, finding));
    }
    Ok(expansion)
}

/// The expansion for an editor. Without positions the block may be misread, so no mistake is reported.
fn unchecked(krate: &TokenStream, block: syn::Result<block::Block>) -> TokenStream {
    let expansion = expand::block(krate, &block.unwrap_or_default());
    quote! {
        #expansion

        #[test]
        fn claims_were_read() {
            ::std::panic!(#NO_POSITIONS);
        }
    }
}
