//! The collection, proven by plain solvers, and how a puzzle judges every move.

use std::collections::BTreeSet;

use super::super::puzzle::*;
use super::*;

/// Each move's result, 1, 0 or -1, by nothing of Ultimate's engine.
fn results(position: Position) -> Vec<(Move, i8)> {
    let result = |value: Value| value.points() as i8 - i8::from(value < Value::Draw);
    match position.variant() {
        Variant::Ultimate => exhaustive::results(position, 20_000_000).unwrap(),
        Variant::Classic => {
            position.legal_moves().map(|mv| (mv, result(minimax(position, mv, 9)))).collect()
        }
        _ => analyse(position).moves.iter().map(|it| (it.mv, result(it.value.unwrap()))).collect(),
    }
}

/// Tries every move, and follows a right one to the end. Says how many moves that took.
fn prove(puzzle: &Puzzle, game: &Game) -> usize {
    let (needed, mut next) = (i8::from(puzzle.goal == Goal::Win), None);
    let best = Thinker::coach(game.position()).answer().choice.unwrap().mv;
    for (mv, result) in results(game.position()) {
        let mut game = game.clone();
        game.play(mv).unwrap();
        match puzzle.judge(&game, &Thinker::coach(game.position()).answer()) {
            Judgement::Wrong(_) => assert!(result < needed && mv != best, "{puzzle}: {game}"),
            Judgement::Unproven | Judgement::OtherIdea => panic!("{puzzle}: {game}"),
            Judgement::Solved => assert!(result >= needed, "{puzzle}: {game}"),
            Judgement::Right(answer) => {
                assert!(result >= needed, "{puzzle}: {game}");
                game.play(answer.mv).unwrap();
                next = next.or((mv == best && !puzzle.is_met_by(&game)).then_some(game));
            }
        }
    }
    1 + next.map_or(0, |game| prove(puzzle, &game))
}

fn check(puzzle: &Puzzle) {
    let results: BTreeSet<_> = results(puzzle.game.position()).iter().map(|it| it.1).collect();
    let (best, most) = if puzzle.goal == Goal::Win { (1, 4) } else { (0, 3) };
    assert!(results.len() > 1 && results.last() == Some(&best), "{puzzle}: {results:?}");
    assert!(prove(puzzle, &puzzle.game) <= most, "{puzzle}");
}

#[test]
fn every_puzzle_of_the_course_is_proven() {
    course().iter().for_each(|(_, puzzle)| check(puzzle));
    let names: BTreeSet<_> = course().iter().map(|(_, puzzle)| puzzle.name()).collect();
    assert_eq!(names.len(), 60);
    assert!(Lesson::ALL.iter().all(|&lesson| course().iter().any(|it| it.0 == lesson)));
}

#[test]
fn every_daily_puzzle_is_proven_and_comes_again_only_turned_and_after_a_year() {
    for (variant, count) in Variant::ALL.into_iter().zip([157, 366, 366]) {
        let days: Vec<_> =
            (20_000..20_000 + count).map(|day| daily(variant, day).unwrap()).collect();
        days.iter().step_by(if is_thorough() { 1 } else { 25 }).for_each(check);
        assert!(days.iter().all(|puzzle| puzzle.game.variant() == variant));
        let names: BTreeSet<_> = days.iter().map(Puzzle::name).collect();
        assert_eq!(names.len(), count as usize);
        let again = daily(variant, 20_000 + count).unwrap();
        assert!(again != days[0] && again.name() == days[0].name());
    }
}

#[test]
fn a_position_that_makes_no_puzzle_says_why() {
    let pose = |text| {
        let game = link::read(text).unwrap();
        let analysis = Thinker::rating_all(game.position(), 1000, 0).answer();
        Puzzle::pose(game, &analysis).map(|puzzle| puzzle.goal)
    };
    assert_eq!(pose("classic/1-2-5-9"), Ok(Goal::Win));
    assert_eq!(pose("classic/1"), Ok(Goal::Save));
    assert_eq!(pose("classic/"), Err(NoPuzzle::NothingToFind));
    assert_eq!(pose("classic/1-2-5"), Err(NoPuzzle::NothingToFind));
    assert_eq!(pose("classic/1-4-2-5-3"), Err(NoPuzzle::Over));
    assert_eq!(pose("ultimate/55-51"), Err(NoPuzzle::Unproven));
}

