//! The shortcut for plain boards, whose bytes need no look beyond the lowest and the highest.

use wide::u8x16;

use super::{Shape, Summary};

/// What the bytes of a copied board stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bytes {
    Text,
    Integers,
}

impl Summary {
    /// The summary of a board whose bytes have this span, if the board is plain.
    #[inline(always)]
    pub fn of_plain(shape: Shape, span: Span, bytes: Bytes) -> Option<Self> {
        let Span { low, high } = span;
        let spread = high.checked_sub(low)?;
        let plain = match bytes {
            Bytes::Text => only_blocks(low, high),
            Bytes::Integers => spread < u8::MAX,
        };
        let (empty, blocks) = (low.wrapping_sub(1), shape.area() as u32);
        plain.then(|| Self { shape, empty, kinds: spread + 1, blocks })
    }
}

/// Whether a board of text that holds this cell can be plain.
#[inline(always)]
pub fn may_be_plain(cell: u8) -> bool {
    only_blocks(cell, cell)
}

/// Whether every character from `low` to `high` is a block: all letters, or all digits.
#[inline(always)]
fn only_blocks(low: u8, high: u8) -> bool {
    (b'A' <= low && high <= b'z') || (b'0' <= low && high <= b'9')
}

/// The lowest and the highest of some bytes.
#[derive(Clone, Copy)]
pub struct Span {
    pub low: u8,
    pub high: u8,
}

impl Span {
    pub const EMPTY: Self = Self { low: u8::MAX, high: u8::MIN };

    #[inline]
    pub fn of(bytes: &[u8]) -> Self {
        let mut spans = Spans::EMPTY;
        match bytes.last_chunk::<16>() {
            Some(&last) => spans.add(last),
            None => bytes.iter().for_each(|&byte| spans.add([byte])),
        }
        // Two at a time, as each would otherwise wait for the one before.
        let (pairs, odd) = bytes.as_chunks::<16>().0.as_chunks::<2>();
        for &[a, b] in pairs {
            let (a, b) = (u8x16::from_array(a), u8x16::from_array(b));
            (spans.lows, spans.highs) = (spans.lows.min(a.min(b)), spans.highs.max(a.max(b)));
        }
        odd.iter().for_each(|&chunk| spans.add(chunk));
        spans.whole()
    }

    #[inline]
    pub fn covers(self, other: Self) -> bool {
        self.low <= other.low && other.high <= self.high
    }

    #[inline]
    pub fn join(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }
}

/// Sixteen spans that grow side by side.
pub struct Spans {
    lows: u8x16,
    highs: u8x16,
}

impl Spans {
    pub const EMPTY: Self = Self { lows: u8x16::MAX, highs: u8x16::MIN };

    #[inline(always)]
    fn add<const N: usize>(&mut self, bytes: [u8; N]) {
        const { assert!(16 % N == 0) };
        let mut repeated = [0; 16];
        repeated.as_chunks_mut::<N>().0.fill(bytes);
        self.lows = self.lows.min(u8x16::from_array(repeated));
        self.highs = self.highs.max(u8x16::from_array(repeated));
    }

    /// Two short runs of bytes share one step.
    #[inline(always)]
    pub fn add_pair<const N: usize>(&mut self, pair: [[u8; N]; 2]) {
        match N {
            2 => self.add::<4>(bytemuck::cast(pair)),
            4 => self.add::<8>(bytemuck::cast(pair)),
            8 => self.add::<16>(bytemuck::cast(pair)),
            _ => pair.into_iter().for_each(|bytes| self.add(bytes)),
        }
    }

    #[inline(always)]
    pub fn whole(self) -> Span {
        Span { low: self.lows.reduce_min(), high: self.highs.reduce_max() }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Cell;
    use super::*;

    #[test]
    fn the_shortcut_admits_nothing_that_the_rules_refuse() {
        for byte in (0..=u8::MAX).filter(|&byte| only_blocks(byte, byte)) {
            let cell = Cell::from_byte(byte);
            assert!(cell != Cell::EMPTY && cell.fault().is_none(), "{byte}");
        }
        assert!(!only_blocks(b'0', b'A'), "'@' lies between");
    }

    #[test]
    fn a_span_sees_every_byte() {
        for len in 2..70 {
            for odd in 0..len {
                for (value, expected) in [(9, (5, 9)), (1, (1, 5))] {
                    let mut bytes = vec![5; len];
                    bytes[odd] = value;
                    let span = Span::of(&bytes);
                    assert_eq!((span.low, span.high), expected);
                }
            }
        }
    }
}
