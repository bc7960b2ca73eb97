//! Requests: everything that a command, a button, the live board or the terminal can ask for.

use chrono::NaiveDate;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::app::api::{
    Admin, BoardPress, BoardVersion, ChallengeAnswer, FirstPost, Line, Pits, Prompt, PuzzlePress,
    ReviewPart, RulesExample, SendResult, Start, TournamentPress, UnratedPuzzle,
};
use crate::engine::puzzles::{Idea, PuzzleId};
use crate::game::learning::lesson::Lesson;

use crate::game::learning::puzzle::Aid;
use crate::game::{ChallengeId, GameId, Locale, PlayerId, TournamentId};
use crate::rules::Pit;

/// Something that a member asks for. `runtime::route` gives each one's cost, visibility and flow.
///
/// Where a page number or a part is optional, `None` opens it in a new message, and `Some` is a
/// press on that message. A `game` field holds what was typed or picked for that option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Start(Start),
    ResignAndStart(GameId, Start),
    Board(BoardVersion, BoardPress),
    Challenge(ChallengeId, ChallengeAnswer),
    Resume(GameId),
    /// Like `Resume`, for a game that was named in a command.
    Repost {
        game: Option<String>,
    },
    Move {
        pit: Pit,
        game: Option<String>,
    },
    /// Shows a game on the live board, and leaves its message where it is.
    Watch(GameId),

    Learn,
    ListLessons,
    /// A lesson after these pits.
    Lesson(Lesson, Pits),
    OpenPuzzle(PuzzleChoice),
    /// The player's current puzzle as it stands, even if it is solved or failed.
    CurrentPuzzle,
    /// A press on the player's current puzzle, with the revision that the button was drawn for.
    Puzzle(u32, PuzzlePress),
    /// A puzzle that was chosen by its id or its idea.
    Unrated(UnratedPuzzle),
    /// Goes on from an unrated puzzle: to another of this idea, or to the player's current puzzle.
    NextPuzzle(Option<Idea>),
    SharePuzzle(PuzzleId),
    Review(GameId, Option<ReviewPart>),
    /// Like `Review`, for a game that was named in a command.
    FindReview {
        game: Option<String>,
    },
    Replay(GameId),
    /// The analysis board, which only the live board has.
    Analyse(Line),
    /// The best line of the latest date that has closed.
    LatestSolution,
    /// A stage of a closed date's best line.
    Solution(NaiveDate, u16),
    Help(Topic),
    Rules(RulesExample),

    Menu,
    MoreMenu,
    AvalancheMenu,
    ChallengeMenu,
    /// A member's stats, or with `None` the caller's.
    Stats(Option<PlayerId>),
    /// The caller's stats, with graphs.
    Profile,
    /// A page, from 0, of a member's games, or with `None` of the caller's.
    History(Option<PlayerId>, Option<u16>),
    Leaderboard(Ranking, Option<u16>),
    /// Shows the caller's settings, after these changes.
    Settings(Vec<Setting>),
    Export,
    AskToErase,
    Erase,
    KeepData,
    /// Asks for a link to the live board, at this game or at the menu.
    OpenWeb(Option<GameId>),
    SignOut,
    /// Gives the server's `ping-role` to the caller, or takes it away.
    Notify,

    OpenTournaments,
    /// A page of the server's finished tournaments, from 0.
    EarlierTournaments(u16),
    Tournament(TournamentId, TournamentPress),

    Admin(Admin),
    /// A page of the server's hides and bans, from 0.
    Sanctions(u16),
    /// Makes the caller's channel the daily channel.
    PostDailyCardHere,
    /// The picker of the daily channel. A front end turns its choice into [`Admin::Setup`].
    PickDailyChannel,
    StopDailyCard,
    /// Makes the admin's language the server's.
    UseOwnLanguage,

    /// A press on a button whose id this release cannot read.
    UnreadableButton,
    /// Shows a board again after the solver has finished. Only the service sends this.
    Refresh(BoardVersion, Prompt),
    /// Shows the current puzzle again after the solver has finished. Only the service sends this.
    RefreshPuzzle {
        rating_change: Option<i32>,
    },
    /// Tells the caller how a [`FirstPost`] went, once that has been reported.
    ShowFirstPost(FirstPost, SendResult),
}

