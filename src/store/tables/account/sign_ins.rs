//! Tickets and sign-ins for the live board. Each is stored under a hash of its secret.

use rusqlite::{named_params, params};

use crate::game::{GameId, Locale, PlayerId, ServerId, Timestamp};
use crate::store::{ChannelId, Reader, StoreResult, Writer};

/// Who a secret stands for, and where they asked for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignIn {
    /// A ticket is the secret in a link. Its one use is to be exchanged for a browser's own secret.
    pub is_ticket: bool,
    pub player: PlayerId,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    pub installed: bool,
    pub locale: Locale,
    pub game: Option<GameId>,
    pub expires_at: Timestamp,
    /// When Discord last said that the player was a member of the server.
    pub member_seen_at: Timestamp,
}

impl Reader<'_> {
    pub fn sign_in(self, hash: &str, now: Timestamp) -> StoreResult<Option<SignIn>> {
        let sql = "SELECT * FROM web_sign_ins WHERE hash = ? AND expires_at > ?";
        self.one(sql, params![hash, now], |row| {
            Ok(SignIn {
                is_ticket: row.get("is_ticket")?,
                player: row.get("player")?,
                server: row.get("server")?,
                channel: row.get("channel")?,
                installed: row.get("installed")?,
                locale: Locale(row.get("locale")?),
                game: row.get("game")?,
                expires_at: row.get("expires_at")?,
                member_seen_at: row.get("member_seen_at")?,
            })
        })
    }

    /// Returns the games whose links have signed a player in.
    pub fn linked_games(self, player: PlayerId) -> StoreResult<Vec<GameId>> {
        let sql = "SELECT DISTINCT game FROM web_sign_ins WHERE player = ? AND game IS NOT NULL";
        self.all(sql, [player], |row| row.get(0))
    }

    /// Returns the signed-in members of the bot's servers who were last seen there before this time.
    pub fn members_unseen_since(self, time: Timestamp) -> StoreResult<Vec<(ServerId, PlayerId)>> {
        let sql = "SELECT DISTINCT server, player FROM web_sign_ins
                   WHERE installed AND server IS NOT NULL AND member_seen_at < ?";
        self.all(sql, [time], |row| row.try_into())
    }
}

impl Writer<'_> {
    pub fn add_sign_in(self, hash: &str, sign_in: &SignIn) -> StoreResult {
        self.run(
            "INSERT INTO web_sign_ins (hash, is_ticket, player, server, channel, installed, locale, game, expires_at, member_seen_at)
             VALUES (:hash, :is_ticket, :player, :server, :channel, :installed, :locale, :game, :expires_at, :member_seen_at)",
            named_params! {
                ":hash": hash,
                ":is_ticket": sign_in.is_ticket,
                ":player": sign_in.player,
                ":server": sign_in.server,
                ":channel": sign_in.channel,
                ":installed": sign_in.installed,
                ":locale": sign_in.locale.0,
                ":game": sign_in.game,
                ":expires_at": sign_in.expires_at,
                ":member_seen_at": sign_in.member_seen_at,
            },
        )
    }

    pub fn record_member_seen(
        self,
        server: ServerId,
        player: PlayerId,
        now: Timestamp,
    ) -> StoreResult {
        let sql = "UPDATE web_sign_ins SET member_seen_at = ? WHERE server = ? AND player = ?";
        self.run(sql, params![now, server, player])
    }

    pub fn take_server_from_sign_ins(self, server: ServerId, player: PlayerId) -> StoreResult {
        let sql =
            "UPDATE web_sign_ins SET server = NULL, installed = 0 WHERE server = ? AND player = ?";
        self.run(sql, params![server, player])
    }

    pub fn delete_sign_in(self, hash: &str) -> StoreResult {
        self.run("DELETE FROM web_sign_ins WHERE hash = ?", [hash])
    }

    pub fn delete_sign_ins_of(self, player: PlayerId) -> StoreResult {
        self.run("DELETE FROM web_sign_ins WHERE player = ?", [player])
    }

    pub fn delete_expired_sign_ins(self, now: Timestamp) -> StoreResult {
        self.run("DELETE FROM web_sign_ins WHERE expires_at <= ?", [now])
    }
}
