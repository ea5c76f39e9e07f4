//! The usual screen, for a guest who plays a round or watches one.

use std::time::Duration;

use super::actions::Action;
use super::seat::Seat;
use super::session::PartySession;
use super::status::{players, status};
use super::wall::{Part, time_left};
use crate::app::activities::live_round::{
    Clocks, LastSeconds, ShowLiveRound, score, spoken_warning,
};
use crate::app::activities::navigation::Activity;
use crate::app::game::Sides;
use crate::app::prelude::*;
use crate::app::screen::{
    Character, ClockFace, Hosting, Region, Regions, Scoreboard, ShareLink, Status, bar_row,
    menu_button, rules_button, tip,
};
use crate::journal::Players;
use crate::room::{Code, Room};
use crate::rules::PerMark;

pub fn plugin(app: &mut App) {
    let is_on = || in_state(Activity::Party);
    app.add_systems(OnEnter(Activity::Party), spawn_screen)
        .add_systems(PreUpdate, show_round.run_if(is_on()).in_set(Step::Show))
        .add_systems(Update, describe.run_if(is_on()).in_set(Step::Describe));
}

/// The host chooses the game, so the player's name and place stand where the game's picker would.
fn spawn_screen(mut regions: Regions) {
    let me = (Part::Me, Node { flex_grow: 1.0, flex_basis: px(0), ..row(6.0) });
    let header = children![menu_button(), me, time_left(15.0), rules_button()];
    let plain =
        |name, icon, action: Action| (bar_button(name, icon, Style::Plain), action.on_press());
    let buttons = children![
        plain(phrase!("leave"), icons::DOOR, Action::Leave),
        plain(phrase!("resign"), icons::FLAG, Action::Resign),
        plain(phrase!("review"), icons::LENS, Action::Review),
    ];
    regions.fill(Region::Header, Activity::Party, (Node { flex_grow: 1.0, ..row(2.0) }, header));
    regions.fill_scores(Activity::Party);
    regions.fill(Region::Status, Activity::Party, spoken_warning());
    regions.fill(Region::Bar, Activity::Party, (bar_row(), buttons));
}

/// What is on the board.
struct Shown<'a> {
    /// The player's, if it is their round.
    seat: Option<&'a Seat>,
    room: Option<(&'a Code, &'a Room)>,
    round: Round,
    sides: Sides,
}

impl<'a> Shown<'a> {
    fn new(session: &'a PartySession, time: &Time<Real>) -> Self {
        let seat = session.seat_on_screen(time);
        let mut sides = Sides { clickable: default(), own: None };
        let (room, round) = if let Some(seat) = seat {
            sides.own = Some(seat.pairing.mark);
            sides.clickable[seat.pairing.mark] = seat.can_give_order();
            (seat.room.as_ref().map(|room| (&seat.pairing.room, room)), seat.round())
        } else {
            let watched = session.leading_rounds.first().filter(|_| !session.is_host);
            (watched.map(|it| (&it.code, &*it.room)), watched.map(|it| it.room.round().clone()))
        };
        let variant = session.view.as_ref().map(|view| view.settings.variant).unwrap_or_default();
        Self { seat, room, round: round.unwrap_or(Round::new(variant, Mark::X)), sides }
    }

    fn characters(&self, session: &PartySession) -> PerMark<Character> {
        let me = session.own_standing().map_or(Character::Anybody, |me| me.character.into());
        let mut characters = PerMark { x: me, o: Character::Anybody };
        if let Some((_, room)) = self.room {
            characters = players(room);
        } else if let Some(Seat { pairing, .. }) = self.seat {
            (characters[pairing.mark], characters[!pairing.mark]) = (me, pairing.opponent.into());
        }
        characters
    }
}

fn show_round(
    session: If<Res<PartySession>>,
    time: Res<Time<Real>>,
    activity: Res<State<Activity>>,
    mut game: ShowLiveRound,
    mut last_room: Local<Option<Code>>,
) {
    let Shown { seat, room, round, sides } = Shown::new(&session, &time);
    // A round that is only watched is not heard: a classroom would hear it from every device.
    let code = room.filter(|_| seat.is_some()).map(|(code, _)| code.clone());
    let was_on_screen = code.is_some() && *last_room == code && !activity.is_changed();
    *last_room = code;
    game.show(round, sides, was_on_screen);
}

fn describe(
    mut commands: Commands,
    session: If<Res<PartySession>>,
    time: Res<Time<Real>>,
    hosting: Res<Hosting>,
    mut last_seconds: LastSeconds,
    mut scoreboard: ResMut<Scoreboard>,
    mut shown_status: ResMut<Status>,
    mut share: ResMut<ShareLink>,
) {
    let shown = Shown::new(&session, &time);
    let (seat, room) = (shown.seat, shown.room.map(|(_, room)| room));
    let now = seat.map_or(session.clock, |seat| seat.clock).now(&time);
    let clocks = room.and_then(|room| Clocks::of(room, now));
    let players = seat.map_or(Players::WATCHED, Seat::players);
    let here = seat.map_or(PerMark { x: true, o: true }, |seat| seat.here);
    let is_in_play = shown.round.end().is_none();
    *scoreboard = Scoreboard {
        players,
        score: score(room, players.side()),
        is_scored: true,
        has_beaten: false,
        characters: Some(shown.characters(&session)),
        clocks: clocks.map(|it| it.faces),
        away: PerMark { x: is_in_play && !here.x, o: is_in_play && !here.o },
    };
    *shown_status = Status { tip: tip(&shown.round, shown.sides), ..status(&session, seat, room) };
    if let Some(link) = session.link(&hosting) {
        share.set_if_neq(ShareLink::Url(link));
    }
    if let Some((code, room)) = shown.room {
        let own_face = shown.sides.own.zip(clocks).map(|(me, clocks)| clocks.faces[me]);
        last_seconds.warn(code, room, own_face);
    }

    let changes = [
        clocks.and_then(|it| it.next_change),
        session.time_left(&time).and_then(ClockFace::next_change),
        seat.and_then(|seat| seat.lingers_for(&time)).filter(|&left| left > Duration::ZERO),
    ];
    if let Some(wait) = changes.into_iter().flatten().min() {
        commands.trigger(RedrawAfter(wait));
    }
}
