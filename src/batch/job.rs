//! A run of boards for one thread to solve.

use std::ops::Range;
use std::sync::Arc;

use super::JOB_ROOM;
use crate::board::{Array, Checked, Layout, Memory, Room, Scratch, Stated, Summary};
use crate::error::{Error, Result};
use crate::kernel::{Backend, Score};
use crate::memory;
use crate::poll::Poller;

pub struct Job {
    backend: Backend,
    /// The index of its first board in the batch.
    pub first: usize,
    pub boards: Boards,
    pub scores: Vec<Score>,
    /// Why the board after the last score has none.
    pub error: Option<Error>,
}

pub enum Boards {
    Read(Chunk),
    Array(Arc<dyn Memory>, Layout, Range<usize>),
}

impl Boards {
    pub fn count(&self) -> usize {
        match self {
            Self::Read(chunk) => chunk.boards(),
            Self::Array(_, _, indices) => indices.len(),
        }
    }
}

impl Job {
    pub fn new(backend: Backend, first: usize, boards: Boards) -> Result<Self> {
        Ok(Self { backend, first, scores: memory::room_for(boards.count())?, boards, error: None })
    }

    /// Fails only if it is stopped. Any other error stays with the job, as an earlier one may come.
    pub fn run(&mut self, poller: &mut Poller) -> Result<()> {
        let mut solve = |checked: &Checked, poller: &mut Poller| {
            self.scores.push(self.backend.count(checked, poller)?);
            poller.tick(checked.cells.len())
        };
        let solved = match &self.boards {
            Boards::Read(chunk) => chunk
                .boards
                .iter()
                .try_for_each(|&(summary, start)| solve(&chunk.checked(summary, start), poller)),
            Boards::Array(memory, layout, indices) => {
                let mut room = Scratch::default();
                indices.clone().try_for_each(|index| {
                    let array = Array::new(&**memory, layout, index, Stated::NOTHING)?;
                    solve(&Checked::read(&array, &mut room, None, poller)?, poller)
                })
            }
        };
        self.error = solved.err();
        self.error.take_if(|error| *error == Error::Stopped).map_or(Ok(()), Err)
    }
}

/// Boards that have been read, end to end.
#[derive(Default)]
pub struct Chunk {
    cells: Vec<u8>,
    used: usize,
    /// Each board, and where its cells start.
    boards: Vec<(Summary, usize)>,
}

impl Room for Chunk {
    #[inline(always)]
    fn take(&mut self, len: usize) -> Result<&mut [u8]> {
        if self.cells.len() - self.used < len {
            let mut cells = memory::zeros(len + if self.used == 0 { 0 } else { JOB_ROOM })?;
            cells[..self.used].copy_from_slice(&self.cells[..self.used]);
            self.cells = cells;
        }
        Ok(&mut self.cells[self.used..][..len])
    }
}

impl Chunk {
    #[inline]
    pub fn boards(&self) -> usize {
        self.boards.len()
    }

    #[inline]
    pub fn used(&self) -> usize {
        self.used
    }

    /// Keeps the board that was last read, so that the next one goes after it.
    #[inline]
    pub fn keep(&mut self, summary: Summary) -> Result<()> {
        self.boards.try_reserve(1)?;
        self.boards.push((summary, self.used));
        self.used += summary.shape.room();
        Ok(())
    }

    #[inline]
    pub fn checked(&self, summary: Summary, start: usize) -> Checked<'_> {
        Checked { summary, cells: &self.cells[start..][..summary.shape.room()] }
    }

    pub fn emptied(mut self) -> Self {
        self.boards.clear();
        Self { used: 0, ..self }
    }
}
