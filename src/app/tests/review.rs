//! The review: its summary, what it draws, and the moves that it plays beside the round.

use bevy::input::touch::TouchPhase;

use super::*;
use crate::app::activities::{Plot, ReviewStep};
use crate::app::board::{Annotations, DrawnSign};
use crate::app::ui::icons;
use crate::engine::{Rated, Sign};
use crate::rules::link;
use crate::rules::tests::{LOST_BY_DEGREES, random_game};

const FORKED: &str = "1 5 9 3 7 4 8";

pub fn reviewing(moves: &str) -> Tester {
    let mut tester = Tester::regular();
    tester.open_link(moves);
    tester.press([phrase!("review")]);
    tester
}

impl Tester {
    /// The lines that are drawn for a reason, each as its side and its squares.
    pub fn drawn_lines(&mut self) -> Vec<String> {
        let name = |sign: DrawnSign| match sign.0 {
            Sign::Line { mark, line: [a, b, c], .. } => Some(format!("{mark} {a}{b}{c}")),
            _ => None,
        };
        let mut lines: Vec<_> = self.all::<DrawnSign, ()>().into_iter().filter_map(name).collect();
        lines.sort();
        lines
    }

    pub fn shown_marks(&self) -> usize {
        let position = self.resource::<CurrentRound>().position();
        position.variant().moves().filter_map(|mv| position.mark_at(mv)).count()
    }
}

#[test]
fn it_opens_with_a_summary_on_the_turning_point_and_can_resume_before_it() {
    let mut tester = Tester::new();
    tester.play(X_WINS);
    tester.press([phrase!("review")]);
    let summary = "X: 3 good moves, no mistakes.\nO: 0 good moves, 2 mistakes.";
    assert_eq!(tester.status(), format!("Turning point: move 2. {summary}"));
    tester.type_keys("Right");
    let comment = "Move 2 lost the game: after a corner, only the centre would have held.";
    assert_eq!(tester.status(), format!("Move 2 of 5. {comment}"));
    assert!(tester.has("Row 2, column 2: empty, ties for O, better"));
    assert!(tester.has("Row 2, column 1: empty, loses for O, played"));
    assert_ne!(tester.stroke("5").shape.pieces, tester.stroke("4").shape.pieces);
    assert!(tester.has("Back") && !tester.has("Menu") && !tester.has("Score"));

    tester.type_keys("Left Left");
    assert!(tester.status().starts_with("Move 1 of 5."));
    tester.type_keys("Right Right Right Right Right Right");
    assert!(tester.status().starts_with("X wins!") && tester.has("Row 1, column 3: X"));
    tester.press([phrase!("try-again")]);
    tester.press([(); 4].map(|()| phrase!("previous-move")));
    tester.press([phrase!("try-again"), phrase!("two-players")]);
    assert_eq!((tester.moves(), tester.is_scored()), ("1".into(), false));
    tester.play("5 2 4 3");
    tester.press([phrase!("play-again")]);
    assert_eq!((tester.score(), tester.history().len()), ([1, 0, 0], 2));
}

#[test]
fn a_faultless_tie_is_called_that() {
    let mut tester = Tester::new();
    tester.play(TIE);
    for leave in ["Esc", "r"] {
        tester.type_keys("r");
        assert_eq!(tester.status(), "It's a tie! A faultless tie: neither side slipped.");
        tester.type_keys(leave);
        assert!(tester.has("Play again"));
    }
}

#[test]
fn a_mistake_marks_just_two_squares_and_draws_the_fork_that_it_allowed() {
    let mut tester = reviewing(FORKED);
    let marked = ["2", "3", "4", "6", "7", "8"].map(|mv| tester.stroke(mv) != Stroke::NONE);
    assert!(marked[1] && marked.iter().filter(|&&it| it).count() == 2, "{marked:?}");
    tester.type_keys("Right");
    assert_eq!(tester.drawn_lines(), ["X 147", "X 789"]);
    tester.type_keys("Esc");
    assert!(tester.drawn_lines().is_empty());
}

