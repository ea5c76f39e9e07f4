//! `match` between levels.

use serde_json::Value;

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
                    Wins: 0, ties: 100, losses: 0\nScore: 50.0% +/- 1.9\nTime a move: Expert ";
    assert!(status == Some(0) && out.starts_with(expected) && err.is_empty(), "{out}{err}");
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
        (&["expret", "1"], 1, "\"expret\" is not a level, and cannot be run"),
    ] {
        let refused = run(&[&["match"], arguments].concat(), "");
        assert!(refused.status == Some(status) && refused.err.contains(cause), "{}", refused.err);
    }
}
