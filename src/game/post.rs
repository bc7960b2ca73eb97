use super::{ChannelId, MessageId, ServerId};

/// Where a board or a challenge is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Post {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    /// Rises each time the board is posted afresh, so that presses on older copies can be told apart.
    pub copy: u32,
    /// Whether this copy is known to have been shown. Until it is, the one before still plays.
    pub shown: bool,
    pub private: bool,
    /// Whether the bot is a member there, and so can post and edit without being asked.
    pub reachable: bool,
}

impl Post {
    /// Whether the bot can redraw it when nobody has pressed anything.
    pub fn can_be_edited(&self) -> bool {
        self.reachable && !self.private
    }

    /// The server whose time zone and leaderboards apply.
    pub fn installed_server(&self) -> Option<ServerId> {
        if self.reachable { self.server } else { None }
    }
}
