//! Allocation that fails with an error, where `vec!` would abort the process.

use crate::error::{Error, Result};

/// `len` zeros. The system supplies their pages on first use, so this is quick at any size.
pub fn zeros<T: bytemuck::Zeroable>(len: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(len).map_err(|()| Error::OutOfMemory)
}

/// An empty vector that takes `capacity` items without growing.
pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}
