//! The frame that an activity fills: the layout, the header, the scoreboard, the status, the bar
//! and the common sheets. Its controls trigger the events in `requests.rs`, for activities to answer.

mod announcer;
mod bar;
mod characters;
mod chips;
mod clock;
mod dates;
mod header;
mod hosting;
mod layout;
mod measures;
mod medal;
mod notices;
mod notifications;
mod page;
mod requests;
mod room_list;
mod scoreboard;
mod sheets;
mod status;
mod storage_limits;

use bevy::prelude::*;

pub use self::bar::{ShownWhen, bar_row, reset_ui_slot, review_button, undo_button};
pub use self::characters::{Character, Mood, portrait};
pub use self::clock::{ClockFace, clock_face};
pub use self::dates::with_date;
pub use self::header::{header, menu_button, rules_button};
pub use self::hosting::Hosting;
pub use self::layout::{Layout, Region};
pub use self::medal::AwardMedal;
pub use self::notices::{ClearNotice, Remark};
pub use self::notifications::switches_notifications;
pub use self::page::{Regions, WholeScreen};
pub use self::requests::{
    AskForPartyCode, AskForServer, AskToNotify, ChooseCharacter, ChooseGame, ChooseOpponent,
    ChooseSide, ForgetRoom, HistoryErased, HostParty, InviteFriend, JoinRoom, NeedsClick,
    NotificationsAnswer, OpenLink, OpenPasted, OpenRecord, Paste, PickFile, ReviewBoard, Share,
    ShareCaption, ShareLink, ShowPuzzles,
};
pub use self::room_list::{Call, Forgetting, ListedRoom, RoomList};
pub use self::scoreboard::Scoreboard;
pub use self::sheets::{
    Ladder, LinkSheet, OpenSheet, Sheet, closes_sheet, own_portrait, qr_code_button,
    spawn_character_sheet, spawn_choice_of_two, spawn_question,
};
pub use self::status::{Offer, Picture, Status, tip};
#[cfg(any(test, target_arch = "wasm32"))]
pub use self::storage_limits::StorageLimit;
#[cfg(test)]
pub use self::{
    characters::Portrait,
    layout::Panel,
    measures::{board_above, board_aside, measure},
    sheets::lessons,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Hosting>()
        .init_resource::<ShareLink>()
        .init_resource::<ShareCaption>()
        .init_resource::<Scoreboard>()
        .init_resource::<RoomList>()
        .add_plugins((clock::plugin, notifications::plugin))
        .add_plugins((page::plugin, layout::plugin, header::plugin, bar::plugin))
        .add_plugins((
            chips::plugin,
            characters::plugin,
            medal::plugin,
            status::plugin,
            notices::plugin,
        ))
        .add_plugins((announcer::plugin, sheets::plugin, storage_limits::plugin));
}
