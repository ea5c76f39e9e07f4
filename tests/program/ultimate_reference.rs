//! Ultimate's bitboards against a plain version of its rules, and against OpenSpiel's counts.

use tic_tac_toe::{Game, Mark, Outcome, Variant};

type Cells = [Option<Mark>; 9];

#[derive(Clone, Default)]
struct Plain {
    boards: [Cells; 9],
    turn: Mark,
    sent_to: Option<usize>,
}

fn winner(cells: Cells) -> Option<Mark> {
    let lines =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    lines
        .into_iter()
        .find_map(|[a, b, c]| cells[a].filter(|_| cells[a] == cells[b] && cells[b] == cells[c]))
}

impl Plain {
    fn winner(&self) -> Option<Mark> {
        winner(self.boards.map(winner))
    }

    fn moves(&self) -> Vec<String> {
        let is_open = |&board: &usize| {
            winner(self.boards[board]).is_none() && self.boards[board].contains(&None)
        };
        let mut moves = Vec::new();
        for board in (0..9).filter(is_open).filter(|_| self.winner().is_none()) {
            if self.sent_to.filter(is_open).is_none_or(|sent_to| sent_to == board) {
                let free = (0..9).filter(|&square| self.boards[board][square].is_none());
                moves.extend(free.map(|square| format!("{}{}", board + 1, square + 1)));
            }
        }
        moves
    }

    fn play(&mut self, mv: &str) {
        let [board, square] = [0, 1].map(|digit| usize::from(mv.as_bytes()[digit] - b'1'));
        self.boards[board][square] = Some(self.turn);
        (self.turn, self.sent_to) = (!self.turn, Some(square));
    }
}

/// Counts the ways to play `depth` more moves, and compares the two sets of rules at every step.
fn perft(game: &Game, plain: &Plain, depth: u32) -> usize {
    let (moves, expected) = (game.legal_moves(), plain.moves());
    assert_eq!(moves.iter().map(ToString::to_string).collect::<Vec<_>>(), expected, "{game}");
    let tie = expected.is_empty().then_some(Outcome::Draw);
    assert_eq!(game.outcome(), plain.winner().map(Outcome::Won).or(tie), "{game}");
    if depth == 1 {
        return moves.len();
    }
    let after = |mv| {
        let (mut game, mut plain) = (game.clone(), plain.clone());
        game.play(mv).unwrap();
        plain.play(&mv.to_string());
        perft(&game, &plain, depth - 1)
    };
    moves.into_iter().map(after).sum()
}

/// `benches/perft.py` writes the table, and `.ci/run` checks that it still would.
#[test]
fn move_counts_match_open_spiel_and_the_plain_rules() {
    let table = include_str!("perft.txt");
    assert!(table.lines().count() > 50);
    for line in table.lines() {
        let [depth, count, moves] = line.splitn(3, ':').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mut plain = Plain::default();
        moves.split_whitespace().for_each(|mv| plain.play(mv));
        let game = Game::parse(Variant::Ultimate, moves).unwrap();
        assert_eq!(perft(&game, &plain, depth.parse().unwrap()).to_string(), count, "{line}");
    }
}
