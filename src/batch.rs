//! Many boards at once: gathered into chunks, and shared among threads that end with the call.

mod chunk;

pub use chunk::Chunk;

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::board::{Draft, Grid};
use crate::error::{Error, Result};
use crate::kernel::Backend;
use crate::memory;
use crate::pace::{INTERVAL, Pace};

/// The bytes of boards that a thread takes at a time: tens of microseconds of work.
const SHARE: usize = 1 << 16;

/// Boards that can be solved in any order, on any thread.
pub trait Batch: Sync {
    type Error: From<Error> + Send;

    /// The bytes that an average board takes as a grid.
    fn room(&self) -> usize;

    /// The board at `index`, which may be read into `draft`.
    fn grid<'a>(
        &'a self,
        index: usize,
        draft: &'a mut Draft,
        pace: &mut Pace,
    ) -> Result<Grid<'a>, Self::Error>;
}

/// Fills in the answer for each board, on the calling thread and up to `workers - 1` more.
///
/// `watcher` is told now and then how many are done, always on the calling thread. The error is the
/// watcher's if it gave one, and otherwise that of the lowest index.
pub fn solve<B: Batch>(
    batch: &B,
    backend: Backend,
    answers: &mut [i64],
    workers: usize,
    watcher: &dyn Fn(usize) -> Result<()>,
) -> Result<(), (usize, B::Error)> {
    let share = SHARE.div_ceil(batch.room());
    let helpers = workers.min(answers.len().div_ceil(share)).saturating_sub(1);
    let shares = Mutex::new((0..).step_by(share).zip(answers.chunks_mut(share)));
    let (done, failure) = (AtomicUsize::new(0), Failure::new());

    let work = |watch: &dyn Fn() -> Result<()>| {
        let current = Cell::new(0);
        let watcher = || watch().and_then(|()| failure.still_wants(current.get()));
        let (mut draft, mut pace) = (Draft::new(), Pace::new(&watcher));
        let claim =
            || lock(&shares).next().filter(|&(first, _)| failure.still_wants(first).is_ok());
        while let Some((first, answers)) = claim() {
            let solved = (first..).zip(&mut *answers).try_for_each(|(index, answer)| {
                current.set(index);
                let grid = batch.grid(index, &mut draft, &mut pace)?;
                *answer = backend.count(&grid, &mut pace)?.into();
                Ok(pace.tick(grid.cells.len())?)
            });
            match solved {
                Ok(()) => done.fetch_add(answers.len(), Relaxed),
                Err(error) => return failure.at(current.get(), error),
            };
        }
    };
    let watch = || {
        failure.still_wants(0)?;
        watcher(done.load(Relaxed)).inspect_err(|_| failure.stop_all())
    };
    if helpers == 0 {
        work(&watch);
    } else {
        with_helpers(helpers, || work(&|| Ok(())), || work(&watch), watch);
    }
    lock(&failure.lowest).take().map_or(Ok(()), Err)
}

/// Runs `help` on as many as can be started of `helpers` threads, and `lead` on this one. Then
/// calls `watch` now and then until every thread has ended.
fn with_helpers(
    helpers: usize,
    help: impl Fn() + Sync,
    lead: impl FnOnce(),
    watch: impl Fn() -> Result<()>,
) {
    thread::scope(|scope| {
        // Nothing is ever sent: the channel closes when the last helper drops its end.
        let (working, all_ended) = mpsc::sync_channel::<()>(0);
        let mut threads = memory::room_for(helpers).unwrap_or_default();
        while threads.len() < threads.capacity().min(helpers) && room_for_a_thread() {
            let (working, help) = (working.clone(), &help);
            let started =
                thread::Builder::new().stack_size(1 << 20).spawn_scoped(scope, move || {
                    help();
                    drop(working);
                });
            let Ok(thread) = started else { break };
            threads.push(thread);
        }
        drop(working);
        lead();
        while all_ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) && watch().is_ok()
        {
        }
        // A scope waits only for the closures. Joining waits for the threads, so `fork` is safe.
        for thread in threads {
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    });
}

/// glibc ends the process if a new thread finds no memory for its own data. The test is of a size
/// that `malloc` always asks the system for, and never serves from what it has kept.
fn room_for_a_thread() -> bool {
    std::hint::black_box(memory::room_for::<u8>(33 << 20)).is_ok()
}

/// The failure with the lowest index so far. Boards from there on are not wanted.
struct Failure<E> {
    cutoff: AtomicUsize,
    lowest: Mutex<Option<(usize, E)>>,
}

impl<E: From<Error>> Failure<E> {
    fn new() -> Self {
        Self { cutoff: AtomicUsize::new(usize::MAX), lowest: Mutex::new(None) }
    }

    fn still_wants(&self, index: usize) -> Result<()> {
        if index < self.cutoff.load(Relaxed) { Ok(()) } else { Err(Error::Stopped) }
    }

    fn at(&self, index: usize, error: E) {
        let mut lowest = lock(&self.lowest);
        if index < self.cutoff.fetch_min(index, Relaxed) {
            *lowest = Some((index, error));
        }
    }

    fn stop_all(&self) {
        let mut lowest = lock(&self.lowest);
        self.cutoff.store(0, Relaxed);
        *lowest = Some((0, Error::Stopped.into()));
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
