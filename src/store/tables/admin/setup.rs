//! Servers' settings.

use chrono::NaiveDate;
use rusqlite::{Row, named_params, params};
use strum::{EnumString, IntoStaticStr};

use crate::game::{Locale, ServerId, Timestamp, Zone};
use crate::store::{ChannelId, Reader, RoleError, RoleId, StoreResult, Writer};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Server {
    pub id: ServerId,
    pub zone: Zone,
    pub daily_channel: Option<ChannelId>,
    /// The latest date whose card has been put in the outbox.
    pub posted_date: Option<NaiveDate>,
    /// When the next card is due, or `None` while the cards are off or resting.
    pub post_due_at: Option<Timestamp>,
    /// The hour of the server's day at which the daily card is made.
    pub post_hour: u8,
    /// How many daily cards in a row have had no player.
    pub empty_posts: u8,
    /// Where and why the latest daily card failed, if it did.
    pub post_error: Option<(ChannelId, PostError)>,
    pub language: Option<Locale>,
    pub quiet: bool,
    pub champion_role: Option<RoleId>,
    /// Why that role last failed to move, if it did.
    pub role_error: Option<RoleError>,
    /// The role that posts ping, and that members may take for themselves.
    pub ping_role: Option<RoleId>,
}

impl Server {
    /// The hour at which the last duels of the day before close.
    pub const DEFAULT_POST_HOUR: u8 = 1;
}

/// Why Discord will not take a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum PostError {
    #[strum(serialize = "channel gone")]
    ChannelGone,
    /// The bot cannot see the channel, or is not in the server.
    #[strum(serialize = "no access")]
    NoAccess,
    /// The message to be edited has been deleted, or its thread archived.
    #[strum(serialize = "message gone")]
    MessageGone,
    /// Anything else, usually a missing permission.
    Refused,
}

impl Reader<'_> {
    /// Returns a server's settings, with the defaults if it has set none.
    pub fn server(self, id: ServerId) -> StoreResult<Server> {
        let read = |row: &Row| {
            Ok(Server {
                id,
                // Fall back to UTC, or an unknown zone would lock the admin out of the command that
                // fixes it.
                zone: Zone::named(row.get_ref("timezone")?.as_str()?).unwrap_or_else(Zone::utc),
                daily_channel: row.get("daily_channel")?,
                posted_date: row.get("posted_date")?,
                post_due_at: row.get("post_due_at")?,
                post_hour: row.get("post_hour")?,
                empty_posts: row.get("empty_posts")?,
                post_error: Option::zip(row.get("failed_channel")?, row.get("post_failure")?),
                language: row.get("language")?,
                quiet: row.get("quiet")?,
                champion_role: row.get("champion_role")?,
                role_error: row.get("role_fault")?,
                ping_role: row.get("ping_role")?,
            })
        };
        let sql =
            "SELECT timezone, daily_channel, posted_date, post_due_at, post_failure, failed_channel,
                          language, quiet, champion_role, role_fault, ping_role, post_hour, empty_posts
                   FROM servers WHERE id = ?";
        Ok(self.one(sql, [id], read)?.unwrap_or_else(|| Server {
            id,
            zone: Zone::utc(),
            daily_channel: None,
            posted_date: None,
            post_due_at: None,
            post_hour: Server::DEFAULT_POST_HOUR,
            empty_posts: 0,
            post_error: None,
            language: None,
            quiet: false,
            champion_role: None,
            role_error: None,
            ping_role: None,
        }))
    }

    /// Returns a server's time zone, or UTC outside a server.
    pub fn zone(self, server: Option<ServerId>) -> StoreResult<Zone> {
        match server {
            Some(server) => Ok(self.server(server)?.zone),
            None => Ok(Zone::utc()),
        }
    }

    /// Returns every time zone that a server has set.
    pub fn zones_in_use(self) -> StoreResult<Vec<Zone>> {
        let names: Vec<String> = self.all("SELECT DISTINCT timezone FROM servers", [], |row| {
            row.get(0)
        })?;
        Ok(names.iter().filter_map(|name| Zone::named(name)).collect())
    }

    pub fn servers_due_a_post(self, now: Timestamp, limit: u32) -> StoreResult<Vec<ServerId>> {
        self.all(
            "SELECT id FROM servers WHERE post_due_at <= ? LIMIT ?",
            params![now, limit],
            |row| row.get(0),
        )
    }

    pub fn is_quiet(self, server: Option<ServerId>) -> StoreResult<bool> {
        match server {
            Some(server) => Ok(self.server(server)?.quiet),
            None => Ok(false),
        }
    }
}

impl Writer<'_> {
    pub fn save_server(self, server: &Server) -> StoreResult {
        let (failed_channel, post_error) = server.post_error.unzip();
        self.run(
            "INSERT INTO servers (id, timezone, daily_channel, posted_date, post_due_at, post_failure, failed_channel,
                                  language, quiet, champion_role, role_fault, ping_role, post_hour, empty_posts)
             VALUES (:id, :timezone, :daily_channel, :posted_date, :post_due_at, :post_failure, :failed_channel,
                     :language, :quiet, :champion_role, :role_fault, :ping_role, :post_hour, :empty_posts)
             ON CONFLICT DO UPDATE SET timezone = :timezone, daily_channel = :daily_channel,
                 posted_date = :posted_date, post_due_at = :post_due_at, post_failure = :post_failure,
                 failed_channel = :failed_channel, quiet = :quiet, champion_role = :champion_role,
                 role_fault = :role_fault, language = :language, ping_role = :ping_role, post_hour = :post_hour,
                 empty_posts = :empty_posts",
            named_params! {
                ":id": server.id,
                ":timezone": server.zone.name(),
                ":daily_channel": server.daily_channel,
                ":posted_date": server.posted_date,
                ":post_due_at": server.post_due_at,
                ":post_failure": post_error,
                ":failed_channel": failed_channel,
                ":language": server.language,
                ":quiet": server.quiet,
                ":champion_role": server.champion_role,
                ":role_fault": server.role_error,
                ":ping_role": server.ping_role,
                ":post_hour": server.post_hour,
                ":empty_posts": server.empty_posts,
            },
        )
    }

    /// Makes a server's daily card due, if the cards are resting.
    pub fn wake_daily_card(self, id: ServerId, now: Timestamp) -> StoreResult {
        self.run(
            "UPDATE servers SET post_due_at = ?, empty_posts = 0
             WHERE id = ? AND daily_channel IS NOT NULL AND post_due_at IS NULL",
            params![now, id],
        )
    }

    pub fn postpone_daily_card(self, id: ServerId, until: Timestamp) -> StoreResult {
        self.run(
            "UPDATE servers SET post_due_at = ? WHERE id = ?",
            params![until, id],
        )
    }
}
