//! The people who make requests, and those whom they name.

use crate::app::api::{Feature, Refusal};
use crate::game::{Locale, PlayerId, ServerId};
use crate::store::{ChannelId, Location, MessageId, Names, RoleId};

/// Who is asking, and where.
#[derive(Clone, Debug, Default)]
pub struct Caller {
    pub player: PlayerId,
    pub names: Names,
    /// The locale of their Discord client.
    pub locale: Locale,
    pub server: Option<ServerId>,
    pub server_locale: Locale,
    pub channel: ChannelId,
    /// Whether the bot is a member here. False if it is present only as the caller's own app.
    pub installed: bool,
    /// Whether this is a DM or group DM with other people, as opposed to the DM with the bot.
    pub in_shared_dm: bool,
    pub manages_server: bool,
    pub manages_events: bool,
    pub manages_roles: bool,
    pub roles: Vec<RoleId>,
    pub pressed: Option<Pressed>,
    /// Whether they are at the live board, which posts no message and moves none.
    pub on_web: bool,
}

/// The message whose button was pressed.
#[derive(Clone, Copy, Debug)]
pub struct Pressed {
    pub message: MessageId,
    /// False if the message has been updated since, and no longer has that button.
    pub button_still_shown: bool,
}

impl Caller {
    /// Returns the player at this machine, who is in no server.
    pub fn local(name: String, locale: Locale) -> Caller {
        Caller {
            player: PlayerId::LOCAL,
            names: Names {
                account: name,
                nickname: None,
            },
            locale,
            ..Caller::default()
        }
    }

    /// Returns the server whose time zone and leaderboards apply.
    pub fn installed_server(&self) -> Option<ServerId> {
        if self.installed { self.server } else { None }
    }

    pub fn require_installed_server(&self, feature: Feature) -> Result<ServerId, Refusal> {
        self.installed_server().ok_or(Refusal::NeedsServer(feature))
    }

    /// Returns whether other people can see what is posted here.
    pub fn has_audience(&self) -> bool {
        self.server.is_some() || self.in_shared_dm
    }

    /// Returns whether the caller is in the location's server, or in its DM if it has no server.
    pub fn is_at(&self, location: &Location) -> bool {
        location.server == self.server
            && (self.server.is_some() || location.channel == self.channel)
    }

    /// Returns a location in the caller's channel, for a message that is yet to be sent.
    pub fn new_location(&self, private: bool) -> Location {
        Location {
            server: self.server,
            channel: self.channel,
            private: private || self.on_web,
            bot_installed: self.installed,
            ..Location::default()
        }
    }

    pub fn pressed_message(&self) -> Option<MessageId> {
        self.pressed.map(|pressed| pressed.message)
    }

    pub fn button_still_shown(&self) -> bool {
        self.pressed
            .is_some_and(|pressed| pressed.button_still_shown)
    }
}

/// Someone named in a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
    pub names: Names,
    pub is_bot: bool,
}
