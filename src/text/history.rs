//! The `history` command: the journal as a table or as JSON, and as a file.

use std::{
    fmt::Display,
    fs::File,
    io::{self, Write},
    path::Path,
};

use chrono::{DateTime, Local, SecondsFormat, Utc};
use serde::Serialize;

use crate::{
    journal::{Folder, Journal, Origin, Player, Players, Record, Store, Trouble, system_clock},
    rules::{Mark, Standing, Variant},
    words::Phrase,
};

/// Each method says whether all went well, and has said on standard error what did not.
pub struct History {
    store: Store<Folder>,
    journal: Journal,
    trouble: Option<Trouble>,
}

/// One line of `--json`, described in `docs/command-line.md`.
#[derive(Serialize)]
struct Report<'a> {
    id: String,
    variant: Variant,
    moves: &'a str,
    outcome: Standing,
    players: Players,
    origin: Origin,
    resigned: Option<Mark>,
    time: String,
}

impl History {
    pub fn open(seed: fn() -> u64) -> Self {
        let mut store = Store::new(Folder::of_this_user(), seed());
        let (journal, trouble) = Journal::open(store.read(), seed(), system_clock);
        Self { store, journal, trouble }
    }

    pub fn list(self, json: bool, mut output: impl Write) -> io::Result<bool> {
        let mut records = self.journal.history();
        let illegal = records.extract_if(.., |record| record.round().is_none()).count();
        if json {
            for record in records {
                writeln!(output, "{}", serde_json::to_string(&self.report(record))?)?;
            }
        } else if records.is_empty() {
            writeln!(output, "No rounds yet.")?;
        } else {
            row(&mut output, ["When", "Game", "X", "O", "Result", "Moves"])?;
            records.into_iter().try_for_each(|record| describe(&mut output, record))?;
        }
        output.flush()?;
        Ok(is_readable(self.trouble.or((illegal > 0).then_some(Trouble::Damaged))))
    }

    pub fn export(self, path: &Path) -> io::Result<bool> {
        if !is_readable(self.trouble) {
            return Ok(false);
        }
        let written =
            File::create_new(path).and_then(|mut it| it.write_all(&self.journal.export()));
        Ok(written.map_or_else(|error| complain(format!("{}: {error}", path.display())), |()| true))
    }

    pub fn import(mut self, path: &Path, mut output: impl Write) -> io::Result<bool> {
        let imported = match Folder::read_import(path).map(|bytes| self.journal.import(&bytes)) {
            Ok(Ok(imported)) => imported,
            Ok(Err(error)) => return Ok(complain(Phrase::from(error))),
            Err(error) => return Ok(complain(format!("{}: {error}", path.display()))),
        };
        if let Err(trouble) = self.store.write(self.journal.take_unsaved()) {
            return Ok(complain(Phrase::from(trouble)));
        }
        writeln!(output, "{}", Phrase::from(imported)).map(|()| true)
    }

    fn report<'a>(&self, record: &'a Record) -> Report<'a> {
        let &Record { variant, ref moves, outcome, players, origin, resigned, .. } = record;
        let time = time_of(record).to_rfc3339_opts(SecondsFormat::Secs, true);
        Report {
            id: self.journal.id_of(record),
            variant,
            moves,
            outcome,
            players,
            origin,
            resigned,
            time,
        }
    }
}

fn describe(output: &mut impl Write, record: &Record) -> io::Result<()> {
    let when = time_of(record).with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string();
    let [x, o] = Mark::ALL.map(|mark| match record.players.of(mark) {
        Player::Person => "Person".into(),
        Player::Online => "Online".into(),
        Player::Computer(level) => level.to_string(),
    });
    let result = match record.outcome {
        Standing::XWon if record.resigned.is_some() => "O resigned",
        Standing::OWon if record.resigned.is_some() => "X resigned",
        Standing::InProgress => "Unfinished",
        Standing::XWon => "X won",
        Standing::OWon => "O won",
        Standing::Draw => "Tie",
    };
    row(output, [&when, &record.variant.to_string(), &x, &o, result, &record.moves])
}

fn row(output: &mut impl Write, [when, game, x, o, result, moves]: [&str; 6]) -> io::Result<()> {
    writeln!(output, "{when:16}  {game:9}  {x:6}  {o:6}  {result:10}  {moves}")
}

fn time_of(record: &Record) -> DateTime<Utc> {
    DateTime::from_timestamp_millis(record.time as i64).unwrap_or_default()
}

/// Damaged or newer data leaves the rest to be read.
fn is_readable(trouble: Option<Trouble>) -> bool {
    match trouble {
        None => true,
        Some(trouble @ (Trouble::Damaged | Trouble::Newer)) => !complain(Phrase::from(trouble)),
        Some(_) => complain("the data folder cannot be read"),
    }
}

/// Always false, for what did not go well.
fn complain(cause: impl Display) -> bool {
    _ = writeln!(io::stderr(), "tic-tac-toe: {cause}");
    false
}
