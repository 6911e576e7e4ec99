//! `cgt verify`.

mod summary;

use std::io;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use verify::html::Page;
use verify::{Claim, Settings, catalogue};

use crate::io::{Output, Status, json};

pub fn run(
    prefixes: &[String],
    settings: &Settings,
    page: Option<&mut Page>,
    output: &mut Output,
) -> io::Result<()> {
    let claims = match select(prefixes) {
        Ok(claims) => claims,
        Err(message) => return output.error(Status::BadInput, message),
    };
    let progress = progress_bar(claims.len())?;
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
    if output.json { Ok(()) } else { summary::print(&audits, output) }
}

/// The claims that were asked for, or why there are none.
pub fn select(prefixes: &[String]) -> Result<Vec<Claim>, String> {
    let all = || catalogue().iter().flat_map(|paper| paper.claims());
    if let Some(prefix) =
        prefixes.iter().find(|prefix| !all().any(|claim| claim.id().starts_with(*prefix)))
    {
        let papers: Vec<_> = catalogue().iter().map(|paper| paper.id).collect();
        return Err(format!(
            "no claim's id starts with `{prefix}`\nhelp: ids start with {}",
            papers.join(", ")
        ));
    }
    let wanted = |claim: &Claim| {
        prefixes.is_empty() || prefixes.iter().any(|prefix| claim.id().starts_with(prefix))
    };
    Ok(all().filter(wanted).collect())
}

pub fn progress_bar(length: usize) -> io::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {wide_msg}")
        .map_err(io::Error::other)?;
    let progress = ProgressBar::new(length as u64).with_style(style);
    progress.enable_steady_tick(Duration::from_millis(200));
    Ok(progress)
}

/// The default heading of the web page.
pub fn title(prefixes: &[String]) -> String {
    let mut papers = catalogue().iter().filter(|paper| {
        paper.claims().any(|claim| prefixes.iter().any(|p| claim.id().starts_with(p)))
    });
    match (papers.next(), papers.next()) {
        (Some(paper), None) => paper.citation.into(),
        _ => "Published claims about combinatorial games".into(),
    }
}
