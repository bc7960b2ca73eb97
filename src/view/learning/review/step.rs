//! One step of a review: a sowing, what it cost, and why.

use super::ReviewView;
use crate::app::{Request, ReviewPart, ReviewStep, Start};
use crate::engine::Grade;
use crate::engine::advice::Analysis;
use crate::render::{Picture, Scene};
use crate::rules::{Pit, Sowing};
use crate::view::play::narration;
use crate::view::text::names::Players;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::{DOT, final_score};
use crate::view::{Button, Icon, Screen, Style, Text, View, paging};

impl ReviewView<'_> {
    pub fn step(&self, step: &ReviewStep) -> Screen {
        let ReviewView { view, review, .. } = *self;
        let n = step.index;
        let sowing = review.sowings[n];

        let mut lines = vec![bold(say!(
            view,
            "review-step",
            number = n + 1,
            count = review.sowings.len()
        ))];
        lines[0] = view.with_rules(lines[0].clone(), sowing.before.rules());
        lines.extend(narration::lines(view, &[sowing], &self.names));
        let mut alt_text =
            narration::position_for_alt_text(view, &sowing.before, Some(sowing.side));
        let mut scene = Scene::about_to(&sowing);
        if review.is_hidden(n) {
            lines.push(say!(view, "review-withheld"));
        } else if review.judges(sowing.side)
            && let Some(best) = review.evaluations[n].best
        {
            lines.extend(self.judgement(step));
            let mut best_pits = step
                .analysis
                .as_ref()
                .map(Analysis::best_pits)
                .unwrap_or_default();
            if best_pits.is_empty() {
                best_pits.push(best);
            }
            let best = best_pits.iter().map(Pit::to_string).joined(", ");
            alt_text.push(text![
                " ",
                say!(view, "alt-advice", played = sowing.pit, best)
            ]);
            scene = Scene::advice(&sowing, &best_pits);
        }
        Screen::lines(lines)
            .rows(self.step_rows(n))
            .with_text_board(
                narration::text_board(view, &sowing.before, sowing.side),
                self.page.text_board,
            )
            .picture(view, "board", Picture::Board(scene), alt_text)
    }

    fn judgement(&self, step: &ReviewStep) -> Vec<Text> {
        let ReviewView { view, review, .. } = *self;
        let n = step.index;
        let sowing = review.sowings[n];
        let mut lines = vec![self.verdict(n)];
        let Some(analysis) = &step.analysis else {
            lines.push(small(say!(view, "review-worths-coming")));
            return lines;
        };
        lines.extend(
            self.reason(n, analysis)
                .map(|reason| text![Icon::Hint, reason]),
        );
        let values = pit_values(view, &self.names, &sowing, analysis);
        lines.push(small(values));
        lines
    }

    /// Returns a sowing's grade in words, with what a slip or a mistake cost.
    pub fn verdict(&self, n: usize) -> Text {
        let ReviewView { view, review, .. } = *self;
        match review.grade(n) {
            Some(Grade::Best) => self.marked_if_estimate(n, say!(view, "review-best-move")),
            Some(Grade::Slip) => text![
                say!(view, "review-slip", stones = review.cost(n)),
                " ",
                self.scores(n)
            ],
            Some(Grade::Mistake) => {
                let was_won = review.around(n).0 > 0;
                text![
                    say!(view, "review-mistake", won = was_won),
                    " ",
                    self.scores(n)
                ]
            }
            None if review.sowings[n].before.legal_pits().count() < 2 => {
                say!(view, "review-no-choice")
            }
            None => say!(view, "review-decided"),
        }
    }

    /// Returns why a slip or a mistake was one. The best pit of an unproved review can change, and
    /// then its old comparison no longer holds.
    pub fn reason(&self, n: usize, analysis: &Analysis) -> Option<Text> {
        let review = self.review;
        let comparison = analysis.comparison.as_ref().filter(|comparison| {
            review.grade(n) > Some(Grade::Best)
                && review.cost_is_proved(n)
                && review.evaluations[n].best == comparison.better.pits.first().copied()
        })?;
        self.explainer(n).why(comparison)
    }

    fn step_rows(&self, n: usize) -> Vec<Vec<Button>> {
        let ReviewView {
            view, page, review, ..
        } = *self;
        let open = |n| Request::Review(page.named.game.id, Some(ReviewPart::Step(n)));
        let steps = paging::steps(view, n, review.sowings.len(), Style::Main, open);
        let mut from_here = vec![
            Button::new(
                say!(view, "button-try-again"),
                Request::Start(Start::TryAgain(page.named.game.id, n as u16)),
            )
            .style(Style::Good),
        ];
        if !page.line_to_play_out().is_empty() {
            from_here.push(self.button(
                say!(view, "button-best-line"),
                ReviewPart::PlayOut(n as u16, 0),
            ));
        }
        let mut elsewhere = Vec::new();
        if let Some(later) = review.errors(page.side).find(|&later| later > n) {
            elsewhere.push(Button::new(
                say!(view, "button-next-mistake"),
                open(later as u16),
            ));
        }
        elsewhere.push(self.button(say!(view, "button-chart"), ReviewPart::Chart));
        vec![steps.into(), from_here, elsewhere]
    }
}

fn pit_values(view: View, names: &Players, sowing: &Sowing, analysis: &Analysis) -> Text {
    let values = analysis.values.iter().map(|value| {
        text![
            value.pit,
            if value.proved { " " } else { " ≈" },
            final_score(&sowing.before, value.lead)
        ]
    });
    say!(
        view,
        "review-worths",
        name = &names[sowing.side],
        you = names.is_you(sowing.side),
        worths = values.joined(DOT),
        exact = analysis.is_proved()
    )
}
