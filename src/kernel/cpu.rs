//! The few operations that a back end supplies. The algorithms stand once, over these.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use bytemuck::Pod;

/// An instruction set. Holding a value proves that this CPU has it.
pub trait Cpu: Copy {
    /// Its widest vector.
    type Vector: Vector;

    /// The same CPU with vectors of eight lanes, for boards that do not fill wider ones.
    type Narrow: Cpu<Vector: Vector<Lanes = [u32; 8]>>;

    /// The value that proves it.
    fn narrow(self) -> Self::Narrow;

    /// Runs `work` as a function of its own, compiled for this instruction set. Only what is
    /// inlined gains from that, which is why the kernel is `#[inline(always)]` throughout.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// The same value in every lane.
    fn splat(self, lane: u32) -> Self::Vector;

    /// Fills the `k`th eight lanes with `bytes(k)`, in order: four bytes to a lane, first one lowest.
    fn load(self, bytes: impl FnMut(usize) -> [u8; 32]) -> Self::Vector;

    /// Gathers the four bytes of each column into one lane, to end a rotation.
    ///
    /// Each eight lanes of `bands`, in order, hold a byte for each of 32 columns. With `V` vectors,
    /// column `c` goes to lane `c / V` of vector `c % V`. Vectors past the `V`th mean nothing.
    fn gather_columns(self, bands: [Self::Vector; MOST_VECTORS]) -> [Self::Vector; MOST_VECTORS];

    /// Drops the bits that `marks` marks from each plane, and shifts the rest down over them.
    fn compress<const P: usize>(self, planes: [u64; P], marks: u64) -> [u64; P];
}

/// The lanes of the widest vector of any back end.
pub const MOST_LANES: usize = 16;

/// The vectors that 32 columns take, if those have only eight lanes.
pub const MOST_VECTORS: usize = 4;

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
    /// A value of this type with `lane` in every 32 bits. `self` only proves that the CPU has it.
    fn filled_with(self, lane: u32) -> Self;

    /// The same, with `byte` in every byte.
    #[inline(always)]
    fn filled_with_byte(self, byte: u8) -> Self {
        self.filled_with(u32::from_ne_bytes([byte; 4]))
    }
}

/// Eight or sixteen lanes of 32 bits. Sums wrap.
pub trait Vector: Bits {
    /// An array with an item for each lane.
    type Lanes: Pod + AsRef<[u32]>;

    const LANES: usize = size_of::<Self::Lanes>() / size_of::<u32>();

    /// The vectors that 32 columns take, at one column a lane.
    const VECTORS: usize = 32 / Self::LANES;

    /// The value of each lane.
    fn lanes(self) -> Self::Lanes;

    /// Whether no bit is set.
    fn is_zero(self) -> bool;

    /// The number of bits that are set.
    #[inline(always)]
    fn count_ones(self) -> u32 {
        let lanes = self.lanes();
        let mut count = 0;
        for &two_lanes in bytemuck::bytes_of(&lanes).as_chunks().0 {
            count += u64::from_ne_bytes(two_lanes).count_ones();
        }
        count
    }

    /// The lowest of all the bytes.
    fn least_byte(self) -> u8;

    /// The lower of the two, byte by byte.
    fn min_bytes(self, other: Self) -> Self;

    /// The higher of the two, byte by byte.
    fn max_bytes(self, other: Self) -> Self;

    /// Each byte takes the value of the next one. The last of each 32 may take any value.
    fn next_bytes(self) -> Self;

    /// Each lane takes the value of the next one, and the last takes 0.
    fn next_lanes(self) -> Self;

    /// Each lane takes the value of the one before, and the first takes 0.
    fn previous_lanes(self) -> Self;

    /// Each eight lanes take the values of the eight before, and the first take the last of `before`.
    fn previous_eight_lanes(self, before: Self) -> Self;

    /// The lowest gap in each lane of marks.
    fn lowest_gap(self) -> Gap<Self>;

    /// Shifts each lane down by the `cells` of a gap.
    fn fall(self, cells: Self) -> Self;
}

/// The start of the lowest run of marks in each lane: as much of it as is cheap to close at once.
///
/// ```text
///     marks        0 1 1 1 0 1 1 0        (floor first)
///     from         0 1 1 1 1 1 1 1
///     other_marks  0 0 0 0 0 1 1 0        cells = 3
/// ```
#[derive(Clone, Copy)]
pub struct Gap<V> {
    /// Every bit from the gap's lowest cell up, or none if the lane has no mark.
    pub from: V,
    pub cells: V,
    pub other_marks: V,
}

/// Gives a type with a field `.0` an operator of [`Bits`], as one call of intrinsics.
#[cfg(target_arch = "x86_64")]
macro_rules! operator {
    ($name:ident::$method:ident($self:ident $(, $other:ident: $type:ty)?) = $intrinsics:expr) => {
        impl std::ops::$name$(<$type>)? for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method($self $(, $other: $type)?) -> Self {
                Self(proven!($intrinsics))
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
pub(super) use operator;
