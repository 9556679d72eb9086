//! `solve_many`, and the batch that `_batch.py` fills from anything but a list or tuple.

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyString, PyTuple};

use super::backend::chosen;
use super::errors::BoardError;
use super::objects::{Buffer, Holding, Listed, c_api};
use super::{adapt, input, list_workers, signals};
use crate::batch::{self, ArrayOfBoards, MOST_AT_ONCE, UNSOLVED};
use crate::board::Stated;
use crate::error::Error;
use crate::judge;
use crate::kernel::Score;
use crate::poll::Poller;

type Any<'py> = Bound<'py, PyAny>;

const MAX_WORKERS: usize = 256;

/// The work of taking a board by the ordinary entrance, beside that for its cells.
const WORK_TO_READ: usize = 1000;

/// The answer for each board, in order: a list, or an int64 array when given an array.
///
/// An item may also be a `Case`, as `load` gives, or a `str` that holds one board for `parse`.
/// `workers` is the number of threads, or -1 for one on each core; 1 starts none.
/// `progress` draws a bar. `return_rounds` gives a pair: the answers, and the numbers of rounds.
/// `on_error` is called with the error of each bad board, in order, and `error.index` says which.
/// That board's answer is then None, or masked in an array.
///
/// >>> solve_many([["AA", "AA"], ["AB", "BA"]])
/// [4, 0]
#[pyfunction]
#[pyo3(signature = (boards, *, workers = 1, progress = false, return_rounds = false, on_error = None))]
pub fn solve_many<'py>(
    boards: &Any<'py>,
    workers: isize,
    progress: bool,
    return_rounds: bool,
    on_error: Option<Any<'py>>,
) -> PyResult<Any<'py>> {
    let py = boards.py();
    let mut batch = Batch::new(workers, on_error)?;
    if progress || Listed::of(boards).is_none() {
        let batch = batch.into_bound_py_any(py)?;
        return adapt::solve_many(py, &batch, boards, progress, return_rounds);
    }
    while batch.add_some(boards)? > 0 {}
    let answers = batch.as_list(py, false)?;
    if return_rounds {
        (answers, batch.as_list(py, true)?).into_bound_py_any(py)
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
    done: usize,
    on_error: Option<Py<PyAny>>,
}

#[pymethods]
impl Batch {
    /// Adds a board for a loop in Python, which would not notice a signal that another thread received.
    #[pyo3(signature = (board, /))]
    fn add(&mut self, board: &Any<'_>) -> PyResult<()> {
        board.py().check_signals()?;
        let index = self.inner.grow(1)?;
        match Listed::rows_of(board).and_then(|rows| rows.solve_unsized(self.inner.backend)) {
            Some(score) => self.inner.scores[index] = score,
            None => _ = self.read(index, board)?,
        }
        Ok(())
    }

    /// Works on a list or tuple for a short time, and says how many boards further that got.
    fn add_some(&mut self, list: &Any<'_>) -> PyResult<usize> {
        let Some(boards) = Listed::of(list) else { return Ok(0) };
        let before = self.done;
        if before >= boards.count().max(self.inner.scores.len()) {
            return Ok(0);
        }
        if before > 0 {
            signals::pause(list.py())?;
        }
        if before == self.inner.scores.len() {
            list_workers::take_a_turn(boards, &mut self.inner)?;
        }
        self.take_what_workers_left(boards)?;
        Ok(self.done - before)
    }

    /// Solves the boards of an array that `is_readable`.
    fn add_array(&mut self, array: &Any<'_>) -> PyResult<()> {
        let py = array.py();
        let Some((buffer, layout)) = Buffer::of(array, Holding::ManyBoards) else {
            return Err(PyTypeError::new_err("this is no array of boards"));
        };
        let array = ArrayOfBoards { memory: &buffer, layout: &layout };
        for start in (0..layout.boards()).step_by(MOST_AT_ONCE) {
            let boards = start..layout.boards().min(start + MOST_AT_ONCE);
            let first = self.inner.scores.len();
            signals::released(py, |poller| self.inner.add_array(array, boards.clone(), poller))?;
            let mut poller = signals::attached();
            for (index, board) in (first..).zip(boards) {
                if self.inner.scores[index] != UNSOLVED {
                    continue;
                }
                match array.solve(board, self.inner.backend, &mut self.inner.scratch, &mut poller) {
                    Ok(score) => self.inner.scores[index] = score,
                    Err(error) => self.fail(py, index, error.into())?,
                }
            }
        }
        Ok(())
    }

    #[getter]
    fn skips_bad_boards(&self) -> bool {
        self.on_error.is_some()
    }

