//! What Share passes on, as a QR code that is large enough for a wall.

use super::link::LinkSheet;
use super::state::{OpenSheet, Sheet};
use crate::app::prelude::*;
use crate::app::screen::{AskForServer, Hosting, Layout, Remark, ShareCaption, ShareLink};
use crate::app::storage::Journal;
use crate::journal::keys;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::QR_CODE), spawn_sheet).add_systems(
        Update,
        describe.run_if(in_state(Sheet::QR_CODE)).after(Step::Describe).before(Step::Present),
    );
}

pub fn qr_code_button(style: Style) -> impl Bundle {
    let button = icon_button(phrase!("show-qr-code"), icons::QR_CODE, style);
    (button, triggers(OpenSheet(Sheet::QR_CODE)))
}

fn spawn_sheet(
    mut commands: Commands,
    layout: Res<Layout>,
    hosting: Res<Hosting>,
    link: Res<ShareLink>,
) {
    let parts = LinkSheet::spawn_large(&mut commands, Sheet::QR_CODE, phrase!("share"), &layout);
    if hosting.is_players_choice() && matches!(*link, ShareLink::Fragment(_)) {
        let change = text_button(phrase!("change-server"), Style::Plain);
        let change = commands.spawn((change, triggers(AskForServer::QrCode))).id();
        commands.entity(parts.footer).insert_child(0, change);
    }
}

/// The native window has no page of its own, so its links lead to its server's.
fn describe(
    mut sheet: Single<&mut LinkSheet>,
    link: Res<ShareLink>,
    caption: Res<ShareCaption>,
    hosting: Res<Hosting>,
    journal: Res<Journal>,
    remark: Res<Remark>,
) {
    sheet.link = match &*link {
        ShareLink::Url(url) => Some(url.clone()),
        ShareLink::Fragment(fragment) => {
            let page = hosting.page().cloned().or(hosting.server(journal.get(keys::SERVER)));
            page.map(|page| format!("{page}#{fragment}"))
        }
        ShareLink::Private(_) => None,
    };
    sheet.note = match sheet.link {
        Some(_) => remark.notice().or(caption.0.clone()).unwrap_or_default(),
        None => phrase!("qr-code-needs-server"),
    };
}
