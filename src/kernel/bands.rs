//! Up to 32×32 cells, loaded as *bands* of eight vectors.
//!
//! A row takes eight lanes. So a vector of sixteen holds two rows, which are eight levels apart:
//!
//! ```text
//!     lanes   band 0           band 1             band 2     band 3
//!     8       0 1 ... 7        8 9 ... 15         16 ... 23  24 ... 31
//!     16      0|8 ... 7|15     16|24 ... 23|31
//! ```

use std::ops::Range;

use super::cpu::{Cpu, MOST_LANES, MOST_VECTORS, Vector};
use super::load::{Loaded, Spans, byte_mask, splat_byte, zero_bytes};
use super::rotate::planes_of;
use super::small::Small;
use crate::board::{Rows, Shape, Span};

/// 32 columns of 32 cells. With `V` vectors, lane `l` of `tile[v][p]` is plane `p` of column
/// `V * l + v`. Any part of it that lies off the board is empty.
pub type Tile<V, const P: usize> = [[V; P]; MOST_VECTORS];

pub struct Bands<C: Cpu> {
    cpu: C,
    bands: [[C::Vector; 8]; MOST_VECTORS],
    shape: Shape,
    /// The bytes of a row's lanes that are cells.
    cells: Range<usize>,
}

impl<C: Cpu> Bands<C> {
    /// The levels in a band: eight vectors, with a row in each eight lanes.
    const LEVELS: usize = C::Vector::LANES;

    /// Whether a band holds any of the board. The others are not loaded.
    #[inline(always)]
    fn has(&self, band: usize) -> bool {
        band == 0 || (band < C::Vector::VECTORS && band * Self::LEVELS < self.shape.rows())
    }

    #[inline(always)]
    pub fn tile<const P: usize>(&self, empty: u8) -> Tile<C::Vector, P> {
        let cpu = self.cpu;
        let on_board = byte_mask(cpu, self.cells.clone());
        let mut tile = [[cpu.splat(0); P]; MOST_VECTORS];
        for (band, planes) in tile.iter_mut().enumerate() {
            if self.has(band) {
                *planes = planes_of(
                    self.bands[band],
                    empty,
                    #[inline(always)]
                    |byte| splat_byte(cpu, byte),
                );
            }
        }
        let below_top = cpu.splat(u32::MAX >> (32 - self.shape.rows()));
        for p in 0..P {
            let mut bands = [on_board; MOST_VECTORS];
            for (band, planes) in bands.iter_mut().zip(&tile) {
                *band = planes[p] & on_board;
            }
            for (planes, columns) in tile.iter_mut().zip(cpu.gather_columns(bands)) {
                planes[p] = columns & below_top;
            }
        }
        tile
    }
}

impl<C: Cpu> Loaded<C> for Bands<C> {
    type Field<const P: usize> = Small<C, P>;

    #[inline(always)]
    fn load(cpu: C, rows: &impl Rows) -> Self {
        let bands = [[cpu.splat(0); 8]; MOST_VECTORS];
        let mut loaded = Self { cpu, bands, shape: rows.shape(), cells: rows.cells::<32>() };
        let mut next_window = rows.windows();
        for band in 0..C::Vector::VECTORS {
            if !loaded.has(band) {
                break;
            }
            let mut windows = [[0; 32]; MOST_LANES];
            for window in &mut windows[..Self::LEVELS] {
                *window = next_window();
            }
            for (index, vector) in loaded.bands[band].iter_mut().enumerate() {
                *vector = cpu.load(
                    #[inline(always)]
                    |k| windows[index + 8 * k],
                );
            }
        }
        loaded
    }

    #[inline(always)]
    fn span(&self) -> Span {
        let mut spans = Spans::of(&self.bands[0]);
        for band in 1..C::Vector::VECTORS {
            if self.has(band) {
                spans = spans.join(Spans::of(&self.bands[band]));
            }
        }
        spans.whole(byte_mask(self.cpu, self.cells.clone()))
    }

    #[inline(always)]
    fn no_four_alike(&self) -> bool {
        // For each column, the least difference within a square: 0 once there is one.
        let mut least = !self.cpu.splat(0);
        for band in 0..C::Vector::VECTORS {
            if !self.has(band) {
                break;
            }
            let rows = &self.bands[band];
            // With no band above, any bytes that are unlike the last row's will do.
            let next_band = if self.has(band + 1) {
                self.bands[(band + 1) % MOST_VECTORS][0]
            } else {
                !rows[7]
            };
            let above_last = rows[0].next_eight_lanes(next_band);
            for index in 0..8 {
                let lower = rows[index];
                let upper = if index < 7 { rows[index + 1] } else { above_last };
                let unlike =
                    (lower ^ upper) | (lower ^ lower.next_bytes()) | (lower ^ upper.next_bytes());
                least = least.min_bytes(unlike);
            }
        }
        least = least | !byte_mask(self.cpu, self.cells.start..self.cells.end - 1);
        (zero_bytes(least, splat_byte(self.cpu, 1)) & splat_byte(self.cpu, 0x80)).is_zero()
    }

    #[inline(always)]
    fn rotate<const P: usize>(&self, empty: u8) -> Small<C, P> {
        Small::new(self.cpu, self.tile(empty))
    }
}
