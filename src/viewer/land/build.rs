//! Making a land, and its chunks. Whatever still holds of the land before is kept.

use super::{Chunk, Key, Land, Style, Subject, chunk::Shape};
use crate::viewer::state::{Eye, Qualities, Touch};
use orogen::{
    Result,
    colour::Cover,
    grid::MAX_LEVEL,
    lesson::{Partial, octaves},
    recipe::Method,
    terrain::{Stages, Terrain},
};
use rayon::prelude::*;
use std::{
    sync::Arc,
    time::{Duration, Instant},
};

/// A flaw is one point wide, so clay and curvature stop at a level where a point is several pixels.
const DEEPEST_FOR_FLAWS: u8 = 7;

impl Land {
    pub(super) fn new(subject: Subject, old: Option<&Land>) -> Result<Self> {
        let start = Instant::now();
        let recipe = &subject.recipe;
        let by_octave = recipe.method == Method::Fourier;
        let earlier = subject.prepared.as_ref().map(|prepared| &prepared.terrain).or(old.map(|old| &old.terrain));
        // A new stroke is laid over the land as it stands, until that has been eroded again.
        let is_awaited = subject.prepared.is_none() && (subject.brush == Touch::Down || Stages::of(recipe).are_slow());
        let drawn_over = old.filter(|_| is_awaited).and_then(|old| old.terrain.drawn_over(recipe));
        let terrain = Arc::new(match &subject.lesson {
            Some(moment) if by_octave => octaves::terrain(recipe, moment)?,
            _ if let Some(terrain) = drawn_over => terrain,
            _ => Terrain::sketch(recipe, earlier.map(Arc::as_ref))?,
        });
        let setup_time = start.elapsed() + subject.prepared.as_ref().map_or(Duration::ZERO, |prepared| prepared.took);

        let moment = subject.lesson.clone().filter(|_| !by_octave);
        let ramp = terrain.ramp();
        let has_sea = ramp.altitudes.has_sea;
        let same_cover =
            old.filter(|old| old.subject.recipe.palette == recipe.palette && old.ramp.altitudes.has_sea == has_sea);
        let mut land = Self {
            partial: moment.map(|moment| Arc::new(Partial { terrain: terrain.clone(), moment })),
            ramp: Arc::new(ramp),
            cover: same_cover
                .map_or_else(|| Arc::new(Cover::new(recipe.palette.palette(), has_sea)), |old| old.cover.clone()),
            deepest: MAX_LEVEL,
            setup_time,
            reliefs: [None, None],
            chunks: Default::default(),
            measured: None,
            fits_camera: old.is_none_or(|old| old.fits_camera_of(&subject)),
            terrain,
            subject,
        };
        if !land.subject.refines {
            land.deepest = land.ground().map().level;
        }
        if matches!(land.style(), Style::Clay | Style::Curvature) {
            land.deepest = land.deepest.min(DEEPEST_FOR_FLAWS);
        }
        if let Some(old) = old.filter(|old| old.has_same_heights(&land)) {
            land.take_over(old);
        } else if let Some(old) = old.filter(|old| old.has_same_points(&land)) {
            land.keep_untouched_chunks(old);
        }
        Ok(land)
    }

    /// Whether the camera that `next` belongs to has yet to see its land change.
    fn fits_camera_of(&self, next: &Subject) -> bool {
        self.subject.owner != next.owner
            || self.fits_camera && Subject { prepared: None, ..next.clone() } == self.subject
    }

    pub(super) fn has_same_heights(&self, other: &Self) -> bool {
        self.terrain.stages() == other.terrain.stages() && self.has_same_points(other)
    }

    fn has_same_points(&self, other: &Self) -> bool {
        let extent = |land: &Self| (land.terrain.map(), *land.layout(), land.subject.horizon);
        self.subject.lesson == other.subject.lesson && extent(self) == extent(other)
    }

    /// If only strokes have changed since `old`, it keeps the chunks that they do not reach.
    fn keep_untouched_chunks(&mut self, old: &Self) {
        let Some(changes) = self.terrain.changes_from(&old.terrain) else { return };
        let has_same_colours = self.ramp == old.ramp;
        for (&key, chunk) in old.chunks.iter().filter(|(_, chunk)| !changes.touch(chunk.shape.own.heights.region())) {
            let recoloured =
                || Arc::new(Chunk::new(key, chunk.shape.clone(), self.layout().cell(key.level), self.ramp.clone()));
            let chunk = if has_same_colours { chunk.clone() } else { recoloured() };
            self.chunks.insert(key, chunk);
        }
    }

    /// `old` has the same heights.
    fn take_over(&mut self, old: &Self) {
        self.setup_time = old.setup_time;
        self.measured = old.measured;
        if self.ramp == old.ramp {
            self.chunks = old.chunks.clone();
            let light = |land: &Self| (land.subject.lighting, land.subject.finish, land.deepest);
            if light(self) == light(old) {
                self.reliefs = old.reliefs.clone();
            }
        }
    }

    /// Builds the first few of `keys`, and returns whether there were any. `spare` has the same heights.
    pub(super) fn build_some(&mut self, keys: &[Key], spare: Option<&Land>) -> bool {
        let keys = &keys[..keys.len().min(16 * rayon::current_num_threads())];
        let built: Vec<_> = keys.par_iter().map(|&key| (key, Arc::new(self.build(key, spare)))).collect();
        self.chunks.extend(built);
        !keys.is_empty()
    }

    fn build(&self, key: Key, spare: Option<&Land>) -> Chunk {
        let ground = self.ground();
        let region = self.region_of(key);
        let shape = spare.and_then(|spare| spare.chunks.get(&key)).map(|chunk| chunk.shape.clone());
        let shape = shape.unwrap_or_else(|| Arc::new(Shape::new(&*ground, &self.terrain, region)));
        let mut chunk = Chunk::new(key, shape, self.layout().cell(key.level), self.ramp.clone());
        chunk.lines = self.partial.as_ref().map(|partial| {
            let index = |[x, y]: [i64; 2]| chunk.grid().index([(x - region.x) as u16, (y - region.y) as u16]);
            partial.triangles(region).into_iter().flat_map(|[a, b, c]| [a, b, b, c, c, a].map(index)).collect()
        });
        chunk
    }

    /// Keeps memory level however far the camera travels.
    pub(super) fn forget_far_chunks(&mut self, eye: &Eye, qualities: &Qualities) {
        let selections = [qualities.moving, qualities.resting].map(|quality| self.select(eye, &quality));
        let is_idle = |chunk: &&Arc<Chunk>| !selections.iter().any(|selection| selection.in_use.contains(&chunk.key));
        let mut idle: Vec<_> =
            self.chunks.values().filter(is_idle).map(|chunk| (self.remoteness(chunk, eye), chunk.key)).collect();
        idle.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, key) in idle.iter().skip(qualities.resting.chunks) {
            self.chunks.remove(key);
        }
    }
}
