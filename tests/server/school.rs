//! Very many people behind one address, and a flood from one.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use crate::support::{Client, PATIENCE, Pair, Server, eventually, serve};

const PUPILS: usize = 1000;
/// A browser keeps this many open after loading the page.
const FOR_THE_PAGE: usize = 6;

fn serve_a_site(flags: &[&str]) -> (Server, TempDir) {
    let files = rlimit::increase_nofile_limit(20_000).unwrap();
    assert!(files >= 20_000, "this test needs `ulimit -Hn` to be 20000 or more");
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("dist")).unwrap();
    fs::write(folder.path().join("dist/index.html"), "the page\n").unwrap();
    fs::write(folder.path().join("dist/start.js"), "a script\n").unwrap();
    let mut command = serve(flags);
    command.args(["--data", "data", "--metrics", "0"]).env("RUST_LOG", "info").current_dir(&folder);
    (Server::start(&mut command), folder)
}

fn load_a_file(server: &Server) -> TcpStream {
    let mut stream = server.tcp();
    stream.write_all(b"GET /start.js HTTP/1.1\r\nHost: a\r\n\r\n").unwrap();
    assert!(BufReader::new(&stream).lines().any(|line| line.unwrap() == "a script"));
    stream
}

/// A socket without a thread of its own, since there are thousands.
struct Light(WebSocket<TcpStream>);

impl Light {
    fn greet(server: &Server, first: Value) -> (Self, Value) {
        let url = format!("ws://{}/rooms", server.address);
        let small = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(1024);
        let stream = server.tcp();
        stream.set_nodelay(true).unwrap();
        let mut socket =
            Self(tungstenite::client::client_with_config(url, stream, Some(small)).unwrap().0);
        socket.send(first);
        let welcome = socket.until(|it| it["type"] == "welcome");
        (socket, welcome)
    }

    fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    fn until(&mut self, is_so: impl Fn(&Value) -> bool) -> Value {
        loop {
            let text = self.0.read().unwrap().into_text().unwrap();
            let message: Value = serde_json::from_str(&text).unwrap();
            assert_ne!(message["type"], "refused", "{message}");
            if is_so(&message) {
                return message;
            }
        }
    }
}

/// Each pupil loads the page and opens a room. Then each two play in one of their rooms, so every
/// pupil has two sockets.
fn two_pupils(server: &Server) -> (Vec<TcpStream>, Vec<Light>) {
    let pages = (0..2 * FOR_THE_PAGE).map(|_| load_a_file(server)).collect();
    let create = json!({"type": "create", "version": 1, "variant": "classic"});
    let [(mut x, welcome), (own, _)] = [(); 2].map(|()| Light::greet(server, create.clone()));
    let join = json!({"type": "join", "version": 1, "code": welcome["code"]});
    let [(mut o, _), (second, _)] = [(); 2].map(|()| Light::greet(server, join.clone()));
    for (mover, at, before) in [(&mut x, "5", ""), (&mut o, "1", "5")] {
        let room =
            mover.until(|it| it["here"]["o"] == true && it["room"]["round"]["moves"] == before);
        mover.send(
            json!({"type": "order", "revision": room["room"]["revision"], "do": "move", "at": at}),
        );
    }
    x.until(|it| it["room"]["round"]["moves"] == "5 1");
    (pages, vec![x, o, own, second])
}