#[test]
fn each_proven_mistake_of_a_side_becomes_a_puzzle() {
    let mined = |side| {
        let game = Game::parse(Variant::Classic, "1 4 2 5 9 6").unwrap();
        Miner::new(game, vec![side]).finish().iter().map(Puzzle::to_string).collect::<Vec<_>>()
    };
    assert_eq!(mined(Mark::X), ["win classic/1-4-2-5"]);
    assert_eq!(mined(Mark::O), ["save classic/1"]);
}

#[test]
fn the_hint_for_each_puzzle_of_the_course_applies_its_lesson() {
    for (lesson, puzzle) in course() {
        let position = puzzle.game.position();
        let best = Thinker::coach(position).answer().choice.unwrap();
        assert!(lesson.is_applied_by(position, best.mv), "{puzzle}");
    }
}

#[test]
fn a_round_with_no_proven_mistake_gives_an_estimate_that_is_stored_turned_and_judged() {
    let game = Game::parse(Variant::Ultimate, LOST_BY_DEGREES).unwrap();
    let mined = Miner::new(game.clone(), vec![Mark::X]).finish();
    let puzzle = mined.iter().find(|it| it.game.moves().len() == 30).expect("move 31");
    let Goal::Estimate(answers) = puzzle.goal else { panic!("{puzzle}") };
    assert!(!answers.contains(&game.moves()[30]));

    let image = puzzle.images().nth(5).unwrap();
    assert_eq!(image.to_string().parse().as_ref(), Ok(&image));
    assert_eq!(Poser::new(image.game.clone()).answer().as_ref(), Ok(&image));
    let is_solved_by = |&mv: &Move| {
        let mut game = image.game.clone();
        game.play(mv).unwrap();
        let replies = Thinker::rating_all(game.position(), 100, 0).answer();
        image.judge(&game, &replies) == Judgement::Solved
    };
    let solving: BTreeSet<_> = image.game.legal_moves().into_iter().filter(is_solved_by).collect();
    assert_eq!(solving.len(), BTreeSet::from(answers).len());
    assert!(solving.contains(&Thinker::coach(image.game.position()).answer().choice.unwrap().mv));
}

/// `scripts/bench mistakes` runs this. The rounds are those that levels 3 to 6 lose to the level
/// two above them.
#[test]
#[ignore = "a benchmark"]
fn share_of_lost_rounds_that_give_a_puzzle() {
    let (mut lost, mut proven, mut estimated, mut replies) = (0, 0, 0, 0);
    for seed in 0.. {
        let (level, side) = (2 + seed % 4, Mark::ALL[seed / 4 % 2]);
        let mut players = [level, level + 2].map(|it| Computer::new(Level::ALL[it], seed as u64));
        let mut game = Game::new(Variant::Ultimate, Mark::X);
        while let Some(turn) = game.turn() {
            game.play(players[usize::from(turn != side)].choose(&game).unwrap()).unwrap();
        }
        if game.outcome() != Some(Outcome::Won(!side)) {
            continue;
        }
        let puzzles = Miner::new(game, vec![side]).finish();
        let is_estimate = |it: &Puzzle| matches!(it.goal, Goal::Estimate(_));
        if puzzles.iter().any(|it| it.side() != side) {
            replies += 1;
        } else if !puzzles.iter().all(is_estimate) {
            proven += 1;
        } else if !puzzles.is_empty() {
            estimated += 1;
        }
        lost += 1;
        if lost == 100 {
            break;
        }
    }
    println!("Of {lost} lost rounds, these give a puzzle:");
    println!("{proven} proven, {estimated} estimated, and {replies} of the reply to a mistake.");
    assert!(proven + estimated + replies >= 90);
}
