//! A screen as the message that Discord takes.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, MessageFlags, UserId,
};

use super::rest::{RestError, Upload, code};
use crate::app::Action;
use crate::render::Picture;
use crate::view::{self, Button, FilesRefused, Screen, Style, View};

// Discord's limits. It does not say how it counts characters, so they are counted the larger way, in UTF-16.
const CONTENT_LIMIT: usize = 2000;
const ALT_TEXT_LIMIT: usize = 1024;
const LABEL_LIMIT: usize = 80;
/// A file of this size could take most of an interaction's three seconds on a slow line.
const LARGE_FILE: usize = 200_000;

pub struct Message {
    screen: Screen,
    pub uploads: Vec<Upload>,
}

impl Message {
    /// Draws the pictures, so it blocks if there are any.
    pub fn new(mut screen: Screen) -> Message {
        let mut uploads = Vec::new();
        for shown in &screen.pictures {
            let extension = shown.picture.extension();
            let mime = if extension == "gif" {
                "image/gif"
            } else {
                "image/png"
            };
            uploads.push(Upload {
                filename: format!("{}.{extension}", shown.name),
                mime,
                bytes: shown.encode(),
            });
        }
        if let Some(download) = screen.download.take() {
            uploads.push(Upload {
                filename: download.name.into(),
                mime: download.mime,
                bytes: download.bytes,
            });
        }
        Message { screen, uploads }
    }

    pub fn has_large_file(screen: &Screen) -> bool {
        screen
            .download
            .as_ref()
            .is_some_and(|download| download.bytes.len() > LARGE_FILE)
            || screen
                .pictures
                .iter()
                .any(|shown| matches!(shown.picture, Picture::Replay(..)))
    }

    pub fn pings(&self) -> bool {
        !self.screen.pings.is_empty()
    }

    /// The same message in words alone, if its files may be why Discord refused it.
    pub fn without_files(&self, view: View, error: &RestError) -> Option<Message> {
        if self.uploads.is_empty() {
            return None;
        }
        let why = match (error.status, error.code) {
            (413, _) | (_, code::TOO_LARGE) => FilesRefused::TooLarge,
            (403, _) => FilesRefused::Forbidden,
            _ => return None,
        };
        Some(Message::new(view::without_files(
            view,
            self.screen.clone(),
            why,
        )))
    }

    /// Always lists the attachments and the allowed mentions: an edit would otherwise add to the old
    /// picture, and fall back to pinging.
    pub fn json(&self, private: bool) -> Value {
        let mut attachments = Vec::new();
        for (id, upload) in self.uploads.iter().enumerate() {
            let mut attachment = json!({ "id": id, "filename": upload.filename });
            if let Some(shown) = self.screen.pictures.get(id) {
                attachment["description"] = clip(&shown.alt_text, ALT_TEXT_LIMIT).into();
            }
            attachments.push(attachment);
        }
        let actions = self
            .screen
            .rows
            .iter()
            .flatten()
            .map(|button| button.action);
        let mut ids = Action::unique_ids(actions).into_iter();
        let mut rows = Vec::new();
        for row in &self.screen.rows {
            rows.push(CreateActionRow::Buttons(
                row.iter().zip(&mut ids).map(button).collect(),
            ));
        }
        let pinged = self.screen.pings.iter().map(|player| UserId::new(player.0));
        let mut message = json!({
            "content": clip(&self.screen.text, CONTENT_LIMIT),
            "components": rows,
            "attachments": attachments,
            "allowed_mentions": CreateAllowedMentions::new().users(pinged),
        });
        if private {
            message["flags"] = MessageFlags::EPHEMERAL.bits().into();
        }
        message
    }
}

fn button((button, id): (&Button, String)) -> CreateButton {
    let style = match button.style {
        Style::Main => ButtonStyle::Primary,
        Style::Plain => ButtonStyle::Secondary,
        Style::Good => ButtonStyle::Success,
        Style::Danger => ButtonStyle::Danger,
    };
    CreateButton::new(id)
        .label(clip(&button.label, LABEL_LIMIT))
        .style(style)
        .disabled(!button.enabled)
}

pub fn clip(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.into();
    }
    let mut clipped = String::new();
    let mut length = 0;
    for letter in text.chars() {
        length += letter.len_utf16();
        if length >= limit {
            break;
        }
        clipped.push(letter);
    }
    clipped + "…"
}

#[cfg(test)]
mod tests {
    use super::clip;

    #[test]
    fn text_is_clipped_only_past_its_limit_and_never_inside_a_character() {
        assert_eq!(clip("abcd", 4), "abcd");
        assert_eq!(clip("abcde", 4), "abc…");
        assert_eq!(clip("😀😀😀", 4), "😀…");
    }
}
