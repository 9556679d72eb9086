//! Rotates 32×32 cells at a time, from rows of bytes into columns of planes.
//!
//! A row loads as eight lanes of four cells. In each lane, 32 rows of 4 × 8 bits are a square of
//! bits, and transposing that square gives 4 × 8 planes of 32 cells. No bit leaves its lane, and
//! the compiler drops the work for planes that a board does not use.

#![allow(unsafe_code, reason = "one bounds check for all the rows")]

use super::cpu::{Cpu, Vector};
use crate::board::Checked;

/// 32 columns of 32 cells. Lane `l` of `tile[v][p]` is plane `p` of column `4 * l + v`.
pub type Tile<V, const P: usize> = [[V; P]; 4];

/// The tile whose lowest, leftmost cell is `floor` cells up column `left`. Any part of it that
/// lies off the board is empty.
#[inline(always)]
pub fn rotate<C: Cpu, const P: usize>(
    cpu: C,
    board: &Checked,
    floor: usize,
    left: usize,
) -> Tile<C::Vector, P> {
    let shape = board.summary.shape;
    let (height, width) = (shape.rows() - floor, shape.columns());
    let offset = cpu.splat(0x0101_0101_u32.wrapping_mul(board.summary.offset as u32));
    let on_board = cpu.first_bytes(width - left);
    let mut upwards = Upwards::new(board.cells, (height - 1) * width + left, width);
    let mut tile = [[cpu.splat(0); P]; 4];

    // Transpose the bits of eight rows, so that a byte holds one plane of eight cells of a column.
    for (band, planes) in tile.iter_mut().enumerate() {
        if height <= 8 * band {
            break;
        }
        let mut rows = [offset; 8];
        for row in &mut rows {
            // Bytes past the right edge are junk, but sums and shifts spill only further right.
            *row = cpu.load(upwards.next_row()) + offset;
        }
        transpose_bits::<C, P>(cpu, &mut rows);
        for p in 0..P {
            planes[p] = rows[p] & on_board;
        }
    }

    // Transpose the bytes of the four bands, so that a lane holds one plane of a whole column.
    let below_top = cpu.splat(u32::MAX >> (32 - height.min(32)));
    for p in 0..P {
        let mut bands = [tile[0][p], tile[1][p], tile[2][p], tile[3][p]];
        for (a, b) in [(0, 1), (2, 3)] {
            (bands[a], bands[b]) = exchange(bands[a], bands[b], 8, cpu.splat(0x00FF_00FF));
        }
        for (a, b) in [(0, 2), (1, 3)] {
            (bands[a], bands[b]) = exchange(bands[a], bands[b], 16, cpu.splat(0x0000_FFFF));
        }
        for (planes, column) in tile.iter_mut().zip(bands) {
            planes[p] = column & below_top;
        }
    }
    tile
}

/// Walks up a board with one bounds check, where a check for each row would double the work.
pub struct Upwards<'a, const N: usize> {
    cells: &'a [u8],
    start: usize,
    width: usize,
}

impl<'a, const N: usize> Upwards<'a, N> {
    #[inline(always)]
    pub fn new(cells: &'a [u8], start: usize, width: usize) -> Self {
        assert!(cells[start..].len() >= N, "a board ends in slack");
        Self { cells, start, width }
    }

    /// `N` bytes from the next row up. Past the top they are other cells, for the caller to mask.
    #[inline(always)]
    pub fn next_row(&mut self) -> &'a [u8; N] {
        // SAFETY: `new` found `N` bytes at `start`, and `start` has only gone down since.
        let row = unsafe { &*self.cells.as_ptr().add(self.start).cast() };
        self.start = self.start.saturating_sub(self.width);
        row
    }
}

/// Transposes each 8×8 square of bits, whose columns from `P` on are zeros.
#[inline(always)]
fn transpose_bits<C: Cpu, const P: usize>(cpu: C, rows: &mut [C::Vector; 8]) {
    exchange_rows::<C, P, 4>(cpu, rows, 0x0F0F_0F0F);
    exchange_rows::<C, P, 2>(cpu, rows, 0x3333_3333);
    exchange_rows::<C, P, 1>(cpu, rows, 0x5555_5555);
}

#[inline(always)]
fn exchange_rows<C: Cpu, const P: usize, const BY: usize>(
    cpu: C,
    rows: &mut [C::Vector; 8],
    mask: u32,
) {
    for a in 0..8 {
        if a & BY == 0 && P <= BY {
            // Only zeros would move the other way.
            rows[a] = rows[a] + (rows[a + BY] << BY as u32);
        } else if a & BY == 0 {
            (rows[a], rows[a + BY]) = exchange(rows[a], rows[a + BY], BY as u32, cpu.splat(mask));
        }
    }
}

/// One step of a transpose, in pieces of `by` bits:
///
/// ```text
///     a  a0 a1 a2 a3   ->   a0 b0 a2 b2
///     b  b0 b1 b2 b3        a1 b1 a3 b3
/// ```
#[inline(always)]
fn exchange<V: Vector>(a: V, b: V, by: u32, even_pieces: V) -> (V, V) {
    let difference = ((a >> by) ^ b) & even_pieces;
    (a ^ (difference << by), b ^ difference)
}
