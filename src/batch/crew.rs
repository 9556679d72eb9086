//! The threads that help with one batch, and end with it.
//!
//! Under a memory limit, glibc ends the process if a thread finds no room for its own data, and a
//! thread's first `malloc` may take 128 MiB of that room. So helpers start one at a time, before
//! any may work, and passing a job allocates nothing. A channel would, on a thread's first wait.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::job::Job;
use crate::error::{Error, Result};
use crate::memory;
use crate::poll::{INTERVAL, Poller};

/// How many jobs may wait for each helper.
const BACKLOG: usize = 2;

pub struct Crew {
    most: usize,
    helpers: Vec<JoinHandle<()>>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    for_helpers: Condvar,
    for_leader: Condvar,
    /// Jobs that start at this index or later are no longer wanted.
    cutoff: AtomicUsize,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Job>,
    done: Vec<Job>,
    stage: Stage,
    started: usize,
    ended: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    /// The first jobs only wait, as their number says how many helpers to start.
    #[default]
    Gathering,
    Open,
    /// The last job has been given.
    Closed,
}

impl Crew {
    /// A crew of up to `most` helpers, unless there can be none.
    pub fn new(most: usize) -> Option<Self> {
        (most > 0 && room_for_a_thread()).then(|| {
            let queue = Mutex::new(Queue {
                waiting: VecDeque::with_capacity(BACKLOG * most),
                // This holds every job that can be out at once.
                done: Vec::with_capacity((BACKLOG + 1) * most + 1),
                ..Queue::default()
            });
            let shared = Shared { queue, cutoff: usize::MAX.into(), ..Shared::default() };
            Self { most, helpers: Vec::with_capacity(most), shared: Arc::new(shared) }
        })
    }

    /// Takes a job. It comes back if there is enough waiting.
    pub fn offer(&mut self, job: Job) -> Option<Job> {
        let mut queue = self.shared.queue();
        let is_gathering = queue.stage == Stage::Gathering;
        if !is_gathering && queue.waiting.len() >= BACKLOG * self.helpers.len() {
            return Some(job);
        }
        queue.waiting.push_back(job);
        let waiting = queue.waiting.len();
        drop(queue);
        if !is_gathering {
            self.shared.for_helpers.notify_one();
        } else if waiting == self.most {
            self.start_helpers();
            self.shared.enter(Stage::Open);
        }
        None
    }

    /// Says that no more jobs will be given.
    pub fn close(&mut self) {
        if self.shared.queue().stage == Stage::Gathering {
            self.start_helpers();
        }
        self.shared.enter(Stage::Closed);
    }

    /// Starts one for each job that waits, as far as the system allows.
    fn start_helpers(&mut self) {
        let wanted = self.shared.queue().waiting.len();
        while self.helpers.len() < wanted && room_for_a_thread() {
            let shared = self.shared.clone();
            match thread::Builder::new().stack_size(1 << 20).spawn(move || shared.help()) {
                Ok(helper) => self.helpers.push(helper),
                Err(_) => break,
            }
            let is_starting = |queue: &mut Queue| queue.started < self.helpers.len();
            drop(self.shared.for_leader.wait_while(self.shared.queue(), is_starting));
        }
    }

    pub fn next_done(&mut self) -> Option<Job> {
        self.shared.queue().done.pop()
    }

    /// With no more jobs to give: does one that still waits, or else waits for one to be done.
    pub fn next_of_the_rest(&mut self, poller: &mut Poller) -> Result<Option<Job>> {
        self.close();
        if let Some(mut job) = self.shared.next() {
            return job.run(poller).map(|()| Some(job));
        }
        while self.shared.is_silent_for(INTERVAL) {
            poller.look()?;
        }
        if let Some(job) = self.next_done() {
            return Ok(Some(job));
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
        self.shared.cutoff.store(0, Relaxed);
        self.shared.enter(Stage::Closed);
        self.helpers.drain(..).for_each(|helper| drop(helper.join()));
    }
}

impl Shared {
    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn enter(&self, stage: Stage) {
        self.queue().stage = stage;
        self.for_helpers.notify_all();
    }

    /// Waits for the next job. Jobs come in order, so one that is not wanted is the end too.
    fn next(&self) -> Option<Job> {
        let is_idle = |queue: &mut Queue| match queue.stage {
            Stage::Gathering => true,
            Stage::Open => queue.waiting.is_empty(),
            Stage::Closed => false,
        };
        let job = self.for_helpers.wait_while(self.queue(), is_idle).ok()?.waiting.pop_front();
        job.filter(|job| self.wants(job.first).is_ok())
    }

    /// Waits until a job is done or every helper has ended, and says if `time` ran out first.
    fn is_silent_for(&self, time: Duration) -> bool {
        let is_silent = |queue: &mut Queue| queue.done.is_empty() && queue.ended < queue.started;
        let waited = self.for_leader.wait_timeout_while(self.queue(), time, is_silent);
        waited.is_ok_and(|(_, wait)| wait.timed_out())
    }

    fn wants(&self, first: usize) -> Result<()> {
        if first < self.cutoff.load(Relaxed) { Ok(()) } else { Err(Error::Stopped) }
    }

    fn tell_leader(&self, news: impl FnOnce(&mut Queue)) {
        news(&mut self.queue());
        self.for_leader.notify_one();
    }

    fn help(&self) {
        /// Says that a helper has ended, even by a panic.
        struct Leaving<'a>(&'a Shared);
        impl Drop for Leaving<'_> {
            fn drop(&mut self) {
                self.0.tell_leader(|queue| queue.ended += 1);
            }
        }

        let _leaving = Leaving(self);
        self.tell_leader(|queue| queue.started += 1);
        while let Some(mut job) = self.next() {
            let first = job.first;
            if job.run(&mut Poller::new(&|| self.wants(first))).is_ok() {
                if job.error.is_some() {
                    self.cutoff.fetch_min(first, Relaxed);
                }
                self.tell_leader(|queue| queue.done.push(job));
            }
        }
    }
}

/// A probe, not a promise: another thread may take the room before it is used. glibc maps a block
/// of over 32 MiB afresh unless its heap happens to have that much free, so a limit shows here.
fn room_for_a_thread() -> bool {
    std::hint::black_box(memory::room_for::<u8>(33 << 20)).is_ok()
}
