//! The `history` command: the journal as a table or as JSON, and as a file.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::options::random_seed;
use super::warn;
use crate::journal::{
    Folder, Journal, Origin, Player, Players, Record, Store, SystemClock, Trouble, timestamp,
};
use crate::rules::{Mark, Standing, Variant};
use crate::words::Phrase;

/// In place of a file's name, this means standard output or standard input.
const STANDARD_STREAM: &str = "-";

#[derive(clap::Args)]
pub struct Options {
    /// Give each round as one line of JSON
    #[arg(long, group = "task")]
    json: bool,
    /// Write the whole journal to a new file
    #[arg(long, group = "task", value_name = "FILE")]
    export: Option<PathBuf>,
    /// Add the rounds and scores of an exported file
    #[arg(long, group = "task", value_name = "FILE")]
    import: Option<PathBuf>,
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
    /// Absent unless the side that `resigned` names lost on time.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    timed_out: bool,
    time: String,
}

pub fn run(options: Options) -> io::Result<()> {
    let mut store = Store::new(Folder::of_this_user(), random_seed());
    let (mut journal, trouble) = Journal::open(store.read(), random_seed(), SystemClock);
    if let Some(path) = options.export {
        check_readable(trouble)?;
        export(&journal, &path)
    } else if let Some(path) = options.import {
        let imported = journal.import(&read_import(&path)?).map_err(refusal)?;
        store.write(journal.take_unsaved()).map_err(refusal)?;
        writeln!(io::stdout(), "{}", Phrase::from(imported))
    } else {
        // Only a damaged record can have anything but digits, spaces and `o` in its moves.
        let (records, damaged): (Vec<_>, Vec<_>) =
            journal.history().into_iter().partition(|record| record.round().is_some());
        list(&journal, &records, options.json)?;
        let damage = (!damaged.is_empty()).then_some(Trouble::Damaged);
        check_readable(trouble.or(damage))
    }
}

fn list(journal: &Journal, records: &[&Record], json: bool) -> io::Result<()> {
    let mut output = io::BufWriter::new(io::stdout().lock());
    if json {
        for record in records {
            writeln!(output, "{}", serde_json::to_string(&report(journal, record))?)?;
        }
    } else if records.is_empty() {
        writeln!(output, "No rounds yet.")?;
    } else {
        write_row(&mut output, ["When", "Game", "X", "O", "Result", "Moves"])?;
        for record in records {
            write_record(journal, &mut output, record)?;
        }
    }
    output.flush()
}

fn report<'a>(journal: &Journal, record: &'a Record) -> Report<'a> {
    Report {
        id: journal.id_of(record),
        variant: record.variant,
        moves: &record.moves,
        outcome: record.outcome,
        players: record.players,
        origin: record.origin,
        resigned: record.resigned,
        timed_out: record.timed_out,
        time: timestamp(record.time).strftime("%Y-%m-%dT%H:%M:%SZ").to_string(),
    }
}

fn write_record(journal: &Journal, output: &mut impl Write, record: &Record) -> io::Result<()> {
    let when = journal.local_time(record.time).strftime("%Y-%m-%d %H:%M").to_string();
    let [x, o] = Mark::ALL.map(|mark| match record.players.of(mark) {
        Player::Person => "Person".into(),
        Player::Online => "Online".into(),
        Player::Computer(level) => level.to_string(),
    });
    let result = match record.outcome {
        Standing::XWon if record.timed_out => "O time out",
        Standing::OWon if record.timed_out => "X time out",
        Standing::XWon if record.resigned.is_some() => "O resigned",
        Standing::OWon if record.resigned.is_some() => "X resigned",
        Standing::InProgress => "Unfinished",
        Standing::XWon => "X won",
        Standing::OWon => "O won",
        Standing::Draw => "Tie",
    };
    write_row(output, [&when, &record.variant.to_string(), &x, &o, result, &record.moves])
}

fn write_row(output: &mut impl Write, cells: [&str; 6]) -> io::Result<()> {
    let [when, game, x, o, result, moves] = cells;
    writeln!(output, "{when:16}  {game:9}  {x:6}  {o:6}  {result:10}  {moves}")
}

fn export(journal: &Journal, path: &Path) -> io::Result<()> {
    if path == STANDARD_STREAM {
        io::stdout().write_all(&journal.export())?;
        return io::stdout().flush();
    }
    Folder::write_export(path, &journal.export()).map_err(|error| file_error(path, &error))
}

fn read_import(path: &Path) -> io::Result<Vec<u8>> {
    let bytes = if path == STANDARD_STREAM {
        Folder::read_import_from(io::stdin().lock())
    } else {
        Folder::read_import(path)
    };
    bytes.map_err(|error| file_error(path, &error))
}

/// A journal that could be read in part gets only a warning.
fn check_readable(trouble: Option<Trouble>) -> io::Result<()> {
    match trouble {
        None => {}
        Some(trouble @ (Trouble::Damaged | Trouble::Newer)) => warn(Phrase::from(trouble)),
        Some(_) => return Err(io::Error::other("the data folder cannot be read")),
    }
    Ok(())
}

fn file_error(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(format!("{}: {error}", path.display()))
}

fn refusal(cause: impl Into<Phrase>) -> io::Error {
    io::Error::other(cause.into().to_string())
}
