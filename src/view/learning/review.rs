//! The parts of a review, and the replay.

use super::reason;
use crate::app::learning::review::{BestLinePage, ReviewPage, ReviewStep};
use crate::app::{Action, NamedGame, ReviewPart, Start};
use crate::engine::Review;
use crate::engine::advice::Analysis;
use crate::game::Game;
use crate::render::{Picture, Scene};
use crate::rules::{BySide, Side};
use crate::view::play::board::with_board;
use crate::view::play::caption::Naming;
use crate::view::play::{narration, results};
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::{self, DOT, emblem, yes_or_no};
use crate::view::{Button, Screen, Style, Text, View};

/// A review, with what every part of it needs.
struct ReviewView<'a> {
    view: View<'a>,
    game: &'a Game,
    review: &'a Review,
    names: BySide<Text>,
    side: Side,
    text_board: bool,
}

pub fn screen(view: View, page: &ReviewPage) -> Screen {
    let (game, names) = (&page.named.game, names::of_players(view, &page.named));
    let Some(review) = &page.review else {
        let working = say!(view, "review-working", moves = game.record.sowings().len());
        let refresh = button(game, say!(view, "button-refresh"), ReviewPart::Chart);
        return Screen::lines([title(view, say!(view, "review-title"), &names), working])
            .row([refresh]);
    };
    let review_view = ReviewView {
        view,
        game,
        review,
        names,
        side: page.side,
        text_board: page.text_board,
    };
    let screen = match &page.step {
        None => review_view.chart(),
        Some(step) => review_view.step(step),
    };
    screen.naming(if page.is_own {
        Naming::of(game)
    } else {
        Naming::Colours
    })
}

fn title(view: View, kind: Text, names: &BySide<Text>) -> Text {
    [bold(kind), names::pairing(view, names)].joined(DOT)
}

fn button(game: &Game, label: Text, part: ReviewPart) -> Button {
    Button::new(label, Action::Review(game.id, part))
}

/// Puts a final lead into words, from its owner's side.
fn prospect(view: View, lead: i8) -> Text {
    match lead {
        0 => say!(view, "prospect-tie"),
        1.. => say!(view, "prospect-win", stones = lead),
        ..0 => say!(view, "prospect-loss", stones = lead.abs()),
    }
}

