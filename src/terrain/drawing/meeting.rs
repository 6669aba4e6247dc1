//! A stroke's work on one block of points.

use super::{
    block::Spots,
    bounds::{Bounds, Paper},
    mark::{Mark, Role},
    tools::{self, BEND, CORE, FLOOR},
    track::{Passing, Track},
};
use crate::{grid::Region, maths::larger, recipe::Tool};
use glam::{DVec2, Vec2};

/// A mark's part in a block of points.
pub struct Meeting<'a> {
    pub mark: &'a Mark,
    passing: Passing,
    /// Moved back to meet the mark itself, if it is a copy that it meets.
    block: Region,
}

impl Mark {
    /// Its copy that is so many `maps` away, if that comes near `block`.
    pub fn meet(&self, paper: &Paper, block: Region, maps: [i64; 2]) -> Option<Meeting<'_>> {
        self.meet_track(&self.track, self.reach(), paper, block, maps)
    }

    /// The same for another track of its own, such as its water's.
    pub fn meet_track(
        &self,
        track: &Track,
        reach: f32,
        paper: &Paper,
        block: Region,
        maps: [i64; 2],
    ) -> Option<Meeting<'_>> {
        let block = block.shifted(maps.map(|maps| -maps << block.level));
        let Bounds { low, high } = paper.bounds_of_region(block);
        let bend = if self.is_bent() { BEND } else { 0.0 };
        let passing = track.passing(self.place(low) - bend, self.place(high) + bend, reach)?;
        Some(Meeting { mark: self, passing, block })
    }
}

impl Meeting<'_> {
    /// Whether it leaves nothing of the strokes before it.
    pub fn covers(&self) -> bool {
        (self.mark.tool == Tool::Level || self.mark.role == Role::Release) && self.passing.furthest < CORE
    }

    /// The positions of the block's columns, and those of its rows.
    fn axes(&self, paper: &Paper) -> [Vec<f64>; 2] {
        let Region { level, .. } = self.block;
        let easts = self.block.xs().map(|x| paper.position(level, [x, 0]).x);
        let souths = self.block.ys().map(|y| paper.position(level, [0, y]).y);
        [easts.collect(), souths.collect()]
    }

    #[inline(always)]
    fn lay_out(&self, paper: &Paper, spots: &mut Spots) {
        let mark = self.mark;
        let [easts, souths] = self.axes(paper);
        let easts: Vec<_> = easts.into_iter().map(|east| mark.place(DVec2::new(east, 0.0)).x).collect();
        spots.easts.clear();
        spots.souths.clear();
        for south in souths {
            spots.easts.extend_from_slice(&easts);
            spots.souths.resize(spots.easts.len(), mark.place(DVec2::new(0.0, south)).y);
        }
        if mark.is_bent() {
            for (east, south) in spots.easts.iter_mut().zip(&mut spots.souths) {
                let bend = tools::bend(Vec2::new(*east, *south), mark.noise);
                *east += bend.x;
                *south += bend.y;
            }
        }
    }

    /// Changes the block's `heights`. `before` has them as they were before any stroke of this pass.
    #[inline(always)]
    pub fn apply(&self, paper: &Paper, spots: &mut Spots, before: &[f32], heights: &mut [f32]) {
        let mark = self.mark;
        let Mark { height: own, noise, .. } = *mark;
        let share = mark.share();
        self.lay_out(paper, spots);
        let is_sloped = mark.track.nodes.iter().any(|node| node.height != 0.0);
        if mark.role != Role::Release && (matches!(mark.tool, Tool::Ridge | Tool::River) || is_sloped) {
            self.passing.measure(spots);
        } else {
            self.passing.measure_distances(spots);
            spots.heights.fill(0.0);
        }
        match mark.tool {
            _ if mark.role == Role::Release => {
                spots.heights.copy_from_slice(before);
                spots.change(heights, tools::release);
            }
            Tool::Raise => spots.change(
                heights,
                #[inline(always)]
                |height, spot| tools::raise(height, spot, own, noise),
            ),
            Tool::Ridge => {
                let saddles = mark.track.length().min(1.0);
                spots.change(
                    heights,
                    #[inline(always)]
                    |height, spot| tools::ridge(height, spot, own, saddles, noise),
                );
            }
            Tool::Sea => spots.change(
                heights,
                #[inline(always)]
                |height, spot| tools::sea(height, spot, mark.sea, noise),
            ),
            Tool::River => spots.change(
                heights,
                #[inline(always)]
                |height, spot| tools::river(height, spot, share, noise),
            ),
            Tool::Level => {
                spots.change(
                    heights,
                    #[inline(always)]
                    |height, spot| tools::level(height, spot, own + spot.height, share, noise),
                );
            }
            Tool::Smooth => {
                let [easts, souths] = self.axes(paper);
                spots.heights.clear();
                mark.samples.as_ref().expect("smoothing has samples").ground(&easts, &souths, &mut spots.heights);
                spots.change(
                    heights,
                    #[inline(always)]
                    |height, spot| tools::smooth(height, spot, share),
                );
            }
        }
    }

    /// Changes how firmly each point keeps its drawn height while the land erodes, from 0 to 1.
    pub fn hold(&self, paper: &Paper, spots: &mut Spots, holds: &mut [f32]) {
        self.lay_out(paper, spots);
        self.passing.measure_distances(spots);
        spots.change(holds, |hold, spot| {
            let within = |from, to| tools::fade(from, to, spot.distance);
            match self.mark.tool {
                // Its crest stays, and its flanks only rise again as they are worn, so they get valleys.
                Tool::Ridge => {
                    larger(hold * (1.0 - within(CORE, 1.0)), 0.07 * within(0.4, 1.4) + 0.45 * within(0.0, 0.12))
                }
                Tool::Raise => larger(hold * (1.0 - within(0.0, 1.0)), 0.05 * within(0.3, 1.0)),
                Tool::Sea => larger(hold * (1.0 - within(CORE, 1.0)), 0.5 * within(CORE, 1.1)),
                Tool::River => larger(hold, within(FLOOR, 0.6)),
                Tool::Level => larger(hold, within(CORE + 0.1, 1.2)),
                Tool::Smooth => larger(hold, 0.6 * tools::smoothing(spot.distance)),
            }
        });
    }

    /// Raises each of `insides` to how far its point is inside the water, in cells. `cell` is in radii.
    pub fn wet(&self, paper: &Paper, spots: &mut Spots, cell: f32, insides: &mut [f32]) {
        self.lay_out(paper, spots);
        self.passing.measure(spots);
        // However thin it is, it is an unbroken line.
        spots.change(insides, |inside, spot| larger(inside, (larger(spot.height, 0.5 * cell) - spot.distance) / cell));
    }
}
