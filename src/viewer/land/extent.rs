//! Where the land is in scene space, as the camera needs to know.

use super::{
    Chunk, Key, Land,
    chunk::{CELLS, ROOT_LEVEL},
};
use bevy::math::{DVec2, DVec3, Vec3Swizzles};
use orogen::{
    document::{Camera, direction},
    export::Tile,
    grid::{MAX_LEVEL, Region},
    recipe::Edges,
};

impl Land {
    pub fn width(&self) -> f64 {
        self.layout().metres.max_element()
    }

    /// The underside of the block.
    pub fn floor(&self) -> f64 {
        let surveyed = self.terrain.survey().range;
        let lowest = self.measured.map_or(surveyed.low, |measured| measured.range.low.min(surveyed.low));
        self.scene_height(lowest.min(surveyed.low - 0.04 * surveyed.span())) - 0.012 * self.width()
    }

    /// Where copies of the map are drawn.
    pub fn copies(&self) -> impl Iterator<Item = DVec3> {
        let (around, metres) = (i64::from(self.subject.repeated), self.layout().metres);
        Region::spanning(0, [-around; 2], [around; 2])
            .places()
            .map(move |[x, y]| DVec3::new(x as f64 * metres.x, 0.0, y as f64 * metres.y))
    }

    /// Points that outline the block.
    pub fn outline(&self) -> Vec<DVec3> {
        let (layout, half) = (self.layout(), self.layout().metres / 2.0);
        let heights = self.terrain.heights(layout.map(4));
        let top = |[x, y]: [i64; 2]| {
            let ground = layout.ground_from_lattice(4, [x, y]).min(half);
            DVec3::new(ground.x, self.above_water(self.scene_height(heights.at(x, y))), ground.y)
        };
        let tops = heights.region().places().map(top);
        let feet = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)]
            .map(|(x, z)| DVec3::new(x * half.x, self.floor(), z * half.y));
        // A lesson draws the range of the first offset as a bar, which must fit too.
        let bar = self.partial.as_ref().map(|_| {
            let mean = self.terrain.heights(layout.map(0)).between(0.5, 0.5);
            DVec3::Y * self.scene_height(mean + f64::from(self.terrain.offset_range(1, 1, 1)))
        });
        let block: Vec<_> = tops.chain(feet).chain(bar).collect();
        self.copies().flat_map(|shift| block.iter().map(move |point| point + shift)).collect()
    }

    /// Faces the high ground from across the low, with the usual sun to one side.
    pub fn best_bearing(&self) -> f64 {
        let outline = self.outline();
        let rise = |&bearing: &f64| {
            let against_the_sun = if bearing > 180.0 { 0.5 } else { 1.0 };
            against_the_sun * outline.iter().map(|point| point.dot(direction(bearing, 0.0)) * point.y).sum::<f64>()
        };
        [152.0, 208.0, 332.0, 28.0].into_iter().max_by(|a, b| rise(a).total_cmp(&rise(b))).unwrap_or_default()
    }

    fn above_water(&self, height: f64) -> f64 {
        self.water().map_or(height, |water| height.max(water))
    }

    /// The tile that the camera is on, about as wide as its view, if there is one to take.
    pub fn tile_at(&self, camera: &Camera) -> Option<Tile> {
        let (layout, recipe) = (self.layout(), &self.subject.recipe);
        let zoom =
            (self.width() / camera.distance).log2().round().clamp(0.0, f64::from(MAX_LEVEL - self.terrain.map().level))
                as u8;
        let place = (camera.target.xz() / layout.metres + 0.5) * f64::from(1 << zoom);
        let wrap =
            |v: f64| if recipe.edges == Edges::Wrap { v.rem_euclid(f64::from(1 << zoom)) } else { v }.floor() as i64;
        let tile = Tile { zoom, x: wrap(place.x), y: wrap(place.y) };
        (self.subject.lesson.is_none()
            && tile.region(recipe, self.terrain.map()).is_ok_and(|region| region != self.terrain.map()))
        .then_some(tile)
    }

    /// Whether there is land within `margin` metres of a ground position.
    fn reaches(&self, ground: DVec2, margin: f64) -> bool {
        self.subject.horizon || ground.abs().cmple(self.layout().metres / 2.0 + margin).all()
    }

    /// The nearest place to `target` that is not far off the land.
    pub fn keep_near(&self, target: DVec3) -> DVec3 {
        let limit = self.layout().metres * if self.subject.horizon { Edges::FURTHEST as f64 } else { 1.5 };
        target.with_xz(target.xz().clamp(-limit, limit))
    }

    /// The nearest and furthest that the camera may be, in metres.
    pub fn zoom_limits(&self) -> (f64, f64) {
        let height = self.scene_height(self.terrain.survey().range.span());
        (
            self.layout().cell(self.deepest.max(8)).max_element() * if self.subject.refines { 60.0 } else { 4.0 },
            self.width().max(height) * if self.subject.horizon { 1.5 } else { 8.0 },
        )
    }

    /// The height of the ground or the water, with features under `metres` wide smoothed away.
    pub fn height_around(&self, ground: DVec2, metres: f64) -> f64 {
        let level = (self.width() / metres).log2().clamp(0.0, self.deepest.into());
        self.above_water(self.scene_height(self.terrain.height_at(level as u8, ground)))
    }

    /// The highest that anything drawn within about `metres` of a ground position can be.
    pub fn top_near(&self, ground: DVec2, metres: f64) -> Option<f64> {
        let around = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y]
            .map(|way| self.height_around(ground + way * metres / 2.0, metres / 4.0));
        let here = [self.height_around(ground, 0.0), self.drawn_height(ground).unwrap_or(f64::MIN)];
        self.reaches(ground, metres).then(|| around.into_iter().chain(here).fold(f64::MIN, f64::max))
    }

    /// The key of the chunk of `level` that a ground position is in.
    fn key_at(&self, level: u8, ground: DVec2) -> Key {
        let [x, y] = (self.layout().lattice_from_ground(level, ground) / CELLS.min(1 << level) as f64)
            .floor()
            .as_i64vec2()
            .into();
        Key { level, x, y }
    }

    /// The finest chunk at a ground position.
    pub fn chunk_at(&self, ground: DVec2) -> Option<&Chunk> {
        let levels = self.deepest.min(ROOT_LEVEL)..=self.deepest;
        Some(levels.map_while(|level| self.chunks.get(&self.key_at(level, ground))).last()?)
    }

    /// Its height there, or that of the water over it.
    fn drawn_height(&self, ground: DVec2) -> Option<f64> {
        let chunk = self.chunk_at(ground)?;
        let at = self.layout().lattice_from_ground(chunk.key.level, ground);
        self.reaches(ground, 0.0).then(|| self.above_water(self.scene_height(chunk.heights.between(at.x, at.y))))
    }

    /// Where a ray first meets the ground or the water, from `nearest` metres on.
    pub fn hit(&self, from: DVec3, ray: DVec3, nearest: f64) -> Option<DVec3> {
        let floor = if self.subject.horizon { f64::MIN } else { self.floor() };
        let is_under = |metres: f64| {
            let point = from + ray * metres;
            self.drawn_height(point.xz()).is_some_and(|height| (floor..=height).contains(&point.y))
        };
        const GROWTH: f64 = 1.01;
        let furthest = 3.0 * self.zoom_limits().1;
        let marks = std::iter::successors(Some(nearest), |metres| Some(metres * GROWTH));
        let mut under = marks.take_while(|&metres| metres < furthest).find(|&metres| is_under(metres))?;
        let mut over = under / GROWTH;
        for _ in 0..20 {
            let middle = over.midpoint(under);
            *(if is_under(middle) { &mut under } else { &mut over }) = middle;
        }
        Some(from + ray * over)
    }
}
