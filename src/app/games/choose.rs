//! Working out which game a command means.

use super::{fair_play, load};
use crate::app::api::{Caller, GameList, ListedGame, PlayRefusal};
use crate::app::context::FlowResult;
use crate::game::{Game, GameId, Slot, Timestamp};
use crate::store::{Reader, StoreResult};

/// The most suggestions that Discord shows.
const SUGGESTIONS: u32 = 25;

pub fn suggestions(
    db: Reader,
    now: Timestamp,
    caller: &Caller,
    list: GameList,
) -> StoreResult<Vec<ListedGame>> {
    let mut found = match list {
        GameList::Open => db.open_games(caller.player)?,
        GameList::Finished => db.finished_games(caller.player, SUGGESTIONS)?,
    };
    found.retain(|game| game.expiry().is_none_or(|(deadline, _)| deadline > now));
    load::all_for_list(db, caller, found)
}

/// Returns whether the typed text names this game: by its id, its kind, or its suggestion's label.
/// A label is matched by the tag at its end, since a move outdates the rest.
fn is_named(game: &Game, typed: Option<&str>) -> bool {
    let Some(typed) = typed.map(str::trim) else {
        return true;
    };
    if let Some((_, tag)) = typed.rsplit_once('#') {
        return tag.parse() == Ok(game.id.tag());
    }
    let kinds: &[&str] = match game.policy().slot {
        Slot::Ladder => &["ladder"],
        Slot::Duel => &["duel", "daily"],
        Slot::Practice => &["practice"],
        Slot::Local => &["local"],
        Slot::Coach => &["coach"],
        Slot::Versus => &["challenge"],
        Slot::Tournament => &["tournament"],
    };
    typed == game.id.to_string() || kinds.iter().any(|kind| typed.eq_ignore_ascii_case(kind))
}

/// Returns the open game that a command means. It never guesses between two equally likely games,
/// since a move cannot always be taken back.
pub fn open_game(db: Reader, caller: &Caller, typed: Option<&str>) -> FlowResult<Game> {
    let mut open = db.open_games(caller.player)?;
    if open.is_empty() {
        return Err(PlayRefusal::NoOpenGame.into());
    }
    open.retain(|game| is_named(game, typed));
    prefer(&mut open, |game| load::is_playable_here(db, caller, game))?;
    prefer(&mut open, |game| {
        Ok(db.board_location(game.id)?.channel == caller.channel)
    })?;
    match open.len() {
        0 => Err(PlayRefusal::NoSuchGame.into()),
        1 => Ok(open.remove(0)),
        _ => Err(PlayRefusal::WhichGame(load::all_for_list(db, caller, open)?).into()),
    }
}

/// Keeps only the preferred games, unless there are none.
fn prefer(games: &mut Vec<Game>, is_preferred: impl Fn(&Game) -> StoreResult<bool>) -> StoreResult {
    let mut preferred = Vec::new();
    for game in games.iter() {
        if is_preferred(game)? {
            preferred.push(game.clone());
        }
    }
    if !preferred.is_empty() {
        *games = preferred;
    }
    Ok(())
}

/// Returns the game that `/mancala review` means.
pub fn finished_game(
    db: Reader,
    now: Timestamp,
    caller: &Caller,
    typed: Option<&str>,
) -> FlowResult<Game> {
    if let Some(id) = typed.and_then(|typed| typed.trim().parse().ok()) {
        return match db.game(GameId(id))? {
            Some(game) if game.side_of(caller.player).is_some() => Ok(game),
            _ => Err(PlayRefusal::NoSuchGame.into()),
        };
    }
    // Open games come last, so that a member who names one is told when it can be reviewed.
    let mut candidates = db.finished_games(caller.player, SUGGESTIONS)?;
    candidates.extend(db.open_games(caller.player)?);
    candidates.retain(|game| is_named(game, typed));
    prefer(&mut candidates, |game| {
        Ok(fair_play::require_reviewable(db, now, caller, game).is_ok())
    })?;
    match candidates.into_iter().next() {
        Some(game) => Ok(game),
        None if typed.is_some() => Err(PlayRefusal::NoSuchGame.into()),
        None => Err(PlayRefusal::NoFinishedGame.into()),
    }
}
