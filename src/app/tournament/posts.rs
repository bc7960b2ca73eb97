//! A tournament's messages: its card, the thread on the card, each pairing's board, and the podium.

use chrono::TimeDelta;

use super::{news, pages, roles};
use crate::app::api::{Change, FinalPage, Page, Prepared, Prompt, SendResult, TournamentPart};
use crate::app::boards::{self, location};
use crate::app::context::Transaction;
use crate::app::games::{self, redraw};
use crate::game::tournament::{CancelReason, Phase, Status, Tournament, knockout};
use crate::game::{Game, GameId, PlayerId, ServerId, TournamentId};
use crate::store::{
    ChannelId, EntrantNews, Job, Location, MessageId, Posted, StoreResult, TournamentJob,
};

/// How often in a day announcements may ping the server's role.
const ROLE_PINGS_A_DAY: u32 = 3;
const RETRY_PAIRING_AFTER: TimeDelta = TimeDelta::seconds(30);

pub fn may_ping_role(tx: &Transaction, server: ServerId) -> StoreResult<bool> {
    Ok(tx.db.server(server)?.ping_role.is_some()
        && tx
            .db
            .role_pings_since(server, tx.now - TimeDelta::days(1))?
            < ROLE_PINGS_A_DAY)
}

pub fn queue_announcement(tx: &Transaction, id: TournamentId) -> StoreResult {
    tx.queue(
        Job::Tournament(TournamentJob::Announce(id)),
        tx.db.tournament_location(id)?.channel,
    )
}

/// Brings back the card and the thread at a member's request, if they have been deleted.
pub fn restore_card(tx: &Transaction, tournament: &Tournament) -> StoreResult {
    tx.db.set_card_reposted(tournament.id, false)?;
    repost_card(tx, tournament)
}

fn repost_card(tx: &Transaction, tournament: &Tournament) -> StoreResult {
    let location = tx.db.tournament_location(tournament.id)?;
    if location.card.is_some() {
        // Only an edit can show that the card is gone.
        redraw::card(tx, tournament)?;
        return queue_thread(tx, tournament.id);
    }
    let job = Job::Tournament(TournamentJob::PostCard(tournament.id));
    // Queueing the job again would give it a new nonce, and the card could be posted twice.
    let announcement = Job::Tournament(TournamentJob::Announce(tournament.id));
    if tx.db.due_time_of(job)?.is_none() && tx.db.due_time_of(announcement)?.is_none() {
        tx.queue(job, location.channel)?;
    }
    Ok(())
}

fn queue_thread(tx: &Transaction, id: TournamentId) -> StoreResult {
    let location = tx.db.tournament_location(id)?;
    if location.thread.is_none() {
        tx.queue(
            Job::Tournament(TournamentJob::OpenThread(id)),
            location.channel,
        )?;
    }
    Ok(())
}

/// Queues the final card, the podium and the champion's role. A tournament that was stopped short
/// tells its entrants instead.
pub fn queue_results(tx: &Transaction, tournament: &Tournament) -> StoreResult {
    let channel = tx.db.tournament_location(tournament.id)?.channel;
    redraw::card(tx, tournament)?;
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
    tx.queue(
        Job::Tournament(TournamentJob::PostPodium(tournament.id)),
        channel,
    )?;
    if tournament.phase == Phase::Finished {
        roles::give_to_latest_champion(tx, tournament.server, channel)?;
    }
    Ok(())
}

pub fn queue_result_redraws(tx: &Transaction, tournament: &Tournament) -> StoreResult {
    redraw::card(tx, tournament)?;
    tx.queue(
        Job::Tournament(TournamentJob::RedrawPodium(tournament.id)),
        tx.db.tournament_location(tournament.id)?.channel,
    )
}

/// Returns a paired game, if its board has yet to be posted or has lost its channel.
fn unposted_game(tx: &Transaction, id: GameId) -> StoreResult<Option<Game>> {
    let lost_channel = tx.db.board_location(id)?.posted == Posted::Missing;
    Ok(tx
        .db
        .game(id)?
        .filter(|game| game.is_unposted() || lost_channel))
}

