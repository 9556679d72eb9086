//! A back end with vectors of sixteen lanes in plain Rust, so that every machine tests that width.

use std::array::from_fn;

use friends4block::kernel::Portable;
use friends4block::kernel::cpu::{Bits, Cpu, Gap, MOST_VECTORS, Vector};

#[derive(Clone, Copy)]
pub struct SixteenLanes;

#[derive(Clone, Copy)]
pub struct Lanes([u32; 16]);

impl Lanes {
    fn bytes(self) -> [u8; 64] {
        from_fn(|byte| self.0[byte / 4].to_le_bytes()[byte % 4])
    }

    fn from_bytes(bytes: [u8; 64]) -> Self {
        Self(from_fn(|lane| u32::from_le_bytes(bytes.as_chunks().0[lane])))
    }
}

impl Cpu for SixteenLanes {
    type Vector = Lanes;
    type Narrow = Portable;

    fn narrow(self) -> Portable {
        Portable
    }

    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    fn splat(self, lane: u32) -> Lanes {
        Lanes([lane; 16])
    }

    fn load(self, mut bytes: impl FnMut(usize) -> [u8; 32]) -> Lanes {
        Lanes::from_bytes(bytemuck::cast([bytes(0), bytes(1)]))
    }

    fn gather_columns(self, bands: [Lanes; MOST_VECTORS]) -> [Lanes; MOST_VECTORS] {
        let bytes = [bands[0].bytes(), bands[1].bytes()];
        let column = |index: usize| from_fn(|byte| bytes.as_flattened()[32 * byte + index]);
        let vector = |v: usize| Lanes(from_fn(|lane| u32::from_le_bytes(column(2 * lane + v))));
        let meaningless = self.splat(u32::MAX);
        [vector(0), vector(1), meaningless, meaningless]
    }

    fn compress<const P: usize>(self, planes: [u64; P], marks: u64) -> [u64; P] {
        Portable.compress(planes, marks)
    }
}

impl Bits for Lanes {
    fn filled_with(self, lane: u32) -> Self {
        Self([lane; 16])
    }
}

impl Vector for Lanes {
    type Lanes = [u32; 16];

    fn lanes(self) -> [u32; 16] {
        self.0
    }

    fn is_zero(self) -> bool {
        self.0 == [0; 16]
    }

    fn least_byte(self) -> u8 {
        self.bytes().into_iter().fold(u8::MAX, u8::min)
    }

    fn min_bytes(self, other: Self) -> Self {
        let (ours, theirs) = (self.bytes(), other.bytes());
        Self::from_bytes(from_fn(|byte| ours[byte].min(theirs[byte])))
    }

    fn max_bytes(self, other: Self) -> Self {
        let (ours, theirs) = (self.bytes(), other.bytes());
        Self::from_bytes(from_fn(|byte| ours[byte].max(theirs[byte])))
    }

    fn next_bytes(self) -> Self {
        let mut bytes = self.bytes();
        bytes.rotate_left(1);
        Self::from_bytes(bytes)
    }

    fn next_lanes(self) -> Self {
        Self(from_fn(|lane| if lane < 15 { self.0[lane + 1] } else { 0 }))
    }

    fn previous_lanes(self) -> Self {
        Self(from_fn(|lane| if lane > 0 { self.0[lane - 1] } else { 0 }))
    }

    fn previous_eight_lanes(self, before: Self) -> Self {
        Self(from_fn(|lane| if lane < 8 { before.0[lane + 8] } else { self.0[lane - 8] }))
    }

    fn lowest_gap(self) -> Gap<Self> {
        let starts = self.0.map(u32::trailing_zeros);
        let cells = from_fn(|lane| self.0[lane].unbounded_shr(starts[lane]).trailing_ones());
        let past = Self(from_fn(|lane| u32::MAX.unbounded_shl(starts[lane] + cells[lane])));
        let from = Self(starts.map(|start| u32::MAX.unbounded_shl(start)));
        Gap { from, cells: Self(cells), other_marks: self & past }
    }

    fn fall(self, cells: Self) -> Self {
        Self(from_fn(|lane| self.0[lane].unbounded_shr(cells.0[lane])))
    }
}

macro_rules! lane_by_lane {
    ($name:ident::$method:ident = $operation:expr) => {
        impl std::ops::$name for Lanes {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(from_fn(|lane| $operation(self.0[lane], other.0[lane])))
            }
        }
    };
}

lane_by_lane!(Add::add = u32::wrapping_add);
lane_by_lane!(Sub::sub = u32::wrapping_sub);
lane_by_lane!(BitAnd::bitand = u32::bitand);
lane_by_lane!(BitOr::bitor = u32::bitor);
lane_by_lane!(BitXor::bitxor = u32::bitxor);

impl std::ops::Not for Lanes {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(|lane| !lane))
    }
}

impl std::ops::Shl<u32> for Lanes {
    type Output = Self;

    fn shl(self, by: u32) -> Self {
        Self(self.0.map(|lane| lane << by))
    }
}

impl std::ops::Shr<u32> for Lanes {
    type Output = Self;

    fn shr(self, by: u32) -> Self {
        Self(self.0.map(|lane| lane >> by))
    }
}
