//! The rows of a small board, as the kernel loads them.
//!
//! A load takes a *window* of 8, 16 or 32 bytes, which holds one row and some junk. A copied board
//! has slack after it, so its windows start with the row. A board that is read where it lies may be
//! followed by an unmapped page, so its windows end with the row:
//!
//! ```text
//!     copied     [A B C x x x x x]     x is the next row, or slack
//!     in place   [x x x x x A B C]     x is the row before, or the header of a Python object
//! ```

#![allow(unsafe_code, reason = "one bounds check for all the rows")]

use std::marker::PhantomData;
use std::ops::Range;

use super::{Bytes, Checked, SMALL_SIDE, Shape};
use crate::prefetch::{CACHE_LINE, prefetch_ahead};

/// The bytes of the widest window.
pub const WINDOW: usize = SMALL_SIDE;

/// A small board whose rows can be loaded whole. `N` is at least its width, and at most [`WINDOW`].
pub trait Rows {
    /// Its size, which is small.
    fn shape(&self) -> Shape;

    /// A function that gives the window of each row in turn, in the order of [`Upwards`].
    fn windows<const N: usize>(&self) -> impl FnMut() -> [u8; N];

    /// The bytes of a window that are cells.
    #[inline(always)]
    fn cells<const N: usize>(&self) -> Range<usize> {
        N - self.shape().columns()..N
    }
}

/// Rows that nobody has copied or checked.
pub trait Unchecked: Rows {
    /// Whether its bytes are characters or integers.
    fn bytes(&self) -> Bytes;
}

/// Walks over evenly spaced rows, from the floor up.
///
/// Above the top, the two top rows take turns. That adds no new byte and no new square, so a fixed
/// number of rows can be loaded and looked at with no branch.
///
/// ```text
///     of 4 rows   3 2 1 0 1 0 1 0 ...
/// ```
pub struct Upwards {
    /// This goes below zero past the top.
    offset: isize,
    /// The offset of whichever of the two top rows has the next turn.
    spare: isize,
    stride: isize,
}

impl Upwards {
    /// There must be a row.
    #[inline(always)]
    pub fn new(rows: usize, stride: usize) -> Self {
        let floor = rows as isize - 1;
        let stride = if floor == 0 { 0 } else { stride as isize };
        Self { offset: floor * stride, spare: (floor & 1) * stride, stride }
    }

    /// How far the next row lies after the top one.
    #[inline(always)]
    pub fn next_offset(&mut self) -> usize {
        let offset = self.offset.max(self.spare);
        self.offset = self.offset.wrapping_sub(self.stride);
        self.spare = self.stride - self.spare;
        offset as usize
    }
}

/// Windows that start `stride` bytes apart, each with [`WINDOW`] bytes that can be read.
#[derive(Clone, Copy)]
struct Spaced<'a> {
    top: *const u8,
    stride: usize,
    rows: usize,
    memory: PhantomData<&'a [u8]>,
}

impl Spaced<'_> {
    /// `N` bytes of each window in turn, from its byte `start` on.
    #[inline(always)]
    fn read<const N: usize>(self, start: usize) -> impl FnMut() -> [u8; N] {
        assert!(start + N <= WINDOW);
        let mut upwards = Upwards::new(self.rows, self.stride);
        #[inline(always)]
        // SAFETY: each offset is that of a row, and whoever made `self` checked their windows.
        move || unsafe { self.top.add(start).add(upwards.next_offset()).cast::<[u8; N]>().read() }
    }
}

/// A run of bytes that holds boards, such as a judge's file or an array.
#[derive(Clone, Copy)]
pub struct Storage<'a> {
    start: *const u8,
    len: usize,
    memory: PhantomData<&'a [u8]>,
}

impl<'a> Storage<'a> {
    #[inline(always)]
    pub fn of(bytes: &'a [u8]) -> Self {
        Self { start: bytes.as_ptr(), len: bytes.len(), memory: PhantomData }
    }

    /// # Safety
    ///
    /// The `len` bytes from `start` on can be read for `'a`.
    #[inline(always)]
    pub unsafe fn from_raw(start: *const u8, len: usize) -> Self {
        Self { start, len, memory: PhantomData }
    }

    /// The board whose top row starts at the byte `top`, and whose rows start `stride` bytes apart.
    /// Gives `None` unless it is small and all its windows lie in this storage.
    #[inline(always)]
    pub fn board(
        self,
        top: usize,
        stride: usize,
        shape: Shape,
        bytes: Bytes,
    ) -> Option<InPlace<'a>> {
        let first_window = top.checked_add(shape.columns())?.checked_sub(WINDOW)?;
        let windows = self.windows(first_window, stride, shape.rows())?;
        shape.is_small().then_some(InPlace { windows, shape, bytes })
    }

    /// Asks for the bytes that lie a page after these, which later boards will need.
    #[inline(always)]
    pub fn prefetch_ahead(self, bytes: Range<usize>) {
        for byte in bytes.step_by(CACHE_LINE) {
            prefetch_ahead(self.start.wrapping_add(byte));
        }
    }

    #[inline(always)]
    fn windows(self, first: usize, stride: usize, rows: usize) -> Option<Spaced<'a>> {
        let last = rows.checked_sub(1)?.checked_mul(stride)?.checked_add(first)?;
        let top = self.start.wrapping_add(first);
        (last <= self.len.checked_sub(WINDOW)?).then_some(Spaced {
            top,
            stride,
            rows,
            memory: PhantomData,
        })
    }
}

/// A board that lies in a [`Storage`].
#[derive(Clone, Copy)]
pub struct InPlace<'a> {
    windows: Spaced<'a>,
    shape: Shape,
    bytes: Bytes,
}

impl Rows for InPlace<'_> {
    #[inline(always)]
    fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    fn windows<const N: usize>(&self) -> impl FnMut() -> [u8; N] {
        self.windows.read(WINDOW - N)
    }
}

impl Unchecked for InPlace<'_> {
    #[inline(always)]
    fn bytes(&self) -> Bytes {
        self.bytes
    }
}

/// Up to 32×32 cells of a [`Checked`] board.
pub struct Part<'a> {
    windows: Spaced<'a>,
    shape: Shape,
}

impl<'a> Checked<'a> {
    /// All of a small board.
    #[inline(always)]
    pub fn whole(&self) -> Part<'a> {
        let shape = self.summary.shape;
        let windows = Storage::of(self.cells).windows(0, shape.columns(), shape.rows());
        Part { windows: windows.expect("a board ends in slack"), shape }
    }

    /// The part whose lowest, leftmost cell is `floor` cells up column `left`.
    #[inline(always)]
    pub fn part(&self, floor: usize, left: usize) -> Part<'a> {
        let (height, width) = (self.summary.shape.rows(), self.summary.shape.columns());
        let (rows, columns) = ((height - floor).min(SMALL_SIDE), (width - left).min(SMALL_SIDE));
        let top = (height - floor - rows) * width + left;
        let windows = Storage::of(self.cells).windows(top, width, rows);
        Part {
            windows: windows.expect("a board ends in slack"),
            shape: Shape::small(rows, columns).expect("no side is too long"),
        }
    }
}

impl Rows for Part<'_> {
    #[inline(always)]
    fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    fn windows<const N: usize>(&self) -> impl FnMut() -> [u8; N] {
        self.windows.read(0)
    }

    #[inline(always)]
    fn cells<const N: usize>(&self) -> Range<usize> {
        0..self.shape.columns()
    }
}
