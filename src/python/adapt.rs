//! The one door from Rust to Python code: the functions of `_adapt.py` and `_batch.py`.
//!
//! The package imports those two and hands them over, so that no call has to open a file.

use std::sync::OnceLock;

use pyo3::exceptions::PyImportError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::objects::c_api;

type Any<'py> = Bound<'py, PyAny>;

struct Modules {
    adapt: Py<PyModule>,
    batch: Py<PyModule>,
}

static MODULES: OnceLock<Modules> = OnceLock::new();

#[pyfunction]
pub fn connect(adapt: Py<PyModule>, batch: Py<PyModule>) {
    MODULES.get_or_init(|| Modules { adapt, batch });
}

/// Gives each Python function a Rust one of its name, with these parameters.
macro_rules! functions {
    ($($module:ident.$name:ident($($parameter:ident: $type:ty),+);)+) => {$(
        #[cold]
        pub fn $name<'py>(py: Python<'py>, $($parameter: $type),+) -> PyResult<Any<'py>> {
            let module = modules()?.$module.bind(py);
            let function = module.getattr(c_api::text(py, stringify!($name))?)?;
            c_api::call(&function, &($($parameter,)+).into_pyobject(py)?)
        }
    )+};
}

functions! {
    adapt.side(name: &str, value: &Any<'py>);
    adapt.board(given: &Any<'py>);
    adapt.row(given: &Any<'py>, index: usize);
    adapt.cut(rows: &Bound<'py, PyTuple>, width: usize);
    adapt.to_numpy(board: &Any<'py>);
    adapt.plot(board: &Any<'py>, ax: Option<&Any<'py>>);
    adapt.picture(board: &Any<'py>);
    adapt.pretty(board: &Any<'py>, printer: &Any<'py>);
    batch.board_of(item: &Any<'py>);
    batch.name_the_board(error: &Any<'py>, index: usize);
    batch.solve_many(batch: &Any<'py>, boards: &Any<'py>, progress: bool, return_rounds: bool);
}

fn modules() -> PyResult<&'static Modules> {
    MODULES.get().ok_or_else(|| PyImportError::new_err("friends4block is still being imported"))
}
