//! Decides what kind of board a Python object is.

use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyList, PyString, PyTuple};

use super::array::Stack;
use super::board::Board;
use super::errors::{Failure, Outcome};
use super::rows::{Rows, is_sequence};
use super::{raw, refusals};
use crate::board::{Bytes, Census, Grid, SMALL_ROOM, Size, Source};

/// The shortcut for a small, plain board that is a list or tuple of strings. For anything else,
/// right or wrong, it gives `None`, and [`with_source`] does the work.
#[inline(always)]
pub fn with_small_grid<R>(
    board: &Bound<'_, PyAny>,
    then: impl FnOnce(&Grid) -> Option<R>,
) -> Option<R> {
    raw::with_small_rows(rows_of(board), |shape, span, cells| {
        then(&Grid { census: Census::of_plain(shape, span, Bytes::Text)?, cells })
    })
}

/// The same shortcut, into room that the caller keeps.
#[inline(always)]
pub fn read_small(board: &Bound<'_, PyAny>, cells: &mut [u8; SMALL_ROOM]) -> Option<Census> {
    let (shape, span) = raw::copy_small_rows(rows_of(board), cells)?;
    Census::of_plain(shape, span, Bytes::Text)
}

/// Hands `then` a way to read `board`, whose size has been checked.
pub fn with_source<R>(
    board: &Bound<'_, PyAny>,
    stated: Option<Size>,
    then: impl FnOnce(&dyn Source<Error = Failure>) -> Outcome<R>,
) -> Outcome<R> {
    let board = rows_of(board);
    if board.is_exact_instance_of::<PyList>() || board.is_exact_instance_of::<PyTuple>() {
        return then(&Rows::new(board, stated)?);
    }
    if is_text(board) {
        return Err(Failure::wrong_type(
            "board",
            board,
            "pass a list of rows, or read text with friends4block.parse",
        ));
    }
    // A DataFrame stands for its values. As a sequence it would give its column labels.
    let values = board
        .getattr_opt(raw::text(board.py(), "to_numpy")?)?
        .map(|method| method.call0())
        .transpose()?;
    let board = values.as_ref().unwrap_or(board);
    refusals::refuse_absurd(board, "board")?;
    if let Some(indices) = refusals::first_masked(board)? {
        return Err(refusals::masked(refusals::place(&indices)));
    }
    raw::with_buffer(board, |buffer| match buffer.and_then(Stack::of_one) {
        Some(stack) => then(&stack.board(0, stated)?),
        None if is_sequence(board)? => then(&Rows::new(board, stated)?),
        None => {
            Err(Failure::wrong_type("board", board, "pass a list of rows, such as ['AAB', 'AAC']"))
        }
    })
}

/// The rows of a [`Board`], and any other object as it is.
#[inline(always)]
fn rows_of<'a, 'py>(object: &'a Bound<'py, PyAny>) -> &'a Bound<'py, PyAny> {
    if object.is_exact_instance_of::<PyList>() {
        return object;
    }
    object.cast_exact::<Board>().map_or(object, |board| board.get().rows.bind(object.py()))
}

pub fn is_text(object: &Bound<'_, PyAny>) -> bool {
    object.is_instance_of::<PyString>()
        || object.is_instance_of::<PyBytes>()
        || object.is_instance_of::<PyByteArray>()
}
