//! Why a request is refused, grouped by feature.

use crate::app::api::{ListedGame, NamedGame, Start};
use crate::engine::Level;
use crate::game::time::typed_time::TimeError;
use crate::game::tournament::Format;
use crate::game::{BadSetup, ChallengeState, GameError, Timestamp, Zone};
use crate::rules::NotationError;
use crate::store::{Location, RoleError, StoreError};

/// Why a request was not carried out.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// The game itself rejected the action. The game is included, to name its players and legal
    /// pits.
    Game(GameError, Box<NamedGame>),
    Setup(BadSetup),
    Play(PlayRefusal),
    Challenge(ChallengeRefusal),
    Learning(LearningRefusal),
    Account(AccountRefusal),
    Admin(AdminRefusal),
    Tournament(TournamentRefusal),
    System(SystemRefusal),
    NeedsServer(Feature),
}

/// A refusal that concerns starting, finding or reaching a game.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayRefusal {
    /// Several open games are equally likely to be meant.
    WhichGame(Vec<ListedGame>),
    /// This game would have to be resigned to make room for the start.
    NoFreeSlot {
        game: Box<ListedGame>,
        start: Start,
    },

    Onlooker,
    GameGone,
    GameDamaged,
    Elsewhere(Location),

    Locked {
        level: Level,
        unlocked: Level,
    },
    NoOpenGame,
    NoFinishedGame,
    NoSuchGame,
    Banned,
    RivalBanned {
        name: String,
    },
    BoardOnItsWay,
    /// The live board can only watch this game, because the bot cannot edit its message.
    OnlyInDiscord,
    SageNeedsClassic,
    /// The ladder has no Avalanche from the usual board.
    AvalancheNeedsProvedStart,
    DuelAlreadyShared,
}

/// A refusal that concerns a challenge or a rematch.
#[derive(Clone, Debug, PartialEq)]
pub enum ChallengeRefusal {
    ChallengedSelf,
    ChallengedBot,
    ChallengesOff {
        name: String,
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
    RematchBegan(Location),
    NotYourOffer,
    /// Discord made the answer private, so the other player cannot see it.
    ForcedPrivate,
}

/// A refusal that concerns a review, a replay or a hint.
#[derive(Clone, Debug, PartialEq)]
pub enum LearningRefusal {
    StillPlaying,
    NoMoves,
    /// The game passed through the start of a duel that can still be played.
    MeetsOpenDuel {
        until: Timestamp,
    },
    DuelStillOpen {
        until: Timestamp,
    },
    ReviewWouldHelp,
    HintWouldHelp,
    ReviewQueueFull,
    UnknownPuzzle,
    IdAndIdea,
    PuzzleAlreadyShared {
        until: Timestamp,
    },
    BadPosition(NotationError),
    /// A member's analysis begins at a position that is not a known start.
    UnknownStart,
    /// This sowing of a line, from 1, cannot be played.
    IllegalMove {
        number: usize,
    },
    LineTooLong,
}

/// A refusal that concerns a player's records or data.
#[derive(Clone, Debug, PartialEq)]
pub enum AccountRefusal {
    BotStats,
    ExportTooLarge,
}

/// A refusal that concerns an admin's command.
#[derive(Clone, Debug, PartialEq)]
pub enum AdminRefusal {
    NotAdmin,
    UnknownZone {
        typed: String,
        nearest: Vec<String>,
    },
    CancelOwnGames,
    BanSelf,
    /// An admin tried to lift a ban or a hide of their own.
    LiftOwnSanction,
    SanctionedBot,
    ReasonTooLong,
    NotOrganiser,
    PostHourOutOfRange,
    /// The `ping-role` and the champion's role are the same.
    SameRole,
    NoPingRole,
    Role(RoleError),
}

/// A refusal that concerns announcing, joining or leaving a tournament.
#[derive(Clone, Debug, PartialEq)]
pub enum TournamentRefusal {
    NoTournament,
    TooManyTournaments,
    StartsAndAt,
    /// `at` was refused. It is read in this zone.
    BadTime(TimeError, Zone),
    StartOutOfRange,
    LengthOutOfRange,
    KnockoutHasNoLength,
    NameHasMarkup,
    NameTooLong,
    NoteTooLong,
    TournamentOver,
    TooLateToJoin(Format),
    TournamentFull(Format),
    NotEntered,
    Withdrawn,
}

/// A refusal that concerns the bot itself, whatever was asked.
#[derive(Clone, Debug, PartialEq)]
pub enum SystemRefusal {
    UnknownButton,
    /// A page asked for something that it was not offered.
    UnknownAddress,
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

macro_rules! into_refusal {
    ($($variant:ident($group:ty)),*) => {$(
        impl From<$group> for Refusal {
            fn from(refusal: $group) -> Refusal {
                Refusal::$variant(refusal)
            }
        }
    )*};
}

into_refusal!(
    Setup(BadSetup),
    Play(PlayRefusal),
    Challenge(ChallengeRefusal),
    Learning(LearningRefusal),
    Account(AccountRefusal),
    Admin(AdminRefusal),
    Tournament(TournamentRefusal),
    System(SystemRefusal)
);

/// A feature that works only in a server that has the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    Challenges,
    Leaderboards,
    Tournaments,
    OthersHistory,
    Admin,
}

impl From<&StoreError> for SystemRefusal {
    fn from(error: &StoreError) -> SystemRefusal {
        match error {
            StoreError::Full(_) => SystemRefusal::DiskFull,
            StoreError::Locked => SystemRefusal::DatabaseLocked,
            _ => SystemRefusal::DatabaseBroken,
        }
    }
}
