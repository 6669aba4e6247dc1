//! How light meets the ground: its slope, the shadows on it, and how much sky it sees.

use crate::{
    grid::{Heightmap, Region},
    simd::{byte, vectorised},
};
use glam::DVec2;
use rayon::prelude::*;

/// In cells. A nearer point would make the grid's own grain cast shadows.
const SUN_NEAREST: f64 = 2.0;
/// Each probe toward the sun is this many times as far as the last: close, since shadows have edges.
const SUN_GROWTH: f64 = 1.07;
/// In widths of the region: the longest shadow.
const SUN_FURTHEST: f64 = 0.7;

/// The sky is looked for along this many bearings, evenly spaced.
const SKY_BEARINGS: usize = 8;
/// The region's width over the distance to the nearest probe, so that a finer grid looks the same.
const SKY_NEAREST_DIVISOR: f64 = 400.0;
/// Each probe toward the sky is this many times as far as the last: few, since its light is soft.
const SKY_GROWTH: f64 = 2.6;
/// The region's width over the distance to the furthest probe. Ground beyond hides little sky.
const SKY_FURTHEST_DIVISOR: f64 = 6.0;

/// In points. A crease is looked for this far along its line, both ways.
const CREASE_REACH: i64 = 5;
/// Divides the sum of those 11 bends. It is a little over √11, by which chance bends grow.
const CREASE_DIVISOR: f32 = 4.0;
/// The byte for the usual bend: a fifth of the largest, which leaves room for sharp ones to stand out.
const USUAL_BEND_BYTE: f32 = 51.0;

/// Fewer rows are not worth handing to another thread.
const LEAST_ROWS_PER_TASK: usize = 32;

/// What, besides the heights, decides a [`Relief`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lighting {
    /// Degrees clockwise from north.
    pub sun_bearing: f64,
    /// The heights are multiplied by this.
    pub exaggeration: f64,
}

/// A picture of a region for the shader, a texel a point.
#[derive(Debug)]
pub struct Relief {
    /// The points that have a texel, in reading order.
    pub region: Region,
    /// The normal's east and south parts (128 is 0), the sine of the horizon's angle toward the
    /// sun, and the share of the sky in view. Storing the horizon and not the shadow lets the
    /// shader draw a clean edge at any zoom, for any height of the sun.
    pub texels: Vec<[u8; 4]>,
    /// How far each point is inside a river, in every channel: 128 on a bank. Land with no rivers has none.
    pub rivers: Option<Vec<[u8; 4]>>,
}

impl Relief {
    /// In cells. This far from a bank, a texel of `rivers` is 0 or 255: enough to interpolate across.
    pub const RIVER_FADE: f32 = 2.0;

    /// `heights` covers `region` and a margin of at least one point. A wider one casts shadows in.
    pub fn new(heights: &Heightmap, region: Region, cell: DVec2, lighting: Lighting) -> Self {
        // Smaller cells give the same slopes as larger heights.
        let cell = cell / lighting.exaggeration;
        // A point's two neighbours are two cells apart.
        let slope_per_metre = (0.5 / cell).as_vec2().into();

        let width = region.columns.max(region.rows) as f64;
        let toward_sun = Spacing { nearest: SUN_NEAREST, growth: SUN_GROWTH, furthest: width * SUN_FURTHEST };
        let toward_sky = Spacing {
            nearest: (width / SKY_NEAREST_DIVISOR).max(1.0),
            growth: SKY_GROWTH,
            furthest: width / SKY_FURTHEST_DIVISOR,
        };
        let sun = toward_sun.probes(lighting.sun_bearing, cell);
        let sky = std::array::from_fn(|i| toward_sky.probes(360.0 / SKY_BEARINGS as f64 * i as f64, cell));

        let mut texels = vec![[0; 4]; region.points()];
        let rows = texels.par_chunks_mut(region.columns).enumerate().with_min_len(LEAST_ROWS_PER_TASK);
        rows.for_each(|(row, texels)| {
            let start = [region.x, region.y + row as i64];
            vectorised!(fill_row(heights, start, slope_per_metre, &sun, &sky, texels));
        });
        Self { region, texels, rivers: None }
    }

    /// `insides` has how far each point is inside a river, in cells.
    pub fn with_rivers(self, insides: &Heightmap) -> Self {
        let texel = |inside: &f32| [byte((0.5 + 0.5 * inside / Self::RIVER_FADE).clamp(0.0, 1.0)) as u8; 4];
        Self { rivers: Some(insides.heights().iter().map(texel).collect()), ..self }
    }

    /// Puts the sharpness of the ground's bend where the share of the sky was. 255 is five times the usual.
    pub fn with_curvature(mut self, heights: &Heightmap) -> Self {
        let bends: Vec<_> = self.region.places().map(|place| sharpness(heights, self.region, place)).collect();
        let usual = bends.iter().sum::<f32>() / bends.len() as f32;
        for (texel, bend) in self.texels.iter_mut().zip(bends) {
            texel[3] = (bend / usual * USUAL_BEND_BYTE) as u8;
        }
        self
    }
}

