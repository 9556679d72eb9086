//! A hint to the cache, for reading Python's objects.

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
