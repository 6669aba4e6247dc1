//! How the lattice lies on the ground.

use super::Region;
use glam::DVec2;

/// The map's size in cells and in metres. Ground positions are (east, south) from its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The level that `cells` counts.
    pub level: u8,
    /// How many lie across the map and down it, at `level`.
    pub cells: [i64; 2],
    /// Width and depth.
    pub metres: DVec2,
    /// Whether the land stops at the border.
    pub bounded: bool,
}

impl Layout {
    /// The map's last column and row. At a coarser level than its own, the last cell can overhang.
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

    /// Where a point of `level` is, in metres from the map's centre.
    #[inline]
    pub fn ground_from_lattice(&self, level: u8, [x, y]: [i64; 2]) -> DVec2 {
        DVec2::new(x as f64, y as f64) * self.cell(level) - self.metres / 2.0
    }

    /// The reverse of [`ground_from_lattice`](Self::ground_from_lattice), in cells and fractions of one.
    pub fn lattice_from_ground(&self, level: u8, ground: DVec2) -> DVec2 {
        (ground + self.metres / 2.0) / self.cell(level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OBLONG: Layout = Layout { level: 3, cells: [8, 5], metres: DVec2::new(800.0, 500.0), bounded: true };

    #[test]
    fn a_finer_level_fits_the_map_and_a_coarser_one_covers_it() {
        assert_eq!(OBLONG.last(4), [16, 10]);
        assert_eq!(OBLONG.last(2), [4, 3]);
        assert_eq!(OBLONG.cell(2), DVec2::splat(200.0));
    }

    #[test]
    fn the_ground_is_measured_from_the_centre() {
        assert_eq!(OBLONG.ground_from_lattice(4, [0, 0]), DVec2::new(-400.0, -250.0));
        assert_eq!(OBLONG.ground_from_lattice(4, [8, 5]), DVec2::ZERO);
        assert_eq!(OBLONG.lattice_from_ground(3, DVec2::ZERO), DVec2::new(4.0, 2.5));
    }
}
