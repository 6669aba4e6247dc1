// The terrain's material: what colour the ground, the water and the cut sides are.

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

// The ground's surroundings, as the reliefs have them.
struct Setting {
    normal: vec3<f32>,
    // The sine of the horizon's angle toward the sun.
    horizon: f32,
    sky: f32,
}

fn uv_in(relief: Relief, position: vec3<f32>) -> vec2<f32> {
    return relief.uv_at_eye + position.xz * relief.uv_per_metre;
}

// How much a relief counts at a place in it.
fn weight_of(relief: Relief, uv: vec2<f32>) -> f32 {
    let inside = 0.5 - max(abs(uv.x - 0.5), abs(uv.y - 0.5));
    return relief.weight * max(saturate(inside * 8.0), relief.reaches_borders);
}

fn add_relief(setting: Setting, relief: Relief, map: texture_2d<f32>, position: vec3<f32>, level: f32) -> Setting {
    let uv = uv_in(relief, position);
    let texel = textureSampleLevel(map, bilinear, uv, 0.0);
    let weight = weight_of(relief, uv);
    // Where the relief is as fine as the mesh, it gives the slope too.
    let tilt = texel.xy * 2.0 - 1.0;
    let normal = vec3(tilt.x, sqrt(max(1.0 - dot(tilt, tilt), 0.0)), tilt.y);
    return Setting(
        mix(setting.normal, normal, weight * saturate(relief.level + 1.0 - level)),
        max(setting.horizon, texel.z * weight),
        min(setting.sky, mix(1.0, texel.w, weight)),
    );
}

fn setting_at(position: vec3<f32>, normal: vec3<f32>, level: f32) -> Setting {
    var setting = add_relief(Setting(normal, 0.0, 1.0), scene.wide, wide_relief, position, level);
    if CLOSE_RELIEF {
        setting = add_relief(setting, scene.close, close_relief, position, level);
    }
    return setting;
}

// Slope and bulge, each about ±0.5, at the scale of a few pixels wherever the eye is. Two octaves
// are blended, so that it holds still as the eye moves. A sketch does without.
fn grain(position: vec3<f32>) -> vec3<f32> {
    if !POLISHED {
        return vec3(0.0);
    }
    let pixel = (length(dpdx(position.xz)) + length(dpdy(position.xz))) * 0.5;
    let octave = clamp(log2(scene.map_width / (pixel * 256.0 * 2.2)), 0.0, 30.0);
    let uv = position.xz * exp2(floor(octave)) / scene.map_width;
    let coarse = textureSampleLevel(grain_map, tiling, uv + scene.grain_at_eye[u32(octave)].xy, 0.0).xyz;
    let fine = textureSampleLevel(grain_map, tiling, uv * 2.0 + scene.grain_at_eye[u32(octave) + 1u].xy, 0.0).xyz;
    return mix(coarse, fine, fract(octave)) * 2.0 - 1.0;
}

// The share of a pixel that one relief's rivers cover, over the `share` that a wider one's do.
fn add_rivers(share: f32, relief: Relief, map: texture_2d<f32>, position: vec3<f32>) -> f32 {
    let uv = uv_in(relief, position);
    let nearness = textureSampleLevel(map, bilinear, uv, 0.0).x;
    let blur = clamp(fwidth(nearness), 0.03, 0.16);
    return mix(share, smoothstep(0.48 - blur, 0.48 + blur, nearness), weight_of(relief, uv));
}

fn river_at(position: vec3<f32>) -> f32 {
    let share = add_rivers(0.0, scene.wide, wide_rivers, position);
    if CLOSE_RELIEF {
        return add_rivers(share, scene.close, close_rivers, position);
    }
    return share;
}

// Lines a pixel wide, with every fifth bolder. They fade where they would crowd.
fn contour_at(height: f32) -> f32 {
    let count = height * scene.per_contour + scene.contour_at_datum;
    let per_pixel = max(fwidth(count), 1e-9);
    let is_fifth = abs(fract(round(count) / 5.0 + 0.1) - 0.1) < 0.05;
    let line = saturate(select(0.9, 1.4, is_fifth) - abs(count - round(count)) / per_pixel);
    return line * 0.75 * (1.0 - smoothstep(0.25, 0.6, per_pixel));
}

