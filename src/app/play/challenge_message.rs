//! Keeping track of each challenge's message.

use super::challenge;
use crate::app::api::{Change, Prepared, SendResult};
use crate::app::context::Transaction;
use crate::app::games::redraw;
use crate::game::{ChallengeId, ChallengeState};
use crate::store::StoreResult;

pub fn prepare(tx: &Transaction, id: ChallengeId) -> StoreResult<Prepared> {
    let location = tx.db.challenge_location(id)?;
    Ok(match (tx.db.challenge(id)?, location.message()) {
        (Some(challenge), Some(message)) if location.can_be_edited() => {
            let page = challenge::page(tx.reader(), tx.now, challenge)?;
            Some((location.channel, Change::Edit(message, page)))
        }
        _ => None,
    })
}

/// Records a new challenge's message, or cancels a challenge that nobody saw.
pub fn on_post_result(tx: &Transaction, id: ChallengeId, result: SendResult) -> StoreResult {
    let Some(mut challenge) = tx.db.challenge(id)? else {
        return Ok(());
    };
    let is_open = challenge.state == ChallengeState::Open;
    if let Some(message) = result.message() {
        tx.db.save_challenge_message(id, message)?;
        // A newer challenge may have replaced this one while it was being sent.
        if challenge.state == ChallengeState::Cancelled {
            redraw::challenge(tx, id)?;
        }
    } else if is_open && !result.is_sent() && result != SendResult::Unknown {
        tx.db
            .close_challenge(&mut challenge, ChallengeState::Cancelled)?;
    }
    Ok(())
}
