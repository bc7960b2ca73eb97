use std::collections::HashMap;

use axum::body::Bytes;
use mancala_bot::rules::{Hole, Pit, Position, Rules, Side};
use serde_json::{Value, json};

use super::world::bot_user;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    /// When it was made, by the test's clock.
    pub made_at: i64,
    pub text: String,
    pub private: bool,
    pub rows: Vec<Value>,
    pub files: Vec<File>,
    /// Who was notified. Only a new message notifies.
    pub pinged: Vec<String>,
    /// The values offered, if this stands for an autocomplete answer.
    pub choices: Vec<Value>,
}

#[derive(Clone, Default)]
pub struct File {
    pub name: String,
    pub alt_text: String,
    pub bytes: Bytes,
}

impl std::fmt::Debug for File {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", self.name, self.alt_text)
    }
}

impl Message {
    pub fn buttons(&self) -> impl Iterator<Item = &Value> {
        self.rows
            .iter()
            .flat_map(|row| row["components"].as_array().unwrap())
            .filter(|component| component["type"] == 2)
    }

    /// Returns the address of its link button.
    pub fn link(&self) -> Option<&str> {
        self.buttons().find_map(|button| button["url"].as_str())
    }

    pub fn ticket(&self) -> String {
        self.link()
            .unwrap()
            .split_once("#ticket=")
            .unwrap()
            .1
            .into()
    }

    pub fn labels(&self) -> Vec<&str> {
        self.buttons()
            .map(|button| button["label"].as_str().unwrap())
            .collect()
    }

    /// Returns the id of the enabled button with this label, or this pit's letter.
    pub fn button(&self, label: &str) -> Option<&str> {
        let named =
            |button: &&Value| button["label"].as_str().unwrap().split(" · ").next() == Some(label);
        self.buttons()
            .find(named)
            .filter(|button| button["disabled"] != true)?["custom_id"]
            .as_str()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Message {
        assert!(
            self.text.contains(words),
            "expected {words:?} in {:?}",
            self.text
        );
        self
    }

    #[track_caller]
    pub fn privately_says(&self, words: &str) -> &Message {
        assert!(self.private, "expected a private answer: {:?}", self.text);
        self.says(words)
    }

    /// Returns the counts and the side to move, read from the alt text of the one picture.
    #[track_caller]
    pub fn board(&self) -> ([u8; 14], Option<Side>) {
        let [file] = &self.files[..] else {
            panic!("expected one picture on {self:?}")
        };
        assert!(file.bytes.starts_with(if file.name.ends_with(".gif") {
            b"GIF8"
        } else {
            b"\x89PNG"
        }));
        let numbers: Vec<u8> = file
            .alt_text
            .split([' ', ',', '.'])
            .filter_map(|word| word.parse().ok())
            .take(14)
            .collect();
        let mut holes: [u8; 14] = numbers.try_into().unwrap();
        let list = |pits: &[u8]| {
            pits.iter()
                .map(u8::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        };
        let (purple, navy) = (list(&holes[..6]), list(&holes[7..13]));
        let start = format!(
            "Purple pits A to F: {purple}. Purple store: {}. Navy pits A to F: {navy}. Navy store: {}. ",
            holes[6], holes[13]
        );
        let rest = file
            .alt_text
            .strip_prefix(&start)
            .unwrap_or_else(|| panic!("alt text {:?}", file.alt_text));
        holes[7..13].reverse();
        let turn = Side::BOTH
            .into_iter()
            .find(|side| rest.starts_with(&format!("{side} to move.")));
        assert!(turn.is_some() || rest.starts_with("Game over."), "{rest}");
        (holes, turn)
    }

    pub fn is_over(&self) -> bool {
        self.board().1.is_none()
    }

    pub fn is_thinking(&self) -> bool {
        self.text.contains("is thinking")
    }

    /// Returns the open position shown, after checking that the buttons agree with it.
    #[track_caller]
    pub fn position(&self) -> Position {
        let (holes, turn) = self.board();
        let side = turn.expect("the game should be open");
        let is_avalanche = self
            .files
            .iter()
            .any(|file| file.alt_text.contains("Avalanche."));
        let rules = if is_avalanche {
            Rules::Avalanche
        } else {
            Rules::Kalah
        };
        let position = Position::new(holes, side).unwrap().with_rules(rules);
        for pit in Pit::ALL.into_iter().filter(|_| !self.is_thinking()) {
            let stones = position.stones(Hole::Pit(side, pit));
            assert_eq!(
                self.labels()[pit as usize].trim_end_matches([' ', '↻', '✖']),
                format!("{pit} · {stones}")
            );
            assert_eq!(self.button(&pit.to_string()).is_some(), stones > 0);
        }
        position
    }

    /// Applies an edit. Fields left out stay. Uploads are added, unless `attachments` gives the
    /// whole new list.
    pub(super) fn edit(&mut self, body: &Value, uploads: &HashMap<String, File>) {
        if let Some(text) = body["content"].as_str() {
            self.text = text.into();
        }
        if let Some(rows) = body["components"].as_array() {
            self.rows = rows.clone();
        }
        let described = |entry: &Value| File {
            alt_text: entry["description"].as_str().unwrap_or_default().into(),
            ..uploads[&format!("files[{}]", entry["id"])].clone()
        };
        match body["attachments"].as_array() {
            Some(list) => self.files = list.iter().map(described).collect(),
            None => self.files.extend(uploads.values().cloned()),
        }
    }

    pub(super) fn wire(&self) -> Value {
        let describe = |file: &File| {
            let kind = if file.name.ends_with(".gif") {
                "image/gif"
            } else {
                "image/png"
            };
            json!({
                "id": "1", "filename": file.name, "size": file.bytes.len(), "content_type": kind,
                "description": file.alt_text, "url": "", "proxy_url": "",
            })
        };
        let attachments = Vec::from_iter(self.files.iter().map(describe));
        json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "author": bot_user(), "content": self.text,
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
            "attachments": attachments, "embeds": [], "components": self.rows, "pinned": false, "type": 20,
            "flags": if self.private { 64 } else { 0 },
        })
    }
}
