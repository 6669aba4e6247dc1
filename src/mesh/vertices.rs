//! Each point's height, normal and colour.

use crate::{
    colour::Ramp,
    grid::{Heightmap, Region},
    simd::vectorised,
};
use bytemuck::{Pod, Zeroable};
use glam::{DVec2, Vec3};

/// Sixteen bytes. Its place on the ground follows from its place in the grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Vertex {
    /// Metres.
    pub height: f32,
    /// sRGB, opaque.
    pub colour: [u8; 4],
    /// A unit vector times `i16::MAX`, and a spare part that is 0.
    pub normal: [i16; 4],
}

impl Vertex {
    /// The normal as floats, of length 1 but for its rounding.
    pub fn unit_normal(&self) -> Vec3 {
        let [x, y, z, _] = self.normal.map(f32::from);
        Vec3::new(x, y, z) * (1.0 / f32::from(i16::MAX))
    }

    /// The mean of the heights, the colours and the normals. The normal is not made a unit again.
    #[inline]
    pub fn midway(self, other: Self) -> Self {
        let colour_bits = |vertex: Self| u64::from(u32::from_ne_bytes(vertex.colour));
        let colour = mean_of_lanes(colour_bits(self), colour_bits(other), CHANNEL_TOPS) as u32;
        // Flipping the signs' bits puts signed numbers in unsigned order.
        let normal_bits = |vertex: Self| bytemuck::cast::<_, u64>(vertex.normal) ^ NORMAL_SIGNS;
        let normal = mean_of_lanes(normal_bits(self), normal_bits(other), NORMAL_SIGNS) ^ NORMAL_SIGNS;
        let height = (self.height + other.height) / 2.0;
        Self { height, colour: colour.to_ne_bytes(), normal: bytemuck::cast(normal) }
    }
}

/// The highest bit of each of a colour's channels.
const CHANNEL_TOPS: u64 = 0x8080_8080;
/// The highest bit of each of a normal's parts.
const NORMAL_SIGNS: u64 = 0x8000_8000_8000_8000;

/// The means, rounded down, of all the unsigned numbers packed in two words. `tops` has the highest
/// bit of each, and keeps one from spilling into the next.
#[inline(always)]
fn mean_of_lanes(a: u64, b: u64, tops: u64) -> u64 {
    (a & b) + ((a ^ b) >> 1 & !tops)
}

/// Replaces `vertices` by those of `region`, row by row. Normals come from the neighbours' heights,
/// so `heights` needs a margin of one point. `cell` is in metres.
pub fn fill_vertices(heights: &Heightmap, region: Region, cell: DVec2, ramp: &Ramp, vertices: &mut Vec<Vertex>) {
    vertices.resize(region.points(), Vertex::default());
    // A point's two neighbours are two cells apart.
    let slope_per_metre = (0.5 / cell).as_vec2().into();
    for (row, y) in vertices.chunks_exact_mut(region.columns).zip(region.ys()) {
        let run = |east, south| heights.run(region.x + east, y + south, region.columns);
        let around = [run(-1, 0), run(1, 0), run(0, -1), run(0, 1)];
        vectorised!(fill_row(run(0, 0), around, slope_per_metre, ramp, bytemuck::cast_slice_mut(row)));
    }
}

/// Writes each vertex as four words, which the compiler can interleave in registers.
#[inline(always)]
fn fill_row(here: &[f32], around: [&[f32]; 4], slope_per_metre: [f32; 2], ramp: &Ramp, row: &mut [[u32; 4]]) {
    let count = row.len();
    let altitudes = ramp.altitudes;
    let [west, east, north, south] = around;
    // Slices of one known length need no bounds checks.
    let here = &here[..count];
    let west = &west[..count];
    let east = &east[..count];
    let north = &north[..count];
    let south = &south[..count];
    for i in 0..count {
        // The normal points along (x, 1, z), and y scales it to its length.
        let x = (west[i] - east[i]) * slope_per_metre[0];
        let z = (north[i] - south[i]) * slope_per_metre[1];
        let y = f32::from(i16::MAX) / (x * x + z * z + 1.0).sqrt();
        let step = Ramp::step_of_altitude(altitudes.of(here[i])) as u32;
        row[i] = [here[i].to_bits(), step, low_half(x * y) | low_half(y) << 16, low_half(z * y)];
    }
    // Looking a colour up would keep that loop from being vectorised.
    for [_, colour, ..] in row {
        *colour = u32::from_ne_bytes(ramp.colour(*colour as usize));
    }
}

const _: () = assert!(cfg!(target_endian = "little"), "vertices and raw files are packed little-endian");

/// 1.5 × 2^23. Adding it leaves a small number of either sign, rounded, in the float's low bits.
const ROUNDER: f32 = 12_582_912.0;

/// Rounds to an `i16`, in the low half of a word. This vectorises, and `as` does not.
#[inline(always)]
fn low_half(value: f32) -> u32 {
    (value + ROUNDER).to_bits() & 0xffff
}

#[cfg(test)]
mod tests {
    use super::Vertex;

    #[test]
    fn midway_keeps_lanes_apart() {
        let a = Vertex { height: -3.0, colour: [255, 1, 0, 255], normal: [-32767, 32767, -7, 0] };
        let b = Vertex { height: 4.0, colour: [255, 254, 1, 255], normal: [32767, 32767, -3, 0] };
        assert_eq!(a.midway(b), Vertex { height: 0.5, colour: [255, 127, 0, 255], normal: [0, 32767, -5, 0] });
    }
}
