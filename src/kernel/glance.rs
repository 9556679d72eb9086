//! A look at the rows as they lie. With many kinds of block, most boards hold no square at all,
//! and need not be rotated.

use super::cpu::{Cpu, Vector};
use crate::board::{Census, Grid};

/// Whether a quick look proves that no round will be played.
#[inline(always)]
pub fn shows_no_square(cpu: impl Cpu, grid: Grid) -> bool {
    let Census { shape, kinds, .. } = grid.census;
    if shape.rows() < 2 || shape.columns() < 2 {
        return true;
    }
    // Four random cells match once in kinds³ times.
    let worth_a_look = shape.is_small() && shape.area() < usize::from(kinds).pow(3);
    worth_a_look
        && cpu.run(
            #[inline(always)]
            || no_four_alike(cpu, grid),
        )
}

/// Compares each cell with the three to its right and below, 32 cells at a time. Four empty cells
/// count as alike, and so do four that wrap round the edge: either only costs the shortcut.
#[inline(always)]
fn no_four_alike<C: Cpu>(cpu: C, grid: Grid) -> bool {
    let width = grid.census.shape.columns();
    let corners = grid.census.shape.area() - width - 1;
    let last = (corners - 1) / 32 * 32;
    let mut least = differences(cpu, grid.cells, last, width) | !cpu.first_bytes(corners - last);
    for start in (0..last).step_by(32) {
        least = least.min_bytes(differences(cpu, grid.cells, start, width));
    }
    // Subtracting 1 from a byte sets a top bit that was clear only if the byte was 0.
    ((least - cpu.splat(0x0101_0101)) & !least & cpu.splat(0x8080_8080)).is_zero()
}

/// A byte for each of 32 top left corners, which is 0 where all four cells are alike.
#[inline(always)]
fn differences<C: Cpu>(cpu: C, cells: &[u8], start: usize, width: usize) -> C::Vector {
    let (upper, lower) = (&cells[start..][..33], &cells[start + width..][..33]);
    let corner = cpu.load_at(upper, 0);
    (corner ^ cpu.load_at(upper, 1))
        | (corner ^ cpu.load_at(lower, 0))
        | (corner ^ cpu.load_at(lower, 1))
}
