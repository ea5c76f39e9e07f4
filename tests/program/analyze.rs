use std::collections::HashSet;

use serde_json::{Value, json};
use tic_tac_toe::{Computer, Game, Level, Mark, Variant};

use super::{Run, run};

fn answers(arguments: &[&str], input: &str) -> (Option<i32>, Vec<Value>) {
    let Run { status, out, .. } = run(&[&["analyze", "--json"], arguments].concat(), input);
    (status, out.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn json_gives_every_move_its_value() {
    let expected = json!({"outcome": "in-progress", "turn": "x", "best": "3", "reason": "wins", "line": ["3"], "moves": [
        {"move": "3", "result": "win", "plies": 1},
        {"move": "6", "result": "draw", "plies": null},
        {"move": "7", "result": "loss", "plies": 2},
        {"move": "8", "result": "loss", "plies": 2},
        {"move": "9", "result": "loss", "plies": 2},
    ]});
    assert_eq!(answers(&["1 4 2 5"], ""), (Some(0), vec![expected]));
}

#[test]
fn the_reason_is_the_best_moves_and_a_level_that_errs_has_none() {
    let (_, lines) = answers(&[], "1 5 2\n#puzzle/classic/1-2-5-9\n#ultimate/\n");
    let reasons: Vec<_> = lines.iter().map(|line| line["reason"].as_str().unwrap()).collect();
    assert_eq!(reasons, ["blocks", "forks", "looks-best"]);
    for seed in 0..8 {
        let (_, lines) = answers(&["--level", "1", "--seed", &seed.to_string(), "1 5 2"], "");
        assert_eq!(lines[0]["reason"].is_null(), lines[0]["best"] != "3");
    }
}

#[test]
fn the_line_begins_with_the_best_move_and_can_be_played() {
    let games = [(Variant::Classic, "1 2"), (Variant::Vanishing, ""), (Variant::Ultimate, "55 51")];
    for (variant, moves) in games {
        for level in [&[][..], &["--level", "easy"]] {
            let name = variant.to_string();
            let options = [&["--variant", &name, "--playouts", "5000", moves], level].concat();
            let answer = answers(&options, "").1.remove(0);
            let line: Vec<String> = serde_json::from_value(answer["line"].clone()).unwrap();
            let game = Game::parse(variant, &format!("{moves} {}", line.join(" "))).unwrap();
            assert_eq!(answer["best"], line[0]);
            assert!(line.len() > 2 || !level.is_empty(), "{line:?}");
            assert_eq!(game.outcome().is_some(), variant != Variant::Ultimate);
        }
    }
}

#[test]
fn a_bad_line_is_named_and_the_others_are_still_answered() {
    let (status, lines) = answers(&[], &format!("5 1 5\r\n\n{}\nO,1,4,2,5,3", "1 ".repeat(9000)));
    assert_eq!((status, lines.len()), (Some(1), 4));
    assert_eq!(lines[0], json!({"error": "move 3: square 5 is already taken"}));
    assert_eq!(lines[1]["moves"].as_array().unwrap().len(), 9);
    assert_eq!(lines[2], json!({"error": "the text is longer than 4 KiB"}));
    assert_eq!(
        lines[3],
        json!({"outcome": "o-won", "turn": null, "best": null, "reason": null, "line": [], "moves": []})
    );
}

#[test]
fn every_position_is_answered_and_the_same_seed_repeats() {
    let (mut games, mut seen) = (vec![Game::new(Variant::Classic, Mark::X)], HashSet::new());
    let mut input = String::new();
    while let Some(game) = games.pop() {
        input += &format!("{game}\n");
        for mv in game.legal_moves() {
            let mut next = game.clone();
            next.play(mv).unwrap();
            games.extend(seen.insert(next.board()).then_some(next));
        }
    }
    let (status, lines) = answers(&["--seed", "3"], &input);
    assert_eq!((status, lines.len()), (Some(0), 5478));
    assert_eq!(lines.iter().filter(|line| line["best"].is_null()).count(), 958);
    assert!(answers(&["--seed", "3"], &input).1 == lines);
    assert!(answers(&["--seed", "4"], &input).1 != lines);
}

#[test]
fn people_get_the_board_the_best_move_and_the_deciding_move() {
    let out = run(&["analyze", "1", "2"], "").out;
    for part in [
        "wins",
        "ties",
        "Best move: ",
        "Move 2 lost the game: after a corner, only the centre would have held.",
    ] {
        assert!(out.contains(part), "{out}");
    }
}

#[test]
fn vanishing_is_exact_and_ultimate_is_estimated() {
    let (_, lines) = answers(&["--variant", "vanishing"], "\n");
    assert_eq!(lines[0]["moves"][1], json!({"move": "2", "result": "win", "plies": 13}));

    let (_, lines) = answers(&["--variant", "ultimate", "--playouts", "500", "55-51"], "");
    assert_eq!(lines[0]["playouts"], 500);
    for rated in lines[0]["moves"].as_array().unwrap() {
        assert!(rated["result"].is_null() && rated["plies"].is_null());
        assert!((0.0..=1.0).contains(&rated["chance"].as_f64().unwrap()));
    }
    let refused = run(&["analyze", "--variant", "ultimate", "--playouts", "5000001"], "");
    assert!(refused.status == Some(2) && refused.err.contains("5000000"));
}

#[test]
fn a_line_may_end_in_lf_crlf_or_a_lone_cr() {
    let expected = answers(&["--seed", "1"], "5\n\n1\n9\n");
    assert_eq!(expected.1.len(), 4);
    for input in ["5\r\r1\r9\r", "5\r\n\r\n1\r\n9", "5\r\r\n1\n9\r"] {
        assert_eq!(answers(&["--seed", "1"], input), expected, "{input:?}");
    }
    let (_, lines) = answers(&[], &format!("{}\r5\r", "1 ".repeat(9000)));
    assert!(lines.len() == 2 && lines[0]["error"].is_string() && lines[1]["turn"] == "o");
}

#[test]
fn it_takes_what_share_copies_and_whole_links() {
    let expected = answers(&["--seed", "1", "--variant", "vanishing", "5 1 9"], "");
    for text in ["vanishing/5-1-9", " Vanishing/5 1 9", "https://example.com/#vanishing/5-1-9)."] {
        assert_eq!(answers(&["--seed", "1", text], ""), expected, "{text}");
        assert_eq!(answers(&["--seed", "1", "--variant", "ultimate"], text), expected, "{text}");
    }
    let (_, lines) = answers(&[], "chess/5\nhttps://example.com/");
    assert!(lines[0]["error"].as_str().unwrap().contains("not classic, vanishing or ultimate"));
    assert!(lines[1]["error"].as_str().unwrap().contains("holds no game"));
}

#[test]
fn bytes_that_are_not_utf_8_are_called_that() {
    let utf_16: Vec<_> = "\u{feff}5 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [utf_16, b"5 \x96 1\n".to_vec()] {
        let Run { status, out, .. } = run(&["analyze", "--json"], input);
        assert!(
            status == Some(1) && out.starts_with(r#"{"error":"the text is not UTF-8"#),
            "{out}"
        );
    }
}

#[test]
fn a_level_makes_best_its_own_choice_and_leaves_the_ratings_alone() {
    for (variant, word, text) in
        [(Variant::Classic, "classic", "1 4 2"), (Variant::Ultimate, "ultimate", "55 51 15")]
    {
        let game = Game::parse(variant, text).unwrap();
        let mut choices = HashSet::new();
        for seed in 0..8 {
            let seed_word = seed.to_string();
            let flags = ["--variant", word, "--playouts", "50", "--seed", &seed_word, text];
            let plain = answers(&flags, "").1;
            for (name, level) in [("1", Level::Easy), ("Sharp", Level::Sharp)] {
                let lines = answers(&[&flags[..], &["--level", name]].concat(), "").1;
                let choice = Computer::new(level, seed).choose(&game).unwrap();
                assert_eq!(lines[0]["best"], choice.to_string());
                assert_eq!(lines[0]["moves"], plain[0]["moves"]);
                choices.insert(choice);
            }
        }
        assert!(choices.len() > 1);
    }
    assert!(run(&["analyze", "--level", "4", "1 4 2"], "").out.contains("Keen plays 3."));
}
