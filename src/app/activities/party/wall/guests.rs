//! The guests: as they arrive, and then in their places.

use accesskit::Role;

use super::part::Part;
use super::sizes::{GAP, STANDING, Sizes, how_many};
use crate::app::activities::party::actions::Action;
use crate::app::activities::party::session::{PartySession, place_and_points};
use crate::app::prelude::*;
use crate::app::screen::{Character, Mood, portrait};
use crate::party::{GuestId, Phase, Standing, Status, View};

/// In the lobby, a face with its name under it.
const TILE: Vec2 = vec2(84.0, 72.0);
/// With more guests than this, seeing them all matters more than their names.
const ALWAYS_NAMED: usize = 16;

/// How each guest is shown. The more there are, the smaller.
#[derive(Clone, Copy, PartialEq)]
pub struct Look {
    has_places: bool,
    shows_who_is_away: bool,
    portrait: f32,
    /// The size of the name, if there is room for it.
    name: Option<f32>,
    least_size: Vec2,
}

impl Look {
    /// The largest in which all the guests are in sight, since nobody scrolls a wall.
    pub fn new(view: &View, sizes: Sizes) -> Self {
        let (has_places, count) = (view.phase != Phase::Lobby, view.standings.len());
        let (portrait, name, size) =
            if has_places { (34.0, 13.0, STANDING) } else { (40.0, 12.0, TILE) };
        let named = |zoom: f32| Self {
            has_places,
            shows_who_is_away: view.phase != Phase::Ended,
            portrait: (portrait * zoom).floor(),
            name: Some((name * zoom).round()),
            least_size: size * zoom,
        };
        let nameless =
            |zoom| Self { name: None, least_size: Vec2::splat(TOUCH * zoom), ..named(zoom) };
        let zooms = [2.0, 1.5, 1.25, 1.0].into_iter().filter(|&zoom| zoom <= sizes.zoom);
        let fits = |look: &Self| count <= look.columns(sizes) * look.rows(sizes);
        match zooms.clone().map(named).find(fits) {
            Some(look) => look,
            None if has_places || count <= ALWAYS_NAMED => named(1.0),
            None => zooms.map(nameless).find(fits).unwrap_or(nameless(1.0)),
        }
    }

    fn columns(self, sizes: Sizes) -> usize {
        how_many(self.least_size.x, sizes.list.x)
    }

    fn rows(self, sizes: Sizes) -> usize {
        how_many(self.least_size.y, sizes.list.y)
    }

    /// Places are read downwards, in as few columns as they need. A list that scrolls runs across, so
    /// that the best are the ones in sight.
    fn grid(self, count: usize, sizes: Sizes) -> Node {
        let mut grid =
            Node { display: Display::Grid, row_gap: px(GAP), column_gap: px(GAP), ..default() };
        let mut columns = self.columns(sizes);
        let needed = count.div_ceil(self.rows(sizes)).max(1);
        if self.has_places && needed <= columns {
            columns = needed;
            grid.grid_auto_flow = GridAutoFlow::Column;
            grid.grid_template_rows =
                RepeatedGridTrack::auto(count.div_ceil(columns).max(1) as u16);
        }
        Node { grid_template_columns: RepeatedGridTrack::flex(columns as u16, 1.0), ..grid }
    }
}

/// A guest's node lasts for as long as they are listed, so that it can be pressed while it moves.
pub struct GuestList {
    node: Entity,
    rows: Vec<(GuestId, Entity)>,
}

impl GuestList {
    pub fn new(node: Entity) -> Self {
        Self { node, rows: Vec::new() }
    }

    pub fn update(&mut self, commands: &mut Commands, session: &PartySession, sizes: Sizes) {
        let Some(view) = &session.view else { return };
        if view.standings.iter().map(|it| it.id).eq(self.rows.iter().map(|it| it.0)) {
            return;
        }
        let look = Look::new(view, sizes);
        let mut earlier = std::mem::take(&mut self.rows);
        for &Standing { id, .. } in &view.standings {
            let row = match earlier.iter().position(|it| it.0 == id) {
                Some(place) => earlier.swap_remove(place).1,
                None => spawn_row(commands, id, look.has_places, session.is_host),
            };
            self.rows.push((id, row));
        }
        for (_, gone) in earlier {
            commands.entity(gone).despawn();
        }
        let grid = look.grid(view.standings.len(), sizes);
        let rows: Vec<_> = self.rows.iter().map(|it| it.1).collect();
        commands.entity(self.node).insert(grid).replace_children(&rows);
    }
}

/// The host removes a guest by pressing them.
fn spawn_row(commands: &mut Commands, id: GuestId, has_places: bool, is_host: bool) -> Entity {
    let (style, node) = if has_places {
        (Style::Plain, Node { padding: UiRect::horizontal(px(3)), ..row(4.0) })
    } else {
        (Style::Quiet, Node { align_items: AlignItems::Center, ..column(0.0) })
    };
    let mut row = commands.spawn(Part::Guest(id));
    if is_host {
        let remove = (Action::Remove(id).on_press(), Described(phrase!("party-remove")));
        row.insert((button(default(), style, node), remove));
    } else {
        let node = Node { border_radius: BorderRadius::all(px(14)), min_height: px(TOUCH), ..node };
        row.insert((node, Fill(Hue::Surface.into()), named(Role::Label, default())));
    }
    row.id()
}

pub fn fill_row(row: &mut EntityCommands, standing: Standing, look: Look) {
    let character = Character::from(standing.character);
    let is_away =
        look.shows_who_is_away && matches!(standing.status, Status::Away | Status::Paused);
    let face = portrait(character, if is_away { Mood::Asleep } else { Mood::Calm }, look.portrait);
    let (name, size) = (character.name(), look.name.unwrap_or_default());
    let hue = if is_away { Hue::Muted } else { Hue::Text };
    let mut spoken = name.clone();
    if look.has_places {
        let place = Node { width: px(2.0 * size), flex_shrink: 0.0, ..centred() };
        let number = label(phrase!("count", count = standing.place), size + 1.0, hue);
        let points = label(phrase!("party-points", count = standing.points), size, Hue::Accent);
        let words = (text_column(0.0), children![label(name, size, hue), points]);
        row.with_child((place, children![number])).with_child(face).with_child(words);
        spoken = joined(spoken, place_and_points(standing));
    } else {
        row.with_child(face);
        if look.name.is_some() {
            let within = Node { width: percent(100), ..default() };
            row.with_child((title(name, size, hue), TextLayout::justify(Justify::Center), within));
        }
    }
    row.insert(Spoken(if is_away { joined(spoken, phrase!("party-paused")) } else { spoken }));
}

/// With a full stop between them.
pub fn joined(first: Phrase, second: Phrase) -> Phrase {
    phrase!("status", headline = first, detail = second, ended = false)
}
