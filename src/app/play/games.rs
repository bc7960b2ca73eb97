//! Loading games with their players' names, and saving them with all that follows from what happened.

use super::{pings, results};
use crate::app::{Caller, Flow, Refusal, Stored, Transaction};
use crate::game::{Ending, Event, Game, GameId, PlayerId, ServerId};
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
pub struct OwnGame {
    pub named: NamedGame,
    pub seat: Side,
}

/// The player's nickname in this server, or else their account's name. Empty if they are not stored.
pub fn name(db: Reader, player: PlayerId, shown_in: Option<ServerId>) -> Stored<String> {
    Ok(db
        .names(player, shown_in)?
        .unwrap_or_default()
        .shown()
        .into())
}

pub fn named(db: Reader, game: Game, shown_in: Option<ServerId>) -> Stored<NamedGame> {
    let mut names = BySide::default();
    for side in Side::BOTH {
        if let Some(player) = game.seats[side].member() {
            names[side] = Some(name(db, player, shown_in)?);
        }
    }
    Ok(NamedGame { game, names })
}

/// With the names that its members have where its board is.
pub fn named_at_post(db: Reader, game: Game) -> Stored<NamedGame> {
    let shown_in = game.post.server;
    named(db, game, shown_in)
}

pub fn listed(db: Reader, caller: &Caller, game: Game) -> Stored<OwnGame> {
    let seat = game.seat_of(caller.player).unwrap_or(Side::Purple);
    Ok(OwnGame {
        named: named(db, game, caller.server)?,
        seat,
    })
}

pub fn list(db: Reader, caller: &Caller, games: Vec<Game>) -> Stored<Vec<OwnGame>> {
    games
        .into_iter()
        .map(|game| listed(db, caller, game))
        .collect()
}

pub fn own(db: Reader, caller: &Caller, id: GameId) -> Flow<Game> {
    let game = db.game(id)?.ok_or(Refusal::GameGone)?;
    game.seat_of(caller.player).ok_or(Refusal::Onlooker)?;
    Ok(game)
}

/// The caller's own game, or one that was public where they are.
pub fn watchable(db: Reader, caller: &Caller, id: GameId) -> Flow<Game> {
    let game = db.game(id)?.ok_or(Refusal::GameGone)?;
    if game.seat_of(caller.player).is_none() && (game.post.private || !caller.is_at(&game.post)) {
        return Err(Refusal::Onlooker.into());
    }
    Ok(game)
}

/// A game between members stays in its server or DM, where the other one can see it.
pub fn is_playable_here(caller: &Caller, game: &Game) -> bool {
    game.policy().rival.is_some() || caller.is_at(&game.post)
}

/// Every change to a game is saved through here, so this is the one place that reacts to it.
pub fn save(tx: &Transaction, game: &mut Game, event: Event) -> Stored {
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
        && let Some(fixture) = game.mode.fixture()
    {
        tx.db.restart_stall(fixture.tournament, tx.now)?;
    }
    if event == Event::Ended {
        results::count(tx, game)?;
        pings::call_to_end(tx, game)?;
    }
    tx.db.save_game(game)
}

/// Ends a game from somewhere other than its board.
pub fn end_unattended(tx: &Transaction, game: &mut Game, ending: Ending) -> Stored {
    let event = game.end(ending, tx.now);
    save(tx, game, event)?;
    redraw_soon(tx, game)
}

/// Resigns it, or in a tournament forfeits it.
pub fn give_up_unattended(tx: &Transaction, game: &mut Game, player: PlayerId) -> Stored {
    match game.side_of(player) {
        Some(side) if game.mode.fixture().is_some() => {
            end_unattended(tx, game, Ending::Forfeited(side))
        }
        Some(side) => end_unattended(tx, game, Ending::Resigned(side)),
        None => Ok(()),
    }
}

pub fn redraw_soon(tx: &Transaction, game: &Game) -> Stored {
    if game.post.can_be_edited() {
        tx.db
            .queue(Job::ShowGame(game.id), game.post.channel, tx.now)?;
    }
    Ok(())
}
