//! A seeded random walk through the whole app, with its promises checked after every step.

use fastrand::Rng;

use super::layout::{WINDOWS, check_screen};
use super::network::{Server, code_of};
use super::*;
use crate::app::activities::Activity;
use crate::app::board::Aim;
use crate::app::screen::{InviteFriend, Remark, Sheet};
use crate::app::storage::Preferences;
use crate::app::ui::{Spoken, Style};
use crate::journal::Record;
use crate::journal::tests::{Tab, next_day};
use crate::rules::link;
use crate::rules::tests::random_game;

struct Walk {
    rng: Rng,
    player: Tester,
    other_tab: Tester,
    friend: Tester,
    server: Server,
    /// Reads what is stored, apart from the app.
    stored: Tab,
    /// What was stored after the last step.
    records: Vec<Record>,
    scores: Vec<[u32; 3]>,
    /// Whether moves may have been taken back, or rounds erased or reset, since the last check.
    may_take_back: bool,
    may_erase: bool,
    visited: Vec<Activity>,
    longest_finished: usize,
}

/// It does not wait for a long search, so that the next step often interrupts one.
fn impatient(mut tester: Tester) -> Tester {
    tester.patience = Some(12);
    tester.app.insert_resource(Preferences { still: true, ..default() });
    tester
}

impl Walk {
    fn new(seed: u64) -> Self {
        let device = Tester::regular().device;
        Self {
            rng: Rng::with_seed(seed),
            player: impatient(Tester::page_on(device.clone())),
            other_tab: impatient(Tester::page_on(device.clone())),
            friend: impatient(Tester::page_on(Tester::regular().device)),
            server: Server::default(),
            stored: device.open(),
            records: Vec::new(),
            scores: device.open().all_scores(),
            may_take_back: false,
            may_erase: false,
            visited: Vec::new(),
            longest_finished: 0,
        }
    }

    /// Says what it did.
    fn step(&mut self) -> String {
        let has_sheet = self.player.sheet() != Sheet::NONE;
        let (name, action): (_, fn(&mut Self)) = match self.rng.u8(..100) {
            ..12 => ("the friend acts", Self::friend_acts),
            12..17 => ("a link", Self::open_link),
            17..20 => ("the other tab", Self::switch_tab),
            20 => ("a reload", |it| it.player = impatient(it.player.reloaded())),
            21 => ("a lost server", |it| it.player.cut()),
            22..26 => ("the server is back", |it| it.player.mend()),
            26 => ("midnight", |_| next_day()),
            27..30 => ("a resize", Self::resize),
            roll if has_sheet || roll < 62 => return self.press_any_button(),
            62..64 => ("a whole round", Self::play_to_the_end),
            64..66 => ("an invitation", Self::invite),
            _ => ("a tap", Self::tap_any_square),
        };
        action(self);
        name.into()
    }

    fn serve(&mut self) {
        self.server.serve([&mut self.player, &mut self.other_tab, &mut self.friend]);
        self.player.settle();
    }

    fn tap_any_square(&mut self) {
        let game = self.player.resource::<CurrentRound>().game.clone();
        let legal = self.rng.choice(game.legal_moves()).filter(|_| self.rng.u8(..5) > 0);
        let any = self.rng.choice(game.variant().moves().collect::<Vec<_>>());
        self.tap(legal.or(any).unwrap());
    }

    /// Every tap is answered by a mark, a preview or a reason.
    fn tap(&mut self, mv: Move) {
        let before = self.player.moves();
        let player = &mut self.player;
        let place = player.square_place(&mv.to_string());
        player.pause();
        // No party answers here, so a party's screen has no board.
        let is_covered = player.sheet() != Sheet::NONE || player.activity() == Activity::Party;
        if player.moves() != before || is_covered {
            return;
        }
        let was_thinking = player.has_computer_to_move();
        if self.rng.u8(..8) == 0 {
            player.tap_at(place)
        } else {
            player.click_at(place, MouseButton::Left)
        }
        player.frame();
        player.frame();
        let has_reason =
            !matches!(player.resource::<Remark>(), Remark::None) && player.has_detail();
        let is_aimed = *player.resource::<Aim>() == Aim::Square(mv);
        // A puzzle takes back the move that it has refused, which the same tap may then make again.
        let is_placed = player.moves() != before || player.has_computer_to_move() && !was_thinking;
        assert!(is_placed || is_aimed || has_reason, "{mv} after {before:?}");
    }

