//! Turns what went wrong into the exception that a caller sees.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::objects::c_api;
use crate::error::{Error, Fault, Place};

pyo3::create_exception!(
    friends4block,
    BoardError,
    PyValueError,
    "A board breaks a rule.\n\n`row` and `column` say where, and `index` says which board of a \
     batch. Each counts from 0, or is None."
);

pub fn board_error_type(py: Python<'_>) -> PyResult<Bound<'_, PyType>> {
    let class = py.get_type::<BoardError>();
    for name in ["index", "row", "column", "_cause", "_found", "_wanted"] {
        class.setattr(name, py.None())?;
    }
    Ok(class)
}

impl From<Error> for PyErr {
    #[cold]
    fn from(error: Error) -> Self {
        Python::attach(|py| match &error {
            Error::OutOfMemory => c_api::memory_error(py),
            // The watcher left the exception that stopped the work with the interpreter.
            Error::Stopped => PyErr::fetch(py),
            Error::Board(broken) => match &**broken {
                (_, Fault::Mixed) => PyTypeError::new_err(error.to_string()),
                (place, fault) => board_error(py, *place, fault).unwrap_or_else(|why| why),
            },
        })
    }
}

/// It carries its parts too, so that the text reader can name a line in place of a row.
fn board_error(py: Python<'_>, place: Place, fault: &Fault) -> PyResult<PyErr> {
    let (row, column) = match place {
        Place::Board => (None, None),
        Place::Row(row) => (Some(row), None),
        Place::Cell(row, column) => (Some(row), Some(column)),
    };
    let (found, wanted) = fault.counts().unzip();
    let message = c_api::text(py, &format!("{place} {fault}"))?;
    let error = py.get_type::<BoardError>().call1((message,))?;
    error.setattr(c_api::text(py, "_cause")?, c_api::text(py, &fault.to_string())?)?;
    for (name, value) in [("row", row), ("column", column), ("_found", found), ("_wanted", wanted)]
    {
        if let Some(value) = value {
            error.setattr(c_api::text(py, name)?, c_api::integer(py, value)?)?;
        }
    }
    Ok(PyErr::from_value(error))
}
