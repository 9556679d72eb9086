//! Boards in arrays of integers or of strings, in any layout.

use std::ops::BitOr;

use bytemuck::Pod;

use super::{
    Bytes, Cell, Encoder, MAX_ITEMS, MAX_SIDE, SHOWN, Shape, Source, Span, Stated, Storage,
};
use crate::error::{Error, Fault, Place, Result};
use crate::memory;
use crate::poll::Poller;

/// A number of things, and the bytes from each to the next.
#[derive(Clone, Copy, Default)]
pub struct Axis {
    pub len: usize,
    pub stride: isize,
}

/// The bytes of an array. Others may write to them, so each is read only once for an answer.
pub trait Memory: Send + Sync {
    /// Fills `into` with pieces of `size` bytes, which lie `stride` apart from the offset `start`.
    fn gather(&self, start: isize, stride: isize, size: usize, into: &mut [u8]);

    /// All the bytes, if the items lie end to end in order.
    fn storage(&self) -> Option<Storage<'_>>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum UnitKind {
    Signed,
    Unsigned,
    Byte,
    Char,
}

/// What an array's items are made of: one integer each, or one or more characters.
#[derive(Clone, Copy)]
struct Unit {
    kind: UnitKind,
    size: usize,
    /// Whether its bytes lie the other way round from this machine's.
    swapped: bool,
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
            [b'b' | b'h' | b'i' | b'l' | b'q' | b'n'] => (UnitKind::Signed, item_size),
            [b'B' | b'H' | b'I' | b'L' | b'Q' | b'N' | b'?'] => (UnitKind::Unsigned, item_size),
            [count @ .., b's' | b'c'] if count.iter().all(u8::is_ascii_digit) => {
                (UnitKind::Byte, 1)
            }
            [count @ .., b'w'] if count.iter().all(u8::is_ascii_digit) => (UnitKind::Char, 4),
            _ => return None,
        };
        let swapped = big_endian != cfg!(target_endian = "big");
        matches!(size, 1 | 2 | 4 | 8).then_some(Self { kind, size, swapped })
    }

    fn is_text(self) -> bool {
        matches!(self.kind, UnitKind::Byte | UnitKind::Char)
    }

    fn bytes(self) -> Bytes {
        if self.is_text() { Bytes::Text } else { Bytes::Integers }
    }

    /// What a unit stands for, given as this machine would read its bytes.
    fn cell(self, stored: u64) -> Cell {
        let unused = 64 - 8 * self.size;
        let value = if self.swapped { stored.swap_bytes() >> unused } else { stored };
        match self.kind {
            UnitKind::Signed => Cell::Integer((value << unused) as i64 >> unused),
            // Past 2^63 this wraps, which still keeps unlike blocks unlike.
            UnitKind::Unsigned => Cell::Integer(value as i64),
            UnitKind::Byte => Cell::from_byte(value as u8),
            UnitKind::Char => Cell::Char(value as u32),
        }
    }
}

/// Where each cell of an array's boards lies.
#[derive(Clone, Copy)]
pub struct Layout {
    unit: Unit,
    boards: Axis,
    rows: Axis,
    units: Axis,
    /// Whether a row is one string, padded with NULs, rather than an item for each cell.
    padded: bool,
}

impl Layout {
    /// An array whose first axis counts boards, or `None` if its items or its axes make none.
    pub fn new(format: &[u8], item_size: usize, axes: &[Axis]) -> Option<Self> {
        let unit = Unit::of(format, item_size)?;
        let string = Axis { len: item_size / unit.size, stride: unit.size as isize };
        let (boards, rows, units, padded) = match *axes {
            [boards, rows] if unit.is_text() => (boards, rows, string, true),
            [boards, rows, cells] if string.len == 1 => (boards, rows, cells, false),
            _ => return None,
        };
        Some(Self { unit, boards, rows, units, padded })
    }

    pub fn boards(&self) -> usize {
        self.boards.len
    }

    /// The shape of every board that is plain and what its bytes are, if boards are small and a
    /// cell is one byte.
    pub fn small_bytes(&self) -> Option<(Shape, Bytes)> {
        let shape = Shape::small(self.rows.len, self.units.len)?;
        (self.unit.size == 1).then_some((shape, self.unit.bytes()))
    }

    /// The most cells that a board can have.
    pub fn area(&self) -> usize {
        self.rows.len.saturating_mul(self.units.len)
    }
}

/// Calls a method that is generic over the unsigned integer as wide as the array's unit.
macro_rules! by_unit {
    ($array:ident.$method:ident $arguments:tt) => {
        match $array.layout.unit.size {
            1 => $array.$method::<u8> $arguments,
            2 => $array.$method::<u16> $arguments,
            4 => $array.$method::<u32> $arguments,
            _ => $array.$method::<u64> $arguments,
        }
    };
}

/// One board of an array.
pub struct Array<'a> {
    memory: &'a dyn Memory,
    layout: &'a Layout,
    start: isize,
    shape: Shape,
}

