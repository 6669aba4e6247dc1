// Places a chunk's vertices: its ground, its water, the walls of the block, and the wireframe.

struct Vertex {
    // Column and row, then 1 and the side for the foot of a skirt or wall.
    @location(0) point: vec4<u32>,
    @location(1) height: f32,
    @location(2) colour: vec4<f32>,
    // The last part is the depth of a lake.
    @location(3) normal: vec4<f32>,
    @location(4) coarse_height: f32,
    @location(5) coarse_colour: vec4<f32>,
    @location(6) coarse_normal: vec4<f32>,
    // The chunk's `Placement`.
    @location(7) first_and_fraction: vec4<f32>,
    @location(8) cell_and_last: vec4<f32>,
    @location(9) level_morph_and_skirt: vec4<f32>,
}

struct Point {
    position: vec3<f32>,
    height: f32,
    // From 0 near the eye to 1 where the chunk meets a coarser one.
    morph: f32,
}

fn scene_y(height: f32) -> f32 {
    return height * scene.exaggeration - scene.eye_height;
}

fn place(vertex: Vertex) -> Point {
    let cells = min(vec2<f32>(vertex.point.xy), vertex.cell_and_last.zw) + vertex.first_and_fraction.xy;
    let ground = (cells - vertex.first_and_fraction.zw) * vertex.cell_and_last.xy;
    let coarse = vertex.coarse_height - scene.datum;
    let distance = length(vec3(ground.x, scene_y(coarse), ground.y));
    let morph = smoothstep(vertex.level_morph_and_skirt.y, vertex.level_morph_and_skirt.z, distance);
    let height = mix(vertex.height - scene.datum, coarse, morph);
    return Point(vec3(ground.x, scene_y(height), ground.y), height, morph);
}

fn clip(position: vec3<f32>) -> vec4<f32> {
    return scene.clip_from_scene * vec4(position, 1.0);
}

struct GroundPixel {
    @builtin(position) clip: vec4<f32>,
    @location(0) position_and_height: vec4<f32>,
    // A facet's colour, or else the normal and the level.
    @location(1) surface: vec4<f32>,
    @location(2) lake: f32,
}

@vertex
fn ground_vertex(vertex: Vertex) -> GroundPixel {
    let point = place(vertex);
    // A skirt is shaded as the edge that it hangs from.
    let foot = max(point.height - vertex.level_morph_and_skirt.w, scene.floor);
    let y = select(point.position.y, scene_y(foot), vertex.point.z == 1u);
    let drawn = clip(vec3(point.position.x, y, point.position.z));
    if FACETS {
        let colour = linear_from_srgb(mix(vertex.colour, vertex.coarse_colour, point.morph).rgb);
        return GroundPixel(drawn, vec4(point.position, point.height), vec4(colour, 1.0), 0.0);
    }
    let normal = mix(vertex.normal, vertex.coarse_normal, point.morph);
    let steepened = normalize(normal.xyz * vec3(scene.exaggeration, 1.0, scene.exaggeration));
    let level = vertex.level_morph_and_skirt.x - point.morph * 0.99;
    return GroundPixel(drawn, vec4(point.position, point.height), vec4(steepened, level), normal.w);
}

@fragment
fn ground_fragment(pixel: GroundPixel) -> @location(0) vec4<f32> {
    let position = pixel.position_and_height.xyz;
    if FACETS {
        return vec4(shade_facet(position, pixel.surface.rgb), 1.0);
    }
    let level = pixel.surface.w;
    var colour = shade_ground(position, pixel.position_and_height.w, pixel.surface.xyz, level, pixel.lake);
    if LEVEL_TINTS {
        let tint = 0.5 + 0.5 * cos(ceil(level - 0.001) * 2.4 + vec3(0.0, 2.1, 4.2));
        colour = mix(colour, tint * (0.1 + colour.g * 1.5), 0.7);
    }
    return vec4(colour, 1.0);
}

struct WallPixel {
    @builtin(position) clip: vec4<f32>,
    @location(0) position: vec3<f32>,
    // Of this pixel, of the ground, and of the wall's top.
    @location(1) heights: vec3<f32>,
}

// A wall runs from the floor up to the ground, or to the water above it.
@vertex
fn walls_vertex(vertex: Vertex) -> WallPixel {
    let point = place(vertex);
    let top = select(point.height, max(point.height, scene.shore), scene.has_water == 1u);
    let height = select(top, scene.floor, vertex.point.z == 1u);
    let position = vec3(point.position.x, scene_y(height), point.position.z);
    return WallPixel(clip(position), position, vec3(height, point.height, top));
}

@fragment
fn walls_fragment(pixel: WallPixel) -> @location(0) vec4<f32> {
    let colour = shade_wall(pixel.position, pixel.heights.x, pixel.heights.y);
    // Where the shore falls between two points, the wall's straight top is above both ground and water.
    // A smoothed edge also shades pixels whose middle is over the top, and those must stay.
    if min(pixel.heights.x, pixel.heights.z) > max(pixel.heights.y, scene.shore) + scene.metres_above * 1e-3 {
        discard;
    }
    return vec4(colour, 1.0);
}

struct WaterPixel {
    @builtin(position) clip: vec4<f32>,
    @location(0) position_and_bed: vec4<f32>,
}

// The water is the chunk again, pressed flat at sea level, so each pixel knows its depth.
@vertex
fn water_vertex(vertex: Vertex) -> WaterPixel {
    let point = place(vertex);
    let position = vec3(point.position.x, scene_y(scene.shore), point.position.z);
    // A skirt spreads outward, to cover any hairline between two levels.
    let outward = vec2(f32(vertex.point.w == 1u) - f32(vertex.point.w == 3u), f32(vertex.point.w == 2u) - f32(vertex.point.w == 0u));
    let spread = outward * f32(vertex.point.z) * vertex.cell_and_last.xy * 0.05;
    return WaterPixel(clip(position + vec3(spread.x, 0.0, spread.y)), vec4(position, point.height));
}

@fragment
fn water_fragment(pixel: WaterPixel) -> @location(0) vec4<f32> {
    return vec4(shade_water(pixel.position_and_bed.xyz, pixel.position_and_bed.w), 1.0);
}

@vertex
fn lines_vertex(vertex: Vertex) -> @builtin(position) vec4<f32> {
    // A little nearer than the ground, so as to be drawn over it.
    return clip(place(vertex).position * 0.996);
}

@fragment
fn lines_fragment() -> @location(0) vec4<f32> {
    return vec4(0.0, 0.0, 0.0, 0.6);
}
