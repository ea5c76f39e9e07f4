//! The wall's header, bar and places for its parts.

use accesskit::Role;
use bevy::ui::Checkable;

use super::guests::GuestList;
use super::part::Part;
use super::parts::{Note, time_left};
use super::sizes::{BAR, LIST_SIDE, Sizes};
use crate::app::activities::navigation::Activity;
use crate::app::activities::party::actions::Action;
use crate::app::activities::party::returning::TryAgain;
use crate::app::activities::party::session::PartySession;
use crate::app::prelude::*;
use crate::app::screen::{
    AskForPartyCode, AskForServer, Hosting, Layout, WholeScreen, bar_row, menu_button,
    qr_code_button, rules_button,
};
use crate::party::Phase;

#[derive(Component)]
pub struct Wall {
    plan: Plan,
    guests: GuestList,
}

/// What the frame was spawned from.
#[derive(Clone, Copy, PartialEq)]
struct Plan {
    /// `None` while there is no party to show.
    phase: Option<Phase>,
    is_host: bool,
    can_try_again: bool,
    sizes: Sizes,
}

impl Plan {
    /// Otherwise the menu's button has the focus: such a wall may take the board's place just as Enter
    /// is pressed for a move, and that must do no harm.
    fn focuses_bar(self) -> bool {
        self.phase.is_none() || (self.is_host && self.phase == Some(Phase::Lobby))
    }
}

pub fn build_wall(
    mut commands: Commands,
    session: If<Res<PartySession>>,
    time: Res<Time<Real>>,
    layout: Res<Layout>,
    hosting: Res<Hosting>,
    window: Single<&Window>,
    screen: Single<Entity, With<WholeScreen>>,
    wall: Option<Single<(Entity, &mut Wall)>>,
) {
    let phase = session.phase().map(|it| if it == Phase::LastRounds { Phase::Playing } else { it });
    let sizes = Sizes::new(&layout, &window, session.view.as_ref());
    let plan =
        Plan { phase, is_host: session.is_host, can_try_again: session.can_try_again(), sizes };
    let is_wanted = !session.shows_board(&time);
    if let Some((entity, mut wall)) = wall.map(Single::into_inner) {
        if is_wanted && wall.plan == plan {
            return wall.guests.update(&mut commands, &session, plan.sizes);
        }
        commands.entity(entity).despawn();
    }
    if is_wanted {
        let root = commands.spawn((DespawnOnExit(Activity::Party), ChildOf(*screen))).id();
        let mut guests = GuestList::new(spawn_frame(&mut commands, root, plan, &hosting));
        guests.update(&mut commands, &session, plan.sizes);
        commands.entity(root).insert(Wall { plan, guests });
    }
}

/// Returns the node for the guests. The bar comes before them for Tab and for a screen reader, since
/// there may be hundreds.
fn spawn_frame(commands: &mut Commands, root: Entity, plan: Plan, hosting: &Hosting) -> Entity {
    let sizes = plan.sizes;
    let rest = || -> GridTrack {
        GridTrack::minmax(MinTrackSizingFunction::Px(0.0), MaxTrackSizingFunction::Fraction(1.0))
    };
    let rows: [GridTrack; 3] = [GridTrack::px(sizes.header), rest(), GridTrack::px(BAR)];
    commands.entity(root).insert(Node {
        display: Display::Grid,
        grid_template_columns: vec![rest().into()],
        grid_template_rows: rows.into_iter().map(Into::into).collect(),
        width: percent(100),
        height: percent(100),
        padding: UiRect::all(px(sizes.margin)),
        row_gap: px(sizes.margin),
        ..default()
    });
    let in_row = |row, node| Node { grid_row: GridPlacement::start(row), ..node };
    let header = commands.spawn((in_row(1, row(4.0 * sizes.zoom)), ChildOf(root))).id();
    fill_header(commands, header, plan);
    let bar = Node {
        width: percent(100),
        max_width: px(640),
        justify_self: JustifySelf::Center,
        ..bar_row()
    };
    let bar = commands.spawn((in_row(3, bar), ChildOf(root))).id();
    fill_bar(commands, bar, plan, hosting);

    let body = Node { min_height: px(0), ..row(sizes.margin) };
    let body = commands.spawn((in_row(2, body), ChildOf(root))).id();
    let side = Node { flex_grow: 1.0, flex_basis: px(0), height: percent(100), ..column(0.0) };
    // Only the host's list grows, and it should not move as it does.
    let is_centred = !plan.is_host || plan.phase.is_none();
    let justify_content = if is_centred { JustifyContent::Center } else { JustifyContent::Start };
    let side = commands.spawn((Node { justify_content, ..side }, ChildOf(body))).id();
    let (_, list) = spawn_scroll_area(commands, side, LIST_SIDE);
    if plan.phase.is_some() {
        let picture = Node { align_self: AlignSelf::Center, ..square(sizes.picture) };
        let picture = commands.spawn((Part::Picture, picture)).id();
        commands.entity(if sizes.is_wide { body } else { list }).insert_child(0, picture);
    }
    commands.spawn((
        Part::Introduction,
        Node { align_items: AlignItems::Center, ..column(2.0) },
        ChildOf(list),
    ));
    let note =
        (title(default(), sizes.text(14.0), Hue::Text), TextLayout::justify(Justify::Center));
    commands.spawn((Note, note, live(Role::Status), ChildOf(list)));
    commands.spawn((Node::default(), ChildOf(list))).id()
}

