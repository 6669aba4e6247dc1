//! Valley floors, fans and beaches.
//!
//! The slopes wear down by one thickness, but a large river keeps its height, on a bed of what they lost. From each
//! river that bed runs out almost level, until it meets the slopes. A small stream's bed is steeper, and makes a fan.

use super::{
    blur::blur,
    site::{LEAST_STEP, Site},
};
use crate::smoothstep;

/// In rises, at full strength: how much the slopes lose.
const THICKNESS: f32 = 11.0;
/// In cells drained. A stream starts to carry sediment here.
const STREAM_AREA: f32 = 25.0;
/// In cells drained. From here it keeps all of its height.
const TRUNK_AREA: f32 = 6000.0;
/// In rises. The slope of a floor, toward its river.
const FLOOR_SLOPE: f32 = 0.09;
/// In rises. The slope of a fan, for a stream that has only just started.
const FAN_SLOPE: f32 = 0.75;
/// In cells. Each floor comes down its own stream, and a blur of this radius joins them.
const JOIN_RADIUS: i64 = 2;
/// In cells. Sediment is levelled over this radius.
const LEVELLING_RADIUS: i64 = 3;
/// With less sediment nearby, a mean would be mostly rounding.
const LEAST_WEIGHT: f32 = 0.01;
/// In rises. Sediment this thick hides the rock.
const FULL_COVER: f32 = 1.0;
/// In rises. The foot of a slope is rounded over this height.
const FOOT_ROUNDING: f32 = 3.5;
/// The share of its depth that shallow water loses, to the sand that is washed out from the shore.
const SHELF_SHARE: f32 = 0.7;

impl Site {
    /// Lays the sediment, and gives how much of it there is at each point. Both that and `share` are from 0 to 1.
    pub fn deposit(&mut self, share: f32) -> Vec<f32> {
        let mut sediment = vec![0.0; self.grid.points()];
        if share == 0.0 {
            return sediment;
        }
        let shore = self.setting.base_level;
        let rise = self.setting.rise + LEAST_STEP;
        let thickness = THICKNESS * share * rise / self.setting.coarseness.sqrt();
        let rounding = FOOT_ROUNDING * share * rise;
        let floors = blur(self.grid, &self.floors(thickness), JOIN_RADIUS);
        for ((height, sediment), floor) in self.heights.iter_mut().zip(&mut sediment).zip(floors) {
            if *height <= shore {
                *sediment = 1.0 - smoothstep(0.0, 2.0 * thickness, shore - *height);
                *height += (shore - *height) * SHELF_SHARE * share * *sediment;
                continue;
            }
            let rock = *height - thickness;
            let overlap = (rounding - (floor - rock).abs()).max(0.0);
            // A floor fills what the slopes lost, and no more. So it cannot spill over a low ridge.
            *height = (rock.max(floor) + overlap * overlap / (4.0 * rounding + LEAST_STEP)).min(*height);
            *sediment = smoothstep(0.0, FULL_COVER * rise, *height - rock);
        }
        self.smooth(&sediment);
        sediment
    }

    /// Levels the sediment with the sediment around it. Rock takes no part, so a slope keeps its foot.
    fn smooth(&mut self, sediment: &[f32]) {
        let shore = self.setting.base_level;
        let weights: Vec<_> = self
            .heights
            .iter()
            .zip(sediment)
            .map(|(&height, &share)| if height > shore { share * share } else { 0.0 })
            .collect();
        let weighted: Vec<_> =
            self.heights.iter().zip(&weights).map(|(height, weight)| (height - shore) * weight).collect();
        let [sums, totals] = [&weighted, &weights].map(|values| blur(self.grid, values, LEVELLING_RADIUS));
        for point in self.grid.real_points().filter(|&point| totals[point] > LEAST_WEIGHT) {
            let mean = shore + sums[point] / totals[point];
            self.heights[point] += (mean - self.heights[point]) * weights[point];
        }
        self.grid.refresh_ghosts(&mut self.heights);
    }

    /// The top of the sediment at each point, which under a slope is inside the rock.
    fn floors(&self, thickness: f32) -> Vec<f32> {
        let rise = self.setting.rise;
        let shore = self.setting.base_level;
        let size = |area: f32| smoothstep(STREAM_AREA.sqrt().sqrt(), TRUNK_AREA.sqrt().sqrt(), area.sqrt().sqrt());
        let bed = |point: usize| self.heights[point] - thickness * (1.0 - size(self.drainage.areas[point]));

        let mut floors: Vec<_> = (0..self.grid.points()).map(|point| bed(point).max(shore)).collect();
        for point in self.drainage.upstream() {
            let receiver = self.drainage.receiver(point);
            let area = self.drainage.areas[point];
            let is_stream = area > STREAM_AREA;
            let slope = if is_stream { FAN_SLOPE * (STREAM_AREA / area).sqrt() } else { FLOOR_SLOPE };
            let floor = floors[receiver] + slope * rise * self.grid.distance(point, receiver);
            floors[point] = if is_stream { floor.max(bed(point)) } else { floor };
        }
        floors
    }
}
