//! The review as a board to study on: variations, the list of moves, the numbers, and ways in and out.

use super::live::Evening;
use super::review::reviewing;
use super::*;
use crate::app::activities::Activity;
use crate::app::board::Annotations;
use crate::app::screen::{OpenPasted, Scoreboard, ShareLink};
use crate::rules::tests::LOST_BY_DEGREES;

const FORKED: &str = "1 5 9 3 7 4 8";

fn studying(game: &str) -> Tester {
    let mut tester = Tester::regular();
    tester.open_link(&format!("https://example.org/#review/{game}"));
    tester
}

impl Tester {
    /// Each move of the list, as its number with `?` for a mistake, and how far its row is indented.
    fn listed(&mut self) -> Vec<String> {
        let things = self.things().into_iter().filter(|it| it.1 == Role::Button);
        let mut moves: Vec<_> = things.filter(|it| it.2.starts_with("Move ")).collect();
        let corner = |it: &(Entity, Role, String)| self.place(it.0).min.as_ivec2();
        moves.sort_by_key(|it| (corner(it).y, corner(it).x));
        let rows = moves.chunk_by(|a, b| corner(a).y == corner(b).y);
        let name = |it: &(Entity, Role, String)| {
            let number = it.2["Move ".len()..].split(':').next().unwrap();
            format!("{number}{}", if it.2.contains("mistake") { "?" } else { "" })
        };
        let indent =
            |row: &[_]| ">".repeat((corner(&row[0]).x - corner(&moves[0]).x) as usize / 12);
        rows.map(|row| indent(row) + &row.iter().map(name).collect::<Vec<_>>().join(" ")).collect()
    }

    fn shared(&self) -> String {
        let ShareLink::Fragment(fragment) = self.resource::<ShareLink>() else { panic!() };
        fragment.clone()
    }
}

#[test]
fn it_opens_on_the_empty_board_and_in_mid_round_and_leaves_the_round_as_it_was() {
    let mut tester = Tester::against(Level::Expert);
    tester.press([phrase!("menu"), phrase!("review")]);
    assert!(tester.status().starts_with("X's turn. X would play"), "{}", tester.status());
    // The menu's button lay over the centre.
    tester.pause();
    tester.play("5 2");
    assert_eq!(tester.moves(), "5 2");
    tester.press([phrase!("back")]);
    tester.play("1");
    tester.press([phrase!("menu"), phrase!("review")]);
    assert_eq!((tester.activity(), tester.moves()), (Activity::Review, "1 5".into()));
    tester.play("9 3");
    tester.press([phrase!("back")]);
    assert_eq!((tester.moves(), tester.history()), ("1 5".into(), vec!["1 5".into()]));
}

#[test]
fn a_link_opens_at_its_last_position_and_share_links_to_the_line_on_the_screen() {
    let mut tester = studying("classic/5-1");
    assert_eq!((tester.moves(), tester.history().len()), ("5 1".into(), 0));
    tester.type_keys("Left 2 1");
    assert_eq!(tester.shared(), "review/classic/5-2-1");
    tester.open_link("#Review/classic/1-4-2-5-3");
    assert!(tester.moves() == X_WINS && tester.status().starts_with("X wins!"));
}

#[test]
fn a_live_round_is_not_reviewed_by_its_players_until_it_is_over() {
    let mut it = Evening::after("1 4 2 5");
    it.x.press([phrase!("menu"), phrase!("review")]);
    it.o.open_link("#review/classic/1-4-2-5");
    for player in [&mut it.x, &mut it.o] {
        assert_eq!(player.activity(), Activity::Online);
        assert!(player.status().ends_with("until this live round is over."), "{}", player.status());
    }
    it.play("3");
    it.o.press([phrase!("menu"), phrase!("review")]);
    assert_eq!(it.o.activity(), Activity::Review);
}

#[test]
fn a_tap_plays_for_either_side_and_the_answer_is_drawn_and_not_played() {
    let mut tester = reviewing(FORKED);
    tester.play("2");
    assert_eq!(
        tester.status(),
        "That ties for O. X would play the bottom middle: it blocks a line."
    );
    assert!(tester.moves() == "1 5 9 2" && tester.has("Row 3, column 2: empty, hint"));
    assert_eq!(tester.drawn_lines(), ["O 258"]);
    tester.play("3 8");
    assert_eq!(tester.status(), "O wins!");
    tester.type_keys("Esc");
    assert!(tester.moves() == FORKED && tester.history() == [FORKED]);
}

#[test]
fn steps_keep_the_line_variations_branch_and_one_tap_returns_to_the_round() {
    let mut tester = reviewing(FORKED);
    tester.play("2 8 7");
    tester.type_keys("Left");
    assert_eq!(tester.moves(), "1 5 9 2 8");
    tester.type_keys("u u u u Right Right Right Right Right Right");
    assert_eq!(tester.moves(), "1 5 9 2 8 7");
    tester.type_keys("Left Left 3 Left Right");
    assert_eq!(tester.moves(), "1 5 9 2 3");
    // A move that was tried before brings its line back.
    tester.type_keys("Left 8 Right");
    assert_eq!(tester.moves(), "1 5 9 2 8 7");
    tester.press([phrase!("back-to-round")]);
    assert!(tester.status().starts_with("Move 4 of 7.") && tester.has("Next mistake"));
    tester.type_keys("Right 7 Right");
    assert_eq!(tester.moves(), "1 5 9 3 7 4");

    tester.press([phrase!("moves")]);
    assert_eq!(tester.listed(), ["1 2 3 4?", ">4 5", ">>5", ">6", "5 6 7"]);
    tester.press([phrase!("listed-move", number = 6_usize, variation = true)]);
    assert_eq!(tester.moves(), "1 5 9 2 8 7");
    tester.resize(1180.0, 820.0, 1.0);
    assert!(tester.controls(phrase!("moves")).is_empty() && tester.listed().len() == 5);
    tester.press([phrase!("listed-move", number = 2_usize)]);
    assert!(tester.status().starts_with("Move 2 of 7."));
}

