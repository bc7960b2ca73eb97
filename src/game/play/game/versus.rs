//! The transitions that only a game between members has: consent, clocks, pings and rematches.

use super::{Game, GameError};
use crate::game::{
    ClaimButton, Clock, Ending, GameId, Mode, Pace, Rematch, TimeControl, Timestamp, UndoRequest,
    Versus,
};
use crate::rules::{BySide, Side};

impl Game {
    /// Returns the state for undo requests and claims. A tournament game has neither, and is an
    /// error.
    fn versus_mut(&mut self) -> Result<&mut Versus, GameError> {
        if let Mode::Versus(versus) = &mut self.0.mode {
            Ok(versus)
        } else {
            Err(GameError::DoesNotApply)
        }
    }

    /// Returns the clock of an open game between members.
    pub fn clock(&self) -> Option<Clock> {
        let versus = self.mode.versus().filter(|_| !self.is_over())?;
        Some(versus.clock)
    }

    /// Returns whether the clock is waiting for the board to show the current position.
    pub fn clock_is_waiting(&self) -> bool {
        matches!(
            self.clock(),
            Some(Clock::Waiting { .. } | Clock::Refused { .. })
        )
    }

    /// Resets the clock, and makes it wait until the board has been shown again. An edit notifies nobody, so
    /// the player to move is then pinged.
    pub fn await_redraw(&mut self, now: Timestamp) {
        if self.clock() != Some(Clock::Unposted) {
            self.update_versus(|versus| {
                versus.restart_clock(now);
                versus.begin_turn(now);
                versus.kept_waiting = true;
            });
        }
    }

    /// Starts the clock, if it is waiting.
    pub fn start_clock(&mut self, now: Timestamp) {
        if let Some(Clock::Waiting { since } | Clock::Refused { since }) = self.clock() {
            let since = since.max(now);
            self.update_versus(|versus| versus.clock = Clock::Running { since });
        }
    }

    /// Records that Discord has refused to show the position for which the clock is waiting.
    pub fn record_refusal(&mut self) {
        if let Some(Clock::Waiting { since }) = self.clock() {
            self.update_versus(|versus| versus.clock = Clock::Refused { since });
        }
    }

    pub fn position_was_refused(&self) -> bool {
        matches!(self.clock(), Some(Clock::Refused { .. }))
    }

    /// Returns whether this side may not know that the game is over, because no press of its own
    /// ended it.
    pub fn may_have_missed_end(&self, side: Side) -> bool {
        match self.ending {
            None => false,
            Some(Ending::PlayedOut) => self
                .record
                .sowings()
                .last()
                .is_some_and(|last| last.side != side),
            Some(Ending::Resigned(loser) | Ending::Forfeited(loser)) => side != loser,
            Some(Ending::TimedOut(absent) | Ending::SavedByStore(absent)) => {
                side == absent || matches!(self.policy().clock, TimeControl::Strict { .. })
            }
            Some(Ending::Cancelled | Ending::Abandoned | Ending::NotShown | Ending::BothAbsent) => {
                true
            }
        }
    }

    pub fn ask_to_undo(&mut self, asker: Side) -> Result<(), GameError> {
        if self.undoable().ok_or(GameError::NothingToUndo)? != asker {
            return Err(GameError::NotYourSowing);
        }
        let versus = self.versus_mut()?;
        match versus.undo {
            UndoRequest::Unused | UndoRequest::Asked => versus.undo = UndoRequest::Asked,
            UndoRequest::Refused | UndoRequest::Allowed => return Err(GameError::UndoAlreadyAsked),
        }
        Ok(())
    }

    /// Grants an undo request. The asker's clock restarts, or the rival could allow it late and
    /// claim at once.
    pub fn allow_undo(&mut self, side: Side, now: Timestamp) -> Result<(), GameError> {
        let same_turn = self.turn() == Some(!side);
        let versus = self.undo_question_for(side)?;
        versus.undo = UndoRequest::Allowed;
        versus.restart_clock(now);
        versus.kept_waiting = false;
        if !same_turn {
            versus.begin_turn(now);
        }
        self.take_back()
    }

    pub fn refuse_undo(&mut self, side: Side) -> Result<(), GameError> {
        self.undo_question_for(side)?.undo = UndoRequest::Refused;
        Ok(())
    }

