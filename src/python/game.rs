//! The native game behind `play`. `_game.py` gives it its public shape.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use super::backend::chosen;
use super::objects::Board;
use super::{input, signals};
use crate::board::{Letters, Scratch, Stated};
use crate::game::Game;

#[pyclass(frozen, module = "friends4block._core")]
pub struct NativeGame {
    game: Game,
    letters: Letters,
}

#[pymethods]
impl NativeGame {
    #[new]
    fn new(board: &Bound<'_, PyAny>) -> PyResult<Self> {
        let mut scratch = Scratch::default();
        let mut letters = ['.'; _];
        let checked = input::read(board, Stated::NOTHING, &mut scratch, Some(&mut letters))?;
        let game = signals::released_if_large(board.py(), checked.summary.shape, |poller| {
            Game::play(chosen(), &checked, poller)
        })?;
        Ok(Self { game, letters })
    }

    #[getter]
    fn rounds(&self) -> usize {
        self.game.rounds()
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.game.shape().rows(), self.game.shape().columns())
    }

    /// The number of blocks that this many rounds remove.
    fn removed_after(&self, rounds: usize) -> PyResult<usize> {
        Ok(self.game.removed_after(self.played(rounds)?))
    }

    /// The cells that a round removes, unsorted, each as `row * columns + column` in 32 bits.
    fn cells<'py>(&self, py: Python<'py>, round: usize) -> PyResult<Bound<'py, PyBytes>> {
        self.played(round.saturating_add(1))?;
        let cells: &[u8] = bytemuck::cast_slice(self.game.cells(round));
        PyBytes::new_with(py, cells.len(), |bytes| {
            bytes.copy_from_slice(cells);
            Ok(())
        })
    }

    /// The board after this many rounds.
    fn after(&self, py: Python<'_>, rounds: usize) -> PyResult<Board> {
        let rounds = self.played(rounds)?;
        let shape = self.game.shape();
        let codes =
            signals::released_if_large(py, shape, |poller| self.game.after(rounds, poller))?;
        Board::from_codes(py, shape, &codes, &self.letters)
    }
}

impl NativeGame {
    /// The same number, if the game has that many rounds.
    fn played(&self, rounds: usize) -> PyResult<usize> {
        if rounds > self.game.rounds() {
            return Err(PyIndexError::new_err("no such round"));
        }
        Ok(rounds)
    }
}
