//! Turns what went wrong into the exception that a caller sees.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyType;

use super::raw;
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
    for name in ["index", "row", "column"] {
        class.setattr(name, py.None())?;
    }
    Ok(class)
}

pub type Outcome<T> = Result<T, Failure>;

/// An error that is not an exception yet, so a thread without the GIL can make one.
pub enum Failure {
    Core(Error),
    /// A `BoardError` that only Python objects can cause.
    Value(Place, String),
    Type(String),
    Python(PyErr),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Core(error)
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Failure> for PyErr {
    #[cold]
    fn from(failure: Failure) -> Self {
        Python::attach(|py| failure.exception(py, None))
    }
}

impl Failure {
    /// "`subject` has type float; `advice`".
    #[cold]
    pub fn wrong_type(
        subject: impl std::fmt::Display,
        found: &Bound<'_, PyAny>,
        advice: &str,
    ) -> Self {
        match found.get_type().name() {
            Ok(name) => Self::Type(format!(
                "{subject} has type {}; {advice}",
                name.to_string_lossy().escape_debug()
            )),
            Err(error) => error.into(),
        }
    }

    #[cold]
    pub fn value(place: Place, fault: impl std::fmt::Display) -> Self {
        Self::Value(place, format!("{place} {fault}"))
    }

    /// The exception to raise. `index` is the board's position, if it is one of a batch.
    #[cold]
    pub fn exception(self, py: Python<'_>, index: Option<usize>) -> PyErr {
        let prefix = || index.map(|index| format!("boards[{index}]: ")).unwrap_or_default();
        match self {
            Self::Python(error) => error,
            Self::Core(Error::OutOfMemory) => raw::memory_error(py),
            // The watcher left the exception that stopped the work with the interpreter.
            Self::Core(Error::Stopped) => PyErr::fetch(py),
            Self::Core(error @ Error::Board(_, Fault::Mixed)) => {
                Self::Type(error.to_string()).exception(py, index)
            }
            Self::Core(Error::Board(place, fault)) => {
                Self::value(place, fault).exception(py, index)
            }
            Self::Type(message) => PyTypeError::new_err(prefix() + &message),
            Self::Value(place, message) => {
                board_error(py, &(prefix() + &message), index, place).unwrap_or_else(|error| error)
            }
        }
    }
}

fn board_error(
    py: Python<'_>,
    message: &str,
    index: Option<usize>,
    place: Place,
) -> PyResult<PyErr> {
    let (row, column) = match place {
        Place::Board => (None, None),
        Place::Row(row) => (Some(row), None),
        Place::Cell(row, column) => (Some(row), Some(column)),
    };
    let error = py.get_type::<BoardError>().call1((raw::text(py, message)?,))?;
    for (name, value) in [("index", index), ("row", row), ("column", column)] {
        if let Some(value) = value {
            error.setattr(raw::text(py, name)?, raw::integer(py, value)?)?;
        }
    }
    Ok(PyErr::from_value(error))
}
