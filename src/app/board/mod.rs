//! The board: its squares, and everything that is shown on them.

mod highlight;
mod lines;
mod marks;
mod names;
mod shown;
mod squares;
mod tiles;

use bevy::prelude::*;

pub use self::{names::place_name, shown::Shown};
use super::Step;

pub fn plugin(app: &mut App) {
    app.add_plugins(highlight::plugin).init_resource::<Shown>().add_systems(
        Update,
        (
            squares::spawn_squares,
            shown::choose_what_to_show,
            (marks::draw_marks, marks::caption_verdicts, tiles::tint_squares, tiles::light_boards),
            (names::name_squares, names::name_boards),
            highlight::animate_highlight,
        )
            .chain()
            .in_set(Step::Present),
    );
    app.add_systems(Update, lines::place_lines.in_set(Step::Paint));
}
