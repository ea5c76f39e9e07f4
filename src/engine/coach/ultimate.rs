//! Reasons in Ultimate: what a move does on its own board, and where it sends the opponent.

use super::{Reason, Sign, Stake};
use crate::engine::{Analysis, Rated, Value};
use crate::rules::{Grid, Line, Mark, Move, Position, Rules, Square, Squares, Ultimate};

type Explanation = (Reason, Vec<Sign>);

/// A player can follow a forced win of this many moves. For a longer one, a merit teaches more.
const SHORT_WIN: u8 = 5;

/// The checks for what is good about a move, the most important first.
const MERITS: [fn(Ply) -> Option<Explanation>; 8] = [
    Ply::wins_board,
    Ply::gives_up_board,
    Ply::blocks_board,
    Ply::is_only_safe_move,
    Ply::sends_into_trap,
    Ply::threatens_board,
    Ply::sends_safely,
    Ply::sends_harmlessly,
];

/// For a move that is not proven to lose. A merit counts only if half of the worse moves lack it.
pub fn explain(position: Ultimate, analysis: &Analysis, rated: Rated) -> Explanation {
    let worse = analysis.moves.iter().filter(|other| other.chance < rated.chance);
    let worse: Vec<_> = worse.map(|other| Ply::new(position, other.mv)).collect();
    let sets_apart = |merit: &fn(Ply) -> Option<Explanation>| {
        let lacking = worse.iter().filter(|&&other| merit(other).is_none()).count();
        lacking > 0 && lacking * 2 >= worse.len()
    };
    let ply = Ply::new(position, rated.mv);
    let found = MERITS.iter().find_map(|merit| merit(ply).filter(|_| sets_apart(merit)));
    match (rated.value, found) {
        (Some(Value::Win(plies)), found) if plies <= SHORT_WIN || found.is_none() => {
            (Reason::ForcesWin(plies.div_ceil(2)), found.map_or(ply.arrow(), |it| it.1))
        }
        (_, Some(found)) => found,
        (Some(_), None) => (Reason::KeepsTie, ply.arrow()),
        (None, None) => (Reason::LooksBest(rated.chance), ply.arrow()),
    }
}

/// A legal move, and the position that it is made in.
#[derive(Clone, Copy)]
pub struct Ply {
    before: Ultimate,
    mv: Move,
    mark: Mark,
    board: Square,
}

impl Ply {
    pub fn new(before: Ultimate, mv: Move) -> Self {
        Self { before, mv, mark: before.turn(), board: mv.on_main_grid() }
    }

    fn all(position: Ultimate) -> impl Iterator<Item = Self> {
        Position::Ultimate(position).legal_moves().map(move |mv| Self::new(position, mv))
    }

    fn after(self) -> Ultimate {
        let mut after = self.before;
        after.apply(self.mv);
        after
    }

    fn replies(self) -> impl Iterator<Item = Self> {
        Self::all(self.after())
    }

    fn arrow(self) -> Vec<Sign> {
        Sign::destination(Position::Ultimate(self.before), self.mv).into_iter().collect()
    }

    /// The line that this side would complete on the move's square.
    fn line_of(self, mark: Mark) -> Option<Sign> {
        let line = self.before.small_grid(self.board).lines_with(mark, self.mv.square).next()?;
        Some(Sign::Line { mark, board: Some(self.board), line })
    }

    pub fn winning_line(self) -> Option<Sign> {
        self.line_of(self.mark)
    }

    /// A board that the opponent can win straight after, and how.
    pub fn board_given_away(self) -> Option<Vec<Sign>> {
        let (reply, line) = self.replies().find_map(|it| Some((it, it.winning_line()?)))?;
        Some([self.arrow(), vec![Sign::Reply(reply.mark, reply.mv), line]].concat())
    }

    pub fn gives_choice(self) -> bool {
        self.after().playable_boards().len() > 1
    }

    fn is_safe(self) -> bool {
        !self.gives_choice() && self.board_given_away().is_none()
    }

    /// The line of boards that this side would complete with the move's board.
    fn game_line_of(self, mark: Mark) -> Option<Sign> {
        let line = self.before.main_grid().lines_with(mark, self.board).next()?;
        Some(Sign::Line { mark, board: None, line })
    }

