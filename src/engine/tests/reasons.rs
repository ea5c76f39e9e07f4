//! Every reason, and all that is drawn for it, held to a separate check.

use std::collections::BTreeSet;

use super::*;

const LINES: [usize; 8] = [123, 456, 789, 147, 258, 369, 159, 357];

fn lines() -> [[Square; 3]; 8] {
    LINES.map(|line| [line / 100, line / 10 % 10, line % 10].map(|digit| Square::ALL[digit - 1]))
}

fn wins(position: Position, mv: Move) -> bool {
    position.after(mv).outcome() == Some(Outcome::Won(position.turn()))
}

fn two_threats(position: Position, mv: Move) -> bool {
    let (next, mover) = (position.after(mv), position.turn());
    threats(next, mover).len() >= 2 && threats(next, !mover).is_empty()
}

fn drawn_lines(hint: &Hint) -> Vec<(Mark, Option<Square>, Line)> {
    let line = |sign: &Sign| match *sign {
        Sign::Line { mark, board, line } => Some((mark, board, line)),
        _ => None,
    };
    hint.signs.iter().filter_map(line).collect()
}

#[test]
fn on_one_board_every_reason_is_true_for_every_best_move_in_every_position() {
    let mut seen = BTreeSet::new();
    for position in running(Variant::Classic).chain(running(Variant::Vanishing)) {
        let (analysis, me) = (analyse(position), position.turn());
        let top = analysis.choice.unwrap().value;
        for &best in analysis.moves.iter().filter(|rated| rated.value == top) {
            let (mv, value, next) = (best.mv, best.value.unwrap(), position.after(best.mv));
            let hint = Hint::explain(position, &analysis, best);
            let drawn = drawn_lines(&hint);
            let are_through = |mark, count| {
                let is_through = |it: &(Mark, _, Line)| it.0 == mark && it.2.contains(&mv.square);
                drawn.len() >= count && drawn.iter().all(is_through)
            };
            let mut others = position.legal_moves().filter(|&other| other != mv);
            let holds = match hint.reason {
                Reason::Wins => wins(position, mv) && are_through(me, 1),
                Reason::Blocks => {
                    let loses_there = |other| {
                        position.after(other).check(mv).is_ok() && wins(position.after(other), mv)
                    };
                    value == Value::Draw && others.all(loses_there) && are_through(!me, 1)
                }
                Reason::Forks => two_threats(position, mv) && are_through(me, 2),
                Reason::UsesVanishing => {
                    let gone = next.next_to_vanish(!me).unwrap();
                    next.legal_moves().all(|reply| wins(next.after(reply), gone.into()))
                        && hint.signs.contains(&Sign::Vanishes(gone))
                        && are_through(me, 1)
                        && drawn[0].2.contains(&gone)
                }
                Reason::ForcesWin(moves) => value == Value::Win(moves * 2 - 1) && moves > 2,
                Reason::StopsFork => {
                    let Sign::Reply(_, fork) = hint.signs[0] else { panic!("{hint:?}") };
                    let allows =
                        |other: Move| other != fork && two_threats(position.after(other), fork);
                    let is_stopped = !next.legal_moves().any(|reply| two_threats(next, reply));
                    let lines_of =
                        |mark| drawn.iter().filter(|it| it.0 == mark).collect::<Vec<_>>();
                    let (mine, theirs) = (lines_of(me), lines_of(!me));
                    let threatens = next.legal_moves().any(|reply| {
                        let then = next.after(reply);
                        then.legal_moves().any(|mv| wins(then, mv))
                    });
                    let is_drawn = theirs.len() >= 2
                        && theirs.iter().all(|it| it.2.contains(&fork.square))
                        && mine.is_empty() != threatens;
                    value == Value::Draw && is_stopped && others.any(allows) && is_drawn
                }
                Reason::KeepsTie => value == Value::Draw,
                Reason::HoldsOut => value < Value::Draw,
                Reason::OnlyMove => others.count() == 0,
                _ => false,
            };
            assert!(holds, "{hint:?} in {position:?}");
            seen.insert(hint.reason.word());
        }
    }
    assert_eq!(seen.len(), 9, "{seen:?}");
}

fn takes_board(position: Position, mv: Move) -> bool {
    position.after(mv).main_grid() != position.main_grid()
}

fn gives_board(position: Position, mv: Move) -> bool {
    let next = position.after(mv);
    next.legal_moves().any(|reply| takes_board(next, reply))
}

fn is_safe(position: Position, mv: Move) -> bool {
    let boards: BTreeSet<_> = position.after(mv).legal_moves().map(|it| it.board).collect();
    boards.len() <= 1 && !gives_board(position, mv)
}

/// Whether the other two squares of some line through the move's hold these marks.
fn lies_with(position: Position, mv: Move, marks: [Option<Mark>; 2]) -> bool {
    lines().iter().filter(|line| line.contains(&mv.square)).any(|line| {
        let rest = line.iter().filter(|&&square| square != mv.square);
        let rest: Vec<_> = rest.map(|&square| position.mark_at(Move { square, ..mv })).collect();
        rest == marks || rest == [marks[1], marks[0]]
    })
}

