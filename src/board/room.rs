//! Where the cells of a board are put.

use crate::error::Result;
use crate::memory;

pub trait Room {
    /// `len` bytes of any value.
    fn take(&mut self, len: usize) -> Result<&mut [u8]>;
}

/// Room for one board at a time: the bytes that it was lent, or the heap if those are too few.
#[derive(Default)]
pub struct Scratch<'a> {
    lent: &'a mut [u8],
    heap: Vec<u8>,
}

impl<'a> Scratch<'a> {
    #[inline(always)]
    pub fn new(lent: &'a mut [u8]) -> Self {
        Self { lent, heap: Vec::new() }
    }
}

impl Room for Scratch<'_> {
    #[inline(always)]
    fn take(&mut self, len: usize) -> Result<&mut [u8]> {
        if len <= self.lent.len() {
            return Ok(&mut self.lent[..len]);
        }
        if self.heap.len() < len {
            self.heap = memory::zeros(len)?;
        }
        Ok(&mut self.heap[..len])
    }
}
