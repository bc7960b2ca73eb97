//! Reviews.

use std::collections::HashSet;

use super::solution;
use crate::app::api::{
    BestLinePage, Caller, LineSource, Page, Request, ReviewPage, ReviewPart, ReviewStep,
    SolverTask, SystemRefusal,
};
use crate::app::context::{Draft, FlowResult};
use crate::app::games::{self, choose, fair_play};
use crate::engine::Review;
use crate::game::{GameId, Timestamp};
use crate::rules::{Position, Side, Sowing};
use crate::store::{Reader, StoreResult};

/// Handles `/mancala review`.
pub fn by_command(db: Reader, now: Timestamp, caller: &Caller, typed: Option<&str>) -> FlowResult {
    let game = choose::finished_game(db, now, caller, typed)?;
    let mut reply = review(db, now, caller, game.id, ReviewPart::Chart)?;
    if typed.is_none()
        && let Some(latest) = db.finished_games(caller.player, 1)?.first()
        && let Some(until) = fair_play::review_opens_at(db, now, latest)?
        && let Page::Review(page) = &mut reply.page
    {
        page.later_duel_opens_at = Some(until);
        // Repeat the command when the solver has finished, so that the note stays.
        reply.task = reply
            .task
            .map(|(task, _)| (task, Some(Request::FindReview { game: None })));
    }
    Ok(reply)
}

pub fn review(
    db: Reader,
    now: Timestamp,
    caller: &Caller,
    id: GameId,
    part: ReviewPart,
) -> FlowResult {
    let game = games::load_viewable(db, caller, id)?;
    fair_play::require_reviewable(db, now, caller, &game)?;
    let seat = game.side_of(caller.player);
    let ended_on = db
        .zone(caller.installed_server())?
        .date_at(game.ended_at.unwrap_or(now));
    let mut page = ReviewPage {
        side: seat.unwrap_or(Side::Purple),
        date: game.mode.date().unwrap_or(ended_on),
        later_duel_opens_at: None,
        text_board: db.player(caller.player)?.preferences.text_board,
        review: db.review(&game)?,
        step: None,
        named: games::for_caller(db, caller, game)?,
    };
    let restricted = fair_play::restricted_positions(db, caller.player)?;
    let task = add_step(db, &mut page, part, &restricted)?;

    let preferences = db.player(caller.player)?.preferences;
    let line_page = |step, line: &[Sowing], stage| {
        let source = LineSource::Review(Box::new(page.named.clone()), step);
        BestLinePage::new(source, line, stage, preferences)
    };
    let shown = match part {
        ReviewPart::BestLine(stage) => {
            let date = page
                .named
                .game
                .mode
                .date()
                .ok_or(SystemRefusal::UnknownButton)?;
            line_page(None, &solution::line(db, date)?, stage)
        }
        ReviewPart::PlayOut(step, stage) => line_page(Some(step), &page.line_to_play_out(), stage),
        _ => None,
    };
    Ok(match shown {
        Some(line) => Page::BestLine(Box::new(line)).into(),
        None => Draft {
            task: task.map(|task| (task, Some(Request::Review(id, Some(part))))),
            ..Page::Review(Box::new(page)).into()
        },
    })
}

/// Adds the step that `part` asks for, and hides what fair play restricts. Returns any work that is
/// left for the solver.
fn add_step(
    db: Reader,
    page: &mut ReviewPage,
    part: ReviewPart,
    restricted: &HashSet<Position>,
) -> StoreResult<Option<SolverTask>> {
    let id = page.named.game.id;
    let Some(review) = &mut page.review else {
        return Ok(Some(SolverTask::Review(id)));
    };
    review.hide(|position| restricted.contains(position));
    let Some(index) = step_index(review, page.side, part) else {
        return Ok(None);
    };
    let step = page.step.insert(ReviewStep {
        index,
        analysis: None,
    });
    let before = review.sowings[index].before;
    if before
        .sowings()
        .any(|sowing| restricted.contains(&sowing.after))
    {
        review.hide(|position| *position == before);
    }
    if review.is_hidden(index) {
        return Ok(None);
    }
    step.analysis = db.analysis(id, index)?;
    let Some(analysis) = &mut step.analysis else {
        return Ok(Some(SolverTask::ReviewStep(id, index)));
    };
    analysis.hide_lines(&before, |position| restricted.contains(position));
    Ok(None)
}

fn step_index(review: &Review, side: Side, part: ReviewPart) -> Option<usize> {
    match part {
        ReviewPart::Chart | ReviewPart::BestLine(_) => None,
        ReviewPart::BiggestMistake => review.biggest_mistake(side),
        ReviewPart::Step(n) | ReviewPart::PlayOut(n, _) => {
            Some(usize::from(n).min(review.sowings.len() - 1))
        }
    }
}