    fn play_to_the_end(&mut self) {
        for _ in 0..90 {
            let legal = self.player.resource::<CurrentRound>().game.legal_moves();
            let is_playing = matches!(self.player.activity(), Activity::Local | Activity::Online);
            let Some(mv) = self.rng.choice(legal).filter(|_| is_playing) else { return };
            let before = self.player.moves();
            self.tap(mv);
            if self.player.activity() == Activity::Online {
                self.serve();
                self.friend_moves();
                self.serve();
            } else if self.player.has_computer_to_move() {
                self.player.settle();
            }
            if self.player.moves() == before && *self.player.resource::<Aim>() == Aim::None {
                return;
            }
        }
    }

    fn press_any_button(&mut self) -> String {
        let player = &mut self.player;
        let mut buttons = player.buttons_within_reach();
        // Another language would only slow the walk down.
        buttons.retain(|(_, name)| !name.is_a(&phrase!("language")));
        let (button, name) = self.rng.choice(buttons).unwrap();
        self.may_take_back |= [phrase!("undo"), phrase!("accept")].contains(&name);
        self.may_erase |= [phrase!("erase"), phrase!("reset")].contains(&name);
        let place = player.place(button).center();
        self.expect_true_notice(|player| {
            player.pause();
            player.click_at(place, MouseButton::Left);
            player.frame();
            player.frame();
        });
        name.to_string()
    }

    fn invite(&mut self) {
        if !self.player.controls(phrase!("opponent-picker")).is_empty() {
            // In a low window, My rooms may have pushed Invite out of sight.
            self.player.trigger(InviteFriend);
            self.serve();
            self.friend.open_link(&self.newest_rooms_link());
        }
    }

    fn newest_rooms_link(&self) -> String {
        format!("https://example.org/#join/{}", code_of(self.server.rooms.len().saturating_sub(1)))
    }

    fn open_link(&mut self) {
        let variant = self.rng.choice(Variant::ALL).unwrap();
        let mut game = random_game(variant, self.rng.usize(..81), &mut self.rng);
        let link = match self.rng.u8(..8) {
            0 => "#classic/5-5".into(),
            1 => "#puzzle/classic/1-2-5-9".into(),
            2 => self.newest_rooms_link(),
            // The start of a round that is here, or that round with more moves.
            3..6 if let Some(known) = self.rng.choice(&self.records).and_then(Record::round) => {
                game = known.game;
                game.truncate(self.rng.usize(..=game.moves().len() + 3));
                if let Some(mv) = self.rng.choice(game.legal_moves()).filter(|_| self.rng.bool()) {
                    game.play(mv).unwrap();
                }
                link::write(&game)
            }
            _ => link::write(&game),
        };
        self.expect_true_notice(|player| player.open_link(&link));
    }

    /// If the action says that a round is kept, the history lists an unfinished one.
    /// If it says that Undo brings it back, Undo does.
    fn expect_true_notice(&mut self, action: impl FnOnce(&mut Tester)) {
        let notice = |player: &Tester| {
            let kept = [phrase!("round-kept"), phrase!("round-kept-for-undo")];
            player.resource::<Remark>().notice().filter(|notice| kept.contains(notice))
        };
        let player = &mut self.player;
        let (earlier_notice, was_local) = (notice(player), player.activity() == Activity::Local);
        let before = player.resource::<CurrentRound>().game.clone();
        action(player);
        let Some(notice) = notice(player).filter(|_| earlier_notice.is_none()) else { return };
        self.stored.focus();
        let history = self.stored.history();
        let unfinished = history.iter().filter(|it| it.finish().is_none() && it.room.is_none());
        let unfinished: Vec<_> = unfinished.map(|it| it.round().unwrap().game).collect();
        assert!(!unfinished.is_empty(), "{notice:?}");
        if notice == phrase!("round-kept-for-undo")
            && player.sheet() == Sheet::NONE
            && self.rng.bool()
        {
            player.key("u");
            player.frame();
            let back = &player.resource::<CurrentRound>().game;
            assert!(unfinished.contains(back), "Undo brought back {back}");
            assert!(
                !was_local
                    || !unfinished.contains(&before)
                    || back.variant() != before.variant()
                    || *back == before
            );
        }
    }

    fn friend_acts(&mut self) {
        let friend = &mut self.friend;
        if friend.activity() != Activity::Online || friend.sheet() != Sheet::NONE {
            return self.friend.open_link(&self.newest_rooms_link());
        }
        let buttons = [phrase!("accept"), phrase!("play-again"), phrase!("undo"), phrase!("leave")];
        let button = self.rng.choice(buttons).filter(|it| !friend.controls(it.clone()).is_empty());
        match button.filter(|it| *it != phrase!("leave") || self.rng.u8(..4) == 0) {
            Some(button) => {
                self.may_take_back = true;
                friend.press([button]);
            }
            None => self.friend_moves(),
        }
    }

