//! The one file that touches Python objects through raw pointers. All that it exports is safe.

#![allow(unsafe_code, reason = "direct reads of Python objects")]

use std::mem::MaybeUninit;
use std::slice;

use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyString, string::PyStringData};
use pyo3::{PyErr, ffi};

use crate::board::{SLACK, SMALL_ROOM, Shape, Span};

// PyO3's own conversions panic when memory runs out. These three raise `MemoryError`.

#[inline]
pub fn integer(py: Python<'_>, value: usize) -> PyResult<Bound<'_, PyAny>> {
    // SAFETY: the thread is attached, and the call gives a new reference or sets an exception.
    unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyLong_FromSsize_t(value as isize)) }
}

pub fn text<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyString>> {
    PyString::from_bytes(py, text.as_bytes())
}

pub fn memory_error(py: Python<'_>) -> PyErr {
    // SAFETY: the thread is attached.
    unsafe { ffi::PyErr_NoMemory() };
    PyErr::fetch(py)
}

/// Whether integers index an object. PyO3's own test would import `collections.abc`.
pub fn is_indexable(object: &Bound<'_, PyAny>) -> bool {
    // SAFETY: the object is alive and the thread is attached.
    unsafe { ffi::PySequence_Check(object.as_ptr()) == 1 }
}

pub fn item<'py>(sequence: &Bound<'py, PyAny>, index: usize) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: the call takes any live object, and gives a new reference or sets an exception.
    unsafe {
        Bound::from_owned_ptr_or_err(
            sequence.py(),
            ffi::PySequence_GetItem(sequence.as_ptr(), index as isize),
        )
    }
}

/// A string's own storage. Asking for UTF-8 instead would leave a copy on the caller's string.
pub fn code_points<'a>(text: &'a Bound<'_, PyString>) -> PyResult<PyStringData<'a>> {
    // SAFETY: this relies on the layout of CPython's bit fields, which PyO3 mirrors and the tests
    // exercise, with strings of each width, on every platform that they run on.
    unsafe { text.data() }
}

/// The bytes of a `bytes`, or of an ASCII `str`.
pub fn one_byte_cells<'a>(row: &'a Bound<'_, PyAny>) -> Option<&'a [u8]> {
    // SAFETY: `row` keeps the object alive for `'a`.
    unsafe { stored_bytes(row.as_ptr()) }
}

/// # Safety
///
/// The thread is attached, and `row` stays alive for `'a`.
#[inline(always)]
unsafe fn stored_bytes<'a>(row: *mut ffi::PyObject) -> Option<&'a [u8]> {
    // SAFETY: each read follows a check of the exact type, and neither type ever changes its
    // contents. Only an ASCII string has its characters straight after the shortest header.
    unsafe {
        let header = row.cast::<ffi::PyASCIIObject>();
        if ffi::PyUnicode_CheckExact(row) != 0 && ffi::PyUnicode_DATA(row) == header.add(1).cast() {
            return Some(slice::from_raw_parts(header.add(1).cast(), (*header).length as usize));
        }
        unlikely();
        (ffi::PyBytes_CheckExact(row) != 0).then(|| {
            slice::from_raw_parts(ffi::PyBytes_AS_STRING(row).cast(), ffi::Py_SIZE(row) as usize)
        })
    }
}

/// Keeps the code around a call of this out of the way of the usual path.
#[cold]
fn unlikely() {}

/// Copies a small board to the stack and hands it to `then`, if it is a list or tuple of one-byte
/// rows of equal length. The cells are not checked.
#[inline(always)]
pub fn with_small_rows<R>(
    board: &Bound<'_, PyAny>,
    then: impl FnOnce(Shape, Span, &[u8]) -> Option<R>,
) -> Option<R> {
    let mut room = MaybeUninit::<[u8; SMALL_ROOM]>::uninit();
    let cells = room.as_mut_ptr().cast::<u8>();
    // SAFETY: the items are borrowed, which is sound as nothing can change the list meanwhile. No
    // Python code runs, and other threads wait for the GIL or else for this critical section.
    let (shape, span) = with_critical_section(board, || unsafe {
        copy_rows(borrowed_items(board.as_ptr())?, cells)
    })?;
    // SAFETY: the shape is small, so its area and the slack fit. `copy_rows` wrote the area.
    let cells = unsafe {
        cells.add(shape.area()).write_bytes(0, SLACK);
        slice::from_raw_parts(cells, shape.room())
    };
    then(shape, span, cells)
}

/// # Safety
///
/// `board` is alive, and nothing changes it for `'a`.
#[inline(always)]
unsafe fn borrowed_items<'a>(board: *mut ffi::PyObject) -> Option<&'a [*mut ffi::PyObject]> {
    // SAFETY: a list or tuple that is not empty holds as many pointers as its size.
    unsafe {
        let items = if ffi::PyList_CheckExact(board) != 0 {
            (*board.cast::<ffi::PyListObject>()).ob_item.cast_const()
        } else if ffi::PyTuple_CheckExact(board) != 0 {
            (&raw const (*board.cast::<ffi::PyTupleObject>()).ob_item).cast()
        } else {
            return None;
        };
        let len = ffi::Py_SIZE(board) as usize;
        (len > 0).then(|| slice::from_raw_parts(items, len))
    }
}

/// # Safety
///
/// The rows are alive, and `cells` has room for any small board.
#[inline(always)]
unsafe fn copy_rows(rows: &[*mut ffi::PyObject], cells: *mut u8) -> Option<(Shape, Span)> {
    // SAFETY: the caller's promises, and each arm's width lies between N and 2 N.
    unsafe {
        let width = stored_bytes(*rows.first()?)?.trim_ascii_end().len();
        let shape = Shape::small(rows.len(), width)?;
        let span = match width {
            16.. => copy_in_halves::<16>(rows, width, cells),
            8.. => copy_in_halves::<8>(rows, width, cells),
            4.. => copy_in_halves::<4>(rows, width, cells),
            2.. => copy_in_halves::<2>(rows, width, cells),
            _ => None,
        }?;
        Some((shape, span))
    }
}

/// Copies the first `N` and the last `N` bytes of each row. They overlap, so that no load goes
/// past the end of a row, where the next page may not be mapped.
///
/// # Safety
///
/// The rows are alive, `width` is from `N` to `2 * N`, and `cells` has room for that many a row.
#[inline(always)]
unsafe fn copy_in_halves<const N: usize>(
    rows: &[*mut ffi::PyObject],
    width: usize,
    mut cells: *mut u8,
) -> Option<Span> {
    let mut span = Span::EMPTY;
    for &row in rows {
        // SAFETY: the caller's promises, and the check that the row has at least `width` bytes.
        unsafe {
            let row = stored_bytes(row)?;
            if row.len() != width {
                unlikely();
                row.get(width..).filter(|&end| matches!(end, b"\n" | b"\r\n"))?;
            }
            for start in [0, width - N] {
                let half = row.as_ptr().add(start).cast::<[u8; N]>().read();
                cells.add(start).cast::<[u8; N]>().write(half);
                span.add(half);
            }
            cells = cells.add(width);
        }
    }
    Some(span)
}
