//! The size of a board: its limits, and its agreement with a caller's `m` and `n`.

use super::{Cell, SLACK};
use crate::error::{Error, Fault, Place, Result};

pub const MAX_SIDE: usize = 100_000;
pub const MAX_AREA: u64 = 1 << 30;

/// The most items that are read of a row, as a few may be white space after its last cell.
pub const MAX_ITEMS: usize = MAX_SIDE + 1000;

/// A board with no side longer than this is *small*: it is solved without allocating.
pub const SMALL_SIDE: usize = 32;

/// The bytes that the cells of any small board take.
pub const SMALL_BYTES: usize = SMALL_SIDE * SMALL_SIDE + SLACK;

/// What a caller says of a board.
#[derive(Clone, Copy)]
pub struct Stated {
    pub m: Option<usize>,
    pub n: Option<usize>,
    /// Whether a code point that joins its neighbour is meant as a cell, as it is in a `Board`.
    pub joiners: bool,
}

impl Stated {
    pub const NOTHING: Self = Self { m: None, n: None, joiners: false };
}

/// A number of rows and columns that is within the limits. It is one word, which moves quickest:
///
/// ```text
///     bit  63      62       61 ... 32   31 ... 0
///          stated  joiners  columns     rows
/// ```
///
/// `stated` is whether the caller gave the width as `n`, which only changes the words of an error.
#[derive(Clone, Copy, Default)]
pub struct Shape(u64);

const STATED: u64 = 1 << 63;
const JOINERS: u64 = 1 << 62;

impl Shape {
    /// The shape of a board of `rows` rows, the first of which has `columns` cells.
    ///
    /// A first row that does not match `n` is an error here, which shows the start of `first_row`.
    #[inline(always)]
    pub fn new(
        rows: usize,
        columns: usize,
        stated: Stated,
        first_row: impl FnOnce() -> Vec<Cell>,
    ) -> Result<Self> {
        if rows > MAX_SIDE {
            return Err(Place::Board.has(Fault::TooTall));
        }
        if columns > MAX_SIDE {
            return Err(Place::Row(0).has(Fault::TooWide));
        }
        if rows as u64 * columns as u64 > MAX_AREA {
            return Err(Place::Board.has(Fault::TooLarge { rows, columns }));
        }
        let (m, n) = (stated.m.unwrap_or(rows), stated.n.unwrap_or(columns));
        if m != rows && (stated.m, stated.n) == (Some(columns), Some(rows)) {
            return Err(Place::Board.has(Fault::Swapped { rows, columns }));
        }
        if m != rows {
            return Err(Place::Board.has(Fault::WrongHeight { found: rows, m }));
        }
        if n != columns && rows > 0 {
            let shape = Self(STATED | (n as u64) << 32);
            return Err(shape.misfit(0, columns, &first_row(), |cell| cell));
        }
        let joiners = if stated.joiners { JOINERS } else { 0 };
        let stated = if stated.n.is_some() { STATED } else { 0 };
        Ok(Self(stated | joiners | (columns as u64) << 32 | rows as u64))
    }

    #[inline(always)]
    pub fn small(rows: usize, columns: usize) -> Option<Self> {
        (rows.max(columns) <= SMALL_SIDE).then_some(Self((columns as u64) << 32 | rows as u64))
    }

    #[inline]
    pub fn rows(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline]
    pub fn columns(self) -> usize {
        ((self.0 & !(STATED | JOINERS)) >> 32) as usize
    }

    #[inline]
    pub fn area(self) -> usize {
        self.rows() * self.columns()
    }

    /// The bytes that a board of this shape takes.
    #[inline]
    pub fn bytes_needed(self) -> usize {
        self.area() + SLACK
    }

    #[inline]
    pub fn is_small(self) -> bool {
        self.rows().max(self.columns()) <= SMALL_SIDE
    }

    #[inline]
    pub fn fits_a_square(self) -> bool {
        self.rows().min(self.columns()) >= 2
    }

    pub(super) fn has_joiners(self) -> bool {
        self.0 & JOINERS != 0
    }

    /// The error for a row that has `found` cells, and starts with these items.
    #[cold]
    pub(super) fn misfit<T: Copy>(
        self,
        row: usize,
        found: usize,
        items: &[T],
        cell: impl Fn(T) -> Cell,
    ) -> Error {
        if let Some((column, fault)) = Cell::first_to_join(items, &cell) {
            return Place::Cell(row, column).has(fault);
        }
        let excerpt = Cell::excerpt(items, cell);
        Place::Row(row).has(if self.0 & STATED != 0 {
            Fault::WrongWidth { found, n: self.columns(), excerpt }
        } else {
            Fault::Ragged { found, first: self.columns(), excerpt }
        })
    }
}
