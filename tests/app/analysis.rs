//! The analysis board: its values, its refusals, and the games that it must not help.

use mancala_bot::rules::{Pit, Position, Stones};
use mancala_bot::unstable::app::{
    AnalysisPage, Caller, FirstMover, LearningRefusal, Line, Page, Refusal, Request, Start,
    Withheld,
};
use mancala_bot::unstable::game::duel::DailyStart;
use mancala_bot::unstable::game::{GameId, GameRecord, Locale, Pace, Setup};
use mancala_engine::fair;

use crate::chat::{Chat, member};
use crate::players::DAY;

fn after(moves: &str) -> Line {
    Line::default().with_moves(moves)
}

fn analyse(chat: &Chat, who: &Caller, line: Line) -> AnalysisPage {
    match chat.decide(who, Request::Analyse(line)).page {
        Page::Analysis(page) => *page,
        other => panic!("{other:?}"),
    }
}

fn local() -> Caller {
    Caller::local("You".into(), Locale::default())
}

fn set_up(start: &str) -> Line {
    Line {
        start: start.replace(' ', "."),
        ..Line::default()
    }
}

/// Returns the sowings that lead from the usual board to a fair start.
fn moves_to(start: &Position) -> String {
    let mut lines = vec![GameRecord::new(Position::opening(Stones::Four))];
    loop {
        if let Some(line) = lines.iter().find(|line| line.position() == start) {
            return line.letters();
        }
        let longer = lines.iter().flat_map(|line| {
            Pit::ALL.into_iter().filter_map(|pit| {
                let mut line = line.clone();
                line.sow(pit).is_ok().then_some(line)
            })
        });
        lines = longer.collect();
    }
}

#[test]
fn the_usual_board_has_its_exact_values_at_once() {
    let values = analyse(&Chat::new(), &member("Ann"), after(""))
        .values
        .unwrap();
    assert!(values.is_proved());
    assert_eq!(
        (values.best_pits(), values.values[2].lead),
        (vec![Pit::C], 8)
    );
}

#[test]
fn an_estimate_becomes_exact_with_a_reason_and_a_best_line() {
    let chat = Chat::new();
    let line = set_up("1 0 0 0 0 2 15 0 0 1 0 12 1 16 purple");
    let first = chat
        .app
        .handle(&local(), &Request::Analyse(line.clone()))
        .unwrap();
    assert!(
        matches!(first.page, Page::Analysis(page) if !page.values.as_ref().unwrap().is_proved())
    );
    let values = || analyse(&chat, &local(), line.clone()).values.unwrap();
    chat.await_solver(|| !values().line.is_empty());
    let analysis = values();
    assert!(analysis.is_proved() && analysis.comparison.is_some());
    assert_eq!(analysis.line[0], Pit::A);
}

#[test]
fn a_bad_line_is_refused_with_its_reason() {
    let chat = Chat::new();
    for (line, words) in [
        (after("CC"), "Move 2 of that line"),
        (after("C?"), "Move 2 of that line"),
        (after(&"A".repeat(301)), "300 moves at most"),
        (set_up("9 9 9 9 9 9 0 1 0 0 0 0 0 0 purple"), "55 stones"),
        (
            set_up("4 4 4 4 4 4 0 0 0 0 0 0 0 0 purple"),
            "Navy's row is empty",
        ),
        (set_up("4 4 purple"), "14 counts"),
    ] {
        chat.send(&local(), Request::Analyse(line)).says(words);
    }
}

#[test]
fn a_member_cannot_set_a_position_up() {
    let line = set_up("1 0 0 0 0 2 15 0 0 1 0 12 1 16 purple");
    let answer = Chat::new().send(&member("Ann"), Request::Analyse(line));
    assert_eq!(
        answer.refusal(),
        Refusal::from(LearningRefusal::UnknownStart)
    );
}

#[test]
fn values_are_withheld_during_a_duel_and_during_a_live_game() {
    let chat = Chat::new();
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(member);
    chat.daily(&ann);
    chat.start_versus(&bo, &cy);
    for who in [ann, bo] {
        assert_eq!(
            analyse(&chat, &who, after("")).values,
            Err(Withheld::WhilePlaying)
        );
    }
}

