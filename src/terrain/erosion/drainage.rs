//! Where the water goes, and how much of it passes each point.
//!
//! Most points drain to their steepest neighbour (`descent.rs`). The rest are pits, and are given a
//! way out (`basins.rs`).

use super::{basins::Basins, descent::find_receivers, padded::PaddedGrid};
use crate::terrain::offsets::Offsets;

/// A forest of rivers, whose roots are the outlets: the points where water ends.
pub struct Drainage {
    grid: PaddedGrid,
    /// Each point's next point downstream. An outlet, or a ghost, is its own.
    receivers: Vec<u32>,
    /// The points that are not outlets, each before its receiver.
    pub order: Vec<u32>,
    /// How many cells drain through each point, itself included.
    pub areas: Vec<f32>,
    /// Points where water ends although they are above the sea, in rising order.
    pub sinks: Vec<usize>,
    basins: Basins,
    /// While sorting: how many of the points that drain into each are not yet in `order`.
    waiting: Vec<u8>,
}

impl Drainage {
    /// Room for the rivers, which mean nothing until [`route`](Self::route) has run.
    pub fn new(grid: PaddedGrid) -> Self {
        let points = grid.points();
        Self {
            grid,
            receivers: vec![0; points],
            order: Vec::new(),
            areas: vec![0.0; points],
            sinks: Vec::new(),
            basins: Basins::new(grid),
            waiting: vec![0; points],
        }
    }

    /// Finds the rivers afresh. Water stops at `base_level`, or leaves a bounded map wherever the
    /// border has no lower neighbour. `chance` bends the rivers.
    pub fn route(&mut self, heights: &[f32], base_level: f32, chance: Offsets) {
        find_receivers(self.grid, heights, base_level, chance, &mut self.receivers);
        for &sink in &self.sinks {
            self.receivers[sink] = sink as u32;
        }
        self.sort();
        self.basins.label(heights, base_level, &self.sinks, &self.receivers, &self.order);
        if self.basins.has_pits() {
            self.basins.drain_pits(heights, &mut self.receivers);
            self.sort();
        }
        self.add_up_areas();
    }

    /// Orders the points: one is ready once all that drain into it are done.
    fn sort(&mut self) {
        let receivers = &self.receivers;
        let waiting = &mut self.waiting;
        waiting.fill(0);
        // An outlet waits for itself, and so is never ready.
        for &receiver in receivers {
            waiting[receiver as usize] += 1;
        }

        // First the springs, into which nothing drains.
        // Writing always and advancing sometimes avoids a branch that cannot be predicted.
        self.order.resize(receivers.len() + 1, 0);
        let mut ready = 0;
        for (point, &donors) in waiting.iter().enumerate() {
            self.order[ready] = point as u32;
            ready += usize::from(donors == 0);
        }

        // Then each receiver, when the last point that it waits for is done.
        let mut done = 0;
        while done < ready {
            let receiver = receivers[self.order[done] as usize];
            waiting[receiver as usize] -= 1;
            self.order[ready] = receiver;
            ready += usize::from(waiting[receiver as usize] == 0);
            done += 1;
        }
        self.order.truncate(ready);
    }

    fn add_up_areas(&mut self) {
        self.areas.fill(1.0);
        for &point in &self.order {
            let receiver = self.receivers[point as usize];
            self.areas[receiver as usize] += self.areas[point as usize];
        }
    }

    /// The points that are not outlets, each after its receiver.
    pub fn upstream(&self) -> impl Iterator<Item = usize> {
        self.order.iter().rev().map(|&point| point as usize)
    }

    /// The next point downstream, as an index.
    #[inline(always)]
    pub fn receiver(&self, point: usize) -> usize {
        self.receivers[point] as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        grid::{Heightmap, Region},
        terrain::offsets::Keys,
    };

    #[test]
    fn every_pit_drains_to_the_only_outlet() {
        // Noise is full of pits, and a wrapped map has no border for water to leave by.
        let grid = PaddedGrid::new(Region::map(4), true);
        let noise = Keys::new(1).offsets(4, 100.0, true);
        let mut ground = Heightmap::from_fn(grid.map, |x, y| noise.at(x, y));
        ground.set(5, 9, -200.0);

        let mut drainage = Drainage::new(grid);
        drainage.route(&grid.pad(&ground), -200.0, Keys::new(2).offsets(0, 0.4, false));
        assert!(drainage.basins.has_pits());
        assert_eq!(drainage.areas[grid.point([5, 9])], 16.0 * 16.0);
    }
}
