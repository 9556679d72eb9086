//! Many boards, whose answers keep their order.
//!
//! One thread *leads*: it brings the boards, and solves each at once if it works alone. Otherwise
//! it gathers them into jobs for its [`Crew`], and solves a job itself when they have enough.

mod crew;
mod job;

use std::mem;
use std::sync::Arc;

use crate::board::{Layout, Memory, Room, Summary};
use crate::error::{Error, Result};
use crate::kernel::{Backend, Score};
use crate::poll::Poller;
use crew::Crew;
use job::{Boards, Chunk, Job};

/// The bytes of boards in a job: enough work to outweigh waking a thread.
const JOB_ROOM: usize = 1 << 18;

/// With fewer bytes of small boards than this, a thread would cost more than it saved.
const WORTH_A_THREAD: usize = 5 << 20;

pub struct Batch {
    backend: Backend,
    workers: usize,
    /// The number of boards to come, as far as that is known.
    pub expected: usize,
    /// One for each board so far. Those of unfinished jobs are still 0.
    scores: Vec<Score>,
    chunk: Chunk,
    /// Chunks that have come back, as new memory is slow to touch.
    spares: Vec<Chunk>,
    crew: Option<Crew>,
    /// The first board that is known to have failed.
    failure: Option<(usize, Error)>,
}

/// The next board is read straight into the chunk.
impl Room for Batch {
    #[inline(always)]
    fn take(&mut self, len: usize) -> Result<&mut [u8]> {
        self.chunk.take(len)
    }
}

impl Batch {
    pub fn new(backend: Backend, workers: usize) -> Self {
        let (scores, chunk, spares) = Default::default();
        Self { backend, workers, expected: 0, scores, chunk, spares, crew: None, failure: None }
    }

    /// The index that the next board will have.
    pub fn next_index(&self) -> usize {
        self.scores.len() + self.chunk.boards()
    }

    /// Adds the board that has just been read into this batch's [`Room`].
    #[inline(always)]
    pub fn add(&mut self, summary: Summary, poller: &mut Poller) -> Result<()> {
        let boards = self.expected.max(self.scores.len());
        let is_light = summary.shape.is_small()
            && boards.saturating_mul(summary.shape.room()) < WORTH_A_THREAD;
        if self.chunk.boards() == 0 && (self.workers == 1 || is_light) {
            self.scores.try_reserve(1)?;
            self.scores.push(self.backend.count(&self.chunk.checked(summary, 0), poller)?);
            return Ok(());
        }
        self.chunk.keep(summary)?;
        if self.chunk.used() >= JOB_ROOM { self.pass_chunk(true, poller) } else { Ok(()) }
    }

    /// Solves every board of an array. Each thread reads its own, so that none waits for another.
    pub fn add_array(
        &mut self,
        memory: &Arc<dyn Memory>,
        layout: Layout,
        poller: &mut Poller,
    ) -> Result<()> {
        let step = JOB_ROOM.div_ceil(layout.area().saturating_add(32));
        for start in (0..layout.boards()).step_by(step) {
            let end = layout.boards().min(start + step);
            let boards = Boards::Array(memory.clone(), layout, start..end);
            self.pass(boards, end < layout.boards(), poller)?;
            if self.failure.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Whether [`finish`](Self::finish) has any work to do.
    pub fn is_busy(&self) -> bool {
        self.crew.is_some() || self.chunk.boards() > 0
    }

    /// Solves the boards that are left, and ends every thread.
    pub fn finish(&mut self, poller: &mut Poller) -> Result<()> {
        if self.chunk.boards() > 0 {
            self.pass_chunk(false, poller)?;
        }
        if let Some(mut crew) = self.crew.take() {
            while let Some(job) = crew.next_of_the_rest(poller)? {
                self.collect(job);
            }
        }
        Ok(())
    }

    /// Ends every thread, with its work undone.
    pub fn abandon(&mut self) {
        self.crew = None;
    }

    /// Once it is finished: the scores, or the first board that has none, and why.
    pub fn scores(&mut self) -> Result<&[Score], (usize, Error)> {
        self.failure.take().map_or(Ok(&self.scores), Err)
    }

    fn pass_chunk(&mut self, more: bool, poller: &mut Poller) -> Result<()> {
        let chunk = mem::take(&mut self.chunk);
        self.pass(Boards::Read(chunk), more, poller)?;
        self.chunk = self.spares.pop().unwrap_or_default();
        Ok(())
    }

    /// Gets boards solved: by the crew if there are `more` for this thread to go on with.
    fn pass(&mut self, boards: Boards, more: bool, poller: &mut Poller) -> Result<()> {
        let count = boards.count();
        let mut job = Some(Job::new(self.backend, self.scores.len(), boards)?);
        self.scores.try_reserve(count)?;
        self.scores.resize(self.scores.len() + count, Score::default());
        if more && self.crew.is_none() {
            self.crew = Crew::new(self.workers - 1);
        }
        match &mut self.crew {
            Some(crew) if more => job = job.and_then(|job| crew.offer(job)),
            Some(crew) => crew.close(),
            None => {}
        }
        if let Some(mut job) = job {
            job.run(poller)?;
            self.collect(job);
        }
        while let Some(job) = self.crew.as_mut().and_then(Crew::next_done) {
            self.collect(job);
        }
        poller.look()
    }

    fn collect(&mut self, job: Job) {
        let end = job.first + job.scores.len();
        self.scores[job.first..end].copy_from_slice(&job.scores);
        if let Some(error) = job.error
            && self.failure.as_ref().is_none_or(|&(index, _)| end < index)
        {
            self.failure = Some((end, error));
        }
        if let Boards::Read(chunk) = job.boards
            && self.spares.try_reserve(1).is_ok()
        {
            self.spares.push(chunk.emptied());
        }
    }
}
