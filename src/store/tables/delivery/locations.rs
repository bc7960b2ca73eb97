//! Which message shows each board, challenge and tournament card.

use rusqlite::{Row, named_params, params};

use crate::game::tournament::Tournament;
use crate::game::{Challenge, ChallengeId, Game, GameId, ServerId, TournamentId, id_types};
use crate::store::{Reader, StoreResult, Writer};

id_types!(ChannelId, MessageId);

/// Where a board, a challenge or a card is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Location {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub posted: Posted,
    /// Counts the times that a board has been posted again, to recognise presses on older copies.
    pub copy: u32,

    pub private: bool,
    /// Whether the player asked for a public board, which a quiet server then allows.
    pub always_public: bool,
    /// Whether the bot is a member there, and so can post and edit without being asked.
    pub bot_installed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Posted {
    /// The message is not known to have arrived. Until it is, a board's previous copy still plays.
    #[default]
    Pending,
    At(MessageId),
    /// It was shown, but the bot has no message to edit: its channel is gone, or its id never came.
    Missing,
}

impl Posted {
    /// Returns the state of a message that has been shown.
    pub fn shown_in(message: Option<MessageId>) -> Posted {
        message.map_or(Posted::Missing, Posted::At)
    }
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
    pub fn message(&self) -> Option<MessageId> {
        match self.posted {
            Posted::At(message) => Some(message),
            Posted::Pending | Posted::Missing => None,
        }
    }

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
            posted: self.card.map_or(Posted::Pending, Posted::At),
            bot_installed: true,
            ..Location::default()
        }
    }
}

fn read_message(row: &Row) -> rusqlite::Result<Location> {
    let posted = match row.get("message")? {
        Some(message) => Posted::At(message),
        None if row.get("shown")? => Posted::Missing,
        None => Posted::Pending,
    };
    Ok(Location {
        server: row.get("server")?,
        channel: row.get("channel")?,
        posted,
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

                private: row.get("private")?,
                always_public: row.get("always_public")?,
                ..read_message(row)?
            })
        };
        Ok(self.one(sql, [game], read)?.unwrap_or_default())
    }

    pub fn game_shown_in(self, message: MessageId) -> StoreResult<Option<Game>> {
        let id = self.one("SELECT id FROM games WHERE message = ?", [message], |row| {
            row.get(0)
        })?;
        id.map_or(Ok(None), |id| self.game(id))
    }

    pub fn challenge_shown_in(self, message: MessageId) -> StoreResult<Option<Challenge>> {
        let id = self.one(
            "SELECT id FROM challenges WHERE message = ?",
            [message],
            |row| row.get(0),
        )?;
        id.map_or(Ok(None), |id| self.challenge(id))
    }

    pub fn tournament_shown_in(self, message: MessageId) -> StoreResult<Option<Tournament>> {
        let id = self.one(
            "SELECT id FROM tournaments WHERE ? IN (card, podium)",
            [message],
            |row| row.get(0),
        )?;
        id.map_or(Ok(None), |id| self.tournament(id))
    }

    pub fn challenge_location(self, id: ChallengeId) -> StoreResult<Location> {
        let sql = "SELECT nullif(server, 0) AS server, channel, message, false AS shown, reachable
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
                ":message": location.message(),
                ":copy": location.copy,
                ":shown": location.posted != Posted::Pending,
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
