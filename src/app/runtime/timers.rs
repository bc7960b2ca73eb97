//! Everything that happens with time alone. It is all read from the database, so a restart forgets
//! nothing.

use chrono::TimeDelta;

use crate::app::App;
use crate::app::admin::daily_card;
use crate::app::context::Transaction;
use crate::app::games::{self, pings, redraw, timeouts};
use crate::app::tournament::rounds;
use crate::engine::best_line;
use crate::game::{
    ChallengeId, ChallengeState, Game, GameId, PlayerId, RATED_GAMES_KEPT_FOR, Timestamp, duel,
};
use crate::store::{Reader, StoreError, StoreResult};

/// The most items of one kind in one tick, so that no press waits long for the writer.
const BATCH: u32 = 50;
/// How long to wait before trying an item that failed again.
const RETRY_AFTER: TimeDelta = TimeDelta::hours(1);

/// How often to try proving a review before giving up.
const PROOF_ATTEMPTS: u32 = 3;

impl App {
    /// Does what has come due, and puts any messages that follow in the outbox.
    pub fn tick(&self) -> StoreResult {
        self.flush_erased();
        self.write(|tx| {
            if !self.health.clock_is_steady() {
                return Ok(());
            }
            tx.db.delete_spent_tries(duel::earliest_open_date(tx.now))?;
            tx.db
                .delete_rated_games_before(tx.now - RATED_GAMES_KEPT_FOR)?;
            tx.db.delete_expired_sign_ins(tx.now)?;
            tx.db.delete_old_erasures(tx.now)?;
            process_due_games(tx)?;
            process_due_tournaments(tx)?;
            process_due_challenges(tx)?;
            // A post must not go out before the last of its date's duels has been closed.
            if tx.db.overdue_duels(tx.now, 1)?.is_empty() {
                queue_due_daily_cards(tx)?;
            }
            Ok(())
        })?;
        if self.solver.jobs() == 0
            && let Some(game) = self.store.read(|db| db.unproved_review(PROOF_ATTEMPTS))?
        {
            self.solver.prove_review(game);
        }
        // Solve outside any transaction, since a hard day takes a tenth of a second.
        if let Some((date, start)) = self.store.read(|db| db.unsolved_days())?.pop() {
            let line = best_line(&start, duel::seed(date));
            self.write(|tx| tx.db.save_best_line(date, &line))?;
        }
        Ok(())
    }
}

/// Returns the games whose deadlines could change what this player is about to be shown.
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

/// Ends those of these games that are past their deadlines, so that no answer depends on the
/// timers.
pub fn settle(tx: &Transaction, ids: &[GameId]) -> StoreResult {
    ids.iter()
        .try_for_each(|&id| with_game(tx, id, |mut game| timeouts::expire(tx, &mut game)))
}

fn with_game(tx: &Transaction, id: GameId, work: impl FnOnce(Game) -> StoreResult) -> StoreResult {
    match tx.db.run_isolated(format_args!("game {id}"), || {
        tx.db.game(id)?.map_or(Ok(()), work)
    })? {
        Ok(()) => Ok(()),
        Err(StoreError::DamagedGame { .. }) => tx.db.postpone_game(id, None),
        Err(_) => tx.db.postpone_game(id, Some(tx.now + RETRY_AFTER)),
    }
}

fn process_due_games(tx: &Transaction) -> StoreResult {
    for id in tx
        .db
        .due_games(tx.now, BATCH as usize, |server| tx.health.serves(server))?
    {
        with_game(tx, id, |game| process_due_game(tx, game))?;
    }
    Ok(())
}

fn process_due_game(tx: &Transaction, mut game: Game) -> StoreResult {
    if game.members().is_empty() {
        return tx.db.delete_game(game.id);
    }
    if game
        .expiry()
        .is_some_and(|(deadline, _)| deadline <= tx.now)
    {
        return timeouts::expire(tx, &mut game);
    }
    if game.is_over() {
        games::update(tx, &mut game, |game| game.expire_rematch())?;
        return redraw::board(tx, game.id);
    }
    if game.ping_due_at().is_none() && game.claim_button_due_at().is_some() {
        return timeouts::offer_claim(tx, &mut game);
    }
    games::update(tx, &mut game, |game| game.mark_pinged())?;
    pings::queue_turn_ping(tx, &game)
}

fn process_due_tournaments(tx: &Transaction) -> StoreResult {
    let due = tx.db.due_tournaments(tx.now)?.into_iter();
    for (id, _) in due
        .filter(|&(_, server)| tx.health.serves(Some(server)))
        .take(BATCH as usize)
    {
        if tx
            .db
            .run_isolated(format_args!("tournament {id}"), || rounds::advance(tx, id))?
            .is_err()
        {
            tx.db.schedule_tournament(id, tx.now + RETRY_AFTER)?;
        }
    }
    Ok(())
}

fn process_due_challenges(tx: &Transaction) -> StoreResult {
    for id in tx.db.due_challenges(tx.now, BATCH)? {
        if tx
            .db
            .run_isolated(format_args!("challenge {id}"), || expire_or_delete(tx, id))?
            .is_err()
        {
            tx.db.delete_challenge(id)?;
        }
    }
    Ok(())
}

fn expire_or_delete(tx: &Transaction, id: ChallengeId) -> StoreResult {
    match tx.db.challenge(id)? {
        Some(mut challenge) if challenge.state == ChallengeState::Open => {
            tx.db
                .close_challenge(&mut challenge, ChallengeState::Expired)?;
            redraw::challenge(tx, id)
        }
        _ => tx.db.delete_challenge(id),
    }
}

fn queue_due_daily_cards(tx: &Transaction) -> StoreResult {
    for id in tx.db.servers_due_a_post(tx.now, BATCH)? {
        if tx
            .db
            .run_isolated(format_args!("the daily card of server {id}"), || {
                daily_card::queue(tx, id)
            })?
            .is_err()
        {
            tx.db.postpone_daily_card(id, tx.now + RETRY_AFTER)?;
        }
    }
    Ok(())
}
