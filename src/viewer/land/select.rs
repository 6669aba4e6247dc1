//! Choosing chunks: only as fine a level as the screen can show, and only those in view.

use super::{
    chunk::{CELLS, Chunk, Key, ROOT_LEVEL},
    contents::Land,
};
use crate::viewer::state::{Eye, Quality};
use bevy::{
    math::{DVec2, DVec3, Vec3Swizzles},
    platform::collections::HashSet,
};
use orogen::{grid::Region, recipe::Edges};
use std::sync::Arc;

/// How many maps away endless land is lost in the haze.
pub const HORIZON: f64 = 4.0;

/// Children are built this much before they are needed. They then arrive while they still look
/// exactly like their parent, and so do not pop.
const FORESIGHT: f64 = 1.2;
/// Whole maps are built this many maps beyond the horizon, for the same reason.
const ROOT_FORESIGHT: f64 = 0.5;

/// With this reach or more, neighbouring chunks are at most one level apart.
const SEAMLESS_REACH: f64 = 1.0;
/// A deep zoom has chunks at every level. To afford them, a sketch goes down to this reach, and relies on skirts.
const SKETCH_REACH: f64 = 0.5;
/// While there are too many chunks, the reach is multiplied by this.
const GENTLE_CUT: f64 = 0.85;
/// The same, once the reach is no longer seamless.
const HARD_CUT: f64 = 0.7;

/// Detail within this many steps between two `f32` heights would come out as terraces.
const LEAST_BUMP_STEPS: f32 = 6.0;
/// All the finer levels together are taken to stray this many of a chunk's bumps from it.
const FINER_BUMPS: f32 = 3.0;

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
        let mut reach = (eye.focal() / (CELLS as f64 * quality.cell_pixels)).max(SEAMLESS_REACH);
        let least_reach = if quality.polished { SEAMLESS_REACH } else { SKETCH_REACH };
        loop {
            let mut walk = Walk { land: self, eye: *eye, reach, wanted: Vec::new(), selection: Selection::default() };
            for shift in self.copies() {
                walk.eye.position = eye.position - shift;
                walk.visit_roots();
            }
            if walk.selection.chosen.len() <= quality.chunks || reach < least_reach {
                return walk.finish();
            }
            reach *= if reach > SEAMLESS_REACH { GENTLE_CUT } else { HARD_CUT };
        }
    }

    /// The points of a chunk that are on the land.
    pub(super) fn region_of(&self, key: Key) -> Region {
        let map = self.layout().map(key.level);
        let maps_around = if self.subject.horizon { Edges::FURTHEST } else { 0 };
        key.region().within(map.grown(maps_around << key.level))
    }

    fn has(&self, key: Key) -> bool {
        let region = self.region_of(key);
        region.columns > 1 && region.rows > 1
    }

    /// Whether a chunk has a next level to show.
    pub fn can_split(&self, chunk: &Chunk) -> bool {
        let level = chunk.key.level;
        let step = chunk.range.low.abs().max(chunk.range.high.abs()) * f32::EPSILON;
        let always_split_to = self.terrain.map().level.max(ROOT_LEVEL + 1);
        level < self.deepest && (level < always_split_to || chunk.bump > LEAST_BUMP_STEPS * step)
    }

    /// The lowest and highest corners of the box that a chunk fills.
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
        let bumps = self.scene_height(chunk.bump * FINER_BUMPS);
        low.y -= bumps;
        high.y = (high.y + bumps).max(self.water().unwrap_or(f64::MIN));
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
    wanted: Vec<Wanted>,
    selection: Selection,
}

/// A chunk that has yet to be built.
struct Wanted {
    key: Key,
    /// Whether it is only wanted ahead of need.
    can_wait: bool,
    /// From the eye, in metres.
    distance: f64,
}

