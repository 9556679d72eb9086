//! A board of up to 16×16, loaded as eight words that rotate into the planes of a [`Tiny`].

use wide::u8x16;

use super::cpu::Cpu;
use super::load::{Loaded, Spans, byte_mask, splat_byte};
use super::rotate::planes_of;
use super::tiny::Tiny;
use crate::board::{Rows, Span};

type Narrow<C> = <<C as Cpu>::Narrow as Cpu>::Vector;

/// Up to 8×8, with a row in each integer.
pub struct Integers<C> {
    cpu: C,
    rows: [u64; 8],
    on_board: u64,
    height: usize,
}

impl<C: Cpu> Loaded<C> for Integers<C> {
    type Field<const P: usize> = Tiny<u64, P>;

    #[inline(always)]
    fn load(cpu: C, board: &impl Rows) -> Self {
        let mut rows = [0; 8];
        for (level, row) in rows.iter_mut().enumerate() {
            *row = u64::from_le_bytes(board.window(level));
        }
        let cells = board.cells::<8>();
        let on_board = u64::MAX >> (64 - 8 * cells.len()) << (8 * cells.start);
        Self { cpu, rows, on_board, height: board.shape().rows() }
    }

    #[inline(always)]
    fn span(&self) -> Span {
        let cpu = self.cpu.narrow();
        let [lower, upper] = bytemuck::cast(self.rows);
        let on_board = cpu.load(|_| bytemuck::cast([self.on_board; 4]));
        Spans::of(&[cpu.load(|_| lower), cpu.load(|_| upper)]).whole(on_board)
    }

    #[inline(always)]
    fn rotate<const P: usize>(&self, empty: u8) -> Tiny<u64, P> {
        let splat = |byte| u64::from_ne_bytes([byte; 8]);
        Tiny::new(planes_of(self.rows, empty, splat), splat(1), self.on_board, self.height)
    }
}

/// Up to 16×16, with two rows in each vector. They are eight levels apart, and their bytes take
/// turns, so that the two bytes of a column lie side by side.
pub struct Vectors<C: Cpu> {
    cpu: C::Narrow,
    rows: [Narrow<C>; 8],
    on_board: Narrow<C>,
    height: usize,
}

impl<C: Cpu> Loaded<C> for Vectors<C> {
    type Field<const P: usize> = Tiny<Narrow<C>, P>;

    #[inline(always)]
    fn load(cpu: C, board: &impl Rows) -> Self {
        let cpu = cpu.narrow();
        let mut rows = [cpu.splat(0); 8];
        for (level, row) in rows.iter_mut().enumerate() {
            let lower = u8x16::from_array(board.window(level));
            let upper = u8x16::from_array(board.window(level + 8));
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
    fn rotate<const P: usize>(&self, empty: u8) -> Tiny<Narrow<C>, P> {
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
