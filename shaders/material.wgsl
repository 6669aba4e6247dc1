// The terrain's material: what colour the ground, the water and the cut sides are.
#define_import_path orogen::material
#import orogen::scene::{scene, bilinear, cover_table, relief_map, linear_from_srgb, sky_colour, HAZE}

const SUNLIGHT: vec3<f32> = vec3(1.6, 1.43, 1.17);
const SKYLIGHT: vec3<f32> = vec3(0.36, 0.47, 0.66);

// The table of ground cover that Rust builds. Steepness is the sine of the slope.
fn cover(altitude: f32, steepness: f32) -> vec3<f32> {
    return linear_from_srgb(textureSampleLevel(cover_table, bilinear, vec2(altitude * 0.5 + 0.5, steepness), 0.0).rgb);
}

// Both keep clear of 0, where the table's land and water would blend.
fn altitude_on_land(height: f32) -> f32 {
    return max((height - scene.shore) / scene.metres_above, 0.001);
}

fn altitude_at_sea(height: f32) -> f32 {
    return min((height - scene.shore) / scene.metres_below, -0.001);
}

fn relief_at(position: vec3<f32>) -> vec4<f32> {
    let uv = scene.relief.uv_at_eye + position.xz * scene.relief.uv_per_metre;
    return textureSampleLevel(relief_map, bilinear, uv, 0.0);
}

// How much of the sun clears the horizon.
fn sunshine(horizon: f32) -> f32 {
    return smoothstep(-0.05, 0.05, scene.toward_sun.y - horizon);
}

// Adds haze, and rolls bright colours off so that snow keeps its shape.
fn finish(colour: vec3<f32>, distance: f32) -> vec3<f32> {
    let thickness = distance / scene.map_width * 0.015;
    let hazy = mix(colour, HAZE, thickness / (1.0 + thickness));
    let over = max(hazy - 0.6, vec3(0.0));
    return min(hazy, vec3(0.6)) + over * 0.4 / (over + 0.4);
}

fn shade_ground(position: vec3<f32>, height: f32, vertex_normal: vec3<f32>, level: f32) -> vec3<f32> {
    let distance = length(position);
    let relief = relief_at(position);

    // Where the relief is finer than the mesh, it gives the slope too.
    let tilt = relief.xy * 2.0 - 1.0;
    let relief_normal = vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.0)), tilt.y);
    let normal = normalize(mix(relief_normal, vertex_normal, saturate(level - scene.relief.level.x)));

    let albedo = cover(altitude_on_land(height), length(normal.xz));
    let sun = max(dot(normal, scene.toward_sun), 0.0) * sunshine(relief.z);
    let sky = (0.6 + 0.4 * normal.y) * relief.w * relief.w;
    return finish(albedo * (SUNLIGHT * sun + SKYLIGHT * sky), distance);
}

fn shade_water(position: vec3<f32>, bed: f32) -> vec3<f32> {
    let distance = length(position);
    let ray = position / distance;
    let sun = sunshine(relief_at(position).z);
    let lit = cover(altitude_at_sea(bed), 0.0) * (SKYLIGHT + SUNLIGHT * (0.1 + 0.35 * scene.toward_sun.y) * sun);
    let glancing = 1.0 + min(ray.y, 0.0);
    let mirror = 0.02 + 0.8 * glancing * glancing * glancing * glancing * glancing;
    return finish(mix(lit, sky_colour(vec3(ray.x, -ray.y, ray.z)), mirror), distance);
}

// The normal of the triangle being drawn.
fn facet_normal(position: vec3<f32>) -> vec3<f32> {
    return normalize(cross(normalize(dpdy(position)), normalize(dpdx(position))));
}

// Layers of rock under a skin of soil, and water above them.
fn shade_wall(position: vec3<f32>, height: f32, ground: f32) -> vec3<f32> {
    let light = 0.62 + 0.5 * max(dot(facet_normal(position), scene.toward_sun), 0.0);
#ifdef FACETS
    return vec3(0.05, 0.055, 0.07) * light;
#else
    let depth = (ground - height) * scene.exaggeration / scene.map_width;
    let layer = (height - scene.floor - 0.45 * (ground - scene.floor)) * scene.exaggeration / scene.map_width * 330.0;
    let strata = sin(layer) * 0.07 + sin(layer * 2.3 + 1.0) * 0.05 + sin(layer * 0.37) * 0.08;
    let rock = mix(vec3(0.04, 0.028, 0.02), vec3(0.125, 0.095, 0.075) * (1.0 + strata), smoothstep(0.0, 0.005, depth));
    let water = cover(altitude_at_sea(height) * 0.7 - 0.25, 0.0) * 0.9;
    return finish(select(rock, water, depth < 0.0 && scene.has_water == 1u) * light, length(position));
#endif
}

fn shade_facet(position: vec3<f32>, colour: vec3<f32>) -> vec3<f32> {
    return colour * (0.35 + 1.25 * max(dot(facet_normal(position), scene.toward_sun), 0.0));
}
