//! A tournament's messages: its card, the thread on the card, each pairing's board, and the podium.

use chrono::TimeDelta;

use super::outbox::Prepared;
use super::{Change, Content, DeliveryTx, Receipt, SendResult, boards, news, roles};
use crate::game::tournament::{CancelReason, Phase, Status, Tournament, knockout};
use crate::game::{Game, GameId, PlayerId, TournamentId};
use crate::store::{
    ChannelId, EntrantNews, Job, Location, MessageId, QueuedJob, StoreResult, TournamentJob,
};

/// Changes within this time share one edit of the card.
const EDIT_INTERVAL: TimeDelta = TimeDelta::seconds(3);
/// Discord allows far fewer edits of a message that is older than this.
const OLD_AFTER: TimeDelta = TimeDelta::hours(1);
const OLD_EDIT_INTERVAL: TimeDelta = TimeDelta::minutes(1);
const RETRY_PAIRING_AFTER: TimeDelta = TimeDelta::seconds(30);

/// Queues a new tournament's card. Returns the job and its receipt, for sending while the admin
/// waits.
pub fn queue_first_card(tx: DeliveryTx, id: TournamentId) -> StoreResult<(QueuedJob, Receipt)> {
    let channel = tx.db.tournament_location(id)?.channel;
    let job = tx.enqueue_fallback(Job::Tournament(TournamentJob::Announce(id)), channel)?;
    Ok((job, Receipt::FirstCard(job, id)))
}

pub(super) fn queue_announcement(tx: DeliveryTx, id: TournamentId) -> StoreResult {
    tx.enqueue(
        Job::Tournament(TournamentJob::Announce(id)),
        tx.db.tournament_location(id)?.channel,
    )
}

/// Brings back the card and the thread at a member's request, if they have been deleted.
pub fn restore_card(tx: DeliveryTx, tournament: &Tournament) -> StoreResult {
    tx.db.set_card_reposted(tournament.id, false)?;
    repost_card(tx, tournament)
}

fn repost_card(tx: DeliveryTx, tournament: &Tournament) -> StoreResult {
    let location = tx.db.tournament_location(tournament.id)?;
    if location.card.is_some() {
        // Only an edit can show that the card is gone.
        queue_card_redraw(tx, tournament)?;
        return queue_thread(tx, tournament.id);
    }
    let job = Job::Tournament(TournamentJob::PostCard(tournament.id));
    // Queueing the job again would give it a new nonce, and the card could be posted twice.
    let announcement = Job::Tournament(TournamentJob::Announce(tournament.id));
    if tx.db.due_time_of(job)?.is_none() && tx.db.due_time_of(announcement)?.is_none() {
        tx.enqueue(job, location.channel)?;
    }
    Ok(())
}

pub(super) fn queue_card_redraw(tx: DeliveryTx, tournament: &Tournament) -> StoreResult {
    let job = Job::Tournament(TournamentJob::RedrawCard(tournament.id));
    if tx
        .db
        .due_time_of(job)?
        .is_some_and(|due_at| due_at > tx.now)
    {
        return Ok(());
    }
    let is_old = tx.now - tournament.made_at > OLD_AFTER;
    let wait = if is_old {
        OLD_EDIT_INTERVAL
    } else {
        EDIT_INTERVAL
    };
    tx.enqueue_at(
        job,
        tx.db.tournament_location(tournament.id)?.channel,
        tx.now + wait,
    )
}

fn queue_thread(tx: DeliveryTx, id: TournamentId) -> StoreResult {
    let location = tx.db.tournament_location(id)?;
    if location.thread.is_none() {
        tx.enqueue(
            Job::Tournament(TournamentJob::OpenThread(id)),
            location.channel,
        )?;
    }
    Ok(())
}

pub(super) fn queue_pairing(tx: DeliveryTx, game: GameId) -> StoreResult {
    tx.enqueue(
        Job::Tournament(TournamentJob::PostPairing(game)),
        tx.db.board_location(game)?.channel,
    )
}

