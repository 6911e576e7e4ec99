//! `cgt eval`.

use std::io;

use verify::Settings;

use super::sources::{Sources, print_each};
use crate::io::Output;

pub fn run(sources: &Sources, settings: Settings, output: &mut Output) -> io::Result<()> {
    sources.run(settings, output, |session, text, place, output| {
        print_each(session.evaluate(text), place, output, |output, value| output.value(value))
    })
}
