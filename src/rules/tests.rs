//! The rules, walked exhaustively where the game is small enough.

use std::collections::HashSet;

use fastrand::Rng;

use super::*;

/// One shortest game for every position that X's opening can reach, not counting move limits.
pub fn every_game(variant: Variant) -> Vec<Game> {
    let mut games = vec![Game::new(variant, Mark::X)];
    let mut seen = HashSet::new();
    let mut done = 0;
    while let Some(game) = games.get(done).cloned() {
        done += 1;
        for mv in game.legal_moves() {
            let position = game.position().after(mv);
            if seen.insert((position.key(), position.turn())) {
                let mut next = game.clone();
                next.play(mv).unwrap();
                games.push(next);
            }
        }
    }
    games
}

pub fn random_game(variant: Variant, moves: usize, rng: &mut Rng) -> Game {
    let mut game = Game::new(variant, Mark::ALL[rng.usize(..2)]);
    for _ in 0..moves {
        if let Some(mv) = rng.choice(game.legal_moves()) {
            game.play(mv).unwrap();
        }
    }
    game
}

/// A round of Ultimate that X loses with no proven mistake. Move 31 costs most.
pub const LOST_BY_DEGREES: &str = "38 88 83 31 14 44 41 15 52 22 24 46 62 21 17 77 78 89 99 97 71 \
                                   12 25 55 56 64 43 37 75 59 92 23 35 51 11 87";

/// `text` with a few pieces changed, added or cut.
pub fn mangled(text: &str, rng: &mut Rng) -> String {
    let mut chars: Vec<_> = text.chars().collect();
    for _ in 0..rng.usize(1..4) {
        let likely = rng.choice("0159 -,/#%ox\"{}[]:\n\0é".chars().collect::<Vec<_>>());
        let new = [likely, Some(rng.char(..)), None][rng.usize(..3)];
        let start = rng.usize(..=chars.len());
        chars.splice(start..(start + rng.usize(..3)).min(chars.len()), new);
    }
    chars.into_iter().collect()
}

fn classic(text: &str) -> Game {
    Game::parse(Variant::Classic, text).unwrap()
}

fn error(variant: Variant, text: &str) -> String {
    Game::parse(variant, text).unwrap_err().to_string()
}

#[test]
fn classic_has_the_known_numbers_of_positions_and_games() {
    let games = every_game(Variant::Classic);
    assert_eq!(games.len(), 5478);
    assert_eq!(games.iter().filter(|game| game.outcome().is_some()).count(), 958);

    fn walk(position: Position, ends: &mut [u32; 3]) {
        match position.outcome() {
            Some(Outcome::Won(mark)) => ends[mark as usize] += 1,
            Some(Outcome::Draw) => ends[2] += 1,
            None => position.legal_moves().for_each(|mv| walk(position.after(mv), ends)),
        }
    }
    let mut ends = [0; 3];
    walk(games[0].position(), &mut ends);
    assert_eq!(ends, [131_184, 77_904, 46_080]);
    assert_eq!(ends.iter().sum::<u32>(), 255_168);
}

#[test]
fn exactly_the_listed_moves_are_accepted() {
    let mut rng = Rng::with_seed(1);
    let random = (0..600).map(|n| random_game(Variant::ALL[n % 3], n / 8, &mut rng));
    for game in every_game(Variant::Classic).into_iter().chain(random) {
        let legal = game.legal_moves();
        for mv in Variant::Classic.moves().chain(Variant::Ultimate.moves()) {
            let mut tried = game.clone();
            assert_eq!(tried.play(mv).is_ok(), legal.contains(&mv), "{game} then {mv}");
            assert_eq!(tried == game, !legal.contains(&mv));
        }
    }
}

#[test]
fn a_win_on_the_last_square_is_a_win() {
    assert_eq!(classic("1 2 4 3 6 5 8 9 7").outcome(), Some(Outcome::Won(Mark::X)));
}

#[test]
fn vanishing_has_the_known_number_of_positions() {
    assert_eq!(every_game(Variant::Vanishing).len(), 128_170);
}

#[test]
fn the_oldest_mark_goes_after_the_fourth_is_placed_and_before_lines_are_checked() {
    let game = Game::parse(Variant::Vanishing, "1 4 2 5 9 7 3").unwrap();
    assert_eq!(game.outcome(), None);
    assert_eq!(game.board()[0], [None, Some(Mark::X), Some(Mark::X)]);
    assert_eq!(error(Variant::Vanishing, "1 4 2 5 9 7 1"), "move 7: square 1 is already taken");
}

