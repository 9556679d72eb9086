//! A board of up to 32×32, played on all its columns at once with one column in each lane.

use super::cpu::{Cpu, Vector};
use super::rotate::{Tile, rotate};
use super::{Field, Marks};
use crate::board::Grid;
use crate::error::Result;
use crate::pace::Pace;

pub struct Small<C: Cpu, const P: usize> {
    cpu: C,
    /// Neighbouring columns share a lane of neighbouring vectors, so comparing them is one XOR.
    columns: Tile<C::Vector, P>,
    marks: [C::Vector; 4],
}

impl<C: Cpu, const P: usize> Small<C, P> {
    #[inline(always)]
    pub fn new(cpu: C, grid: Grid) -> Self {
        Self { cpu, columns: rotate(cpu, grid, 0, 0), marks: [cpu.splat(0); 4] }
    }
}

impl<C: Cpu, const P: usize> Field for Small<C, P> {
    //   left    A B B B C        (floor first)
    //   right   C B B A C
    //   pairs   0 1 1 0 1        a block with its like to the right
    //   corner  0 1 0 0 0        a pair under a pair of the same kind
    //   square  0 1 1 0 0
    #[inline(always)]
    fn find_squares(&mut self, _: &mut Pace) -> Result<bool> {
        let zero = self.cpu.splat(0);
        let mut squares = [zero; 4];
        for (v, square) in squares.iter_mut().enumerate() {
            let (mut blocks, mut unlike_right, mut unlike_above) = (zero, zero, zero);
            for p in 0..P {
                let left = self.columns[v][p];
                let right =
                    if v < 3 { self.columns[v + 1][p] } else { self.columns[0][p].next_lanes() };
                blocks = blocks | left;
                unlike_right = unlike_right | (left ^ right);
                unlike_above = unlike_above | (left ^ (left >> 1));
            }
            let pairs = blocks & !unlike_right;
            let corners = pairs & (pairs >> 1) & !unlike_above;
            *square = corners | (corners + corners);
        }
        let [a, b, c, d] = squares;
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

    // Each pass closes the lowest gap of every column:
    //   column  A B B C D D E      marks  0 1 1 0 1 1 0
    //   then    A C D D E . .             0 0 1 1 0 0 0
    #[inline(always)]
    fn filter(&mut self, _: &mut Pace) -> Result<()> {
        let zero = self.cpu.splat(0);
        loop {
            let mut still_marked = zero;
            for (planes, marks) in self.columns.iter_mut().zip(&mut self.marks) {
                let (above, step) = (*marks | (zero - *marks), marks.step());
                for plane in planes {
                    *plane = (*plane & !above) | (plane.fall(step) & above);
                }
                *marks = marks.fall(step) & above;
                still_marked = still_marked | *marks;
            }
            if still_marked.is_zero() {
                return Ok(());
            }
        }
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