/// A point to look at from every point.
#[derive(Clone, Copy)]
struct Probe {
    /// (east, south), in cells.
    way: [i64; 2],
    /// 1 over its distance, which turns a rise into a slope.
    per_metre: f32,
}

/// How far off the probes along a bearing are, in cells.
struct Spacing {
    nearest: f64,
    /// Each is this many times as far as the one before, and at least one cell further.
    growth: f64,
    furthest: f64,
}

impl Spacing {
    /// `bearing` is in degrees clockwise from north, and `cell` in metres.
    fn probes(&self, bearing: f64, cell: DVec2) -> Vec<Probe> {
        let (east, north) = bearing.to_radians().sin_cos();
        let direction = (DVec2::new(east, -north) / cell).normalize();
        let mut probes = Vec::new();
        let mut distance = self.nearest;
        while distance <= self.furthest {
            let way = (direction * distance).round();
            probes.push(Probe { way: way.as_i64vec2().into(), per_metre: (way * cell).length_recip() as f32 });
            distance = (distance * self.growth).max(distance + 1.0);
        }
        probes
    }
}

/// How sharply the ground bends at a place, as a peak or a pit or along a crease, in metres.
fn sharpness(heights: &Heightmap, region: Region, place: [i64; 2]) -> f32 {
    let laplacian = bend(heights, place, [1, 0]) + bend(heights, place, [0, 1]);
    let along_column = crease(heights, region, place, [1, 0]);
    let along_row = crease(heights, region, place, [0, 1]);
    laplacian.abs().max(along_column).max(along_row)
}

/// The second difference along (east, south).
#[inline]
fn bend(heights: &Heightmap, [x, y]: [i64; 2], [east, south]: [i64; 2]) -> f32 {
    heights.at(x - east, y - south) + heights.at(x + east, y + south) - 2.0 * heights.at(x, y)
}

/// The bend along (east, south) that is shared by a line at right angles to it. A crease bends the
/// same way for many points along its line, while chance bends cancel out.
#[inline]
fn crease(heights: &Heightmap, region: Region, [x, y]: [i64; 2], [east, south]: [i64; 2]) -> f32 {
    let line = (-CREASE_REACH..=CREASE_REACH).map(|i| [x + i * south, y + i * east]);
    let inside = line.filter(|&[x, y]| region.contains(x, y));
    let sum: f32 = inside.map(|place| bend(heights, place, [east, south])).sum();
    sum.abs() / CREASE_DIVISOR
}

/// Writes the texels eastward from (x, y).
#[inline(always)]
fn fill_row(
    heights: &Heightmap,
    [x, y]: [i64; 2],
    slope_per_metre: [f32; 2],
    sun: &[Probe],
    sky: &[Vec<Probe>; SKY_BEARINGS],
    texels: &mut [[u8; 4]],
) {
    let count = texels.len();
    let mut horizon = vec![0.0; count];
    let mut hidden_sky = vec![0.0; count];
    for probes in sky {
        find_horizon(heights, [x, y], probes, &mut horizon);
        for (hidden, sine) in hidden_sky.iter_mut().zip(&horizon) {
            *hidden += sine / SKY_BEARINGS as f32;
        }
    }
    find_horizon(heights, [x, y], sun, &mut horizon);

    let west = heights.run(x - 1, y, count);
    let east = heights.run(x + 1, y, count);
    let north = heights.run(x, y - 1, count);
    let south = heights.run(x, y + 1, count);
    for i in 0..count {
        // The normal points along (x, 1, z), and `half` scales it to a length of 0.5.
        let x = (west[i] - east[i]) * slope_per_metre[0];
        let z = (north[i] - south[i]) * slope_per_metre[1];
        let half = 0.5 / (x * x + z * z + 1.0).sqrt();
        let normal = byte(x * half + 0.5) | byte(z * half + 0.5) << 8;
        texels[i] = (normal | byte(horizon[i]) << 16 | byte(1.0 - hidden_sky[i]) << 24).to_le_bytes();
    }
}

/// The sine of the steepest angle up to any probe, for each point eastward from (x, y).
#[inline(always)]
fn find_horizon(heights: &Heightmap, [x, y]: [i64; 2], probes: &[Probe], horizon: &mut [f32]) {
    horizon.fill(0.0);
    let row = Region { x, y, columns: horizon.len(), rows: 1, ..heights.region() };
    for &Probe { way: [east, south], per_metre } in probes {
        // Points whose probe is beyond the heights see nothing there.
        let seen = Region { x: x + east, y: y + south, ..row }.within(heights.region());
        if seen.points() > 0 {
            let here = heights.run(seen.x - east, y, seen.columns);
            let there = heights.run(seen.x, seen.y, seen.columns);
            let steepest = &mut horizon[(seen.x - east - x) as usize..][..seen.columns];
            for i in 0..seen.columns {
                let slope = (there[i] - here[i]) * per_metre;
                steepest[i] = if slope > steepest[i] { slope } else { steepest[i] };
            }
        }
    }
    // From tangents to sines.
    for slope in horizon {
        *slope /= (*slope * *slope + 1.0).sqrt();
    }
}
