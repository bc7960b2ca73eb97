//! The messages that the live check sends. They are the bot's real screens, with their buttons
//! disabled.

use strum::VariantArray;

use crate::app::{
    BoardAccess, BoardDetails, BoardPage, BoardVersion, NamedGame, Page, Prompt, Request, Topic,
};
use crate::discord::Application;
use crate::discord::message::Message;
use crate::engine::Level;
use crate::game::{Game, GameId, Mode, NewGame, PlayerId, Seat, Timestamp};
use crate::rules::{BySide, Side};
use crate::view::{self, Button, Language, Screen, Span, View};

/// A post and twenty edits.
const BOARDS: usize = 21;
pub const LINK: &str = "https://discord.com/#ticket=check";

/// Returns a name that would ping if it were not escaped. The id is the bot's own.
fn hostile_name(application: &Application) -> String {
    format!("@here <@{}>", application.id)
}

fn message(application: &Application, mut screen: Screen) -> Message {
    screen
        .rows
        .iter_mut()
        .flatten()
        .for_each(|button| button.enabled = false);
    Message::new(screen, &application.command_ids)
}

fn screen(language: Language, page: Page) -> Screen {
    view::screen(View::wording_only(language), page)
}

/// Returns a game after each of Purple's sowings.
fn game_positions(application: &Application) -> Vec<NamedGame> {
    let seats = BySide {
        purple: Seat::Member(PlayerId::default()),
        navy: Seat::Computer(Level::Smart),
    };
    let terms = NewGame::classic(Mode::Ladder(Level::Smart), 0);
    let mut game = Game::new(GameId::default(), seats, terms, Timestamp::default());
    let mut positions = Vec::new();
    while let Some(sowing) = Level::Mastermind.choose(game.position(), 0)
        && game
            .play(Side::Purple, sowing.pit, Timestamp::default())
            .is_ok()
    {
        positions.push(NamedGame {
            game: game.clone(),
            names: BySide {
                purple: Some(hostile_name(application)),
                navy: None,
            },
        });
    }
    positions
}

pub fn text(application: &Application) -> Message {
    let text = Span::Name(format!(
        "mancala check --live: {}",
        hostile_name(application)
    ));
    message(application, Screen::text(text.into()))
}

pub fn boards(application: &Application) -> Vec<Message> {
    let board = |named: NamedGame| {
        let version = BoardVersion {
            game: named.game.id,
            copy: 0,
            revision: named.game.revision,
        };
        let page = BoardPage {
            teaches: false,
            animate: false,
            access: BoardAccess::Message,
            awaited: None,
            ratings: Default::default(),
            named,
            version,
            prompt: Prompt::None,
            text_board: false,
            sound: false,
            details: BoardDetails::None,
            ping_refused: false,
            paused: false,
        };
        message(
            application,
            screen(Language::english(), Page::Board(Box::new(page))),
        )
    };
    game_positions(application)
        .into_iter()
        .cycle()
        .take(BOARDS)
        .map(board)
        .collect()
}

pub fn card_edit_with_controls(application: &Application) -> Message {
    let picker = Button::new("mancala check", Request::PickDailyChannel).enabled(false);
    let screen = Screen {
        keeps_picture: true,
        channel_picker: Some(picker),
        link: Some(("mancala check".into(), LINK.into())),
        ..Screen::text("mancala check --live".into())
    };
    message(application, screen)
}

pub fn replay(application: &Application) -> Message {
    let named = game_positions(application)
        .pop()
        .expect("a game has a move");
    message(
        application,
        screen(Language::english(), Page::Replay(Box::new(named))),
    )
}

pub fn longest_screens(application: &Application) -> Vec<Message> {
    let longest = |language| {
        let screens = Topic::VARIANTS
            .iter()
            .map(|&topic| screen(language, Page::Help(topic)));
        screens
            .filter(|screen| screen.image.is_none())
            .max_by_key(|screen| screen.text.plain().chars().count())
    };
    Language::all()
        .filter_map(longest)
        .map(|screen| message(application, screen))
        .collect()
}
