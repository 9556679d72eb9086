//! `Board`: a checked board, as a value.

use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList, PyTuple, PyType};

use super::borrowed::Listed;
use super::{c_api, embedded, input, signals};
use crate::board::{Letters, MAX_SIDE, SMALL_ROOM, Scratch, Shape, Stated};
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
    let mut small = [0; SMALL_ROOM];
    let mut room = Scratch::new(&mut small);
    // Strings can be kept as they are, once they are in a tuple that nothing can change.
    if Listed::of(rows).is_some_and(|listed| listed.count() <= MAX_SIDE)
        && let mut kept = tuple(rows)?
        && let Some(longest) = Listed::of(&kept).and_then(Listed::longest_string)
    {
        let shape = input::read(&kept, stated, &mut room, None)?.summary.shape;
        if longest > shape.columns() {
            kept = embedded::cut(rows.py(), &kept, shape.columns())?.cast_into()?;
        }
        return Ok(Board { rows: kept.unbind(), shape: (shape.rows(), shape.columns()) });
    }
    let mut letters = ['.'; _];
    let checked = input::read(rows, stated, &mut room, Some(&mut letters))?;
    Board::from_codes(rows.py(), checked.summary.shape, checked.cells, &letters)
}

impl Board {
    /// The rows of a list, a tuple or a `Board`.
    #[inline(always)]
    pub fn listed_rows<'a, 'py>(board: &'a Bound<'py, PyAny>) -> Option<Listed<'a, 'py>> {
        Listed::of(board)
            .or_else(|| Listed::of(board.cast_exact::<Self>().ok()?.get().rows.bind(board.py())))
    }

    pub fn from_codes(
        py: Python<'_>,
        shape: Shape,
        codes: &[u8],
        letters: &Letters,
    ) -> PyResult<Self> {
        let (rows, mut row, mut poller) =
            (c_api::new_list(py)?, String::new(), signals::attached());
        row.try_reserve(4 * shape.columns()).map_err(Error::from)?;
        for index in 0..shape.rows() {
            poller.tick(64 + 4 * shape.columns())?;
            row.clear();
            row.extend(
                codes[index * shape.columns()..][..shape.columns()]
                    .iter()
                    .map(|&code| letters[usize::from(code)]),
            );
            rows.append(c_api::text(py, &row)?)?;
        }
        Ok(Self { rows: tuple(&rows)?.unbind(), shape: (shape.rows(), shape.columns()) })
    }
}

fn tuple<'py>(rows: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyTuple>> {
    Ok(rows.py().get_type::<PyTuple>().call1((rows,))?.cast_into()?)
}

#[pymethods]
impl Board {
    // The first release pickled boards with joining code points, as a call of this.
    #[new]
    fn new(rows: &Bound<'_, PyAny>) -> PyResult<Self> {
        match rows.cast_exact::<Self>().map(Bound::get) {
            Ok(board) => Ok(Self { rows: board.rows.clone_ref(rows.py()), shape: board.shape }),
            Err(_) => checked_board(rows, Stated { joiners: true, ..Stated::NOTHING }),
        }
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
        let rows = py.get_type::<PyList>().call1((&self.rows,))?;
        c_api::text(py, "Board({!r})")?.call_method1(c_api::text(py, "format")?, (rows,))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (&Py<PyTuple>,)) {
        (py.get_type::<Self>(), (&self.rows,))
    }

    fn _repr_html_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        embedded::picture(this.py(), this)
    }

    fn _repr_pretty_(
        this: &Bound<'_, Self>,
        printer: &Bound<'_, PyAny>,
        _cycle: bool,
    ) -> PyResult<()> {
        embedded::pretty(this.py(), this, printer).map(drop)
    }
}
