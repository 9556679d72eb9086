//! The size of a board: its limits, and its agreement with a caller's `m` and `n`.

use super::SLACK;
use crate::error::{Fault, Place, Result};

pub const MAX_SIDE: usize = 100_000;
const MAX_AREA: u64 = 1 << 30;

/// A board with no side longer than this is *small*: it is solved without allocating.
pub const SMALL_SIDE: usize = 32;

/// The size that a caller says a board has.
#[derive(Clone, Copy)]
pub struct Size {
    pub m: usize,
    pub n: usize,
}

/// A number of rows and columns that is within the limits.
#[derive(Clone, Copy)]
pub struct Shape {
    rows: u32,
    columns: u32,
    /// Whether the caller gave the width as `n`, which only changes the words of an error.
    stated: bool,
}

impl Shape {
    /// The shape of a board of `rows` rows, the first of which has `columns` cells.
    ///
    /// A first row that does not match `n` is an error here, with `excerpt` to show it.
    #[inline]
    pub fn new(
        rows: usize,
        columns: usize,
        stated: Option<Size>,
        excerpt: impl FnOnce() -> String,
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
        match stated {
            Some(Size { m, n }) if m != rows && (m, n) == (columns, rows) => {
                Err(Place::Board.has(Fault::Swapped { rows, columns }))
            }
            Some(Size { m, .. }) if m != rows => {
                Err(Place::Board.has(Fault::WrongHeight { found: rows, m }))
            }
            Some(Size { n, .. }) if n != columns && rows > 0 => {
                Err(Place::Row(0).has(Fault::WrongWidth { found: columns, n, excerpt: excerpt() }))
            }
            _ => Ok(Self { rows: rows as u32, columns: columns as u32, stated: stated.is_some() }),
        }
    }

    /// The shape of a small board, or `None` if this is not one.
    #[inline]
    pub fn small(rows: usize, columns: usize) -> Option<Self> {
        let shape = Self { rows: rows as u32, columns: columns as u32, stated: false };
        (rows <= SMALL_SIDE && columns <= SMALL_SIDE).then_some(shape)
    }

    #[inline]
    pub fn rows(self) -> usize {
        self.rows as usize
    }

    #[inline]
    pub fn columns(self) -> usize {
        self.columns as usize
    }

    #[inline]
    pub fn area(self) -> usize {
        self.rows() * self.columns()
    }

    /// The bytes that a grid of this shape takes.
    #[inline]
    pub fn room(self) -> usize {
        self.area() + SLACK
    }

    #[inline]
    pub fn is_small(self) -> bool {
        self.rows().max(self.columns()) <= SMALL_SIDE
    }

    /// The fault of a row that has `found` cells.
    pub(super) fn misfit(self, found: usize, excerpt: String) -> Fault {
        if self.stated {
            Fault::WrongWidth { found, n: self.columns(), excerpt }
        } else {
            Fault::Ragged { found, first: self.columns(), excerpt }
        }
    }
}
