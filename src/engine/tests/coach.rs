use super::*;
use crate::words::Phrase;

fn english(said: impl Into<Phrase>) -> String {
    said.into().to_string()
}

fn review(variant: Variant, text: &str) -> Review {
    Reviewer::new(Game::parse(variant, text).unwrap(), 1).finish()
}

fn two_threats(position: Position, mv: Move) -> bool {
    let (next, mover) = (position.after(mv), position.turn());
    threats(next, mover).len() >= 2 && threats(next, !mover).is_empty()
}

#[test]
fn every_reason_is_true_for_every_best_move_in_every_position() {
    let mut seen = std::collections::HashSet::new();
    for position in running(Variant::Classic).chain(running(Variant::Vanishing)) {
        let classic = position.variant() == Variant::Classic;
        let analysis = analyse(position);
        let top = analysis.choice.unwrap().value;
        for &best in analysis.moves.iter().filter(|rated| rated.value == top) {
            let (mv, value) = (best.mv, best.value.unwrap());
            let reason = Hint::explain(position, best).reason;
            let holds = match reason {
                Reason::Wins => position.after(mv).outcome() == Some(Outcome::Won(position.turn())),
                Reason::Blocks if classic => {
                    value >= Value::Draw && threats(position, !position.turn()).contains(&mv)
                }
                Reason::Blocks => (analysis.moves.iter())
                    .all(|other| other.mv == mv || other.value == Some(Value::Loss(2))),
                Reason::Forks => classic && value == Value::Win(3) && two_threats(position, mv),
                Reason::ForcesWin(moves) => value == Value::Win(moves * 2 - 1),
                Reason::StopsFork => {
                    let allows = |mv| {
                        let next = position.after(mv);
                        next.legal_moves().any(|reply| two_threats(next, reply))
                    };
                    value == Value::Draw && !allows(mv) && position.legal_moves().any(allows)
                }
                Reason::KeepsTie => value == Value::Draw,
                Reason::HoldsOut => value < Value::Draw,
                Reason::Estimate(_) => false,
            };
            assert!(holds, "{reason:?} for {mv} in {position:?}");
            seen.insert(std::mem::discriminant(&reason));
        }
    }
    assert_eq!(seen.len(), 7);
}

#[test]
fn the_review_says_what_decided_the_game() {
    for (text, summary) in [
        ("1 2 5 9 7 3 4", "Move 2 lost the game: after a corner, only the centre holds."),
        ("5 2 1 9 7 3 4", "Move 2 lost the game: after the centre, only a corner holds."),
        ("1 5 9 3 7 4 8", "Move 4 lost the game: only a side holds."),
        ("1 5 2 4 3", "Move 4 lost the game: the top right had to be blocked."),
        ("1 4 2 5 9 6", "Move 5 lost the game: the top right wins at once."),
        ("1 4 2 5 6 3 7 8 9", "Move 5 missed a win: the top right wins at once."),
        ("5 1 9 3 2 8 4 6 7", "A faultless tie: neither side slipped."),
    ] {
        assert_eq!(english(review(Variant::Classic, text).summary()), summary);
    }
}

#[test]
fn the_deciding_move_is_the_last_to_change_the_result() {
    for game in every_game(Variant::Classic) {
        let changes = |&step: &usize| {
            let position = game.position_after(step);
            let values = super::super::solver::values(position);
            let played = values.iter().find(|(mv, _)| *mv == game.moves()[step]).unwrap().1;
            values.iter().any(|(_, value)| value.points() > played.points())
        };
        let expected = (0..game.moves().len()).rfind(changes);
        assert_eq!(Reviewer::new(game, 1).finish().deciding_step(), expected);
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
    assert!(english(Reviewer::new(game, 1).finish().summary()).starts_with("X could force a win"));
}

#[test]
fn estimates_are_worded_as_estimates() {
    let position = Position::new(Variant::Ultimate, Mark::X);
    let analysis = Thinker::new(position, Level::Medium, 1).finish();
    assert!(english(Hint::new(position, &analysis).unwrap()).contains("looks best, at about"));
    assert!(english(review(Variant::Ultimate, "55 51").comment(0)).contains("chances are about"));
}
