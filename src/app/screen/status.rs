//! The words under the board: whose turn it is, and what the coach or a notice has to say.

use accesskit::{Live, Role};
use bevy::{a11y::AccessibilityNode, prelude::*, text::LineHeight};

use crate::{
    app::{
        Step,
        action::Action,
        coach::{Hinting, Reviewing},
        input::{Aim, place_marks},
        look::widgets::{BOLD, REGULAR, overlay, role, set_text, text},
        rules::{GameOutcome, Turn},
    },
    rules::Mark,
    session::{Round, Session},
};

/// A detail longer than this may need three lines, so it is set smaller.
const TWO_LINES: usize = 76;

pub fn plugin(app: &mut App) {
    app.init_resource::<Notice>()
        .add_systems(PreUpdate, dismiss_notice.before(place_marks).in_set(Step::Act))
        .add_systems(Update, show_status.in_set(Step::Present));
}

/// Something that the player should know. It stays until their next action.
#[derive(Resource, Default)]
pub struct Notice(pub Option<String>);

#[derive(Component)]
struct Status;

pub fn status() -> impl Bundle {
    let mut accessible = role(Role::Status, "");
    accessible.set_live(Live::Polite);
    let node = Node {
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::Start,
        ..overlay()
    };
    let centred = TextLayout::justify(Justify::Center);
    let headline = (text("", BOLD, 20.0, |palette| palette.text), centred);
    let detail = (text("", REGULAR, 14.0, |palette| palette.text), centred);
    (Status, node, accessible, children![headline, detail])
}

fn dismiss_notice(mut actions: MessageReader<Action>, mut notice: ResMut<Notice>) {
    // Closing a panel is what lets the player see it.
    let dismisses =
        |action: &&Action| !matches!(action, Action::Reply(_) | Action::Share | Action::Show(_));
    if actions.read().filter(dismisses).count() > 0 {
        notice.0 = None;
    }
}

fn show_status(
    session: Res<Session>,
    (turn, outcome): (Res<Turn>, Res<State<GameOutcome>>),
    (hinting, reviewing): (Res<Hinting>, Res<Reviewing>),
    (notice, aim): (Res<Notice>, Res<Aim>),
    status: Single<(&Children, &mut AccessibilityNode), With<Status>>,
    mut texts: Query<(&mut Text, &mut TextFont, &mut LineHeight)>,
) -> Result {
    let round = &session.round;
    let (headline, detail) = match reviewing.open() {
        Some((review, step)) if step < round.game.moves().len() => {
            (format!("Move {} of {}", step + 1, round.game.moves().len()), review.comment(step))
        }
        Some((review, _)) => (headline(round, turn.0, **outcome), review.summary()),
        None if reviewing.is_on() => ("Review".into(), "Going through the round...".into()),
        None => (headline(round, turn.0, **outcome), advice(round, &hinting, *aim)),
    };
    let detail = notice.0.as_ref().unwrap_or(&detail);

    let (parts, mut accessible) = status.into_inner();
    let stop = if detail.is_empty() || headline.ends_with('!') { "" } else { "." };
    accessible.set_label(format!("{headline}{stop} {detail}").trim_end());
    set_text(&mut texts.get_mut(parts[0])?.0, &headline);
    let (mut text, mut font, mut line_height) = texts.get_mut(parts[1])?;
    if text.0 != *detail {
        let (size, height) = if detail.len() > TWO_LINES { (12.5, 14.0) } else { (14.0, 18.0) };
        (text.0, font.font_size, *line_height) =
            (detail.clone(), size.into(), LineHeight::Px(height));
    }
    Ok(())
}

fn headline(round: &Round, turn: Mark, outcome: GameOutcome) -> String {
    match (outcome, round.seats.computer()) {
        (GameOutcome::Draw, _) => "It's a tie!".into(),
        (GameOutcome::Won(mark), None) => format!("{mark} wins!"),
        (GameOutcome::Won(mark), Some(computer)) if mark == computer => "Computer wins!".into(),
        (GameOutcome::Won(_), Some(_)) => "You win!".into(),
        (GameOutcome::InProgress, None) => format!("{turn}'s turn"),
        (GameOutcome::InProgress, Some(computer)) if turn == computer => {
            "Computer is thinking".into()
        }
        (GameOutcome::InProgress, Some(_)) => "Your turn".into(),
    }
}

fn advice(round: &Round, hinting: &Hinting, aim: Aim) -> String {
    let (position, computer) = (round.game.position(), round.seats.computer());
    let words = match (aim, hinting.hint) {
        (Aim::Board(board), _) => Some(format!("Now pick a square on the {} board.", board.name())),
        (Aim::Square(_), _) => Some("Tap it again to play there.".into()),
        (_, Some(hint)) => Some(hint.to_string()),
        _ if hinting.progress().is_some() => Some("Looking for a good move...".into()),
        _ if computer.is_some() && position.main_grid().winner() == computer => {
            Some("Review shows why.".into())
        }
        _ => position.reminder(),
    };
    words.or((!round.scored).then(|| "This round is not scored.".into())).unwrap_or_default()
}
