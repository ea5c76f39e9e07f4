//! Holds `src/` to the direction of imports that `docs/architecture.md` gives.

mod graph;

use std::{collections::BTreeMap, fs, path::Path};

use graph::{Graph, Module};

/// Each may import only from those after it.
const CRATE: [&str; 11] = [
    "cli", "app", "server", "text", "socket", "words", "journal", "party", "room", "engine",
    "rules",
];
const APP: [&str; 9] =
    ["platform", "activities", "screen", "storage", "board", "prelude", "game", "ui", "steps"];
/// A module, and what it must not know of although that lies below it.
const UNAWARE: [(&str, &[&str]); 2] = [
    ("app::game", &["journal", "party", "room", "engine"]),
    ("app::ui", &["journal", "party", "room", "engine", "rules"]),
];

/// The source of every module but the tests, by its path from the crate's root.
fn sources() -> BTreeMap<Module, String> {
    fn read(path: &Path, module: Module, sources: &mut BTreeMap<Module, String>) {
        for file in fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()) {
            let name = file.file_stem().unwrap().to_str().unwrap().to_string();
            let child = [module.clone(), vec![name.clone()]].concat();
            match name.as_str() {
                "tests" | "main" => {}
                _ if file.is_dir() => read(&file, child, sources),
                "mod" | "lib" => {
                    _ = sources.insert(module.clone(), fs::read_to_string(file).unwrap())
                }
                _ => _ = sources.insert(child, fs::read_to_string(file).unwrap()),
            }
        }
    }
    let mut sources = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new(), &mut sources);
    sources
}

fn is_allowed(from: &str, to: &str) -> bool {
    let is_in =
        |module: &str, parent: &str| format!("{module}::").starts_with(&format!("{parent}::"));
    let goes_up = |prefix: &str, layers: &[&str]| {
        let layer = |module| layers.iter().position(|it| is_in(module, &format!("{prefix}{it}")));
        layer(from).zip(layer(to)).is_some_and(|(from, to)| to < from)
    };
    let knows_too_much = UNAWARE
        .iter()
        .any(|(module, unknown)| is_in(from, module) && unknown.iter().any(|it| is_in(to, it)));
    let activity = |module: &str| {
        let name = module.strip_prefix("app::activities::")?.split("::").next()?.to_string();
        Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src/app/activities")
            .join(&name)
            .is_dir()
            .then_some(name)
    };
    let joins_activities = activity(from).zip(activity(to)).is_some_and(|(from, to)| from != to);
    !(goes_up("", &CRATE) || goes_up("app::", &APP) || knows_too_much || joins_activities)
}

fn faults(sources: &BTreeMap<Module, String>) -> Vec<String> {
    let graph = Graph::new(sources);
    let imports = graph.imports().map(|(from, to)| (from.join("::"), to.join("::")));
    let forbidden = imports.filter(|(from, to)| !is_allowed(from, to));
    let mut faults: Vec<_> = forbidden.map(|(from, to)| format!("{from} imports {to}")).collect();
    for circle in graph.circles() {
        let names: Vec<_> = circle.iter().map(|module| module.join("::")).collect();
        faults.push(format!("a circle: {}", names.join(", ")));
    }
    faults
}

#[test]
fn imports_point_down_and_make_no_circle() {
    let faults = faults(&sources());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_planted_fault_is_found() {
    let upwards = "app::game::rules imports app::storage::journal";
    for (file, line, fault) in [
        ("app::game::rules", "use crate::app::storage::Journal;", upwards),
        ("app::game::rules", "use super::super::{ui::Hue, storage::{Journal as J}};", upwards),
        ("app::game::rules", "fn f(_: super::super::storage::Journal) {}", upwards),
        ("app::game::rules", "use crate::app; fn f(_: app::storage::Journal) {}", upwards),
        ("app::game::rules", "fn f() { vec![super::super::storage::Journal::new]; }", upwards),
        ("app::game::rules", "use crate::Level;", "app::game::rules imports engine::level"),
        ("app::ui::text", "use crate::rules::*;", "app::ui::text imports rules"),
        ("rules", "pub use super::engine::Level;", "rules imports engine::level"),
        (
            "app::activities::review::state",
            "use super::super::local::state::LocalPlay;",
            "app::activities::review::state imports app::activities::local::state",
        ),
        ("app::board::annotations", "use super::Ghost;", "a circle: app::board::annotations"),
        ("journal::trail", "use super::Journal;", "a circle: journal::"),
    ] {
        let mut sources = sources();
        let module: Module = file.split("::").map(String::from).collect();
        sources.get_mut(&module).unwrap().push_str(line);
        let faults = faults(&sources);
        assert!(faults.iter().any(|it| it.starts_with(fault)), "{line} gave {faults:#?}");
    }
}
