//! What the text reader asks of the core: bytes as text, and the answers to a judge's file.

use pyo3::prelude::*;
use pyo3::types::PyString;

use super::backend::chosen;
use super::objects::c_api;
use super::signals;
use crate::{judge, text};

type Any<'py> = Bound<'py, PyAny>;

/// Turns the pieces of one file into text. Bytes that make no character become U+FFFD.
#[pyclass(module = "friends4block._core")]
pub struct Decoder(text::Decoder);

#[pymethods]
impl Decoder {
    #[new]
    fn new() -> Self {
        Self(text::Decoder::default())
    }

    fn decode<'py>(
        &mut self,
        py: Python<'py>,
        piece: &[u8],
        is_last: bool,
    ) -> PyResult<Bound<'py, PyString>> {
        c_api::text(py, &self.0.decode(piece, is_last)?)
    }

    #[getter]
    fn is_cp949(&self) -> bool {
        self.0.is_cp949()
    }
}

/// For the cases that plainly start a text: their answers, their numbers of lines, and their bytes.
#[pyfunction]
pub fn solve_run<'py>(
    py: Python<'py>,
    text: &[u8],
    is_whole: bool,
) -> PyResult<(Any<'py>, Any<'py>, usize)> {
    let run = judge::solve_run(text, is_whole, chosen(), &mut signals::attached())?;
    let answers = c_api::list_of(py, &run.cases, |case| Some(case.answer))?;
    let heights = c_api::list_of(py, &run.cases, |case| Some(case.height))?;
    Ok((answers, heights, run.length))
}
