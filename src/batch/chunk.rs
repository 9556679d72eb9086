//! Boards that were read one by one, and wait to be solved together.

use super::Batch;
use crate::board::{Census, Draft, Grid, SMALL_ROOM, Shape};
use crate::error::{Error, Result};
use crate::memory;
use crate::pace::Pace;

/// The most that a chunk holds: enough work to outweigh letting go of the GIL, and few enough
/// cells to stay in the cache.
const ROOM_ALONE: usize = 1 << 20;

/// With more workers, it must also outweigh starting them.
const ROOM_A_WORKER: usize = 4 << 20;

#[derive(Default)]
pub struct Chunk {
    cells: Vec<u8>,
    used: usize,
    /// Each board, and where its cells start.
    boards: Vec<(Census, usize)>,
}

impl Chunk {
    pub fn boards(&self) -> usize {
        self.boards.len()
    }

    #[inline]
    pub fn fits(&self, shape: Shape) -> bool {
        shape.room() <= self.cells.len() - self.used
    }

    /// Adds a board that [`fits`](Self::fits). `read` fills in its cells.
    #[inline]
    pub fn push<E: From<Error>>(
        &mut self,
        shape: Shape,
        read: impl FnOnce(&mut [u8]) -> Result<Census, E>,
    ) -> Result<(), E> {
        self.boards.try_reserve(1).map_err(Error::from)?;
        let census = read(&mut self.cells[self.used..][..shape.room()])?;
        self.keep(census);
        Ok(())
    }

    /// Adds a board whose shape is not known until it is read, if there is room for any small one
    /// and `read` succeeds.
    #[inline(always)]
    pub fn push_small(
        &mut self,
        read: impl FnOnce(&mut [u8; SMALL_ROOM]) -> Option<Census>,
    ) -> Option<()> {
        self.boards.try_reserve(1).ok()?;
        let census = read(self.cells[self.used..].first_chunk_mut()?)?;
        self.keep(census);
        Some(())
    }

    #[inline(always)]
    fn keep(&mut self, census: Census) {
        self.boards.push((census, self.used));
        self.used += census.shape.room();
    }

    pub fn clear(&mut self) {
        self.boards.clear();
        self.used = 0;
    }

    /// Makes an empty chunk fit `shape`. It grows in steps, so that a short batch stays cheap, and
    /// only so far, so that a long one does too.
    pub fn grow(&mut self, shape: Shape, workers: usize) -> Result<()> {
        let most = if workers == 1 { ROOM_ALONE } else { ROOM_A_WORKER * workers.min(8) };
        let usual = (16 * self.cells.len()).clamp(1 << 14, most);
        let wanted = usual.max(shape.room().saturating_mul(workers));
        if self.cells.len() < wanted {
            self.cells = Vec::new();
            self.cells = memory::zeros(wanted).or_else(|_| memory::zeros(shape.room()))?;
        }
        Ok(())
    }
}

impl Batch for Chunk {
    type Error = Error;

    fn room(&self) -> usize {
        self.used / self.boards.len().max(1) + 1
    }

    #[inline]
    fn grid<'a>(&'a self, index: usize, _: &'a mut Draft, _: &mut Pace) -> Result<Grid<'a>> {
        let (census, start) = self.boards[index];
        Ok(Grid { census, cells: &self.cells[start..][..census.shape.room()] })
    }
}
