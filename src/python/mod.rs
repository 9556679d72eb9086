//! The Python binding: objects in, objects out, errors and signals.
//!
//! It reads lists, tuples, strings and buffers. Anything else goes to Python, through [`embedded`].

mod backend;
mod batch;
mod board;
mod borrowed;
mod buffer;
mod c_api;
mod embedded;
mod errors;
mod game;
mod in_place;
mod input;
mod list_board;
mod signals;
mod solution;

use pyo3::prelude::*;

#[pymodule(gil_used = false)]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    backend::choose()?;
    embedded::prepare(module)?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("MAX_SIDE", crate::board::MAX_SIDE)?;
    module.add("MAX_AREA", crate::board::MAX_AREA)?;
    module.add("MAX_ITEMS", crate::board::MAX_ITEMS)?;
    module.add("READS_STRINGS_IN_PLACE", in_place::ObjectLayout::learn(module.py()))?;
    module.add("BoardError", errors::board_error_type(module.py())?)?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<board::Board>()?;
    module.add_class::<game::NativeGame>()?;
    module.add_function(wrap_pyfunction!(batch::count_workers, module)?)?;
    module.add_function(wrap_pyfunction!(board::sized_board, module)?)?;
    module.add_function(wrap_pyfunction!(buffer::is_readable, module)?)?;
    module.add_function(wrap_pyfunction!(input::check_size, module)?)?;
    module.add_function(wrap_pyfunction!(solution::solve_listed, module)?)?;
    module.add_function(wrap_pyfunction!(solution::solve_run, module)?)?;
    for function in [
        wrap_pyfunction!(solution::solution, module)?,
        wrap_pyfunction!(batch::solve_many, module)?,
        wrap_pyfunction!(backend::backend, module)?,
        wrap_pyfunction!(backend::backends, module)?,
    ] {
        // Pickles name a function by its module, so that must be the public one.
        function.setattr("__module__", "friends4block")?;
        module.add_function(function)?;
    }
    Ok(())
}
