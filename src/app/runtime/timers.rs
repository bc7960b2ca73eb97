//! Everything that happens with time alone. It is all read from the database, so a restart forgets nothing.

use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use chrono::TimeDelta;

use crate::app::play::{games, pings};
use crate::app::tournament::rounds;
use crate::app::{App, Health, StoreResult, Transaction, daily_post};
use crate::engine::best_line;
use crate::game::{
    ChallengeId, ChallengeState, Game, GameId, PlayerId, RATED_GAMES_KEPT_FOR, Timestamp, duel,
};
use crate::store::{Job, Reader, StoreError};

/// The most things of one kind dealt with in one transaction, so that no press waits long behind them.
const BATCH: u32 = 50;
/// How long an item that failed is left alone.
const RETRY_AFTER: TimeDelta = TimeDelta::hours(1);

/// At proving a review's estimates. After that they stay estimates.
const PROOF_ATTEMPTS: u32 = 3;

impl App {
    /// Does what has come due, and puts any messages that follow in the outbox.
    pub fn tick(&self) -> StoreResult {
        self.flush_erased();
        self.write(|tx| {
            self.cancel_delivered_fallbacks(tx)?;
            if !self.health.clock_is_steady() {
                return Ok(());
            }
            tx.db.delete_spent_tries(duel::earliest_open_date(tx.now))?;
            tx.db
                .delete_rated_games_before(tx.now - RATED_GAMES_KEPT_FOR)?;
            process_due_games(tx, &self.health)?;
            process_due_tournaments(tx, &self.health)?;
            process_due_challenges(tx)?;
            // A post must not go out before the last of its date's duels has been closed.
            if tx.db.overdue_duels(tx.now, 1)?.is_empty() {
                queue_due_daily_posts(tx)?;
            }
            Ok(())
        })?;
        if self.solver.jobs() == 0
            && let Some(game) = self.store.read(|db| db.unproved_review(PROOF_ATTEMPTS))?
        {
            self.solver.prove_review(game);
        }
        // Outside any transaction, since on a hard day it takes a tenth of a second.
        if let Some((date, start)) = self.store.read(|db| db.unsolved_days())?.pop() {
            let stones = best_line(&start, duel::seed(date)).stones;
            self.write(|tx| tx.db.save_best_possible(date, stones))?;
        }
        Ok(())
    }
}

/// The games whose deadlines could change what this player is about to be shown.
pub fn overdue_for(db: Reader, player: PlayerId, now: Timestamp) -> StoreResult<Vec<GameId>> {
    let mut overdue = db.overdue_duels(now, BATCH)?;
    for id in db.due_games_of(player, now)? {
        let expiry = db.game_if_valid(id)?.and_then(|game| game.expiry());
        if expiry.is_some_and(|(deadline, _)| deadline <= now) {
            overdue.push(id);
        }
    }
    Ok(overdue)
}

/// Ends those of these games that are past their deadlines, so that no answer depends on the timers.
pub fn settle(tx: &Transaction, health: &Health, ids: &[GameId]) -> StoreResult {
    for &id in ids {
        with_game(tx, id, |mut game| {
            if !is_stopped(health, &game) {
                expire(tx, &mut game)?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

/// Whether it has a clock for its moves, and cannot be served.
fn is_stopped(health: &Health, game: &Game) -> bool {
    game.mode.versus().is_some() && !health.serves(game.post.server)
}

/// Does one item's work, so that its failure undoes only itself and stops nothing else. Gives that failure.
pub fn run_isolated(
    tx: &Transaction,
    item: impl Display,
    work: impl FnOnce() -> StoreResult,
) -> StoreResult<Option<StoreError>> {
    let outcome = catch_unwind(AssertUnwindSafe(|| tx.db.savepoint(work)));
    match outcome.unwrap_or_else(|_| Err(StoreError::Other("a panic".into()))) {
        Ok(()) => Ok(None),
        Err(error) if error.is_outage() => Err(error),
        Err(error) => {
            tracing::error!("{item} was skipped: {error}");
            Ok(Some(error))
        }
    }
}

fn with_game(tx: &Transaction, id: GameId, work: impl FnOnce(Game) -> StoreResult) -> StoreResult {
    match run_isolated(tx, format_args!("game {id}"), || {
        tx.db.game(id)?.map_or(Ok(()), work)
    })? {
        None => Ok(()),
        Some(StoreError::DamagedGame { .. }) => tx.db.postpone_game(id, None),
        Some(_) => tx.db.postpone_game(id, Some(tx.now + RETRY_AFTER)),
    }
}

fn process_due_games(tx: &Transaction, health: &Health) -> StoreResult {
    let mut processed = 0;
    for id in tx.db.due_games(tx.now)? {
        with_game(tx, id, |game| {
            if is_stopped(health, &game) {
                return Ok(());
            }
            processed += 1;
            process_due_game(tx, game)
        })?;
        if processed == BATCH {
            break;
        }
    }
    Ok(())
}

fn process_due_game(tx: &Transaction, mut game: Game) -> StoreResult {
    if game.members().is_empty() {
        return tx.db.delete_game(game.id);
    }
    if expire(tx, &mut game)? {
        return Ok(());
    }
    let Some(turn) = game.turn() else {
        let event = game.expire_rematch();
        games::save(tx, &mut game, event)?;
        return games::redraw_soon(tx, &game);
    };
    let event = game.mark_pinged();
    games::save(tx, &mut game, event)?;
    pings::call_to_move(tx, &game, turn)
}

/// Gives whether the game's time was up.
fn expire(tx: &Transaction, game: &mut Game) -> StoreResult<bool> {
    let Some(event) = game.expire(tx.now) else {
        return Ok(false);
    };
    games::save(tx, game, event)?;
    games::redraw_soon(tx, game)?;
    Ok(true)
}

fn process_due_tournaments(tx: &Transaction, health: &Health) -> StoreResult {
    let due = tx.db.due_tournaments(tx.now)?.into_iter();
    for (id, _) in due
        .filter(|&(_, server)| health.serves(Some(server)))
        .take(BATCH as usize)
    {
        if run_isolated(tx, format_args!("tournament {id}"), || {
            rounds::advance(tx, id)
        })?
        .is_some()
        {
            tx.db.schedule_tournament(id, tx.now + RETRY_AFTER)?;
        }
    }
    Ok(())
}

fn process_due_challenges(tx: &Transaction) -> StoreResult {
    for id in tx.db.due_challenges(tx.now, BATCH)? {
        if run_isolated(tx, format_args!("challenge {id}"), || {
            expire_or_delete(tx, id)
        })?
        .is_some()
        {
            tx.db.delete_challenge(id)?;
        }
    }
    Ok(())
}

fn expire_or_delete(tx: &Transaction, id: ChallengeId) -> StoreResult {
    match tx.db.challenge(id)? {
        Some(mut challenge) if challenge.state == ChallengeState::Open => {
            challenge.state = ChallengeState::Expired;
            tx.db
                .queue(Job::ShowChallenge(id), challenge.post.channel, tx.now)?;
            tx.db.save_challenge(&challenge)
        }
        _ => tx.db.delete_challenge(id),
    }
}

fn queue_due_daily_posts(tx: &Transaction) -> StoreResult {
    for id in tx.db.servers_due_a_post(tx.now, BATCH)? {
        if run_isolated(tx, format_args!("the daily post of server {id}"), || {
            daily_post::queue(tx, id)
        })?
        .is_some()
        {
            tx.db.postpone_daily_post(id, tx.now + RETRY_AFTER)?;
        }
    }
    Ok(())
}
