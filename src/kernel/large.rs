//! A board of any size, played only where the last round changed it.
//!
//! A new square must hold a block that has just fallen. So filtering lists the pairs of columns
//! worth searching, and from what height; and searching lists the columns worth filtering.

use bytemuck::Zeroable;

use super::bands::Bands;
use super::cpu::{Cpu, MOST_VECTORS, Vector};
use super::{Field, Marks};
use crate::board::Checked;
use crate::error::Result;
use crate::memory;
use crate::poll::Poller;

/// 64 cells of one column.
#[derive(Clone, Copy, Zeroable)]
struct Word<const P: usize> {
    planes: [u64; P],
    marks: u64,
}

pub struct Large<C, const P: usize> {
    cpu: C,
    /// Column after column, `stride` words each. The top word of each is always empty.
    words: Vec<Word<P>>,
    stride: usize,
    /// No column has a block at or above its height.
    heights: Vec<u32>,
    /// The left columns of the pairs to search.
    to_search: Agenda,
    to_filter: Agenda,
    blocks: u32,
}

impl<C: Cpu, const P: usize> Large<C, P> {
    #[inline(always)]
    pub fn new(cpu: C, board: &Checked, poller: &mut Poller) -> Result<Self> {
        let (height, width) = (board.summary.shape.rows(), board.summary.shape.columns());
        let (stride, vectors) = (height.div_ceil(64) + 1, C::Vector::VECTORS);
        let mut words: Vec<Word<P>> = memory::zeros(width * stride)?;
        for left in (0..width).step_by(32) {
            for floor in (0..height).step_by(32) {
                poller.tick(1024)?;
                let part = board.part(floor, left);
                let (tile, _) = Bands::new(cpu, &part).tile::<P>(board.summary.empty);
                let mut lanes = [[cpu.splat(0).lanes(); P]; MOST_VECTORS];
                for v in 0..vectors {
                    for p in 0..P {
                        lanes[v][p] = tile[v][p].lanes();
                    }
                }
                for column in 0..(width - left).min(32) {
                    let word = &mut words[(left + column) * stride + floor / 64];
                    for (plane, lanes) in word.planes.iter_mut().zip(&lanes[column % vectors]) {
                        *plane |= u64::from(lanes.as_ref()[column / vectors]) << (floor % 64);
                    }
                }
            }
        }
        let mut heights = memory::with_capacity(width)?;
        heights.resize(width, height as u32);
        let (mut to_search, to_filter) = (Agenda::new(width)?, Agenda::new(width)?);
        for column in 0..width - 1 {
            to_search.add(column, 0);
        }
        Ok(Self { cpu, words, stride, heights, to_search, to_filter, blocks: board.summary.blocks })
    }
}

impl<C: Cpu, const P: usize> Field for Large<C, P> {
    #[inline(always)]
    fn find_squares(&mut self, poller: &mut Poller) -> Result<bool> {
        self.to_filter.0.clear();
        for (column, from) in self.to_search.iter() {
            let end = self.heights[column].min(self.heights[column + 1]).div_ceil(64) as usize;
            if from >= end {
                continue;
            }
            poller.tick(16 + 8 * (end - from))?;
            let (left, right) = self.words[column * self.stride..].split_at_mut(self.stride);
            if let Some(lowest) = mark_squares(&mut left[from..=end], &mut right[from..=end]) {
                self.to_filter.add(column, from + lowest);
                self.to_filter.add(column + 1, from + lowest);
            }
        }
        Ok(!self.to_filter.0.is_empty())
    }

    #[inline(always)]
    fn marked(&self) -> impl Iterator<Item = Marks> {
        self.to_filter.iter().flat_map(move |(column, from)| {
            let words = &self.words[column * self.stride..];
            let end = self.heights[column].div_ceil(64) as usize;
            (from..end).map(move |index| Marks {
                column,
                floor: 64 * index,
                bits: words[index].marks,
            })
        })
    }

