//! `match` with bots that speak the protocol of CodinGame's contest.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::run;
use super::series::{results, series};

/// It keeps its own board, and crashes if what it is told does not fit that board.
const CAREFUL: &str = r#"
import sys, time
time.sleep(float(sys.argv[1]))
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
marks = {}
def squares(board): return [(board[0] * 3 + i // 3, board[1] * 3 + i % 3) for i in range(9)]
def free(board):
    all9 = squares(board)
    won = any(all(marks.get(all9[i]) == who for i in line) for line in LINES for who in "ab")
    return [] if won else [it for it in all9 if it not in marks]
while True:
    last = tuple(map(int, input().split()))
    listed = [tuple(map(int, input().split())) for _ in range(int(input()))]
    assert last not in marks and (last != (-1, -1) or not marks)
    anywhere = lambda: [it for board in range(9) for it in free(divmod(board, 3))]
    if last != (-1, -1): marks[last] = "b"
    legal = last != (-1, -1) and free((last[0] % 3, last[1] % 3)) or anywhere()
    assert listed == sorted(legal) or (len(listed) == 1 and listed[0] in legal and len(marks) < 4)
    move = sorted(legal)[-1] if sys.argv[2] == "own" else listed[-1]
    marks[move] = "a"
    print(*move, "good luck 1 2", flush=True)
"#;

/// It sleeps for so many seconds at its start, and takes the last of its `own` or the `listed` moves.
fn careful(sleep: f32, moves: &str) -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("bot.py");
    fs::write(&file, CAREFUL).unwrap();
    (folder, format!("CodinGame:python3 {file:?} {sleep} {moves}"))
}

#[test]
fn a_bot_is_told_the_last_move_and_its_own_choices_in_a_new_process_for_each_round() {
    let (_folder, bot) = careful(0.0, "listed");
    for openings in [0, 3, 4] {
        let report =
            series(&format!("--variant ultimate --rounds 4 --openings {openings}"), &bot, "2");
        assert_eq!((results(&report).iter().sum::<u64>(), &report["forfeits"]), (4, &json!([])));
    }
}

#[test]
fn the_first_move_has_more_time() {
    let (_folder, bot) = careful(1.5, "own");
    let report = series("--variant ultimate --rounds 2 --timeout 1", &bot, "1");
    assert_eq!(report["forfeits"], json!([]));
}

#[test]
fn a_bot_that_cannot_be_led_through_an_opening_ends_the_match_and_loses_nothing() {
    let (_folder, bot) = careful(0.0, "own");
    let refused = run(&["match", "--variant", "ultimate", "--openings", "3", &bot, "1"], "");
    assert_eq!((refused.status, &*refused.out), (Some(1), ""));
    assert!(refused.err.ends_with("through an opening. Leave out --openings\n"), "{}", refused.err);
}

#[test]
fn an_answer_that_is_no_row_and_column_or_is_illegal_loses_the_round() {
    for (bot, reason) in [
        ("codingame:yes 55", "is not a row and a column from 0 to 8"),
        ("codingame:yes 9 0", "is not a row and a column from 0 to 8"),
        ("codingame:yes 4 4", "it played 55, which is illegal"),
    ] {
        let report = series("--variant ultimate --rounds 1", bot, "1");
        assert!(report["forfeits"][0]["reason"].as_str().unwrap().contains(reason), "{report}");
    }
}
