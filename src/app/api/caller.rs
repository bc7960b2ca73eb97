//! The people who make requests, and those whom they name.

use crate::app::api::{AdminRefusal, BoardAccess, Feature, Refusal};
use crate::game::{Game, GameId, Locale, PlayerId, ServerId};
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
    /// The member whom the command's option or the picker names.
    pub named: Option<Person>,
    /// Whether they are at the live board. Only this file asks, and flows ask what they may do.
    pub on_web: bool,
    /// The games whose `Open board` they have pressed.
    pub linked_games: Vec<GameId>,
}

/// The message whose button was pressed.
#[derive(Clone, Copy, Debug)]
pub struct Pressed {
    pub message: MessageId,
    /// False if the message has been updated since, and no longer has that button.
    pub button_still_shown: bool,
    pub is_private: bool,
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
            private: private || !self.can_post(),
            bot_installed: self.installed,
            ..Location::default()
        }
    }

    pub fn pressed_message(&self) -> Option<MessageId> {
        self.pressed.map(|pressed| pressed.message)
    }

    /// Returns whether the pressed button is still there. A page can press no other.
    pub fn button_still_shown(&self) -> bool {
        self.on_web
            || self
                .pressed
                .is_some_and(|pressed| pressed.button_still_shown)
    }

    /// Returns whether their answers are messages, which others may see and a board can move to.
    pub fn can_post(&self) -> bool {
        !self.on_web
    }

    /// Returns how many games a page of their history lists. In a message each has a button, and a row
    /// holds five.
    pub fn history_page_size(&self) -> usize {
        if self.on_web { 20 } else { 5 }
    }

    /// Returns whether their names and `server_locale` are fresh from Discord. A page has those
    /// that were stored when it signed in.
    pub fn is_up_to_date(&self) -> bool {
        !self.on_web
    }

    /// Returns whether they can play a game where they are. A game between members stays in its
    /// server or DM, where the other player can see it.
    pub fn can_play_here(&self, game: &Game, board: &Location) -> bool {
        !game.is_between_members() || self.is_at(board)
    }

    /// Returns whether they may see a game that is not theirs. Anyone can type a page's address, so a
    /// page watches only the games that its links were for, and those of tournaments.
    pub fn can_watch(&self, game: &Game, board: &Location) -> bool {
        let was_invited = !self.on_web
            || self.linked_games.contains(&game.id)
            || game.mode.tournament_game().is_some();
        was_invited && !board.private && self.is_at(board)
    }

    /// Returns false for a page, if the game is outside the server that it was signed in to.
    pub fn can_reach(&self, game: &Game, board: &Location) -> bool {
        !self.on_web || self.can_play_here(game, board)
    }

    pub fn access_to(&self, game: &Game, board: &Location) -> BoardAccess {
        if !self.on_web {
            return BoardAccess::Message;
        }
        // A rival may have only the message, so a move must be able to reach it.
        let reaches_rival = !game.is_between_members()
            || (board.can_be_edited() && self.is_at(board) && !game.position_was_refused());
        match game.acting_side(self.player) {
            Some(side) if reaches_rival => BoardAccess::Play(side),
            Some(_) => BoardAccess::PlayInDiscord,
            None => BoardAccess::Watch,
        }
    }

    /// Returns the member with this id, if the request came with their details.
    pub fn named(&self, id: PlayerId) -> Option<&Person> {
        self.named.as_ref().filter(|person| person.id == id)
    }

    /// Returns the caller's server, if they have Manage Server there.
    pub fn require_admin(&self) -> Result<ServerId, Refusal> {
        let server = self.require_installed_server(Feature::Admin)?;
        if self.manages_server {
            Ok(server)
        } else {
            Err(AdminRefusal::NotAdmin.into())
        }
    }

    /// Returns the caller's server, if they may run its tournaments.
    pub fn require_organiser(&self) -> Result<ServerId, Refusal> {
        let server = self.require_installed_server(Feature::Admin)?;
        if self.manages_server || self.manages_events {
            Ok(server)
        } else {
            Err(AdminRefusal::NotOrganiser.into())
        }
    }
}

/// Someone named in a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub id: PlayerId,
    pub names: Names,
    pub is_bot: bool,
}
