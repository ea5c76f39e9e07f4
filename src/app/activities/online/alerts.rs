//! The title and the system's notifications. The platform works them out beside the socket, since a
//! hidden tab or a minimised window may draw no frames.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::summary::{self, Attention};
use crate::app::prelude::*;
use crate::room::{Address, ClientEvent, Invitation, News, Room};
use crate::words::Language;

/// Its clones share one state.
#[derive(Resource, Clone, Default)]
pub struct Alerts(Arc<Mutex<Shared>>);

#[derive(Default)]
struct Shared {
    told: Told,
    /// Each followed room as it last arrived.
    heard: Vec<(Invitation, Room)>,
    /// The window or the tab is hidden, or another has the focus.
    is_player_away: bool,
}

/// What the game says whenever it changes.
#[derive(Default)]
pub struct Told {
    pub rooms: Vec<ToldRoom>,
    pub on_screen: Option<Invitation>,
    /// A party's rounds are not among the rooms.
    pub is_move_due_in_party: bool,
    /// `None` unless the player has asked for notifications.
    pub language: Option<Arc<Language>>,
}

pub struct ToldRoom {
    pub invitation: Invitation,
    pub seen: u64,
    pub attention: Attention,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Title {
    Plain,
    News,
    YourTurn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notification {
    pub room: Invitation,
    pub title: String,
    pub body: String,
}

impl Alerts {
    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn tell(&self, told: Told) {
        let mut shared = self.lock();
        shared.heard.retain(|(heard, _)| told.rooms.iter().any(|it| it.invitation == *heard));
        shared.told = told;
    }

    pub fn set_player_away(&self, is_away: bool) {
        self.lock().is_player_away = is_away;
    }

    pub fn is_player_away(&self) -> bool {
        self.lock().is_player_away
    }

    pub fn title(&self) -> Title {
        let shared = self.lock();
        let any = |is: fn(Attention) -> bool| shared.told.rooms.iter().any(|it| is(it.attention));
        if shared.told.is_move_due_in_party || any(|attention| attention.is_move_due) {
            Title::YourTurn
        } else if any(Attention::is_any) {
            Title::News
        } else {
            Title::Plain
        }
    }

    /// Call with each event of each connection, as it arrives. A room's first arrival is no news,
    /// since the player has only just opened the game.
    pub fn hear(&self, server: &Address, event: &ClientEvent) -> Option<Notification> {
        let &ClientEvent::Followed { ref code, seat: me, ref room, .. } = event else {
            return None;
        };
        let invitation = Invitation { server: server.clone(), code: code.clone() };
        let Shared { told, heard, is_player_away } = &mut *self.lock();
        let is_in_sight = !*is_player_away && told.on_screen.as_ref() == Some(&invitation);
        let known = told.rooms.iter_mut().find(|it| it.invitation == invitation)?;
        known.attention = Attention::new(room, me, if is_in_sight { u64::MAX } else { known.seen });

        let place = heard.iter().position(|(heard, _)| *heard == invitation);
        let before = place.map(|place| heard.swap_remove(place).1);
        heard.push((invitation.clone(), Room::clone(room)));
        let news = room.news_since(&before?, me).filter(|_| !is_in_sight)?;
        let language = told.language.as_ref()?;
        let call = summary::call(code, room, me, matches!(news, News::Declined(_)), true);
        let (title, body) = (language.say(&phrase!("title")), language.say(&call));
        Some(Notification { room: invitation, title, body })
    }
}
