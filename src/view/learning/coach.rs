//! What the coach adds to a board.

use super::reason;
use crate::app::learning::coach::{CoachNotes, FirstMover};
use crate::app::play::board::BoardPage;
use crate::app::{Action, BoardPress, Start};
use crate::game::{Coaching, Game, HintState, Opening};
use crate::rules::{Pit, Position};
use crate::view::play::board::button;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::yes_or_no;
use crate::view::{Button, Style, Text, View};

pub fn start_button(view: View) -> Button {
    let start = Start::Coach {
        strength: None,
        first: FirstMover::Player,
        opening: Opening::Classic,
    };
    Button::new(say!(view, "button-coach"), Action::Start(start))
}

/// Returns the sign on a pit's button, if sowing it earns a free turn or captures.
pub fn pit_sign(position: &Position, pit: Pit) -> Option<&'static str> {
    let sowing = position.sow(pit).ok()?;
    if sowing.capture.is_some() {
        Some("✖")
    } else if sowing.free_turn() {
        Some("↻")
    } else {
        None
    }
}

pub fn hinted_pit(game: &Game) -> Option<Pit> {
    match &game.mode.coaching()?.hint {
        HintState::Given(hint) if !game.is_over() => hint.line.first().copied(),
        HintState::Given(_) | HintState::Wanted | HintState::Unasked => None,
    }
}

/// Returns the warning and the hint, if there are any, and then the small print.
pub fn lines(view: View, game: &Game, coaching: &Coaching, notes: &CoachNotes) -> Vec<Text> {
    let mut lines = Vec::new();
    if let Some((index, warning)) = &coaching.warning {
        let played = game.record.sowings()[*index];
        let (pit, best) = (played.pit, warning.line[0]);
        let stones = (warning.before - warning.after) / 2;
        let mut sentences = vec![if warning.before > 0 && warning.after <= 0 {
            say!(view, "coach-threw-away-win", pit = pit, best = best)
        } else {
            say!(
                view,
                "coach-gave-away",
                pit = pit,
                best = best,
                stones = stones
            )
        }];
        sentences.extend(reason::why(
            view,
            &played.before,
            &warning.line,
            played.pit,
            notes.warning_reason.as_ref(),
        ));
        lines.push(text!["⚠️ ", sentences.joined(" ")]);
    }
    match &coaching.hint {
        HintState::Unasked => {}
        HintState::Wanted => lines.push(small(say!(view, "coach-hint-coming"))),
        HintState::Given(hint) => {
            let pit = hint.line[0];
            let mut sentences = vec![bold(say!(
                view,
                "coach-hint",
                pit = pit,
                exact = yes_or_no(hint.proved)
            ))];
            sentences.extend(match &notes.hint_reason {
                Some((other, why)) => {
                    reason::why(view, game.position(), &hint.line, *other, Some(why))
                }
                None => reason::best_line(view, game.position(), &hint.line),
            });
            lines.push(text!["💡 ", sentences.joined(" ")]);
        }
    }
    if coaching.turned {
        lines.push(small(say!(view, "coach-turned")));
    }
    lines.push(small(say!(view, "coach-signs")));
    lines
}

pub fn buttons(view: View, page: &BoardPage, coaching: &Coaching) -> Vec<Button> {
    let mut buttons = vec![button(page, say!(view, "button-hint"), BoardPress::Hint)];
    if coaching.warning.is_some() {
        buttons.push(
            button(page, say!(view, "button-take-back"), BoardPress::TakeBack).style(Style::Good),
        );
    }
    buttons
}

pub fn result_line(
    view: View,
    game: &Game,
    coaching: &Coaching,
    notes: &CoachNotes,
) -> Option<Text> {
    game.outcome()?;
    let strength = notes.next_strength?.number();
    Some(if coaching.hinted || game.undone {
        say!(view, "coach-stays-after-help", strength = strength)
    } else {
        say!(view, "coach-next-strength", strength = strength)
    })
}