    #[inline(always)]
    fn filter(&mut self, poller: &mut Poller) -> Result<()> {
        self.to_search.0.clear();
        for (column, from) in self.to_filter.iter() {
            let end = self.heights[column].div_ceil(64) as usize;
            poller.tick(16 + 16 * (end - from))?;
            let words = &mut self.words[column * self.stride..][from..end];
            // The lowest new square can start one cell under the lowest that is removed.
            let search_from = from.saturating_sub((words[0].marks & 1) as usize);
            let removed = drop_marked(self.cpu, words);
            self.heights[column] -= removed;
            self.blocks -= removed;
            if column > 0 {
                self.to_search.add(column - 1, search_from);
            }
            if column + 1 < self.heights.len() {
                self.to_search.add(column, search_from);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn blocks_left(&self) -> u32 {
        self.blocks
    }
}

/// Marks the squares between two columns, just as a small board does, and gives the lowest word
/// that holds one. The last word is only looked at, for the top of a square that starts under it.
#[inline(always)]
fn mark_squares<const P: usize>(left: &mut [Word<P>], right: &mut [Word<P>]) -> Option<usize> {
    let (mut lowest, mut carry) = (usize::MAX, 0);
    let mut pairs = pairs_of(&left[0], &right[0]);
    for index in 0..left.len() - 1 {
        let next_pairs = pairs_of(&left[index + 1], &right[index + 1]);
        let mut unlike_above = 0;
        for (&plane, &next) in left[index].planes.iter().zip(&left[index + 1].planes) {
            unlike_above |= plane ^ (plane >> 1 | next << 63);
        }
        let corners = pairs & (pairs >> 1 | next_pairs << 63) & !unlike_above;
        let squares = corners | corners << 1 | carry;
        left[index].marks |= squares;
        right[index].marks |= squares;
        lowest = lowest.min(if corners == 0 { usize::MAX } else { index });
        (pairs, carry) = (next_pairs, corners >> 63);
    }
    (lowest != usize::MAX).then_some(lowest)
}

/// The blocks on the left that have their like on the right.
#[inline(always)]
fn pairs_of<const P: usize>(left: &Word<P>, right: &Word<P>) -> u64 {
    let (mut blocks, mut unlike) = (0, 0);
    for (&left, &right) in left.planes.iter().zip(&right.planes) {
        blocks |= left;
        unlike |= left ^ right;
    }
    blocks & !unlike
}

/// Filters the words of a column in place, and gives the number of cells removed.
#[inline(always)]
fn drop_marked<const P: usize>(cpu: impl Cpu, words: &mut [Word<P>]) -> u32 {
    let mut kept = 0;
    // The word that is being filled. Writing it every time is cheaper than asking if it is full.
    let mut filling = [0; P];
    for index in 0..words.len() {
        let Word { planes, marks } = std::mem::replace(&mut words[index], Word::zeroed());
        let planes = cpu.compress(planes, marks);
        let (target, used) = (kept / 64, kept as u32 % 64);
        kept += marks.count_zeros() as usize;
        for p in 0..P {
            let joined = filling[p] | planes[p] << used;
            words[target].planes[p] = joined;
            filling[p] = if kept / 64 == target { joined } else { planes[p] >> 1 >> (63 - used) };
        }
    }
    words[kept / 64].planes = filling;
    (64 * words.len() - kept) as u32
}

/// Columns in rising order, each with the lowest word of it that needs work.
struct Agenda(Vec<(u32, u32)>);

impl Agenda {
    fn new(width: usize) -> Result<Self> {
        memory::with_capacity(width).map(Self)
    }

    #[inline(always)]
    fn add(&mut self, column: usize, from: usize) {
        match self.0.last_mut() {
            Some((last, lowest)) if *last == column as u32 => *lowest = (*lowest).min(from as u32),
            _ => self.0.push((column as u32, from as u32)),
        }
    }

    #[inline(always)]
    fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        self.0.iter().map(|&(column, from)| (column as usize, from as usize))
    }
}
