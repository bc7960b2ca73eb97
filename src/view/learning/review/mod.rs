//! The parts of a review, and the replay.

mod chart;
mod step;

use super::reason::Explainer;
use crate::app::{BestLinePage, LineSource, NamedGame, Request, ReviewPage, ReviewPart};
use crate::engine::Review;
use crate::game::Game;
use crate::render::{Picture, Scene};
use crate::rules::Side;
use crate::view::play::{board, narration, results};
use crate::view::text::names::{self, Players};
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::{self, DOT};
use crate::view::{Button, Screen, Style, Text, View, paging};

/// A review, with what every part of it needs.
pub struct ReviewView<'a> {
    pub view: View<'a>,
    pub page: &'a ReviewPage,
    pub review: &'a Review,
    pub names: Players,
}

pub fn screen(view: View, page: &ReviewPage) -> Screen {
    let (game, names) = (&page.named.game, names::of_players(view, &page.named));
    let Some(review) = &page.review else {
        let refresh = button(game, say!(view, "button-refresh"), ReviewPart::Chart);
        let lines = heading(view, page, &names)
            .into_iter()
            .chain([say!(view, "review-working")]);
        return Screen::lines(lines).row([refresh]);
    };
    let review_view = ReviewView {
        view,
        page,
        review,
        names,
    };
    let screen = match &page.step {
        None => review_view.chart(),
        Some(step) => review_view.step(step),
    };
    screen.naming(board::naming_for_reader(&page.named))
}

fn heading(view: View, page: &ReviewPage, names: &Players) -> Vec<Text> {
    let mut lines = Vec::new();
    if let Some(at) = page.later_duel_opens_at {
        lines.push(small(say!(view, "review-earlier-game", when = at)));
    }
    lines.push(
        [
            view.with_rules(
                bold(say!(view, "review-title")),
                page.named.game.setup.rules(),
            ),
            view.date(page.date),
            names::pairing(view, names),
        ]
        .joined(DOT),
    );
    lines
}

fn button(game: &Game, label: Text, part: ReviewPart) -> Button {
    Button::new(label, Request::Review(game.id, Some(part)))
}

impl ReviewView<'_> {
    fn button(&self, label: Text, part: ReviewPart) -> Button {
        button(&self.page.named.game, label, part)
    }

    fn explainer(&self, n: usize) -> Explainer<'_> {
        let sowing = &self.review.sowings[n];
        Explainer {
            view: self.view,
            names: &self.names,
            position: &sowing.before,
            mover: sowing.side,
        }
    }

    /// Returns the sentence that compares a mistake with the best sowing.
    fn scores(&self, n: usize) -> Text {
        let played = self.review.sowings[n].pit;
        let best = self.review.evaluations[n].best.unwrap_or(played);
        let (before, after) = self.review.around(n);
        let sentence = if self.review.against_smart {
            let score = |lead| words::final_score(&self.review.sowings[n].before, lead);
            say!(
                self.view,
                "reason-scores-duel",
                rival = &self.names[Side::Navy],
                best,
                high = score(before),
                other = played,
                low = score(after)
            )
        } else {
            self.explainer(n).scores((best, before), (played, after))
        };
        self.marked_if_estimate(n, sentence)
    }

    fn marked_if_estimate(&self, n: usize, sentence: Text) -> Text {
        if self.review.cost_is_proved(n) {
            sentence
        } else {
            text![sentence, " ", say!(self.view, "review-estimate")]
        }
    }
}

/// Returns a best line's title, and the way back to its review.
pub fn best_line_heading(view: View, page: &BestLinePage) -> (Text, Option<Button>) {
    let first = page.sowings[0];
    let score = words::final_score(&page.end, page.end.lead(first.side));
    let (number, count) = (page.stage + 1, page.stages);
    match &page.source {
        LineSource::Review(named, step) => {
            let names = names::of_players(view, named);
            let (name, you) = (&names[first.side], names.is_you(first.side));
            let part = step.map_or(ReviewPart::Chart, ReviewPart::Step);
            (
                say!(view, "best-line-title", you, name, score, number, count),
                Some(button(&named.game, say!(view, "button-back"), part)),
            )
        }
        LineSource::Solution(date) => (
            say!(view, "solution-title", date = *date, score, number, count),
            None,
        ),
    }
}

pub fn best_line(view: View, page: &BestLinePage) -> Screen {
    let last = page.sowings[page.sowings.len() - 1];
    let (title, back) = best_line_heading(view, page);
    // The sides go by their colours, since the players never made these sowings.
    let lines = [view.with_rules(bold(title), page.end.rules())]
        .into_iter()
        .chain(narration::lines(view, &page.sowings, &names::colours(view)));
    let scene = Scene::new(&last.after, &page.sowings, None);
    Screen::lines(lines)
        .row(paging::steps(
            view,
            page.stage,
            page.stages,
            Style::Main,
            |stage| page.request(stage),
        ))
        .row(back)
        .with_board(
            view,
            scene,
            &last.after,
            &page.sowings,
            page.preferences.text_board,
        )
        .animated(&page.sowings, page.preferences.animates_teaching())
}

pub fn replay(view: View, named: &NamedGame) -> Screen {
    let (game, names) = (&named.game, names::of_players(view, named));
    let alt_text = say!(
        view,
        "alt-replay",
        turns = words::line(game.record.sowings())
    );
    let title = [
        view.with_rules(bold(say!(view, "replay-title")), game.setup.rules()),
        names::pairing(view, &names),
    ]
    .joined(DOT);
    Screen::lines([title, results::outcome(view, game, &names)])
        .picture(
            view,
            "replay",
            Picture::Replay(game.record.clone(), game.ending),
            alt_text,
        )
        .naming(board::naming_for_reader(named))
}
