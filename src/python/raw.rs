//! The one module that touches Python objects through raw pointers. All that it exports is safe.

#![allow(unsafe_code, reason = "direct reads of Python objects")]

mod buffer;
mod call;
mod rows;

pub use buffer::{Axis, Buffer, new_int64_array, with_buffer};
pub use call::{Shortcut, with_shortcut};
pub use rows::{
    code_points, copy_small_rows, learn_string_layout, one_byte_cells, with_small_rows,
};

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

// PyO3's own conversions panic when memory runs out. These raise `MemoryError`.

#[inline]
pub fn integer(py: Python<'_>, value: usize) -> PyResult<Bound<'_, PyAny>> {
    // SAFETY: the thread is attached, and the call gives a new reference or sets an exception.
    unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyLong_FromSsize_t(value as isize)) }
}

pub fn text<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyString>> {
    PyString::from_bytes(py, text.as_bytes())
}

pub fn new_list(py: Python<'_>) -> PyResult<Bound<'_, PyList>> {
    Ok(py.get_type::<PyList>().call0()?.cast_into()?)
}

pub fn memory_error(py: Python<'_>) -> PyErr {
    // SAFETY: the thread is attached.
    unsafe { ffi::PyErr_NoMemory() };
    PyErr::fetch(py)
}

/// A module, if something has already imported it.
pub fn imported<'py>(name: &Bound<'py, PyString>) -> PyResult<Option<Bound<'py, PyAny>>> {
    // SAFETY: the call gives a new reference, or null with or without an exception.
    let module =
        unsafe { Bound::from_owned_ptr_or_opt(name.py(), ffi::PyImport_GetModule(name.as_ptr())) };
    PyErr::take(name.py()).map_or(Ok(module), Err)
}

/// Whether integers index an object. PyO3's own test would import `collections.abc`.
pub fn is_indexable(object: &Bound<'_, PyAny>) -> bool {
    // SAFETY: the object is alive and the thread is attached.
    unsafe { ffi::PySequence_Check(object.as_ptr()) == 1 }
}

pub fn item<'py>(sequence: &Bound<'py, PyAny>, index: usize) -> PyResult<Bound<'py, PyAny>> {
    // SAFETY: the call takes any live object, and gives a new reference or sets an exception.
    unsafe {
        Bound::from_owned_ptr_or_err(
            sequence.py(),
            ffi::PySequence_GetItem(sequence.as_ptr(), index as isize),
        )
    }
}

/// Whether no other thread could want the GIL. One may start at any moment, so ask often.
pub fn is_only_thread(_: Python<'_>) -> bool {
    // SAFETY: the thread is attached, and no thread's state is read but its own.
    unsafe {
        let own = ffi::PyThreadState_Get();
        ffi::PyInterpreterState_ThreadHead(ffi::PyInterpreterState_Get()) == own
            && ffi::PyThreadState_Next(own).is_null()
    }
}
