//! A review: the chart, the graded moves, and the reason for the selected one.

use super::board;
use super::builder::Builder;
use super::data::{BoardData, Body, ChartData, MarkKind, MoveData, ScreenData, StudyData};
use crate::app::{Line, Request, ReviewPage, ReviewPart, ReviewStep, Start};
use crate::engine::Review;
use crate::render::Scene;
use crate::rules::{Hole, Pit};
use crate::view::learning::review::ReviewView;
use crate::view::play::narration;
use crate::view::text::names;
use crate::view::text::spans::{Joined, small};
use crate::view::text::words::DOT;
use crate::view::{Button, Style, Text};

pub fn screen(builder: &Builder, page: &ReviewPage) -> ScreenData {
    let (view, game) = (builder.view, &page.named.game);
    let open = |part| Request::Review(game.id, Some(part));
    let names = names::of_players(view, &page.named);
    let subtitle = [view.date(page.date), names::pairing(view, &names)].joined(DOT);
    let moves = (0..)
        .zip(game.record.sowings())
        .map(|(n, sowing)| MoveData {
            grade: page
                .review
                .as_ref()
                .and_then(|review| review.grade(n))
                .map(Into::into),
            address: Some(open(ReviewPart::Step(n as u16)).id()),
            ..MoveData::new(sowing, &sowing.before)
        });
    let end = Scene::new(game.position(), &[], game.ending);
    let mut data = StudyData {
        board: BoardData::new(view, game.position(), &end, page.side),
        main_line: moves.collect(),
        line: None,
        plays_on: false,
        first: MoveData::first(game.position(), open(ReviewPart::Chart)),
        chart: page.review.as_ref().map(|review| chart(page, review)),
        grade: None,
        heading: builder.spans(&say!(view, "review-working")),
        advice: Vec::new(),
        notes: Vec::new(),
        buttons: Vec::new(),
        set_up: None,
    };
    if let Some(review) = &page.review {
        let review = ReviewView {
            view,
            page,
            review,
            names,
        };
        match &page.step {
            Some(step) => show_step(builder, &review, step, &mut data),
            None => show_summary(builder, &review, &mut data),
        }
    }
    let part = page.step.as_ref().map_or(ReviewPart::Chart, |step| {
        ReviewPart::Step(step.index as u16)
    });
    ScreenData {
        place: open(ReviewPart::Chart).id(),
        subtitle: subtitle.plain(),
        back: Some(Request::Watch(game.id).id()),
        ..ScreenData::new(
            open(part),
            say!(view, "review-title"),
            Body::Study(Box::new(data)),
        )
    }
}

fn chart(page: &ReviewPage, review: &Review) -> ChartData {
    let deciding = review
        .deciding_mistake()
        .filter(|&n| review.sowings[n].side != page.side);
    ChartData {
        leads: review
            .evaluations
            .iter()
            .map(|at| at.lead_of(page.side))
            .collect(),
        proved: (0..review.sowings.len())
            .map(|n| review.cost_is_proved(n))
            .collect(),
        marked: review
            .biggest_mistake(page.side)
            .into_iter()
            .chain(deciding)
            .collect(),
    }
}

fn show_summary(builder: &Builder, review: &ReviewView, data: &mut StudyData) {
    let (view, game) = (builder.view, &review.page.named.game);
    let mut lines = review.summary();
    data.heading = builder.spans(&lines.remove(0));
    data.notes = builder.lines(lines);
    let mut buttons = Vec::from_iter(review.mistake_button());
    if review.review.against_smart {
        let best_line = Request::Review(game.id, Some(ReviewPart::BestLine(0)));
        buttons.push(Button::new(say!(view, "button-best-line"), best_line));
    }
    buttons.push(Button::new(
        say!(view, "web-analyse"),
        Request::Analyse(Line::of_game(game, 0)),
    ));
    data.buttons = builder.buttons(buttons);
}

fn show_step(builder: &Builder, words: &ReviewView, step: &ReviewStep, data: &mut StudyData) {
    let ReviewView {
        view, page, review, ..
    } = *words;
    let (game, n) = (&page.named.game, step.index);
    let (played, line) = (review.sowings[n], Line::of_game(game, n));
    let explore = |pit: Pit| Request::Analyse(line.with_moves(format!("{}{pit}", line.moves)));

    data.board = BoardData::new(
        view,
        &played.before,
        &Scene::new(&played.before, &[], None),
        page.side,
    );
    // Stepping forward plays the sowing that is being left.
    data.board
        .sowings
        .extend(review.sowings[..n].last().map(board::sowing));
    data.board
        .offer_pits(builder, &played.before, |_| None, explore);
    data.board.mark(
        Hole::Pit(played.side, played.pit).index(),
        MarkKind::Played,
        Text::default(),
    );
    data.grade = review.grade(n).map(Into::into);
    data.heading = builder.spans(&narration::lines(view, &[played], &words.names).joined(" "));
    if review.is_hidden(n) {
        data.notes = builder.lines([say!(view, "review-withheld")]);
    } else if review.judges(played.side) {
        let mut advice = vec![words.verdict(n)];
        match &step.analysis {
            Some(analysis) => {
                data.board.show_values(&played.before, analysis);
                advice.extend(words.reason(n, analysis));
            }
            None => advice.push(small(say!(view, "review-worths-coming"))),
        }
        data.advice = builder.lines(advice);
    }

    let mut buttons = Vec::new();
    if let Some(later) = review.errors(page.side).find(|&later| later > n) {
        let request = Request::Review(game.id, Some(ReviewPart::Step(later as u16)));
        buttons.push(Button::new(say!(view, "button-next-mistake"), request).style(Style::Good));
    }
    let best: Vec<Pit> = page
        .line_to_play_out()
        .iter()
        .map(|sowing| sowing.pit)
        .collect();
    if !best.is_empty() {
        buttons.push(Button::new(
            say!(view, "button-best-line"),
            Request::Analyse(line.playing_on(&best)),
        ));
    }
    buttons.push(Button::new(
        say!(view, "button-try-again"),
        Request::Start(Start::TryAgain(game.id, n as u16)),
    ));
    data.buttons = builder.buttons(buttons);
}
