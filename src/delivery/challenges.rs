//! Keeping track of each challenge's message.

use super::outbox::Prepared;
use super::{Change, Content, DeliveryTx, SendResult};
use crate::game::{ChallengeId, ChallengeState};
use crate::store::{Job, StoreResult};

pub(super) fn queue_redraw(tx: DeliveryTx, id: ChallengeId) -> StoreResult {
    tx.enqueue(
        Job::ShowChallenge(id),
        tx.db.challenge_location(id)?.channel,
    )
}

pub(super) fn prepare(tx: DeliveryTx, id: ChallengeId) -> StoreResult<Prepared> {
    let location = tx.db.challenge_location(id)?;
    Ok(match (tx.db.challenge(id)?, location.message) {
        (Some(challenge), Some(message)) if location.can_be_edited() => Some((
            location.channel,
            Change::Edit(message, Content::Challenge(challenge)),
        )),
        _ => None,
    })
}

/// Records a new challenge's message, or cancels a challenge that nobody saw.
pub(super) fn on_post_result(tx: DeliveryTx, id: ChallengeId, result: SendResult) -> StoreResult {
    let Some(mut challenge) = tx.db.challenge(id)? else {
        return Ok(());
    };
    let is_open = challenge.state == ChallengeState::Open;
    if let Some(message) = result.message() {
        tx.db.save_challenge_message(id, message)?;
        // A newer challenge may have replaced this one while it was being sent.
        if challenge.state == ChallengeState::Cancelled {
            queue_redraw(tx, id)?;
        }
    } else if is_open && !result.is_sent() && result != SendResult::Unknown {
        tx.db
            .close_challenge(&mut challenge, ChallengeState::Cancelled)?;
    }
    Ok(())
}
