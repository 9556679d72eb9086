//! `solve_many`, and the batch that `_batch.py` fills from anything but a list or tuple.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyTuple};

use super::backend::chosen;
use super::board::Board;
use super::borrowed::Listed;
use super::buffer::Buffer;
use super::errors::BoardError;
use super::{c_api, embedded, input, signals};
use crate::board::{SMALL_SIDE, Stated};
use crate::{batch, error::Error, kernel::Score, poll::Poller};

const MAX_WORKERS: usize = 256;

/// The answer for each board, in order: a list, or an int64 array when given an array.
///
/// An item may also be a `Case`, as `load` gives.
/// `workers` is the number of threads, or -1 for one on each core; 1 starts none.
/// `progress` draws a bar. `return_rounds` gives a pair: the answers, and the numbers of rounds.
///
/// >>> solve_many([["AA", "AA"], ["AB", "BA"]])
/// [4, 0]
#[pyfunction]
#[pyo3(signature = (boards, *, workers = 1, progress = false, return_rounds = false))]
pub fn solve_many<'py>(
    boards: &Bound<'py, PyAny>,
    workers: isize,
    progress: bool,
    return_rounds: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let inner = batch::Batch::new(chosen(), count_workers(workers)?);
    let (py, mut batch) = (boards.py(), Batch { inner, solved: 0 });
    if progress || Listed::of(boards).is_none() {
        return embedded::solve_many(py, batch, boards, progress, return_rounds);
    }
    while batch.add_some(py, boards)? > 0 {}
    let answers = batch.column(py, false, false)?;
    if return_rounds {
        (answers, batch.column(py, true, false)?).into_bound_py_any(py)
    } else {
        Ok(answers)
    }
}

/// How many work at once. For -1, that is the cores that this process may use.
#[pyfunction]
pub fn count_workers(workers: isize) -> PyResult<usize> {
    match workers {
        -1 => Ok(std::thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS)),
        1.. => Ok(MAX_WORKERS.min(workers as usize)),
        _ => Err(PyValueError::new_err(format!(
            "workers is {workers}; it must be 1 or more, or -1 for every core"
        ))),
    }
}

#[pyclass(module = "friends4block._core")]
pub struct Batch {
    inner: batch::Batch,
    /// How many boards of a list are behind it.
    solved: usize,
}

impl Batch {
    /// Takes any board by the ordinary entrance, and gives its number of cells.
    #[inline(always)]
    fn read(&mut self, index: usize, board: &Bound<'_, PyAny>) -> PyResult<usize> {
        let (py, batch) = (board.py(), &mut self.inner);
        let held;
        let board = if Listed::of(board).is_none() && board.is_instance_of::<PyTuple>() {
            held = embedded::board_of(py, board)?;
            &held
        } else {
            board
        };
        let summary = match input::read(board, Stated::NOTHING, &mut batch.room, None) {
            Ok(checked) => checked.summary,
            Err(error) => return Err(numbered(py, error, index)),
        };
        if signals::released_if_large(
            py,
            summary.shape,
            #[inline(always)]
            |poller| batch.add(index, summary, poller),
        )? {
            self.finish(py)?;
        }
        Ok(summary.shape.area())
    }

    fn finish(&mut self, py: Python<'_>) -> PyResult<&[Score]> {
        if self.inner.waiting_room > 0 {
            signals::released(py, |poller| self.inner.finish(poller))?;
        }
        Ok(&self.inner.scores)
    }
}

#[pymethods]
impl Batch {
    /// Adds a board for a loop in Python, which would not notice a signal that another thread received.
    /// Gives the most cells that the board can have, as a measure of the work.
    #[pyo3(signature = (board, /))]
    fn add(&mut self, board: &Bound<'_, PyAny>) -> PyResult<usize> {
        board.py().check_signals()?;
        let index = self.inner.grow(1)?;
        match Board::listed_rows(board).and_then(|rows| rows.solve_unsized(self.inner.backend)) {
            Some(score) => {
                self.inner.scores[index] = score;
                Ok(SMALL_SIDE * SMALL_SIDE)
            }
            None => self.read(index, board),
        }
    }

    /// Works on a list or tuple for a short time, and says how many boards further that got.
    fn add_some(&mut self, py: Python<'_>, boards: &Bound<'_, PyAny>) -> PyResult<usize> {
        let goes_on = |boards: &Listed| self.solved < boards.count().max(self.inner.scores.len());
        let Some(boards) = Listed::of(boards).filter(goes_on) else { return Ok(0) };
        if self.solved > 0 {
            signals::pause(py)?;
        }
        if self.solved == self.inner.scores.len() {
            boards.solve_for_a_spell(&mut self.inner)?;
        }
        let (before, mut clock) = (self.solved, Poller::new(&|| Err(Error::Stopped)));
        while let Some(&score) = self.inner.scores.get(self.solved) {
            self.solved += 1;
            if score != batch::UNSOLVED {
                continue;
            }
            // Python code may have shortened the list since the spell.
            let Some(board) = boards.get(self.solved - 1) else {
                self.finish(py)?;
                self.solved -= 1;
                self.inner.scores.truncate(self.solved);
                break;
            };
            if clock.tick(1000 + self.read(self.solved - 1, &board)?).is_err() {
                break;
            }
        }
        Ok(self.solved - before)
    }

    /// Solves the boards of an array that `is_readable`.
    fn add_array(&mut self, array: &Bound<'_, PyAny>) -> PyResult<()> {
        let unreadable = || PyTypeError::new_err("this is no array of boards");
        let (buffer, layout) = Buffer::of(array, true).ok_or_else(unreadable)?;
        match signals::released(array.py(), |poller| self.inner.add_array(&buffer, &layout, poller))
        {
            Err((index, error @ Error::Board(_))) => Err(numbered(array.py(), error.into(), index)),
            result => Ok(result.map_err(|(_, error)| error)?),
        }
    }

    /// Each board's answer, or else its number of `rounds`: a list, or the bytes of an int64 array.
    fn column<'py>(
        &mut self,
        py: Python<'py>,
        rounds: bool,
        as_bytes: bool,
    ) -> PyResult<Bound<'py, PyAny>> {
        let scores = self.finish(py)?;
        let number = |score: &Score| if rounds { score.rounds } else { score.removed };
        if !as_bytes {
            return c_api::list_of(py, scores, number);
        }
        let fill = |bytes: &mut [u8]| {
            for (bytes, score) in bytes.as_chunks_mut().0.iter_mut().zip(scores) {
                *bytes = i64::from(number(score)).to_ne_bytes();
            }
            Ok(())
        };
        Ok(PyByteArray::new_with(py, 8 * scores.len(), fill)?.into_any())
    }
}

/// The error, saying which board of the batch it is about.
#[cold]
fn numbered(py: Python<'_>, error: PyErr, index: usize) -> PyErr {
    if !error.is_instance_of::<BoardError>(py) && !error.is_instance_of::<PyTypeError>(py) {
        return error;
    }
    embedded::name_the_board(py, error.value(py), index).err().unwrap_or(error)
}
