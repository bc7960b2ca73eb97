use crate::app::{ListedGame, Start};
use crate::engine::Level;
use crate::game::tournament::Format;
use crate::game::{ChallengeState, Post, Seat, Timestamp};
use crate::rules::{Pit, Side};
use crate::store::{RoleError, StoreError};

/// Each reason for not doing what was asked.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// Several open games are equally likely to be meant.
    WhichGame(Vec<ListedGame>),
    /// This game would have to be resigned to make room for the start.
    NoFreeSlot {
        game: Box<ListedGame>,
        start: Start,
    },

    Onlooker,
    NotYourTurn {
        side: Side,
        seat: Seat,
        name: Option<String>,
    },
    EmptyPit {
        pit: Pit,
        legal: Vec<Pit>,
    },
    GameOver,
    GameGone,
    GameDamaged,
    Elsewhere(Post),
    NothingToUndo,
    NotYourSowing,
    UndoAlreadyAsked,
    OpponentsQuestion,
    ClaimOnOwnTurn,
    ClaimTooSoon(Timestamp),

    Locked {
        level: Level,
        unlocked: Level,
    },
    NoOpenGame,
    NoFinishedGame,
    NoSuchGame,

    NeedsServer(Feature),
    Banned,
    RivalBanned {
        name: String,
    },
    FairNeedsFour,
    ChallengedSelf,
    ChallengedBot,
    ChallengesOff {
        name: String,
    },
    ChallengeWaiting {
        post: Post,
        expires_at: Timestamp,
    },
    TooManyChallenges {
        until: Timestamp,
    },
    ChallengeClosed(ChallengeState),
    OwnChallenge,
    NotYourChallenge,
    OnlyChallengerCancels,
    OpponentFull {
        name: String,
    },
    OpponentGone,
    RematchBegan(Option<Post>),
    NotYourOffer,

    StillPlaying,
    NoMoves,
    DuelStillOpen {
        until: Timestamp,
    },
    ReviewWouldHelp,
    HintWouldHelp,
    ReviewQueueFull,

    BotStats,
    ExportTooLarge,
    NotAdmin,
    UnknownZone {
        typed: String,
        nearest: Vec<String>,
    },
    CancelOwnGames,
    BanSelf,
    Role(RoleError),

    NoTournament,
    /// With the place of its card.
    TournamentUnderWay(Post),
    StartOutOfRange,
    LengthOutOfRange,
    KnockoutHasNoLength,
    NameHasMarkup,
    NameTooLong,
    TournamentOver,
    TooLateToJoin(Format),
    TournamentFull(Format),
    NotEntered,
    Withdrawn,
    BoardOnItsWay,

    UnknownButton,
    UnknownCommand,
    Flooding {
        seconds: u64,
    },
    /// The member's earlier costly requests are still being worked on.
    OneAtATime,
    Busy,
    Restarting,
    DiskFull,
    DatabaseLocked,
    DatabaseBroken,
    /// Discord would not take the answer.
    NotShown,
    Bug,
}

/// What works only in a server that the bot is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Challenges,
    Leaderboards,
    Tournaments,
    OthersHistory,
    Admin,
}

impl From<&StoreError> for Refusal {
    fn from(error: &StoreError) -> Refusal {
        if let StoreError::Full(_) = error {
            Refusal::DiskFull
        } else if let StoreError::Locked = error {
            Refusal::DatabaseLocked
        } else {
            Refusal::DatabaseBroken
        }
    }
}
