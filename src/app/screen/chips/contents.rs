//! What a chip shows: a mark or a character, a name, and the wins.

use bevy::picking::hover::Hovered;

use super::extras::{ClockOf, WaitingDot};
use super::size::ChipSize;
use crate::app::game::{CurrentRound, GameOutcome, Turn};
use crate::app::prelude::*;
use crate::app::screen::Scoreboard;
use crate::app::screen::characters::{Character, Mood, Portrait, Watching, portrait};
use crate::app::screen::clock::clock_face;
use crate::app::screen::medal::star;
use crate::app::screen::room_list::dot;
use crate::journal::{Player, Players};

#[derive(Component)]
#[require(Node, ChipSize, Fill(Tint::CLEAR), Edge(Tint::CLEAR))]
pub struct Chip {
    pub is_opponent: bool,
    /// What its children were spawned from.
    shown: Option<Contents>,
}

#[derive(Clone, Copy, PartialEq)]
struct Contents {
    mark: Mark,
    players: Players,
    wins: Option<u32>,
    is_scored: bool,
    is_beaten: bool,
    character: Option<Character>,
    has_clock: bool,
    size: ChipSize,
}

/// The opponent's wins for a screen reader, which takes the chip for a button alone.
#[derive(Component)]
pub struct OpponentsWins;

/// On a chip's portrait.
#[derive(Component)]
pub struct PlaysAs(Mark);

impl Chip {
    pub fn new(is_opponent: bool) -> Self {
        Self { is_opponent, shown: None }
    }

    fn mark(&self, players: Players) -> Mark {
        if self.is_opponent { !players.side() } else { players.side() }
    }
}

pub fn fill_chips(
    mut commands: Commands,
    scoreboard: Res<Scoreboard>,
    mut chips: Query<(Entity, &mut Chip, &ChipSize, &mut Spoken)>,
    mut opponents_wins: Single<&mut Spoken, (With<OpponentsWins>, Without<Chip>)>,
) {
    let Scoreboard { players, score, is_scored, has_beaten, characters, clocks, .. } = *scoreboard;
    for (entity, mut chip, &size, mut spoken) in &mut chips {
        let (mark, is_opponent) = (chip.mark(players), chip.is_opponent);
        let player = players.of(mark);
        let own_character = (player != Player::Person).then(|| player.into());
        let wins = if is_opponent { score.losses } else { score.wins };
        let contents = Contents {
            mark,
            players,
            wins: (!scoreboard.is_single_round).then_some(wins),
            is_scored,
            is_beaten: is_opponent && has_beaten,
            character: characters.map(|both| both[mark]).or(own_character),
            has_clock: clocks.is_some(),
            size,
        };
        if chip.shown.replace(contents) == Some(contents) {
            continue;
        }
        let wins = match contents.wins {
            Some(wins) => phrase!("wins-spoken", count = wins).of_side(mark, players),
            None => phrase!("chip-name").of_side(mark, players),
        };
        if is_opponent {
            spoken.0 = phrase!("opponent-picker", player = player);
            opponents_wins.0 = wins;
        } else {
            spoken.0 = wins;
        }
        commands.entity(entity).despawn_children().with_children(|parts| {
            spawn_picture(parts, contents);
            spawn_words(parts, contents, is_opponent);
            if is_opponent {
                parts.spawn((WaitingDot, dot()));
            }
        });
    }
}

fn spawn_picture(
    parts: &mut ChildSpawnerCommands,
    Contents { mark, character, size, .. }: Contents,
) {
    match character {
        Some(character) => {
            parts.spawn((portrait(character, Mood::Calm, size.picture), Watching, PlaysAs(mark)));
        }
        None => {
            let stroke = Stroke { scale: 1.35, ..Stroke::new(Shape::from(mark).with_pen(0.11)) };
            parts.spawn((
                square(size.picture.max(38.0) - 8.0),
                stroke,
                Ink(Hue::from(mark).into()),
            ));
        }
    }
}

fn spawn_words(parts: &mut ChildSpawnerCommands, contents: Contents, is_opponent: bool) {
    let Contents { mark, players, wins, size, .. } = contents;
    let name = match (players.of(mark), players.opponent()) {
        (player @ Player::Computer(_), _) => phrase!("player-name", player = player),
        (_, Player::Computer(_)) => phrase!("you"),
        _ => phrase!("chip-name").of_side(mark, players),
    };
    let hue = if contents.is_scored { Hue::Text } else { Hue::Muted };
    let opens = || (square(size.words), Stroke::new(icons::OPENS), Ink(Hue::Text.into()));
    let line = || Node { max_width: percent(100), ..row(5.0) };
    let words = match size.is_upright {
        true => Node { max_width: percent(100), align_items: AlignItems::Center, ..column(0.0) },
        false => Node { flex_grow: 1.0, ..text_column(0.0) },
    };
    parts.spawn(words).with_children(|words| {
        let mut first = words.spawn((line(), children![label(name, size.words, Hue::Text)]));
        if is_opponent && size.is_upright {
            first.with_child(opens());
        }
        // The number's line is taller than its digits, and is tucked up under the name.
        let margin = UiRect::top(px(if wins.is_some() { -2 } else { 1 }));
        let mut second = words.spawn(Node { margin, ..line() });
        if let Some(wins) = wins {
            second.with_child(label(phrase!("count", count = wins), size.words + 6.0, hue));
        }
        if contents.is_beaten {
            second.with_child(star(size.words + 4.0));
        }
        if contents.has_clock {
            second.with_child((ClockOf(mark), clock_face(size.words + 2.0)));
        }
    });
    if is_opponent && !size.is_upright {
        parts.spawn(opens());
    }
}

pub fn show_moods(
    scoreboard: Res<Scoreboard>,
    round: Res<CurrentRound>,
    mut portraits: Query<(&PlaysAs, &mut Portrait)>,
) {
    for (&PlaysAs(mark), mut portrait) in &mut portraits {
        let mood = match (scoreboard.players.of(mark), Mood::of(mark, &round)) {
            (Player::Online, _) if scoreboard.away[mark] => Mood::Asleep,
            // The player's own character watches what they point to.
            (Player::Person, Mood::Thinking) => Mood::Calm,
            (_, mood) => mood,
        };
        let character = portrait.0;
        portrait.set_if_neq(Portrait(character, mood));
    }
}

/// The side to move, or the winner.
pub fn light_chips(
    scoreboard: Res<Scoreboard>,
    turn: Res<Turn>,
    outcome: Res<State<GameOutcome>>,
    mut chips: Query<(&Chip, Option<&Hovered>, &mut Fill, &mut Edge)>,
) {
    let lit = match **outcome {
        GameOutcome::InProgress => Some(**turn),
        GameOutcome::Won(winner) => Some(winner),
        GameOutcome::Draw => None,
    };
    for (chip, hovered, mut fill, mut edge) in &mut chips {
        let mark = chip.mark(scoreboard.players);
        let hover = f32::from(hovered.is_some_and(Hovered::get));
        let unlit = Tint(Hue::Text, 0.05 + 0.05 * hover);
        (fill.0, edge.0) = if lit == Some(mark) {
            (Tint(mark.into(), 0.12 + 0.06 * hover), Hue::from(mark).into())
        } else {
            (unlit, unlit)
        };
    }
}
