//! The journal, as the rest of the app meets it: events that change it, and resources to read.

mod language;
mod puzzles;
mod rooms;
mod rounds;
mod saving;
mod settings;
mod tidying;

use bevy::prelude::*;

pub use self::{
    language::{ChooseLanguage, FetchLanguage, FetchNames, LanguageArrived, SystemLanguages},
    puzzles::{
        BeginPuzzle, KeepMistakes, LeavePuzzle, MissPuzzle, PosePuzzle, SolvePuzzle, TakeBackTry,
    },
    rooms::{Hosting, LeaveRoom, NameServer, TellRoom},
    rounds::{
        ChooseGame, ChooseOpponent, ChooseSide, CurrentRound, NewRound, OpenLink, OpenRound,
        Rounds, StopLooking, TryAgain, Undo,
    },
    saving::{CatchUp, ChangedElsewhere, Save, SaveFinished, SaveTrouble},
    settings::{ChangeSetting, CurrentSettings, Preferences, RulesShown},
    tidying::{Erase, EraseHistory, Export, Import, ResetScores, WriteExport},
};
use crate::words::Notice;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        rounds::plugin,
        rooms::plugin,
        puzzles::plugin,
        settings::plugin,
        language::plugin,
        saving::plugin,
        tidying::plugin,
    ));
}

/// Something for the status to say.
#[derive(Event)]
pub struct Notify(pub Notice);
