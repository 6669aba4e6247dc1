//! Where the water goes.
//!
//! Most points drain to their steepest neighbour. The rest are pits, and each gathers a basin. Basins
//! are joined across their lowest passes until all reach the sea, and the path from each pit up to
//! its pass is then turned round (after Cordonnier, Bovy and Braun, 2019).

use super::field::{Field, distance};
use crate::{simd::vectorised, terrain::offsets::Offsets};

pub struct Drainage {
    field: Field,
    /// Each point's next point downstream. An outlet, or a ghost, is its own.
    pub receivers: Vec<u32>,
    /// The points that are not outlets, each before its receiver.
    pub order: Vec<u32>,
    /// How many cells drain through each point, itself included.
    pub areas: Vec<f32>,
    basins: Vec<u32>,
    waiting: Vec<u8>,
}

/// The basin of all that reaches the sea, or leaves the map.
const SEA: u32 = 0;

impl Drainage {
    pub fn new(field: Field) -> Self {
        let points = field.points();
        Self {
            field,
            receivers: vec![0; points],
            order: Vec::new(),
            areas: vec![0.0; points],
            basins: vec![0; points],
            waiting: vec![0; points],
        }
    }

    /// Water stops at `base_level`, or at the lowest point if that is higher. `chance` bends the rivers.
    pub fn route(&mut self, heights: &[f32], base_level: f32, chance: Offsets) {
        let field = self.field;
        vectorised!(steepest_descent(field, heights, base_level, chance, &mut self.receivers));
        for ghost in field.ghosts() {
            let real = field.point(field.place(ghost));
            self.receivers[ghost] = ghost as u32;
            // Water leaves a bounded map wherever the border has no lower point inside it.
            let (width, target) = (field.width, self.receivers[real] as usize);
            if target % width == 0 || target % width == width - 1 || !field.span().contains(&target) {
                self.receivers[real] = field.point(field.place(target)) as u32;
            }
        }
        self.sort();
        let basins = self.label_basins(heights, base_level);
        if basins > 1 {
            self.drain_pits(heights, basins);
            self.sort();
        }
        self.areas.fill(1.0);
        for &point in &self.order {
            self.areas[self.receivers[point as usize] as usize] += self.areas[point as usize];
        }
    }

    /// Orders the points: one is ready once all that drain into it are done.
    fn sort(&mut self) {
        let (receivers, waiting) = (&self.receivers, &mut self.waiting);
        waiting.fill(0);
        // An outlet waits for itself, and so is never ready.
        receivers.iter().for_each(|&receiver| waiting[receiver as usize] += 1);
        self.order.resize(receivers.len() + 1, 0);
        // Writing always and advancing sometimes avoids a branch that cannot be predicted.
        let mut count = 0;
        for (point, &donors) in waiting.iter().enumerate() {
            self.order[count] = point as u32;
            count += usize::from(donors == 0);
        }
        let mut done = 0;
        while done < count {
            let receiver = receivers[self.order[done] as usize];
            waiting[receiver as usize] -= 1;
            self.order[count] = receiver;
            count += usize::from(waiting[receiver as usize] == 0);
            done += 1;
        }
        self.order.truncate(count);
    }

    /// Returns how many basins there are.
    fn label_basins(&mut self, heights: &[f32], base_level: f32) -> usize {
        let (field, mut count) = (self.field, 1);
        self.basins.fill(SEA);
        let margin = if field.wraps { 1 } else { 2 };
        for y in margin..field.height - margin {
            let row = y * field.width + margin..(y + 1) * field.width - margin;
            for (point, &height) in row.clone().zip(&heights[row]) {
                if self.receivers[point] == point as u32 && height > base_level {
                    self.basins[point] = count;
                    count += 1;
                }
            }
        }
        for &point in self.order.iter().rev() {
            self.basins[point as usize] = self.basins[self.receivers[point as usize] as usize];
        }
        field.refresh_ghosts(&mut self.basins);
        count as usize
    }

