//! The message for each thing that can go wrong, and for the result of an import.

use super::{Phrase, phrase};
use crate::engine::puzzle::NoPuzzle;
use crate::journal::{ImportError, Imported, MAX_IMPORT, Trouble};
use crate::room::{End, TimeControl, TlsFailure};
use crate::rules::{Fault, IllegalMove, Mark, NotationError};

impl From<NoPuzzle> for Phrase {
    fn from(why: NoPuzzle) -> Self {
        match why {
            NoPuzzle::Over => phrase!("no-puzzle-over"),
            NoPuzzle::NothingToFind => phrase!("no-puzzle-nothing"),
            NoPuzzle::Unproven => phrase!("no-puzzle-unproven"),
        }
    }
}

impl From<Trouble> for Phrase {
    fn from(trouble: Trouble) -> Self {
        match trouble {
            Trouble::Damaged => phrase!("storage-damaged"),
            Trouble::Newer => phrase!("storage-newer"),
            Trouble::Full => phrase!("storage-full"),
            Trouble::Blocked => phrase!("storage-blocked"),
            Trouble::Unusable => phrase!("storage-unusable"),
        }
    }
}

impl From<End> for Phrase {
    fn from(why: End) -> Self {
        match why {
            End::Gone => phrase!("room-gone"),
            End::TooNew => phrase!("server-too-new"),
            End::TooManyRooms => phrase!("too-many-rooms"),
            End::TooManyWatchers => phrase!("too-many-watchers"),
            End::OtherServer => phrase!("room-elsewhere"),
        }
    }
}

impl From<TlsFailure> for Phrase {
    fn from(why: TlsFailure) -> Self {
        match why {
            TlsFailure::Untrusted => phrase!("tls-untrusted"),
            TlsFailure::Expired => phrase!("tls-expired"),
            TlsFailure::WrongName => phrase!("tls-wrong-name"),
            TlsFailure::Handshake => phrase!("tls-failed"),
            TlsFailure::NotBuilt => phrase!("tls-not-built"),
        }
    }
}

impl From<TimeControl> for Phrase {
    fn from(control: TimeControl) -> Self {
        phrase!("clock-rule").with_clock(control)
    }
}

impl Phrase {
    /// Whose time has run out, for the player on the side `you`.
    pub fn ran_out(loser: Mark, you: Option<Mark>) -> Self {
        match you {
            Some(you) if you == loser => phrase!("you-ran-out"),
            Some(_) => phrase!("friend-ran-out"),
            None => phrase!("mark-ran-out", mark = loser),
        }
    }

    /// Gives a message a clock's `$minutes` and added `$seconds`. Only a bot asks for a time that
    /// is no whole number of minutes, and it is then written as on a clock.
    pub fn with_clock(self, TimeControl { seconds, added }: TimeControl) -> Self {
        let minutes = match (seconds / 60, seconds % 60) {
            (minutes, 0) => minutes.to_string(),
            (minutes, seconds) => format!("{minutes}:{seconds:02}"),
        };
        self.with("minutes", &*minutes).with("seconds", added)
    }
}

impl From<Imported> for Phrase {
    fn from(imported: Imported) -> Self {
        phrase!(
            "imported",
            count = imported.rounds,
            damaged = imported.damaged,
            cut = imported.is_cut_short,
            reset = imported.has_reset_points
        )
    }
}

impl From<ImportError> for Phrase {
    fn from(error: ImportError) -> Self {
        match error {
            ImportError::TooLarge => phrase!("import-too-large", limit = MAX_IMPORT >> 20),
            ImportError::NotAJournal => phrase!("import-not-a-journal"),
            ImportError::NotUtf8 => phrase!("import-not-utf-8"),
            ImportError::Reformatted => phrase!("import-reformatted"),
            ImportError::Newer => phrase!("import-newer"),
            ImportError::Unreadable => phrase!("import-unreadable"),
        }
    }
}

/// Why a link cannot be opened.
impl From<NotationError> for Phrase {
    fn from(NotationError(fault): NotationError) -> Self {
        match fault {
            Fault::TooLong => phrase!("link-too-long"),
            Fault::NoGame | Fault::NotUtf8 => phrase!("link-has-no-game"),
            Fault::Position => phrase!("link-is-a-position"),
            Fault::Misnumbered(number) => phrase!("link-misnumbered", number = number),
            Fault::UnknownVariant(ref text) => phrase!("link-unknown-game", text = &**text),
            Fault::NotASquare(number, ref text) => {
                phrase!("link-not-a-square", number = number, text = &**text)
            }
            Fault::NotABoardAndSquare(number, ref text) => {
                phrase!("link-not-two-digits", number = number, text = &**text)
            }
            Fault::Illegal(number, why) => illegal_move(why).with("number", number),
        }
    }
}

fn illegal_move(why: IllegalMove) -> Phrase {
    match why {
        IllegalMove::GameOver => phrase!("link-past-the-end"),
        IllegalMove::Taken(mv) => phrase!("link-square-taken", text = &*mv.to_string()),
        IllegalMove::NoSuchSquare(mv) => phrase!("link-not-a-square", text = &*mv.to_string()),
        IllegalMove::WrongBoard(digit) => phrase!("link-wrong-board", digit = digit),
        IllegalMove::ClosedBoard(mv) => {
            phrase!("link-board-closed", digit = mv.on_main_grid().index() + 1)
        }
    }
}
