//! What a board is: the one set of rules behind every entry point.
//!
//! There are two ways from a [`Source`] to a [`Checked`] board. Nearly every board is *plain*: one
//! byte a cell, with nothing but blocks between its lowest byte and its highest. Its bytes are used
//! as they are. Any other board goes row by row through the [`Encoder`], which finds every error.

mod array;
mod cell;
mod encoder;
mod palette;
mod plain;
mod rows;
mod scratch;
mod shape;

pub use array::{Array, Axis, Layout, Memory};
pub use cell::{Cell, SHOWN, trim};
pub use encoder::Encoder;
pub use palette::Letters;
pub use plain::{Bytes, Span, Spans, may_be_plain};
pub use rows::{InPlace, Rows, Storage, Unchecked, Upwards, WINDOW};
pub use scratch::Scratch;
pub use shape::{MAX_AREA, MAX_ITEMS, MAX_SIDE, SMALL_BYTES, SMALL_SIDE, Shape, Stated};

use crate::error::Error;
use crate::poll::Poller;

/// Bytes of no meaning after a board's last cell, so that a vector can be loaded from any cell.
const SLACK: usize = WINDOW;

/// A copy of a board that keeps the rules.
#[derive(Clone, Copy)]
pub struct Checked<'a> {
    pub summary: Summary,
    /// One byte a cell, row after row from the top, and then [`SLACK`].
    pub cells: &'a [u8],
}

/// What checking a board found out.
#[derive(Clone, Copy)]
pub struct Summary {
    pub shape: Shape,
    /// The byte that stands for an empty cell. The `kinds` bytes after it stand for blocks.
    pub empty: u8,
    pub kinds: u8,
    pub blocks: u32,
}

/// Somewhere that a board can be read from.
pub trait Source {
    /// What reading can fail with, which includes a broken rule.
    type Error: From<Error>;

    /// Its size, which is known to be within the limits.
    fn shape(&self) -> Shape;

    /// Copies the cells as one byte each. Gives `None`, and no error, if any does not fit that.
    fn copy(
        &self,
        cells: &mut [u8],
        poller: &mut Poller,
    ) -> Result<Option<(Bytes, Span)>, Self::Error>;

    /// Hands each row to the encoder.
    fn encode(&self, encoder: &mut Encoder, poller: &mut Poller) -> Result<(), Self::Error>;
}

impl<'a> Checked<'a> {
    /// Copies and checks a board. If `letters` are asked for, the board's bytes are their indices.
    #[inline(always)]
    pub fn read<S: Source>(
        source: &S,
        scratch: &'a mut Scratch,
        letters: Option<&mut Letters>,
        poller: &mut Poller,
    ) -> Result<Self, S::Error> {
        let shape = source.shape();
        let cells = scratch.take(shape.bytes_needed())?;
        let mut text = None;
        if letters.is_none()
            && let Some((bytes, span)) = source.copy(&mut cells[..shape.area()], poller)?
        {
            if let Some(summary) = Summary::of_plain(shape, span, bytes) {
                return Ok(Self { summary, cells });
            }
            text = (bytes == Bytes::Text).then_some(span);
        }
        let (kinds, blocks) = encoder::encode(source, cells, text, letters, poller)?;
        Ok(Self { summary: Summary { shape, empty: 0, kinds, blocks }, cells })
    }
}
