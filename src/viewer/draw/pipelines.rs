//! The shaders, and the render pipelines made from them.

use super::uniforms::SceneUniform;
use crate::viewer::land::Style;
use bevy::{
    asset::{load_internal_asset, uuid_handle},
    mesh::VertexBufferLayout,
    prelude::*,
    render::{
        RenderApp, RenderStartup,
        render_resource::{binding_types::*, *},
    },
};

const SCENE: Handle<Shader> = uuid_handle!("0b6f3c1e-52a4-4d0a-9c57-3e1d7a90c401");
const TERRAIN: Handle<Shader> = uuid_handle!("0b6f3c1e-52a4-4d0a-9c57-3e1d7a90c402");
const MATERIAL: Handle<Shader> = uuid_handle!("0b6f3c1e-52a4-4d0a-9c57-3e1d7a90c403");
const SKY: Handle<Shader> = uuid_handle!("0b6f3c1e-52a4-4d0a-9c57-3e1d7a90c404");
const SHOW: Handle<Shader> = uuid_handle!("0b6f3c1e-52a4-4d0a-9c57-3e1d7a90c405");

pub const COLOUR_FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;
pub const DEPTH_FORMAT: TextureFormat = TextureFormat::Depth32Float;

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SCENE, "../../../shaders/scene.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, TERRAIN, "../../../shaders/terrain.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, MATERIAL, "../../../shaders/material.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, SKY, "../../../shaders/sky.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, SHOW, "../../../shaders/show.wgsl", Shader::from_wgsl);
    app.sub_app_mut(RenderApp).add_systems(RenderStartup, |mut commands: Commands| {
        commands.insert_resource(Layouts::new());
        commands.insert_resource(SpecializedRenderPipelines::<Layouts>::default());
    });
}

/// Each is compiled into the shader only when wanted. A software renderer pays for a branch even if
/// no pixel takes it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Effects {
    /// Smooth edges and fine grain.
    pub polished: bool,
    pub close_relief: bool,
    pub rivers: bool,
    pub contours: bool,
    pub level_tints: bool,
}

impl Effects {
    /// Those that matter to a part, so that no other is compiled again.
    pub fn of(self, part: Part) -> Self {
        match part {
            Part::Ground => self,
            _ => Self { polished: self.polished, close_relief: self.close_relief && part == Part::Water, ..default() },
        }
    }
}

/// What a pipeline draws.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Ground,
    Water,
    Walls,
    Lines,
    Sky,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum PipelineKey {
    Scene {
        part: Part,
        style: Style,
        effects: Effects,
    },
    /// Copies a finished picture to a target of this format.
    Show(TextureFormat),
}

pub fn samples(polished: bool) -> u32 {
    if polished { 4 } else { 1 }
}

#[derive(Resource)]
pub struct Layouts {
    pub scene: BindGroupLayoutDescriptor,
    pub show: BindGroupLayoutDescriptor,
}

impl Layouts {
    fn new() -> Self {
        let (texture, smooth) =
            (texture_2d(TextureSampleType::Float { filterable: true }), sampler(SamplerBindingType::Filtering));
        let scene =
            (uniform_buffer::<SceneUniform>(false), smooth, texture, texture, texture, texture, texture, smooth);
        Self {
            scene: BindGroupLayoutDescriptor::new(
                "scene",
                &BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, scene),
            ),
            show: BindGroupLayoutDescriptor::new(
                "show",
                &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, (smooth, texture)),
            ),
        }
    }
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
    let mut locations = 0..;
    let layout = |(mode, formats): (_, &[VertexFormat])| {
        let mut layout = VertexBufferLayout::from_vertex_formats(mode, formats.iter().copied());
        layout
            .attributes
            .iter_mut()
            .zip(&mut locations)
            .for_each(|(attribute, location)| attribute.shader_location = location);
        layout
    };
    buffers.map(layout).into()
}

fn pipeline(
    layout: &BindGroupLayoutDescriptor,
    shader: Handle<Shader>,
    entry: &str,
    format: TextureFormat,
) -> RenderPipelineDescriptor {
    RenderPipelineDescriptor {
        label: Some(entry.to_owned().into()),
        layout: vec![layout.clone()],
        vertex: VertexState {
            shader: shader.clone(),
            entry_point: Some(format!("{entry}_vertex").into()),
            ..default()
        },
        fragment: Some(FragmentState {
            shader,
            entry_point: Some(format!("{entry}_fragment").into()),
            targets: vec![Some(format.into())],
            ..default()
        }),
        ..default()
    }
}

impl SpecializedRenderPipeline for Layouts {
    type Key = PipelineKey;

    fn specialize(&self, key: PipelineKey) -> RenderPipelineDescriptor {
        let (part, style, Effects { polished, close_relief, rivers, contours, level_tints }) = match key {
            PipelineKey::Scene { part, style, effects } => (part, style, effects),
            PipelineKey::Show(format) => return pipeline(&self.show, SHOW, "show", format),
        };
        let (shader, entry) = match part {
            Part::Ground => (TERRAIN, "ground"),
            Part::Water => (TERRAIN, "water"),
            Part::Walls => (TERRAIN, "wall"),
            Part::Lines => (TERRAIN, "line"),
            Part::Sky => (SKY, "sky"),
        };
        let mut descriptor = pipeline(&self.scene, shader, entry, COLOUR_FORMAT);
        let switches = [
            ("POLISHED", polished),
            ("CLOSE_RELIEF", close_relief),
            ("RIVERS", rivers),
            ("CONTOURS", contours),
            ("LEVEL_TINTS", level_tints),
            (style.into(), true),
        ];
        descriptor.vertex.shader_defs =
            switches.into_iter().filter(|switch| switch.1).map(|switch| switch.0.into()).collect();
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader_defs.clone_from(&descriptor.vertex.shader_defs);
            if part == Part::Lines {
                fragment.set_target(
                    0,
                    ColorTargetState { blend: Some(BlendState::ALPHA_BLENDING), ..COLOUR_FORMAT.into() },
                );
            }
        }
        if part != Part::Sky {
            descriptor.vertex.buffers = chunk_buffers();
            descriptor.primitive.cull_mode = Some(Face::Back);
        }
        if part == Part::Lines {
            descriptor.primitive.topology = PrimitiveTopology::LineList;
        }
        descriptor.multisample.count = samples(polished);
        descriptor.depth_stencil = Some(DepthStencilState {
            format: DEPTH_FORMAT,
            depth_write_enabled: Some(part != Part::Sky),
            // Lines that two triangles share are drawn once, and the sky only where nothing is.
            depth_compare: Some(if part == Part::Sky {
                CompareFunction::GreaterEqual
            } else {
                CompareFunction::Greater
            }),
            stencil: default(),
            bias: default(),
        });
        descriptor
    }
}
