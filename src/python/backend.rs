//! The back end, which is chosen once, on import.

use std::sync::OnceLock;

use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::kernel::Backend;

static CHOSEN: OnceLock<Backend> = OnceLock::new();

pub fn choose() -> PyResult<()> {
    const VARIABLE: &str = "FRIENDS4BLOCK_BACKEND";
    let choice = match std::env::var_os(VARIABLE) {
        Some(name) if !name.is_empty() => Backend::named(&name.to_string_lossy())
            .map_err(|why| PyImportError::new_err(format!("{VARIABLE} is {name:?}, but {why}")))?,
        _ => Backend::fastest(),
    };
    CHOSEN.get_or_init(|| choice);
    Ok(())
}

#[inline]
pub fn chosen() -> Backend {
    *CHOSEN.get_or_init(Backend::fastest)
}

/// The name of the back end in use.
#[pyfunction]
pub fn backend() -> &'static str {
    chosen().name()
}

/// The names of the back ends that this CPU can run, fastest first.
#[pyfunction]
pub fn backends(py: Python<'_>) -> PyResult<Bound<'_, PyTuple>> {
    PyTuple::new(py, Backend::available().map(Backend::name).collect::<Vec<_>>())
}
