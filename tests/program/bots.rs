//! `match` with commands as players, well behaved and not.

use std::{
    fs,
    io::{BufRead, BufReader, Read},
    process::{Command, Stdio},
};

use super::{
    run,
    series::{results, series},
};

/// A bot for Classic that takes the first free square, and gives it to `printf` with this format.
fn first_free(format: &str) -> String {
    format!(
        "sh -c 'while read game; do for mv in 1 2 3 4 5 6 7 8 9; do \
         case $game in *$mv*) ;; *) printf \"{format}\" $mv; break;; esac; done; done'"
    )
}

#[test]
fn the_manuals_bot_plays_whole_rounds() {
    let manual = include_str!("../../docs/command-line.md");
    let bot = manual.split("```python\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert!(bot.lines().count() <= 10);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("my bot.py");
    fs::write(&file, bot).unwrap();
    let report = series("--variant ultimate --rounds 2", &format!("python3 {file:?}"), "easy");
    assert_eq!(report["forfeits"], serde_json::json!([]));
}

#[test]
fn answers_are_read_as_programs_print_them() {
    for format in [r"%s\n", r" %s \r\n", r"\n%s\r"] {
        let report = series("--rounds 4", &first_free(format), &first_free(r"%s\n"));
        assert_eq!(results(&report), [2, 0, 2]);
        assert_eq!(report["forfeits"], serde_json::json!([]));
    }
}

#[test]
fn a_foul_loses_that_round_and_says_why() {
    for (bot, reason) in [
        ("yes 5", "it played 5, which is illegal: square 5 is already taken"),
        ("yes 55", "it played 55, which is illegal: this game has no square 55"),
        ("yes pass", "\"pass\" is not a move"),
        (r"printf '\377\n'", "not UTF-8"),
        ("cat /dev/zero", "longer than 4 KiB"),
        ("sh -c 'exit 3'", "it crashed or quit (exit status: 3)"),
        ("sh -c 'exec >&-; sleep 60'", "it closed its output"),
    ] {
        let report = series("--rounds 2", "expert", bot);
        assert_eq!(results(&report), [2, 0, 0]);
        let forfeit = &report["forfeits"][1];
        assert!(forfeit["round"] == 2 && forfeit["player"] == 2, "{report}");
        assert!(forfeit["reason"].as_str().unwrap().contains(reason), "{report}");
    }
    for bot in ["sleep 60", "yes ''"] {
        let out = run(&["match", "--rounds", "1", "--timeout", "0.1", bot, "1"], "").out;
        let expected =
            format!("{bot} loses round 1 at \"\": it timed out, with no answer in 100ms");
        assert!(out.starts_with(&expected), "{out}");
    }
}

#[test]
fn a_bot_that_crashed_plays_the_next_round() {
    // It crashes at the empty board, so only when it opens.
    let bot = first_free(r"%s\n").replace("do for", "do test -n \"$game\" || exit 1; for");
    let report = series("--rounds 4", &bot, "easy");
    let rounds: Vec<_> =
        report["forfeits"].as_array().unwrap().iter().map(|it| &it["round"]).collect();
    assert_eq!(rounds, [1, 3]);
}

/// Whatever a bot starts inherits our pipe as its file 3, and the pipe ends only once they all have.
#[test]
fn no_process_outlives_the_match_however_that_ends() {
    let bot = "sh -c 'sleep 20 && echo survived >&3 & echo started >&3; wait'";
    for (timeout, signal) in [("1", None), ("60", Some("-INT")), ("60", Some("-TERM"))] {
        let mut referee = Command::new("sh")
            .args(["-c", r#"exec "$0" "$@" 3>&2"#, env!("CARGO_BIN_EXE_tic-tac-toe")])
            .args(["match", "--rounds", "1", "--timeout", timeout, bot, "1"])
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut errors, mut said) =
            (BufReader::new(referee.stderr.take().unwrap()), String::new());
        errors.read_line(&mut said).unwrap();
        if let Some(signal) = signal {
            let kill = format!("kill {signal} {}", referee.id());
            Command::new("sh").args(["-c", &kill]).status().unwrap();
        }
        errors.read_to_string(&mut said).unwrap();
        assert_eq!((&*said, referee.wait().unwrap().success()), ("started\n", signal.is_none()));
    }
}

#[test]
fn repeats_of_one_game_do_not_narrow_the_margin_and_the_text_says_so() {
    let bot = first_free(r"%s\n");
    let [short, long] = ["--rounds 2", "--rounds 200"].map(|rounds| series(rounds, &bot, &bot));
    assert!(long["distinct"] == 1 && long["margin"] == short["margin"], "{long}");
    let out = run(&["match", "--rounds", "4", &bot, &bot], "").out;
    assert!(out.contains("Distinct games: 1 of 4. Repeats") && out.contains("--openings"), "{out}");
}

#[test]
fn ctrl_c_gives_the_result_of_the_rounds_that_have_ended() {
    // It hangs in the round after its eighth move, and says so.
    let hangs = "do n=$((n+1)); test $n -le 8 || { echo hanging >&2; sleep 60; }; for";
    let bot = first_free(r"%s\n").replace("do for", hangs);
    for format in [&["--json"][..], &[]] {
        let arguments = [&["match", "--games", "-", "--timeout", "60", &bot, "8"], format].concat();
        let mut referee = super::start(&arguments);
        BufReader::new(referee.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        Command::new("sh").args(["-c", &format!("kill -INT {}", referee.id())]).status().unwrap();
        let output = referee.wait_with_output().unwrap();
        let out = String::from_utf8(output.stdout).unwrap();
        let ended = out.matches(r#""outcome""#).count();
        assert!(ended > 0 && !output.status.success(), "{out}");
        if format.is_empty() {
            assert!(out.contains(&format!("Stopped after {ended} of 100 rounds.\nWins:")), "{out}");
        } else {
            let report: serde_json::Value =
                serde_json::from_str(out.lines().last().unwrap()).unwrap();
            assert!(report["rounds"] == ended && report["interrupted"] == true, "{report}");
            assert_eq!(report["forfeits"], serde_json::json!([]));
        }
    }
}
