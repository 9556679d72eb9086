//! The short way for a small board of ASCII rows, which only reads memory.
//!
//! It meets the same rules as any other, but gives no error. Whatever it cannot solve goes the
//! ordinary way, which does.

use super::{Borrowed, Listed, lend};
use crate::board::{Bytes, Checked, Encoder, Scratch, Shape, Source, Span};
use crate::error::{Error, Result};
use crate::kernel::{Backend, Score};
use crate::poll::Poller;
use crate::python::prefetch::PAGE;

impl Listed<'_, '_> {
    #[inline(always)]
    pub fn solve(self, m: usize, n: usize, room: &mut [u8], backend: Backend) -> Option<Score> {
        let shape = Shape::small(m, n)?;
        lend(self.0, |rows| AsciiBoard { rows, shape, guess: PAGE }.solve(room, backend))
    }
}

impl Borrowed<'_> {
    #[inline(always)]
    pub(super) fn solve_unsized(
        self,
        guess: usize,
        room: &mut [u8],
        backend: Backend,
    ) -> Option<Score> {
        let (height, width) = self.sides()?;
        AsciiBoard { rows: self, shape: Shape::small(height, width)?, guess }.solve(room, backend)
    }
}

struct AsciiBoard<'a> {
    rows: Borrowed<'a>,
    shape: Shape,
    guess: usize,
}

impl AsciiBoard<'_> {
    #[inline(always)]
    fn solve(self, room: &mut [u8], backend: Backend) -> Option<Score> {
        if self.rows.pointers.len() != self.shape.rows() || self.rows.bytes(0).is_none() {
            return None;
        }
        let (mut room, mut poller) = (Scratch::new(room), Poller::new(&|| Ok(())));
        let board = Checked::read(&self, &mut room, None, &mut poller).ok()?;
        backend.count(&board, &mut poller).ok()
    }
}

impl Source for AsciiBoard<'_> {
    type Error = Error;

    #[inline(always)]
    fn shape(&self) -> Shape {
        self.shape
    }

    #[inline(always)]
    fn copy(&self, cells: &mut [u8], _: &mut Poller) -> Result<Option<(Bytes, Span)>> {
        Ok(self.rows.copy(self.shape.columns(), self.guess, cells).map(|span| (Bytes::Text, span)))
    }

    fn encode(&self, _: &mut Encoder, _: &mut Poller) -> Result<()> {
        Err(Error::Stopped)
    }
}
