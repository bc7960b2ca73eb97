//! Each date's start, each player's tries, and the streaks that follow from them.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use rusqlite::{Row, params};

use crate::engine::BestLine;
use crate::game::duel::streak::{DuelDay, Streak};
use crate::game::duel::{self, DuelResult, Finish};
use crate::game::time::dates;
use crate::game::{GameId, PlayerId, ServerId, Timestamp, Zone};
use crate::rules::{Pit, Position};
use crate::store::db::columns::{Stored, stored};
use crate::store::{Reader, StoreResult, Writer};

/// Returns a date's month as `month_totals` stores it.
pub(in crate::store) fn month_of(date: NaiveDate) -> String {
    date.format("%Y-%m").to_string()
}

impl Reader<'_> {
    /// Returns the date's start, and its best possible score once that is known.
    pub fn day(self, date: NaiveDate) -> StoreResult<Option<(Position, Option<u8>)>> {
        self.one(
            "SELECT start, best_possible FROM days WHERE date = ?",
            [date],
            |row| Ok((stored(row, "start")?, row.get("best_possible")?)),
        )
    }

    /// Returns Purple's pits in the date's best line, once the timers have found it.
    pub fn best_line(self, date: NaiveDate) -> StoreResult<Option<BestLine>> {
        let sql =
            "SELECT best_possible, best_line FROM days WHERE date = ? AND best_line IS NOT NULL";
        self.one(sql, [date], |row| {
            Ok(BestLine {
                stones: row.get("best_possible")?,
                pits: Pit::from_letters(row.get_ref("best_line")?.as_str()?),
            })
        })
    }

    /// Returns the dates whose best line is not known yet. It skips an unreadable row, which would
    /// fail every tick.
    pub fn unsolved_days(self) -> StoreResult<Vec<(NaiveDate, Position)>> {
        let sql = "SELECT date, start FROM days WHERE best_line IS NULL ORDER BY date";
        let days = self.all(sql, [], |row| {
            Ok(row.get("date").ok().zip(stored(row, "start").ok()))
        })?;
        Ok(days.into_iter().flatten().collect())
    }

    /// Returns when a date closes on this host: when the time to finish its duels is past in UTC
    /// and in every server's zone.
    pub fn closing_time(self, date: NaiveDate) -> StoreResult<Timestamp> {
        let sql = "SELECT closes_at FROM days WHERE date = ? AND closes_at IS NOT NULL";
        match self.one(sql, [date], |row| row.get(0))? {
            Some(fixed) => Ok(fixed),
            None => Ok(duel::closes_in_all(date, &self.zones_in_use()?)),
        }
    }

    pub fn latest_closed_date(self, now: Timestamp) -> StoreResult<NaiveDate> {
        let mut date = Zone::utc().date_at(now);
        while now < self.closing_time(date)? {
            date = dates::day_before(date);
        }
        Ok(date)
    }

    /// Returns whether anyone has opened a duel of this date, or a later one, in the server.
    pub fn duel_was_played_since(self, server: ServerId, date: NaiveDate) -> StoreResult<bool> {
        let sql = "SELECT 1 FROM duel_entries WHERE server = ? AND date >= ? LIMIT 1";
        Ok(self.one(sql, params![server, date], |_| Ok(()))?.is_some())
    }

    /// Returns the servers on whose leaderboards a player's duels stand, from this date on.
    pub fn duel_servers(self, player: PlayerId, from: NaiveDate) -> StoreResult<Vec<ServerId>> {
        let sql = "SELECT DISTINCT server FROM duel_entries WHERE player = ? AND date >= ?";
        self.all(sql, params![player, from], |row| row.get(0))
    }

    /// Returns the days in a row, up to `today`, on which somebody won in the server. Today ends no
    /// run, and nor does a date that was excused, or cut short here.
    pub fn server_streak(self, server: ServerId, today: NaiveDate) -> StoreResult<u32> {
        let won = "SELECT 1 FROM duel_entries WHERE server = ?1 AND date = ?2 AND finish IN ('won', 'won with undo')
                   AND player NOT IN (SELECT player FROM hidden_members WHERE server = ?1
                                      UNION SELECT player FROM banned_members WHERE server = ?1) LIMIT 1";
        let excused = "SELECT 1 FROM excused_dates WHERE date = ?2
                       UNION SELECT 1 FROM spared_dates JOIN members USING (player) WHERE server = ?1 AND date = ?2";
        let (mut date, mut days) = (today, 0);
        loop {
            let holds = |sql| self.one(sql, params![server, date], |_| Ok(()));
            if holds(won)?.is_some() {
                days += 1;
            } else if date < today && holds(excused)?.is_none() {
                return Ok(days);
            }
            date = dates::day_before(date);
        }
    }

    /// Returns what each of the player's sowings cost in a date's duel, once that is known.
    pub fn duel_costs(self, player: PlayerId, date: NaiveDate) -> StoreResult<Option<Vec<u8>>> {
        let sql = "SELECT costs FROM duels WHERE player = ? AND date = ? AND costs IS NOT NULL";
        let json: Option<String> = self.one(sql, params![player, date], |row| row.get(0))?;
        Ok(json.and_then(|json| serde_json::from_str(&json).ok()))
    }

    pub fn duel_game(self, player: PlayerId, date: NaiveDate) -> StoreResult<Option<GameId>> {
        self.one(
            "SELECT game FROM duels WHERE player = ? AND date = ?",
            params![player, date],
            |row| row.get(0),
        )
    }

    /// Returns how each date that the player tried, or was spared, stands.
    pub fn duel_days(self, player: PlayerId) -> StoreResult<BTreeMap<NaiveDate, DuelDay>> {
        let read = |row: &Row| {
            let day = match row.get::<_, Option<Finish>>("finish")? {
                None => DuelDay::Open,
                Some(finish) if finish.is_win() => DuelDay::Won,
                Some(_) => DuelDay::Failed,
            };
            Ok((row.get("date")?, day))
        };
        let sql = "SELECT date FROM spared_dates WHERE player = ?";
        let mut days =
            BTreeMap::from_iter(self.all(sql, [player], |row| Ok((row.get(0)?, DuelDay::Spared)))?);
        days.extend(self.all(
            "SELECT date, finish FROM duels WHERE player = ?",
            [player],
            read,
        )?);
        Ok(days)
    }

    pub fn excused_dates(self) -> StoreResult<BTreeSet<NaiveDate>> {
        let dates = self.all("SELECT date FROM excused_dates", [], |row| row.get(0))?;
        Ok(dates.into_iter().collect())
    }

    /// Returns the player's latest counted duel, up to this date, that has moves to review.
    pub fn last_duel_up_to(
        self,
        player: PlayerId,
        date: NaiveDate,
    ) -> StoreResult<Option<(NaiveDate, GameId)>> {
        let sql = "SELECT date, game FROM duels JOIN games ON id = game
                   WHERE player = ? AND date <= ? AND finish IS NOT NULL AND moves != ''
                   ORDER BY date DESC LIMIT 1";
        self.one(sql, params![player, date], |row| row.try_into())
    }

    /// Returns the date of the player's latest counted try, even an erased one.
    pub fn latest_try(self, player: PlayerId, now: Timestamp) -> StoreResult<Option<NaiveDate>> {
        let sql = "SELECT date FROM duels WHERE player = ?1 AND date <= ?2
                   UNION SELECT date FROM spent_tries WHERE player = ?1 AND date <= ?2
                   ORDER BY date DESC LIMIT 1";
        self.one(sql, params![player, duel::latest_open_date(now)], |row| {
            row.get(0)
        })
    }
}

