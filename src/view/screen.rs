//! A screen: the text, picture and buttons that a front end shows.

use serde::Serialize;

use super::play::caption;
use super::play::caption::Naming;
use super::text::spans::Joined;
use super::{Language, Text, View};
use crate::app::Request;
use crate::game::PlayerId;
use crate::render::{Caption, Picture};
use crate::rules::Sowing;
use crate::store::RoleId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Style {
    Main,
    Plain,
    Good,
    Danger,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub request: Request,
    pub style: Style,
    pub enabled: bool,
}

impl Button {
    pub fn new(label: impl Into<Text>, request: Request) -> Button {
        Button {
            label: label.into().plain(),
            request,
            style: Style::Plain,
            enabled: true,
        }
    }

    pub fn style(self, style: Style) -> Button {
        Button { style, ..self }
    }

    /// Makes it stand out, as the next step to take or a switch that is on, if that is `wanted`.
    pub fn highlighted(self, wanted: bool) -> Button {
        if wanted {
            self.style(Style::Good)
        } else {
            self
        }
    }

    pub fn enabled(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }
}

/// A list to choose from. Choosing an option is a press of its button.
#[derive(Clone, Debug)]
pub struct SelectMenu {
    pub prompt: String,
    pub options: Vec<Button>,
}

#[derive(Clone, Debug)]
pub struct Image {
    /// A file name without its extension.
    pub name: &'static str,
    pub picture: Picture,
    pub alt_text: String,
    language: Language,
    naming: Naming,
}

impl Image {
    /// Draws the picture, which takes a millisecond or, for a replay, a hundred.
    pub fn encode(&self) -> Vec<u8> {
        self.picture.encode(&|caption| self.caption(caption))
    }

    pub fn caption(&self, caption: &Caption) -> String {
        caption::words(View::wording_only(self.language), self.naming, caption).plain()
    }
}

#[cfg(feature = "unstable")]
impl Language {
    /// Draws a picture in this language, with the sides named by their colours.
    pub fn draw(self, picture: &Picture) -> Vec<u8> {
        picture.encode(&|caption| {
            caption::words(View::wording_only(self), Naming::Colours, caption).plain()
        })
    }
}

#[derive(Clone, Debug)]
pub struct Download {
    pub name: &'static str,
    pub mime: &'static str,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub text: Text,
    /// A screen has an image or a download, never both: Discord crops a message with several.
    pub image: Option<Image>,
    /// The position in sentences, to add if the picture cannot be shown and the text does not have
    /// it.
    pub text_board: Option<Text>,
    pub download: Option<Download>,
    /// Whether, as an edit, it leaves the picture that the message has.
    pub keeps_picture: bool,
    /// A list of members to pick from, above the buttons. Its label is the list's prompt.
    pub member_picker: Option<Button>,
    /// The same, for a list of channels.
    pub channel_picker: Option<Button>,
    /// The label and the address of a button that opens a web page, above the other buttons.
    pub link: Option<(String, String)>,
    pub rows: Vec<Vec<Button>>,
    /// A list below the buttons.
    pub menu: Option<SelectMenu>,
    /// The only people whom this message may notify.
    pub pings: Vec<PlayerId>,
    /// The only role that it may notify.
    pub ping_role: Option<RoleId>,
    /// Whether a front end that can make a sound should call the player back.
    pub bell: bool,
}

impl Screen {
    pub fn text(text: Text) -> Screen {
        Screen {
            text,
            ..Screen::default()
        }
    }

    pub fn lines(lines: impl IntoIterator<Item = Text>) -> Screen {
        Screen::text(lines.joined("\n"))
    }

    /// Adds the position in sentences: to the text if it is `wanted`, or else for use if the
    /// picture is refused.
    pub fn with_text_board(mut self, in_words: Text, wanted: bool) -> Screen {
        if wanted {
            self.text.push(text!["\n", in_words]);
        } else {
            self.text_board = Some(in_words);
        }
        self
    }

    /// Adds a row of buttons, unless it is empty.
    pub fn row(mut self, buttons: impl IntoIterator<Item = Button>) -> Screen {
        let row = Vec::from_iter(buttons);
        if !row.is_empty() {
            self.rows.push(row);
        }
        self
    }

    pub fn rows(self, rows: Vec<Vec<Button>>) -> Screen {
        rows.into_iter().fold(self, Screen::row)
    }

    /// Adds buttons in as many rows of this width as they need.
    pub fn grid(self, buttons: &[Button], width: usize) -> Screen {
        let rows = buttons.chunks(width).map(<[Button]>::to_vec);
        rows.fold(self, Screen::row)
    }

    /// Makes buttons of its menu's options, for a front end that has room for them all.
    pub fn with_menu_as_buttons(mut self) -> Screen {
        let menu = self.menu.take();
        self.row(menu.into_iter().flat_map(|menu| menu.options))
    }

    pub fn picture(
        mut self,
        view: View,
        name: &'static str,
        picture: Picture,
        alt_text: Text,
    ) -> Screen {
        self.image = Some(Image {
            name,
            picture,
            alt_text: alt_text.plain().trim_end().into(),
            language: view.language,
            naming: Naming::Colours,
        });
        self
    }

    /// Makes its board play these sowings out, if that is `wanted` and there are any.
    pub fn animated(mut self, sowings: &[Sowing], wanted: bool) -> Screen {
        if wanted
            && !sowings.is_empty()
            && let Some(image) = &mut self.image
            && let Picture::Board(scene) = &image.picture
        {
            image.picture = Picture::Animated(scene.clone(), sowings.to_vec());
        }
        self
    }

    /// Replaces an animated board with its last frame.
    pub fn still(mut self) -> Screen {
        if let Some(image) = &mut self.image
            && let Picture::Animated(scene, _) = &image.picture
        {
            image.picture = Picture::Board(scene.clone());
        }
        self
    }

    /// Sets what the pictures call the two sides.
    pub fn naming(mut self, naming: Naming) -> Screen {
        if let Some(image) = &mut self.image {
            image.naming = naming;
        }
        self
    }
}
