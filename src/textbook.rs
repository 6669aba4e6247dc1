//! The whole diamond-square algorithm, as you would write it yourself. Start here.
//!
//! The code in [`terrain`](crate::terrain) is tuned for speed, and tests hold it to this.

/// Grows a square of 2^`iterations` + 1 heights a side, as `heights[row][column]`.
///
/// `corners` are the north-west, north-east, south-west and south-east heights.
/// `random(row, column)` gives a number from −1 to 1.
pub fn diamond_square(
    iterations: u32,
    corners: [f64; 4],
    amplitude: f64,
    h: f64,
    mut random: impl FnMut(usize, usize) -> f64,
) -> Vec<Vec<f64>> {
    let last = 2usize.pow(iterations);
    let mut heights = vec![vec![0.0; last + 1]; last + 1];
    [heights[0][0], heights[0][last], heights[last][0], heights[last][last]] = corners;

    let mut side = last;
    let mut range = amplitude;
    while side > 1 {
        let half = side / 2;

        // The diamond step: the centre of each square, from its four corners.
        for row in (half..last).step_by(side) {
            for column in (half..last).step_by(side) {
                let parents = [(-1, -1), (-1, 1), (1, -1), (1, 1)];
                heights[row][column] = mean(&heights, row, column, half, parents) + range * random(row, column);
            }
        }
        // The square step: the middle of each side, from the diamond around it.
        for row in (0..=last).step_by(half) {
            for column in ((row + half) % side..=last).step_by(side) {
                let parents = [(-1, 0), (0, -1), (0, 1), (1, 0)];
                heights[row][column] = mean(&heights, row, column, half, parents) + range * random(row, column);
            }
        }
        // Smaller squares get smaller offsets. The larger h is, the smoother the land.
        side = half;
        range *= 0.5f64.powf(h);
    }
    heights
}

/// The mean of the parents that lie `half` a side away. On the border, one is off the map and left out.
fn mean(heights: &[Vec<f64>], row: usize, column: usize, half: usize, parents: [(isize, isize); 4]) -> f64 {
    let mut found = Vec::new();
    for (south, east) in parents {
        let row = row as isize + south * half as isize;
        let column = column as isize + east * half as isize;
        let on_map = 0..heights.len() as isize;
        if on_map.contains(&row) && on_map.contains(&column) {
            found.push(heights[row as usize][column as usize]);
        }
    }
    found.iter().sum::<f64>() / found.len() as f64
}
