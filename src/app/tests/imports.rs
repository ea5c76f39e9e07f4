//! The direction of imports that `docs/architecture.md` promises.

use std::{fs, path::Path};

/// Each may import only from those after it.
const CRATE: [&str; 9] =
    ["cli", "app", "server", "text", "words", "journal", "room", "engine", "rules"];
const APP: [&str; 8] =
    ["platform", "screens", "coach", "players", "board", "game", "keeping", "ui"];

fn sources(path: &Path) -> Vec<(String, String)> {
    match fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => vec![],
        Ok(files) => files.flat_map(|file| sources(&file.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path)
            .map(|it| (path.display().to_string(), it))
            .into_iter()
            .collect(),
    }
}

/// Every path that starts with `crate::`, with its braces multiplied out.
fn imports(source: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for tree in source.split("crate::").skip(1) {
        let (mut open, mut path) = (Vec::new(), String::new());
        for c in tree.chars().filter(|c| !c.is_whitespace()) {
            match c {
                '{' => open.push(path.clone()),
                _ if c.is_alphanumeric() || c == '_' || c == ':' => path.push(c),
                _ => {
                    paths.push(path.clone());
                    open.pop_if(|_| c == '}');
                    let Some(prefix) = open.last() else { break };
                    path.clone_from(prefix);
                }
            }
        }
    }
    paths
}

#[test]
fn no_folder_imports_from_one_above_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut seen = 0;
    for (prefix, layers) in [("", &CRATE[..]), ("app::", &APP[..])] {
        for (index, layer) in layers.iter().enumerate() {
            for (file, text) in sources(&source.join(prefix.replace("::", "")).join(layer)) {
                for import in imports(&text) {
                    let is_in = |above: &&str| import.starts_with(&format!("{prefix}{above}::"));
                    assert!(!layers[..index].iter().any(is_in), "{file} imports {import}");
                    let knows_the_game =
                        ["rules", "engine", "journal"].iter().any(|it| import.starts_with(it));
                    assert!(!(*layer == "ui" && knows_the_game), "{file} imports {import}");
                    seen += 1;
                }
            }
        }
    }
    assert!(seen > 500);
}
