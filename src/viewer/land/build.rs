//! The background task. Each run is short, and does only the stages that a change calls for.

use super::{Chunk, Key, Land, Subject};
use crate::viewer::{
    camera::{Eye, Orbit},
    look::Finish,
    quality::{Qualities, Quality},
};
use bevy::{math::DVec2, platform::collections::HashMap};
use orogen::{
    Progress, Result,
    colour::{Cover, Ramp, Relief},
    lesson::{Partial, octaves},
    recipe::Method,
    terrain::{Heightmap, Region, Terrain},
};
use rayon::prelude::*;
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

pub struct Order {
    pub subject: Subject,
    pub orbit: Orbit,
    pub pixels: DVec2,
    /// Whether the camera will follow this land.
    pub leads: bool,
    pub qualities: Qualities,
    /// What is being drawn now.
    pub quality: Quality,
    pub at_rest: bool,
}

/// A run hands its chunks over after this long, so that a newer order never waits.
const RUN_TIME: Duration = Duration::from_millis(10);

impl Order {
    /// Returns a land that shows the subject: the first sketch of it, or a finer `shown`.
    pub fn carry_out(mut self, shown: Option<&Land>, progress: &Progress) -> Result<Land> {
        let start = Instant::now();
        let is_new = shown.is_none_or(|shown| shown.subject != self.subject);
        let mut land = match shown {
            Some(shown) if !is_new => shown.clone(),
            _ => Land::new(self.subject.clone(), shown)?,
        };
        if is_new && self.leads {
            self.orbit.follow(shown, &land, self.pixels);
        }
        let eye = self.orbit.eye(&land, self.pixels);
        let spare = shown.filter(|shown| shown.subject.has_same_heights(&land.subject));
        while is_new && land.build_some(&eye, &self.qualities.first, spare) {}
        while start.elapsed() < RUN_TIME && land.build_some(&eye, &self.quality, spare) {}
        land.forget_far_chunks(&eye, 3 * self.qualities.resting.chunks);

        let finishing = self.at_rest && !is_new;
        if let Some(region) = land.wanted_relief(finishing) {
            land.relief = Some(Arc::new(land.relief_of(region)));
        }
        if finishing && land.census.is_none() {
            let (ground, start) = (land.ground(), Instant::now());
            land.census = ground.range(ground.map(), progress).ok().map(|range| (range, start.elapsed()));
        }
        Ok(land)
    }
}

impl Land {
    /// Takes over whatever still holds from `old`.
    fn new(subject: Subject, old: Option<&Land>) -> Result<Self> {
        let recipe = &subject.recipe;
        let by_octave = subject.lesson.as_ref().filter(|_| recipe.in_effect().method == Method::Fourier);
        let reusable = |old: &&Land| match subject.lesson.is_some() && old.partial.is_some() {
            true => old.subject.recipe.has_same_heights(recipe),
            false => old.subject.has_same_heights(&subject),
        };
        let terrain = match (old.filter(reusable), &subject.prepared, by_octave) {
            (Some(old), ..) => old.terrain.clone(),
            (_, Some(prepared), _) => prepared.0.clone(),
            (.., Some(moment)) => Arc::new(octaves::terrain(recipe, moment)?),
            _ => Arc::new(Terrain::new(recipe.sketch().as_ref().unwrap_or(recipe))?),
        };
        let ramp = Arc::new(Ramp::new(recipe, &terrain));
        let (palette, altitudes) = (recipe.palette.palette(), ramp.altitudes);
        let same_cover = old.filter(|old| {
            old.subject.recipe.palette == recipe.palette && old.ramp.altitudes.has_sea == altitudes.has_sea
        });
        let same_heights = old.filter(|old| old.subject.has_same_heights(&subject));
        let same_mesh = same_heights.filter(|old| old.subject.has_same_colours(&subject));
        Ok(Self {
            partial: subject
                .lesson
                .clone()
                .filter(|_| by_octave.is_none())
                .map(|moment| Arc::new(Partial { terrain: terrain.clone(), moment })),
            ramp,
            cover: same_cover.map_or_else(|| Arc::new(Cover::new(palette, altitudes.has_sea)), |old| old.cover.clone()),
            relief: same_mesh
                .filter(|old| (old.subject.lighting, old.subject.finish) == (subject.lighting, subject.finish))
                .and_then(|old| old.relief.clone()),
            chunks: same_mesh.map_or_else(HashMap::new, |old| old.chunks.clone()),
            census: same_heights.and_then(|old| old.census),
            terrain,
            subject,
        })
    }

    /// Whether the background task has nothing left to do but for chunks.
    pub fn is_finished(&self) -> bool {
        self.census.is_some() && self.wanted_relief(true).is_none()
    }

    /// Builds the most wanted chunks, and returns whether there were any. `spare` has the same heights.
    fn build_some(&mut self, eye: &Eye, quality: &Quality, spare: Option<&Land>) -> bool {
        let mut wanted = self.select(eye, quality).wanted;
        wanted.truncate(16 * rayon::current_num_threads());
        let built: Vec<_> = wanted.par_iter().map(|&key| (key, Arc::new(self.build(key, spare)))).collect();
        self.chunks.extend(built);
        !wanted.is_empty()
    }

    fn build(&self, key: Key, spare: Option<&Land>) -> Chunk {
        let (ground, region) = (self.ground(), self.region_of(key));
        let heights = spare.and_then(|spare| spare.chunks.get(&key)).map(|chunk| chunk.heights.clone());
        let mut chunk =
            Chunk::new(key, heights.unwrap_or_else(|| Chunk::heights(&*ground, region)), &*ground, &self.ramp);
        chunk.lines = self.partial.as_ref().map(|partial| {
            let index = |[x, y]: [i64; 2]| chunk.grid().index([(x - region.x) as u16, (y - region.y) as u16]);
            partial.triangles(region).into_iter().flat_map(|[a, b, c]| [a, b, b, c, c, a].map(index)).collect()
        });
        chunk
    }

    /// Keeps memory level however far the camera travels.
    fn forget_far_chunks(&mut self, eye: &Eye, keep: usize) {
        if self.chunks.len() > keep {
            let rank = |chunk: &Arc<Chunk>| {
                (!self.is_in_view(chunk.key, chunk, eye), self.remoteness(chunk, eye).to_bits(), chunk.key.level)
            };
            let mut chunks: Vec<_> = self.chunks.values().cloned().collect();
            chunks.sort_by_cached_key(rank);
            self.chunks = chunks.into_iter().take(keep * 9 / 10).map(|chunk| (chunk.key, chunk)).collect();
        }
    }

    /// The region to light, if the relief at hand will not do.
    fn wanted_relief(&self, at_rest: bool) -> Option<Region> {
        let region = self.layout().map(self.deepest().min(if at_rest { 10 } else { 8 }));
        let will_do = self.subject.lesson.is_some()
            || self.relief.as_ref().is_some_and(|relief| relief.region.level >= region.level);
        (!will_do).then_some(region)
    }

    fn relief_of(&self, region: Region) -> Relief {
        let mut heights = Heightmap::default();
        self.ground().fill_with_margin(region, 1, &mut heights);
        // Shadows fall on the water, and not on the bed under it.
        if self.water().is_some() {
            let sea_level = self.ramp.altitudes.sea_level;
            heights.heights_mut().iter_mut().for_each(|height| *height = height.max(sea_level));
        }
        let relief = Relief::new(&heights, region, self.layout().cell(region.level), self.subject.lighting);
        if self.subject.finish == Finish::Curvature { relief.with_curvature(&heights) } else { relief }
    }
}
