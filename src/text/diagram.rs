//! The board drawn in text.

use std::io::{self, Write};

use crate::rules::{Move, Position};

/// Draws the board. `label` says what a playable square shows, in `width` columns.
pub fn draw(
    output: &mut impl Write,
    position: Position,
    width: usize,
    label: impl Fn(Move) -> String,
) -> io::Result<()> {
    let variant = position.variant();
    // The rules are drawn between squares, or between small boards where there are some.
    let group = variant.width() / 3;
    let cells = |cell: &dyn Fn(usize) -> String, rule: &str| {
        let padded = |column| format!("{:^width$}", cell(column));
        let third = |third| (third * group..(third + 1) * group).map(padded).collect::<Vec<_>>();
        [0, 1, 2].map(|index| third(index).join(" ")).join(rule)
    };
    let numbers = cells(&|column| (column + 1).to_string(), "   ");
    writeln!(output, "   {}", numbers.trim_end())?;
    for row in 0..variant.width() {
        if row > 0 && row % group == 0 {
            let rule = "-".repeat(group * (width + 1) + 1);
            writeln!(output, "  {rule}+{rule}+{rule}")?;
        }
        let square = |column| {
            let shown = variant.move_at(row, column).map(|mv| show(position, mv, &label));
            shown.unwrap_or_default()
        };
        writeln!(output, "{}  {}", row + 1, cells(&square, " | ").trim_end())?;
    }
    Ok(())
}

fn show(position: Position, mv: Move, label: &impl Fn(Move) -> String) -> String {
    match position.covering_mark(mv).or(position.mark_at(mv)) {
        Some(mark) if position.is_vanishing(mv) => mark.to_string().to_lowercase(),
        Some(mark) => mark.to_string(),
        None if position.check(mv).is_ok() => label(mv),
        None => String::new(),
    }
}
