//! Lets workers read a list of boards where it lies.
//!
//! They work in short *spells*. For the whole of one the caller keeps the GIL and runs no Python
//! code, not even a signal handler, so no object can change or go. Every worker has ended before the
//! spell does. They read only memory, and leave each board that needs more to the caller.

use std::time::Instant;

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;

use super::{Borrowed, Listed, lend};
use crate::batch::{Batch, MOST_AT_ONCE, share};
use crate::error::Result;
use crate::kernel::{Backend, Score};
use crate::poll::{INTERVAL, Poller};
use crate::prefetch::{PAGE, prefetch};
use crate::python::{board::Board, in_place::HAS_GIL, signals};

const BOARDS_A_JOB: usize = 512;
const BOARDS_A_THREAD: usize = 4096;

impl Listed<'_, '_> {
    /// Adds places to a batch for the boards that come next in this list, and solves what it can.
    pub fn solve_for_a_spell(self, batch: &mut Batch) -> Result<()> {
        let py = self.0.py();
        let count = self.count().saturating_sub(batch.scores.len()).min(MOST_AT_ONCE);
        let (first, backend) = (batch.grow(count)?, batch.backend);
        let threads = batch.workers.min(count.div_ceil(BOARDS_A_THREAD));
        let (mut end, mut deadline) = (first, None);
        let jobs =
            (first..).step_by(BOARDS_A_JOB).zip(batch.scores[first..].chunks_mut(BOARDS_A_JOB));
        let jobs = jobs
            .take_while(|_| Instant::now() < *deadline.get_or_insert(Instant::now() + INTERVAL))
            .inspect(|(_, scores)| end += scores.len());
        if HAS_GIL {
            let board_type = py.get_type::<Board>().as_type_ptr();
            lend(self.0, |boards| {
                let shared = Shared { boards, board_type };
                let work = |(start, scores), _: &mut Poller| shared.solve(start, scores, backend);
                share(threads, jobs, work, &mut Poller::new(&|| Ok(()))).ok()
            });
        } else {
            let list = self.0.as_unbound();
            let work = |(start, scores), _: &mut Poller| {
                Python::try_attach(|py| solve_attached(list.bind(py), start, scores, backend));
                Ok(())
            };
            signals::released(py, |poller| share(threads, jobs, work, poller))?;
        }
        batch.scores.truncate(end);
        Ok(())
    }
}

/// With no GIL nothing holds the list still, so a worker owns and locks each board in turn.
fn solve_attached(list: &Bound<PyAny>, start: usize, scores: &mut [Score], backend: Backend) {
    let boards = Listed(list);
    for (score, board) in scores.iter_mut().zip((start..).map_while(|index| boards.get(index))) {
        let solved = Board::listed_rows(&board).and_then(|rows| rows.solve_unsized(backend));
        *score = solved.unwrap_or(*score);
    }
}

struct Shared<'a> {
    boards: Borrowed<'a>,
    board_type: *mut ffi::PyTypeObject,
}

// SAFETY: it lives within one spell, when no object can change, and it only reads.
unsafe impl Sync for Shared<'_> {}

impl<'a> Shared<'a> {
    /// A board is three loads from its list, and each may miss the cache. So while one board is
    /// solved, each of those loads is asked for on behalf of a later one.
    fn solve(&self, start: usize, scores: &mut [Score], backend: Backend) -> Result<()> {
        for (index, score) in (start..).zip(scores) {
            if let Some(&board) = self.boards.pointers.get(index + 12) {
                prefetch(board);
                prefetch(board.wrapping_byte_add(24));
            }
            if let Some(rows) = self.rows(index + 8) {
                rows.pointers.iter().step_by(8).for_each(|item| prefetch(item));
                rows.pointers.last().into_iter().for_each(|item| prefetch(item));
            }
            let (rows, later) = (self.rows(index), self.rows(index + 4));
            let start = |rows: Option<Borrowed>| Some(rows?.pointers.first()?.addr());
            let gap = start(later).zip(start(rows)).map(|(far, near)| far.wrapping_sub(near));
            // Where boards lie in order the guess is right, and costs less.
            let guess = if gap.is_some_and(|gap| gap < 4 * PAGE) { PAGE } else { 0 };
            for row in later.filter(|_| guess == 0).map_or(&[][..], |rows| rows.pointers) {
                prefetch(row.wrapping_byte_add(8));
                prefetch(row.wrapping_byte_add(72));
            }
            let solved = rows.and_then(|rows| rows.solve_unsized(guess, backend));
            *score = solved.unwrap_or(*score);
        }
        Ok(())
    }

    /// The rows of a list, a tuple or a `Board`, if they are few.
    #[inline(always)]
    fn rows(&self, index: usize) -> Option<Borrowed<'a>> {
        let board: &*mut PyObject = self.boards.pointers.get(index)?;
        // SAFETY: the board is alive and still. A `Py` is a bare pointer, and a `Board` is frozen.
        let rows = unsafe {
            Borrowed::of(if ffi::Py_TYPE(*board) == self.board_type {
                (*std::ptr::from_ref(board).cast::<Py<Board>>()).get().rows.as_ptr()
            } else {
                *board
            })
        };
        rows.filter(|rows| rows.pointers.len() <= 32)
    }
}
