//! What a puzzle puts on the screen.

use super::attempt::Attempt;
use super::goal::goal;
use super::requests::FindPuzzle;
use crate::app::activities::hint::{Hinting, hint_button};
use crate::app::activities::navigation::{Activity, GoBack};
use crate::app::board::Annotations;
use crate::app::game::ShowRound;
use crate::app::prelude::*;
use crate::app::screen::{
    NeedsClick, Offer, Picture, Region, Regions, Scoreboard, Share, ShareCaption, ShareLink,
    Status, bar_row, header, tip, with_date,
};
use crate::app::storage::Journal;
use crate::app::ui::input::Keystroke;
use crate::engine::Level;
use crate::engine::puzzle::{Goal, Judgement};
use crate::journal::{Player, Players, Practice, date_of_day};
use crate::rules::link;

pub fn plugin(app: &mut App) {
    let is_on = || in_state(Activity::Puzzle);
    app.add_systems(OnEnter(Activity::Puzzle), spawn_screen)
        .add_systems(PreUpdate, show_round.run_if(is_on()).in_set(Step::Show))
        .add_systems(Update, (describe, show_buttons).run_if(is_on()).in_set(Step::Describe));
}

/// A button that is there while the puzzle is solved, or while it is not.
#[derive(Component)]
struct WhileSolved(bool);

fn spawn_screen(mut regions: Regions) {
    let back = bar_button(phrase!("back"), icons::BACK, Style::Plain);
    let next = |name, style| {
        let button = bar_button(name, icons::SKIP, style);
        (button, Shortcut(&[Keystroke::Letter('n')]), triggers(FindPuzzle::Next))
    };
    let buttons = children![
        (back, Shortcut(&[Keystroke::Escape]), triggers(GoBack)),
        hint_button(),
        (next(phrase!("skip"), Style::Plain), WhileSolved(false)),
        (next(phrase!("next-puzzle"), Style::Main), WhileSolved(true)),
    ];
    regions.fill(Region::Header, Activity::Puzzle, header());
    regions.fill(Region::Scores, Activity::Puzzle, goal());
    regions.fill(Region::Bar, Activity::Puzzle, (bar_row(), buttons));
}

fn show_round(attempt: Res<Attempt>, mut game: ShowRound) {
    game.show(&attempt.shown_game().clone().into(), attempt.sides());
}

fn show_buttons(attempt: Res<Attempt>, mut buttons: Query<(&WhileSolved, &mut Node)>) {
    for (&WhileSolved(is_solved), mut node) in &mut buttons {
        set_shown(&mut node, is_solved == attempt.is_solved);
    }
}

fn describe(
    attempt: Res<Attempt>,
    hinting: Res<Hinting>,
    journal: Res<Journal>,
    mut scoreboard: ResMut<Scoreboard>,
    mut status: ResMut<Status>,
    mut annotations: ResMut<Annotations>,
    mut share: ResMut<ShareLink>,
    mut share_caption: ResMut<ShareCaption>,
) {
    let puzzle = &attempt.task.puzzle;
    scoreboard.players = Players::new(puzzle.side(), Player::Computer(Level::Expert));
    share.set_if_neq(ShareLink::Fragment(link::write_puzzle(&puzzle.game)));
    share_caption.set_if_neq(ShareCaption(caption(&attempt, &journal)));
    let share = Offer::new(phrase!("share"), Picture::Icon(icons::SHARE), Share);
    let offer = share_caption.0.as_ref().map(|_| share.needing(NeedsClick::Share));
    let why_not_clickable =
        if attempt.is_solved { phrase!("refused-solved") } else { phrase!("refused-wait") };
    *status = Status {
        headline: Some(headline(&attempt)),
        detail: hinting.phrase().or_else(|| detail(&attempt, &journal)),
        tip: tip(&attempt.game.clone().into(), attempt.sides()),
        why_not_clickable: Some(why_not_clickable),
        progress: hinting.progress(),
        offer: offer.into_iter().collect(),
    };
    annotations.set_if_neq(match (&attempt.refutation, &attempt.rejection) {
        (Some(_), Some(Judgement::Wrong(Some(answer)))) => {
            Annotations { signs: answer.signs.clone(), ..default() }
        }
        _ => hinting.annotations(),
    });
}

/// What to tell of a solved daily puzzle. Like its link, it holds none of the solution.
fn caption(attempt: &Attempt, journal: &Journal) -> Option<Phrase> {
    let day = attempt.task.source.day().filter(|_| attempt.is_solved)?;
    let caption = phrase!("daily-caption", game = attempt.game.variant());
    let caption = caption.with("count", Practice::of(journal).streak());
    // Its reader may have another today, so the day is named in full, as one long past.
    Some(with_date(caption, date_of_day(day), date_of_day(0)))
}

fn headline(attempt: &Attempt) -> Phrase {
    match attempt.rejection {
        _ if attempt.is_solved => phrase!("solved"),
        Some(Judgement::Wrong(_)) => phrase!("puzzle-wrong"),
        _ if attempt.awaits_judgement() => phrase!("computer-thinks"),
        _ => phrase!("your-turn"),
    }
}

fn detail(attempt: &Attempt, journal: &Journal) -> Option<Phrase> {
    let task = &attempt.task;
    if attempt.is_solved {
        let practice = Practice::of(journal);
        return match task.source.day() {
            Some(_) if !practice.has_solved_daily(journal.today()) => {
                Some(phrase!("todays-is-waiting"))
            }
            Some(_) => Some(phrase!("streak-is", count = practice.streak())),
            None => practice.will_come_back(task).then(|| phrase!("comes-back")),
        };
    }
    match (&attempt.rejection, attempt.lesson()) {
        (Some(Judgement::Wrong(Some(answer))), _) => Some(Phrase::answer(answer)),
        (Some(Judgement::Wrong(None)), _) => Some(phrase!("puzzle-only-ties")),
        (Some(Judgement::OtherIdea), Some(lesson)) => {
            let second = phrase!("lesson-idea", lesson = lesson);
            Some(phrase!("two-sentences", first = phrase!("puzzle-other-idea"), second = second))
        }
        (Some(_), _) => Some(phrase!("puzzle-unproven")),
        _ if attempt.awaits_judgement() => None,
        _ if attempt.length() > 0 => Some(phrase!("puzzle-right", goal = task.puzzle.goal)),
        (_, Some(lesson)) => Some(phrase!("lesson-idea", lesson = lesson)),
        _ => matches!(task.puzzle.goal, Goal::Estimate(_)).then(|| phrase!("puzzle-is-estimate")),
    }
}
