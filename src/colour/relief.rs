//! How light meets the ground: its slope, the shadows on it, and how much sky it sees.

use crate::{
    grid::{Heightmap, Region},
    simd::vectorised,
};
use glam::DVec2;
use rayon::prelude::*;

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
    pub region: Region,
    /// The normal's east and south parts (128 is 0), the sine of the horizon's angle toward the
    /// sun, and the share of the sky in view. Storing the horizon and not the shadow lets the
    /// shader draw a clean edge at any zoom, for any height of the sun.
    pub texels: Vec<[u8; 4]>,
}

/// A point to look at from every point: the way to it in cells, and 1 over its distance.
type Probe = ([i64; 2], f32);

impl Relief {
    /// `heights` covers `region` and a margin of at least one point. A wider one casts shadows in.
    pub fn new(heights: &Heightmap, region: Region, cell: DVec2, lighting: Lighting) -> Self {
        let cell = cell / lighting.exaggeration;
        let probes = |bearing: f64, nearest: f64, growth: f64, furthest: f64| -> Vec<Probe> {
            let (east, north) = bearing.to_radians().sin_cos();
            let way = (DVec2::new(east, -north) / cell).normalize();
            let distances = std::iter::successors(Some(nearest), |cells| Some((cells * growth).max(cells + 1.0)));
            let ways = distances.take_while(|&cells| cells <= furthest).map(|cells| (way * cells).round());
            ways.map(|way| (way.as_i64vec2().into(), (way * cell).length_recip() as f32)).collect()
        };
        let across = region.columns.max(region.rows) as f64;
        let sun = probes(lighting.sun_bearing, 2.0, 1.07, across * 0.7);
        let sky = std::array::from_fn(|i| probes(45.0 * i as f64, (across / 400.0).max(1.0), 2.6, across / 6.0));

        let mut texels = vec![[0; 4]; region.points()];
        texels.par_chunks_mut(region.columns).enumerate().with_min_len(32).for_each(|(row, texels)| {
            let start = [region.x, region.y + row as i64];
            vectorised!(fill_row(
                heights,
                start,
                (0.5 / cell).as_vec2().into(),
                &sun,
                &sky,
                bytemuck::cast_slice_mut(texels)
            ));
        });
        Self { region, texels }
    }

    /// Puts the sharpness of the ground's bend where the share of the sky was. 255 is five times the usual.
    pub fn with_curvature(mut self, heights: &Heightmap) -> Self {
        let along = |x, y, east, south| {
            heights.at(x - east, y - south) + heights.at(x + east, y + south) - 2.0 * heights.at(x, y)
        };
        // A crease bends the same way for many points along its line, while chance bends cancel out.
        let crease = |[x, y]: [i64; 2], east: i64, south: i64| {
            let line = (-5..=5).map(|i| [x + i * south, y + i * east]).filter(|&[x, y]| self.region.contains(x, y));
            line.map(|[x, y]| along(x, y, east, south)).sum::<f32>().abs() / 4.0
        };
        let bend = |place @ [x, y]: [i64; 2]| {
            (along(x, y, 1, 0) + along(x, y, 0, 1)).abs().max(crease(place, 1, 0)).max(crease(place, 0, 1))
        };
        let bends: Vec<_> = self.region.places().map(bend).collect();
        let usual = bends.iter().sum::<f32>() / bends.len() as f32;
        self.texels.iter_mut().zip(bends).for_each(|(texel, bend)| texel[3] = (bend / usual * 51.0) as u8);
        self
    }
}

#[inline(always)]
fn fill_row(
    heights: &Heightmap,
    [x, y]: [i64; 2],
    slope_per_metre: [f32; 2],
    sun: &[Probe],
    sky: &[Vec<Probe>; 8],
    texels: &mut [[u8; 4]],
) {
    let count = texels.len();
    let (mut horizon, mut hidden) = (vec![0.0; count], vec![0.0; count]);
    for direction in sky {
        find_horizon(heights, [x, y], direction, &mut horizon);
        hidden.iter_mut().zip(&horizon).for_each(|(hidden, sine)| *hidden += sine / 8.0);
    }
    find_horizon(heights, [x, y], sun, &mut horizon);

    let (west, east) = (heights.run(x - 1, y, count), heights.run(x + 1, y, count));
    let (north, south) = (heights.run(x, y - 1, count), heights.run(x, y + 1, count));
    // Adding 2^23 leaves the rounded value in the float's low bits.
    let byte = |share: f32| (share * 255.0 + 8_388_608.0).to_bits() & 0xff;
    for i in 0..count {
        let (x, z) = ((west[i] - east[i]) * slope_per_metre[0], (north[i] - south[i]) * slope_per_metre[1]);
        let half = 0.5 / (x * x + z * z + 1.0).sqrt();
        let normal = byte(x * half + 0.5) | byte(z * half + 0.5) << 8;
        texels[i] = (normal | byte(horizon[i]) << 16 | byte(1.0 - hidden[i]) << 24).to_le_bytes();
    }
}

/// The sine of the steepest angle up to any probe, for each point eastward from (x, y).
#[inline(always)]
fn find_horizon(heights: &Heightmap, [x, y]: [i64; 2], probes: &[Probe], horizon: &mut [f32]) {
    horizon.fill(0.0);
    let row = Region { x, y, columns: horizon.len(), rows: 1, ..heights.region() };
    for &([east, south], per_metre) in probes {
        let seen = Region { x: x + east, y: y + south, ..row }.within(heights.region());
        if seen.points() > 0 {
            let (here, there) =
                (heights.run(seen.x - east, y, seen.columns), heights.run(seen.x, seen.y, seen.columns));
            let steepest = &mut horizon[(seen.x - east - x) as usize..][..seen.columns];
            for i in 0..seen.columns {
                let slope = (there[i] - here[i]) * per_metre;
                steepest[i] = if slope > steepest[i] { slope } else { steepest[i] };
            }
        }
    }
    horizon.iter_mut().for_each(|slope| *slope /= (*slope * *slope + 1.0).sqrt());
}
