//! From the common options to the library's settings.

use std::num::NonZero;
use std::path::PathBuf;
use std::{io, thread};

use verify::Settings;
use verify::cgt::{Budget, render};

use crate::io::{input, progress};
use crate::options::{Choices, Common, Depth, Style};
use crate::supervisor::resources::{max_threads, memory_limit};

pub fn start_threads(common: &Common) -> io::Result<()> {
    let wanted = common.threads.or_else(|| thread::available_parallelism().ok());
    let wanted = wanted.map_or(1, NonZero::get);
    let threads = wanted.min(max_threads());
    // The default pool is started only when some work needs it.
    if common.threads.is_none() && threads == wanted {
        return Ok(());
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
    pool.map_err(|error| {
        io::Error::other(format!("cannot start {threads} threads: {error}; ask for fewer"))
    })
}

/// The choices that were made, as they take effect.
pub fn choices(common: &Common) -> Choices {
    if common.json { Choices { style: Style::Ascii, ..common.choices } } else { common.choices }
}

/// The choices are given apart, since a merged run keeps those of its shards.
pub fn new(common: &Common, choices: Choices) -> Settings {
    let mut settings = Settings::default();
    settings.budget = Budget::new().memory(memory_limit(common.memory)).on_progress(progress::show);
    if let Some(limit) = common.timeout {
        settings.budget = settings.budget.time(limit);
    }
    settings.directory = Some(PathBuf::new());
    settings.read = Some(input::read_used);
    settings.seed = choices.seed;
    settings.depth = match choices.depth {
        Depth::Normal => verify::Depth::Normal,
        Depth::Deep => verify::Depth::Deep,
    };
    settings.style = match choices.style {
        Style::Unicode => render::Style::Unicode,
        Style::Latex => render::Style::Latex,
        Style::Ascii => render::Style::Ascii,
    };
    settings
}
