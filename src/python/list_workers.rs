//! Workers solve the next boards of a list for a short *turn*. Signals get theirs in between.

use std::time::Instant;

use pyo3::prelude::*;

use super::objects::{HAS_GIL, Listed};
use super::signals;
use crate::batch::{Batch, MOST_AT_ONCE, share};
use crate::error::Result;
use crate::kernel::{Backend, Score};
use crate::poll::{INTERVAL, Poller};

const BOARDS_A_JOB: usize = 512;

/// Fewer small boards do not outweigh starting a thread.
const BOARDS_A_THREAD: usize = 4096;

/// Adds places to a batch for the boards that come next, and solves the small ones of ASCII rows.
///
/// Any other keeps the score `UNSOLVED`. Places that no job has reached are taken away again.
pub fn take_a_turn(boards: Listed, batch: &mut Batch) -> Result<()> {
    let count = boards.count().saturating_sub(batch.scores.len()).min(MOST_AT_ONCE);
    let first = batch.grow(count)?;
    let threads = batch.workers.min(count.div_ceil(BOARDS_A_THREAD));
    let backend = batch.backend;

    // The clock starts with the first job, so that there always is one.
    let mut end_of_the_turn = None;
    let mut is_in_time = || {
        let now = Instant::now();
        now < *end_of_the_turn.get_or_insert(now + INTERVAL)
    };
    let mut end_of_the_jobs = first;
    let jobs = (first..)
        .step_by(BOARDS_A_JOB)
        .zip(batch.scores[first..].chunks_mut(BOARDS_A_JOB))
        .take_while(|_| is_in_time())
        .inspect(|(start, scores)| end_of_the_jobs = start + scores.len());
    if HAS_GIL {
        boards.solve_while_holding_the_gil(jobs, threads, backend);
    } else {
        let list = boards.object().as_unbound();
        let work = |(start, scores), _: &mut Poller| {
            Python::try_attach(|py| solve_one_by_one(list.bind(py), start, scores, backend));
            Ok(())
        };
        signals::released(boards.object().py(), |poller| share(threads, jobs, work, poller))?;
    }
    batch.scores.truncate(end_of_the_jobs);
    Ok(())
}

/// With no GIL nothing holds the list still, so a worker owns and locks each board in turn.
fn solve_one_by_one(list: &Bound<PyAny>, first: usize, scores: &mut [Score], backend: Backend) {
    let Some(boards) = Listed::of(list) else { return };
    for (index, score) in (first..).zip(scores) {
        let Some(board) = boards.get(index) else { return };
        if let Some(solved) = Listed::rows_of(&board).and_then(|rows| rows.solve_unsized(backend)) {
            *score = solved;
        }
    }
}
