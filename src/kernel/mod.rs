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
mod portable;
mod reader;
mod rotate;
mod small;
mod tiny;
mod words;

pub use backend::{Backend, UnknownBackend};
pub use portable::Portable;

use crate::board::{Checked, Rows, Summary, Unchecked};
use crate::error::Result;
use crate::poll::Poller;
use bands::Bands;
use cpu::Cpu;
use large::Large;
use reader::Reader;
use words::{Eights, Sixteens};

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
    /// Takes one round, before its blocks fall.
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

    /// The cells that the last search marked.
    fn marked(&self) -> impl Iterator<Item = Marks>;

    /// Drops the marked cells from their columns, so that the blocks above them fall.
    fn filter(&mut self, poller: &mut Poller) -> Result<()>;

    /// The number of cells that are not empty.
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

/// Evaluates `$play` with the [`Reader`] that is fastest for the size of a small board.
macro_rules! with_reader {
    ($cpu:ident, $rows:ident, |$reader:ident| $play:expr) => {{
        let narrow = $cpu.narrow();
        match $rows.shape().rows().max($rows.shape().columns()) {
            ..=8 => with_reader!(narrow, $reader = Eights::new($rows), $play),
            9..=16 => with_reader!(narrow, $reader = Sixteens::new(narrow, $rows), $play),
            17.. => with_reader!($cpu, $reader = Bands::new($cpu, $rows), $play),
        }
    }};
    ($cpu:ident, $reader:ident = $new:expr, $play:expr) => {
        $cpu.run(
            #[inline(always)]
            move || {
                let $reader = $new;
                $play
            },
        )
    };
}

/// Plays a board of any size, and tells `observer` of each round.
#[inline(always)]
pub fn play(
    cpu: impl Cpu,
    board: &Checked,
    observer: &mut impl Observer,
    poller: &mut Poller,
) -> Result<Score> {
    let Summary { shape, empty, kinds, blocks } = board.summary;
    if !shape.fits_a_square() {
        return Ok(Score::default());
    }
    if !shape.is_small() {
        return with_planes!(kinds, |P| {
            // As two functions, so that rotating takes no registers from the round loop.
            let field = cpu.run(
                #[inline(always)]
                || Large::<_, P>::new(cpu, board, poller),
            )?;
            cpu.run(
                #[inline(always)]
                || rounds(field, blocks, observer, poller),
            )
        });
    }
    let rows = &board.whole();
    with_reader!(cpu, rows, |reader| {
        if is_worth_a_glance(board.summary) && reader.no_four_alike().0 {
            return Ok(Score::default());
        }
        with_planes!(kinds, |P| rounds(reader.rotate::<P>(empty).0, blocks, observer, poller))
    })
}

/// Four random cells match once in kinds³ times. So with many kinds of block most boards hold no
/// square at all, and need not be rotated.
#[inline(always)]
fn is_worth_a_glance(summary: Summary) -> bool {
    summary.shape.area() < usize::from(summary.kinds).pow(3)
}

/// Plays a small board where it lies. Gives `None` if it must be copied and checked first.
#[inline(always)]
pub fn count_in_place(cpu: impl Cpu, rows: &impl Unchecked) -> Option<Score> {
    if !rows.shape().fits_a_square() {
        return None;
    }
    with_reader!(cpu, rows, |reader| count_unchecked(&reader, rows))
}

/// The planes depend on the span, which is only certain once every row has been loaded. So this
/// rotates for the likely span, and gives up in the rare case that the rows do not keep to it.
#[inline(always)]
fn count_unchecked(reader: &impl Reader, rows: &impl Unchecked) -> Option<Score> {
    let summary_of = |span| Summary::of_plain(rows.shape(), span, rows.bytes());
    let mut span = reader.likely_span();
    if is_worth_a_glance(summary_of(span)?) {
        let (no_square, seen) = reader.no_four_alike();
        if no_square {
            return summary_of(seen).map(|_| Score::default());
        }
        span = seen;
    }
    let Summary { empty, kinds, blocks, .. } = summary_of(span)?;
    with_planes!(kinds, |P| {
        let (field, seen) = reader.rotate::<P>(empty);
        if !span.covers(seen) {
            return None;
        }
        rounds(field, blocks, &mut (), &mut Poller::never_stopping()).ok()
    })
}
