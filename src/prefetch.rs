//! Hints to the cache, for boards that are not in it yet. A wrong address does no harm.

pub const CACHE_LINE: usize = 64;
pub const PAGE: usize = 4096;

#[inline(always)]
#[allow(unsafe_code, unused_variables, reason = "a hint, which only x86-64 offers to stable Rust")]
pub fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has the instruction, which reads nothing and cannot fault.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
}

/// A guess, for a call that cannot know the next board: objects that were made one after another
/// lie one after another, so it asks for the memory a page on.
#[inline(always)]
pub fn prefetch_ahead<T>(address: *const T) {
    prefetch(address.wrapping_byte_add(PAGE));
}
