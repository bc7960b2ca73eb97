//! A player's records: the ladder, the duel, the coach, puzzles and results against members.

use std::ops::RangeInclusive;

use chrono::{Days, NaiveDate};
use strum::VariantArray;

use crate::app::api::{AccountRefusal, AgainstMembers, Caller, StatsPage};
use crate::app::boards::duel_summary;
use crate::app::context::FlowResult;
use crate::engine::Level;
use crate::game::duel::latest_open_date;
use crate::game::duel::streak::DuelDay;
use crate::game::{PlayerId, ServerId, Setup, Timestamp};
use crate::store::{PlayKind, Reader, StoreResult};

pub const RECENT_DAYS: u64 = 28;

pub fn stats(
    db: Reader,
    now: Timestamp,
    caller: &Caller,
    member: Option<PlayerId>,
) -> FlowResult<StatsPage> {
    let (id, names) = match member.and_then(|id| caller.named(id)) {
        Some(member) if member.is_bot => return Err(AccountRefusal::BotStats.into()),
        Some(member) => (member.id, &member.names),
        None => (caller.player, &caller.names),
    };
    let player = db.player(id)?;
    let mut records = Vec::new();

    for setup in [Setup::CLASSIC, Setup::SHORT, Setup::AVALANCHE] {
        for level in Level::ALL {
            let record = db.level_record(id, setup, level)?;
            if record.tally.games() > 0 {
                records.push((level, setup, record));
            }
        }
    }
    let against_members = match caller.installed_server() {
        Some(server) => Some(AgainstMembers::Here(db.membership(server, id)?)),
        None if id == caller.player => {
            let tally = db.member_results(id)?;
            (tally.games() > 0).then_some(AgainstMembers::Anywhere(tally))
        }
        None => None,
    };
    let duel_days = db.duel_days(id)?;
    let days = |wanted| duel_days.values().filter(|&&day| day == wanted).count();
    let today = db.zone(caller.installed_server())?.date_at(now);
    let recent = (0..RECENT_DAYS).rev().map(|ago| today - Days::new(ago));
    let played = db.kinds_played(id, caller.installed_server())?;
    let mut order = PlayKind::VARIANTS.to_vec();
    order.sort_by_key(|kind| {
        played
            .iter()
            .position(|other| other == kind)
            .unwrap_or(usize::MAX)
    });
    Ok(StatsPage {
        name: (id != caller.player).then(|| names.shown().into()),
        order,
        highest_beaten: player.progress.highest_beaten,
        records,
        streak: player.streak.current(today),
        best_streak: player.streak.best,
        duels_played: days(DuelDay::Won) + days(DuelDay::Failed),
        duels_won: days(DuelDay::Won),
        stars: stars(
            db,
            id,
            &(NaiveDate::default()..=latest_open_date(now)),
            None,
        )?,
        recent_duels: recent.map(|date| duel_days.get(&date).copied()).collect(),
        coach_strength: player.coach_strength,
        puzzles: db
            .puzzle_progress(id)?
            .map(|(record, _)| record)
            .filter(|record| record.tried > 0),
        against_members,
        titles: caller
            .installed_server()
            .map_or(Ok(0), |server| db.titles(server, id))?,
    })
}

/// Adds up the stars of a player's duels of these dates. With a server, of those that stand there.
pub fn stars(
    db: Reader,
    player: PlayerId,
    dates: &RangeInclusive<NaiveDate>,
    server: Option<ServerId>,
) -> StoreResult<usize> {
    let mut stars = 0;
    for (date, result) in db.duel_results(player, dates, server)? {
        stars += duel_summary::best_possible(db, date)?.map_or(0, |best| result.stars(best));
    }
    Ok(stars)
}
