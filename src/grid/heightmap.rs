//! A region's heights.

use super::Region;
use crate::simd::vectorised;

/// Heights in metres, row by row from the north.
#[derive(Clone, Debug, Default)]
pub struct Heightmap {
    region: Region,
    /// May be longer than the region: the buffer never shrinks, so reusing it clears nothing.
    buffer: Vec<f32>,
}

impl PartialEq for Heightmap {
    fn eq(&self, other: &Self) -> bool {
        self.region == other.region && self.heights() == other.heights()
    }
}

impl Heightmap {
    /// Asks for the `height` of each (x, y), in reading order.
    pub fn from_fn(region: Region, mut height: impl FnMut(i64, i64) -> f32) -> Self {
        let mut buffer = Vec::with_capacity(region.points());
        for y in region.ys() {
            buffer.extend(region.xs().map(|x| height(x, y)));
        }
        Self { region, buffer }
    }

    /// With the same height everywhere.
    pub fn flat(region: Region, height: f32) -> Self {
        Self { region, buffer: vec![height; region.points()] }
    }

    /// Takes one height for each point, in reading order.
    pub(crate) fn from_heights(region: Region, heights: Vec<f32>) -> Self {
        assert_eq!(region.points(), heights.len());
        Self { region, buffer: heights }
    }

    /// With its first point at (0, 0).
    pub(crate) fn moved_to_origin(self) -> Self {
        Self { region: Region { x: 0, y: 0, ..self.region }, ..self }
    }

    /// Takes over `region` and hands out its heights to be overwritten.
    ///
    /// Touching fresh memory costs ten times as much as generating heights, hence the reuse.
    pub fn reuse_for(&mut self, region: Region) -> &mut [f32] {
        if self.buffer.len() < region.points() {
            self.buffer = vec![0.0; region.points()];
        }
        self.region = region;
        self.heights_mut()
    }

    /// The points that it has heights for.
    pub fn region(&self) -> Region {
        self.region
    }

    /// One for each point, in reading order.
    pub fn heights(&self) -> &[f32] {
        &self.buffer[..self.region.points()]
    }

    /// Like [`heights`](Self::heights), to be changed in place.
    pub fn heights_mut(&mut self) -> &mut [f32] {
        &mut self.buffer[..self.region.points()]
    }

    #[inline(always)]
    fn index(&self, x: i64, y: i64) -> usize {
        (y - self.region.y) as usize * self.region.columns + (x - self.region.x) as usize
    }

    /// The height of a point of the region. (x, y) counts from the map's corner, not the region's.
    #[inline(always)]
    pub fn at(&self, x: i64, y: i64) -> f32 {
        self.buffer[self.index(x, y)]
    }

    /// Replaces the height that [`at`](Self::at) gives.
    pub fn set(&mut self, x: i64, y: i64, height: f32) {
        let index = self.index(x, y);
        self.buffer[index] = height;
    }

    /// `count` heights eastward from (x, y).
    #[inline(always)]
    pub fn run(&self, x: i64, y: i64, count: usize) -> &[f32] {
        &self.buffer[self.index(x, y)..][..count]
    }

    /// Takes over the heights of `part`, a region that both have.
    pub fn copy_from(&mut self, other: &Self, part: Region) {
        for y in part.ys().filter(|_| part.columns > 0) {
            let start = self.index(part.x, y);
            self.buffer[start..][..part.columns].copy_from_slice(other.run(part.x, y, part.columns));
        }
    }

    /// The height between points, by bilinear interpolation. Beyond the region, the nearest.
    pub fn between(&self, x: f64, y: f64) -> f64 {
        let [west, north] = self.region.first();
        let [east, south] = self.region.last();
        let across = Bracket::around(x, west, east);
        let down = Bracket::around(y, north, south);
        let in_row = |y| across.blend(|x| f64::from(self.at(x, y)));
        down.blend(in_row)
    }

    /// The heights that the level above has too.
    pub fn even_points(&self) -> Self {
        Self::from_fn(self.region.even_points(), |x, y| self.at(2 * x, 2 * y))
    }

    /// Replaces the heights outside `land` by carrying on the slope at its border.
    pub fn extend_slopes_beyond(&mut self, land: Region) {
        let region = self.region;
        let [west, north] = land.first();
        let [east, south] = land.last();
        let carry_on = |edge: f32, inner: f32, cells: i64| edge + (edge - inner) * cells as f32;
        for x in region.xs().filter(|x| !land.xs().contains(x)) {
            let edge = if x < west { west } else { east };
            let inner = if x < west { west + 1 } else { east - 1 };
            for y in land.ys() {
                self.set(x, y, carry_on(self.at(edge, y), self.at(inner, y), (x - edge).abs()));
            }
        }
        for y in region.ys().filter(|y| !land.ys().contains(y)) {
            let edge = if y < north { north } else { south };
            let inner = if y < north { north + 1 } else { south - 1 };
            for x in region.xs() {
                self.set(x, y, carry_on(self.at(x, edge), self.at(x, inner), (y - edge).abs()));
            }
        }
    }

