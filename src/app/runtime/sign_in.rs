//! Signing a browser in to the live board, and keeping track of whether its member is still in the
//! server.

use chrono::TimeDelta;

use crate::app::App;
use crate::app::api::{Caller, SIGN_IN_LIFETIME, Secret};
use crate::app::context::Watched;
use crate::game::{GameId, PlayerId, ServerId};
use crate::store::{SignIn, StoreResult};

/// A sign-in reaches its server only for this long after Discord last said that the member is in it.
const MEMBERSHIP_TRUSTED_FOR: TimeDelta = TimeDelta::hours(12);
const MEMBERSHIP_CHECKED_AFTER: TimeDelta = TimeDelta::hours(8);

impl App {
    /// Returns whether a secret is an unused ticket. It only reads, so that a wrong one never takes a
    /// writer's turn.
    pub fn is_ticket(&self, secret: &Secret) -> StoreResult<bool> {
        let found = self
            .store
            .read(|db| db.sign_in(&secret.hash(), self.now()))?;
        Ok(found.is_some_and(|found| found.is_ticket))
    }

    /// Uses a ticket up. Returns the browser's own secret, and the game that the link was for.
    pub fn redeem_ticket(&self, ticket: &Secret) -> StoreResult<Option<(Secret, Option<GameId>)>> {
        self.write(|tx| {
            let found = tx.db.sign_in(&ticket.hash(), tx.now)?;
            let Some(found) = found.filter(|found| found.is_ticket) else {
                return Ok(None);
            };
            tx.db.delete_sign_in(&ticket.hash())?;
            let own = Secret::random();
            let sign_in = SignIn {
                is_ticket: false,
                expires_at: tx.now + SIGN_IN_LIFETIME,
                ..found
            };
            tx.db.add_sign_in(&own.hash(), &sign_in)?;
            Ok(Some((own, sign_in.game)))
        })
    }

    /// Returns who a browser's secret stands for, if it is still good.
    pub fn signed_in_as(&self, secret: &Secret) -> StoreResult<Option<Caller>> {
        let now = self.now();
        self.store.read(|db| {
            let Some(sign_in) = db
                .sign_in(&secret.hash(), now)?
                .filter(|found| !found.is_ticket)
            else {
                return Ok(None);
            };
            let is_member = now < sign_in.member_seen_at + MEMBERSHIP_TRUSTED_FOR;
            let server = sign_in.server.filter(|_| is_member);
            Ok(Some(Caller {
                player: sign_in.player,
                names: db.names(sign_in.player, server)?.unwrap_or_default(),
                locale: sign_in.locale,
                server,
                channel: sign_in.channel,
                installed: sign_in.installed,
                on_web: true,
                linked_games: db.linked_games(sign_in.player)?,
                ..Caller::default()
            }))
        })
    }

    /// Returns the signed-in members about whom Discord should be asked again.
    pub fn memberships_to_check(&self) -> StoreResult<Vec<(ServerId, PlayerId)>> {
        self.store
            .read(|db| db.members_unseen_since(self.now() - MEMBERSHIP_CHECKED_AFTER))
    }

    pub fn record_membership(
        &self,
        server: ServerId,
        player: PlayerId,
        is_member: bool,
    ) -> StoreResult {
        self.write(|tx| {
            tx.notify(Watched::SignIns(player));
            if is_member {
                tx.db.record_member_seen(server, player, tx.now)
            } else {
                tx.db.take_server_from_sign_ins(server, player)
            }
        })
    }
}
