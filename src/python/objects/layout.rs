//! Reads one string or integer where it lies, as a call for each would cost more than the solving.

use std::mem::offset_of;
use std::slice;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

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
///
/// CPython shares the integers from 0 to 255, and lays them out evenly. So the address of one tells
/// its value, which is three times as fast as a call.
#[derive(Clone, Copy)]
pub struct ObjectLayout {
    /// The flags of a string whose ASCII characters come straight after its header.
    ascii_flags: u32,
    address_of_zero: usize,
    /// The bytes that the shared integers take together.
    bytes_of_integers: usize,
    /// 2^32 over the bytes from one of them to the next, rounded up. It spares a division.
    integers_per_byte: usize,
}

const SHARED_INTEGERS: usize = 256;

/// No string has all flags.
const UNKNOWN_FLAGS: u32 = u32::MAX;

// These are set on import. A `OnceLock` would cost a test and a copy in every call.
static ASCII_FLAGS: AtomicU32 = AtomicU32::new(UNKNOWN_FLAGS);
static ADDRESS_OF_ZERO: AtomicUsize = AtomicUsize::new(0);
static BYTES_OF_INTEGERS: AtomicUsize = AtomicUsize::new(0);
static INTEGERS_PER_BYTE: AtomicUsize = AtomicUsize::new(0);

/// The bits "compact" and "ASCII", if sample strings bear them out.
fn learn_strings(py: Python<'_>) -> Option<u32> {
    let flags = match HAS_GIL {
        true => 0x60,
        // MSVC puts them in another word, and this one is padding, which could agree by chance.
        false if cfg!(windows) => return None,
        false => 0x1800,
    };
    let agrees = |sample: &str| {
        let text = PyString::new(py, sample);
        // SAFETY: this is a live string, and only an ASCII one has the shortest header.
        unsafe {
            let after_header = text.as_ptr().byte_add(ASCII_HEADER).cast();
            has_flags(text.as_ptr(), flags) == (ffi::PyUnicode_DATA(text.as_ptr()) == after_header)
        }
    };
    ["AB", "AÉ", "A가", "A😀"].into_iter().all(agrees).then_some(flags)
}

fn learn_integers(py: Python<'_>) {
    // These references are never given up, so that the addresses stay theirs.
    let address = |value: usize| PyInt::new(py, value).into_ptr().addr();
    let first = address(0);
    let step = address(1).wrapping_sub(first);
    let leaves_no_gap = step < 2 * size_of::<ffi::PyVarObject>();
    if leaves_no_gap && (0..SHARED_INTEGERS).all(|value| address(value) == first + value * step) {
        ADDRESS_OF_ZERO.store(first, Relaxed);
        BYTES_OF_INTEGERS.store(SHARED_INTEGERS * step, Relaxed);
        INTEGERS_PER_BYTE.store((1_u64 << 32).div_ceil(step as u64) as usize, Relaxed);
    }
}

impl ObjectLayout {
    #[inline(always)]
    pub fn get() -> Self {
        Self {
            ascii_flags: ASCII_FLAGS.load(Relaxed),
            address_of_zero: ADDRESS_OF_ZERO.load(Relaxed),
            bytes_of_integers: BYTES_OF_INTEGERS.load(Relaxed),
            integers_per_byte: INTEGERS_PER_BYTE.load(Relaxed),
        }
    }

    /// Says whether strings can be read in place.
    pub fn learn(py: Python<'_>) -> bool {
        learn_integers(py);
        let flags = learn_strings(py);
        ASCII_FLAGS.store(flags.unwrap_or(UNKNOWN_FLAGS), Relaxed);
        flags.is_some()
    }

    /// The bytes of a `bytes`, or of an ASCII `str`.
    ///
    /// # Safety
    ///
    /// `object` stays alive for `'a`.
    #[inline(always)]
    pub(super) unsafe fn bytes<'a>(self, object: *mut PyObject) -> Option<&'a [u8]> {
        // SAFETY: each read follows a check of the exact type, and neither type ever changes.
        unsafe {
            if ffi::PyUnicode_CheckExact(object) != 0 && has_flags(object, self.ascii_flags) {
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
    pub(super) unsafe fn is_ascii_of_length(
        self,
        object: *mut PyObject,
        characters: usize,
    ) -> bool {
        // SAFETY: only a string has a length.
        unsafe { length(object) == Some(characters) && has_flags(object, self.ascii_flags) }
    }

    /// The cell that a `str` of one character is.
    ///
    /// # Safety
    ///
    /// `object` is alive, and the thread is attached.
    #[inline(always)]
    pub(super) unsafe fn character(self, object: *mut PyObject) -> Option<Cell> {
        // SAFETY: it is read only as a string that has a character, for which the call cannot fail.
        unsafe {
            (length(object)? == 1).then(|| {
                if has_flags(object, self.ascii_flags) {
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
        let offset = object.addr().wrapping_sub(self.address_of_zero);
        let value = || (offset as u64 * self.integers_per_byte as u64) >> 32;
        (offset < self.bytes_of_integers).then(|| value() as usize)
    }

    /// The cell that an `int` of 64 bits is.
    ///
    /// # Safety
    ///
    /// `object` is alive, and the thread is attached.
    #[inline(always)]
    pub(super) unsafe fn integer(self, object: *mut PyObject) -> Option<Cell> {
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
pub(super) unsafe fn length(object: *mut PyObject) -> Option<usize> {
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
