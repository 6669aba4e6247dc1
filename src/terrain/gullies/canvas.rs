//! The values of one tile and its halo, while it is being made.

use crate::{
    grid::{Heightmap, Region},
    maths::smaller,
};

/// The cells along a tile's side.
pub const CELLS: i64 = 128;
/// The points before a tile that are worked on with it. Water from further off changes too little to show.
const HALO: i64 = 8;
/// The points along a canvas's side. Without the two at its ends, they fill whole vectors.
pub const SIDE: usize = 146;
/// The same in the level above, with the points around them that interpolation needs.
const PARENT_SIDE: usize = SIDE / 2 + 3;

/// Sizes that the compiler knows spare the loops their bounds checks.
pub type Canvas = [[f32; SIDE]; SIDE];

pub fn blank() -> Box<Canvas> {
    Box::new([[0.0; SIDE]; SIDE])
}

/// The points of the canvas for `tile`.
pub fn region_for(tile: Region) -> Region {
    Region { columns: SIDE, rows: SIDE, ..tile.grown(HALO) }
}

/// The points of the level above that `canvas` is made from.
pub fn parents_of(canvas: Region) -> Region {
    Region { columns: PARENT_SIDE, rows: PARENT_SIDE, ..canvas.even_points().grown(1) }
}

/// The rows of the tile itself.
pub fn tile_rows(canvas: &Canvas) -> impl Iterator<Item = &[f32]> {
    let own = HALO as usize..=(HALO + CELLS) as usize;
    canvas[own.clone()].iter().map(move |row| &row[own.clone()])
}

/// Doubles `parents`, as [`parents_of`] gives them, once it has had each `converted`.
/// `midway` makes the point between the middle two of four.
#[inline(always)]
pub fn interpolate(
    parents: &Heightmap,
    converted: impl Fn(f32) -> f32,
    midway: impl Fn([f32; 4]) -> f32,
    canvas: &mut Canvas,
) {
    let (parents, _) = parents.heights().as_chunks::<PARENT_SIDE>();
    let mut on = [0.0; PARENT_SIDE];
    let mut between = [0.0; PARENT_SIDE];
    for (pair, [a, b, c, d]) in canvas.as_chunks_mut::<2>().0.iter_mut().zip(parents.array_windows()) {
        for x in 0..PARENT_SIDE {
            on[x] = converted(b[x]);
            between[x] = midway([converted(a[x]), on[x], converted(c[x]), converted(d[x])]);
        }
        for (to, from) in pair.iter_mut().zip([&on, &between]) {
            for x in 0..SIDE / 2 {
                to[2 * x] = from[x + 1];
                to[2 * x + 1] = midway([from[x], from[x + 1], from[x + 2], from[x + 3]]);
            }
        }
    }
}

#[inline(always)]
pub fn cubic([a, b, c, d]: [f32; 4]) -> f32 {
    (9.0 * (b + c) - (a + d)) * (1.0 / 16.0)
}

#[inline(always)]
pub fn linear([_, b, c, _]: [f32; 4]) -> f32 {
    (b + c) * 0.5
}

/// A point's eight neighbours.
#[derive(Clone, Copy)]
pub struct Around {
    /// West, east, north and south.
    pub sides: [f32; 4],
    /// North-west, north-east, south-west and south-east.
    pub corners: [f32; 4],
}

impl Around {
    #[inline(always)]
    pub fn of(canvas: &Canvas, x: usize, y: usize) -> Self {
        let [north, here, south] = [&canvas[y - 1], &canvas[y], &canvas[y + 1]];
        Self {
            sides: [here[x - 1], here[x + 1], north[x], south[x]],
            corners: [north[x - 1], north[x + 1], south[x - 1], south[x + 1]],
        }
    }

    #[inline(always)]
    pub fn lowest(self) -> f32 {
        let least = |[a, b, c, d]: [f32; 4]| smaller(smaller(a, b), smaller(c, d));
        smaller(least(self.sides), least(self.corners))
    }
}

#[inline(always)]
pub fn sum([a, b, c, d]: [f32; 4]) -> f32 {
    (a + b) + (c + d)
}

/// Blurs by the weights 1, 4, 6, 4, 1 along both axes. The two points nearest each border are blurred less.
#[inline(always)]
pub fn blur(canvas: &mut Canvas, spare: &mut Canvas) {
    let weigh = |[a, b, c, d, e]: [f32; 5]| ((a + e) + 4.0 * (b + d) + 6.0 * c) * (1.0 / 16.0);
    for (from, to) in canvas.iter().zip(spare.iter_mut()) {
        *to = *from;
        for x in 2..SIDE - 2 {
            to[x] = weigh([from[x - 2], from[x - 1], from[x], from[x + 1], from[x + 2]]);
        }
    }
    for (to, [a, b, c, d, e]) in canvas[2..].iter_mut().zip(spare.array_windows()) {
        for x in 0..SIDE {
            to[x] = weigh([a[x], b[x], c[x], d[x], e[x]]);
        }
    }
}