/// Queues the final card, the podium and the champion's role. A tournament that was stopped short
/// tells its entrants instead.
pub(super) fn queue_results(tx: DeliveryTx, tournament: &Tournament) -> StoreResult {
    let channel = tx.db.tournament_location(tournament.id)?.channel;
    queue_card_redraw(tx, tournament)?;
    if let Phase::Cancelled(CancelReason::Admin | CancelReason::CannotPost | CancelReason::TooFew) =
        tournament.phase
    {
        let entrants = tx.db.roster(tournament.id)?.entrants.into_iter();
        let players: Vec<PlayerId> = entrants
            .filter(|entrant| entrant.status == Status::In)
            .filter_map(|entrant| entrant.player)
            .collect();
        if !players.is_empty() {
            return news::queue(tx, tournament.id, EntrantNews::Cancelled, &players);
        }
    }
    tx.enqueue(
        Job::Tournament(TournamentJob::PostPodium(tournament.id)),
        channel,
    )?;
    if tournament.phase == Phase::Finished {
        roles::give_to_latest_champion(tx, tournament.server, channel)?;
    }
    Ok(())
}

pub(super) fn queue_result_redraws(tx: DeliveryTx, tournament: &Tournament) -> StoreResult {
    queue_card_redraw(tx, tournament)?;
    tx.enqueue(
        Job::Tournament(TournamentJob::RedrawPodium(tournament.id)),
        tx.db.tournament_location(tournament.id)?.channel,
    )
}

/// Starts a tournament game's clock when its board is first shown.
pub(super) fn start_clock(tx: DeliveryTx, game: &mut Game) -> StoreResult {
    game.record_posted(tx.now);
    tx.db.save_game(game)?;
    match game.mode.tournament_game() {
        Some(paired) => tx.db.restart_stall(paired.tournament, tx.now),
        None => Ok(()),
    }
}

/// Returns a paired game, if its board has yet to be posted or has lost its channel.
fn unposted_game(tx: DeliveryTx, id: GameId) -> StoreResult<Option<Game>> {
    let location = tx.db.board_location(id)?;
    let lost_channel = location.shown && location.message.is_none();
    Ok(tx
        .db
        .game(id)?
        .filter(|game| game.awaits_delivery() || lost_channel))
}

/// Queues a post in the tournament's channel, if this is the first game of a knockout's final.
fn queue_final_announcement(tx: DeliveryTx, game: &Game) -> StoreResult {
    let Some(id) = game.mode.tournament_game().map(|paired| paired.tournament) else {
        return Ok(());
    };
    if tx.db.first_game_at(id, knockout::FINAL)? == Some(game.id) {
        tx.enqueue(
            Job::Tournament(TournamentJob::AnnounceFinal(game.id)),
            tx.db.tournament_location(id)?.channel,
        )?;
    }
    Ok(())
}

fn final_announcement(tx: DeliveryTx, id: GameId) -> StoreResult<Option<Content>> {
    if let Some(game) = tx.db.game(id)?.filter(|game| !game.is_over())
        && let Some(paired) = game.mode.tournament_game()
        && let Some(tournament) = tx.db.tournament(paired.tournament)?
    {
        return Ok(Some(Content::Final(tournament, game)));
    }
    Ok(None)
}

