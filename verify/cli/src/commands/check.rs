//! `cgt check`.

use std::io;
use std::path::Path;

use verify::Settings;
use verify::html::Page;

use super::sources::{Sources, print_each};
use crate::io::Output;

pub fn run(
    sources: &Sources,
    settings: Settings,
    mut page: Option<&mut Page>,
    output: &mut Output,
) -> io::Result<()> {
    sources.run(settings, output, |session, text, place, output| match &mut page {
        Some(page) => print_each(page.check(session, text), place, output, Output::report),
        None => print_each(session.check(text), place, output, Output::report),
    })
}

/// The default heading of the web page.
pub fn title(sources: &Sources) -> String {
    let files = sources.files.iter().filter(|(name, _)| name != "-");
    let names: Vec<_> =
        files.filter_map(|(name, _)| Path::new(name).file_name()?.to_str()).collect();
    if names.is_empty() { "Claims about games".into() } else { names.join(", ") }
}