    fn drain_pits(&mut self, heights: &[f32], basins: usize) {
        let (field, labels) = (self.field, &self.basins);
        // The lowest pass from each basin to each later one: (other basin, height, its two points).
        let mut passes: Vec<Vec<(u32, f32, [u32; 2])>> = vec![Vec::new(); basins];
        let is_ghost = |point: usize| (point + 1) % field.width < 2;
        for step in [1, field.width] {
            let differing = field
                .span()
                .zip(labels[field.span()].iter().zip(&labels[field.span().start + step..]))
                .filter(|(_, (a, b))| a != b);
            for (point, (&a, &b)) in differing {
                let (height, known) = (heights[point].max(heights[point + step]), &mut passes[a.max(b) as usize]);
                let pass = (a.min(b), height, [point as u32, (point + step) as u32]);
                match known.iter_mut().find(|other| other.0 == pass.0) {
                    Some(other) if other.1 <= height => {}
                    _ if is_ghost(point) => {}
                    Some(other) => *other = pass,
                    None => known.push(pass),
                }
            }
        }
        let mut passes: Vec<_> = passes.into_iter().flatten().map(|(_, height, ends)| (height, ends)).collect();
        passes.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));

        // Kruskal's spanning tree. Each group of basins has one way out: a pit, or the sea.
        let mut groups: Vec<u32> = (0..basins as u32).collect();
        let mut tree: Vec<Vec<[u32; 2]>> = vec![Vec::new(); basins];
        for (_, ends) in passes {
            let [a, b] = ends.map(|point| field.point(field.place(point as usize)) as u32);
            let [first, second] = [a, b].map(|point| {
                let mut basin = labels[point as usize] as usize;
                while groups[basin] != basin as u32 {
                    groups[basin] = groups[groups[basin] as usize];
                    basin = groups[basin] as usize;
                }
                basin
            });
            if first != second {
                groups[first] = second as u32;
                tree[labels[a as usize] as usize].push([a, b]);
                tree[labels[b as usize] as usize].push([b, a]);
            }
        }

        // From the sea upward, each basin spills into the one that it was reached from.
        let mut reached = vec![(SEA, SEA)];
        while let Some((basin, below)) = reached.pop() {
            for &[outside, inside] in tree[basin as usize].iter().filter(|pass| labels[pass[1] as usize] != below) {
                let (mut point, mut downstream) = (inside, outside);
                while downstream != point {
                    (point, downstream) = (std::mem::replace(&mut self.receivers[point as usize], downstream), point);
                }
                reached.push((labels[inside as usize], basin));
            }
        }
    }

    /// How far a point is from its receiver, in cells.
    #[inline(always)]
    pub fn run(&self, point: usize) -> f32 {
        let step = point.abs_diff(self.receivers[point] as usize);
        distance(if step == 1 || step == self.field.width { 0 } else { 4 })
    }
}

/// With only eight ways to go, rivers would run straight along them. So each way is weighed by chance.
#[inline(always)]
fn steepest_descent(field: Field, heights: &[f32], base_level: f32, chance: Offsets, receivers: &mut [u32]) {
    let count = field.width - 2;
    let words: Vec<_> = (0..count as i64).map(|x| chance.column(x)).collect();
    let mut steepest = vec![0.0; count];
    for y in 1..field.height - 1 {
        let first = y * field.width + 1;
        let (here, receivers, words, steepest) =
            (&heights[first..][..count], &mut receivers[first..][..count], &words[..count], &mut steepest[..count]);
        for i in 0..count {
            (receivers[i], steepest[i]) = ((first + i) as u32, if here[i] > base_level { 0.0 } else { f32::INFINITY });
        }
        for (way, step) in field.steps().into_iter().enumerate() {
            let (start, luck, per_cell) =
                (first.wrapping_add_signed(step), chance.row((8 * y + way) as i64), 1.0 / distance(way));
            let there = &heights[start..][..count];
            for i in 0..count {
                let slope = (here[i] - there[i]) * (per_cell + luck.at(words[i]));
                let is_steeper = slope > steepest[i];
                receivers[i] = if is_steeper { (start + i) as u32 } else { receivers[i] };
                steepest[i] = if is_steeper { slope } else { steepest[i] };
            }
        }
    }
}
