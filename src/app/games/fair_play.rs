//! Banned members stay out, and no help reaches a game that counts.
//!
//! This takes away only the easy way to cheat, which is to copy a game into one against the coach
//! or Sage.

use std::collections::{HashMap, HashSet};

use super::load;
use crate::app::api::{Caller, LearningRefusal, PlayRefusal};
use crate::app::context::FlowResult;
use crate::game::duel::{self, DailyStart};
use crate::game::{Game, PlayerId, ReviewRule, Timestamp};
use crate::rules::{Position, Rules, Stones};
use crate::store::{Reader, Sanction, StoreResult};

/// How many opening turns are exempt. Most games begin alike, so these restrict nothing.
const FREE_TURNS: usize = 3;

pub fn require_unbanned(db: Reader, caller: &Caller) -> FlowResult<()> {
    if let Some(server) = caller.server
        && db.is_banned(server, caller.player)?
    {
        return Err(PlayRefusal::Banned.into());
    }
    Ok(())
}

/// Returns whether the caller is hidden or banned where they are, so that what they share stays private.
pub fn is_sanctioned(db: Reader, caller: &Caller) -> StoreResult<bool> {
    let Some(server) = caller.server else {
        return Ok(false);
    };
    Ok(db.is_banned(server, caller.player)?
        || db.has_sanction(Sanction::Hide, server, caller.player)?)
}

/// Refuses if the caller or their rival is banned in the caller's server.
pub fn require_both_unbanned(db: Reader, caller: &Caller, rival: PlayerId) -> FlowResult<()> {
    require_unbanned(db, caller)?;
    if let Some(server) = caller.server
        && db.is_banned(server, rival)?
    {
        return Err(PlayRefusal::RivalBanned {
            name: load::player_name(db, rival, caller.server)?,
        }
        .into());
    }
    Ok(())
}

/// Returns the positions that the solver must not help with: those of the player's open counted
/// games, either way round.
pub fn restricted_positions(db: Reader, player: PlayerId) -> StoreResult<HashSet<Position>> {
    let mut restricted = HashSet::new();
    for game in db
        .open_games(player)?
        .iter()
        .filter(|game| game.is_competitive())
    {
        let turns: Vec<_> = game.record.turns().collect();
        let third_turn_ended = turns
            .get(FREE_TURNS - 1)
            .and_then(|turn| turn.last())
            .filter(|last| !last.free_turn());
        let later = turns.iter().skip(FREE_TURNS).flat_map(|turn| turn.iter());
        for sowing in third_turn_ended.into_iter().chain(later) {
            restricted.extend([sowing.after, sowing.after.turned()]);
        }
    }
    Ok(restricted)
}

pub fn is_usual_start(start: &Position) -> bool {
    let usual = [Stones::Three, Stones::Four].map(Position::opening);
    usual.contains(&start.with_rules(Rules::Kalah))
}

/// Returns the starts of the duels that can still be played, either way round, with when each closes.
/// The usual board is not among them.
pub fn open_duel_starts(
    db: Reader,
    now: Timestamp,
    player: PlayerId,
) -> StoreResult<HashMap<Position, Timestamp>> {
    let mut starts = HashMap::new();
    if player == PlayerId::LOCAL {
        return Ok(starts);
    }
    let dates = duel::earliest_open_date(now).iter_days();
    for date in dates.take_while(|&date| date <= duel::latest_open_date(now)) {
        let closes_at = db.closing_time(date)?;
        let start = db
            .day(date)?
            .map_or_else(|| DailyStart::Fair.position(date), |(start, _)| start);
        if now < closes_at && !is_usual_start(&start) {
            starts.extend([(start, closes_at), (start.turned(), closes_at)]);
        }
    }
    Ok(starts)
}

/// Returns whether a game against the coach or Sage must wait, because it has reached a restricted
/// position.
pub fn is_paused(db: Reader, game: &Game) -> StoreResult<bool> {
    let Some(player) = game.seats.purple.member() else {
        return Ok(false);
    };
    if !game.policy().reveals_best_play || game.is_over() {
        return Ok(false);
    }
    let restricted = restricted_positions(db, player)?;
    Ok(game
        .record
        .positions()
        .any(|position| restricted.contains(&position)))
}

pub fn require_reviewable(
    db: Reader,
    now: Timestamp,
    caller: &Caller,
    game: &Game,
) -> FlowResult<()> {
    require_showable(db, now, game)?;
    if game.policy().review == ReviewRule::WhileNothingCounts
        && db
            .open_games(caller.player)?
            .iter()
            .any(Game::is_competitive)
    {
        return Err(LearningRefusal::ReviewWouldHelp.into());
    }
    let starts = open_duel_starts(db, now, caller.player)?;
    if let Some(&until) = game
        .record
        .positions()
        .find_map(|position| starts.get(&position))
    {
        return Err(LearningRefusal::MeetsOpenDuel { until }.into());
    }
    Ok(())
}

/// Returns when a duel's review opens, or `None` if it has, or the game is no duel. The player at
/// this machine has nobody to pass an answer to.
pub fn review_opens_at(db: Reader, now: Timestamp, game: &Game) -> StoreResult<Option<Timestamp>> {
    match game.policy().review {
        ReviewRule::AfterDate(date) if game.side_of(PlayerId::LOCAL).is_none() => {
            Ok(Some(db.closing_time(date)?).filter(|&closes_at| now < closes_at))
        }
        _ => Ok(None),
    }
}

/// Refuses a game that is open, has no moves, or is a duel that someone can still play.
pub fn require_showable(db: Reader, now: Timestamp, game: &Game) -> FlowResult<()> {
    if let Some(until) = review_opens_at(db, now, game)? {
        return Err(LearningRefusal::DuelStillOpen { until }.into());
    }
    if !game.is_over() {
        return Err(LearningRefusal::StillPlaying.into());
    }
    if game.record.sowings().is_empty() {
        return Err(LearningRefusal::NoMoves.into());
    }
    Ok(())
}