fn fill_header(commands: &mut Commands, header: Entity, plan: Plan) {
    let title = Node { flex_grow: 1.0, flex_basis: px(0), ..text_column(0.0) };
    commands.spawn((menu_button(), ChildOf(header))).set_flag::<FirstFocus>(!plan.focuses_bar());
    let mut header = commands.entity(header);
    header.with_child((Part::Title, title));
    match (plan.phase, plan.is_host) {
        (None, _) => return,
        (Some(Phase::Playing), _) => header.with_child(time_left(plan.sizes.text(20.0))),
        (_, true) => &mut header,
        (_, false) => header.with_child(rules_button()),
    };
    if plan.is_host {
        let leave = icon_button(phrase!("leave"), icons::DOOR, Style::Quiet);
        header
            .with_child(qr_code_button(Style::Quiet))
            .with_child((leave, Action::Leave.on_press()));
    }
}

fn fill_bar(commands: &mut Commands, bar: Entity, plan: Plan, hosting: &Hosting) {
    let options = (Action::Options, phrase!("party-options"), icons::SLIDERS);
    let play_too = (Action::PlayToo, phrase!("party-play-too"), icons::GRID);
    let door = (Action::Door, phrase!("party-close-door"), icons::LOCK);
    let buttons = match (plan.phase, plan.is_host) {
        (Some(Phase::Lobby), true) => {
            vec![options, play_too, door, (Action::Start, phrase!("party-start"), icons::PLAY)]
        }
        // Save comes where End was, since the time may run out under the host's finger.
        (Some(Phase::Ended), true) => vec![
            (Action::Again, phrase!("play-again"), icons::AGAIN),
            (Action::Save, phrase!("party-save"), icons::INTO_TRAY),
        ],
        (Some(_), true) => vec![play_too, door, (Action::End, phrase!("party-end"), icons::TROPHY)],
        (Some(Phase::Ended), false) => vec![
            (Action::Leave, phrase!("leave"), icons::DOOR),
            (Action::Review, phrase!("review"), icons::LENS),
        ],
        _ => vec![(Action::Leave, phrase!("leave"), icons::DOOR)],
    };
    for (index, (action, name, icon)) in buttons.into_iter().enumerate() {
        let is_main = matches!(action, Action::Start | Action::Save);
        let style = if is_main { Style::Main } else { Style::Plain };
        let mut button = commands.spawn((bar_button(name, icon, style), ChildOf(bar)));
        button.insert(action.on_press());
        button.set_flag::<FirstFocus>(index == 0 && plan.focuses_bar());
        button.set_flag::<Checkable>(action == Action::PlayToo);
    }
    if plan.can_try_again {
        let again = bar_button(phrase!("page-try-again"), icons::AGAIN, Style::Main);
        commands.spawn((again, triggers(TryAgain), ChildOf(bar)));
    } else if plan.phase.is_none() && !plan.is_host {
        let code = bar_button(phrase!("party-code"), icons::KEY, Style::Plain);
        commands.spawn((code, triggers(AskForPartyCode), ChildOf(bar)));
    }
    if plan.phase.is_none() && hosting.is_players_choice() {
        let change = bar_button(phrase!("change-server"), icons::GLOBE, Style::Plain);
        let then = if plan.is_host { AskForServer::HostParty } else { AskForServer::PartyCode };
        commands.spawn((change, triggers(then), ChildOf(bar)));
    }
}
