//! The parts that follow the party, each spawned again when what it shows has changed.

use accesskit::Role;

use super::guests::{Look, fill_row, joined};
use super::part::Part;
use super::pictures::Picture;
use super::sizes::Sizes;
use crate::app::activities::party::session::{PartySession, place_and_points};
use crate::app::prelude::*;
use crate::app::screen::{
    Character, ClockFace, Hosting, Layout, Mood, Remark, clock_face, portrait,
};
use crate::app::storage::SaveTrouble;
use crate::party::{Phase, Settings, Standing, View};

#[derive(Component)]
pub struct Shown(Option<Content>);

#[derive(Clone, PartialEq)]
enum Content {
    /// Each is one line.
    Labels(Vec<Line>),
    /// Each may wrap.
    Sentences(Vec<Line>),
    Picture(Picture, Sizes),
    Guest(Standing, Look),
    /// Its flag says whether there is room for the portrait.
    Me(Character, Phrase, bool),
}

#[derive(Clone, PartialEq)]
struct Line(Phrase, f32, Hue);

/// What has just happened, or what the party waits for.
#[derive(Component)]
pub struct Note;

#[derive(Component)]
pub struct TimeLeft;

pub fn time_left(size: f32) -> impl Bundle {
    (TimeLeft, clock_face(size), named(Role::Label, default()))
}

pub fn fill_parts(
    mut commands: Commands,
    session: If<Res<PartySession>>,
    hosting: Res<Hosting>,
    layout: Res<Layout>,
    window: Single<&Window>,
    parts: Query<(Entity, &Part, Option<&Shown>)>,
) {
    let sizes = Sizes::new(&layout, &window, session.view.as_ref());
    for (entity, &part, shown) in &parts {
        let content = match (part, &session.view) {
            (Part::Title, _) => Some(Content::Labels(title_lines(&session, sizes))),
            (_, None) => None,
            (Part::Picture, _) => {
                Picture::of(&session, &hosting).map(|picture| Content::Picture(picture, sizes))
            }
            (Part::Introduction, Some(view)) => {
                Some(Content::Sentences(introduction(&session, view, &hosting, sizes)))
            }
            (Part::Guest(id), Some(view)) => {
                let guest = view.standings.iter().find(|it| it.id == id);
                guest.map(|&guest| Content::Guest(guest, Look::new(view, sizes)))
            }
            (Part::Me, _) => session.own_standing().map(|me| {
                let has_room = layout.controls_width() >= 350.0;
                Content::Me(me.character.into(), place_and_points(me), has_room)
            }),
        };
        if shown.is_none_or(|shown| shown.0 != content) {
            let mut node = commands.entity(entity);
            node.despawn_children();
            if let Some(content) = content.clone() {
                spawn_content(&mut node, content);
            }
            node.insert(Shown(content));
        }
    }
}

fn spawn_content(node: &mut EntityCommands, content: Content) {
    match content {
        Content::Labels(lines) => {
            for Line(words, size, hue) in lines {
                node.with_child((label(words.clone(), size, hue), named(Role::Label, words)));
            }
        }
        Content::Sentences(lines) => {
            for Line(words, size, hue) in lines {
                // A link has no spaces to break at.
                let layout = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
                let text = (title(words.clone(), size, hue), named(Role::Label, words));
                node.with_child((text, layout, Node { width: percent(100), ..default() }));
            }
        }
        Content::Picture(picture, sizes) => picture.spawn(node, sizes),
        Content::Guest(standing, look) => fill_row(node, standing, look),
        Content::Me(character, standing, has_portrait) => {
            if has_portrait {
                node.with_child(portrait(character, Mood::Calm, 38.0));
            }
            let name = label(character.name(), 14.0, Hue::Text);
            let place = label(standing.clone(), 14.0, Hue::Accent);
            node.with_child((text_column(0.0), children![name, place]));
            node.insert(live(Role::Log)).insert(Spoken(joined(character.name(), standing)));
        }
    }
}

/// During play it has the short code, for those who come late. At the end it names the winner.
fn title_lines(session: &PartySession, sizes: Sizes) -> Vec<Line> {
    let line = |words, size: f32, hue| Line(words, (size * sizes.zoom.min(1.5)).round(), hue);
    let mut lines = vec![line(phrase!("party"), 18.0, Hue::Text)];
    let Some(view) = &session.view else { return lines };
    if let Some(winner) = winner(view) {
        lines = vec![line(winner, 18.0, Hue::Accent)];
    }
    let Settings { variant, seconds, clock } = view.settings;
    let minutes = u32::from(seconds).div_ceil(60);
    let summary = phrase!("party-summary", game = variant, count = minutes).with_clock(clock);
    lines.push(match &view.short_code {
        Some(code) if session.is_under_way() => line(as_typed(code), 14.0, Hue::Accent),
        _ if session.is_under_way() => line(phrase!("game-name", game = variant), 13.0, Hue::Muted),
        _ => line(summary, 13.0, Hue::Muted),
    });
    lines
}

