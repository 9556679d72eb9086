//! Reads the items of a list or tuple where they lie: the rows of a board, or the cells of a row.

#![allow(unsafe_code, reason = "borrows items without counting references")]

use std::ops::Range;
use std::slice;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;

use super::objects::{self, Known, unlikely};
use super::prefetch::prefetch_ahead;
use crate::board::{Encoder, MAX_SIDE, Span, Spans};

/// The items of a list or tuple, while nothing can change it.
#[derive(Clone, Copy)]
pub struct Items<'a> {
    pointers: &'a [*mut ffi::PyObject],
    known: Known,
}

/// Lends the items of a list or tuple. `then` cannot reach Python, so no code of the caller's runs,
/// and other threads wait for the GIL or else for the critical section.
#[inline(always)]
pub fn with_items<R>(
    sequence: &Bound<'_, PyAny>,
    then: impl FnOnce(Items) -> Option<R> + Send,
) -> Option<R> {
    let object = sequence.as_ptr();
    with_critical_section(
        sequence,
        #[inline(always)]
        // SAFETY: a list or tuple that is not empty holds as many pointers as its size.
        || unsafe {
            let first = if ffi::PyList_CheckExact(object) != 0 {
                (*object.cast::<ffi::PyListObject>()).ob_item.cast_const()
            } else if ffi::PyTuple_CheckExact(object) != 0 {
                (&raw const (*object.cast::<ffi::PyTupleObject>()).ob_item).cast()
            } else {
                return None;
            };
            let len = ffi::Py_SIZE(object) as usize;
            let pointers = if len == 0 { &[] } else { slice::from_raw_parts(first, len) };
            then(Items { pointers, known: Known::get() })
        },
    )
}

/// One item of a list or tuple, which outlasts any change to it.
#[inline(always)]
pub fn item<'py>(sequence: &Bound<'py, PyAny>, index: usize) -> Option<Bound<'py, PyAny>> {
    // SAFETY: the item is alive while it is lent, and by then this has a reference of its own.
    let own = |items: Items| unsafe { Some(ffi::Py_NewRef(*items.pointers.get(index)?)) };
    // SAFETY: that reference is handed over.
    with_items(sequence, own).map(|item| unsafe { Bound::from_owned_ptr(sequence.py(), item) })
}

impl<'a> Items<'a> {
    #[inline(always)]
    pub fn count(self) -> usize {
        self.pointers.len()
    }

    /// The bytes of an item that is a `bytes`, or an ASCII `str`.
    #[inline(always)]
    pub fn bytes(self, index: usize) -> Option<&'a [u8]> {
        // SAFETY: the items are alive.
        unsafe { self.known.bytes(*self.pointers.get(index)?) }
    }

    /// The length of the longest item, if all are exactly `str`.
    pub fn longest_string(self) -> Option<usize> {
        // SAFETY: the items are alive.
        let length = |&item| unsafe { objects::length(item) };
        self.pointers.iter().try_fold(0, |longest, item| Some(length(item)?.max(longest)))
    }

    /// The width of a row of characters or integers that does not end in white space.
    pub fn width(self) -> Option<usize> {
        // SAFETY: the items are alive, and the thread is attached.
        let cell =
            |&item| unsafe { self.known.integer(item).or_else(|| self.known.character(item)) };
        let is_plain =
            self.count() <= MAX_SIDE && self.pointers.iter().all(|item| cell(item).is_some());
        (is_plain && !cell(self.pointers.last()?)?.is_space()).then_some(self.count())
    }

    /// Hands a row of characters, or one of integers, to the encoder, if it breaks no rule.
    #[inline(never)]
    pub fn encode(self, encoder: &mut Encoder) -> Option<()> {
        let Self { pointers, known } = self;
        pointers.iter().step_by(8).take(4).for_each(|item| prefetch_ahead(item));
        // SAFETY: the items are alive, and the thread is attached.
        unsafe {
            match objects::length(*pointers.last()?) {
                Some(_) => encoder.good_row(pointers, move |item| known.character(item)),
                None => encoder.good_row(pointers, move |item| known.integer(item)),
            }
        }
    }

    /// The cells of a row that is `width` single bytes, and then only white space.
    #[inline(always)]
    fn row(self, index: usize, width: usize) -> Option<&'a [u8]> {
        let row = self.bytes(index)?;
        if row.len() == width {
            return Some(row);
        }
        unlikely();
        let (cells, end) = row.split_at_checked(width)?;
        end.trim_ascii_end().is_empty().then_some(cells)
    }

    /// Copies such rows end to end.
    #[inline(always)]
    pub fn copy(self, rows: Range<usize>, width: usize, cells: &mut [u8]) -> Option<Span> {
        let rows = Self { pointers: self.pointers.get(rows)?, ..self };
        match width {
            16..=32 => rows.copy_in_halves::<16>(width, cells),
            8..16 => rows.copy_in_halves::<8>(width, cells),
            4..8 => rows.copy_in_halves::<4>(width, cells),
            2..4 => rows.copy_in_halves::<2>(width, cells),
            _ => rows.copy_whole(width, cells),
        }
    }

    /// Copies the first `N` and the last `N` bytes of each row. They overlap, so that no load goes
    /// past the end of a row, where the next page may not be mapped.
    #[inline(always)]
    fn copy_in_halves<const N: usize>(self, width: usize, cells: &mut [u8]) -> Option<Span> {
        assert!(N <= width && self.count() * width <= cells.len());
        let (mut to, mut spans) = (cells.as_mut_ptr(), Spans::EMPTY);
        for index in 0..self.count() {
            let row = self.row(index, width)?;
            prefetch_ahead(row.as_ptr());
            for start in [0, width - N] {
                // SAFETY: a half lies within `width`, which the row has and `cells` has room for.
                unsafe {
                    let half = row.as_ptr().add(start).cast::<[u8; N]>().read();
                    to.add(start).cast::<[u8; N]>().write(half);
                    spans.add(half);
                }
            }
            to = to.wrapping_add(width);
        }
        Some(spans.whole())
    }

    #[inline(never)]
    fn copy_whole(self, width: usize, cells: &mut [u8]) -> Option<Span> {
        for index in 0..self.count() {
            cells[index * width..][..width].copy_from_slice(self.row(index, width)?);
        }
        Some(Span::of(&cells[..self.count() * width]))
    }
}
