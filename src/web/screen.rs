//! A page as the data of a screen or a notice.

use super::protocol::{
    Content, LanguageData, LineData, NoticeData, ScreenData, SectionData, ServerMessage, TileData,
};
use super::spans::{button, line, spans, split_lines};
use super::{address, board, chart};
use crate::app::{BoardAccess, BoardPress, Page, Request, ReviewPart, SettingsPage, Topic};
use crate::game::PlayerId;
use crate::view::web::{self, Section};
use crate::view::{self, Button, DOT, Download, Joined, Language, Screen, Span, Text, View, say};

const MAX_TITLE_LENGTH: usize = 50;

/// Who a page is being shown to.
#[derive(Clone, Copy)]
pub struct Viewer {
    pub player: PlayerId,
    /// Whether they run `mancala web`, and so have no Discord to export or erase their data in.
    pub is_local: bool,
}

pub struct Rendered {
    pub message: ServerMessage,
    pub download: Option<Download>,
    /// The requests of its buttons. The page may press no others.
    pub requests: Vec<Request>,
}

pub fn render(view: View, viewer: Viewer, page: &Page) -> Rendered {
    let (mut screen, sections) = match page {
        Page::Menu(menu) | Page::MoreMenu(menu) => web::home(view, menu),
        Page::AvalancheMenu(menu) => web::avalanche_home(view, menu),
        _ => (view::screen(view, page.clone()).still(), Vec::new()),
    };
    adapt_buttons(view, viewer, page, &mut screen);
    let tiles = sections
        .iter()
        .flat_map(|section| &section.tiles)
        .map(|tile| &tile.button);
    let buttons = screen.rows.iter().flatten().chain(tiles);
    let requests = buttons
        .filter(|button| button.enabled)
        .map(|button| button.request.clone())
        .collect();
    let download = screen.download.take();
    let message = match address::of(page) {
        Some(address) => ServerMessage::Screen {
            screen: Box::new(screen_data(view, viewer, page, address, screen, &sections)),
        },
        None => ServerMessage::Notice {
            notice: NoticeData {
                lines: split_lines(&screen.text)
                    .iter()
                    .map(|text| line(view, text))
                    .collect(),
                buttons: screen.rows.iter().flatten().map(button).collect(),
                is_for_copying: matches!(page, Page::Share(_)),
                download: download.as_ref().map(|download| download.name.into()),
            },
        },
    };
    Rendered {
        message,
        download,
        requests,
    }
}

/// Takes away the buttons that this viewer has no use for here, and adds those that only a page has.
fn adapt_buttons(view: View, viewer: Viewer, page: &Page, screen: &mut Screen) {
    for row in &mut screen.rows {
        row.retain(|button| is_offered(page, &button.request));
    }
    match page {
        Page::Settings(_) if viewer.is_local => screen.rows.push(web::data_buttons(view)),
        Page::Replay(named) => screen.rows.push(vec![Button::new(
            say!(view, "button-back"),
            Request::Watch(named.game.id),
        )]),
        Page::Share(_) => screen.rows.clear(),
        _ => {}
    }
}

fn is_offered(page: &Page, request: &Request) -> bool {
    match (request, page) {
        // These post in a channel, or are about the others in it.
        (Request::SharePuzzle(_) | Request::Leaderboard(..) | Request::OpenWeb(_), _) => false,
        (Request::Board(_, BoardPress::Rematch | BoardPress::WithdrawRematch), _) => false,
        // The page has its own way to do these.
        (Request::Board(_, BoardPress::Menu | BoardPress::LastTurn), _) => false,
        (Request::Board(_, BoardPress::Review | BoardPress::Replay), _) => true,
        (Request::Board(_, press), Page::Board(board)) => match board.access {
            BoardAccess::Play(side) => {
                !matches!(press, BoardPress::Sow(_)) || board.named.game.turn() == Some(side)
            }
            BoardAccess::Message | BoardAccess::PlayInDiscord | BoardAccess::Watch => false,
        },
        // The chart has buttons for the steps beside this one, and the page needs none to refresh.
        (Request::Review(_, Some(ReviewPart::Chart)), Page::Review(_)) => false,
        (Request::Review(_, Some(ReviewPart::Step(step))), Page::Review(review)) => review
            .step
            .as_ref()
            .is_some_and(|shown| usize::from(*step) > shown.index + 1),
        _ => true,
    }
}

