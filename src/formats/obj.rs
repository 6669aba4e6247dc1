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

/// Positions are written to this many parts of a cell, or of the error allowed if that is less.
const PARTS_OF_A_CELL: f64 = 1000.0;

/// Room is made for a block of lines at a time, which is small enough to stay in the cache.
struct Block {
    lines: usize,
    /// The most that a line can take.
    bytes_a_line: usize,
}

const POSITIONS: Block = Block { lines: 64, bytes_a_line: 96 };
const NORMALS: Block = Block { lines: 256, bytes_a_line: 24 };
const FACES: Block = Block { lines: 128, bytes_a_line: 59 };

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
    /// From 0 to 1, for each value of a byte.
    channels: Vec<Word>,
    /// From −1 to 1.
    thousandths: Vec<Word>,
}

impl Words {
    fn new(model: &Model) -> Self {
        let finest = model.sheet.cell().min_element().min(model.max_error.unwrap_or(f64::MAX));
        let places = Places::resolving(finest / PARTS_OF_A_CELL);
        Self {
            places,
            x_of_column: table(model.sheet.columns(), places, |column| model.position([column, 0]).x),
            z_of_row: table(model.sheet.rows(), places, |row| model.position([0, row]).y),
            channels: table(256, Places::new(3), |level| f64::from(level) / 255.0),
            thousandths: table(2001, Places::new(3), |step| f64::from(step) / 1000.0 - 1.0),
        }
    }

    fn encode(&self, vertices: &[Placed], bytes: &mut Vec<u8>) {
        self.encode_positions(vertices, bytes);
        self.encode_normals(vertices, bytes);
    }

    /// `v x y z red green blue`
    fn encode_positions(&self, vertices: &[Placed], bytes: &mut Vec<u8>) {
        for block in vertices.chunks(POSITIONS.lines) {
            Text::append(bytes, block.len() * POSITIONS.bytes_a_line, |text| {
                for ([column, row], vertex) in block {
                    text.literal(b"v");
                    text.word(&self.x_of_column[*column as usize]);
                    text.decimal(vertex.height.into(), self.places);
                    text.word(&self.z_of_row[*row as usize]);
                    for &level in &vertex.colour[..3] {
                        text.word(&self.channels[usize::from(level)]);
                    }
                    text.literal(b"\n");
                }
            });
        }
    }

    /// `vn x y z`
    fn encode_normals(&self, vertices: &[Placed], bytes: &mut Vec<u8>) {
        for block in vertices.chunks(NORMALS.lines) {
            Text::append(bytes, block.len() * NORMALS.bytes_a_line, |text| {
                for (_, vertex) in block {
                    text.literal(b"vn");
                    for &part in &vertex.normal[..3] {
                        text.word(&self.thousandths[nearest_thousandth(part)]);
                    }
                    text.literal(b"\n");
                }
            });
        }
    }
}

/// The texts of `number(0)`, `number(1)` and so on.
fn table(count: usize, places: Places, number: impl Fn(u32) -> f64) -> Vec<Word> {
    (0..count as u32).map(|i| Word::new(|text| text.decimal(number(i), places))).collect()
}

/// How many thousandths above −1 a part of a normal is. It comes in units of 2^−15.
#[inline(always)]
fn nearest_thousandth(part: i16) -> usize {
    const ONE: i32 = 1 << 15;
    (((i32::from(part) + ONE) * 1000 + ONE / 2) >> 15) as usize
}

/// `f a//a b//b c//c`: each corner has a position and a normal of the same number, counted from 1.
fn encode_faces(triangles: &[[u32; 3]], bytes: &mut Vec<u8>) {
    for block in triangles.chunks(FACES.lines) {
        Text::append(bytes, block.len() * FACES.bytes_a_line, |text| {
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
