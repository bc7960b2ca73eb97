//! Putting boards into messages, and keeping track of which message is the real one.
//!
//! An answer can be lost after its move is saved: to an outage, or with the process. So the transaction also
//! queues a job that sets the old message right, due a little later, and a delivered answer calls it off.

use chrono::TimeDelta;

use super::play::board::Prompt;
use super::play::{board, games, start};
use super::{
    Caller, FlowResult, Page, Placement, PlayRefusal, Posting, Redraw, Reply, StoreResult, Ticket,
    Transaction,
};
use crate::game::{ChallengeState, ChannelId, Game, GameError, GameId, MessageId, Post, Timestamp};
use crate::store::Job;

/// How long an answer has to arrive before the outbox takes it for lost.
pub const FALLBACK_DELAY: TimeDelta = TimeDelta::seconds(20);

/// The copy of a board that a new one replaces.
#[derive(Clone, Copy, Debug)]
pub struct OldCopy {
    post: Post,
    /// Whether to delete it, and not only point it to the new one.
    remove: bool,
}

/// The board in a new message, as visible as the game is.
pub fn new_board(tx: &Transaction, game: Game, replaces: Option<OldCopy>) -> FlowResult {
    let placement = if game.post.private {
        Placement::Private
    } else {
        Placement::Public
    };
    let posting = Posting::Board {
        game: game.id,
        post: game.post,
        replaces,
    };
    Ok(Reply {
        posting: Some(posting),
        ..board::reply(tx, game, Prompt::None, placement)?
    })
}

pub fn repost(tx: &Transaction, caller: &Caller, game: Game) -> FlowResult {
    if game.is_over() {
        return games::refuse(tx.reader(), &game, GameError::GameOver);
    }
    require_here(caller, &game)?;
    move_board(tx, caller, game)
}

pub fn require_here(caller: &Caller, game: &Game) -> Result<(), PlayRefusal> {
    if game.awaits_delivery() {
        Err(PlayRefusal::BoardOnItsWay)
    } else if games::is_playable_here(caller, game) {
        Ok(())
    } else {
        Err(PlayRefusal::Elsewhere(game.post))
    }
}

pub fn move_board(tx: &Transaction, caller: &Caller, game: Game) -> FlowResult {
    post_afresh(tx, caller, game, false)
}

/// For a typed move, which would otherwise leave a message in the channel for every turn.
pub fn replace_board(tx: &Transaction, caller: &Caller, game: Game) -> FlowResult {
    let is_here = game.post.channel == caller.channel;
    post_afresh(tx, caller, game, is_here)
}

fn post_afresh(tx: &Transaction, caller: &Caller, mut game: Game, remove: bool) -> FlowResult {
    start::record_participation(tx, caller, &game)?;
    let old = game.post;
    let event = game.move_to(Post {
        copy: old.copy + 1,
        ..caller.new_post(old.private)
    });
    games::save(tx, &mut game, event)?;
    retire(tx, game.id, old, tx.now + FALLBACK_DELAY)?;
    new_board(tx, game, Some(OldCopy { post: old, remove }))
}

pub fn retire(tx: &Transaction, game: GameId, old: Post, due_at: Timestamp) -> StoreResult {
    if let Some(message) = old.message
        && old.can_be_edited()
    {
        tx.db.queue(
            Job::Retire {
                game,
                channel: old.channel,
                message,
            },
            old.channel,
            due_at,
        )?;
    }
    Ok(())
}

/// A press proves where the board is, even if Discord's word of posting it was lost.
pub fn adopt_pressed_message(
    tx: &Transaction,
    caller: &Caller,
    game: &mut Game,
    ticket: Ticket,
) -> StoreResult {
    let message = caller.pressed_message();
    let place_is_known =
        game.post.shown && game.post.message.is_some() && game.post.server == caller.server;
    if ticket.copy <= game.post.copy && (place_is_known || message.is_none()) {
        return Ok(());
    }
    let old = game.post;
    let event = game.move_to(Post {
        message,
        copy: ticket.copy,
        shown: true,
        ..caller.new_post(old.private)
    });
    games::save(tx, game, event)?;
    if old.message != message {
        retire(tx, game.id, old, tx.now)?;
    }
    Ok(())
}