#[test]
fn variations_outlast_back_and_a_reload_but_no_other_tab_has_them() {
    let mut tester = reviewing(FORKED);
    tester.play("2 8");
    tester.type_keys("Left");
    assert_eq!(tester.another().activity(), Activity::Local);
    let mut tester = tester.reloaded();
    assert_eq!((tester.activity(), tester.moves()), (Activity::Review, "1 5 9 2".into()));
    tester.type_keys("Right");
    assert_eq!(tester.moves(), "1 5 9 2 8");
    tester.press([phrase!("back")]);
    let mut tester = tester.reloaded();
    tester.press([phrase!("review"), phrase!("moves")]);
    assert_eq!(tester.listed(), ["1 2 3 4?", ">4 5", "5 6 7"]);
}

#[test]
fn the_numbers_give_results_with_their_distances_and_a_line_to_step_through() {
    let mut tester = studying("classic/1-2-5-9");
    tester.press([phrase!("numbers")]);
    assert_eq!(tester.status(), "X's turn. Best line: 7 3 4");
    assert!(tester.has("Row 3, column 1: empty, hint, wins in 2"));
    assert!(tester.has("Row 2, column 1: empty, wins in 2"));
    assert!(tester.has("Row 1, column 3: empty, ties"));
    tester.press([phrase!("follow-best-line")]);
    assert!(tester.shown_marks() == 5 && tester.has("Row 1, column 3: empty, loses in 1"));
    tester.type_keys("Right Right");
    assert_eq!(tester.status(), "X wins!");
    tester.type_keys("Left h");
    assert!(tester.resource::<Annotations>().verdicts.is_empty());
}

#[test]
fn in_ultimate_the_search_deepens_for_some_seconds_and_then_rests() {
    let mut tester = studying("ultimate/55-51");
    tester.key("h");
    let mut seen = vec![];
    let frames = tester.frames_until(|tester, wants_more| {
        seen.push(tester.resource::<Annotations>().verdicts.clone());
        !wants_more
    });
    seen.dedup();
    assert!(seen.len() >= 3 && frames <= 180, "{} reports in {frames} frames", seen.len());
    let texts = tester.all::<Text, ()>();
    for rated in seen.last().unwrap() {
        assert!(texts.iter().any(|text| text.0 == rated.percent().to_string()), "{rated:?}");
    }
    assert!(tester.status().starts_with("X's turn. Best line: 1") && !tester.frame());
}

#[test]
fn try_again_plays_on_from_a_variation_against_any_level() {
    let mut tester = studying("classic/1-5");
    tester.play("9");
    tester.press([phrase!("try-again"), level(Level::Expert)]);
    let players = tester.resource::<Scoreboard>().players;
    assert_eq!(
        (players.you(), players.opponent()),
        (Some(Mark::O), Player::Computer(Level::Expert))
    );
    tester.play("3");
    assert_eq!((tester.moves(), tester.is_scored()), ("1 5 9 3 7".into(), false));
}

#[test]
fn a_pasted_game_is_played_or_in_a_review_reviewed_and_a_bad_one_changes_nothing() {
    let mut tester = Tester::regular();
    tester.trigger(OpenPasted("1. 5-5 5-1\r\n2. 1-9 9-5 1-0\r\n".into()));
    assert_eq!((tester.activity(), tester.moves()), (Activity::Local, "55 51 19 95".into()));
    tester.open_link("#review/classic/5");
    tester.trigger(OpenPasted("１ ４ ２ ５ ３#".into()));
    assert_eq!((tester.activity(), tester.moves()), (Activity::Review, X_WINS.into()));
    tester.trigger(OpenPasted("XO./.X./..O".into()));
    assert!(tester.status().ends_with("such as 5 1 9 or 55 51.") && tester.moves() == X_WINS);
}

#[test]
fn a_lost_round_of_ultimate_with_nothing_proven_gives_a_puzzle_that_says_it_is_an_estimate() {
    let mut tester = Tester::regular();
    tester.choose_game(Variant::Ultimate);
    tester.play(LOST_BY_DEGREES);
    tester.press([phrase!("menu"), phrase!("puzzles"), phrase!("own-mistakes")]);
    assert!(tester.has("Find what looks best for X. From your round, turned or mirrored."));
    assert!(tester.status().contains("an estimate"));
    puzzles::solve_with_hints(&mut tester);
}

#[test]
fn a_lessons_puzzle_is_solved_only_by_its_idea() {
    let mut tester = Tester::regular();
    let lesson = phrase!("lesson-name", lesson = "take-the-win");
    tester.press([phrase!("menu"), phrase!("puzzles"), lesson]);
    let start = tester.resource::<CurrentRound>().game.clone();
    let wins = |mv| start.position().after(mv).outcome().is_some();
    let said: Vec<_> = (start.legal_moves().into_iter().filter(|&mv| !wins(mv)))
        .map(|mv| {
            tester.play(&mv.to_string());
            assert_eq!(tester.moves(), start.to_string());
            tester.status()
        })
        .collect();
    assert!(
        said.iter().any(|it| it.contains("is not this lesson. Complete your line")),
        "{said:?}"
    );
}
