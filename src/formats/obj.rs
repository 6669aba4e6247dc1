//! Wavefront OBJ, with an sRGB colour after each position, as Blender reads it.

use super::{
    Format, Model, Out, Placed, Writer,
    digits::{Places, Text, Word},
};
use std::io;

/// `.obj`
pub static FORMAT: Format = Format {
    name: "obj",
    help: "Mesh with normals and colours, as text.",
    bytes_a_point: 160.0,
    writer: Writer::Mesh(write),
};

fn write(model: &Model, out: Out) -> io::Result<()> {
    writeln!(out, "# Made by Orogen. Metres; Y is up, X east and Z south.")?;
    writeln!(out, "# {} vertices, {} triangles\no terrain", model.vertex_count(), model.triangle_count())?;
    let words = Words::new(model);
    model.stream_vertices(|vertices, bytes| words.encode(vertices, bytes), |bytes: &[u8]| out.write_all(bytes))?;
    model.stream_triangles(encode_faces, |bytes: &[u8]| out.write_all(bytes))
}

/// All the numbers that recur, which is all but the heights.
struct Words {
    places: Places,
    x_of_column: Vec<Word>,
    z_of_row: Vec<Word>,
    channels: Vec<Word>,
    /// From −1 to 1.
    thousandths: Vec<Word>,
}

impl Words {
    fn new(model: &Model) -> Self {
        let places =
            Places::resolving(model.sheet.cell().min_element().min(model.max_error.unwrap_or(f64::MAX)) / 1000.0);
        let table = |count, places, number: &dyn Fn(u32) -> f64| {
            (0..count as u32).map(|i| Word::new(|text| text.decimal(number(i), places))).collect()
        };
        Self {
            places,
            x_of_column: table(model.sheet.columns(), places, &|column| model.position([column, 0]).x),
            z_of_row: table(model.sheet.rows(), places, &|row| model.position([0, row]).y),
            channels: table(256, Places::new(3), &|level| f64::from(level) / 255.0),
            thousandths: table(2001, Places::new(3), &|step| f64::from(step) / 1000.0 - 1.0),
        }
    }

    fn encode(&self, vertices: &[Placed], bytes: &mut Vec<u8>) {
        for block in vertices.chunks(64) {
            Text::append(bytes, block.len() * 96, |text| {
                for ([column, row], vertex) in block {
                    text.literal(b"v");
                    text.word(&self.x_of_column[*column as usize]);
                    text.decimal(vertex.height.into(), self.places);
                    text.word(&self.z_of_row[*row as usize]);
                    vertex.colour[..3].iter().for_each(|&level| text.word(&self.channels[usize::from(level)]));
                    text.literal(b"\n");
                }
            });
        }
        for block in vertices.chunks(256) {
            Text::append(bytes, block.len() * 24, |text| {
                for (_, vertex) in block {
                    text.literal(b"vn");
                    for &part in &vertex.normal[..3] {
                        text.word(&self.thousandths[(((i32::from(part) + 32768) * 1000 + 16384) >> 15) as usize]);
                    }
                    text.literal(b"\n");
                }
            });
        }
    }
}

fn encode_faces(triangles: &[[u32; 3]], bytes: &mut Vec<u8>) {
    for block in triangles.chunks(128) {
        Text::append(bytes, block.len() * 59, |text| {
            for corners in block {
                text.literal(b"f");
                for corner in corners {
                    text.literal(b" ");
                    text.integer(corner + 1);
                    text.literal(b"//");
                    text.integer(corner + 1);
                }
                text.literal(b"\n");
            }
        });
    }
}