// How much of the sun clears the horizon.
fn sunshine(horizon: f32) -> f32 {
    return smoothstep(-0.05, 0.05, scene.toward_sun.y - horizon);
}

// Adds haze, and rolls bright colours off so that snow keeps its shape.
fn finish(colour: vec3<f32>, distance: f32) -> vec3<f32> {
    let over = max(colour - 0.4, vec3(0.0));
    let rolled = min(colour, vec3(0.4)) + over * 0.58 / (over + 0.68);
    let thickness = distance / scene.map_width * 0.015;
    let far = saturate(distance * scene.per_horizon);
    return mix(rolled, HAZE, max(thickness / (1.0 + thickness), far * far * (1.8 - 0.8 * far * far)));
}

fn roughen(normal: vec3<f32>, speckle: vec3<f32>, amount: f32) -> vec3<f32> {
    return normalize(normal - vec3(speckle.x, 0.0, speckle.y) * amount);
}

// The light skims the ground from the sun's side, and casts no shadow that could hide a flaw.
fn shade_clay(normal: vec3<f32>) -> vec3<f32> {
    let raking = normalize(vec3(normalize(scene.toward_sun.xz), 0.3).xzy);
    return vec3(0.8, 0.72, 0.62) * (0.02 + 0.75 * smoothstep(-0.35, 0.95, dot(normal, raking)));
}

fn shade_curvature(normal: vec3<f32>, bend: f32) -> vec3<f32> {
    let heat = smoothstep(0.26, 0.6, bend);
    return vec3(0.03, 0.05, 0.09) * (0.6 + 1.6 * max(dot(normal, scene.toward_sun), 0.0)) + vec3(heat, heat * heat * 0.8, heat * heat * heat * 0.3);
}

// Green, and then yellow, orange and red from each 15° more of the true slope. They darken too, for colour-blind eyes.
fn slope_tint(normal: vec3<f32>) -> vec3<f32> {
    let rise = length(normal.xz) / (max(normal.y, 1e-4) * scene.exaggeration);
    let steps = smoothstep(vec3(0.26, 0.56, 0.97), vec3(0.276, 0.594, 1.03), vec3(rise));
    return mix(mix(mix(vec3(0.3, 0.62, 0.42), vec3(0.62, 0.5, 0.08), steps.x), vec3(0.55, 0.17, 0.02), steps.y), vec3(0.22, 0.015, 0.03), steps.z);
}

fn shade_land(position: vec3<f32>, ray: vec3<f32>, height: f32, normal: vec3<f32>, setting: Setting, lake: f32) -> vec3<f32> {
    // The grain frays the borders between kinds of cover, and roughens steep ground most.
    let speckle = grain(position);
    let steepness = length(normal.xz);
    let altitude = altitude_on_land(height);
    var albedo = cover(max(altitude + speckle.z * min(altitude, 0.05), 0.001), steepness + speckle.z * 0.08) * (1.0 + speckle.z * 0.16);
    if SLOPE_TINTS {
        albedo = slope_tint(normal);
    }
    let sun = sunshine(setting.horizon);
    let facing = max(dot(roughen(normal, speckle, 0.1 + 0.3 * steepness), scene.toward_sun), 0.0);
    let sky = (0.6 + 0.4 * normal.y) * (0.3 + 0.7 * setting.sky * setting.sky);
    // Sunlit slopes nearby throw some warm light into the shade.
    var colour = albedo * (SUNLIGHT * (facing * sun + 0.06 * setting.sky) + SKYLIGHT * sky);
    if RIVERS {
        let water = light_water(cover(-0.3, 0.0), ray, speckle, sun);
        colour = mix(colour, water * (0.55 + 0.45 * setting.sky), river_at(position));
    }
    if LAKES {
        let water = light_water(cover(-0.08 - 0.5 * saturate(lake), 0.0), ray, speckle, sun);
        colour = mix(colour, water, saturate(lake / max(fwidth(lake), 1e-4)));
    }
    if CONTOURS {
        colour = mix(colour, vec3(0.03, 0.015, 0.005), contour_at(height));
    }
    return colour;
}

