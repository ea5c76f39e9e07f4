//! A node that draws a [`Shape`], through the one shader in `assets/stroke.wgsl`.

use bevy::{
    asset::uuid_handle, prelude::*, render::render_resource::AsBindGroup, shader::ShaderRef,
};

use super::{Shape, paint};
use crate::app::Step;

const SHADER: Handle<Shader> = uuid_handle!("5b1f0e0c-7c1d-4a53-9d0a-3f6b8a2c9e41");

pub fn plugin(app: &mut App) {
    let shader = Shader::from_wgsl(include_str!("../../../assets/stroke.wgsl"), "stroke.wgsl");
    _ = app.world_mut().resource_mut::<Assets<Shader>>().insert(&SHADER, shader);
    app.add_plugins(UiMaterialPlugin::<StrokeMaterial>::default())
        .add_systems(Update, update_materials.after(paint).in_set(Step::Paint));
}

#[derive(Component, Clone, Debug, PartialEq)]
#[require(MaterialNode<StrokeMaterial>)]
pub struct Stroke {
    pub shape: Shape,
    pub color: Color,
    /// The colour of the part that is not yet drawn: a ghost is a stroke with only this.
    pub trace: Color,
    /// How much is drawn, from 0 to 1.
    pub progress: f32,
    pub scale: f32,
}

impl Stroke {
    pub const NONE: Self = Self::new(Shape::NONE, Color::NONE);

    pub const fn new(shape: Shape, color: Color) -> Self {
        Self { shape, color, trace: Color::NONE, progress: 1.0, scale: 1.0 }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, PartialEq)]
struct StrokeMaterial {
    #[uniform(0)]
    segments: [Vec4; 6],
    #[uniform(0)]
    color: LinearRgba,
    #[uniform(0)]
    trace: LinearRgba,
    #[uniform(0)]
    pen: Vec4,
}

impl UiMaterial for StrokeMaterial {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }
}

impl From<&Stroke> for StrokeMaterial {
    fn from(&Stroke { ref shape, color, trace, progress, scale }: &Stroke) -> Self {
        let segment = |index| Vec4::from(shape.segments.get(index).copied().unwrap_or([0.0; 4]));
        Self {
            segments: std::array::from_fn(|index| segment(index) * scale),
            color: color.into(),
            trace: trace.into(),
            pen: vec4(shape.segments.len() as f32, shape.ring * scale, shape.pen * scale, progress),
        }
    }
}

/// An empty stroke has no material, and costs no draw call.
fn update_materials(
    mut strokes: Query<(&Stroke, &mut MaterialNode<StrokeMaterial>)>,
    mut materials: ResMut<Assets<StrokeMaterial>>,
) {
    for (stroke, mut node) in &mut strokes {
        let wanted = (stroke.shape != Shape::NONE).then(|| StrokeMaterial::from(stroke));
        if materials.get(&node.0) != wanted.as_ref() {
            node.0 = wanted.map(|material| materials.add(material)).unwrap_or_default();
        }
    }
}
