//! Choosing chunks: only as fine a level as the screen can show, and only those in view.

use super::{
    Chunk, Key, Land,
    chunk::{CELLS, ROOT_LEVEL},
};
use crate::viewer::state::{Eye, Quality};
use bevy::{
    math::{DVec3, Vec3Swizzles},
    platform::collections::HashSet,
};
use orogen::{grid::Region, recipe::Edges};
use std::sync::Arc;

/// How many maps away endless land is lost in the haze.
pub const HORIZON: f64 = 4.0;

/// Children are built this much before they are needed. They then arrive while they still look
/// exactly like their parent, and so do not pop.
const FORESIGHT: f64 = 1.2;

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
    /// How many of the wanted are needed now. The rest soon may be.
    needed: usize,
    /// Every chunk that the choice rests on.
    pub in_use: HashSet<Key>,
}

impl Land {
    pub fn select(&self, eye: &Eye, quality: &Quality) -> Selection {
        // A chunk is split when the eye is within `reach` times its width.
        let mut reach = (eye.focal() / (CELLS as f64 * quality.cell_pixels)).max(1.0);
        // A deep zoom has chunks at every level. To afford them, a sketch lets neighbours be more
        // than a level apart, and relies on their skirts.
        let least_reach = if quality.polished { 1.0 } else { 0.5 };
        loop {
            let mut walk = Walk { land: self, eye: *eye, reach, wanted: Vec::new(), selection: Selection::default() };
            for shift in self.copies() {
                walk.eye.position = eye.position - shift;
                walk.visit_roots();
            }
            if walk.selection.chosen.len() <= quality.chunks || reach < least_reach {
                return walk.finish();
            }
            reach *= if reach > 1.0 { 0.85 } else { 0.7 };
        }
    }

    /// The points of a chunk that are on the land.
    pub(super) fn region_of(&self, key: Key) -> Region {
        let (map, maps) = (self.layout().map(key.level), if self.subject.horizon { Edges::FURTHEST } else { 0 });
        key.region().within(map.grown(maps << key.level))
    }

    fn has(&self, key: Key) -> bool {
        let region = self.region_of(key);
        region.columns > 1 && region.rows > 1
    }

    /// Whether a chunk has a next level to show.
    pub fn can_split(&self, chunk: &Chunk) -> bool {
        // Detail that nears the step between two `f32` heights would come out as terraces.
        let step = chunk.range.low.abs().max(chunk.range.high.abs()) * f32::EPSILON;
        chunk.key.level < self.deepest
            && (chunk.key.level < self.terrain.map().level.max(ROOT_LEVEL + 1) || chunk.bump > 6.0 * step)
    }

    /// The box that a chunk fills.
    fn bounds(&self, chunk: &Chunk) -> (DVec3, DVec3) {
        let corner = |point, height| {
            let ground = self.layout().ground_from_lattice(chunk.key.level, point);
            DVec3::new(ground.x, self.scene_height(height), ground.y)
        };
        (corner(chunk.region.first(), chunk.range.low), corner(chunk.region.last(), chunk.range.high))
    }

    /// How many of its own widths away from the eye a chunk is.
    pub(super) fn remoteness(&self, chunk: &Chunk, eye: &Eye) -> f64 {
        let (low, high) = self.bounds(chunk);
        eye.position.distance(eye.position.clamp(low, high)) / self.chunk_width(chunk.key)
    }

    fn chunk_width(&self, key: Key) -> f64 {
        self.layout().cell(key.level).max_element() * key.cells() as f64
    }

    /// Whether any of a chunk, its finer levels, its water or its walls may be in view.
    fn is_in_view(&self, chunk: &Chunk, eye: &Eye) -> bool {
        let (mut low, mut high) = self.bounds(chunk);
        let bumps = self.scene_height(chunk.bump * 3.0);
        (low.y, high.y) = (low.y - bumps, (high.y + bumps).max(self.water().unwrap_or(f64::MIN)));
        if chunk.key.neighbours().into_iter().any(|neighbour| !self.has(neighbour)) {
            low.y = low.y.min(self.floor());
        }
        eye.sees(low, high)
    }
}

