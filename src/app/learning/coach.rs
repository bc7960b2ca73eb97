//! Games against the coach.

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::app::play::start::{self, StartRequest};
use crate::app::play::{board, fair_play, games};
use crate::app::{FlowResult, SystemRefusal, Transaction};
use crate::engine::Strength;
use crate::game::{Coaching, Ending, Game, GameId, Mode, NewGame, PlayerId, Setup, Slot, Verdict};
use crate::rules::{Position, Side, Stones};
use crate::store::{Reader, StoreResult};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FirstMover {
    #[default]
    #[strum(serialize = "me")]
    Player,
    Computer,
}

/// Starts a coach game. With no strength, the strength adapts to the player.
pub fn start(
    tx: &Transaction,
    request: StartRequest,
    strength: Option<Strength>,
    first: FirstMover,
    setup: Setup,
) -> FlowResult {
    let position = setup.position(tx.seeds.next(), tx.now);
    let turned = first == FirstMover::Computer;
    let coaching = match strength {
        Some(strength) => Coaching::new(strength, false, turned),
        None => Coaching::new(
            usual_strength(tx.reader(), request.caller.player)?,
            true,
            turned,
        ),
    };
    begin(tx, request, coaching, setup.stones, position)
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
        usual_strength(tx.reader(), request.caller.player)?,
        false,
        sowing.side == Side::Navy,
    );
    begin(tx, request, coaching, old.setup.stones, sowing.before)
}

pub fn usual_strength(db: Reader, player: PlayerId) -> StoreResult<Strength> {
    Ok(db.player(player)?.coach_strength.unwrap_or(Strength::FIRST))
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

/// Moves the player's usual strength a step towards where they win half. A win with help does not
/// raise it.
pub fn count(tx: &Transaction, game: &Game, player: PlayerId, verdict: Verdict) -> StoreResult {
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
