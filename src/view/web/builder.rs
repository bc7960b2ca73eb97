//! What every screen of the live board is built with: its viewer, its text and its buttons.

use std::cell::RefCell;

use super::data::{Body, ButtonData, GradeName, ScreenData, SideName, SpanData, Spans, TabData};
use crate::app::Request;
use crate::engine::Grade;
use crate::game::PlayerId;
use crate::rules::Side;
use crate::view::text::spans::bold;
use crate::view::{Button, Span, Text, View};

/// Who a page is being shown to.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub player: PlayerId,
    /// Whether an outage has stopped the clocks of their server.
    pub clocks_are_stopped: bool,
}

pub struct Builder<'a> {
    pub view: View<'a>,
    pub viewer: Viewer,
    /// The requests that the screen offers. The page may press no others.
    pub offered: RefCell<Vec<Request>>,
}

impl Builder<'_> {
    /// Returns whether the viewer runs `mancala web`, and so has no Discord.
    pub fn is_local(&self) -> bool {
        self.viewer.player == PlayerId::LOCAL
    }

    /// Offers a request, and returns its id.
    pub fn action(&self, request: Request) -> String {
        let id = request.id();
        self.offered.borrow_mut().push(request);
        id
    }

    pub fn button(&self, button: Button) -> ButtonData {
        ButtonData {
            action: if button.enabled {
                self.action(button.request)
            } else {
                String::new()
            },
            label: button.label,
            style: button.style,
            enabled: button.enabled,
        }
    }

    pub fn buttons(&self, buttons: impl IntoIterator<Item = Button>) -> Vec<ButtonData> {
        buttons
            .into_iter()
            .map(|button| self.button(button))
            .collect()
    }

    pub fn tab(&self, button: Button, is_current: bool) -> TabData {
        TabData {
            button: self.button(button),
            is_current,
        }
    }

    pub fn lines(&self, lines: impl IntoIterator<Item = Text>) -> Vec<Spans> {
        lines.into_iter().map(|line| self.spans(&line)).collect()
    }

    /// Splits a text at its line breaks, and drops blank lines.
    pub fn paragraphs(&self, text: &Text) -> Vec<Spans> {
        let (mut lines, mut line) = (Vec::new(), Text::default());
        for span in text.spans() {
            let Span::Plain(words) = span else {
                line.push(span.clone());
                continue;
            };
            for (index, part) in words.split('\n').enumerate() {
                if index > 0 {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(part);
            }
        }
        lines.push(line);
        lines.retain(|line| !line.plain().is_empty());
        self.lines(lines)
    }

    pub fn spans(&self, text: &Text) -> Spans {
        let mut spans = Vec::new();
        for span in text.spans() {
            match span {
                Span::Plain(words) | Span::Name(words) => match spans.last_mut() {
                    Some(SpanData::Text { text }) => text.push_str(words),
                    _ if words.is_empty() => {}
                    _ => spans.push(SpanData::Text {
                        text: words.clone(),
                    }),
                },
                Span::Bold(text) => spans.push(SpanData::Bold {
                    spans: self.spans(text),
                }),
                Span::Small(text) => spans.push(SpanData::Small {
                    spans: self.spans(text),
                }),
                &Span::Icon(icon) => spans.push(SpanData::Icon { icon }),
                Span::Time(moment) => spans.push(SpanData::Time { at: moment.0 }),
                Span::DateTime(moment) => spans.push(SpanData::Date { at: moment.0 }),
                Span::Command(name) => spans.extend(self.spans(&self.command(name))),
                Span::Code(code) => spans.push(SpanData::Code { text: code.clone() }),
                Span::MessageLink(url) | Span::Link(url) => {
                    spans.push(SpanData::Link { url: url.clone() })
                }
                // Only Discord can name these, and no screen that reaches the page has one.
                Span::Mention(_) | Span::Channel(_) | Span::Role(_) => {}
            }
        }
        spans
    }

    /// Returns what stands for a slash command in a sentence: the screen that does the same, if one does.
    fn command(&self, command: &str) -> Text {
        match command.strip_prefix("/mancala ").unwrap_or_default() {
            "settings" => bold(say!(self.view, "button-settings")),
            "board" | "play" | "daily" | "menu" => bold(say!(self.view, "web-home")),
            _ => Span::Code(command.into()).into(),
        }
    }
}

impl ScreenData {
    /// Returns a screen that is a place of its own, and leads back home.
    pub fn new(address: Request, title: Text, body: Body) -> ScreenData {
        ScreenData {
            address: address.id(),
            place: address.id(),
            title: title.plain(),
            subtitle: String::new(),
            back: Some(Request::Menu.id()),
            body,
        }
    }
}

impl From<Side> for SideName {
    fn from(side: Side) -> SideName {
        match side {
            Side::Purple => SideName::Purple,
            Side::Navy => SideName::Navy,
        }
    }
}

impl From<Grade> for GradeName {
    fn from(grade: Grade) -> GradeName {
        match grade {
            Grade::Best => GradeName::Best,
            Grade::Slip => GradeName::Slip,
            Grade::Mistake => GradeName::Mistake,
        }
    }
}
