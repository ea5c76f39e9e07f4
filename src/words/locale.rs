//! The languages that there are: the lines of `assets/words/languages.txt`.

const LIST: &str = include_str!("../../assets/words/languages.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    pub code: &'static str,
    pub own_name: &'static str,
    pub english_name: &'static str,
    pub is_right_to_left: bool,
    /// Families with a comma between them, best first.
    pub typefaces: &'static str,
}

impl Locale {
    pub const ENGLISH: Self = Self {
        code: "en",
        own_name: "English",
        english_name: "English",
        is_right_to_left: false,
        typefaces: "Noto Sans",
    };

    pub fn all() -> impl Iterator<Item = Self> {
        LIST.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
            let mut fields = line.split('|').map(str::trim);
            Some(Self {
                code: fields.next()?,
                own_name: fields.next()?,
                english_name: fields.next()?,
                is_right_to_left: fields.next()? == "rtl",
                typefaces: fields.next()?,
            })
        })
    }

    /// The language of a tag such as `es-MX` or `pt_BR.UTF-8`, if the game has it.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(|c: char| !c.is_ascii_alphabetic()).next()?;
        Self::all().find(|locale| locale.code.eq_ignore_ascii_case(code))
    }

    /// Its file of messages. A browser fetches that instead.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn messages(self) -> &'static str {
        const FILES: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/messages.rs"));
        FILES.iter().find(|file| file.0 == self.code).map_or("", |file| file.1)
    }
}
