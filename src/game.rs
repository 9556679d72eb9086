//! A game's rounds, recorded from the same loop that counts them.
//!
//! Only the removed cells are kept. The board after a round is made when it is asked for, by
//! removing them again.

use std::sync::Mutex;

use crate::board::{Checked, Shape};
use crate::error::Result;
use crate::kernel::{Backend, Marks, Observer};
use crate::memory;
use crate::poll::Poller;

pub struct Game {
    rounds: Rounds,
    start: Position,
    /// The position last asked for, so that walking the rounds in order replays each only once.
    latest: Mutex<Option<Position>>,
}

impl Game {
    /// Plays a board that was read with its letters.
    pub fn play(backend: Backend, board: &Checked, poller: &mut Poller) -> Result<Self> {
        let mut rounds = Rounds { shape: board.summary.shape, cells: Vec::new(), ends: Vec::new() };
        backend.play(board, &mut rounds, poller)?;
        Ok(Self { rounds, start: Position::new(board, poller)?, latest: Mutex::new(None) })
    }

    pub fn shape(&self) -> Shape {
        self.rounds.shape
    }

    pub fn rounds(&self) -> usize {
        self.rounds.ends.len()
    }

    pub fn removed_after(&self, rounds: usize) -> usize {
        rounds.checked_sub(1).map_or(0, |last| self.rounds.ends[last] as usize)
    }

    /// The cells that a round removes, each as `row * columns + column`.
    pub fn cells(&self, round: usize) -> &[u32] {
        &self.rounds.cells[self.removed_after(round)..self.removed_after(round + 1)]
    }

    /// The codes of the board after this many rounds, row after row.
    pub fn after(&self, rounds: usize, poller: &mut Poller) -> Result<Vec<u8>> {
        // The lock is never held during work, as a signal handler may come back here.
        let latest = self.latest.try_lock().ok().and_then(|mut latest| latest.take());
        let mut position = match latest {
            Some(position) if position.played <= rounds => position,
            _ => self.start.copy(poller)?,
        };
        while position.played < rounds {
            position.remove(self.shape(), self.cells(position.played), poller)?;
        }
        let mut cells = memory::zeros(self.shape().area())?;
        transpose(&position.columns, self.shape().rows(), &mut cells, poller)?;
        if let Ok(mut latest) = self.latest.try_lock() {
            *latest = Some(position);
        }
        Ok(cells)
    }
}

/// The cells of all rounds, end to end. Within a round they go column by column, floor first.
struct Rounds {
    shape: Shape,
    cells: Vec<u32>,
    ends: Vec<u32>,
}

impl Observer for Rounds {
    fn round(&mut self, removed: impl Iterator<Item = Marks>, poller: &mut Poller) -> Result<()> {
        for Marks { column, floor, mut bits } in removed {
            poller.tick(64)?;
            self.cells.try_reserve(bits.count_ones() as usize)?;
            while bits != 0 {
                let row = self.shape.rows() - 1 - floor - bits.trailing_zeros() as usize;
                self.cells.push((row * self.shape.columns() + column) as u32);
                bits &= bits - 1;
            }
        }
        self.ends.try_reserve(1)?;
        self.ends.push(self.cells.len() as u32);
        Ok(())
    }
}

/// The codes of a board, column after column, each from the top down.
struct Position {
    columns: Vec<u8>,
    played: usize,
}

impl Position {
    fn new(board: &Checked, poller: &mut Poller) -> Result<Self> {
        let shape = board.summary.shape;
        assert_eq!(board.summary.empty, 0, "the bytes of such a board are its codes");
        let mut columns = memory::zeros(shape.area())?;
        transpose(&board.cells[..shape.area()], shape.columns(), &mut columns, poller)?;
        Ok(Self { columns, played: 0 })
    }

    fn copy(&self, poller: &mut Poller) -> Result<Self> {
        let mut columns = memory::with_capacity(self.columns.len())?;
        for part in self.columns.chunks(1 << 20) {
            poller.tick(part.len())?;
            columns.extend_from_slice(part);
        }
        Ok(Self { columns, played: self.played })
    }

    /// Plays one round: between each removed cell and the next one up, all blocks fall alike.
    fn remove(&mut self, shape: Shape, cells: &[u32], poller: &mut Poller) -> Result<()> {
        let (height, width) = (shape.rows(), shape.columns() as u32);
        for cells in cells.chunk_by(|a, b| a % width == b % width) {
            poller.tick(height / 8 + 8 * cells.len())?;
            let column = &mut self.columns[(cells[0] % width) as usize * height..][..height];
            for (gone, cell) in (1..).zip(cells) {
                let top = cells.get(gone).map_or(0, |above| (above / width) as usize + 1);
                column.copy_within(top..(cell / width) as usize, top + gone);
            }
            column[..cells.len()].fill(0);
        }
        self.played += 1;
        Ok(())
    }
}

/// Turns lines of `len` bytes the other way, in bands that stay in the cache.
fn transpose(from: &[u8], len: usize, to: &mut [u8], poller: &mut Poller) -> Result<()> {
    const BAND: usize = 32;
    let lines = from.len() / len.max(1);
    for (band, from) in from.chunks(BAND * len.max(1)).enumerate() {
        for index in 0..len {
            poller.tick(4 * BAND)?;
            for (to, line) in
                to[index * lines + band * BAND..].iter_mut().zip(from.chunks_exact(len))
            {
                *to = line[index];
            }
        }
    }
    Ok(())
}
