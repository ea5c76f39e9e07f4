//! Painting nodes from the palette.

use bevy::{
    camera::CompositingSpace,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems, render_resource::TextureFormat, view::ExtractedView,
    },
    ui::UiSystems,
};

use super::{Palette, Tint};

pub fn plugin(app: &mut App) {
    // Bevy usually blends in linear light, where dark text on a light ground comes out thin and
    // pale. This camera blends as browsers do; `Palette::paint` is the other half of that.
    app.world_mut().spawn((Camera2d, CompositingSpace::Srgb, Msaa::Off, UiPickingCamera));
    app.insert_resource(Palette::LIGHT).add_systems(PostUpdate, paint.before(UiSystems::Prepare));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.add_systems(Render, choose_format.in_set(RenderSystems::CreateViews));
    }
}

/// For such a camera Bevy picks a format with an sRGB twin, which WebGL2 cannot have. This has none.
fn choose_format(mut views: Query<&mut ExtractedView>) {
    for mut view in &mut views {
        view.target_format = TextureFormat::Rgb10a2Unorm;
    }
}

/// A node's background.
#[derive(Component, PartialEq)]
pub struct Fill(pub Tint);

/// A node's border.
#[derive(Component, PartialEq)]
pub struct Edge(pub Tint);

/// The colour of a text or a stroke.
#[derive(Component, PartialEq)]
pub struct Ink(pub Tint);

/// The line around a node, outside its border.
#[derive(Component, PartialEq)]
#[require(Outline::new(px(2), px(1), Color::NONE))]
pub struct Ring(pub Tint);

fn paint(
    palette: Res<Palette>,
    mut clear: ResMut<ClearColor>,
    mut fills: Query<(&Fill, &mut BackgroundColor)>,
    mut edges: Query<(&Edge, &mut BorderColor)>,
    mut inks: Query<(&Ink, &mut TextColor)>,
    mut rings: Query<(&Ring, &mut Outline)>,
) {
    let color = |tint| Color::from(palette.paint(tint));
    clear.0 = palette.of(super::Hue::Background).into();
    for (fill, mut background) in &mut fills {
        background.set_if_neq(color(fill.0).into());
    }
    for (edge, mut border) in &mut edges {
        border.set_if_neq(color(edge.0).into());
    }
    for (ink, mut text) in &mut inks {
        text.set_if_neq(color(ink.0).into());
    }
    for (ring, mut outline) in &mut rings {
        outline.color = color(ring.0);
    }
}