    /// Each board's answer, or else its number of `rounds`. A bad board has `None`.
    fn as_list<'py>(&mut self, py: Python<'py>, rounds: bool) -> PyResult<Any<'py>> {
        c_api::list_of(py, self.scores(py)?, |&score| part_of(score, rounds))
    }

    /// The same, as the bytes of an int64 array. A bad board has -1.
    fn as_bytes<'py>(
        &mut self,
        py: Python<'py>,
        rounds: bool,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let scores = self.scores(py)?;
        PyByteArray::new_with(py, size_of::<i64>() * scores.len(), |bytes| {
            for (bytes, &score) in bytes.as_chunks_mut().0.iter_mut().zip(scores) {
                *bytes = part_of(score, rounds).map_or(-1, i64::from).to_ne_bytes();
            }
            Ok(())
        })
    }
}

impl Batch {
    fn new(workers: isize, on_error: Option<Any<'_>>) -> PyResult<Self> {
        if on_error.as_ref().is_some_and(|handler| !handler.is_callable()) {
            return Err(PyTypeError::new_err("on_error must be a function, such as errors.append"));
        }
        let inner = batch::Batch::new(chosen(), count_workers(workers)?);
        Ok(Self { inner, done: 0, on_error: on_error.map(Bound::unbind) })
    }

    /// Goes on in order, until the time for one turn is over.
    fn take_what_workers_left(&mut self, boards: Listed) -> PyResult<()> {
        let mut clock = Poller::new(&|| Err(Error::Stopped));
        while let Some(&score) = self.inner.scores.get(self.done) {
            let index = self.done;
            if score != UNSOLVED {
                self.done += 1;
                continue;
            }
            let Some(board) = boards.get(index) else {
                // Python code has shortened the list since the workers' turn.
                self.scores(boards.object().py())?;
                self.inner.scores.truncate(index);
                break;
            };
            self.done += 1;
            let cells = self.read(index, &board)?;
            if clock.tick(WORK_TO_READ + cells).is_err() {
                break;
            }
        }
        Ok(())
    }

    /// Takes any item by the ordinary entrance, and gives its number of cells.
    #[inline(always)]
    fn read(&mut self, index: usize, item: &Any<'_>) -> PyResult<usize> {
        let py = item.py();
        if let Some(score) = self.solve_plain_text(item) {
            self.inner.scores[index] = score;
            return Ok(0);
        }
        let checked = board_of(item).and_then(|board| {
            Ok(input::read(&board, Stated::NOTHING, &mut self.inner.scratch, None)?.summary)
        });
        let summary = match checked {
            Ok(summary) => summary,
            Err(error) => return self.fail(py, index, error).map(|()| 0),
        };
        signals::released_if_large(
            py,
            summary.shape,
            #[inline(always)]
            |poller| self.inner.add(index, summary, poller),
        )?;
        if self.inner.has_enough_for_all_workers() {
            self.scores(py)?;
        }
        Ok(summary.shape.area())
    }

    /// A cell of a CSV file nearly always holds a plain list.
    fn solve_plain_text(&self, item: &Any<'_>) -> Option<Score> {
        let text = item.cast::<PyString>().ok()?.to_str().ok()?;
        judge::solve_list(text, self.inner.backend)
    }

    /// Raises an error, or hands it to `on_error` if it is about the board.
    #[cold]
    fn fail(&self, py: Python<'_>, index: usize, error: PyErr) -> PyResult<()> {
        if !error.is_instance_of::<BoardError>(py) && !error.is_instance_of::<PyTypeError>(py) {
            return Err(error);
        }
        adapt::name_the_board(py, error.value(py), index)?;
        let Some(on_error) = &self.on_error else { return Err(error) };
        let arguments = (error.into_value(py),).into_pyobject(py)?;
        c_api::call(on_error.bind(py), &arguments).map(drop)
    }

    /// All the scores so far, once no board waits for a worker.
    fn scores(&mut self, py: Python<'_>) -> PyResult<&[Score]> {
        if self.inner.has_waiting_boards() {
            signals::released(py, |poller| self.inner.solve_waiting_boards(poller))?;
        }
        Ok(&self.inner.scores)
    }
}

/// A text stands for the board in it. So does a `Case`, which is a named tuple.
#[inline(always)]
fn board_of<'py>(item: &Any<'py>) -> PyResult<Any<'py>> {
    let may_be_a_case = Listed::of(item).is_none() && item.is_instance_of::<PyTuple>();
    if may_be_a_case || item.is_instance_of::<PyString>() {
        return adapt::board_of(item.py(), item);
    }
    Ok(item.clone())
}

fn part_of(score: Score, rounds: bool) -> Option<u32> {
    (score != UNSOLVED).then_some(if rounds { score.rounds } else { score.removed })
}
