//! Finds the next puzzle: in the collection, in a position, or among the player's own mistakes.

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::{
        keeping::{BeginPuzzle, KeepMistakes, MissPuzzle, Notify, PosePuzzle, Rounds},
        players::ThinkingTime,
        steps::Step,
    },
    engine::{
        Thinker,
        puzzle::{Lesson, Miner, Puzzle},
    },
    journal::{Origin, Player, Record, Round, Source, Task, Trail},
    rules::{Game, Mark},
    words::Notice,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Seeking>()
        .add_observer(find_puzzle)
        .add_observer(pose_puzzle)
        .add_systems(PreUpdate, seek.in_set(Step::Reply));
}

#[derive(Event, Clone, Copy)]
pub enum FindPuzzle {
    Daily,
    Own,
    /// In the position on the screen.
    Here,
    In(Lesson),
    /// Of the same kind as the one on the screen.
    Next,
}

#[derive(Event)]
pub struct NoMorePuzzles;

/// A search, and the round that was on the screen. A long one is dropped if the player moves on.
#[derive(Resource, Default)]
pub struct Seeking(Option<(Search, Round)>);

enum Search {
    Proof(Game, Box<Thinker>),
    /// The rounds that are left, and the one that is being gone through.
    Mistakes(Vec<Record>, Option<(Trail, Box<Miner>)>),
}

impl Seeking {
    pub fn is_on(&self) -> bool {
        self.0.is_some()
    }
}

fn find_puzzle(
    find: On<FindPuzzle>,
    mut commands: Commands,
    rounds: Res<Rounds>,
    mut seeking: ResMut<Seeking>,
) {
    seeking.0 = None;
    if matches!(*find, FindPuzzle::Next) {
        commands.trigger(MissPuzzle);
    }
    let task = match (*find, rounds.attempt().map(|attempt| attempt.task.source)) {
        (FindPuzzle::Daily, _) => rounds.daily_task(),
        (FindPuzzle::In(lesson), _) => rounds.task_in(lesson),
        (FindPuzzle::Here, _) => return commands.trigger(PosePuzzle(rounds.round().game.clone())),
        (FindPuzzle::Own, _) | (_, Some(Source::Own)) => {
            let search = Search::Mistakes(rounds.rounds_to_search(), None);
            seeking.0 = Some((search, rounds.round().clone()));
            return;
        }
        (_, Some(Source::Course(place))) => rounds.task_after(place),
        _ => None,
    };
    match task {
        Some(task) => commands.trigger(BeginPuzzle(task)),
        None => commands.trigger(NoMorePuzzles),
    }
}

fn pose_puzzle(pose: On<PosePuzzle>, rounds: Res<Rounds>, mut seeking: ResMut<Seeking>) {
    let search = Search::Proof(pose.0.clone(), Box::new(Thinker::coach(pose.0.position())));
    seeking.0 = Some((search, rounds.round().clone()));
}

fn seek(
    mut commands: Commands,
    rounds: Res<Rounds>,
    thinking: ThinkingTime,
    mut seeking: ResMut<Seeking>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some((search, round)) = &mut seeking.0 else { return };
    redraw.write(RequestRedraw);
    let was_reply = round.origin == Origin::New && round.computer_to_move().is_some();
    let has_moved_on = round != rounds.round() && !was_reply;
    round.clone_from(rounds.round());
    let found = match search {
        Search::Mistakes(..) if has_moved_on => {
            seeking.0 = None;
            return;
        }
        Search::Proof(game, thinker) => thinking.work(|| thinker.step()).then(|| {
            let puzzle = Puzzle::pose(game.clone(), &thinker.answer()).map_err(Notice::NoPuzzle)?;
            Ok(Task { puzzle, source: Source::Shared })
        }),
        Search::Mistakes(left, mining) => match rounds.due_task() {
            Some(task) => Some(Ok(task)),
            None if left.is_empty() && mining.is_none() => Some(Err(Notice::NoMistakesLeft)),
            None => {
                thinking.work(|| mine(&mut commands, &rounds, left, mining));
                None
            }
        },
    };
    match seeking.0.take_if(|_| found.is_some()).and(found) {
        Some(Ok(task)) => commands.trigger(BeginPuzzle(task)),
        Some(Err(why)) => commands.trigger(Notify(why)),
        None => {}
    }
}

/// Works briefly, and says whether to go on: not once the journal has news to take in.
fn mine(
    commands: &mut Commands,
    rounds: &Rounds,
    left: &mut Vec<Record>,
    mining: &mut Option<(Trail, Box<Miner>)>,
) -> bool {
    if mining.is_none() {
        let Some(record) = left.pop() else { return false };
        let is_here = |&mark: &Mark| record.players.of(mark) == Player::Person;
        let sides = Mark::ALL.into_iter().filter(is_here).collect();
        *mining = record.round().map(|it| (record.trail, Box::new(Miner::new(it.game, sides))));
    }
    let Some((trail, miner)) = mining.take_if(|(_, miner)| !miner.step()) else { return true };
    // A round that was quick to go through, and held nothing new, is not worth an entry.
    let (was_quick, puzzles) = (miner.is_exact(), miner.finish());
    if was_quick && puzzles.iter().all(|puzzle| rounds.knows_mistake(puzzle)) {
        return true;
    }
    commands.trigger(KeepMistakes(trail, puzzles));
    false
}
