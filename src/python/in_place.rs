//! Reads one string or integer where it lies, as a call for each would cost more than the solving.

#![allow(unsafe_code, reason = "direct reads of Python objects")]

use std::mem::offset_of;
use std::slice;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use pyo3::ffi::{self, PyASCIIObject, PyObject};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyString, string::PyStringData};

use crate::board::Cell;
use crate::prefetch::prefetch_ahead;

/// Whether this is a build of Python that always has a GIL. The others have a larger header.
pub const HAS_GIL: bool = size_of::<PyObject>() == 2 * size_of::<usize>();

/// The bytes before the characters of an ASCII `str`.
pub const ASCII_HEADER: usize = size_of::<PyASCIIObject>();

/// A string's own storage. Asking for UTF-8 instead would leave a copy on the caller's string.
pub fn code_points<'a>(text: &'a Bound<'_, PyString>) -> PyResult<PyStringData<'a>> {
    // SAFETY: this relies on the layout of CPython's bit fields, which PyO3 mirrors and the tests
    // exercise, with strings of each width, on every platform that they run on.
    unsafe { text.data() }
}

/// What this Python's objects have shown of their layout. What they have not goes the slow way.
#[derive(Clone, Copy)]
pub struct ObjectLayout {
    /// The flags of a string whose ASCII characters come straight after its header.
    ascii: u32,
    /// The integers from 0 to 255 are shared, and lie evenly spaced in these addresses.
    integers: (usize, usize),
    /// 2^32 over the bytes from one of them to the next, rounded up.
    per_byte: usize,
}

/// The four fields, which are set on import. No string has all flags.
static LAYOUT: [AtomicUsize; 4] =
    [AtomicUsize::new(usize::MAX), AtomicUsize::new(0), AtomicUsize::new(0), AtomicUsize::new(0)];

impl ObjectLayout {
    /// A `OnceLock` would cost a test and a copy in every call.
    #[inline(always)]
    pub fn get() -> Self {
        let field = |index: usize| LAYOUT[index].load(Relaxed);
        Self { ascii: field(0) as u32, integers: (field(1), field(2)), per_byte: field(3) }
    }

    /// Says whether strings can be read in place.
    pub fn learn(py: Python<'_>) -> bool {
        let samples = ["AB", "AÉ", "A가", "A😀"].map(|text| PyString::new(py, text));
        // SAFETY: these are live strings, and only an ASCII one has the shortest header.
        let agrees = |flags, text: *mut PyObject| unsafe {
            let after_header = text.cast::<PyASCIIObject>().add(1).cast();
            has_flags(text, flags) == (ffi::PyUnicode_DATA(text) == after_header)
        };
        // With the GIL, and without it. Without it MSVC puts them in another word, and this one is
        // padding, which could agree by chance.
        let layouts: &[u32] = if HAS_GIL {
            &[0x60]
        } else if cfg!(windows) {
            &[]
        } else {
            &[0x1800]
        };
        let ascii = layouts
            .iter()
            .copied()
            .find(|&flags| samples.iter().all(|text| agrees(flags, text.as_ptr())));
        LAYOUT[0].store(ascii.unwrap_or(u32::MAX) as usize, Relaxed);

        // These references are never given up, so that the addresses stay theirs.
        let address = |value: usize| PyInt::new(py, value).into_ptr().addr();
        let (first, step) = (address(0), address(1).wrapping_sub(address(0)));
        let leaves_no_gap = step < 2 * size_of::<ffi::PyVarObject>();
        if leaves_no_gap && (0..256).all(|value| address(value) == first + value * step) {
            let fields = [first, 256 * step, (1_u64 << 32).div_ceil(step as u64) as usize];
            LAYOUT[1..].iter().zip(fields).for_each(|(field, value)| field.store(value, Relaxed));
        }
        ascii.is_some()
    }

