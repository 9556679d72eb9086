//! Calls of Python's C API whose PyO3 forms would panic when memory runs out, or abort at exit.

use std::{hint, mem, ptr, thread};

use pyo3::ffi::{self, PyObject};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString, PyTuple};

use crate::board::SMALL_SIDE;
use crate::memory;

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

/// A list of numbers or `None`. In a long one, equal small numbers are one object, which is much quicker.
pub fn list_of<'py, T>(
    py: Python<'py>,
    items: &[T],
    number: impl Fn(&T) -> Option<u32>,
) -> PyResult<Bound<'py, PyAny>> {
    const MOST_OF_A_SMALL_BOARD: usize = SMALL_SIDE * SMALL_SIDE;
    let mut made = memory::with_capacity(items.len().min(MOST_OF_A_SMALL_BOARD + 1))?;
    made.resize(made.capacity(), None);
    let mut object_for = |number: Option<u32>| -> PyResult<Bound<'py, PyAny>> {
        let Some(number) = number else { return Ok(py.None().into_bound(py)) };
        match made.get_mut(number as usize) {
            Some(Some(object)) => Ok(Bound::clone(object)),
            Some(empty) => Ok(empty.insert(integer(py, number as usize)?).clone()),
            None => integer(py, number as usize),
        }
    };
    // SAFETY: the call gives a new list or sets an exception. Each of its slots is then given a
    // reference, while no Python code can see it. It may be freed with slots still empty.
    unsafe {
        let list = Bound::from_owned_ptr_or_err(py, ffi::PyList_New(items.len() as isize))?;
        for (index, number) in (0..).zip(items.iter().map(number)) {
            let object = object_for(number)?;
            ffi::PyList_SET_ITEM(list.as_ptr(), index, object.into_ptr());
        }
        Ok(list)
    }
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
