//! What a board is: the one set of rules behind every entry point.
//!
//! There are two ways from a [`Source`] to a [`Grid`]. Nearly every board is *plain*: one byte a
//! cell, with nothing but blocks between its lowest byte and its highest. Its bytes are copied and
//! used as they are. Any other board goes cell by cell through the [`Checker`], which also finds
//! every error.

mod cell;
mod checker;
mod lines;
mod palette;
mod plain;
mod shape;

pub use cell::{Cell, trim};
pub use checker::Checker;
pub use lines::Lines;
pub use palette::{Letters, Palette};
pub use plain::{Bytes, Span};
pub use shape::{MAX_SIDE, SMALL_SIDE, Shape, Size};

use crate::error::{Error, Result};
use crate::memory;
use crate::pace::Pace;

/// Bytes of no meaning after a grid's last cell, so that a vector can be loaded from any cell.
pub const SLACK: usize = 32;

/// The room that the cells of any small board take.
pub const SMALL_ROOM: usize = SMALL_SIDE * SMALL_SIDE + SLACK;

/// A checked board.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    pub census: Census,
    /// One byte a cell, row after row from the top, and then [`SLACK`].
    pub cells: &'a [u8],
}

/// What checking a board found out.
#[derive(Clone, Copy)]
pub struct Census {
    pub shape: Shape,
    /// A cell's *code* is its byte plus this: 0 when it is empty, and 1 to `kinds` for a block.
    pub offset: i16,
    pub kinds: u8,
    pub blocks: u32,
}

/// Somewhere that a board can be read from.
pub trait Source {
    type Error: From<Error>;

    fn shape(&self) -> Shape;

    /// Copies the cells as one byte each. Gives `None`, and no error, if any does not fit that.
    fn copy(&self, cells: &mut [u8], pace: &mut Pace) -> Result<Option<Bytes>, Self::Error>;

    /// Hands each row to the checker.
    fn spell(&self, checker: &mut Checker) -> Result<(), Self::Error>;
}

impl<'a> Grid<'a> {
    /// Reads a board into `cells`, which has the length that [`Shape::room`] gives.
    pub fn read<S: Source + ?Sized>(
        source: &S,
        cells: &'a mut [u8],
        pace: &mut Pace,
    ) -> Result<Self, S::Error> {
        let shape = source.shape();
        let area = &mut cells[..shape.area()];
        if let Some(bytes) = source.copy(area, pace)?
            && let Some(census) = Census::of_plain(shape, Span::of(area, pace)?, bytes)
        {
            return Ok(Self { census, cells });
        }
        Ok(Self::spell(source, cells, pace)?.0)
    }

    /// Reads a board cell by cell, which also tells what each code stands for.
    pub fn spell<S: Source + ?Sized>(
        source: &S,
        cells: &'a mut [u8],
        pace: &mut Pace,
    ) -> Result<(Self, Palette), S::Error> {
        let mut checker = Checker::new(source.shape(), cells, pace);
        source.spell(&mut checker)?;
        let (census, palette) = checker.finish();
        Ok((Self { census, cells }, palette))
    }
}

/// Room for one board's cells, which is on the stack unless the board is large.
pub struct Draft {
    small: [u8; SMALL_ROOM],
    large: Vec<u8>,
}

impl Draft {
    #[expect(clippy::new_without_default, reason = "nothing needs a default")]
    pub fn new() -> Self {
        Self { small: [0; SMALL_ROOM], large: Vec::new() }
    }

    pub fn room(&mut self, shape: Shape) -> Result<&mut [u8]> {
        let room = shape.room();
        if room <= SMALL_ROOM {
            return Ok(&mut self.small[..room]);
        }
        if self.large.len() < room {
            self.large = memory::zeros(room)?;
        }
        Ok(&mut self.large[..room])
    }

    pub fn read<S: Source + ?Sized>(
        &mut self,
        source: &S,
        pace: &mut Pace,
    ) -> Result<Grid<'_>, S::Error> {
        Grid::read(source, self.room(source.shape())?, pace)
    }
}
