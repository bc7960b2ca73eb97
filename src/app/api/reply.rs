//! What the application hands a front end.

use tokio_util::sync::CancellationToken;

use crate::app::account::data::Export;
use crate::app::account::history::HistoryPage;
use crate::app::account::leaderboard::{DailyPostPage, LeaderboardPage};
use crate::app::account::menu::MenuPage;
use crate::app::account::settings::SettingsPage;
use crate::app::account::stats::StatsPage;
use crate::app::admin::{AdminPage, Trial};
use crate::app::duel::SharePage;
use crate::app::learning::lesson::LessonPage;
use crate::app::learning::puzzle::PuzzlePage;
use crate::app::learning::review::{BestLinePage, ReviewPage};
use crate::app::play::board::BoardPage;
use crate::app::play::challenge::ChallengePage;
use crate::app::play::pings::EndPing;
use crate::app::posting::OldCopy;
use crate::app::tournament::{TournamentNoticePage, TournamentPage};
use crate::app::{NamedGame, Refusal, Request, RulesExample, Topic};
use crate::game::{ChallengeId, ChannelId, Game, GameId, Locale, Post};
use crate::rules::Side;
use crate::store::{JobId, RoleError};

/// All that one message has to show, with no words yet.
#[derive(Clone, Debug)]
pub enum Page {
    Menu(MenuPage),
    MoreMenu(MenuPage),
    /// Asks a newcomer before their one try at the duel is spent.
    DuelQuestion,
    Lesson(LessonPage),
    Puzzle(Box<PuzzlePage>),
    History(HistoryPage),
    Board(Box<BoardPage>),
    /// An old copy of this game's board.
    MovedBoard(Box<Game>),
    Challenge(ChallengePage),
    TurnPing(Box<NamedGame>),
    EndPing(Box<EndPing>),
    /// To the player on this side.
    RematchPing(Box<NamedGame>, Side),
    Tournament(Box<TournamentPage>),
    TournamentNotice(TournamentNoticePage),
    /// The champion's role could not be moved.
    RoleFailed(RoleError),
    Share(SharePage),
    DailyPost(DailyPostPage),
    Leaderboard(LeaderboardPage),
    Review(Box<ReviewPage>),
    BestLine(Box<BestLinePage>),
    Replay(Box<NamedGame>),
    /// The sowings that a board's text tells, stone by stone.
    LastTurn(Box<NamedGame>),
    Stats(StatsPage),
    Help(Topic),
    /// The rules, with this picture.
    Rules(RulesExample),
    Settings(SettingsPage),
    Export(Export),
    EraseQuestion,
    Erased,
    DataKept,
    Admin(AdminPage),
    Refusal(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    /// In place of the message whose button was pressed.
    Update,
    Public,
    Private,
    /// In this channel, to find out whether the bot can post there. Answer with [`super::Admin::Tried`].
    Trial {
        channel: ChannelId,
        trial: Trial,
    },
}

/// A new message that the application wants to hear the fate of.
#[derive(Clone, Copy, Debug)]
pub enum Posting {
    Board {
        game: GameId,
        post: Post,
        replaces: Option<OldCopy>,
    },
    Challenge(ChallengeId),
}

/// An update of a board's message, which the application wants to hear the fate of.
#[derive(Clone, Copy, Debug)]
pub struct Redraw {
    pub game: GameId,
    /// Of two redraws of one board, the one with the higher number is the newer.
    pub number: u64,
    /// The job that will draw the board if this is never heard of again.
    pub fallback: Option<JobId>,
}

/// What the solver is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolverTask {
    SageTurn(GameId),
    /// Whatever reply, hint or judgement a coach game is waiting for.
    Coaching(GameId),
    Review(GameId),
    /// The worth of every pit at one step of a review.
    Analysis(GameId, usize),
    /// Proving what a review only estimates.
    Proof(GameId),
}

/// The solver is still working. Once `done` fires, the answer to `then` replaces this one.
#[derive(Clone, Debug)]
pub struct Pending {
    pub done: CancellationToken,
    pub then: Request,
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub page: Page,
    pub placement: Placement,
    pub locale: Locale,
    pub posting: Option<Posting>,
    pub redraw: Option<Redraw>,
    pub pending: Option<Pending>,
    /// Begun once the transaction is safe, with the request whose answer will then replace this one.
    pub work: Option<(SolverTask, Option<Request>)>,
}

impl Reply {
    pub fn new(page: Page, placement: Placement) -> Reply {
        Reply {
            page,
            placement,
            locale: Locale::default(),
            posting: None,
            redraw: None,
            pending: None,
            work: None,
        }
    }

    pub fn private(page: Page) -> Reply {
        Reply::new(page, Placement::Private)
    }

    pub fn public(page: Page) -> Reply {
        Reply::new(page, Placement::Public)
    }

    pub fn update(page: Page) -> Reply {
        Reply::new(page, Placement::Update)
    }

    pub fn refusal(refusal: impl Into<Refusal>) -> Reply {
        Reply::private(Page::Refusal(refusal.into()))
    }
}
