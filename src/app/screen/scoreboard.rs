//! The score against the present opponent, with the side to move lit.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, prelude::*};

use crate::{
    app::{
        Step,
        look::{
            Look, Shape, Stroke,
            widgets::{label, role, row, set_text},
        },
        rules::Turn,
    },
    rules::{Mark, Outcome},
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_scores.in_set(Step::Present));
}

#[derive(Component)]
pub struct Scoreboard;

/// Counts the rounds that ended this way.
#[derive(Component)]
struct Tally(Outcome);

pub fn scoreboard() -> impl Bundle {
    let tallies = [Outcome::Won(Mark::X), Outcome::Draw, Outcome::Won(Mark::O)].map(tally);
    let node = Node { column_gap: px(4), align_items: AlignItems::Stretch, ..row() };
    (Scoreboard, node, role(Role::Group, "Score"), Children::spawn(SpawnIter(tallies.into_iter())))
}

fn tally(outcome: Outcome) -> impl Bundle {
    let (grow, icon) = if outcome == Outcome::Draw { (1.0, 0.0) } else { (1.8, 22.0) };
    let node = Node {
        flex_basis: px(0),
        flex_grow: grow,
        column_gap: px(icon / 11.0),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::MAX,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    let mark =
        (Node { width: px(icon), height: px(icon), flex_shrink: 0.0, ..default() }, Stroke::NONE);
    let count = label("", 14.0, |palette| palette.text);
    (Tally(outcome), node, role(Role::Label, ""), children![mark, count])
}

fn show_scores(
    session: Res<Session>,
    turn: Res<Turn>,
    look: Res<Look>,
    mut tallies: Query<(
        &Tally,
        &Children,
        &mut BackgroundColor,
        &mut BorderColor,
        &mut AccessibilityNode,
    )>,
    mut strokes: Query<&mut Stroke>,
    mut texts: Query<&mut Text>,
) -> Result {
    let (round, palette) = (&session.round, look.palette);
    let lit = round.game.outcome().unwrap_or(Outcome::Won(turn.0));
    for (&Tally(outcome), parts, mut fill, mut edge, mut accessible) in &mut tallies {
        let count = session.scores.of(round, outcome);
        let count = if count > 999 { "999+".into() } else { count.to_string() };
        let (name, spoken, color) = match (outcome, round.seats.computer()) {
            (Outcome::Draw, _) => ("Ties  ", "Ties".into(), palette.muted),
            (Outcome::Won(mark), None) => (" ", mark.to_string(), palette.of(mark)),
            (Outcome::Won(mark), Some(computer)) if mark == computer => {
                ("Computer  ", format!("Computer as {mark}"), palette.of(mark))
            }
            (Outcome::Won(mark), _) => ("You  ", format!("You as {mark}"), palette.of(mark)),
        };
        if let Outcome::Won(mark) = outcome {
            *strokes.get_mut(parts[0])? = Stroke::new(Shape::of(mark).with_pen(0.13), color);
        }
        set_text(&mut texts.get_mut(parts[1])?, &format!("{name}{count}"));
        accessible.set_value(format!("{spoken}: {count}"));
        fill.0 = if outcome == lit { palette.faded(color, 0.12) } else { Color::NONE };
        *edge = if outcome == lit { color } else { Color::NONE }.into();
    }
    Ok(())
}
