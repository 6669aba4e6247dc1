// Whatever the ground leaves uncovered.

struct SkyPixel {
    @builtin(position) clip: vec4<f32>,
    @location(0) ray: vec3<f32>,
}

// One triangle that covers the picture, infinitely far away.
@vertex
fn sky_vertex(@builtin(vertex_index) corner: u32) -> SkyPixel {
    let place = vec2(f32(corner >> 1u), f32(corner & 1u)) * 4.0 - 1.0;
    return SkyPixel(vec4(place, 0.0, 1.0), scene.forward + scene.right * place.x + scene.up * place.y);
}

@fragment
fn sky_fragment(pixel: SkyPixel) -> @location(0) vec4<f32> {
    if FACETS {
        return vec4(0.016, 0.02, 0.03, 1.0);
    }
    let ray = normalize(pixel.ray);
    let off_sun = 1.0 - dot(ray, scene.toward_sun);
    let glow = (0.2 / (1.0 + off_sun * 60.0) + 2.0 / (1.0 + off_sun * off_sun * 2e7)) * smoothstep(0.0, 0.08, ray.y);
    let colour = sky_colour(ray) + vec3(1.0, 0.9, 0.7) * glow;
    // A trace of noise keeps the slow gradient from showing as bands.
    let noise = fract(52.98 * fract(dot(pixel.clip.xy, vec2(0.06711, 0.00584)))) - 0.5;
    return vec4(colour + sqrt(colour) * noise * 0.008, 1.0);
}
