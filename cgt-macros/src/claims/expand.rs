//! A `claims!` block as one static, and one test for each claim.

use std::collections::BTreeSet;

use cgt_syntax::{Attributes, ClaimKind};
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote, quote_spanned};

use super::block::{Block, Entry, Include, Statement};
use super::check::Finding;

pub(super) fn block(krate: &TokenStream, block: &Block) -> TokenStream {
    let Block { imports, functions, definitions, entries, includes } = block;
    let names = names(krate, block);
    let definitions = definitions.iter().map(|one| {
        definition(krate, &one.clauses, &one.text.source[one.text.span.range()], usize::MAX)
    });
    let files = includes.iter().map(|Include { file, .. }| {
        let givens = file
            .givens
            .iter()
            .map(|given| definition(krate, &given.definitions, given.text(), given.until));
        quote!(&[#(#givens),*])
    });
    // To include a file's bytes makes Cargo build again when it changes.
    let paths = includes
        .iter()
        .flat_map(|one| one.file.used.iter().map(|(path, _)| path).chain([&one.path]));
    let paths = paths.map(|path| path.to_string_lossy());
    let functions =
        functions.iter().map(|name| quote!(#krate::Function::new(stringify!(#name), "", #name)));
    let tests = entries.iter().enumerate().map(|(index, entry)| test(krate, index, entry));
    let entries = entries.iter().map(|one| entry(krate, one));
    quote! {
        /// This module's claims and definitions.
        #[allow(dead_code)]
        pub static CLAIMS: #krate::Claims = #krate::Claims {
            block: #krate::__private::Block {
                module: ::std::module_path!(),
                names: &[#(#names),*],
                imports: &[#(&#imports::CLAIMS),*],
                functions: || ::std::vec![#(#functions),*],
                definitions: &[#(#definitions),*],
                files: &[#(#files),*],
                entries: &[#(#entries),*],
                papers: #krate::__private::exports,
            },
        };

        #(const _: &[u8] = ::std::include_bytes!(#paths);)*

        #[cfg(test)]
        #[allow(non_snake_case)]
        mod claim {
            #(#tests)*
        }
    }
}

/// Each name that the block defines, with its number of parameters.
fn names(krate: &TokenStream, block: &Block) -> Vec<TokenStream> {
    let clauses = block.definitions.iter().flat_map(|definition| &definition.clauses);
    let defined: BTreeSet<_> =
        clauses.map(|clause| (&clause.name.text, clause.parameters.len())).collect();
    let mut names = Vec::from_iter(defined.iter().map(|(name, arity)| quote!((#name, #arity))));
    for name in &block.functions {
        names.push(quote!((stringify!(#name), #krate::__private::arity(&#name))));
    }
    names
}

/// The test of the entry with this index.
fn test(krate: &TokenStream, index: usize, Entry { test, span, kind, .. }: &Entry) -> TokenStream {
    let name = Ident::new(test, *span);
    // A test that checks nothing must not be counted as passed.
    let ignore = match kind {
        ClaimKind::Cited => quote!(#[ignore = "cited, so there is nothing to run"]),
        ClaimKind::Open => quote!(#[ignore = "open, with nothing to run"]),
        _ => quote!(),
    };
    quote_spanned! {*span=>
        #[test]
        #ignore
        fn #name() {
            #krate::__private::test(&super::CLAIMS, #index, #test);
        }
    }
}

fn definition(
    krate: &TokenStream,
    clauses: &[cgt_syntax::Definition],
    written: &str,
    until: usize,
) -> TokenStream {
    let defines = clauses.iter().map(|clause| &clause.name.text);
    let names = clauses.iter().flat_map(|clause| clause.names()).collect();
    let text = text(krate, written, "", names, &[]);
    let until = if until == usize::MAX { quote!(usize::MAX) } else { quote!(#until) };
    quote!(#krate::__private::Definition { defines: &[#(#defines),*], text: #text, until: #until })
}

fn entry(
    krate: &TokenStream,
    Entry { id, note, attributes, kind, origin, .. }: &Entry,
) -> TokenStream {
    let statements = kind.statements().into_iter().map(|Statement { tree, text: written }| {
        let hints = &written.source[tree.hint_span().range()];
        let span = if hints.is_empty() { written.span } else { tree.span(tree.root()) };
        let statement = &written.source[span.range()];
        let cites = Vec::from_iter(tree.citations().map(|id| &*id.text));
        text(krate, statement, hints, tree.names().collect(), &cites)
    });
    let kind = match kind {
        ClaimKind::Claim(_) => quote!(Claim(#(#statements)*)),
        ClaimKind::Conjecture(_) => quote!(Conjecture(#(#statements)*)),
        ClaimKind::Erratum(cause, ..) => {
            let cause = format_ident!("{}", format!("{cause:?}"));
            quote!(Erratum(#krate::Cause::#cause, #(#statements),*))
        }
        ClaimKind::Cited => quote!(Cited),
        ClaimKind::Open => quote!(Open),
    };
    let Attributes { garbled, at_least, seed, is_deep, timeout, slip } = attributes;
    let slip = option(slip.as_deref().map(|name| quote!(::std::borrow::Cow::Borrowed(#name))));
    let timeout = option(timeout.map(|limit| {
        let (seconds, nanoseconds) = (limit.as_secs(), limit.subsec_nanos());
        quote!(::std::time::Duration::new(#seconds, #nanoseconds))
    }));
    let origin = option(origin.map(|(file, seen)| quote!((#file, #seen))));
    quote! {
        #krate::__private::Entry {
            id: #id,
            note: #note,
            attributes: #krate::__private::Attributes {
                garbled: #garbled, at_least: #at_least, seed: #seed, is_deep: #is_deep,
                timeout: #timeout, slip: #slip,
            },
            kind: #krate::__private::ClaimKind::#kind,
            origin: #origin,
        }
    }
}

fn option(value: Option<TokenStream>) -> TokenStream {
    match value {
        Some(value) => quote!(::std::option::Option::Some(#value)),
        None => quote!(::std::option::Option::None),
    }
}

fn text(
    krate: &TokenStream,
    text: &str,
    hints: &str,
    names: BTreeSet<&str>,
    cites: &[&str],
) -> TokenStream {
    let names = names.iter();
    quote!(#krate::__private::Text { text: #text, names: &[#(#names),*], hints: #hints, cites: &[#(#cites),*] })
}

/// What makes the compiler report a finding. A macro cannot see into other modules, but a constant
/// can, and a panic in one is a compile error.
pub(super) fn finding(krate: &TokenStream, finding: Finding) -> TokenStream {
    match finding {
        Finding::Error(error) => error.into_compile_error(),
        Finding::ErrorUnlessImported { span, message, names } => {
            let names = names.iter();
            quote_spanned! {span=>
                #[allow(long_running_const_eval)]
                const _: () = if !#krate::__private::imports_any(&CLAIMS, &[#(#names),*]) {
                    ::std::panic!("{}", #message)
                };
            }
        }
        Finding::Needs { span, name, arity, message } => quote_spanned! {span=>
            #[allow(long_running_const_eval)]
            const _: () = if let ::std::option::Option::Some(message) =
                #krate::__private::missing(&CLAIMS, #name, #arity, #message)
            {
                ::std::panic!("{}", message.as_str())
            };
        },
        // On stable Rust, the use of a deprecated item is the one warning that a macro can word.
        Finding::Warning { span, message, allowed } => {
            let name = Ident::new("warning", span);
            quote! {
                #allowed
                const _: () = {
                    #[deprecated(note = #message)]
                    const fn #name() {}
                    #name()
                };
            }
        }
    }
}
