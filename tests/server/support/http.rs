//! HTTP by hand, since a library would tidy the paths that the tests mean to send.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use super::{PATIENCE, Server};

pub struct Response {
    pub status: u16,
    head: String,
    pub body: String,
}

impl Response {
    /// Empty if there is none.
    pub fn header(&self, name: &str) -> &str {
        let mut lines = self.head.lines().filter_map(|line| line.split_once(": "));
        lines.find(|line| line.0 == name).unwrap_or_default().1
    }
}

/// The lines of a request that has no body.
#[cfg(all(target_os = "linux", feature = "tls"))]
pub fn read_request(stream: &TcpStream) -> Vec<String> {
    use std::io::{BufRead, BufReader};

    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    lines.take_while(|line| !line.is_empty()).collect()
}

fn connect(address: &str) -> TcpStream {
    let stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream
}

pub fn get(address: &str, path: &str, headers: &[&str]) -> Response {
    let headers: String = headers.iter().map(|line| format!("{line}\r\n")).collect();
    let request = format!("GET {path} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n{headers}\r\n");
    let (mut stream, mut text) = (connect(address), String::new());
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    let status = head.split(' ').nth(1).unwrap().parse().unwrap();
    Response { status, head: head.into(), body: body.into() }
}

impl Server {
    pub fn tcp(&self) -> TcpStream {
        connect(&self.address)
    }

    pub fn get(&self, path: &str, headers: &[&str]) -> Response {
        get(&self.address, path, headers)
    }
}