impl ReviewView<'_> {
    fn chart(&self) -> Screen {
        let ReviewView {
            view,
            game,
            review,
            side,
            ..
        } = *self;
        let name = &self.names[side];
        let mut lines = vec![
            title(view, say!(view, "review-title"), &self.names),
            results::outcome(view, game, &self.names),
            self.given_away(&self.names),
            [side, !side].map(|side| self.accuracy(side)).joined(" "),
        ];
        lines.push(match review.biggest_mistake(side) {
            Some(n) => {
                let (pit, stones) = (review.sowings[n].pit, review.cost(n));
                say!(
                    view,
                    "review-biggest-mistake",
                    number = n + 1,
                    name = name,
                    pit = pit,
                    stones = stones
                )
            }
            None if review.is_proved() => say!(view, "review-no-mistake", name = name),
            None => say!(view, "review-no-mistake-found", name = name),
        });
        if let Some(n) = review.turning_point() {
            let sowing = review.sowings[n];
            let name = &self.names[sowing.side];
            let when = say!(
                view,
                "review-turning-point",
                number = n + 1,
                name = name,
                pit = sowing.pit
            );
            lines.push(text![when, " ", self.slip(n)]);
        }
        lines.push(small(say!(
            view,
            "review-key",
            name = name,
            exact = yes_or_no(review.is_proved())
        )));
        if !review.hidden.is_empty() {
            lines.push(small(say!(view, "review-withheld")));
        }

        let leads: Vec<String> = review
            .evaluations
            .iter()
            .map(|at| at.lead_of(side).to_string())
            .collect();
        let summary = self.given_away(&names::colours(view));
        let alt_text = say!(
            view,
            "alt-chart",
            summary = summary,
            name = view.side(side),
            leads = leads.joined(", ")
        );
        let mut further = vec![button(
            game,
            say!(view, "button-step-through"),
            ReviewPart::Step(0),
        )];
        if game.mode.date().is_some() {
            further.push(button(
                game,
                say!(view, "button-best-line"),
                ReviewPart::BestLine(0),
            ));
        }
        further.push(Button::new(
            say!(view, "button-replay"),
            Action::Replay(game.id),
        ));
        Screen::lines(lines)
            .row([
                button(
                    game,
                    say!(view, "button-biggest-mistake"),
                    ReviewPart::BiggestMistake,
                )
                .style(Style::Main)
                .enabled(review.biggest_mistake(side).is_some()),
                button(
                    game,
                    say!(view, "button-turning-point"),
                    ReviewPart::TurningPoint,
                )
                .enabled(review.turning_point().is_some()),
            ])
            .row(further)
            .picture(
                view,
                "review",
                Picture::Chart(review.clone(), side),
                alt_text,
            )
    }

    fn given_away(&self, names: &BySide<Text>) -> Text {
        let exact = yes_or_no(self.review.is_proved());
        let sentence = |side: Side| {
            say!(
                self.view,
                "review-gave-away",
                name = &names[side],
                stones = self.review.given_away(side),
                exact = exact
            )
        };
        [self.side, !self.side].map(sentence).joined(" ")
    }

    fn accuracy(&self, side: Side) -> Text {
        let (best, made) = self.review.accuracy(side);
        say!(
            self.view,
            "review-accuracy",
            name = &self.names[side],
            best = best,
            made = made
        )
    }

    /// Returns the sentence that compares a mistake with the best sowing.
    fn slip(&self, n: usize) -> Text {
        let ReviewView { view, review, .. } = *self;
        let sowing = review.sowings[n];
        let (before, after) = review.around(n);
        say!(
            view,
            "review-slip",
            name = &self.names[sowing.side],
            best = review.evaluations[n].best.unwrap_or(sowing.pit),
            played = sowing.pit,
            before = prospect(view, before),
            after = prospect(view, after),
            exact = yes_or_no(review.cost_is_proved(n))
        )
    }

    fn step(&self, step: &ReviewStep) -> Screen {
        let ReviewView { view, review, .. } = *self;
        let n = step.index;
        let sowing = review.sowings[n];
        let turning = yes_or_no(review.turning_point() == Some(n));
        let mut lines = vec![bold(say!(
            view,
            "review-step",
            number = n + 1,
            count = review.sowings.len(),
            turning = turning
        ))];
        lines.extend(narration::lines(view, &[sowing], &self.names));
        let mut alt_text =
            narration::position_for_alt_text(view, &sowing.before, Some(sowing.side));
        let scene = match review.evaluations[n].best {
            Some(best) if !review.is_hidden(n) => {
                lines.extend(self.judgement(step));
                alt_text.push(text![
                    " ",
                    say!(view, "alt-advice", played = sowing.pit, best = best)
                ]);
                Scene::advice(&sowing, best)
            }
            _ => {
                lines.push(say!(view, "review-withheld"));
                Scene::about_to(&sowing)
            }
        };
        let mover = text![emblem(sowing.side), " ", &self.names[sowing.side]];
        lines.push(small(say!(view, "review-before-the-move", name = mover)));
        Screen {
            rows: self.step_rows(n),
            ..Screen::lines(lines)
        }
        .with_text_board(
            narration::text_board(view, &sowing.before, sowing.side),
            self.text_board,
        )
        .picture(view, "board", Picture::Board(scene), alt_text)
    }

    fn judgement(&self, step: &ReviewStep) -> Vec<Text> {
        let ReviewView { view, review, .. } = *self;
        let n = step.index;
        let sowing = review.sowings[n];
        let mut lines = Vec::new();
        if review.cost(n) == 0 {
            let after = prospect(view, review.around(n).1);
            lines.push(say!(
                view,
                "review-best-move",
                after = after,
                exact = yes_or_no(review.cost_is_proved(n))
            ));
        } else {
            lines.push(text![
                bold(say!(view, "review-cost", stones = review.cost(n))),
                " ",
                self.slip(n)
            ]);
            let best = Vec::from_iter(review.evaluations[n].best);
            let line = step
                .analysis
                .as_ref()
                .map(|analysis| &analysis.line)
                .filter(|line| line.starts_with(&best));
            let why = reason::why(
                view,
                &sowing.before,
                line.unwrap_or(&best),
                sowing.pit,
                step.reason.as_ref(),
            );
            lines.extend(why.map(|why| text!["💡 ", why]));
        }
        lines.push(match &step.analysis {
            Some(analysis) => pit_values(view, analysis),
            None => small(say!(view, "review-worths-coming")),
        });
        lines
    }

    fn step_rows(&self, n: usize) -> Vec<Vec<Button>> {
        let ReviewView {
            view, game, review, ..
        } = *self;
        let next_mistake = review.mistakes(self.side).find(|&later| later > n);
        vec![
            vec![
                button(
                    game,
                    say!(view, "button-previous"),
                    ReviewPart::Step(n.saturating_sub(1) as u16),
                )
                .enabled(n > 0),
                button(
                    game,
                    say!(view, "button-next"),
                    ReviewPart::Step(n as u16 + 1),
                )
                .style(Style::Main)
                .enabled(n + 1 < review.sowings.len()),
            ],
            vec![
                button(
                    game,
                    say!(view, "button-next-mistake"),
                    ReviewPart::Step(next_mistake.unwrap_or(n) as u16),
                )
                .enabled(next_mistake.is_some()),
                Button::new(
                    say!(view, "button-try-again"),
                    Action::Start(Start::TryAgain(game.id, n as u16)),
                )
                .style(Style::Good),
                button(game, say!(view, "button-chart"), ReviewPart::Chart),
            ],
        ]
    }
}

