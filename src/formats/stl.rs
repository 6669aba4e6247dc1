//! Binary STL: a closed solid in millimetres, with Z up and Y north, resting on Z = 0.

use super::{Format, Model, Out, Print, Writer};
use crate::grid::HeightRange;
use glam::{DVec2, Vec3};
use std::io;

/// `.stl`
pub static FORMAT: Format = Format {
    name: "stl",
    help: "Watertight solid for printing, in millimetres.",
    bytes_a_point: 100.0,
    writer: Writer::Solid(write),
};

/// The file starts with this many bytes of free text.
const TITLE_BYTES: usize = 80;
/// Each edge of the rim has two facets of wall, and one of the underside.
const FACETS_AN_EDGE: usize = 3;

/// The base is as thick as asked under `range`'s lowest point.
fn write(model: &Model, range: HeightRange, print: Print, out: Out) -> io::Result<()> {
    let heights = model.sheet.whole();
    let per_metre = print.width / model.sheet.metres().x;
    let cell = model.sheet.cell() * per_metre;
    let south = heights.region().last()[1] as f64;
    let top = |[column, row]: [u32; 2]| {
        let height = f64::from(heights.at(column.into(), row.into()) - range.low) * per_metre + print.base;
        (DVec2::new(column.into(), south - f64::from(row)) * cell).extend(height).as_vec3()
    };

    let rim: Vec<_> = model.rim().into_iter().map(top).collect();
    let mut bytes = format!("{:TITLE_BYTES$}", "Orogen terrain, in millimetres").into_bytes();
    let facets = model.triangle_count() + FACETS_AN_EDGE * rim.len();
    bytes.extend((facets as u32).to_le_bytes());
    // The underside fans out to every point of the rim, so that it shares each wall's bottom edge.
    let middle = (model.sheet.metres() * per_metre / 2.0).as_vec2().extend(0.0);
    for (&from, &to) in rim.iter().zip(rim.iter().cycle().skip(1)) {
        let from_foot = from.with_z(0.0);
        let to_foot = to.with_z(0.0);
        facet([from, from_foot, to_foot], &mut bytes);
        facet([from, to_foot, to], &mut bytes);
        facet([middle, to_foot, from_foot], &mut bytes);
    }
    out.write_all(&bytes)?;

    let encode = |triangles: &[[u32; 3]], bytes: &mut Vec<u8>| {
        for corners in triangles {
            facet(corners.map(|vertex| top(model.place(vertex))), bytes);
        }
    };
    model.stream_triangles(encode, |bytes: &[u8]| out.write_all(bytes))
}

fn facet([a, b, c]: [Vec3; 3], bytes: &mut Vec<u8>) {
    let normal = (b - a).cross(c - a).normalize_or_zero();
    bytes.extend(bytemuck::bytes_of(&[normal, a, b, c]));
    // A count of extra bytes, of which there are none.
    bytes.extend([0; 2]);
}
