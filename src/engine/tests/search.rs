use fastrand::Rng;

use super::*;

/// Running games with few enough free squares to try every line of play.
fn endgames(count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(5);
    let near_the_end = move || {
        let game = random_game(Variant::Ultimate, 81, &mut rng);
        game.position_after(game.moves().len() - rng.usize(1..8))
    };
    let is_small = |position: &Position| {
        let Position::Ultimate(rules) = position else { unreachable!() };
        Square::ALL.map(|board| rules.free(board).len()).iter().sum::<usize>() <= 9
    };
    std::iter::repeat_with(near_the_end).filter(is_small).take(count)
}

#[test]
fn endgames_are_proven_exactly() {
    for position in endgames(150) {
        let analysis = analyse(position);
        assert!(analysis.playouts < Some(Level::Expert.playouts()));
        for rated in &analysis.moves {
            assert_eq!(rated.value, Some(minimax(position, rated.mv, 81)));
            assert!(rated.value <= analysis.choice.unwrap().value);
        }
    }
}

#[test]
fn a_short_search_proves_nothing_false() {
    for (position, playouts) in endgames(150).zip((1..40).cycle()) {
        for rated in Thinker::with_playouts(position, Level::Expert, playouts, 1).finish().moves {
            assert!(rated.value.is_none_or(|value| value == minimax(position, rated.mv, 81)));
        }
    }
}

#[test]
fn a_search_runs_its_playouts_and_rates_every_legal_move() {
    let mut rng = Rng::with_seed(6);
    for playouts in [1, 2, 255, 256, 257, 3000] {
        let game = random_game(Variant::Ultimate, rng.usize(..30), &mut rng);
        let think = || Thinker::with_playouts(game.position(), Level::Expert, playouts, 9).finish();
        let analysis = think();
        assert_eq!(analysis, think());
        assert_eq!(analysis.playouts, Some(playouts));
        assert!(analysis.moves.iter().map(|rated| rated.mv).eq(game.legal_moves()));
        assert!(analysis.moves.iter().all(|rated| (0.0..=1.0).contains(&rated.chance)));
    }
}

#[test]
fn a_finished_game_has_nothing_to_search() {
    let game = random_game(Variant::Ultimate, 81, &mut Rng::with_seed(7));
    let analysis = analyse(game.position());
    assert_eq!((analysis.choice, analysis.playouts, analysis.moves.len()), (None, Some(0), 0));
}
