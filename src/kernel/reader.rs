//! How the rows of a small board get into registers, and what is found out on the way.

use std::ops::Range;

use super::Field;
use super::cpu::{Cpu, Vector};
use crate::board::Span;

/// Reads a board of one class of size.
///
/// Another thread may write to an array. So whatever a method finds comes with the span of the very
/// cells that it looked at, and it looks at each only once.
pub(crate) trait Reader {
    /// What the board is played on, with `P` planes.
    type Field<const P: usize>: Field;

    /// The lowest and the highest of some of the cells.
    fn likely_span(&self) -> Span;

    /// The *glance*: compares each row with the one above it, and with both moved one cell to the
    /// left. Four empty cells count as alike, which only costs the shortcut.
    fn no_four_alike(&self) -> (bool, Span);

    /// Turns the rows into columns. `empty` is the byte that stands for an empty cell.
    fn rotate<const P: usize>(&self, empty: u8) -> (Self::Field<P>, Span);
}

/// All ones in these of each 32 bytes, and zeros in the others.
#[inline(always)]
pub fn byte_mask<C: Cpu>(cpu: C, bytes: Range<usize>) -> C::Vector {
    first_bytes(cpu, bytes.end) & !first_bytes(cpu, bytes.start)
}

#[inline(always)]
fn first_bytes<C: Cpu>(cpu: C, count: usize) -> C::Vector {
    const EDGE: &[u8] = [[0xFF; 32], [0; 32]].as_flattened();
    let mask = *EDGE[32 - count.min(32)..].first_chunk().expect("32 of 64 bytes");
    cpu.load(|_| mask)
}

/// Many spans that grow side by side, one in each byte of a vector.
#[derive(Clone, Copy)]
pub struct Spans<V> {
    lows: V,
    highs: V,
}

impl<V: Vector> Spans<V> {
    #[inline(always)]
    pub fn empty(cpu: impl Cpu<Vector = V>) -> Self {
        Self { lows: !cpu.splat(0), highs: cpu.splat(0) }
    }

    #[inline(always)]
    pub fn of<const N: usize>(vectors: &[V; N]) -> Self {
        let mut spans = Self { lows: vectors[0], highs: vectors[0] };
        for &vector in &vectors[1..] {
            spans = spans.join(Self { lows: vector, highs: vector });
        }
        spans
    }

    #[inline(always)]
    pub fn join(self, other: Self) -> Self {
        Self { lows: self.lows.min_bytes(other.lows), highs: self.highs.max_bytes(other.highs) }
    }

    /// The span of the bytes that `on_board` marks.
    #[inline(always)]
    pub fn whole(self, on_board: V) -> Span {
        let low = (self.lows | !on_board).least_byte();
        let high = !(!(self.highs & on_board)).least_byte();
        Span { low, high }
    }
}
