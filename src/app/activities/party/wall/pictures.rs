//! The wall's large picture.

use accesskit::Role;

use super::podium::spawn_podium;
use super::sizes::Sizes;
use crate::app::activities::party::session::PartySession;
use crate::app::activities::party::status::{players, versus};
use crate::app::board::Miniature;
use crate::app::prelude::*;
use crate::app::screen::{Character, Hosting, Mood, portrait};
use crate::party::{Phase, Standing};
use crate::rules::PerMark;

#[derive(Clone, PartialEq)]
pub enum Picture {
    QrCode(String),
    ClosedDoor,
    Portrait(Character),
    Rounds(Vec<(Round, PerMark<Character>)>),
    Podium(Vec<Standing>),
}

impl Picture {
    pub fn of(session: &PartySession, hosting: &Hosting) -> Option<Self> {
        let view = session.view.as_ref()?;
        let door = || match view.door_open {
            true => session.link(hosting).map(Self::QrCode),
            false => Some(Self::ClosedDoor),
        };
        Some(match view.phase {
            Phase::Lobby | Phase::Playing | Phase::LastRounds if !session.is_host => {
                Self::Portrait(session.own_standing()?.character.into())
            }
            Phase::Lobby => door()?,
            // Nobody plays, so what helps most is that somebody comes.
            Phase::Playing if session.leading_rounds.is_empty() => door()?,
            Phase::Playing | Phase::LastRounds => {
                let rooms = session.leading_rounds.iter().take(4).map(|it| &it.room);
                Self::Rounds(rooms.map(|room| (room.round().clone(), players(room))).collect())
            }
            Phase::Ended => {
                Self::Podium(view.standings.iter().filter(|it| it.place <= 3).copied().collect())
            }
        })
    }

    pub fn spawn(self, node: &mut EntityCommands, sizes: Sizes) {
        let side = sizes.picture;
        node.with_children(|parent| {
            let mut picture = parent.spawn(overlay());
            match self {
                Self::QrCode(link) => {
                    if let Some(code) = qr_code(&link, side, sizes.density) {
                        picture.insert(named(Role::Image, phrase!("qr-code"))).with_child(code);
                    }
                }
                Self::ClosedDoor => {
                    let lock = (Stroke::new(icons::LOCK.with_pen(0.06)), Ink(Hue::Grid.into()));
                    picture.with_child((square(0.5 * side), lock));
                }
                Self::Portrait(character) => {
                    picture.with_child(portrait(character, Mood::Pleased, (0.86 * side).floor()));
                }
                Self::Rounds(rounds) => spawn_rounds(&mut picture, rounds, side),
                Self::Podium(leaders) => spawn_podium(&mut picture, &leaders, side),
            }
        });
    }
}

/// Two by two, or one alone. Each is a card with X's player and O's above the board.
fn spawn_rounds(picture: &mut EntityCommands, rounds: Vec<(Round, PerMark<Character>)>, side: f32) {
    let gap = (side / 60.0).floor();
    let card = if rounds.len() == 1 { side } else { ((side - gap) / 2.0).floor() - 1.0 };
    picture.insert(Node {
        flex_wrap: FlexWrap::Wrap,
        align_content: AlignContent::Center,
        row_gap: px(gap),
        column_gap: px(gap),
        ..overlay()
    });
    for (round, characters) in rounds {
        let face = |mark| portrait(characters[mark], Mood::of(mark, &round), (0.19 * card).floor());
        let pen = |mark: Mark| {
            (square((0.13 * card).floor()), Stroke::new(mark.into()), Ink(Hue::from(mark).into()))
        };
        let both =
            Node { width: percent(90), justify_content: JustifyContent::SpaceBetween, ..row(0.0) };
        let x = (row(0.0), children![face(Mark::X), pen(Mark::X)]);
        let o = (row(0.0), children![pen(Mark::O), face(Mark::O)]);
        let node = Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Center,
            justify_content: JustifyContent::SpaceEvenly,
            border_radius: BorderRadius::all(px(0.06 * card)),
            ..square(card)
        };
        let board = Miniature::bundle(round.game.clone(), (0.72 * card).floor());
        let name = named(Role::Image, versus(characters));
        let parts = children![(both, children![x, o]), board];
        picture.with_child((node, Fill(Hue::Panel.into()), name, parts));
    }
}
