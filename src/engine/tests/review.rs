//! What the review and the hint say, in English.

use super::*;
use crate::journal::Players;
use crate::words::Phrase;

const A: &str = "44 41 12 22 21 11 15 54 46 63 37 75 59 98 83 32 29 99 97 74 45 51 18 82";
const B: &str = "24 43 32 29 98 83 34 44 45 54 46 67 75 53 33 35 59 93 31 18 86 63 41 13 49 99 97 71 \
                 16 61 19 91 12 27 77 72 28 88 89 94 73 52 21 15 51 14 26 65 55";
const C_AFTER_A: &str = "25 57 76 64 73 39 93 36 68 88 87 79 96 69 95 78 86 67 77 72 33 38 81 35";

fn english(comment: &Comment) -> String {
    Phrase::comment(comment, Players::default()).to_string()
}

fn review(variant: Variant, text: &str) -> Review {
    Reviewer::new(Game::parse(variant, text).unwrap()).finish()
}

fn closely(review: &mut Review, number: usize) -> Comment {
    while review.look_closer(number - 1) {}
    review.comment(number - 1)
}

fn hint(position: Position) -> Hint {
    Hint::new(position, &Thinker::coach(position).answer()).unwrap()
}

#[test]
fn the_review_says_what_decided_the_game() {
    for (text, conclusion) in [
        ("1 2 5 9 7 3 4", "Move 2 lost the game: after a corner, only the centre would have held."),
        ("5 2 1 9 7 3 4", "Move 2 lost the game: after the centre, only a corner would have held."),
        ("1 5 9 3 7 4 8", "Move 4 allowed a fork, and lost the game: only a side would have held."),
        ("1 5 2 4 3", "Move 4 lost the game: the top right had to be blocked."),
        ("1 4 2 5 9 6", "Move 5 missed a win in one for X, at the top right."),
        ("5 1 9 3 2 8 4 6 7", "A faultless tie: neither side slipped."),
    ] {
        assert_eq!(english(&review(Variant::Classic, text).conclusion()), conclusion);
    }
    let fork = review(Variant::Classic, "1 2 5 9 7 3 4").comment(4);
    assert_eq!(english(&fork), "Move 5 made a fork: two threats at once.");
}

#[test]
fn in_every_classic_game_the_mistakes_and_the_turning_point_are_the_solvers() {
    for game in every_game(Variant::Classic) {
        let values = |step| {
            let position = game.position_after(step);
            let values = super::super::solver::values(position);
            let played = values.iter().find(|(mv, _)| *mv == game.moves()[step]).unwrap().1;
            (played, values.iter().map(|it| it.1).max().unwrap())
        };
        let changes = |&step: &usize| values(step).0.points() < values(step).1.points();
        let review = Reviewer::new(game.clone()).finish();
        assert_eq!(review.turning_point(), (0..game.moves().len()).rfind(changes));
        let Some(step) = game.moves().len().checked_sub(1) else { continue };
        let ((played, best), comment) = (values(step), review.comment(step));
        let expected = match best {
            Value::Win(1) if played != best => Some(Harm::MissedWinInOne),
            Value::Loss(4..) if played == Value::Loss(2) => Some(Harm::AllowedWinInOne),
            _ if !changes(&step) => None,
            Value::Win(_) => Some(Harm::MissedWin),
            _ if played == Value::Loss(4) => Some(Harm::AllowedFork),
            _ => Some(Harm::Lost),
        };
        assert_eq!(comment.mistake().map(|it| it.harm), expected, "{game}");
        assert!(comment.mistake().is_none_or(|it| it.best.value == Some(best)));
        assert!(english(&comment).starts_with("Move "));
    }
}

#[test]
fn a_perfect_vanishing_win_blames_nobody() {
    let mut game = Game::new(Variant::Vanishing, Mark::X);
    let mut expert = Computer::new(Level::Expert, 1);
    while let Some(mv) = expert.choose(&game) {
        game.play(mv).unwrap();
    }
    assert_eq!(game.moves().len(), 13);
    assert!(english(&Reviewer::new(game).finish().conclusion()).starts_with("X could force a win"));
}

#[test]
fn a_hint_in_ultimate_says_that_a_move_wins_its_board() {
    let hint = hint(Game::parse(Variant::Ultimate, A).unwrap().position());
    assert_eq!((hint.mv.to_string(), hint.reason.word()), ("25".into(), "wins-board"));
    assert!(Phrase::from(&hint).to_string().contains("it wins that board"));
}

#[test]
fn a_missed_win_in_one_is_called_that() {
    let said = "Move 47 missed a win in one for X, at the centre of the centre board.";
    assert!(english(&closely(&mut review(Variant::Ultimate, B), 47)).starts_with(said));
}

