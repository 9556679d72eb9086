//! The shortcut for plain boards, whose bytes need no look beyond the lowest and the highest.

use wide::u8x16;

use super::{Census, Shape};
use crate::error::Result;
use crate::pace::Pace;

/// What the bytes of a copied board stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bytes {
    Text,
    Integers,
}

impl Census {
    /// The census of a board whose cells are these bytes, if the board is plain.
    #[inline(always)]
    pub fn of_plain(
        shape: Shape,
        cells: &[u8],
        bytes: Bytes,
        pace: &mut Pace,
    ) -> Result<Option<Self>> {
        const PART: usize = 1 << 20;
        let (mut low, mut high, mut rest) = (u8::MAX, 0, &cells[..shape.area()]);
        while rest.len() > PART {
            pace.tick(PART)?;
            (low, high) = widen((low, high), &rest[..PART]);
            rest = &rest[PART..];
        }
        (low, high) = widen((low, high), rest);
        let plain = low <= high
            && match bytes {
                Bytes::Text => only_blocks(low, high),
                Bytes::Integers => high - low < u8::MAX,
            };
        Ok(plain.then(|| Self {
            shape,
            offset: 1 - i16::from(low),
            kinds: high - low + 1,
            blocks: shape.area() as u32,
        }))
    }
}

/// Whether every character from `low` to `high` is a block: all letters, or all digits.
#[inline(always)]
fn only_blocks(low: u8, high: u8) -> bool {
    (b'A' <= low && high <= b'z') || (b'0' <= low && high <= b'9')
}

/// Widens a range until it takes in all of `bytes`.
#[inline(always)]
fn widen((low, high): (u8, u8), bytes: &[u8]) -> (u8, u8) {
    let Some(&last) = bytes.last_chunk::<16>() else {
        return bytes
            .iter()
            .fold((low, high), |(low, high), &byte| (low.min(byte), high.max(byte)));
    };
    let (mut lows, mut highs) = (u8x16::from_array(last), u8x16::from_array(last));
    for &chunk in bytes.as_chunks::<16>().0 {
        lows = lows.min(u8x16::from_array(chunk));
        highs = highs.max(u8x16::from_array(chunk));
    }
    (low.min(lows.reduce_min()), high.max(highs.reduce_max()))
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
    fn the_range_sees_every_byte() {
        for len in 1..70 {
            for odd in 0..len {
                let mut bytes = vec![5; len];
                bytes[odd] = 9;
                assert_eq!(widen((5, 5), &bytes), (5, 9));
                bytes[odd] = 1;
                assert_eq!(widen((5, 5), &bytes), (1, 5));
            }
        }
    }
}
