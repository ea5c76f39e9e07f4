//! Finds the next puzzle: in the collection, in a position, or among the player's own mistakes.

use bevy::window::RequestRedraw;

use super::attempt::Attempt;
use super::requests::{BeginPuzzle, FindPuzzle};
use crate::app::activities::navigation::OpenActivities;
use crate::app::activities::requests::{FixMistake, OpenDailyPuzzle, PosePuzzle};
use crate::app::activities::thinking::ThinkingTime;
use crate::app::game::{CurrentRound, MarkPlaced, Mover};
use crate::app::prelude::*;
use crate::app::screen::{ClearNotice, ShowPuzzles};
use crate::app::storage::{AwaitFile, Downloads, File, Journal, Notify};
use crate::engine::puzzle::{Miner, Poser};
use crate::journal::{Player, Practice, Record, Source, Task, Trail};

pub fn plugin(app: &mut App) {
    // A search may go on in any activity, and the puzzle that it finds opens in the same frame.
    let search = search.run_if(resource_exists::<Search>).after(Step::Input).before(Step::Switch);
    app.add_observer(find_puzzle)
        .add_observer(|_: On<OpenDailyPuzzle>, mut commands: Commands| {
            commands.trigger(FindPuzzle::Daily)
        })
        .add_observer(fix_mistake)
        .add_observer(pose_puzzle)
        .add_observer(cancel_on_move)
        .add_systems(PreUpdate, search);
}

/// It exists while a search is under way. The search is dropped if the player moves on.
#[derive(Resource)]
enum Search {
    /// In the collection, as soon as a page has downloaded it.
    Collection(FindPuzzle),
    /// For what makes a position a puzzle.
    Position(Variant, Box<Poser>),
    Mistakes(MistakeSearch),
}

struct MistakeSearch {
    rounds_left: Vec<Record>,
    current: Option<(Trail, Box<Miner>)>,
}

fn find_puzzle(
    find: On<FindPuzzle>,
    mut commands: Commands,
    round: Res<CurrentRound>,
    attempt: Option<Res<Attempt>>,
    downloads: Res<Downloads>,
    mut journal: ResMut<Journal>,
) {
    commands.remove_resource::<Search>();
    if let (FindPuzzle::Next, Some(attempt)) = (*find, &attempt) {
        attempt.miss(&mut journal);
    }
    let (practice, today, variant) =
        (Practice::of(&journal), journal.today(), round.game.variant());
    let task = match (*find, attempt.map(|attempt| attempt.task.source)) {
        (FindPuzzle::Here, _) => return commands.trigger(PosePuzzle(round.game.clone())),
        (FindPuzzle::Own, _) | (FindPuzzle::Next, Some(Source::Own | Source::LastRound)) => {
            let search = MistakeSearch { rounds_left: practice.rounds_to_search(), current: None };
            return commands.insert_resource(Search::Mistakes(search));
        }
        _ if !downloads.has(File::Puzzles) => {
            return commands.insert_resource(Search::Collection(*find));
        }
        (FindPuzzle::Daily, _) => practice.daily_task(variant, today),
        (FindPuzzle::OfDay(day), _) => practice.daily_task(variant, day),
        (FindPuzzle::DailyIn(variant), _) => practice.daily_task(variant, today),
        (FindPuzzle::In(lesson), _) => practice.task_in(lesson),
        (FindPuzzle::Next, Some(Source::Course(place))) => practice.task_after(place),
        (FindPuzzle::Next, Some(Source::Daily(day) | Source::OtherDay(day)))
            if day != today && !practice.has_solved_daily(today) =>
        {
            practice.daily_task(variant, today)
        }
        (FindPuzzle::Next, _) => None,
    };
    match task {
        Some(task) => commands.trigger(BeginPuzzle(task)),
        None => commands.trigger(ShowPuzzles),
    }
}

fn fix_mistake(fix: On<FixMistake>, mut commands: Commands) {
    commands.trigger(BeginPuzzle(Task { puzzle: fix.0.clone(), source: Source::LastRound }));
}

