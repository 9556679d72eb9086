//! `solve_many(boards, *, workers=1, progress=False)`.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use super::array::Stack;
use super::board::Board;
use super::errors::{Failure, Outcome};
use super::{chosen, input, raw, refusals, signals};
use crate::batch::{self, Batch, Chunk};
use crate::board::{Grid, Shape};
use crate::memory;
use crate::pace::{INTERVAL, Pace};

const MAX_WORKERS: usize = 256;

/// The answer for each board, in order: a list, or an int64 array when given an array.
///
/// `workers` is the number of threads, or -1 for one on each core; 1 starts none.
/// `progress` draws a bar.
///
/// >>> solve_many([["AA", "AA"], ["AB", "BA"]])
/// [4, 0]
#[pyfunction]
#[pyo3(signature = (boards, *, workers = 1, progress = false))]
pub fn solve_many<'py>(
    boards: &Bound<'py, PyAny>,
    workers: isize,
    progress: bool,
) -> PyResult<Bound<'py, PyAny>> {
    let py = boards.py();
    let workers = match workers {
        -1 => std::thread::available_parallelism().map_or(1, usize::from),
        1.. => workers as usize,
        _ => {
            return Err(PyValueError::new_err(format!(
                "workers is {workers}; it must be 1 or more, or -1 for every core"
            )));
        }
    };
    let listed =
        boards.is_exact_instance_of::<PyList>() || boards.is_exact_instance_of::<PyTuple>();
    let numpy = if listed { None } else { vet(boards)? };
    let bar = match progress {
        true => Some(py.import("friends4block._progress")?.call_method1("bar", (boards,))?),
        false => None,
    };
    let run = Run {
        workers: workers.min(MAX_WORKERS),
        bar: bar.clone().map(Bound::unbind),
        shown: AtomicUsize::new(0),
    };
    let answers = raw::with_buffer(boards, |buffer| match buffer.and_then(Stack::of_many) {
        Some(stack) => run.stack(py, &stack, numpy.as_ref()),
        None => run.iterable(boards, numpy.as_ref()),
    });
    let closed = bar.map(|bar| bar.call_method0("close")).transpose();
    answers.and_then(|answers| closed.map(|_| answers))
}

/// Refuses what is no batch. Gives the `numpy` module if `boards` is one of its arrays.
fn vet<'py>(boards: &Bound<'py, PyAny>) -> PyResult<Option<Bound<'py, PyAny>>> {
    let name = |name| raw::text(boards.py(), name);
    if input::is_text(boards)
        || boards.is_exact_instance_of::<Board>()
        || boards.hasattr(name("columns")?)?
    {
        return Err(not_boards(boards));
    }
    refusals::refuse_absurd(boards, "boards")?;
    if let Some([index, within @ ..]) = refusals::first_masked(boards)?.as_deref() {
        return Err(refusals::masked(refusals::place(within)).exception(boards.py(), Some(*index)));
    }
    let Some(numpy) = raw::imported(&name("numpy")?)? else { return Ok(None) };
    let Some(ndarray) = numpy.getattr_opt(name("ndarray")?)? else { return Ok(None) };
    Ok(boards.is_instance(&ndarray)?.then_some(numpy))
}

fn not_boards(boards: &Bound<'_, PyAny>) -> PyErr {
    Failure::wrong_type(
        "boards",
        boards,
        "pass a list, a generator or an array of boards; for one board, that is [board]",
    )
    .into()
}

/// One call's settings and progress.
struct Run {
    workers: usize,
    bar: Option<Py<PyAny>>,
    shown: AtomicUsize,
}

