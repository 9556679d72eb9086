//! The x86-64 back end: AVX2 vectors, and `PEXT` to filter tall columns.

#![allow(unsafe_code, reason = "vector instructions")]

use std::arch::x86_64::*;

use super::cpu::{Bits, Cpu, Gap, MOST_VECTORS, Vector, operator};
use super::rotate::transpose_bytes;

/// Only [`Avx2::detect`] makes one.
#[derive(Clone, Copy)]
pub struct Avx2(());

/// Only an [`Avx2`] makes one, so this too proves that the CPU has the instructions.
#[derive(Clone, Copy)]
pub struct Lanes(__m256i);

/// Calls intrinsics from a method of one of the two types above.
macro_rules! proven {
    ($intrinsics:expr) => {
        // SAFETY: `self` exists, so `detect` found every instruction set that this file uses. The
        // intrinsics take values and touch no memory.
        unsafe { $intrinsics }
    };
}

impl Avx2 {
    pub fn detect() -> Result<Self, &'static str> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        if !present {
            return Err("avx2 needs a CPU with AVX2 and BMI2");
        }
        #[allow(unused_unsafe, reason = "they are safe from Rust 1.94 on")]
        // SAFETY: every x86-64 CPU has the instruction.
        let (vendor, signature) = unsafe { (__cpuid(0), __cpuid(1).eax) };
        let vendor = [vendor.ebx, vendor.edx, vendor.ecx].map(u32::to_le_bytes);
        if pext_is_slow(vendor.as_flattened(), signature) {
            return Err("avx2 needs a fast PEXT instruction, which AMD CPUs before Zen 3 lack");
        }
        Ok(Self(()))
    }
}

/// Before family 0x19, AMD's designs report BMI2 but take up to 300 cycles over a `PEXT`.
fn pext_is_slow(vendor: &[u8], signature: u32) -> bool {
    let family = (signature >> 8 & 0xF) + (signature >> 20 & 0xFF);
    matches!(vendor, b"AuthenticAMD" | b"HygonGenuine") && family < 0x19
}

impl Cpu for Avx2 {
    type Vector = Lanes;
    type Narrow = Self;

