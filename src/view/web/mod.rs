//! Pages as the live board's screens. They share sentences with the messages, but no layout.

mod account;
mod analysis;
mod board;
mod builder;
pub mod data;
mod exercise;
mod game;
mod home;
mod profile;
mod ranking;
mod review;
mod words;

use self::builder::Builder;
pub use self::builder::Viewer;
use self::data::{DialogData, ScreenData};
pub use self::words::{Goodbye, Words, call, offline};
use super::text::spans::bold;
use super::{Download, Language, View};
use crate::app::{Page, Request, TournamentPart};

pub enum Content {
    Screen(Box<ScreenData>),
    Dialog(Box<DialogData>, Option<Download>),
}

/// Returns what the page is to show, and the requests that this offers.
pub fn render(view: View, viewer: Viewer, page: &Page) -> (Content, Vec<Request>) {
    let builder = Builder {
        view,
        viewer,
        offered: Default::default(),
    };
    let content = match screen(&builder, page) {
        Some(screen) => Content::Screen(Box::new(screen)),
        None => dialog(&builder, page),
    };
    (content, builder.offered.into_inner())
}

fn screen(builder: &Builder, page: &Page) -> Option<ScreenData> {
    Some(match page {
        Page::Menu(page) => home::screen(builder, page),
        Page::Board(page) => game::screen(builder, page),
        Page::Lesson(page) => exercise::lesson(builder, page),
        Page::LessonList(progress) => exercise::lesson_list(builder, *progress),
        Page::Puzzle(page) => exercise::puzzle(builder, page),
        Page::BestLine(page) => exercise::best_line(builder, page),
        Page::Review(page) => review::screen(builder, page),
        Page::Analysis(page) => analysis::screen(builder, page),
        Page::Profile(page) => profile::screen(builder, page),
        Page::History(page) => account::history(builder, page),
        Page::Settings(page) => account::settings(builder, page),
        Page::Help(topic) => account::help(builder, *topic, None),
        Page::Rules(example) => account::help(builder, Default::default(), Some(*example)),
        Page::Leaderboard(page) => ranking::leaderboard(builder, page),
        Page::Tournament(page) if let TournamentPart::Standings { asker, .. } = page.part => {
            ranking::standings(builder, page, asker)
        }
        _ => return None,
    })
}

/// Builds a refusal, a question or a short answer. These are the same sentences in every front end.
fn dialog(builder: &Builder, page: &Page) -> Content {
    let view = builder.view;
    let mut message = super::screen(view, page.clone());
    let mut buttons = message.rows.concat();
    let mut copy = None;
    match page {
        Page::Share(_) => {
            buttons.clear();
            copy = Some(message.text.plain());
        }
        Page::EraseQuestion => {
            buttons.retain(|button| button.request == Request::Erase);
            message.text = text![
                bold(say!(view, "erase-question")),
                "\n",
                say!(view, "web-erase-what-goes")
            ];
        }
        _ => {}
    }
    let data = DialogData {
        lines: builder.paragraphs(&message.text),
        buttons: builder.buttons(buttons),
        cancel: None,
        copy,
        download: message.download.as_ref().map(|file| file.name.into()),
    };
    Content::Dialog(Box::new(data), message.download)
}

/// Returns the name that a player has where there is no Discord to give one.
pub fn local_player_name(language: Language) -> String {
    say!(View::wording_only(language), "label-you").plain()
}
