// Textured parallelograms: hard pixels when enlarged, an average when shrunk, and never a texel outside the source.

struct Screen {
    size: vec4<f32>,
}

@group(0) @binding(0) var<uniform> screen: Screen;
@group(1) @binding(0) var sheet: texture_2d<f32>;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) texel: vec2<f32>,
    @location(1) @interpolate(flat, either) source: vec4<i32>,
    @location(2) @interpolate(flat, either) tint: vec4<f32>,
    // Texels in one pixel of the target.
    @location(3) @interpolate(flat, either) footprint: vec2<f32>,
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) corner: vec2<f32>,
    @location(1) across: vec2<f32>,
    @location(2) down: vec2<f32>,
    @location(3) source: vec4<u32>,
    @location(4) tint: vec4<f32>,
) -> Fragment {
    let share = vec2<f32>(f32(index & 1u), f32(index >> 1u));
    let place = (corner + across * share.x + down * share.y) / screen.size.xy * 2.0 - 1.0;
    let size = vec2<f32>(source.zw);
    let footprint = size / max(vec2(length(across), length(down)), vec2(0.001));
    return Fragment(vec4(place.x, -place.y, 0.0, 1.0), share * size, vec4<i32>(source), tint, footprint);
}

fn texel_at(position: vec2<f32>, source: vec4<i32>) -> vec4<f32> {
    return textureLoad(sheet, source.xy + clamp(vec2<i32>(floor(position)), vec2(0), source.zw - 1), 0);
}

fn color_of(in: Fragment) -> vec4<f32> {
    if max(in.footprint.x, in.footprint.y) <= 1.01 {
        return texel_at(in.texel, in.source) * in.tint;
    }
    // A grid turned a little, so that its four samples fall on four rows and four columns.
    let near = in.footprint * 0.125;
    let far = in.footprint * 0.375;
    let sum = texel_at(in.texel + vec2(near.x, far.y), in.source) + texel_at(in.texel - vec2(near.x, far.y), in.source)
        + texel_at(in.texel + vec2(far.x, -near.y), in.source) + texel_at(in.texel - vec2(far.x, -near.y), in.source);
    return sum * 0.25 * in.tint;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return color_of(in);
}
