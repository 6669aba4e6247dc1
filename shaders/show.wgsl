// Copies a pane's picture to the window, stretching a sketch to fit.

@group(0) @binding(0) var bilinear: sampler;
@group(0) @binding(1) var picture: texture_2d<f32>;

struct Pixel {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

// One triangle that covers the pane.
@vertex
fn show_vertex(@builtin(vertex_index) corner: u32) -> Pixel {
    let uv = vec2(f32(corner >> 1u), f32(corner & 1u)) * 2.0;
    return Pixel(vec4(uv * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0), uv);
}

@fragment
fn show_fragment(pixel: Pixel) -> @location(0) vec4<f32> {
    return textureSampleLevel(picture, bilinear, pixel.uv, 0.0);
}
