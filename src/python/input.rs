//! Decides what kind of board a Python object is.

use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyString};

use super::errors::{Failure, Outcome};
use super::raw;
use super::rows::{Rows, is_sequence};
use crate::board::{Bytes, Census, Grid, Size, Source};

/// The shortcut for a small, plain board that is a list or tuple of strings. For anything else,
/// right or wrong, it gives `None`, and [`with_source`] does the work.
#[inline(always)]
pub fn with_small_grid<R>(
    board: &Bound<'_, PyAny>,
    then: impl FnOnce(&Grid) -> Option<R>,
) -> Option<R> {
    raw::with_small_rows(board, |shape, span, cells| {
        then(&Grid { census: Census::of_plain(shape, span, Bytes::Text)?, cells })
    })
}

/// Hands `then` a way to read `board`, whose size has been checked.
pub fn with_source<R>(
    board: &Bound<'_, PyAny>,
    stated: Option<Size>,
    then: impl FnOnce(&dyn Source<Error = Failure>) -> Outcome<R>,
) -> Outcome<R> {
    if is_text(board) {
        return Err(Failure::wrong_type(
            "board",
            board,
            "pass a list of rows, or read text with friends4block.parse",
        ));
    }
    if !is_sequence(board)? {
        return Err(Failure::wrong_type(
            "board",
            board,
            "pass a list of rows, such as ['AAB', 'AAC']",
        ));
    }
    then(&Rows::new(board, stated)?)
}

pub fn is_text(object: &Bound<'_, PyAny>) -> bool {
    object.is_instance_of::<PyString>()
        || object.is_instance_of::<PyBytes>()
        || object.is_instance_of::<PyByteArray>()
}
