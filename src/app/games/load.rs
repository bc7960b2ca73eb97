//! Loading games, with their players' names and for those who may see them.

use crate::app::api::{Caller, ListedGame, NamedGame, PlayRefusal, Refusal};
use crate::app::context::FlowResult;
use crate::engine::Strength;
use crate::game::{Game, GameError, GameId, PlayerId, ServerId};
use crate::rules::{BySide, Side};
use crate::store::{Location, Reader, StoreResult};

/// Returns the player's nickname in this server, or else their account's name. It is empty for an
/// unknown player.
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
        // The player at this machine has no name, and nobody else sees their games.
        if let Some(player) = game.seats[side]
            .member()
            .filter(|&id| id != PlayerId::LOCAL)
        {
            names[side] = Some(player_name(db, player, shown_in)?);
        }
    }
    Ok(NamedGame { game, names })
}

/// Like [`with_names`], for a page that only the caller will see.
pub fn for_caller(db: Reader, caller: &Caller, game: Game) -> StoreResult<NamedGame> {
    let reader = game.side_of(caller.player);
    let mut named = with_names(db, game, caller.server)?;
    named.set_reader(reader);
    Ok(named)
}

/// Like [`with_names`], for the server that the game's board is in.
pub fn with_names_at_board(db: Reader, game: Game) -> StoreResult<NamedGame> {
    let shown_in = db.board_location(game.id)?.server;
    with_names(db, game, shown_in)
}

pub fn for_list(db: Reader, caller: &Caller, game: Game) -> StoreResult<ListedGame> {
    let seat = game.side_of(caller.player).unwrap_or(Side::Purple);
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
    game.side_of(caller.player).ok_or(PlayRefusal::Onlooker)?;
    require_in_reach(caller, &game, db.board_location(id)?)?;
    Ok(game)
}

/// Loads a game that is the caller's own, or was public where they are.
pub fn load_viewable(db: Reader, caller: &Caller, id: GameId) -> FlowResult<Game> {
    let game = db.game(id)?.ok_or(PlayRefusal::GameGone)?;
    let location = db.board_location(id)?;
    if game.side_of(caller.player).is_none() && !caller.can_watch(&game, &location) {
        return Err(PlayRefusal::Onlooker.into());
    }
    require_in_reach(caller, &game, location)?;
    Ok(game)
}

fn require_in_reach(caller: &Caller, game: &Game, board: Location) -> Result<(), PlayRefusal> {
    if caller.can_reach(game, &board) {
        Ok(())
    } else {
        Err(PlayRefusal::Elsewhere(board))
    }
}

pub fn is_playable_here(db: Reader, caller: &Caller, game: &Game) -> StoreResult<bool> {
    Ok(caller.can_play_here(game, &db.board_location(game.id)?))
}

/// Splits games into those that the caller can play where they are, and the rest.
pub fn split_by_playable(
    db: Reader,
    caller: &Caller,
    games: Vec<Game>,
) -> StoreResult<(Vec<Game>, Vec<Game>)> {
    let (mut here, mut elsewhere) = (Vec::new(), Vec::new());
    for game in games {
        if is_playable_here(db, caller, &game)? {
            here.push(game);
        } else {
            elsewhere.push(game);
        }
    }
    Ok((here, elsewhere))
}

/// Ends a flow with the error that a game gave.
pub fn refuse<T>(db: Reader, game: &Game, error: GameError) -> FlowResult<T> {
    let named = with_names_at_board(db, game.clone())?;
    Err(Refusal::Game(error, Box::new(named)).into())
}

pub fn usual_coach_strength(db: Reader, player: PlayerId) -> StoreResult<Strength> {
    Ok(db.player(player)?.coach_strength.unwrap_or(Strength::FIRST))
}
