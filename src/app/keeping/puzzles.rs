//! The puzzle on the screen, as far as the journal knows of it. `coach/` judges the moves.

use bevy::prelude::*;

use super::Rounds;
use crate::{
    engine::puzzle::Puzzle,
    journal::{Task, Trail},
    rules::Game,
};

pub fn plugin(app: &mut App) {
    app.add_observer(|it: On<BeginPuzzle>, mut rounds: ResMut<Rounds>| {
        rounds.0.begin_puzzle(it.0.clone());
    })
    .add_observer(|_: On<LeavePuzzle>, mut rounds: ResMut<Rounds>| rounds.0.leave_puzzle())
    .add_observer(|_: On<TakeBackTry>, mut rounds: ResMut<Rounds>| rounds.0.take_back_try())
    .add_observer(|_: On<SolvePuzzle>, mut rounds: ResMut<Rounds>| rounds.0.solve_puzzle())
    .add_observer(|_: On<MissPuzzle>, mut rounds: ResMut<Rounds>| rounds.0.miss_puzzle())
    .add_observer(|it: On<KeepMistakes>, mut rounds: ResMut<Rounds>| {
        rounds.0.keep_mistakes(&it.0, &it.1);
    });
}

/// For the coach to make a puzzle of this game's last position, if it is one.
#[derive(Event)]
pub struct PosePuzzle(pub Game);

#[derive(Event)]
pub struct BeginPuzzle(pub Task);

#[derive(Event, Clone)]
pub struct LeavePuzzle;

#[derive(Event)]
pub struct TakeBackTry;

#[derive(Event)]
pub struct SolvePuzzle;

#[derive(Event)]
pub struct MissPuzzle;

/// All the puzzles that this round holds.
#[derive(Event)]
pub struct KeepMistakes(pub Trail, pub Vec<Puzzle>);
