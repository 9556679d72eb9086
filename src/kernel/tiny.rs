//! A board whose every plane fits one word: 8×8 in an integer, or 16×16 in a vector.
//!
//! A word holds the columns side by side, with a bit for each cell:
//!
//! ```text
//!     bit      0 ... 7    8 ... 15   ...
//!     column   0          1              (floor first)
//! ```

use super::cpu::{Bits, Vector};
use super::{Field, Marks};
use crate::error::Result;
use crate::poll::Poller;

pub trait Word: Bits {
    /// The most columns, and the most cells in one.
    const SIDE: u32;

    /// The lowest cell of each column, in 32 bits.
    const FLOOR: u32;

    /// Each column takes the value of the next one, and the last takes 0.
    fn next_columns(self) -> Self;

    /// Each column takes the value of the one before, and the first takes 0.
    fn previous_columns(self) -> Self;

    /// Whether no bit is set.
    fn is_empty(self) -> bool;

    /// All its bits, lowest first, and then zeros.
    fn bits(self) -> [u64; 4];
}

impl Bits for u64 {
    #[inline(always)]
    fn filled_with(self, lane: u32) -> Self {
        u64::from(lane) << 32 | u64::from(lane)
    }
}

impl Word for u64 {
    const SIDE: u32 = 8;
    const FLOOR: u32 = 0x0101_0101;

    #[inline(always)]
    fn next_columns(self) -> Self {
        self >> 8
    }

    #[inline(always)]
    fn previous_columns(self) -> Self {
        self << 8
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == 0
    }

    #[inline(always)]
    fn bits(self) -> [u64; 4] {
        [self, 0, 0, 0]
    }
}

impl<V: Vector<Lanes = [u32; 8]>> Word for V {
    const SIDE: u32 = 16;
    const FLOOR: u32 = 0x0001_0001;

    #[inline(always)]
    fn next_columns(self) -> Self {
        self >> 16 | self.next_lanes() << 16
    }

    #[inline(always)]
    fn previous_columns(self) -> Self {
        self << 16 | self.previous_lanes() >> 16
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.is_zero()
    }

    #[inline(always)]
    fn bits(self) -> [u64; 4] {
        let lanes = self.lanes();
        std::array::from_fn(|k| u64::from(lanes[2 * k]) | u64::from(lanes[2 * k + 1]) << 32)
    }
}

pub struct Tiny<W, const P: usize> {
    planes: [W; P],
    marks: W,
    /// The lowest cell of every column, and the highest.
    floor: W,
    top: W,
}

impl<W: Word, const P: usize> Tiny<W, P> {
    /// Of `planes`, only the columns that `on_board` marks and the lowest `height` cells are kept.
    #[inline(always)]
    pub fn new(mut planes: [W; P], on_board: W, height: usize) -> Self {
        let floor = on_board.filled_with(W::FLOOR);
        let top_row = floor << (height as u32 - 1);
        let below_top = top_row | (top_row - floor);
        for plane in &mut planes {
            *plane = *plane & below_top & on_board;
        }
        Self { planes, marks: floor.filled_with(0), floor, top: floor << (W::SIDE - 1) }
    }

    #[inline(always)]
    fn blocks(&self) -> W {
        let mut blocks = self.planes[0];
        for plane in self.planes {
            blocks = blocks | plane;
        }
        blocks
    }

    /// Drops the lowest marked cell of each column, which is never its top one.
    #[inline(always)]
    fn close_gap(&mut self) {
        // Subtracting 1 sets the bits under a column's lowest mark; with no mark, it takes the top.
        let borrowed = (self.marks | self.top) - self.floor;
        let falling = (self.marks | !borrowed) & !self.top;
        let above = falling | borrowed & self.top;
        for plane in &mut self.planes {
            *plane = *plane & !above | *plane >> 1 & falling;
        }
        self.marks = self.marks >> 1 & falling;
    }
}

impl<W: Word, const P: usize> Field for Tiny<W, P> {
    #[inline(always)]
    fn find_squares(&mut self, _: &mut Poller) -> Result<bool> {
        let (mut pairs, mut unlike_above) = (self.blocks(), self.top);
        for plane in self.planes {
            pairs = pairs & !(plane ^ plane.next_columns());
            unlike_above = unlike_above | (plane ^ plane >> 1);
        }
        let corners = pairs & pairs >> 1 & !unlike_above;
        let left_sides = corners | corners << 1;
        self.marks = left_sides | left_sides.previous_columns();
        Ok(!corners.is_empty())
    }

    #[inline(always)]
    fn marked(&self) -> impl Iterator<Item = Marks> {
        let (marks, side) = (self.marks.bits(), W::SIDE as usize);
        (0..side).map(move |column| {
            let bits = marks[column * side / 64] >> (column * side % 64) & ((1 << side) - 1);
            Marks { column, floor: 0, bits }
        })
    }

    #[inline(always)]
    fn filter(&mut self, _: &mut Poller) -> Result<()> {
        while !self.marks.is_empty() {
            for _ in 0..W::SIDE / 4 {
                self.close_gap();
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn blocks_left(&self) -> u32 {
        self.blocks().bits().iter().map(|bits| bits.count_ones()).sum()
    }
}
