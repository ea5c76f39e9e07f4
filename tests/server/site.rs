//! The web build, its headers, and what must not be served.

use std::{fs, process::Command};

use tempfile::TempDir;

use crate::support::{Client, Server, Store, serve};

const WASM: &str = "/release-0123456789ab/game_bg.wasm";
const FOR_EVER: &str = "public, max-age=31536000, immutable";

/// Each file holds its own name. The site is the default one, `dist`.
fn serve_a_site() -> (Server, TempDir) {
    let folder = TempDir::new().unwrap();
    let wasm = ["", ".br", ".gz"].map(|ending| format!("dist{WASM}{ending}"));
    let others = ["dist/index.html", "dist/index.html.gz", "dist/server.json", "dist/worker.js"];
    let outside = ["private", "dist-private/index.html"];
    for name in wasm.iter().map(String::as_str).chain(others).chain(outside) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, name).unwrap();
    }
    (Server::start(serve(&["--data", "data"]).current_dir(&folder)), folder)
}

#[test]
fn files_come_compressed_as_the_browser_allows() {
    let (server, _folder) = serve_a_site();
    for (accepted, encoding, ending) in
        [("gzip, br", "br", ".br"), ("gzip", "gzip", ".gz"), ("identity", "", "")]
    {
        let wasm = server.get(WASM, &[&format!("Accept-Encoding: {accepted}")]);
        assert_eq!((wasm.status, &wasm.body), (200, &format!("dist{WASM}{ending}")));
        assert_eq!(wasm.header("content-encoding"), encoding);
        assert_eq!(wasm.header("content-type"), "application/wasm");
        assert_eq!(wasm.header("vary"), "accept-encoding");
    }
    let page = server.get("/?from=chat", &["Accept-Encoding: gzip, br"]);
    assert_eq!((&*page.body, page.header("content-type")), ("dist/index.html.gz", "text/html"));
}

#[test]
fn only_a_release_that_is_there_is_cached_for_good() {
    let (server, _folder) = serve_a_site();
    for (path, status, caching) in [
        (WASM, 200, FOR_EVER),
        ("/", 200, "no-cache"),
        ("/worker.js", 200, "no-cache"),
        ("/server.json", 200, "no-cache"),
        ("/health", 200, "no-cache"),
        ("/release-ffffffffffff/game_bg.wasm", 404, "no-cache"),
        ("/release-0123456789ab/../index.html", 404, "no-cache"),
    ] {
        let response = server.get(path, &[]);
        assert_eq!(
            (response.status, response.header("cache-control")),
            (status, caching),
            "{path}"
        );
    }
    let unchanged = format!("If-None-Match: {}", server.get("/", &[]).header("etag"));
    assert_eq!(server.get("/", &[&unchanged]).status, 304);
}

#[test]
fn the_page_learns_that_it_has_a_server_and_other_origins_may_connect() {
    let (server, _folder) = serve_a_site();
    let answer = server.get("/server.json", &[]);
    assert_eq!(answer.body, r#"{"server":"."}"#);
    assert_eq!(answer.header("content-type"), "application/json");
    let client = Client::connect(&server.address, &[("Origin", "https://pages.example")]);
    client.send(serde_json::json!({"type": "create", "version": 1, "variant": "classic"}));
    assert_eq!(client.welcomed().seat, "x");
}

#[test]
fn nothing_outside_the_site_is_served() {
    let (server, folder) = serve_a_site();
    #[cfg(unix)]
    for (link, to) in [
        ("file", "../private"),
        ("beside", "../dist-private"),
        ("up", ".."),
        ("worker.js.br", "../private"),
    ] {
        std::os::unix::fs::symlink(to, folder.path().join("dist").join(link)).unwrap();
    }
    let absolute = format!("/{}", folder.path().join("private").display());
    let long = format!("/{}", "a".repeat(5000));
    for path in [
        "/../private",
        "/%2e%2e/private",
        "/..%2fprivate",
        "/..%5cprivate",
        "/%252e%252e/private",
        "/../data/rooms.redb",
        "/index.html%00",
        "/%ff",
        "/file",
        "/beside/",
        "/up/private",
        &absolute,
        &long,
    ] {
        let response = server.get(path, &[]);
        assert_eq!((response.status, &*response.body), (404, ""), "{path}");
    }
    assert_eq!(server.get("/worker.js", &["Accept-Encoding: br"]).body, "dist/worker.js");
}

#[test]
fn with_no_site_it_says_so() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    assert!(server.log().contains("no web build"));
    assert!(server.get("/", &[]).body.contains("scripts/web"));
    assert_eq!(server.get("/health", &[]).body, "ok\n");
}

#[test]
fn an_installed_program_finds_its_own_site() {
    for (program, site) in [("bin/game", "share/tic-tac-toe/site"), ("game", "site")] {
        // On the same disk as the program, for the link.
        let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let path = |name: &str| folder.path().join(name);
        for name in ["bin", "dist", site] {
            fs::create_dir_all(path(name)).unwrap();
            fs::write(path(name).join("index.html"), name).unwrap();
        }
        fs::hard_link(env!("CARGO_BIN_EXE_tic-tac-toe"), path(program)).unwrap();
        let mut command = Command::new(path(program));
        command.args(["serve", "--listen", "0", "--data", "data"]).current_dir(&folder);
        assert_eq!(Server::start(&mut command).get("/", &[]).body, site);
    }
}
