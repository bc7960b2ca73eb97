//! What a game's end does to the records, in the transaction that ends it.

use crate::app::Transaction;
use crate::app::learning::coach;
use crate::app::tournament::rounds;
use crate::engine::Level;
use crate::game::duel::DuelResult;
use crate::game::{CountsFor, Ending, Game, PlayerId, RATED_GAMES_A_DAY, Verdict};
use crate::rules::{BySide, Side};
use crate::store::StoreResult;

pub fn count(tx: &Transaction, game: &mut Game) -> StoreResult {
    if let Some(tournament_game) = game.mode.tournament_game() {
        rounds::count(tx, game, tournament_game)?;
    }
    let (Some(purple), Some(verdict)) = (game.seats.purple.member(), game.verdict(Side::Purple))
    else {
        return Ok(());
    };
    match game.policy().counts {
        CountsFor::Nothing => Ok(()),
        CountsFor::Coaching => coach::count(tx, game, purple, verdict),
        CountsFor::Ladder(level) => count_on_ladder(tx, game, purple, level, verdict),
        CountsFor::Duel(date) => tx.db.save_duel(purple, date, game.id, DuelResult::of(game)),
        CountsFor::AgainstMembers => count_against_member(tx, game, purple),
    }
}

fn count_on_ladder(
    tx: &Transaction,
    game: &Game,
    player: PlayerId,
    level: Level,
    verdict: Verdict,
) -> StoreResult {
    let mut record = tx.db.level_record(player, game.setup, level)?;
    record.tally.count(verdict);
    if game.ending == Some(Ending::PlayedOut) {
        record.best = record.best.max(Some(game.position().store(Side::Purple)));
    }
    if verdict == Verdict::Win && game.setup.is_standard() {
        tx.db.record_level_beaten(player, level)?;
    }
    tx.db.save_level_record(player, game.setup, level, record)
}

fn count_against_member(tx: &Transaction, game: &mut Game, purple: PlayerId) -> StoreResult {
    let (Some(server), Some(navy)) = (
        tx.db.board_location(game.id)?.server,
        game.seats.navy.member(),
    ) else {
        return Ok(());
    };
    let pair = BySide { purple, navy };
    let before = BySide {
        purple: tx.db.membership(server, purple)?,
        navy: tx.db.membership(server, navy)?,
    };

    let zone = tx.db.server(server)?.zone;
    let rated_today = tx
        .db
        .rated_games_since(server, pair, zone.start_of(zone.date_at(tx.now)))?;
    let ratings = if rated_today < RATED_GAMES_A_DAY {
        game.rate(BySide::from_fn(|side| before[side].rating_at(tx.now)))
    } else {
        None
    };

    for side in Side::BOTH {
        let mut membership = before[side];
        if let Some(verdict) = game.verdict(side) {
            membership.tally.count(verdict);
            if ratings.is_some() {
                membership.rated_tally.count(verdict);
            }
        }
        if let Some(ratings) = ratings {
            membership.rating = ratings[side];
            membership.rated_games += 1;
            membership.rated_at = Some(tx.now);
        }
        tx.db.save_membership(server, pair[side], membership)?;
    }
    if let Some(after) = ratings {
        let old = BySide::from_fn(|side| before[side].rating.rating.round() as i32);
        let new = BySide::from_fn(|side| after[side].rating.round() as i32);
        game.record_ratings(old, new);
        tx.db.add_rated_game(
            server,
            pair,
            BySide::from_fn(|side| new[side] - old[side]),
            tx.now,
        )?;
    }
    Ok(())
}
