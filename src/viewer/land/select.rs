//! Choosing chunks: only as fine a level as the screen can show, and only those in view.

use super::{
    Chunk, Key, Land,
    chunk::{CELLS, ROOT_LEVEL},
};
use crate::viewer::{camera::Eye, quality::Quality};
use bevy::{math::DVec3, platform::collections::HashSet};
use orogen::terrain::Region;
use std::sync::Arc;

/// What hangs from one side of a chunk.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    /// Nothing: the neighbour has the same points.
    Joined,
    /// A strip that hides any crack between two levels.
    Skirt,
    /// The cut face of the block.
    Wall,
}

pub struct Chosen {
    pub chunk: Arc<Chunk>,
    /// In the order of [`Grid::rim`](super::Grid::rim).
    pub sides: [Side; 4],
    /// From this many metres away the chunk has wholly become its parent.
    pub parent_distance: f64,
    /// Where the eye is, relative to this copy of the map.
    pub eye: DVec3,
    distance: f64,
}

#[derive(Default)]
pub struct Selection {
    /// Nearest first, so that hidden ground fails the depth test early.
    pub chosen: Vec<Chosen>,
    /// Chunks to build, nearest first. Their parents stand in for them meanwhile.
    pub wanted: Vec<Key>,
}

impl Land {
    pub fn select(&self, eye: &Eye, quality: &Quality) -> Selection {
        // A chunk is split when the eye is within `reach` times its width.
        let mut reach = (eye.focal() / (CELLS as f64 * quality.cell_pixels)).max(1.0);
        loop {
            let mut walk =
                Walk { land: self, eye: *eye, reach, deepest: self.deepest(), chosen: Vec::new(), wanted: Vec::new() };
            for shift in self.copies() {
                walk.eye.position = eye.position - shift;
                walk.visit_roots();
            }
            if walk.chosen.len() + walk.wanted.len() <= quality.chunks || reach < 1.0 {
                return walk.finish();
            }
            reach *= 0.85;
        }
    }

    /// The points of a chunk that are on the map.
    pub(super) fn region_of(&self, key: Key) -> Region {
        key.region().within(self.layout().map(key.level))
    }

    fn has(&self, key: Key) -> bool {
        let region = self.region_of(key);
        region.columns > 1 && region.rows > 1
    }

    /// The box that a chunk fills, if its heights are like those of `like`.
    fn bounds(&self, key: Key, like: &Chunk) -> (DVec3, DVec3) {
        let corner = |point, height| {
            let ground = self.layout().ground_from_lattice(key.level, point);
            DVec3::new(ground.x, self.scene_height(height), ground.y)
        };
        (corner(key.region().first(), like.range.low), corner(key.region().last(), like.range.high))
    }

    /// How many of its own widths away from the eye a chunk is.
    pub(super) fn remoteness(&self, chunk: &Chunk, eye: &Eye) -> f64 {
        let (low, high) = self.bounds(chunk.key, chunk);
        eye.position.distance(eye.position.clamp(low, high)) / self.chunk_width(chunk.key)
    }

    fn chunk_width(&self, key: Key) -> f64 {
        self.layout().cell(key.level).max_element() * key.cells() as f64
    }

    /// Whether any of a chunk, its finer levels or its walls may be in view.
    pub(super) fn is_in_view(&self, key: Key, like: &Chunk, eye: &Eye) -> bool {
        let (mut low, mut high) = self.bounds(key, like);
        let bumps = self.scene_height(like.bump * 3.0);
        (low.y, high.y) = (low.y - bumps, high.y + bumps);
        if key.neighbours().into_iter().any(|neighbour| !self.has(neighbour)) {
            (low.y, high.y) = (self.floor(), high.y.max(self.water().unwrap_or(high.y)));
        }
        key.level <= ROOT_LEVEL || eye.sees(low, high)
    }
}

/// One walk down the tree of chunks.
struct Walk<'a> {
    land: &'a Land,
    eye: Eye,
    reach: f64,
    deepest: u8,
    chosen: Vec<Chosen>,
    wanted: Vec<(f64, Key)>,
}

impl Walk<'_> {
    fn visit_roots(&mut self) {
        let key = Key { level: self.deepest.min(ROOT_LEVEL), x: 0, y: 0 };
        match self.land.chunks.get(&key) {
            Some(chunk) => self.visit(chunk),
            None => self.wanted.push((0.0, key)),
        }
    }

    fn visit(&mut self, chunk: &Arc<Chunk>) {
        let (land, key) = (self.land, chunk.key);
        let (remoteness, width) = (land.remoteness(chunk, &self.eye), land.chunk_width(key));
        let distance = remoteness * width;
        if key.level < self.deepest && remoteness < self.reach {
            let children = key.children().map(|key| (key, land.chunks.get(&key)));
            let in_view = |&(key, child): &(Key, Option<&Arc<Chunk>>)| {
                land.has(key) && land.is_in_view(key, child.unwrap_or(chunk), &self.eye)
            };
            let children: Vec<_> = children.into_iter().filter(in_view).collect();
            if children.iter().all(|(_, child)| child.is_some()) {
                return children.into_iter().filter_map(|(_, child)| child).for_each(|child| self.visit(child));
            }
            self.wanted.extend(children.iter().filter(|(_, child)| child.is_none()).map(|&(key, _)| (distance, key)));
        }
        let parent_distance = self.reach * width * 2.0;
        self.chosen.push(Chosen {
            chunk: chunk.clone(),
            sides: [Side::Joined; 4],
            parent_distance,
            eye: self.eye.position,
            distance,
        });
    }

    fn finish(mut self) -> Selection {
        let copy = |chosen: &Chosen| chosen.eye.to_array().map(f64::to_bits);
        let keys: HashSet<_> = self.chosen.iter().map(|chosen| (chosen.chunk.key, copy(chosen))).collect();
        for chosen in &mut self.chosen {
            chosen.sides = chosen.chunk.key.neighbours().map(|neighbour| match neighbour {
                _ if keys.contains(&(neighbour, copy(chosen))) => Side::Joined,
                _ if self.land.has(neighbour) => Side::Skirt,
                _ => Side::Wall,
            });
        }
        self.chosen.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        self.wanted.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut seen = HashSet::new();
        Selection {
            chosen: self.chosen,
            wanted: self.wanted.into_iter().map(|(_, key)| key).filter(|&key| seen.insert(key)).collect(),
        }
    }
}
