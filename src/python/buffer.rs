//! The memory of arrays, through the buffer protocol.

#![allow(unsafe_code, reason = "copies from memory that Python lends")]

use std::ops::Range;

use pyo3::buffer::PyUntypedBuffer;
use pyo3::prelude::*;
use pyo3::types::PyMemoryView;

use crate::board::{Axis, Layout, Memory, Storage};
use crate::prefetch::prefetch_ahead;

pub struct Buffer {
    view: PyUntypedBuffer,
    /// The offsets of its bytes from those of its first item.
    extent: Range<i128>,
}

impl Buffer {
    /// The memory of one board or of `many`, if `array` is a bare array of integers or strings. A
    /// subclass is not one, as its buffer may hide a mask.
    pub fn of(array: &Bound<'_, PyAny>, many: bool) -> Option<(Self, Layout)> {
        // SAFETY: a live object has a type, which has a name.
        let name = unsafe { std::ffi::CStr::from_ptr((*array.get_type_ptr()).tp_name) };
        if name != c"numpy.ndarray" && !array.is_exact_instance_of::<PyMemoryView>() {
            return None;
        }
        let view = PyUntypedBuffer::get(array).ok().filter(|view| view.suboffsets().is_none())?;
        let (mut axes, mut extent) = ([Axis { len: 1, stride: 0 }; 3], 0..view.item_size() as i128);
        let (first, dimensions) = (usize::from(!many), view.dimensions());
        let given = axes.get_mut(first..first + dimensions)?;
        for (axis, (&len, &stride)) in given.iter_mut().zip(view.shape().iter().zip(view.strides()))
        {
            let reach = (len as i128 - 1).max(0) * stride as i128;
            extent =
                extent.start.checked_add(reach.min(0))?..extent.end.checked_add(reach.max(0))?;
            *axis = Axis { len, stride };
        }
        let axes = &axes[..first + dimensions];
        let layout = Layout::new(view.format().to_bytes(), view.item_size(), axes)?;
        Some((Self { extent: if view.len_bytes() == 0 { 0..0 } else { extent }, view }, layout))
    }
}

/// Whether the core can read this array as one board, or as `many`.
#[pyfunction]
pub fn is_readable(array: &Bound<'_, PyAny>, many: bool) -> bool {
    Buffer::of(array, many).is_some()
}

impl Memory for Buffer {
    fn storage(&self) -> Option<Storage<'_>> {
        // SAFETY: such a buffer is these bytes and no others, and `view` keeps them alive. As in
        // `gather`, no address depends on what they hold.
        self.view.is_c_contiguous().then(|| unsafe {
            Storage::from_raw(self.view.buf_ptr().cast(), self.view.len_bytes())
        })
    }

    fn gather(&self, start: isize, stride: isize, size: usize, into: &mut [u8]) {
        let Some(steps) = (into.len() >> size.ilog2()).checked_sub(1) else { return };
        let (first, last) = (start as i128, start as i128 + steps as i128 * stride as i128);
        assert!(self.extent.start <= first.min(last));
        assert!(first.max(last) + size as i128 <= self.extent.end && size.is_power_of_two());
        let from = self.view.buf_ptr().cast::<u8>().wrapping_offset(start);
        // SAFETY: every piece lies between the array's lowest and highest byte, which NumPy and
        // `memoryview` keep in one allocation. The rest is the caller's duty, as the manual says,
        // and as it is for NumPy's own loops: no other thread may write to the array or force a
        // resize during the call. Only the copy is used, so no address depends on a second read.
        let copy = |offset: isize, piece: &mut [u8]| unsafe {
            piece.as_mut_ptr().copy_from_nonoverlapping(from.offset(offset), piece.len());
        };
        if stride == size as isize {
            (0..into.len().min(1024))
                .step_by(64)
                .for_each(|at| prefetch_ahead(from.wrapping_add(at)));
        }
        // A constant size makes each copy one instruction.
        let mut pieces = |size| {
            (0..).zip(into.chunks_exact_mut(size)).for_each(|(k, piece)| copy(k * stride, piece));
        };
        match size {
            _ if stride == size as isize => copy(0, &mut into[..(steps + 1) * size]),
            1 => pieces(1),
            4 => pieces(4),
            8 => pieces(8),
            _ => pieces(size),
        }
    }
}
