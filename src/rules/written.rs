//! What people write around a game's moves: wide digits, the numbers of the moves, and a result.

/// How a round's end is written after its moves. The moves decide the result, so it is dropped.
const RESULTS: [&str; 16] = [
    "1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "*", "draw", "tie", "x wins", "o wins", "x won",
    "o won", "x-won", "o-won", "1:0", "0:1",
];

/// The text with plain digits and dashes, and without the marks and the result after its moves.
pub fn tidy(text: &str) -> String {
    let text = without_comments(&text.chars().map(plain).collect::<String>());
    // A `#` comes before a result, and some write it after.
    without_win_mark(without_result(without_win_mark(&text))).into()
}

/// Phones turn hyphens into longer dashes, and Japanese and Chinese keyboards type wide forms.
fn plain(c: char) -> char {
    match c {
        '０'..='９' | '．' | '，' | '－' | '＃' | '／' => {
            char::from_u32(u32::from(c) + u32::from('0') - u32::from('０')).unwrap_or(c)
        }
        '\u{2010}'..='\u{2015}' | '\u{2212}' | 'ー' => '-',
        '、' => ',',
        _ => c,
    }
}

/// Drops a `?` or `!` after a move, as a review's list of moves writes a mistake. One before a word
/// stays, since it ends a link that stands in a sentence.
fn without_comments(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(start) = rest.find(['?', '!']) {
        kept.push_str(&rest[..start]);
        let after = rest[start..].trim_start_matches(['?', '!']);
        let next_word = after.trim_start_matches(is_gap);
        let has_gap = next_word.len() < after.len();
        let is_before_move = has_gap && next_word.starts_with(|c: char| c.is_ascii_digit());
        let is_after_move = kept.ends_with(|c: char| c.is_ascii_digit());
        if !(is_after_move && (is_before_move || next_word.is_empty())) {
            kept.push_str(&rest[start..rest.len() - after.len()]);
        }
        rest = after;
    }
    kept + rest
}

/// A result is a word of its own, so that the mistyped moves `5-1-0` are not taken for one.
fn without_result(text: &str) -> &str {
    let trimmed = text.trim_end().trim_end_matches(['.', '!']);
    let before = |result: &str| {
        let (moves, end) = trimmed.split_at_checked(trimmed.len().checked_sub(result.len())?)?;
        let stands_alone = moves.ends_with(|c: char| c.is_whitespace() || matches!(c, ',' | '#'));
        (stands_alone && end.eq_ignore_ascii_case(result)).then_some(moves)
    };
    RESULTS.into_iter().find_map(before).unwrap_or(text)
}

fn without_win_mark(text: &str) -> &str {
    let moves = text.trim_end().strip_suffix('#').map(str::trim_end);
    moves.filter(|moves| moves.ends_with(|c: char| c.is_ascii_digit())).unwrap_or(text)
}

/// Windows starts files with a byte order mark.
pub fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '\u{feff}')
}

pub fn is_separator(c: char) -> bool {
    is_gap(c) || c == '-'
}

/// A number such as `2.`, or the text between gaps, which may hold several moves and dashes.
#[derive(Clone, Copy)]
pub enum Word<'a> {
    Number(usize),
    Moves(&'a str),
}

/// Numbers are looked for only in a text that begins with `1.` or `1)`, and goes on.
pub fn words(text: &str) -> Vec<Word<'_>> {
    let chunks: Vec<_> = text.split(is_gap).filter(|chunk| !chunk.is_empty()).collect();
    // A lone `1.5` may as well be the two moves 1 and 5.
    let is_numbered = match chunks[..] {
        [] => false,
        [only] => matches!(split_number(only), Some((1, moves)) if moves.len() > 1),
        [first, ..] => matches!(split_number(first), Some((1, _))),
    };
    let mut words = Vec::new();
    for chunk in chunks {
        match split_number(chunk).filter(|_| is_numbered) {
            Some((number, moves)) => words.extend([Word::Number(number), Word::Moves(moves)]),
            None => words.push(Word::Moves(chunk)),
        }
    }
    words
}

fn split_number(chunk: &str) -> Option<(usize, &str)> {
    let (number, rest) = chunk.split_once(['.', ')'])?;
    Some((number.parse().ok()?, rest))
}

/// Whether a text that is no game is a board's squares, as other programs write a position:
/// `XO./.X./..O`, rows in the manner of chess's FEN, or a digit for each square.
pub fn is_a_position(text: &str) -> bool {
    let text = text.trim().to_ascii_lowercase();
    let is_layout = |c: char| is_gap(c) || matches!(c, '/' | '|' | '+' | '[' | ']' | '"');
    let squares: String = text.chars().filter(|&c| !is_layout(c)).collect();
    let has_only = |allowed: &str| squares.chars().all(|c| allowed.contains(c));
    let is_grid =
        squares.len() >= 9 && (has_only("xo._-") || has_only("012") && text.contains('0'));
    let is_rows = text.matches('/').count() >= 2 && has_only("xo._-0123456789");
    let has_81_digits = text.split(|c: char| !c.is_ascii_digit()).any(|run| run.len() >= 81);
    is_grid || is_rows || has_81_digits
}