fn introduction(session: &PartySession, view: &View, hosting: &Hosting, sizes: Sizes) -> Vec<Line> {
    let line = |words, size, hue| Line(words, sizes.text(size), hue);
    let me = session.own_standing().filter(|_| !session.is_host);
    let name = |me: Standing| line(Character::from(me.character).name(), 26.0, Hue::Text);
    match (view.phase, me, &view.short_code) {
        (Phase::Lobby, Some(me), _) => vec![
            line(phrase!("your-character"), 14.0, Hue::Muted),
            name(me),
            line(phrase!("party-scoring"), 14.0, Hue::Muted),
        ],
        (_, Some(me), _) => vec![name(me), line(place_and_points(me), 18.0, Hue::Accent)],
        (Phase::Lobby, None, Some(code)) => {
            let page = hosting.page().unwrap_or(&session.server).to_string();
            let page = page.trim_start_matches("https://").trim_end_matches('/');
            let link = session.link(hosting).unwrap_or_default();
            vec![
                line(phrase!("party-how-to-join", text = page), 13.0, Hue::Text),
                line(as_typed(code), 46.0, Hue::Accent),
                line(as_typed(&link), 11.0, Hue::Muted),
            ]
        }
        (Phase::Lobby, None, None) => vec![line(phrase!("party-door-closed"), 18.0, Hue::Text)],
        _ => Vec::new(),
    }
}

/// At the end, if anybody has a point.
fn winner(view: &View) -> Option<Phrase> {
    let first = view.standings.first().filter(|it| view.phase == Phase::Ended && it.points > 0)?;
    Some(match view.standings.get(1) {
        Some(second) if second.place == first.place => phrase!("party-shared-win"),
        _ => phrase!("party-winner", first = Character::from(first.character).name()),
    })
}

fn as_typed(text: &impl ToString) -> Phrase {
    phrase!("as-typed", text = &*text.to_string())
}

pub fn show_time_and_note(
    session: If<Res<PartySession>>,
    time: Res<Time<Real>>,
    remark: Res<Remark>,
    trouble: Res<SaveTrouble>,
    mut clocks: Query<(&mut ClockFace, &mut Spoken), With<TimeLeft>>,
    mut notes: Query<(&mut Words, &mut Spoken), (With<Note>, Without<TimeLeft>)>,
) {
    let left = session.time_left(&time).filter(|_| session.phase() == Some(Phase::Playing));
    let face = ClockFace::new(left.unwrap_or_default(), false);
    for (mut clock, mut spoken) in &mut clocks {
        clock.set_if_neq(face);
        spoken.set_if_neq(Spoken(phrase!("party-time-left", first = face.phrase())));
    }
    let not_saved = trouble.0.filter(|_| session.view.is_some()).map(|_| phrase!("seat-not-saved"));
    let urgent = session.trouble().or(remark.notice()).or(not_saved);
    // A screen reader is not told of a change in the title.
    let winner = session.view.as_ref().and_then(winner).filter(|_| urgent.is_none());
    let note = urgent.unwrap_or_else(|| usual_note(&session));
    let said = winner.map_or(note.clone(), |winner| joined(note.clone(), winner));
    for (mut words, mut spoken) in &mut notes {
        words.set_if_neq(Words(note.clone()));
        spoken.set_if_neq(Spoken(said.clone()));
    }
}

fn usual_note(session: &PartySession) -> Phrase {
    let Some(view) = &session.view else { return phrase!("connecting") };
    match view.phase {
        Phase::Lobby if !session.is_host => phrase!("party-wait-for-start"),
        Phase::Playing if !session.is_host => phrase!("party-pairing"),
        Phase::Lobby if view.guests == 0 && session.server.is_this_computer() => {
            phrase!("link-is-local")
        }
        Phase::Lobby if view.guests < 2 => phrase!("party-needs-two"),
        Phase::Lobby | Phase::Playing => phrase!("party-guests", count = view.guests),
        Phase::LastRounds => phrase!("party-last-rounds"),
        Phase::Ended => phrase!("party-over"),
    }
}
