//! Finds the course's puzzles and the daily ones, grades them, and writes `assets/puzzles.txt`.
//!
//! It looks through seeded games between the weaker levels, whose positions are those that people
//! reach. A puzzle is kept only if every move in it is proven.

// The engine is private to the library, so it is compiled in here, where much of it goes unused.
#[allow(dead_code, unused_imports)]
#[path = "../src/engine/mod.rs"]
mod engine;
#[allow(dead_code, unused_imports)]
#[path = "../src/rules/mod.rs"]
mod rules;

use std::{collections::HashSet, fs, io};

use engine::{
    Computer, Hint, Level, Reason, Sign, Thinker, Value,
    puzzle::{Goal, Lesson, Puzzle},
};
use fastrand::Rng;
use rules::{Game, Mark, Position, Square, Variant};

/// How many of each game there are among the daily puzzles.
const DAILY: [(Variant, usize); 3] =
    [(Variant::Classic, 20), (Variant::Vanishing, 60), (Variant::Ultimate, 120)];
/// Ultimate's have at most so many free squares, so that a plain solver can check them.
const FREE_SQUARES: usize = 16;
/// A win takes at most so many of the player's moves.
const LONGEST: u8 = 4;

struct Found {
    puzzle: Puzzle,
    lesson: Option<Lesson>,
    /// How many moves ahead one must see, plus the doublings of the odds against a guess.
    grade: u32,
}

fn main() -> io::Result<()> {
    let mut rng = Rng::with_seed(1);
    let mut found = Vec::new();
    for (variant, _) in DAILY {
        search(variant, &mut rng, &mut found);
    }
    let mut lines = Vec::new();
    let mut list = |word, it: Found| lines.push(format!("{word} {} {}\n", it.grade, it.puzzle));
    for lesson in Lesson::ALL {
        let count = if matches!(lesson, Lesson::TakeTheWin | Lesson::Block) { 6 } else { 8 };
        let chosen = take(&mut found, count, |it| it.lesson == Some(lesson));
        chosen.into_iter().for_each(|it| list(lesson.word(), it));
    }
    let mut daily = Vec::new();
    for (variant, count) in DAILY {
        let suits = |it: &Found| it.puzzle.game.variant() == variant && it.grade >= 4;
        daily.extend(take(&mut found, count, suits));
    }
    rng.shuffle(&mut daily);
    daily.into_iter().for_each(|it| list("daily", it));
    println!("{} puzzles", lines.len());
    fs::write("assets/puzzles.txt", lines.concat())
}

/// Evenly spread from the easiest of those that suit to the hardest.
fn take(found: &mut Vec<Found>, count: usize, suits: impl Fn(&Found) -> bool) -> Vec<Found> {
    let mut places: Vec<_> = (0..found.len()).filter(|&place| suits(&found[place])).collect();
    assert!(places.len() >= count, "only {} of {count} were found", places.len());
    places.sort_by_key(|&place| found[place].grade);
    let chosen: Vec<_> =
        (0..count).map(|it| places[it * (places.len() - 1) / (count - 1)]).collect();
    let mut place = 0..;
    let is_chosen = |_: &mut Found| place.next().is_some_and(|place| chosen.contains(&place));
    let mut taken: Vec<_> = found.extract_if(.., is_chosen).collect();
    taken.sort_by_key(|it| it.grade);
    taken
}

fn search(variant: Variant, rng: &mut Rng, found: &mut Vec<Found>) {
    let mut seen = HashSet::new();
    for _ in 0..2500 {
        let mut computer = Computer::new(Level::ALL[rng.usize(1..5)], rng.u64(..));
        let mut game = Game::new(variant, Mark::X);
        while let Some(mv) = computer.choose(&game) {
            let is_new = |it: &Found| {
                let looks: Vec<_> = it.puzzle.images().map(|it| look(it.game.position())).collect();
                seen.insert(looks.into_iter().min())
            };
            let puzzle = consider(&game).filter(is_new);
            // Two of one Ultimate game would be much alike.
            let is_enough = puzzle.is_some() && variant.has_small_boards() && rng.bool();
            found.extend(puzzle);
            if is_enough || game.play(mv).is_err() {
                break;
            }
        }
    }
}

fn look(position: Position) -> Vec<(Option<bool>, bool)> {
    let is_movers = |mv| position.mark_at(mv).map(|mark| mark == position.turn());
    position.variant().moves().map(|mv| (is_movers(mv), position.is_vanishing(mv))).collect()
}

fn consider(game: &Game) -> Option<Found> {
    let position = game.position();
    let is_too_open = matches!(position, Position::Ultimate(rules)
        if Square::ALL.map(|board| rules.free(board).len()).iter().sum::<usize>() > FREE_SQUARES);
    if is_too_open || position.moves_left().is_some_and(|left| left < 30) {
        return None;
    }
    let analysis = Thinker::rating_all(position, 3000, 0).finish();
    let values: Vec<_> = analysis.moves.iter().map(|rated| rated.value).collect::<Option<_>>()?;
    let (puzzle, hint) =
        (Puzzle::pose(game.clone(), &analysis).ok()?, Hint::new(position, &analysis)?);
    let wrong = analysis.moves.iter().filter(|rated| puzzle.goal.is_missed_by(rated)).count();
    // To win one must see to the end, and to save the game to the end of the slowest loss.
    let sight = match puzzle.goal {
        Goal::Win => values.iter().max(),
        Goal::Save => values.iter().filter(|&&value| value < Value::Draw).max(),
    };
    let sight = sight?.plies().filter(|&plies| plies <= 2 * LONGEST)?;
    let odds = values.len() / (values.len() - wrong);
    let is_plain_guess = position.variant().has_small_boards() && odds < 3;
    let grade = u32::from(sight) + odds.ilog2();
    (!is_plain_guess).then(|| Found { lesson: lesson(&puzzle, &hint, sight), puzzle, grade })
}

fn lesson(puzzle: &Puzzle, hint: &Hint, sight: u8) -> Option<Lesson> {
    let next = puzzle.game.position().after(hint.mv);
    let gives_board = next.legal_moves().any(|reply| next.board_won_by(reply).is_some());
    let sends = hint.signs.iter().any(|sign| matches!(sign, Sign::Sends(_)));
    Some(match (puzzle.game.variant(), hint.reason) {
        (Variant::Classic, Reason::Wins) => Lesson::TakeTheWin,
        (Variant::Classic, Reason::Blocks) => Lesson::Block,
        (Variant::Classic, Reason::Forks) => Lesson::Fork,
        (Variant::Classic, Reason::StopsFork) => Lesson::StopAFork,
        (Variant::Vanishing, Reason::UsesVanishing) => Lesson::VanishingMark,
        (Variant::Ultimate, Reason::OnlySafe | Reason::SendsSafely) if sight <= 4 => {
            Lesson::SendWell
        }
        (Variant::Ultimate, Reason::ForcesWin(..=3)) if gives_board && sends => {
            Lesson::GiveUpABoard
        }
        (Variant::Ultimate, Reason::ForcesWin(..=3)) if !gives_board => Lesson::WinByForce,
        _ => return None,
    })
}
