//! A board of up to 16×16, loaded once as eight words that rotate into the planes of a [`Tiny`].

use std::sync::atomic::{Ordering, compiler_fence};

use wide::u8x16;

use super::cpu::{Cpu, Vector};
use super::reader::{Reader, Spans, byte_mask, zero_bytes};
use super::rotate::planes_of;
use super::tiny::{Tiny, Word};
use crate::board::{Rows, Span};

/// Rows that lie in words as their columns will. If a column is two bytes, word `k` holds the rows
/// `k` and `k + 8`, whose bytes take turns.
pub struct Words<W> {
    rows: [W; 8],
    /// The bytes of a word that are cells.
    on_board: W,
    height: usize,
    span: Span,
}

/// Up to 8×8.
#[inline(always)]
pub fn in_integers(cpu: impl Cpu, board: &impl Rows) -> Words<u64> {
    let (mut rows, mut next_window) = ([0; 8], board.windows());
    for row in &mut rows {
        *row = u64::from_le_bytes(next_window());
    }
    // The compiler must not load a row again in place of keeping it.
    compiler_fence(Ordering::SeqCst);
    let cells = board.cells::<8>();
    let on_board = u64::MAX >> (64 - 8 * cells.len()) << (8 * cells.start);
    let [lower, upper] = bytemuck::cast(rows);
    let spans = Spans::of(&[cpu.load(|_| lower), cpu.load(|_| upper)]);
    let span = spans.whole(cpu.load(|_| bytemuck::cast([on_board; 4])));
    Words { rows, on_board, height: board.shape().rows(), span }
}

/// Up to 16×16.
#[inline(always)]
pub fn in_vectors<C: Cpu<Vector: Vector<Lanes = [u32; 8]>>>(
    cpu: C,
    board: &impl Rows,
) -> Words<C::Vector> {
    let (mut windows, mut next_window) = ([u8x16::ZERO; 16], board.windows());
    for window in &mut windows {
        *window = u8x16::from_array(next_window());
    }
    // The compiler must not load a row again in place of keeping it.
    compiler_fence(Ordering::SeqCst);
    let mut rows = [cpu.splat(0); 8];
    for (level, row) in rows.iter_mut().enumerate() {
        let (lower, upper) = (windows[level], windows[level + 8]);
        let both = [u8x16::interleave_low(lower, upper), u8x16::interleave_high(lower, upper)];
        *row = cpu.load(|_| bytemuck::cast(both));
    }
    let cells = board.cells::<16>();
    let on_board = byte_mask(cpu, 2 * cells.start..2 * cells.end);
    let span = Spans::of(&rows).whole(on_board);
    Words { rows, on_board, height: board.shape().rows(), span }
}

impl<W: Word> Reader for Words<W> {
    type Field<const P: usize> = Tiny<W, P>;

    #[inline(always)]
    fn likely_span(&self) -> Span {
        self.span
    }

    #[inline(always)]
    fn no_four_alike(&self) -> (bool, Span) {
        let no_corner = !(self.on_board & self.on_board.next_columns());
        let mut alike = no_corner.filled_with(0);
        let mut lower = self.rows[0];
        for level in 1..(W::SIDE as usize).min(9) {
            // The ninth row shares the first word.
            let upper = if level < 8 { self.rows[level] } else { self.rows[0] >> 8 };
            let unlike_right = (lower ^ lower.next_columns()) | (upper ^ upper.next_columns());
            alike = alike | zero_bytes((lower ^ upper) | unlike_right | no_corner);
            lower = upper;
        }
        (alike.is_empty(), self.span)
    }

    #[inline(always)]
    fn rotate<const P: usize>(&self, empty: u8) -> (Tiny<W, P>, Span) {
        let planes = planes_of(self.rows, empty);
        (Tiny::new(planes, self.on_board, self.height), self.span)
    }
}
