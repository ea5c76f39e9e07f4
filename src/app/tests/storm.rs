//! Seeded storms of input, with the screen checked against the rules after every frame.

use fastrand::Rng;

use super::*;
use crate::app::{
    coach::Reviewing,
    round::OpenLink,
    rules::{GameOutcome, GameOver, Turn},
    screen::Panel,
};

fn check_against_the_rules(table: &mut Table) {
    let session = table.session().clone();
    let game = Game::parse(session.variant(), &table.moves()).unwrap();
    let outcome = match game.outcome() {
        None => GameOutcome::InProgress,
        Some(Outcome::Won(mark)) => GameOutcome::Won(mark),
        Some(Outcome::Draw) => GameOutcome::Draw,
    };
    assert_eq!(**table.resource::<State<GameOutcome>>(), outcome, "{game}");
    assert_eq!(table.resource::<Turn>().0, game.position().turn());
    let world = table.app.world_mut();
    let reset_uis =
        world.query_filtered::<&Children, With<DespawnOnExit<GameOver>>>().iter(world).count();
    assert_eq!(reset_uis, usize::from(game.outcome().is_some()));

    let step = table.resource::<Reviewing>().open().map_or(usize::MAX, |(_, step)| step);
    let squares = table.squares();
    assert_eq!(squares.len(), session.variant().moves().count());
    for (mv, square) in squares {
        let mark =
            game.position_after(step).mark_at(mv).map_or("empty".into(), |mark| mark.to_string());
        assert!(table.name_of(square).contains(&format!(": {mark}")), "{game}: {mv}");
    }
    // The focus is never lost, nor left on something out of reach.
    let focused = table.focused();
    assert!(table.has(&focused));
}

/// The model is a list of numbers, and shares no code with the game.
#[test]
fn clicks_keys_and_resets_match_a_plain_model() {
    let (mut table, mut rng) = (Table::new(), Rng::with_seed(1));
    let (mut moves, mut score) = (Vec::<usize>::new(), [0; 3]);
    let result = |moves: &[usize]| {
        let owns = |side, square| moves.iter().skip(side).step_by(2).any(|&mv| mv == square);
        let has_line = |side| {
            let lines = [123, 456, 789, 147, 258, 369, 159, 357];
            lines.iter().any(|line| {
                [line / 100, line / 10 % 10, line % 10].iter().all(|&it| owns(side, it))
            })
        };
        [has_line(0), !has_line(0) && !has_line(1) && moves.len() == 9, has_line(1)].map(u32::from)
    };
    for _ in 0..700 {
        let (square, before) = (rng.usize(1..=9), result(&moves));
        let roll = rng.u8(..24);
        match roll {
            0 => table.key("n"),
            1 => table.key("u"),
            2..5 => {
                let place = table.square_place(&square.to_string());
                table.click_at(place, MouseButton::Right);
            }
            5..12 => table.key(&square.to_string()),
            _ => table.click_square(&square.to_string()),
        }
        match roll {
            0 => moves.clear(),
            1 => _ = moves.pop(),
            5.. if before == [0; 3] && !moves.contains(&square) => moves.push(square),
            _ => {}
        }
        if roll > 0 {
            score = [0, 1, 2].map(|column| score[column] + result(&moves)[column] - before[column]);
        }
        table.frame();
        check_against_the_rules(&mut table);
        assert_eq!(table.moves(), moves.iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
        assert_eq!(table.score(), score);
    }
    assert!(score[0] > 3 && score[2] > 0, "the storm finished too few rounds: {score:?}");
}

#[test]
fn nothing_anywhere_on_the_screen_puts_it_out_of_step() {
    let (mut table, mut rng) = (Table::new(), Rng::with_seed(2));
    let keys =
        ["Tab", "Shift+Tab", "Enter", "Esc", "Left", "Right", "Down", "u", "n", "r", "r", "m"];
    let mut panels = std::collections::HashSet::new();
    for _ in 0..1200 {
        for _ in 0..rng.u8(..3) {
            match rng.u8(..40) {
                0 => _ = table.app.world_mut().write_message(OpenLink(X_WINS.into())),
                1..5 => {
                    let buttons =
                        table.things().into_iter().filter(|it| it.1 == accesskit::Role::Button);
                    let buttons: Vec<_> = buttons.filter(|it| !it.2.contains("column")).collect();
                    let place = table.place(rng.choice(buttons).unwrap().0).center();
                    table.click_at(place, MouseButton::Left);
                }
                5..10 => {
                    table.click_at(vec2(rng.f32() * 480.0, rng.f32() * 720.0), MouseButton::Left)
                }
                10..22 => table.key(rng.choice(keys).unwrap()),
                _ => table.key(&rng.u8(1..=9).to_string()),
            }
        }
        table.frame();
        check_against_the_rules(&mut table);
        panels.insert(**table.resource::<State<Panel>>());
    }
    table.settle();
    assert!(
        panels.len() > 3 && table.session().shelved.len() == 2,
        "the storm missed much: {panels:?}"
    );
    assert_eq!(table.restart().session(), table.session());
}
