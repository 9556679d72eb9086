//! The one entrance for a board, and for its size.

use pyo3::{prelude::*, types::PyInt};

use super::buffer::Buffer;
use super::{board::Board, borrowed::Listed, list_board::ListBoard};
use super::{embedded, signals};
use crate::board::{Array, Checked, Letters, MAX_SIDE, Scratch, Shape, Stated};
use crate::error::{Fault, Place};

/// Copies a board into `room`, and checks it.
#[inline(always)]
pub fn read<'a>(
    board: &Bound<'_, PyAny>,
    stated: Stated,
    room: &'a mut Scratch,
    letters: Option<&mut Letters>,
) -> PyResult<Checked<'a>> {
    let Some(rows) = Listed::of(board) else {
        // Taken apart, so that the usual way keeps its result in registers. It saves 10 ns.
        let Checked { summary, cells } = read_unlisted(board, stated, room, letters)?;
        return Ok(Checked { summary, cells });
    };
    Checked::read(&ListBoard::new(rows, stated)?, room, letters, &mut signals::attached())
}

#[inline(never)]
fn read_unlisted<'a>(
    board: &Bound<'_, PyAny>,
    stated: Stated,
    room: &'a mut Scratch,
    letters: Option<&mut Letters>,
) -> PyResult<Checked<'a>> {
    if let Ok(checked) = board.cast_exact::<Board>() {
        let stated = Stated { joiners: true, ..stated };
        return read(checked.get().rows.bind(board.py()), stated, room, letters);
    }
    let Some((buffer, layout)) = Buffer::of(board, false) else {
        let adapted = embedded::board(board.py(), board)?;
        if adapted.is_none() {
            return Err(Place::Board.has(Fault::TooTall).into());
        }
        return read(&adapted, stated, room, letters);
    };
    let array = Array::new(&buffer, &layout, 0, stated)?;
    Ok(Checked::read(&array, room, letters, &mut signals::attached())?)
}

/// The value of `m` or `n`.
#[inline(always)]
pub fn side(name: &str, value: &Bound<'_, PyAny>) -> PyResult<usize> {
    match value.cast_exact::<PyInt>().map(|value| value.extract()) {
        Ok(Ok(side @ ..=MAX_SIDE)) => Ok(side),
        _ => embedded::side(value.py(), name, value)?.extract(),
    }
}

/// Refuses a size that no board may have, before anyone builds a board of it.
#[pyfunction]
pub fn check_size(m: &Bound<'_, PyAny>, n: &Bound<'_, PyAny>) -> PyResult<()> {
    Shape::new(side("m", m)?, side("n", n)?, Stated::NOTHING, Vec::new)?;
    Ok(())
}
