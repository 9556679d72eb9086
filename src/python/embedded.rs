//! The one door from Rust to Python code: the functions of `_adapt.py` and `_batch.py`.
//!
//! Their text is held here, and run when it is first needed. An import would fail in a worker that
//! has since lost the right to open files, or that has next to no memory left.

use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::{batch::Batch, c_api};

/// Gives each Python function a Rust one of its name, with these parameters.
macro_rules! functions {
    ($($name:ident($($parameter:ident: $type:ty),+);)+) => {$(
        pub fn $name<'py>(py: Python<'py>, $($parameter: $type),+) -> PyResult<Bound<'py, PyAny>> {
            call(py, stringify!($name), ($($parameter,)+))
        }
    )+};
}

functions! {
    side(name: &str, value: &Bound<'py, PyAny>);
    board(given: &Bound<'py, PyAny>);
    board_of(item: &Bound<'py, PyAny>);
    row(given: &Bound<'py, PyAny>, index: usize);
    cut(rows: &Bound<'py, PyTuple>, width: usize);
    name_the_board(error: &Bound<'py, PyAny>, index: usize);
    picture(board: &Bound<'py, PyAny>);
    pretty(board: &Bound<'py, PyAny>, printer: &Bound<'py, PyAny>);
    solve_many(batch: Batch, boards: &Bound<'py, PyAny>, progress: bool, return_rounds: bool);
}

const ADAPT: &str = include_str!("../../python/friends4block/_adapt.py");
const BATCH: &str = include_str!("../../python/friends4block/_batch.py");

/// Makes each text a module, in order, and gathers their functions.
const LOAD: &str = r#"
import sys
package = core.removesuffix("._core")
for name, text in ("_adapt", adapt), ("_batch", batch):
    module = type(sys)(f"{package}.{name}")
    module.__package__ = package
    exec(compile(text, f"<{module.__name__}>", "exec"), vars(module))
    functions.update(vars(sys.modules.setdefault(module.__name__, module)))
"#;

/// The name of the native module, and Python's `exec`.
static CORE: OnceLock<(String, Py<PyAny>)> = OnceLock::new();
static FUNCTIONS: OnceLock<Py<PyAny>> = OnceLock::new();

pub fn prepare(core: &Bound<'_, PyModule>) -> PyResult<()> {
    let found = (core.name()?.to_string(), core.py().import("builtins")?.getattr("exec")?.unbind());
    CORE.get_or_init(|| found);
    Ok(())
}

#[cold]
fn call<'py>(
    py: Python<'py>,
    function: &str,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Bound<'py, PyAny>> {
    let functions = match FUNCTIONS.get() {
        Some(functions) => functions,
        // Two threads may both load, which does no harm. Waiting for each other could.
        None => load(py).map(|functions| FUNCTIONS.get_or_init(|| functions.unbind()))?,
    };
    let function = functions.bind(py).get_item(c_api::text(py, function)?)?;
    c_api::call(&function, &arguments.into_pyobject(py)?)
}

fn load(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    let (core, exec) = CORE.get().expect("the module has been imported");
    let (names, functions) = (py.get_type::<PyDict>().call0()?, py.get_type::<PyDict>().call0()?);
    names.set_item(c_api::text(py, "functions")?, &functions)?;
    for (name, text) in [("core", core.as_str()), ("adapt", ADAPT), ("batch", BATCH)] {
        names.set_item(c_api::text(py, name)?, c_api::text(py, text)?)?;
    }
    c_api::call(exec.bind(py), &(c_api::text(py, LOAD)?, names).into_pyobject(py)?)?;
    Ok(functions)
}
