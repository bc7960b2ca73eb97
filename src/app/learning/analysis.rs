//! The analysis board: checking the line in an address, and deciding whether it may have values.
//!
//! The values themselves are added from the solver's cache, since nothing here is stored.

use std::collections::HashMap;

use crate::app::api::{AnalysisPage, Caller, LearningRefusal, Line, Page, Withheld};
use crate::app::context::{FlowError, FlowResult};
use crate::app::games::{self, fair_play};
use crate::engine::advice::Analysis;
use crate::engine::{avalanche_starts, fair};

use crate::game::{Game, GameRecord, Pace, PlayerId, Seat, Tally, Timestamp};
use crate::rules::{Pit, Position, Stones};
use crate::store::{Reader, StoreResult};

/// Up to this many sowings from the start, the board says how the viewer's own games went on.
const OPENING_SOWINGS: usize = 8;
/// How many of their latest games that is counted from.
const OWN_GAMES: u32 = 100;

pub fn page(db: Reader, now: Timestamp, caller: &Caller, line: &Line) -> FlowResult<Page> {
    let game = match line.game.map(|id| games::load_viewable(db, caller, id)) {
        Some(Ok(game)) => Some(game),
        Some(Err(FlowError::Failed(error))) => return Err(FlowError::Failed(error)),
        // The line can still be shown without its game.
        Some(Err(FlowError::Refused(_))) | None => None,
    };
    let start = match &game {
        Some(game) => {
            fair_play::require_reviewable(db, now, caller, game)?;
            *game.record.start()
        }
        None => read_start(db, caller, line)?,
    };
    let (played, to_play) = line.moves.split_once('.').unwrap_or((&line.moves, ""));
    let whole_line = play(start, &format!("{played}{to_play}"))?;
    let record = play(start, played)?;
    let guarded = guarded_positions(db, now, caller.player)?;
    let withheld = if is_playing(db, caller.player)? {
        Some(Withheld::WhilePlaying)
    } else {
        record
            .positions()
            .find_map(|position| guarded.get(&position).copied())
    };
    Ok(Page::Analysis(Box::new(AnalysisPage {
        line: Line {
            game: game.as_ref().map(|game| game.id),
            ..line.with_moves(played)
        },
        whole_line,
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

fn is_known_start(db: Reader, player: PlayerId, start: &Position) -> StoreResult<bool> {
    let is_proved = avalanche_starts::all()
        .iter()
        .any(|proved| proved.position == *start);
    if fair_play::is_usual_start(start) || fair::is_start(start) || is_proved {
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
    let starts = fair_play::open_duel_starts(db, now, player)?.into_iter();
    guarded.extend(starts.map(|(start, closes_at)| (start, Withheld::OpenDuel(closes_at))));
    Ok(guarded)
}

fn own_results(db: Reader, player: PlayerId, line: &GameRecord) -> StoreResult<Tally> {
    let mut tally = Tally::default();
    if line.sowings().len() > OPENING_SOWINGS {
        return Ok(tally);
    }
    for game in db.finished_games(player, OWN_GAMES)? {
        if game.seats.navy != Seat::SameDevice
            && game.record.start() == line.start()
            && game.record.sowings().starts_with(line.sowings())
            && let Some(verdict) = game.side_of(player).and_then(|side| game.verdict(side))
        {
            tally.count(verdict);
        }
    }
    Ok(tally)
}
