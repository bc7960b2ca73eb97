//! Pages: what a message shows, as plain data.

mod account;
mod admin;
mod duel;
mod learning;
mod play;
mod tournament;

pub use self::account::*;
pub use self::admin::*;
pub use self::duel::*;
pub use self::learning::*;
pub use self::play::*;
pub use self::tournament::*;

use crate::app::api::{Refusal, RulesExample, Secret, SendResult, Topic};
use crate::game::learning::lesson::LessonProgress;
use crate::game::{GameId, ServerId};
use crate::store::{Location, RoleError};

/// The content of one message, before `view` puts it into words.
#[derive(Clone, Debug)]
pub enum Page {
    Menu(MenuPage),
    MoreMenu(MenuPage),
    AvalancheMenu(MenuPage),
    /// The ways to play another person.
    ChallengeMenu,
    Lesson(LessonPage),
    LessonList(LessonProgress),
    Puzzle(Box<PuzzlePage>),
    SharedPuzzle(SharedPuzzlePage),
    History(HistoryPage),
    Board(Box<BoardPage>),
    /// An old copy of this game's board.
    MovedBoard(GameId, Location),
    /// A private note that a board was not brought to this channel, and where it is.
    BoardStays(Location, StayReason),
    Challenge(ChallengePage),
    Ping(Box<PingPage>),
    Tournament(Box<TournamentPage>),
    TournamentNotice(TournamentNoticePage),
    TournamentList(TournamentListPage),
    Final(Box<FinalPage>),
    /// How a press of `Notify me` went.
    Subscription {
        subscribe: bool,
        result: SendResult,
    },
    /// The champion's role could not be moved.
    RoleFailed(ServerId, RoleError),
    Share(SharePage),
    /// A duel's card is on its way to the channel that the caller came from.
    ShareQueued,
    DailyCard(Box<DailyCardPage>),
    Leaderboard(LeaderboardPage),
    Review(Box<ReviewPage>),
    BestLine(Box<BestLinePage>),
    Analysis(Box<AnalysisPage>),
    Replay(Box<NamedGame>),
    /// The sowings that a board's text tells, stone by stone.
    LastTurn(Box<NamedGame>),
    Stats(StatsPage),
    Profile(Box<ProfilePage>),
    Help(Topic),
    /// The rules, with this picture.
    Rules(RulesExample),
    Settings(SettingsPage),
    Export(Export),
    EraseQuestion,
    Erased,
    /// A link to the live board, with its ticket.
    WebLink(Secret),
    SignedOut,
    DataKept,
    Admin(AdminPage),
    Refusal(Refusal),
}
