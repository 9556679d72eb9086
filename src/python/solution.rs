//! `solution(m, n, board)`, and the same for the text of a judge's files.

use pyo3::prelude::*;

use super::backend::chosen;
use super::board::Board;
use super::in_place::ObjectLayout;
use super::{c_api, input, signals};
use crate::board::{SMALL_ROOM, Scratch, Stated};
use crate::judge;

type Any<'py> = Bound<'py, PyAny>;

/// The number of blocks that all the rounds remove from a board of m rows and n columns.
///
/// >>> solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"])
/// 14
#[pyfunction]
pub fn solution<'py>(m: &Any<'py>, n: &Any<'py>, board: &Any<'py>) -> PyResult<Any<'py>> {
    let side = |value: &Any| ObjectLayout::get().small_integer(value.as_ptr());
    let Some((m, n)) = side(m).zip(side(n)) else {
        return any_board(input::side("m", m)?, input::side("n", n)?, board);
    };
    match Board::listed_rows(board).and_then(|rows| rows.solve(m, n, chosen())) {
        Some(score) => c_api::integer(board.py(), score.removed as usize),
        None => any_board(m, n, board),
    }
}

#[inline(never)]
fn any_board<'py>(m: usize, n: usize, board: &Any<'py>) -> PyResult<Any<'py>> {
    let stated = Stated { m: Some(m), n: Some(n), joiners: false };
    let mut small = [0; SMALL_ROOM];
    let mut room = Scratch::new(&mut small);
    let checked = input::read(board, stated, &mut room, None)?;
    let score = signals::released_if_large(board.py(), checked.summary.shape, |poller| {
        chosen().count(&checked, poller)
    })?;
    c_api::integer(board.py(), score.removed as usize)
}

/// For the cases that plainly start a text: their answers, their numbers of lines, and their bytes.
#[pyfunction]
pub fn solve_run<'py>(py: Python<'py>, text: &[u8]) -> PyResult<(Any<'py>, Any<'py>, usize)> {
    let judge::Run { cases, length } = judge::solve_run(text, chosen(), &mut signals::attached())?;
    let answers = c_api::list_of(py, &cases, |&(answer, _)| answer)?;
    Ok((answers, c_api::list_of(py, &cases, |&(_, lines)| lines)?, length))
}

/// For a JSON record with a plain board: the record with `NaN` in its place, m, n and the answer.
#[pyfunction]
pub fn solve_listed(line: &str) -> Option<(String, usize, usize, u32)> {
    let (list, shape, answer) = judge::solve_listed(line, chosen())?;
    let (before, after) = (&line[..list.start], &line[list.end..]);
    let is_alone = !before.contains("NaN") && !after.contains("NaN");
    (is_alone && line.len() < 1 << 20)
        .then(|| ([before, "NaN", after].concat(), shape.rows(), shape.columns(), answer))
}