pub(super) fn prepare(
    tx: DeliveryTx,
    job: TournamentJob,
    channel: ChannelId,
) -> StoreResult<Prepared> {
    let with_card =
        |id| -> StoreResult<_> { Ok((tx.db.tournament(id)?, tx.db.tournament_location(id)?.card)) };
    let change = match job {
        TournamentJob::PostPairing(id) => unposted_game(tx, id)?
            .filter(|game| !game.is_over())
            .map(|game| Change::Post(Content::Pairing(game))),
        TournamentJob::Announce(id) => match with_card(id)? {
            (Some(tournament), None) => Some(Change::Post(Content::Announcement(tournament))),
            _ => None,
        },
        TournamentJob::PostCard(id) => match with_card(id)? {
            (Some(tournament), None) => Some(Change::Post(Content::Card(tournament))),
            _ => None,
        },
        TournamentJob::RedrawCard(id) => match with_card(id)? {
            (Some(tournament), Some(card)) => Some(Change::Edit(card, Content::Card(tournament))),
            _ => None,
        },
        TournamentJob::OpenThread(id) => match with_card(id)? {
            (Some(tournament), Some(card)) => Some(Change::OpenThread(card, tournament)),
            _ => None,
        },
        TournamentJob::Tell {
            tournament,
            news,
            first,
            last,
        } => news::content(tx, tournament, news, first, last)?.map(Change::Post),
        TournamentJob::AnnounceFinal(id) => final_announcement(tx, id)?.map(Change::Post),
        TournamentJob::RedrawPodium(id) => {
            let podium = tx.db.tournament_location(id)?.podium;
            podium
                .zip(tx.db.tournament(id)?)
                .map(|(podium, tournament)| Change::Edit(podium, Content::Card(tournament)))
        }
        TournamentJob::PostPodium(id) => tx
            .db
            .tournament(id)?
            .map(|tournament| Change::Post(Content::Podium(tournament))),
    };
    Ok(change.map(|change| (channel, change)))
}

pub(super) fn on_job_result(
    tx: DeliveryTx,
    job: TournamentJob,
    channel: ChannelId,
    result: SendResult,
) -> StoreResult {
    match (job, result.message()) {
        (TournamentJob::PostPairing(id), message) => match unposted_game(tx, id)? {
            Some(game) => on_pairing_result(tx, game, channel, message),
            None => Ok(()),
        },
        (TournamentJob::PostPodium(id), Some(podium)) => tx.db.save_podium(id, podium),
        (TournamentJob::Announce(id) | TournamentJob::PostCard(id), Some(card)) => {
            tx.db.save_card(id, Some(card))?;
            queue_thread(tx, id)?;
            // A repeated post returns the earlier message, which may be out of date.
            tx.db
                .tournament(id)?
                .map_or(Ok(()), |tournament| queue_card_redraw(tx, &tournament))
        }
        (TournamentJob::RedrawCard(id), _)
            if matches!(result, SendResult::MessageGone | SendResult::Archived) =>
        {
            tx.db.save_card(id, None)?;
            match tx.db.tournament(id)? {
                // Only once, or the bot would race a cleaner bot for ever.
                Some(tournament)
                    if !tournament.is_over() && tx.db.set_card_reposted(id, true)? =>
                {
                    repost_card(tx, &tournament)
                }
                _ => Ok(()),
            }
        }
        // A thread has the id of the message that it was opened on.
        (TournamentJob::OpenThread(id), Some(message)) => {
            tx.db.save_thread(id, Some(ChannelId(message.0)))
        }
        _ => Ok(()),
    }
}

/// Records a pairing's board, or tries again: at once in the channel if the thread failed, or else
/// later.
fn on_pairing_result(
    tx: DeliveryTx,
    mut game: Game,
    channel: ChannelId,
    message: Option<MessageId>,
) -> StoreResult {
    if message.is_some() {
        let location = Location {
            channel,
            message,
            shown: true,
            ..tx.db.board_location(game.id)?
        };
        if game.awaits_delivery() {
            queue_final_announcement(tx, &game)?;
        }
        boards::set_location(tx, &mut game, location)?;
        // The game may have been forfeited while its board was being sent.
        return if game.is_over() {
            boards::queue_redraw(tx, game.id)
        } else {
            Ok(())
        };
    }
    let Some(id) = game.mode.tournament_game().map(|paired| paired.tournament) else {
        return Ok(());
    };
    let mut location = tx.db.tournament_location(id)?;
    let mut retry_at = tx.now + RETRY_PAIRING_AFTER;
    if channel != location.channel {
        location.thread.take_if(|thread| *thread == channel);
        tx.db.save_thread(id, location.thread)?;
        retry_at = tx.now;
    }
    tx.enqueue_at(
        Job::Tournament(TournamentJob::PostPairing(game.id)),
        location.board_channel(),
        retry_at,
    )
}
