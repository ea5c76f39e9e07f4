//! Lists the languages' files, and cuts the built-in typeface down to the glyphs that it needs.

use std::{env, error::Error, fs, path::PathBuf};

const WORDS: &str = "assets/words";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={WORDS}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut files = Vec::new();
    for entry in fs::read_dir(WORDS)? {
        let entry = entry?;
        files.push((entry.file_name().display().to_string(), fs::read_to_string(entry.path())?));
    }
    files.sort();

    let messages = files.iter().filter_map(|(name, text)| Some((name.strip_suffix(".ftl")?, text)));
    fs::write(out.join("messages.rs"), format!("{:?}", messages.collect::<Vec<_>>()))?;

    // A browser fetches each language's glyphs with its messages.
    #[cfg(feature = "window")]
    cut_typeface(&out, if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" { &[] } else { &files })?;
    Ok(())
}

/// Keeps ASCII, and whatever else is in these files.
#[cfg(feature = "window")]
fn cut_typeface(out: &std::path::Path, files: &[(String, String)]) -> Result<(), Box<dyn Error>> {
    use read_fonts::{FontRef, collections::IntSet};
    use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};

    let characters = (' '..='~').chain(files.iter().flat_map(|(_, text)| text.chars()));
    let characters = characters.map(u32::from).collect();
    for (name, bytes) in [("regular.ttf", notosans::REGULAR_TTF), ("bold.ttf", notosans::BOLD_TTF)]
    {
        let font = FontRef::new(bytes)?;
        let plan = Plan::new(
            &IntSet::empty(),
            &characters,
            &font,
            SubsetFlags::SUBSET_FLAGS_NO_HINTING,
            &DEFAULT_DROP_TABLES.iter().copied().collect(),
            &IntSet::all(),
            &DEFAULT_LAYOUT_FEATURES.iter().copied().collect(),
            &IntSet::all(),
            &IntSet::all(),
        );
        fs::write(out.join(name), subset_font(&font, &plan)?)?;
    }
    Ok(())
}
