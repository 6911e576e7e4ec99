//! What the catalogue's proofs rest on.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use rayon::prelude::*;
use verify::{Method, Report, Settings, Verdict, catalogue};

const UNPROVED: [&str; 3] =
    ["haff/sign-rule/with-star", "haff/sign-rule/without-star", "haff/text/aw-uptimal-plus"];

/// The report on what should hold, for each claim of the two papers that have symbolic proofs.
static REPORTS: LazyLock<BTreeMap<&str, Report>> = LazyLock::new(|| {
    let papers = catalogue().iter().filter(|paper| ["haff", "notes"].contains(&paper.id));
    let claims = Vec::from_iter(papers.flat_map(|paper| paper.claims()));
    let audits = claims.par_iter().map(|claim| claim.run(&Settings::default()).unwrap());
    audits.map(|audit| (audit.claim.id(), audit.correction.unwrap_or(audit.report))).collect()
});

#[test]
fn every_lemma_but_three_is_proved_and_none_from_itself() {
    let used = BTreeSet::from_iter(REPORTS.values().flat_map(|report| &report.assumes));
    for id in used.into_iter().filter(|id| !UNPROVED.contains(&id.as_str())) {
        let lemma = &REPORTS[id.as_str()];
        assert!(lemma.verdict == Verdict::Proved && lemma.assumes.is_empty(), "{id}: {lemma}");
    }
    for id in UNPROVED {
        assert_eq!(REPORTS[id].verdict, Verdict::Checked, "{id}");
    }
}

#[test]
fn the_sign_rules_instances_and_the_laws_of_forms_come_from_the_definitions() {
    let haff = "lemma-3.1a lemma-3.1b lemma-3.2a lemma-3.2b lemma-3.3 lemma-3.4 theorem-3.5 \
        theorem-3.13a theorem-3.13b";
    let haff = haff.split(' ').map(|id| format!("haff/{id}"));
    for id in haff.chain((1..=7).map(|number| format!("notes/proposition-{number}"))) {
        assert_eq!(REPORTS[&*id].to_string(), "proved symbolically", "{id}");
    }
}

#[test]
fn the_manual_counts_the_proofs_truly() {
    let symbolic = REPORTS.values().filter(|report| report.method == Method::Symbolic);
    let (outright, assuming): (Vec<_>, Vec<_>) =
        symbolic.partition(|report| report.assumptions().is_empty());
    let manual = include_str!("../../../docs/reference/prover.md");
    for row in [
        format!("| Proved symbolically | {} |", outright.len()),
        format!("three lemmas | {} |", assuming.len()),
    ] {
        assert!(manual.contains(&row), "{row}");
    }
}
