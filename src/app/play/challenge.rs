//! Challenges: how two members come to a game.

use std::collections::HashSet;

use super::versus;
use crate::app::api::{
    Caller, ChallengeAnswer, ChallengePage, ChallengeRefusal, Feature, Page, Person, Prompt,
    Receipt, Refusal, Start,
};
use crate::app::boards;
use crate::app::context::{Draft, FlowResult, Transaction, language};
use crate::app::games::{self, StartRequest, fair_play, redraw};
use crate::game::{
    Challenge, ChallengeId, ChallengeState, MatchScore, Pace, PlayerId, Setup, Slot, Timestamp,
    Versus,
};
use crate::store::{Location, Posted, Reader, StoreResult};

pub fn page(db: Reader, now: Timestamp, challenge: Challenge) -> StoreResult<Page> {
    let server = db.challenge_location(challenge.id)?.server;
    let name = |player| games::player_name(db, player, server);
    Ok(Page::Challenge(ChallengePage {
        challenger: name(challenge.challenger)?,
        opponent: challenge.opponent.map(name).transpose()?,
        challenge: Challenge {
            state: challenge.state_at(now),
            ..challenge
        },
    }))
}

/// Checks an opponent whom the caller has just named, and stores their name for the challenge's
/// message.
fn check_and_save_opponent(tx: &Transaction, caller: &Caller, person: &Person) -> FlowResult<()> {
    if person.is_bot {
        return Err(ChallengeRefusal::ChallengedBot.into());
    }
    if person.id == caller.player {
        return Err(ChallengeRefusal::ChallengedSelf.into());
    }
    // An option may come without its member, so a missing nickname does not show that there is
    // none.
    let server = if person.names.nickname.is_some() {
        caller.server
    } else {
        None
    };
    Ok(tx.db.save_names(person.id, server, &person.names)?)
}

pub fn make(
    tx: &Transaction,
    request: StartRequest,
    opponent: Option<PlayerId>,
    pace: Pace,
    setup: Setup,
) -> FlowResult {
    let caller = request.caller;
    if !caller.has_audience() {
        return Err(Refusal::NeedsServer(Feature::Challenges).into());
    }
    if let Some(person) = opponent.and_then(|id| caller.named(id)) {
        check_and_save_opponent(tx, caller, person)?;
    }
    match opponent {
        Some(opponent) => fair_play::require_both_unbanned(tx.reader(), caller, opponent)?,
        None => fair_play::require_unbanned(tx.reader(), caller)?,
    }
    if let Some(opponent) = opponent
        && !tx.db.player(opponent)?.preferences.challenges
    {
        return Err(ChallengeRefusal::ChallengesOff {
            name: games::player_name(tx.reader(), opponent, caller.server)?,
        }
        .into());
    }
    cancel_waiting(tx, caller, opponent)?;
    refuse_flood(&tx.db.challenges_by(caller.player)?, tx.now, opponent)?;
    games::resign_to_make_room(tx, request, Slot::Versus)?;
    tx.save_caller(caller)?;
    let challenge = Challenge {
        id: tx.db.next_challenge_id(tx.now)?,
        challenger: caller.player,
        opponent,
        pace,
        setup,
        state: ChallengeState::Open,
        casual: caller.installed_server().is_none(),
        made_at: tx.now,
    };
    tx.db
        .add_challenge(&challenge, caller.new_location(false))?;
    tx.db
        .save_challenge_locale(challenge.id, &language::of_member(tx.reader(), caller)?)?;
    let receipt = Receipt::Challenge(challenge.id);
    Ok(Draft::public(
        page(tx.reader(), tx.now, challenge)?,
        receipt,
    ))
}

/// Cancels the caller's waiting challenge to the same opponent here, which the new one replaces.
fn cancel_waiting(tx: &Transaction, caller: &Caller, opponent: Option<PlayerId>) -> StoreResult {
    for mut earlier in tx.db.challenges_by(caller.player)? {
        if earlier.opponent == opponent
            && earlier.state_at(tx.now) == ChallengeState::Open
            && caller.is_at(&tx.db.challenge_location(earlier.id)?)
        {
            tx.db
                .close_challenge(&mut earlier, ChallengeState::Cancelled)?;
            redraw::challenge(tx, earlier.id)?;
        }
    }
    Ok(())
}

/// Refuses a member who has made too many challenges. `made` is their recent ones, oldest first.
fn refuse_flood(
    made: &[Challenge],
    now: Timestamp,
    opponent: Option<PlayerId>,
) -> Result<(), ChallengeRefusal> {
    let open: Vec<&Challenge> = made
        .iter()
        .filter(|made| made.state_at(now) == ChallengeState::Open)
        .collect();
    let frees_at = if open.len() >= Slot::Versus.limit() {
        open.iter().map(|open| open.expires_at()).min()
    } else {
        let unaccepted = made
            .iter()
            .filter(|made| made.opponent == opponent && made.state != ChallengeState::Accepted);
        let earliest_that_counts = unaccepted.rev().nth(Challenge::MAX_UNACCEPTED - 1);
        earliest_that_counts.map(|earliest| earliest.made_at + Challenge::FLOOD_WINDOW)
    };
    match frees_at.max(opponent.and_then(|opponent| may_ping_at(made, opponent))) {
        Some(until) if until > now => Err(ChallengeRefusal::TooManyChallenges { until }),
        _ => Ok(()),
    }
}

