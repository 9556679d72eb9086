//! The memory of arrays, through the buffer protocol.

use std::ops::Range;

use arrayvec::ArrayVec;
use pyo3::buffer::PyUntypedBuffer;
use pyo3::prelude::*;
use pyo3::types::PyMemoryView;

use crate::board::{Axis, Layout, Memory, SMALL_BYTES, Storage};
use crate::prefetch::{CACHE_LINE, prefetch_ahead};

pub struct Buffer {
    view: PyUntypedBuffer,
    /// The offsets of its bytes from those of its first item.
    extent: Range<i128>,
}

/// What an array is taken for.
#[derive(Clone, Copy)]
pub enum Holding {
    OneBoard,
    ManyBoards,
}

impl Buffer {
    /// The memory of a bare array of integers or strings. A subclass is not one, as its buffer may
    /// hide a mask.
    pub fn of(array: &Bound<'_, PyAny>, holding: Holding) -> Option<(Self, Layout)> {
        // SAFETY: a live object has a type, which has a name.
        let name = unsafe { std::ffi::CStr::from_ptr((*array.get_type_ptr()).tp_name) };
        if name != c"numpy.ndarray" && !array.is_exact_instance_of::<PyMemoryView>() {
            return None;
        }
        let view = PyUntypedBuffer::get(array).ok().filter(|view| view.suboffsets().is_none())?;
        let mut axes = ArrayVec::<Axis, 3>::new();
        if let Holding::OneBoard = holding {
            axes.push(Axis { len: 1, stride: 0 });
        }
        for (&len, &stride) in view.shape().iter().zip(view.strides()) {
            axes.try_push(Axis { len, stride }).ok()?;
        }
        let layout = Layout::new(view.format().to_bytes(), view.item_size(), &axes)?;
        let extent = if view.len_bytes() == 0 { 0..0 } else { extent_of(&axes, view.item_size())? };
        Some((Self { view, extent }, layout))
    }
}

fn extent_of(axes: &[Axis], item_size: usize) -> Option<Range<i128>> {
    let mut extent = 0..item_size as i128;
    for axis in axes {
        let reach = (axis.len as i128 - 1).max(0) * axis.stride as i128;
        extent.start = extent.start.checked_add(reach.min(0))?;
        extent.end = extent.end.checked_add(reach.max(0))?;
    }
    Some(extent)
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
        let first = start as i128;
        let last = first + steps as i128 * stride as i128;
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
            for offset in (0..into.len().min(SMALL_BYTES)).step_by(CACHE_LINE) {
                prefetch_ahead(from.wrapping_add(offset));
            }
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
