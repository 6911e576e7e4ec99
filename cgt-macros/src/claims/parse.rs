//! Reading the items of a `claims!` block.

use std::sync::Arc;

use cgt_syntax::StatementKind;
use proc_macro2::{Ident, Span, TokenStream, TokenTree};
use quote::quote;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Error, LitInt, LitStr, Result, Token};

use super::block::{Attributes, Block, Definition, Entry, Kind, Statement, Text};
use crate::source::Source;

const ENTRIES: [&str; 5] = ["claim", "conjecture", "erratum", "cited", "open"];
const ITEMS: &str =
    "expected `claim`, `conjecture`, `erratum`, `cited`, `open`, `let`, `fn`, `use` or `prefix`";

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
    if (attributes.garbled || attributes.at_least > 0) && !ENTRIES.contains(&&*ahead) {
        return Err(input.error("only a claim can be `#[garbled]` or `#[at_least(N)]`"));
    }
    if input.peek(Token![let]) || input.peek(LitStr) {
        block.definitions.push(definition(rest_of_item(input)?, &attributes)?);
        return Ok(());
    }
    let word = Ident::parse_any(input).map_err(|error| Error::new(error.span(), ITEMS))?;
    match &*word.to_string() {
        "use" => block.imports.push(rest_of_item(input)?),
        "fn" => block
            .functions
            .extend(Punctuated::<Ident, Token![,]>::parse_terminated.parse2(rest_of_item(input)?)?),
        "prefix" => *prefix = syn::parse2::<LitStr>(rest_of_item(input)?)?.value() + "/",
        kind if ENTRIES.contains(&kind) => {
            let mut entry = entry(input, &word, prefix, attributes)?;
            // Ids that differ only in their punctuation still need a test each.
            while block.entries.iter().any(|other| other.test == entry.test) {
                entry.test.push('_');
            }
            block.entries.push(entry);
        }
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
            Kind::Erratum(cause, written, statement(input, &attributes)?)
        }
        None if word == "claim" => Kind::Claim(statement(input, &attributes)?),
        None if word == "conjecture" => Kind::Conjecture(statement(input, &attributes)?),
        None if attributes.note.is_empty() => {
            return Err(Error::new(
                span,
                "nothing here can be run\nhelp: say why in a `///` comment above it",
            ));
        }
        None => {
            input.parse::<Token![;]>()?;
            if word == "cited" { Kind::Cited } else { Kind::Open }
        }
    };
    let id = format!("{prefix}{name}");
    // The module's path already names the paper.
    let within_paper = prefix.split_once('/').map_or("", |(_, rest)| rest);
    let mut test =
        format!("{within_paper}{name}").replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    if syn::parse_str::<Ident>(&test).is_err() {
        test.insert_str(0, "claim_");
    }
    Ok(Entry { id, test, span, attributes, kind })
}

fn cause(input: ParseStream) -> Result<Ident> {
    let span = input.span();
    let word = || {
        let inside;
        syn::parenthesized!(inside in input);
        inside.parse::<Ident>()
    };
    let word = word().map(|word| word.to_string()).unwrap_or_default();
    let causes = ["Transcription", "Misprint", "Substantive", "Unknown"];
    let cause = causes.into_iter().find(|cause| cause.to_lowercase() == word);
    cause.map(|cause| Ident::new(cause, Span::call_site())).ok_or_else(|| {
        Error::new(span, "an erratum needs a cause\nhelp: write `erratum(transcription)`, `(misprint)`, `(substantive)` or `(unknown)`")
    })
}

fn read_attributes(input: ParseStream, attributes: &mut Attributes) -> Result<()> {
    while input.parse::<Option<Token![#]>>()?.is_some() {
        let inside;
        syn::bracketed!(inside in input);
        let name = inside.parse::<Ident>()?;
        if name == "doc" {
            inside.parse::<Token![=]>()?;
            attributes.note.push(inside.parse::<LitStr>()?.value().trim().to_owned());
        } else if name == "garbled" {
            attributes.garbled = true;
        } else if name == "allow" {
            let lints = inside.parse::<TokenStream>()?;
            attributes.allowed.extend(quote!(#[allow #lints]));
        } else if name == "at_least" {
            let count;
            syn::parenthesized!(count in inside);
            attributes.at_least = count.parse::<LitInt>()?.base10_parse()?;
        } else {
            return Err(Error::new(
                name.span(),
                "expected a `///` comment, `#[garbled]`, `#[at_least(N)]` or `#[allow(..)]`",
            ));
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
    Ok((statement.kind, Text { tokens, source: source.clone(), span: statement.span, allowed }))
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
        (StatementKind::Let { name, parameters, body }, text) => {
            Ok(Definition { name, parameters, body, text })
        }
        _ => Err(Error::new_spanned(
            tokens,
            "expected a definition\nhelp: write `let name = ...;`, or `claim name: ...;`",
        )),
    }
}
