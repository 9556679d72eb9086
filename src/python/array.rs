//! Boards in arrays, read through the buffer protocol.
//!
//! An array that this cannot read (objects, floats, `StringDType`) is a sequence of rows instead,
//! so it gets the very answer or error of its list form.

use super::errors::{Failure, Outcome};
use super::raw::{Axis, Buffer};
use super::rows::{only, room_for_row};
use crate::batch::Batch;
use crate::board::{Bytes, Cell, Checker, Draft, Grid, MAX_SIDE, Shape, Size, Source, trim};
use crate::error::Place;
use crate::pace::Pace;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Signed,
    Unsigned,
    Byte,
    Char,
}

/// What an array's items are made of: one integer each, or one or more characters.
#[derive(Clone, Copy)]
struct Unit {
    kind: Kind,
    size: usize,
    big_endian: bool,
}

impl Unit {
    /// Reads a format of the `struct` module.
    fn of(format: &[u8], item_size: usize) -> Option<Self> {
        let (big_endian, format) = match format {
            [b'>' | b'!', rest @ ..] => (true, rest),
            [b'<', rest @ ..] => (false, rest),
            [b'@' | b'=' | b'^', rest @ ..] | rest => (cfg!(target_endian = "big"), rest),
        };
        let (kind, size) = match format {
            [b'b' | b'h' | b'i' | b'l' | b'q' | b'n'] => (Kind::Signed, item_size),
            [b'B' | b'H' | b'I' | b'L' | b'Q' | b'N' | b'?'] => (Kind::Unsigned, item_size),
            [count @ .., b's' | b'c'] if count.iter().all(u8::is_ascii_digit) => (Kind::Byte, 1),
            [count @ .., b'w'] if count.iter().all(u8::is_ascii_digit) => (Kind::Char, 4),
            _ => return None,
        };
        matches!(size, 1 | 2 | 4 | 8).then_some(Self { kind, size, big_endian })
    }

    fn is_text(self) -> bool {
        matches!(self.kind, Kind::Byte | Kind::Char)
    }

    fn cell(self, value: u64) -> Cell {
        let unused = 64 - 8 * self.size;
        match self.kind {
            Kind::Signed => Cell::Integer((value << unused) as i64 >> unused),
            // Past 2^63 this wraps, which still keeps unlike blocks unlike.
            Kind::Unsigned => Cell::Integer(value as i64),
            Kind::Byte => Cell::from_byte(value as u8),
            Kind::Char => Cell::Char(value as u32),
        }
    }
}

/// The boards of an array, which are all laid out alike.
pub struct Stack<'a> {
    buffer: &'a Buffer<'a>,
    unit: Unit,
    boards: Axis,
    rows: Axis,
    units: Axis,
    /// Whether a row is one string, padded with NULs, rather than an item for each cell.
    padded: bool,
}

impl<'a> Stack<'a> {
    /// An array that is one board.
    pub fn of_one(buffer: &'a Buffer) -> Option<Self> {
        Self::new(buffer, Axis { len: 1, stride: 0 }, buffer.axes())
    }

    /// An array whose first axis counts boards.
    pub fn of_many(buffer: &'a Buffer) -> Option<Self> {
        let (&boards, rest) = buffer.axes().split_first()?;
        Self::new(buffer, boards, rest)
    }

    fn new(buffer: &'a Buffer, boards: Axis, axes: &[Axis]) -> Option<Self> {
        let unit = Unit::of(buffer.format(), buffer.item_size())?;
        let string = Axis { len: buffer.item_size() / unit.size, stride: unit.size as isize };
        let (rows, units, padded) = match *axes {
            [rows] if unit.is_text() => (rows, string, true),
            [rows, cells] if string.len == 1 => (rows, cells, false),
            _ => return None,
        };
        Some(Self { buffer, unit, boards, rows, units, padded })
    }

    pub fn boards(&self) -> usize {
        self.boards.len
    }

