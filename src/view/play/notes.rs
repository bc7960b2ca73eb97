//! The lines under an open board's status. Each is shown only while it is news.

use crate::app::{BoardAccess, BoardDetails, BoardPage, Prompt};
use crate::game::duel::GRACE;
use crate::game::{Game, HintState, Mode, TournamentGame, UndoRequest, Versus};
use crate::rules::Side;
use crate::view::learning::coach;
use crate::view::text::names::Players;
use crate::view::text::spans::{bold, small};
use crate::view::{Icon, Text, View, duel};

pub fn lines(view: View, page: &BoardPage, names: &Players, turn: Side) -> Vec<Text> {
    let game = &page.named.game;
    let mut notes = Vec::from_iter(
        game.mode
            .versus()
            .and_then(|versus| undo_line(view, game, versus, names, turn)),
    );
    match page.prompt {
        Prompt::Outdated => notes.push(small(say!(view, "note-outdated"))),
        Prompt::Undone => notes.push(small(say!(view, "note-undone"))),
        Prompt::None | Prompt::WarnOfUndo | Prompt::ConfirmResigning(_) | Prompt::Paired => {}
    }
    if page.paused {
        notes.push(say!(view, "note-held"));
        return notes;
    }
    notes.extend(mode_lines(view, page, names, turn));
    // A hint has words enough of its own.
    let has_hint = game
        .mode
        .coaching()
        .is_some_and(|coaching| matches!(coaching.hint, HintState::Given(_)));
    if page.teaches && !has_hint {
        notes.extend(teaching_lines(view, game, turn));
    }
    if page.ping_refused {
        notes.push(small(say!(view, "note-no-pings")));
        notes.extend(view.invite_line());
    }
    notes
}

fn mode_lines(view: View, page: &BoardPage, names: &Players, turn: Side) -> Vec<Text> {
    let game = &page.named.game;
    let is_first_board = game.record.sowings().is_empty();
    let mut lines = Vec::new();
    if let BoardDetails::NewDuel { best_possible } = page.details {
        lines.extend(
            best_possible.map(|stones| text![Icon::Goal, duel::best_possible(view, stones)]),
        );
    }
    match &game.mode {
        Mode::Coach(coaching) => lines.extend(coach::lines(view, page, coaching, names)),
        Mode::Duel { deadline, .. } if is_first_board || view.now >= *deadline - GRACE => {
            lines.push(small(say!(view, "note-duel", when = *deadline)))
        }
        Mode::Practice(_) if is_first_board => lines.push(small(say!(view, "note-practice"))),
        Mode::Ladder(level) if is_first_board => lines.push(small(view.level_style(*level))),
        Mode::Ladder(_) if game.awaits_computer() => {
            lines.push(small(say!(view, "note-sage-thinking")))
        }
        Mode::Versus(_) | Mode::Tournament(_) if game.position_was_refused() => {}
        Mode::Versus(_) if game.is_claimable(view.now) => lines.push(small(say!(
            view,
            "note-time-is-up",
            begun = game.both_have_moved()
        ))),
        // The live board shows the clock itself.
        Mode::Versus(_) | Mode::Tournament(_) if page.access != BoardAccess::Message => {}
        Mode::Versus(versus) => {
            let you = names.is_you(!turn);
            let (name, when) = (&names[!turn], versus.claimable_at());
            if game.both_have_moved() {
                lines.push(small(say!(view, "note-can-claim", name, you, when)));
            } else {
                lines.push(small(say!(view, "note-can-call-off", you, name, when)));
                lines.extend(versus.casual.then(|| small(say!(view, "note-casual"))));
            }
        }
        Mode::Tournament(_) => lines.push(match game.expiry() {
            Some((at, _)) => small(say!(
                view,
                "note-time-runs-out",
                you = names.is_you(turn),
                name = &names[turn],
                when = at
            )),
            None => small(say!(
                view,
                "note-clock-starts",
                minutes = TournamentGame::TIME_TO_ARRIVE.num_minutes()
            )),
        }),
        Mode::Duel { .. } | Mode::Practice(_) | Mode::Ladder(_) | Mode::Local(_) => {}
    }
    lines
}

/// Returns the rules before a side's first move, and how any capture adds up.
fn teaching_lines(view: View, game: &Game, turn: Side) -> Vec<Text> {
    let mut lines = Vec::new();
    if game.record.turns_by(turn) == 0 && !game.awaits_computer() {
        lines.push(say!(view, "note-how-to-play", rules = game.setup.rules()));
    }
    if let Some(capture) = game
        .latest_sowings()
        .iter()
        .rev()
        .find_map(|sowing| sowing.capture)
    {
        lines.push(small(say!(
            view,
            "note-capture",
            facing = capture.facing,
            stones = capture.stones()
        )));
    }
    lines
}

fn undo_line(
    view: View,
    game: &Game,
    versus: &Versus,
    names: &Players,
    turn: Side,
) -> Option<Text> {
    let name = |side: Side| &names[side];
    let last = game.record.sowings().last();
    Some(match versus.undo {
        UndoRequest::Unused => return None,
        UndoRequest::Asked => {
            let last = last?;
            bold(say!(
                view,
                "undo-asked",
                you = names.your_part(last.side, "asker", "rival"),
                asker = name(last.side),
                pit = last.pit,
                rival = name(!last.side)
            ))
        }
        UndoRequest::Refused => {
            let rival = !last?.side;
            say!(
                view,
                "undo-refused",
                rival = name(rival),
                you = names.is_you(rival)
            )
        }
        UndoRequest::Allowed => say!(
            view,
            "undo-allowed",
            you = names.your_part(turn, "asker", "rival"),
            rival = name(!turn),
            asker = name(turn)
        ),
    })
}
