//! The items of a list or tuple where they lie, with no reference counted.

use std::ops::Range;
use std::slice;

use pyo3::ffi;

use super::layout::{self, ObjectLayout, unlikely};
use crate::board::{Cell, Encoder, MAX_SIDE, Span, Spans, trim};
use crate::prefetch::{CACHE_LINE, prefetch_ahead};

/// It exists only while nothing can change the list.
#[derive(Clone, Copy)]
pub(super) struct Items<'a> {
    pub objects: &'a [*mut ffi::PyObject],
    pub layout: ObjectLayout,
}

impl<'a> Items<'a> {
    /// # Safety
    ///
    /// `object` stays alive and unchanged for `'a`.
    #[inline(always)]
    pub unsafe fn of(object: *mut ffi::PyObject) -> Option<Self> {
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
            let objects = if len == 0 { &[] } else { slice::from_raw_parts(first, len) };
            Some(Self { objects, layout: ObjectLayout::get() })
        }
    }

    #[inline(always)]
    pub fn sides(self) -> Option<(usize, usize)> {
        Some((self.objects.len(), trim(self.bytes(0)?, Cell::from_byte).len()))
    }

    /// The bytes of an item that is a `bytes`, or an ASCII `str`.
    #[inline(always)]
    pub fn bytes(self, index: usize) -> Option<&'a [u8]> {
        // SAFETY: the items are alive.
        unsafe { self.layout.bytes(*self.objects.get(index)?) }
    }

    #[inline(always)]
    pub fn part(self, places: Range<usize>) -> Option<Self> {
        Some(Self { objects: self.objects.get(places)?, ..self })
    }

    pub fn longest_string(self) -> Option<usize> {
        let mut longest = 0;
        for &object in self.objects {
            // SAFETY: the items are alive.
            longest = longest.max(unsafe { layout::length(object) }?);
        }
        Some(longest)
    }

    /// # Safety
    ///
    /// The thread is attached.
    pub unsafe fn width(self) -> Option<usize> {
        // SAFETY: the items are alive, and the thread is attached.
        let cell =
            |&item| unsafe { self.layout.integer(item).or_else(|| self.layout.character(item)) };
        let width = self.objects.len();
        let are_all_cells =
            width <= MAX_SIDE && self.objects.iter().all(|item| cell(item).is_some());
        (are_all_cells && !cell(self.objects.last()?)?.is_space()).then_some(width)
    }

    /// # Safety
    ///
    /// The thread is attached.
    #[inline(never)]
    pub unsafe fn encode(self, encoder: &mut Encoder) -> Option<()> {
        const ITEMS_A_LINE: usize = CACHE_LINE / size_of::<usize>();
        let Self { objects, layout } = self;
        // A later board's items may lie a page after these. Four lines hold a small board's row.
        objects.iter().step_by(ITEMS_A_LINE).take(4).for_each(|item| prefetch_ahead(item));
        // SAFETY: the items are alive, and the thread is attached.
        unsafe {
            if layout::length(*objects.last()?).is_some() {
                encoder.good_row(objects, move |item| layout.character(item))
            } else {
                encoder.good_row(objects, move |item| layout.integer(item))
            }
        }
    }

    /// The cells of a row that is `width` single bytes, and then only white space.
    #[inline(always)]
    pub fn row(self, index: usize, width: usize) -> Option<&'a [u8]> {
        let row = self.bytes(index)?;
        if row.len() == width {
            return Some(row);
        }
        unlikely();
        let (cells, end) = row.split_at_checked(width)?;
        end.trim_ascii_end().is_empty().then_some(cells)
    }

    #[inline(always)]
    pub fn copy(self, width: usize, cells: &mut [u8]) -> Option<Span> {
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
        assert!(N <= width && self.objects.len() * width <= cells.len());
        let mut to = cells.as_mut_ptr();
        let mut spans = Spans::EMPTY;
        for index in 0..self.objects.len() {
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
        for index in 0..self.objects.len() {
            cells[index * width..][..width].copy_from_slice(self.row(index, width)?);
        }
        Some(Span::of(&cells[..self.objects.len() * width]))
    }
}
