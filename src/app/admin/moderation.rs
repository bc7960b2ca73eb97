//! Cancelling a member's games, hiding them and banning them.

use super::refund;
use crate::app::api::{
    AdminPage, AdminRefusal, Caller, EndedGames, MAX_REASON_LENGTH, Person, one_line,
};
use crate::app::context::{FlowResult, Transaction};
use crate::app::games::{self, redraw};
use crate::app::tournament::{entry, posts, roles};
use crate::game::{ChallengeState, Ending, Leaving, PlayerId, ServerId, Timestamp};
use crate::store::{Sanction, SanctionRecord, StoreResult};

pub fn cancel(tx: &Transaction, admin: &Caller, member: &Person) -> FlowResult<AdminPage> {
    let server = admin.require_admin()?;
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
        if game.side_of(admin).is_some() {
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

/// Records a hide or a ban, and returns whether it is new.
fn impose(
    tx: &Transaction,
    sanction: Sanction,
    admin: &Caller,
    server: ServerId,
    member: &Person,
    reason: Option<&str>,
) -> FlowResult<bool> {
    if member.is_bot {
        return Err(AdminRefusal::SanctionedBot.into());
    }
    let reason = one_line(reason);
    if reason
        .as_ref()
        .is_some_and(|reason| reason.chars().count() > MAX_REASON_LENGTH)
    {
        return Err(AdminRefusal::ReasonTooLong.into());
    }
    let record = SanctionRecord {
        sanction,
        player: member.id,
        given_at: Some(tx.now),
        given_by: Some(admin.player),
        reason,
    };
    redraw::open_daily_cards(tx, server)?;
    Ok(tx.db.impose(server, &record)?)
}

/// Lifts a hide or a ban, and returns whether there was one.
fn lift(
    tx: &Transaction,
    sanction: Sanction,
    server: ServerId,
    member: &Person,
) -> StoreResult<bool> {
    redraw::open_daily_cards(tx, server)?;
    tx.db.lift(sanction, server, member.id)
}

pub fn hide(
    tx: &Transaction,
    admin: &Caller,
    member: &Person,
    reason: Option<&str>,
) -> FlowResult<AdminPage> {
    let server = admin.require_admin()?;
    Ok(AdminPage::Hidden {
        name: member.names.shown().into(),
        hidden: true,
        changed: impose(tx, Sanction::Hide, admin, server, member, reason)?,
    })
}

pub fn unhide(tx: &Transaction, admin: &Caller, member: &Person) -> FlowResult<AdminPage> {
    let server = admin.require_admin()?;
    let hides = tx.db.sanction_records(server, Sanction::Hide)?;
    let hidden_by = hides
        .iter()
        .find(|hide| hide.player == member.id)
        .and_then(|hide| hide.given_by);
    if member.id == admin.player && hidden_by.is_some_and(|other| other != admin.player) {
        return Err(AdminRefusal::LiftOwnSanction.into());
    }
    Ok(AdminPage::Hidden {
        name: member.names.shown().into(),
        hidden: false,
        changed: lift(tx, Sanction::Hide, server, member)?,
    })
}

pub fn ban(
    tx: &Transaction,
    admin: &Caller,
    member: &Person,
    refund: bool,
    reason: Option<&str>,
) -> FlowResult<AdminPage> {
    let server = admin.require_admin()?;
    if member.id == admin.player {
        return Err(AdminRefusal::BanSelf.into());
    }
    let changed = impose(tx, Sanction::Ban, admin, server, member, reason)?;
    let games = end_games(tx, admin.player, server, member.id)?;
    cancel_challenges(tx, server, member.id)?;
    for tournament in tx.db.open_tournaments_of(member.id)? {
        if tournament.server == server {
            entry::remove_from_standings(tx, &tournament, member.id)?;
        }
    }
    roles::take_from(tx, server, member.id, admin.channel)?;
    redraw_results(tx, server, member.id)?;
    Ok(AdminPage::Banned {
        name: member.names.shown().into(),
        changed,
        games,
        refund: refund
            .then(|| refund::give(tx, admin, server, member.id))
            .transpose()?,
    })
}

fn cancel_challenges(tx: &Transaction, server: ServerId, member: PlayerId) -> StoreResult {
    for mut challenge in tx.db.challenges_of(member)? {
        if challenge.state == ChallengeState::Open
            && tx.db.challenge_location(challenge.id)?.server == Some(server)
        {
            tx.db
                .close_challenge(&mut challenge, ChallengeState::Cancelled)?;
            redraw::challenge(tx, challenge.id)?;
        }
    }
    Ok(())
}

/// Redraws each result that has this member on its podium, since a ban hides their name.
fn redraw_results(tx: &Transaction, server: ServerId, member: PlayerId) -> StoreResult {
    for tournament in tx.db.podiums_of(server, member, Timestamp(0))? {
        posts::queue_result_redraws(tx, &tournament)?;
    }
    Ok(())
}

pub fn unban(tx: &Transaction, admin: &Caller, member: &Person) -> FlowResult<AdminPage> {
    let server = admin.require_admin()?;
    if member.id == admin.player && tx.db.is_banned(server, member.id)? {
        return Err(AdminRefusal::LiftOwnSanction.into());
    }
    let changed = lift(tx, Sanction::Ban, server, member)?;
    if changed {
        redraw_results(tx, server, member.id)?;
    }
    Ok(AdminPage::Unbanned {
        name: member.names.shown().into(),
        changed,
    })
}