/// Sixty moves of Vanishing in which nobody makes a line.
pub fn endless_vanishing() -> Game {
    let moves: Vec<_> = "1 2 3 4 5 6 9".split(' ').cycle().take(60).collect();
    Game::parse(Variant::Vanishing, &moves.join(" ")).unwrap()
}

#[test]
fn vanishing_counts_down_its_last_ten_moves_to_a_tie() {
    let game = endless_vanishing();
    assert_eq!(game.outcome(), Some(Outcome::Draw));
    let reminder = |count| game.position_after(count).reminder();
    assert_eq!(reminder(49), None);
    assert_eq!(reminder(50), Some(Reminder::MovesLeft(10)));
    assert_eq!(reminder(59), Some(Reminder::MovesLeft(1)));
}

#[test]
fn a_player_sent_to_a_won_board_may_play_on_any_open_one() {
    let game = Game::parse(Variant::Ultimate, "51 15 59 95 55").unwrap();
    assert_eq!(game.legal_moves().len(), 8 * 9 - 2);
    assert_eq!(error(Variant::Ultimate, "51 15 59 95 55 52"), "move 6: board 5 is closed");
    assert_eq!(error(Variant::Ultimate, "51 25"), "move 2: the move must be on board 1");
}

#[test]
fn notation_is_read_as_people_type_it() {
    for text in
        ["5,1,9", "5-1-9", " 5, 1 ,9\r\n", "5\t1\u{a0}9", "\u{feff}5 \u{2013} 1 9", "X 5 1 9"]
    {
        assert_eq!(classic(text), classic("5 1 9"), "{text:?}");
    }
    for text in ["o 5 1", "O-5-1", "o5,1"] {
        assert_eq!(classic(text).to_string(), "o 5 1");
        assert_eq!(classic(text).board()[1][1], Some(Mark::O));
    }
}

/// Each way in which a game is read, for bare moves.
fn read_everywhere(variant: Variant, text: &str) -> [Result<Game, NotationError>; 5] {
    let encoded = percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC);
    [
        Game::parse(variant, text),
        link::read(text),
        link::read_or_parse(variant, text),
        link::read(&format!("{}/{text}", variant.word())),
        link::read(&format!("https://example.org/#review/{}/{encoded}", variant.word())),
    ]
}

#[test]
fn a_typed_name_may_stand_before_the_moves_and_a_sentence_may_follow_a_link() {
    let moves = "1 2 3 4 5 6 8 7";
    assert_eq!(link::read(&format!("Vanishing {moves}")), Game::parse(Variant::Vanishing, moves));
    assert_eq!(link::read("#classic/5-1! Your move"), Game::parse(Variant::Classic, "5 1"));
}

#[test]
fn a_game_is_read_numbered_with_dashes_in_wide_digits_on_lines_and_with_its_result() {
    let ultimate = [
        "1. 55 51 2. 19 95",
        "1.55 51 2.19 95",
        "1) 55, 51\r\n2) 19, 95\r\n",
        "1. 55 2. 51 3. 19 4. 95",
        "1. 55-51 2. 19-95 3.",
        "5-5 5-1 1-9 9-5",
        "1. 5\u{2013}5 5-1\n2. 1-9 9-5 0-1",
        "５５\u{3000}５１、１９，９５",
        "１．５－５ ５ー１ ２．１－９ ９－５",
        "55 51 19 95 1/2-1/2",
        "55 51 19 95 ½-½",
        "55 51 19 95 *",
        "55! 51?? 19 95?",
    ];
    let classic = ["1. 1 4 2. 2 5 3. 3#", "1 4 2 5 3 # 1-0", "1-4-2-5-3#", "1 4 2 5 3, X wins!"];
    for (variant, clean, texts) in [
        (Variant::Ultimate, "55 51 19 95", &ultimate[..]),
        (Variant::Classic, "1 4 2 5 3", &classic),
    ] {
        for text in texts {
            for read in read_everywhere(variant, text) {
                assert_eq!(read, Game::parse(variant, clean), "{text:?}");
            }
        }
    }
    assert_eq!(Game::parse(Variant::Classic, "o 1. 5 1 2. 9").unwrap().to_string(), "o 5 1 9");
    assert_eq!(link::read("5-1").unwrap().to_string(), "5 1");
}

