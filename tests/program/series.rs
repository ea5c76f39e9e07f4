//! `match` between levels.

use std::collections::HashSet;
use std::fs;

use serde_json::{Value, json};
use tic_tac_toe::{Game, Mark, Outcome, Variant};

use super::{Run, run};

/// The JSON of a seeded series. `options` are separated by spaces.
pub fn series(options: &str, first: &str, second: &str) -> Value {
    let mut arguments = vec!["match", "--json", "--seed", "1", first, second];
    arguments.extend(options.split_whitespace());
    let Run { status, out, err } = run(&arguments, "");
    assert_eq!(status, Some(0), "{err}");
    serde_json::from_str(&out).unwrap()
}

pub fn results(report: &Value) -> [u64; 3] {
    ["wins", "ties", "losses"].map(|field| report[field].as_u64().unwrap())
}

#[test]
fn people_get_the_results_the_score_its_margin_and_the_times() {
    let Run { status, out, err } = run(&["match", "--seed", "7", " EXPERT ", "8"], "");
    let expected = "Expert against Expert in Classic, with seed 7\n\
                    Wins: 0, ties: 100, losses: 0\nScore: 50.0% +/- ";
    assert!(status == Some(0) && out.starts_with(expected) && err.is_empty(), "{out}{err}");
    assert!(out.contains("\nTime a move: Expert "), "{out}");
}

#[test]
fn the_sides_take_turns() {
    // Whoever opens Vanishing can force a win.
    let report = series("--variant Vanishing --rounds 7", "expert", "expert");
    assert_eq!(results(&report), [4, 0, 3]);
    assert_eq!(report["score"], 0.5714);
    assert_eq!(report["players"][0]["moves"], 4 * 7 + 3 * 6);
}

#[test]
fn each_opening_is_played_from_both_sides() {
    let [wins, ties, losses] = results(&series("--openings 3 --rounds 60", "8", "8"));
    assert!(wins == losses && wins > 5 && ties > 5, "{wins} {ties} {losses}");
    assert_eq!(series("--openings 8", "1", "1")["players"][0]["moves"], 50);
}

#[test]
fn a_seed_repeats_a_series_and_a_budget_replaces_a_level() {
    let play = || series("--variant ultimate --rounds 10 --playouts 20", "easy", "novice");
    let report = play();
    assert_eq!(report["players"][0]["name"], "20 playouts");
    assert_eq!(report["players"][1]["name"], "Novice");
    assert!(results(&report)[0] >= 9, "{report}");
    assert_eq!(report["players"][0]["moves"], play()["players"][0]["moves"]);
}

#[test]
fn each_round_is_added_to_the_games_file_and_those_that_differ_are_counted() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.jsonl");
    fs::write(&file, "{}\n").unwrap();
    let options = format!("--rounds 400 --openings 1 --games {}", file.display());
    let report = series(&options, "master", "hard");
    let text = fs::read_to_string(file).unwrap();
    let rounds = text.strip_prefix("{}\n").unwrap().lines();
    let rounds: Vec<Value> = rounds.map(|line| serde_json::from_str(line).unwrap()).collect();

    let mut counted = [0; 3];
    for (round, number) in rounds.iter().zip(1..) {
        let (side, x, o) =
            if number % 2 == 1 { (Mark::X, "Master", "Hard") } else { (Mark::O, "Hard", "Master") };
        assert!(round["round"] == number && round["players"] == json!({"x": x, "o": o}));
        let game = Game::parse(Variant::Classic, round["moves"].as_str().unwrap()).unwrap();
        let (outcome, result) = match game.outcome().unwrap() {
            Outcome::Won(Mark::X) => ("x-won", if side == Mark::X { 0 } else { 2 }),
            Outcome::Won(Mark::O) => ("o-won", if side == Mark::O { 0 } else { 2 }),
            Outcome::Draw => ("draw", 1),
        };
        assert!(round["outcome"] == outcome && round["opening"] == 1 && round["forfeit"].is_null());
        counted[result] += 1;
    }
    let distinct: HashSet<_> = rounds.iter().map(|round| round["moves"].as_str()).collect();
    assert!(results(&report) == counted && report["interrupted"] == false);
    assert!(report["distinct"] == distinct.len() && distinct.len() < 400, "{report}");
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    let long = "x".repeat(4097);
    for (arguments, status, cause) in [
        (&["9", "1"][..], 2, "from 1 to 8"),
        (&[" ", "1"], 2, "a level or a command"),
        (&["bot 'a", "1"], 2, "quote"),
        (&[&long, "1"], 2, "4 KiB"),
        (&["1"], 2, "PLAYER"),
        (&["--rounds", "0", "1", "1"], 2, "1..=1000000"),
        (&["--rounds", "1000001", "1", "1"], 2, "1..=1000000"),
        (&["--openings", "9", "1", "1"], 2, "0..=8"),
        (&["--timeout", "NaN", "1", "1"], 2, "seconds"),
        (&["--timeout", "1e30", "1", "1"], 2, "seconds"),
        (&["--playouts", "5", "1", "1"], 2, "ultimate"),
        (&["--variant", "ultimate", "--playouts", "5000001", "1", "1"], 2, "5000000"),
        (&["--variant", "ultimate", "--playouts", "5", "a", "b"], 2, "a level"),
        (&["codingame:bot", "1"], 2, "needs --variant ultimate"),
        (&["--variant", "ultimate", "codingame: ", "1"], 2, "a level or a command"),
        (&["--games", "no/such/folder", "1", "1"], 1, "cannot write to no/such/folder"),
        (&["expret", "1"], 1, "\"expret\" is not a level, and cannot be run"),
    ] {
        let refused = run(&[&["match"], arguments].concat(), "");
        assert!(refused.status == Some(status) && refused.err.contains(cause), "{}", refused.err);
    }
}
