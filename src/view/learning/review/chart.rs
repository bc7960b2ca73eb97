//! A review's first screen: the summary and the chart.

use super::{ReviewView, heading};
use crate::app::{Request, ReviewPart};
use crate::render::Picture;
use crate::rules::Side;
use crate::view::play::results;
use crate::view::text::names::{self, Players};
use crate::view::text::spans::{Joined, small};
use crate::view::{Button, Screen, Style, Text};

impl ReviewView<'_> {
    pub fn chart(&self) -> Screen {
        let ReviewView {
            view, page, review, ..
        } = *self;
        let you = self.names.is_you(page.side);
        let mut lines = heading(view, page, &self.names);
        lines.push(results::outcome(view, &page.named.game, &self.names));
        if let Some(n) = review.best_move(page.side) {
            lines.push(say!(
                view,
                "review-finest",
                you,
                number = n + 1,
                name = &self.names[page.side],
                pit = review.sowings[n].pit
            ));
        }
        lines.push(self.accuracy(&self.names));
        lines.extend(self.mistake_lines());
        lines.push(small(say!(
            view,
            "review-key",
            you,
            name = &self.names[page.side],
            duel = review.against_smart
        )));
        if !review.hidden.is_empty() {
            lines.push(small(say!(view, "review-withheld")));
        } else if !review.is_proved() {
            lines.push(small(say!(view, "review-has-estimates")));
        }

        let leads = review
            .evaluations
            .iter()
            .map(|at| at.lead_of(page.side).to_string());
        let alt_text = say!(
            view,
            "alt-chart",
            summary = self.accuracy(&names::colours(view)),
            name = view.side(page.side),
            leads = leads.joined(", ")
        );
        Screen::lines(lines)
            .row(self.mistake_buttons())
            .row(self.other_buttons())
            .picture(
                view,
                "review",
                Picture::Chart(review.clone(), page.side),
                alt_text,
            )
    }

    fn accuracy(&self, names: &Players) -> Text {
        let sentence = |side: Side| {
            let (best, made) = self.review.accuracy(side);
            say!(
                self.view,
                "review-accuracy",
                you = names.is_you(side),
                name = &names[side],
                best,
                made
            )
        };
        let sides = [self.page.side, !self.page.side].into_iter();
        sides
            .filter(|&side| self.review.judges(side))
            .map(sentence)
            .joined(" ")
    }

    /// Returns the asker's costliest move and the move that decided the game, in one line if they
    /// are the same.
    fn mistake_lines(&self) -> Vec<Text> {
        let ReviewView {
            view, page, review, ..
        } = *self;
        let (biggest, deciding) = (review.biggest_mistake(page.side), review.turning_point());
        let (name, you) = (&self.names[page.side], self.names.is_you(page.side));
        let mut lines = vec![match biggest {
            Some(n) => text![
                say!(
                    view,
                    "review-biggest-mistake",
                    number = n + 1,
                    decided = deciding == biggest
                ),
                " ",
                self.scores(n)
            ],
            None if review.is_proved() => say!(view, "review-no-mistake", name, you),
            None => say!(view, "review-no-mistake-found", name, you),
        }];
        if let Some(n) = deciding.filter(|_| deciding != biggest) {
            lines.push(text![
                say!(view, "review-turning-point", number = n + 1),
                " ",
                self.scores(n)
            ]);
        }
        lines
    }

    fn mistake_buttons(&self) -> Vec<Button> {
        let (biggest, deciding) = (
            self.review.biggest_mistake(self.page.side),
            self.review.turning_point(),
        );
        let mut buttons = Vec::new();
        if biggest.is_some() {
            buttons.push(
                self.button(
                    say!(self.view, "button-biggest-mistake"),
                    ReviewPart::BiggestMistake,
                )
                .style(Style::Main),
            );
        }
        if deciding.is_some() && deciding != biggest {
            buttons.push(self.button(
                say!(self.view, "button-turning-point"),
                ReviewPart::TurningPoint,
            ));
        }
        buttons
    }

    fn other_buttons(&self) -> Vec<Button> {
        let view = self.view;
        let mut buttons = vec![self.button(say!(view, "button-step-through"), ReviewPart::Step(0))];
        if self.review.against_smart {
            buttons.push(self.button(say!(view, "button-best-line"), ReviewPart::BestLine(0)));
        }
        buttons.push(Button::new(
            say!(view, "button-replay"),
            Request::Replay(self.page.named.game.id),
        ));
        buttons
    }
}
