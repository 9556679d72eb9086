//! Two yardsticks for the benchmark: the obvious Rust port, and a call that solves nothing.

use std::hint::black_box;
use std::mem::MaybeUninit;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList};

/// Rotate and filter as one would first write it: a `Vec` a column, and a full scan each round.
#[pyfunction]
fn plain(m: usize, n: usize, board: Vec<String>) -> usize {
    let mut columns: Vec<Vec<u8>> = (0..n)
        .map(|column| board.iter().rev().map(|row| row.as_bytes()[column]).collect())
        .collect();
    let mut marked = vec![vec![false; m]; n];
    let mut removed = 0;
    loop {
        for x in 1..n {
            let (left, right) = (&columns[x - 1], &columns[x]);
            for y in 1..left.len().min(right.len()) {
                let block = left[y];
                if block == left[y - 1] && block == right[y] && block == right[y - 1] {
                    marked[x - 1][y - 1..=y].fill(true);
                    marked[x][y - 1..=y].fill(true);
                }
            }
        }
        let before = removed;
        for (column, marks) in columns.iter_mut().zip(&mut marked) {
            let (height, mut marks) = (column.len(), marks.iter_mut());
            column.retain(|_| !marks.next().is_some_and(std::mem::take));
            removed += height - column.len();
        }
        if removed == before {
            return removed;
        }
    }
}

/// The floor: copies the rows of a small board of ASCII strings to the stack, and gives 0. It takes
/// its arguments just as `solution` does.
#[pyfunction]
fn floor(m: &Bound<'_, PyAny>, n: &Bound<'_, PyAny>, board: &Bound<'_, PyList>) -> usize {
    let [m, n] = [m, n].map(|side| {
        assert!(side.is_exact_instance_of::<PyInt>());
        // SAFETY: it is a live `int`.
        unsafe { ffi::PyLong_AsLongAndOverflow(side.as_ptr(), &mut 0) as usize }
    });
    assert!(m == board.len() && m <= 32 && (4..=32).contains(&n));
    let mut cells = MaybeUninit::<[u8; 1024]>::uninit();
    match n {
        16.. => copy::<16>(board, n, &mut cells),
        8.. => copy::<8>(board, n, &mut cells),
        _ => copy::<4>(board, n, &mut cells),
    }
    black_box(&cells);
    0
}

/// Copies each row as two halves of `N` bytes, which may overlap.
#[inline(always)]
fn copy<const N: usize>(board: &Bound<'_, PyList>, n: usize, cells: &mut MaybeUninit<[u8; 1024]>) {
    // SAFETY: the GIL is held, so the list keeps its rows. Each is checked to be a string of `n`
    // single bytes, and `floor` has checked that the board fits.
    unsafe {
        let rows = (*board.as_ptr().cast::<ffi::PyListObject>()).ob_item;
        for (index, &row) in std::slice::from_raw_parts(rows, board.len()).iter().enumerate() {
            assert!(
                ffi::PyUnicode_CheckExact(row) != 0 && ffi::PyUnicode_GET_LENGTH(row) as usize == n
            );
            let from = row.cast::<ffi::PyASCIIObject>().add(1).cast::<u8>();
            assert!(ffi::PyUnicode_DATA(row) == from.cast());
            let to = cells.as_mut_ptr().cast::<u8>().add(index * n);
            to.copy_from_nonoverlapping(from, N);
            to.add(n - N).copy_from_nonoverlapping(from.add(n - N), N);
        }
    }
}

#[pymodule]
fn baselines(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(plain, module)?)?;
    module.add_function(wrap_pyfunction!(floor, module)?)
}
