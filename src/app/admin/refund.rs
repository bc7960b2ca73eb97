//! Undoing what a cheat has won: rating points and titles. The admin who bans gets neither, or a ban
//! could undo their own losses.

use crate::app::api::{Caller, Refund};
use crate::app::context::Transaction;
use crate::app::tournament::roles;
use crate::game::{PlayerId, RATED_GAMES_KEPT_FOR, ServerId};
use crate::store::{Sanction, StoreResult};

pub fn give(
    tx: &Transaction,
    admin: &Caller,
    server: ServerId,
    cheat: PlayerId,
) -> StoreResult<Refund> {
    let mut refund = Refund {
        titles: pass_titles_on(tx, admin, server, cheat)?,
        ..Refund::default()
    };
    for (player, points) in tx
        .db
        .points_lost_to(server, cheat, tx.now - RATED_GAMES_KEPT_FOR)?
    {
        if player != admin.player && change_rating(tx, server, player, f64::from(points))? {
            change_rating(tx, server, cheat, -f64::from(points))?;
            tx.db.record_refund(server, player, cheat)?;
            refund.members += 1;
            refund.points += points;
        }
    }
    Ok(refund)
}

/// Returns false for a member with no rated games. They have erased their data, and the rating with it.
fn change_rating(
    tx: &Transaction,
    server: ServerId,
    player: PlayerId,
    points: f64,
) -> StoreResult<bool> {
    let mut membership = tx.db.membership(server, player)?;
    if membership.rated_games == 0 {
        return Ok(false);
    }
    membership.rating.rating += points;
    tx.db.save_membership(server, player, membership)?;
    Ok(true)
}

fn pass_titles_on(
    tx: &Transaction,
    admin: &Caller,
    server: ServerId,
    cheat: PlayerId,
) -> StoreResult<u32> {
    let banned = tx.db.sanctioned(server, Sanction::Ban)?;
    let mut titles = 0;
    for tournament in tx
        .db
        .podiums_of(server, cheat, tx.now - RATED_GAMES_KEPT_FOR)?
    {
        let mut roster = tx.db.roster(tournament.id)?;
        if roster.champion() == Some(cheat) {
            tournament.pass_title_on(&mut roster, |heir| {
                heir != admin.player && !banned.contains(&heir)
            });
            tx.db.save_entrants(tournament.id, &roster.entrants)?;
            titles += 1;
        }
    }
    if titles > 0 {
        roles::give_to_latest_champion(tx, server, admin.channel)?;
    }
    Ok(titles)
}
