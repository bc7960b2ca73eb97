//! What a front end is given to send, and what it hands back to say how that went.

use crate::app::api::{FirstPost, Page};
use crate::game::tournament::Tournament;
use crate::game::{ChallengeId, Game, GameId, Locale, PlayerId};
use crate::store::{
    Audience, ChannelId, JobId, Location, MemberRole, MessageId, PostError, QueuedJob, RoleError,
};

/// An outbox job, ready for a front end to send and then report.
#[derive(Clone, Debug)]
pub struct Outgoing {
    pub job: QueuedJob,
    pub channel: ChannelId,
    pub change: Change,
    pub locale: Locale,
    /// Orders it among the updates of its message, as [`Reply::number`] does.
    pub number: u64,
    pub receipt: Receipt,
}

/// What a front end is to do in a channel.
#[derive(Clone, Debug)]
pub enum Change {
    Post(Page),
    Edit(MessageId, Page),
    Delete(MessageId),
    /// Opens a thread on this message, named for the tournament.
    OpenThread(MessageId, Tournament),
    /// The front end must first check that the role may still be given.
    GiveRole(MemberRole),
    TakeRole(MemberRole),
}

/// A job's change and its channel, or `None` for a job that is no longer needed.
pub type Prepared = Option<(ChannelId, Change)>;

/// Identifies a send. A front end hands it back, unread, with the [`SendResult`].
#[derive(Clone, Copy, Debug)]
pub enum Receipt {
    /// A reply that shows a board in a new message.
    NewBoard {
        game: GameId,
        revision: u32,
        awaited: Option<AwaitedPosition>,
        location: Location,
        replaces: Option<OldCopy>,
    },
    /// A reply that updates a board's message. `fallback` redraws the board if the reply is lost.
    Redraw {
        game: GameId,
        awaited: Option<AwaitedPosition>,
        fallback: Option<JobId>,
    },
    Challenge(ChallengeId),
    PublicReplay(GameId),
    DuelCard(GameId, Audience),
    PuzzlePost(PlayerId),
    Job(QueuedJob, Option<AwaitedPosition>),
    /// A job that is sent while its caller waits.
    FirstPost(QueuedJob, FirstPost),
}

/// How a send went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendResult {
    /// It arrived. The id is that of the message or the new thread, if it is known.
    Sent(Option<MessageId>),
    /// Its files were refused, and its text arrived without them.
    SentWithoutFiles(Option<MessageId>),
    /// It was not sent, because a newer update of the same message makes it needless.
    Superseded,
    /// It may or may not have arrived.
    Unknown,
    /// It did not arrive, because of an outage or a timeout.
    Unavailable,
    RateLimited,
    /// Discord takes no more edits of an old message just now.
    TooManyEdits,
    MessageGone,
    /// The message is in a thread that has archived itself.
    Archived,
    Refused(PostError),
    RoleRefused(RoleError),
}

impl SendResult {
    pub fn is_sent(self) -> bool {
        matches!(self, SendResult::Sent(_) | SendResult::SentWithoutFiles(_))
    }

    /// Returns the message or thread that was made, if its id is known.
    pub fn message(self) -> Option<MessageId> {
        match self {
            SendResult::Sent(message) | SendResult::SentWithoutFiles(message) => message,
            _ => None,
        }
    }

    /// Returns whether sending the same again later may succeed.
    pub fn is_transient(self) -> bool {
        matches!(
            self,
            SendResult::Unknown
                | SendResult::Unavailable
                | SendResult::RateLimited
                | SendResult::TooManyEdits
        )
    }
}

impl Receipt {
    /// Returns whether this result can be recorded in some later transaction. Most presses end so,
    /// and then cost one commit and not two.
    pub fn can_wait(self, result: SendResult) -> bool {
        matches!(self, Receipt::Redraw { .. }) && result.is_sent()
    }

    /// Returns whether the outbox repairs the message if this reply is lost.
    pub fn has_fallback(self) -> bool {
        matches!(
            self,
            Receipt::Redraw {
                fallback: Some(_),
                ..
            }
        )
    }
}

/// The copy of a board that a new copy replaces.
#[derive(Clone, Copy, Debug)]
pub struct OldCopy {
    pub location: Location,
    pub action: OldCopyAction,
}

/// What happens to an old copy once the new one has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OldCopyAction {
    LinkToNew,
    Delete,
}

/// One position of a game whose clock is waiting for it to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AwaitedPosition {
    pub game: GameId,
    pub revision: u32,
}

impl AwaitedPosition {
    /// Returns the game's current position, if its clock is waiting.
    pub fn of(game: &Game) -> Option<AwaitedPosition> {
        game.clock_is_waiting().then_some(AwaitedPosition {
            game: game.id,
            revision: game.revision,
        })
    }
}
