//! A `claims!` block as one static, and one test for each claim.

use std::collections::BTreeSet;

use proc_macro2::{Ident, TokenStream};
use quote::{quote, quote_spanned};

use super::block::{Attributes, Block, Entry, Kind, Statement, Text};
use super::check::Finding;

pub(super) fn block(krate: &TokenStream, block: &Block) -> TokenStream {
    let Block { imports, functions, definitions, entries } = block;
    let defined: BTreeSet<_> =
        definitions.iter().map(|clause| (&clause.name.text, clause.parameters.len())).collect();
    let defined = defined.iter().map(|(name, arity)| quote!((#name, #arity)));
    let helpers =
        functions.iter().map(|name| quote!((stringify!(#name), #krate::__private::arity(&#name))));
    let names: Vec<_> = defined.chain(helpers).collect();
    let definitions = definitions.iter().map(|clause| {
        let (name, clause) = (&clause.name.text, text(krate, &clause.text, clause.names()));
        quote!((#name, #clause))
    });
    let functions =
        functions.iter().map(|name| quote!(#krate::Function::new(stringify!(#name), "", #name)));
    let tests = entries.iter().enumerate().map(|(index, Entry { test, span, kind, .. })| {
        let name = Ident::new(test, *span);
        // A test that checks nothing must not be counted as passed.
        let ignore = match kind {
            Kind::Cited => quote!(#[ignore = "cited, so there is nothing to run"]),
            Kind::Open => quote!(#[ignore = "open, with nothing to run"]),
            _ => quote!(),
        };
        quote_spanned! {*span=>
            #[test]
            #ignore
            fn #name() {
                #krate::__private::test(&super::CLAIMS, #index, #test);
            }
        }
    });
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
                entries: &[#(#entries),*],
            },
        };

        #[cfg(test)]
        #[allow(non_snake_case)]
        mod claim {
            #(#tests)*
        }
    }
}

fn entry(krate: &TokenStream, Entry { id, attributes, kind, .. }: &Entry) -> TokenStream {
    let Attributes { note, garbled, at_least, .. } = attributes;
    let note = note.join("\n");
    let text =
        |statement: &Statement| text(krate, &statement.text, statement.tree.names().collect());
    let (variant, parts) = match kind {
        Kind::Claim(statement) => (quote!(Claim), vec![text(statement)]),
        Kind::Conjecture(statement) => (quote!(Conjecture), vec![text(statement)]),
        Kind::Erratum(cause, written, corrected) => {
            (quote!(Erratum), vec![quote!(#krate::Cause::#cause), text(written), text(corrected)])
        }
        Kind::Cited => (quote!(Cited), vec![]),
        Kind::Open => (quote!(Open), vec![]),
    };
    let parts = (!parts.is_empty()).then(|| quote!((#(#parts),*)));
    quote! {
        #krate::__private::Entry {
            id: #id,
            note: #note,
            garbled: #garbled,
            at_least: #at_least,
            kind: #krate::__private::Kind::#variant #parts,
        }
    }
}

fn text(krate: &TokenStream, text: &Text, names: BTreeSet<&str>) -> TokenStream {
    let (text, names) = (&text.source[text.span.range()], names.iter());
    quote!(#krate::__private::Text { text: #text, names: &[#(#names),*] })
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