    fn friend_moves(&mut self) {
        let legal = self.friend.resource::<CurrentRound>().game.legal_moves();
        if let Some(mv) = self.rng.choice(legal) {
            self.friend.click_square(&mv.to_string());
        }
    }

    fn switch_tab(&mut self) {
        std::mem::swap(&mut self.player, &mut self.other_tab);
        // A tab that was frozen may not have heard of the other's changes yet.
        if self.rng.u8(..4) > 0 {
            self.player.catch_up();
        }
    }

    fn resize(&mut self) {
        let (width, height, density) = self.rng.choice(WINDOWS).unwrap();
        self.player.resize(width, height, density);
    }

    /// No round loses a move and no score a point, unless that was asked for.
    fn check_nothing_is_lost(&mut self, scene: &str) {
        self.stored.focus();
        let records: Vec<Record> = self.stored.history().into_iter().cloned().collect();
        let scores = self.stored.all_scores();
        let may_take_back = std::mem::take(&mut self.may_take_back);
        if !std::mem::take(&mut self.may_erase) {
            for old in &self.records {
                let same_round =
                    || records.iter().filter(|new| new.trail.is_same_round(&old.trail));
                let is_whole = same_round().any(|new| new.moves.starts_with(&old.moves));
                // A request to take a move back may reach the server many steps later.
                let is_undone = (may_take_back || old.room.is_some())
                    && self.stored.follow(&old.trail).is_some();
                assert!(is_whole || is_undone, "{scene}: lost {old:?}");
            }
            let pairs = scores.as_flattened().iter().zip(self.scores.as_flattened());
            let lost: u32 = pairs.map(|(new, old)| old.saturating_sub(*new)).sum();
            assert!(lost <= may_take_back.into(), "{scene}: lost {lost} points");
        }
        let finished = records.iter().filter(|it| it.finish().is_some() && it.origin == default());
        let longest = finished.map(|it| it.moves.split(' ').count()).max().unwrap_or(0);
        self.longest_finished = self.longest_finished.max(longest);
        (self.records, self.scores) = (records, scores);
    }
}

impl Tester {
    fn has_detail(&mut self) -> bool {
        self.status().contains(['.', '!']) && !self.status().ends_with('!')
    }

    fn has_computer_to_move(&mut self) -> bool {
        self.status().starts_with("Computer is thinking")
    }

    /// Those that are neither covered nor scrolled out of sight.
    fn buttons_within_reach(&mut self) -> Vec<(Entity, Phrase)> {
        let world = self.app.world_mut();
        let mut buttons = world.query_filtered::<(
            Entity,
            &crate::app::ui::Control,
            &Spoken,
            &UiGlobalTransform,
            Option<&CalculatedClip>,
        ), With<Style>>();
        let within_reach = buttons.iter(world).filter(|(_, control, _, place, clip)| {
            control.is_in_sight()
                && clip.is_none_or(|it| it.clip.inflate(-8.0).contains(place.translation))
        });
        let mut buttons: Vec<_> = within_reach.map(|it| (it.0, it.2.0.clone())).collect();
        buttons.sort_by_key(|(_, name)| name.to_string());
        buttons
    }
}

fn walk(seed: u64, steps: usize) {
    let mut walk = Walk::new(seed);
    for number in 0..steps {
        let scene = format!("seed {seed}, step {number}, {}", walk.step());
        println!("{scene}: {:?} {}", walk.player.activity(), walk.player.moves());
        walk.serve();
        walk.check_nothing_is_lost(&scene);
        check_screen(&mut walk.player, &scene, 0.0);
        if !walk.visited.contains(&walk.player.activity()) {
            walk.visited.push(walk.player.activity());
        }
    }
    let Walk { visited, longest_finished, .. } = walk;
    let has_been_everywhere =
        [Activity::Local, Activity::Online, Activity::Puzzle, Activity::Review]
            .iter()
            .all(|it| visited.contains(it));
    assert!(has_been_everywhere && longest_finished > 30, "{visited:?}, {longest_finished} moves");
}

#[test]
fn nothing_is_lost_unanswered_untrue_or_off_the_screen() {
    let seeds =
        if std::env::var_os("THOROUGH").is_some_and(|it| it == "1") { 1..=6 } else { 1..=1 };
    seeds.for_each(|seed| walk(seed, 2000));
}
