//! The native window's connection, without the window. `scripts/wine` runs these as Windows tests.

use std::{
    env,
    net::{TcpListener, TcpStream},
    thread,
    time::Duration,
};

use serde_json::json;
use tic_tac_toe::for_tests::{ClientEvent, TlsFailure};
use tungstenite::WebSocket;

use crate::support::{PATIENCE, Store, Window, free_port};

/// The tests of HTTPS run this one too, with `PLAY_THROUGH` set to the address of their proxy.
#[test]
fn two_windows_play_a_round() {
    if let Ok(proxy) = env::var("PLAY_THROUGH") {
        play_a_round(&proxy);
    } else {
        let store = Store::embedded();
        play_a_round(&store.serve(&[]).address);
    }
}

fn play_a_round(address: &str) {
    let mut x = Window::creating(address);
    let mut o = Window::joining(address, &x.expect_welcome());
    o.expect_welcome();
    let squares = ["1", "4", "2", "5", "3"];
    for (index, square) in squares.iter().enumerate() {
        let mover = if index % 2 == 0 { &x } else { &o };
        mover.play(square);
        let so_far = squares[..=index].join(" ");
        x.expect_moves(&so_far);
        o.expect_moves(&so_far);
    }
}

#[test]
fn a_connection_outlasts_a_long_think() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let mut window = Window::creating(&server.address);
    window.expect_welcome();
    // Either end gives up after 8 s without a message.
    thread::sleep(Duration::from_secs(10));
    window.play("5");
    window.expect_moves("5");
}

#[test]
fn a_window_takes_its_seat_again_when_the_server_is_back() {
    let store = Store::embedded();
    let address = format!("127.0.0.1:{}", free_port());
    let server = store.serve(&["--listen", &address]);
    let mut window = Window::creating(&address);
    let code = window.expect_welcome();

    drop(server);
    assert_eq!(window.next_notice(), ClientEvent::Lost);
    let _server = store.serve(&["--listen", &address]);
    assert_eq!(window.expect_welcome(), code);
    window.play("5");
    window.expect_moves("5");
}

#[test]
fn a_window_follows_the_rooms_that_it_has_now_whether_or_not_it_was_connected() {
    let store = Store::embedded();
    let address = format!("127.0.0.1:{}", free_port());
    let server = store.serve(&["--listen", &address]);
    let rooms = [(); 3].map(|()| server.create("classic"));
    let window = Window::following(&address, json!([rooms[0].claim()]));
    let expect = |index: usize| match window.next_event() {
        ClientEvent::Followed { code, .. } => assert_eq!(code.as_str(), rooms[index].code),
        other => panic!("expected a room, but got {other:?}"),
    };
    expect(0);
    window.follow(json!([rooms[0].claim(), rooms[1].claim()]));
    expect(1);

    drop(server);
    assert_eq!(window.next_event(), ClientEvent::Lost);
    let gone = "0".repeat(16);
    window.follow(json!([{"code": gone, "secret": "abc"}, rooms[2].claim()]));
    let _server = store.serve(&["--listen", &address]);
    assert_eq!(window.next_event(), ClientEvent::Gone(gone.parse().unwrap()));
    expect(2);
}

#[test]
fn the_last_message_is_sent_before_the_connection_closes() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let mut friend = server.create("classic");
    let mut window = Window::joining(&server.address, &friend.code);
    window.expect_welcome();
    window.send(json!({"type": "leave"}));
    drop(window);
    friend.until(|it| it.room["seats"]["o"]["left"] == true);
}

#[test]
fn https_to_a_plain_server_names_its_cause() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let window = Window::creating(&format!("https://{}", server.address));
    let cause = if cfg!(feature = "tls") { TlsFailure::Handshake } else { TlsFailure::NotBuilt };
    assert_eq!(window.next_event(), ClientEvent::TlsFailed(cause));
}

/// A window that is connecting to a port which the test answers by hand, or not at all.
fn window_and_listener(scheme: &str) -> (Window, TcpListener) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("{scheme}://{}", listener.local_addr().unwrap());
    (Window::creating(&address), listener)
}

fn accept(listener: &TcpListener) -> TcpStream {
    let (stream, _) = listener.accept().unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

fn upgrade(stream: TcpStream) -> WebSocket<TcpStream> {
    tungstenite::accept(stream).unwrap()
}

#[test]
fn a_server_that_is_silent_at_any_step_is_given_up() {
    let (before_upgrade, _listener) = window_and_listener("http");
    #[cfg(feature = "tls")]
    let (before_tls, _listener) = window_and_listener("https");
    let (after_upgrade, listener) = window_and_listener("http");
    let _socket = upgrade(accept(&listener));

    assert_eq!(before_upgrade.next_event(), ClientEvent::Lost);
    #[cfg(feature = "tls")]
    assert_eq!(before_tls.next_event(), ClientEvent::Lost);
    assert_eq!(after_upgrade.next_event(), ClientEvent::Lost);
}

#[test]
fn a_player_who_gives_up_while_connecting_opens_no_room() {
    let (window, listener) = window_and_listener("http");
    let stream = accept(&listener);
    drop(window);
    let first = upgrade(stream).read();
    assert!(first.is_err(), "{first:?}");
}
