//! The transitions that only a tournament's game has: its posting, and who has turned up.

use chrono::TimeDelta;

use super::{Game, GameError};
use crate::game::{Clock, Ending, Mode, Pace, Timestamp, TournamentGame};
use crate::rules::Side;

impl Game {
    /// Returns whether a tournament has yet to post the board, or ended the game before it did.
    pub fn is_unposted(&self) -> bool {
        self.mode
            .versus()
            .is_some_and(|versus| versus.clock == Clock::Unposted)
    }

    /// Records that the board has been posted, which starts its clock.
    pub fn record_posted(&mut self, now: Timestamp) {
        if let Mode::Tournament(paired) = &mut self.0.mode {
            paired.versus.clock = Clock::Running { since: now };
            paired.versus.turn_began_at = now;
        }
    }

    pub fn record_press(&mut self, side: Side) {
        if let Mode::Tournament(paired) = &mut self.0.mode {
            paired.pressed[side] = true;
        }
    }

    /// Returns whether the side to move has run out of time, and the other must claim the win.
    pub fn awaits_claim(&self) -> bool {
        !self.is_over()
            && self
                .mode
                .tournament_game()
                .is_some_and(|paired| paired.awaits_claim)
    }

    /// Returns the time that `side` has for this move.
    pub(super) fn time_allowed(&self, side: Side, pace: Pace) -> TimeDelta {
        let waited_for_first_turn = self.record.turns_by(!side) == 1
            && self.mode.versus().is_some_and(|versus| versus.kept_waiting);
        if self.record.turns_by(side) == 0 || waited_for_first_turn {
            pace.time_to_move().max(TournamentGame::TIME_TO_ARRIVE)
        } else {
            pace.time_to_move()
        }
    }

    /// Asks the winner on time to claim the win, if they have not been seen either. Returns whether
    /// it did.
    pub(super) fn ask_for_claim(&mut self, winner: Side, now: Timestamp) -> bool {
        let has_moved = self.record.turns_by(winner) > 0;
        let Mode::Tournament(paired) = &mut self.0.mode else {
            return false;
        };
        if has_moved || paired.pressed[winner] {
            return false;
        }
        paired.awaits_claim = true;
        paired.versus.restart_clock(now);
        paired.versus.begin_turn(now);
        paired.versus.kept_waiting = true;
        self.0.revision += 1;
        true
    }

    pub(super) fn claim_walkover(
        &mut self,
        claimer: Side,
        now: Timestamp,
    ) -> Result<(), GameError> {
        if self.turn() == Some(claimer) {
            return Err(GameError::OutOfTime);
        }
        self.end(Ending::on_time(self.position(), !claimer), now);
        Ok(())
    }
}
