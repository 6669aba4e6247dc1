//! Binary glTF 2.0: a JSON chunk, and then one buffer of interleaved vertices and 32-bit indices.

use super::{Format, Model, Out, Placed, Writer};
use crate::grid::HeightRange;
use bytemuck::{Pod, Zeroable};
use serde_json::json;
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

fn write(model: &Model, out: Out) -> io::Result<()> {
    let count = model.vertex_count();
    let indices = 3 * model.triangle_count();
    let vertex_bytes = count * size_of::<GltfVertex>();
    let index_bytes = indices * size_of::<u32>();
    let HeightRange { low, high } = model.vertex_range();
    let half = (model.sheet.metres() / 2.0).as_vec2();
    let mut scene = json!({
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
    .to_string()
    .into_bytes();
    scene.resize(scene.len().next_multiple_of(4), b' ');
    let length = |bytes: usize| (bytes as u32).to_le_bytes();
    let total = length(28 + scene.len() + vertex_bytes + index_bytes);
    out.write_all(
        &[
            b"glTF",
            &length(2)[..],
            &total,
            &length(scene.len()),
            b"JSON",
            &scene,
            &length(vertex_bytes + index_bytes),
            b"BIN\0",
        ]
        .concat(),
    )?;

    let linear: [u16; 256] = std::array::from_fn(|level| {
        let srgb = level as f64 / 255.0;
        (65535.0 * if srgb <= 0.04045 { srgb / 12.92 } else { ((srgb + 0.055) / 1.055).powf(2.4) }).round() as u16
    });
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
    model.stream_vertices(encode, |bytes: &[u8]| out.write_all(bytes))?;
    model.stream_triangles(
        |triangles, bytes| bytes.extend(bytemuck::cast_slice(triangles)),
        |bytes: &[u8]| out.write_all(bytes),
    )
}
