//! Elaborating a block's definitions and statements, as they will be when they run.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use cgt_syntax::program::{Callee, Program};
use cgt_syntax::{BuiltIn, Diagnostic, Name, Scope, Sort, Source, bad_citation, is_cited_as};
use proc_macro2::{Span, TokenStream};

use super::block::{Block, Include, Statement, Text};

/// Something for the compiler to report, or to look into.
pub(super) enum Finding {
    Error(syn::Error),
    /// An error, unless an import gives one of these names a meaning that the macro cannot see.
    ErrorUnlessImported {
        span: Span,
        message: String,
        names: BTreeSet<String>,
    },
    /// An import or a Rust function must supply this name. The message is for when none comes near.
    Needs {
        span: Span,
        name: String,
        arity: usize,
        message: String,
    },
    Warning {
        span: Span,
        message: String,
        allowed: TokenStream,
    },
}

pub(super) fn block(block: &Block) -> Vec<Finding> {
    let mut checker = Checker::new(block);
    checker.ids();
    checker.definitions();
    checker.statements();
    checker.citations();
    for place in 0..block.includes.len() {
        checker.included_statements(place);
    }
    checker.warnings();
    checker.findings
}

/// A scope with the block's Rust functions.
fn new_scope(block: &Block) -> Scope {
    let mut scope = Scope::new(|_| ());
    for function in &block.functions {
        scope.declare(&function.to_string(), None);
    }
    scope
}

struct Checker<'a> {
    block: &'a Block,
    scope: Scope,
    /// Each text and the names in it, by the address of its source.
    texts: HashMap<*const Source, (&'a Text, BTreeSet<&'a str>)>,
    /// The places that have had a finding. Many statements may run into one mistake.
    reported: HashSet<(*const Source, cgt_syntax::Span)>,
    /// The names that have been asked for, with their numbers of arguments.
    needed: HashSet<(String, usize)>,
    findings: Vec<Finding>,
}

impl<'a> Checker<'a> {
    fn new(block: &'a Block) -> Checker<'a> {
        let mut scope = new_scope(block);
        if !block.imports.is_empty() || block.includes.iter().any(Include::uses_paper) {
            scope.open();
        }
        let mut texts = HashMap::new();
        // The clauses and statements of one file share a text.
        let mut add_names = |text: &'a Text, more: BTreeSet<&'a str>| {
            let address = Arc::as_ptr(&text.source);
            let (_, names) = texts.entry(address).or_insert((text, BTreeSet::new()));
            names.extend(more);
        };
        for definition in &block.definitions {
            scope.define(definition.clauses.clone(), &definition.text.source);
            add_names(&definition.text, definition.names());
        }
        for statement in block.entries.iter().flat_map(|entry| entry.kind.statements()) {
            add_names(&statement.text, statement.tree.names().collect());
        }
        let (reported, needed) = (HashSet::new(), HashSet::new());
        Checker { block, scope, texts, reported, needed, findings: Vec::new() }
    }

    fn ids(&mut self) {
        let mut seen = HashSet::new();
        for entry in self.block.entries.iter().filter(|entry| !seen.insert(&entry.id)) {
            let message =
                format!("an earlier claim has the id `{}`\nhelp: give each its own", entry.id);
            self.findings.push(Finding::Error(syn::Error::new(entry.span, message)));
        }
    }

    fn definitions(&mut self) {
        for mistake in self.scope.unused_mistakes() {
            self.mistake(&mistake);
        }
        let mut programs = Vec::new();
        for index in 0..self.block.definitions.iter().map(|one| one.clauses.len()).sum() {
            programs.extend(self.scope.get(index).iter().flat_map(|one| one.programs()).cloned());
        }
        for program in programs {
            self.external_calls(&program);
        }
    }

    fn statements(&mut self) {
        let own = self.block.entries.iter().filter(|entry| entry.origin.is_none());
        for statement in own.flat_map(|entry| entry.kind.statements()) {
            for tree in [&statement.tree].into_iter().chain(statement.tree.lemmas()) {
                match self.scope.elaborate(tree, &statement.text.source, &[], Sort::TRUTH) {
                    Ok(elaborated) => self.external_calls(&elaborated.program),
                    Err(mistake) => self.mistake(&mistake),
                }
            }
        }
    }

    /// A citation is of an earlier claim. One that this block does not have may be an import's.
    fn citations(&mut self) {
        let entries = &self.block.entries;
        for (place, entry) in entries.iter().enumerate() {
            for Statement { tree, text } in entry.kind.statements() {
                for name in tree.citations() {
                    let cited = name.text.strip_suffix("/corrected").unwrap_or(&name.text);
                    let found = entries.iter().position(|other| is_cited_as(&other.id, cited));
                    let may_be_earlier = match found {
                        Some(found) => found < place,
                        None => !self.block.imports.is_empty(),
                    };
                    if !may_be_earlier {
                        let error = bad_citation(name, Some(&entry.id));
                        let span = text.tokens.span_at(name.span.start);
                        self.findings
                            .push(Finding::Error(syn::Error::new(span, text.message(&error))));
                    }
                }
            }
        }
    }

    /// A file's claims see only the definitions that come before them in it.
    fn included_statements(&mut self, place: usize) {
        let include = &self.block.includes[place];
        let (mut scope, mut done) = (new_scope(self.block), 0);
        if include.uses_paper() || !self.block.imports.is_empty() {
            scope.open();
        }
        for entry in &include.file.entries {
            let givens = &include.file.givens;
            for index in done..entry.seen {
                for replaced in givens[..index].iter().filter(|old| old.until == index) {
                    if let Some((name, arity)) = replaced.function() {
                        scope.withdraw(name, |other| other == arity);
                    }
                }
                scope.define(givens[index].definitions.clone(), &givens[index].source);
            }
            done = entry.seen;
            let statements = entry.kind.statements().into_iter();
            for tree in statements.flat_map(|tree| [tree].into_iter().chain(tree.lemmas())) {
                if let Err(mistake) = scope.elaborate(tree, &include.source, &[], Sort::TRUTH)
                    && self.reported.insert((Arc::as_ptr(&mistake.source), mistake.error.span()))
                {
                    self.findings.push(Finding::Error(syn::Error::new(include.span, mistake)));
                }
            }
        }
        self.add_warnings(scope.take_warnings());
    }

    fn warnings(&mut self) {
        let warnings = self.scope.take_warnings();
        self.add_warnings(warnings);
    }

    fn add_warnings(&mut self, warnings: Vec<Diagnostic>) {
        for warning in warnings {
            if let Some(text) = self.first_report(&warning) {
                let span = text.tokens.span_at(warning.error.span().start);
                let (message, allowed) = (text.message(&warning.error), text.allowed.clone());
                self.findings.push(Finding::Warning { span, message, allowed });
            }
        }
    }

    /// The text that a diagnostic is about, unless its place has been reported already.
    fn first_report(&mut self, diagnostic: &Diagnostic) -> Option<&'a Text> {
        let address = Arc::as_ptr(&diagnostic.source);
        let is_new = self.reported.insert((address, diagnostic.error.span()));
        self.texts.get(&address).filter(|_| is_new).map(|(text, _)| *text)
    }

