//! Reviews and replays.

use crate::app::play::{fair_play, games};
use crate::app::{
    Action, Caller, FlowResult, NamedGame, Page, Placement, Reply, Request, ReviewPart, SolverTask,
    SystemRefusal, Transaction,
};
use crate::delivery::replays;
use crate::engine::advice::Analysis;
use crate::engine::reason::{self, Reason};
use crate::engine::{Level, Review, best_line};
use crate::game::{Game, GameRecord, ReviewRule, Timestamp};
use crate::rules::{Side, Sowing};
use crate::store::Reader;

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewPage {
    pub named: NamedGame,
    /// The side that the review is told from: the asker's, or Purple for an onlooker.
    pub side: Side,
    pub is_own: bool,
    /// Whether the asker wants positions in sentences.
    pub text_board: bool,
    /// `None` while the solver is working it out.
    pub review: Option<Review>,
    /// The step to show, or `None` for the chart.
    pub step: Option<ReviewStep>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewStep {
    /// The index of the sowing.
    pub index: usize,
    /// `None` while the solver is working it out.
    pub analysis: Option<Analysis>,
    /// Why the best pit was better than the one played.
    pub reason: Option<Reason>,
}

/// One press of the line that scores a duel's best possible.
#[derive(Clone, Debug, PartialEq)]
pub struct BestLinePage {
    pub named: NamedGame,
    /// The index among Purple's sowings.
    pub press: usize,
    pub presses: usize,
    /// That sowing, and any reply.
    pub sowings: Vec<Sowing>,
    pub best_possible: u8,
    pub text_board: bool,
}

pub fn review(
    db: Reader,
    now: Timestamp,
    caller: &Caller,
    game: Game,
    part: ReviewPart,
    placement: Placement,
) -> FlowResult {
    fair_play::require_reviewable(db, now, caller, &game)?;
    let seat = game.seat_of(caller.player);
    let side = seat.unwrap_or(Side::Purple);
    let id = game.id;
    let stored = db.review(&game)?;
    let named = games::with_names(db, game, caller.server)?;
    let text_board = db.player(caller.player)?.preferences.text_board;
    if let ReviewPart::BestLine(press) = part {
        return Ok(Reply::new(
            Page::BestLine(Box::new(best_line_page(
                db,
                named,
                press.into(),
                text_board,
            )?)),
            placement,
        ));
    }

    let mut page = ReviewPage {
        named,
        side,
        is_own: seat.is_some(),
        text_board,
        review: None,
        step: None,
    };
    let mut task = Some(SolverTask::Review(id));
    if let Some(mut review) = stored {
        let restricted = fair_play::restricted_positions(db, caller.player)?;
        review.hide(|position| restricted.contains(position));
        task = None;
        if let Some(index) = step_index(&review, side, part) {
            let mut step = ReviewStep {
                index,
                analysis: None,
                reason: None,
            };
            let played = review.sowings[index];
            let leads_to_restricted = played
                .before
                .sowings()
                .any(|sowing| restricted.contains(&sowing.after));
            if leads_to_restricted && !review.is_hidden(index) {
                review.hide(|position| *position == played.before);
            }
            if !review.is_hidden(index) {
                step.analysis = db.analysis(id, index)?;
                task = step
                    .analysis
                    .is_none()
                    .then_some(SolverTask::Analysis(id, index));
            }
            if let Some(best) = review.evaluations[index].best
                && review.cost(index) > 0
            {
                step.reason = reason::explain(&played.before, best, played.pit);
            }
            page.step = Some(step);
        }
        page.review = Some(review);
    }
    let task = task.map(|task| (task, Some(Request::Press(Action::Review(id, part)))));
    Ok(Reply {
        task,
        ..Reply::new(Page::Review(Box::new(page)), placement)
    })
}

fn step_index(review: &Review, side: Side, part: ReviewPart) -> Option<usize> {
    match part {
        ReviewPart::Chart | ReviewPart::BestLine(_) => None,
        ReviewPart::TurningPoint => review
            .turning_point()
            .or(review.biggest_mistake(side))
            .or(review.biggest_mistake(!side)),
        ReviewPart::BiggestMistake => review.biggest_mistake(side),
        ReviewPart::Step(n) => Some(usize::from(n).min(review.sowings.len() - 1)),
    }
}

fn best_line_page(
    db: Reader,
    named: NamedGame,
    press: usize,
    text_board: bool,
) -> FlowResult<BestLinePage> {
    let game = &named.game;
    let date = game.mode.date().ok_or(SystemRefusal::UnknownButton)?;
    // The timers store the line long before a review opens, except just after an upgrade.
    let line = db
        .best_line(date)?
        .unwrap_or_else(|| best_line(game.record.start(), game.seed));
    let press = press.min(line.pits.len() - 1);
    let mut record = GameRecord::new(*game.record.start());
    for &pit in &line.pits[..=press] {
        record.sow(pit).map_err(|_| SystemRefusal::Bug)?;
        while record.position().turn() == Some(Side::Navy)
            && let Some(reply) = Level::Smart.choose(record.position(), game.seed)
        {
            record.sow(reply.pit).map_err(|_| SystemRefusal::Bug)?;
        }
    }
    let sowings = record.since_last_by(Side::Purple).to_vec();
    Ok(BestLinePage {
        named,
        press,
        presses: line.pits.len(),
        sowings,
        best_possible: line.stones,
        text_board,
    })
}

/// Replies with a replay.
///
/// It is public if a player asks for a public game, or for a duel whose date has closed. It is
/// public only the first time, and never in a quiet server.
pub fn replay(tx: &Transaction, caller: &Caller, game: Game) -> FlowResult {
    let db = tx.reader();
    fair_play::require_showable(&game, tx.now)?;
    let may_be_public = game.seat_of(caller.player).is_some()
        && (!db.board_location(game.id)?.private
            || matches!(game.policy().review, ReviewRule::AfterDate(_)))
        && !db.is_quiet(caller.installed_server())?;
    let receipt = if may_be_public {
        replays::reserve(tx.delivery(), game.id)?
    } else {
        None
    };
    let placement = match receipt {
        Some(_) => Placement::Public,
        None => Placement::Private,
    };
    let page = Page::Replay(Box::new(games::with_names(db, game, caller.server)?));
    Ok(Reply {
        receipt,
        ..Reply::new(page, placement)
    })
}