#[test]
fn show_me_plays_the_punishment_to_the_end_and_comes_back() {
    let mut tester = reviewing(FORKED);
    tester.pause();
    tester.press_quickly(phrase!("show-me"));
    assert_eq!(tester.shown_marks(), 4);
    tester.frames_until(|tester, _| tester.shown_marks() == 5);
    assert!(tester.status().ends_with("X plays the bottom left: it makes two threats at once."));
    tester.frames_until(|tester, _| tester.status().ends_with(": it wins."));
    tester.settle();
    assert!(tester.shown_marks() == 3 && tester.status().starts_with("Move 4 of 7."));
    assert_eq!(tester.history(), [FORKED]);
}

#[test]
fn the_summary_moves_the_board_once_and_then_nothing_moves_unasked() {
    for seed in [4, 5] {
        let game = random_game(Variant::Ultimate, 81, &mut fastrand::Rng::with_seed(seed));
        let mut tester = Tester::regular();
        tester.open_link(&link::write(&game));
        tester.press_quickly(phrase!("review"));
        let mut shown = vec![];
        tester.frames_until(|tester, wants_more| {
            shown.push((tester.moves(), tester.status()));
            !wants_more
        });
        shown.dedup();
        assert!(shown.len() == 2 && shown[1].1.starts_with("Turning point"), "{shown:#?}");
    }
}

#[test]
fn a_mistake_in_ultimate_says_and_draws_the_board_that_it_costs() {
    let mut tester = reviewing(&format!("#ultimate/{LOST_BY_DEGREES}"));
    tester.trigger(ReviewStep::To(30));
    let status = tester.status();
    assert!(
        status.contains(". As played, O ")
            && status.contains(" win")
            && status.ends_with(" board."),
        "{status}"
    );
    assert!(tester.drawn_lines().iter().any(|line| line.starts_with('O')), "{status}");
}

#[test]
fn one_tap_goes_to_my_next_mistake_and_i_am_you() {
    let mut tester = Tester::against(Level::Expert);
    while tester.resource::<State<crate::app::game::GameOutcome>>().get() == &default() {
        let free = ["2", "8", "4", "6", "1", "3", "7", "9"].into_iter();
        let played = tester.moves();
        tester.play({ free }.find(|mv| !played.contains(mv)).unwrap());
    }
    tester.press([phrase!("review")]);
    assert!(tester.status().contains("You: ") && tester.status().contains("The computer: "));
    tester.press([phrase!("next-mistake")]);
    assert!(tester.status().starts_with("Move 3 of"), "{}", tester.status());
    tester.type_keys("Left Left");
    tester.press([phrase!("next-mistake")]);
    assert!(tester.status().starts_with("Move 3 of"));
}

#[test]
fn estimates_are_drawn_against_the_best_move_and_a_changed_verdict_says_so() {
    let game = random_game(Variant::Ultimate, 81, &mut fastrand::Rng::with_seed(4));
    let mut tester = reviewing(&link::write(&game));
    let mut revised = 0;
    // A closer look takes in the moves near the one on the screen.
    for step in (0..30).step_by(3) {
        tester.app.world_mut().trigger(ReviewStep::To(step));
        let annotations = |tester: &Tester| tester.resource::<Annotations>().clone();
        tester.frame();
        let was_mistake = annotations(&tester).better.is_some();
        tester.settle();
        let Annotations { better, verdicts, .. } = annotations(&tester);
        if better.is_some() != was_mistake {
            assert!(tester.status().starts_with(&format!("Move {}, on a closer look.", step + 1)));
            revised += 1;
        }
        let is_up = |it: &Rated| tester.stroke(&it.mv.to_string()).shape.pieces == icons::UP.pieces;
        assert!(verdicts.iter().any(|it| it.value.is_some()) || verdicts.iter().any(is_up));
    }
    assert!(revised > 0, "no verdict changed");
}

#[test]
fn the_graph_can_be_tapped_and_dragged() {
    let mut tester = reviewing(FORKED);
    let world = tester.app.world_mut();
    let plot = world.query_filtered::<Entity, With<Plot>>().single(world).unwrap();
    let plot = tester.place(plot);
    assert!(plot.height() >= 44.0);
    let at = |share: f32| vec2(plot.min.x + share * plot.width(), plot.center().y);
    tester.tap_at(at(0.05));
    tester.settle();
    assert!(tester.status().starts_with("Move 1 of 7."));
    for (phase, share, number) in [(TouchPhase::Started, 0.2, 2), (TouchPhase::Moved, 0.7, 6)] {
        tester.finger(1, phase, at(share));
        tester.settle();
        assert!(tester.status().starts_with(&format!("Move {number} of 7.")));
    }
}
