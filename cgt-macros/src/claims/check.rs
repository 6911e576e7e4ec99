//! Elaborating a block's definitions and statements, as they will be when they run.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use cgt_syntax::program::{Callee, Program};
use cgt_syntax::{BuiltIn, Diagnostic, Scope, Sort, Source};
use proc_macro2::{Span, TokenStream};

use super::block::{Block, Text};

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
    checker.warnings();
    checker.findings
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
        let (mut scope, mut texts) = (Scope::new(|_| ()), HashMap::new());
        if !block.imports.is_empty() {
            scope.open();
        }
        for function in &block.functions {
            scope.declare(&function.to_string(), None);
        }
        for clause in &block.definitions {
            let source = &clause.text.source;
            scope.define(
                clause.name.clone(),
                clause.parameters.clone(),
                clause.body.clone(),
                source,
            );
            texts.insert(Arc::as_ptr(source), (&clause.text, clause.names()));
        }
        for statement in block.entries.iter().flat_map(|entry| entry.statements()) {
            let names = statement.tree.names().collect();
            texts.insert(Arc::as_ptr(&statement.text.source), (&statement.text, names));
        }
        let (reported, needed, findings) = Default::default();
        Checker { block, scope, texts, reported, needed, findings }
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
        for index in 0..self.block.definitions.len() {
            programs.extend(self.scope.get(index).iter().flat_map(|one| one.programs()).cloned());
        }
        for program in programs {
            self.external_calls(&program);
        }
    }

    fn statements(&mut self) {
        for statement in self.block.entries.iter().flat_map(|entry| entry.statements()) {
            match self.scope.elaborate(&statement.tree, &statement.text.source, &[], Sort::TRUTH) {
                Ok(elaborated) => self.external_calls(&elaborated.program),
                Err(mistake) => self.mistake(&mistake),
            }
        }
    }

    fn warnings(&mut self) {
        for warning in self.scope.take_warnings() {
            if let Some(Text { tokens, allowed, .. }) = self.first_report(&warning) {
                let span = tokens.span_at(warning.error.span().start);
                let (message, allowed) = (tokens.message(&warning.error), allowed.clone());
                self.findings.push(Finding::Warning { span, message, allowed });
            }
        }
    }

    /// The text that a diagnostic is about, unless its place has been reported already.
    fn first_report(&mut self, diagnostic: &Diagnostic) -> Option<&'a Text> {
        let address = Arc::as_ptr(&diagnostic.source);
        self.reported.insert((address, diagnostic.error.span())).then(|| self.texts[&address].0)
    }

    fn mistake(&mut self, mistake: &Diagnostic) {
        let Some(Text { tokens, source, .. }) = self.first_report(mistake) else { return };
        self.findings.push(if self.block.imports.is_empty() {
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
            let mut clauses =
                self.block.definitions.iter().filter(|c| c.name.text == name).peekable();
            let is_known = clauses.peek().is_some() || BuiltIn::named(name).is_some();
            if is_known && assumed.insert(name.to_owned()) {
                waiting.extend(clauses.flat_map(|clause| clause.names()));
            }
        }
        assumed
    }

    fn external_calls(&mut self, program: &Program) {
        let (text, names) = &self.texts[&Arc::as_ptr(&program.source)];
        for (callee, arity) in program.calls() {
            let Callee::External(name, at) = callee else { continue };
            let is_built_in = BuiltIn::named(name).is_some_and(|function| function.takes(arity));
            if is_built_in || !self.needed.insert((name.clone(), arity)) {
                continue;
            }
            let others: Vec<&str> = names.iter().copied().filter(|other| other != name).collect();
            let error = self.scope.definitions().unknown(name, *at, arity, &others);
            let (span, message) = (text.tokens.span_at(at.start), text.tokens.message(&error));
            self.findings.push(Finding::Needs { span, name: name.clone(), arity, message });
        }
    }
}
