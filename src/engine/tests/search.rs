use fastrand::Rng;

use super::super::symmetry::Symmetry;
use super::*;

fn ultimate(text: &str) -> Game {
    Game::parse(Variant::Ultimate, text).unwrap()
}

#[test]
fn a_search_takes_its_steps_and_rates_every_legal_move() {
    let mut rng = Rng::with_seed(6);
    for steps in [1, 2, 127, 128, 129, 3000] {
        let game = random_game(Variant::Ultimate, rng.usize(..30), &mut rng);
        let think = || Thinker::rating_all(game.position(), steps, 9).answer();
        let analysis = think();
        assert_eq!(analysis, think());
        assert_eq!(analysis.playouts, Some(steps));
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

#[test]
fn moves_that_are_equal_by_symmetry_are_rated_equally() {
    let chances = |text: &str| {
        let analysis = Thinker::rating_all(ultimate(text).position(), 2000, 1).answer();
        move |mv| analysis.of(Move::from_digits(mv).unwrap()).unwrap().chance
    };
    for (game, equals, other) in [
        ("", &["12", "14", "32", "36", "74", "78", "96", "98"][..], "11"),
        ("55", &["51", "53", "57", "59"], "52"),
        ("55 51", &["12", "14"], "13"),
    ] {
        let chance = chances(game);
        assert!(equals.iter().all(|mv| chance(mv) == chance(equals[0])), "{game}");
        assert_ne!(chance(other), chance(equals[0]));
    }
    // The second game is the first, turned a quarter clockwise.
    assert_eq!(chances("12 26 67")("73"), chances("36 68 81")("19"));
}

#[test]
fn a_mirror_image_has_the_mirrored_moves() {
    let mut rng = Rng::with_seed(8);
    for count in (0..60).cycle().take(300) {
        let game = random_game(Variant::Ultimate, count, &mut rng);
        let Position::Ultimate(position) = game.position() else { unreachable!() };
        let symmetry = Symmetry::canonical_for(&position);
        let mut image = Game::new(Variant::Ultimate, game.opener());
        game.moves().iter().for_each(|&mv| image.play(symmetry.of_move(mv)).unwrap());
        assert_eq!(image.position(), Position::Ultimate(symmetry.of_position(&position)));
    }
}

#[test]
fn the_tree_is_kept_for_the_same_game_and_for_no_other() {
    let think = |earlier, game: &Game| {
        let mut thinker = Thinker::resume(earlier, game.position(), Level::Master, 1);
        (thinker.answer(), thinker)
    };
    let mut game = ultimate("12 26 67 73 35");
    let (_, earlier) = think(None, &game);
    for other in [ultimate("12 26 67"), ultimate("12 26 67 74 45"), ultimate("o 12 26 67 73 35")] {
        assert_eq!(think(Some(earlier.clone()), &other).0, think(None, &other).0);
    }
    for _ in 0..2 {
        game.play(think(None, &game).0.choice.unwrap().mv).unwrap();
    }
    let [kept, fresh] = [Some(earlier), None].map(|earlier| think(earlier, &game).0);
    assert!(kept.moves.iter().map(|rated| rated.mv).eq(game.legal_moves()));
    assert_ne!(kept.moves, fresh.moves);
}

#[test]
fn a_computer_can_be_asked_about_any_game_in_any_order() {
    let (mut rng, mut computer) = (Rng::with_seed(9), Computer::new(Level::Hard, 1));
    for _ in 0..60 {
        let whole = random_game(Variant::Ultimate, 81, &mut rng);
        for _ in 0..10 {
            let mut game = whole.clone();
            game.truncate(rng.usize(..=whole.moves().len()));
            match computer.choose(&game) {
                Some(mv) => game.play(mv).unwrap(),
                None => assert!(game.outcome().is_some()),
            }
        }
    }
}