#[test]
fn what_is_ambiguous_or_only_a_position_is_refused_with_the_form_that_is_taken() {
    let eighty_one = "0".repeat(93);
    for (variant, text, cause) in [
        (Variant::Classic, "1. 5 1 3. 9", "move 3: the numbers do not count the moves; write"),
        (Variant::Classic, "1. 2. 3. 4", "the numbers do not count"),
        (Variant::Classic, "1. 5 1 2. 9 3. 7", "move 4: the numbers do not count"),
        (Variant::Classic, "1.5", "\"1.5\" is not a square"),
        (Variant::Classic, "5-1-0", "\"0\" is not a square"),
        (Variant::Ultimate, "55 5 1", "board then square, such as 55 51"),
        (Variant::Ultimate, "55 5-1-1-9", "board then square, such as 55 51"),
        (Variant::Ultimate, &eighty_one, "a position without its moves"),
    ] {
        for read in read_everywhere(variant, text) {
            let error = read.unwrap_err().to_string();
            assert!(error.contains(cause), "{text}: {error}");
        }
    }
    let site = format!("https://example.org/?state={eighty_one}");
    for text in
        ["XO./.X./..O", "x|o|_\n_|x|_\n_|_|o", "9/9/9/9/4x4/9/9/9/9 o 5", "120010002", &site]
    {
        for read in [link::read(text), link::read_or_parse(Variant::Ultimate, text)] {
            assert!(read.unwrap_err().to_string().ends_with("such as 5 1 9 or 55 51"), "{text}");
        }
    }
}

#[test]
fn an_error_names_the_move_and_the_cause() {
    for (text, message) in [
        ("5 1 5", "move 3: square 5 is already taken"),
        ("1 4 2 5 3 6", "move 6: the game is already over"),
        ("5 0", "move 2: \"0\" is not a square from 1 to 9"),
        ("519", "move 1: \"519\" is not a square from 1 to 9"),
        ("one", "move 1: \"one\" is not a square from 1 to 9"),
        ("\x1b[2Jabcdefgh", "move 1: \"?[2Jabcdef...\" is not a square from 1 to 9"),
        (&" ".repeat(4097), "the text is longer than 4 KiB"),
    ] {
        assert_eq!(error(Variant::Classic, text), message);
    }
    assert_eq!(classic(&" ".repeat(4096)), classic(""));
    assert!(error(Variant::Ultimate, "55 1").contains("board then square"));
}

#[test]
fn links_are_read_whole_or_in_part() {
    for text in [
        "https://example.org/games/?a=1#classic/5-1-9",
        "#Classic/5%201%2C9/",
        " CLASSIC/5 1 9\r\n",
        "5 1 9",
    ] {
        assert_eq!(link::read(text), Ok(classic("5 1 9")), "{text:?}");
    }
    assert_eq!(link::read("#ultimate"), Ok(Game::new(Variant::Ultimate, Mark::X)));
    for (text, cause) in [
        ("#chess/5", "\"chess\" is not classic"),
        ("https://example.org/", "holds no game"),
        ("#classic/5-5", "move 2"),
        (&"#".repeat(5000), "4 KiB"),
    ] {
        assert!(link::read(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn a_link_opens_with_whatever_a_chat_app_leaves_on_its_end() {
    let ends = ". ) ). , ! ?! : ; ' \" > ] * _ ~~ ` %29 %22%3E &gt; \\ \u{bb} \u{3002} \u{2026} \u{200e} \
                \u{1f600} 's ?utm_source=chat2 &fbclid=9x \u{3067}\u{3059} </a> /";
    for end in ends.split(' ') {
        let read = |link: &str| link::read(&format!("<https://example.org/#{link}{end}"));
        assert_eq!(read("classic/5-1-9"), Ok(classic("5 1 9")), "{end}");
        assert_eq!(read("ultimate/o"), Ok(Game::new(Variant::Ultimate, Mark::O)), "{end}");
    }
    assert_eq!(link::read("[x#classic/5](x#classic/5)."), Ok(classic("5")));
    assert_eq!(link::read("#vanishing)."), Ok(Game::new(Variant::Vanishing, Mark::X)));
    // Moves are never dropped in silence.
    for text in ["#classic/5.1.9", "#classic/5;1", "#classic/5-1-x", "#classic/<b>x", "5 1.9"] {
        assert!(link::read(text).is_err(), "{text}");
    }
}

#[test]
fn games_survive_notation_and_links_and_no_text_panics() {
    let mut rng = Rng::with_seed(3);
    for variant in Variant::ALL.into_iter().cycle().take(3000) {
        let game = random_game(variant, rng.usize(..70), &mut rng);
        let (text, fragment) = (game.to_string(), link::write(&game));
        assert_eq!(Game::parse(variant, &text).as_ref(), Ok(&game));
        assert_eq!(link::read(&fragment), Ok(game));
        let mangled_text = Game::parse(variant, &mangled(&text, &mut rng));
        for read in [mangled_text, link::read(&mangled(&fragment, &mut rng))] {
            match read {
                Ok(game) => assert_eq!(link::read(&link::write(&game)), Ok(game)),
                Err(error) => assert!(error.to_string().is_ascii()),
            }
        }
    }
}
