//! Loading games with their players' names, and saving them with all that follows from what happened.

use super::{pings, results};
use crate::app::{Caller, FlowResult, PlayRefusal, Refusal, StoreResult, Transaction};
use crate::game::{Ending, Event, Game, GameError, GameId, PlayerId, ServerId};
use crate::rules::{BySide, Side};
use crate::store::{Job, Reader};

/// A game, and what its members are called in the place where it is to be shown.
#[derive(Clone, Debug, PartialEq)]
pub struct NamedGame {
    pub game: Game,
    /// `None` for a seat that holds no member.
    pub names: BySide<Option<String>>,
}

/// A game in a list that one of its players is looking at.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedGame {
    pub named: NamedGame,
    pub seat: Side,
}

/// The player's nickname in this server, or else their account's name. Empty if they are not stored.
pub fn player_name(
    db: Reader,
    player: PlayerId,
    shown_in: Option<ServerId>,
) -> StoreResult<String> {
    Ok(db
        .names(player, shown_in)?
        .unwrap_or_default()
        .shown()
        .into())
}

pub fn with_names(db: Reader, game: Game, shown_in: Option<ServerId>) -> StoreResult<NamedGame> {
    let mut names = BySide::default();
    for side in Side::BOTH {
        if let Some(player) = game.seats[side].member() {
            names[side] = Some(player_name(db, player, shown_in)?);
        }
    }
    Ok(NamedGame { game, names })
}

/// With the names that its members have where its board is.
pub fn with_names_at_board(db: Reader, game: Game) -> StoreResult<NamedGame> {
    let shown_in = game.post.server;
    with_names(db, game, shown_in)
}

pub fn for_list(db: Reader, caller: &Caller, game: Game) -> StoreResult<ListedGame> {
    let seat = game.seat_of(caller.player).unwrap_or(Side::Purple);
    Ok(ListedGame {
        named: with_names(db, game, caller.server)?,
        seat,
    })
}

pub fn all_for_list(db: Reader, caller: &Caller, games: Vec<Game>) -> StoreResult<Vec<ListedGame>> {
    games
        .into_iter()
        .map(|game| for_list(db, caller, game))
        .collect()
}

pub fn load_own(db: Reader, caller: &Caller, id: GameId) -> FlowResult<Game> {
    let game = db.game(id)?.ok_or(PlayRefusal::GameGone)?;
    game.seat_of(caller.player).ok_or(PlayRefusal::Onlooker)?;
    Ok(game)
}

/// The caller's own game, or one that was public where they are.
pub fn load_viewable(db: Reader, caller: &Caller, id: GameId) -> FlowResult<Game> {
    let game = db.game(id)?.ok_or(PlayRefusal::GameGone)?;
    if game.seat_of(caller.player).is_none() && (game.post.private || !caller.is_at(&game.post)) {
        return Err(PlayRefusal::Onlooker.into());
    }
    Ok(game)
}

/// A game between members stays in its server or DM, where the other one can see it.
pub fn is_playable_here(caller: &Caller, game: &Game) -> bool {
    game.policy().rival.is_some() || caller.is_at(&game.post)
}

/// Every change to a game is saved through here, so this is the one place that reacts to it.
pub fn save(tx: &Transaction, game: &mut Game, event: Event) -> StoreResult {
    let ping_channel = match event {
        Event::Moved | Event::Ended => Some(game.post.channel),
        Event::Reposted(old) => Some(old.channel),
        Event::Noted => None,
    };
    if let Some(channel) = ping_channel
        && let Some(message) = game.take_ping()
    {
        tx.db
            .queue(Job::Delete { channel, message }, channel, tx.now)?;
    }
    if game.start_clock_if_delivered(tx.now)
        && let Some(tournament_game) = game.mode.tournament_game()
    {
        tx.db.restart_stall(tournament_game.tournament, tx.now)?;
    }
    if event == Event::Ended {
        results::count(tx, game)?;
        pings::call_to_end(tx, game)?;
    }
    tx.db.save_game(game)
}

/// Ends a game from somewhere other than its board.
pub fn end_off_board(tx: &Transaction, game: &mut Game, ending: Ending) -> StoreResult {
    let event = game.end(ending, tx.now);
    save(tx, game, event)?;
    redraw_soon(tx, game)
}

/// Resigns it, or in a tournament forfeits it.
pub fn give_up_off_board(tx: &Transaction, game: &mut Game, player: PlayerId) -> StoreResult {
    match game.side_of(player) {
        Some(side) if game.mode.tournament_game().is_some() => {
            end_off_board(tx, game, Ending::Forfeited(side))
        }
        Some(side) => end_off_board(tx, game, Ending::Resigned(side)),
        None => Ok(()),
    }
}

pub fn redraw_soon(tx: &Transaction, game: &Game) -> StoreResult {
    if game.post.can_be_edited() {
        tx.db
            .queue(Job::ShowGame(game.id), game.post.channel, tx.now)?;
    }
    Ok(())
}

/// Ends a flow with the error that a game gave.
pub fn refuse<T>(db: Reader, game: &Game, error: GameError) -> FlowResult<T> {
    let named = with_names_at_board(db, game.clone())?;
    Err(Refusal::Game(error, Box::new(named)).into())
}
