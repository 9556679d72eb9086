//! The Python binding: objects in, objects out, errors and signals.

mod array;
mod board;
mod errors;
mod input;
mod raw;
mod record;
mod refusals;
mod rows;
mod signals;
mod solution;
mod solve_many;

use std::sync::OnceLock;

use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::kernel::Backend;

static BACKEND: OnceLock<Backend> = OnceLock::new();

/// The back end that was chosen on import.
#[inline]
fn chosen() -> Backend {
    BACKEND.get().copied().unwrap_or(Backend::Portable)
}

fn choose() -> PyResult<Backend> {
    const VARIABLE: &str = "FRIENDS4BLOCK_BACKEND";
    match std::env::var_os(VARIABLE) {
        Some(name) if !name.is_empty() => Backend::named(&name.to_string_lossy())
            .map_err(|why| PyImportError::new_err(format!("{VARIABLE} is {name:?}, but {why}"))),
        _ => Ok(Backend::fastest()),
    }
}

/// The name of the back end in use.
#[pyfunction]
fn backend() -> &'static str {
    chosen().name()
}

/// The names of the back ends that this CPU can run, fastest first.
#[pyfunction]
fn backends(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, Backend::available().map(Backend::name).collect::<Vec<_>>())
}

#[pymodule(gil_used = false)]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let choice = choose()?;
    BACKEND.get_or_init(|| choice);
    raw::learn_string_layout(module.py());
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("BoardError", errors::board_error_type(module.py())?)?;
    module.add_class::<board::Board>()?;
    module.add_class::<record::Record>()?;
    module.add_function(wrap_pyfunction!(solution::check_size, module)?)?;
    for function in [
        raw::with_shortcut::<solution::SmallBoard>(
            wrap_pyfunction!(solution::solution, module)?,
            module,
        )?,
        wrap_pyfunction!(solve_many::solve_many, module)?,
        wrap_pyfunction!(backend, module)?,
        wrap_pyfunction!(backends, module)?,
    ] {
        // Pickles name a function by its module, so that must be the public one.
        function.setattr("__module__", "friends4block")?;
        module.add_function(function)?;
    }
    Ok(())
}
