//! Ultimate's proofs and Expert's late moves, held to exhaustive search.

use fastrand::Rng;

use super::*;

fn free_squares(position: Position) -> usize {
    let Position::Ultimate(rules) = position else { unreachable!() };
    Square::ALL.map(|board| rules.free(board).len()).iter().sum()
}

/// The first running position of a seeded game that has at most so many free squares. Random
/// games are mostly lopsided, so every other one is between two levels.
fn endgame(seed: u64, free: usize) -> Option<Position> {
    let mut rng = Rng::with_seed(seed);
    let mut game = random_game(Variant::Ultimate, [81, 6][seed as usize % 2], &mut rng);
    let mut computer = Computer::new(Level::Sharp, seed);
    while let Some(mv) = computer.choose(&game) {
        game.play(mv).unwrap();
    }
    let mut positions = (0..game.moves().len()).map(|count| game.position_after(count));
    positions.find(|&position| free_squares(position) <= free)
}

/// Checks this many positions that the solver can finish, from these numbers of free squares.
fn hold_to_the_solver(count: usize, free: std::ops::Range<usize>) {
    let positions = (0..).zip(free.cycle()).filter_map(|(seed, free)| endgame(seed, free));
    let solved = positions.filter_map(|it| Some((it, exhaustive::results(it, 3_000_000)?)));
    let (mut proofs, mut moves, mut choices) = (0, 0, 0);
    for (position, results) in solved.take(count) {
        let points = |mv| results.iter().find(|it| it.0 == mv).map(|it| f32::from(it.1 + 1) / 2.0);
        let analyses = [
            analyse(position),
            // Short searches prove less, and their small trees are pruned on the way.
            Thinker::rating_all(position, 5, 1).answer(),
            Thinker::rating_all(position, 2000, 1).answer(),
        ];
        for rated in analyses.iter().flat_map(|analysis| &analysis.moves) {
            let proven = rated.value.map(Value::points);
            assert!(proven.is_none() || proven == points(rated.mv), "{rated:?} in {position:?}");
            (proofs, moves) = (proofs + usize::from(proven.is_some()), moves + 1);
        }
        let best = results.iter().max_by_key(|it| it.1).unwrap();
        assert_eq!(points(analyses[0].choice.unwrap().mv), points(best.0), "{position:?}");
        choices += usize::from(results.iter().any(|it| it.1 < best.1));
    }
    println!("{count} positions, {choices} with a move that gives up a result; {proofs} proofs");
    assert!(proofs > moves / 3 && choices > count / 3, "the positions test too little");
}

#[test]
fn no_proof_is_wrong_and_expert_gives_up_no_result() {
    hold_to_the_solver(if is_thorough() { 300 } else { 36 }, 11..20);
}

#[test]
#[ignore = "takes minutes; `scripts/bench endgames` runs it"]
fn nor_at_the_limit_of_the_solver() {
    hold_to_the_solver(300, 20..29);
}

#[test]
fn expert_takes_a_deep_win_over_a_plain_tie() {
    let moves = "23 33 32 27 79 99 94 44 43 34 48 83 37 73 39 92 24 45 59 98 89 95 53 38 87 74 41 \
                 16 69 78 86 62 21 17 72 28 82 26 63 36 65 52 25 57 76 66 61 11 12";
    let game = Game::parse(Variant::Ultimate, moves).unwrap();
    let best = analyse(game.position()).choice.unwrap();
    assert!(best.mv.to_string() == "22" && matches!(best.value, Some(Value::Win(_))), "{best:?}");
}

#[test]
fn small_endgames_get_their_exact_lengths() {
    for position in (0..).filter_map(|seed| endgame(seed, 9)).take(150) {
        let analysis = Thinker::rating_all(position, Level::Expert.steps(), 1).answer();
        assert!(analysis.playouts < Some(Level::Expert.steps()));
        for rated in &analysis.moves {
            assert_eq!(rated.value, Some(minimax(position, rated.mv, 81)));
            assert!(rated.value <= analysis.choice.unwrap().value);
        }
        assert_eq!(analyse(position).choice.unwrap().value, analysis.choice.unwrap().value);
    }
}
