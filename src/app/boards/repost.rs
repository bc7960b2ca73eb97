//! Posting an open game's board again: `/mancala board`, `/mancala move` and `Resume`.

use super::{location, reply};
use crate::app::api::{
    AwaitedPosition, Caller, FirstPost, OldCopyAction, Page, PlayRefusal, StayReason,
};
use crate::app::context::{Draft, FlowResult, Transaction};
use crate::app::games::{self, choose, redraw};
use crate::game::{BoardRule, Game, GameError, GameId};
use crate::rules::Pit;
use crate::store::{BoardJob, Job, Location, Posted, Reader};

pub fn resume(tx: &Transaction, caller: &Caller, id: GameId) -> FlowResult {
    repost(tx, caller, games::load_own(tx.reader(), caller, id)?)
}

pub fn by_command(tx: &Transaction, caller: &Caller, typed: Option<&str>) -> FlowResult {
    repost(tx, caller, choose::open_game(tx.reader(), caller, typed)?)
}

fn repost(tx: &Transaction, caller: &Caller, game: Game) -> FlowResult {
    if !caller.can_post() {
        return reply::watch(tx.reader(), tx.now, caller, game.id);
    }
    if game.is_over() {
        return games::refuse(tx.reader(), &game, GameError::GameOver);
    }
    let location = reachable_board(tx, caller, &game)?;
    if is_anchored_elsewhere(caller, &game, location) {
        if game.policy().board == BoardRule::Fixed {
            return leave_board(tx, &game, location, StayReason::Tournament);
        }
        if game.turn() != game.side_of(caller.player) {
            return leave_board(tx, &game, location, StayReason::NotYourTurn);
        }
    }
    move_board(tx, caller, game, OldCopyAction::LinkToNew)
}

pub fn typed_move(tx: &Transaction, caller: &Caller, typed: Option<&str>, pit: Pit) -> FlowResult {
    let mut game = choose::open_game(tx.reader(), caller, typed)?;
    let side = game
        .acting_side(caller.player)
        .ok_or(PlayRefusal::Onlooker)?;
    let location = reachable_board(tx, caller, &game)?;
    let stays = is_anchored_elsewhere(caller, &game, location);
    // The rival would never see a move on a board that the bot cannot redraw.
    if stays && !location.can_be_edited() {
        return Err(PlayRefusal::Elsewhere(location).into());
    }
    if !game.awaits_computer() {
        if let Err(error) = games::update(tx, &mut game, |game| game.play(side, pit, tx.now))? {
            return games::refuse(tx.reader(), &game, error);
        }
        games::reply_quickly(tx, &mut game)?;
    }
    if stays {
        let job = tx.queue_fallback(Job::Board(BoardJob::Redraw(game.id)), location.channel)?;
        return Ok(Draft {
            first_post: Some((job, FirstPost::Move(game.id, AwaitedPosition::of(&game)))),
            ..Page::BoardStays(location, StayReason::MovePlayed).into()
        });
    }
    // Otherwise a game of typed moves would leave a message in the channel for every turn.
    let action = if location.channel == caller.channel {
        OldCopyAction::Delete
    } else {
        OldCopyAction::LinkToNew
    };
    move_board(tx, caller, game, action)
}

/// Tells the maker of a typed move whether the board in another channel shows it.
pub fn show_typed_move(db: Reader, id: GameId) -> FlowResult<Page> {
    let is_refused = db.game(id)?.is_some_and(|game| game.position_was_refused());
    let reason = if is_refused {
        StayReason::MoveRefused
    } else {
        StayReason::MovePlayed
    };
    Ok(Page::BoardStays(db.board_location(id)?, reason))
}

/// Replies with a new copy of the board where the caller is.
pub fn move_board(
    tx: &Transaction,
    caller: &Caller,
    mut game: Game,
    action: OldCopyAction,
) -> FlowResult {
    games::record_participation(tx, caller, &game)?;
    if !caller.can_post() {
        return reply::watch(tx.reader(), tx.now, caller, game.id);
    }
    let old = tx.db.board_location(game.id)?;
    let is_quieted = !game.is_between_members()
        && !old.always_public
        && tx.db.is_quiet(caller.installed_server())?;
    let to = caller.new_location(old.private || is_quieted);
    let old = location::move_to(tx, &mut game, to, action)?;
    reply::reply_in_new_message(tx, caller, game, Some(old))
}

/// Returns where the board is, if the caller can play the game where they are.
fn reachable_board(tx: &Transaction, caller: &Caller, game: &Game) -> FlowResult<Location> {
    let location = tx.db.board_location(game.id)?;
    if game.is_unposted() {
        return Err(PlayRefusal::BoardOnItsWay.into());
    }
    if !caller.can_play_here(game, &location) {
        return Err(PlayRefusal::Elsewhere(location).into());
    }
    Ok(location)
}

/// Returns whether a rival relies on finding the board in a channel other than the caller's.
fn is_anchored_elsewhere(caller: &Caller, game: &Game, location: Location) -> bool {
    game.policy().board != BoardRule::FollowsPlayer
        && location.channel != caller.channel
        && location.posted != Posted::Missing
}

/// Tells the caller where the board is. It is redrawn too, which reveals a deleted channel.
fn leave_board(
    tx: &Transaction,
    game: &Game,
    location: Location,
    reason: StayReason,
) -> FlowResult {
    redraw::board(tx, game.id)?;
    Ok(Page::BoardStays(location, reason).into())
}