/// One walk down the tree of chunks.
struct Walk<'a> {
    land: &'a Land,
    eye: Eye,
    reach: f64,
    /// Each with whether it can wait, and its distance.
    wanted: Vec<(bool, f64, Key)>,
    selection: Selection,
}

impl Walk<'_> {
    /// A root is one whole map.
    fn visit_roots(&mut self) {
        let land = self.land;
        let place = self.eye.position.xz() / land.layout().metres + 0.5;
        let home = if land.subject.horizon { place.floor().as_i64vec2().into() } else { [0, 0] };
        for [x, y] in
            Region::spanning(0, home, home).grown(if land.subject.horizon { HORIZON as i64 + 1 } else { 0 }).places()
        {
            let (key, corner) =
                (Key { level: land.deepest.min(ROOT_LEVEL), x, y }, bevy::math::DVec2::new(x as f64, y as f64));
            let maps = if land.subject.horizon { place.distance(place.clamp(corner, corner + 1.0)) } else { 0.0 };
            if maps < HORIZON + 0.5 && land.has(key) {
                self.selection.in_use.insert(key);
                match land.chunks.get(&key) {
                    Some(chunk) if maps < HORIZON => self.visit(chunk),
                    Some(_) => {}
                    None => self.wanted.push((maps >= HORIZON, maps * land.width(), key)),
                }
            }
        }
    }

    fn visit(&mut self, chunk: &Arc<Chunk>) {
        let (land, key) = (self.land, chunk.key);
        if !land.is_in_view(chunk, &self.eye) {
            return;
        }
        let (remoteness, width) = (land.remoteness(chunk, &self.eye), land.chunk_width(key));
        let (distance, splits) = (remoteness * width, remoteness < self.reach);
        if remoteness < self.reach * FORESIGHT && land.can_split(chunk) {
            // All four are built, in view or not, so that turning never falls back to the parent.
            let children = || key.children().into_iter().filter(|&child| land.has(child));
            self.selection.in_use.extend(children());
            let waiting = self.wanted.len();
            self.wanted.extend(
                children().filter(|child| !land.chunks.contains_key(child)).map(|child| (!splits, distance, child)),
            );
            if splits && self.wanted.len() == waiting {
                return children().for_each(|child| self.visit(&land.chunks[&child]));
            }
        }
        let (parent_distance, eye) = (self.reach * width * 2.0, self.eye.position);
        self.selection.chosen.push(Chosen {
            chunk: chunk.clone(),
            sides: [Side::Joined; 4],
            parent_distance,
            eye,
            distance,
        });
    }

    fn finish(self) -> Selection {
        let Self { land, mut wanted, mut selection, .. } = self;
        let copy = |chosen: &Chosen| chosen.eye.to_array().map(f64::to_bits);
        let keys: HashSet<_> = selection.chosen.iter().map(|chosen| (chosen.chunk.key, copy(chosen))).collect();
        for chosen in &mut selection.chosen {
            chosen.sides = chosen.chunk.key.neighbours().map(|neighbour| match neighbour {
                _ if keys.contains(&(neighbour, copy(chosen))) => Side::Joined,
                _ if land.has(neighbour) => Side::Skirt,
                _ => Side::Wall,
            });
        }
        selection.chosen.sort_by(|a, b| a.distance.total_cmp(&b.distance));
        wanted.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let mut seen = HashSet::new();
        wanted.retain(|(.., key)| seen.insert(*key));
        let needed = wanted.partition_point(|(can_wait, ..)| !can_wait);
        Selection { wanted: wanted.into_iter().map(|(.., key)| key).collect(), needed, ..selection }
    }
}

impl Selection {
    pub fn needed_now(&self) -> &[Key] {
        &self.wanted[..self.needed]
    }
}
