//! The Daily Duel: each date's game, when dates turn, and how results rank.

pub mod streak;

use chrono::{Datelike, NaiveDate, TimeDelta};
use strum::{EnumString, IntoStaticStr};

use super::time::dates::day_before;
use super::{Ending, Game, Timestamp, Verdict, Zone};
use crate::engine::rng::SeededRng;
use crate::engine::{Level, fair};
use crate::rules::{Position, Side, Stones};

pub const OPPONENT: Level = Level::Smart;
/// The lowest score that wins.
const BARE_WIN: u8 = 25;
/// How long after midnight a duel can still be finished.
pub const GRACE: TimeDelta = TimeDelta::hours(1);
/// How far the last time zone is behind UTC.
const LATEST_ZONE: TimeDelta = TimeDelta::hours(12);
/// How far the first time zone is ahead of UTC.
const EARLIEST_ZONE: TimeDelta = TimeDelta::hours(14);

/// How far each date advances in the list of fair starts, whose neighbours look alike. It shares no
/// factor with the list's length, so all 531 are used before any repeats.
const FAIR_STRIDE: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum DailyStart {
    Fair,
    Classic,
    Shuffled,
}

impl DailyStart {
    /// Reads the value of the `DAILY_START` setting, in any case.
    pub fn named(name: &str) -> Option<DailyStart> {
        name.to_lowercase().parse().ok()
    }

    pub fn position(self, date: NaiveDate) -> Position {
        match self {
            DailyStart::Fair => fair::start(seed(date) * FAIR_STRIDE),
            DailyStart::Classic => Position::opening(Stones::Four),
            DailyStart::Shuffled => deal(date),
        }
    }
}

fn deal(date: NaiveDate) -> Position {
    let mut rng = SeededRng::new(b"kalah deal  ", seed(date));
    let mut holes = [1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0];
    for _ in 0..18 {
        let pit = rng.below(6);
        holes[pit] += 1;
        holes[pit + 7] += 1;
    }
    Position::new(holes, Side::Purple).expect("48 stones were dealt, some to each row")
}

pub fn seed(date: NaiveDate) -> u64 {
    date.num_days_from_ce() as u64
}

/// Returns when the last duel of this date in this zone must be finished, and its results are
/// final.
pub fn closes_at(date: NaiveDate, zone: &Zone) -> Timestamp {
    zone.end_of(date) + GRACE
}

/// Returns when the last duel of this date must be finished, in UTC and in all of these zones.
pub fn closes_in_all(date: NaiveDate, zones: &[Zone]) -> Timestamp {
    let times = zones.iter().map(|zone| closes_at(date, zone));
    times.fold(closes_at(date, &Zone::utc()), Timestamp::max)
}

/// Returns the earliest date whose duel can still be played in some time zone.
pub fn earliest_open_date(now: Timestamp) -> NaiveDate {
    Zone::utc().date_at(now - LATEST_ZONE - GRACE)
}

/// Returns the latest date that has begun anywhere. A later one in the records comes from a clock
/// that was wrong.
pub fn latest_open_date(now: Timestamp) -> NaiveDate {
    Zone::utc().date_at(now + EARLIEST_ZONE)
}

/// Returns the fair start of each date that is open somewhere.
pub fn open_fair_starts(now: Timestamp) -> Vec<Position> {
    let dates = earliest_open_date(now)
        .iter_days()
        .take_while(|&date| date <= latest_open_date(now));
    dates.map(|date| DailyStart::Fair.position(date)).collect()
}

/// Returns the dates that end sooner, or never begin, if a server moves from one zone to another
/// now.
pub fn dates_cut_short(now: Timestamp, old: &Zone, new: &Zone) -> Vec<NaiveDate> {
    let today = old.date_at(now);
    if new.end_of(today) >= old.end_of(today) {
        return Vec::new();
    }
    let last = day_before(new.date_at(now)).max(today);
    today.iter_days().take_while(|&date| date <= last).collect()
}

/// A finished counted try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DuelResult {
    pub finish: Finish,
    pub stones: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Finish {
    Won,
    #[strum(serialize = "won with undo")]
    WonWithUndo,
    Tied,
    Lost,
    Resigned,
}

impl Finish {
    pub fn is_win(self) -> bool {
        matches!(self, Finish::Won | Finish::WonWithUndo)
    }
}

impl DuelResult {
    pub fn of(game: &Game) -> Option<DuelResult> {
        let verdict = game.verdict(Side::Purple)?;
        let stones = game.position().store(Side::Purple);
        if game.ending != Some(Ending::PlayedOut) {
            return Some(DuelResult {
                finish: Finish::Resigned,
                stones,
            });
        }
        let finish = match verdict {
            Verdict::Win if game.undone => Finish::WonWithUndo,
            Verdict::Win => Finish::Won,
            Verdict::Tie => Finish::Tied,
            Verdict::Loss => Finish::Lost,
        };
        Some(DuelResult { finish, stones })
    }

    /// Returns one star for a win, two for a score halfway from a bare win to the best possible,
    /// and three for the best possible. A win with undo earns one.
    pub fn stars(self, best_possible: u8) -> usize {
        match self.finish {
            Finish::Won if self.stones >= best_possible => 3,
            Finish::Won if 2 * self.stones >= BARE_WIN + best_possible => 2,
            Finish::Won | Finish::WonWithUndo => 1,
            Finish::Tied | Finish::Lost | Finish::Resigned => 0,
        }
    }

    /// Returns a key that sorts results: a higher one ranks first, and equal ones share a rank.
    pub fn rank_key(self) -> i64 {
        let class = match self.finish {
            Finish::Won => 3,
            Finish::WonWithUndo => 2,
            Finish::Tied | Finish::Lost => 1,
            Finish::Resigned => 0,
        };
        100 * class + i64::from(self.stones)
    }
}
