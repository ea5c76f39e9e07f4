//! The round on the screen, and the ways to another.

use bevy::prelude::*;

use super::Notify;
use crate::{
    app::{
        steps::Step,
        ui::input::{Keystroke, typed},
    },
    journal::{Journal, Player, Round, Trail},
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
        .add_observer(|it: On<Resume>, mut rounds: ResMut<Rounds>| rounds.0.resume(&it.0))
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

#[derive(Event)]
pub struct Resume(pub Trail);

#[derive(Event, Clone)]
pub struct ChooseGame(pub Variant);

#[derive(Event, Clone)]
pub struct ChooseOpponent(pub Player);

#[derive(Event, Clone)]
pub struct ChooseSide(pub Mark);

/// A link as the player gave it.
#[derive(Event)]
pub struct OpenLink(pub String);

fn choose_opponent(choice: On<ChooseOpponent>, mut rounds: ResMut<Rounds>) {
    rounds.0.choose_opponent(choice.0);
}

fn open_link(link: On<OpenLink>, mut commands: Commands, mut rounds: ResMut<Rounds>) {
    match link::read(&link.0) {
        Ok(game) => rounds.0.open_link(game),
        Err(error) => commands.trigger(Notify(Notice::BadLink(error))),
    }
}

fn publish_round(rounds: Res<Rounds>, mut current: ResMut<CurrentRound>) {
    if current.0 != *rounds.round() {
        current.0 = rounds.round().clone();
    }
}
