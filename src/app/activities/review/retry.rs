//! Try again: whom to play on against, from the position on the board.

use super::state::Reviewing;
use crate::app::activities::requests::PlayLocally;
use crate::app::prelude::*;
use crate::app::screen::{Ladder, Layout, Sheet, closes_sheet};
use crate::app::storage::Journal;
use crate::journal::{Player, Players};

pub const RETRY: Sheet = Sheet::new("retry").depending_on_layout();

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(RETRY), spawn_choices).add_observer(play_on);
}

#[derive(Event, Clone)]
struct PlayOnAgainst(Player);

fn spawn_choices(
    mut commands: Commands,
    reviewing: Res<Reviewing>,
    journal: Res<Journal>,
    layout: Res<Layout>,
) {
    let body = RETRY.spawn(&mut commands, phrase!("play-on-against"), 400.0).body;
    let present = match reviewing.players.opponent() {
        level @ Player::Computer(_) => level,
        Player::Person | Player::Online => Player::Computer(journal.settings().level),
    };
    let variant = reviewing.round.game.variant();
    let ladder = Ladder::new(&layout, layout.size.y - 140.0, &journal, variant, present);
    ladder.spawn(&mut commands, body, PlayOnAgainst);
    let people = text_button(phrase!("two-players"), Style::Plain);
    commands.spawn((
        people,
        triggers(PlayOnAgainst(Player::Person)),
        closes_sheet(),
        ChildOf(body),
    ));
}

/// The player keeps their side. If they had none, they take the one that is to move.
fn play_on(choice: On<PlayOnAgainst>, mut commands: Commands, reviewing: Res<Reviewing>) {
    let game = reviewing.game();
    let side = reviewing.players.you().unwrap_or(game.position().turn());
    commands.trigger(PlayLocally::Retry(game, Players::new(side, choice.0)));
}
