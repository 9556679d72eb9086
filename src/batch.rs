//! Many boards, whose answers keep their order.
//!
//! A job is a range of boards, which a thread reads for itself. Whatever the threads leave
//! [`UNSOLVED`], the caller then solves in order, so the error is always that of the first bad board.

mod threads;

use std::mem;

use crate::board::{Array, Checked, Layout, Memory, SMALL_ROOM, Scratch, Stated, Summary};
use crate::error::{Error, Result};
use crate::kernel::{Backend, Score};
use crate::memory;
use crate::poll::Poller;
pub use threads::share;

pub const UNSOLVED: Score = Score { removed: u32::MAX, rounds: 0 };

/// Room is made for this many scores at a time, which is too quick to hold up a signal.
pub const MOST_AT_ONCE: usize = 1 << 20;

/// The bytes of boards that outweigh starting a thread.
const JOB_ROOM: usize = 1 << 18;

pub struct Batch {
    pub backend: Backend,
    pub workers: usize,
    pub scores: Vec<Score>,
    /// Where the caller reads a board to [`add`](Self::add).
    pub room: Scratch<'static>,
    /// Large boards that the caller has read, each with its index, until every worker can have some.
    waiting: Vec<(usize, Summary, Scratch<'static>)>,
    pub waiting_room: usize,
}

impl Batch {
    pub fn new(backend: Backend, workers: usize) -> Self {
        let (scores, room, waiting) = Default::default();
        Self { backend, workers, scores, room, waiting, waiting_room: 0 }
    }

    /// Makes places for the next boards, and gives the index of the first.
    #[inline(always)]
    pub fn grow(&mut self, count: usize) -> Result<usize> {
        let first = self.scores.len();
        self.scores.try_reserve(count)?;
        self.scores.resize(first + count, UNSOLVED);
        Ok(first)
    }

    /// Solves the board in [`room`](Self::room), or keeps it for the workers. Says whether it is
    /// time to [`finish`](Self::finish).
    #[inline(always)]
    pub fn add(&mut self, index: usize, summary: Summary, poller: &mut Poller) -> Result<bool> {
        if self.workers == 1 || summary.shape.room() <= SMALL_ROOM {
            self.scores[index] = self.backend.count(&self.room.board(summary), poller)?;
            return Ok(false);
        }
        self.waiting.try_reserve(1)?;
        self.waiting.push((index, summary, mem::take(&mut self.room)));
        self.waiting_room += summary.shape.room();
        Ok(self.waiting.len() >= self.workers && self.waiting_room >= 4 * JOB_ROOM * self.workers)
    }

    /// Solves the boards that wait.
    pub fn finish(&mut self, poller: &mut Poller) -> Result<()> {
        let (waiting, backend) = (mem::take(&mut self.waiting), self.backend);
        let threads = self.workers.min(mem::take(&mut self.waiting_room).div_ceil(JOB_ROOM));
        let mut scores = memory::room_for(waiting.len())?;
        scores.resize(waiting.len(), UNSOLVED);
        let job = |at: usize, scores: &mut [Score], poller: &mut Poller| {
            solve_each(at, scores, poller, |at, _, poller| {
                let (_, summary, room) = &waiting[at];
                backend.count(&room.board(*summary), poller)
            })
        };
        let step = waiting.len().div_ceil(16 * threads);
        fill(&mut scores, step, threads, job, poller).map_err(|(_, error)| error)?;
        for (&(index, ..), score) in waiting.iter().zip(scores) {
            self.scores[index] = score;
        }
        Ok(())
    }

    /// Solves every board of an array. An error comes with the index of its board in the batch.
    pub fn add_array(
        &mut self,
        memory: &dyn Memory,
        layout: &Layout,
        poller: &mut Poller,
    ) -> Result<(), (usize, Error)> {
        let (step, backend) = (JOB_ROOM.div_ceil(layout.area().saturating_add(32)), self.backend);
        for start in (0..layout.boards()).step_by(MOST_AT_ONCE) {
            let count = MOST_AT_ONCE.min(layout.boards() - start);
            let first = self.grow(count).map_err(|error| (0, error))?;
            let job = |at: usize, scores: &mut [Score], poller: &mut Poller| {
                solve_in_place(backend, memory, layout, start + at, scores);
                solve_each(at, scores, poller, |at, room, poller| {
                    let array = Array::new(memory, layout, start + at, Stated::NOTHING)?;
                    backend.count(&Checked::read(&array, room, None, poller)?, poller)
                })
            };
            fill(&mut self.scores[first..], step, self.workers, job, poller)
                .map_err(|(at, error)| (first + at, error))?;
        }
        Ok(())
    }
}

/// Solves the plain boards of an array from its board `first` on, where they lie.
fn solve_in_place(
    backend: Backend,
    memory: &dyn Memory,
    layout: &Layout,
    first: usize,
    scores: &mut [Score],
) {
    let Some((storage, (shape, bytes))) = memory.storage().zip(layout.small_bytes()) else {
        return;
    };
    for (index, score) in (first..).zip(scores).filter(|(_, score)| **score == UNSOLVED) {
        let top = index * shape.area();
        storage.prefetch_ahead(top..top + shape.area());
        let board = storage.board(top, shape.columns(), shape, bytes);
        *score = board.and_then(|board| backend.count_in_place(&board)).unwrap_or(UNSOLVED);
    }
}

/// Solves the boards that are still unsolved, in order. `scores` starts at the index `first`.
#[inline(always)]
fn solve_each(
    first: usize,
    scores: &mut [Score],
    poller: &mut Poller,
    solve: impl Fn(usize, &mut Scratch, &mut Poller) -> Result<Score>,
) -> Result<(), (usize, Error)> {
    let mut room = Scratch::default();
    for (at, score) in (first..).zip(scores).filter(|(_, score)| **score == UNSOLVED) {
        *score = solve(at, &mut room, poller).map_err(|error| (at, error))?;
    }
    poller.look().map_err(|error| (first, error))
}

/// Gives every place its score, in jobs of `step` boards.
fn fill(
    scores: &mut [Score],
    step: usize,
    threads: usize,
    run: impl Fn(usize, &mut [Score], &mut Poller) -> Result<(), (usize, Error)> + Sync,
    poller: &mut Poller,
) -> Result<(), (usize, Error)> {
    if let threads @ 2.. = threads.min(scores.len().div_ceil(step)) {
        let jobs = (0..).step_by(step).zip(scores.chunks_mut(step));
        let work =
            |(first, scores), poller: &mut Poller| run(first, scores, poller).map_err(|e| e.1);
        share(threads, jobs, work, poller).map_err(|error| (0, error))?;
    }
    (0..).step_by(step).zip(scores.chunks_mut(step)).try_for_each(|(k, job)| run(k, job, poller))
}