#[test]
fn a_thousand_pupils_behind_one_address_load_the_page_and_play() {
    const CLASSES: usize = 20;
    let (server, _folder) = serve_a_site(&[]);
    let class = || {
        let (mut pages, mut sockets, mut beaten) = (Vec::new(), Vec::new(), Instant::now());
        let (mut arrived, start) = (0, Instant::now());
        // Everybody stays until the last has played.
        while arrived < PUPILS / CLASSES || server.metric("moves_total") < PUPILS as f64 {
            if arrived < PUPILS / CLASSES {
                let (their_pages, their_sockets) = two_pupils(&server);
                pages.extend(their_pages);
                sockets.extend(their_sockets);
                arrived += 2;
            } else {
                thread::sleep(Duration::from_millis(200));
            }
            if beaten.elapsed() > Duration::from_secs(2) {
                sockets.iter_mut().for_each(|it| it.send(json!({"type": "beat"})));
                beaten = Instant::now();
                assert!(start.elapsed() < 5 * PATIENCE, "another class has failed");
                assert!(!server.log().contains("raises the limit"));
            }
        }
        (pages, sockets)
    };
    let _everybody: Vec<_> = thread::scope(|scope| {
        let classes: Vec<_> = (0..CLASSES).map(|_| scope.spawn(class)).collect();
        classes.into_iter().map(|it| it.join().unwrap()).collect()
    });
    assert_eq!(server.metric("connections"), 2.0 * PUPILS as f64);
    assert!(!server.metrics().contains("refusals_total{") && !server.log().contains("WARN"));
}

fn resident_kib(server: &Server) -> usize {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.0.id())).unwrap();
    status.split_once("VmRSS:").unwrap().1.split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn a_flood_from_one_address_takes_bounded_memory_while_others_play() {
    let (server, _folder) = serve_a_site(&["--max-connections", "20"]);
    let mut pair = Pair::on(&server, "ultimate");
    let before = resident_kib(&server);
    let unfinished = format!("GET / HTTP/1.1\r\nCookie: {}", "a".repeat(15_000));
    let mut flood = Vec::new();
    for at in ["55", "51", "15", "52", "25"] {
        for _ in 0..400 {
            let mut stream = server.tcp();
            _ = stream.write_all(unfinished.as_bytes());
            flood.push(stream);
        }
        // A player who shares the flood's address reloads.
        pair.o = server.rejoin(&pair.o);
        pair.play(at);
    }
    // Had they all been kept, their unfinished requests alone would be 30 MB.
    assert!(resident_kib(&server) < before + 15_000);
    assert!(server.metric(r#"refusals_total{cause="displaced"}"#) >= 1900.0);
    assert!(matches!(flood[0].read(&mut [0]), Ok(0) | Err(_)));
    assert_eq!(server.log().matches("--max-connections").count(), 1);
    assert_eq!(server.get("/", &[&format!("Cookie: {}", "a".repeat(12_000))]).status, 200);
}

#[test]
fn a_flood_through_a_proxy_is_refused_and_other_addresses_play() {
    let (server, _folder) =
        serve_a_site(&["--max-connections", "5", "--trusted-proxy", "127.0.0.1"]);
    let from = |address| Client::connect(&server.address, &[("X-Forwarded-For", address)]);
    let mut flood: Vec<_> = (0..100).map(|_| from("192.0.2.1")).collect();
    let create = json!({"type": "create", "version": 1, "variant": "classic"});
    let (mut last, neighbour) = (from("192.0.2.1"), from("192.0.2.2"));
    [&last, &neighbour].iter().for_each(|it| it.send(create.clone()));
    last.is_thrown_out("too-many-connections");
    assert_eq!(neighbour.welcomed().seat, "x");
    for client in &mut flood[5..] {
        let told = client.told();
        assert!(told["type"] == "closed" || told["why"] == "too-many-connections", "{told}");
    }
    eventually(|| server.metric("connections") <= 5.0);
}

#[test]
fn with_few_open_files_one_address_cannot_take_them_all() {
    let (data, mut command) = (TempDir::new().unwrap(), std::process::Command::new("sh"));
    command.args(["-c", r#"ulimit -n 256; exec "$0" serve --listen 0 --data "$1""#]);
    command.arg(env!("CARGO_BIN_EXE_tic-tac-toe")).arg(data.path()).env("RUST_LOG", "info");
    let server = Server::start(&mut command);
    let _flood: Vec<_> = (0..600).map(|_| server.tcp()).collect();
    Pair::on(&server, "classic").play("5 1");
    let log = server.log();
    assert!(log.contains("may have only 32 players") && !log.contains("cannot accept"), "{log}");
}
