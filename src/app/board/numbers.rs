//! In Ultimate, each legal move's worth as a number in its square: a chance in percent, `+3` for a
//! win in three moves, `-3` for such a loss, and `=` for a tie.

use super::{Annotations, verdicts};
use crate::app::game::{Board, BoardSquare};
use crate::app::prelude::*;
use crate::engine::{Rated, Value};

/// The height of a number, as a share of the board's.
const SIZE: f32 = 0.042;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_numbers.in_set(Step::Present));
}

#[derive(Component)]
struct Number;

fn write_numbers(
    mut commands: Commands,
    annotations: Res<Annotations>,
    board: Single<&ComputedNode, With<Board>>,
    squares: Query<(Entity, &BoardSquare)>,
    numbers: Query<Entity, With<Number>>,
    mut written_size: Local<f32>,
) {
    let size = (SIZE * board.size.x * board.inverse_scale_factor).clamp(11.0, 20.0).floor();
    if std::mem::replace(&mut *written_size, size) == size && !annotations.is_changed() {
        return;
    }
    numbers.iter().for_each(|number| commands.entity(number).try_despawn());
    for (square, &BoardSquare(mv)) in &squares {
        let is_wanted = annotations.shows_numbers && mv.board.is_some();
        if let Some(rated) = annotations.verdict(mv).filter(|_| is_wanted) {
            let (_, Tint(hue, _)) = verdicts::picture(&annotations, rated);
            let text = label(phrase!("as-typed", text = &*number(rated)), size, hue);
            commands.spawn((Number, overlay(), ChildOf(square), children![text]));
        }
    }
}

fn number(rated: &Rated) -> String {
    match rated.value {
        Some(Value::Win(plies)) => format!("+{}", plies.div_ceil(2)),
        Some(Value::Loss(plies)) => format!("-{}", plies.div_ceil(2)),
        Some(Value::Draw) => "=".into(),
        None => rated.percent().to_string(),
    }
}
