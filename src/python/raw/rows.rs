//! Reads strings, and small lists of them, where they lie.

use std::mem::{MaybeUninit, offset_of};
use std::slice;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyString, string::PyStringData};

use crate::board::{SLACK, SMALL_ROOM, Shape, Span};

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
pub fn learn_string_layout(py: Python<'_>) {
    let samples = ["AB", "AÉ", "A가", "A😀"].map(|text| PyString::new(py, text));
    // With the GIL, and without it.
    let known = [0x60, 0x1800].into_iter().find(|&flags| {
        // SAFETY: these are live strings.
        samples
            .iter()
            .all(|text| unsafe { has_flags(text.as_ptr(), flags) == is_ascii(text.as_ptr()) })
    });
    ASCII_FLAGS.store(known.unwrap_or(u32::MAX), Relaxed);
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

/// # Safety
///
/// `text` is a live string.
unsafe fn is_ascii(text: *mut ffi::PyObject) -> bool {
    // SAFETY: the caller's promise. Only an ASCII string has the shortest header.
    unsafe { ffi::PyUnicode_DATA(text) == text.cast::<ffi::PyASCIIObject>().add(1).cast() }
}

/// The bytes of a `bytes`, or of an ASCII `str`.
pub fn one_byte_cells<'a>(row: &'a Bound<'_, PyAny>) -> Option<&'a [u8]> {
    // SAFETY: `row` keeps the object alive for `'a`.
    unsafe { stored_bytes(row.as_ptr(), ASCII_FLAGS.load(Relaxed)) }
}

/// # Safety
///
/// The thread is attached, `row` stays alive for `'a`, and `ascii` is from [`ASCII_FLAGS`].
#[inline(always)]
unsafe fn stored_bytes<'a>(row: *mut ffi::PyObject, ascii: u32) -> Option<&'a [u8]> {
    // SAFETY: each read follows a check of the exact type, and neither type ever changes its
    // contents.
    unsafe {
        if ffi::PyUnicode_CheckExact(row) != 0 && has_flags(row, ascii) {
            let header = row.cast::<ffi::PyASCIIObject>();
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

/// Copies a small board, if it is a list or tuple of one-byte rows of equal length. The cells are
/// not checked.
#[inline(always)]
pub fn copy_small_rows(
    board: &Bound<'_, PyAny>,
    cells: &mut [u8; SMALL_ROOM],
) -> Option<(Shape, Span)> {
    // SAFETY: `cells` has the room.
    unsafe { copy_rows(board, cells.as_mut_ptr()) }
}

/// Like [`copy_small_rows`], into room on the stack that need not be cleared first.
#[inline(always)]
pub fn with_small_rows<R>(
    board: &Bound<'_, PyAny>,
    then: impl FnOnce(Shape, Span, &[u8]) -> Option<R>,
) -> Option<R> {
    let mut room = MaybeUninit::<[u8; SMALL_ROOM]>::uninit();
    let cells = room.as_mut_ptr().cast::<u8>();
    // SAFETY: the shape is small, so its area and the slack fit, and both are written here.
    let (shape, span, cells) = unsafe {
        let (shape, span) = copy_rows(board, cells)?;
        cells.add(shape.area()).write_bytes(0, SLACK);
        (shape, span, slice::from_raw_parts(cells, shape.room()))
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
/// `cells` has room for any small board.
#[inline(always)]
unsafe fn copy_rows(board: &Bound<'_, PyAny>, cells: *mut u8) -> Option<(Shape, Span)> {
    // SAFETY: the items are borrowed, which is sound as nothing can change the list meanwhile: no
    // Python code runs, and other threads wait for the GIL or else for this critical section. Each
    // arm's width lies between N and 2 N.
    with_critical_section(
        board,
        #[inline(always)]
        || unsafe {
            let rows = borrowed_items(board.as_ptr())?;
            let width = stored_bytes(rows[0], ASCII_FLAGS.load(Relaxed))?.trim_ascii_end().len();
            let shape = Shape::small(rows.len(), width)?;
            let span = match width {
                16.. => copy_in_halves::<16>(rows, width, cells),
                8.. => copy_in_halves::<8>(rows, width, cells),
                4.. => copy_in_halves::<4>(rows, width, cells),
                2.. => copy_in_halves::<2>(rows, width, cells),
                _ => None,
            }?;
            Some((shape, span))
        },
    )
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
    let (mut span, ascii) = (Span::EMPTY, ASCII_FLAGS.load(Relaxed));
    for &row in rows {
        // SAFETY: the caller's promises, and the check that the row has at least `width` bytes.
        unsafe {
            let row = stored_bytes(row, ascii)?;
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