impl<'a> Array<'a> {
    #[inline(always)]
    pub fn new(
        memory: &'a dyn Memory,
        layout: &'a Layout,
        index: usize,
        stated: Stated,
    ) -> Result<Self> {
        let start = index as isize * layout.boards.stride;
        let array = Self { memory, layout, start, shape: Shape::default() };
        let width = if layout.rows.len == 0 { 0 } else { array.width(0) };
        let shape = Shape::new(layout.rows.len, width, stated, || {
            (0..width.min(SHOWN + 1)).map(|column| array.cell(0, column)).collect()
        })?;
        Ok(Self { memory, layout, start, shape })
    }

    /// Copies the units from this one on, which must lie evenly spaced.
    fn gather<T: Pod>(&self, row: usize, column: usize, into: &mut [T]) {
        let Layout { rows, units, .. } = self.layout;
        let start = self.start + row as isize * rows.stride + column as isize * units.stride;
        self.memory.gather(start, units.stride, size_of::<T>(), bytemuck::cast_slice_mut(into));
    }

    fn cell(&self, row: usize, column: usize) -> Cell {
        self.layout.unit.cell(by_unit!(self.stored(row, column)))
    }

    fn stored<T: Pod + Into<u64>>(&self, row: usize, column: usize) -> u64 {
        let mut stored = [T::zeroed()];
        self.gather(row, column, &mut stored);
        stored[0].into()
    }

    /// The cells in a row, without its padding and its trailing white space.
    #[inline(always)]
    fn width(&self, row: usize) -> usize {
        if self.layout.unit.is_text() { self.text_width(row) } else { self.layout.units.len }
    }

    fn text_width(&self, row: usize) -> usize {
        let Layout { units: Axis { mut len, .. }, padded, .. } = *self.layout;
        while padded && len > 0 && self.cell(row, len - 1) == Cell::Char(0) {
            len -= 1;
        }
        while (1..=2 * MAX_SIDE).contains(&len) && self.cell(row, len - 1).is_space() {
            len -= 1;
        }
        len
    }

    /// Copies units as one byte each, and says whether that lost nothing.
    #[inline(always)]
    fn narrow<T: Pod + Into<u64> + BitOr<Output = T>>(&self, row: usize, cells: &mut [u8]) -> bool {
        if size_of::<T>() == 1 {
            self.gather(row, 0, cells);
            return true;
        }
        let mut units = [T::zeroed(); 128];
        !self.layout.unit.swapped
            && (0..).step_by(units.len()).zip(cells.chunks_mut(units.len())).all(
                |(column, cells)| {
                    let units = &mut units[..cells.len()];
                    self.gather(row, column, units);
                    // Two loops, each of which the compiler turns into vectors.
                    cells
                        .iter_mut()
                        .zip(&*units)
                        .for_each(|(cell, &unit)| *cell = unit.into() as u8);
                    units.iter().fold(T::zeroed(), |seen, &unit| seen | unit).into() < 256
                },
            )
    }

    fn encode_units<T: Pod + Into<u64>>(
        &self,
        encoder: &mut Encoder,
        poller: &mut Poller,
    ) -> Result<()> {
        let Layout { unit, units, padded, .. } = *self.layout;
        let mut whole_row = memory::zeros::<T>(units.len.min(MAX_ITEMS))?;
        for row in 0..self.shape.rows() {
            poller.tick(64 + 4 * units.len)?;
            let units = whole_row.get_mut(..self.width(row));
            let units = units.ok_or_else(|| Place::Row(row).has(Fault::TooWide))?;
            self.gather(row, 0, units);
            // As an item of its own, NUL is how an array holds the empty string.
            if unit.is_text()
                && !padded
                && let Some(column) = units.iter().position(|&stored| stored.into() == 0)
            {
                return Err(Place::Cell(row, column).has(Fault::NotOneCharacter("''".into())));
            }
            // With the kind decided outside the loop over cells.
            match unit.kind {
                UnitKind::Char if !unit.swapped => {
                    encoder.row(units, |unit| Cell::Char(unit.into() as u32))
                }
                _ => encoder.row(units, |stored| unit.cell(stored.into())),
            }?;
        }
        Ok(())
    }
}

impl Source for Array<'_> {
    type Error = Error;

    fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    fn copy(&self, cells: &mut [u8], poller: &mut Poller) -> Result<Option<(Bytes, Span)>> {
        let (Layout { unit, rows, units, .. }, width) = (self.layout, self.shape.columns());
        let full = width == units.len;
        let unbroken = full && rows.stride == (width as isize).wrapping_mul(units.stride);
        let (height, rows_a_run) = (self.shape.rows(), if unbroken { 64 } else { 1 });
        let (mut row, mut span) = (0, Span::EMPTY);
        while row < height {
            let cells = &mut cells[row * width..height.min(row + rows_a_run) * width];
            poller.tick(cells.len().max(units.len))?;
            if !(full || self.width(row) == width) || !by_unit!(self.narrow(row, cells)) {
                return Ok(None);
            }
            (row, span) = (row + rows_a_run, span.join(Span::of(cells)));
        }
        Ok(Some((unit.bytes(), span)))
    }

    fn encode(&self, encoder: &mut Encoder, poller: &mut Poller) -> Result<()> {
        by_unit!(self.encode_units(encoder, poller))
    }
}
