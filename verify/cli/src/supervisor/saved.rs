//! The file that `--save` writes.

use std::io;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use verify::__private::{Record, Shard};

use crate::io::{input, save};
use crate::options::Saving;

/// Tells a saved run from other JSON.
const FORMAT: &str = "cgt-run";
/// The version of the file's layout. A [`Record`] reads what every earlier version held.
const VERSION: u32 = 2;

/// The contents of a `--save` file.
#[derive(Serialize, Deserialize)]
pub struct Saved<J, R = Record> {
    format: String,
    version: u32,
    /// The release that found the answers, should a later one have cause to doubt them.
    written_by: String,
    pub job: J,
    pub shard: Option<Shard>,
    pub finished: bool,
    pub record: R,
}

/// Writes the run to the file that `--save` names, if there is one.
pub fn write(to: &Saving, job: impl Serialize, record: &Record, finished: bool) -> io::Result<()> {
    let (Some(path), shard) = (&to.save, to.shard) else { return Ok(()) };
    let written_by = env!("CARGO_PKG_VERSION").into();
    let saved =
        Saved { format: FORMAT.into(), version: VERSION, written_by, job, shard, finished, record };
    save::save(path, &serde_json::to_vec(&saved)?)
}

pub fn read<J: DeserializeOwned>(path: &Path) -> io::Result<Saved<J>> {
    #[derive(Deserialize)]
    struct Heading {
        format: String,
        version: u32,
    }

    let (name, text) = (path.display(), input::read(path).map_err(io::Error::other)?);
    let damaged = |why: &dyn std::fmt::Display| {
        io::Error::other(format!(
            "`{name}` is not a whole saved run: {why}\nhelp: name a file that `--save` wrote, or a new one"
        ))
    };
    // The heading is read alone first, since the rest of a later version may have another shape.
    let Heading { format, version } = serde_json::from_str(&text).map_err(|e| damaged(&e))?;
    if format != FORMAT {
        return Err(damaged(&format_args!("its format is not `{FORMAT}`")));
    }
    if !(1..=VERSION).contains(&version) {
        return Err(io::Error::other(format!(
            "`{name}` is a saved run of version {version}\nhelp: read it with a newer cgt"
        )));
    }
    serde_json::from_str(&text).map_err(|error| damaged(&error))
}

/// The job with the record of an earlier try at it, or with an empty one if there was none.
pub fn open<J: DeserializeOwned + PartialEq>(job: J, saving: &Saving) -> io::Result<(J, Record)> {
    let Some(path) = saving.save.as_ref().filter(|path| path.is_file()) else {
        return Ok((job, Record::default()));
    };
    let mut saved = read::<J>(path)?;
    if saved.job != job || saved.shard != saving.shard {
        return Err(io::Error::other(format!(
            "`{}` holds another run: its statements, seed, depth, style or shard differ\n\
             help: repeat that run's command, or save to another file",
            path.display()
        )));
    }
    saved.record.renew();
    Ok((job, saved.record))
}
