//! Taking back, starting and swapping rounds, and passing them on as links.

use bevy::prelude::*;

use super::{
    Step,
    action::{Action, Effect},
    input::place_marks,
    screen::{Notice, Panel},
};
use crate::{
    rules::link,
    session::{Opponent, Seats, Session},
};

pub fn plugin(app: &mut App) {
    app.add_message::<OpenLink>().add_systems(
        PreUpdate,
        (change_round, open_links).chain().after(place_marks).in_set(Step::Act),
    );
}

/// A link as the player gave it.
#[derive(Message)]
pub struct OpenLink(pub String);

fn change_round(
    mut actions: MessageReader<Action>,
    mut session: ResMut<Session>,
    mut effects: MessageWriter<Effect>,
) {
    for action in actions.read() {
        let seats = session.round.seats;
        match *action {
            Action::Undo => session.undo(),
            Action::NewRound => session.new_round(),
            Action::SetVariant(variant) => session.change_variant(variant),
            Action::SetFirstMove(first_move) => session.change_first_move(first_move),
            Action::SetSide(side) => session.change_seats(Seats { side, ..seats }),
            Action::SetOpponent(opponent) => session.change_seats(Seats { opponent, ..seats }),
            Action::ChooseComputer => {
                let opponent = Opponent::Computer(session.level());
                session.change_seats(Seats { opponent, ..seats });
            }
            Action::Share => {
                effects.write(Effect::Copy(link::write(session.game())));
            }
            _ => {}
        }
    }
}

fn open_links(
    mut links: MessageReader<OpenLink>,
    mut session: ResMut<Session>,
    mut notice: ResMut<Notice>,
    mut panel: ResMut<NextState<Panel>>,
) {
    for OpenLink(text) in links.read() {
        match link::read(text) {
            Ok(game) => {
                session.open_link(game);
                notice.0.take_if(|notice| notice.starts_with(BAD_LINK));
            }
            Err(error) => notice.0 = Some(format!("{BAD_LINK}: {error}.")),
        }
        // A panel would hide the round, or the notice.
        panel.set(Panel::None);
    }
}

const BAD_LINK: &str = "That link cannot be opened";
