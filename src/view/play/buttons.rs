//! The buttons of an open board.

use super::board::{button, pressing_side};
use crate::app::{BoardPage, BoardPress, Prompt, Request};
use crate::game::{ClaimButton, UndoRequest, UndoRule};
use crate::rules::{Pit, Position, Rules, Side, Sowing};
use crate::view::account::sign_in;
use crate::view::learning::{coach, lesson};
use crate::view::text::words::DOT;
use crate::view::{Button, Style, View};

/// Returns the pit buttons, in two rows of three. `sign` may add a mark to a label.
pub fn pit_rows(
    position: &Position,
    side: Side,
    sign: impl Fn(&Sowing) -> Option<&'static str>,
    action: impl Fn(Pit) -> Request,
) -> Vec<Vec<Button>> {
    let pits = Pit::ALL.map(|pit| {
        let stones = position.pit(side, pit);
        let mut label = text![pit, DOT, stones];
        if position.turn() == Some(side)
            && let Some(sign) = position.sow(pit).ok().as_ref().and_then(&sign)
        {
            label = text![label, " ", sign];
        }
        Button::new(label, action(pit))
            .style(Style::Main)
            .enabled(stones > 0)
    });
    pits.chunks(3).map(<[Button]>::to_vec).collect()
}

pub fn rows(view: View, page: &BoardPage) -> Vec<Vec<Button>> {
    let game = &page.named.game;
    let sow = |pit| Request::Board(page.version, BoardPress::Sow(pit));
    let mut rows = pit_rows(
        game.position(),
        pressing_side(game),
        |sowing| game.mode.coaching().and(coach::pit_sign(sowing)),
        sow,
    );
    match answers(view, page) {
        Some(answers) => rows.push(answers.into()),
        None => rows.extend(control_rows(view, page)),
    }
    rows
}

/// Returns yes and no, if the board is asking a question.
pub fn answers(view: View, page: &BoardPage) -> Option<[Button; 2]> {
    let (label, press) = match page.prompt {
        Prompt::ConfirmResigning(side) => {
            (say!(view, "button-yes-resign"), BoardPress::Resign(side))
        }
        Prompt::WarnOfUndo => (say!(view, "button-undo-anyway"), BoardPress::UndoAnyway),
        Prompt::None | Prompt::Outdated | Prompt::Undone | Prompt::Paired => return None,
    };
    Some([
        button(page, label, press).style(Style::Danger),
        button(page, say!(view, "button-keep-playing"), BoardPress::Show),
    ])
}

fn claim(view: View, page: &BoardPage) -> Button {
    button(page, say!(view, "button-claim"), BoardPress::Claim)
}

/// Returns the rows below the pits. A board with one reader leaves out what only their rival may
/// press.
pub fn control_rows(view: View, page: &BoardPage) -> Vec<Vec<Button>> {
    let game = &page.named.game;
    let reader = page.named.reader().filter(|_| game.is_between_members());
    let may_press = |side: Side| reader != Some(!side);
    if game.awaits_claim() {
        let may_claim = game.turn().is_some_and(|turn| may_press(!turn));
        return Vec::from_iter(may_claim.then(|| vec![claim(view, page).style(Style::Good)]));
    }
    let undo = game
        .mode
        .versus()
        .map_or(UndoRequest::Unused, |versus| versus.undo);
    let mut answers = Vec::new();
    if undo == UndoRequest::Asked && game.undoable().is_some_and(|asker| may_press(!asker)) {
        answers = vec![
            button(page, say!(view, "button-allow"), BoardPress::AllowUndo).style(Style::Good),
            button(page, say!(view, "button-refuse"), BoardPress::RefuseUndo),
        ];
    }

    let mut controls = Vec::new();
    if game
        .mode
        .coaching()
        .is_some_and(|coaching| coaching.warning.is_some())
    {
        controls.push(
            button(page, say!(view, "button-take-back"), BoardPress::TakeBack).style(Style::Good),
        );
    } else if game.policy().undo != UndoRule::Never {
        let can_undo = game.undoable().is_some_and(may_press) && undo == UndoRequest::Unused;
        controls.push(button(page, say!(view, "button-undo"), BoardPress::Undo).enabled(can_undo));
    }
    let mut last = Vec::new();
    let last_turn = button(page, say!(view, "button-last-turn"), BoardPress::LastTurn);
    let has_last_turn = !game.latest_sowings().is_empty();
    if game.is_between_members() && has_last_turn {
        controls.push(last_turn);
    } else {
        controls.push(button(page, say!(view, "button-menu"), BoardPress::Menu));
        last.extend(has_last_turn.then_some(last_turn));
    }
    controls.push(button(
        page,
        say!(view, "button-resign"),
        BoardPress::AskToResign,
    ));

    if game.mode.coaching().is_some() && !page.paused {
        last.push(button(page, say!(view, "button-hint"), BoardPress::Hint));
    }
    let lessons_apply = match game.setup.rules() {
        Rules::Kalah => true,
        Rules::Avalanche => false,
    };
    if page.teaches
        && lessons_apply
        && game.is_against_computer()
        && (game.mode.date().is_some() || game.record.sowings().is_empty())
    {
        last.push(lesson::learn_button(view).style(Style::Good));
    }
    let offers_claim = match game.claim_button() {
        Some(ClaimButton::Shown | ClaimButton::Always) => true,
        Some(ClaimButton::Hidden) | None => game.is_claimable(view.now),
    };
    if offers_claim && game.turn().is_some_and(|turn| may_press(!turn)) {
        last.push(claim(view, page));
    }
    let mut open_board = Vec::from_iter(sign_in::open_button(view, Some(game.id)));
    // These labels are long, so only two fit a row on a phone.
    if last.len() < 2 {
        last.append(&mut open_board);
    }
    [answers, controls, last, open_board]
        .into_iter()
        .filter(|row| !row.is_empty())
        .collect()
}
