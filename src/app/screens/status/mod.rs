//! The words under the board: whose turn it is, and what the coach or a notice has to say.

mod coach;
mod offer;
mod progress;
mod room;

use accesskit::Role;
use bevy::prelude::*;

use self::{coach::CoachStatus, room::RoomStatus};
use super::notices::Remark;
use crate::{
    app::{
        game::{Aim, Ending, GameOutcome, Turn},
        keeping::{CurrentRound, SaveTrouble},
        steps::Step,
        ui::{Hue, Spoken, Words, centred, column, label, live, overlay, paragraph, set_shown},
    },
    journal::{Player, Round, Trouble},
    rules::Mark,
    words::{Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((offer::plugin, progress::plugin))
        .add_systems(Update, show_status.in_set(Step::Present));
}

#[derive(Component)]
struct Status;

#[derive(Component)]
struct Headline;

#[derive(Component)]
struct Detail;

pub fn status() -> impl Bundle {
    let detail = (
        (Detail, paragraph(default(), 14.0, Hue::Text), TextLayout::justify(Justify::Center)),
        Node { max_height: percent(100), ..default() },
    );
    let under = Node {
        width: percent(100),
        height: px(46),
        column_gap: px(8),
        align_items: AlignItems::Start,
        ..centred()
    };
    (
        Node { width: percent(100), align_items: AlignItems::Center, ..column(1.0) },
        children![
            (Status, overlay(), live(Role::Status)),
            (Headline, label(default(), 20.0, Hue::Text)),
            (under, children![detail, offer::offer()]),
            progress::progress(),
        ],
    )
}

fn show_status(
    (round, turn): (Res<CurrentRound>, Res<Turn>),
    (outcome, ending): (Res<State<GameOutcome>>, Res<Ending>),
    (coach, room): (CoachStatus, RoomStatus),
    (remark, trouble, aim): (Res<Remark>, Res<SaveTrouble>, Res<Aim>),
    mut spoken: Single<&mut Spoken, With<Status>>,
    mut shown_headline: Single<&mut Words, With<Headline>>,
    shown_detail: Single<(&mut Words, &mut Node), (With<Detail>, Without<Headline>)>,
) {
    let ended = *ending != Ending::None && coach.headline().is_none();
    let headline = coach.headline().or(room.headline());
    let headline = headline.unwrap_or_else(|| self::headline(&round, turn.0, **outcome));
    // A full storage is said for as long as it lasts, since rounds are at stake.
    let of_round = || {
        (room.detail())
            .or(trouble.0.filter(|&it| it == Trouble::Full).map(Phrase::from))
            .or((*ending == Ending::Loss).then(|| phrase!("review-shows-why")))
            .or(round.person_to_move().and(round.game.position().reminder()).map(Phrase::from))
    };
    let detail = if coach.has_the_floor() { coach.detail() } else { of_round() };
    let detail = remark.phrase().or(half_a_move(*aim)).or(detail);

    spoken.set_if_neq(Spoken(match detail.clone() {
        Some(detail) => {
            phrase!("status", headline = headline.clone(), detail = detail, ended = ended)
        }
        None => headline.clone(),
    }));
    shown_headline.set_if_neq(Words(headline));
    let (mut words, mut node) = shown_detail.into_inner();
    set_shown(&mut node, detail.is_some());
    words.set_if_neq(Words(detail.unwrap_or_default()));
}

fn headline(round: &Round, turn: Mark, outcome: GameOutcome) -> Phrase {
    let is_online = round.players.opponent() == Player::Online;
    match (outcome, round.players.you()) {
        (GameOutcome::Draw, _) => phrase!("tie"),
        (GameOutcome::Won(mark), None) => phrase!("mark-wins", mark = mark),
        (GameOutcome::Won(mark), Some(you)) if mark == you => phrase!("you-win"),
        (GameOutcome::Won(_), Some(_)) if is_online => phrase!("friend-wins"),
        (GameOutcome::Won(_), Some(_)) => phrase!("computer-wins"),
        (GameOutcome::InProgress, None) => phrase!("turn-of", mark = turn),
        (GameOutcome::InProgress, Some(you)) if turn == you => phrase!("your-turn"),
        (GameOutcome::InProgress, Some(_)) if is_online => phrase!("friends-turn"),
        (GameOutcome::InProgress, Some(_)) => phrase!("computer-thinks"),
    }
}

fn half_a_move(aim: Aim) -> Option<Phrase> {
    match aim {
        Aim::Board(board) => Some(phrase!("pick-square", board = board)),
        Aim::Square(_) => Some(phrase!("tap-again")),
        Aim::None => None,
    }
}
