//! A board of up to 16×16, loaded as eight words that rotate into the planes of a [`Tiny`].

use wide::u8x16;

use super::cpu::{Cpu, Vector};
use super::load::{Loaded, Spans, byte_mask, splat_byte, zero_bytes};
use super::rotate::planes_of;
use super::tiny::{Tiny, Word};
use crate::board::{Rows, Span};

/// Up to 8×8, with a row in each integer.
pub struct Integers<C> {
    cpu: C,
    rows: [u64; 8],
    on_board: u64,
    height: usize,
}

impl<C: Cpu<Vector: Vector<Lanes = [u32; 8]>>> Loaded<C> for Integers<C> {
    type Field<const P: usize> = Tiny<u64, P>;

    #[inline(always)]
    fn load(cpu: C, board: &impl Rows) -> Self {
        let (mut rows, mut next_window) = ([0; 8], board.windows());
        for row in &mut rows {
            *row = u64::from_le_bytes(next_window());
        }
        let cells = board.cells::<8>();
        let on_board = u64::MAX >> (64 - 8 * cells.len()) << (8 * cells.start);
        Self { cpu, rows, on_board, height: board.shape().rows() }
    }

    #[inline(always)]
    fn span(&self) -> Span {
        let cpu = self.cpu;
        let [lower, upper] = bytemuck::cast(self.rows);
        let on_board = cpu.load(|_| bytemuck::cast([self.on_board; 4]));
        Spans::of(&[cpu.load(|_| lower), cpu.load(|_| upper)]).whole(on_board)
    }

    #[inline(always)]
    fn no_four_alike(&self) -> bool {
        no_four_alike(&self.rows, self.on_board, splat_integer)
    }

    #[inline(always)]
    fn rotate<const P: usize>(&self, empty: u8) -> Tiny<u64, P> {
        let planes = planes_of(self.rows, empty, splat_integer);
        Tiny::new(planes, splat_integer(1), self.on_board, self.height)
    }
}

#[inline(always)]
fn splat_integer(byte: u8) -> u64 {
    u64::from_ne_bytes([byte; 8])
}

/// Up to 16×16, with two rows in each vector. They are eight levels apart, and their bytes take
/// turns, so that the two bytes of a column lie side by side.
pub struct Vectors<C: Cpu> {
    cpu: C,
    rows: [C::Vector; 8],
    on_board: C::Vector,
    height: usize,
}

impl<C: Cpu<Vector: Vector<Lanes = [u32; 8]>>> Loaded<C> for Vectors<C> {
    type Field<const P: usize> = Tiny<C::Vector, P>;

    #[inline(always)]
    fn load(cpu: C, board: &impl Rows) -> Self {
        let mut rows = [cpu.splat(0); 8];
        let (mut windows, mut next_window) = ([u8x16::ZERO; 16], board.windows());
        for window in &mut windows {
            *window = u8x16::from_array(next_window());
        }
        for (level, row) in rows.iter_mut().enumerate() {
            let (lower, upper) = (windows[level], windows[level + 8]);
            let both = [u8x16::interleave_low(lower, upper), u8x16::interleave_high(lower, upper)];
            *row = cpu.load(|_| bytemuck::cast(both));
        }
        let cells = board.cells::<16>();
        let on_board = byte_mask(cpu, 2 * cells.start..2 * cells.end);
        Self { cpu, rows, on_board, height: board.shape().rows() }
    }

    #[inline(always)]
    fn span(&self) -> Span {
        Spans::of(&self.rows).whole(self.on_board)
    }

    #[inline(always)]
    fn no_four_alike(&self) -> bool {
        // Above the eighth row comes the ninth, which shares the first vector.
        let mut rows = [self.rows[0] >> 8; 9];
        rows[..8].copy_from_slice(&self.rows);
        no_four_alike(
            &rows,
            self.on_board,
            #[inline(always)]
            |byte| splat_byte(self.cpu, byte),
        )
    }

    #[inline(always)]
    fn rotate<const P: usize>(&self, empty: u8) -> Tiny<C::Vector, P> {
        const FLOOR: u32 = 0x0001_0001;
        let planes = planes_of(
            self.rows,
            empty,
            #[inline(always)]
            |byte| splat_byte(self.cpu, byte),
        );
        Tiny::new(planes, self.cpu.splat(FLOOR), self.on_board, self.height)
    }
}

/// [`Loaded::no_four_alike`] for rows that lie in a word as their columns will.
#[inline(always)]
fn no_four_alike<W: Word, const N: usize>(
    rows: &[W; N],
    on_board: W,
    splat: impl Fn(u8) -> W,
) -> bool {
    let no_corner = !(on_board & on_board.next_columns());
    let mut alike = splat(0);
    for level in 1..N {
        let (lower, upper) = (rows[level - 1], rows[level]);
        let unlike = lower ^ upper;
        let unlike = unlike | unlike.next_columns() | (lower ^ lower.next_columns());
        alike = alike | zero_bytes(unlike | no_corner, splat(1));
    }
    (alike & splat(0x80)).is_empty()
}
