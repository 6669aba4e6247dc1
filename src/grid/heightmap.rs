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
    pub fn from_fn(region: Region, mut height: impl FnMut(i64, i64) -> f32) -> Self {
        let mut buffer = Vec::with_capacity(region.points());
        for y in region.ys() {
            buffer.extend(region.xs().map(|x| height(x, y)));
        }
        Self { region, buffer }
    }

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

    pub fn region(&self) -> Region {
        self.region
    }

    pub fn heights(&self) -> &[f32] {
        &self.buffer[..self.region.points()]
    }

    pub fn heights_mut(&mut self) -> &mut [f32] {
        &mut self.buffer[..self.region.points()]
    }

    #[inline(always)]
    fn index(&self, x: i64, y: i64) -> usize {
        (y - self.region.y) as usize * self.region.columns + (x - self.region.x) as usize
    }

    #[inline(always)]
    pub fn at(&self, x: i64, y: i64) -> f32 {
        self.buffer[self.index(x, y)]
    }

    pub fn set(&mut self, x: i64, y: i64, height: f32) {
        let index = self.index(x, y);
        self.buffer[index] = height;
    }

    /// `count` heights eastward from (x, y).
    #[inline(always)]
    pub fn run(&self, x: i64, y: i64, count: usize) -> &[f32] {
        &self.buffer[self.index(x, y)..][..count]
    }

    /// The height between points, by bilinear interpolation. Beyond the region, the nearest.
    pub fn between(&self, x: f64, y: f64) -> f64 {
        let (first, last) = (self.region.first(), self.region.last());
        let [(west, east, u), (north, south, v)] = [(x, 0), (y, 1)].map(|(at, axis)| {
            let at = at.clamp(first[axis] as f64, last[axis] as f64);
            // `floor` would be a call into the maths library, for every pixel of a map.
            let before = at as i64 - i64::from((at as i64 as f64) > at);
            (before, before + i64::from(at > before as f64), at - before as f64)
        });
        let along = |y| f64::from(self.at(west, y)) * (1.0 - u) + f64::from(self.at(east, y)) * u;
        along(north) * (1.0 - v) + along(south) * v
    }

    /// The heights that the level above has too.
    pub fn even_points(&self) -> Self {
        Self::from_fn(self.region.even_points(), |x, y| self.at(2 * x, 2 * y))
    }

    /// Replaces the heights outside `land` by carrying on the slope at its border.
    pub fn extend_slopes_beyond(&mut self, land: Region) {
        let (region, [west, north], [east, south]) = (self.region, land.first(), land.last());
        let carry_on = |edge: f32, inner: f32, cells: i64| edge + (edge - inner) * cells as f32;
        for x in region.xs().filter(|x| !land.xs().contains(x)) {
            let (edge, inner) = if x < west { (west, west + 1) } else { (east, east - 1) };
            for y in land.ys() {
                self.set(x, y, carry_on(self.at(edge, y), self.at(inner, y), (x - edge).abs()));
            }
        }
        for y in region.ys().filter(|y| !land.ys().contains(y)) {
            let (edge, inner) = if y < north { (north, north + 1) } else { (south, south - 1) };
            for x in region.xs() {
                self.set(x, y, carry_on(self.at(x, edge), self.at(x, inner), (y - edge).abs()));
            }
        }
    }

    pub fn range(&self) -> HeightRange {
        HeightRange::of(self.heights())
    }
}

/// The lowest and the highest of some heights, in metres.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct HeightRange {
    pub low: f32,
    pub high: f32,
}

impl HeightRange {
    pub const EMPTY: Self = Self { low: f32::INFINITY, high: f32::NEG_INFINITY };

    pub fn of(heights: &[f32]) -> Self {
        let (low, high) = vectorised!(extremes(heights));
        Self { low, high }
    }

    pub fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn span(self) -> f32 {
        self.high - self.low
    }
}

#[inline(always)]
fn extremes(heights: &[f32]) -> (f32, f32) {
    // Separate lanes let the compiler compare many heights at once.
    const LANES: usize = 32;
    let (mut low, mut high) = ([f32::INFINITY; LANES], [f32::NEG_INFINITY; LANES]);
    let (blocks, rest) = heights.as_chunks::<LANES>();
    for block in blocks {
        for lane in 0..LANES {
            low[lane] = if block[lane] < low[lane] { block[lane] } else { low[lane] };
            high[lane] = if block[lane] > high[lane] { block[lane] } else { high[lane] };
        }
    }
    (
        rest.iter().copied().chain(low).fold(f32::INFINITY, f32::min),
        rest.iter().copied().chain(high).fold(f32::NEG_INFINITY, f32::max),
    )
}
