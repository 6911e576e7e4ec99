//! `cgt verify`.

mod summary;

use std::io;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use verify::html::Page;
use verify::{Paper, Settings, catalogue};

use super::papers::select;
use crate::io::{Output, Status, json};

pub fn run(
    papers: &[Paper],
    prefixes: &[String],
    settings: &Settings,
    page: Option<&mut Page>,
    output: &mut Output,
) -> io::Result<()> {
    let claims = match select(papers, prefixes) {
        Ok(claims) => claims,
        Err(message) => return output.error(Status::BadInput, message),
    };
    let progress = progress_bar(claims.len())?;
    // Whoever names a claim of their own file wants its report, and not only a count.
    let shows_each = !prefixes.is_empty() && !std::ptr::eq(papers, catalogue());
    let mut audits = Vec::new();
    for claim in claims {
        progress.set_message(claim.id());
        let audit = claim.run(settings);
        progress.inc(1);
        match audit {
            Ok(audit) => {
                output.raise(&audit);
                if output.json {
                    progress.suspend(|| output.object(json::audit(&audit)))?;
                } else if shows_each && claim.cause().is_none() && audit.surprise().is_none() {
                    progress.suspend(|| output.line(format_args!("{}{audit}\n", claim.id())))?;
                }
                audits.push(audit);
            }
            Err(error) => {
                progress.suspend(|| output.error_about(Some(claim.id()), &error, &error))?
            }
        }
    }
    progress.finish_and_clear();
    if let Some(page) = page {
        audits.iter().for_each(|audit| page.add(audit));
    }
    if output.json { Ok(()) } else { summary::print(papers, &audits, output) }
}

pub fn progress_bar(length: usize) -> io::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {wide_msg}")
        .map_err(io::Error::other)?;
    crate::io::progress::turn_off();
    let progress = ProgressBar::new(length as u64).with_style(style);
    progress.enable_steady_tick(Duration::from_millis(200));
    Ok(progress)
}

/// The default heading of the web page.
pub fn title(papers: &[Paper], prefixes: &[String]) -> String {
    let is_chosen = |paper: &&Paper| {
        papers.len() == 1
            || paper.claims().any(|claim| prefixes.iter().any(|p| claim.id().starts_with(p)))
    };
    let mut papers = papers.iter().filter(is_chosen);
    match (papers.next(), papers.next()) {
        (Some(paper), None) => paper.citation.into(),
        _ => "Claims about combinatorial games".into(),
    }
}
