//! What each job comes to, as things stand when it is about to be sent.

use super::{Change, Outgoing};
use crate::app::account::leaderboard;
use crate::app::play::board::{self, Prompt};
use crate::app::play::{challenge, games, pings};
use crate::app::runtime::language;
use crate::app::tournament::{self, TournamentPart};
use crate::app::{Page, Redraw, StoreResult, Transaction, posting};
use crate::game::time::dates;
use crate::game::{ChannelId, Game, GameId, Locale, MessageId, TournamentId};
use crate::store::{Job, QueuedJob, Reader};

/// What to do and where, or `None` if there is no longer anything to do.
type Task = Option<(ChannelId, Change)>;

pub fn prepare(tx: &Transaction, job: QueuedJob) -> StoreResult<Option<Outgoing>> {
    let redraw = if let Job::ShowGame(game) = job.job {
        Some(Redraw {
            game,
            number: tx.number,
            fallback: None,
        })
    } else {
        None
    };
    let Some((channel, change)) = task(tx, job)? else {
        return Ok(None);
    };
    let locale = locale_of(tx.reader(), job.job)?.unwrap_or_default();
    Ok(Some(Outgoing {
        job,
        channel,
        change,
        locale,
        redraw,
    }))
}

/// `None` for a job that has no words.
fn locale_of(db: Reader, job: Job) -> StoreResult<Option<Locale>> {
    match job {
        Job::Ping { game, .. }
        | Job::Retire { game, .. }
        | Job::PingEnd(game)
        | Job::PingRematch(game)
        | Job::ShowGame(game)
        | Job::PostGame(game)
        | Job::PostPairing(game) => db
            .game(game)?
            .map(|game| language::of_game(db, &game))
            .transpose(),
        Job::ShowChallenge(id) => db
            .challenge(id)?
            .map(|challenge| language::of_challenge(db, &challenge))
            .transpose(),
        Job::PostCard(id) | Job::ShowCard(id) | Job::OpenThread(id) | Job::PostPodium(id) => db
            .tournament(id)?
            .map(|tournament| language::of_server(db, tournament.server))
            .transpose(),
        Job::DailyPost { server, .. } | Job::TellOfRole(server, _) => {
            language::of_server(db, server).map(Some)
        }
        Job::Delete { .. } | Job::Remove { .. } | Job::GiveRole(..) | Job::TakeRole(..) => Ok(None),
    }
}

fn task(tx: &Transaction, queued: QueuedJob) -> StoreResult<Task> {
    let db = tx.reader();
    match queued.job {
        Job::Delete { channel, message } => Ok(Some((channel, Change::Delete(message)))),
        Job::Ping { game, revision } => post_about(tx, game, |game| {
            if game.revision != revision {
                return Ok(None);
            }
            Ok(Some(Page::TurnPing(Box::new(games::with_names_at_board(
                db, game,
            )?))))
        }),
        Job::PingEnd(id) => post_about(tx, id, |game| pings::end_page(db, game)),
        Job::PingRematch(id) => post_about(tx, id, |game| pings::rematch_page(db, tx.now, game)),
        Job::PostGame(id) => post_about(tx, id, |game| {
            board::page(db, tx.now, game, Prompt::None).map(Some)
        }),
        Job::PostPairing(id) => match db.game(id)? {
            Some(game) if game.awaits_delivery() && !game.is_over() => Ok(Some((
                queued.channel,
                Change::Post(board::page(db, tx.now, game, Prompt::Paired)?),
            ))),
            _ => Ok(None),
        },
        Job::ShowGame(id) => {
            let Some(game) = db.game(id)? else {
                return Ok(None);
            };
            let post = game.post;
            let page = board::page(db, tx.now, game, Prompt::None)?;
            Ok(post
                .message
                .map(|message| (post.channel, Change::Edit(message, page))))
        }
        Job::Retire {
            game,
            channel,
            message,
        } => match db.game(game)? {
            Some(game) if game.post.message == Some(message) => Ok(None),
            Some(game) if game.post.shown => Ok(Some((
                channel,
                Change::Edit(message, Page::MovedBoard(Box::new(game))),
            ))),
            Some(game) => posting::revive_old_copy(tx, game, channel, message).map(|()| None),
            None => Ok(None),
        },
        Job::Remove {
            game,
            channel,
            message,
        } => {
            let is_old = db
                .game(game)?
                .is_some_and(|game| game.post.message != Some(message));
            Ok(is_old.then_some((channel, Change::Delete(message))))
        }
        Job::ShowChallenge(id) => {
            let Some(challenge) = db.challenge(id)? else {
                return Ok(None);
            };
            let post = challenge.post;
            let page = challenge::page(db, tx.now, challenge)?;
            let message = post.message.filter(|_| post.can_be_edited());
            Ok(message.map(|message| (post.channel, Change::Edit(message, page))))
        }
        Job::DailyPost {
            server,
            date,
            with_month,
        } => {
            let server = db.server(server)?;
            let is_stale = date < dates::day_before(server.zone.date_at(tx.now));
            let Some(channel) = server.daily_channel.filter(|_| !is_stale) else {
                return Ok(None);
            };
            Ok(Some((
                channel,
                Change::Post(leaderboard::daily_post(db, server.id, date, with_month)?),
            )))
        }
        Job::PostCard(id) => show_tournament(tx, id, TournamentPart::Card, |card, page| {
            card.is_none().then_some(Change::Post(page))
        }),
        Job::ShowCard(id) => show_tournament(tx, id, TournamentPart::Card, |card, page| {
            Some(Change::Edit(card?, page))
        }),
        Job::PostPodium(id) => show_tournament(tx, id, TournamentPart::Podium, |_, page| {
            Some(Change::Post(page))
        }),
        Job::OpenThread(id) => {
            let Some(tournament) = db.tournament(id)? else {
                return Ok(None);
            };
            Ok(tournament
                .card
                .map(|card| (tournament.channel, Change::OpenThread(card, tournament))))
        }
        Job::GiveRole(champion, _) => {
            let still_theirs = db.champion_role(champion.server)? == Some(champion);
            Ok(still_theirs.then_some((queued.channel, Change::GiveRole(champion))))
        }
        Job::TakeRole(champion, _) => {
            let theirs_again = db.champion_role(champion.server)? == Some(champion);
            Ok((!theirs_again).then_some((queued.channel, Change::TakeRole(champion))))
        }
        Job::TellOfRole(server, channel) => Ok(db
            .server(server)?
            .role_error
            .map(|fault| (channel, Change::Post(Page::RoleFailed(fault))))),
    }
}

/// A new message in the channel of a game's board.
fn post_about(
    tx: &Transaction,
    id: GameId,
    page: impl FnOnce(Game) -> StoreResult<Option<Page>>,
) -> StoreResult<Task> {
    let Some(game) = tx.db.game(id)? else {
        return Ok(None);
    };
    let channel = game.post.channel;
    Ok(page(game)?.map(|page| (channel, Change::Post(page))))
}

/// `change` is given the card's message, if there is one, and the page.
fn show_tournament(
    tx: &Transaction,
    id: TournamentId,
    part: TournamentPart,
    change: impl FnOnce(Option<MessageId>, Page) -> Option<Change>,
) -> StoreResult<Task> {
    let Some(tournament) = tx.db.tournament(id)? else {
        return Ok(None);
    };
    let (channel, card) = (tournament.channel, tournament.card);
    let page = tournament::page(tx.reader(), tournament, part)?;
    Ok(change(card, page).map(|change| (channel, change)))
}
