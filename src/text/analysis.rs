//! The `analyze` command: what each move is worth, for people or as JSON.

use std::ffi::OsString;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::json;

use super::diagram;
use super::input::{Input, LineReader};
use super::options::{GameOptions, STEPS};
use crate::engine::{Analysis, Computer, Hint, Level, Rated, Reviewer, Thinker, Value};
use crate::journal::Players;
use crate::rules::{Fault, Game, Mark, Move, Outcome, Standing, link};
use crate::words::Phrase;

#[derive(clap::Args)]
pub struct Analyzer {
    /// Answer each game with one line of JSON
    #[arg(long)]
    json: bool,
    /// How many steps to search in Ultimate, from 1 to 5000000
    #[arg(long, value_name = "N", default_value_t = Level::Expert.steps(),
          value_parser = clap::value_parser!(u32).range(STEPS))]
    playouts: u32,
    /// Give this level's choice as the best move: its name, or its number from 1 to 8
    #[arg(long, ignore_case = true, value_name = "LEVEL")]
    level: Option<Level>,
    #[command(flatten)]
    options: GameOptions,
    /// Moves such as "5 1 9", or a link. Without it, games are read from standard input, one a line
    game: Vec<OsString>,
}

impl Analyzer {
    /// Answers each game as it arrives, and returns whether all were valid.
    pub fn run(&self) -> io::Result<bool> {
        let mut output = io::BufWriter::new(io::stdout().lock());
        if !self.game.is_empty() {
            let text = self.game.join(" ".as_ref()).into_string();
            return self.analyze(text.map_or(Input::NotUtf8, Input::Text), &mut output);
        }
        let (mut all_valid, mut is_first) = (true, true);
        let mut lines = LineReader::new(io::stdin().lock());
        while let Some(line) = lines.read()? {
            if !self.json && !is_first {
                writeln!(output)?;
            }
            is_first = false;
            all_valid &= self.analyze(line, &mut output)?;
        }
        Ok(all_valid)
    }

    /// Answers one game, and returns whether it was valid.
    fn analyze(&self, line: Input, output: &mut impl Write) -> io::Result<bool> {
        let game = match line {
            Input::Text(text) => link::read_or_parse(self.options.variant, &text),
            Input::TooLong => Err(Fault::TooLong.into()),
            Input::NotUtf8 => Err(Fault::NotUtf8.into()),
        };
        match &game {
            Ok(game) if self.json => {
                writeln!(output, "{}", serde_json::to_string(&self.report(game))?)?
            }
            Ok(game) => self.describe(game, output)?,
            Err(error) if self.json => {
                writeln!(output, "{}", json!({ "error": error.to_string() }))?
            }
            Err(error) => writeln!(output, "Error: {error}")?,
        }
        output.flush()?;
        Ok(game.is_ok())
    }

    /// With the thinker, which has the lines.
    fn rate_moves(&self, game: &Game) -> (Analysis, Thinker) {
        let mut thinker = Thinker::rating_all(game.position(), self.playouts, self.options.seed);
        (thinker.answer(), thinker)
    }

    fn report(&self, game: &Game) -> Report {
        let (analysis, thinker) = self.rate_moves(game);
        let best = match self.level {
            Some(level) => Computer::new(level, self.options.seed).choose(game),
            None => analysis.choice.map(|best| best.mv),
        };
        let report = |rated: &Rated| MoveReport {
            r#move: rated.mv.to_string(),
            result: rated.value.map(|value| match value {
                Value::Win(_) => "win",
                Value::Draw => "draw",
                Value::Loss(_) => "loss",
            }),
            plies: rated.value.and_then(Value::plies),
            chance: analysis.playouts.map(|_| (rated.chance * 1000.0).round() / 1000.0),
        };
        // A level may choose a move for which there is no good reason.
        let is_best = |rated: &&Rated| {
            analysis.choice.is_some_and(|it| (it.chance, it.value) == (rated.chance, rated.value))
        };
        let chosen = best.and_then(|mv| analysis.of(mv));
        let explained = chosen.filter(is_best);
        let line = chosen.map_or(Vec::new(), |&rated| thinker.line(rated));
        Report {
            reason: explained
                .map(|&it| Hint::explain(game.position(), &analysis, it).reason.word()),
            outcome: game.outcome().into(),
            turn: game.turn(),
            best: best.as_ref().map(Move::to_string),
            line: line.iter().map(Move::to_string).collect(),
            playouts: analysis.playouts,
            moves: analysis.moves.iter().map(report).collect(),
        }
    }

    fn describe(&self, game: &Game, output: &mut impl Write) -> io::Result<()> {
        let (analysis, thinker) = self.rate_moves(game);
        let label = |mv| match analysis.of(mv) {
            Some(rated @ Rated { value: Some(_), .. }) => Phrase::from(rated).to_string(),
            Some(rated) => format!("~{:.0}%", rated.chance * 100.0),
            None => String::new(),
        };
        diagram::draw(output, game.position(), 5, label)?;
        match game.outcome() {
            Some(Outcome::Won(mark)) => writeln!(output, "{mark} has won.")?,
            Some(Outcome::Draw) => writeln!(output, "It's a tie.")?,
            None => writeln!(output, "{} to move.", game.position().turn())?,
        }
        if let Some(playouts @ 1..) = analysis.playouts {
            writeln!(output, "Percentages are estimates from {playouts} steps of search.")?;
        }
        if let Some(hint) = Hint::new(game.position(), &analysis) {
            writeln!(output, "Best move: {}. {}", hint.mv, Phrase::from(&hint))?;
        }
        if let Some(line) = analysis.choice.map(|best| thinker.line(best)) {
            let moves: Vec<_> = line.iter().map(Move::to_string).collect();
            writeln!(output, "Best line: {}", moves.join(" "))?;
        }
        if let Some(level) = self.level
            && let Some(mv) = Computer::new(level, self.options.seed).choose(game)
        {
            writeln!(output, "{level} plays {mv}.")?;
        }
        if !game.moves().is_empty() {
            let summary = Reviewer::new(game.clone()).finish().conclusion();
            writeln!(output, "{}", Phrase::comment(&summary, Players::default()))?;
        }
        Ok(())
    }
}

/// One line of `--json`, described in `docs/command-line.md`.
#[derive(Serialize)]
struct Report {
    outcome: Standing,
    turn: Option<Mark>,
    best: Option<String>,
    reason: Option<&'static str>,
    line: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    playouts: Option<u32>,
    moves: Vec<MoveReport>,
}

#[derive(Serialize)]
struct MoveReport {
    r#move: String,
    result: Option<&'static str>,
    plies: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chance: Option<f32>,
}
