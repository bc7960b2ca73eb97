//! Undo, the Daily Duel's games and dates, and streaks.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::LazyLock;

use chrono::{DateTime, Days, NaiveDate};
use mancala_bot::rules::{Position, Side, Stones};
use mancala_bot::unstable::game::duel::{self, DailyStart, DuelResult, Finish};
use mancala_bot::unstable::game::{
    Game, GameId, MatchScore, Mode, NewGame, PlayerId, Timestamp, Zone,
};
use mancala_bot::unstable::store::{Names, Store};
use mancala_engine::{Level, best_line};
use proptest::prelude::*;

use crate::seeded;

fn game(mode: Mode, start: Position, seed: u64) -> Game {
    let terms = NewGame {
        start,
        ..NewGame::classic(mode, seed)
    };
    Game::new(
        GameId(1),
        terms.seats_for(PlayerId(1)).unwrap(),
        terms,
        Timestamp(0),
    )
}

fn sow(game: &mut Game, pick: impl Fn(usize) -> usize) {
    let pits: Vec<_> = game.position().legal_pits().collect();
    game.play(game.turn().unwrap(), pits[pick(pits.len())], Timestamp(0))
        .unwrap();
}

fn moment(text: &str) -> Timestamp {
    Timestamp(DateTime::parse_from_rfc3339(text).unwrap().timestamp())
}

/// If this fails, a day's game has changed for everyone. Mend the code, not the file.
#[test]
fn whole_duels_are_pinned() {
    let pinned = |file: &str| file.replace("\r\n", "\n");
    assert_eq!(
        whole_duels(&[DailyStart::Classic, DailyStart::Shuffled]),
        pinned(include_str!("../data/duels.txt"))
    );
    assert_eq!(
        whole_duels(&[DailyStart::Fair]),
        pinned(include_str!("../data/fair-duels.txt"))
    );
}

#[test]
fn no_fair_start_comes_twice_in_531_days() {
    let dates = NaiveDate::from_ymd_opt(2027, 1, 1)
        .unwrap()
        .iter_days()
        .take(531);
    let starts: HashSet<Position> = dates.map(|date| DailyStart::Fair.position(date)).collect();
    assert_eq!(starts.len(), 531);
}

fn whole_duels(starts: &[DailyStart]) -> String {
    let mut lines = String::new();
    for date in [
        "2026-01-01",
        "2026-03-08",
        "2026-12-25",
        "2028-02-29",
        "2031-07-04",
    ]
    .map(|date| date.parse().unwrap())
    {
        for start in starts {
            let (start, seed) = (start.position(date), duel::seed(date));
            lines += &format!("{date} | {start} | best {}", best_line(&start, seed).stones);
            for style in 0..3 {
                let mut duel = game(Mode::Practice(date), start, seed);
                while duel.turn().is_some() {
                    sow(&mut duel, |legal| style * (legal - 1) / 2);
                }
                lines += &format!(" | {}", duel.record.letters());
            }
            lines += "\n";
        }
    }
    lines
}

#[test]
fn a_date_begins_at_its_first_moment_even_where_midnight_is_skipped() {
    for (zone, date, first) in [
        ("America/New_York", "2026-03-09", "2026-03-09T04:00:00Z"),
        ("America/Santiago", "2026-09-06", "2026-09-06T04:00:00Z"),
        ("America/Havana", "2026-11-01", "2026-11-01T04:00:00Z"),
        ("Asia/Kathmandu", "2026-01-01", "2025-12-31T18:15:00Z"),
    ] {
        assert_eq!(
            Zone::named(zone).unwrap().start_of(date.parse().unwrap()),
            moment(first),
            "{zone}"
        );
    }
}

/// British Columbia stopped changing its clocks in 2026.
#[test]
fn the_zone_data_is_current() {
    let vancouver = Zone::named("America/Vancouver").unwrap();
    assert_eq!(
        vancouver.start_of("2027-01-15".parse().unwrap()),
        moment("2027-01-15T07:00:00Z")
    );
}

/// Walks back from `today` one day at a time, as a player would on a calendar.
fn streak_by_calendar(
    won: &BTreeMap<NaiveDate, bool>,
    excused: &BTreeSet<NaiveDate>,
    today: NaiveDate,
) -> u32 {
    let latest = won
        .keys()
        .next_back()
        .map_or(today, |&latest| latest.max(today));
    let mut streak = 0;
    for date in std::iter::successors(Some(latest), NaiveDate::pred_opt) {
        match won.get(&date) {
            Some(true) => streak += 1,
            _ if excused.contains(&date) => {}
            None if date == latest => {}
            _ => break,
        }
    }
    streak
}

