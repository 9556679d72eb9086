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
#[cfg(target_arch = "x86_64")]
mod avx512;
mod backend;
mod bands;
pub mod cpu;
mod large;
mod load;
mod portable;
mod rotate;
mod small;
mod tiny;
mod words;

use std::sync::atomic::{Ordering, compiler_fence};

pub use backend::{Backend, UnknownBackend};
pub use portable::Portable;

use crate::board::{Checked, Rows, Summary, Unchecked};
use crate::error::Result;
use crate::poll::Poller;
use bands::Bands;
use cpu::Cpu;
use large::Large;
use load::Loaded;
use words::{Integers, Vectors};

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
pub(crate) trait Field {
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

/// Evaluates `$play` with the constant `$P` set to the fewest planes that tell `$kinds` apart.
macro_rules! with_planes {
    ($kinds:expr, |$P:ident| $play:expr) => {
        match $kinds {
            ..4 => with_planes!($P = 2, $play),
            4..8 => with_planes!($P = 3, $play),
            8..32 => with_planes!($P = 5, $play),
            32.. => with_planes!($P = 8, $play),
        }
    };
    ($P:ident = $planes:literal, $play:expr) => {{
        const $P: usize = $planes;
        $play
    }};
}

/// Loads the rows of a small board in the way that is fastest for its size, and evaluates `$play`.
macro_rules! with_registers {
    ($cpu:expr, $rows:expr, |$loaded:ident| $play:expr) => {{
        let rows = &$rows;
        match rows.shape().rows().max(rows.shape().columns()) {
            ..=8 => with_registers!(@ $cpu.narrow(), Integers, rows, $loaded, $play),
            9..=16 => with_registers!(@ $cpu.narrow(), Vectors, rows, $loaded, $play),
            17.. => with_registers!(@ $cpu, Bands, rows, $loaded, $play),
        }
    }};
    (@ $cpu:expr, $Loaded:ident, $rows:ident, $loaded:ident, $play:expr) => {{
        let cpu = $cpu;
        cpu.run(
            #[inline(always)]
            move || {
                let $loaded = $Loaded::load(cpu, $rows);
                $play
            },
        )
    }};
}

/// Plays a board of any size, and tells `observer` of each round.
#[inline(always)]
pub fn play(
    cpu: impl Cpu,
    board: &Checked,
    observer: &mut impl Observer,
    poller: &mut Poller,
) -> Result<Score> {
    let Summary { shape, kinds, blocks, .. } = board.summary;
    if !shape.fits_a_square() {
        return Ok(Score::default());
    }
    if shape.is_small() {
        return with_registers!(cpu, board.part(0, 0), |loaded| {
            play_loaded(loaded, board.summary, observer, poller)
        });
    }
    with_planes!(kinds, |P| cpu.run(
        #[inline(always)]
        || rounds(Large::<_, P>::new(cpu, board, poller)?, blocks, observer, poller),
    ))
}

/// Plays a small board where it lies. Gives `None` if it is not plain, and must be checked first.
#[inline(always)]
pub fn count_in_place(cpu: impl Cpu, rows: &impl Unchecked) -> Option<Score> {
    if !rows.shape().fits_a_square() {
        return None;
    }
    with_registers!(cpu, *rows, |loaded| {
        // Another thread may write to an array, so the compiler must not load a row again.
        compiler_fence(Ordering::SeqCst);
        let summary = Summary::of_plain(rows.shape(), loaded.span(), rows.bytes())?;
        // A small board is over too soon to be stopped, and nothing else can fail.
        play_loaded(loaded, summary, &mut (), &mut Poller::new(&|| Ok(()))).ok()
    })
}

#[inline(always)]
fn play_loaded<C: Cpu>(
    loaded: impl Loaded<C>,
    Summary { shape, empty, kinds, blocks }: Summary,
    observer: &mut impl Observer,
    poller: &mut Poller,
) -> Result<Score> {
    // Four random cells match once in kinds³ times. So with many kinds of block most boards hold no
    // square at all, and need not be rotated.
    let worth_a_glance = shape.area() < usize::from(kinds).pow(3);
    if worth_a_glance && loaded.no_four_alike() {
        return Ok(Score::default());
    }
    with_planes!(kinds, |P| rounds(loaded.rotate::<P>(empty), blocks, observer, poller))
}
