//! `cgt eval`.

use std::io;

use verify::Settings;

use super::sources::{Sources, report_error};
use crate::io::Output;

pub fn run(sources: &Sources, settings: Settings, output: &mut Output) -> io::Result<()> {
    sources.run(settings, output, |session, text, place, output| {
        session.evaluate(text).try_for_each(|value| match value {
            Ok(value) => output.value(&value),
            Err(error) => report_error(&error, place, output),
        })
    })
}
