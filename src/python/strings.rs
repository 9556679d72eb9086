//! Reads strings, and lists of them, where they lie.

#![allow(unsafe_code, reason = "direct reads of Python objects")]

use std::mem::offset_of;
use std::ops::Range;
use std::slice;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyString, string::PyStringData};

use crate::board::{Span, Spans};

/// A string's own storage. Asking for UTF-8 instead would leave a copy on the caller's string.
pub fn code_points<'a>(text: &'a Bound<'_, PyString>) -> PyResult<PyStringData<'a>> {
    // SAFETY: this relies on the layout of CPython's bit fields, which PyO3 mirrors and the tests
    // exercise, with strings of each width, on every platform that they run on.
    unsafe { text.data() }
}

/// The flags of a string whose ASCII characters come straight after its header. No string has all.
static ASCII_FLAGS: AtomicU32 = AtomicU32::new(u32::MAX);

/// From Python 3.14 on, asking where a string's characters are costs a call for each row. So this
/// finds which known flags give Python's own answers. If none do, strings go the slow way.
pub fn learn_layout(py: Python<'_>) -> bool {
    let samples = ["AB", "AÉ", "A가", "A😀"].map(|text| PyString::new(py, text));
    // SAFETY: these are live strings, and only an ASCII one has the shortest header.
    let agrees = |flags, text: *mut ffi::PyObject| unsafe {
        let after_header = text.cast::<ffi::PyASCIIObject>().add(1).cast();
        has_flags(text, flags) == (ffi::PyUnicode_DATA(text) == after_header)
    };
    // With the GIL, and without it.
    let known = [0x60, 0x1800]
        .into_iter()
        .find(|&flags| samples.iter().all(|text| agrees(flags, text.as_ptr())));
    ASCII_FLAGS.store(known.unwrap_or(u32::MAX), Relaxed);
    known.is_some()
}

/// # Safety
///
/// `text` is a live string.
#[inline(always)]
unsafe fn has_flags(text: *mut ffi::PyObject, flags: u32) -> bool {
    let offset = offset_of!(ffi::PyASCIIObject, hash) + size_of::<ffi::Py_hash_t>();
    // SAFETY: every string's header goes on for a word after its hash.
    unsafe { text.byte_add(offset).cast::<u32>().read() & flags == flags }
}

/// The items of a list or tuple, while nothing can change it.
#[derive(Clone, Copy)]
pub struct Items<'a> {
    pointers: &'a [*mut ffi::PyObject],
    ascii: u32,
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
            then(Items { pointers, ascii: ASCII_FLAGS.load(Relaxed) })
        },
    )
}

impl<'a> Items<'a> {
    #[inline(always)]
    pub fn count(self) -> usize {
        self.pointers.len()
    }

    /// The bytes of an item that is a `bytes`, or an ASCII `str`.
    #[inline(always)]
    pub fn bytes(self, index: usize) -> Option<&'a [u8]> {
        let item = *self.pointers.get(index)?;
        // SAFETY: the item is alive. Each read follows a check of the exact type, and neither type
        // ever changes its contents.
        unsafe {
            if ffi::PyUnicode_CheckExact(item) != 0 && has_flags(item, self.ascii) {
                let header = item.cast::<ffi::PyASCIIObject>();
                return Some(slice::from_raw_parts(
                    header.add(1).cast(),
                    (*header).length as usize,
                ));
            }
            unlikely();
            (ffi::PyBytes_CheckExact(item) != 0).then(|| {
                let len = ffi::Py_SIZE(item) as usize;
                slice::from_raw_parts(ffi::PyBytes_AS_STRING(item).cast(), len)
            })
        }
    }

    /// The length of the longest item, if all are exactly `str`.
    pub fn longest_string(self) -> Option<usize> {
        // SAFETY: the items are alive, and the length is read only from a string.
        self.pointers.iter().try_fold(0, |longest, &item| unsafe {
            let len = || (*item.cast::<ffi::PyASCIIObject>()).length as usize;
            (ffi::PyUnicode_CheckExact(item) != 0).then(|| len().max(longest))
        })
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

/// Keeps the code around a call of this out of the way of the usual path.
#[cold]
fn unlikely() {}
