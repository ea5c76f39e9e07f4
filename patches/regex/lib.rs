//! `regex-lite`, under the name `regex`.
//!
//! Only Bevy's shader preprocessor uses that crate, on a few shaders that are all ASCII. The real
//! one would add Unicode's tables and several engines to the web download.

pub use regex_lite::*;
