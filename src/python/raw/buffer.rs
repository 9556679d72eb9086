//! The memory of arrays, through the buffer protocol.

use std::ffi::{CStr, c_int};
use std::ops::Range;
use std::slice;

use pyo3::exceptions::PyBufferError;
use pyo3::ffi;
use pyo3::prelude::*;

use super::{integer, text};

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