fn screen_data(
    view: View,
    viewer: Viewer,
    page: &Page,
    address: Request,
    mut screen: Screen,
    sections: &[Section],
) -> ScreenData {
    let content = match (page, board::data(view, viewer, page, &screen)) {
        (_, Some(board)) => Content::Board {
            board: Box::new(board),
            chart: chart::data(view, page),
        },
        (Page::Menu(_) | Page::MoreMenu(_) | Page::AvalancheMenu(_), _) => Content::Home {
            sections: sections.iter().map(|each| section(view, each)).collect(),
        },
        (Page::Settings(settings), _) => languages(view, settings),
        _ => Content::Text,
    };
    let (title, lines) = title_and_lines(view, page, &screen);
    for row in &mut screen.rows {
        row.retain(|button| {
            button.request.pit().is_none() || !matches!(content, Content::Board { .. })
        });
    }
    let lines = lines
        .iter()
        .map(|text| line_or_button(view, text, &mut screen.rows))
        .collect();
    screen.rows.retain(|row| !row.is_empty());
    ScreenData {
        address: address.id(),
        place: address::place(page, &address),
        title: spans(view, &title),
        lines,
        rows: screen
            .rows
            .iter()
            .map(|row| row.iter().map(button).collect())
            .collect(),
        content,
        now: view.now.0,
    }
}

fn title_and_lines(view: View, page: &Page, screen: &Screen) -> (Text, Vec<Text>) {
    let mut lines = split_lines(&screen.text);
    match page {
        Page::Settings(_) => {
            // The last two lines are about the language, for which the page has a list.
            lines.truncate(lines.len() - 2);
            return (say!(view, "button-settings"), lines);
        }
        Page::Help(Topic::Controls) => lines.insert(1, say!(view, "web-controls")),
        Page::Board(board) if board.named.game.position_was_refused() => {
            lines.push(say!(view, "web-move-refused"))
        }
        Page::Board(board)
            if board.access == BoardAccess::PlayInDiscord && !board.named.game.is_over() =>
        {
            lines.push(say!(view, "web-only-watching"));
        }
        _ => {}
    }
    let (title, facts) = shorten(lines.remove(0));
    lines.splice(0..0, facts);
    (title, lines)
}

/// Splits a title that would not fit a phone's header after its first fact.
fn shorten(title: Text) -> (Text, Option<Text>) {
    let dot = title
        .spans()
        .iter()
        .position(|span| *span == Span::Plain(DOT.into()));
    let Some(dot) = dot.filter(|_| title.plain().chars().count() > MAX_TITLE_LENGTH) else {
        return (title, None);
    };
    let join = |spans: &[Span]| spans.iter().cloned().joined("");
    (
        join(&title.spans()[..dot]),
        Some(Span::Small(join(&title.spans()[dot + 1..])).into()),
    )
}

/// Makes a line a button, if a button is named for it or for its number, and takes that one from `rows`.
fn line_or_button(view: View, text: &Text, rows: &mut [Vec<Button>]) -> LineData {
    let plain = text.plain();
    let name = plain
        .split_once(". ")
        .map_or(plain.as_str(), |(number, _)| number);
    let named = rows.iter_mut().find_map(|row| {
        let index = row.iter().position(|button| button.label == name)?;
        Some(row.remove(index))
    });
    LineData {
        button: named.as_ref().map(button),
        ..line(view, text)
    }
}

fn section(view: View, section: &Section) -> SectionData {
    let tiles = section.tiles.iter().map(|tile| TileData {
        button: button(&tile.button),
        detail: spans(view, &tile.detail),
        side: tile.emblem.0.into(),
        stones: tile.emblem.1,
    });
    SectionData {
        heading: section.heading.plain(),
        tiles: tiles.collect(),
    }
}

fn languages(view: View, settings: &SettingsPage) -> Content {
    let chosen = settings.language.as_ref().map(Language::of);
    let automatic = LanguageData {
        name: say!(view, "web-language-automatic").plain(),
        tag: None,
        is_chosen: chosen.is_none(),
    };
    let each = Language::all().map(|language| LanguageData {
        name: language.name(),
        tag: Some(language.locale().0),
        is_chosen: chosen == Some(language),
    });
    Content::Settings {
        label: say!(view, "web-language").plain(),
        languages: [automatic].into_iter().chain(each).collect(),
    }
}
