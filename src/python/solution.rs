//! `solution(m, n, board)`.

use pyo3::prelude::*;

use super::backend::chosen;
use super::objects::{Listed, ObjectLayout, c_api};
use super::{input, signals};
use crate::board::{SMALL_BYTES, Scratch, Stated};

type Any<'py> = Bound<'py, PyAny>;

/// The number of blocks that all the rounds remove from a board of m rows and n columns.
///
/// >>> solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"])
/// 14
#[pyfunction]
pub fn solution<'py>(m: &Any<'py>, n: &Any<'py>, board: &Any<'py>) -> PyResult<Any<'py>> {
    let small_side = |value: &Any| ObjectLayout::get().small_integer(value.as_ptr());
    let Some((m, n)) = small_side(m).zip(small_side(n)) else {
        return any_board(input::side("m", m)?, input::side("n", n)?, board);
    };
    match Listed::rows_of(board).and_then(|rows| rows.solve(m, n, chosen())) {
        Some(score) => c_api::integer(board.py(), score.removed as usize),
        None => any_board(m, n, board),
    }
}

#[inline(never)]
fn any_board<'py>(m: usize, n: usize, board: &Any<'py>) -> PyResult<Any<'py>> {
    let stated = Stated { m: Some(m), n: Some(n), joiners: false };
    let mut on_the_stack = [0; SMALL_BYTES];
    let mut scratch = Scratch::new(&mut on_the_stack);
    let checked = input::read(board, stated, &mut scratch, None)?;
    let score = signals::released_if_large(board.py(), checked.summary.shape, |poller| {
        chosen().count(&checked, poller)
    })?;
    c_api::integer(board.py(), score.removed as usize)
}
