//! Signing a browser in to the live board, with a link's ticket or with its own secret.

use crate::app::App;
use crate::app::api::{Caller, SIGN_IN_LIFETIME, Secret, Session};
use crate::game::Timestamp;
use crate::store::{Reader, SignIn, StoreResult};

impl App {
    /// Looks a secret up. It only reads, so that a wrong one never takes a writer's turn.
    pub fn find_sign_in(&self, secret: &Secret) -> StoreResult<Option<SignIn>> {
        self.store.read(|db| db.sign_in(&secret.hash(), self.now()))
    }

    /// Signs a tab in with its own secret, or with a ticket, which that uses up.
    pub fn sign_in(&self, secret: Secret) -> StoreResult<Option<Session>> {
        self.write(|tx| {
            let Some(ticket) = tx
                .db
                .sign_in(&secret.hash(), tx.now)?
                .filter(|found| found.is_ticket)
            else {
                return session(tx.reader(), tx.now, secret);
            };
            tx.db.delete_sign_in(&secret.hash())?;
            let own = Secret::random();
            let sign_in = SignIn {
                is_ticket: false,
                expires_at: tx.now + SIGN_IN_LIFETIME,
                ..ticket
            };
            tx.db.add_sign_in(&own.hash(), &sign_in)?;
            session(tx.reader(), tx.now, own)
        })
    }
}

fn session(db: Reader, now: Timestamp, secret: Secret) -> StoreResult<Option<Session>> {
    let Some(sign_in) = db.sign_in(&secret.hash(), now)? else {
        return Ok(None);
    };
    let caller = Caller {
        player: sign_in.player,
        names: db
            .names(sign_in.player, sign_in.server)?
            .unwrap_or_default(),
        locale: sign_in.locale,
        server: sign_in.server,
        channel: sign_in.channel,
        installed: sign_in.installed,
        on_web: true,
        linked_game: sign_in.game,
        ..Caller::default()
    };
    Ok(Some(Session { secret, caller }))
}
