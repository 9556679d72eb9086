//! Answers the usual call of `solution` before PyO3 has parsed its arguments, which would be an
//! eighth of the time of a tiny board.

use std::panic::catch_unwind;
use std::ptr;
use std::sync::OnceLock;

use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::PyCFunction;

/// A quick way for some calls with two integers and an object. It runs no Python code.
pub trait Shortcut {
    fn answer(m: usize, n: usize, board: &Bound<'_, PyAny>) -> Option<u32>;
}

static GENERAL: OnceLock<Py<PyCFunction>> = OnceLock::new();

/// A function that looks and acts like `general`, but tries the shortcut first. There is only one.
pub fn with_shortcut<'py, S: Shortcut>(
    general: Bound<'py, PyCFunction>,
    module: &Bound<'py, PyModule>,
) -> PyResult<Bound<'py, PyCFunction>> {
    // SAFETY: a `PyCFunction` has this layout. The copied name and docstring are static, the
    // definition is never freed, and its flags say which signature its function has.
    let function = unsafe {
        let definition = Box::leak(Box::new(ffi::PyMethodDef {
            ml_meth: ffi::PyMethodDefPointer { PyCFunctionFastWithKeywords: call::<S> },
            ml_flags: ffi::METH_FASTCALL | ffi::METH_KEYWORDS,
            ..*(*general.as_ptr().cast::<ffi::PyCFunctionObject>()).m_ml
        }));
        let function = ffi::PyCFunction_NewEx(definition, module.as_ptr(), ptr::null_mut());
        Bound::from_owned_ptr_or_err(module.py(), function)?
    };
    GENERAL.get_or_init(|| general.unbind());
    Ok(function.cast_into()?)
}

/// # Safety
///
/// Python calls this, as `METH_FASTCALL | METH_KEYWORDS` lays down.
unsafe extern "C" fn call<S: Shortcut>(
    _module: *mut ffi::PyObject,
    arguments: *const *mut ffi::PyObject,
    count: ffi::Py_ssize_t,
    keywords: *mut ffi::PyObject,
) -> *mut ffi::PyObject {
    // SAFETY: the thread is attached, and Python keeps `count` arguments alive for the call.
    unsafe {
        if count == 3 && keywords.is_null() {
            let [m, n, board] = arguments.cast::<[*mut ffi::PyObject; 3]>().read();
            // After a panic, the general way will meet it again and raise it.
            let answer = catch_unwind(|| {
                S::answer(side(m)?, side(n)?, &Borrowed::from_ptr(Python::assume_attached(), board))
            });
            if let Ok(Some(answer)) = answer {
                return ffi::PyLong_FromSsize_t(answer as isize);
            }
        }
        let general = GENERAL.get().map_or(ptr::null_mut(), Py::as_ptr);
        ffi::PyObject_Vectorcall(general, arguments, count as usize, keywords)
    }
}

/// # Safety
///
/// The thread is attached, and `value` is alive.
#[inline(always)]
unsafe fn side(value: *mut ffi::PyObject) -> Option<usize> {
    // SAFETY: the caller's promise. For an exact `int` the call sets no exception, and gives -1
    // if the value is too large.
    unsafe {
        if ffi::PyLong_CheckExact(value) == 0 {
            return None;
        }
        ffi::PyLong_AsLongAndOverflow(value, &mut 0).try_into().ok()
    }
}
