//! Choosing a language, and how each one fits. Those `with_typefaces` need the system's for Arabic,
//! Devanagari, Chinese and Japanese: `.ci/run` installs them.

use std::sync::LazyLock;

use bevy::text::{FontCx, TextLayoutInfo};

use super::layout::check_window;
use super::*;
use crate::app::platform::installed_languages::SystemTypefaces;
use crate::app::storage::{ChooseLanguage, SystemLanguages};
use crate::app::ui::{CurrentLanguage, Hue, can_draw, paragraph};
use crate::words::Locale;
use crate::words::tests::samples;

const PHONE: (f32, f32, f32) = (320.0, 480.0, 2.0);

impl Tester {
    fn language(&self) -> &str {
        self.resource::<CurrentLanguage>().locale.code
    }

    fn system_prefers(&mut self, tags: &[&str]) {
        self.app.insert_resource(SystemLanguages(tags.iter().map(|&it| it.into()).collect()));
        self.settle();
    }

    fn speak(&mut self, locale: Locale) {
        self.trigger(ChooseLanguage(Some(locale)));
        assert_eq!(self.language(), locale.code);
    }

    fn without_system_typefaces() -> Self {
        let mut tester = Self::new();
        tester.app.insert_resource(SystemTypefaces(LazyLock::new(default)));
        tester
    }

    fn pick_language(&mut self, name: &str) {
        self.press([phrase!("menu"), phrase!("language"), phrase!("as-typed", text = name)]);
    }
}

#[test]
fn it_follows_the_system_until_the_player_chooses() {
    let mut tester = Tester::without_system_typefaces();
    tester.system_prefers(&["sv-SE", "es-MX", "de"]);
    assert_eq!(tester.language(), "es");
    tester.play("5");
    tester.pick_language("Deutsch");
    assert!(tester.has("Menü") && tester.moves() == "5");
    tester.system_prefers(&["fr"]);
    assert_eq!([tester.language(), tester.another().language()], ["de", "de"]);
    tester.press([phrase!("menu"), phrase!("language"), phrase!("follow-system")]);
    assert_eq!(tester.language(), "fr");
    tester.system_prefers(&["sv"]);
    assert_eq!(tester.status(), "O's turn");
}

#[test]
fn a_script_with_no_typeface_is_explained_and_leaves_the_language_as_it_was() {
    let mut tester = Tester::without_system_typefaces();
    tester.pick_language("Русский");
    assert_eq!(tester.language(), "ru");
    for _ in 0..2 {
        tester.pick_language("Japanese");
        assert!(tester.status().contains("Japanese"), "{}", tester.status());
        assert_eq!([tester.language(), tester.another().language()], ["ru", "ru"]);
    }
}

#[test]
fn a_reader_of_traditional_chinese_is_not_given_simplified() {
    for (tags, code) in [
        ("zh-TW en", "en"),
        ("zh-TW zh de", "de"),
        ("zh_HK.UTF-8", "en"),
        ("zh-Hant-CN", "en"),
        ("zh-TW zh-CN en", "zh"),
        ("zh-Hans-HK", "zh"),
        ("zh", "zh"),
    ] {
        let tags: Vec<_> = tags.split(' ').map(String::from).collect();
        assert_eq!(Locale::preferred(&tags).code, code, "{tags:?}");
    }
}

fn check_every_language(tour: fn(tour::Check)) {
    let mut clipped = Vec::new();
    tour(&mut |tester, scene| {
        for locale in Locale::all().skip(1) {
            tester.speak(locale);
            clipped.extend(check_window(
                tester,
                &format!("{scene} in {}", locale.code),
                PHONE,
                10.0,
            ));
        }
        tester.speak(Locale::ENGLISH);
        tester.resize(480.0, 720.0, 1.0);
    });
    assert!(clipped.is_empty(), "{clipped:#?}");
}

#[test]
#[ignore = "needs typefaces"]
fn with_typefaces_the_game_fits_a_small_phone() {
    check_every_language(tour::of_the_game);
}

#[test]
#[ignore = "needs typefaces"]
fn with_typefaces_every_sheet_fits_a_small_phone() {
    check_every_language(tour::of_the_sheets);
}

#[test]
#[ignore = "needs typefaces"]
fn with_typefaces_a_live_room_fits_a_small_phone() {
    check_every_language(tour::of_a_live_room);
}

#[test]
#[ignore = "needs typefaces"]
fn with_typefaces_a_party_fits_a_small_phone() {
    check_every_language(|check| tour::of_a_party(2, check));
    check_every_language(|check| tour::of_a_party(200, check));
}

