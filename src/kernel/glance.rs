//! A look at the rows as they lie. With many kinds of block, most boards hold no square at all,
//! and need not be rotated.

use super::cpu::{Cpu, Vector};
use super::rotate::Upwards;
use crate::board::{Checked, Summary};

/// Whether a quick look proves that no round will be played.
#[inline(always)]
pub fn shows_no_square(cpu: impl Cpu, board: &Checked) -> bool {
    let Summary { shape, kinds, .. } = board.summary;
    if shape.rows() < 2 || shape.columns() < 2 {
        return true;
    }
    // Four random cells match once in kinds³ times.
    let worth_a_look = shape.is_small() && shape.area() < usize::from(kinds).pow(3);
    worth_a_look
        && cpu.run(
            #[inline(always)]
            || no_four_alike(cpu, board),
        )
}

/// Compares each row with the one below it, and with both moved one cell to the left. Four empty
/// cells count as alike, which only costs the shortcut.
#[inline(always)]
fn no_four_alike<C: Cpu>(cpu: C, board: &Checked) -> bool {
    let (height, width) = (board.summary.shape.rows(), board.summary.shape.columns());
    let mut upwards = Upwards::<33>::new(board.cells, (height - 1) * width, width);
    let mut lower = with_neighbours(cpu, upwards.next_row());
    // For each column, the least difference within a square: 0 once there is one.
    let mut least = !cpu.splat(0);
    for _ in 1..height {
        let (left, right) = with_neighbours(cpu, upwards.next_row());
        least = least.min_bytes((left ^ right) | (left ^ lower.0) | (left ^ lower.1));
        lower = (left, right);
    }
    least = least | !cpu.first_bytes(width - 1);
    // Subtracting 1 from a byte sets a top bit that was clear only if the byte was 0.
    ((least - cpu.splat(0x0101_0101)) & !least & cpu.splat(0x8080_8080)).is_zero()
}

/// The cells of a row, and the cells to their right.
#[inline(always)]
fn with_neighbours<C: Cpu>(cpu: C, row: &[u8; 33]) -> (C::Vector, C::Vector) {
    let ([cells @ .., _], [_, neighbours @ ..]) = (row, row);
    (cpu.load(cells), cpu.load(neighbours))
}
