// The blend modes of the W3C's compositing specification, and plain addition. It is appended to quads.wgsl.

@group(2) @binding(0) var backdrop: texture_2d<f32>;

// The numbers are those of `Blend` in talus-sim.
override mode: u32;

fn hard_light(below: vec3<f32>, above: vec3<f32>) -> vec3<f32> {
    let screened = 1.0 - 2.0 * (1.0 - below) * (1.0 - above);
    return select(screened, 2.0 * below * above, above <= vec3(0.5));
}

fn soft_light(below: vec3<f32>, above: vec3<f32>) -> vec3<f32> {
    let lifted = select(sqrt(below), ((16.0 * below - 12.0) * below + 4.0) * below, below <= vec3(0.25));
    let darkened = below - (1.0 - 2.0 * above) * below * (1.0 - below);
    return select(below + (2.0 * above - 1.0) * (lifted - below), darkened, above <= vec3(0.5));
}

fn mixed(below: vec3<f32>, above: vec3<f32>) -> vec3<f32> {
    let least = vec3(0.00001);
    switch mode {
        case 2u: { return below * above; }
        case 3u: { return below + above - below * above; }
        case 4u: { return hard_light(above, below); }
        case 5u: { return min(below, above); }
        case 6u: { return max(below, above); }
        case 7u: { return min(vec3(1.0), below / max(1.0 - above, least)); }
        case 8u: { return 1.0 - min(vec3(1.0), (1.0 - below) / max(above, least)); }
        case 9u: { return hard_light(below, above); }
        case 10u: { return soft_light(below, above); }
        case 11u: { return abs(below - above); }
        default: { return below + above - 2.0 * below * above; }
    }
}

// It replaces the target's pixel, which `backdrop` holds a copy of.
@fragment
fn blended(in: Fragment) -> @location(0) vec4<f32> {
    let above = color_of(in);
    if above.a == 0.0 {
        discard;
    }
    let below = textureLoad(backdrop, vec2<i32>(in.position.xy), 0);
    if mode == 1u {
        return min(above + below, vec4(1.0));
    }
    let both = mixed(below.rgb / max(below.a, 0.00001), above.rgb / above.a) * above.a * below.a;
    return vec4(both, above.a * below.a) + above * (1.0 - below.a) + below * (1.0 - above.a);
}
