//! A board of up to 8×8, with each plane in one word: a byte a column, and a bit a cell.

use super::rotate::Upwards;
use super::{Field, Marks};
use crate::board::Checked;
use crate::error::Result;
use crate::poll::Poller;

pub const TINY_SIDE: usize = 8;

/// The lowest cell of every column, and the highest.
const FLOOR: u64 = 0x0101_0101_0101_0101;
const TOP: u64 = FLOOR << 7;

pub struct Tiny<const P: usize> {
    planes: [u64; P],
    marks: u64,
}

impl<const P: usize> Tiny<P> {
    /// A row is already a byte a column, so to rotate it is to lift each of its bits to its height.
    #[inline(always)]
    pub fn new(board: &Checked) -> Self {
        let (height, width) = (board.summary.shape.rows(), board.summary.shape.columns());
        let offset = FLOOR.wrapping_mul(board.summary.offset as u64);
        let on_board = FLOOR >> (64 - 8 * width);
        let mut upwards = Upwards::new(board.cells, (height - 1) * width, width);
        let mut planes = [0; P];
        for floor in 0..height {
            let codes = u64::from_le_bytes(*upwards.next_row()).wrapping_add(offset);
            for (p, plane) in planes.iter_mut().enumerate() {
                *plane |= (codes >> p & on_board) << floor;
            }
        }
        Self { planes, marks: 0 }
    }

    #[inline(always)]
    fn blocks(&self) -> u64 {
        self.planes.iter().fold(0, |blocks, plane| blocks | plane)
    }

    /// Drops the lowest marked cell of each column, which is never its top one.
    #[inline(always)]
    fn close_gap(&mut self) {
        // Subtracting 1 sets the bits under a column's lowest mark; with no mark, it takes the top.
        let borrowed = (self.marks | TOP) - FLOOR;
        let above = (self.marks | !borrowed) & !TOP | borrowed & TOP;
        for plane in &mut self.planes {
            *plane = *plane & !above | *plane >> 1 & above & !TOP;
        }
        self.marks = self.marks >> 1 & above & !TOP;
    }
}

impl<const P: usize> Field for Tiny<P> {
    #[inline(always)]
    fn find_squares(&mut self, _: &mut Poller) -> Result<bool> {
        let (mut unlike_right, mut unlike_above) = (0, TOP);
        for plane in self.planes {
            unlike_right |= plane ^ plane >> 8;
            unlike_above |= plane ^ plane >> 1;
        }
        let pairs = self.blocks() & !unlike_right;
        let corners = pairs & pairs >> 1 & !unlike_above;
        let left_sides = corners | corners << 1;
        self.marks = left_sides | left_sides << 8;
        Ok(corners != 0)
    }

    #[inline(always)]
    fn marked(&self) -> impl Iterator<Item = Marks> {
        let columns = self.marks.to_le_bytes().into_iter().enumerate();
        columns.map(|(column, bits)| Marks { column, floor: 0, bits: bits.into() })
    }

    #[inline(always)]
    fn filter(&mut self, _: &mut Poller) -> Result<()> {
        while self.marks != 0 {
            self.close_gap();
            self.close_gap();
        }
        Ok(())
    }

    #[inline(always)]
    fn blocks_left(&self) -> u32 {
        self.blocks().count_ones()
    }
}
