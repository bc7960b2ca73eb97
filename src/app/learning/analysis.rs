//! The analysis board: checking the line in an address, and deciding whether it may have values.
//!
//! The values themselves are added from the solver's cache, since nothing here is stored.

use std::collections::HashMap;

use crate::app::api::{AnalysisPage, Caller, LearningRefusal, Line, Page, Withheld};
use crate::app::context::FlowResult;
use crate::app::games::{self, fair_play};
use crate::engine::advice::Analysis;
use crate::engine::{avalanche_starts, fair};
use crate::game::duel::{self, DailyStart};
use crate::game::{Game, GameRecord, Pace, PlayerId, Tally, Timestamp};
use crate::rules::{Pit, Position, Rules, Stones};
use crate::store::{Reader, StoreResult};

/// Up to this many sowings from the start, the board says how the viewer's own games went on.
const OPENING_SOWINGS: usize = 8;
/// How many of their latest games that is counted from.
const OWN_GAMES: u32 = 100;

pub fn page(db: Reader, now: Timestamp, caller: &Caller, line: &Line) -> FlowResult<Page> {
    let mut game = None;
    if let Some(id) = line.game {
        let found = games::load_viewable(db, caller, id)?;
        fair_play::require_reviewable(db, now, caller, &found)?;
        game = Some(found);
    }
    let start = match &game {
        Some(game) => *game.record.start(),
        None => read_start(db, caller, line)?,
    };
    let record = play(start, &line.moves)?;
    let guarded = guarded_positions(db, now, caller.player)?;
    let withheld = if is_playing(db, caller.player)? {
        Some(Withheld::WhilePlaying)
    } else {
        record
            .positions()
            .find_map(|position| guarded.get(&position).copied())
    };
    Ok(Page::Analysis(Box::new(AnalysisPage {
        line: line.clone(),
        own_results: own_results(db, caller.player, &record)?,
        values: withheld.map_or(Ok(Analysis::default()), Err),
        is_working: false,
        guarded: guarded.into_keys().collect(),
        can_set_up: caller.player == PlayerId::LOCAL,
        record,
        game,
    })))
}

fn read_start(db: Reader, caller: &Caller, line: &Line) -> FlowResult<Position> {
    if line.start.is_empty() {
        return Ok(Position::opening(Stones::Four).with_rules(line.rules));
    }
    let typed = line.start.replace('.', " ").parse::<Position>();
    let start = typed
        .map_err(LearningRefusal::BadPosition)?
        .with_rules(line.rules);
    if caller.player == PlayerId::LOCAL || is_known_start(db, caller.player, &start)? {
        Ok(start)
    } else {
        Err(LearningRefusal::UnknownStart.into())
    }
}

fn is_usual(start: &Position) -> bool {
    let usual = [Stones::Three, Stones::Four].map(Position::opening);
    usual.contains(&start.with_rules(Rules::Kalah))
}

fn is_known_start(db: Reader, player: PlayerId, start: &Position) -> StoreResult<bool> {
    let is_proved = avalanche_starts::all()
        .iter()
        .any(|proved| proved.position == *start);
    if is_usual(start) || fair::is_start(start) || is_proved {
        return Ok(true);
    }
    let tried = db.tried_puzzles(player)?;
    let mut puzzles = tried.iter().filter_map(|id| id.puzzle());
    Ok(puzzles.any(|puzzle| puzzle.start == *start))
}

fn play(start: Position, moves: &str) -> Result<GameRecord, LearningRefusal> {
    if moves.len() > Line::MAX_MOVES {
        return Err(LearningRefusal::LineTooLong);
    }
    let mut record = GameRecord::new(start);
    for (number, letter) in (1..).zip(moves.chars()) {
        let sowing = Pit::from_letter(letter).and_then(|pit| record.sow(pit).ok());
        sowing.ok_or(LearningRefusal::IllegalMove { number })?;
    }
    Ok(record)
}

/// Returns whether a member has a counted duel, or a blitz or live game with a member, open.
fn is_playing(db: Reader, player: PlayerId) -> StoreResult<bool> {
    let is_quick = |game: &Game| {
        game.mode
            .versus()
            .is_some_and(|versus| versus.pace != Pace::Slow)
    };
    let open = db.open_games(player)?;
    let mut open = open.iter().filter(|_| player != PlayerId::LOCAL);
    Ok(open.any(|game| game.counted_duel().is_some() || is_quick(game)))
}

/// Returns the positions from which a line has no values, each with the reason.
fn guarded_positions(
    db: Reader,
    now: Timestamp,
    player: PlayerId,
) -> StoreResult<HashMap<Position, Withheld>> {
    let restricted = fair_play::restricted_positions(db, player)?.into_iter();
    let mut guarded: HashMap<_, _> = restricted
        .map(|position| (position, Withheld::CountedGame))
        .collect();
    if player == PlayerId::LOCAL {
        return Ok(guarded);
    }
    let dates = duel::earliest_open_date(now).iter_days();
    for date in dates.take_while(|&date| date <= duel::latest_open_date(now)) {
        let closes_at = db.closing_time(date)?;
        let start = db
            .day(date)?
            .map_or_else(|| DailyStart::Fair.position(date), |(start, _)| start);
        if now < closes_at && !is_usual(&start) {
            guarded.extend(
                [start, start.turned()].map(|start| (start, Withheld::OpenDuel(closes_at))),
            );
        }
    }
    Ok(guarded)
}

fn own_results(db: Reader, player: PlayerId, line: &GameRecord) -> StoreResult<Tally> {
    let mut tally = Tally::default();
    if line.sowings().len() > OPENING_SOWINGS {
        return Ok(tally);
    }
    for game in db.finished_games(player, OWN_GAMES)? {
        if game.record.start() == line.start()
            && game.record.sowings().starts_with(line.sowings())
            && let Some(verdict) = game.side_of(player).and_then(|side| game.verdict(side))
        {
            tally.count(verdict);
        }
    }
    Ok(tally)
}
