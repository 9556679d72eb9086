//! An endless stream of random cells, in which each letter is exactly as likely as any other.
//!
//! One number from the generator gives several *groups* of cells, and a table spells each group
//! out. A seed must always give the same stream, so none of the constants here may change.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::error::Result;
use crate::memory;

/// A group is copied as one word.
const LONGEST_GROUP: usize = 8;

/// Their table stays in the fastest cache.
const MOST_GROUPS: u64 = 4096;

const MOST_GROUPS_A_DRAW: usize = 8;

/// With no more outcomes than this, at most one draw in 256 is thrown away.
const MOST_OUTCOMES: u64 = 1 << 56;

/// Cells are made in advance, about so many at a time.
const STOCK: usize = 4096;

pub struct RandomCells {
    generator: Xoshiro256PlusPlus,
    /// Every run of `group_length` cells.
    groups: Vec<[u8; LONGEST_GROUP]>,
    group_length: usize,
    groups_a_draw: usize,
    /// A draw that leaves less than this would make some outcomes likelier than others.
    least_remainder: u64,
    stock: Vec<u8>,
    /// The part of `stock` that has not been given out.
    unused: std::ops::Range<usize>,
}

impl RandomCells {
    /// Each cell is one of `symbols`, of which there are 1 to 256.
    pub fn new(seed: [u8; 32], symbols: &[u8]) -> Result<Self> {
        let base = symbols.len() as u64;
        let (group_length, count) = highest_power(base, LONGEST_GROUP, MOST_GROUPS);
        let (groups_a_draw, outcomes) = highest_power(count, MOST_GROUPS_A_DRAW, MOST_OUTCOMES);
        let mut groups = memory::with_capacity(count as usize)?;
        groups.extend((0..count as usize).map(|number| spelled(number, symbols)));
        Ok(Self {
            generator: Xoshiro256PlusPlus::from_seed(seed),
            groups,
            group_length,
            groups_a_draw,
            least_remainder: outcomes.wrapping_neg() % outcomes,
            stock: memory::zeros(STOCK + MOST_GROUPS_A_DRAW * LONGEST_GROUP)?,
            unused: 0..0,
        })
    }

    /// Writes the next cells of the stream.
    pub fn fill(&mut self, mut cells: &mut [u8]) {
        while !cells.is_empty() {
            if self.unused.is_empty() {
                self.restock();
            }
            let count = cells.len().min(self.unused.len());
            let (now, later) = cells.split_at_mut(count);
            now.copy_from_slice(&self.stock[self.unused.start..][..count]);
            self.unused.start += count;
            cells = later;
        }
    }

    /// Lemire's method, for several numbers at once: each product's high half is the next number.
    fn restock(&mut self) {
        // Copies, which can stay in registers.
        let mut generator = self.generator.clone();
        let (groups, stock) = (self.groups.as_slice(), self.stock.as_mut_slice());
        let mut made = 0;
        while made < STOCK {
            let mut remainder = generator.next_u64();
            let mut end = made;
            for _ in 0..self.groups_a_draw {
                let product = u128::from(remainder) * groups.len() as u128;
                stock[end..][..LONGEST_GROUP].copy_from_slice(&groups[(product >> 64) as usize]);
                remainder = product as u64;
                end += self.group_length;
            }
            if remainder >= self.least_remainder {
                made = end;
            }
        }
        self.generator = generator;
        self.unused = 0..made;
    }
}

/// The highest exponent up to `most` whose power is within `limit`, and that power.
fn highest_power(base: u64, most: usize, limit: u64) -> (usize, u64) {
    let (mut exponent, mut power) = (1, base);
    while exponent < most && power.saturating_mul(base) <= limit {
        exponent += 1;
        power *= base;
    }
    (exponent, power)
}

/// The digits of a number, lowest first, with `symbols` as the digits.
fn spelled(mut number: usize, symbols: &[u8]) -> [u8; LONGEST_GROUP] {
    std::array::from_fn(|_| {
        let digit = number % symbols.len();
        number /= symbols.len();
        symbols[digit]
    })
}