/// Queues a post in the tournament's channel, if this is the first game of a knockout's final.
fn queue_final_announcement(tx: &Transaction, game: &Game) -> StoreResult {
    let Some(id) = game.mode.tournament_game().map(|paired| paired.tournament) else {
        return Ok(());
    };
    if tx.db.first_game_at(id, knockout::FINAL)? == Some(game.id) {
        tx.queue(
            Job::Tournament(TournamentJob::AnnounceFinal(game.id)),
            tx.db.tournament_location(id)?.channel,
        )?;
    }
    Ok(())
}

fn final_announcement(tx: &Transaction, id: GameId) -> StoreResult<Option<Page>> {
    if let Some(game) = tx.db.game(id)?.filter(|game| !game.is_over())
        && let Some(paired) = game.mode.tournament_game()
        && let Some(tournament) = tx.db.tournament(paired.tournament)?
    {
        return Ok(Some(Page::Final(Box::new(FinalPage {
            tournament,
            board: tx.db.board_location(id)?,
            named: games::with_names_at_board(tx.reader(), game)?,
        }))));
    }
    Ok(None)
}

pub fn prepare(tx: &Transaction, job: TournamentJob, channel: ChannelId) -> StoreResult<Prepared> {
    let page = |id, part| {
        let tournament = tx.db.tournament(id)?;
        tournament
            .map(|tournament| pages::page(tx.reader(), tournament, part))
            .transpose()
    };
    let card = |id| tx.db.tournament_location(id).map(|location| location.card);
    let change = match job {
        TournamentJob::PostPairing(id) => match unposted_game(tx, id)? {
            Some(game) if !game.is_over() => {
                Some(Change::Post(boards::for_job(tx, game, Prompt::Paired)?))
            }
            _ => None,
        },
        TournamentJob::Announce(id) | TournamentJob::PostCard(id) if card(id)?.is_some() => None,
        TournamentJob::Announce(id) => page(id, TournamentPart::Announcement)?.map(Change::Post),
        TournamentJob::PostCard(id) => page(id, TournamentPart::Card)?.map(Change::Post),
        TournamentJob::PostPodium(id) => page(id, TournamentPart::Podium)?.map(Change::Post),
        TournamentJob::RedrawCard(id) => card(id)?
            .zip(page(id, TournamentPart::Card)?)
            .map(|(card, page)| Change::Edit(card, page)),
        TournamentJob::RedrawPodium(id) => {
            let podium = tx.db.tournament_location(id)?.podium;
            podium
                .zip(page(id, TournamentPart::Card)?)
                .map(|(podium, page)| Change::Edit(podium, page))
        }
        TournamentJob::OpenThread(id) => card(id)?
            .zip(tx.db.tournament(id)?)
            .map(|(card, tournament)| Change::OpenThread(card, tournament)),
        TournamentJob::Tell {
            tournament,
            news,
            first,
            last,
        } => news::post(tx, tournament, news, first, last)?.map(Change::Post),
        TournamentJob::AnnounceFinal(id) => final_announcement(tx, id)?.map(Change::Post),
    };
    Ok(change.map(|change| (channel, change)))
}

pub fn on_job_result(
    tx: &Transaction,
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
                .map_or(Ok(()), |tournament| redraw::card(tx, &tournament))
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
    tx: &Transaction,
    mut game: Game,
    channel: ChannelId,
    message: Option<MessageId>,
) -> StoreResult {
    if let Some(message) = message {
        let location = Location {
            channel,
            posted: Posted::At(message),
            ..tx.db.board_location(game.id)?
        };
        if game.is_unposted() {
            queue_final_announcement(tx, &game)?;
        }
        location::set(tx, &mut game, location)?;
        // The game may have been forfeited while its board was being sent.
        return if game.is_over() {
            redraw::board(tx, game.id)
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
    tx.queue_at(
        Job::Tournament(TournamentJob::PostPairing(game.id)),
        location.board_channel(),
        retry_at,
    )
}