#[test]
#[ignore = "needs typefaces"]
fn with_typefaces_every_character_has_a_glyph() {
    let mut tester = Tester::new();
    for locale in Locale::all() {
        tester.speak(locale);
        let mut fonts = tester.app.world_mut().resource_mut::<FontCx>();
        for line in locale.messages().replace(['\u{200e}', '\u{200f}'], "").lines() {
            assert!(can_draw(&mut fonts, line), "{}: {line}", locale.code);
        }
    }
    tester.speak(Locale::ENGLISH);
    tester.press([phrase!("menu"), phrase!("language")]);
    assert!(Locale::all().all(|locale| tester.has(locale.own_name)));
}

/// No tour reaches every sentence, so each is set, at its longest, in a copy of the status.
#[test]
#[ignore = "needs typefaces"]
fn with_typefaces_every_sentence_fits_the_status() {
    let elsewhere = ["page-", "terminal-", "round-", "square", "graph", "played-", "watch-again"];
    let mut all = samples::phrases(60);
    all.retain(|(id, _)| !elsewhere.iter().any(|it| id.starts_with(it)) && !id.ends_with("spoken"));
    let (mut tester, mut clipped) = (Tester::new(), Vec::new());
    tester.resize(PHONE.0, PHONE.1, PHONE.2);
    for locale in Locale::all() {
        tester.speak(locale);
        let world = tester.app.world_mut();
        let texts = all.iter().map(|(_, phrases)| {
            let language = world.resource::<CurrentLanguage>();
            let longest = phrases.iter().max_by_key(|it| language.say(it).chars().count());
            let node = Node { width: px(304), height: px(46), ..default() };
            world.spawn((paragraph(longest.unwrap().clone(), 14.0, Hue::Text), node)).id()
        });
        let texts: Vec<_> = texts.collect();
        tester.settle();
        for text in texts {
            let text = tester.app.world_mut().entity_mut(text);
            let is_tiny = matches!(text.get::<TextFont>().unwrap().font_size, FontSize::Px(..10.0));
            if is_tiny || text.get::<TextLayoutInfo>().unwrap().size.y > 47.0 {
                clipped.push(text.get::<Text>().unwrap().0.clone());
            }
            text.despawn();
        }
    }
    assert!(clipped.is_empty(), "{clipped:#?}");
}

#[test]
#[ignore = "needs typefaces"]
fn with_typefaces_the_longest_comment_on_a_mistake_is_shown_whole() {
    let (all, mut tester) = (samples::phrases(60), Tester::new());
    tester.resize(PHONE.0, PHONE.1, PHONE.2);
    for locale in Locale::all() {
        tester.speak(locale);
        let world = tester.app.world_mut();
        let language = world.resource::<CurrentLanguage>();
        let longest = |is_wanted: fn(&str) -> bool| {
            let phrases = all.iter().filter(|(id, _)| is_wanted(id)).flat_map(|(_, it)| it);
            phrases.max_by_key(|it| language.say(it).chars().count()).unwrap().clone()
        };
        let first = longest(|id| samples::IN_ULTIMATE.contains(&id));
        let second = longest(|id| id.starts_with("then-"));
        let comment = phrase!("two-sentences", first = first, second = second);
        let node = Node { width: px(304), height: px(46), ..default() };
        let text = world.spawn((paragraph(comment, 14.0, Hue::Text), node)).id();
        tester.settle();
        let text = tester.app.world_mut().entity_mut(text);
        let height = text.get::<TextLayoutInfo>().unwrap().size.y;
        assert!(height <= 47.0, "{}", text.get::<Text>().unwrap().0);
        text.despawn();
    }
}

#[test]
#[ignore = "needs typefaces"]
fn with_typefaces_arabic_mirrors_the_screen_but_never_the_board() {
    let mut tester = Tester::new();
    let (menu, corner) = (tester.centre_of(phrase!("menu")), tester.square_place("1"));
    tester.system_prefers(&["ar-EG"]);
    tester.open_link("#classic/1");
    assert_eq!(tester.square_place("1"), corner);
    assert!((tester.centre_of(phrase!("menu")).x - (480.0 - menu.x)).abs() <= 1.0);
    tester.type_keys("Left Left Up Right Enter");
    assert_eq!(tester.moves(), "1 2");
    tester.system_prefers(&["en"]);
    assert_eq!(tester.centre_of(phrase!("menu")), menu);
}
