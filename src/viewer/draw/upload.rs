//! Making buffers, textures and samplers on the GPU.

use bevy::{
    prelude::*,
    render::{
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
    },
};
use bytemuck::{Pod, cast_slice};

pub fn buffer<T: Pod>(device: &RenderDevice, usage: BufferUsages, items: &[T]) -> Buffer {
    device.create_buffer_with_data(&BufferInitDescriptor { label: None, contents: cast_slice(items), usage })
}

pub fn texture_descriptor(size: UVec2, format: TextureFormat, usage: TextureUsages) -> TextureDescriptor<'static> {
    TextureDescriptor {
        label: None,
        size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}

pub fn texture(device: &RenderDevice, queue: &RenderQueue, columns: usize, texels: &[[u8; 4]]) -> TextureView {
    let size = UVec2::new(columns as u32, (texels.len() / columns) as u32);
    let descriptor = texture_descriptor(size, TextureFormat::Rgba8Unorm, TextureUsages::TEXTURE_BINDING);
    device.create_texture_with_data(queue, &descriptor, default(), texels.as_flattened()).create_view(&default())
}

pub fn bilinear() -> SamplerDescriptor<'static> {
    SamplerDescriptor { mag_filter: FilterMode::Linear, min_filter: FilterMode::Linear, ..default() }
}
