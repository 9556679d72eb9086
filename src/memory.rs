//! Allocation that fails with an error, where `vec!` would abort the process.

use crate::error::{Error, Result};

/// `len` zeros. The system supplies their pages on first use, so this is quick at any size.
pub fn zeros<T: bytemuck::Zeroable>(len: usize) -> Result<Vec<T>> {
    bytemuck::try_zeroed_vec(len).map_err(|()| Error::OutOfMemory)
}

/// An empty vector that takes `capacity` items without growing.
pub fn room_for<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

/// Asks for the memory a page past `address`. Boards that were made one after another lie one after
/// another, so the next one arrives while this one is solved. A wrong guess does no harm.
#[inline(always)]
#[allow(unsafe_code, unused_variables, reason = "a hint, which only x86-64 offers to stable Rust")]
pub fn prefetch_ahead<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has the instruction, which reads nothing and cannot fault.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            address.wrapping_byte_add(4096).cast(),
        );
    }
}
