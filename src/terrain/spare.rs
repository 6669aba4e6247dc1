//! Working space, from a stock that each thread keeps.

use crate::grid::{Heightmap, Region};
use std::cell::RefCell;

/// Lends room for a region's heights.
pub fn with_spare(region: Region, work: impl FnOnce(&mut [f32])) {
    thread_local!(static STOCK: RefCell<Vec<Heightmap>> = const { RefCell::new(Vec::new()) });
    let mut spare = STOCK.with_borrow_mut(Vec::pop).unwrap_or_default();
    work(spare.reuse_for(region));
    STOCK.with_borrow_mut(|stock| stock.push(spare));
}
