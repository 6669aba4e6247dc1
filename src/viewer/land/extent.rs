//! Where the land is in scene space, as the camera needs to know.

use super::{
    chunk::{CELLS, Chunk, Key, ROOT_LEVEL},
    contents::Land,
};
use bevy::math::{DVec2, DVec3, Vec3Swizzles};
use orogen::{
    document::{Camera, direction},
    export::Tile,
    grid::{MAX_LEVEL, Region},
    recipe::Edges,
    value::Limits,
};

/// The survey can miss the lowest point, so the floor allows this share of the relief for it.
const SURVEY_ALLOWANCE: f32 = 0.04;
/// The block's thickness under the lowest point, as a share of its width.
const BASE_THICKNESS: f64 = 0.012;
/// 17 × 17 points are enough to frame the land by.
const OUTLINE_LEVEL: u8 = 4;
/// Degrees. Each is a little off north or south, so that two walls of the block show.
const BEARINGS: [f64; 4] = [152.0, 208.0, 332.0, 28.0];
/// A view towards the usual sun sees mostly shade, so it counts for only this much.
const AGAINST_THE_SUN: f64 = 0.5;
/// How many maps from the middle of a block the camera's target may go.
const FURTHEST_TARGET: f64 = 1.5;

/// The camera's nearest is counted in cells of this level or a finer one, so that a coarse map can be seen closely.
const COARSEST_ZOOM_LEVEL: u8 = 8;
/// How many of the finest cells away the camera stays, on land that gains detail as it nears.
const NEAREST_REFINED: f64 = 60.0;
/// The same on a fixed grid, where single triangles are worth a look.
const NEAREST_FIXED: f64 = 4.0;
/// How many maps away the camera may go from endless land, which must not be lost in the haze.
const FURTHEST_ENDLESS: f64 = 1.5;
/// The same for a block.
const FURTHEST_BLOCK: f64 = 8.0;

/// A ray is followed for this many times the camera's furthest distance.
const RAY_LENGTH: f64 = 3.0;
/// Each place tried along a ray is this many times as far as the last, since far ground is drawn coarser.
const RAY_GROWTH: f64 = 1.01;
/// The step that crosses the ground is halved this often, to a millionth of its length.
const RAY_HALVINGS: u8 = 20;

impl Land {
    /// The longer side of one map, in metres.
    pub fn width(&self) -> f64 {
        self.layout().metres.max_element()
    }

    /// The underside of the block.
    pub fn floor(&self) -> f64 {
        let surveyed = self.terrain.survey().range;
        let lowest = self.measured.map_or(surveyed.low, |measured| measured.range.low.min(surveyed.low));
        let lowest = lowest.min(surveyed.low - SURVEY_ALLOWANCE * surveyed.span());
        self.scene_height(lowest) - BASE_THICKNESS * self.width()
    }

    /// Where copies of the map are drawn.
    pub fn copies(&self) -> impl Iterator<Item = DVec3> {
        let around = i64::from(self.subject.repeated);
        let metres = self.layout().metres;
        let maps = Region::spanning(0, [-around; 2], [around; 2]);
        maps.places().map(move |[x, y]| DVec3::new(x as f64 * metres.x, 0.0, y as f64 * metres.y))
    }

    /// Points that outline the block, and any copies of it.
    pub fn outline(&self) -> Vec<DVec3> {
        let block = self.block_outline();
        let mut points = Vec::new();
        for shift in self.copies() {
            points.extend(block.iter().map(|point| point + shift));
        }
        points
    }

