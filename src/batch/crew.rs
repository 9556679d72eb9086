//! The threads that help with one batch, and end with it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use super::job::Job;
use crate::error::{Error, Result};
use crate::memory;
use crate::pace::{INTERVAL, Pace};

pub struct Crew {
    most: usize,
    helpers: Vec<JoinHandle<()>>,
    /// Where jobs are put to wait, and where helpers put them when done. `None` once all are given.
    senders: Option<(SyncSender<Job>, SyncSender<Job>)>,
    waiting: Arc<Waiting>,
    done: Receiver<Job>,
}

struct Waiting {
    jobs: Mutex<Receiver<Job>>,
    /// Jobs that start at this index or later are no longer wanted.
    cutoff: AtomicUsize,
}

impl Crew {
    /// A crew of up to `most` helpers, unless there can be none.
    pub fn new(most: usize) -> Option<Self> {
        (most > 0 && room_for_a_thread()).then(|| {
            let (give, jobs) = mpsc::sync_channel(2 * most);
            // This holds every job that can be out at once, so no helper waits to report.
            let (report, done) = mpsc::sync_channel(3 * most + 1);
            let waiting = Waiting { jobs: Mutex::new(jobs), cutoff: AtomicUsize::new(usize::MAX) };
            let (helpers, senders) = (Vec::with_capacity(most), Some((give, report)));
            Self { most, helpers, senders, waiting: Arc::new(waiting), done }
        })
    }

    /// Takes a job, and starts one more helper. The job comes back if there is enough waiting.
    pub fn offer(&mut self, job: Job) -> Option<Job> {
        let Some((give, report)) = &self.senders else { return Some(job) };
        if self.helpers.len() < self.most && room_for_a_thread() {
            let (waiting, report) = (self.waiting.clone(), report.clone());
            match thread::Builder::new().stack_size(1 << 20).spawn(move || waiting.help(&report)) {
                Ok(helper) => self.helpers.push(helper),
                Err(_) => self.most = self.helpers.len(),
            }
        }
        let (TrySendError::Full(job) | TrySendError::Disconnected(job)) =
            give.try_send(job).err()?;
        Some(job)
    }

    pub fn next_done(&mut self) -> Option<Job> {
        self.done.try_recv().ok()
    }

    /// With no more jobs to give: does one that still waits, or else waits for one to be done.
    pub fn next_of_the_rest(&mut self, pace: &mut Pace) -> Result<Option<Job>> {
        self.senders = None;
        if let Some(mut job) = self.waiting.next() {
            return job.run(pace).map(|()| Some(job));
        }
        loop {
            match self.done.recv_timeout(INTERVAL) {
                Err(RecvTimeoutError::Timeout) => pace.look()?,
                Ok(job) => return Ok(Some(job)),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        for helper in self.helpers.drain(..) {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
        Ok(None)
    }
}

/// No thread outlives its batch, so `fork` is safe afterwards.
impl Drop for Crew {
    fn drop(&mut self) {
        self.waiting.cutoff.store(0, Relaxed);
        self.senders = None;
        self.helpers.drain(..).for_each(|helper| drop(helper.join()));
    }
}

impl Waiting {
    fn next(&self) -> Option<Job> {
        self.jobs.lock().ok()?.iter().find(|job| self.wants(job.first).is_ok())
    }

    fn wants(&self, first: usize) -> Result<()> {
        if first < self.cutoff.load(Relaxed) { Ok(()) } else { Err(Error::Stopped) }
    }

    fn help(&self, report: &SyncSender<Job>) {
        while let Some(mut job) = self.next() {
            let first = job.first;
            if job.run(&mut Pace::new(&|| self.wants(first))).is_ok() {
                if job.error.is_some() {
                    self.cutoff.fetch_min(first, Relaxed);
                }
                drop(report.send(job));
            }
        }
    }
}

/// glibc ends the process if a new thread finds no memory for its own data. The test is of a size
/// that `malloc` always asks the system for, and never serves from what it has kept.
fn room_for_a_thread() -> bool {
    std::hint::black_box(memory::room_for::<u8>(33 << 20)).is_ok()
}
