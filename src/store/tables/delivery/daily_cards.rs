//! The messages of each server's latest daily cards.

use chrono::NaiveDate;
use rusqlite::params;

use crate::game::time::dates;
use crate::game::{ServerId, Timestamp};
use crate::store::{ChannelId, MessageId, Reader, StoreResult, Writer};

#[derive(Clone, Copy, Debug)]
pub struct DailyCard {
    pub server: ServerId,
    pub date: NaiveDate,
    pub channel: ChannelId,
    /// `None` once the message can no longer be edited.
    pub message: Option<MessageId>,
    /// Whether it also names last month's top three.
    pub with_month: bool,
    /// When it was last posted or edited.
    pub edited_at: Timestamp,
}

impl Reader<'_> {
    /// Returns a server's cards of this date and later.
    pub fn daily_cards_from(
        self,
        server: ServerId,
        date: NaiveDate,
    ) -> StoreResult<Vec<DailyCard>> {
        let sql = "SELECT date, channel, message, with_month, edited_at FROM daily_cards WHERE server = ? AND date >= ?";
        self.all(sql, params![server, date], |row| {
            Ok(DailyCard {
                server,
                date: row.get("date")?,
                channel: row.get("channel")?,
                message: row.get("message")?,
                with_month: row.get("with_month")?,
                edited_at: row.get("edited_at")?,
            })
        })
    }

    pub fn daily_card(self, server: ServerId, date: NaiveDate) -> StoreResult<Option<DailyCard>> {
        let cards = self.daily_cards_from(server, date)?;
        Ok(cards.into_iter().find(|card| card.date == date))
    }
}

impl Writer<'_> {
    /// Saves a card, and forgets those before the previous date's, whose results are final.
    pub fn save_daily_card(self, card: DailyCard) -> StoreResult {
        self.run(
            "DELETE FROM daily_cards WHERE server = ? AND date < ?",
            params![card.server, dates::day_before(card.date)],
        )?;
        self.run(
            "INSERT OR REPLACE INTO daily_cards (server, date, channel, message, with_month, edited_at)
             VALUES (?, ?, ?, ?, ?, ?)",
            params![card.server, card.date, card.channel, card.message, card.with_month, card.edited_at],
        )
    }
}
