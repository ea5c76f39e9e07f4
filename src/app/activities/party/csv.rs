//! The standings as a file for a spreadsheet.

use crate::app::screen::Character;
use crate::party::Standing;
use crate::words::Language;

pub const NAME: &str = "tic-tac-toe-party";

/// It begins with a byte order mark, without which Excel does not read it as UTF-8.
pub fn write(standings: &[Standing], language: &Language) -> String {
    let mut text = String::from("\u{feff}place,character,points,wins,ties,losses\r\n");
    for &Standing { place, character, points, wins, ties, losses, .. } in standings {
        let name = language.say(&Character::from(character).name()).replace('"', "\"\"");
        text += &format!("{place},\"{name}\",{points},{wins},{ties},{losses}\r\n");
    }
    text
}
