//! A game with its variant, as it stands after the `#` of a link: `classic/5-1-9`.

use percent_encoding::percent_decode_str;

use super::{
    Game, MAX_TEXT, NotationError, Variant,
    notation::{Fault, excerpt},
};

pub fn write(game: &Game) -> String {
    let text = format!("{}/{game}", game.variant());
    text.to_ascii_lowercase().replace(' ', "-")
}

/// Reads a whole link, the part after its `#`, or the bare moves of a Classic game.
pub fn read(text: &str) -> Result<Game, NotationError> {
    if text.len() > MAX_TEXT {
        return Err(NotationError::TOO_LONG);
    }
    let fragment = match text.split_once('#') {
        Some((_, fragment)) => fragment,
        None if text.contains("://") => "",
        None => text,
    };
    let fragment = percent_decode_str(fragment).decode_utf8_lossy();
    let fragment = fragment.trim().trim_matches('/');
    if fragment.is_empty() {
        return Err(Fault::NoGame.into());
    }
    let (name, moves) = fragment.split_once('/').unwrap_or((fragment, ""));
    let is_named = |variant: &Variant| variant.to_string().eq_ignore_ascii_case(name.trim());
    match Variant::ALL.into_iter().find(is_named) {
        Some(variant) => Game::parse(variant, moves),
        None if moves.is_empty() && name.contains(|c: char| c.is_ascii_digit()) => {
            Game::parse(Variant::Classic, name)
        }
        None => Err(Fault::UnknownVariant(excerpt(name)).into()),
    }
}
