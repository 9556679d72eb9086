//! Lets long work be interrupted, at next to no cost to short work.

use std::time::{Duration, Instant};

use crate::error::Result;

/// Units of work between two looks at the clock. A unit is about a nanosecond.
const WORK_PER_LOOK: usize = 1 << 18;

/// Time between two calls of the watcher, which may have to wait 5 ms for the GIL.
pub const INTERVAL: Duration = Duration::from_millis(25);

/// Counts work, and every [`INTERVAL`] calls a watcher that can stop it with an error.
pub struct Poller<'a> {
    watcher: &'a dyn Fn() -> Result<()>,
    work: usize,
    since: Option<Instant>,
}

impl<'a> Poller<'a> {
    pub fn new(watcher: &'a dyn Fn() -> Result<()>) -> Self {
        Self { watcher, work: 0, since: None }
    }

    /// For work that is over too soon to be stopped.
    #[inline(always)]
    pub fn never_stopping() -> Self {
        Self::new(&|| Ok(()))
    }

    #[inline(always)]
    pub fn tick(&mut self, work: usize) -> Result<()> {
        self.work += work;
        if self.work < WORK_PER_LOOK { Ok(()) } else { self.look() }
    }

    /// Calls the watcher if it is due.
    #[cold]
    pub fn look(&mut self) -> Result<()> {
        self.work = 0;
        if self.since.get_or_insert_with(Instant::now).elapsed() >= INTERVAL {
            (self.watcher)()?;
            self.since = Some(Instant::now());
        }
        Ok(())
    }
}
