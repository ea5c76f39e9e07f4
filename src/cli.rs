//! The command line: reads the arguments and picks a front end.

use std::env;
use std::error::Error;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::ErrorKind::ValueValidation;
use clap::error::{ContextKind, ContextValue};
use clap::{Parser, Subcommand};

use crate::engine::{Computer, Level};
use crate::party::PartyLink;
use crate::room::{Address, Code, RoomLink};
use crate::rules::{Fault, Game, Mark, link};
use crate::text::analysis::Analyzer;
use crate::text::options::GameOptions;
use crate::text::terminal::{self, TerminalError};
use crate::text::{escape, history, live_bot, series, warn};

/// Tic-tac-toe, Vanishing and Ultimate. With no command, it opens a window.
#[derive(Parser)]
#[command(version, bin_name = "tic-tac-toe", args_conflicts_with_subcommands = true)]
struct Arguments {
    /// Open an invitation, a party or a shared game: a link, or text such as classic/5-1-9
    #[arg(long, value_name = "TEXT")]
    open: Option<OsString>,
    /// Invite friends through this server, from now on
    #[arg(long, value_name = "ADDRESS")]
    server: Option<Address>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play one game in the terminal
    Terminal {
        /// Who moves first
        #[arg(long, ignore_case = true, default_value = "x")]
        first: Mark,
        /// Play against the computer, which takes O: a level's name, or its number from 1 to 8
        #[arg(long, ignore_case = true, value_name = "LEVEL")]
        computer: Option<Level>,
        #[command(flatten)]
        options: GameOptions,
    },
    /// Show what each move is worth, the best one, and the move that decided the game
    Analyze(Analyzer),
    /// Play a series between two levels or bots, and show the score
    Match(series::Options),
    /// Seat a level or a bot in a live room or a party
    Bot(live_bot::Options),
    /// List the rounds that were played in the window, newest first
    History(history::Options),
    /// Serve the web build, and rooms in which friends play live
    #[cfg(feature = "server")]
    Serve(crate::server::Arguments),
    /// Copy a server's rooms to a file, even while people play
    #[cfg(feature = "server")]
    Backup(crate::server::BackupArguments),
    /// Put the rooms of a backup into a server's store. Those that it has stay as they are
    #[cfg(feature = "server")]
    Restore(crate::server::BackupArguments),
    #[cfg(not(feature = "server"))]
    #[command(aliases = ["backup", "restore"], hide = true, disable_help_flag = true)]
    Serve {
        #[arg(allow_hyphen_values = true)]
        _flags: Vec<OsString>,
    },
}

pub fn run() -> ExitCode {
    // macOS may add an argument such as `-psn_0_123` when it first opens a downloaded app.
    let given = env::args_os().filter(|it| !it.as_encoded_bytes().starts_with(b"-psn_"));
    let arguments =
        Arguments::try_parse_from(given).unwrap_or_else(|error| escape_arguments(error).exit());
    let result = match arguments.command {
        None => return open_window(arguments.open, arguments.server),
        Some(Command::Terminal { first, computer, options }) => {
            let game = Game::new(options.variant, first);
            let computer = computer.map(|level| Computer::new(level, options.seed));
            play_in_terminal(game, computer)
        }
        Some(Command::Analyze(analyzer)) => match analyzer.run() {
            Ok(false) => return ExitCode::FAILURE,
            result => result.map(drop),
        },
        Some(Command::Match(options)) => match options.specs() {
            Ok(specs) => series::play(&options, &specs),
            Err(why) => clap::Error::raw(ValueValidation, format!("{why}\n")).exit(),
        },
        Some(Command::Bot(options)) => live_bot::run(&options),
        Some(Command::History(options)) => history::run(options),
        #[cfg(feature = "server")]
        Some(Command::Serve(arguments)) => {
            return crate::server::run(arguments).map_or_else(fail, |()| ExitCode::SUCCESS);
        }
        #[cfg(feature = "server")]
        Some(Command::Backup(arguments)) => {
            return crate::server::back_up(arguments).map_or_else(fail, |()| ExitCode::SUCCESS);
        }
        #[cfg(feature = "server")]
        Some(Command::Restore(arguments)) => {
            return crate::server::restore(arguments).map_or_else(fail, |()| ExitCode::SUCCESS);
        }
        #[cfg(not(feature = "server"))]
        Some(Command::Serve { .. }) => {
            return fail("this build has no server. Build it with --features server");
        }
    };
    match result {
        // A broken pipe is no failure: the reader has had enough, as `head` does.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => fail(error),
        _ => ExitCode::SUCCESS,
    }
}

fn play_in_terminal(game: Game, computer: Option<Computer>) -> io::Result<()> {
    match terminal::play(game, computer, io::stdin().lock(), io::stdout().lock()) {
        Ok(_) => Ok(()),
        Err(TerminalError::Io(error)) => Err(error),
        Err(error) => {
            // Ends the prompt's line.
            _ = writeln!(io::stdout());
            Err(io::Error::other(error))
        }
    }
}

/// clap quotes a refused argument as it was given, in the error and in its tips.
fn escape_arguments(mut error: clap::Error) -> clap::Error {
    use ContextKind::{InvalidArg, InvalidSubcommand, InvalidValue, Suggested};

    for kind in [InvalidArg, InvalidSubcommand, InvalidValue] {
        if let Some(ContextValue::String(given)) = error.get(kind)
            && escape(given) != *given
        {
            error.insert(kind, ContextValue::String(escape(given)));
            error.remove(Suggested);
        }
    }
    error
}

#[cfg_attr(not(feature = "window"), expect(unused_variables))]
fn open_window(link: Option<OsString>, server: Option<Address>) -> ExitCode {
    match link.map(checked_link).transpose() {
        #[cfg(feature = "window")]
        Ok(link) => {
            crate::app::platform::native::run(link, server, crate::text::options::random_seed)
        }
        #[cfg(not(feature = "window"))]
        Ok(_) => fail("this build has no window. To play, run: tic-tac-toe terminal"),
        Err(error) => fail(format_args!("that link cannot be opened: {error}")),
    }
}

/// A link that is wrong is refused before any window opens.
fn checked_link(link: OsString) -> Result<String, Box<dyn Error>> {
    let link = link.into_string().map_err(|_| Fault::NotUtf8)?;
    match (PartyLink::read(&link), RoomLink::read(&link)) {
        (Some(PartyLink { key, .. }), _) => drop(key?),
        (_, Some(RoomLink { code, .. })) => drop(code.parse::<Code>()?),
        _ => drop(link::read(&link)?),
    }
    Ok(link)
}

fn fail(cause: impl Display) -> ExitCode {
    warn(cause);
    ExitCode::FAILURE
}
