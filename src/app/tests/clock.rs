//! A room with a clock.

use std::time::Duration;

use super::live::{Evening, inviting, visitor};
use super::network::Server;
use super::tester::{FRAME, Outside};
use super::*;
use crate::app::screen::{ClockFace, Scoreboard};
use crate::app::ui::Spoken;
use crate::journal::tests::next_day;

pub fn on_one_minute() -> Evening {
    let mut server = Server::default();
    let mut x = inviting(&mut server);
    x.press([phrase!("clock-name", minutes = "1")]);
    server.serve([&mut x]);
    let mut it = Evening { server, x, o: visitor(Tester::regular()) };
    it.pass();
    it
}

impl Tester {
    fn own_clock(&self) -> ClockFace {
        let scoreboard = self.resource::<Scoreboard>();
        scoreboard.clocks.unwrap()[scoreboard.players.side()]
    }

    /// Draws only the frame that the game has asked for, as the platform would.
    fn wait_for_tick(&mut self) -> Option<Duration> {
        let wait = self.app.world_mut().resource_mut::<Outside>().redraw_after.take()?;
        self.frames_take(wait);
        assert!(!self.frame(), "a tick is one frame");
        self.frames_take(FRAME);
        Some(wait)
    }

    fn is_warned(&mut self) -> bool {
        self.has("Your last ten seconds!")
    }
}

#[test]
fn there_is_none_unless_it_is_chosen() {
    let mut it = Evening::after("5 1");
    assert!(it.x.resource::<Scoreboard>().clocks.is_none() && it.x.wait_for_tick().is_none());
}

#[test]
fn the_guest_sees_it_first_and_it_starts_once_both_have_moved() {
    let mut it = on_one_minute();
    it.play("5");
    assert_eq!(it.o.status(), "Your turn. You are O. Clock: 1 min each, plus 1s a move.");
    assert!(it.o.has("Time left: X 1:00, O 1:00") && it.o.wait_for_tick().is_none());
    it.play("1");
    assert!(it.x.own_clock().is_running && !it.o.own_clock().is_running);

    it.server.now += 20_000;
    next_day();
    it.x = it.x.reloaded();
    it.x.frames_take(Duration::from_millis(10));
    it.pass();
    assert_eq!(it.x.own_clock().seconds, 40, "neither a reload nor the device's date counts");
}

#[test]
fn it_draws_once_a_second_warns_once_and_loses_the_round() {
    let mut it = on_one_minute();
    it.play("5 1");
    it.x.wait_for_tick();
    it.x.take_sounds();
    for seconds in (0..it.x.own_clock().seconds).rev() {
        assert_eq!(it.x.wait_for_tick(), Some(Duration::from_secs(1)));
        assert_eq!(it.x.own_clock().seconds, seconds);
        assert_eq!((it.x.own_clock().is_low(), it.x.is_warned()), (seconds <= 10, seconds <= 10));
    }
    assert_eq!((it.x.wait_for_tick(), it.x.take_sounds()), (None, vec![Sound::Tick; 10]));
    assert_eq!(it.x.status(), "Your turn", "only the server ends a round");

    it.server.now += 61_000;
    it.pass();
    it.say(["Your friend wins! You ran out of time.", "You win! Your friend ran out of time."]);
    for (tester, result) in [(&mut it.x, "Lost on time"), (&mut it.o, "Won on time")] {
        let mut later = tester.another();
        later.press([phrase!("menu"), phrase!("history")]);
        assert!(later.has(&format!("{result}. Classic, against a friend online. Today.")));
    }
}

#[test]
fn the_warning_is_not_spoken_again_after_a_move() {
    let mut it = on_one_minute();
    it.play("5 1");
    it.server.now += 55_000;
    it.play("9 3");
    assert!(it.x.is_warned() && !it.o.is_warned());
    let warning = it.x.things().into_iter().find(|it| it.2.contains("ten seconds")).unwrap().0;
    let last_change = |x: &Tester| x.app.world().entity(warning).get_change_ticks::<Spoken>();
    let first = last_change(&it.x).unwrap().changed;
    it.play("2 8");
    assert_eq!(last_change(&it.x).unwrap().changed, first);
}
