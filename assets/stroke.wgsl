// Draws round-ended strokes from their distance field, so that they are smooth at any size.
// Lengths are in halves of the node's shorter side, from its centre, with y downwards.

#import bevy_ui::ui_vertex_output::UiVertexOutput

struct Stroke {
    segments: array<vec4<f32>, 6>,
    color: vec4<f32>,
    trace: vec4<f32>,
    // How many segments, the ring's radius, half the pen's width, and how much is drawn.
    pen: vec4<f32>,
}

@group(1) @binding(0) var<uniform> stroke: Stroke;

const TAU = 6.2831853;
const FAR = 9.0;

fn to_segment(point: vec2<f32>, start: vec2<f32>, end: vec2<f32>) -> f32 {
    let line = end - start;
    let along = clamp(dot(point - start, line) / max(dot(line, line), 1e-9), 0.0, 1.0);
    return distance(point, start + line * along);
}

// The arc starts at the top and runs anticlockwise, as a hand draws an O.
fn to_arc(point: vec2<f32>, radius: f32, turns: f32) -> f32 {
    if fract(atan2(-point.x, -point.y) / TAU) <= turns {
        return abs(length(point) - radius);
    }
    let tip = -radius * vec2(sin(turns * TAU), cos(turns * TAU));
    return min(distance(point, vec2(0.0, -radius)), distance(point, tip));
}

@fragment
fn fragment(in: UiVertexOutput) -> @location(0) vec4<f32> {
    let pixels = min(in.size.x, in.size.y) / 2.0;
    let point = (in.uv - 0.5) * in.size / pixels;
    let count = stroke.pen.x;
    let radius = stroke.pen.y;
    let progress = stroke.pen.w;

    var to_whole = FAR;
    var to_drawn = FAR;
    if radius > 0.0 {
        to_whole = abs(length(point) - radius);
        to_drawn = select(FAR, to_arc(point, radius, progress), progress > 0.0);
    }
    for (var index = 0; index < i32(count); index++) {
        let ends = stroke.segments[index];
        let part = min(progress * count - f32(index), 1.0);
        to_whole = min(to_whole, to_segment(point, ends.xy, ends.zw));
        if part > 0.0 {
            to_drawn = min(to_drawn, to_segment(point, ends.xy, mix(ends.xy, ends.zw, part)));
        }
    }

    let cover = saturate((stroke.pen.z - vec2(to_drawn, to_whole)) * pixels + 0.5);
    let drawn = cover.x * stroke.color.a;
    let traced = cover.y * stroke.trace.a * (1.0 - drawn);
    let alpha = drawn + traced;
    return vec4((stroke.color.rgb * drawn + stroke.trace.rgb * traced) / max(alpha, 1e-6), alpha);
}
