//! The render pipelines that draw the scene.

use super::{program::Program, uniforms::SceneUniform};
use crate::viewer::land::Style;
use bevy::{
    mesh::VertexBufferLayout,
    prelude::*,
    render::{
        render_resource::{binding_types::*, *},
        renderer::RenderDevice,
    },
};
use lru::LruCache;
use std::num::NonZero;

const SCENE: &str = concat!(
    include_str!("../../../shaders/scene.wgsl"),
    include_str!("../../../shaders/material.wgsl"),
    include_str!("../../../shaders/terrain.wgsl"),
    include_str!("../../../shaders/sky.wgsl"),
);

pub const COLOUR_FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;

/// Enough for every part of one look, near and far, moving and at rest. A software renderer holds
/// up to 5 MB for each, and Bevy's own cache would never let one go.
const MOST_KEPT: NonZero<usize> = NonZero::new(14).unwrap();

/// Each is compiled into the shader only when wanted. A software renderer pays for a branch even if
/// no pixel takes it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Effects {
    /// Smooth edges and fine grain.
    pub polished: bool,
    pub close_relief: bool,
    pub rivers: bool,
    pub lakes: bool,
    pub contours: bool,
    pub level_tints: bool,
    pub slope_tints: bool,
}

impl Effects {
    /// Those that matter to a part, so that no other is compiled again.
    fn of(self, part: Part) -> Self {
        match part {
            Part::Ground => self,
            _ => Self { polished: self.polished, close_relief: self.close_relief && part == Part::Water, ..default() },
        }
    }
}

/// What a pipeline draws. Its shaders are named after it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Ground,
    Water,
    Walls,
    Lines,
    Sky,
}

/// How many samples a pixel gets. Several smooth the edges of triangles.
pub fn samples(polished: bool) -> u32 {
    if polished { 4 } else { 1 }
}

#[derive(Resource)]
pub struct Pipelines {
    pub program: Program,
    recent: LruCache<(Part, Style, Effects), RenderPipeline>,
}

impl Pipelines {
    pub fn new(device: &RenderDevice) -> Self {
        let texture = texture_2d(TextureSampleType::Float { filterable: true });
        let smooth = sampler(SamplerBindingType::Filtering);
        // In the order of `shaders/scene.wgsl`.
        let bindings = (
            uniform_buffer::<SceneUniform>(false),
            smooth,
            texture,
            texture,
            texture,
            texture,
            texture,
            texture,
            smooth,
        );
        let bindings = BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, bindings);
        Self { program: Program::new(device, SCENE, &bindings), recent: LruCache::new(MOST_KEPT) }
    }

    pub fn get(&mut self, device: &RenderDevice, part: Part, style: Style, effects: Effects) -> RenderPipeline {
        let effects = effects.of(part);
        let compile = || compile(device, &self.program, part, style, effects);
        self.recent.get_or_insert((part, style, effects), compile).clone()
    }
}

fn compile(device: &RenderDevice, program: &Program, part: Part, style: Style, effects: Effects) -> RenderPipeline {
    let constants = &switches(style, effects);
    let is_sky = part == Part::Sky;
    let is_lines = part == Part::Lines;
    let layouts = if is_sky { Vec::new() } else { chunk_buffers() };
    let buffers = layouts.iter().map(|layout| RawVertexBufferLayout {
        array_stride: layout.array_stride,
        step_mode: layout.step_mode,
        attributes: &layout.attributes,
    });
    let name: &str = part.into();
    let vertex = format!("{name}_vertex");
    let fragment = format!("{name}_fragment");
    let options = PipelineCompilationOptions { constants, ..default() };
    let target = ColorTargetState { blend: is_lines.then_some(BlendState::ALPHA_BLENDING), ..COLOUR_FORMAT.into() };
    device.create_render_pipeline(&RawRenderPipelineDescriptor {
        vertex: RawVertexState {
            module: &program.module,
            entry_point: Some(&vertex),
            compilation_options: options.clone(),
            buffers: &buffers.map(Some).collect::<Vec<_>>(),
        },
        fragment: Some(RawFragmentState {
            module: &program.module,
            entry_point: Some(&fragment),
            compilation_options: options,
            targets: &[Some(target)],
        }),
        primitive: PrimitiveState {
            topology: if is_lines { PrimitiveTopology::LineList } else { PrimitiveTopology::TriangleList },
            cull_mode: (!is_sky).then_some(Face::Back),
            ..default()
        },
        depth_stencil: Some(DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(!is_sky),
            // Lines that two triangles share are drawn once, and the sky only where nothing is.
            depth_compare: Some(if is_sky { CompareFunction::GreaterEqual } else { CompareFunction::Greater }),
            stencil: default(),
            bias: default(),
        }),
        multisample: MultisampleState { count: samples(effects.polished), ..default() },
        ..program.descriptor(&[])
    })
}

/// The values of the shaders' `override` constants, by name.
fn switches(style: Style, effects: Effects) -> [(&'static str, f64); 8] {
    let switches = [
        (style.into(), true),
        ("POLISHED", effects.polished),
        ("CLOSE_RELIEF", effects.close_relief),
        ("RIVERS", effects.rivers),
        ("LAKES", effects.lakes),
        ("CONTOURS", effects.contours),
        ("LEVEL_TINTS", effects.level_tints),
        ("SLOPE_TINTS", effects.slope_tints),
    ];
    switches.map(|(name, is_on)| (name, f64::from(is_on)))
}

/// A chunk's grid, its vertices, its parent's vertices and its placement.
fn chunk_buffers() -> Vec<VertexBufferLayout> {
    use VertexFormat::*;
    let vertex = [Float32, Unorm8x4, Snorm16x4];
    let buffers = [
        (VertexStepMode::Vertex, &[Uint8x4][..]),
        (VertexStepMode::Vertex, &vertex),
        (VertexStepMode::Vertex, &vertex),
        (VertexStepMode::Instance, &[Float32x4; 3]),
    ];
    let mut layouts = Vec::new();
    // The shader numbers the attributes straight through all the buffers.
    let mut location = 0;
    for (mode, formats) in buffers {
        let mut layout = VertexBufferLayout::from_vertex_formats(mode, formats.iter().copied());
        for attribute in &mut layout.attributes {
            attribute.shader_location = location;
            location += 1;
        }
        layouts.push(layout);
    }
    layouts
}
