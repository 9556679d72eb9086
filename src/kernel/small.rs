//! A board of up to 32×32, played on all its columns at once with one column in each lane.
//!
//! The four vectors are spelled out rather than looped over, which keeps them in registers.

use super::cpu::{Cpu, Vector};
use super::rotate::{Tile, rotate};
use super::{Field, Marks};
use crate::board::Checked;
use crate::error::Result;
use crate::poll::Poller;

pub struct Small<C: Cpu, const P: usize> {
    cpu: C,
    /// Neighbouring columns share a lane of neighbouring vectors, so comparing them is one XOR.
    columns: Tile<C::Vector, P>,
    marks: [C::Vector; 4],
    /// The blocks that have their like above them. It stays true for as long as a vector is still.
    stacked: [C::Vector; 4],
    /// The vectors in which the last round moved nothing.
    still: [bool; 4],
}

impl<C: Cpu, const P: usize> Small<C, P> {
    /// With many kinds of block a round changes little, and it pays to skip the still vectors.
    /// With few kinds it changes much, and asking costs more than it saves.
    const SPARSE: bool = P > 3;

    #[inline(always)]
    pub fn new(cpu: C, board: &Checked) -> Self {
        let none = [cpu.splat(0); 4];
        Self {
            cpu,
            columns: rotate(cpu, board, 0, 0),
            marks: none,
            stacked: none,
            still: [false; 4],
        }
    }

    /// The squares whose left column is in vector `V`.
    ///
    /// ```text
    ///     left     A B B B C     (floor first)
    ///     right    C B B A C
    ///     stacked  0 1 1 0 0     a block with its like above it
    ///     corners  0 1 0 0 0     and both of those with their like to the right
    ///     squares  0 1 1 0 0
    /// ```
    #[inline(always)]
    fn squares<const V: usize>(&mut self) -> C::Vector {
        let zero = self.cpu.splat(0);
        if Self::SPARSE && self.still[V] && self.still[(V + 1) % 4] {
            return zero;
        }
        if !(Self::SPARSE && self.still[V]) {
            let (mut blocks, mut unlike_above) = (zero, zero);
            for &plane in &self.columns[V] {
                blocks = blocks | plane;
                unlike_above = unlike_above | (plane ^ (plane >> 1));
            }
            self.stacked[V] = blocks & !unlike_above;
        }
        let mut unlike_right = zero;
        for (&left, &right) in self.columns[V].iter().zip(&self.columns[(V + 1) % 4]) {
            unlike_right = unlike_right | (left ^ if V == 3 { right.next_lanes() } else { right });
        }
        let corners = self.stacked[V] & !(unlike_right | (unlike_right >> 1));
        corners | (corners + corners)
    }

    /// Closes the lowest gap of each column in vector `V`, and gives the marks that are left.
    ///
    /// ```text
    ///     column  A B B C D D E      marks  0 1 1 0 1 1 0
    ///     then    A C D D E . .             0 0 1 1 0 0 0
    /// ```
    #[inline(always)]
    fn close_gap<const V: usize>(&mut self) -> C::Vector {
        let (zero, marks) = (self.cpu.splat(0), self.marks[V]);
        if Self::SPARSE && self.still[V] {
            return zero;
        }
        let (above, step) = (marks | (zero - marks), marks.step());
        for plane in &mut self.columns[V] {
            *plane = (*plane & !above) | (plane.fall(step) & above);
        }
        self.marks[V] = marks.fall(step) & above;
        self.marks[V]
    }
}

impl<C: Cpu, const P: usize> Field for Small<C, P> {
    #[inline(always)]
    fn find_squares(&mut self, _: &mut Poller) -> Result<bool> {
        let [a, b, c, d] =
            [self.squares::<0>(), self.squares::<1>(), self.squares::<2>(), self.squares::<3>()];
        self.marks = [a | d.previous_lanes(), a | b, b | c, c | d];
        Ok(!(a | b | c | d).is_zero())
    }

    #[inline(always)]
    fn marked(&self) -> impl Iterator<Item = Marks> {
        let marks = self.marks.map(Vector::lanes);
        (0..32).map(move |column| Marks {
            column,
            floor: 0,
            bits: marks[column % 4][column / 4].into(),
        })
    }

    #[inline(always)]
    fn filter(&mut self, _: &mut Poller) -> Result<()> {
        let [a, b, c, d] = self.marks;
        self.still = [a.is_zero(), b.is_zero(), c.is_zero(), d.is_zero()];
        while !(self.close_gap::<0>()
            | self.close_gap::<1>()
            | self.close_gap::<2>()
            | self.close_gap::<3>())
        .is_zero()
        {}
        Ok(())
    }

    #[inline(always)]
    fn blocks_left(&self) -> u32 {
        let mut count = 0;
        for planes in &self.columns {
            let mut blocks = planes[0];
            for &plane in planes {
                blocks = blocks | plane;
            }
            for two_columns in bytemuck::cast::<_, [u64; 4]>(blocks.lanes()) {
                count += two_columns.count_ones();
            }
        }
        count
    }
}
