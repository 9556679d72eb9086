//! Keeps Ctrl-C, alarms and other threads alive during long work.

use pyo3::prelude::*;

use crate::board::Shape;
use crate::error::{Error, Result};
use crate::pace::Pace;

/// Boards up to this many cells keep the GIL: most take less time than taking it back can.
const QUICK_AREA: usize = 1 << 14;

/// Runs Python's signal handlers, and then `more`. An exception from either stops the work, and
/// waits with the interpreter until [`Error::Stopped`] has made its way back to the binding.
pub fn poll(more: impl FnOnce(Python<'_>) -> PyResult<()>) -> Result<()> {
    let polled = Python::try_attach(|py| {
        py.check_signals().and_then(|()| more(py)).map_err(|exception| {
            exception.restore(py);
            Error::Stopped
        })
    });
    // There is nothing to poll once the interpreter is shutting down.
    polled.unwrap_or(Ok(()))
}

/// The pace of work that holds the GIL. It also gives other threads their turn.
#[inline]
pub fn attached() -> Pace<'static> {
    Pace::new(&|| {
        poll(|py| {
            py.detach(|| ());
            Ok(())
        })
    })
}

/// Runs work on a board, without the GIL if the board is large.
pub fn released_if_large<T: Send>(
    py: Python<'_>,
    shape: Shape,
    work: impl FnOnce(&mut Pace) -> Result<T> + Send,
) -> Result<T> {
    if shape.area() <= QUICK_AREA {
        return work(&mut attached());
    }
    py.detach(|| work(&mut Pace::new(&|| poll(|_| Ok(())))))
}
