//! A client of the protocol, written from its documentation and not from its types.

use std::{
    net::{Shutdown, TcpStream},
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread,
};

use serde_json::{Value, json};
use tungstenite::{ClientRequestBuilder, Message, WebSocket, protocol::Role};

use super::PATIENCE;

pub struct Client {
    pub code: String,
    pub seat: Value,
    pub secret: Option<String>,
    /// The last of each that was heard.
    pub room: Value,
    pub here: Value,
    pub now: Option<u64>,
    /// Everything but beats.
    pub transcript: String,
    writer: Arc<Mutex<WebSocket<TcpStream>>>,
    answers_beats: Arc<AtomicBool>,
    inbox: Receiver<Value>,
}

pub fn moves(room: &Value) -> &str {
    room["round"]["moves"].as_str().unwrap()
}

impl Client {
    /// A thread answers the beats, so a client stays connected while a test is busy with others.
    pub fn connect(address: &str, headers: &[(&str, &str)]) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        let request = ClientRequestBuilder::new(format!("ws://{address}/rooms").parse().unwrap());
        let request =
            headers.iter().fold(request, |it, &(name, value)| it.with_header(name, value));
        let (mut reader, _) = tungstenite::client(request, stream.try_clone().unwrap()).unwrap();
        let writer = Arc::new(Mutex::new(WebSocket::from_raw_socket(stream, Role::Client, None)));
        let (answers_beats, (post, inbox)) = (Arc::new(AtomicBool::new(true)), mpsc::channel());
        let (beater, beats) = (writer.clone(), answers_beats.clone());
        thread::spawn(move || {
            let code = loop {
                match reader.read() {
                    Ok(Message::Text(text)) if text != r#"{"type":"beat"}"# => {
                        _ = post.send(serde_json::from_str(&text).unwrap());
                    }
                    Ok(beat @ Message::Text(_)) if beats.load(Relaxed) => {
                        _ = beater.lock().unwrap().send(beat);
                    }
                    Ok(Message::Close(frame)) => break frame.map(|it| u16::from(it.code)),
                    Ok(_) => {}
                    Err(_) => break None,
                }
            };
            _ = post.send(json!({"type": "closed", "code": code}));
        });
        let (code, seat, secret, room, here, now, transcript) = Default::default();
        Self { code, seat, secret, room, here, now, transcript, writer, answers_beats, inbox }
    }

    pub fn send(&self, message: Value) {
        self.send_frame(message.to_string().into());
    }

    /// If the connection has closed, the next thing heard says so.
    pub fn send_frame(&self, message: Message) {
        _ = self.writer.lock().unwrap().send(message);
    }

    /// The command as an order for the room that was last heard.
    pub fn order_for(&self, mut command: Value) -> Value {
        (command["type"], command["revision"]) = (json!("order"), self.room["revision"].clone());
        command
    }

    pub fn order(&self, command: Value) {
        self.send(self.order_for(command));
    }

    /// What it takes to follow this player's room.
    pub fn claim(&self) -> Value {
        json!({"code": self.code, "secret": self.secret})
    }

    pub fn fall_silent(&self) {
        self.answers_beats.store(false, Relaxed);
    }

    pub fn cut(&self) {
        _ = self.writer.lock().unwrap().get_ref().shutdown(Shutdown::Both);
    }

    #[track_caller]
    pub fn receive(&mut self) -> Value {
        let message = self.inbox.recv_timeout(PATIENCE).expect(&self.transcript);
        self.transcript += &format!("{message}\n");
        if message["type"] == "room" {
            (self.room, self.here) = (message["room"].clone(), message["here"].clone());
            self.now = message["now"].as_u64();
        } else if message["type"] == "welcome" {
            self.code = message["code"].as_str().unwrap().into();
            self.seat = message["seat"].clone();
            self.secret = message["secret"].as_str().map(String::from).or(self.secret.take());
        }
        message
    }

    #[track_caller]
    pub fn welcomed(mut self) -> Self {
        for expected in ["welcome", "room"] {
            assert_eq!(self.receive()["type"], expected, "{}", self.transcript);
        }
        self
    }

    /// Hears rooms, and nothing else, until this is so.
    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        while !is_so(self) {
            assert_eq!(self.receive()["type"], "room", "{}", self.transcript);
        }
    }

    /// Hears followed rooms, and nothing else, until a message is so.
    #[track_caller]
    pub fn until_followed(&mut self, is_so: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.receive();
            assert_eq!(message["type"], "followed", "{}", self.transcript);
            if is_so(&message) {
                return message;
            }
        }
    }

    /// The next message that is not a room.
    #[track_caller]
    pub fn told(&mut self) -> Value {
        loop {
            let message = self.receive();
            if message["type"] != "room" && message["type"] != "followed" {
                return message;
            }
        }
    }

    #[track_caller]
    pub fn is_refused(&mut self, why: &str) {
        assert_eq!(self.told()["why"], why, "{}", self.transcript);
    }

    #[track_caller]
    pub fn is_thrown_out(&mut self, why: &str) {
        self.is_refused(why);
        assert_eq!(self.receive(), json!({"type": "closed", "code": 1008}));
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.cut();
    }
}
