//! The short way for a small board of ASCII rows, which only reads memory.
//!
//! It meets the same rules as any other, but gives no error. Whatever it cannot solve goes the
//! ordinary way, which does.

use pyo3::ffi::PyObject;

use super::items::Items;
use super::layout::ASCII_HEADER;
use crate::board::{Bytes, Checked, Encoder, Rows, Scratch, Shape, Source, Span, Unchecked};
use crate::board::{SMALL_BYTES, Upwards, WINDOW, may_be_plain};
use crate::error::{Error, Result};
use crate::kernel::{Backend, Score};
use crate::poll::Poller;
use crate::prefetch::{CACHE_LINE, prefetch};

impl Items<'_> {
    #[inline(always)]
    pub(super) fn solve_unsized(self, lookahead: usize, backend: Backend) -> Option<Score> {
        let (height, width) = self.sides()?;
        self.solve(Shape::small(height, width)?, lookahead, backend)
    }

    /// `lookahead` is how far past each row to ask for memory, as the next boards may lie there.
    #[inline(always)]
    pub(super) fn solve(self, shape: Shape, lookahead: usize, backend: Backend) -> Option<Score> {
        if self.objects.len() != shape.rows() {
            return None;
        }
        if may_be_plain(*self.bytes(0)?.first()?)
            && let Some(rows) = AsciiRows::new(self, shape, lookahead)
            && let Some(score) = backend.count_in_place(&rows)
        {
            return Some(score);
        }
        ToCopy { rows: self, shape }.solve(backend)
    }

    /// The bytes before the cells of each row, if those are as many for all. Rows may be `bytes`,
    /// and may end in white space.
    #[inline(never)]
    fn common_header(self, width: usize, lookahead: usize) -> Option<usize> {
        let header = self.bytes(0)?.as_ptr().addr() - self.objects[0].addr();
        for (index, object) in self.objects.iter().enumerate() {
            let cells = self.row(index, width)?.as_ptr();
            if cells.addr() - object.addr() != header {
                return None;
            }
            prefetch(cells.wrapping_add(lookahead));
        }
        Some(header)
    }
}

/// A board that was not solved where it lies. Most such have punctuation or empty cells.
struct ToCopy<'a> {
    rows: Items<'a>,
    shape: Shape,
}

impl ToCopy<'_> {
    #[inline(never)]
    fn solve(self, backend: Backend) -> Option<Score> {
        let mut on_the_stack = [0; SMALL_BYTES];
        let mut scratch = Scratch::new(&mut on_the_stack);
        let mut poller = Poller::never_stopping();
        let board = Checked::read(&self, &mut scratch, None, &mut poller).ok()?;
        backend.count(&board, &mut poller).ok()
    }
}

impl Source for ToCopy<'_> {
    type Error = Error;

    #[inline(always)]
    fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    fn copy(&self, cells: &mut [u8], _: &mut Poller) -> Result<Option<(Bytes, Span)>> {
        Ok(self.rows.copy(self.shape.columns(), cells).map(|span| (Bytes::Text, span)))
    }

    /// Only a board that breaks a rule or has very many kinds gets here, and is left unsolved.
    fn encode(&self, _: &mut Encoder, _: &mut Poller) -> Result<()> {
        Err(Error::Stopped)
    }
}

/// Rows that are all `bytes` or all ASCII `str`, so that their cells lie alike in their objects.
struct AsciiRows<'a> {
    objects: &'a [*mut PyObject],
    shape: Shape,
    /// The bytes from the start of each object to the end of its cells, at least [`WINDOW`].
    end: usize,
}

impl<'a> AsciiRows<'a> {
    /// `shape` has as many rows as the list.
    #[inline(always)]
    fn new(rows: Items<'a>, shape: Shape, lookahead: usize) -> Option<Self> {
        let width = shape.columns();
        let mut all_alike = true;
        for &object in rows.objects {
            // SAFETY: the items are alive.
            if !unsafe { rows.layout.is_ascii_of_length(object, width) } {
                all_alike = false;
                break;
            }
            prefetch(object.wrapping_byte_add(ASCII_HEADER + lookahead));
            // One hint for each of such rows would miss some lines.
            if ASCII_HEADER + width >= CACHE_LINE {
                prefetch(object.wrapping_byte_add(lookahead));
            }
        }
        let header = if all_alike { ASCII_HEADER } else { rows.common_header(width, lookahead)? };
        // A header fills any window on a 64-bit machine, but may not on a 32-bit one.
        let end = header + shape.columns();
        (end >= WINDOW).then_some(Self { objects: rows.objects, shape, end })
    }
}

impl Rows for AsciiRows<'_> {
    #[inline(always)]
    fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    fn windows<const N: usize>(&self) -> impl FnMut() -> [u8; N] {
        const { assert!(N <= WINDOW) };
        let (objects, start) = (self.objects, self.end - N);
        let mut upwards = Upwards::new(objects.len(), 1);
        #[inline(always)]
        // SAFETY: each offset is that of a row, of which `new` found at least one. It also found
        // `end` bytes in each of their objects, which stay alive and keep their cells.
        move || unsafe {
            let object = *objects.get_unchecked(upwards.next_offset());
            object.byte_add(start).cast::<[u8; N]>().read()
        }
    }
}

impl Unchecked for AsciiRows<'_> {
    #[inline(always)]
    fn bytes(&self) -> Bytes {
        Bytes::Text
    }
}
