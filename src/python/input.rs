//! The one entrance for a board, and for its size.

use pyo3::prelude::*;

use super::buffer::Buffer;
use super::rows::{Listed, Rows};
use super::{layer, raw, signals};
use crate::board::{Array, Grid, Letters, MAX_SIDE, Room, Shape, Stated};
use crate::error::{Fault, Place};

/// Copies a board into `room`, and checks it.
#[inline(always)]
pub fn read<'a>(
    board: &Bound<'_, PyAny>,
    stated: Stated,
    room: &'a mut impl Room,
    letters: Option<&mut Letters>,
) -> PyResult<Grid<'a>> {
    let Some(rows) = Listed::of(board) else {
        // Taken apart, so that the usual way keeps its result in registers. It saves 10 ns.
        let Grid { census, cells } = read_unlisted(board, stated, room, letters)?;
        return Ok(Grid { census, cells });
    };
    Grid::read(&Rows::new(rows, stated)?, room, letters, &mut signals::attached())
}

#[inline(never)]
fn read_unlisted<'a>(
    board: &Bound<'_, PyAny>,
    stated: Stated,
    room: &'a mut impl Room,
    letters: Option<&mut Letters>,
) -> PyResult<Grid<'a>> {
    let Some((buffer, layout)) = Buffer::of(board, false) else {
        let adapted = layer::call(board.py(), "board", (board,))?;
        if adapted.is_none() {
            return Err(Place::Board.has(Fault::TooTall).into());
        }
        return read(&adapted, stated, room, letters);
    };
    let array = Array::new(&buffer, &layout, 0, stated)?;
    Ok(Grid::read(&array, room, letters, &mut signals::attached())?)
}

/// The value of `m` or `n`.
#[inline(always)]
pub fn side(name: &str, value: &Bound<'_, PyAny>) -> PyResult<usize> {
    match raw::natural(value) {
        Some(side @ ..=MAX_SIDE) => Ok(side),
        _ => layer::call(value.py(), "side", (name, value))?.extract(),
    }
}

/// Refuses a size that no board may have, before anyone builds a board of it.
#[pyfunction]
pub fn check_size(m: &Bound<'_, PyAny>, n: &Bound<'_, PyAny>) -> PyResult<()> {
    Shape::new(side("m", m)?, side("n", n)?, Stated::NOTHING, Vec::new)?;
    Ok(())
}
