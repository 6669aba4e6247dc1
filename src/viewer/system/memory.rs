//! Keeping memory level through a long sitting. On Linux the graphics driver shares our allocator
//! (see `Cargo.toml`), so what either frees can serve the other, or go back to the system.

/// By default graphics memory comes in blocks so large that none ever empties.
pub const GRAPHICS_BLOCKS: wgpu::MemoryHints =
    wgpu::MemoryHints::Manual { suballocated_device_memory_block_size: 8 << 20..8 << 20 };

/// Huge pages speed a short command up, but one live byte holds 2 MB of them, so a window would creep.
pub fn use_small_pages() {
    mimalloc::option_set_enabled(mimalloc::sys::mi_option_allow_thp, false);
    // The allocator has already asked for them, for the memory that it holds.
    #[cfg(target_os = "linux")]
    rustix::thread::disable_transparent_huge_pages(true).ok();
}

/// The allocator returns freed memory only while it is being used, so a sleeping window would keep its peak.
pub fn give_back() {
    mimalloc::collect(true);
}
