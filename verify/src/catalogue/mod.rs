//! The claims that we check, one module for each document.

mod haff;
mod notes;
mod siegel;
mod wolfe_fraser;

use std::sync::Arc;

use cgt_syntax::{ClaimFile, Sort, Source};

use crate::claim::block::Block;
use crate::claim::{Claim, Claims, file};
use crate::error::Error;
use crate::session::{Exports, Question, Session};

/// A document whose claims are in the catalogue, or in a claim file.
#[derive(Debug)]
#[non_exhaustive]
pub struct Paper {
    /// What its claims' ids begin with.
    pub id: &'static str,
    /// Its author, title and year.
    pub citation: &'static str,
    sections: &'static [&'static Claims],
    /// The names that `use` brings in, unless it brings in all.
    exports: Option<&'static [&'static str]>,
}

impl Paper {
    /// Its claims, in the document's order.
    pub fn claims(&self) -> impl Iterator<Item = Claim> + use<> {
        self.sections.iter().flat_map(|section| section.iter())
    }

    fn blocks(&self) -> Vec<&'static Block> {
        Block::with_imports(self.sections.iter().map(|section| &section.block))
    }
}

/// The paper that a claim file is. Its citation is its first `//!` comment, or else `title`.
pub(crate) fn read(session: &mut Session, title: &str, text: &str) -> Result<Paper, Vec<Error>> {
    let elaborate = |session: &mut Session, question: &Question| {
        session.elaborate(question, &[], Sort::TRUTH).map(drop)
    };
    let mut mistakes =
        Vec::from_iter(session.each_question(text, elaborate).filter_map(Result::err));
    mistakes.extend(session.unused_mistakes());
    if !mistakes.is_empty() {
        return Err(mistakes);
    }
    let (source, settings) = (Arc::new(Source::from(text)), &session.settings);
    let directory = settings.directory.clone().unwrap_or_default();
    let mut file = ClaimFile::read(&source, &directory, settings.reader())
        .map_err(|mistake| vec![mistake.into()])?;
    let heading = cgt_syntax::lines(text)
        .find_map(|line| line.trim_start_matches(['\u{feff}', ' ']).strip_prefix("//!"));
    Ok(Paper {
        id: file.prefix.take().unwrap_or_default().leak(),
        citation: String::from(heading.map_or(title, str::trim)).leak(),
        sections: vec![file::claims(file, &source, exports)].leak(),
        exports: None,
    })
}

/// The documents in the catalogue.
pub fn catalogue() -> &'static [Paper] {
    static PAPERS: &[Paper] = &[
        Paper {
            id: "haff",
            citation: "L. R. Haff, Playing Bynum's Game Cautiously (2021)",
            sections: haff::SECTIONS,
            exports: Some(haff::SEQUENCES),
        },
        Paper {
            id: "siegel",
            citation: "A. N. Siegel, Reduced Canonical Forms of Stoppers (2006)",
            sections: siegel::SECTIONS,
            exports: None,
        },
        Paper {
            id: "notes",
            citation: "Hari, course notes for MATH299G (unpublished)",
            sections: notes::SECTIONS,
            exports: None,
        },
        Paper {
            id: "wolfe-fraser",
            citation: "D. Wolfe and W. Fraser, Counting the Number of Games (preprint, 2003)",
            sections: wolfe_fraser::SECTIONS,
            exports: None,
        },
    ];

    PAPERS
}

/// What `use` can bring into a session.
pub(crate) fn exports() -> Vec<Exports> {
    let mut all = Vec::new();
    for paper in catalogue() {
        let blocks = paper.blocks();
        let clauses = blocks.iter().flat_map(|block| block.definitions);
        let exported =
            clauses.filter(|one| paper.exports.is_none_or(|names| names.contains(&one.defines[0])));
        let text = Vec::from_iter(exported.map(|one| one.text.text)).join(";\n");
        let functions = blocks.iter().flat_map(|block| (block.functions)()).collect();
        all.push(Exports { name: paper.id, text, functions });
    }
    all
}

#[cfg(test)]
mod tests {
    use super::catalogue;

    #[test]
    fn a_papers_definitions_can_be_used_together() {
        for paper in catalogue() {
            let mut session = crate::session::Session::default();
            session.on_warning(|warning| panic!("{warning}"));
            let mut mistakes = session.define(&format!("use {}", paper.id));
            mistakes.extend(session.unused_mistakes());
            assert!(mistakes.is_empty() && session.clauses().count() > 10, "{mistakes:?}");

            // A name that two sections defined would have the clauses of both.
            let mut names = Vec::from_iter(paper.blocks().iter().flat_map(|block| block.names));
            names.retain(|(name, _)| paper.exports.is_none_or(|exports| exports.contains(name)));
            names.sort_unstable();
            assert_eq!(names.array_windows().find(|[a, b]| a == b), None);
        }
    }

    /// One that did not would be counted as killed.
    #[test]
    fn every_mutant_of_the_catalogue_can_be_read() {
        let claims = catalogue().iter().flat_map(|paper| paper.claims());
        let mutants: Vec<_> = claims.flat_map(|claim| claim.mutants()).collect();
        assert!(mutants.len() > 1000);
        let unreadable = mutants.iter().map(|mutant| &mutant.statement);
        let unreadable = unreadable.filter(|text| cgt_syntax::parse_expression(text).is_err());
        assert_eq!(unreadable.collect::<Vec<_>>(), Vec::<&String>::new());
    }
}
