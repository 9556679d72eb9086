//! Many boards, whose answers keep their order.
//!
//! A job is a range of boards, which a thread reads for itself. Whatever the threads leave
//! [`UNSOLVED`], the caller then takes in order, so errors come in the order of their boards.

mod threads;

use std::mem;
use std::ops::Range;

use crate::board::{Array, Checked, Layout, Memory, SMALL_BYTES, Scratch, Stated, Summary};
use crate::error::{Error, Result};
use crate::kernel::{Backend, Score};
use crate::poll::Poller;
pub use threads::share;

/// No board has so many cells.
pub const UNSOLVED: Score = Score { removed: u32::MAX, rounds: 0 };

/// Places are made for this many scores at a time, which is too quick to hold up a signal.
pub const MOST_AT_ONCE: usize = 1 << 20;

/// The bytes of boards that outweigh starting a thread.
const JOB_BYTES: usize = 1 << 18;

/// What it costs to start on a board, as so many more of its cells would.
const CELLS_TO_START: usize = 32;

/// Large boards wait until each worker has this many jobs' worth, so that all end close together.
const JOBS_A_WORKER: usize = 4;

pub struct Batch {
    pub backend: Backend,
    pub workers: usize,
    pub scores: Vec<Score>,
    /// Where the caller reads a board to [`add`](Self::add).
    pub scratch: Scratch<'static>,
    waiting: Vec<Waiting>,
    waiting_bytes: usize,
}

/// A large board that the caller has read, which waits until every worker can have some.
struct Waiting {
    index: usize,
    summary: Summary,
    cells: Scratch<'static>,
    score: Score,
}

impl Batch {
    pub fn new(backend: Backend, workers: usize) -> Self {
        let scratch = Scratch::default();
        Self {
            backend,
            workers,
            scores: Vec::new(),
            scratch,
            waiting: Vec::new(),
            waiting_bytes: 0,
        }
    }

    /// Makes places for the next boards, and gives the index of the first.
    #[inline(always)]
    pub fn grow(&mut self, count: usize) -> Result<usize> {
        let first = self.scores.len();
        self.scores.try_reserve(count)?;
        self.scores.resize(first + count, UNSOLVED);
        Ok(first)
    }

    /// Solves the board in [`scratch`](Self::scratch), or keeps it for the workers.
    #[inline(always)]
    pub fn add(&mut self, index: usize, summary: Summary, poller: &mut Poller) -> Result<()> {
        let bytes = summary.shape.bytes_needed();
        if self.workers == 1 || bytes <= SMALL_BYTES {
            self.scores[index] = self.backend.count(&self.scratch.board(summary), poller)?;
            return Ok(());
        }
        self.waiting.try_reserve(1)?;
        let cells = mem::take(&mut self.scratch);
        self.waiting.push(Waiting { index, summary, cells, score: UNSOLVED });
        self.waiting_bytes += bytes;
        Ok(())
    }

    pub fn has_waiting_boards(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn has_enough_for_all_workers(&self) -> bool {
        let enough_bytes = JOBS_A_WORKER * JOB_BYTES * self.workers;
        self.waiting.len() >= self.workers && self.waiting_bytes >= enough_bytes
    }

    pub fn solve_waiting_boards(&mut self, poller: &mut Poller) -> Result<()> {
        let mut waiting = mem::take(&mut self.waiting);
        let jobs_worth = mem::take(&mut self.waiting_bytes).div_ceil(JOB_BYTES);
        let threads = self.workers.min(jobs_worth).min(waiting.len());
        let backend = self.backend;
        let solve = |board: &mut Waiting, poller: &mut Poller| {
            board.score = backend.count(&board.cells.board(board.summary), poller)?;
            Ok(())
        };
        share(threads, waiting.iter_mut(), solve, poller)?;
        for board in &mut waiting {
            if board.score == UNSOLVED {
                solve(board, poller)?; // a worker ran out of memory
            }
            self.scores[board.index] = board.score;
        }
        Ok(())
    }

    /// Adds these boards of an array, and leaves the bad ones unsolved.
    pub fn add_array(
        &mut self,
        array: ArrayOfBoards,
        boards: Range<usize>,
        poller: &mut Poller,
    ) -> Result<()> {
        let first = self.grow(boards.len())?;
        let boards_a_job = JOB_BYTES.div_ceil(array.layout.area().saturating_add(CELLS_TO_START));
        let threads = self.workers.min(boards.len().div_ceil(boards_a_job));
        let jobs = boards.step_by(boards_a_job).zip(self.scores[first..].chunks_mut(boards_a_job));
        let backend = self.backend;
        let work = |(start, scores): (usize, &mut [Score]), poller: &mut Poller| {
            array.solve_in_place(backend, start, scores);
            array.solve_copies(backend, start, scores, poller)?;
            poller.look()
        };
        share(threads, jobs, work, poller)
    }
}

#[derive(Clone, Copy)]
pub struct ArrayOfBoards<'a> {
    pub memory: &'a dyn Memory,
    pub layout: &'a Layout,
}

impl ArrayOfBoards<'_> {
    /// Copies, checks and plays one of its boards.
    #[inline(always)]
    pub fn solve(
        self,
        index: usize,
        backend: Backend,
        scratch: &mut Scratch,
        poller: &mut Poller,
    ) -> Result<Score> {
        let board = Array::new(self.memory, self.layout, index, Stated::NOTHING)?;
        backend.count(&Checked::read(&board, scratch, None, poller)?, poller)
    }

    /// Solves the plain boards from its board `first` on, where they lie.
    fn solve_in_place(self, backend: Backend, first: usize, scores: &mut [Score]) {
        let Some(storage) = self.memory.storage() else { return };
        let Some((shape, bytes)) = self.layout.small_bytes() else { return };
        for (index, score) in (first..).zip(scores) {
            let top = index * shape.area();
            storage.prefetch_ahead(top..top + shape.area());
            let board = storage.board(top, shape.columns(), shape, bytes);
            *score = board.and_then(|board| backend.count_in_place(&board)).unwrap_or(UNSOLVED);
        }
    }

    /// Solves those that are still unsolved, unless they break a rule.
    fn solve_copies(
        self,
        backend: Backend,
        first: usize,
        scores: &mut [Score],
        poller: &mut Poller,
    ) -> Result<()> {
        let mut scratch = Scratch::default();
        for (index, score) in (first..).zip(scores).filter(|(_, score)| **score == UNSOLVED) {
            match self.solve(index, backend, &mut scratch, poller) {
                Err(Error::Board(_)) => {}
                solved => *score = solved?,
            }
        }
        Ok(())
    }
}
