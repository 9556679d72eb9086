//! The short way for a plain, small board of ASCII rows, which only reads memory.
//!
//! It meets the same rules as any other, but gives no error. Whatever it cannot solve goes the
//! ordinary way, which does.

use super::{Borrowed, Listed, lend};
use crate::board::{Bytes, Rows, Shape, Span, Summary, WINDOW, row_at};
use crate::kernel::{Backend, Score};
use crate::prefetch::{PAGE, prefetch};

impl Listed<'_, '_> {
    #[inline(always)]
    pub fn solve(self, m: usize, n: usize, backend: Backend) -> Option<Score> {
        let shape = Shape::small(m, n)?;
        lend(self.0, |rows| backend.count_in_place(&AsciiRows::new(rows, shape, PAGE)?))
    }

    /// Like [`solve`](Self::solve), for a board whose size nobody has stated.
    #[inline(always)]
    pub fn solve_unsized(self, backend: Backend) -> Option<Score> {
        lend(self.0, |rows| rows.solve_unsized(PAGE, backend))
    }
}

impl Borrowed<'_> {
    #[inline(always)]
    pub(super) fn solve_unsized(self, guess: usize, backend: Backend) -> Option<Score> {
        let (height, width) = self.sides()?;
        backend.count_in_place(&AsciiRows::new(self, Shape::small(height, width)?, guess)?)
    }
}

/// Rows that are all `bytes` or all ASCII `str`, so that their cells lie alike in their objects.
struct AsciiRows<'a> {
    rows: Borrowed<'a>,
    shape: Shape,
    /// The bytes from the start of each object to the end of its cells, at least [`WINDOW`].
    end: usize,
}

impl<'a> AsciiRows<'a> {
    /// `guess` is how far past each row to ask for memory, as the next boards may lie there.
    #[inline(always)]
    fn new(rows: Borrowed<'a>, shape: Shape, guess: usize) -> Option<Self> {
        if rows.pointers.len() != shape.rows() {
            return None;
        }
        let header = rows.bytes(0)?.as_ptr().addr() - rows.pointers[0].addr();
        for (index, object) in rows.pointers.iter().enumerate() {
            let cells = rows.row(index, shape.columns())?.as_ptr();
            if cells.addr() - object.addr() != header {
                return None;
            }
            prefetch(cells.wrapping_add(guess));
        }
        // A header fills any window on a 64-bit machine, but may not on a 32-bit one.
        let end = header + shape.columns();
        (end >= WINDOW).then_some(Self { rows, shape, end })
    }
}

impl Rows for AsciiRows<'_> {
    #[inline(always)]
    fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    fn window<const N: usize>(&self, level: usize) -> [u8; N] {
        const { assert!(N <= WINDOW) };
        // SAFETY: `row_at` gives one of the rows, of which `new` found at least one. It also found
        // `end` bytes in each of their objects, which stay alive and keep their cells.
        unsafe {
            let object = *self.rows.pointers.get_unchecked(row_at(level, self.shape.rows()));
            object.byte_add(self.end - N).cast::<[u8; N]>().read()
        }
    }

    #[inline(always)]
    fn summary(&self, span: Span) -> Option<Summary> {
        Summary::of_plain(self.shape, span, Bytes::Text)
    }
}
