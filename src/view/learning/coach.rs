//! What the coach adds to a board.

use super::reason::Explainer;
use crate::app::{BoardPage, FirstMover, Request, Start};
use crate::engine::Strength;
use crate::engine::advice::{Hint, Warning};

use crate::game::{Coaching, Game, HintState, Setup, Verdict};
use crate::rules::{Pit, Side, Sowing};
use crate::view::text::names::Players;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::{Button, Icon, Text, View};

/// In this many first turns a warning never speaks of a lost win, which no person could have held
/// on to.
const OPENING_TURNS: usize = 3;

pub fn start_button(view: View, setup: Setup) -> Button {
    let start = Start::Coach {
        strength: None,
        first: FirstMover::Player,
        setup,
    };
    Button::new(say!(view, "button-coach"), Request::Start(start))
}

/// Returns the sign on a pit's button, if sowing it earns a free turn or captures.
pub fn pit_sign(sowing: &Sowing) -> Option<&'static str> {
    if sowing.capture.is_some() {
        Some("✖")
    } else {
        free_turn_sign(sowing)
    }
}

pub fn free_turn_sign(sowing: &Sowing) -> Option<&'static str> {
    sowing.free_turn().then_some("↻")
}

pub fn hinted_pit(game: &Game) -> Option<Pit> {
    match &game.mode.coaching()?.hint {
        HintState::Given(hint) if !game.is_over() => hint.line.first().copied(),
        HintState::Given(_) | HintState::Wanted | HintState::Unasked => None,
    }
}

/// Returns the warning or the praise, the hint, and the small print.
pub fn lines(view: View, page: &BoardPage, coaching: &Coaching, names: &Players) -> Vec<Text> {
    let game = &page.named.game;
    let explainer = |position| Explainer {
        view,
        names,
        position,
        mover: Side::Purple,
    };
    let sowings = game.record.sowings();
    let mut lines = Vec::new();
    if let Some((index, warning)) = &coaching.warning {
        let is_opening = sowings[..*index]
            .iter()
            .filter(|sowing| sowing.side == Side::Purple && !sowing.free_turn())
            .count()
            < OPENING_TURNS;
        lines.push(warning_line(
            &explainer(&sowings[*index].before),
            warning,
            sowings[*index].pit,
            is_opening,
        ));
    } else if let Some(index) = coaching.praised {
        lines.push(text![
            Icon::Star,
            say!(view, "coach-praise", pit = sowings[index].pit)
        ]);
    }
    match &coaching.hint {
        HintState::Unasked => {}
        HintState::Wanted => lines.push(small(say!(view, "coach-hint-coming"))),
        HintState::Given(hint) => lines.push(hint_line(&explainer(game.position()), hint)),
    }
    let is_first_board = game.record.turns_by(Side::Purple) == 0;
    if is_first_board && coaching.turned {
        lines.push(small(say!(view, "coach-turned")));
    }
    if page.teaches {
        lines.push(small(say!(view, "coach-signs", rules = game.setup.rules())));
    }
    lines
}

fn warning_line(explainer: &Explainer, warning: &Warning, played: Pit, is_opening: bool) -> Text {
    let view = explainer.view;
    let heading = if warning.before > 0 && warning.after <= 0 && !is_opening {
        say!(view, "coach-threw-away-win", pit = played)
    } else {
        say!(view, "coach-stronger", best = warning.best)
    };
    let mut sentences = vec![
        bold(heading),
        explainer.scores((warning.best, warning.before), (played, warning.after)),
    ];
    sentences.extend(
        warning
            .comparison
            .as_ref()
            .and_then(|comparison| explainer.why(comparison)),
    );
    text![Icon::Warning, sentences.joined(" ")]
}

fn hint_line(explainer: &Explainer, hint: &Hint) -> Text {
    let view = explainer.view;
    let pits = view.in_order(&hint.line);
    let mut sentences = vec![bold(say!(view, "coach-hint", pits, exact = hint.proved))];
    sentences.extend(explainer.why_best(&hint.line, hint.comparison.as_ref()));
    text![Icon::Hint, sentences.joined(" ")]
}

pub fn result_line(view: View, game: &Game, coaching: &Coaching, usual: Strength) -> Option<Text> {
    let verdict = game.verdict(Side::Purple).filter(|_| coaching.follows)?;
    let strength = usual.number();
    if usual != coaching.strength {
        Some(say!(view, "coach-next-strength", strength))
    } else if verdict == Verdict::Win && (coaching.hinted || game.undone) {
        Some(say!(view, "coach-stays-after-help", strength))
    } else {
        None
    }
}
