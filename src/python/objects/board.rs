//! What a `Board` holds, which the workers of a batch read too. Its methods are in `python/board.rs`.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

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
    pub shape: (usize, usize),
}
