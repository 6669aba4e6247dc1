//! The passes of erosion.

use super::{
    Rivers,
    drainage::Drainage,
    field::{Field, distance},
};
use crate::{
    Progress, Result,
    grid::{HeightRange, Heightmap, MAX_LEVEL, curvature},
    simd::vectorised,
    smoothstep,
    terrain::offsets::Keys,
};

/// Generated land is eroded at this level, 513 × 513, whatever its size.
pub const LEVEL: u8 = 9;
const PASSES: u8 = 36;

pub struct Erosion {
    field: Field,
    heights: Vec<f32>,
    drainage: Drainage,
    keys: Keys,
    /// Where rivers end, in metres.
    base_level: f32,
    /// The ground's usual rise from one cell to the next, in metres.
    rise: f32,
}

pub struct Eroded {
    pub heights: Heightmap,
    /// How much finer detail each point should get: most on steep ground, and none on valley floors.
    pub ruggedness: Heightmap,
    pub rivers: Rivers,
}

impl Erosion {
    pub fn new(grid: &Heightmap, wraps: bool, base_level: f32, seed: u64) -> Self {
        let field = Field::new(grid.region(), wraps);
        let lag = ((grid.region().columns.min(grid.region().rows) - 1) / 2).min(16);
        let rise = if lag > 0 { curvature(grid, lag) as f32 / lag as f32 } else { 0.0 };
        // No slope should be gentler than that of one hill as wide as the map.
        let rise = rise.max(grid.range().span() / grid.region().columns.max(grid.region().rows) as f32 * 3.0);
        Self {
            field,
            heights: field.values(grid),
            drainage: Drainage::new(field),
            keys: Keys::new(!seed),
            base_level,
            rise,
        }
    }

    /// `strength` is from 0 to 1.
    pub fn run(mut self, strength: f32, progress: &Progress) -> Result<Eroded> {
        progress.begin(PASSES.into());
        let original = self.heights.clone();
        for pass in 0..PASSES {
            if pass % 2 == 1 && pass < PASSES - 2 {
                self.lift(&original);
            }
            self.slide(self.rise * (2.0 - 0.8 * strength), strength);
            self.cut(pass, strength);
            progress.advance(1)?;
        }
        let (heights, ruggedness) = (self.field.heightmap(&self.heights), self.field.heightmap(&self.ruggedness()));
        Ok(Eroded { heights, ruggedness, rivers: Rivers::new(self.field, &self.drainage) })
    }

    /// Where the water would run, on the ground as it is.
    pub fn rivers(mut self) -> Rivers {
        self.route(0);
        Rivers::new(self.field, &self.drainage)
    }

    fn route(&mut self, pass: u8) {
        // Water needs somewhere to end, even if all of a wrapped map is above the sea.
        let lowest = HeightRange::of(&self.heights).low;
        self.drainage.route(
            &self.heights,
            self.base_level.max(lowest),
            self.keys.offsets(pass % MAX_LEVEL, 0.4, false),
        );
    }

    /// One pass of stream power. A pit fills until it spills.
    pub fn cut(&mut self, pass: u8, strength: f32) {
        self.route(pass);
        let (drainage, heights) = (&self.drainage, &mut self.heights);
        for point in drainage.order.iter().rev().map(|&point| point as usize) {
            let (run, flow) = (drainage.run(point), drainage.areas[point].sqrt());
            // A river stops cutting at a grade, which is gentler the larger it is.
            let grade = self.rise * run * 0.9 / (flow.sqrt() + 0.18 * flow);
            let below = heights[drainage.receivers[point] as usize].max(self.base_level);
            let above = heights[point] - below;
            let kept = run / (run + 0.36 * strength * strength * flow);
            heights[point] =
                below + if above > grade { grade + (above - grade) * kept } else { above.max(grade * 0.25 * strength) };
        }
        self.field.refresh_ghosts(heights);
    }

    /// Raises the land by what it has lost over a wide area, as the crust does. Valleys deepen and
    /// ridges stand out, while the mountains stay where they were.
    fn lift(&mut self, original: &[f32]) {
        let lost: Vec<_> = original.iter().zip(&self.heights).map(|(was, is)| was - is).collect();
        for (height, lift) in self.heights.iter_mut().zip(self.field.blur(&lost, 55)) {
            *height += lift.max(0.0) * 0.35 * smoothstep(0.0, 6.0 * self.rise + 1e-9, *height - self.base_level);
        }
    }

    /// Moves ground from each slope that is steeper than `talus` metres a cell to its foot.
    fn slide(&mut self, talus: f32, strength: f32) {
        for _ in 0..4 {
            let before = self.heights.clone();
            vectorised!(slide(self.field, &before, talus, 0.11 * strength.sqrt(), &mut self.heights));
            self.field.refresh_ghosts(&mut self.heights);
        }
    }

    fn ruggedness(&self) -> Vec<f32> {
        let mut ruggedness = vec![0.0; self.field.points()];
        for point in self.field.span() {
            let rise = |step: usize| (self.heights[point + step] - self.heights[point - step]).abs() / 2.0;
            let steepness = smoothstep(0.0, 2.5 * self.rise + 1e-9, rise(1).max(rise(self.field.width)));
            ruggedness[point] = 0.42 * steepness * (1.0 - smoothstep(8.0, 100.0, self.drainage.areas[point]));
        }
        ruggedness
    }
}

#[inline(always)]
fn slide(field: Field, before: &[f32], talus: f32, rate: f32, heights: &mut [f32]) {
    let span = field.span();
    for (way, step) in field.steps().into_iter().enumerate() {
        let (limit, there) = (talus * distance(way), &before[span.start.wrapping_add_signed(step)..]);
        for (height, (here, there)) in heights[span.clone()].iter_mut().zip(before[span.clone()].iter().zip(there)) {
            // A little creeps down any slope, which smooths the grain of the grid away.
            let rise = there - here;
            *height += rate * (rise - 0.985 * rise.max(-limit).min(limit));
        }
    }
}