    /// The bytes of a `bytes`, or of an ASCII `str`.
    ///
    /// # Safety
    ///
    /// `object` stays alive for `'a`.
    #[inline(always)]
    pub unsafe fn bytes<'a>(self, object: *mut PyObject) -> Option<&'a [u8]> {
        // SAFETY: each read follows a check of the exact type, and neither type ever changes.
        unsafe {
            if ffi::PyUnicode_CheckExact(object) != 0 && has_flags(object, self.ascii) {
                let header = object.cast::<PyASCIIObject>();
                return Some(slice::from_raw_parts(
                    header.add(1).cast(),
                    (*header).length as usize,
                ));
            }
            unlikely();
            (ffi::PyBytes_CheckExact(object) != 0).then(|| {
                let len = ffi::Py_SIZE(object) as usize;
                slice::from_raw_parts(ffi::PyBytes_AS_STRING(object).cast(), len)
            })
        }
    }

    /// Whether this is an ASCII `str` of that many characters, which then follow [`ASCII_HEADER`].
    ///
    /// # Safety
    ///
    /// `object` is alive.
    #[inline(always)]
    pub unsafe fn is_ascii_of_length(self, object: *mut PyObject, characters: usize) -> bool {
        // SAFETY: only a string has a length.
        unsafe { length(object) == Some(characters) && has_flags(object, self.ascii) }
    }

    /// The cell that a `str` of one character is.
    ///
    /// # Safety
    ///
    /// `object` is alive, and the thread is attached.
    #[inline(always)]
    pub unsafe fn character(self, object: *mut PyObject) -> Option<Cell> {
        // SAFETY: it is read only as a string that has a character, for which the call cannot fail.
        unsafe {
            (length(object)? == 1).then(|| {
                if has_flags(object, self.ascii) {
                    return Cell::from_char(*object.cast::<PyASCIIObject>().add(1).cast::<u8>());
                }
                unlikely();
                Cell::Char(wide_character(object))
            })
        }
    }

    /// The value of an `int` from 0 to 255, by its address alone.
    #[inline(always)]
    pub fn small_integer(self, object: *mut PyObject) -> Option<usize> {
        let offset = object.addr().wrapping_sub(self.integers.0);
        (offset < self.integers.1).then(|| ((offset as u64 * self.per_byte as u64) >> 32) as usize)
    }

    /// The cell that an `int` of 64 bits is.
    ///
    /// # Safety
    ///
    /// `object` is alive, and the thread is attached.
    #[inline(always)]
    pub unsafe fn integer(self, object: *mut PyObject) -> Option<Cell> {
        if let Some(value) = self.small_integer(object) {
            return Some(Cell::Integer(value as i64));
        }
        unlikely();
        let mut overflow = 0;
        // SAFETY: for an exact `int` the call sets no exception, and runs no Python code.
        let value = unsafe {
            (ffi::PyLong_CheckExact(object) != 0)
                .then(|| ffi::PyLong_AsLongLongAndOverflow(object, &mut overflow))?
        };
        (overflow == 0).then_some(Cell::Integer(value))
    }
}

/// Past Latin-1, each character is an object of its own, so this waits mostly on memory.
///
/// # Safety
///
/// `text` is a live string of one character, and the thread is attached.
#[inline(never)]
unsafe fn wide_character(text: *mut PyObject) -> u32 {
    prefetch_ahead(text);
    // SAFETY: a string of kind 2 holds its characters in two bytes each.
    unsafe {
        match ffi::PyUnicode_KIND(text) {
            2 => ffi::PyUnicode_DATA(text).cast::<u16>().read().into(),
            _ => ffi::PyUnicode_ReadChar(text, 0),
        }
    }
}

/// The length of an exact `str`.
///
/// # Safety
///
/// `object` is alive.
#[inline(always)]
pub unsafe fn length(object: *mut PyObject) -> Option<usize> {
    // SAFETY: it is read only as a string.
    unsafe {
        (ffi::PyUnicode_CheckExact(object) != 0)
            .then(|| (*object.cast::<PyASCIIObject>()).length as usize)
    }
}

/// # Safety
///
/// `text` is a live string.
#[inline(always)]
unsafe fn has_flags(text: *mut PyObject, flags: u32) -> bool {
    let offset = offset_of!(PyASCIIObject, hash) + size_of::<ffi::Py_hash_t>();
    // SAFETY: every string's header goes on for a word after its hash.
    unsafe { text.byte_add(offset).cast::<u32>().read() & flags == flags }
}

/// Keeps the code around a call of this out of the way of the usual path.
#[cold]
pub fn unlikely() {}
