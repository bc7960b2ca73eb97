use mancala_bot::rules::Position;
use mancala_bot::unstable::app::{BoardDetails, BoardPage, DuelSummary, Page, Refusal, Request};
use mancala_bot::unstable::game::{Game, GameError, Versus};
use mancala_bot::unstable::store::{ChannelId, Location, MessageId};
use mancala_bot::unstable::view::Screen;

/// The contents of a message's page, which must be of this kind.
#[macro_export]
macro_rules! page {
    ($kind:ident, $message:expr) => {
        match $message.page.clone() {
            mancala_bot::unstable::app::Page::$kind(page) => page,
            other => panic!("expected {}, not {other:?}", stringify!($kind)),
        }
    };
}

#[derive(Clone, Debug)]
pub struct Message {
    pub id: MessageId,
    pub channel: ChannelId,
    pub private: bool,
    pub page: Page,
    pub screen: Screen,
    /// The screen's text, as Discord's Markdown.
    pub text: String,
}

impl Message {
    pub fn labels(&self) -> Vec<&str> {
        self.screen
            .rows
            .iter()
            .flatten()
            .map(|button| button.label.as_str())
            .collect()
    }

    /// Returns the enabled button with this label, or this pit's letter.
    pub fn button(&self, label: &str) -> Option<Request> {
        let options = self.screen.menu.iter().flat_map(|menu| &menu.options);
        let mut buttons = self.screen.rows.iter().flatten().chain(options);
        let button = buttons.find(|button| button.label.split(" · ").next() == Some(label))?;
        button.enabled.then(|| button.request.clone())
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
    pub fn omits(&self, words: &str) -> &Message {
        assert!(
            !self.text.contains(words),
            "expected no {words:?} in {:?}",
            self.text
        );
        self
    }

    #[track_caller]
    pub fn refusal(&self) -> Refusal {
        assert!(self.private, "expected a private answer: {:?}", self.text);
        page!(Refusal, self)
    }

    #[track_caller]
    pub fn game_error(&self) -> GameError {
        match self.refusal() {
            Refusal::Game(error, _) => error,
            other => panic!("expected a game's error: {other:?}"),
        }
    }

    /// Returns where an old copy of a board says that the board is now.
    #[track_caller]
    pub fn moved_to(&self) -> Location {
        match self.page {
            Page::MovedBoard(_, location) => location,
            _ => panic!("expected a moved board: {:?}", self.text),
        }
    }

    #[track_caller]
    pub fn board(&self) -> &BoardPage {
        match &self.page {
            Page::Board(page) => page,
            _ => panic!("expected a board: {:?}", self.text),
        }
    }

    #[track_caller]
    pub fn game(&self) -> &Game {
        &self.board().named.game
    }

    #[track_caller]
    pub fn duel_summary(&self) -> DuelSummary {
        match &self.board().details {
            BoardDetails::FinishedDuel(summary) => summary.clone(),
            _ => panic!("expected a finished duel: {:?}", self.text),
        }
    }

    #[track_caller]
    pub fn versus(&self) -> &Versus {
        self.game().mode.versus().unwrap()
    }

    #[track_caller]
    pub fn position(&self) -> Position {
        *self.game().position()
    }
}
