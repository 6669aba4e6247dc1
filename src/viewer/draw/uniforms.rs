//! What the shaders are told. `shaders/scene.wgsl` has the other side of each struct.

use crate::viewer::{
    land::{Chunk, HORIZON, Land},
    state::Eye,
};
use bevy::{
    math::{DVec2, DVec3},
    prelude::*,
    render::render_resource::ShaderType,
};
use bytemuck::{Pod, Zeroable};
use orogen::{colour::Relief, document::Look, grid::Region};

/// Every fifth contour is bolder, so the count of contours can start again after five.
const CONTOUR_CYCLE: f64 = 5.0;
/// Endless land has no underside, so its floor is put this many metres out of the way.
const ENDLESS_FLOOR: f32 = -1e7;
/// A chunk blends into its parent between these shares of the distance at which the parent takes over.
const MORPH_SHARES: [f64; 2] = [0.75, 0.98];
/// Skirts hang this many of the chunk's bumps further, to reach a neighbour that is several levels coarser.
const SKIRT_BUMPS: f32 = 8.0;

/// Lengths are metres relative to the eye, and heights are metres above `datum`.
#[derive(ShaderType, Clone)]
pub struct SceneUniform {
    clip_from_scene: Mat4,
    /// The rays through the picture's middle, and from there to its right and top edges.
    forward: Vec3,
    right: Vec3,
    up: Vec3,
    toward_sun: Vec3,
    wide: ReliefUniform,
    close: ReliefUniform,
    /// Where the eye is in the grain's texture, when that repeats 2^n times across the map.
    grain_at_eye: [Vec4; 32],
    /// The `f32` height nearest the eye's. Subtracting it first keeps small differences exact.
    datum: f32,
    /// The rest of the way from the datum to the eye, in scene space.
    eye_height: f32,
    exaggeration: f32,
    map_width: f32,
    floor: f32,
    shore: f32,
    metres_below: f32,
    metres_above: f32,
    has_water: u32,
    /// 1 over the distance at which endless land is lost in the haze, or 0.
    per_horizon: f32,
    /// 1 over the metres between contours, or 0, and the share of that at which the datum lies.
    per_contour: f32,
    contour_at_datum: f32,
}

/// Where a relief lies.
#[derive(ShaderType, Clone, Default)]
struct ReliefUniform {
    uv_at_eye: Vec2,
    uv_per_metre: Vec2,
    level: f32,
    /// 1 if there is a relief, and 0 if not.
    weight: f32,
    /// 1 if it has its full weight up to its borders, and 0 if it fades out before them.
    reaches_borders: f32,
    /// A nested struct must fill a multiple of 16 bytes.
    padding: f32,
}

impl ReliefUniform {
    fn new(relief: Option<&Relief>, land: &Land, eye: &Eye, fades: bool) -> Self {
        let Some(relief) = relief else { return Self::default() };
        let Region { level, x, y, columns, rows } = relief.region;
        let texels = DVec2::new(columns as f64, rows as f64);
        let at_eye = land.layout().lattice_from_ground(level, eye.position.xz()) - DVec2::new(x as f64, y as f64);
        let uv_at_eye = ((at_eye + 0.5) / texels).as_vec2();
        let uv_per_metre = (land.layout().cell(level) * texels).recip().as_vec2();
        Self {
            uv_at_eye,
            uv_per_metre,
            level: level.into(),
            weight: 1.0,
            reaches_borders: (!fades).into(),
            padding: 0.0,
        }
    }
}

impl SceneUniform {
    pub fn new(land: &Land, eye: &Eye, look: &Look) -> Self {
        let altitudes = land.ramp.altitudes;
        let exaggeration = land.subject.lighting.exaggeration;
        let per_contour = if look.contours > 0.0 { look.contours.recip() } else { 0.0 };
        let datum = (eye.position.y / exaggeration) as f32;
        Self {
            clip_from_scene: eye.clip_from_scene(),
            forward: eye.forward.as_vec3(),
            right: (eye.right * eye.spread().x).as_vec3(),
            up: (eye.up * eye.spread().y).as_vec3(),
            toward_sun: look.sun.direction().as_vec3(),
            wide: ReliefUniform::new(land.reliefs[0].as_deref(), land, eye, land.subject.horizon),
            close: ReliefUniform::new(land.reliefs[1].as_deref(), land, eye, true),
            grain_at_eye: std::array::from_fn(|octave| grain_at_eye(land, eye, octave)),
            per_contour: per_contour as f32,
            contour_at_datum: (f64::from(datum) * per_contour).rem_euclid(CONTOUR_CYCLE) as f32,
            datum,
            eye_height: (eye.position.y - land.scene_height(datum)) as f32,
            exaggeration: exaggeration as f32,
            map_width: land.width() as f32,
            floor: if land.subject.horizon { ENDLESS_FLOOR } else { (land.floor() / exaggeration) as f32 - datum },
            shore: altitudes.shore - datum,
            metres_below: altitudes.metres_below,
            metres_above: altitudes.metres_above,
            has_water: land.water().is_some().into(),
            per_horizon: if land.subject.horizon { (HORIZON * land.width()).recip() as f32 } else { 0.0 },
        }
    }
}

/// A uniform's array must have 16 bytes an item, so the last two numbers are padding.
fn grain_at_eye(land: &Land, eye: &Eye, octave: usize) -> Vec4 {
    let repeats = eye.position.xz() / land.width() * (octave as f64).exp2();
    let within = repeats.fract_gl().as_vec2();
    Vec4::new(within.x, within.y, 0.0, 0.0)
}

/// Where one chunk is.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Placement {
    /// Whole cells from the eye's cell to the chunk's first point. Whole numbers are exact, so two
    /// chunks put the points that they share in the very same place.
    pub first: [f32; 2],
    /// Where the eye is within its cell.
    pub fraction: [f32; 2],
    /// A cell's width and depth in metres.
    pub cell: [f32; 2],
    /// The column and row where the map ends.
    pub last: [f32; 2],
    pub level: f32,
    /// The chunk becomes its parent between these distances.
    pub morph: [f32; 2],
    /// How far its skirts hang, in metres.
    pub skirt: f32,
}

impl Placement {
    /// `eye` is relative to the chunk's copy of the map. From `parent_distance` metres on, its parent is drawn.
    pub fn new(land: &Land, chunk: &Chunk, eye: DVec3, parent_distance: f64) -> Self {
        let layout = land.layout();
        let level = chunk.key.level;
        let first = DVec2::from(chunk.region.first().map(|v| v as f64));
        let at_eye = layout.lattice_from_ground(level, eye.xz());
        let end = layout.lattice_from_ground(level, layout.metres / 2.0);
        Self {
            first: (first - at_eye.floor()).as_vec2().into(),
            fraction: (at_eye - at_eye.floor()).as_vec2().into(),
            cell: layout.cell(level).as_vec2().into(),
            last: if land.subject.horizon { [f32::MAX; 2] } else { (end - first).as_vec2().into() },
            level: level.into(),
            morph: MORPH_SHARES.map(|share| (parent_distance * share) as f32),
            skirt: chunk.range.span() + chunk.bump * SKIRT_BUMPS + layout.cell(level).x as f32,
        }
    }
}