impl Writer<'_> {
    /// Stores `proposed` as the date's start, unless it has one. Returns the stored start.
    pub fn fix_start(self, date: NaiveDate, proposed: Position) -> StoreResult<Position> {
        self.run(
            "INSERT INTO days (date, start) VALUES (?, ?) ON CONFLICT DO NOTHING",
            params![date, Stored(proposed)],
        )?;
        Ok(self.day(date)?.map_or(proposed, |(start, _)| start))
    }

    pub fn save_best_line(self, date: NaiveDate, line: &BestLine) -> StoreResult {
        self.run(
            "UPDATE days SET best_possible = ?, best_line = ? WHERE date = ?",
            params![line.stones, Pit::letters(&line.pits), date],
        )
    }

    /// Fixes the closing times of recent dates, before a server moves to `zone`.
    ///
    /// An open date must outlast the duels that began in the old zone. A closed one must stay
    /// closed, since its solution is out.
    pub fn fix_closing_times(self, zone: &Zone, now: Timestamp) -> StoreResult {
        let sql = "SELECT date FROM days WHERE date >= ?";
        for date in self.all(sql, [duel::earliest_open_date(now)], |row| row.get(0))? {
            let mut closes_at = self.closing_time(date)?;
            if now < closes_at {
                closes_at = closes_at.max(duel::closes_at(date, zone));
            }
            self.run(
                "UPDATE days SET closes_at = ? WHERE date = ?",
                params![closes_at, date],
            )?;
        }
        Ok(())
    }

    pub fn save_duel_costs(self, player: PlayerId, date: NaiveDate, costs: &[u8]) -> StoreResult {
        self.run(
            "UPDATE duels SET costs = ? WHERE player = ? AND date = ?",
            params![serde_json::json!(costs).to_string(), player, date],
        )
    }

    /// Records a counted try, as open or with its result.
    pub fn save_duel(
        self,
        player: PlayerId,
        date: NaiveDate,
        game: GameId,
        result: Option<DuelResult>,
    ) -> StoreResult {
        let (finish, stones) = result.map(|result| (result.finish, result.stones)).unzip();
        let sql =
            "INSERT INTO duels (player, date, game, finish, stones) VALUES (?1, ?2, ?3, ?4, ?5)
                   ON CONFLICT DO UPDATE SET finish = ?4, stones = ?5";
        self.run(sql, params![player, date, game, finish, stones])?;
        let sql = "UPDATE duel_entries SET finish = ?, stones = ? WHERE player = ? AND date = ?";
        self.run(sql, params![finish, stones, player, date])?;
        self.refresh_month(player, date)?;
        self.refresh_streak(player)
    }

    pub fn enter_duel(self, server: ServerId, date: NaiveDate, player: PlayerId) -> StoreResult {
        let sql = "INSERT INTO duel_entries (server, date, player, finish, stones)
                   SELECT ?1, date, player, finish, stones FROM duels WHERE date = ?2 AND player = ?3
                   ON CONFLICT DO NOTHING";
        self.run(sql, params![server, date, player])?;
        self.refresh_month(player, date)
    }

    /// Adds up the player's duels of this date's month, for each server where they stand.
    fn refresh_month(self, player: PlayerId, date: NaiveDate) -> StoreResult {
        let sql = "INSERT OR REPLACE INTO month_totals (server, month, player, stones, duels)
                   SELECT entry.server, ?2, player, sum(entry.stones), count(*)
                   FROM duel_entries AS entry JOIN duels USING (player, date) JOIN games ON games.id = game
                   WHERE player = ?1 AND date BETWEEN ?2 || '-01' AND ?2 || '-31'
                     AND entry.finish != 'resigned' AND NOT undone
                   GROUP BY entry.server";
        self.run(sql, params![player, month_of(date)])
    }

    pub fn delete_spent_tries(self, before: NaiveDate) -> StoreResult {
        self.run("DELETE FROM spent_tries WHERE date < ?", [before])
    }

    /// Excuses a date. Returns the players whose streaks must now be refreshed.
    pub fn excuse(self, date: NaiveDate) -> StoreResult<Vec<PlayerId>> {
        self.run(
            "INSERT INTO excused_dates (date) VALUES (?) ON CONFLICT DO NOTHING",
            [date],
        )?;
        let sql = "SELECT id FROM players WHERE best_streak > 0 AND streak_through >= ?";
        self.all(sql, [dates::day_before(date)], |row| row.get(0))
    }

    /// Lets these consecutive dates be missed by all who won the one before in this server, or
    /// still may.
    pub fn spare_dates(self, server: ServerId, dates: &[NaiveDate]) -> StoreResult {
        let Some(&first) = dates.first() else {
            return Ok(());
        };
        let sql = "SELECT player, finish FROM duel_entries WHERE server = ? AND date = ?";
        let entries: Vec<(PlayerId, Option<Finish>)> =
            self.all(sql, params![server, dates::day_before(first)], |row| {
                row.try_into()
            })?;
        for (player, finish) in entries {
            if finish.is_none_or(Finish::is_win) {
                for date in dates {
                    let sql = "INSERT INTO spared_dates (player, date) VALUES (?, ?) ON CONFLICT DO NOTHING";
                    self.run(sql, params![player, date])?;
                }
                self.refresh_streak(player)?;
            }
        }
        Ok(())
    }

    pub fn refresh_streak(self, player: PlayerId) -> StoreResult {
        let streak = Streak::from_history(&self.duel_days(player)?, &self.excused_dates()?);
        let sql = "UPDATE players SET streak = ?, streak_through = ?, best_streak = ? WHERE id = ?";
        self.run(
            sql,
            params![streak.length, streak.through, streak.best, player],
        )
    }
}
