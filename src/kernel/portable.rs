//! The back end for every CPU. `wide` makes its vectors SSE2 on x86-64 and NEON on Arm.

use std::array::from_fn;

use wide::{u8x16, u8x32, u32x8};

use super::cpu::{Bits, Cpu, Gap, MOST_VECTORS, Vector};
use super::rotate::transpose_bytes;

#[derive(Clone, Copy)]
pub struct Portable;

impl Cpu for Portable {
    type Vector = u32x8;
    type Narrow = Self;

    #[inline(always)]
    fn narrow(self) -> Self {
        self
    }

    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, lane: u32) -> u32x8 {
        u32x8::splat(lane)
    }

    #[inline(always)]
    fn load(self, mut bytes: impl FnMut(usize) -> [u8; 32]) -> u32x8 {
        u32x8::from_array(bytemuck::cast::<_, [u32; 8]>(bytes(0)).map(u32::from_le))
    }

    #[inline(always)]
    fn gather_columns(self, bands: [u32x8; MOST_VECTORS]) -> [u32x8; MOST_VECTORS] {
        transpose_bytes(self, bands)
    }

    // One run of marks at a time, lowest first. A word seldom holds more than a few.
    #[inline(always)]
    fn compress<const P: usize>(self, mut planes: [u64; P], mut marks: u64) -> [u64; P] {
        while marks != 0 {
            let start = marks.trailing_zeros();
            let (above, step) = (u64::MAX << start, (marks >> start).trailing_ones());
            for plane in &mut planes {
                *plane = *plane & !above | plane.unbounded_shr(step) & above;
            }
            marks = marks.unbounded_shr(step) & above;
        }
        planes
    }
}

/// Each byte takes the value of the one `BY` places after it, or 0. That is one instruction.
#[inline(always)]
pub fn later_bytes<const BY: usize>(vector: u8x16) -> u8x16 {
    let bytes = vector.to_array();
    u8x16::from_array(from_fn(|k| if k + BY < 16 { bytes[k + BY] } else { 0 }))
}

/// The lowest byte. `reduce_min` would compile to a step for each.
#[inline(always)]
pub fn least_of(mut bytes: u8x16) -> u8 {
    bytes = bytes.min(later_bytes::<8>(bytes));
    bytes = bytes.min(later_bytes::<4>(bytes));
    bytes = bytes.min(later_bytes::<2>(bytes));
    bytes.min(later_bytes::<1>(bytes)).to_array()[0]
}

impl Bits for u32x8 {
    #[inline(always)]
    fn filled_with(self, lane: u32) -> Self {
        Self::splat(lane)
    }
}

impl Vector for u32x8 {
    type Lanes = [u32; 8];

    #[inline(always)]
    fn lanes(self) -> [u32; 8] {
        self.to_array()
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self == Self::ZERO
    }

    #[inline(always)]
    fn least_byte(self) -> u8 {
        let [lower, upper]: [u8x16; 2] = bytemuck::cast(self);
        least_of(lower.min(upper))
    }

    #[inline(always)]
    fn min_bytes(self, other: Self) -> Self {
        bytemuck::cast(u8x32::min(bytemuck::cast(self), bytemuck::cast(other)))
    }

    #[inline(always)]
    fn max_bytes(self, other: Self) -> Self {
        bytemuck::cast(u8x32::max(bytemuck::cast(self), bytemuck::cast(other)))
    }

    #[inline(always)]
    fn next_bytes(self) -> Self {
        let [lower, upper]: [u8x16; 2] = bytemuck::cast(self);
        let carried = from_fn(|k| if k < 15 { 0 } else { upper.to_array()[0] });
        let next_lower = later_bytes::<1>(lower) | u8x16::from_array(carried);
        bytemuck::cast([next_lower, later_bytes::<1>(upper)])
    }

    #[inline(always)]
    fn next_lanes(self) -> Self {
        let [_, b, c, d, e, f, g, h] = self.to_array();
        Self::from_array([b, c, d, e, f, g, h, 0])
    }

    #[inline(always)]
    fn previous_lanes(self) -> Self {
        let [a, b, c, d, e, f, g, _] = self.to_array();
        Self::from_array([0, a, b, c, d, e, f, g])
    }

    #[inline(always)]
    fn previous_eight_lanes(self, before: Self) -> Self {
        before
    }

    // One cell at a time, as SSE2 cannot shift lanes by different amounts.
    #[inline(always)]
    fn lowest_gap(self) -> Gap<Self> {
        let negated = Self::ZERO - self;
        Gap { from: self | negated, cells: Self::ONE, other_marks: self & !negated }
    }

    #[inline(always)]
    fn fall(self, _one: Self) -> Self {
        self >> 1
    }
}
