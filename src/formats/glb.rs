//! Binary glTF 2.0: a JSON chunk, and then one buffer of interleaved vertices and 32-bit indices.

use super::{Format, Model, Out, Placed, Writer};
use crate::grid::HeightRange;
use bytemuck::{Pod, Zeroable};
use serde_json::{Value, json};
use std::io;

/// `.glb`
pub static FORMAT: Format = Format {
    name: "glb",
    help: "Mesh with normals and colours, as binary glTF.",
    bytes_a_point: 56.0,
    writer: Writer::Mesh(write),
};

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct GltfVertex {
    position: [f32; 3],
    normal: [f32; 3],
    /// Linear, as glTF requires. Eight bits would band in the dark colours.
    colour: [u16; 4],
}

// glTF's codes, which are OpenGL's.
const FLOAT: u32 = 5126;
const U16: u32 = 5123;
const U32: u32 = 5125;
const VERTEX_BUFFER: u32 = 34962;
const INDEX_BUFFER: u32 = 34963;

const VERSION: usize = 2;
/// The file's header has 12 bytes, and each of its two chunks has one of 8.
const HEADER_BYTES: usize = 28;

fn write(model: &Model, out: Out) -> io::Result<()> {
    let mut scene = scene(model).to_string().into_bytes();
    // A chunk must fill a multiple of four bytes.
    scene.resize(scene.len().next_multiple_of(4), b' ');
    let buffer_bytes = vertex_bytes(model) + index_bytes(model);

    let number = |number: usize| (number as u32).to_le_bytes();
    let mut start = Vec::with_capacity(HEADER_BYTES + scene.len());
    start.extend(b"glTF");
    start.extend(number(VERSION));
    start.extend(number(HEADER_BYTES + scene.len() + buffer_bytes));
    start.extend(number(scene.len()));
    start.extend(b"JSON");
    start.extend(scene);
    start.extend(number(buffer_bytes));
    start.extend(b"BIN\0");
    out.write_all(&start)?;

    write_vertices(model, out)?;
    let encode = |triangles: &[[u32; 3]], bytes: &mut Vec<u8>| bytes.extend(bytemuck::cast_slice(triangles));
    model.stream_triangles(encode, |bytes: &[u8]| out.write_all(bytes))
}

fn vertex_bytes(model: &Model) -> usize {
    model.vertex_count() * size_of::<GltfVertex>()
}

fn index_bytes(model: &Model) -> usize {
    model.triangle_count() * size_of::<[u32; 3]>()
}

/// One mesh, and where its parts lie in the buffer.
fn scene(model: &Model) -> Value {
    let count = model.vertex_count();
    let indices = 3 * model.triangle_count();
    let vertex_bytes = vertex_bytes(model);
    let index_bytes = index_bytes(model);
    let HeightRange { low, high } = model.vertex_range();
    let half = (model.sheet.metres() / 2.0).as_vec2();
    json!({
        "asset": { "version": "2.0", "generator": "Orogen" },
        "scene": 0,
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "name": "terrain", "mesh": 0 }],
        "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0, "NORMAL": 1, "COLOR_0": 2 }, "indices": 3, "material": 0 }] }],
        "materials": [{ "name": "ground", "pbrMetallicRoughness": { "metallicFactor": 0, "roughnessFactor": 1 } }],
        "accessors": [
            { "bufferView": 0, "type": "VEC3", "componentType": FLOAT, "count": count,
              "min": [-half.x, low, -half.y], "max": [half.x, high, half.y] },
            { "bufferView": 0, "byteOffset": 12, "type": "VEC3", "componentType": FLOAT, "count": count },
            { "bufferView": 0, "byteOffset": 24, "type": "VEC4", "componentType": U16, "normalized": true, "count": count },
            { "bufferView": 1, "type": "SCALAR", "componentType": U32, "count": indices },
        ],
        "bufferViews": [
            { "buffer": 0, "byteLength": vertex_bytes, "byteStride": size_of::<GltfVertex>(), "target": VERTEX_BUFFER },
            { "buffer": 0, "byteOffset": vertex_bytes, "byteLength": index_bytes, "target": INDEX_BUFFER },
        ],
        "buffers": [{ "byteLength": vertex_bytes + index_bytes }],
    })
}

fn write_vertices(model: &Model, out: Out) -> io::Result<()> {
    let linear: [u16; 256] = std::array::from_fn(linear_from_srgb);
    let xs: Vec<_> = (0..model.sheet.columns() as u32).map(|column| model.position([column, 0]).x as f32).collect();
    let zs: Vec<_> = (0..model.sheet.rows() as u32).map(|row| model.position([0, row]).y as f32).collect();
    let encode = |vertices: &[Placed], bytes: &mut Vec<u8>| {
        for &([column, row], vertex) in vertices {
            bytes.extend(bytemuck::bytes_of(&GltfVertex {
                position: [xs[column as usize], vertex.height, zs[row as usize]],
                normal: vertex.unit_normal().into(),
                colour: vertex.colour.map(|level| linear[usize::from(level)]),
            }));
        }
    };
    model.stream_vertices(encode, |bytes: &[u8]| out.write_all(bytes))
}

/// From 8 bits to 16. The numbers are the sRGB standard's.
fn linear_from_srgb(level: usize) -> u16 {
    let srgb = level as f64 / 255.0;
    let linear = if srgb <= 0.04045 { srgb / 12.92 } else { ((srgb + 0.055) / 1.055).powf(2.4) };
    (65535.0 * linear).round() as u16
}