#[test]
fn an_open_duels_start_has_no_values_however_it_is_reached() {
    let chat = Chat::starting(DailyStart::Fair);
    let start = chat.daily(&member("Bo")).position();
    let (ann, moves) = (member("Ann"), moves_to(&start));
    let onward = start.legal_pits().next().unwrap();
    let mut lines = vec![
        Line::from_start(&start),
        after(&moves),
        after(&format!("{moves}{onward}")),
    ];
    lines.extend(fair::is_start(&start.turned()).then(|| Line::from_start(&start.turned())));
    for line in &lines {
        let values = analyse(&chat, &ann, line.clone()).values;
        assert!(matches!(values, Err(Withheld::OpenDuel(_))), "{line:?}");
    }
    let turned = chat
        .decide(&ann, Request::Analyse(Line::from_start(&start.turned())))
        .page;
    assert!(!matches!(turned, Page::Analysis(page) if page.values.is_ok()));

    chat.pass(DAY);
    assert!(analyse(&chat, &ann, after(&moves)).values.is_ok());
}

#[test]
fn the_opening_book_counts_the_viewers_own_games() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    chat.resign(&ann, &chat.sow(&ann, &chat.play(&ann), Pit::C));
    let losses = |moves| analyse(&chat, &ann, after(moves)).own_results.losses;
    assert_eq!((losses("C"), losses("D")), (1, 0));
}

#[test]
fn playing_on_asks_before_it_replaces_a_coach_game() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let play_on = Request::Start(Start::PlayOn(fair::start(1)));
    let board = chat.send(&ann, play_on.clone());
    chat.sow(&ann, &board, board.position().legal_pits().next().unwrap());
    assert!(
        chat.send(&ann, play_on)
            .button("Resign and start")
            .is_some()
    );
}

fn play_locally(chat: &Chat, who: &Caller, moves: &str) -> GameId {
    let start = Start::Local {
        setup: Setup::CLASSIC,
        after: None,
    };
    let mut board = chat.send(who, Request::Start(start));
    for pit in Pit::from_letters(moves) {
        board = chat.sow(who, &board, pit);
    }
    chat.resign(who, &board).game().id
}

#[test]
fn a_game_that_passed_through_an_open_duels_start_is_reviewed_only_once_that_has_closed() {
    let (chat, ann) = (Chat::starting(DailyStart::Fair), member("Ann"));
    let start = chat.daily(&member("Bo")).position();
    let review = Request::Review(play_locally(&chat, &ann, &moves_to(&start)), None);
    chat.send(&ann, review.clone())
        .says("meets the start of a Daily Duel");
    chat.pass(DAY);
    assert!(matches!(chat.decide(&ann, review).page, Page::Review(_)));
}

#[test]
fn a_two_player_game_is_not_among_the_viewers_own_results() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    play_locally(&chat, &ann, "CF");
    assert_eq!(analyse(&chat, &ann, after("")).own_results.games(), 0);
}

#[test]
fn a_line_of_someone_elses_private_game_opens_without_that_game() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let start = Start::Coach {
        strength: None,
        first: FirstMover::Player,
        setup: Setup::CLASSIC,
    };
    let board = chat.sow(&ann, &chat.send(&ann, Request::Start(start)), Pit::C);
    let line = Line::of_game(chat.resign(&ann, &board).game(), 1);
    assert!(analyse(&chat, &ann, line.clone()).game.is_some());
    let page = analyse(&chat, &member("Bo"), line);
    assert_eq!((page.game, page.record.letters().as_str()), (None, "C"));
}

#[test]
fn an_open_game_cannot_be_the_main_line() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let board = chat.sow(&ann, &chat.play(&ann), Pit::C);
    let answer = chat.send(&ann, Request::Analyse(Line::of_game(board.game(), 1)));
    assert_eq!(
        answer.refusal(),
        Refusal::from(LearningRefusal::StillPlaying)
    );
}

#[test]
fn a_line_to_play_out_stops_after_its_first_move() {
    let line = after("C").playing_on(&[Pit::F, Pit::E]);
    let reply = Chat::new()
        .app
        .handle(&member("Ann"), &Request::Analyse(line));
    let Page::Analysis(page) = reply.unwrap().page else {
        panic!("no analysis")
    };
    assert_eq!(
        (page.line, page.whole_line.letters().as_str()),
        (after("CF"), "CFE")
    );
}

#[test]
fn a_line_has_no_values_from_where_it_meets_the_viewers_slow_rated_game() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let mut table = chat.start_versus_with(&ann, &member("Bo"), Pace::Slow, Stones::Four);
    table.sow_several(&chat, 6);
    let moves = table.board.game().record.letters();
    assert!(analyse(&chat, &ann, after(&moves[..1])).values.is_ok());
    assert_eq!(
        analyse(&chat, &ann, after(&moves)).values,
        Err(Withheld::CountedGame)
    );
    assert!(analyse(&chat, &member("Cy"), after(&moves)).values.is_ok());
}
