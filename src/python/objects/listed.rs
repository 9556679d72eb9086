//! A list or a tuple, with the safe ways to read it: the rows of a board, or the cells of a row.

use std::ops::Range;

use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyList, PyTuple};

use super::board::Board;
use super::items::Items;
use crate::board::{Encoder, Shape, Span};
use crate::kernel::{Backend, Score};
use crate::prefetch::PAGE;

/// Exactly a list or a tuple, so that reading it runs no Python code.
#[derive(Clone, Copy)]
pub struct Listed<'a, 'py>(&'a Bound<'py, PyAny>);

impl<'a, 'py> Listed<'a, 'py> {
    #[inline(always)]
    pub fn of(object: &'a Bound<'py, PyAny>) -> Option<Self> {
        let is_exact =
            object.is_exact_instance_of::<PyList>() || object.is_exact_instance_of::<PyTuple>();
        is_exact.then_some(Self(object))
    }

    /// The rows of a list, a tuple or a `Board`.
    #[inline(always)]
    pub fn rows_of(board: &'a Bound<'py, PyAny>) -> Option<Self> {
        if let Some(rows) = Self::of(board) {
            return Some(rows);
        }
        let checked = board.cast_exact::<Board>().ok()?;
        Some(Self(checked.get().rows.bind(board.py())))
    }

    pub fn object(self) -> &'a Bound<'py, PyAny> {
        self.0
    }

    /// Shows `read` the items, while other threads wait for the GIL or for the critical section.
    ///
    /// # Safety
    ///
    /// `read` runs no Python code and never detaches, or the items could change or be freed.
    #[inline(always)]
    pub(super) unsafe fn with_items<R>(self, read: impl FnOnce(Items) -> Option<R>) -> Option<R> {
        with_critical_section(
            self.0,
            #[inline(always)]
            // SAFETY: the sequence is alive, and nothing changes it until `read` has returned.
            || read(unsafe { Items::of(self.0.as_ptr()) }?),
        )
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        // SAFETY: this only reads memory.
        unsafe { self.with_items(|items| Some(items.objects.len())) }.unwrap_or(0)
    }

    /// One item, which outlasts any change to the list.
    #[inline(always)]
    pub fn get(self, index: usize) -> Option<Bound<'py, PyAny>> {
        let py = self.0.py();
        // SAFETY: the item is alive while it is shown, and this only takes a reference of its own.
        unsafe {
            self.with_items(|items| Some(Bound::from_borrowed_ptr(py, *items.objects.get(index)?)))
        }
    }

    /// The number of rows, and of cells in the first, if that is single bytes.
    #[inline(always)]
    pub fn sides(self) -> Option<(usize, usize)> {
        // SAFETY: this only reads memory.
        unsafe { self.with_items(|items| items.sides()) }
    }

    /// Copies rows of `width` single bytes end to end.
    #[inline(always)]
    pub fn copy(self, rows: Range<usize>, width: usize, cells: &mut [u8]) -> Option<Span> {
        // SAFETY: this only reads memory, and writes to `cells`.
        unsafe { self.with_items(|items| items.part(rows)?.copy(width, cells)) }
    }

    /// The length of the longest item, if all are exactly `str`.
    pub fn longest_string(self) -> Option<usize> {
        // SAFETY: this only reads memory.
        unsafe { self.with_items(|items| items.longest_string()) }
    }

    /// The width of a row of characters or integers that does not end in white space.
    pub fn width(self) -> Option<usize> {
        // SAFETY: the thread is attached, and reading an exact `str` or `int` runs no Python code.
        unsafe { self.with_items(|items| items.width()) }
    }

    /// Hands a row of characters, or one of integers, to the encoder, if it breaks no rule.
    #[inline(always)]
    pub fn encode(self, encoder: &mut Encoder) -> Option<()> {
        // SAFETY: as for `width`. The encoder knows nothing of Python.
        unsafe { self.with_items(|items| items.encode(encoder)) }
    }

    /// The score of a small board of ASCII rows. Any other must go the ordinary way.
    #[inline(always)]
    pub fn solve(self, m: usize, n: usize, backend: Backend) -> Option<Score> {
        let shape = Shape::small(m, n)?;
        // SAFETY: this only reads memory, and polls for no signal.
        unsafe { self.with_items(|rows| rows.solve(shape, PAGE, backend)) }
    }

    /// Like [`solve`](Self::solve), for a board whose size nobody has stated.
    #[inline(always)]
    pub fn solve_unsized(self, backend: Backend) -> Option<Score> {
        // SAFETY: as for `solve`.
        unsafe { self.with_items(|rows| rows.solve_unsized(PAGE, backend)) }
    }
}
