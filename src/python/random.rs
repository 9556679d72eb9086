//! What `cases.random_array` and `cases.random_boards` draw from.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyString};

use super::objects::c_api;
use super::signals;
use crate::{memory, random};

/// The work of making a string, beside that for its characters.
const WORK_A_ROW: usize = 64;

#[pyclass(module = "friends4block._core")]
pub struct RandomCells(random::RandomCells);

#[pymethods]
impl RandomCells {
    /// Each cell is one of the bytes of `symbols`.
    #[new]
    fn new(seed: [u8; 32], symbols: &[u8]) -> PyResult<Self> {
        if !(1..=256).contains(&symbols.len()) {
            return Err(PyValueError::new_err("there must be 1 to 256 symbols"));
        }
        Ok(Self(random::RandomCells::new(seed, symbols)?))
    }

    /// The next cells.
    fn take<'py>(&mut self, py: Python<'py>, count: usize) -> PyResult<Bound<'py, PyBytes>> {
        PyBytes::new_with(py, count, |cells| {
            self.0.fill(cells);
            Ok(())
        })
    }

    /// The next cells, as `m` strings of `n`. The symbols must be ASCII.
    fn rows<'py>(&mut self, py: Python<'py>, m: usize, n: usize) -> PyResult<Bound<'py, PyList>> {
        let rows = c_api::new_list(py)?;
        let mut row = memory::zeros(n)?;
        let mut poller = signals::attached();
        for _ in 0..m {
            poller.tick(WORK_A_ROW + n)?;
            self.0.fill(&mut row);
            rows.append(PyString::from_bytes(py, &row)?)?;
        }
        Ok(rows)
    }
}
