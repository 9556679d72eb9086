//! Reads the items of a list or tuple where they lie: the rows of a board, or the cells of a row.

#![allow(unsafe_code, reason = "borrows items without counting references")]

mod ascii;
mod spell;

use std::ops::Range;
use std::slice;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyList, PyTuple};

use super::in_place::{self, ObjectLayout, unlikely};
use crate::board::{Cell, Encoder, MAX_SIDE, Span, Spans, trim};
use crate::prefetch::prefetch_ahead;

/// The items of a list or tuple, while nothing can change it.
#[derive(Clone, Copy)]
struct Borrowed<'a> {
    pointers: &'a [*mut ffi::PyObject],
    layout: ObjectLayout,
}

/// Exactly a list or a tuple, so that reading it runs no Python code.
#[derive(Clone, Copy)]
pub struct Listed<'a, 'py>(&'a Bound<'py, PyAny>);

impl<'a, 'py> Listed<'a, 'py> {
    #[inline(always)]
    pub fn of(object: &'a Bound<'py, PyAny>) -> Option<Self> {
        (object.is_exact_instance_of::<PyList>() || object.is_exact_instance_of::<PyTuple>())
            .then_some(Self(object))
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        lend(self.0, |items| Some(items.pointers.len())).unwrap_or(0)
    }

    /// One item, which outlasts any change to the list.
    #[inline(always)]
    pub fn get(self, index: usize) -> Option<Bound<'py, PyAny>> {
        // SAFETY: the item is alive while it is lent, and this takes a reference of its own.
        lend(self.0, |items| unsafe {
            Some(Bound::from_borrowed_ptr(self.0.py(), *items.pointers.get(index)?))
        })
    }

    /// The number of rows, and of cells in the first, if that is single bytes.
    #[inline(always)]
    pub fn sides(self) -> Option<(usize, usize)> {
        lend(self.0, |items| items.sides())
    }

    /// Copies rows of `width` single bytes end to end.
    #[inline(always)]
    pub fn copy(self, rows: Range<usize>, width: usize, cells: &mut [u8]) -> Option<Span> {
        lend(self.0, |items| {
            Borrowed { pointers: items.pointers.get(rows)?, ..items }.copy(width, cells)
        })
    }

    /// The length of the longest item, if all are exactly `str`.
    pub fn longest_string(self) -> Option<usize> {
        // SAFETY: the items are alive.
        let longer = |longest, item| Some(unsafe { in_place::length(item) }?.max(longest));
        lend(self.0, |items| items.pointers.iter().copied().try_fold(0, longer))
    }

    /// The width of a row of characters or integers that does not end in white space.
    pub fn width(self) -> Option<usize> {
        lend(self.0, |Borrowed { pointers, layout }| {
            // SAFETY: the items are alive, and the thread is attached.
            let cell = |&item| unsafe { layout.integer(item).or_else(|| layout.character(item)) };
            let is_plain =
                pointers.len() <= MAX_SIDE && pointers.iter().all(|item| cell(item).is_some());
            (is_plain && !cell(pointers.last()?)?.is_space()).then_some(pointers.len())
        })
    }

    /// Hands a row of characters, or one of integers, to the encoder, if it breaks no rule.
    #[inline(always)]
    pub fn encode(self, encoder: &mut Encoder) -> Option<()> {
        lend(self.0, |items| items.encode(encoder))
    }
}

/// Lends the items of a list or tuple, while other threads wait for the GIL or for the critical
/// section. `then` must run no Python code and never detach, or they could change. The compiler cannot
/// check that, so this is private to this module.
#[inline(always)]
fn lend<R>(sequence: &Bound<'_, PyAny>, then: impl FnOnce(Borrowed) -> Option<R>) -> Option<R> {
    with_critical_section(
        sequence,
        #[inline(always)]
        // SAFETY: the sequence is alive, and nothing changes it until `then` has returned.
        || then(unsafe { Borrowed::of(sequence.as_ptr()) }?),
    )
}

impl<'a> Borrowed<'a> {
    /// # Safety
    ///
    /// `object` stays alive and unchanged for `'a`.
    #[inline(always)]
    unsafe fn of(object: *mut ffi::PyObject) -> Option<Self> {
        // SAFETY: a list or tuple that is not empty holds as many pointers as its size.
        unsafe {
            let first = if ffi::PyList_CheckExact(object) != 0 {
                (*object.cast::<ffi::PyListObject>()).ob_item.cast_const()
            } else if ffi::PyTuple_CheckExact(object) != 0 {
                (&raw const (*object.cast::<ffi::PyTupleObject>()).ob_item).cast()
            } else {
                return None;
            };
            let len = ffi::Py_SIZE(object) as usize;
            let pointers = if len == 0 { &[] } else { slice::from_raw_parts(first, len) };
            Some(Self { pointers, layout: ObjectLayout::get() })
        }
    }

    #[inline(always)]
    fn sides(self) -> Option<(usize, usize)> {
        Some((self.pointers.len(), trim(self.bytes(0)?, Cell::from_byte).len()))
    }

    /// The bytes of an item that is a `bytes`, or an ASCII `str`.
    #[inline(always)]
    fn bytes(self, index: usize) -> Option<&'a [u8]> {
        // SAFETY: the items are alive.
        unsafe { self.layout.bytes(*self.pointers.get(index)?) }
    }

    #[inline(never)]
    fn encode(self, encoder: &mut Encoder) -> Option<()> {
        let Self { pointers, layout } = self;
        pointers.iter().step_by(8).take(4).for_each(|item| prefetch_ahead(item));
        // SAFETY: the items are alive, and the thread is attached.
        unsafe {
            match in_place::length(*pointers.last()?) {
                Some(_) => encoder.good_row(pointers, move |item| layout.character(item)),
                None => encoder.good_row(pointers, move |item| layout.integer(item)),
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

    #[inline(always)]
    fn copy(self, width: usize, cells: &mut [u8]) -> Option<Span> {
        match width {
            16..=32 => self.copy_in_halves::<16>(width, cells),
            8..16 => self.copy_in_halves::<8>(width, cells),
            4..8 => self.copy_in_halves::<4>(width, cells),
            2..4 => self.copy_in_halves::<2>(width, cells),
            _ => self.copy_whole(width, cells),
        }
    }

    /// Copies the first `N` and the last `N` bytes of each row. They overlap, so that no load goes
    /// past the end of a row, where the next page may not be mapped.
    #[inline(always)]
    fn copy_in_halves<const N: usize>(self, width: usize, cells: &mut [u8]) -> Option<Span> {
        assert!(N <= width && self.pointers.len() * width <= cells.len());
        let (mut to, mut spans) = (cells.as_mut_ptr(), Spans::EMPTY);
        for index in 0..self.pointers.len() {
            let row = self.row(index, width)?;
            prefetch_ahead(row.as_ptr());
            // SAFETY: each half lies within `width`, which the row has and `cells` has room for.
            spans.add_pair([0, width - N].map(
                #[inline(always)]
                |start| unsafe {
                    let half = row.as_ptr().add(start).cast::<[u8; N]>().read();
                    to.add(start).cast::<[u8; N]>().write(half);
                    half
                },
            ));
            to = to.wrapping_add(width);
        }
        Some(spans.whole())
    }

    #[inline(never)]
    fn copy_whole(self, width: usize, cells: &mut [u8]) -> Option<Span> {
        for index in 0..self.pointers.len() {
            cells[index * width..][..width].copy_from_slice(self.row(index, width)?);
        }
        Some(Span::of(&cells[..self.pointers.len() * width]))
    }
}
