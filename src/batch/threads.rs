//! Shares jobs among threads, none of which outlives the call. So `fork` is safe afterwards.
//!
//! Under a memory limit, glibc ends the process if a thread finds no room for its own data, and a
//! thread's first `malloc` may take 128 MiB of that room. So helpers start one at a time, before
//! any may work, and waiting allocates nothing. A channel would, on a thread's first wait.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::error::{Error, Result};
use crate::memory;
use crate::poll::{INTERVAL, Poller};

/// Does the jobs in order, on this thread and as many more as make `threads` and can start.
///
/// A job that fails ends the work early, and the caller must look for what is left undone. The only
/// error is that `poller` stopped the work.
pub fn share<J>(
    threads: usize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J, &mut Poller) -> Result<()> + Sync,
    poller: &mut Poller,
) -> Result<()> {
    let (jobs, is_over, helpers) = (Mutex::new(jobs), AtomicBool::new(false), Helpers::default());
    let go_on = || if is_over.load(Relaxed) { Err(Error::Stopped) } else { Ok(()) };
    let take_jobs = |poller: &mut Poller| {
        let mut next = std::iter::from_fn(|| go_on().ok().and_then(|()| lock(&jobs).next()));
        match next
            .try_for_each(|job| work(job, poller))
            .inspect_err(|_| is_over.store(true, Relaxed))
        {
            Err(Error::Stopped) => Err(Error::Stopped),
            _ => Ok(()),
        }
    };
    if threads < 2 || !has_memory_for_a_thread() {
        return take_jobs(poller);
    }
    thread::scope(|scope| {
        let (mut handles, no_work_yet) = (Vec::with_capacity(threads), lock(&jobs));
        while handles.len() + 1 < threads && has_memory_for_a_thread() {
            let help = || {
                let _counted = helpers.count_in();
                take_jobs(&mut Poller::new(&go_on))
            };
            match thread::Builder::new().stack_size(1 << 20).spawn_scoped(scope, help) {
                Ok(handle) => handles.push(handle),
                Err(_) => break,
            }
            while !helpers.come_to(handles.len()) {}
        }
        drop(no_work_yet);
        let mut result = take_jobs(poller);
        while result.is_ok() && !helpers.come_to(0) {
            result = poller.look();
        }
        is_over.store(true, Relaxed);
        for handle in handles {
            drop(handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        result
    })
}

/// The number of helpers that are running.
#[derive(Default)]
struct Helpers(Mutex<usize>, Condvar);

/// Counts a helper until it ends, even by a panic.
struct Counted<'a>(&'a Helpers);

impl Helpers {
    fn count_in(&self) -> Counted<'_> {
        *lock(&self.0) += 1;
        self.1.notify_one();
        Counted(self)
    }

    /// Waits a short time for there to be this many.
    fn come_to(&self, number: usize) -> bool {
        let waited = self.1.wait_timeout_while(lock(&self.0), INTERVAL, |now| *now != number);
        *waited.unwrap_or_else(PoisonError::into_inner).0 == number
    }
}

impl Drop for Counted<'_> {
    fn drop(&mut self) {
        *lock(&self.0.0) -= 1;
        self.0.1.notify_one();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A probe, not a promise: another thread may take the room before it is used. glibc maps a block
/// of over 32 MiB afresh unless its heap happens to have that much free, so a limit shows here.
fn has_memory_for_a_thread() -> bool {
    std::hint::black_box(memory::with_capacity::<u8>(33 << 20)).is_ok()
}
