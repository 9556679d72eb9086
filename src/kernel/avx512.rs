//! The back end for recent x86-64 CPUs: AVX-512 vectors of sixteen lanes.

#![allow(unsafe_code, reason = "vector instructions")]

use std::arch::x86_64::*;

use super::avx2::Avx2;
use super::cpu::{Bits, Cpu, Gap, MOST_VECTORS, Vector, operator};

/// Only [`Avx512::detect`] makes one.
#[derive(Clone, Copy)]
pub struct Avx512(Avx2);

/// Only an [`Avx512`] makes one, so this too proves that the CPU has the instructions.
#[derive(Clone, Copy)]
pub struct Lanes(__m512i);

/// Calls intrinsics from a method of one of the two types above.
macro_rules! proven {
    ($intrinsics:expr) => {
        // SAFETY: `self` exists, so `detect` found every instruction set that this file uses. The
        // intrinsics take values and touch no memory.
        unsafe { $intrinsics }
    };
}

impl Avx512 {
    /// VBMI and VPOPCNTDQ came with Ice Lake, which leaves out the CPUs that AVX-512 slows down.
    pub fn detect() -> Result<Self, &'static str> {
        let present = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vpopcntdq");
        if !present {
            return Err("avx512 needs a CPU with AVX-512 F, BW, VL, VBMI and VPOPCNTDQ");
        }
        Avx2::detect().map(Self)
    }
}

/// For each of the two vectors, where each of its bytes lies among the 128 of the two bands.
const GATHER: [[u8; 64]; 2] = {
    let mut table = [[0; 64]; 2];
    let mut source = 0;
    while source < 128 {
        let (byte, column) = (source / 32, source % 32);
        table[column % 2][4 * (column / 2) + byte] = source as u8;
        source += 1;
    }
    table
};

impl Cpu for Avx512 {
    type Vector = Lanes;
    type Narrow = Avx2;

    #[inline(always)]
    fn narrow(self) -> Avx2 {
        self.0
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vbmi,avx512vpopcntdq")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists, so `detect` found those instruction sets.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, lane: u32) -> Lanes {
        Lanes(proven!(_mm512_set1_epi32(lane as i32)))
    }

    #[inline(always)]
    fn load(self, mut bytes: impl FnMut(usize) -> [u8; 32]) -> Lanes {
        let (lower, upper) = (bytemuck::cast(bytes(0)), bytemuck::cast(bytes(1)));
        Lanes(proven!(_mm512_inserti64x4::<1>(_mm512_castsi256_si512(lower), upper)))
    }

    #[inline(always)]
    fn gather_columns(self, mut bands: [Lanes; MOST_VECTORS]) -> [Lanes; MOST_VECTORS] {
        let [Lanes(lower), Lanes(upper), ..] = bands;
        for (columns, sources) in bands.iter_mut().zip(GATHER) {
            *columns =
                Lanes(proven!(_mm512_permutex2var_epi8(lower, bytemuck::cast(sources), upper)));
        }
        bands
    }

    #[inline(always)]
    fn compress<const P: usize>(self, planes: [u64; P], marks: u64) -> [u64; P] {
        self.0.compress(planes, marks)
    }
}

impl Bits for Lanes {
    #[inline(always)]
    fn filled_with(self, lane: u32) -> Self {
        Self(proven!(_mm512_set1_epi32(lane as i32)))
    }
}

impl Vector for Lanes {
    type Lanes = [u32; 16];

    #[inline(always)]
    fn lanes(self) -> [u32; 16] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        proven!(_mm512_test_epi32_mask(self.0, self.0)) == 0
    }

    #[inline(always)]
    fn count_ones(self) -> u32 {
        proven!(_mm512_reduce_add_epi64(_mm512_popcnt_epi64(self.0))) as u32
    }

    #[inline(always)]
    fn least_byte(self) -> u8 {
        // Each lane becomes the lowest of its four bytes.
        let pairs = self.min_bytes(self >> 16);
        let lanes = pairs.min_bytes(pairs >> 8);
        proven!(_mm512_reduce_min_epu32(lanes.0)) as u8
    }

    #[inline(always)]
    fn min_bytes(self, other: Self) -> Self {
        Self(proven!(_mm512_min_epu8(self.0, other.0)))
    }

    #[inline(always)]
    fn max_bytes(self, other: Self) -> Self {
        Self(proven!(_mm512_max_epu8(self.0, other.0)))
    }

    #[inline(always)]
    fn next_bytes(self) -> Self {
        let sources: [u8; 64] = std::array::from_fn(|byte| byte as u8 + 1);
        Self(proven!(_mm512_permutexvar_epi8(bytemuck::cast(sources), self.0)))
    }

    #[inline(always)]
    fn next_lanes(self) -> Self {
        Self(proven!(_mm512_alignr_epi32::<1>(_mm512_setzero_si512(), self.0)))
    }

    #[inline(always)]
    fn previous_lanes(self) -> Self {
        Self(proven!(_mm512_alignr_epi32::<15>(self.0, _mm512_setzero_si512())))
    }

    #[inline(always)]
    fn previous_eight_lanes(self, before: Self) -> Self {
        Self(proven!(_mm512_alignr_epi32::<8>(self.0, before.0)))
    }

    // Subtracting `from` adds the lowest bit, which carries through the lowest run and clears it:
    //   self  0 1 1 1 0 1 1        (lowest bit first)
    //   sum   0 0 0 0 1 1 1
    //   run   0 1 1 1 0 0 0        cells = 3
    // A lane's top bit waits until it has fallen, which it does as a square is two cells high.
    // Otherwise `cells` could be 32, and the compiler would spend three more instructions on that.
    #[inline(always)]
    fn lowest_gap(self) -> Gap<Self> {
        let from = self | (self.filled_with(0) - self);
        let sum = self - from;
        let run = self & !sum & self.filled_with(u32::MAX >> 1);
        Gap { from, cells: Self(proven!(_mm512_popcnt_epi32(run.0))), other_marks: self ^ run }
    }

    #[inline(always)]
    fn fall(self, cells: Self) -> Self {
        Self(proven!(_mm512_srlv_epi32(self.0, cells.0)))
    }
}

operator!(Add::add(self, other: Self) = _mm512_add_epi32(self.0, other.0));
operator!(Sub::sub(self, other: Self) = _mm512_sub_epi32(self.0, other.0));
operator!(BitAnd::bitand(self, other: Self) = _mm512_and_si512(self.0, other.0));
operator!(BitOr::bitor(self, other: Self) = _mm512_or_si512(self.0, other.0));
operator!(BitXor::bitxor(self, other: Self) = _mm512_xor_si512(self.0, other.0));
operator!(Not::not(self) = _mm512_xor_si512(self.0, _mm512_set1_epi32(-1)));
operator!(Shl::shl(self, by: u32) = _mm512_sll_epi32(self.0, _mm_cvtsi32_si128(by as i32)));
operator!(Shr::shr(self, by: u32) = _mm512_srl_epi32(self.0, _mm_cvtsi32_si128(by as i32)));
