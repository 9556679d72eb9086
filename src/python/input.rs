//! The one entrance for a board, and for its size.

use pyo3::{prelude::*, types::PyInt};

use super::list_board::ListBoard;
use super::objects::{Board, Buffer, Holding, Listed};
use super::{adapt, signals};
use crate::board::{Array, Checked, Letters, MAX_SIDE, Scratch, Shape, Stated};
use crate::error::{Fault, Place};

/// Copies a board into `scratch`, and checks it.
#[inline(always)]
pub fn read<'a>(
    board: &Bound<'_, PyAny>,
    stated: Stated,
    scratch: &'a mut Scratch,
    letters: Option<&mut Letters>,
) -> PyResult<Checked<'a>> {
    let Some(rows) = Listed::of(board) else {
        // Taken apart, so that the usual way keeps its result in registers. It saves 10 ns.
        let Checked { summary, cells } = read_unlisted(board, stated, scratch, letters)?;
        return Ok(Checked { summary, cells });
    };
    Checked::read(&ListBoard::new(rows, stated)?, scratch, letters, &mut signals::attached())
}

#[inline(never)]
fn read_unlisted<'a>(
    board: &Bound<'_, PyAny>,
    stated: Stated,
    scratch: &'a mut Scratch,
    letters: Option<&mut Letters>,
) -> PyResult<Checked<'a>> {
    if let Ok(checked) = board.cast_exact::<Board>() {
        let stated = Stated { joiners: true, ..stated };
        return read(checked.get().rows.bind(board.py()), stated, scratch, letters);
    }
    let Some((buffer, layout)) = Buffer::of(board, Holding::OneBoard) else {
        let adapted = adapt::board(board.py(), board)?;
        if adapted.is_none() {
            return Err(Place::Board.has(Fault::TooTall).into());
        }
        return read(&adapted, stated, scratch, letters);
    };
    let array = Array::new(&buffer, &layout, 0, stated)?;
    Ok(Checked::read(&array, scratch, letters, &mut signals::attached())?)
}

/// The value of `m` or `n`.
#[inline(always)]
pub fn side(name: &str, value: &Bound<'_, PyAny>) -> PyResult<usize> {
    match value.cast_exact::<PyInt>().map(|value| value.extract()) {
        Ok(Ok(side @ ..=MAX_SIDE)) => Ok(side),
        _ => adapt::side(value.py(), name, value)?.extract(),
    }
}

/// Whether the core can read this array as one board, or as `many`.
#[pyfunction]
pub fn is_readable(array: &Bound<'_, PyAny>, many: bool) -> bool {
    Buffer::of(array, if many { Holding::ManyBoards } else { Holding::OneBoard }).is_some()
}

/// Refuses a size that no board may have, before anyone builds a board of it.
#[pyfunction]
pub fn check_size(m: &Bound<'_, PyAny>, n: &Bound<'_, PyAny>) -> PyResult<()> {
    Shape::new(side("m", m)?, side("n", n)?, Stated::NOTHING, Vec::new)?;
    Ok(())
}
