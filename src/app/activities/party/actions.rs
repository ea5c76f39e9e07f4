//! What the party's buttons do, and when each is of use.

use bevy::ui::{Checkable, Checked, InteractionDisabled};

use super::csv;
use super::seat::Seat;
use super::session::PartySession;
use crate::app::activities::navigation::{Activity, CloseActivity};
use crate::app::activities::requests::ReviewRound;
use crate::app::game::{MarkPlaced, Mover};
use crate::app::prelude::*;
use crate::app::screen::{Character, OpenSheet, Sheet};
use crate::app::storage::WriteExport;
use crate::party::{GuestId, Order, Phase, Settings};
use crate::room::{Command, TimeControl};

pub const OPTIONS: Sheet = Sheet::new("party options");
pub const QUESTION: Sheet = Sheet::new("party question");

pub fn plugin(app: &mut App) {
    let is_on = || in_state(Activity::Party);
    app.add_observer(act.run_if(resource_exists::<PartySession>))
        .add_observer(send_move.run_if(is_on()))
        .add_systems(Update, update_buttons.run_if(is_on()).in_set(Step::Present));
}

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Action {
    Options,
    Game(Variant),
    /// In seconds.
    Length(u16),
    Clock(TimeControl),
    PlayToo,
    StopPlaying,
    Door,
    Start,
    End,
    Again,
    Save,
    Remove(GuestId),
    ComeBack,
    Resign,
    Review,
    Leave,
}

#[derive(Event, Clone)]
pub struct Act {
    pub action: Action,
    pub is_confirmed: bool,
}

/// What the sheet [`QUESTION`] asks about.
#[derive(Resource)]
pub struct Asked(pub Action);

pub struct Question {
    pub title: Phrase,
    pub warning: Phrase,
    pub yes: Phrase,
}

impl Action {
    /// Makes a button do this.
    pub fn on_press(self) -> impl Bundle {
        (self, triggers(self.event()))
    }

    pub fn event(self) -> Act {
        Act { action: self, is_confirmed: false }
    }

    /// What it tells the party, if that is of use now.
    fn order(self, session: &PartySession) -> Option<Order> {
        let view = session.view.as_ref().filter(|_| session.connection.is_connected())?;
        let (number, now, in_lobby) = (view.number, view.settings, view.phase == Phase::Lobby);
        let set = |settings| in_lobby.then_some(Order::Set { settings });
        match self {
            // A clock that the host has not chosen follows the game.
            Self::Game(variant) if now.clock == Settings::new(now.variant).clock => {
                set(Settings { seconds: now.seconds, ..Settings::new(variant) })
            }
            Self::Game(variant) => set(Settings { variant, ..now }),
            Self::Length(seconds) => set(Settings { seconds, ..now }),
            Self::Clock(clock) => set(Settings { clock, ..now }),
            Self::PlayToo | Self::ComeBack if session.is_paused() => {
                Some(Order::Pause { paused: false })
            }
            Self::PlayToo => Some(Order::Play { playing: view.me.is_none() }),
            Self::StopPlaying if session.is_under_way() && !session.is_paused() => {
                Some(Order::Play { playing: false })
            }
            Self::Door => Some(Order::Door { open: !view.door_open }),
            Self::Start if in_lobby && view.guests >= 2 => Some(Order::Start { number }),
            Self::End if session.is_under_way() => Some(Order::End { number }),
            Self::Again if view.phase == Phase::Ended => Some(Order::Again { number }),
            Self::Remove(guest) if session.own_standing().is_none_or(|me| me.id != guest) => {
                Some(Order::Remove { guest })
            }
            _ => None,
        }
    }

    pub fn is_possible(self, session: &PartySession) -> bool {
        let seat = session.seat.as_ref();
        match self {
            Self::Options | Self::Save | Self::Leave => true,
            Self::Resign => seat.is_some_and(|seat| seat.order_for(Command::Resign).is_some()),
            Self::Review => {
                let round = seat.filter(|it| it.pending.is_none() && !it.is_in_play());
                round.and_then(Seat::round).is_some_and(|it| !it.game.moves().is_empty())
            }
            _ => self.order(session).is_some(),
        }
    }

