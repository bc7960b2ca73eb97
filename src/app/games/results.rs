//! What a game's end does to the records, in the transaction that ends it.

use chrono::NaiveDate;

use super::redraw;
use crate::app::context::Transaction;
use crate::engine::Level;
use crate::game::duel::DuelResult;
use crate::game::{CountsFor, Ending, Game, PlayerId, RATED_GAMES_A_DAY, TournamentGame, Verdict};
use crate::rules::{BySide, Side};
use crate::store::StoreResult;

pub fn count(tx: &Transaction, game: &mut Game) -> StoreResult {
    if let Some(tournament_game) = game.mode.tournament_game() {
        count_tournament_game(tx, game, tournament_game)?;
    }
    let (Some(purple), Some(verdict)) = (game.seats.purple.member(), game.verdict(Side::Purple))
    else {
        return Ok(());
    };
    match game.policy().counts {
        CountsFor::Nothing => Ok(()),
        CountsFor::Coaching => count_coach_game(tx, game, purple, verdict),
        CountsFor::Ladder(level) => count_on_ladder(tx, game, purple, level, verdict),
        CountsFor::Duel(date) => count_duel(tx, game, purple, date),
        CountsFor::AgainstMembers => count_against_member(tx, game, purple),
    }
}

fn count_duel(tx: &Transaction, game: &Game, player: PlayerId, date: NaiveDate) -> StoreResult {
    tx.db
        .save_duel(player, date, game.id, DuelResult::of(game))?;
    for server in tx.db.duel_servers(player, date)? {
        redraw::daily_cards(tx, server, date)?;
    }
    Ok(())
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

/// Moves the player's usual strength a step towards where they win half. A win with help does not
/// raise it.
fn count_coach_game(
    tx: &Transaction,
    game: &Game,
    player: PlayerId,
    verdict: Verdict,
) -> StoreResult {
    let Some(coaching) = game.mode.coaching() else {
        return Ok(());
    };
    if !coaching.follows || !game.both_have_moved() {
        return Ok(());
    }
    let strength = match verdict {
        Verdict::Win if !coaching.hinted && !game.undone => coaching.strength.stronger(),
        Verdict::Loss => coaching.strength.weaker(),
        Verdict::Win | Verdict::Tie => coaching.strength,
    };
    tx.db.save_coach_strength(player, strength)
}

/// Records a tournament game's result.
fn count_tournament_game(
    tx: &Transaction,
    game: &Game,
    tournament_game: &TournamentGame,
) -> StoreResult {
    let id = tournament_game.tournament;
    tx.db.decide_pairing(id, game)?;
    // The players' other tournaments may have been waiting for them.
    for player in game.members() {
        for other in tx.db.open_tournaments_of(player)? {
            tx.db.schedule_tournament(other.id, tx.now)?;
        }
    }
    let Some(tournament) = tx
        .db
        .tournament(id)?
        .filter(|tournament| !tournament.is_over())
    else {
        return Ok(());
    };

    // Players who never got a board have no `Next game` to press, so make them ready.
    if game.is_unposted() {
        let mut roster = tx.db.roster(id)?;
        for player in game.members() {
            if let Some(number) = roster
                .number_of(player)
                .filter(|&number| roster.is_in(number))
            {
                roster.entrants[number].ready_since = Some(tx.now);
            }
        }
        tx.db.save_entrants(id, &roster.entrants)?;
    }
    tx.db.schedule_tournament(id, tx.now)?;
    redraw::card(tx, &tournament)
}
