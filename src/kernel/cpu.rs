//! The few operations that a back end supplies. The algorithms stand once, over these.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// An instruction set. Holding a value proves that this CPU has it.
pub trait Cpu: Copy {
    type Vector: Vector;

    /// Runs `work` as a function of its own, compiled for this instruction set. Only what is
    /// inlined gains from that, which is why the kernel is `#[inline(always)]` throughout.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    fn splat(self, lane: u32) -> Self::Vector;

    /// Four bytes to a lane, with the first one lowest.
    fn load(self, bytes: &[u8; 32]) -> Self::Vector;

    /// Two bytes to a lane, each in 16 bits, with the first one lowest.
    fn widen(self, bytes: &[u8; 16]) -> Self::Vector;

    /// Drops the bits that `marks` marks from each plane, and shifts the rest down over them.
    fn compress<const P: usize>(self, planes: [u64; P], marks: u64) -> [u64; P];

    /// All ones in the first `count` bytes, and zeros in any others.
    #[inline(always)]
    fn first_bytes(self, count: usize) -> Self::Vector {
        const EDGE: &[u8] = [[0xFF; 32], [0; 32]].as_flattened();
        self.load(EDGE[32 - count.min(32)..].first_chunk().expect("32 of 64 bytes"))
    }
}

/// The operators of an integer.
pub trait Bits:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

/// Eight lanes of 32 bits. Sums wrap.
pub trait Vector: Bits {
    fn lanes(self) -> [u32; 8];

    fn is_zero(self) -> bool;

    /// The lower of the two, byte by byte.
    fn min_bytes(self, other: Self) -> Self;

    /// Each lane takes the value of the next one, and the last takes 0.
    fn next_lanes(self) -> Self;

    /// Each lane takes the value of the one before, and the first takes 0.
    fn previous_lanes(self) -> Self;

    /// How far [`fall`](Self::fall) moves the cells above the lowest run of set bits: by the whole
    /// run where lanes can shift by different amounts, and by one cell where they cannot.
    fn step(self) -> Self;

    fn fall(self, step: Self) -> Self;
}
