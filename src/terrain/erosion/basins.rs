//! A way to the sea for the water that gathers in pits (after Cordonnier, Bovy and Braun, 2019).
//!
//! A pit is a point with no lower neighbour, and its basin is all that drains to it. Basins are
//! joined across their lowest saddles until all reach the sea. The path from each pit up to its
//! saddle is then turned round.

use super::padded::PaddedGrid;

/// The basin of all that reaches the sea, or leaves the map.
const SEA: u32 = 0;

/// Which basin each point is in.
pub struct Basins {
    grid: PaddedGrid,
    /// For each point, the number of its basin.
    labels: Vec<u32>,
    /// How many there are, with the sea.
    count: usize,
}

/// Two points side by side in different basins, where water could spill from one to the other.
#[derive(Clone, Copy)]
struct Saddle {
    /// Of the higher point, in metres.
    height: f32,
    points: [u32; 2],
}

/// The lowest saddle found so far between one basin and another.
#[derive(Clone, Copy)]
struct Divide {
    other_basin: u32,
    lowest: Saddle,
}

/// A saddle that water will cross, as one of its basins sees it.
#[derive(Clone, Copy)]
struct Spillway {
    /// The point in this basin.
    near: u32,
    /// The point in the other.
    far: u32,
}

impl Basins {
    /// Room for the labels, which is reused each time that they are found.
    pub fn new(grid: PaddedGrid) -> Self {
        Self { grid, labels: vec![SEA; grid.points()], count: 1 }
    }

    /// Numbers the pits, and hands each number upstream. `order` has each point before its receiver.
    /// Water may stay in `sinks`, so they count as sea.
    pub fn label(&mut self, heights: &[f32], base_level: f32, sinks: &[usize], receivers: &[u32], order: &[u32]) {
        let grid = self.grid;
        let labels = &mut self.labels;
        labels.fill(SEA);
        let mut count = 1;
        // The border of a bounded map has no pits: water leaves the map there.
        let margin = if grid.wraps { 1 } else { 2 };
        for y in margin..grid.rows - margin {
            let row = y * grid.columns + margin..(y + 1) * grid.columns - margin;
            for (point, &height) in row.clone().zip(&heights[row]) {
                if receivers[point] == point as u32 && height > base_level && sinks.binary_search(&point).is_err() {
                    labels[point] = count;
                    count += 1;
                }
            }
        }
        for &point in order.iter().rev() {
            labels[point as usize] = labels[receivers[point as usize] as usize];
        }
        grid.refresh_ghosts(labels);
        self.count = count as usize;
    }

    /// Whether any water stops short of the sea.
    pub fn has_pits(&self) -> bool {
        self.count > 1
    }

    /// Changes `receivers` so that every pit's water reaches the sea, over the lowest saddles there are.
    pub fn drain_pits(&self, heights: &[f32], receivers: &mut [u32]) {
        let spillways = self.spanning_tree(&self.lowest_saddles(heights));

        // From the sea upward, each basin spills into the one that it was reached from.
        struct Visit {
            basin: u32,
            reached_from: u32,
        }
        let mut to_visit = vec![Visit { basin: SEA, reached_from: SEA }];
        while let Some(Visit { basin, reached_from }) = to_visit.pop() {
            for spillway in &spillways[basin as usize] {
                let upstream = self.basin_of(spillway.far);
                if upstream != reached_from {
                    reverse_path(receivers, spillway.far, spillway.near);
                    to_visit.push(Visit { basin: upstream, reached_from: basin });
                }
            }
        }
    }

    fn basin_of(&self, point: u32) -> u32 {
        self.labels[point as usize]
    }

    /// The lowest saddle between each two basins that touch, lowest first.
    fn lowest_saddles(&self, heights: &[f32]) -> Vec<Saddle> {
        let grid = self.grid;
        let span = grid.span();
        // Each divide is listed under the later of its two basins.
        let mut divides: Vec<Vec<Divide>> = vec![Vec::new(); self.count];
        // Each point is compared with its neighbour to the east, and then with the one to the south.
        for step in [1, grid.columns] {
            let pairs = self.labels[span.clone()].iter().zip(&self.labels[span.start + step..]);
            let differing = span.clone().zip(pairs).filter(|(_, (here, there))| here != there);
            for (point, (&here, &there)) in differing {
                let height = heights[point].max(heights[point + step]);
                let lowest = Saddle { height, points: [point as u32, (point + step) as u32] };
                let other_basin = here.min(there);
                let known = &mut divides[here.max(there) as usize];
                match known.iter_mut().find(|divide| divide.other_basin == other_basin) {
                    Some(divide) if divide.lowest.height <= height => {}
                    // Ghosts are ruled out only now, since that takes a division.
                    _ if grid.ends_a_row(point) => {}
                    Some(divide) => divide.lowest = lowest,
                    None => known.push(Divide { other_basin, lowest }),
                }
            }
        }
        let mut saddles: Vec<_> = divides.into_iter().flatten().map(|divide| divide.lowest).collect();
        saddles.sort_unstable_by(|a, b| a.height.total_cmp(&b.height).then(a.points.cmp(&b.points)));
        saddles
    }

    /// Each basin's spillways: the lowest `saddles` that join all basins with no loop (Kruskal, 1956).
    fn spanning_tree(&self, saddles: &[Saddle]) -> Vec<Vec<Spillway>> {
        let mut groups = Groups::new(self.count);
        let mut spillways = vec![Vec::new(); self.count];
        for saddle in saddles {
            let [a, b] = saddle.points.map(|point| self.grid.real(point as usize) as u32);
            if groups.join(self.basin_of(a), self.basin_of(b)) {
                spillways[self.basin_of(a) as usize].push(Spillway { near: a, far: b });
                spillways[self.basin_of(b) as usize].push(Spillway { near: b, far: a });
            }
        }
        spillways
    }
}

/// Turns round the path from `start` down to its pit, so that the pit drains through `start` to `exit`.
fn reverse_path(receivers: &mut [u32], start: u32, exit: u32) {
    let mut point = start;
    let mut new_receiver = exit;
    // A pit is its own receiver, which ends the path.
    while point != new_receiver {
        let old_receiver = std::mem::replace(&mut receivers[point as usize], new_receiver);
        new_receiver = point;
        point = old_receiver;
    }
}

/// Which basins are joined already, as a union-find forest.
struct Groups {
    /// For each basin, one that is nearer the root of its group. A root is its own.
    links: Vec<u32>,
}

impl Groups {
    fn new(basins: usize) -> Self {
        Self { links: (0..basins as u32).collect() }
    }

    /// Merges the groups of two basins, and returns whether they were apart.
    fn join(&mut self, a: u32, b: u32) -> bool {
        let root_of_a = self.root(a);
        let root_of_b = self.root(b);
        self.links[root_of_a as usize] = root_of_b;
        root_of_a != root_of_b
    }

    fn root(&mut self, mut basin: u32) -> u32 {
        while self.links[basin as usize] != basin {
            // Skipping every other link halves the path for next time.
            let two_on = self.links[self.links[basin as usize] as usize];
            self.links[basin as usize] = two_on;
            basin = two_on;
        }
        basin
    }
}
