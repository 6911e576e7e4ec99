//! `cgt eval`.

use std::io;

use verify::Settings;

use super::sources::{Sources, report_error};
use crate::io::Output;

pub fn run(sources: &Sources, settings: Settings, output: &mut Output) -> io::Result<()> {
    sources.run(settings, output, |session, text, place, output| {
        let mut count = 0;
        for value in session.evaluate(text) {
            match value {
                Ok(value) => output.value(&value)?,
                Err(error) => report_error(&error, place, output)?,
            }
            count += 1;
        }
        Ok(count)
    })
}