    /// The lowest and the highest height. It reads them all, each time.
    pub fn range(&self) -> HeightRange {
        HeightRange::of(self.heights())
    }
}

/// The two points of one axis that a position lies between. On a point, both are that point.
struct Bracket {
    before: i64,
    after: i64,
    /// How far the position is from `before` toward `after`, from 0 to 1.
    share: f64,
}

impl Bracket {
    #[inline]
    fn around(position: f64, first: i64, last: i64) -> Self {
        let position = position.clamp(first as f64, last as f64);
        // `floor` would be a call into the maths library, for every pixel of a map.
        let toward_zero = position as i64;
        let before = toward_zero - i64::from(toward_zero as f64 > position);
        let after = before + i64::from(position > before as f64);
        Self { before, after, share: position - before as f64 }
    }

    /// Interpolates between the `value` of each point.
    #[inline]
    fn blend(&self, value: impl Fn(i64) -> f64) -> f64 {
        value(self.before) * (1.0 - self.share) + value(self.after) * self.share
    }
}

/// The lowest and the highest of some heights, in metres.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct HeightRange {
    /// No height is below this.
    pub low: f32,
    /// No height is above this.
    pub high: f32,
}

impl HeightRange {
    /// The range of no heights: its [`union`](Self::union) with any other is that other.
    pub const EMPTY: Self = Self { low: f32::INFINITY, high: f32::NEG_INFINITY };

    /// The tightest range that holds all of `heights`.
    pub fn of(heights: &[f32]) -> Self {
        vectorised!(extremes(heights))
    }

    /// The tightest range that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// The metres from the lowest height to the highest.
    pub fn span(self) -> f32 {
        self.high - self.low
    }
}

#[inline(always)]
fn extremes(heights: &[f32]) -> HeightRange {
    // Separate lanes let the compiler compare many heights at once.
    const LANES: usize = 32;
    let mut low = [f32::INFINITY; LANES];
    let mut high = [f32::NEG_INFINITY; LANES];
    let (blocks, rest) = heights.as_chunks::<LANES>();
    for block in blocks {
        for lane in 0..LANES {
            low[lane] = if block[lane] < low[lane] { block[lane] } else { low[lane] };
            high[lane] = if block[lane] > high[lane] { block[lane] } else { high[lane] };
        }
    }
    HeightRange {
        low: rest.iter().copied().chain(low).fold(f32::INFINITY, f32::min),
        high: rest.iter().copied().chain(high).fold(f32::NEG_INFINITY, f32::max),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A plane that rises by 1 a cell to the east, and by 10 to the south.
    fn plane(region: Region) -> Heightmap {
        Heightmap::from_fn(region, |x, y| (x + 10 * y) as f32)
    }

    #[test]
    fn heights_between_points_are_interpolated_and_those_beyond_are_the_nearest() {
        let grid = plane(Region::spanning(3, [-2, -2], [2, 2]));
        assert_eq!(grid.between(-1.25, 0.5), 3.75);
        assert_eq!(grid.between(2.0, 2.0), 22.0);
        assert_eq!(grid.between(9.0, -9.0), -18.0);
    }

    #[test]
    fn slopes_carry_on_past_every_side_and_corner() {
        let land = Region::map(1);
        let whole = plane(land.grown(2));
        let only_on_land = |x, y| if land.contains(x, y) { whole.at(x, y) } else { f32::NAN };
        let mut grid = Heightmap::from_fn(whole.region(), only_on_land);
        grid.extend_slopes_beyond(land);
        assert_eq!(grid, whole);
    }

    #[test]
    fn a_reused_buffer_hides_the_heights_that_are_left_over() {
        let mut grid = plane(Region::map(3));
        grid.reuse_for(Region::map(0)).fill(5.0);
        assert_eq!(grid, Heightmap::from_fn(Region::map(0), |_, _| 5.0));
        assert_eq!(grid.range(), HeightRange { low: 5.0, high: 5.0 });
    }

    #[test]
    fn the_range_counts_the_heights_after_the_last_whole_block() {
        assert_eq!(plane(Region::map(3)).range(), HeightRange { low: 0.0, high: 88.0 });
        assert_eq!(HeightRange::of(&[]), HeightRange::EMPTY);
    }
}
