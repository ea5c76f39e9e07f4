//! The headline, and the detail under it.

use accesskit::Role;

use super::details::Details;
use super::offer::offer_slot;
use super::progress::progress_bar;
use crate::app::game::{GameOutcome, Turn};
use crate::app::prelude::*;
use crate::app::screen::Scoreboard;
use crate::app::storage::SaveTrouble;
use crate::journal::Player;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (show_status, show_warning).in_set(Step::Present));
}

/// What a screen reader is told: the headline and the detail together.
#[derive(Component)]
struct SpokenStatus;

#[derive(Component)]
struct Headline;

#[derive(Component)]
struct Detail;

/// Stands beside the headline for as long as nothing can be saved, whatever the detail says.
#[derive(Component)]
struct Warning;

pub fn status() -> impl Bundle {
    let warning = (
        (Warning, square(20.0), named(Role::Image, default())),
        (Stroke::new(icons::WARNING), Ink(Hue::Bad.into())),
    );
    let headline = (Headline, label(default(), 20.0, Hue::Text));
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
            (SpokenStatus, overlay(), live(Role::Status)),
            (Node { max_width: percent(100), ..row(6.0) }, children![warning, headline]),
            (under, children![detail, offer_slot()]),
            progress_bar(),
        ],
    )
}

fn show_status(
    details: Details,
    scoreboard: Res<Scoreboard>,
    turn: Res<Turn>,
    outcome: Res<State<GameOutcome>>,
    mut spoken: Single<&mut Spoken, With<SpokenStatus>>,
    mut headline_words: Single<&mut Words, With<Headline>>,
    detail_text: Single<(&mut Words, &mut Node), (With<Detail>, Without<Headline>)>,
) {
    let own_headline = details.status.headline.clone();
    // A result brings its own punctuation.
    let ended = own_headline.is_none() && **outcome != GameOutcome::InProgress;
    let mut headline = own_headline.unwrap_or_else(|| headline(&scoreboard, **turn, **outcome));
    if headline == phrase!("computer-thinks") && details.remark.awaits_network(&details.downloads) {
        headline = phrase!("computer-not-ready");
    }
    let detail = details.most_urgent();

    spoken.set_if_neq(Spoken(match detail.clone() {
        Some(detail) => {
            phrase!("status", headline = headline.clone(), detail = detail, ended = ended)
        }
        None => headline.clone(),
    }));
    headline_words.set_if_neq(Words(headline));
    let (mut words, mut node) = detail_text.into_inner();
    set_shown(&mut node, detail.is_some());
    words.set_if_neq(Words(detail.unwrap_or_default()));
}

fn headline(scoreboard: &Scoreboard, turn: Mark, outcome: GameOutcome) -> Phrase {
    let players = scoreboard.players;
    if let Some(characters) = scoreboard.characters.filter(|_| scoreboard.is_single_round) {
        match outcome {
            GameOutcome::Won(winner) if players.you() != Some(winner) => {
                return phrase!("party-winner", first = characters[winner].name());
            }
            GameOutcome::InProgress if players.you() != Some(turn) => {
                return phrase!("party-turn-of", first = characters[turn].name());
            }
            _ => {}
        }
    }
    let is_online = players.opponent() == Player::Online;
    match (outcome, players.you()) {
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

fn show_warning(
    trouble: Res<SaveTrouble>,
    warning: Single<(&mut Node, &mut Spoken), With<Warning>>,
) {
    let (mut node, mut name) = warning.into_inner();
    set_shown(&mut node, trouble.0.is_some());
    name.set_if_neq(Spoken(trouble.0.map(Phrase::from).unwrap_or_default()));
}
