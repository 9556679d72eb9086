//! The one file that touches Python objects through raw pointers. All that it exports is safe.

#![allow(unsafe_code, reason = "direct reads of Python objects")]

use std::ffi::{CStr, c_int};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::slice;

use pyo3::exceptions::PyBufferError;
use pyo3::prelude::*;
use pyo3::sync::critical_section::with_critical_section;
use pyo3::types::{PyList, PyString, string::PyStringData};
use pyo3::{PyErr, ffi};

use crate::board::{SLACK, SMALL_ROOM, Shape, Span};

// PyO3's own conversions panic when memory runs out. These raise `MemoryError`.

#[inline]
pub fn integer(py: Python<'_>, value: usize) -> PyResult<Bound<'_, PyAny>> {
    // SAFETY: the thread is attached, and the call gives a new reference or sets an exception.
    unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyLong_FromSsize_t(value as isize)) }
}

pub fn text<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyString>> {
    PyString::from_bytes(py, text.as_bytes())
}

pub fn new_list(py: Python<'_>) -> PyResult<Bound<'_, PyList>> {
    Ok(py.get_type::<PyList>().call0()?.cast_into()?)
}

pub fn memory_error(py: Python<'_>) -> PyErr {
    // SAFETY: the thread is attached.
    unsafe { ffi::PyErr_NoMemory() };
    PyErr::fetch(py)
}

/// A module, if something has already imported it.
pub fn imported<'py>(name: &Bound<'py, PyString>) -> PyResult<Option<Bound<'py, PyAny>>> {
    // SAFETY: the call gives a new reference, or null with or without an exception.
    let module =
        unsafe { Bound::from_owned_ptr_or_opt(name.py(), ffi::PyImport_GetModule(name.as_ptr())) };
    PyErr::take(name.py()).map_or(Ok(module), Err)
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
            let width = stored_bytes(rows[0])?.trim_ascii_end().len();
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

/// A number of things, and the bytes from each to the next.
#[derive(Clone, Copy, Default)]
pub struct Axis {
    pub len: usize,
    pub stride: isize,
}

/// The memory of an array of one to three dimensions, for as long as the array lends it.
pub struct Buffer<'a> {
    view: &'a ffi::Py_buffer,
    axes: [Axis; 3],
    /// The offsets of its bytes from those of its first item.
    extent: Range<i128>,
}

// SAFETY: a lent buffer stays where it is, and is only ever copied from, never referred to.
unsafe impl Sync for Buffer<'_> {}

impl<'a> Buffer<'a> {
    fn new(view: &'a ffi::Py_buffer) -> Option<Self> {
        if !(1..=3).contains(&view.ndim) || view.shape.is_null() || view.format.is_null() {
            return None;
        }
        let (mut axes, mut extent, mut packed) =
            ([Axis::default(); 3], 0..view.itemsize as i128, view.itemsize);
        for index in (0..view.ndim as usize).rev() {
            // SAFETY: each array has `ndim` entries. ctypes gives no strides, meaning no gaps.
            let (len, stride) = unsafe {
                (
                    *view.shape.add(index),
                    if view.strides.is_null() { packed } else { *view.strides.add(index) },
                )
            };
            let reach = (len as i128 - 1).max(0) * stride as i128;
            extent =
                extent.start.checked_add(reach.min(0))?..extent.end.checked_add(reach.max(0))?;
            (axes[index], packed) = (Axis { len: len as usize, stride }, packed.wrapping_mul(len));
        }
        Some(Self { view, axes, extent: if view.len == 0 { 0..0 } else { extent } })
    }

    pub fn axes(&self) -> &[Axis] {
        &self.axes[..self.view.ndim as usize]
    }

    pub fn item_size(&self) -> usize {
        self.view.itemsize as usize
    }

    pub fn format(&self) -> &[u8] {
        // SAFETY: `new` found it set, and it lasts as long as the view.
        unsafe { CStr::from_ptr(self.view.format) }.to_bytes()
    }

    /// Copies of `N` bytes at each step of `axis`, from the offset `start`.
    #[inline(always)]
    pub fn items<const N: usize>(&self, start: isize, axis: Axis) -> impl Iterator<Item = [u8; N]> {
        let (first, last) =
            (start as i128, start as i128 + (axis.len as i128 - 1) * axis.stride as i128);
        assert!(
            axis.len == 0
                || self.extent.start <= first.min(last)
                    && first.max(last) + N as i128 <= self.extent.end
        );
        let base = self.view.buf.cast::<u8>();
        // SAFETY: the first and the last item lie in the buffer, so all do. Bytes need no alignment
        // and have no invalid values, whatever another thread writes meanwhile.
        (0..axis.len).map(move |index| unsafe {
            base.offset(start + index as isize * axis.stride).cast::<[u8; N]>().read()
        })
    }
}

/// Hands `then` the memory of an array, or `None` if the object has none that can be read.
pub fn with_buffer<R>(object: &Bound<'_, PyAny>, then: impl FnOnce(Option<&Buffer>) -> R) -> R {
    with_view(object, ffi::PyBUF_RECORDS_RO, |view| then(view.and_then(Buffer::new).as_ref()))
}

/// A new NumPy array, which `fill` writes before anything else can see it.
pub fn new_int64_array<'py>(
    numpy: &Bound<'py, PyAny>,
    len: usize,
    fill: impl FnOnce(&mut [i64]) -> PyResult<()>,
) -> PyResult<Bound<'py, PyAny>> {
    let py = numpy.py();
    let array = numpy.call_method1(text(py, "zeros")?, (integer(py, len)?, text(py, "int64")?))?;
    with_view(&array, ffi::PyBUF_WRITABLE, |view| {
        let view = view.filter(|view| {
            view.len as usize == 8 * len
                && !view.buf.is_null()
                && view.buf.cast::<i64>().is_aligned()
        });
        let view =
            view.ok_or_else(|| PyBufferError::new_err("numpy.zeros gave no array to write"))?;
        // SAFETY: the memory is writable, aligned, of this length, and known only to this call.
        fill(unsafe { slice::from_raw_parts_mut(view.buf.cast(), len) })
    })?;
    Ok(array)
}

fn with_view<R>(
    object: &Bound<'_, PyAny>,
    flags: c_int,
    then: impl FnOnce(Option<&ffi::Py_buffer>) -> R,
) -> R {
    /// A view may point into itself, so it stays on this frame until it is released.
    struct Lent<'a>(&'a mut ffi::Py_buffer);

    impl Drop for Lent<'_> {
        fn drop(&mut self) {
            // SAFETY: the view was filled in, and the thread is attached, as `object` shows.
            unsafe { ffi::PyBuffer_Release(self.0) }
        }
    }

    let mut view = ffi::Py_buffer::new();
    // SAFETY: the object is alive and the thread is attached.
    let lent = unsafe {
        ffi::PyObject_CheckBuffer(object.as_ptr()) == 1
            && ffi::PyObject_GetBuffer(object.as_ptr(), &mut view, flags) == 0
    };
    if !lent {
        drop(PyErr::take(object.py()));
        return then(None);
    }
    let lent = Lent(&mut view);
    then(Some(lent.0))
}