#[test]
fn after_a_closer_look_the_review_agrees_with_the_hint() {
    let mut review = review(Variant::Ultimate, &format!("{A} {C_AFTER_A}"));
    for number in [29, 31] {
        let (comment, hint) = (closely(&mut review, number), hint(review.position(number - 1)));
        assert_eq!(review.analysis(number - 1).choice.unwrap().mv, hint.mv);
        let is_proven = matches!(hint.reason, Reason::ForcesWin(_));
        assert!(!is_proven || !english(&comment).contains('%'), "{comment:?}");
    }
}

#[test]
fn moves_that_are_equal_by_symmetry_stay_equal_in_a_review() {
    let review = review(Variant::Ultimate, "12 25 51");
    let chance = |mv| review.analysis(0).of(Move::from_digits(mv).unwrap()).unwrap().chance;
    assert_eq!(["14", "32", "36", "74", "78", "96", "98"].map(chance), [chance("12"); 7]);
}

#[test]
fn a_proven_result_is_never_worded_as_a_percentage() {
    let (mut rng, mut harms) = (fastrand::Rng::with_seed(1), std::collections::HashSet::new());
    for variant in [[Variant::Ultimate; 4], [Variant::Vanishing; 4]].concat() {
        let review = Reviewer::new(random_game(variant, 81, &mut rng)).finish();
        for step in 0..review.game.moves().len() {
            let ([played, best], comment) =
                (review.played_and_best(step).unwrap(), review.comment(step));
            let is_proven = played.value.is_some() || best.least == 1.0 && review.is_mistake(step);
            assert!(!is_proven || !english(&comment).contains('%'), "{comment:?}");
            harms.extend(comment.mistake().map(|it| std::mem::discriminant(&it.harm)));
        }
    }
    assert!(harms.len() >= 6);
}

#[test]
fn a_mistake_in_ultimate_says_and_draws_what_the_opponent_gets() {
    let (mut rng, mut kinds) = (fastrand::Rng::with_seed(2), std::collections::HashSet::new());
    for _ in 0..4 {
        let review = Reviewer::new(random_game(Variant::Ultimate, 81, &mut rng)).finish();
        for step in 0..review.game.moves().len() - 1 {
            let comment = review.comment(step);
            let Some(mistake) = comment.mistake() else { continue };
            let (gain, them, next) =
                (mistake.gain.unwrap(), !mistake.mover, review.position(step + 1));
            let reply = review.analysis(step + 1).choice.unwrap();
            let has_line_on = |on| {
                let is_it = |sign: &Sign| matches!(*sign, Sign::Line { mark, board, .. } if (mark, board) == (them, Some(on)));
                mistake.signs.iter().any(is_it)
            };
            let is_true = match gain {
                Gain::Game(moves) => reply.value == Some(Value::Win(2 * moves - 1)),
                Gain::Board(board) => {
                    next.board_won_by(reply.mv) == Some(board) && has_line_on(board)
                }
                Gain::LaterBoard(board) | Gain::Threat(board) => has_line_on(board),
                Gain::Tie => reply.least == 0.5,
                Gain::Choice => next.forced_board().is_none(),
                Gain::Reply(mv) => mv == reply.mv,
            };
            assert!(is_true && mistake.signs.contains(&Sign::Reply(them, reply.mv)), "{mistake:?}");
            assert!(
                english(&comment).contains(&format!(". As played, {them} ")),
                "{}",
                english(&comment)
            );
            kinds.insert(std::mem::discriminant(&gain));
        }
    }
    assert!(kinds.len() >= 4);
}

#[test]
fn a_best_line_is_legal_and_a_proven_one_ends_as_its_value_says() {
    let (mut rng, mut ended) = (fastrand::Rng::with_seed(3), 0);
    for variant in Variant::ALL.into_iter().cycle().take(150) {
        let mut game = random_game(variant, 81, &mut rng);
        game.truncate(game.moves().len().saturating_sub(rng.usize(1..12)));
        let (mover, mut thinker) =
            (game.turn().unwrap(), Thinker::rating_all(game.position(), 2000, 0));
        for rated in thinker.answer().moves {
            let (line, mut game) = (thinker.line(rated), game.clone());
            line.iter().for_each(|&mv| game.play(mv).unwrap());
            assert_eq!(line[0], rated.mv);
            let expected = match rated.value {
                Some(Value::Win(..=5)) => Outcome::Won(mover),
                Some(Value::Loss(..=6)) => Outcome::Won(!mover),
                Some(Value::Draw) if variant != Variant::Ultimate => Outcome::Draw,
                _ => continue,
            };
            assert_eq!(game.outcome(), Some(expected), "{game}");
            assert!(
                rated.value.and_then(Value::plies).is_none_or(|it| line.len() == usize::from(it))
            );
            ended += usize::from(variant == Variant::Ultimate);
        }
    }
    assert!(ended > 20);
}