/// Numbers an update of a board, and queues the job that stands in for it if it is lost.
pub fn queue_fallback_redraw(
    tx: &Transaction,
    caller: &Caller,
    reply: Reply,
) -> StoreResult<Reply> {
    let (Page::Board(page), Placement::Update) = (&reply.page, reply.placement) else {
        return Ok(reply);
    };
    let game = &page.named.game;
    if caller.pressed.is_some() && caller.pressed_message() != game.post.message {
        return Ok(reply);
    }
    let mut redraw = Redraw {
        game: game.id,
        number: tx.number,
        fallback: None,
    };
    if game.post.can_be_edited() {
        redraw.fallback = Some(tx.db.queue(
            Job::ShowGame(game.id),
            game.post.channel,
            tx.now + FALLBACK_DELAY,
        )?);
    }
    Ok(Reply {
        redraw: Some(redraw),
        ..reply
    })
}

pub fn posted(tx: &Transaction, posting: Posting, message: Option<MessageId>) -> StoreResult {
    match posting {
        Posting::Board {
            game: id,
            post,
            replaces,
        } => {
            let Some(mut game) = tx.db.game_if_valid(id)? else {
                return Ok(());
            };
            let post = Post {
                message,
                shown: true,
                ..post
            };
            if game.post.copy > post.copy {
                return retire(tx, id, post, tx.now);
            }
            // A press on it may have told us its message already.
            if game.post.copy < post.copy || !game.post.shown {
                let event = game.move_to(post);
                games::save(tx, &mut game, event)?;
            }
            replaces.map_or(Ok(()), |old| clear_away(tx, id, old))
        }
        Posting::Challenge(id) => {
            let Some(mut challenge) = tx.db.challenge(id)? else {
                return Ok(());
            };
            challenge.post.message = message.or(challenge.post.message);
            tx.db.save_challenge(&challenge)
        }
    }
}

fn clear_away(tx: &Transaction, game: GameId, old: OldCopy) -> StoreResult {
    let channel = old.post.channel;
    match old.post.message {
        Some(message) if old.remove && old.post.can_be_edited() => tx
            .db
            .queue(
                Job::Remove {
                    game,
                    channel,
                    message,
                },
                channel,
                tx.now,
            )
            .map(drop),
        _ => retire(tx, game, old.post, tx.now),
    }
}

/// Gives the old copy of a board its life back, and withdraws a challenge that nobody saw.
pub fn not_posted(tx: &Transaction, posting: Posting) -> StoreResult {
    match posting {
        Posting::Board {
            game: id,
            post,
            replaces,
        } => {
            let (Some(mut game), Some(old)) = (tx.db.game_if_valid(id)?, replaces) else {
                return Ok(());
            };
            if game.post != post {
                return Ok(());
            }
            let event = game.move_to(old.post);
            games::save(tx, &mut game, event)?;
            games::redraw_soon(tx, &game)
        }
        Posting::Challenge(id) => {
            let Some(mut challenge) = tx.db.challenge(id)? else {
                return Ok(());
            };
            if challenge.state == ChallengeState::Open {
                challenge.state = ChallengeState::Cancelled;
            }
            tx.db.save_challenge(&challenge)
        }
    }
}

/// Nothing was heard of the board's new copy, so the old one becomes the board again. If the new one did
/// arrive, its higher number makes it the board at its first press.
pub fn revive_old_copy(
    tx: &Transaction,
    mut game: Game,
    channel: ChannelId,
    message: MessageId,
) -> StoreResult {
    let copy = game.post.copy.saturating_sub(1);
    let same_place = channel == game.post.channel || game.policy().rival.is_none();
    // A game of one player may have been moving to another server, whose nickname must not show here.
    let server = if same_place { game.post.server } else { None };
    let old = Post {
        server,
        channel,
        message: Some(message),
        copy,
        shown: true,
        private: false,
        reachable: true,
    };
    let event = game.move_to(old);
    games::save(tx, &mut game, event)?;
    games::redraw_soon(tx, &game)
}
