//! Reading the items of a `claims!` block.

use std::sync::Arc;

use cgt_syntax::{Cause, ClaimKind, Keyword, StatementKind};
use proc_macro2::{Delimiter, Group, Ident, Span, TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Error, LitInt, LitStr, Result, Token};

use super::block::{Block, Definition, Entry, Statement, Text};
use super::include;
use crate::source::Source;

const ENTRIES: [&str; 5] = ["claim", "conjecture", "erratum", "cited", "open"];
const ITEMS: &str = "expected `claim`, `conjecture`, `erratum`, `cited`, `open`, `let`, `ruleset`, `fn`, `use`, `include` or `prefix`";

/// What is written above an item.
#[derive(Default)]
struct Attributes {
    note: Vec<String>,
    of_claim: cgt_syntax::Attributes,
    allowed: TokenStream,
}

pub(super) fn block(tokens: TokenStream) -> Result<Block> {
    let items = |input: ParseStream| {
        let (mut block, mut prefix) = (Block::default(), String::new());
        while !input.is_empty() {
            item(input, &mut block, &mut prefix)?;
        }
        Ok(block)
    };
    items.parse2(tokens)
}

fn item(input: ParseStream, block: &mut Block, prefix: &mut String) -> Result<()> {
    let mut attributes = Attributes::default();
    read_attributes(input, &mut attributes)?;
    let ahead = Ident::parse_any(&input.fork()).map(|word| word.to_string()).unwrap_or_default();
    if attributes.of_claim != Default::default() && !ENTRIES.contains(&&*ahead) {
        return Err(input.error("only a claim can have an attribute other than `#[allow(..)]`"));
    }
    if Keyword::of_word(&ahead).is_some() || input.peek(LitStr) {
        block.definitions.push(definition(rest_of_item(input)?, &attributes)?);
        return Ok(());
    }
    let word = Ident::parse_any(input).map_err(|error| Error::new(error.span(), ITEMS))?;
    match &*word.to_string() {
        "use" => block.imports.push(rest_of_item(input)?),
        "fn" => {
            let names = Punctuated::<Ident, Token![,]>::parse_terminated;
            block.functions.extend(names.parse2(rest_of_item(input)?)?);
        }
        "prefix" => *prefix = syn::parse2::<LitStr>(rest_of_item(input)?)?.value() + "/",
        "include" => include::add(block, &syn::parse2(rest_of_item(input)?)?, &attributes.allowed)?,
        kind if ENTRIES.contains(&kind) => block.add(entry(input, &word, prefix, attributes)?),
        _ => return Err(Error::new(word.span(), ITEMS)),
    }
    Ok(())
}

fn entry(
    input: ParseStream,
    word: &Ident,
    prefix: &str,
    mut attributes: Attributes,
) -> Result<Entry> {
    let cause = if word == "erratum" { Some(cause(input)?) } else { None };
    let span = input.span();
    let name = match input.parse::<Option<LitStr>>()? {
        Some(quoted) => quoted.value(),
        None => input.parse::<Ident>()?.unraw().to_string(),
    };
    let kind = match cause {
        Some(cause) => {
            let written = statement(input, &attributes)?;
            read_attributes(input, &mut attributes)?;
            if !input.parse::<Ident>().is_ok_and(|word| word == "corrected") {
                return Err(Error::new(
                    span,
                    "this erratum has no correction\nhelp: follow it with `corrected: ...;`",
                ));
            }
            ClaimKind::Erratum(cause, written, statement(input, &attributes)?)
        }
        None if word == "claim" => ClaimKind::Claim(statement(input, &attributes)?),
        None if word == "conjecture" => ClaimKind::Conjecture(statement(input, &attributes)?),
        None if attributes.note.is_empty() => {
            return Err(Error::new(
                span,
                "nothing here can be run\nhelp: say why in a `///` comment above it",
            ));
        }
        None => {
            input.parse::<Token![;]>()?;
            if word == "cited" { ClaimKind::Cited } else { ClaimKind::Open }
        }
    };
    let (id, note) = (format!("{prefix}{name}"), attributes.note.join("\n"));
    // The module's path already names the paper.
    let test = format!("{}{name}", prefix.split_once('/').map_or("", |(_, rest)| rest));
    Ok(Entry { id, test, span, note, attributes: attributes.of_claim, kind, origin: None })
}

