//! What a server's admins and organisers can ask for.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::app::api::{LanguageChoice, Person};
use crate::game::Pace;
use crate::game::tournament::Format;
use crate::store::{ChannelId, RoleId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Admin {
    Setup(SetupChanges),
    Tournament(TournamentPlan),

    /// The permissions that the bot lacks in this channel.
    Check(Vec<Permission>),
    Activity,
    Cancel(Person),
    Hide {
        member: Person,
        reason: Option<String>,
    },
    Unhide(Person),
    Ban {
        member: Person,
        refund: bool,
        reason: Option<String>,
    },
    Unban(Person),
    /// Takes a member out of the server's open tournaments.
    Remove(Person),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SetupChanges {
    pub timezone: Option<String>,
    pub daily_channel: Option<ChannelId>,
    pub language: Option<LanguageChoice>,
    pub quiet: Option<bool>,
    pub post_hour: Option<i64>,
    /// The front end must have checked that these two roles may be given.
    pub champion_role: Option<RoleId>,
    pub ping_role: Option<RoleId>,
    /// Whether the front end found that the bot may not ping `ping_role`.
    pub cannot_ping: bool,
    /// A setting to clear. It is cleared before the other changes are applied.
    pub clear: Option<ServerSetting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ServerSetting {
    Timezone,
    DailyChannel,
    Language,
    Quiet,
    ChampionRole,
    PostHour,
    PingRole,
}

/// What an organiser asked for. `starts` and `length` are in minutes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentPlan {
    pub format: Format,
    pub starts: Option<i64>,
    pub length: Option<i64>,
    pub pace: Pace,
    pub name: Option<String>,
    /// The start, as it was typed.
    pub at: Option<String>,
    pub weekly: bool,
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
    AttachFiles,
    CreatePublicThreads,
    /// Send Messages in Threads, when the channel itself is not a thread.
    SendMessagesInNewThreads,
    ManageRoles,
}

pub const MAX_REASON_LENGTH: usize = 100;

/// Returns typed text with single spaces between its words, or `None` if it has no words.
pub fn one_line(typed: Option<&str>) -> Option<String> {
    let words: Vec<&str> = typed?.split_whitespace().collect();
    (!words.is_empty()).then(|| words.join(" "))
}