    #[inline(always)]
    fn narrow(self) -> Self {
        self
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` exists, so `detect` found those four instruction sets.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, lane: u32) -> Lanes {
        Lanes(proven!(_mm256_set1_epi32(lane as i32)))
    }

    #[inline(always)]
    fn load(self, mut bytes: impl FnMut(usize) -> [u8; 32]) -> Lanes {
        Lanes(bytemuck::cast(bytes(0)))
    }

    #[inline(always)]
    fn gather_columns(self, bands: [Lanes; MOST_VECTORS]) -> [Lanes; MOST_VECTORS] {
        transpose_bytes(self, bands)
    }

    #[inline(always)]
    fn compress<const P: usize>(self, mut planes: [u64; P], marks: u64) -> [u64; P] {
        for plane in &mut planes {
            *plane = proven!(_pext_u64(*plane, !marks));
        }
        planes
    }
}

impl Bits for Lanes {
    #[inline(always)]
    fn filled_with(self, lane: u32) -> Self {
        Self(proven!(_mm256_set1_epi32(lane as i32)))
    }
}

impl Vector for Lanes {
    type Lanes = [u32; 8];

    #[inline(always)]
    fn lanes(self) -> [u32; 8] {
        bytemuck::cast(self.0)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        // `testz` would say this more simply, but compiles to a slow fold when its result is kept.
        proven!(_mm256_movemask_epi8(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()))) == -1
    }

    #[inline(always)]
    fn least_byte(self) -> u8 {
        // Each 16 bits become the lower of their two bytes, as only those have an instruction.
        proven!({
            let half =
                _mm_min_epu8(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            let pairs = _mm_min_epu8(half, _mm_srli_epi16::<8>(half));
            _mm_cvtsi128_si32(_mm_minpos_epu16(pairs)) as u8
        })
    }

    #[inline(always)]
    fn min_bytes(self, other: Self) -> Self {
        Self(proven!(_mm256_min_epu8(self.0, other.0)))
    }

    #[inline(always)]
    fn max_bytes(self, other: Self) -> Self {
        Self(proven!(_mm256_max_epu8(self.0, other.0)))
    }

    #[inline(always)]
    fn next_bytes(self) -> Self {
        Self(proven!(_mm256_alignr_epi8::<1>(
            _mm256_permute2x128_si256::<0x81>(self.0, self.0),
            self.0
        )))
    }

    #[inline(always)]
    fn next_lanes(self) -> Self {
        Self(proven!(_mm256_alignr_epi8::<4>(
            _mm256_permute2x128_si256::<0x81>(self.0, self.0),
            self.0
        )))
    }

    #[inline(always)]
    fn previous_lanes(self) -> Self {
        Self(proven!(_mm256_alignr_epi8::<12>(
            self.0,
            _mm256_permute2x128_si256::<0x08>(self.0, self.0)
        )))
    }

    #[inline(always)]
    fn previous_eight_lanes(self, before: Self) -> Self {
        before
    }

    // The length of the run is the distance between two bits, and converting a power of two to a
    // float puts its position in the exponent. `from` is such a power, negated.
    //   self   0 1 1 1 0 1 1        (lowest bit first)
    //   from   0 1 1 1 1 1 1
    //   sum    0 0 0 0 1 1 1
    //   past   0 0 0 0 1 0 0        cells = 4 - 1
    // When the run reaches the top, `past` is 0 and `cells` comes out above 31, which clears all.
    #[inline(always)]
    fn lowest_gap(self) -> Gap<Self> {
        let from = self | (self.filled_with(0) - self);
        let sum = self - from;
        let past = sum & !self;
        let from_float = Self(proven!(_mm256_castps_si256(_mm256_cvtepi32_ps(from.0))));
        let past_float = Self(proven!(_mm256_castps_si256(_mm256_cvtepi32_ps(past.0))));
        let exponents_apart = (past_float - from_float) << 1 >> 24;
        Gap { from, cells: exponents_apart, other_marks: self & sum }
    }

    #[inline(always)]
    fn fall(self, cells: Self) -> Self {
        Self(proven!(_mm256_srlv_epi32(self.0, cells.0)))
    }
}

operator!(Add::add(self, other: Self) = _mm256_add_epi32(self.0, other.0));
operator!(Sub::sub(self, other: Self) = _mm256_sub_epi32(self.0, other.0));
operator!(BitAnd::bitand(self, other: Self) = _mm256_and_si256(self.0, other.0));
operator!(BitOr::bitor(self, other: Self) = _mm256_or_si256(self.0, other.0));
operator!(BitXor::bitxor(self, other: Self) = _mm256_xor_si256(self.0, other.0));
operator!(Not::not(self) = _mm256_xor_si256(self.0, _mm256_set1_epi32(-1)));
operator!(Shl::shl(self, by: u32) = _mm256_sll_epi32(self.0, _mm_cvtsi32_si128(by as i32)));
operator!(Shr::shr(self, by: u32) = _mm256_srl_epi32(self.0, _mm_cvtsi32_si128(by as i32)));

#[cfg(test)]
mod tests {
    use super::pext_is_slow;

    #[test]
    fn pext_is_slow_only_on_amd_designs_before_zen_3() {
        assert!(pext_is_slow(b"AuthenticAMD", 0x0083_0F10), "Zen 2");
        assert!(pext_is_slow(b"HygonGenuine", 0x0090_0F01), "Dhyana");
        assert!(!pext_is_slow(b"AuthenticAMD", 0x00A0_0F11), "Zen 3");
        assert!(!pext_is_slow(b"GenuineIntel", 0x0003_06C3), "Haswell");
    }
}
