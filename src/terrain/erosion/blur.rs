//! A wide blur by running sums, which costs the same at any radius.

use super::padded::PaddedGrid;

/// A box blur, twice over, so that its square outline does not show. `radius` is in cells.
pub fn blur(grid: PaddedGrid, values: &[f32], radius: i64) -> Vec<f32> {
    let once = box_blur(grid, values, radius);
    let mut twice = box_blur(grid, &once, radius);
    grid.refresh_ghosts(&mut twice);
    twice
}

/// The mean of the square around each real point.
fn box_blur(grid: PaddedGrid, values: &[f32], radius: i64) -> Vec<f32> {
    let mut blurred = blur_down(grid, values, radius);
    blur_across(grid, &mut blurred, radius);
    blurred
}

/// Slides a window down all the columns at once.
fn blur_down(grid: PaddedGrid, values: &[f32], radius: i64) -> Vec<f32> {
    let row = |y: i64| &values[grid.row(y) * grid.columns..][..grid.columns];
    let window = (2 * radius + 1) as f32;

    let mut sums = vec![0.0; grid.columns];
    for y in -radius..=radius {
        for (sum, value) in sums.iter_mut().zip(row(y)) {
            *sum += value;
        }
    }
    let mut blurred = vec![0.0; grid.points()];
    for y in 0..grid.real_rows() as i64 {
        let means = &mut blurred[grid.row(y) * grid.columns..][..grid.columns];
        let leaving = row(y - radius);
        let entering = row(y + radius + 1);
        for x in 0..grid.columns {
            means[x] = sums[x] / window;
            sums[x] += entering[x] - leaving[x];
        }
    }
    blurred
}

/// Slides a window along each row in turn.
fn blur_across(grid: PaddedGrid, values: &mut [f32], radius: i64) {
    let window = 2 * radius as usize + 1;
    let beyond_east = grid.real_columns() as i64;
    // A copy of the row, with all that the window sees beyond its ends.
    let mut line = Vec::new();
    for row in values.chunks_exact_mut(grid.columns) {
        let beyond = |x: i64| row[grid.column(x)];
        line.clear();
        line.extend((-radius..0).map(beyond));
        line.extend_from_slice(&row[1..grid.columns - 1]);
        line.extend((beyond_east..=beyond_east + radius).map(beyond));

        let mut sum: f32 = line[..window].iter().sum();
        let changes = line.iter().zip(&line[window..]);
        for (mean, (leaving, entering)) in row[1..].iter_mut().zip(changes) {
            *mean = sum / window as f32;
            sum += entering - leaving;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Region;

    #[test]
    fn a_spike_spreads_into_a_tent_across_a_wrapped_border() {
        let grid = PaddedGrid::new(Region::map(3), true);
        let mut values = vec![0.0; grid.points()];
        values[grid.point([0, 0])] = 81.0;
        let blurred = grid.unpad(&blur(grid, &values, 1));
        assert_eq!(blurred.run(0, 0, 9), [9.0, 6.0, 3.0, 0.0, 0.0, 0.0, 3.0, 6.0, 9.0]);
        assert_eq!(blurred.run(0, 6, 9), [3.0, 2.0, 1.0, 0.0, 0.0, 0.0, 1.0, 2.0, 3.0]);
    }
}