    fn block_outline(&self) -> Vec<DVec3> {
        let layout = self.layout();
        let half = layout.metres / 2.0;
        let heights = self.terrain.heights(layout.map(OUTLINE_LEVEL));
        let mut points = Vec::new();
        for [x, y] in heights.region().places() {
            let ground = layout.ground_from_lattice(OUTLINE_LEVEL, [x, y]).min(half);
            let top = self.above_water(self.scene_height(heights.at(x, y)));
            points.push(DVec3::new(ground.x, top, ground.y));
        }
        for [x, z] in [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]] {
            points.push(DVec3::new(x * half.x, self.floor(), z * half.y));
        }
        // A lesson draws the range of the first offset as a bar, which must fit too.
        if self.partial.is_some() {
            let mean = self.terrain.heights(layout.map(0)).between(0.5, 0.5);
            let range = f64::from(self.terrain.offset_range(1, 1, 1));
            points.push(DVec3::Y * self.scene_height(mean + range));
        }
        points
    }

    /// Faces the high ground from across the low, with the usual sun to one side.
    pub fn best_bearing(&self) -> f64 {
        let outline = self.outline();
        let merit = |&bearing: &f64| {
            let ahead = direction(bearing, 0.0);
            let rise: f64 = outline.iter().map(|point| point.dot(ahead) * point.y).sum();
            if bearing > 180.0 { AGAINST_THE_SUN * rise } else { rise }
        };
        BEARINGS.into_iter().max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or_default()
    }

    fn above_water(&self, height: f64) -> f64 {
        self.water().map_or(height, |water| height.max(water))
    }

    /// The tile that the camera is on, about as wide as its view, if there is one to take.
    pub fn tile_at(&self, camera: &Camera) -> Option<Tile> {
        if self.subject.lesson.is_some() {
            return None;
        }
        let recipe = &self.subject.recipe;
        let map = self.terrain.map();
        let deepest_zoom = f64::from(MAX_LEVEL - map.level);
        let zoom = (self.width() / camera.distance).log2().round().clamp(0.0, deepest_zoom) as u8;

        let tiles_across = f64::from(1 << zoom);
        let place = (camera.target.xz() / self.layout().metres + 0.5) * tiles_across;
        let tile_of = |along: f64| {
            let along = if recipe.edges == Edges::Wrap { along.rem_euclid(tiles_across) } else { along };
            along.floor() as i64
        };
        let tile = Tile { zoom, x: tile_of(place.x), y: tile_of(place.y) };
        let region = tile.region(recipe, map).ok()?;
        (region != map).then_some(tile)
    }

    /// Whether there is land within `margin` metres of a ground position.
    fn reaches(&self, ground: DVec2, margin: f64) -> bool {
        self.subject.horizon || ground.abs().cmple(self.layout().metres / 2.0 + margin).all()
    }

    /// The nearest place to `target` that is not far off the land.
    pub fn keep_near(&self, target: DVec3) -> DVec3 {
        let maps = if self.subject.horizon { Edges::FURTHEST as f64 } else { FURTHEST_TARGET };
        let limit = self.layout().metres * maps;
        target.with_xz(target.xz().clamp(-limit, limit))
    }

    /// The nearest and furthest that the camera may be, in metres.
    pub fn zoom_limits(&self) -> Limits {
        let cell = self.layout().cell(self.deepest.max(COARSEST_ZOOM_LEVEL)).max_element();
        let cells = if self.subject.refines { NEAREST_REFINED } else { NEAREST_FIXED };
        let height = self.scene_height(self.terrain.survey().range.span());
        let maps = if self.subject.horizon { FURTHEST_ENDLESS } else { FURTHEST_BLOCK };
        Limits(cell * cells, self.width().max(height) * maps)
    }

    /// The height of the ground or the water, with features under `metres` wide smoothed away.
    pub fn height_around(&self, ground: DVec2, metres: f64) -> f64 {
        let level = (self.width() / metres).log2().clamp(0.0, self.deepest.into());
        self.above_water(self.scene_height(self.terrain.surface_at(level as u8, ground)))
    }

    /// The highest that anything drawn within about `metres` of a ground position can be.
    pub fn top_near(&self, ground: DVec2, metres: f64) -> Option<f64> {
        if !self.reaches(ground, metres) {
            return None;
        }
        let mut top = f64::MIN;
        for way in [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y] {
            top = top.max(self.height_around(ground + way * metres / 2.0, metres / 4.0));
        }
        top = top.max(self.height_around(ground, 0.0));
        Some(top.max(self.drawn_height(ground).unwrap_or(f64::MIN)))
    }

    /// The key of the chunk of `level` that a ground position is in.
    fn key_at(&self, level: u8, ground: DVec2) -> Key {
        let cells = CELLS.min(1 << level) as f64;
        let in_chunks = self.layout().lattice_from_ground(level, ground) / cells;
        let [x, y] = in_chunks.floor().as_i64vec2().into();
        Key { level, x, y }
    }

    /// The finest chunk at a ground position.
    pub fn chunk_at(&self, ground: DVec2) -> Option<&Chunk> {
        let levels = self.deepest.min(ROOT_LEVEL)..=self.deepest;
        let built = levels.map_while(|level| self.chunks.get(&self.key_at(level, ground)));
        built.last().map(|finest| &**finest)
    }

    /// The height of the finest chunk at a ground position, or that of the water over it.
    pub fn drawn_height(&self, ground: DVec2) -> Option<f64> {
        let chunk = self.chunk_at(ground)?;
        let at = self.layout().lattice_from_ground(chunk.key.level, ground);
        self.reaches(ground, 0.0).then(|| self.above_water(self.scene_height(chunk.height_at(at))))
    }

    /// Where a ray first meets the ground or the water, from `nearest` metres on.
    pub fn hit(&self, from: DVec3, ray: DVec3, nearest: f64) -> Option<DVec3> {
        let floor = if self.subject.horizon { f64::MIN } else { self.floor() };
        let is_under = |metres: f64| {
            let point = from + ray * metres;
            self.drawn_height(point.xz()).is_some_and(|height| (floor..=height).contains(&point.y))
        };
        let furthest = RAY_LENGTH * self.zoom_limits().1;
        let marks = std::iter::successors(Some(nearest), |metres| Some(metres * RAY_GROWTH));
        let mut under = marks.take_while(|&metres| metres < furthest).find(|&metres| is_under(metres))?;
        let mut over = under / RAY_GROWTH;
        for _ in 0..RAY_HALVINGS {
            let middle = over.midpoint(under);
            if is_under(middle) {
                under = middle;
            } else {
                over = middle;
            }
        }
        Some(from + ray * over)
    }
}
