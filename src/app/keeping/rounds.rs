//! The round on the screen, and the ways to another.

use bevy::prelude::*;

use super::{Hosting, Notify, PosePuzzle};
use crate::{
    app::{
        steps::Step,
        ui::input::{Keystroke, typed},
    },
    journal::{Journal, Player, Round, Trail},
    room::Invitation,
    rules::{IllegalMove, Mark, Move, Variant, link},
    words::Notice,
};

pub fn plugin(app: &mut App) {
    let keys = (
        (|mut commands: Commands| commands.trigger(NewRound)).run_if(typed(Keystroke::Letter('n'))),
        (|mut commands: Commands| commands.trigger(Undo))
            .run_if(typed(Keystroke::Letter('u')).or_eager(typed(Keystroke::Undo))),
    );
    app.insert_resource(CurrentRound(app.world().resource::<Rounds>().round().clone()))
        .add_systems(PreUpdate, (keys.in_set(Step::Input), publish_round.in_set(Step::Check)))
        .add_observer(|_: On<NewRound>, mut rounds: ResMut<Rounds>| rounds.0.new_round())
        .add_observer(|_: On<Undo>, mut rounds: ResMut<Rounds>| rounds.0.undo())
        .add_observer(|it: On<TryAgain>, mut rounds: ResMut<Rounds>| rounds.0.try_again(it.0))
        .add_observer(|it: On<OpenRound>, mut rounds: ResMut<Rounds>| rounds.0.open_round(&it.0))
        .add_observer(|_: On<StopLooking>, mut rounds: ResMut<Rounds>| rounds.0.stop_looking())
        .add_observer(|it: On<ChooseGame>, mut rounds: ResMut<Rounds>| rounds.0.choose_game(it.0))
        .add_observer(|it: On<ChooseSide>, mut rounds: ResMut<Rounds>| rounds.0.choose_side(it.0))
        .add_observer(choose_opponent)
        .add_observer(open_link);
}

/// Anybody may read the journal. Only this folder, and a move, can change it.
#[derive(Resource, Deref)]
pub struct Rounds(pub(super) Journal);

impl Rounds {
    pub fn new(journal: Journal) -> Self {
        Self(journal)
    }

    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.0.play(mv)
    }

    /// What Share passes on outside a room, as it stands after a link's `#`.
    pub fn fragment(&self) -> String {
        match self.attempt() {
            Some(attempt) => link::write_puzzle(&attempt.task.puzzle.game),
            None => link::write(&self.round().game),
        }
    }
}

/// The round on the screen. It counts as changed only when it is another than it was.
#[derive(Resource, Deref, PartialEq)]
pub struct CurrentRound(Round);

#[derive(Event, Clone)]
pub struct NewRound;

#[derive(Event, Clone)]
pub struct Undo;

/// From this move, counted from 0.
#[derive(Event)]
pub struct TryAgain(pub usize);

/// From the history.
#[derive(Event)]
pub struct OpenRound(pub Trail);

/// At a finished round from the history.
#[derive(Event)]
pub struct StopLooking;

#[derive(Event, Clone)]
pub struct ChooseGame(pub Variant);

#[derive(Event, Clone)]
pub struct ChooseOpponent(pub Player);

#[derive(Event, Clone)]
pub struct ChooseSide(pub Mark);

/// A link as the player gave it.
#[derive(Event)]
pub struct OpenLink(pub String);

/// A board that is cleared in mid-round would look like a loss, so the status says it is none.
fn choose_opponent(choice: On<ChooseOpponent>, mut commands: Commands, mut rounds: ResMut<Rounds>) {
    let was_under_way = rounds.round().is_under_way();
    rounds.0.choose_opponent(choice.0);
    if was_under_way && rounds.round().game.moves().is_empty() {
        commands.trigger(Notify(Notice::RoundKept));
    }
}

fn open_link(
    link: On<OpenLink>,
    mut commands: Commands,
    hosting: Res<Hosting>,
    mut rounds: ResMut<Rounds>,
) {
    let opened = match Invitation::parts_of(&link.0) {
        Some((named, code)) => {
            let server = hosting.server(named.or(rounds.server()));
            rounds.join(server, &code)
        }
        None => link::read_marked(&link.0).map_err(Notice::BadLink).map(|(game, is_puzzle)| {
            if is_puzzle { commands.trigger(PosePuzzle(game)) } else { rounds.0.open_link(game) }
        }),
    };
    if let Err(why) = opened {
        commands.trigger(Notify(why));
    }
}

fn publish_round(rounds: Res<Rounds>, mut current: ResMut<CurrentRound>) {
    if current.0 != *rounds.round() {
        current.0 = rounds.round().clone();
    }
}