    pub fn board(&self, index: usize, stated: Option<Size>) -> Outcome<Array<'_>> {
        let start = index as isize * self.boards.stride;
        let width = if self.rows.len == 0 { 0 } else { self.width(start) };
        let excerpt =
            || Cell::excerpt(&self.cells(start, width.min(41)).collect::<Vec<_>>(), |cell| cell);
        Ok(Array { stack: self, start, shape: Shape::new(self.rows.len, width, stated, excerpt)? })
    }

    fn value(&self, row: isize, index: usize) -> u64 {
        let start = row + index as isize * self.units.stride;
        let bytes = self.buffer.items::<1>(start, Axis { len: self.unit.size, stride: 1 });
        let value = bytes.fold(0, |value, [byte]| value << 8 | u64::from(byte));
        if self.unit.big_endian { value } else { value.swap_bytes() >> (64 - 8 * self.unit.size) }
    }

    fn cells(&self, row: isize, len: usize) -> impl Iterator<Item = Cell> {
        (0..len).map(move |index| self.unit.cell(self.value(row, index)))
    }

    /// The cells in a row, without its padding and its trailing white space.
    fn width(&self, row: isize) -> usize {
        let mut len = self.units.len;
        while self.padded && len > 0 && self.value(row, len - 1) == 0 {
            len -= 1;
        }
        let is_space =
            |index| trim(&[self.value(row, index)], |value| self.unit.cell(value)).is_empty();
        while self.unit.is_text() && (1..=2 * MAX_SIDE).contains(&len) && is_space(len - 1) {
            len -= 1;
        }
        len
    }

    /// Copies units as one byte each, and says whether that lost nothing.
    #[inline(always)]
    fn narrow<const N: usize>(&self, start: isize, stride: isize, cells: &mut [u8]) -> bool {
        let low_byte = if self.unit.big_endian { 8 * (N - 1) } else { 0 };
        let mut seen = 0;
        let items = self.buffer.items::<N>(start, Axis { len: cells.len(), stride });
        for (cell, item) in cells.iter_mut().zip(items) {
            let mut wide = [0; 8];
            wide[..N].copy_from_slice(&item);
            *cell = (u64::from_le_bytes(wide) >> low_byte) as u8;
            seen |= u64::from_le_bytes(wide);
        }
        N == 1 || seen & !(0xFF << low_byte) == 0
    }

    fn copy_run(&self, start: isize, cells: &mut [u8]) -> bool {
        // A constant stride lets the compiler use vectors.
        match (self.unit.size, self.units.stride) {
            (1, 1) => self.narrow::<1>(start, 1, cells),
            (4, 4) => self.narrow::<4>(start, 4, cells),
            (8, 8) => self.narrow::<8>(start, 8, cells),
            (1, stride) => self.narrow::<1>(start, stride, cells),
            (2, stride) => self.narrow::<2>(start, stride, cells),
            (4, stride) => self.narrow::<4>(start, stride, cells),
            (_, stride) => self.narrow::<8>(start, stride, cells),
        }
    }
}

impl Batch for Stack<'_> {
    type Error = Failure;

    fn room(&self) -> usize {
        self.rows.len.saturating_mul(self.units.len).saturating_add(32)
    }

    #[inline]
    fn grid<'a>(
        &'a self,
        index: usize,
        draft: &'a mut Draft,
        pace: &mut Pace,
    ) -> Outcome<Grid<'a>> {
        draft.read(&self.board(index, None)?, pace)
    }
}

/// One board of a [`Stack`]. Another thread may write to it, so only a copy is checked and solved.
pub struct Array<'a> {
    stack: &'a Stack<'a>,
    start: isize,
    shape: Shape,
}

impl Array<'_> {
    fn row(&self, index: usize) -> isize {
        self.start + index as isize * self.stack.rows.stride
    }
}

impl Source for Array<'_> {
    type Error = Failure;

    fn shape(&self) -> Shape {
        self.shape
    }

    fn copy(&self, cells: &mut [u8], pace: &mut Pace) -> Outcome<Option<Bytes>> {
        let (stack, width) = (self.stack, self.shape.columns());
        let full = width == stack.units.len;
        let unbroken =
            full && stack.rows.stride == (width as isize).wrapping_mul(stack.units.stride);
        let rows_a_run = if unbroken { 64 } else { 1 };
        for (run, cells) in cells.chunks_mut((rows_a_run * width).max(1)).enumerate() {
            let start = self.row(run * rows_a_run);
            pace.tick(cells.len().max(stack.units.len))?;
            if !(full || stack.width(start) == width) || !stack.copy_run(start, cells) {
                return Ok(None);
            }
        }
        Ok(Some(if stack.unit.is_text() { Bytes::Text } else { Bytes::Integers }))
    }

    fn spell(&self, checker: &mut Checker) -> Outcome<()> {
        let stack = self.stack;
        for row in 0..self.shape.rows() {
            let width = stack.width(self.row(row));
            let mut cells = room_for_row(row, width)?;
            cells.extend(stack.cells(self.row(row), width));
            // As an item of its own, NUL is how an array holds the empty string.
            if let Some(column) =
                cells.iter().position(|&cell| !stack.padded && cell == Cell::Char(0))
            {
                only(&[], Cell::from_byte, Place::Cell(row, column))?;
            }
            checker.row(&cells, |cell| cell)?;
        }
        Ok(())
    }
}
