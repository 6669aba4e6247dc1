//! Where the pointer has been in one drag, and the stroke that this makes.

use super::brush::rounded;
use bevy::math::DVec2;
use orogen::recipe::{Stroke, Tool, Waypoint};

/// In radii. The pointer must move this far to leave a new step.
const STRIDE: f64 = 0.12;
/// In radii. The path strays no further than this from the steps.
const TOLERANCE: f64 = 0.1;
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
        let places: Vec<_> = self.steps.iter().map(|step| step.place).collect();
        let tidy =
            |place: DVec2| Waypoint { place: place.map(|share| rounded(share, PLACE_STEP * radius)), height: None };
        let mut stroke =
            Stroke { path: thinned(&places, TOLERANCE * radius).into_iter().map(tidy).collect(), ..self.blank };
        let [start, end] = [self.steps[0].ground, self.last().ground];
        let tidy = |height| rounded(height, HEIGHT_STEP * radius * self.width);
        match stroke.tool {
            // Whichever way it was drawn, it runs downhill.
            Tool::River if start < end => stroke.path.reverse(),
            Tool::Level => stroke.height = tidy(start),
            _ => {}
        }
        if stroke.tool == Tool::Level && self.is_road {
            let length = stroke.length().max(f64::MIN_POSITIVE);
            let mut gone = 0.0;
            let mut before = stroke.path[0].place;
            for point in &mut stroke.path {
                gone += std::mem::replace(&mut before, point.place).distance(point.place);
                point.height = Some(tidy(start + (end - start) * gone / length));
            }
        }
        stroke
    }
}

/// From `place` to the nearest point of a straight line's part.
pub fn distance_to_segment(place: DVec2, [from, to]: [DVec2; 2]) -> f64 {
    let share = (place - from).dot(to - from) / from.distance_squared(to).max(f64::MIN_POSITIVE);
    place.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}

/// As few of `places` as keep within `tolerance` of all (Ramer, 1972).
fn thinned(places: &[DVec2], tolerance: f64) -> Vec<DVec2> {
    let [first, between @ .., last] = places else { return places.to_vec() };
    let distances = between.iter().map(|&place| distance_to_segment(place, [*first, *last]));
    match distances.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((index, distance)) if distance > tolerance => {
            let mut kept = thinned(&places[..=index + 1], tolerance);
            kept.pop();
            kept.extend(thinned(&places[index + 1..], tolerance));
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
    fn a_river_that_was_drawn_uphill_is_turned_round() {
        assert_eq!(corner(Tool::River).path[0].place, DVec2::splat(0.5));
    }
}
