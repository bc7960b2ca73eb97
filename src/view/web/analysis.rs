//! The analysis board: any line, with the final score that each pit leads to.

use super::board;
use super::builder::Builder;
use super::data::{BoardData, Body, MoveData, ScreenData, StudyData};
use crate::app::{AnalysisPage, Line, Request, ReviewPart, Start, Withheld};
use crate::engine::advice::Analysis;
use crate::game::GameRecord;
use crate::render::Scene;
use crate::rules::{Outcome, Position, Rules, Side};
use crate::view::learning::reason::Explainer;
use crate::view::text::names;
use crate::view::text::spans::{Joined, bold, small};
use crate::view::text::words::final_score;
use crate::view::{Button, Style, Text, View};

pub fn screen(builder: &Builder, page: &AnalysisPage) -> ScreenData {
    let (view, position) = (builder.view, page.record.position());
    let open = |moves: &str| Request::Analyse(page.line.with_moves(moves));
    let near = page
        .game
        .as_ref()
        .and_then(|game| game.side_of(builder.viewer.player));
    let mut board = BoardData::new(
        view,
        position,
        &Scene::new(position, &[], None),
        near.unwrap_or(Side::Purple),
    );
    board
        .sowings
        .extend(page.record.sowings().last().map(board::sowing));
    board.offer_pits(
        builder,
        position,
        |_| None,
        |pit| open(&format!("{}{pit}", page.line.moves)),
    );

    let (mut advice, mut notes) = (Vec::new(), Vec::new());
    match &page.values {
        Ok(analysis) => {
            board.show_values(position, analysis);
            advice = advice_lines(view, page, analysis);
        }
        Err(Withheld::WhilePlaying) => notes.push(say!(view, "analysis-while-playing")),
        Err(Withheld::OpenDuel(until)) => {
            notes.push(say!(view, "analysis-open-duel", when = *until))
        }
        Err(Withheld::CountedGame) => notes.push(say!(view, "review-withheld")),
    }
    if page
        .game
        .as_ref()
        .is_some_and(|game| game.mode.date().is_some())
    {
        notes.push(small(say!(view, "analysis-not-the-duel")));
    }
    if page.own_results.games() > 0 {
        notes.push(small(say!(
            view,
            "analysis-own-games",
            tally = page.own_results
        )));
    }
    let data = StudyData {
        board,
        main_line: page
            .game
            .as_ref()
            .map_or(Vec::new(), |game| moves(page, &game.record)),
        line: Some(moves(page, &page.whole_line)),
        plays_on: page.whole_line.sowings().len() > page.record.sowings().len(),
        first: MoveData::first(page.record.start(), open("")),
        chart: None,
        grade: None,
        heading: builder.spans(&status(view, position)),
        advice: builder.lines(advice),
        notes: builder.lines(notes),
        buttons: builder.buttons(buttons(view, page)),
        set_up: page.can_set_up.then(|| {
            Request::Analyse(Line {
                rules: position.rules(),
                ..Line::default()
            })
            .id()
        }),
    };
    ScreenData {
        place: open("").id(),
        subtitle: view.rules(position.rules()).unwrap_or_default().plain(),
        ..ScreenData::new(
            open(&page.line.moves),
            say!(view, "web-analysis"),
            Body::Study(Box::new(data)),
        )
    }
}

fn moves(page: &AnalysisPage, record: &GameRecord) -> Vec<MoveData> {
    let letters = record.letters();
    let each = |(count, sowing)| MoveData {
        address: Some(Request::Analyse(page.line.with_moves(&letters[..count])).id()),
        ..MoveData::new(sowing, &sowing.after)
    };
    (1..).zip(record.sowings()).map(each).collect()
}

fn status(view: View, position: &Position) -> Text {
    match (position.turn(), position.outcome()) {
        (Some(side), _) => say!(
            view,
            "status-to-move",
            name = view.side(side),
            again = false
        ),
        (None, Some(Outcome::Won(side))) => {
            let (own, rival) = (position.store(side), position.store(!side));
            say!(
                view,
                "result-won",
                you = false,
                winner = view.side(side),
                own,
                rival
            )
        }
        (None, _) => say!(view, "result-tied", stones = position.store(Side::Purple)),
    }
}

fn advice_lines(view: View, page: &AnalysisPage, analysis: &Analysis) -> Vec<Text> {
    let position = page.record.position();
    let (Some(mover), Some(lead)) = (
        position.turn(),
        analysis.values.iter().map(|value| value.lead).max(),
    ) else {
        return Vec::new();
    };
    if !analysis.is_proved() {
        return vec![small(say!(
            view,
            "analysis-estimates",
            working = page.is_working
        ))];
    }
    let (pits, score) = (
        view.one_of(&analysis.best_pits()),
        final_score(position, lead),
    );
    let mut sentences = vec![bold(say!(view, "analysis-best", pits, score))];
    let explainer = Explainer {
        view,
        names: &names::colours(view),
        position,
        mover,
    };
    sentences.extend(explainer.why_best(&analysis.best_pits()[..1], analysis.comparison.as_ref()));
    vec![sentences.joined(" ")]
}

fn buttons(view: View, page: &AnalysisPage) -> Vec<Button> {
    let (line, position) = (&page.line, page.record.position());
    let mut buttons = Vec::new();
    if let (Ok(analysis), Some(_)) = (&page.values, position.turn()) {
        let play_on = Request::Start(Start::PlayOn(*position));
        buttons.push(Button::new(say!(view, "web-play-from-here"), play_on).style(Style::Good));
        let best_line = Button::new(
            say!(view, "button-best-line"),
            Request::Analyse(line.playing_on(&analysis.line)),
        );
        buttons.push(best_line.enabled(!analysis.line.is_empty()));
    }
    if let Some(game) = &page.game {
        let played = game.record.sowings().iter().zip(page.record.sowings());
        let shared = played.take_while(|(one, other)| one == other).count();
        let request = Request::Review(game.id, Some(ReviewPart::Step(shared as u16)));
        buttons.push(Button::new(say!(view, "web-back-to-game"), request));
    } else if line.moves.is_empty() && line.start.is_empty() {
        let (label, rules) = match line.rules {
            Rules::Kalah => (say!(view, "avalanche"), Rules::Avalanche),
            Rules::Avalanche => (say!(view, "web-classic"), Rules::Kalah),
        };
        buttons.push(Button::new(
            label,
            Request::Analyse(Line {
                rules,
                ..Line::default()
            }),
        ));
    }
    buttons
}
