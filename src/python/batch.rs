//! `solve_many`, and the batch that `_batch.py` fills from anything but a list or tuple.

use std::sync::{Arc, Mutex, PoisonError};

use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList};

use super::backend::chosen;
use super::borrowed::Listed;
use super::buffer::Buffer;
use super::errors::BoardError;
use super::{c_api, embedded, input, signals};
use crate::batch;
use crate::board::{Memory, Stated};

const MAX_WORKERS: usize = 256;

/// The answer for each board, in order: a list, or an int64 array when given an array.
///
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
    let (py, mut batch) = (boards.py(), Batch::new(workers)?);
    let Some(listed) = Listed::of(boards).filter(|_| !progress) else {
        return embedded::solve_many(py, batch, boards, progress, return_rounds);
    };
    batch.inner().expected = listed.count();
    let (mut index, mut poller) = (0, signals::attached());
    while index < listed.count()
        && let Some(board) = listed.get(index)
    {
        poller.tick(1000 + batch.add(&board)?)?;
        index += 1;
    }
    let answers = batch.to_list(py, false)?.into_any();
    if return_rounds {
        (answers, batch.to_list(py, true)?).into_bound_py_any(py)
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

/// The lock is never taken: it only tells Python that any thread may hold this.
#[pyclass(module = "friends4block._core")]
pub struct Batch(Mutex<batch::Batch>);

impl Batch {
    fn new(workers: isize) -> PyResult<Self> {
        Ok(Self(Mutex::new(batch::Batch::new(chosen(), count_workers(workers)?))))
    }

    fn inner(&mut self) -> &mut batch::Batch {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }

    /// Copies a board, so that the caller may change it. Gives its number of cells.
    #[inline(always)]
    fn add(&mut self, board: &Bound<'_, PyAny>) -> PyResult<usize> {
        let (py, batch) = (board.py(), self.inner());
        let summary = match input::read(board, Stated::NOTHING, batch, None) {
            Ok(checked) => checked.summary,
            Err(error) => return Err(numbered(py, error, batch.next_index())),
        };
        signals::released_if_large(
            py,
            summary.shape,
            #[inline(always)]
            |poller| batch.add(summary, poller),
        )?;
        Ok(summary.shape.area())
    }

    /// Each board's answer, or else its number of `rounds`.
    fn column(
        &mut self,
        py: Python<'_>,
        rounds: bool,
    ) -> PyResult<impl ExactSizeIterator<Item = u32>> {
        let batch = self.inner();
        if batch.is_busy() {
            signals::released(py, |poller| batch.finish(poller))?;
        }
        let scores = batch.scores().map_err(|(index, error)| numbered(py, error.into(), index))?;
        Ok(scores.iter().map(move |score| if rounds { score.rounds } else { score.removed }))
    }
}

#[pymethods]
impl Batch {
    /// Adds a board for a loop in Python, which would not notice a signal that a worker received.
    #[pyo3(name = "add", signature = (board, /))]
    fn add_and_poll(&mut self, board: &Bound<'_, PyAny>) -> PyResult<usize> {
        board.py().check_signals()?;
        self.add(board)
    }

    /// Solves the boards of an array that `is_readable`.
    fn add_array(&mut self, array: &Bound<'_, PyAny>) -> PyResult<()> {
        let unreadable = || PyTypeError::new_err("this is no array of boards");
        let (buffer, layout) = Buffer::of(array, true).ok_or_else(unreadable)?;
        // This reference is the last to go, so that the buffer is given back with the GIL.
        let (memory, batch): (Arc<dyn Memory>, _) = (Arc::new(buffer), self.inner());
        signals::released(array.py(), |poller| {
            let added =
                batch.add_array(&memory, layout, poller).and_then(|()| batch.finish(poller));
            added.inspect_err(|_| batch.abandon())
        })?;
        self.column(array.py(), false).map(drop)
    }

    #[expect(clippy::wrong_self_convention, reason = "Python's name for it")]
    fn to_list<'py>(&mut self, py: Python<'py>, rounds: bool) -> PyResult<Bound<'py, PyList>> {
        let list = c_api::new_list(py)?;
        for number in self.column(py, rounds)? {
            list.append(c_api::integer(py, number as usize)?)?;
        }
        Ok(list)
    }

    /// The same, as the bytes of an int64 array.
    #[expect(clippy::wrong_self_convention, reason = "Python's name for it")]
    fn to_bytes<'py>(
        &mut self,
        py: Python<'py>,
        rounds: bool,
    ) -> PyResult<Bound<'py, PyByteArray>> {
        let numbers = self.column(py, rounds)?;
        PyByteArray::new_with(py, 8 * numbers.len(), |bytes| {
            for (bytes, number) in bytes.as_chunks_mut().0.iter_mut().zip(numbers) {
                *bytes = i64::from(number).to_ne_bytes();
            }
            Ok(())
        })
    }

    /// Ends every thread.
    fn close(&mut self) {
        self.inner().abandon();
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
