//! The published claims that we check, one module for each document.

mod haff;
mod notes;
mod siegel;
mod wolfe_fraser;

use crate::claim::{Claim, Claims};
use crate::session::Exports;

/// A document whose claims are in the catalogue.
#[derive(Debug)]
#[non_exhaustive]
pub struct Paper {
    /// What its claims' ids begin with.
    pub id: &'static str,
    /// Its author, title and year.
    pub citation: &'static str,
    sections: &'static [&'static Claims],
    /// The names that `use` brings in.
    exports: &'static [&'static str],
}

impl Paper {
    /// Its claims, in the document's order.
    pub fn claims(&self) -> impl Iterator<Item = Claim> + use<> {
        self.sections.iter().flat_map(|section| section.iter())
    }
}

/// The documents in the catalogue.
pub fn catalogue() -> &'static [Paper] {
    static PAPERS: &[Paper] = &[
        Paper {
            id: "haff",
            citation: "L. R. Haff, Playing Bynum's Game Cautiously (2021)",
            sections: haff::SECTIONS,
            exports: haff::SEQUENCES,
        },
        Paper {
            id: "siegel",
            citation: "A. N. Siegel, Reduced Canonical Forms of Stoppers (2006)",
            sections: siegel::SECTIONS,
            exports: &[],
        },
        Paper {
            id: "notes",
            citation: "Hari, course notes for MATH299G",
            sections: notes::SECTIONS,
            exports: &[],
        },
        Paper {
            id: "wolfe-fraser",
            citation: "D. Wolfe and W. Fraser, Counting the Number of Games (2003)",
            sections: wolfe_fraser::SECTIONS,
            exports: &[],
        },
    ];

    PAPERS
}

/// What `use` can bring into a session.
pub(crate) fn exports() -> Vec<Exports> {
    let mut all = Vec::new();
    for paper in catalogue().iter().filter(|paper| !paper.exports.is_empty()) {
        let clauses = paper.sections.iter().flat_map(|claims| claims.block.definitions);
        let exported = clauses.filter(|(name, _)| paper.exports.contains(name));
        let text = Vec::from_iter(exported.map(|(_, clause)| clause.text)).join(";\n");
        all.push(Exports { name: paper.id, text });
    }
    all
}

#[cfg(test)]
mod tests {
    use super::catalogue;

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