impl Run {
    /// Solves a whole array in one go, as threads can read it without the GIL.
    fn stack<'py>(
        &self,
        py: Python<'py>,
        stack: &Stack,
        numpy: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        if let Some(numpy) = numpy {
            return raw::new_int64_array(numpy, stack.boards(), |answers| {
                self.solve(py, stack, 0, answers)
            });
        }
        let answers = raw::new_list(py)?;
        self.solve_onto(&answers, stack, stack.boards())?;
        Ok(answers.into_any())
    }

    /// Reads boards with the GIL and solves them without it, a chunk at a time.
    fn iterable<'py>(
        &self,
        boards: &Bound<'py, PyAny>,
        numpy: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = boards.py();
        let boards = boards.try_iter().map_err(|error| {
            if error.is_instance_of::<PyTypeError>(py) { not_boards(boards) } else { error }
        })?;
        let (answers, mut chunk, mut pace) =
            (raw::new_list(py)?, Chunk::default(), signals::attached());
        let flush = |chunk: &mut Chunk| {
            self.solve_onto(&answers, chunk, chunk.boards()).map(|()| chunk.clear())
        };
        let make_room = |chunk: &mut Chunk, shape: Shape| -> Outcome<()> {
            if !chunk.fits(shape) {
                flush(chunk)?;
                chunk.grow(shape, self.workers)?;
            }
            Ok(())
        };
        let mut last_shown = self.bar.as_ref().map(|_| Instant::now());
        for (index, board) in boards.enumerate() {
            let board = board?;
            if chunk.boards() == 0 && self.solve_at_once(&board, &answers, &mut pace)? {
                continue;
            }
            if chunk.push_small(|cells| input::read_small(&board, cells)).is_none() {
                let pushed = input::with_source(&board, None, |source| {
                    make_room(&mut chunk, source.shape())?;
                    chunk.push(source.shape(), |room| {
                        Grid::read(source, room, &mut pace).map(|grid| grid.census)
                    })
                });
                pushed.map_err(|failure| failure.exception(py, Some(index)))?;
            }
            // A slow generator would otherwise leave the bar still until a chunk is full.
            if last_shown.is_some_and(|time| time.elapsed() > 4 * INTERVAL) {
                flush(&mut chunk)?;
                last_shown = Some(Instant::now());
            }
        }
        flush(&mut chunk)?;
        match numpy {
            Some(numpy) => {
                numpy.call_method1(raw::text(py, "array")?, (answers, raw::text(py, "int64")?))
            }
            None => Ok(answers.into_any()),
        }
    }

    /// With no other thread to let go of the GIL for, a small board need not wait in a chunk. Solving
    /// it now hides the time that the next one takes to come from memory.
    #[inline(always)]
    fn solve_at_once(
        &self,
        board: &Bound<'_, PyAny>,
        answers: &Bound<'_, PyList>,
        pace: &mut Pace,
    ) -> Outcome<bool> {
        if self.workers > 1 || self.bar.is_some() || !raw::is_only_thread(board.py()) {
            return Ok(false);
        }
        let Some(answer) = input::with_small_grid(board, |grid| chosen().count(grid, pace).ok())
        else {
            return Ok(false);
        };
        answers.append(raw::integer(board.py(), answer as usize)?)?;
        pace.tick(1000)?;
        Ok(true)
    }

    fn solve_onto<B: Batch<Error: Into<Failure>>>(
        &self,
        list: &Bound<'_, PyList>,
        batch: &B,
        boards: usize,
    ) -> PyResult<()> {
        let mut answers = memory::zeros(boards).map_err(Failure::from)?;
        self.solve(list.py(), batch, list.len(), &mut answers)?;
        answers
            .iter()
            .try_for_each(|&answer| list.append(raw::integer(list.py(), answer as usize)?))
    }

    /// Solves boards that have `before` others before them.
    fn solve<B: Batch<Error: Into<Failure>>>(
        &self,
        py: Python<'_>,
        batch: &B,
        before: usize,
        answers: &mut [i64],
    ) -> PyResult<()> {
        if answers.is_empty() {
            return Ok(());
        }
        let watcher = |done| signals::poll(|py| self.show(py, before + done));
        py.detach(|| batch::solve(batch, chosen(), answers, self.workers, &watcher))
            .map_err(|(index, error)| error.into().exception(py, Some(before + index)))?;
        py.check_signals()?;
        self.show(py, before + answers.len())
    }

    fn show(&self, py: Python<'_>, done: usize) -> PyResult<()> {
        if let Some(bar) = &self.bar {
            bar.call_method1(py, "update", (done - self.shown.swap(done, Relaxed),))?;
        }
        Ok(())
    }
}
