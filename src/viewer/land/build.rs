//! The background task. Each run is short, and does only the stages that a change calls for.

use super::{Chunk, Key, Land, Style, Subject};
use crate::viewer::{
    camera::{Eye, Orbit},
    quality::{Qualities, Quality},
};
use bevy::{math::DVec2, platform::collections::HashMap};
use orogen::{
    Progress, Result,
    colour::{Cover, Ramp},
    grid::MAX_LEVEL,
    lesson::{Partial, octaves},
    recipe::Method,
    terrain::Terrain,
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
        while is_new && land.build_some(land.select(&eye, &self.qualities.first).needed_now(), spare) {}
        while start.elapsed() < RUN_TIME {
            // A new land may be replaced at the slider's next move, so it gets nothing ahead of need.
            let selection = land.select(&eye, &self.quality);
            if !land.build_some(if is_new { selection.needed_now() } else { &selection.wanted }, spare) {
                break;
            }
        }
        // Here, so that the window's own thread finds them ready.
        land.select(&eye, &self.quality).chosen.par_iter().for_each(|chosen| _ = chosen.chunk.mesh());
        // A view at rest gets more room, or it could forget and rebuild the same chunks for ever.
        if land.chunks.len() > self.qualities.resting.chunks * if self.at_rest { 6 } else { 3 } {
            land.forget_far_chunks(&eye, &self.qualities);
        }

        let finishing = self.at_rest && !is_new;
        land.light(&self.orbit, finishing);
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
        let (recipe, (terrain, setup_time)) = (&subject.recipe, Self::terrain_of(&subject, old)?);
        let moment = subject.lesson.clone().filter(|_| recipe.in_effect().method != Method::Fourier);
        let ramp = Arc::new(Ramp::new(recipe, &terrain));
        let (palette, altitudes) = (recipe.palette.palette(), ramp.altitudes);
        let same_cover = old.filter(|old| {
            old.subject.recipe.palette == recipe.palette && old.ramp.altitudes.has_sea == altitudes.has_sea
        });
        let same_heights = old.filter(|old| old.subject.has_same_heights(&subject));
        let same_mesh = same_heights.filter(|old| old.subject.has_same_colours(&subject));
        let mut land = Self {
            deepest: 0,
            setup_time,
            partial: moment.map(|moment| Arc::new(Partial { terrain: terrain.clone(), moment })),
            ramp,
            cover: same_cover.map_or_else(|| Arc::new(Cover::new(palette, altitudes.has_sea)), |old| old.cover.clone()),
            reliefs: same_mesh
                .filter(|old| old.subject.has_same_light(&subject))
                .map_or([None, None], |old| old.reliefs.clone()),
            chunks: same_mesh.map_or_else(HashMap::new, |old| old.chunks.clone()),
            census: same_heights.and_then(|old| old.census),
            terrain,
            subject,
        };
        let own = if land.subject.refines { MAX_LEVEL } else { land.ground().map().level };
        // A flaw is one point wide, so it shows only where a point is several pixels.
        land.deepest = if matches!(land.style(), Style::Clay | Style::Curvature) { own.min(7) } else { own };
        Ok(land)
    }

    /// The subject's terrain, and how long it took to get ready.
    fn terrain_of(subject: &Subject, old: Option<&Land>) -> Result<(Arc<Terrain>, Duration)> {
        let (recipe, start) = (&subject.recipe, Instant::now());
        // All moments of a subdivision's lesson share one terrain.
        let will_do = |old: &&Land| match old.partial {
            Some(_) if subject.lesson.is_some() => old.subject.recipe.has_same_heights(recipe),
            _ => old.subject.has_same_heights(subject),
        };
        let terrain = match (old.filter(will_do), &subject.prepared, &subject.lesson) {
            (Some(old), ..) => return Ok((old.terrain.clone(), old.setup_time)),
            (_, Some(prepared), _) => return Ok((prepared.terrain.clone(), prepared.took)),
            (.., Some(moment)) if recipe.in_effect().method == Method::Fourier => octaves::terrain(recipe, moment)?,
            _ => Terrain::new(recipe.sketch().as_ref().unwrap_or(recipe))?,
        };
        Ok((Arc::new(terrain), start.elapsed()))
    }

    /// Whether the background task has nothing left to do but for chunks.
    pub fn is_finished(&self, orbit: &Orbit, at_rest: bool) -> bool {
        (self.census.is_some() || !at_rest) && self.unlit_regions(orbit, at_rest) == [None; 2]
    }

    /// Builds the first few of `keys`, and returns whether there were any. `spare` has the same heights.
    fn build_some(&mut self, keys: &[Key], spare: Option<&Land>) -> bool {
        let keys = &keys[..keys.len().min(16 * rayon::current_num_threads())];
        let built: Vec<_> = keys.par_iter().map(|&key| (key, Arc::new(self.build(key, spare)))).collect();
        self.chunks.extend(built);
        !keys.is_empty()
    }

    fn build(&self, key: Key, spare: Option<&Land>) -> Chunk {
        let (ground, region) = (self.ground(), self.region_of(key));
        let heights = spare.and_then(|spare| spare.chunks.get(&key)).map(|chunk| chunk.heights.clone());
        let heights = heights.unwrap_or_else(|| Chunk::heights(&*ground, region));
        let mut chunk = Chunk::new(key, heights, self.layout().cell(key.level), self.ramp.clone());
        chunk.lines = self.partial.as_ref().map(|partial| {
            let index = |[x, y]: [i64; 2]| chunk.grid().index([(x - region.x) as u16, (y - region.y) as u16]);
            partial.triangles(region).into_iter().flat_map(|[a, b, c]| [a, b, b, c, c, a].map(index)).collect()
        });
        chunk
    }

    /// Keeps memory level however far the camera travels.
    fn forget_far_chunks(&mut self, eye: &Eye, qualities: &Qualities) {
        let selections = [qualities.moving, qualities.resting].map(|quality| self.select(eye, &quality));
        let is_idle = |chunk: &&Arc<Chunk>| !selections.iter().any(|selection| selection.in_use.contains(&chunk.key));
        let mut idle: Vec<_> =
            self.chunks.values().filter(is_idle).map(|chunk| (self.remoteness(chunk, eye), chunk.key)).collect();
        idle.sort_by(|a, b| a.0.total_cmp(&b.0));
        idle.iter().skip(qualities.resting.chunks).for_each(|(_, key)| _ = self.chunks.remove(key));
    }
}