/// A new database's file. Copying it is far quicker than running the migrations again.
static EMPTY_DATABASE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("empty.db");
    drop(Store::open(&path).unwrap());
    std::fs::read(path).unwrap()
});

const START: i64 = 1_772_000_000;

fn any_zone() -> impl Strategy<Value = Zone> {
    let zones: Vec<Zone> = jiff::tz::db()
        .available()
        .filter_map(|name| Zone::named(name.as_str()))
        .collect();
    prop::sample::select(zones)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn undo_restores_the_position_before_the_players_sowing(seed: u64, level in 0..4u8, picks in prop::collection::vec(0..6usize, 1..12)) {
        let mut game = game(Level::from_number(level).map_or(Mode::Local(MatchScore::default()), Mode::Ladder), Position::opening(Stones::Four), seed);
        let mut earlier = Vec::new();
        for pick in picks {
            let before = game.clone();
            sow(&mut game, |legal| pick % legal);
            if game.ending.is_some() {
                game = before;
                break;
            }
            earlier.push(before.record.clone());
        }
        while let Some(record) = earlier.pop() {
            let revision = game.revision;
            prop_assert!(game.undo().is_ok());
            prop_assert_eq!((&game.record, game.revision), (&record, revision + 1));
        }
        prop_assert!(game.undoable().is_none());
    }

    #[test]
    fn a_shuffled_start_deals_24_to_each_row_alike(day in 0..20_000u64) {
        let holes = DailyStart::Shuffled.position(Zone::utc().date_at(Timestamp(START)) + Days::new(day)).holes();
        prop_assert!(holes[..7] == holes[7..] && holes[6] == 0 && holes[..6].iter().all(|&stones| stones > 0));
        prop_assert_eq!(Position::new(holes, Side::Purple).unwrap().holes().iter().sum::<u8>(), 48);
    }

    #[test]
    fn every_moment_lies_in_its_date_and_closes_before_the_date_closes_everywhere(zone in any_zone(), offset in 0..63_000_000i64) {
        let now = Timestamp(START + offset);
        let date = zone.date_at(now);
        prop_assert!((zone.start_of(date)..zone.end_of(date)).contains(&now));
        prop_assert!(duel::earliest_open_date(duel::closes_at(date, &zone) - chrono::TimeDelta::seconds(1)) <= date);
        prop_assert!(duel::earliest_open_date(now) <= date);
    }

    /// Results and excuses reach the real store in any order, for dates as seen from any zones.
    #[test]
    fn stored_streaks_match_a_walk_through_the_calendar(
        events in prop::collection::vec((0..12 * 86_400i64, any_zone(), 0..10u8), 0..40),
        (asked_after, asked_in) in (0..3 * 86_400i64, any_zone()),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("streaks.db");
        std::fs::write(&path, &*EMPTY_DATABASE).unwrap();
        let (store, player) = (Store::open(&path).unwrap(), PlayerId(1));
        let (mut won, mut excused) = (BTreeMap::new(), BTreeSet::new());
        let streak = store.write(|db| {
            db.save_names(player, None, &Names::default())?;
            for &(offset, ref zone, kind) in &events {
                let date = zone.date_at(Timestamp(START + offset));
                let finish = *[Finish::Tied, Finish::Resigned, Finish::WonWithUndo].get(usize::from(kind)).unwrap_or(&Finish::Won);
                if kind == 9 {
                    excused.insert(date);
                    db.excuse(date)?.into_iter().try_for_each(|player| db.refresh_streak(player))?;
                } else if let std::collections::btree_map::Entry::Vacant(untried) = won.entry(date) {
                    untried.insert(finish.is_win());
                    db.save_duel(player, date, GameId(1), Some(DuelResult { finish, stones: 25 }))?;
                }
            }
            Ok(db.player(player)?.streak)
        }).unwrap();

        let today = asked_in.date_at(Timestamp(START + events.iter().map(|event| event.0).max().unwrap_or(0) + asked_after));
        prop_assert_eq!(streak.current(today), streak_by_calendar(&won, &excused, today));
        let on_each_day = won.keys().map(|&date| streak_by_calendar(&won.range(..=date).map(|(&date, &won)| (date, won)).collect(), &excused, date));
        prop_assert_eq!(streak.best, on_each_day.max().unwrap_or(0));
    }
}
