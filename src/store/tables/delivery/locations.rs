//! Which message shows each board, challenge and tournament card.

use rusqlite::{Row, named_params, params};

use crate::game::{ChallengeId, GameId, ServerId, TournamentId, id_types};
use crate::store::{Reader, StoreResult, Writer};

id_types!(ChannelId, MessageId);

/// Where a board, a challenge or a card is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Location {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// `None` until the message is known, and after its channel has been deleted.
    pub message: Option<MessageId>,
    /// Counts the times that a board has been posted again, to recognise presses on older copies.
    pub copy: u32,
    /// Whether this copy is known to have been shown. Until it is, the previous copy still plays.
    pub shown: bool,
    pub private: bool,
    /// Whether the player asked for a public board, which a quiet server then allows.
    pub always_public: bool,
    /// Whether the bot is a member there, and so can post and edit without being asked.
    pub bot_installed: bool,
}

/// Where a tournament is held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TournamentLocation {
    pub server: ServerId,
    pub channel: ChannelId,
    pub card: Option<MessageId>,
    pub thread: Option<ChannelId>,
    /// The message that announces the result.
    pub podium: Option<MessageId>,
}

impl Location {
    /// Returns whether the bot can redraw the message when nobody has pressed anything.
    pub fn can_be_edited(&self) -> bool {
        self.bot_installed && !self.private
    }

    /// Returns the server whose time zone and leaderboards apply.
    pub fn installed_server(&self) -> Option<ServerId> {
        self.server.filter(|_| self.bot_installed)
    }
}

impl TournamentLocation {
    /// Returns the channel that the tournament's boards are posted in.
    pub fn board_channel(&self) -> ChannelId {
        self.thread.unwrap_or(self.channel)
    }

    pub fn of_card(&self) -> Location {
        Location {
            server: Some(self.server),
            channel: self.channel,
            message: self.card,
            bot_installed: true,
            ..Location::default()
        }
    }
}

fn read_message(row: &Row) -> rusqlite::Result<Location> {
    Ok(Location {
        server: row.get("server")?,
        channel: row.get("channel")?,
        message: row.get("message")?,
        bot_installed: row.get("reachable")?,
        ..Location::default()
    })
}

// Each query returns the default, which has no message, for a row that has been deleted.
impl Reader<'_> {
    pub fn board_location(self, game: GameId) -> StoreResult<Location> {
        let sql = "SELECT server, channel, message, copy, shown, private, always_public, reachable
                   FROM games WHERE id = ?";
        let read = |row: &Row| {
            Ok(Location {
                copy: row.get("copy")?,
                shown: row.get("shown")?,
                private: row.get("private")?,
                always_public: row.get("always_public")?,
                ..read_message(row)?
            })
        };
        Ok(self.one(sql, [game], read)?.unwrap_or_default())
    }

    pub fn challenge_location(self, id: ChallengeId) -> StoreResult<Location> {
        let sql = "SELECT nullif(server, 0) AS server, channel, message, reachable
                   FROM challenges WHERE id = ?";
        Ok(self.one(sql, [id], read_message)?.unwrap_or_default())
    }

    pub fn tournament_location(self, id: TournamentId) -> StoreResult<TournamentLocation> {
        let sql = "SELECT server, channel, card, thread, podium FROM tournaments WHERE id = ?";
        let read = |row: &Row| {
            Ok(TournamentLocation {
                server: row.get("server")?,
                channel: row.get("channel")?,
                card: row.get("card")?,
                thread: row.get("thread")?,
                podium: row.get("podium")?,
            })
        };
        Ok(self.one(sql, [id], read)?.unwrap_or_default())
    }
}

impl Writer<'_> {
    pub fn save_board_location(self, game: GameId, location: Location) -> StoreResult {
        self.run("UPDATE games SET server = :server, channel = :channel, message = :message, copy = :copy,
                 shown = :shown, private = :private, always_public = :always_public, reachable = :reachable
             WHERE id = :id",
named_params! {
                ":id": game,
                ":server": location.server,
                ":channel": location.channel,
                ":message": location.message,
                ":copy": location.copy,
                ":shown": location.shown,
                ":private": location.private,
                ":always_public": location.always_public,
                ":reachable": location.bot_installed,
            })
    }

    pub fn save_challenge_message(self, id: ChallengeId, message: MessageId) -> StoreResult {
        self.run(
            "UPDATE challenges SET message = ? WHERE id = ?",
            params![message, id],
        )
    }

    pub fn save_card(self, id: TournamentId, card: Option<MessageId>) -> StoreResult {
        self.run(
            "UPDATE tournaments SET card = ? WHERE id = ?",
            params![card, id],
        )
    }

    /// Records whether the bot has posted a tournament's card again by itself. Returns true if that
    /// changed.
    pub fn set_card_reposted(self, id: TournamentId, reposted: bool) -> StoreResult<bool> {
        let sql = "UPDATE tournaments SET card_reposted = ?1 WHERE id = ?2 AND card_reposted != ?1";
        Ok(self.count_changes(sql, params![reposted, id])? > 0)
    }

    pub fn save_podium(self, id: TournamentId, podium: MessageId) -> StoreResult {
        self.run(
            "UPDATE tournaments SET podium = ? WHERE id = ?",
            params![podium, id],
        )
    }

    pub fn save_thread(self, id: TournamentId, thread: Option<ChannelId>) -> StoreResult {
        self.run(
            "UPDATE tournaments SET thread = ? WHERE id = ?",
            params![thread, id],
        )
    }
}
