//! What a review says in the status, and draws on the board.

use super::state::{Reviewing, Subject, Summary};
use crate::app::board::Annotations;
use crate::app::prelude::*;
use crate::app::screen::Status;
use crate::engine::{Rated, Review, Reviewer};
use crate::journal::Players;

pub fn status(reviewing: &Reviewing) -> Status {
    if let Some(shown) = &reviewing.demonstration {
        let headline = Some(phrase!("showing", missed = shown.is_missed_win));
        return Status { headline, detail: shown.answer.as_ref().map(Phrase::answer), ..default() };
    }
    match reviewing.subject() {
        Subject::NextMove | Subject::Result => of_the_round(reviewing),
        Subject::Position => of_the_position(reviewing),
        Subject::Nothing => default(),
    }
}

fn of_the_round(reviewing: &Reviewing) -> Status {
    let &Reviewing { players, at, summary, .. } = reviewing;
    let is_at_end = reviewing.subject() == Subject::Result;
    let resigned = reviewing.round.resigned.filter(|_| is_at_end);
    let headline = match summary {
        // The board shows who has won, unless that was by a resignation.
        _ if is_at_end => resigned.map(|_| phrase!("review-end")),
        Some(_) => Some(phrase!("turning-point", number = at + 1)),
        None if reviewing.is_revised => Some(phrase!("review-revised", number = at + 1)),
        None => Some(move_number(reviewing)),
    };
    let known = reviewing.review.as_ref().zip(reviewing.comment.as_ref());
    let Some((review, comment)) = known.filter(|_| summary != Some(Summary::Coming)) else {
        let progress = Some(reviewing.reviewer.as_ref().map_or(1.0, Reviewer::progress));
        return Status { headline, detail: Some(phrase!("reviewing")), progress, ..default() };
    };
    let detail = match resigned {
        Some(loser) if reviewing.round.timed_out => Phrase::ran_out(loser, players.you()),
        Some(loser) => phrase!("resigned", you = players.you() == Some(loser)),
        None if summary.is_some() => how_well_both_played(review, players),
        None => Phrase::comment(comment, players),
    };
    Status { headline, detail: Some(detail), ..default() }
}

fn move_number(reviewing: &Reviewing) -> Phrase {
    phrase!("review-step", number = reviewing.at + 1, count = reviewing.tree.round_end())
}

fn how_well_both_played(review: &Review, players: Players) -> Phrase {
    let how_well = |mark| {
        let steps = 0..review.game.moves().len();
        let moves = steps.filter(|&step| review.game.mover(step) == mark).count();
        let mistakes = review.mistakes_of(mark).count();
        phrase!("how-well", sound = moves - mistakes, mistakes = mistakes).of_side(mark, players)
    };
    phrase!("two-lines", first = how_well(players.side()), second = how_well(!players.side()))
}

fn of_the_position(reviewing: &Reviewing) -> Status {
    let (game, evaluation) = (reviewing.game(), reviewing.evaluation());
    let (position, tried) = (game.position(), game.moves().last().copied());
    let headline = match tried.filter(|_| !reviewing.tree.is_on_round(reviewing.at)) {
        Some(mv) => {
            let rated = evaluation.map(|it| Rated::by_replies(mv, position, &it.analysis));
            phrase!("trying").rated(rated.as_ref()).of_side(!position.turn(), reviewing.players)
        }
        None if reviewing.played_next().is_some() => move_number(reviewing),
        None => phrase!("turn-of", mark = position.turn()),
    };
    let detail = match evaluation.and_then(|it| Some((it.best.as_ref()?, &it.line))) {
        Some((_, line)) if reviewing.shows_numbers => {
            let moves: Vec<_> = line.iter().map(Move::to_string).collect();
            phrase!("best-line-is", text = &*moves.join(" "))
        }
        Some((best, _)) => phrase!("would-answer", mark = best.mark).with_reason(best),
        None => phrase!("looking-for-hint"),
    };
    // The bar would run through a longer sentence.
    let has_room = reviewing.shows_numbers || evaluation.is_none();
    let progress = reviewing.evaluations.progress(reviewing.at).filter(|_| has_room);
    Status { headline: Some(headline), detail: Some(detail), progress, ..default() }
}

pub fn annotations(reviewing: &Reviewing) -> Annotations {
    let mut annotations = Annotations { is_analysis: true, ..default() };
    if let Some(shown) = &reviewing.demonstration {
        annotations.signs = shown.answer.iter().flat_map(|it| it.signs.clone()).collect();
        return annotations;
    }
    annotations.played = reviewing.played_next();
    if let Some(evaluation) = reviewing.evaluation() {
        annotations.hint = evaluation.best.as_ref().map(|best| best.mv);
        annotations.shows_numbers = reviewing.shows_numbers;
        if reviewing.shows_numbers {
            annotations.verdicts.clone_from(&evaluation.analysis.moves);
        } else {
            annotations.signs = evaluation.best.iter().flat_map(|it| it.signs.clone()).collect();
        }
    } else if let (Subject::NextMove, Some(review), Some(comment)) =
        (reviewing.subject(), &reviewing.review, &reviewing.comment)
    {
        annotations.better = comment.mistake().map(|mistake| mistake.best.mv);
        annotations.verdicts.clone_from(&review.analysis(reviewing.at).moves);
        // The signs come with the sentence that explains them, which the summary lacks.
        if reviewing.summary.is_none() {
            annotations.signs = comment.signs().to_vec();
        }
    }
    annotations
}
