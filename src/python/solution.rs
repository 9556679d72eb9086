//! `solution(m, n, board)`.

use std::cell::RefCell;

use pyo3::prelude::*;

use super::backend::chosen;
use super::{c_api, input, signals};
use crate::board::{SMALL_ROOM, Scratch, Stated};

thread_local! {
    /// Room for a small board. On the stack it would have to be cleared for every call.
    static ROOM: RefCell<[u8; SMALL_ROOM]> = const { RefCell::new([0; _]) };
}

/// The number of blocks that all the rounds remove from a board of m rows and n columns.
///
/// >>> solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"])
/// 14
#[pyfunction]
pub fn solution<'py>(
    m: &Bound<'py, PyAny>,
    n: &Bound<'py, PyAny>,
    board: &Bound<'py, PyAny>,
) -> PyResult<Bound<'py, PyAny>> {
    let (m, n) = (Some(input::side("m", m)?), Some(input::side("n", n)?));
    let stated = Stated { m, n, joiners: false };
    let score = ROOM.with(
        #[inline(always)]
        |room| {
            // It is in use only if this call comes from inside another, as a signal handler's does.
            let mut room = room.try_borrow_mut();
            let mut room = Scratch::new(room.as_mut().map_or(&mut [], |room| &mut room[..]));
            let checked = input::read(board, stated, &mut room, None)?;
            PyResult::Ok(signals::released_if_large(
                board.py(),
                checked.summary.shape,
                #[inline(always)]
                |poller| chosen().count(&checked, poller),
            )?)
        },
    )?;
    c_api::integer(board.py(), score.removed as usize)
}
