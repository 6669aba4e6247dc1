// What every part of the scene shares. `src/viewer/draw/uniforms.rs` describes each field.
// Positions are metres from the eye, and heights are metres above the datum. Colours are linear.
// This file, material.wgsl, terrain.wgsl and sky.wgsl are joined into one module.

// Switches that each pipeline is compiled with. Of the five styles, one is on.
override LANDSCAPE = false;
override OCEAN = false;
override CLAY = false;
override CURVATURE = false;
override FACETS = false;
override POLISHED: bool;
override CLOSE_RELIEF: bool;
override RIVERS: bool;
override LAKES: bool;
override CONTOURS: bool;
override LEVEL_TINTS: bool;
override SLOPE_TINTS: bool;

struct Relief {
    uv_at_eye: vec2<f32>,
    uv_per_metre: vec2<f32>,
    level: f32,
    weight: f32,
    reaches_borders: f32,
    padding: f32,
}

struct Scene {
    clip_from_scene: mat4x4<f32>,
    forward: vec3<f32>,
    right: vec3<f32>,
    up: vec3<f32>,
    toward_sun: vec3<f32>,
    wide: Relief,
    close: Relief,
    grain_at_eye: array<vec4<f32>, 32>,
    datum: f32,
    eye_height: f32,
    exaggeration: f32,
    map_width: f32,
    floor: f32,
    shore: f32,
    metres_below: f32,
    metres_above: f32,
    has_water: u32,
    per_horizon: f32,
    per_contour: f32,
    contour_at_datum: f32,
}

@group(0) @binding(0) var<uniform> scene: Scene;
@group(0) @binding(1) var bilinear: sampler;
@group(0) @binding(2) var cover_table: texture_2d<f32>;
@group(0) @binding(3) var wide_relief: texture_2d<f32>;
@group(0) @binding(4) var close_relief: texture_2d<f32>;
@group(0) @binding(5) var wide_rivers: texture_2d<f32>;
@group(0) @binding(6) var close_rivers: texture_2d<f32>;
@group(0) @binding(7) var grain_map: texture_2d<f32>;
@group(0) @binding(8) var tiling: sampler;

const HAZE: vec3<f32> = vec3(0.62, 0.71, 0.82);

// Blue above the horizon. Below it, a backdrop for the block, or haze if the land is endless.
fn sky_colour(ray: vec3<f32>) -> vec3<f32> {
    let up = max(ray.y, 0.0);
    let down = smoothstep(0.0, 0.95, -ray.y) * f32(scene.per_horizon == 0.0);
    let above = mix(HAZE, vec3(0.13, 0.3, 0.68), up * 1.16 / (up + 0.16));
    return mix(above, vec3(0.035, 0.055, 0.09), down * (2.0 - down));
}

// Within 0.2% of the sRGB curve, and much cheaper than `pow` on a software renderer.
fn linear_from_srgb(colour: vec3<f32>) -> vec3<f32> {
    return colour * (0.0126 + colour * (0.682 + colour * 0.3054));
}