fn pose_puzzle(pose: On<PosePuzzle>, mut commands: Commands) {
    let poser = Box::new(Poser::new(pose.0.clone()));
    commands.insert_resource(Search::Position(pose.0.variant(), poser));
}

fn cancel_on_move(placed: On<MarkPlaced>, mut commands: Commands, search: Option<Res<Search>>) {
    if search.is_some() && placed.mover == Mover::Person {
        stop_searching(&mut commands);
    }
}

fn stop_searching(commands: &mut Commands) {
    commands.remove_resource::<Search>();
    commands.trigger(ClearNotice);
}

fn search(
    mut commands: Commands,
    open_activities: Res<OpenActivities>,
    downloads: Res<Downloads>,
    mut thinking: ThinkingTime,
    mut journal: ResMut<Journal>,
    mut search: ResMut<Search>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if open_activities.is_changed() && !search.is_added() {
        return stop_searching(&mut commands);
    }
    let found = match &mut *search {
        Search::Collection(find) if downloads.has(File::Puzzles) => return commands.trigger(*find),
        Search::Collection(_) => return commands.trigger(AwaitFile(File::Puzzles)),
        // Only the collection can tell whether a link is to a daily puzzle.
        Search::Position(..) if downloads.is_under_way(File::Puzzles) => {
            return commands.trigger(AwaitFile(File::Puzzles));
        }
        Search::Position(variant, poser) => {
            let Some(slice) = thinking.slice(*variant) else { return };
            slice.work(|| poser.step()).then(|| {
                let puzzle = poser.answer().map_err(Phrase::from)?;
                Ok(Practice::of(&journal).task_of(puzzle))
            })
        }
        Search::Mistakes(mistakes) => match Practice::of(&journal).due_task() {
            Some(task) => Some(Ok(task)),
            None if mistakes.is_done() => Some(Err(phrase!("no-mistakes-left"))),
            None => {
                let Some(slice) = thinking.slice(mistakes.most_demanding_game()) else { return };
                slice.work(|| mistakes.step(&mut journal));
                None
            }
        },
    };
    redraw.write(RequestRedraw);
    let Some(found) = found else { return commands.trigger(Notify(phrase!("looking-for-puzzle"))) };
    stop_searching(&mut commands);
    match found {
        Ok(task) => commands.trigger(BeginPuzzle(task)),
        Err(why) => commands.trigger(Notify(why)),
    }
}

impl MistakeSearch {
    fn is_done(&self) -> bool {
        self.rounds_left.is_empty() && self.current.is_none()
    }

    /// Ultimate, if any of its rounds is left. A slice may go through many rounds.
    fn most_demanding_game(&self) -> Variant {
        let has_ultimate = self.rounds_left.iter().any(|it| it.variant == Variant::Ultimate);
        if has_ultimate { Variant::Ultimate } else { Variant::Classic }
    }

    /// Works briefly, and says whether to go on: not once it has saved what a round held.
    fn step(&mut self, journal: &mut Journal) -> bool {
        if self.current.is_none() {
            let Some(record) = self.rounds_left.pop() else { return false };
            let is_here = |&mark: &Mark| record.players.of(mark) == Player::Person;
            let sides = Mark::ALL.into_iter().filter(is_here).collect();
            let miner = record.round().map(|round| Box::new(Miner::new(round.game, sides)));
            self.current = miner.map(|miner| (record.trail, miner));
        }
        let Some((trail, miner)) = self.current.take_if(|(_, miner)| !miner.step()) else {
            return true;
        };
        // A round that was quick to go through, and held nothing new, is not worth an entry.
        let (was_quick, puzzles) = (miner.is_exact(), miner.finish());
        let practice = Practice::of(journal);
        if was_quick && puzzles.iter().all(|puzzle| practice.knows_mistake(puzzle)) {
            return true;
        }
        journal.save_mistakes(&trail, &puzzles);
        false
    }
}
