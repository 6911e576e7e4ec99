//! Joining the saved shards of a run.

use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use verify::__private::Record;

use super::saved;

/// The job that the shards share, and all that they found. There must be at least one file.
pub fn join<J: DeserializeOwned + PartialEq>(files: &[PathBuf]) -> io::Result<(J, Record)> {
    let refuse = |what: String, help: &str| Err(io::Error::other(format!("{what}\nhelp: {help}")));
    // The first file's job and number of shards, which the others must match.
    let mut run = None;
    let mut parts = BTreeMap::new();
    for path in files {
        let (saved, name) = (saved::read::<J>(path)?, path.display());
        let Some(shard) = saved.shard else {
            return refuse(format!("`{name}` is not a shard"), "make each part with `--shard K/N`");
        };
        let own = (saved.job, shard.count());
        if run.as_ref().is_some_and(|run| *run != own) {
            let first = files[0].display();
            let help = "give every shard the same statements, seed, depth, style and N";
            return refuse(format!("`{first}` and `{name}` are shards of different runs"), help);
        }
        run.get_or_insert(own);
        if let Some((_, other)) = parts.insert(shard.number(), (saved.record, path.display())) {
            let what = format!("shard {shard} is repeated, in `{other}` and `{name}`");
            return refuse(what, "give each once");
        }
        if !saved.finished {
            let help = "run its command again, and it will carry on";
            return refuse(format!("shard {shard} in `{name}` is unfinished"), help);
        }
    }
    let (job, count) = run.expect("there is at least one file");
    let mut record = Record::default();
    for number in 1..=count {
        let Some((part, _)) = parts.remove(&number) else {
            let help = "run it, and name its file too";
            return refuse(format!("shard {number}/{count} is missing"), help);
        };
        record.merge(part);
    }
    Ok((job, record))
}
