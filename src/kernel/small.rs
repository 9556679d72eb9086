//! A board of up to 32×32, played on all its columns at once with one column in each lane.

use std::mem::replace;

use super::bands::Tile;
use super::cpu::{Cpu, Gap, MOST_VECTORS, Vector};
use super::{Field, Marks};
use crate::error::Result;
use crate::poll::Poller;

pub struct Small<C: Cpu, const P: usize> {
    cpu: C,
    /// Neighbouring columns share a lane of neighbouring vectors, so comparing them is one XOR.
    columns: Tile<C::Vector, P>,
    marks: [C::Vector; MOST_VECTORS],
    /// The blocks that have their like above them. It stays true for as long as a vector is still.
    stacked: [C::Vector; MOST_VECTORS],
    /// The vectors in which the last round moved nothing.
    still: [bool; MOST_VECTORS],
}

/// Runs `$work` for each vector. A loop might not be unrolled, and would keep them out of registers.
macro_rules! each_vector {
    (|$v:ident| $work:expr) => {
        each_vector!($v, $work, 0 1 2 3)
    };
    ($v:ident, $work:expr, $($index:literal)*) => {{$(
        if $index < Self::VECTORS {
            let $v: usize = $index;
            $work;
        }
    )*}};
}

impl<C: Cpu, const P: usize> Small<C, P> {
    const VECTORS: usize = C::Vector::VECTORS;

    /// With many kinds of block a round changes little, and it pays to skip the still vectors.
    /// With few kinds or few vectors, asking costs more than it saves.
    const SPARSE: bool = P > 3 && Self::VECTORS > 2;

    #[inline(always)]
    pub fn new(cpu: C, columns: Tile<C::Vector, P>) -> Self {
        let none = [cpu.splat(0); MOST_VECTORS];
        Self { cpu, columns, marks: none, stacked: none, still: [false; MOST_VECTORS] }
    }

    /// The squares whose left column is in vector `v`.
    ///
    /// ```text
    ///     left     A B B B C     (floor first)
    ///     right    C B B A C
    ///     stacked  0 1 1 0 0     a block with its like above it
    ///     corners  0 1 0 0 0     and both of those with their like to the right
    ///     squares  0 1 1 0 0
    /// ```
    #[inline(always)]
    fn squares(&mut self, v: usize) -> C::Vector {
        let (zero, next) = (self.cpu.splat(0), (v + 1) % Self::VECTORS);
        if Self::SPARSE && self.still[v] && self.still[next] {
            return zero;
        }
        if !(Self::SPARSE && self.still[v]) {
            let mut unlike_above = zero;
            for &plane in &self.columns[v] {
                unlike_above = unlike_above | (plane ^ (plane >> 1));
            }
            self.stacked[v] = self.blocks(v) & !unlike_above;
        }
        let mut unlike_right = zero;
        for (&left, &right) in self.columns[v].iter().zip(&self.columns[next]) {
            let right = if next == 0 { right.next_lanes() } else { right };
            unlike_right = unlike_right | (left ^ right);
        }
        let corners = self.stacked[v] & !(unlike_right | (unlike_right >> 1));
        corners | (corners + corners)
    }

    #[inline(always)]
    fn blocks(&self, v: usize) -> C::Vector {
        let mut blocks = self.cpu.splat(0);
        for &plane in &self.columns[v] {
            blocks = blocks | plane;
        }
        blocks
    }

    /// Closes the lowest gaps of each column in vector `v`, and gives the marks that are left.
    ///
    /// ```text
    ///     column  A B B C D D E F F G      marks  0 1 1 0 1 1 0 1 1 0
    ///     then    A C E F F G . . . .             0 0 0 1 1 0 0 0 0 0
    /// ```
    #[inline(always)]
    fn close_gaps(&mut self, v: usize) -> C::Vector {
        let marks = self.marks[v];
        if Self::SPARSE {
            if self.still[v] {
                return marks;
            }
            let gap = marks.lowest_gap();
            self.marks[v] = gap.other_marks;
            self.close(v, gap);
            return gap.other_marks;
        }
        // Whether marks are left is hard to predict, so it is asked only after two gaps. Closing
        // the upper one first moves nothing under it, so both can be found at once.
        let lower = marks.lowest_gap();
        let upper = lower.other_marks.lowest_gap();
        self.marks[v] = upper.other_marks;
        self.close(v, upper);
        self.close(v, lower);
        upper.other_marks
    }

    #[inline(always)]
    fn close(&mut self, v: usize, Gap { from, cells, .. }: Gap<C::Vector>) {
        for plane in &mut self.columns[v] {
            *plane = (*plane & !from) | (plane.fall(cells) & from);
        }
        self.marks[v] = self.marks[v].fall(cells);
    }

    #[inline(always)]
    fn any(&self, vectors: [C::Vector; MOST_VECTORS]) -> bool {
        let mut all = self.cpu.splat(0);
        each_vector!(|v| all = all | vectors[v]);
        !all.is_zero()
    }
}

impl<C: Cpu, const P: usize> Field for Small<C, P> {
    #[inline(always)]
    fn find_squares(&mut self, _: &mut Poller) -> Result<bool> {
        let mut squares = self.marks;
        each_vector!(|v| squares[v] = self.squares(v));
        let mut from_the_left = squares[Self::VECTORS - 1].previous_lanes();
        each_vector!(|v| self.marks[v] = squares[v] | replace(&mut from_the_left, squares[v]));
        Ok(self.any(squares))
    }

    #[inline(always)]
    fn marked(&self) -> impl Iterator<Item = Marks> {
        let marks = self.marks.map(Vector::lanes);
        (0..32).map(move |column| Marks {
            column,
            floor: 0,
            bits: marks[column % Self::VECTORS].as_ref()[column / Self::VECTORS].into(),
        })
    }

    #[inline(always)]
    fn filter(&mut self, _: &mut Poller) -> Result<()> {
        each_vector!(|v| self.still[v] = self.marks[v].is_zero());
        loop {
            let mut left = self.marks;
            each_vector!(|v| left[v] = self.close_gaps(v));
            if !self.any(left) {
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn blocks_left(&self) -> u32 {
        let mut count = 0;
        each_vector!(|v| count += self.blocks(v).count_ones());
        count
    }
}
