//! A text as a QR code.

use bevy::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Unmirrored, overlay, square};

/// The light border that a camera needs, in modules.
const QUIET: i32 = 4;

/// At most `side` wide, where the UI's pixel is `density` of the screen's. It is black on white in
/// every theme, since not every camera reads another.
pub fn qr_code(text: &str, side: f32, density: f32) -> Option<impl Bundle + use<>> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let across = code.size() + 2 * QUIET;
    // Whole pixels of the screen, or rounding would leave seams that stop a camera.
    let module = (side * density / across as f32).floor().max(1.0) / density;
    let length = |modules: i32| px(modules as f32 * module);
    let mut runs = Vec::new();
    for y in 0..code.size() {
        let is_dark = |x: &i32| code.get_module(*x, y);
        for x in (0..code.size()).filter(|x| is_dark(x) && !is_dark(&(x - 1))) {
            let width = length((x..).take_while(is_dark).count() as i32);
            let (left, top, height) = (length(QUIET + x), length(QUIET + y), length(1));
            runs.push((
                Node { left, top, width, height, ..overlay() },
                BackgroundColor(Color::BLACK),
            ));
        }
    }
    let ground = Node { border_radius: BorderRadius::all(px(8)), ..square(across as f32 * module) };
    Some((
        ground,
        Unmirrored,
        BackgroundColor(Color::WHITE),
        Children::spawn(SpawnIter(runs.into_iter())),
    ))
}