/// Returns when one more person may be pinged, if [`Challenge::MAX_PINGED`] others have been.
fn may_ping_at(made: &[Challenge], opponent: PlayerId) -> Option<Timestamp> {
    let mut others = HashSet::new();
    let mut latest_to_each = made.iter().rev().filter(|made| {
        made.opponent
            .is_some_and(|other| other != opponent && others.insert(other))
    });
    latest_to_each
        .nth(Challenge::MAX_PINGED - 1)
        .map(|earliest| earliest.made_at + Challenge::FLOOD_WINDOW)
}

fn load(db: Reader, id: ChallengeId) -> FlowResult<Challenge> {
    Ok(db
        .challenge(id)?
        .ok_or(ChallengeRefusal::ChallengeClosed(ChallengeState::Expired))?)
}

/// Handles `Accept`, `Decline` and `Cancel`.
pub fn answer(
    tx: &Transaction,
    caller: &Caller,
    id: ChallengeId,
    answer: ChallengeAnswer,
) -> FlowResult {
    if answer == ChallengeAnswer::Accept {
        let request = StartRequest {
            caller,
            start: Start::Accept(id),
            resigning: None,
        };
        return accept(tx, request, id);
    }
    let mut challenge = load(tx.reader(), id)?;
    if challenge.state_at(tx.now) != ChallengeState::Open {
        return closed(tx, caller, challenge);
    }
    let is_challenger = challenge.challenger == caller.player;
    let state = match answer {
        ChallengeAnswer::Decline if challenge.opponent == Some(caller.player) => {
            ChallengeState::Declined
        }
        ChallengeAnswer::Cancel if is_challenger => ChallengeState::Cancelled,
        ChallengeAnswer::Cancel => return Err(ChallengeRefusal::OnlyChallengerCancels.into()),
        ChallengeAnswer::Accept | ChallengeAnswer::Decline if is_challenger => {
            return Err(ChallengeRefusal::OwnChallenge.into());
        }
        ChallengeAnswer::Accept | ChallengeAnswer::Decline => {
            return Err(ChallengeRefusal::NotYourChallenge.into());
        }
    };
    // The message names who declined. A challenge made with `Resign and start` has not stored that
    // name.
    tx.save_caller(caller)?;
    tx.db.close_challenge(&mut challenge, state)?;
    Ok(Draft::update(page(tx.reader(), tx.now, challenge)?))
}

/// Answers a press on a challenge that is no longer open, bringing its message up to date if that
/// is behind.
fn closed(tx: &Transaction, caller: &Caller, challenge: Challenge) -> FlowResult {
    if caller.button_still_shown() {
        if challenge.state != ChallengeState::Accepted {
            return Ok(Draft::update(page(tx.reader(), tx.now, challenge)?));
        }
        // Only a player may redraw the game that came of it, not one who lost the race to accept.
        for game in tx.db.open_games(caller.player)? {
            if tx.db.board_location(game.id)?.message() == caller.pressed_message() {
                return boards::reply_in_place(tx, caller, game, Prompt::None);
            }
        }
    }
    Err(ChallengeRefusal::ChallengeClosed(challenge.state_at(tx.now)).into())
}

pub fn accept(tx: &Transaction, request: StartRequest, id: ChallengeId) -> FlowResult {
    let caller = request.caller;
    let mut challenge = load(tx.reader(), id)?;
    if challenge.state_at(tx.now) != ChallengeState::Open {
        return closed(tx, caller, challenge);
    }
    if challenge.challenger == caller.player {
        return Err(ChallengeRefusal::OwnChallenge.into());
    }
    if challenge
        .opponent
        .is_some_and(|opponent| opponent != caller.player)
    {
        return Err(ChallengeRefusal::NotYourChallenge.into());
    }
    fair_play::require_both_unbanned(tx.reader(), caller, challenge.challenger)?;
    versus::require_free_slot(tx, caller, challenge.challenger)?;
    games::resign_to_make_room(tx, request, Slot::Versus)?;
    tx.db
        .close_challenge(&mut challenge, ChallengeState::Accepted)?;

    let draw = tx.seeds.next();
    let pair = [challenge.challenger, caller.player];
    let seats = versus::seats(tx.reader(), caller.server, pair, draw)?;
    let versus = Versus {
        casual: challenge.casual,
        ..Versus::new(challenge.pace, MatchScore::default(), tx.now)
    };
    let position = challenge.setup.position(draw / 2, tx.now);
    let terms = versus::terms(versus, challenge.setup, position);
    let locale = tx.db.challenge_locale(id)?.unwrap_or_default();
    if request.resigning.is_some() {
        // The press was on a private question, not on the challenge, so the board needs a message
        // of its own.
        redraw::challenge(tx, id)?;
        let game = versus::begin(
            tx,
            caller,
            &locale,
            seats,
            terms,
            caller.new_location(false),
        )?;
        return boards::reply_in_new_message(tx, caller, game, None);
    }
    let location = Location {
        posted: Posted::shown_in(caller.pressed_message()),
        ..caller.new_location(false)
    };
    let game = versus::begin(tx, caller, &locale, seats, terms, location)?;
    boards::reply_in_place(tx, caller, game, Prompt::None)
}
