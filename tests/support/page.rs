//! The live board's page, as far as its socket goes.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use mancala_bot::unstable::web::MAX_PAGES_OF_A_MEMBER;
use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message as Frame, WebSocket};

use super::{Discord, Member, Message};

pub const PUBLIC_URL: &str = "https://board.example";
const WAIT_LIMIT: Duration = Duration::from_secs(60);

pub struct Page {
    pub socket: WebSocket<TcpStream>,
    /// The secret that is in its cookie.
    pub secret: String,
    pub screen: Value,
}

impl Discord {
    /// Makes the bot serve the live board, behind a proxy that the tests stand in for.
    pub fn with_web(self) -> Discord {
        self.set("WEB_ADDR", "127.0.0.1:0")
            .set("WEB_URL", PUBLIC_URL)
    }

    pub fn web_address(&self) -> String {
        let log = self.log();
        let line = log
            .lines()
            .rfind(|line| line.contains("serving the live board"))
            .unwrap();
        line.rsplit_once(' ').unwrap().1.into()
    }

    /// Returns the whole response from the live board's port.
    pub fn web_get(&self, host: &str, path: &str) -> String {
        let mut socket = TcpStream::connect(self.web_address()).unwrap();
        write!(socket, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        let mut response = String::new();
        socket.read_to_string(&mut response).unwrap();
        response
    }

    /// Presses `Open board`, and returns the ticket in the link.
    pub fn ticket(&self, who: &Member, message: &Message) -> String {
        let answer = self.press(who, message, "Open board");
        answer.privately_says("yours alone").ticket()
    }

    /// Sends a ticket to be exchanged, and returns the whole response.
    pub fn redeem(&self, origin: &str, ticket: &str) -> String {
        let mut socket = TcpStream::connect(self.web_address()).unwrap();
        let headers = format!(
            "Host: board.example\r\nOrigin: {origin}\r\nContent-Length: {}",
            ticket.len()
        );
        write!(
            socket,
            "POST /sign-in HTTP/1.0\r\n{headers}\r\n\r\n{ticket}"
        )
        .unwrap();
        let mut response = String::new();
        socket.read_to_string(&mut response).unwrap();
        response
    }

    /// Opens a socket, and says nothing on it.
    pub fn socket(&self, origin: &str) -> Option<Page> {
        self.socket_with_cookie(origin, "")
    }

    fn socket_with_cookie(&self, origin: &str, secret: &str) -> Option<Page> {
        let mut request = "ws://board.example/socket".into_client_request().unwrap();
        request
            .headers_mut()
            .insert("Origin", origin.parse().unwrap());
        request.headers_mut().insert(
            "Cookie",
            format!("other=1; mancala={secret}").parse().unwrap(),
        );
        let stream = TcpStream::connect(self.web_address()).unwrap();
        stream.set_read_timeout(Some(WAIT_LIMIT)).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = tungstenite::client(request, stream).ok()?;
        Some(Page {
            socket,
            secret: secret.into(),
            screen: Value::Null,
        })
    }

    /// Connects as a browser does, with a link's ticket or with the secret in its cookie.
    pub fn hello(&self, secret: &str) -> Page {
        let response = self.redeem(PUBLIC_URL, secret);
        let cookie = response
            .split_once("set-cookie: mancala=")
            .map(|(_, rest)| &rest[..32]);
        let address = cookie
            .and(response.split_once("\r\n\r\n"))
            .map(|(_, body)| body);
        let index = self.web_get("board.example", "/");
        let version = index
            .split('"')
            .skip_while(|part| !part.ends_with("data-version="))
            .nth(1)
            .unwrap();
        let mut page = self
            .socket_with_cookie(PUBLIC_URL, cookie.unwrap_or(secret))
            .unwrap();
        page.send(json!({ "type": "hello", "version": version, "hadSpentLink": cookie.is_none(), "languages": ["en"], "address": address }));
        page
    }

    #[track_caller]
    pub fn sign_in(&self, secret: &str) -> Page {
        let mut page = self.hello(secret);
        page.receive();
        assert!(page.screen.is_object(), "the page was not signed in");
        page
    }

    #[track_caller]
    pub fn open_board(&self, who: &Member, message: &Message) -> Page {
        self.sign_in(&self.ticket(who, message))
    }

    /// Opens this many pages at the menu, with as few members as the limit for each allows.
    pub fn open_pages(&self, count: usize) -> Vec<Page> {
        let mut pages: Vec<Page> = Vec::new();
        for n in 0..count {
            pages.push(if n % MAX_PAGES_OF_A_MEMBER == 0 {
                let member = Member::new("Visitor");
                self.open_board(&member, &self.slash(&member, "menu"))
            } else {
                self.sign_in(&pages[n - 1].secret)
            });
        }
        pages
    }
}

impl Page {
    pub fn send(&mut self, message: Value) {
        self.socket.send(Frame::text(message.to_string())).unwrap();
    }

