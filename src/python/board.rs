//! `Board`: a checked board, as a value.

use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyString, PyTuple, PyType};

use super::errors::Outcome;
use super::{input, raw, signals};
use crate::board::{Draft, Grid, Letters, SMALL_SIDE, Shape};
use crate::error::Error;

/// A board that has been checked, and cannot change. It is a sequence of rows, top first.
///
/// `rows` is any board that `solution` takes. Integers become letters: 0 to 25 are A to Z, and the
/// ASCII codes of letters are those letters, if every block is one or every block is the other.
/// Otherwise each kind takes the next free letter as it first appears.
#[pyclass(frozen, sequence, immutable_type, module = "friends4block")]
pub struct Board {
    /// The rows as strings, top first.
    #[pyo3(get)]
    pub rows: Py<PyTuple>,
    /// The number of rows, and of columns.
    #[pyo3(get)]
    shape: (usize, usize),
}

impl Board {
    /// Checks a board and hands `then` its grid, whose bytes are indices of the letters.
    pub fn spell<R>(
        board: &Bound<'_, PyAny>,
        then: impl FnOnce(&Grid, Letters) -> Outcome<R>,
    ) -> Outcome<R> {
        let mut draft = Draft::new();
        let (grid, palette) = input::with_source(board, None, |source| {
            Grid::spell(source, draft.room(source.shape())?, &mut signals::attached())
        })?;
        then(&grid, palette.letters())
    }

    /// The shortcut for a small, plain list of strings, which can be kept as they are.
    fn sharing(rows: &Bound<'_, PyAny>) -> PyResult<Option<Self>> {
        if !rows.cast_exact::<PyList>().is_ok_and(|list| list.len() <= SMALL_SIDE) {
            return Ok(None);
        }
        let rows = tuple(rows)?;
        let shape = input::with_small_grid(&rows, |grid| Some(grid.census.shape));
        let shape = shape.map(|shape| (shape.rows(), shape.columns())).filter(|&(_, columns)| {
            rows.iter_borrowed().all(|row| {
                row.is_exact_instance_of::<PyString>()
                    && raw::one_byte_cells(&row).is_some_and(|cells| cells.len() == columns)
            })
        });
        Ok(shape.map(|shape| Self { rows: rows.unbind(), shape }))
    }

    pub fn from_codes(
        py: Python<'_>,
        shape: Shape,
        codes: &[u8],
        letters: &Letters,
    ) -> Outcome<Self> {
        let (rows, mut row, mut pace) = (raw::new_list(py)?, String::new(), signals::attached());
        row.try_reserve(4 * shape.columns()).map_err(Error::from)?;
        for index in 0..shape.rows() {
            pace.tick(64 + 4 * shape.columns())?;
            row.clear();
            row.extend(
                codes[index * shape.columns()..][..shape.columns()]
                    .iter()
                    .map(|&code| letters[usize::from(code)]),
            );
            rows.append(raw::text(py, &row)?)?;
        }
        Ok(Self { rows: tuple(&rows)?.unbind(), shape: (shape.rows(), shape.columns()) })
    }
}

fn tuple<'py>(rows: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
    Ok(rows.py().get_type::<PyTuple>().call1((rows,))?.cast_into()?)
}

#[pymethods]
impl Board {
    #[new]
    fn new(rows: &Bound<'_, PyAny>) -> Outcome<Self> {
        if let Some(board) = Self::sharing(rows)? {
            return Ok(board);
        }
        Self::spell(rows, |grid, letters| {
            Self::from_codes(rows.py(), grid.census.shape, grid.cells, &letters)
        })
    }

    fn __len__(&self) -> usize {
        self.shape.0
    }

    fn __getitem__<'py>(&self, index: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.rows.bind(index.py()).as_any().get_item(index)
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        self.rows.bind(py).try_iter()
    }

    fn __eq__(&self, other: &Bound<'_, Self>) -> PyResult<bool> {
        self.rows.bind(other.py()).eq(&other.get().rows)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        self.rows.bind(py).hash()
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        raw::text(py, "\n")?.call_method1(raw::text(py, "join")?, (&self.rows,))
    }

    fn __repr__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let rows = py.get_type::<PyList>().call1((&self.rows,))?;
        raw::text(py, "Board({!r})")?.call_method1(raw::text(py, "format")?, (rows,))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&Py<PyTuple>,)) {
        (py.get_type::<Self>(), (&self.rows,))
    }

    // The code that draws loads only when something is drawn.

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        this.py().import("friends4block._display.html")?.call_method1("board", (this,))
    }

    fn _repr_pretty_(
        this: &Bound<'_, Self>,
        printer: &Bound<'_, PyAny>,
        _cycle: bool,
    ) -> PyResult<()> {
        let text =
            this.py().import("friends4block._display.text")?.call_method1("short_repr", (this,))?;
        printer.call_method1("text", (text,)).map(drop)
    }
}
