//! Up to 32×32 cells, loaded as *bands* of eight vectors.
//!
//! A row takes eight lanes. So a vector of sixteen holds two rows, which are eight levels apart:
//!
//! ```text
//!     lanes   band 0           band 1             band 2     band 3
//!     8       0 1 ... 7        8 9 ... 15         16 ... 23  24 ... 31
//!     16      0|8 ... 7|15     16|24 ... 23|31
//! ```

use std::sync::atomic::{Ordering, compiler_fence};

use super::cpu::{Cpu, MOST_LANES, MOST_VECTORS, Vector};
use super::reader::{Reader, Spans, byte_mask};
use super::rotate::planes_of;
use super::small::Small;
use crate::board::{Rows, Span};

/// 32 columns of 32 cells. With `V` vectors, lane `l` of `tile[v][p]` is plane `p` of column
/// `V * l + v`. Any part of it that lies off the board is empty.
pub type Tile<V, const P: usize> = [[V; P]; MOST_VECTORS];

/// So many rows do not fit the registers, so each pass loads them again, a band at a time.
pub struct Bands<'a, C, R> {
    cpu: C,
    rows: &'a R,
}

impl<'a, C: Cpu, R: Rows> Bands<'a, C, R> {
    /// The levels in a band: eight vectors, with a row in each eight lanes.
    const LEVELS: usize = C::Vector::LANES;

    #[inline(always)]
    pub fn new(cpu: C, rows: &'a R) -> Self {
        Self { cpu, rows }
    }

    /// Whether a band holds any of the board. The others are not loaded.
    #[inline(always)]
    fn has(&self, band: usize) -> bool {
        band == 0 || band * Self::LEVELS < self.rows.shape().rows()
    }

    #[inline(always)]
    fn next_band(&self, next_window: &mut impl FnMut() -> [u8; 32]) -> [C::Vector; 8] {
        let mut windows = [[0; 32]; MOST_LANES];
        for window in &mut windows[..Self::LEVELS] {
            *window = next_window();
        }
        let mut band = [self.cpu.splat(0); 8];
        for (level, vector) in band.iter_mut().enumerate() {
            *vector = self.cpu.load(
                #[inline(always)]
                |k| windows[level + 8 * k],
            );
        }
        // The compiler must not load a row again in place of keeping it.
        compiler_fence(Ordering::SeqCst);
        band
    }

    /// The bytes of each row that are cells.
    #[inline(always)]
    fn on_board(&self) -> C::Vector {
        byte_mask(self.cpu, self.rows.cells::<32>())
    }

    #[inline(always)]
    pub fn tile<const P: usize>(&self, empty: u8) -> (Tile<C::Vector, P>, Span) {
        let cpu = self.cpu;
        let (mut spans, mut next_window) = (Spans::empty(cpu), self.rows.windows());
        let mut tile = [[cpu.splat(0); P]; MOST_VECTORS];
        for (index, planes) in tile[..C::Vector::VECTORS].iter_mut().enumerate() {
            if !self.has(index) {
                break;
            }
            let band = self.next_band(&mut next_window);
            spans = spans.join(Spans::of(&band));
            *planes = planes_of(band, empty);
        }
        let on_board = self.on_board();
        let below_top = cpu.splat(u32::MAX >> (32 - self.rows.shape().rows()));
        for p in 0..P {
            let mut bands = [on_board; MOST_VECTORS];
            for (band, planes) in bands.iter_mut().zip(&tile) {
                *band = planes[p] & on_board;
            }
            for (planes, columns) in tile.iter_mut().zip(cpu.gather_columns(bands)) {
                planes[p] = columns & below_top;
            }
        }
        (tile, spans.whole(on_board))
    }
}

impl<C: Cpu, R: Rows> Reader for Bands<'_, C, R> {
    type Field<const P: usize> = Small<C, P>;

    #[inline(always)]
    fn likely_span(&self) -> Span {
        let first_band = self.next_band(&mut self.rows.windows());
        Spans::of(&first_band).whole(self.on_board())
    }

    #[inline(always)]
    fn no_four_alike(&self) -> (bool, Span) {
        let cpu = self.cpu;
        let (mut spans, mut next_window) = (Spans::empty(cpu), self.rows.windows());
        // For each column, the least difference within a square: 0 once there is one.
        let mut least = !cpu.splat(0);
        // Under the floor is a row in which no neighbours are alike.
        let (mut last, mut last_across) = (cpu.splat(0), !cpu.splat(0));
        for _ in 0..self.rows.shape().rows().div_ceil(C::Vector::LANES / 8) {
            let upper = cpu.load(
                #[inline(always)]
                |_| next_window(),
            );
            compiler_fence(Ordering::SeqCst);
            spans = spans.join(Spans::of(&[upper]));
            let upper_across = upper ^ upper.next_bytes();
            let lower = upper.previous_eight_lanes(last);
            let lower_across = upper_across.previous_eight_lanes(last_across);
            least = least.min_bytes((lower ^ upper) | lower_across | upper_across);
            (last, last_across) = (upper, upper_across);
        }
        let cells = self.rows.cells::<32>();
        least = least | !byte_mask(cpu, cells.start..cells.end - 1);
        (least.least_byte() != 0, spans.whole(self.on_board()))
    }

    #[inline(always)]
    fn rotate<const P: usize>(&self, empty: u8) -> (Small<C, P>, Span) {
        let (tile, span) = self.tile(empty);
        (Small::new(self.cpu, tile), span)
    }
}
