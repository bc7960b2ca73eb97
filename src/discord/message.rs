//! A screen as the message that Discord takes.

use serenity::all::{
    ButtonStyle, ChannelType, CreateActionRow, CreateAllowedMentions, CreateAttachment,
    CreateButton, CreateInteractionResponseMessage, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, UserId,
};

use super::bot::Bot;
use super::limits::{ALT_TEXT_LIMIT, CONTENT_LIMIT, LABEL_LIMIT};
use super::markdown;
use super::rest::{RestError, Upload, code};
use super::upload_window::LARGE_FILE;
use crate::app::Request;
use crate::game::Locale;
use crate::render::Picture;
use crate::view::{self, Button, FilesRefused, Screen, SelectMenu, Style};

// What a picture is assumed to weigh before it is drawn.
const PNG_BYTES: usize = 64_000;
const GIF_BYTES_PER_SOWING: usize = 20_000;

pub struct Message {
    screen: Screen,
    content: String,
    pub upload: Option<Upload>,
}

impl Message {
    /// Draws the screen's image, so it blocks if there is one.
    pub fn new(mut screen: Screen, command_ids: &[(String, u64)]) -> Message {
        let image = screen.image.as_ref().map(|image| {
            let extension = image.picture.extension();
            Upload {
                filename: format!("{}.{extension}", image.name),
                mime: if extension == "gif" {
                    "image/gif"
                } else {
                    "image/png"
                },
                bytes: image.encode(),
            }
        });
        let download = screen.download.take().map(|download| Upload {
            filename: download.name.into(),
            mime: download.mime,
            bytes: download.bytes,
        });
        Message {
            content: markdown::render(&screen.text, command_ids),
            screen,
            upload: image.or(download),
        }
    }

    /// Returns about how many bytes a screen's file will have, if it has one.
    pub fn upload_size(screen: &Screen) -> Option<usize> {
        match screen.image.as_ref().map(|image| &image.picture) {
            Some(Picture::Animated(..)) => Some(LARGE_FILE),
            Some(Picture::Replay(record, _) | Picture::LastTurn(record, _)) => {
                Some(LARGE_FILE + GIF_BYTES_PER_SOWING * record.sowings().len())
            }
            Some(_) => Some(PNG_BYTES),
            None => screen
                .download
                .as_ref()
                .map(|download| download.bytes.len()),
        }
    }

    pub fn keeps_picture(&self) -> bool {
        self.screen.keeps_picture
    }

    pub fn pings(&self) -> bool {
        !self.screen.pings.is_empty() || self.screen.ping_role.is_some()
    }

    /// Returns the same message without its file, if the file may be why Discord refused it.
    pub fn without_files(&self, bot: &Bot, locale: &Locale, error: &RestError) -> Option<Message> {
        self.upload.as_ref()?;
        let why = match (error.status, error.code) {
            (413, _) | (_, code::TOO_LARGE) => FilesRefused::TooLarge,
            (403, _) if !error.refuses_the_bot() => FilesRefused::Forbidden,
            _ => return None,
        };
        let screen = view::without_files(bot.view(locale), self.screen.clone(), why);
        Some(bot.message(screen))
    }

    /// Returns the request's body. It always lists the attachments and allowed mentions: an edit
    /// would otherwise keep the old picture, and allow pings.
    pub fn body(&self, private: bool) -> CreateInteractionResponseMessage {
        // serenity only describes the file. Its bytes go into the request from `upload`.
        let file = self.upload.as_ref().map(|upload| {
            let mut file = CreateAttachment::bytes([], &upload.filename);
            file.description = self
                .screen
                .image
                .as_ref()
                .map(|image| clip(&image.alt_text, ALT_TEXT_LIMIT));
            file
        });
        let requests = self
            .screen
            .rows
            .iter()
            .flatten()
            .map(|button| &button.request);
        let mut ids = Request::unique_ids(requests).into_iter();
        let mut rows = Vec::from_iter(self.screen.member_picker.as_ref().map(member_picker));
        rows.extend(self.screen.channel_picker.as_ref().map(channel_picker));
        if let Some((label, url)) = &self.screen.link {
            rows.push(CreateActionRow::Buttons(vec![
                CreateButton::new_link(url).label(label),
            ]));
        }
        for row in &self.screen.rows {
            rows.push(CreateActionRow::Buttons(
                row.iter().zip(&mut ids).map(button).collect(),
            ));
        }
        rows.extend(self.screen.menu.as_ref().map(select_menu));
        let pinged = self.screen.pings.iter().map(|player| UserId::new(player.0));
        let body = CreateInteractionResponseMessage::new()
            .content(clip(&self.content, CONTENT_LIMIT))
            .components(rows)
            .files(file)
            .allowed_mentions(
                CreateAllowedMentions::new()
                    .users(pinged)
                    .roles(self.screen.ping_role.map(|role| role.0)),
            );
        if private { body.ephemeral(true) } else { body }
    }
}

fn member_picker(picker: &Button) -> CreateActionRow {
    let menu = CreateSelectMenu::new(
        picker.request.id(),
        CreateSelectMenuKind::User {
            default_users: None,
        },
    );
    CreateActionRow::SelectMenu(menu.placeholder(clip(&picker.label, LABEL_LIMIT)))
}

fn channel_picker(picker: &Button) -> CreateActionRow {
    let kind = CreateSelectMenuKind::Channel {
        channel_types: Some(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::PublicThread,
        ]),
        default_channels: None,
    };
    let menu = CreateSelectMenu::new(picker.request.id(), kind).disabled(!picker.enabled);
    CreateActionRow::SelectMenu(menu.placeholder(clip(&picker.label, LABEL_LIMIT)))
}

/// Each option's value is its request's id. The menu's own id is never read.
fn select_menu(menu: &SelectMenu) -> CreateActionRow {
    let option = |button: &Button| {
        CreateSelectMenuOption::new(clip(&button.label, LABEL_LIMIT), button.request.id())
    };
    let options = menu.options.iter().map(option).collect();
    let select = CreateSelectMenu::new("select", CreateSelectMenuKind::String { options });
    CreateActionRow::SelectMenu(select.placeholder(clip(&menu.prompt, LABEL_LIMIT)))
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