fn pit_values(view: View, analysis: &Analysis) -> Text {
    let mut values = Vec::new();
    for value in &analysis.values {
        let doubt = if value.proved { "" } else { "≈" };
        let lead = if value.lead == 0 {
            "0".into()
        } else {
            format!("{:+}", value.lead)
        };
        values.push(text![value.pit, " ", doubt, lead]);
    }
    say!(
        view,
        "review-worths",
        worths = values.joined(DOT),
        exact = yes_or_no(analysis.is_proved())
    )
}

pub fn best_line(view: View, page: &BestLinePage) -> Screen {
    let game = &page.named.game;
    let number = page.press + 1;
    let mut lines = vec![bold(say!(
        view,
        "best-line-title",
        stones = page.best_possible,
        number = number,
        count = page.presses
    ))];
    lines.extend(narration::lines(view, &page.sowings, &names::colours(view)));
    let position = page
        .sowings
        .last()
        .map_or(game.record.start(), |last| &last.after);
    let step = |label, press: usize| button(game, label, ReviewPart::BestLine(press as u16));
    let screen = Screen::lines(lines).row([
        step(say!(view, "button-previous"), page.press.saturating_sub(1)).enabled(page.press > 0),
        step(say!(view, "button-next"), number)
            .style(Style::Main)
            .enabled(number < page.presses),
        button(game, say!(view, "button-chart"), ReviewPart::Chart),
    ]);
    with_board(
        view,
        screen,
        Scene::new(position, &page.sowings, None),
        position,
        &page.sowings,
        page.text_board,
    )
}

pub fn replay(view: View, named: &NamedGame) -> Screen {
    let (game, names) = (&named.game, names::of_players(view, named));
    let alt_text = say!(
        view,
        "alt-replay",
        turns = words::line(game.record.sowings())
    );
    let picture = Picture::Replay(game.record.clone(), game.ending);
    Screen::lines([
        title(view, say!(view, "replay-title"), &names),
        results::outcome(view, game, &names),
    ])
    .picture(view, "replay", picture, alt_text)
}
