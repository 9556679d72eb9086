//! Lets workers read a list of boards where it lies, while the caller holds it still.
//!
//! The caller keeps the GIL and runs no Python code, not even a signal handler, so no object can
//! change or go. Every worker has ended before it lets go. They read only memory, and leave each
//! board that needs more to the caller.

use pyo3::ffi::{self, PyObject, PyTypeObject};
use pyo3::prelude::*;

use super::board::Board;
use super::items::Items;
use super::layout::HAS_GIL;
use super::listed::Listed;
use crate::batch::share;
use crate::board::SMALL_SIDE;
use crate::kernel::{Backend, Score};
use crate::poll::Poller;
use crate::prefetch::{CACHE_LINE, PAGE, prefetch};

// A board is three loads from its list, and each may miss the cache. So while one board is solved,
// each of those loads is asked for on behalf of a board this much later.
const AHEAD_FOR_THE_LIST: usize = 12;
const AHEAD_FOR_ITS_ITEMS: usize = 8;
const AHEAD_FOR_THE_ROWS: usize = 4;

/// Where a list keeps the address of its items, and a tuple the items themselves.
const START_OF_ITEMS: usize = size_of::<ffi::PyVarObject>();

impl Listed<'_, '_> {
    /// Each job is the index of a board, and places for the scores from there on.
    pub fn solve_while_holding_the_gil<'s>(
        self,
        jobs: impl Iterator<Item = (usize, &'s mut [Score])> + Send,
        threads: usize,
        backend: Backend,
    ) {
        if !HAS_GIL {
            return; // nothing could hold the list still
        }
        let board_type = self.object().py().get_type::<Board>().as_type_ptr();
        let solve_all = |boards: Items| {
            let list = StillList { boards, board_type };
            let work = |(first, scores), _: &mut Poller| {
                list.solve(first, scores, backend);
                Ok(())
            };
            share(threads, jobs, work, &mut Poller::never_stopping()).ok()
        };
        // SAFETY: the workers only read memory, and the poller runs no handler.
        unsafe { self.with_items(solve_all) };
    }
}

struct StillList<'a> {
    boards: Items<'a>,
    board_type: *mut PyTypeObject,
}

// SAFETY: it lives only while no object can change, and it only reads.
unsafe impl Sync for StillList<'_> {}

impl<'a> StillList<'a> {
    fn solve(&self, first: usize, scores: &mut [Score], backend: Backend) {
        for (index, score) in (first..).zip(scores) {
            let Some(rows) = self.rows(index) else { continue };
            let lookahead = self.prefetch_after(index, rows);
            if let Some(solved) = rows.solve_unsized(lookahead, backend) {
                *score = solved;
            }
        }
    }

    /// Gives how far past each of these rows to ask for memory.
    #[inline(always)]
    fn prefetch_after(&self, index: usize, rows: Items) -> usize {
        if let Some(&board) = self.boards.objects.get(index + AHEAD_FOR_THE_LIST) {
            prefetch(board);
            prefetch(board.wrapping_byte_add(START_OF_ITEMS));
        }
        if let Some(later) = self.rows(index + AHEAD_FOR_ITS_ITEMS) {
            let one_a_line = later.objects.iter().step_by(CACHE_LINE / size_of::<usize>());
            one_a_line.for_each(|item| prefetch(item));
            later.objects.last().into_iter().for_each(|item| prefetch(item));
        }
        let Some(later) = self.rows(index + AHEAD_FOR_THE_ROWS) else { return 0 };
        if lie_in_order(rows, later) {
            return PAGE; // which costs less than to follow each pointer
        }
        for row in later.objects {
            let its_type = row.wrapping_byte_add(size_of::<usize>());
            prefetch(its_type);
            prefetch(its_type.wrapping_byte_add(CACHE_LINE));
        }
        0
    }

    /// The rows of a list, a tuple or a `Board`, if they are few.
    #[inline(always)]
    fn rows(&self, index: usize) -> Option<Items<'a>> {
        let board: &*mut PyObject = self.boards.objects.get(index)?;
        // SAFETY: the board is alive and still. A `Py` is a bare pointer, and a `Board` is frozen.
        let rows = unsafe {
            if ffi::Py_TYPE(*board) == self.board_type {
                let checked = &*std::ptr::from_ref(board).cast::<Py<Board>>();
                Items::of(checked.get().rows.as_ptr())
            } else {
                Items::of(*board)
            }
        };
        rows.filter(|rows| rows.objects.len() <= SMALL_SIDE)
    }
}

/// Whether these boards were made one soon after the other, each in less than a page.
#[inline(always)]
fn lie_in_order(near: Items, far: Items) -> bool {
    match (near.objects.first(), far.objects.first()) {
        (Some(near), Some(far)) => far.addr().wrapping_sub(near.addr()) < AHEAD_FOR_THE_ROWS * PAGE,
        _ => false,
    }
}