/// The same of the move's board, among the boards.
fn board_lies_with(position: Position, mv: Move, marks: [Option<Mark>; 2]) -> bool {
    lines().iter().filter(|line| line.contains(&mv.on_main_grid())).any(|line| {
        let rest = line.iter().filter(|&&board| board != mv.on_main_grid());
        let rest: Vec<_> = rest.map(|&board| position.main_grid().at(board)).collect();
        rest == marks || rest == [marks[1], marks[0]]
    })
}

/// What a reason says of a move, whatever else hangs on it.
fn has_merit(reason: Reason, position: Position, mv: Move) -> bool {
    let (me, next) = (Some(position.turn()), position.after(mv));
    let them = Some(next.turn());
    let is_sent = next.legal_moves().next().is_some_and(|reply| reply.board == Some(mv.square));
    let sends_safely = is_sent && is_safe(position, mv);
    let mut replies = next.legal_moves();
    match reason {
        Reason::WinsBoard(_) => takes_board(position, mv),
        Reason::BlocksBoard(_) => lies_with(position, mv, [them; 2]),
        Reason::ThreatensBoard(_) => {
            !takes_board(position, mv) && lies_with(position, mv, [me, None])
        }
        Reason::GivesUpBoard => {
            gives_board(position, mv)
                && replies.all(|reply| !takes_board(next, reply) || !is_safe(next, reply))
        }
        Reason::OnlySafe => position.legal_moves().all(|it| is_safe(position, it) == (it == mv)),
        Reason::SendsIntoTrap => sends_safely && replies.all(|reply| !is_safe(next, reply)),
        Reason::SendsSafely => sends_safely,
        Reason::SendsHarmlessly => {
            let does_something =
                |it| lies_with(next, it, [me; 2]) || lies_with(next, it, [them, None]);
            sends_safely && !replies.any(does_something)
        }
        _ => unreachable!(),
    }
}

#[test]
fn in_ultimate_every_reason_is_true_and_sets_its_move_apart() {
    let (mut seen, mut count) = (BTreeSet::new(), 0);
    for seed in 0..80 {
        let mut computer = Computer::new(Level::ALL[seed as usize % 5], seed);
        let mut game = Game::new(Variant::Ultimate, Mark::X);
        while let Some(played) = computer.choose(&game) {
            let (position, me) = (game.position(), game.position().turn());
            let analysis = Thinker::rating_all(position, 60, 0).answer();
            let (hint, best) = (Hint::new(position, &analysis).unwrap(), analysis.choice.unwrap());
            let worse: Vec<_> =
                analysis.moves.iter().filter(|it| it.chance < best.chance).collect();
            let lies_with = |marks| board_lies_with(position, hint.mv, marks);
            let holds = match (hint.reason, best.value) {
                (Reason::Wins, _) => wins(position, hint.mv),
                (Reason::OnlyMove, _) => position.legal_moves().count() == 1,
                (Reason::ForcesWin(moves), value) => value == Some(Value::Win(2 * moves - 1)),
                (Reason::HoldsOut, Some(Value::Loss(plies @ ..=6))) => (position.legal_moves())
                    .all(|mv| minimax(position, mv, plies) <= minimax(position, hint.mv, plies)),
                (Reason::HoldsOut | Reason::Lost, value) => matches!(value, Some(Value::Loss(_))),
                (Reason::KeepsTie, value) => value == Some(Value::Draw),
                (Reason::LooksBest(_), value) => value.is_none(),
                (merit, _) => {
                    let lacking =
                        worse.iter().filter(|it| !has_merit(merit, position, it.mv)).count();
                    let is_at_stake = match merit {
                        Reason::WinsBoard(Stake::OwnLine) => lies_with([Some(me), None]),
                        Reason::ThreatensBoard(Stake::OwnLine) => lies_with([Some(me); 2]),
                        Reason::WinsBoard(Stake::TheirLine)
                        | Reason::BlocksBoard(Stake::TheirLine) => lies_with([Some(!me); 2]),
                        _ => true,
                    };
                    let sets_apart = lacking > 0 && 2 * lacking >= worse.len();
                    has_merit(merit, position, hint.mv)
                        && sets_apart
                        && is_at_stake
                        && !hint.signs.is_empty()
                }
            };
            assert!(holds, "{hint:?} after {game}");
            for (mark, board, line) in drawn_lines(&hint) {
                let grid = board.map_or(position.main_grid(), |board| position.small_grid(board));
                assert!(line.iter().all(|&it| grid.at(it) != Some(!mark)), "{hint:?} after {game}");
            }
            (count, _) = (count + 1, seen.insert(hint.reason.word()));
            game.play(played).unwrap();
        }
    }
    assert!(count > 3000 && seen.len() >= 14, "{count} positions gave {seen:?}");
}

#[test]
fn holding_out_longest_is_said_only_when_proven() {
    let moves = "73 35 52 21 19 96 63 33 31 16 69 94 41 18 81 11 15 59 99 95 58 88 83 37 74 43 46 \
                 64 45 53 13 25 54 48 89 61 14 47";
    let position = Game::parse(Variant::Ultimate, moves).unwrap().position();
    for steps in [100, 3000, Level::Expert.steps()] {
        let analysis = Thinker::rating_all(position, steps, 0).answer();
        for &rated in &analysis.moves {
            let reason = Hint::explain(position, &analysis, rated).reason;
            assert!(reason != Reason::HoldsOut || rated.mv.to_string() == "72", "{rated:?}");
        }
    }
}
