//! What the status says while the coach has the screen: in a review, or in a puzzle.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        board::ShownHint,
        coach::{Detour, Detouring, Hinting, Purpose, Reviewing, Seeking, Solving},
        keeping::Rounds,
    },
    engine::puzzle::{self, Judgement},
    journal::{Players, Source},
    words::{Phrase, phrase},
};

#[derive(SystemParam)]
pub struct CoachStatus<'w> {
    rounds: Res<'w, Rounds>,
    hinting: Res<'w, Hinting>,
    hint: Res<'w, ShownHint>,
    reviewing: Res<'w, Reviewing>,
    detouring: Res<'w, Detouring>,
    seeking: Res<'w, Seeking>,
    solving: Res<'w, Solving>,
}

impl CoachStatus<'_> {
    pub fn headline(&self) -> Option<Phrase> {
        if let Some(detour) = &self.detouring.0 {
            return Some(purpose(detour, self.rounds.round().players));
        }
        let count = self.reviewing.last_step();
        match self.reviewing.open() {
            Some((_, step)) if step == count => None,
            Some((_, step)) if self.reviewing.is_summary => {
                Some(phrase!("turning-point", number = step + 1))
            }
            Some((_, step)) => Some(phrase!("review-step", number = step + 1, count = count)),
            None if self.rounds.attempt()?.is_solved => Some(phrase!("solved")),
            None => matches!(self.solving.refusal()?, Judgement::Wrong(_))
                .then(|| phrase!("puzzle-wrong")),
        }
    }

    pub fn detail(&self) -> Option<Phrase> {
        match (&self.detouring.0, &self.hint.0) {
            _ if self.seeking.is_on() => Some(phrase!("looking-for-puzzle")),
            (Some(detour), _) => detour.answer.as_ref().map(Phrase::answer),
            _ if self.reviewing.is_on() => Some(self.of_review()),
            (_, Some(hint)) => Some(hint.into()),
            _ if self.hinting.progress().is_some() => Some(phrase!("looking-for-hint")),
            _ => self.of_puzzle(),
        }
    }

    /// Whether nothing else should be said or offered under the headline.
    pub fn has_the_floor(&self) -> bool {
        self.reviewing.is_on() || self.detail().is_some()
    }

    fn of_review(&self) -> Phrase {
        let (Some((review, step)), Some(comment)) =
            (self.reviewing.open(), self.reviewing.comment())
        else {
            return phrase!("reviewing");
        };
        let (players, count) = (self.rounds.round().players, self.reviewing.last_step());
        let how_well = |mark| {
            let moves = (0..count).filter(|&step| review.game.mover(step) == mark).count();
            let mistakes = review.mistakes_of(mark).count();
            phrase!("how-well", sound = moves - mistakes, mistakes = mistakes)
                .of_side(mark, players)
        };
        if self.reviewing.is_summary && step < count {
            let (first, second) = (how_well(players.side()), how_well(!players.side()));
            return phrase!("two-lines", first = first, second = second);
        }
        Phrase::comment(comment, players)
    }

    fn of_puzzle(&self) -> Option<Phrase> {
        let attempt = self.rounds.attempt()?;
        let task = &attempt.task;
        match (self.solving.refusal(), task.source) {
            (_, Source::Daily(_)) if attempt.is_solved => {
                Some(phrase!("streak-is", count = self.rounds.streak()))
            }
            _ if attempt.is_solved => {
                self.rounds.will_come_back(task).then(|| phrase!("comes-back"))
            }
            (Some(Judgement::Wrong(Some(answer))), _) => Some(Phrase::answer(answer)),
            (Some(Judgement::Wrong(None)), _) => Some(phrase!("puzzle-only-ties")),
            (Some(_), _) => Some(phrase!("puzzle-unproven")),
            _ if attempt.awaits_judgement() => None,
            _ if attempt.length() > 0 => Some(phrase!("puzzle-right", goal = task.puzzle.goal)),
            (_, Source::Course(place)) => {
                Some(phrase!("lesson-idea", lesson = puzzle::course().get(place)?.0))
            }
            _ => None,
        }
    }
}

fn purpose(detour: &Detour, players: Players) -> Phrase {
    match detour.purpose {
        Purpose::Punishment => phrase!("showing", missed = false),
        Purpose::MissedWin => phrase!("showing", missed = true),
        Purpose::Try(mark, rated) => phrase!("trying").rated(rated.as_ref()).of_side(mark, players),
    }
}