// `lake` is the depth of a lake, from 0 at its shore to 1.
fn shade_ground(position: vec3<f32>, height: f32, vertex_normal: vec3<f32>, level: f32, lake: f32) -> vec3<f32> {
    let distance = length(position);
    let setting = setting_at(position, vertex_normal, level);
    let normal = normalize(setting.normal);
    if CLAY {
        return shade_clay(normal);
    } else if CURVATURE {
        // This style's reliefs hold the bend in place of the open sky.
        return shade_curvature(normal, setting.sky);
    } else if OCEAN {
        let speckle = grain(position);
        return finish(shade_wave(position / distance, roughen(normal, speckle, 0.13), altitude_at_sea(height) + speckle.z * 0.05), distance);
    }
    return finish(shade_land(position, position / distance, height, normal, setting, lake), distance);
}

// Water mirrors the sky, the more so at a glancing angle, and the sun as a glint.
fn reflect_sky(body: vec3<f32>, ray: vec3<f32>, normal: vec3<f32>, sun: f32) -> vec3<f32> {
    let glancing = 1.0 - saturate(-dot(ray, normal));
    let mirror = 0.03 + 0.8 * glancing * glancing * glancing * glancing;
    let bounced = reflect(ray, normal);
    let off_sun = 1.0 - dot(bounced, scene.toward_sun);
    let glint = (0.9 / (1.0 + off_sun * off_sun * 40000.0) + 0.07 / (1.0 + off_sun * 25.0)) * sun;
    return mix(body, sky_colour(vec3(bounced.x, abs(bounced.y), bounced.z)), mirror) + SUNLIGHT * glint;
}

fn shade_wave(ray: vec3<f32>, normal: vec3<f32>, altitude: f32) -> vec3<f32> {
    let light = SKYLIGHT * 0.7 + SUNLIGHT * 0.55 * max(dot(normal, scene.toward_sun), 0.0);
    let foam = smoothstep(-0.3, -0.16, altitude);
    return mix(reflect_sky(cover(altitude, 0.0) * light, ray, normal, 1.0), light + 0.2, foam * foam);
}

fn light_water(colour: vec3<f32>, ray: vec3<f32>, speckle: vec3<f32>, sun: f32) -> vec3<f32> {
    let lit = colour * (SKYLIGHT + SUNLIGHT * (0.1 + 0.35 * scene.toward_sun.y) * sun);
    return reflect_sky(lit, ray, roughen(vec3(0.0, 1.0, 0.0), speckle, 0.05), sun);
}

fn shade_water(position: vec3<f32>, bed: f32) -> vec3<f32> {
    let distance = length(position);
    let sun = sunshine(setting_at(position, vec3(0.0), 0.0).horizon);
    return finish(light_water(cover(altitude_at_sea(bed), 0.0), position / distance, grain(position), sun), distance);
}

// The normal of the triangle being drawn.
fn facet_normal(position: vec3<f32>) -> vec3<f32> {
    return normalize(cross(normalize(dpdy(position)), normalize(dpdx(position))));
}

// Layers of rock under a skin of soil, and water above them.
fn shade_wall(position: vec3<f32>, height: f32, ground: f32) -> vec3<f32> {
    let light = 0.62 + 0.5 * max(dot(facet_normal(position), scene.toward_sun), 0.0);
    if OCEAN {
        return cover(altitude_at_sea(height), 0.0) * light * 0.6;
    } else if !LANDSCAPE {
        return vec3(0.05, 0.055, 0.07) * light;
    }
    let depth = (ground - height) * scene.exaggeration / scene.map_width;
    let layer = (height - scene.floor - 0.45 * (ground - scene.floor)) * scene.exaggeration / scene.map_width * 330.0;
    let strata = sin(layer) * 0.07 + sin(layer * 2.3 + 1.0) * 0.05 + sin(layer * 0.37) * 0.08;
    let rock = mix(vec3(0.04, 0.028, 0.02), vec3(0.125, 0.095, 0.075) * (1.0 + strata), smoothstep(0.0, 0.005, depth));
    let water = cover(altitude_at_sea(height) * 0.7 - 0.25, 0.0) * 0.9;
    return finish(select(rock, water, depth < 0.0 && scene.has_water == 1u) * light, length(position));
}

fn shade_facet(position: vec3<f32>, colour: vec3<f32>) -> vec3<f32> {
    return colour * (0.35 + 1.25 * max(dot(facet_normal(position), scene.toward_sun), 0.0));
}