    /// Returns the next screen, dialog or refusal, or null once the socket is closed.
    pub fn receive(&mut self) -> Value {
        let deadline = Instant::now() + WAIT_LIMIT;
        loop {
            assert!(
                Instant::now() < deadline,
                "the server sends only heartbeats"
            );
            let message: Value = match self.socket.read() {
                Ok(Frame::Text(text)) => serde_json::from_str(&text).unwrap(),
                Err(tungstenite::Error::Io(error))
                    if error.kind() == std::io::ErrorKind::WouldBlock =>
                {
                    panic!("the server is silent")
                }
                Ok(Frame::Close(_)) | Err(_) => return Value::Null,
                Ok(_) => continue,
            };
            match message["type"].as_str().unwrap() {
                "welcome" | "words" | "heartbeat" | "calls" => {}
                "screen" => {
                    self.screen = message["screen"].clone();
                    return message;
                }
                _ => return message,
            }
        }
    }

    /// Reads until a message holds these words, and returns it.
    #[track_caller]
    pub fn is_told(&mut self, words: &str) -> Value {
        loop {
            let message = self.receive();
            assert!(!message.is_null(), "the socket closed before {words:?}");
            if message.to_string().contains(words) {
                return message;
            }
        }
    }

    pub fn open(&mut self, address: &str) {
        self.send(json!({ "type": "open", "address": address }));
    }

    pub fn press_id(&mut self, action: &str) {
        self.send(json!({ "type": "press", "action": action }));
    }

    /// Returns the action of the button with this label.
    pub fn button(&self, label: &str) -> Option<String> {
        fn find<'a>(value: &'a Value, label: &str) -> Option<&'a str> {
            match value {
                Value::Object(_) if value["label"] == label => value["action"].as_str(),
                Value::Object(fields) => fields.values().find_map(|field| find(field, label)),
                Value::Array(items) => items.iter().find_map(|item| find(item, label)),
                _ => None,
            }
        }
        find(&self.screen, label).map(Into::into)
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) -> Value {
        self.press_id(
            &self
                .button(label)
                .unwrap_or_else(|| panic!("no button {label:?} on {}", self.screen)),
        );
        self.receive()
    }

    /// Returns the actions of the pits that may be sown.
    pub fn pits(&self) -> Vec<String> {
        let pits = self.screen["body"]["board"]["pits"]
            .as_array()
            .into_iter()
            .flatten();
        pits.filter_map(|pit| pit["action"].as_str().map(Into::into))
            .collect()
    }

    pub fn sow_first(&mut self) {
        self.press_id(&self.pits()[0]);
        self.receive();
    }

    pub fn holes(&self) -> [u8; 14] {
        serde_json::from_value(self.screen["body"]["board"]["holes"].clone()).unwrap()
    }

    pub fn address(&self) -> String {
        self.screen["address"].as_str().unwrap().into()
    }
}
