//! What `cgt verify` prints at the end: counts for each paper, then errata and surprises.

use std::collections::BTreeSet;
use std::io;

use verify::__private::Errata;
use verify::Verdict::{Checked, Cited, Open, Proved, Refuted, Undecided, Vacuous};
use verify::{Audit, Certification, Formalisation, Paper, Verdict};

use crate::io::Output;

pub fn print(papers: &[Paper], audits: &[Audit], output: &mut Output) -> io::Result<()> {
    for paper in papers {
        let own: Vec<_> = audits
            .iter()
            .filter(|audit| paper.claims().any(|claim| claim == audit.claim))
            .collect();
        if !own.is_empty() {
            print_counts(paper, &own, output)?;
            print_certification(&own, output)?;
            print_lean(&own, output)?;
        }
    }
    let confirmed = audits.iter().filter(|audit| audit.surprise().is_none());
    let groups = Errata::by_cause(&Vec::from_iter(confirmed.map(|audit| audit.claim)));
    print_errata(&groups, audits, output)?;
    let mut surprises = 0;
    for audit in audits {
        let Some(surprise) = audit.surprise() else { continue };
        surprises += 1;
        output.line(format_args!("\nUNEXPECTED {}: {surprise}{audit}", audit.claim.id()))?;
    }
    let claims = audits.len();
    let errata: usize = groups.iter().map(|group| group.claims().count()).sum();
    output.line(format_args!(
        "\nClaims run: {claims}. False as written: {errata}. Not as expected: {surprises}."
    ))
}

/// Each erratum, by cause, and then how many there are of each cause.
fn print_errata(groups: &[Errata], audits: &[Audit], output: &mut Output) -> io::Result<()> {
    if groups.is_empty() {
        return Ok(());
    }
    output.line("\nFalse as written in our copies:")?;
    for group in groups {
        for claim in group.claims() {
            let audit = audits.iter().find(|audit| audit.claim == claim).expect("it was run");
            let cause = match group.repeated_by(claim) {
                Some(first) => format!("{}; the same slip as {}", group.cause, first.id()),
                None => group.cause.to_string(),
            };
            output.line(format_args!("\n{} ({cause}){audit}", claim.id()))?;
        }
    }
    output.line("")?;
    groups.iter().try_for_each(|group| output.line(group))
}

/// A conjecture that has only been checked is still open.
fn counted_as(audit: &Audit) -> Verdict {
    let report = &audit.report;
    if report.verdict == Checked && report.conjecture { Open } else { report.verdict }
}

fn print_counts(paper: &Paper, audits: &[&Audit], output: &mut Output) -> io::Result<()> {
    let mut counts = Vec::new();
    for verdict in [Proved, Checked, Refuted, Vacuous, Undecided, Cited, Open] {
        let count = audits.iter().filter(|audit| counted_as(audit) == verdict).count();
        if count > 0 {
            counts.push(format!("{count} {verdict}"));
        }
    }
    let (total, counts) = (audits.len(), counts.join(", "));
    let claims = if total == 1 { "claim" } else { "claims" };
    output.line(format_args!("{}\n  {total} {claims}: {counts}", paper.citation))?;

    let assuming = audits
        .iter()
        .filter(|audit| audit.report.verdict == Proved && !audit.report.assumptions().is_empty())
        .count();
    if assuming > 0 {
        let lemmas: BTreeSet<_> = audits.iter().flat_map(|a| a.report.assumptions()).collect();
        let lemmas = Vec::from_iter(lemmas).join("\n    ");
        output.line(format_args!("  {assuming} of them proved, assuming some of\n    {lemmas}"))?;
    }
    let garbled = audits.iter().filter(|audit| audit.claim.is_garbled()).count();
    if garbled > 0 {
        output.line(format_args!("  {garbled} of them as we read a damaged copy"))?;
    }
    Ok(())
}

/// How many of the verdicts are certified, and then each of the others.
fn print_certification(audits: &[&Audit], output: &mut Output) -> io::Result<()> {
    let (mut whole, mut partial, mut lines) = (0, 0, Vec::new());
    for audit in audits {
        for (report, which) in
            [(Some(&audit.report), ""), (audit.correction.as_ref(), ", corrected")]
        {
            match report.and_then(|report| report.certification.as_ref()) {
                Some(Certification::Whole) => whole += 1,
                Some(how) => {
                    partial += usize::from(matches!(how, Certification::Instances(_)));
                    lines.push(format!("    {}{which} {how}", audit.claim.id()));
                }
                None => {}
            }
        }
    }
    if whole + lines.len() > 0 {
        let alone = lines.len() - partial;
        output.line(format_args!(
            "  Verdicts, with those on corrections: {whole} certified, {partial} certified in some \
             instances, {alone} on the engine alone"
        ))?;
    }
    lines.iter().try_for_each(|line| output.line(line))
}

/// How many of the statements have been written for Lean, and how fully.
fn print_lean(audits: &[&Audit], output: &mut Output) -> io::Result<()> {
    let (mut proved, mut stated, mut untranslated) = (0, 0, 0);
    for report in audits.iter().flat_map(|audit| audit.correction.iter().chain([&audit.report])) {
        match report.lean {
            Some(Formalisation::Proved) => proved += 1,
            Some(Formalisation::Stated(_)) => stated += 1,
            Some(_) => untranslated += 1,
            None => return Ok(()),
        }
    }
    output.line(format_args!(
        "  For Lean, with corrections: {proved} with a proof, {stated} only stated, {untranslated} not translated"
    ))
}
