//! All the strokes of one pass, in order.

use super::{
    block::{self, Spots},
    bounds::Paper,
    mark::{Mark, Role, Water},
    meeting::Meeting,
    noise::Noise,
    stream::LARGEST_HALF_WIDTH,
};
use crate::{
    Progress, Result,
    grid::{Heightmap, Region},
    recipe::{Stroke, Strokes, Tool},
    simd::vectorised,
};

/// When strokes are laid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pass {
    /// On land that nothing wears afterward.
    Only,
    /// Before erosion, whose grid is too coarse for a stroke under the `finest` radius.
    Before { finest: f64 },
    /// After it: those fine strokes, and all that must be exact.
    After { finest: f64 },
}

impl Pass {
    fn role_of(self, stroke: &Stroke) -> Option<Role> {
        let is_exact = matches!(stroke.tool, Tool::Level | Tool::River | Tool::Smooth);
        match self {
            Self::Only => Some(Role::Whole),
            Self::Before { finest } => (stroke.radius >= finest || is_exact).then_some(Role::Whole),
            Self::After { finest } if stroke.radius < finest => Some(Role::Whole),
            Self::After { .. } => Some(if is_exact { Role::TouchUp } else { Role::Release }),
        }
    }
}

#[derive(Debug)]
pub struct Drawing {
    paper: Paper,
    marks: Vec<Mark>,
}

impl Drawing {
    /// `ground` gives the land under the strokes. It fails only if cancelled.
    pub fn new(
        paper: Paper,
        strokes: &Strokes,
        pass: Pass,
        seed: u32,
        water: Water,
        ground: impl Fn(Region) -> Heightmap + Sync,
        progress: &Progress,
    ) -> Result<Self> {
        let mut drawing = Self { paper, marks: Vec::new() };
        for stroke in strokes.iter() {
            let Some(role) = pass.role_of(stroke) else { continue };
            let so_far = |region| {
                let mut heights = ground(region);
                drawing.apply(region, heights.heights_mut());
                heights
            };
            let mark = Mark::new(stroke, role, &paper, Noise(seed), water, so_far);
            drawing.marks.push(mark);
            progress.advance(0)?;
        }
        Ok(drawing)
    }

    /// Lays the strokes on the `heights` of `region`.
    pub fn apply(&self, region: Region, heights: &mut [f32]) {
        let mut spots = Spots::default();
        let mut before = Vec::new();
        self.for_each_block(region, heights, 0.0, |marks, block, heights| {
            let meetings = self.meetings(marks, block);
            // With nothing touched up yet, there is nothing to release.
            let mut meetings =
                meetings.iter().rev().skip_while(|meeting| meeting.mark.role == Role::Release).peekable();
            if meetings.peek().is_some() {
                before.clear();
                before.extend_from_slice(heights);
            }
            for meeting in meetings {
                vectorised!(meeting.apply(&self.paper, &mut spots, &before, heights));
            }
        });
    }

    /// How firmly each point keeps its drawn height while the land erodes, from 0 to 1.
    pub fn holds(&self, region: Region) -> Heightmap {
        let mut holds = Heightmap::flat(region, 0.0);
        let mut spots = Spots::default();
        self.for_each_block(region, holds.heights_mut(), 0.0, |marks, block, holds| {
            for meeting in self.meetings(marks, block).iter().rev() {
                meeting.hold(&self.paper, &mut spots, holds);
            }
        });
        holds
    }

    pub fn has_seas(&self) -> bool {
        self.marks.iter().any(|mark| mark.tool == Tool::Sea)
    }

    pub fn has_rivers(&self) -> bool {
        self.marks.iter().any(|mark| mark.course.is_some())
    }

    /// `insides` has how far each point is inside a river, in cells from `-furthest` up. This adds the drawn rivers.
    pub fn add_rivers(&self, insides: &mut Heightmap, furthest: f32) {
        let region = insides.region();
        let cell = self.paper.cell(region.level).x;
        let mut spots = Spots::default();
        let margin = f64::from(furthest + 1.0) * cell;
        self.for_each_block(region, insides.heights_mut(), margin, |marks, block, insides| {
            let bounds = self.paper.bounds_of_region(block).grown(margin);
            for (mark, course) in marks.iter().filter_map(|mark| Some((mark, mark.course.as_ref()?))) {
                let reach = LARGEST_HALF_WIDTH + (margin / mark.radius) as f32;
                for maps in self.paper.copies(mark.bounds, bounds) {
                    if let Some(meeting) = mark.meet_track(course, reach, &self.paper, block, maps) {
                        meeting.wet(&self.paper, &mut spots, (cell / mark.radius) as f32, insides);
                    }
                }
            }
        });
    }

    /// The marks that show in `block`, the last first.
    fn meetings<'a>(&self, marks: &[&'a Mark], block: Region) -> Vec<Meeting<'a>> {
        let bounds = self.paper.bounds_of_region(block);
        let mut meetings = Vec::new();
        for mark in marks.iter().rev() {
            for meeting in self.paper.copies(mark.bounds, bounds).filter_map(|maps| mark.meet(&self.paper, block, maps))
            {
                let covers = meeting.covers();
                meetings.push(meeting);
                if covers {
                    return meetings;
                }
            }
        }
        meetings
    }

    /// Has `work` change the `values` of each block, given the marks that are within `margin` of its rows.
    fn for_each_block(
        &self,
        region: Region,
        values: &mut [f32],
        margin: f64,
        mut work: impl FnMut(&[&Mark], Region, &mut [f32]),
    ) {
        let mut own = Vec::new();
        for (band, values) in values.chunks_mut(block::ROWS * region.columns.max(1)).enumerate() {
            let band = region.band(band * block::ROWS..(band + 1) * block::ROWS);
            let bounds = self.paper.bounds_of_region(band).grown(margin);
            let marks: Vec<_> = self.marks.iter().filter(|mark| self.paper.overlap(mark.bounds, bounds)).collect();
            for start in (0..band.columns).step_by(block::COLUMNS).filter(|_| !marks.is_empty()) {
                let block =
                    Region { x: band.x + start as i64, columns: block::COLUMNS.min(band.columns - start), ..band };
                own.clear();
                for row in values.chunks(band.columns) {
                    own.extend_from_slice(&row[start..][..block.columns]);
                }
                work(&marks, block, &mut own);
                for (row, own) in values.chunks_mut(band.columns).zip(own.chunks(block.columns)) {
                    row[start..][..block.columns].copy_from_slice(own);
                }
            }
        }
    }
}
