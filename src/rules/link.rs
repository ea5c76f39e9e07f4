//! A game with its variant, as it stands after the `#` of a link: `classic/5-1-9`. With `puzzle/` or
//! `review/` before that, it opens as one of those.

use percent_encoding::percent_decode_str;

use super::notation::{Fault, excerpt};
use super::written::{self, is_separator};
use super::{Game, MAX_TEXT, NotationError, Variant};

const PUZZLE: &str = "puzzle";
const REVIEW: &str = "review";

/// What a link's game is to be opened for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Play,
    Puzzle,
    Review,
}

pub fn write(game: &Game) -> String {
    format!("{}/{game}", game.variant().word()).replace(' ', "-")
}

pub fn write_puzzle(game: &Game) -> String {
    format!("{PUZZLE}/{}", write(game))
}

pub fn write_review(game: &Game) -> String {
    format!("{REVIEW}/{}", write(game))
}

/// Reads a whole link, the part after its `#`, or the bare moves of Classic or Ultimate.
pub fn read(text: &str) -> Result<Game, NotationError> {
    Ok(read_with_purpose(text)?.0)
}

pub fn read_with_purpose(text: &str) -> Result<(Game, Purpose), NotationError> {
    if text.len() > MAX_TEXT {
        return Err(Fault::TooLong.into());
    }
    let text = written::tidy(text);
    let cause = |error| if written::is_a_position(&text) { Fault::Position.into() } else { error };
    read_link(&text).map_err(cause)
}

fn read_link(text: &str) -> Result<(Game, Purpose), NotationError> {
    let fragment = match text.rsplit_once('#') {
        Some((_, fragment)) => fragment,
        None if text.contains("://") => "",
        None => text,
    };
    let fragment = written::tidy(&percent_decode_str(fragment).decode_utf8_lossy());
    let fragment = without_tail(&fragment).trim_matches(|c: char| c == '/' || is_separator(c));
    let (first, rest) = fragment.split_once('/').unwrap_or((fragment, ""));
    let (game, purpose) = match &*first.trim_matches(is_separator).to_ascii_lowercase() {
        PUZZLE => (rest, Purpose::Puzzle),
        REVIEW => (rest, Purpose::Review),
        _ => (fragment, Purpose::Play),
    };
    Ok((read_game(game)?, purpose))
}

fn read_game(fragment: &str) -> Result<Game, NotationError> {
    if fragment.is_empty() {
        return Err(Fault::NoGame.into());
    }
    let typed_name =
        fragment.split_once(is_separator).filter(|(it, _)| variant_named(it).is_some());
    let (name, moves) = fragment.split_once('/').or(typed_name).unwrap_or((fragment, ""));
    match variant_named(name) {
        Some(variant) => Game::parse(variant, moves),
        None if moves.is_empty() && name.contains(|c: char| c.is_ascii_digit()) => {
            read_bare_moves(name)
        }
        None => Err(Fault::UnknownVariant(excerpt(name)).into()),
    }
}

/// Moves that are not Classic's may be Ultimate's. If they are neither, the error is that of the
/// game that took more of them. Vanishing is never guessed, since it would hide a wrong move.
fn read_bare_moves(moves: &str) -> Result<Game, NotationError> {
    match [Variant::Classic, Variant::Ultimate].map(|variant| Game::parse(variant, moves)) {
        [Ok(game), _] | [_, Ok(game)] => Ok(game),
        [Err(classic), Err(ultimate)] if ultimate.move_number() > classic.move_number() => {
            Err(ultimate)
        }
        [Err(classic), _] => Err(classic),
    }
}

/// Reads what [`read`] does, except that bare moves are of this variant.
#[cfg(not(target_arch = "wasm32"))]
pub fn read_or_parse(variant: Variant, text: &str) -> Result<Game, NotationError> {
    let tidy = written::tidy(text);
    let name = tidy.split('/').next().unwrap_or_default();
    let starts_with_a_name = tidy.contains('/') && name.contains(char::is_alphabetic);
    let is_url = tidy.contains('#') || tidy.contains("://");
    let is_link = is_url || starts_with_a_name || variant_named(name).is_some();
    if is_link { read(text) } else { Game::parse(variant, text) }
}

fn variant_named(name: &str) -> Option<Variant> {
    let name = name.trim_matches(is_separator);
    Variant::ALL.into_iter().find(|variant| variant.word().eq_ignore_ascii_case(name))
}

/// Drops what a chat app takes into a link from the sentence around it, or adds for tracking.
/// An ending with a digit in it could be moves, so that is left for the parser to refuse.
fn without_tail(fragment: &str) -> &str {
    let belongs = |c: char| c.is_ascii_alphanumeric() || c == '/' || is_separator(c);
    let (game, tail) = fragment.split_at(fragment.find(|c| !belongs(c)).unwrap_or(fragment.len()));
    let is_query = tail.starts_with(['?', '&']) && tail.contains('=');
    // With no move before it, a word is more likely a mistake than the rest of a sentence.
    let could_be_moves = if game.ends_with('/') { char::is_alphanumeric } else { char::is_numeric };
    let is_prose = !game.is_empty() && !tail.contains(could_be_moves);
    if is_query || is_prose { game } else { fragment }
}
