//! Runs that outlast a process: they restart when memory is full, and can be saved and split.
//!
//! A job is any value that says what a run is to do. It is only stored and compared here.

pub mod resources;
pub mod restart;
pub mod saved;
pub mod shards;

use std::io;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde::Serialize;
use verify::__private::{Event, Journal, Record};
use verify::cgt::{Budget, budget};

use crate::io::{Output, complain, repeats};
use crate::options::Saving;

/// The least time between two writes of a saved run.
const SAVE_INTERVAL: Duration = Duration::from_millis(500);

/// Whether a process is far enough below `limit` that restarting would help. One that is nearly
/// full from the start would only restart again and again.
pub fn has_room_to_restart(limit: usize, job_size: usize) -> bool {
    Budget::new().memory(limit / 4 * 3).run(|| budget::reserve(job_size + (1 << 16))).is_ok()
}

pub struct Supervisor<'a> {
    pub saving: &'a Saving,
    pub can_restart: bool,
    /// Whether the work needs its earlier answers again after a restart, as it does to sum them up.
    pub keeps_answers: bool,
}

impl Supervisor<'_> {
    /// Carries on from `record`. The work must report its progress to the journal that it is given.
    pub fn run<J: Serialize + Send + Sync + 'static>(
        self,
        job: J,
        record: Record,
        output: &mut Output,
        work: impl FnOnce(&J, Journal, &mut Output) -> io::Result<()>,
    ) -> io::Result<()> {
        let Saving { save, shard } = self.saving;
        saved::write(self.saving, &job, &record, false)?;
        let job = Arc::new(job);
        let mut journal = Journal::new(record, *shard, self.listener(job.clone()));
        if save.is_none() && !self.keeps_answers {
            journal = journal.forgetful();
        }
        if shard.is_some() {
            // The merge gives every result and every error.
            repeats::mute();
            work(&job, journal.clone(), &mut Output::new(output.json))?;
        } else {
            work(&job, journal.clone(), output)?;
        }
        saved::write(self.saving, &*job, &journal.record(), true)
    }

    /// Restarts when memory is full, and otherwise saves the record if that is due.
    fn listener<J: Serialize>(&self, job: Arc<J>) -> impl Fn(&Record, Event) + use<J> {
        let (saving, can_restart) = (self.saving.clone(), self.can_restart);
        let due = Mutex::new(Instant::now() + SAVE_INTERVAL);
        move |record, event| {
            if event == Event::Full && can_restart {
                return restart::restart(&*job, record);
            }
            let Ok(mut due) = due.lock() else { return };
            let started = Instant::now();
            if started >= *due {
                if let Err(error) = saved::write(&saving, &*job, record, false) {
                    complain(&error);
                }
                // However large the record grows, saving it takes little of the run's time.
                *due = Instant::now() + SAVE_INTERVAL.max(20 * started.elapsed());
            }
        }
    }
}
