//! `solution(m, n, board)`.

use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;

use super::errors::{Failure, Outcome};
use super::raw::{self, Shortcut};
use super::{chosen, input, signals};
use crate::board::{Draft, MAX_SIDE, Shape, Size};
use crate::error::Place;
use crate::pace::Pace;

/// The number of blocks that all the rounds remove from a board of m rows and n columns.
///
/// >>> solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"])
/// 14
#[pyfunction]
pub fn solution<'py>(
    m: &Bound<'py, PyAny>,
    n: &Bound<'py, PyAny>,
    board: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let size = Size { m: side("m", m)?, n: side("n", n)? };
    let removed = match SmallBoard::answer(size.m, size.n, board) {
        Some(removed) => removed,
        None => count(board, size)?,
    };
    raw::integer(board.py(), removed as usize)
}

/// Nearly every call ends in this shortcut.
pub struct SmallBoard;

impl Shortcut for SmallBoard {
    #[inline(always)]
    fn answer(m: usize, n: usize, board: &Bound<'_, PyAny>) -> Option<u32> {
        input::with_small_grid(
            board,
            #[inline(always)]
            |grid| {
                let shape = grid.census.shape;
                let as_stated = (shape.rows(), shape.columns()) == (m, n);
                as_stated.then(|| chosen().count(grid, &mut Pace::unwatched()).ok())?
            },
        )
    }
}

#[inline(never)]
fn count(board: &Bound<'_, PyAny>, size: Size) -> Outcome<u32> {
    let mut draft = Draft::new();
    let grid = input::with_source(board, Some(size), |source| {
        draft.read(source, &mut signals::attached())
    })?;
    Ok(signals::released_if_large(board.py(), grid.census.shape, |pace| {
        chosen().count(&grid, pace)
    })?)
}

/// Refuses a size that no board may have, before anyone builds a board of it.
#[pyfunction]
pub fn check_size(m: &Bound<'_, PyAny>, n: &Bound<'_, PyAny>) -> Outcome<()> {
    Shape::new(side("m", m)?, side("n", n)?, None, String::new)?;
    Ok(())
}

#[inline(always)]
fn side(name: &str, value: &Bound<'_, PyAny>) -> Outcome<usize> {
    match value.extract::<isize>() {
        Ok(side) if side as usize <= MAX_SIDE => Ok(side as usize),
        other => Err(bad_side(name, value, other)),
    }
}

#[cold]
fn bad_side(name: &str, value: &Bound<'_, PyAny>, extracted: PyResult<isize>) -> Failure {
    let found = match extracted {
        Ok(side) => side.to_string(),
        Err(error) if error.is_instance_of::<PyOverflowError>(value.py()) => "out of range".into(),
        Err(error) if error.is_instance_of::<PyTypeError>(value.py()) => {
            return Failure::wrong_type(
                name,
                value,
                "it must be an integer, as in solution(m, n, board)",
            );
        }
        Err(error) => return error.into(),
    };
    Failure::Value(
        Place::Board,
        format!("{name} is {found}; it must be from 0 to the limit of 100,000"),
    )
}
