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

use std::collections::HashSet;
use std::{fs, io};

use engine::puzzle::{Goal, Lesson, Puzzle};
use engine::{Computer, Hint, Level, Reason, Sign, Thinker, Value};
use fastrand::Rng;
use rules::{Game, Mark, Position, Square, Variant};

/// How many daily puzzles each game has, if it has that many distinct ones.
const YEAR: usize = 366;
/// Ultimate's have at most so many free squares, so that a plain solver can check them.
const FREE_SQUARES: usize = 16;
/// A win takes at most so many of the player's moves.
const LONGEST: u8 = 4;

struct Found {
    puzzle: Puzzle,
    lesson: Option<Lesson>,
    /// How many moves ahead one must see.
    sight: u8,
    /// That, plus the doublings of the odds against a guess.
    grade: u32,
}

fn main() -> io::Result<()> {
    let mut rng = Rng::with_seed(1);
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    for variant in Variant::ALL {
        search(variant, &mut rng, &mut seen, &mut found);
    }
    let mut lines = Vec::new();
    let mut list =
        |word: &str, it: Found| lines.push(format!("{word} {} {}\n", it.grade, it.puzzle));
    for lesson in Lesson::ALL {
        let count = if matches!(lesson, Lesson::TakeTheWin | Lesson::Block) { 6 } else { 8 };
        let chosen = take(&mut found, count, |it| it.lesson == Some(lesson));
        chosen.into_iter().for_each(|it| list(lesson.word(), it));
    }

    search_all(&Game::new(Variant::Classic, Mark::X), &mut seen, &mut found);
    for variant in Variant::ALL {
        // Classic has so few that only a win in one move is too easy.
        let easiest = if variant == Variant::Classic { 0 } else { 4 };
        let suits =
            |it: &Found| it.puzzle.game.variant() == variant && it.grade >= easiest && it.sight > 1;
        let count = |found: &[Found]| found.iter().filter(|it| suits(it)).count();
        while variant != Variant::Classic && count(&found) < YEAR {
            search(variant, &mut rng, &mut seen, &mut found);
        }
        let wanted = count(&found).min(YEAR);
        let mut daily = take(&mut found, wanted, suits);
        rng.shuffle(&mut daily);
        daily.into_iter().for_each(|it| list(&format!("daily-{}", variant.word()), it));
    }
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

/// How each position that has given a puzzle looks to the side that is to move.
type Seen = HashSet<(String, Option<Vec<(Option<bool>, bool)>>)>;

fn is_new(puzzle: &Puzzle, seen: &mut Seen) -> bool {
    let looks = puzzle.images().map(|it| look(it.game.position()));
    seen.insert((puzzle.game.variant().word(), looks.min()))
}

/// Every position that can follow this one.
fn search_all(game: &Game, seen: &mut Seen, found: &mut Vec<Found>) {
    let (mut waiting, mut visited) = (vec![game.clone()], HashSet::new());
    while let Some(game) = waiting.pop() {
        found.extend(consider(&game).filter(|it| is_new(&it.puzzle, seen)));
        for mv in game.legal_moves() {
            let mut next = game.clone();
            if next.play(mv).is_ok() && visited.insert(next.position()) {
                waiting.push(next);
            }
        }
    }
}

fn search(variant: Variant, rng: &mut Rng, seen: &mut Seen, found: &mut Vec<Found>) {
    for _ in 0..2500 {
        let mut computer = Computer::new(Level::ALL[rng.usize(1..5)], rng.u64(..));
        let mut game = Game::new(variant, Mark::X);
        while let Some(mv) = computer.choose(&game) {
            let puzzle = consider(&game).filter(|it| is_new(&it.puzzle, seen));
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
    let analysis = Thinker::rating_all(position, 3000, 0).answer();
    let values: Vec<_> = analysis.moves.iter().map(|rated| rated.value).collect::<Option<_>>()?;
    let (puzzle, hint) =
        (Puzzle::pose(game.clone(), &analysis).ok()?, Hint::new(position, &analysis)?);
    let wrong = analysis.moves.iter().filter(|rated| puzzle.goal.is_missed_by(rated)).count();
    // To win one must see to the end, and to save the game to the end of the slowest loss.
    let sight = match puzzle.goal {
        Goal::Win => values.iter().max(),
        Goal::Save => values.iter().filter(|&&value| value < Value::Draw).max(),
        Goal::Estimate(_) => None,
    };
    let sight = sight?.plies().filter(|&plies| plies <= 2 * LONGEST)?;
    let odds = values.len() / (values.len() - wrong);
    let is_plain_guess = position.variant().has_small_boards() && odds < 3;
    let grade = u32::from(sight) + odds.ilog2();
    (!is_plain_guess).then(|| Found { lesson: lesson(&puzzle, &hint, sight), puzzle, sight, grade })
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
