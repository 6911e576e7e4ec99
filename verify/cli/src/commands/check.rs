//! `cgt check`.

use std::io;
use std::path::Path;

use verify::Settings;
use verify::html::Page;

use super::sources::{Sources, report_error};
use crate::io::Output;

pub fn run(
    sources: &Sources,
    settings: Settings,
    mut page: Option<&mut Page>,
    output: &mut Output,
) -> io::Result<()> {
    sources.run(settings, output, |session, text, place, output| {
        let reports: Box<dyn Iterator<Item = _>> = match &mut page {
            Some(page) => Box::new(page.check(session, text)),
            None => Box::new(session.check(text)),
        };
        let mut count = 0;
        for report in reports {
            match report {
                Ok(report) => output.report(&report)?,
                Err(error) => report_error(&error, place, output)?,
            }
            count += 1;
        }
        Ok(count)
    })
}

/// The default heading of the web page.
pub fn title(sources: &Sources) -> String {
    let files = sources.files.iter().filter(|(name, _)| name != "-");
    let names: Vec<_> =
        files.filter_map(|(name, _)| Path::new(name).file_name()?.to_str()).collect();
    if names.is_empty() { "Claims about games".into() } else { names.join(", ") }
}