impl Walk<'_> {
    /// A root is one whole map.
    fn visit_roots(&mut self) {
        let land = self.land;
        if !land.subject.horizon {
            self.visit_root([0, 0], 0.0);
            return;
        }
        // In maps, from the north-west corner of the first.
        let place = self.eye.position.xz() / land.layout().metres + 0.5;
        let home = place.floor().as_i64vec2().into();
        for [x, y] in Region::spanning(0, home, home).grown(HORIZON as i64 + 1).places() {
            let corner = DVec2::new(x as f64, y as f64);
            let maps_away = place.distance(place.clamp(corner, corner + 1.0));
            self.visit_root([x, y], maps_away);
        }
    }

    fn visit_root(&mut self, [x, y]: [i64; 2], maps_away: f64) {
        let land = self.land;
        let key = Key { level: land.deepest.min(ROOT_LEVEL), x, y };
        if maps_away < HORIZON + ROOT_FORESIGHT && land.has(key) {
            self.selection.in_use.insert(key);
            let can_wait = maps_away >= HORIZON;
            match land.chunks.get(&key) {
                Some(_) if can_wait => {}
                Some(chunk) => self.visit(chunk),
                None => self.wanted.push(Wanted { key, can_wait, distance: maps_away * land.width() }),
            }
        }
    }

    /// Chooses a chunk, or else its children.
    fn visit(&mut self, chunk: &Arc<Chunk>) {
        let land = self.land;
        if !land.is_in_view(chunk, &self.eye) {
            return;
        }
        let remoteness = land.remoteness(chunk, &self.eye);
        let width = land.chunk_width(chunk.key);
        let distance = remoteness * width;
        if remoteness < self.reach * FORESIGHT && land.can_split(chunk) {
            let splits = remoteness < self.reach;
            // All four are built, in view or not, so that turning never falls back to the parent.
            let children = || chunk.key.children().into_iter().filter(|&child| land.has(child));
            let mut are_built = true;
            for child in children() {
                self.selection.in_use.insert(child);
                if !land.chunks.contains_key(&child) {
                    self.wanted.push(Wanted { key: child, can_wait: !splits, distance });
                    are_built = false;
                }
            }
            if splits && are_built {
                for child in children() {
                    self.visit(&land.chunks[&child]);
                }
                return;
            }
        }
        self.selection.chosen.push(Chosen {
            chunk: chunk.clone(),
            sides: [Side::Joined; 4],
            parent_distance: self.reach * width * 2.0,
            eye: self.eye.position,
            distance,
        });
    }

    fn finish(self) -> Selection {
        let Self { land, mut wanted, mut selection, .. } = self;
        choose_sides(land, &mut selection.chosen);
        selection.chosen.sort_by(|a, b| a.distance.total_cmp(&b.distance));

        wanted.sort_by(|a, b| a.can_wait.cmp(&b.can_wait).then(a.distance.total_cmp(&b.distance)));
        // Several copies of the map can want the same chunk.
        let mut seen = HashSet::new();
        wanted.retain(|chunk| seen.insert(chunk.key));
        selection.needed = wanted.partition_point(|chunk| !chunk.can_wait);
        selection.wanted = wanted.into_iter().map(|chunk| chunk.key).collect();
        selection
    }
}

/// Decides what hangs from each side of each chunk, by what lies beyond that side.
fn choose_sides(land: &Land, all: &mut [Chosen]) {
    // Each copy of the map has the eye in a different place, which tells the copies apart.
    let copy = |chosen: &Chosen| chosen.eye.to_array().map(f64::to_bits);
    let keys: HashSet<_> = all.iter().map(|chosen| (chosen.chunk.key, copy(chosen))).collect();
    for chosen in all {
        chosen.sides = chosen.chunk.key.neighbours().map(|neighbour| {
            if keys.contains(&(neighbour, copy(chosen))) {
                Side::Joined
            } else if land.has(neighbour) {
                Side::Skirt
            } else {
                Side::Wall
            }
        });
    }
}

impl Selection {
    pub fn needed_now(&self) -> &[Key] {
        &self.wanted[..self.needed]
    }
}
