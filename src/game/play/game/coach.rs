//! The transitions that only a game against the coach has.

use super::{Game, GameError};
use crate::engine::advice::{Hint, Judgement};
use crate::game::{Coaching, HintState, Timestamp};
use crate::rules::{Side, Sowing};

impl Game {
    fn coaching_mut(&mut self) -> Result<&mut Coaching, GameError> {
        self.0.mode.coaching_mut().ok_or(GameError::DoesNotApply)
    }

    /// Returns whether the solver owes this game a reply, a hint or a judgement.
    pub fn awaits_coach(&self) -> bool {
        let Some(coaching) = self.mode.coaching() else {
            return false;
        };
        !self.is_over()
            && (self.awaits_computer()
                || coaching.hint == HintState::Wanted
                || !coaching.unjudged.is_empty())
    }

    /// Plays the coach's next sowing, unless that needs the solver.
    pub fn play_quick_coach_reply(&mut self, now: Timestamp) -> bool {
        let reply = self
            .mode
            .coaching()
            .filter(|_| self.awaits_computer())
            .and_then(|coaching| coaching.strength.quick_choice(self.position(), self.seed));
        reply.is_some_and(|reply| self.play(Side::Navy, reply.pit, now).is_ok())
    }

    pub fn ask_for_hint(&mut self) -> Result<(), GameError> {
        if self.turn() != Some(Side::Purple) {
            return Err(GameError::DoesNotApply);
        }
        let coaching = self.coaching_mut()?;
        coaching.hinted = true;
        if coaching.hint == HintState::Unasked {
            coaching.hint = HintState::Wanted;
        }
        Ok(())
    }

    pub fn give_hint(&mut self, hint: Hint) -> Result<(), GameError> {
        self.coaching_mut()?.hint = HintState::Given(hint);
        Ok(())
    }

    /// Records the judgement of the sowing at `index`, unless that has been taken back since. Of
    /// several warnings, the earliest stands.
    pub fn judge(
        &mut self,
        index: usize,
        judged: &Sowing,
        judgement: Judgement,
    ) -> Result<(), GameError> {
        let still_stands = self.record.sowings().get(index) == Some(judged);
        let coaching = self.coaching_mut()?;
        if !still_stands || !coaching.unjudged.contains(&index) {
            return Err(GameError::DoesNotApply);
        }
        coaching.unjudged.retain(|&other| other != index);
        match judgement {
            Judgement::Warning(warning) if coaching.warning.is_none() => {
                coaching.warning = Some((index, warning))
            }
            Judgement::Praise if coaching.praises < Coaching::MAX_PRAISES => {
                coaching.praised = Some(index);
                coaching.praises += 1;
            }
            Judgement::None | Judgement::Praise | Judgement::Warning(_) => {}
        }
        Ok(())
    }

    /// Returns to just before the sowing that was warned of.
    pub fn take_back_warned(&mut self) -> Result<(), GameError> {
        let (index, _) = self
            .coaching_mut()?
            .warning
            .clone()
            .ok_or(GameError::DoesNotApply)?;
        self.take_back()?;
        while self.record.sowings().len() > index {
            self.take_back()?;
        }
        Ok(())
    }

    pub(super) fn record_coached_sowing(&mut self, sowing: &Sowing) {
        let index = self.record.sowings().len() - 1;
        let Ok(coaching) = self.coaching_mut() else {
            return;
        };
        if sowing.side == Side::Navy {
            return;
        }
        (coaching.warning, coaching.praised) = (None, None);
        match std::mem::replace(&mut coaching.hint, HintState::Unasked) {
            // A hinted pit is never judged, and the rest of the hinted turn stays on show.
            HintState::Given(hint) if hint.line.first() == Some(&sowing.pit) => {
                if sowing.free_turn() && hint.line.len() > 1 {
                    coaching.hint = HintState::Given(Hint {
                        line: hint.line[1..].to_vec(),
                        comparison: None,
                        ..hint
                    });
                }
            }
            _ => coaching.unjudged.push(index),
        }
    }

    pub(super) fn drop_undone_coaching(&mut self) {
        let kept = self.record.sowings().len();
        let Ok(coaching) = self.coaching_mut() else {
            return;
        };
        coaching.hint = HintState::Unasked;
        coaching.unjudged.retain(|&index| index < kept);
        coaching.warning.take_if(|(index, _)| *index >= kept);
        coaching.praised.take_if(|index| *index >= kept);
    }
}