/// The parentheses after `erratum`.
fn cause(input: ParseStream) -> Result<Cause> {
    let span = input.span();
    let words = match input.parse::<Group>() {
        Ok(group) if group.delimiter() == Delimiter::Parenthesis => group.stream().to_string(),
        _ => String::new(),
    };
    Cause::read(&words, Default::default()).map_err(|error| with_help(span, &error))
}

/// A mistake in a few tokens, as an error at `span`.
fn with_help(span: Span, error: &cgt_syntax::Error) -> Error {
    Error::new(span, format!("{error}\nhelp: {}", error.help().unwrap_or_default()))
}

fn read_attributes(input: ParseStream, attributes: &mut Attributes) -> Result<()> {
    while input.parse::<Option<Token![#]>>()?.is_some() {
        let inside;
        syn::bracketed!(inside in input);
        let name = inside.parse::<Ident>()?;
        if name == "doc" {
            inside.parse::<Token![=]>()?;
            attributes.note.push(inside.parse::<LitStr>()?.value().trim().to_owned());
        } else if name == "allow" {
            let lints = inside.parse::<TokenStream>()?;
            attributes.allowed.extend(quote!(#[allow #lints]));
        } else if name == "at_least" {
            let count;
            syn::parenthesized!(count in inside);
            attributes.of_claim.at_least = count.parse::<LitInt>()?.base10_parse()?;
        } else {
            let text = format!("{name}{}", inside.parse::<TokenStream>()?);
            let read = attributes.of_claim.read(&text, Default::default());
            read.map_err(|error| with_help(name.span(), &error))?;
        }
    }
    Ok(())
}

/// The tokens up to the next `;`, which is passed over.
fn rest_of_item(input: ParseStream) -> Result<TokenStream> {
    let mut tokens = TokenStream::new();
    while input.parse::<Option<Token![;]>>()?.is_none() && !input.is_empty() {
        tokens.extend([input.parse::<TokenTree>()?]);
    }
    Ok(tokens)
}

/// The one statement that the tokens spell, or that is in their string.
fn parsed(tokens: TokenStream, attributes: &Attributes) -> Result<(StatementKind, Text)> {
    let tokens = match Source::from_string(tokens.clone()) {
        Some(string) => string,
        None => Source::from_tokens(tokens)?,
    };
    let source = Arc::new(cgt_syntax::Source::from(tokens.text()));
    let mut statements = cgt_syntax::parse_statements(&source);
    let statement = match (statements.next(), statements.next()) {
        (Some(Err(error)), _) => return Err(tokens.error(&error)),
        (Some(Ok(statement)), None) => statement,
        _ => {
            let message = "expected one statement\nhelp: end each item with `;`";
            return Err(Error::new(tokens.span_at(0), message));
        }
    };
    let allowed = attributes.allowed.clone();
    let (source, span) = (source.clone(), statement.span);
    Ok((statement.kind, Text { tokens, source, span, allowed, is_included: false }))
}

fn statement(input: ParseStream, attributes: &Attributes) -> Result<Statement> {
    input.parse::<Token![:]>()?;
    match parsed(rest_of_item(input)?, attributes)? {
        (StatementKind::Expression(tree), text) => Ok(Statement { tree, text }),
        (_, text) => {
            Err(Error::new(text.tokens.span_at(0), "expected a statement that is true or false"))
        }
    }
}

fn definition(tokens: TokenStream, attributes: &Attributes) -> Result<Definition> {
    match parsed(tokens.clone(), attributes)? {
        (StatementKind::Define(clauses), text) => Ok(Definition { clauses, text }),
        _ => Err(Error::new_spanned(
            tokens,
            "expected a definition\nhelp: write `let name = ...;`, or `claim name: ...;`",
        )),
    }
}
