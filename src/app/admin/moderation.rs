//! Cancelling a member's games, hiding them and banning them.

use super::{AdminPage, EndedGames};
use crate::app::play::games;
use crate::app::tournament::entry;
use crate::app::{AdminRefusal, Caller, FlowResult, Person, Transaction};
use crate::delivery::Event;
use crate::game::tournament::Status;
use crate::game::{Ending, Leaving, PlayerId, RATED_GAMES_KEPT_FOR, ServerId};
use crate::store::{Sanction, StoreResult};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Refund {
    pub members: u32,
    pub points: u32,
}

pub fn cancel(
    tx: &Transaction,
    admin: &Caller,
    server: ServerId,
    member: &Person,
) -> FlowResult<AdminPage> {
    if member.id == admin.player {
        return Err(AdminRefusal::CancelOwnGames.into());
    }
    let games = end_games(tx, admin.player, server, member.id)?;
    Ok(AdminPage::Cancelled {
        name: member.names.shown().into(),
        games,
    })
}

fn end_games(
    tx: &Transaction,
    admin: PlayerId,
    server: ServerId,
    member: PlayerId,
) -> StoreResult<EndedGames> {
    let mut ended = EndedGames::default();
    for mut game in tx.db.open_games(member)? {
        if !game.is_between_members() || tx.db.board_location(game.id)?.server != Some(server) {
            continue;
        }
        if game.seat_of(admin).is_some() {
            ended.own += 1;
        } else if game.policy().on_leaving == Leaving::Forfeits {
            games::give_up_off_board(tx, &mut game, member)?;
            ended.forfeited += 1;
        } else {
            games::end_off_board(tx, &mut game, Ending::Cancelled)?;
            ended.cancelled += 1;
        }
    }
    Ok(ended)
}

pub fn hide(tx: &Transaction, server: ServerId, member: &Person) -> StoreResult<AdminPage> {
    let changed = tx.db.impose(Sanction::Hide, server, member.id)?;
    Ok(AdminPage::Hidden {
        name: member.names.shown().into(),
        hidden: true,
        changed,
    })
}

pub fn unhide(tx: &Transaction, server: ServerId, member: &Person) -> StoreResult<AdminPage> {
    let changed = tx.db.lift(Sanction::Hide, server, member.id)?;
    Ok(AdminPage::Hidden {
        name: member.names.shown().into(),
        hidden: false,
        changed,
    })
}

pub fn ban(
    tx: &Transaction,
    admin: &Caller,
    server: ServerId,
    member: &Person,
    refund: bool,
) -> FlowResult<AdminPage> {
    if member.id == admin.player {
        return Err(AdminRefusal::BanSelf.into());
    }
    let changed = tx.db.impose(Sanction::Ban, server, member.id)?;
    let games = end_games(tx, admin.player, server, member.id)?;
    for tournament in tx.db.open_tournaments_of(member.id)? {
        if tournament.server == server {
            entry::withdraw(tx, &tournament, member.id, Status::Removed)?;
        }
    }
    tx.emit(Event::MemberBanned {
        server,
        player: member.id,
        channel: admin.channel,
    })?;
    let refund = refund
        .then(|| give_back_points(tx, admin.player, server, member.id))
        .transpose()?;
    Ok(AdminPage::Banned {
        name: member.names.shown().into(),
        changed,
        games,
        refund,
    })
}

/// Refunds the rating points that members lost to a banned player. The admin gets none, or a ban
/// could undo their own losses.
fn give_back_points(
    tx: &Transaction,
    admin: PlayerId,
    server: ServerId,
    cheat: PlayerId,
) -> StoreResult<Refund> {
    let mut refund = Refund::default();
    for (player, points) in tx
        .db
        .points_lost_to(server, cheat, tx.now - RATED_GAMES_KEPT_FOR)?
    {
        let mut membership = tx.db.membership(server, player)?;
        // A member with no rated games has erased their data, and the rating with it.
        if player == admin || membership.rated_games == 0 {
            continue;
        }
        membership.rating.rating += f64::from(points);
        tx.db.save_membership(server, player, membership)?;
        tx.db.record_refund(server, player, cheat)?;
        refund.members += 1;
        refund.points += points;
    }
    Ok(refund)
}

pub fn unban(tx: &Transaction, server: ServerId, member: &Person) -> StoreResult<AdminPage> {
    let changed = tx.db.lift(Sanction::Ban, server, member.id)?;
    Ok(AdminPage::Unbanned {
        name: member.names.shown().into(),
        changed,
    })
}
