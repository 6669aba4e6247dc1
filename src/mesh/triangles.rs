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
    let north_west = [x, y];
    let north_east = [x + 1, y];
    let south_west = [x, y + 1];
    let south_east = [x + 1, y + 1];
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
    let east = x & 1;
    let south = if falling { y & 1 } else { -(y & 1) };
    [[x - east, y - south], [x + east, y + south]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Region;

    #[test]
    fn every_triangle_is_half_a_cell_and_faces_up() {
        for [x, y] in Region::map(1).grown(2).places() {
            for [a, b, c] in cell_triangles(x, y) {
                assert_eq!((b[1] - a[1]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[1] - a[1]), 1);
            }
        }
    }

    #[test]
    fn every_point_lies_midway_along_an_edge_of_the_level_above() {
        for [x, y] in Region::map(2).grown(4).places() {
            let [from, to] = midway_ends(x, y);
            assert_eq!([from[0] + to[0], from[1] + to[1]], [2 * x, 2 * y]);
            let doubled = |triangle: Triangle| triangle.map(|[x, y]| [2 * x, 2 * y]);
            let above = cell_triangles(x >> 1, y >> 1).map(doubled);
            assert!(above.iter().any(|triangle| triangle.contains(&from) && triangle.contains(&to)), "{x}, {y}");
        }
    }
}
