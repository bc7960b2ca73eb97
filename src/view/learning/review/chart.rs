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
    /// Returns how the game went, for the asker and in all.
    pub fn summary(&self) -> Vec<Text> {
        let ReviewView {
            view, page, review, ..
        } = *self;
        let you = self.names.is_you(page.side);
        let mut lines = vec![results::outcome(view, &page.named.game, &self.names)];
        if let Some(n) = review.best_find(page.side) {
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
        lines
    }

    pub fn chart(&self) -> Screen {
        let ReviewView {
            view, page, review, ..
        } = *self;
        let lines = [heading(view, page, &self.names), self.summary()].concat();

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
            .row(self.mistake_button())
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
            let percent = self.review.accuracy_percent(side)?;
            let (you, name) = (names.is_you(side), &names[side]);
            Some(say!(
                self.view,
                "review-accuracy",
                you,
                name,
                percent,
                best,
                made
            ))
        };
        let sides = [self.page.side, !self.page.side].into_iter();
        sides.filter_map(sentence).joined(" ")
    }

    /// Returns the asker's biggest mistake, and the rival's if that decided the game.
    fn mistake_lines(&self) -> Vec<Text> {
        let ReviewView {
            view, page, review, ..
        } = *self;
        let (biggest, deciding) = (review.biggest_mistake(page.side), review.deciding_mistake());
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
        if let Some(n) = deciding.filter(|&n| review.sowings[n].side != page.side) {
            let name = &self.names[!page.side];
            lines.push(say!(
                view,
                "review-rivals-mistake",
                number = n + 1,
                name,
                pit = review.sowings[n].pit
            ));
        }
        lines
    }

    pub fn mistake_button(&self) -> Option<Button> {
        self.review.biggest_mistake(self.page.side)?;
        let label = say!(self.view, "button-biggest-mistake");
        Some(
            self.button(label, ReviewPart::BiggestMistake)
                .style(Style::Main),
        )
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
