//! Cuts the typeface down to the glyphs that the game shows, which keeps the web download small.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "window")]
    cut_typeface()?;
    Ok(())
}

#[cfg(feature = "window")]
fn cut_typeface() -> Result<(), Box<dyn std::error::Error>> {
    use std::{env, fs, path::PathBuf};

    use read_fonts::{FontRef, collections::IntSet};
    use skera::{DEFAULT_DROP_TABLES, DEFAULT_LAYOUT_FEATURES, Plan, SubsetFlags, subset_font};

    let out = PathBuf::from(env::var("OUT_DIR")?);
    for (name, bytes) in [("regular.ttf", notosans::REGULAR_TTF), ("bold.ttf", notosans::BOLD_TTF)]
    {
        let font = FontRef::new(bytes)?;
        let plan = Plan::new(
            &IntSet::empty(),
            &(' '..='~').map(u32::from).collect(),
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
