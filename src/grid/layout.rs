//! How the lattice lies on the ground.

use super::Region;
use glam::DVec2;

/// The map's size in cells and in metres. Ground positions are (east, south) from its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The level that `cells` counts.
    pub level: u8,
    pub cells: [i64; 2],
    /// Width and depth.
    pub metres: DVec2,
    /// Whether the land stops at the border.
    pub bounded: bool,
}

impl Layout {
    /// The map's last column and row.
    #[inline]
    pub fn last(&self, level: u8) -> [i64; 2] {
        self.cells.map(|cells| match level.checked_sub(self.level) {
            Some(finer) => cells << finer,
            None => (cells as u64).div_ceil(1 << (self.level - level)) as i64,
        })
    }

    /// All of the map's points.
    #[inline]
    pub fn map(&self, level: u8) -> Region {
        Region::spanning(level, [0, 0], self.last(level))
    }

    /// A cell's width and depth, in metres.
    #[inline]
    pub fn cell(&self, level: u8) -> DVec2 {
        let cells = DVec2::new(self.cells[0] as f64, self.cells[1] as f64);
        self.metres / cells * (1u64 << self.level) as f64 / (1u64 << level) as f64
    }

    #[inline]
    pub fn ground_from_lattice(&self, level: u8, [x, y]: [i64; 2]) -> DVec2 {
        DVec2::new(x as f64, y as f64) * self.cell(level) - self.metres / 2.0
    }

    pub fn lattice_from_ground(&self, level: u8, ground: DVec2) -> DVec2 {
        (ground + self.metres / 2.0) / self.cell(level)
    }
}
