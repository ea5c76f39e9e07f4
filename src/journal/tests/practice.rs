//! Puzzles: what they leave alone, and the progress that they make.

use super::*;
use crate::engine::puzzle::{Lesson, Miner};

fn next_day() {
    TIME.set(TIME.get() + 24 * 3_600_000);
}

/// With X's missed win, and O's poor reply to the corner, among its puzzles.
fn after_two_mistakes(device: &Device) -> Tab {
    let mut tab = device.open();
    tab.plays("1 4 2 5 9 6");
    for record in tab.rounds_to_search() {
        let puzzles = Miner::new(record.round().unwrap().game, Mark::ALL.into()).finish();
        tab.act(|journal| journal.keep_mistakes(&record.trail, &puzzles));
    }
    assert!(tab.rounds_to_search().is_empty());
    tab
}

/// Begins the puzzle that is due, and gives its name.
fn practise(tab: &mut Tab, is_missed: bool) -> Option<String> {
    let task = tab.due_task()?;
    tab.begin_puzzle(task.clone());
    is_missed.then(|| tab.miss_puzzle());
    tab.act(Journal::solve_puzzle);
    Some(task.puzzle.name())
}

#[test]
fn a_mistake_that_is_missed_comes_back_on_later_days_until_solved_twice() {
    let device = Device::default();
    let mut tab = after_two_mistakes(&device);
    let shown = tab.due_task().unwrap().puzzle.game.to_string();
    assert!(!["1", "1 4 2 5"].contains(&&*shown), "{shown} is not turned");
    let missed = practise(&mut tab, true);
    assert_ne!(practise(&mut tab, false), missed);
    for is_missed in [false, true, false] {
        assert_eq!(tab.due_task(), None);
        next_day();
        tab = device.open();
        assert_eq!(practise(&mut tab, is_missed), missed);
    }
    next_day();
    assert_eq!(tab.due_task(), None);
}

#[test]
fn a_streak_counts_days_in_a_row_across_devices() {
    let mut tabs = [Device::default().open(), Device::default().open()];
    for day in 0..3 {
        let task = tabs[0].daily_task().unwrap();
        assert_eq!(Some(&task), tabs[1].daily_task().as_ref());
        tabs[day % 2].begin_puzzle(task);
        // It counts for the day on which it was set.
        next_day();
        tabs[day % 2].solve_puzzle();
    }
    let [mut here, there] = tabs;
    assert_eq!(here.streak(), 1);
    here.import(&there.export()).unwrap();
    assert_eq!(here.streak(), 3);
    next_day();
    assert_eq!(here.streak(), 0);
}

#[test]
fn two_tabs_add_to_each_others_progress() {
    let device = Device::default();
    let mut tabs = [device.open(), device.open()];
    let tasks = [tabs[0].task_in(Lesson::TakeTheWin), tabs[0].task_after(1)];
    for (tab, task) in tabs.iter_mut().zip(tasks) {
        tab.begin_puzzle(task.unwrap());
        tab.act(Journal::solve_puzzle);
    }
    let tab = device.open();
    assert_eq!(tab.lesson(Lesson::TakeTheWin)[..3], [(0, true), (1, false), (2, true)]);
    assert_eq!(tab.task_after(1).unwrap().source, Source::Course(3));
}

#[test]
fn a_puzzle_outlasts_a_restart_and_no_way_out_touches_the_round_under_it() {
    let ways: [fn(&mut Journal); 5] = [
        Journal::leave_puzzle,
        Journal::new_round,
        |journal| journal.choose_opponent(EASY),
        |journal| journal.choose_game(Variant::Classic),
        |journal| journal.open_link(link::read("classic/9").unwrap()),
    ];
    for leave in ways {
        let device = Device::default();
        let mut tab = device.open();
        tab.plays("5 1");
        let task = tab.task_in(Lesson::SendWell).unwrap();
        tab.act(|journal| journal.begin_puzzle(task.clone()));
        let mut tab = device.open();
        assert_eq!(tab.round().game, task.puzzle.game);
        tab.play(task.puzzle.game.legal_moves()[0]).unwrap();
        tab.undo();
        tab.act(leave);
        assert!(tab.attempt().is_none() && device.open().attempt().is_none());
        assert_eq!(tab.rounds().last().unwrap(), "5 1");
    }
}
