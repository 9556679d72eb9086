//! Where the cells of a board are put.

use super::{Checked, Summary};
use crate::error::Result;
use crate::memory;

/// Memory for one board at a time: the bytes that it was given, or the heap if those are too few.
#[derive(Default)]
pub struct Scratch<'a> {
    given: &'a mut [u8],
    heap: Vec<u8>,
}

impl<'a> Scratch<'a> {
    #[inline(always)]
    pub fn new(given: &'a mut [u8]) -> Self {
        Self { given, heap: Vec::new() }
    }

    /// The board that was last read into this.
    #[inline(always)]
    pub fn board(&self, summary: Summary) -> Checked<'_> {
        let len = summary.shape.bytes_needed();
        Checked { summary, cells: self.given.get(..len).unwrap_or_else(|| &self.heap[..len]) }
    }

    /// `len` bytes of any value.
    #[inline(always)]
    pub(super) fn take(&mut self, len: usize) -> Result<&mut [u8]> {
        if len <= self.given.len() {
            return Ok(&mut self.given[..len]);
        }
        if self.heap.len() < len {
            self.heap = memory::zeros(len)?;
        }
        Ok(&mut self.heap[..len])
    }
}
