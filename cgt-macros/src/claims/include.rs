//! `include "paper.cgt"`: a claim file's entries as those of the block.

use std::path::Path;
use std::sync::Arc;

use cgt_syntax::{ClaimFile, Span, Tree};
use proc_macro2::TokenStream;
use syn::{Error, LitStr, Result};

use super::block::{Block, Definition, Entry, Include, Statement, Text};
use crate::source::Source;

/// Reads the file, whose path is taken from the folder of the Rust file, as `include_str!` takes it.
pub(super) fn add(block: &mut Block, name: &LitStr, allowed: &TokenStream) -> Result<()> {
    let span = name.span();
    let here = span.local_file().unwrap_or_default();
    let path = here.parent().unwrap_or(Path::new("")).join(name.value());
    let help = "a path is taken from the folder of this Rust file, and the file must be UTF-8";
    let contents = read(&path).map_err(|why| Error::new(span, format!("{why}\nhelp: {help}")))?;
    let path = path.canonicalize().unwrap_or(path);
    let source = Arc::new(cgt_syntax::Source::of_file(&name.value(), &contents));
    let file = ClaimFile::read(&source, path.parent().unwrap_or(&path), read);
    let file = file.map_err(|mistake| Error::new(span, mistake))?;

    let text = |source: &Arc<cgt_syntax::Source>, place: Span| Text {
        tokens: Source::from_text(String::new(), span),
        source: source.clone(),
        span: place,
        allowed: allowed.clone(),
        is_included: true,
    };
    for given in file.in_force(file.givens.len()) {
        let (clauses, text) = (given.definitions.clone(), text(&given.source, given.span));
        block.definitions.push(Definition { clauses, text });
    }
    for entry in &file.entries {
        let statement =
            |tree: Tree| Statement { text: text(&source, tree.span(tree.root())), tree };
        let kind = entry.kind.clone().map(statement);
        // A test's name leaves out the paper, as it does for the block's own claims.
        let test = match entry.id.split_once('/') {
            Some((_, within_paper)) if file.prefix.is_some() => within_paper.into(),
            _ => entry.id.clone(),
        };
        let (id, note) = (entry.id.clone(), entry.note.clone());
        let attributes = entry.attributes.clone();
        let origin = Some((block.includes.len(), entry.seen));
        block.add(Entry { id, test, span, note, attributes, kind, origin });
    }
    block.includes.push(Include { span, path, source, file });
    Ok(())
}

fn read(path: &Path) -> std::result::Result<String, String> {
    std::fs::read_to_string(path)
        .map_err(|error| format!("cannot read `{}`: {error}", path.display()))
}
