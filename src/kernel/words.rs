//! A board of up to 16×16, loaded once and rotated into the planes of a [`Tiny`].

use std::ops::Range;
use std::sync::atomic::{Ordering, compiler_fence};

use wide::u8x16;

use super::cpu::{Cpu, Vector};
use super::portable::{later_bytes, least_of};
use super::reader::{Reader, byte_mask};
use super::rotate::planes_of;
use super::tiny::Tiny;
use crate::board::{Rows, Span};

/// Up to 8×8, with each row in an integer.
pub struct Eights {
    rows: [u64; 8],
    /// The bytes of a row that are cells.
    on_board: u64,
    height: usize,
    span: Span,
}

impl Eights {
    #[inline(always)]
    pub fn new(board: &impl Rows) -> Self {
        let (mut rows, mut next_window) = ([0; 8], board.windows());
        for row in &mut rows {
            *row = u64::from_le_bytes(next_window());
        }
        // The compiler must not load a row again in place of keeping it.
        compiler_fence(Ordering::SeqCst);
        let cells = board.cells::<8>();
        let on_board = u64::MAX >> (64 - 8 * cells.len()) << (8 * cells.start);
        let span = span_of(&in_pairs(rows)[..4], pair(on_board, on_board));
        Self { rows, on_board, height: board.shape().rows(), span }
    }
}

impl Reader for Eights {
    type Field<const P: usize> = Tiny<u64, P>;

    #[inline(always)]
    fn likely_span(&self) -> Span {
        self.span
    }

    #[inline(always)]
    fn no_four_alike(&self) -> (bool, Span) {
        let corners = self.on_board & (self.on_board >> 8);
        (no_four_alike(&in_pairs(self.rows), pair(corners, corners)), self.span)
    }

    #[inline(always)]
    fn rotate<const P: usize>(&self, empty: u8) -> (Self::Field<P>, Span) {
        let planes = planes_of(self.rows, empty);
        (Tiny::new(planes, self.on_board, self.height), self.span)
    }
}

/// Two rows to a vector, each with the row above it in the next. The top row meets the one below.
#[inline(always)]
fn in_pairs([a, b, c, d, e, f, g, h]: [u64; 8]) -> [u8x16; 5] {
    [pair(a, e), pair(b, f), pair(c, g), pair(d, h), pair(e, g)]
}

#[inline(always)]
fn pair(lower: u64, upper: u64) -> u8x16 {
    bytemuck::cast([lower.to_le(), upper.to_le()])
}

/// Up to 16×16, with each row in a vector.
pub struct Sixteens<C> {
    cpu: C,
    rows: [u8x16; 16],
    /// The bytes of a row that are cells.
    cells: Range<usize>,
    height: usize,
    span: Span,
}

impl<C: Cpu<Vector: Vector<Lanes = [u32; 8]>>> Sixteens<C> {
    #[inline(always)]
    pub fn new(cpu: C, board: &impl Rows) -> Self {
        let (mut rows, mut next_window) = ([u8x16::ZERO; 16], board.windows());
        for row in &mut rows {
            *row = u8x16::from_array(next_window());
        }
        // The compiler must not load a row again in place of keeping it.
        compiler_fence(Ordering::SeqCst);
        let cells = board.cells::<16>();
        let span = span_of(&rows, Self::mask(cpu, cells.clone()));
        Self { cpu, rows, cells, height: board.shape().rows(), span }
    }

    #[inline(always)]
    fn mask(cpu: C, bytes: Range<usize>) -> u8x16 {
        let [lower, _]: [u8x16; 2] = bytemuck::cast(byte_mask(cpu, bytes).lanes());
        lower
    }
}

impl<C: Cpu<Vector: Vector<Lanes = [u32; 8]>>> Reader for Sixteens<C> {
    type Field<const P: usize> = Tiny<C::Vector, P>;

    #[inline(always)]
    fn likely_span(&self) -> Span {
        self.span
    }

    #[inline(always)]
    fn no_four_alike(&self) -> (bool, Span) {
        let corners = Self::mask(self.cpu, self.cells.start..self.cells.end - 1);
        (no_four_alike(&self.rows, corners), self.span)
    }

    /// A column will be two bytes. So word `k` takes the rows `k` and `k + 8`, a byte of each in turn.
    #[inline(always)]
    fn rotate<const P: usize>(&self, empty: u8) -> (Self::Field<P>, Span) {
        let mut words = [self.cpu.splat(0); 8];
        for (level, word) in words.iter_mut().enumerate() {
            let (lower, upper) = (self.rows[level], self.rows[level + 8]);
            let both = [u8x16::interleave_low(lower, upper), u8x16::interleave_high(lower, upper)];
            *word = self.cpu.load(|_| bytemuck::cast(both));
        }
        let on_board = byte_mask(self.cpu, 2 * self.cells.start..2 * self.cells.end);
        (Tiny::new(planes_of(words, empty), on_board, self.height), self.span)
    }
}

/// The span of the bytes that `on_board` marks.
#[inline(always)]
fn span_of(rows: &[u8x16], on_board: u8x16) -> Span {
    let (mut lows, mut highs) = (rows[0], rows[0]);
    for &row in &rows[1..] {
        (lows, highs) = (lows.min(row), highs.max(row));
    }
    Span { low: least_of(lows | !on_board), high: !least_of(!(highs & on_board)) }
}

/// The glance. `corners` marks the cells that have a cell to their right.
#[inline(always)]
fn no_four_alike(rows: &[u8x16], corners: u8x16) -> bool {
    // For each column, the least difference within a square: 0 once there is one.
    let mut least = u8x16::MAX;
    let (mut lower, mut lower_across) = (rows[0], rows[0] ^ later_bytes::<1>(rows[0]));
    for &upper in &rows[1..] {
        let upper_across = upper ^ later_bytes::<1>(upper);
        least = least.min((lower ^ upper) | lower_across | upper_across);
        (lower, lower_across) = (upper, upper_across);
    }
    (least.simd_eq(u8x16::ZERO) & corners).to_bitmask() == 0
}