    /// What is asked first, if something would be lost.
    pub fn question(self, session: &PartySession) -> Option<Question> {
        let ask = |title: Phrase, warning| Some(Question { yes: title.clone(), title, warning });
        match self {
            Self::End => ask(phrase!("party-end"), phrase!("party-end-warning")),
            Self::Again => ask(phrase!("play-again"), phrase!("party-again-warning")),
            Self::Resign => ask(phrase!("resign"), phrase!("party-resign-warning")),
            Self::StopPlaying if session.is_in_a_round() => {
                ask(phrase!("party-stop-playing"), phrase!("party-resign-warning"))
            }
            Self::Leave if session.is_in_a_round() => {
                ask(phrase!("leave"), phrase!("party-resign-warning"))
            }
            Self::Leave if session.is_host && session.has_guests() => {
                ask(phrase!("leave"), phrase!("party-leave-warning"))
            }
            Self::Remove(id) => {
                let guest = session.view.as_ref()?.standings.iter().find(|it| it.id == id)?;
                let title = Character::from(guest.character).name();
                let (warning, yes) = (phrase!("party-remove-warning"), phrase!("party-remove"));
                Some(Question { title, warning, yes })
            }
            _ => None,
        }
    }

    /// For a button whose name says what it would change.
    fn changing_name(self, session: &PartySession) -> Option<Phrase> {
        Some(match self {
            Self::Door if session.view.as_ref()?.door_open => phrase!("party-close-door"),
            Self::Door => phrase!("party-open-door"),
            Self::PlayToo if session.is_paused() => phrase!("party-back"),
            Self::PlayToo => phrase!("party-play-too"),
            _ => return None,
        })
    }

    fn is_chosen(self, session: &PartySession) -> bool {
        session.view.as_ref().is_some_and(|view| match self {
            Self::Game(variant) => view.settings.variant == variant,
            Self::Length(seconds) => view.settings.seconds == seconds,
            Self::Clock(clock) => view.settings.clock == clock,
            _ => view.me.is_some() && !session.is_paused(),
        })
    }
}

fn act(
    act: On<Act>,
    mut commands: Commands,
    mut session: ResMut<PartySession>,
    language: Res<CurrentLanguage>,
) {
    let Act { action, is_confirmed } = *act;
    if !is_confirmed && action.question(&session).is_some() {
        commands.insert_resource(Asked(action));
        return commands.trigger(OpenSheet(QUESTION));
    }
    if let Some(order) = action.order(&session) {
        session.send(order, &mut commands);
    }
    if let (Action::Resign | Action::StopPlaying, Some(seat)) = (action, &mut session.seat) {
        seat.give_order(Command::Resign, &mut commands);
    }
    match (action, &session.view, &session.seat) {
        (Action::Options, ..) => commands.trigger(OpenSheet(OPTIONS)),
        (Action::Leave, ..) => commands.trigger(CloseActivity(Activity::Party)),
        (Action::Save, Some(view), _) => {
            let bytes = csv::write(&view.standings, &language).into_bytes();
            commands.trigger(WriteExport { name: csv::NAME, extension: "csv", bytes });
        }
        (Action::Review, _, Some(seat)) => {
            commands.trigger(ReviewRound(seat.round().unwrap_or_default(), seat.players()));
        }
        _ => {}
    }
}

fn send_move(
    placed: On<MarkPlaced>,
    mut commands: Commands,
    mut session: If<ResMut<PartySession>>,
) {
    if let Some(seat) = session.seat.as_mut().filter(|_| placed.mover == Mover::Person) {
        seat.give_order(Command::Move { at: placed.mv }, &mut commands);
    }
}

/// Buttons are changed and never replaced, so that none loses a press or the focus.
fn update_buttons(
    mut commands: Commands,
    session: If<Res<PartySession>>,
    sheet: Res<State<Sheet>>,
    asked: Option<Res<Asked>>,
    mut buttons: Query<(Entity, &Action, &mut Spoken, Option<&Children>, Has<Checkable>)>,
    mut labels: Query<&mut Words>,
) {
    if *sheet == QUESTION && asked.is_some_and(|it| !it.0.is_possible(&session)) {
        commands.trigger(OpenSheet(Sheet::NONE));
    }
    for (entity, action, mut spoken, parts, is_checkable) in &mut buttons {
        let mut button = commands.entity(entity);
        button.set_flag::<InteractionDisabled>(!action.is_possible(&session));
        if is_checkable {
            button.set_flag::<Checked>(action.is_chosen(&session));
        }
        if let Some(name) = action.changing_name(&session)
            && spoken.set_if_neq(Spoken(name.clone()))
            && let Some(mut words) = labels.iter_many_mut(parts.into_iter().flatten()).fetch_next()
        {
            words.0 = name;
        }
    }
}
