//! The Python binding: objects in, objects out, errors and signals.
//!
//! It reads lists, tuples, strings and buffers. Anything else goes to Python, through [`adapt`].

mod adapt;
mod backend;
mod batch;
mod board;
mod errors;
mod game;
mod input;
mod list_board;
mod list_workers;
mod objects;
mod random;
mod signals;
mod solution;
mod text;

use pyo3::prelude::*;

#[pymodule(gil_used = false)]
fn _core(module: &Bound<'_, PyModule>) -> PyResult<()> {
    backend::choose()?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("MAX_SIDE", crate::board::MAX_SIDE)?;
    module.add("MAX_AREA", crate::board::MAX_AREA)?;
    module.add("MAX_ITEMS", crate::board::MAX_ITEMS)?;
    module.add("READS_STRINGS_IN_PLACE", objects::ObjectLayout::learn(module.py()))?;
    module.add("BoardError", errors::board_error_type(module.py())?)?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<objects::Board>()?;
    module.add_class::<random::RandomCells>()?;
    module.add_class::<text::Decoder>()?;
    module.add_class::<game::NativeGame>()?;
    module.add_function(wrap_pyfunction!(adapt::connect, module)?)?;
    module.add_function(wrap_pyfunction!(batch::count_workers, module)?)?;
    module.add_function(wrap_pyfunction!(board::sized_board, module)?)?;
    module.add_function(wrap_pyfunction!(input::is_readable, module)?)?;
    module.add_function(wrap_pyfunction!(input::check_size, module)?)?;
    module.add_function(wrap_pyfunction!(text::solve_run, module)?)?;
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
