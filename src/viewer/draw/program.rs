//! A WGSL module, with the one group of bindings that it reads.

use bevy::{
    prelude::default,
    render::{render_resource::*, renderer::RenderDevice},
};

pub struct Program {
    pub module: ShaderModule,
    pub bindings: BindGroupLayout,
    layout: PipelineLayout,
}

impl Program {
    pub fn new(device: &RenderDevice, wgsl: &str, bindings: &[BindGroupLayoutEntry]) -> Self {
        let source = ShaderSource::Wgsl(wgsl.into());
        let module = device.create_and_validate_shader_module(ShaderModuleDescriptor { label: None, source });
        let bindings = device.create_bind_group_layout(None, bindings);
        let layout = PipelineLayoutDescriptor { bind_group_layouts: &[Some(&bindings)], ..default() };
        Self { module, layout: device.create_pipeline_layout(&layout), bindings }
    }

    /// The plainest pipeline, for a module with one shader of each stage.
    pub fn descriptor<'a>(&'a self, targets: &'a [Option<ColorTargetState>]) -> RawRenderPipelineDescriptor<'a> {
        let module = &self.module;
        RawRenderPipelineDescriptor {
            label: None,
            layout: Some(&self.layout),
            vertex: RawVertexState { module, entry_point: None, compilation_options: default(), buffers: &[] },
            fragment: Some(RawFragmentState { module, entry_point: None, compilation_options: default(), targets }),
            primitive: default(),
            depth_stencil: None,
            multisample: default(),
            multiview_mask: None,
            cache: None,
        }
    }
}