    fn wins_board(self) -> Option<Explanation> {
        let (mark, winning_line, after) = (self.mark, self.winning_line()?, self.after());
        let can_win = |board| {
            let mut filled = after.small_grid(board);
            after.free(board).iter().for_each(|square| filled.place(mark, square));
            !after.free(board).is_empty() && filled.has_line(mark)
        };
        let winnable = Square::ALL.into_iter().filter(|&board| can_win(board)).collect();
        let own = two_in_a_row(after.main_grid(), mark, self.board, winnable);
        let own = own.map(|line| (Stake::OwnLine, Sign::Line { mark, board: None, line }));
        let theirs = self.game_line_of(!mark).map(|line| (Stake::TheirLine, line));
        Some(with_stake(Reason::WinsBoard, winning_line, theirs.or(own)))
    }

    fn blocks_board(self) -> Option<Explanation> {
        // To call a move that wins the board a block would miss its point.
        if self.winning_line().is_some() {
            return None;
        }
        let theirs = self.game_line_of(!self.mark).map(|line| (Stake::TheirLine, line));
        Some(with_stake(Reason::BlocksBoard, self.line_of(!self.mark)?, theirs))
    }

    pub fn threat(self) -> Option<Sign> {
        let (Self { mark, board, mv, .. }, after) = (self, self.after());
        let line = two_in_a_row(after.small_grid(board), mark, mv.square, after.free(board))?;
        Some(Sign::Line { mark, board: Some(board), line })
    }

    fn threatens_board(self) -> Option<Explanation> {
        let own = self.game_line_of(self.mark).map(|line| (Stake::OwnLine, line));
        Some(with_stake(Reason::ThreatensBoard, self.threat()?, own))
    }

    fn gives_up_board(self) -> Option<Explanation> {
        let signs = self.board_given_away()?;
        let mut wins = self.replies().filter(|reply| reply.winning_line().is_some());
        wins.all(|reply| !reply.is_safe()).then_some((Reason::GivesUpBoard, signs))
    }

    /// It shows the boards that the other moves would give away.
    fn is_only_safe_move(self) -> Option<Explanation> {
        let others = || Self::all(self.before).filter(|other| other.mv != self.mv);
        if !self.is_safe() || others().any(Self::is_safe) {
            return None;
        }
        let mut signs = self.arrow();
        let sending = others().filter(|other| !other.gives_choice());
        for sign in sending.filter_map(Self::board_given_away).flatten() {
            if matches!(sign, Sign::Line { .. }) && !signs.contains(&sign) {
                signs.push(sign);
            }
        }
        Some((Reason::OnlySafe, signs))
    }

    fn sends_into_trap(self) -> Option<Explanation> {
        self.sends(Reason::SendsIntoTrap, |reply| !reply.is_safe())
    }

    fn sends_safely(self) -> Option<Explanation> {
        self.sends(Reason::SendsSafely, |_| true)
    }

    fn sends_harmlessly(self) -> Option<Explanation> {
        let is_idle = |reply: Self| reply.threat().or(reply.line_of(self.mark)).is_none();
        self.sends(Reason::SendsHarmlessly, is_idle)
    }

    /// This reason, if the move is safe, forces a board, and every reply is as described.
    fn sends(self, reason: Reason, describes: impl Fn(Self) -> bool) -> Option<Explanation> {
        let arrow = self.arrow();
        let holds = !arrow.is_empty() && self.is_safe() && self.replies().all(describes);
        holds.then_some((reason, arrow))
    }
}

/// A line through `square` that lacks only one of the `gaps`.
fn two_in_a_row(grid: Grid, mark: Mark, square: Square, gaps: Squares) -> Option<Line> {
    gaps.iter().flat_map(|gap| grid.lines_with(mark, gap)).find(|line| line.contains(&square))
}

fn with_stake(reason: fn(Stake) -> Reason, line: Sign, more: Option<(Stake, Sign)>) -> Explanation {
    match more {
        Some((stake, boards)) => (reason(stake), vec![line, boards]),
        None => (reason(Stake::Nothing), vec![line]),
    }
}
