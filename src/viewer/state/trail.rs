//! Where the pointer has been in one drag, and the stroke that this makes.

use super::brush::rounded;
use bevy::math::{DVec2, DVec3};
use orogen::recipe::{Stroke, Tool, Waypoint};

/// In radii. The pointer must move this far to leave a new step.
const STRIDE: f64 = 0.12;
/// In radii. The path strays no further than this from the steps.
const TOLERANCE: f64 = 0.1;
/// In radii. A road cuts through or bridges the ground by no more than this.
const ROAD_TOLERANCE: f64 = 1.0;
/// Places are rounded to about this many radii, and heights to this many metres for each metre of the radius.
const PLACE_STEP: f64 = 0.02;
const HEIGHT_STEP: f64 = 0.005;

#[derive(Clone, Copy)]
pub struct Step {
    /// In shares of the map.
    pub place: DVec2,
    /// The ground's height there, in metres.
    pub ground: f64,
}

pub struct Trail {
    /// With no path.
    blank: Stroke,
    is_road: bool,
    /// The map's, in metres.
    width: f64,
    /// Never empty.
    steps: Vec<Step>,
}

impl Trail {
    pub fn new(blank: Stroke, is_road: bool, width: f64, first: Step) -> Self {
        Self { blank, is_road, width, steps: vec![first] }
    }

    /// Takes a step, if that is far enough from the last and the stroke has room for it. Returns whether it did.
    pub fn go_to(&mut self, step: Step) -> bool {
        if self.last().place.distance(step.place) < STRIDE * self.blank.radius {
            return false;
        }
        self.steps.push(step);
        let has_room = self.stroke().check().is_ok();
        if !has_room {
            self.steps.pop();
        }
        has_room
    }

    fn last(&self) -> Step {
        self.steps[self.steps.len() - 1]
    }

    pub fn stroke(&self) -> Stroke {
        let radius = self.blank.radius;
        let is_road = self.blank.tool == Tool::Level && self.is_road;
        // A road keeps the points where the ground's slope changes, too.
        let up = if is_road { TOLERANCE / ROAD_TOLERANCE / self.width } else { 0.0 };
        let height = |metres| rounded(metres, HEIGHT_STEP * radius * self.width);
        let waypoint = |step: Step| Waypoint {
            place: step.place.map(|share| rounded(share, PLACE_STEP * radius)),
            height: is_road.then(|| height(step.ground)),
        };
        let path = thinned(&self.steps, up, TOLERANCE * radius).into_iter().map(waypoint).collect();
        let mut stroke = Stroke { path, ..self.blank };
        match stroke.tool {
            // Whichever way it was drawn, it runs downhill.
            Tool::River if self.steps[0].ground < self.last().ground => stroke.path.reverse(),
            Tool::Level => stroke.height = height(self.steps[0].ground),
            _ => {}
        }
        stroke
    }
}

/// From `place` to the nearest point of a straight line's part.
pub fn distance_to_segment(place: DVec3, [from, to]: [DVec3; 2]) -> f64 {
    let share = (place - from).dot(to - from) / from.distance_squared(to).max(f64::MIN_POSITIVE);
    place.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}

/// As few of `steps` as keep within `tolerance` of all (Ramer, 1972). A metre of height counts as `up` of the map.
fn thinned(steps: &[Step], up: f64, tolerance: f64) -> Vec<Step> {
    let [first, between @ .., last] = steps else { return steps.to_vec() };
    let in_space = |step: &Step| step.place.extend(step.ground * up);
    let distances = between.iter().map(|step| distance_to_segment(in_space(step), [first, last].map(in_space)));
    match distances.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((index, distance)) if distance > tolerance => {
            let mut kept = thinned(&steps[..=index + 1], up, tolerance);
            kept.pop();
            kept.extend(thinned(&steps[index + 1..], up, tolerance));
            kept
        }
        _ => vec![*first, *last],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// East and then south, climbing by 1 m at each of 100 steps.
    fn corner(tool: Tool) -> Stroke {
        let step = |number: u8| {
            let place = DVec2::new(f64::from(number.min(50)), f64::from(number.saturating_sub(50))) / 100.0;
            Step { place, ground: number.into() }
        };
        let mut trail = Trail::new(Stroke { tool, path: Vec::new(), radius: 0.05, height: 0.0 }, true, 1000.0, step(0));
        assert!((1..=100).all(|number| trail.go_to(step(number))));
        trail.stroke()
    }

    #[test]
    fn a_path_keeps_its_corners_and_a_road_climbs_evenly() {
        let points: Vec<_> =
            corner(Tool::Level).path.iter().map(|point| (point.place.to_array(), point.height)).collect();
        assert_eq!(points, [([0.0, 0.0], Some(0.0)), ([0.5, 0.0], Some(50.0)), ([0.5, 0.5], Some(100.0))]);
    }

    #[test]
    fn a_straight_road_over_a_pass_keeps_its_top() {
        let step = |number: u8| Step {
            place: DVec2::X * f64::from(number) / 10.0,
            ground: 40.0 * f64::from(number.min(10 - number)),
        };
        let mut trail = Trail::new(
            Stroke { tool: Tool::Level, path: Vec::new(), radius: 0.01, height: 0.0 },
            true,
            1000.0,
            step(0),
        );
        assert!((1..=10).all(|number| trail.go_to(step(number))));
        assert!(trail.stroke().path.iter().map(|point| point.height).eq([0.0, 200.0, 0.0].map(Some)));
    }

    #[test]
    fn a_river_that_was_drawn_uphill_is_turned_round() {
        assert_eq!(corner(Tool::River).path[0].place, DVec2::splat(0.5));
    }
}
