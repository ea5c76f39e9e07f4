//! Where each region goes. It depends on the window's size alone, so no text can shift the board.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::app::{Step, look::buttons::TOUCH};

const SCORES: f32 = 32.0;
const STATUS: f32 = 68.0;
/// All but the board, end to end.
const CONTROLS: Vec2 = vec2(304.0, 3.0 * TOUCH + SCORES + STATUS);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, arrange.in_set(Step::Present));
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Node { position_type: PositionType::Absolute, ..default() })]
pub enum Region {
    Variants,
    Opponents,
    Scores,
    Board,
    Status,
    Buttons,
}

/// Lengths are in the UI's pixels, each of which is `scale` logical pixels.
struct Layout {
    scale: f32,
    board: Rect,
    left: f32,
    width: f32,
    /// Of the variants, the opponents, the scores, the status and the buttons.
    tops: [f32; 5],
}

impl Layout {
    /// Whichever arrangement keeps the controls at full size, and then has the larger board.
    fn new(window: Vec2) -> Self {
        let merit = |layout: &Self| (layout.scale.min(1.0), layout.board.width() * layout.scale);
        let (stacked, beside) = (Self::stacked(window), Self::beside(window));
        if merit(&beside) > merit(&stacked) { beside } else { stacked }
    }

    fn stacked(window: Vec2) -> Self {
        let scale = scale_for(window, vec2(320.0, 480.0), vec2(440.0, 720.0));
        let size = window / scale;
        let gap = (size.y / 30.0 - 12.0).clamp(4.0, 12.0);
        let margin = (size.x / 16.0 - 12.0).clamp(8.0, 20.0);
        let room = size.y - CONTROLS.y - 8.0 * gap;
        let side = room.min(size.x - 2.0 * margin);
        let width = side.clamp(360.0, 440.0).min(size.x - 2.0 * margin);
        let top = 1.5 * gap;
        let scores = top + 2.0 * (TOUCH + gap) + (room - side) / 2.0;
        let board = vec2((size.x - side) / 2.0, scores + SCORES + gap);
        let status = board.y + side + gap;
        let tops = [top, top + TOUCH + gap, scores, status, status + STATUS + gap];
        Self {
            scale,
            board: Rect::from_corners(board, board + side),
            left: (size.x - width) / 2.0,
            width,
            tops,
        }
    }

    fn beside(window: Vec2) -> Self {
        let scale = scale_for(window, vec2(568.0, 320.0), vec2(1040.0, 660.0));
        let size = window / scale;
        let margin = (size.x / 12.0 - 44.0).min(size.y / 12.0 - 18.0).clamp(8.0, 40.0);
        let width = (size.x - size.y - 2.0 * margin).clamp(CONTROLS.x, 340.0);
        let side = (size.y - 2.0 * margin).min(size.x - width - 3.0 * margin);
        let board = vec2((size.x - side - margin - width) / 2.0, (size.y - side) / 2.0);
        let height = side.clamp(304.0, 420.0);
        let (top, bottom) = ((size.y - height) / 2.0, (size.y + height) / 2.0);
        let scores = (size.y + TOUCH - SCORES - STATUS) / 2.0 + 4.0;
        let tops = [top, top + TOUCH + 8.0, scores, scores + SCORES + 10.0, bottom - TOUCH];
        Self {
            scale,
            board: Rect::from_corners(board, board + side),
            left: board.x + side + margin,
            width,
            tops,
        }
    }

    fn place_of(&self, region: Region) -> Rect {
        let (top, height) = match region {
            Region::Board => return self.board,
            Region::Variants => (self.tops[0], TOUCH),
            Region::Opponents => (self.tops[1], TOUCH),
            Region::Scores => (self.tops[2], SCORES),
            Region::Status => (self.tops[3], STATUS),
            Region::Buttons => (self.tops[4], TOUCH),
        };
        Rect::new(self.left, top, self.left + self.width, top + height)
    }
}

/// Shrinks in a window under the `least` size, and grows in one over the `roomy` size. It moves
/// in steps because Bevy keeps the glyphs of every size that it has ever drawn.
fn scale_for(window: Vec2, least: Vec2, roomy: Vec2) -> f32 {
    let scale = (window / least).min_element().min(1.0).max((window / roomy).min_element());
    (scale * 8.0).floor().max(1.0) / 8.0
}

fn arrange(
    window: Single<&Window, With<PrimaryWindow>>,
    mut arranged_for: Local<Vec2>,
    mut scale: ResMut<UiScale>,
    mut regions: Query<(&Region, &mut Node)>,
) {
    if std::mem::replace(&mut *arranged_for, window.size()) == window.size() {
        return;
    }
    let layout = Layout::new(window.size().max(Vec2::splat(80.0)));
    scale.0 = layout.scale;
    for (&region, mut node) in &mut regions {
        let place = layout.place_of(region);
        (node.left, node.top) = (px(place.min.x), px(place.min.y));
        (node.width, node.height) = (px(place.width()), px(place.height()));
    }
}
