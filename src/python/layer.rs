//! The one door from Rust to Python code: the functions of `_adapt.py` and `_batch.py`.
//!
//! Their text is held here, and run when it is first needed. An import would fail in a worker that
//! has since lost the right to open files, or that has next to no memory left.

use std::sync::OnceLock;

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::raw;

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
pub fn call<'py>(
    py: Python<'py>,
    function: &str,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Bound<'py, PyAny>> {
    let functions = match FUNCTIONS.get() {
        Some(functions) => functions,
        // Two threads may both load, which does no harm. Waiting for each other could.
        None => load(py).map(|functions| FUNCTIONS.get_or_init(|| functions.unbind()))?,
    };
    let function = functions.bind(py).get_item(raw::text(py, function)?)?;
    raw::call(&function, &arguments.into_pyobject(py)?)
}

fn load(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
    let (core, exec) = CORE.get().expect("the module has been imported");
    let (names, functions) = (py.get_type::<PyDict>().call0()?, py.get_type::<PyDict>().call0()?);
    names.set_item(raw::text(py, "functions")?, &functions)?;
    for (name, text) in [("core", core.as_str()), ("adapt", ADAPT), ("batch", BATCH)] {
        names.set_item(raw::text(py, name)?, raw::text(py, text)?)?;
    }
    raw::call(exec.bind(py), &(raw::text(py, LOAD)?, names).into_pyobject(py)?)?;
    Ok(functions)
}
