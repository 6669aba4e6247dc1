//! How a grid is cut into triangles.
//!
//! ```text
//!   o---+---o     Diagonals alternate, so that each joins a point `o` of the level above to a
//!   | \ | / |     centre `c`. Every level's triangles then lie inside those of the level above,
//!   +---c---+     and one level can morph into the next without a jump.
//!   | / | \ |
//!   o---+---o
//! ```

/// Three points, each (x, y), counter-clockwise seen from above.
pub type Triangle = [[i64; 2]; 3];

/// Whether the diagonal of the cell whose north-west corner is (x, y) starts at that corner.
#[inline]
pub fn diagonal_falls(x: i64, y: i64) -> bool {
    (x ^ y) & 1 == 0
}

/// The two triangles of the cell whose north-west corner is (x, y).
#[inline]
pub fn cell_triangles(x: i64, y: i64) -> [Triangle; 2] {
    let (north_west, north_east, south_west, south_east) = ([x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]);
    if diagonal_falls(x, y) {
        [[north_west, south_west, south_east], [north_west, south_east, north_east]]
    } else {
        [[north_west, south_west, north_east], [north_east, south_west, south_east]]
    }
}

/// The ends of the level above's edge that (x, y) lies midway along, in (x, y)'s own level.
/// For a point that the level above has too, both are the point itself.
#[inline]
pub fn midway_ends(x: i64, y: i64) -> [[i64; 2]; 2] {
    let falling = diagonal_falls(x >> 1, y >> 1);
    let (east, south) = (x & 1, if falling { y & 1 } else { -(y & 1) });
    [[x - east, y - south], [x + east, y + south]]
}
