//! Games against the coach.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::app::play::start::{self, StartRequest};
use crate::app::play::{board, fair_play, games};
use crate::app::{FlowResult, SystemRefusal, Transaction};
use crate::engine::Strength;
use crate::engine::reason::{self, Reason};
use crate::game::{
    Coaching, Ending, Game, GameId, HintState, Mode, NewGame, Opening, PlayerId, Slot, Verdict,
};
use crate::rules::{Pit, Position, Side, Stones};
use crate::store::StoreResult;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FirstMover {
    #[default]
    #[strum(serialize = "me")]
    Player,
    Computer,
}

/// What a coach game's board shows besides the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CoachNotes {
    /// Why the hinted pit is better than this other one.
    pub hint_reason: Option<(Pit, Reason)>,
    pub warning_reason: Option<Reason>,
    /// Once the game is over, the strength that the coach will play at next.
    pub next_strength: Option<Strength>,
}

/// Starts a coach game. With no strength, the strength adapts to the player.
pub fn start(
    tx: &Transaction,
    request: StartRequest,
    strength: Option<Strength>,
    first: FirstMover,
    opening: Opening,
) -> FlowResult {
    let position = opening.position(Stones::Four, tx.seeds.next());
    let turned = first == FirstMover::Computer;
    let coaching = match strength {
        Some(strength) => Coaching::new(strength, false, turned),
        None => Coaching::new(current_strength(tx, request.caller.player)?, true, turned),
    };
    begin(tx, request, coaching, Stones::Four, position)
}

/// Starts from just before one sowing of a finished game, with the player in the place of whoever
/// made it.
pub fn try_again(tx: &Transaction, request: StartRequest, id: GameId, step: u16) -> FlowResult {
    let old = games::load_viewable(tx.reader(), request.caller, id)?;
    fair_play::require_reviewable(tx.reader(), tx.now, request.caller, &old)?;
    let sowing = old
        .record
        .sowings()
        .get(usize::from(step))
        .ok_or(SystemRefusal::UnknownButton)?;
    let coaching = Coaching::new(
        current_strength(tx, request.caller.player)?,
        false,
        sowing.side == Side::Navy,
    );
    begin(tx, request, coaching, old.stones, sowing.before)
}

fn current_strength(tx: &Transaction, player: PlayerId) -> StoreResult<Strength> {
    Ok(tx
        .db
        .player(player)?
        .coach_strength
        .unwrap_or(Strength::FIRST))
}

fn begin(
    tx: &Transaction,
    request: StartRequest,
    coaching: Coaching,
    stones: Stones,
    position: Position,
) -> FlowResult {
    // A coach game has no effect on records, so the open one is cancelled without asking.
    for mut open in tx.db.open_games(request.caller.player)? {
        if open.policy().slot == Slot::Coach {
            games::end_off_board(tx, &mut open, Ending::Cancelled)?;
        }
    }
    let start = if coaching.turned {
        position.turned()
    } else {
        position
    };
    let terms = NewGame {
        mode: Mode::Coach(coaching),
        stones,
        start,
        seed: tx.seeds.next(),
    };
    let mut game = start::create_alone(tx, request, terms, request.caller.new_location(true))?;
    reply_quickly(tx, &mut game)?;
    board::reply_in_new_message(tx, game)
}

/// Plays as much of the coach's turn as needs no solver.
pub fn reply_quickly(tx: &Transaction, game: &mut Game) -> StoreResult {
    while game.awaits_coach() && game.awaits_computer() && !fair_play::is_paused(tx.reader(), game)?
    {
        if !games::update(tx, game, |game| game.play_quick_coach_reply(tx.now))? {
            break;
        }
    }
    Ok(())
}

/// Moves the player's usual strength a step towards where they win half.
pub fn count(tx: &Transaction, game: &Game, player: PlayerId, verdict: Verdict) -> StoreResult {
    let Some(coaching) = game.mode.coaching() else {
        return Ok(());
    };
    if !coaching.follows || coaching.hinted || game.undone || !game.both_have_moved() {
        return Ok(());
    }
    let strength = match verdict {
        Verdict::Win => coaching.strength.stronger(),
        Verdict::Loss => coaching.strength.weaker(),
        Verdict::Tie => coaching.strength,
    };
    tx.db.save_coach_strength(player, strength)
}

/// Builds the notes for a coach game's board. `usual` is the player's stored strength, if any.
pub fn notes(game: &Game, coaching: &Coaching, usual: Option<Strength>) -> CoachNotes {
    let mut notes = CoachNotes::default();
    if game.is_over() {
        notes.next_strength = coaching.follows.then(|| usual.unwrap_or(Strength::FIRST));
        return notes;
    }
    if let HintState::Given(hint) = &coaching.hint {
        notes.hint_reason = reason::recommend(game.position(), hint.line[0]);
    }
    if let Some((index, warning)) = &coaching.warning {
        let played = game.record.sowings()[*index];
        notes.warning_reason = reason::explain(&played.before, warning.line[0], played.pit);
    }
    notes
}
