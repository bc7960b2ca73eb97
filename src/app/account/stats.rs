//! A player's records: the ladder, streaks, puzzles and results against members.

use crate::app::api::{AccountRefusal, AgainstMembers, Caller, Page, StatsPage};
use crate::app::context::FlowResult;
use crate::engine::Level;
use crate::game::duel::streak::DuelDay;
use crate::game::{PlayerId, Setup, Timestamp};
use crate::store::Reader;

pub fn stats(
    db: Reader,
    now: Timestamp,
    caller: &Caller,
    member: Option<PlayerId>,
) -> FlowResult<Page> {
    let (id, names) = match member.and_then(|id| caller.named(id)) {
        Some(member) if member.is_bot => return Err(AccountRefusal::BotStats.into()),
        Some(member) => (member.id, &member.names),
        None => (caller.player, &caller.names),
    };
    let player = db.player(id)?;
    let mut records = Vec::new();

    for setup in [Setup::CLASSIC, Setup::SHORT, Setup::AVALANCHE] {
        for level in Level::ALL
            .into_iter()
            .filter(|&level| level <= player.progress.unlocked())
        {
            let record = db.level_record(id, setup, level)?;
            if setup.is_standard() || record.tally.games() > 0 {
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
    Ok(Page::Stats(StatsPage {
        name: names.shown().into(),
        highest_beaten: player.progress.highest_beaten,
        records,
        streak: player
            .streak
            .current(db.zone(caller.installed_server())?.date_at(now)),
        best_streak: player.streak.best,
        duels_played: days(DuelDay::Won) + days(DuelDay::Failed),
        duels_won: days(DuelDay::Won),
        coach_strength: player.coach_strength,
        puzzles: db
            .puzzle_progress(id)?
            .map(|(record, _)| record)
            .filter(|record| record.tried > 0),
        against_members,
        titles: caller
            .installed_server()
            .map_or(Ok(0), |server| db.titles(server, id))?,
    }))
}
