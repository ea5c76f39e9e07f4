//! Reasons in Ultimate: what a move does on its own board, and where it sends the opponent.

use super::{Reason, Sign, Stake};
use crate::{
    engine::{Analysis, Rated, Value},
    rules::{Grid, Line, Mark, Move, Position, Rules, Square, Ultimate},
};

type Found = Option<(Reason, Vec<Sign>)>;

/// A player can see through a forced win of so many moves. A longer one is no reason to learn from.
const PLAIN_WIN: u8 = 5;

/// Whatever can be said for a move, the most telling first.
const MERITS: [fn(Play) -> Found; 8] = [
    Play::wins_board,
    Play::gives_up_board,
    Play::blocks_board,
    Play::is_only_safe_move,
    Play::sends_into_trap,
    Play::threatens_board,
    Play::sends_safely,
    Play::sends_harmlessly,
];

/// For a move that is not proven to lose. A merit counts only if half of the worse moves lack it.
pub fn explain(position: Ultimate, analysis: &Analysis, rated: Rated) -> (Reason, Vec<Sign>) {
    let worse = analysis.moves.iter().filter(|other| other.chance < rated.chance);
    let worse: Vec<_> = worse.map(|other| Play::new(position, other.mv)).collect();
    let sets_apart = |merit: &fn(Play) -> Found| {
        let lacking = worse.iter().filter(|&&other| merit(other).is_none()).count();
        lacking > 0 && lacking * 2 >= worse.len()
    };
    let play = Play::new(position, rated.mv);
    let found = MERITS.iter().find_map(|merit| merit(play).filter(|_| sets_apart(merit)));
    match (rated.value, found) {
        (Some(Value::Win(plies)), found) if plies <= PLAIN_WIN || found.is_none() => {
            (Reason::ForcesWin(plies.div_ceil(2)), found.map_or(play.arrow(), |it| it.1))
        }
        (_, Some(found)) => found,
        (Some(_), None) => (Reason::KeepsTie, play.arrow()),
        (None, None) => (Reason::LooksBest(rated.chance), play.arrow()),
    }
}

/// A legal move, and the position that it is made in.
#[derive(Clone, Copy)]
pub struct Play {
    before: Ultimate,
    mv: Move,
    mark: Mark,
    board: Square,
}

impl Play {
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

    pub fn capture(self) -> Option<Sign> {
        self.line_of(self.mark)
    }

    /// A board that the opponent can win straight after, and how.
    pub fn gift(self) -> Option<Vec<Sign>> {
        let (reply, line) = self.replies().find_map(|reply| Some((reply, reply.capture()?)))?;
        Some([self.arrow(), vec![Sign::Reply(reply.mark, reply.mv), line]].concat())
    }

    pub fn gives_choice(self) -> bool {
        self.after().playable_boards().len() > 1
    }

    fn is_safe(self) -> bool {
        !self.gives_choice() && self.gift().is_none()
    }

    /// The line of boards that this side would complete with the move's board.
    fn game_line_of(self, mark: Mark) -> Option<Sign> {
        let line = self.before.main_grid().lines_with(mark, self.board).next()?;
        Some(Sign::Line { mark, board: None, line })
    }

    fn wins_board(self) -> Found {
        let (mark, capture, after) = (self.mark, self.capture()?, self.after());
        let can_win = |board| {
            let mut filled = after.small_grid(board);
            after.free(board).iter().for_each(|square| filled.place(mark, square));
            !after.free(board).is_empty() && filled.has_line(mark)
        };
        let own = two_in_a_row(after.main_grid(), mark, self.board, can_win);
        let own = own.map(|line| (Stake::OwnLine, Sign::Line { mark, board: None, line }));
        let theirs = self.game_line_of(!mark).map(|line| (Stake::TheirLine, line));
        Some(staking(Reason::WinsBoard, capture, theirs.or(own)))
    }

    fn blocks_board(self) -> Found {
        let theirs = self.game_line_of(!self.mark).map(|line| (Stake::TheirLine, line));
        Some(staking(Reason::BlocksBoard, self.line_of(!self.mark)?, theirs))
    }

    fn threat(self) -> Option<Sign> {
        let (mark, after) = (self.mark, self.after());
        let is_free = |square| after.free(self.board).contains(square);
        let line = two_in_a_row(after.small_grid(self.board), mark, self.mv.square, is_free)?;
        Some(Sign::Line { mark, board: Some(self.board), line })
    }

    fn threatens_board(self) -> Found {
        let own = self.game_line_of(self.mark).map(|line| (Stake::OwnLine, line));
        Some(staking(Reason::ThreatensBoard, self.threat()?, own))
    }

    fn gives_up_board(self) -> Found {
        let mut captures = self.replies().filter(|reply| reply.capture().is_some());
        let signs = self.gift().filter(|_| captures.all(|capture| !capture.is_safe()))?;
        Some((Reason::GivesUpBoard, signs))
    }

    /// It shows the boards that the other moves would give away.
    fn is_only_safe_move(self) -> Found {
        let others = || Self::all(self.before).filter(|other| other.mv != self.mv);
        if !self.is_safe() || others().any(Self::is_safe) {
            return None;
        }
        let mut signs = self.arrow();
        for sign in others().filter(|other| !other.gives_choice()).filter_map(Self::gift).flatten()
        {
            if matches!(sign, Sign::Line { .. }) && !signs.contains(&sign) {
                signs.push(sign);
            }
        }
        Some((Reason::OnlySafe, signs))
    }

    fn sends_into_trap(self) -> Found {
        self.sends(Reason::SendsIntoTrap, |reply| !reply.is_safe())
    }

    fn sends_safely(self) -> Found {
        self.sends(Reason::SendsSafely, |_| true)
    }

    fn sends_harmlessly(self) -> Found {
        let is_idle = |reply: Self| reply.threat().or(reply.line_of(self.mark)).is_none();
        self.sends(Reason::SendsHarmlessly, is_idle)
    }

    /// To one board, on which no reply wins it and every reply is as described.
    fn sends(self, reason: Reason, describes: impl Fn(Self) -> bool) -> Found {
        let arrow = self.arrow();
        let holds = !arrow.is_empty() && self.is_safe() && self.replies().all(describes);
        holds.then_some((reason, arrow))
    }
}

/// A line through `square` that lacks only a place that `is_open`.
fn two_in_a_row(
    grid: Grid,
    mark: Mark,
    square: Square,
    is_open: impl Fn(Square) -> bool,
) -> Option<Line> {
    let gaps = Square::ALL.into_iter().filter(|&gap| is_open(gap));
    gaps.flat_map(|gap| grid.lines_with(mark, gap)).find(|line| line.contains(&square))
}

fn staking(
    reason: fn(Stake) -> Reason,
    line: Sign,
    more: Option<(Stake, Sign)>,
) -> (Reason, Vec<Sign>) {
    match more {
        Some((stake, boards)) => (reason(stake), vec![line, boards]),
        None => (reason(Stake::Nothing), vec![line]),
    }
}