    fn undo_question_for(&mut self, side: Side) -> Result<&mut Versus, GameError> {
        let asker = self.undoable();
        let versus = self.versus_mut()?;
        if versus.undo != UndoRequest::Asked {
            return Err(GameError::DoesNotApply);
        }
        if asker == Some(side) {
            return Err(GameError::OpponentsQuestion);
        }
        Ok(versus)
    }

    /// Returns when the clock ran out, if `claimer` may claim the win.
    pub fn claimable_since(&self, claimer: Side, now: Timestamp) -> Result<Timestamp, GameError> {
        let TimeControl::EachMove { pace, since } = self.policy().clock else {
            return Err(GameError::DoesNotApply);
        };
        let deadline = since + pace.time_to_move();
        if self.turn() == Some(claimer) {
            Err(GameError::ClaimOnOwnTurn)
        } else if self.clock_is_waiting() {
            Err(GameError::ClockStopped)
        } else if now < deadline {
            Err(GameError::ClaimTooSoon(deadline))
        } else {
            Ok(deadline)
        }
    }

    /// Returns the state of `Claim win`, in an open game whose wins on time must be claimed.
    pub fn claim_button(&self) -> Option<ClaimButton> {
        match &self.mode {
            Mode::Versus(versus) if !self.is_over() => Some(versus.claim_button),
            _ => None,
        }
    }

    pub fn set_claim_button(&mut self, state: ClaimButton) {
        self.update_versus(|versus| versus.claim_button = state)
    }

    /// Returns whether the waiting player may claim the win by now.
    pub fn is_claimable(&self, now: Timestamp) -> bool {
        self.turn()
            .is_some_and(|turn| self.claimable_since(!turn, now).is_ok())
    }

    /// Returns when the board is to be given `Claim win`, if it has yet to be.
    pub fn claim_button_due_at(&self) -> Option<Timestamp> {
        let is_pending =
            self.claim_button() == Some(ClaimButton::Hidden) && !self.clock_is_waiting();
        self.mode
            .versus()
            .filter(|_| is_pending)
            .map(Versus::claimable_at)
    }

    pub fn claim(&mut self, claimer: Side, now: Timestamp) -> Result<(), GameError> {
        if self.awaits_claim() {
            return self.claim_walkover(claimer, now);
        }
        self.claimable_since(claimer, now)?;
        if self.both_have_moved() {
            self.end(Ending::on_time(self.position(), !claimer), now);
        } else {
            self.end(Ending::Cancelled, now);
        }
        Ok(())
    }

    /// Returns when the player to move is to be pinged, if they still are.
    pub fn ping_due_at(&self) -> Option<Timestamp> {
        let versus = self.mode.versus()?;
        // A blitz tournament's channel has no room for a ping on every slow move.
        let is_spared = self.mode.tournament_game().is_some()
            && versus.pace == Pace::Blitz
            && !versus.kept_waiting;
        versus.ping_due_at().filter(|_| !is_spared)
    }

    /// Records that this turn needs no further ping.
    pub fn mark_pinged(&mut self) {
        self.update_versus(|versus| versus.turn_pinged = true)
    }

    pub fn record_ratings(&mut self, old: BySide<i32>, new: BySide<i32>) {
        if let Some(versus) = self.0.mode.versus_mut() {
            versus.rating_change = Some(BySide::from_fn(|side| new[side] - old[side]));
            versus.new_ratings = Some(new);
        }
    }

    pub fn offer_rematch(&mut self, side: Side, now: Timestamp) {
        self.update_versus(|versus| {
            versus.rematch = Rematch::Offered { side, at: now };
            versus.rematch_pinged = true;
        })
    }

    /// Removes an offer that has expired. Unlike after a withdrawal, the next offer may ping again.
    pub fn expire_rematch(&mut self) {
        self.update_versus(|versus| {
            versus.rematch = Rematch::Unasked;
            versus.rematch_pinged = false;
        })
    }

    pub fn withdraw_rematch(&mut self) {
        self.update_versus(|versus| versus.rematch = Rematch::Unasked)
    }

    pub fn begin_rematch(&mut self, next: GameId) {
        self.update_versus(|versus| versus.rematch = Rematch::Began(next))
    }

    fn update_versus(&mut self, change: impl FnOnce(&mut Versus)) {
        if let Some(versus) = self.0.mode.versus_mut() {
            change(versus);
        }
    }
}
