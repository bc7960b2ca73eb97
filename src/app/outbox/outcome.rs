//! What follows from how a job fared.

use chrono::TimeDelta;

use super::Delivery;
use crate::app::play::games;
use crate::app::tournament::{card, rounds};
use crate::app::{StoreResult, Transaction, champion, daily_post, posting};
use crate::game::tournament::Tournament;
use crate::game::{ChannelId, Game, GameId, MessageId, Post, TournamentId};
use crate::store::{Job, PostError, RoleError};

pub fn act_on(tx: &Transaction, job: Job, channel: ChannelId, delivery: Delivery) -> StoreResult {
    let made = delivery.made();
    match job {
        Job::Ping { game, revision } if delivery != Delivery::TryAgain => {
            record_ping(tx, game, revision, channel, made)
        }
        Job::DailyPost { server, .. } => {
            daily_post::record_outcome(tx, server, channel, delivery.failure())
        }
        Job::ShowGame(id) if delivery == Delivery::Archived => {
            with_game(tx, id, |game| post_if_just_ended(tx, &game))
        }
        Job::PostGame(id) if made.is_some() => with_game(tx, id, |mut game| {
            let old = game.post;
            let event = game.move_to(Post {
                message: made,
                shown: true,
                ..old
            });
            games::save(tx, &mut game, event)?;
            posting::retire(tx, id, old, tx.now)
        }),
        Job::Remove {
            game,
            channel,
            message,
        } => {
            let retire = Job::Retire {
                game,
                channel,
                message,
            };
            if matches!(delivery, Delivery::Done(_) | Delivery::MessageGone) {
                tx.db.cancel_job(retire)
            } else {
                tx.db.queue(retire, channel, tx.now).map(drop)
            }
        }
        Job::PostPairing(id) => {
            with_game(tx, id, |game| rounds::board_posted(tx, game, channel, made))
        }
        Job::PostCard(id) if let Some(message) = made => {
            with_tournament(tx, id, |mut tournament| {
                card::posted(tx, &mut tournament, message)?;
                // A repeat of an earlier post gets that one back, which may be out of date.
                card::refresh(tx, &tournament)
            })
        }
        Job::ShowCard(id) if matches!(delivery, Delivery::MessageGone | Delivery::Archived) => {
            with_tournament(tx, id, |tournament| card::replace(tx, tournament))
        }
        Job::OpenThread(id) if let Some(thread) = made => with_tournament(tx, id, |tournament| {
            tx.db.save_tournament(&Tournament {
                thread: Some(ChannelId(thread.0)),
                ..tournament
            })
        }),
        Job::TakeRole(..)
            if matches!(
                delivery,
                Delivery::RoleRefused(RoleError::MemberGone | RoleError::Gone)
            ) =>
        {
            Ok(())
        }
        Job::GiveRole(champion, channel) | Job::TakeRole(champion, channel)
            if delivery.failure().is_some() =>
        {
            let fault = if let Delivery::RoleRefused(fault) = delivery {
                fault
            } else {
                RoleError::Refused
            };
            champion::record_error(tx, champion.server, fault, channel)
        }
        Job::Ping { .. }
        | Job::PingEnd(_)
        | Job::PingRematch(_)
        | Job::Delete { .. }
        | Job::Retire { .. }
        | Job::ShowGame(_)
        | Job::PostGame(_)
        | Job::ShowChallenge(_)
        | Job::PostCard(_)
        | Job::ShowCard(_)
        | Job::OpenThread(_)
        | Job::PostPodium(_)
        | Job::GiveRole(..)
        | Job::TakeRole(..)
        | Job::TellOfRole(..) => Ok(()),
    }
}

impl Delivery {
    fn made(self) -> Option<MessageId> {
        if let Delivery::Done(made) = self {
            made
        } else {
            None
        }
    }

    fn failure(self) -> Option<PostError> {
        match self {
            Delivery::Done(_) => None,
            Delivery::Refused(failure) => Some(failure),
            Delivery::RoleRefused(_)
            | Delivery::MessageGone
            | Delivery::Archived
            | Delivery::TooManyEdits
            | Delivery::TryAgain => Some(PostError::Refused),
        }
    }
}

fn with_game(tx: &Transaction, id: GameId, work: impl FnOnce(Game) -> StoreResult) -> StoreResult {
    tx.db.game(id)?.map_or(Ok(()), work)
}

fn with_tournament(
    tx: &Transaction,
    id: TournamentId,
    work: impl FnOnce(Tournament) -> StoreResult,
) -> StoreResult {
    tx.db.tournament(id)?.map_or(Ok(()), work)
}

/// An archived thread takes no edit, but a new message opens it again. Only a fresh end is worth one.
fn post_if_just_ended(tx: &Transaction, game: &Game) -> StoreResult {
    if game
        .ended_at
        .is_some_and(|at| tx.now - at < TimeDelta::days(1))
    {
        tx.db
            .queue(Job::PostGame(game.id), game.post.channel, tx.now)?;
    }
    Ok(())
}

/// Remembers a ping so that the move can remove it, or removes it now if the move came first.
fn record_ping(
    tx: &Transaction,
    id: GameId,
    revision: u32,
    channel: ChannelId,
    ping: Option<MessageId>,
) -> StoreResult {
    match (tx.db.game(id)?, ping) {
        (Some(mut game), _) if game.revision == revision && game.post.channel == channel => {
            let event = game.record_ping(ping);
            games::save(tx, &mut game, event)
        }
        (_, Some(message)) => tx
            .db
            .queue(Job::Delete { channel, message }, channel, tx.now)
            .map(drop),
        (_, None) => Ok(()),
    }
}
