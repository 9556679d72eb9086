//! Calls of Python's C API whose PyO3 forms would panic when memory runs out, or abort at exit.

#![allow(unsafe_code, reason = "Python's C API")]

use std::{hint, mem, ptr, thread};

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList, PyString, PyTuple};

#[inline]
pub fn integer(py: Python<'_>, value: usize) -> PyResult<Bound<'_, PyAny>> {
    // SAFETY: the thread is attached, and the call gives a new reference or sets an exception.
    unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyLong_FromSsize_t(value as isize)) }
}

/// The value of an exact `int` that is neither negative nor huge.
#[inline(always)]
pub fn natural(value: &Bound<'_, PyAny>) -> Option<usize> {
    // SAFETY: for an exact `int` the call sets no exception, and gives -1 if it is too large.
    let read = || unsafe { ffi::PyLong_AsLongAndOverflow(value.as_ptr(), &mut 0) };
    value.is_exact_instance_of::<PyInt>().then(read)?.try_into().ok()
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

/// Calls a function that may run Python code.
///
/// Before 3.14, Python ends a daemon thread at exit by unwinding its stack, which aborts the
/// process once it reaches PyO3. Here the thread waits for the end instead, as it does from 3.14 on.
pub fn call<'py>(
    function: &Bound<'py, PyAny>,
    arguments: &Bound<'py, PyTuple>,
) -> PyResult<Bound<'py, PyAny>> {
    struct WaitIfUnwound;

    impl Drop for WaitIfUnwound {
        fn drop(&mut self) {
            loop {
                thread::park();
            }
        }
    }

    type Call =
        unsafe extern "C-unwind" fn(*mut PyObject, *mut PyObject, *mut PyObject) -> *mut PyObject;
    // SAFETY: the two ABIs differ only in allowing an unwind, and the call gives a new reference or
    // sets an exception. Rust does not define what a forced unwind does to the guard, and
    // `black_box` only discourages the compiler from dropping it, so a test ends such a thread.
    unsafe {
        let call: Call = mem::transmute(hint::black_box(ffi::PyObject_Call as *const ()));
        let guard = WaitIfUnwound;
        let result = call(function.as_ptr(), arguments.as_ptr(), ptr::null_mut());
        mem::forget(guard);
        Bound::from_owned_ptr_or_err(function.py(), result)
    }
}
