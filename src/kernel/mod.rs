//! Plays a board: rotate once, then find squares and filter until no square is left.
//!
//! Rotating gives each column as *planes*: plane `p` holds bit `p` of the code of each of its
//! cells, and bit `i` of a plane is the cell `i` above the floor. An empty cell is 0 in all.
//!
//! ```text
//!     C        column   A B B C   (codes 1 2 2 3, floor first)
//!     B   ->   plane 0  1 0 0 1
//!     B        plane 1  0 1 1 1
//!     A
//! ```
//!
//! [`tiny`] keeps a plane in one word, and [`small`] a whole board in vector registers. [`large`]
//! keeps one in memory and looks only where the last round changed something. Each is a [`Field`]
//! for the one loop in [`rounds`].

#[cfg(target_arch = "x86_64")]
mod avx2;
mod backend;
mod cpu;
mod glance;
mod large;
mod portable;
mod rotate;
mod small;
mod tiny;

pub use backend::{Backend, UnknownBackend};

use crate::board::{Checked, Summary};
use crate::error::Result;
use crate::poll::Poller;
use cpu::Cpu;
use large::Large;
use small::Small;

/// What a game comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub removed: u32,
    pub rounds: u32,
}

/// Cells of one column: bit `i` of `bits` stands for the cell `floor + i` above the floor.
#[derive(Clone, Copy)]
pub struct Marks {
    pub column: usize,
    pub floor: usize,
    pub bits: u64,
}

/// Is told what each round removes: column by column, floor first.
pub trait Observer {
    fn round(&mut self, removed: impl Iterator<Item = Marks>, poller: &mut Poller) -> Result<()>;
}

/// Recording nothing costs nothing.
impl Observer for () {
    #[inline(always)]
    fn round(&mut self, _: impl Iterator<Item = Marks>, _: &mut Poller) -> Result<()> {
        Ok(())
    }
}

/// A rotated board in play.
trait Field {
    /// Marks every cell that lies in a square, and says whether there was one.
    fn find_squares(&mut self, poller: &mut Poller) -> Result<bool>;

    fn marked(&self) -> impl Iterator<Item = Marks>;

    /// Drops the marked cells from their columns, so that the blocks above them fall.
    fn filter(&mut self, poller: &mut Poller) -> Result<()>;

    fn blocks_left(&self) -> u32;
}

/// The round loop.
#[inline(always)]
fn rounds(
    mut field: impl Field,
    blocks: u32,
    observer: &mut impl Observer,
    poller: &mut Poller,
) -> Result<Score> {
    let mut rounds = 0;
    while field.find_squares(poller)? {
        observer.round(field.marked(), poller)?;
        field.filter(poller)?;
        rounds += 1;
    }
    Ok(Score { removed: blocks - field.blocks_left(), rounds })
}

/// Plays a board with as few planes as its codes need.
#[inline(always)]
fn play(
    cpu: impl Cpu,
    board: &Checked,
    observer: &mut impl Observer,
    poller: &mut Poller,
) -> Result<Score> {
    if glance::shows_no_square(cpu, board) {
        return Ok(Score::default());
    }
    match board.summary.kinds {
        ..4 => play_planes::<2>(cpu, board, observer, poller),
        4..8 => play_planes::<3>(cpu, board, observer, poller),
        8..32 => play_planes::<5>(cpu, board, observer, poller),
        32.. => play_planes::<8>(cpu, board, observer, poller),
    }
}

#[inline(always)]
fn play_planes<const P: usize>(
    cpu: impl Cpu,
    board: &Checked,
    observer: &mut impl Observer,
    poller: &mut Poller,
) -> Result<Score> {
    let Summary { shape, blocks, .. } = board.summary;
    let side = shape.rows().max(shape.columns());
    if side <= 8 {
        cpu.run(
            #[inline(always)]
            || rounds(tiny::in_an_integer::<P>(board), blocks, observer, poller),
        )
    } else if side <= 16 {
        cpu.run(
            #[inline(always)]
            || rounds(tiny::in_a_vector::<_, P>(cpu, board), blocks, observer, poller),
        )
    } else if shape.is_small() {
        cpu.run(
            #[inline(always)]
            || rounds(Small::<_, P>::new(cpu, board), blocks, observer, poller),
        )
    } else {
        cpu.run(
            #[inline(always)]
            || rounds(Large::<_, P>::new(cpu, board, poller)?, blocks, observer, poller),
        )
    }
}
