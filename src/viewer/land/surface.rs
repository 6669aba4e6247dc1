//! What a chunk shows: the ground, or the lake over it.

use bevy::math::DVec2;
use orogen::{
    colour::Ramp,
    grid::{Ground, Heightmap, Region},
    mesh::{Vertex, fill_vertices},
    terrain::Terrain,
};

/// A lake has its deepest colour from this altitude's worth of water.
const DEEPEST_LAKE: f32 = 0.06;

pub struct Surface {
    /// Its points, without the margin.
    pub region: Region,
    /// With a margin all round, for the normals.
    pub heights: Heightmap,
    /// Of the lake at each point, if one is near.
    depths: Option<Heightmap>,
}

impl Surface {
    /// `ground` is the terrain, or the lesson's part of it.
    pub fn new(ground: &dyn Ground, terrain: &Terrain, region: Region, margin: i64) -> Self {
        let mut heights = Heightmap::default();
        ground.fill_with_margin(region, margin, &mut heights);
        let depths = terrain.flood(&mut heights);
        Self { region, heights, depths }
    }

    /// The points that the level above has too.
    pub fn even_points(&self) -> Self {
        let depths = self.depths.as_ref().map(Heightmap::even_points);
        Self { region: self.region.even_points(), heights: self.heights.even_points(), depths }
    }

    /// The heights of its own points, row by row.
    pub fn own_heights(&self) -> Vec<f32> {
        let region = self.region;
        let rows: Vec<_> = region.ys().map(|y| self.heights.run(region.x, y, region.columns)).collect();
        rows.concat()
    }

    /// The normal's spare part carries a lake's depth, from −1 to 1.
    pub fn fill_vertices(&self, cell: DVec2, ramp: &Ramp, vertices: &mut Vec<Vertex>) {
        fill_vertices(&self.heights, self.region, cell, ramp, vertices);
        let Some(depths) = &self.depths else { return };
        let steps_a_metre = f32::from(i16::MAX) / (DEEPEST_LAKE * ramp.altitudes.metres_above);
        for (vertex, [x, y]) in vertices.iter_mut().zip(self.region.places()) {
            vertex.normal[3] = (depths.at(x, y) * steps_a_metre) as i16;
        }
    }
}