    fn mistake(&mut self, mistake: &Diagnostic) {
        let Some(Text { tokens, source, is_included, .. }) = self.first_report(mistake) else {
            return;
        };
        self.findings.push(if *is_included {
            Finding::Error(syn::Error::new(tokens.span_at(0), mistake))
        } else if self.block.imports.is_empty() {
            Finding::Error(tokens.error(&mistake.error))
        } else {
            Finding::ErrorUnlessImported {
                span: tokens.span_at(mistake.error.span().start),
                message: tokens.message(&mistake.error),
                names: self.assumed_by(source),
            }
        });
    }

    /// The built-in names and the block's own that a text relies on, through any definitions.
    fn assumed_by(&self, source: &Arc<Source>) -> BTreeSet<String> {
        let mut waiting = Vec::from_iter(self.texts[&Arc::as_ptr(source)].1.iter().copied());
        let mut assumed = BTreeSet::new();
        while let Some(name) = waiting.pop() {
            let mut clauses = self.block.definitions.iter().filter(|c| c.defines(name)).peekable();
            let is_known = clauses.peek().is_some() || BuiltIn::named(name).is_some();
            if is_known && assumed.insert(name.to_owned()) {
                waiting.extend(clauses.flat_map(|clause| clause.names()));
            }
        }
        assumed
    }

    fn external_calls(&mut self, program: &Program) {
        // A paper's names are looked up when the claim runs.
        if self.block.includes.iter().any(Include::uses_paper) {
            return;
        }
        let (text, names) = &self.texts[&Arc::as_ptr(&program.source)];
        for (callee, arity) in program.calls() {
            let Callee::External(name, at) = callee else { continue };
            let is_built_in = BuiltIn::named(name).is_some_and(|function| function.takes(arity));
            if is_built_in || !self.needed.insert((name.clone(), arity)) {
                continue;
            }
            let others: Vec<&str> = names.iter().copied().filter(|other| other != name).collect();
            let called = Name { text: name.clone(), span: *at };
            let error = self.scope.definitions().unknown(&called, &text.source, arity, &others);
            let (span, message) = (text.tokens.span_at(at.start), text.message(&error));
            self.findings.push(Finding::Needs { span, name: name.clone(), arity, message });
        }
    }
}
