use std::io::{self, BufReader};

use tic_tac_toe::{Mark, Outcome, TerminalError, tic_tac_toe};

use super::{Run, run};

const X_WINS: &str = "1\n1\n2\n1\n1\n2\n2\n2\n1\n3\n";

/// Tries every square over and over, which ends any game.
fn every_square(width: usize) -> String {
    let squares =
        (0..width * width).map(|index| format!("{} {}\n", index / width + 1, index % width + 1));
    squares.collect::<String>().repeat(81)
}

#[test]
fn the_board_and_the_prompts_look_as_documented() {
    let out = run(&["terminal"], "1\n1\n2\n2\n1\n1\n").out;
    let expected = "   1   2   3
1  X |   |
  ---+---+---
2    | O |
  ---+---+---
3    |   |
Player X's turn.
Enter row (1-3): Enter column (1-3): Invalid move. Please try again. (Row 1, column 1 is taken.)
Enter row (1-3): ";
    assert!(out.contains(expected), "{out}");
}

#[test]
fn each_ending_is_announced() {
    for (first, answers, ending) in [
        ("x", X_WINS, "Player X wins!\n"),
        ("O", X_WINS, "Player O wins!\n"),
        ("x", "2 2\n1 1\n3 3\n1 3\n1 2\n3 2\n2 1\n2 3\n3 1\n", "It's a tie!\n"),
    ] {
        let Run { status, out, .. } = run(&["terminal", "--first", first], answers);
        assert!(status == Some(0) && out.ends_with(ending), "{out}");
    }
}

#[test]
fn answers_are_read_as_people_type_them() {
    for answers in [
        " 1 \r\n\t1\r\n2\r\n1\r\n1\r\n2\r\n2\r\n2\r\n1\r\n3",
        "\n1\n\n1\n2 1\n1,2\n  \n2 , 2\n1\t3\n",
    ] {
        let mut out = Vec::new();
        assert_eq!(tic_tac_toe(answers.as_bytes(), &mut out).unwrap(), Outcome::Won(Mark::X));
        assert!(!String::from_utf8(out).unwrap().contains("Invalid"));
    }
}

#[test]
fn a_bad_answer_gets_one_line_and_the_same_player_starts_at_the_row() {
    let [row, column] = ["row", "column"].map(|it| format!("{it} must be a number from 1 to 3"));
    for (bad, cause) in [
        (&b"4\n"[..], &*row),
        (b"0\n", &row),
        (b"-1\n", &row),
        (b"one\n", &row),
        (b"\xff\xfe\0\n", "row is not UTF-8 text"),
        (b"99999999999999999999999\n", &row),
        (b"1\n4\n", &column),
        (b"1 2 3\n", &column),
    ] {
        let out = run(&["terminal"], [bad, X_WINS.as_bytes()].concat()).out;
        let refusal = format!("Invalid move. Please try again. (The {cause}.)\nEnter row");
        assert!(out.contains(&refusal) && out.matches("Invalid").count() == 1, "{out}");
        assert!(out.ends_with("Player X wins!\n"));
    }
}

#[test]
fn input_that_ends_early_or_never_ends_its_line_is_an_error() {
    for (input, cause) in [("1\n1\n2".into(), "ended"), ("1".repeat(4097), "4 KiB")] {
        let Run { status, err, .. } = run(&["terminal"], input);
        assert!(status == Some(1) && err.contains(cause), "{err}");
    }
    let endless = tic_tac_toe(BufReader::new(io::repeat(b' ')), io::sink());
    assert!(matches!(endless, Err(TerminalError::LineTooLong)));
}

#[test]
fn the_computer_plays_every_variant_and_repeats_with_its_seed() {
    for (variant, width) in [("classic", 3), ("vanishing", 3), ("ultimate", 9)] {
        let arguments = ["terminal", "--variant", variant, "--computer", "Hard", "--seed", "5"];
        let [one, other] = [(); 2].map(|()| run(&arguments, every_square(width)));
        assert!(one.out.ends_with("Player O wins!\n"), "{}", one.out);
        assert_eq!((one.status, one.out), (Some(0), other.out));
    }
}

#[test]
fn a_level_is_a_name_or_a_number() {
    let play = |level| run(&["terminal", "--computer", level, "--seed", "2"], every_square(3));
    assert_eq!(play("4").out, play("KEEN").out);
    assert_ne!(play("1").out, play("8").out);
    let refused = play("9");
    assert!(refused.status == Some(2) && refused.err.contains("novice"), "{}", refused.err);
}
