//! Rotates rows of bytes into columns of planes.
//!
//! In eight rows, the bytes of one column are a square of 8×8 bits. Transposing that square gives a
//! byte for each plane, which holds eight cells. No bit leaves its byte, so a word does as many
//! columns at once as it has bytes, and the compiler drops the work for planes that are not used.

use super::cpu::{Bits, Cpu, MOST_VECTORS};

/// Turns eight rows, floor first, into `P` planes.
///
/// A cell's code is the low `P` bits of its byte, XOR those of `empty`. A plain board's bytes come
/// straight after `empty`, and are fewer than 2^P, so their codes all differ and none is 0:
///
/// ```text
///     byte   F (empty)   G   H   I
///     & 3    2           3   0   1
///     ^ 2    0           1   2   3
/// ```
///
/// The XOR comes last, where it is one step for each plane and not for each row.
#[inline(always)]
pub fn planes_of<W: Bits, const P: usize>(mut rows: [W; 8], empty: u8) -> [W; P] {
    for row in &mut rows {
        *row = *row & row.filled_with_byte(u8::MAX >> (8 - P));
    }
    exchange_rows::<W, P, 4>(&mut rows, 0x0F);
    exchange_rows::<W, P, 2>(&mut rows, 0x33);
    exchange_rows::<W, P, 1>(&mut rows, 0x55);
    let mut planes = [rows[0]; P];
    for p in 0..P {
        let flip = if empty >> p & 1 == 1 { u32::MAX } else { 0 };
        planes[p] = rows[p] ^ rows[p].filled_with(flip);
    }
    planes
}

/// One of the three steps that transpose each square of bits, whose columns from `P` on are zeros.
#[inline(always)]
fn exchange_rows<W: Bits, const P: usize, const BY: usize>(rows: &mut [W; 8], even_pieces: u8) {
    let even_pieces = rows[0].filled_with_byte(even_pieces);
    for a in 0..8 {
        if a & BY == 0 && P <= BY {
            // Only zeros would move the other way.
            rows[a] = rows[a] | (rows[a + BY] << BY as u32);
        } else if a & BY == 0 {
            (rows[a], rows[a + BY]) = exchange(rows[a], rows[a + BY], BY as u32, even_pieces);
        }
    }
}

/// [`Cpu::gather_columns`] for vectors of eight lanes: in each lane, a transpose of 4×4 bytes.
#[inline(always)]
pub fn transpose_bytes<C: Cpu>(
    cpu: C,
    mut bands: [C::Vector; MOST_VECTORS],
) -> [C::Vector; MOST_VECTORS] {
    for (a, b) in [(0, 1), (2, 3)] {
        (bands[a], bands[b]) = exchange(bands[a], bands[b], 8, cpu.splat(0x00FF_00FF));
    }
    for (a, b) in [(0, 2), (1, 3)] {
        (bands[a], bands[b]) = exchange(bands[a], bands[b], 16, cpu.splat(0x0000_FFFF));
    }
    bands
}

/// One step of a transpose, in pieces of `by` bits:
///
/// ```text
///     a  a0 a1 a2 a3   ->   a0 b0 a2 b2
///     b  b0 b1 b2 b3        a1 b1 a3 b3
/// ```
#[inline(always)]
fn exchange<W: Bits>(a: W, b: W, by: u32, even_pieces: W) -> (W, W) {
    let difference = ((a >> by) ^ b) & even_pieces;
    (a ^ (difference << by), b ^ difference)
}