id_codec!(Request {
    "start" => Start(start),
    "swap" => ResignAndStart(game, start),
    "b" => Board(version, press),
    "challenge" => Challenge(challenge, answer),
    "resume" => Resume(game),
    "game" => Watch(game),
    "learn" => Learn,
    "lessons" => ListLessons,
    "lesson" => Lesson(lesson, pits),
    "open-puzzle" => OpenPuzzle(choice),
    "current-puzzle" => CurrentPuzzle,
    "puzzle" => Puzzle(revision, press),
    "unrated" => Unrated(puzzle),
    "next-puzzle" => NextPuzzle(idea),
    "share-puzzle" => SharePuzzle(puzzle),
    "review" => Review(game, part),
    "replay" => Replay(game),
    "analysis" => Analyse(line),
    "latest-solution" => LatestSolution,
    "solution" => Solution(date, stage),
    "help" => Help(topic),
    "rules" => Rules(example),
    "menu" => Menu,
    "more" => MoreMenu,
    "avalanche" => AvalancheMenu,
    "open-challenge" => ChallengeMenu,
    "stats" => Stats(member),
    "profile" => Profile,
    "history" => History(member, page),
    "leaderboard" => Leaderboard(ranking, page),
    "settings" => Settings(changes),
    "export" => Export,
    "ask-to-erase" => AskToErase,
    "erase" => Erase,
    "keep-data" => KeepData,
    "open-web" => OpenWeb(game),
    "sign-out" => SignOut,
    "notify" => Notify,
    "tournaments" => OpenTournaments,
    "earlier" => EarlierTournaments(page),
    "tournament" => Tournament(tournament, press),
    "sanctions" => Sanctions(page),
    "post-daily-card" => PostDailyCardHere,
    "pick-daily-channel" => PickDailyChannel,
    "stop-daily-card" => StopDailyCard,
    "use-own-language" => UseOwnLanguage,
} without ids {
    Repost, Move, FindReview, Admin, UnreadableButton, Refresh, RefreshPuzzle, ShowFirstPost
});

impl Request {
    /// Returns the pit that this button sows, if any.
    pub fn pit(&self) -> Option<Pit> {
        match *self {
            Request::Board(_, BoardPress::Sow(pit)) | Request::Puzzle(_, PuzzlePress::Sow(pit)) => {
                Some(pit)
            }
            Request::Lesson(_, pits)
            | Request::Unrated(UnratedPuzzle {
                pits,
                aid: Aid::None,
                ..
            }) => pits.to_vec().pop(),
            _ => None,
        }
    }
}

/// One of a member's settings, with a new value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    Sound(bool),
    TextBoard(bool),
    Challenges(bool),
    /// `None` leaves it to each kind of screen.
    Animate(Option<bool>),
    Language(LanguageChoice),
}

id_codec!(Setting {
    "sound" => Sound(on),
    "text-board" => TextBoard(on),
    "challenges" => Challenges(on),
    "animate" => Animate(on),
} without ids { Language });

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LanguageChoice {
    /// The language that Discord or the system reports.
    Automatic,
    Fixed(Locale),
}

impl LanguageChoice {
    pub fn fixed(&self) -> Option<Locale> {
        match self {
            LanguageChoice::Automatic => None,
            LanguageChoice::Fixed(locale) => Some(locale.clone()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    #[default]
    Rules,
    Controls,
    Tips,
    Faq,
    Privacy,
    Avalanche,
}

/// What a leaderboard ranks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Ranking {
    #[default]
    Today,
    Yesterday,
    Streaks,
    Ladder,
    Rating,
    Month,
    Puzzles,
    LastMonth,
    Champions,
}

#[derive(Clone, Copy, Debug)]
pub enum GameList {
    Open,
    Finished,
}

/// The options of `/mancala puzzle`, of which one should be given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleChoice {
    pub id: Option<i64>,
    pub idea: Option<Idea>,
}

impl PuzzleChoice {
    pub fn by_id(id: PuzzleId) -> PuzzleChoice {
        PuzzleChoice {
            id: Some(id.0.into()),
            idea: None,
        }
    }
}
