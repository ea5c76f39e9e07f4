//! A text as a QR code.

use bevy::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};

use super::overlay;

/// The light border that a camera needs, in modules.
const QUIET: i32 = 4;

/// Fills its parent. It is black on white in every theme, since not every camera reads another.
pub fn qr_code(text: &str) -> Option<impl Bundle + use<>> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let share = |modules: i32| percent(100.0 * modules as f32 / (code.size() + 2 * QUIET) as f32);
    let mut runs = Vec::new();
    for y in 0..code.size() {
        let is_dark = |x: &i32| code.get_module(*x, y);
        for x in (0..code.size()).filter(|x| is_dark(x) && !is_dark(&(x - 1))) {
            let width = share((x..).take_while(is_dark).count() as i32);
            let (left, top, height) = (share(QUIET + x), share(QUIET + y), share(1));
            runs.push((
                Node { left, top, width, height, ..overlay() },
                BackgroundColor(Color::BLACK),
            ));
        }
    }
    let ground = Node { border_radius: BorderRadius::all(px(8)), ..overlay() };
    Some((ground, BackgroundColor(Color::WHITE), Children::spawn(SpawnIter(runs.into_iter()))))
}
