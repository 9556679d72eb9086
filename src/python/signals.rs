//! Keeps Ctrl-C, alarms and other threads alive during long work.

use pyo3::prelude::*;

use crate::board::Shape;
use crate::error::{Error, Result};
use crate::poll::Poller;

/// Boards up to this many cells keep the GIL: most take less time than taking it back can.
const QUICK_AREA: usize = 1 << 14;

/// Runs Python's signal handlers. An exception from one stops the work, and waits with the
/// interpreter until [`Error::Stopped`] has made its way back to the binding.
fn poll(py: Python<'_>) -> Result<()> {
    py.check_signals().map_err(|exception| {
        exception.restore(py);
        Error::Stopped
    })
}

/// Runs the handlers, and gives other threads their turn.
pub fn pause(py: Python<'_>) -> Result<()> {
    poll(py)?;
    py.detach(|| ());
    Ok(())
}

/// The poller of work that holds the GIL.
#[inline]
pub fn attached() -> Poller<'static> {
    // There is nothing to poll once the interpreter is shutting down.
    Poller::new(&|| Python::try_attach(pause).unwrap_or(Ok(())))
}

/// Runs work without the GIL.
#[inline(never)]
pub fn released<T: Send>(py: Python<'_>, work: impl FnOnce(&mut Poller) -> T + Send) -> T {
    py.detach(|| work(&mut Poller::new(&|| Python::try_attach(poll).unwrap_or(Ok(())))))
}

/// Runs work on a board, without the GIL if the board is large.
#[inline(always)]
pub fn released_if_large<T: Send>(
    py: Python<'_>,
    shape: Shape,
    work: impl FnOnce(&mut Poller) -> T + Send,
) -> T {
    if shape.area() <= QUICK_AREA { work(&mut attached()) } else { released(py, work) }
}
