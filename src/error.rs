//! What can go wrong, and where. The words of a message are put together only when it is shown.

use std::collections::TryReserveError;
use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The board breaks a rule. The box keeps every result small enough for registers.
    #[error("{} {}", .0.0, .0.1)]
    Board(Box<(Place, Fault)>),
    #[error("out of memory")]
    OutOfMemory,
    /// The watcher of a [`Poller`](crate::poll::Poller) ended the work.
    #[error("stopped")]
    Stopped,
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

/// A part of a board, counted from 0 with the top row first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Board,
    Row(usize),
    Cell(usize, usize),
}

impl Place {
    #[cold]
    pub fn has(self, fault: Fault) -> Error {
        Error::Board(Box::new((self, fault)))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board => write!(f, "board"),
            Self::Row(row) => write!(f, "board[{row}]"),
            Self::Cell(row, column) => write!(f, "board[{row}][{column}]"),
        }
    }
}

/// A broken rule. Its message goes on from the name of a [`Place`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("has more than 100,000 rows, which is the limit")]
    TooTall,
    #[error("has more than 100,000 cells, which is the limit for a row")]
    TooWide,
    #[error("is {rows} by {columns}, which is past the limit of 2^30 cells")]
    TooLarge { rows: usize, columns: usize },
    #[error("has {}, but m is {m}", Count(*.found, "row"))]
    WrongHeight { found: usize, m: usize },
    #[error(
        "has {} of {}, but m is {columns} and n is {rows}: m and n look swapped; \
         m counts rows and n counts columns",
        Count(*.rows, "row"), Count(*.columns, "cell")
    )]
    Swapped { rows: usize, columns: usize },
    #[error("has {}, but n is {n}: {excerpt}", Count(*.found, "cell"))]
    WrongWidth { found: usize, n: usize, excerpt: String },
    #[error("has {}, but the first row has {first}: {excerpt}", Count(*.found, "cell"))]
    Ragged { found: usize, first: usize, excerpt: String },
    #[error(
        "is {0:?}, which solutions use to mark an empty cell; write '.' for that, or use another letter for a block"
    )]
    EmptyMark(char),
    #[error(
        "is white space (U+{0:04X}); write a row's cells with nothing between them, and '.' for an empty cell"
    )]
    WhiteSpace(u32),
    #[error("is a control character (U+{0:04X}); remove it, or use a letter for a block")]
    Control(u32),
    #[error(
        "is a lone surrogate or no character at all (U+{0:04X}); check how the text was decoded"
    )]
    NoCharacter(u32),
    #[error(
        "is part of a block of several code points (U+{0:04X} joins its neighbour), but a cell is one code point; use a plain letter or emoji for that block"
    )]
    Joins(u32),
    #[error("is the byte 0x{0:02X}, which is not ASCII; decode the row to a str first")]
    NotAscii(u8),
    #[error(
        "is a block that floats over an empty cell; '.' may stand only above the blocks of its column"
    )]
    Floating,
    #[error("is {0}, but a cell is exactly one character")]
    NotOneCharacter(String),
    #[error("became shorter while it was being read; pass a copy that nothing else changes")]
    Shortened,
    #[error("is a 256th kind of block; a board may have at most 255")]
    TooManyKinds,
    #[error("mixes integers with characters; write every block of a board the same way")]
    Mixed,
}

impl Fault {
    /// For a wrong size, the number of rows or cells that were found, and that were wanted.
    pub fn counts(&self) -> Option<(usize, usize)> {
        match *self {
            Self::WrongHeight { found, m: wanted }
            | Self::Swapped { rows: found, columns: wanted }
            | Self::WrongWidth { found, n: wanted, .. }
            | Self::Ragged { found, first: wanted, .. } => Some((found, wanted)),
            _ => None,
        }
    }
}

/// "1 row", "2 rows".
struct Count(usize, &'static str);

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}{}", self.0, self.1, if self.0 == 1 { "" } else { "s" })
    }
}
