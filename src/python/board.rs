//! `Board`: a checked board, as a value.

use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyTuple, PyType};

use super::errors::BoardError;
use super::objects::{Board, Listed, c_api};
use super::{adapt, input, signals};
use crate::board::{Letters, MAX_SIDE, SMALL_BYTES, Scratch, Shape, Stated};
use crate::error::Error;

/// The work of making a string, beside that for its characters.
const WORK_A_ROW: usize = 64;

/// A [`Board`] whose size must be `m` by `n`, as far as those are given.
#[pyfunction]
pub fn sized_board(
    rows: &Bound<'_, PyAny>,
    m: Option<&Bound<'_, PyAny>>,
    n: Option<&Bound<'_, PyAny>>,
) -> PyResult<Board> {
    let side = |name, value: Option<_>| value.map(|value| input::side(name, value)).transpose();
    checked_board(rows, Stated { m: side("m", m)?, n: side("n", n)?, joiners: false })
}

fn checked_board(rows: &Bound<'_, PyAny>, stated: Stated) -> PyResult<Board> {
    let mut on_the_stack = [0; SMALL_BYTES];
    let mut scratch = Scratch::new(&mut on_the_stack);
    // Strings can be kept as they are, once they are in a tuple that nothing can change.
    if Listed::of(rows).is_some_and(|listed| listed.count() <= MAX_SIDE)
        && let mut kept = tuple(rows)?
        && let Some(longest) = Listed::of(&kept).and_then(Listed::longest_string)
    {
        let shape = input::read(&kept, stated, &mut scratch, None)?.summary.shape;
        if longest > shape.columns() {
            kept = adapt::cut(rows.py(), &kept, shape.columns())?.cast_into()?;
        }
        return Ok(Board { rows: kept.unbind(), shape: (shape.rows(), shape.columns()) });
    }
    let mut letters = ['.'; _];
    let checked = input::read(rows, stated, &mut scratch, Some(&mut letters))?;
    Board::from_codes(rows.py(), checked.summary.shape, checked.cells, &letters)
}

impl Board {
    /// Each of `codes` is an index into `letters`.
    pub fn from_codes(
        py: Python<'_>,
        shape: Shape,
        codes: &[u8],
        letters: &Letters,
    ) -> PyResult<Self> {
        let width = shape.columns();
        let most_bytes = size_of::<char>() * width;
        let rows = c_api::new_list(py)?;
        let mut poller = signals::attached();
        let mut row = String::new();
        row.try_reserve(most_bytes).map_err(Error::from)?;
        for index in 0..shape.rows() {
            poller.tick(WORK_A_ROW + most_bytes)?;
            let row_of_codes = &codes[index * width..][..width];
            row.clear();
            row.extend(row_of_codes.iter().map(|&code| letters[usize::from(code)]));
            rows.append(c_api::text(py, &row)?)?;
        }
        Ok(Self { rows: tuple(&rows)?.unbind(), shape: (shape.rows(), width) })
    }
}

fn tuple<'py>(rows: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
    Ok(rows.py().get_type::<PyTuple>().call1((rows,))?.cast_into()?)
}

#[pymethods]
impl Board {
    #[new]
    fn new(rows: &Bound<'_, PyAny>) -> PyResult<Self> {
        if let Ok(board) = rows.cast_exact::<Self>().map(Bound::get) {
            return Ok(Self { rows: board.rows.clone_ref(rows.py()), shape: board.shape });
        }
        // A pickle calls this with a tuple of strings, and old ones may have joining code points.
        let may_be_a_pickle = rows.is_exact_instance_of::<PyTuple>()
            && Listed::of(rows).and_then(Listed::longest_string).is_some();
        checked_board(rows, Stated { joiners: may_be_a_pickle, ..Stated::NOTHING })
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
        c_api::text(py, "\n")?.call_method1(c_api::text(py, "join")?, (&self.rows,))
    }

    fn __repr__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let mut rows = py.get_type::<PyList>().call1((&self.rows,))?;
        if checked_board(&rows, Stated::NOTHING).is_err_and(|e| e.is_instance_of::<BoardError>(py))
        {
            rows = tuple(&rows)?.into_any(); // which alone can rebuild an old pickle's board
        }
        c_api::text(py, "Board({!r})")?.call_method1(c_api::text(py, "format")?, (rows,))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&Py<PyTuple>,)) {
        (py.get_type::<Self>(), (&self.rows,))
    }

    /// The cells, as a NumPy array of characters with the board's shape.
    fn to_numpy<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        adapt::to_numpy(this.py(), this)
    }

    /// Draws it with matplotlib, on `ax` or on a new figure, and returns the Axes.
    #[pyo3(signature = (ax = None))]
    fn plot<'py>(
        this: &Bound<'py, Self>,
        ax: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        adapt::plot(this.py(), this, ax)
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        adapt::picture(this.py(), this)
    }

    fn _repr_pretty_(
        this: &Bound<'_, Self>,
        printer: &Bound<'_, PyAny>,
        _cycle: bool,
    ) -> PyResult<()> {
        adapt::pretty(this.py(), this, printer).map(drop)
    }
}
