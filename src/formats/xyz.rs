//! A grid as a list of points, each a line of X, Y and height, in any order. Points that are left out are gaps.

use super::{
    Description, Input, Raster, Reader, fault,
    numbers::{CommaDoubt, Commas, lines, number},
    raster::north_up,
};
use glam::DVec2;
use std::{collections::BTreeSet, io};

pub static READER: Reader = Reader { extensions: &["xyz"], encodings: &[], most_bytes_a_point: 64, read };

/// How the names of the three columns can start.
const NAMES: [&[&str]; 3] = [&["x", "lon", "east"], &["y", "lat", "north"], &["z", "alt", "height", "elev"]];
/// Points that fill less of their grid than 1 in this many are a cloud, whose coordinates happen to be rounded.
const SPARSEST: usize = 20;
/// A point may be this share of a cell off its place, since coordinates are rounded.
const SLACK: f64 = 0.25;

struct Point {
    place: DVec2,
    height: f32,
}

fn read(input: &Input) -> io::Result<Raster> {
    let points = points(input)?;
    let across = Axis::of(points.iter().map(|point| point.place.x))?;
    let up = Axis::of(points.iter().map(|point| point.place.y))?;
    let count = Raster::check_size(across.count as u64, up.count as u64)?;
    if points.len() * SPARSEST < count {
        return Err(scattered());
    }
    let mut samples = vec![f32::NAN; count];
    for Point { place, height } in points {
        let sample = &mut samples[(up.count - 1 - up.index(place.y)?) * across.count + across.index(place.x)?];
        if !sample.is_nan() && *sample != height {
            return Err(fault(format!("it has two heights for the point {}, {}", place.x, place.y)));
        }
        *sample = height;
    }
    let north_west = DVec2::new(across.first, up.first + up.step * (up.count - 1) as f64);
    let description = Description {
        transform: Some(north_up(north_west, DVec2::new(across.step, up.step))),
        ..Description::default()
    };
    Ok(Raster { columns: across.count, samples, description, ..Raster::default() })
}

fn scattered() -> io::Error {
    let most = Raster::MOST_POINTS;
    fault(format!(
        "its points are not a regular grid of up to {most} a side; turn them into one first, as gdal_grid does"
    ))
}

fn points(input: &Input) -> io::Result<Vec<Point>> {
    let bytes = input.bytes()?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut lines = lines(&text).peekable();
    // Which word of a line is X, which Y and which the height.
    let mut order = [0, 1, 2];
    let is_title = |(line, _): &(&str, _)| Commas::Separate.words(line).filter_map(number::<f64>).count() < 3;
    while let Some((line, _)) = lines.next_if(is_title) {
        order = named_order(&line.to_lowercase()).unwrap_or(order);
    }
    let is_parted_otherwise = |(line, _): &(&str, _)| Commas::Decimal.words(line).count() >= 3;
    let commas = if lines.peek().is_some_and(is_parted_otherwise) { Commas::Decimal } else { Commas::Separate };

    let mut points = Vec::new();
    let mut words = Vec::new();
    let mut doubt = CommaDoubt::default();
    input.progress.begin(text.len());
    for (line, line_number) in lines {
        words.clear();
        words.extend(commas.words(line));
        if words.first().is_none_or(|word| word.starts_with('#')) {
            continue;
        }
        let [x, y, height] = order.map(|index| {
            doubt.see(words.get(index)?);
            number::<f64>(words[index])
        });
        let place = x.zip(y).map(DVec2::from).filter(|place| place.is_finite());
        let (place, height) = place
            .zip(height)
            .ok_or_else(|| fault(format!("line {line_number} is not three numbers: X, Y and a height")))?;
        points.push(Point { place, height: height as f32 });
        input.advance(line.len())?;
    }
    doubt.check()?;
    Ok(points)
}

fn named_order(line: &str) -> Option<[usize; 3]> {
    let position =
        |names: &[&str]| Commas::Separate.words(line).position(|word| names.iter().any(|name| word.starts_with(name)));
    Some([position(NAMES[0])?, position(NAMES[1])?, position(NAMES[2])?])
}

/// The evenly spaced coordinates along one side.
struct Axis {
    first: f64,
    step: f64,
    count: usize,
}

impl Axis {
    fn of(coordinates: impl Iterator<Item = f64>) -> io::Result<Self> {
        let mut distinct = BTreeSet::new();
        for coordinate in coordinates {
            // Adding 0 turns −0 into 0.
            distinct.insert((coordinate + 0.0).to_bits());
            if distinct.len() as u64 > Raster::MOST_POINTS {
                return Err(scattered());
            }
        }
        let mut sorted: Vec<_> = distinct.into_iter().map(f64::from_bits).collect();
        sorted.sort_by(f64::total_cmp);
        let mut gaps: Vec<_> = sorted.array_windows().map(|[low, high]| high - low).collect();
        gaps.sort_by(f64::total_cmp);
        let usual_gap = *gaps
            .get(gaps.len().saturating_sub(1) / 2)
            .ok_or_else(|| fault("it needs at least two rows and two columns of points"))?;
        // Counted gap by gap, so that the rounding of one does not add up along the side.
        let steps = gaps.iter().map(|gap| (gap / usual_gap).round()).sum::<f64>();
        Ok(Self {
            first: sorted[0],
            step: (sorted[sorted.len() - 1] - sorted[0]) / steps,
            count: (steps as usize).saturating_add(1),
        })
    }

    fn index(&self, coordinate: f64) -> io::Result<usize> {
        let steps = (coordinate - self.first) / self.step;
        if (steps - steps.round()).abs() <= SLACK { Ok(steps.round() as usize) } else { Err(scattered()) }
    }
}
