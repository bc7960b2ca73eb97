use mancala_bot::rules::Pit;
use mancala_bot::unstable::app::Request;
use mancala_bot::unstable::game::learning::ExerciseState;
use mancala_bot::unstable::game::learning::lesson::Lesson;

use crate::chat::{Chat, Message, member};
use crate::page;

/// Returns every way to end the lesson from here, with how it ends.
pub fn endings(lesson: Lesson, pits: Vec<Pit>) -> Vec<(Vec<Pit>, ExerciseState)> {
    let (record, stage) = lesson.play(&pits);
    if stage != ExerciseState::Open {
        return vec![(pits, stage)];
    }
    record
        .position()
        .legal_pits()
        .flat_map(|pit| endings(lesson, [&pits[..], &[pit]].concat()))
        .collect()
}

/// Presses the first line that ends the lesson on this message so.
pub fn end_lesson(chat: &Chat, mut message: Message, wanted: ExerciseState) -> Message {
    let lesson = page!(Lesson, message).lesson;
    let (pits, _) = endings(lesson, Vec::new())
        .into_iter()
        .find(|(_, stage)| *stage == wanted)
        .unwrap();
    for pit in pits {
        message = chat.press(&member("Ann"), &message, &pit.to_string());
    }
    message
}

#[test]
fn each_lesson_is_passed_by_exactly_the_lines_that_meet_its_goal() {
    let passing = |lesson| {
        let lines = endings(lesson, Vec::new())
            .into_iter()
            .filter(|(_, stage)| *stage == ExerciseState::Passed);
        lines
            .map(|(pits, _)| pits.iter().map(Pit::to_string).collect::<String>())
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(
        Lesson::ALL.map(passing),
        ["C D E F", "E", "FDF FED FEF", "B", "B", "A", "B"]
    );
}

#[test]
fn a_wrong_pit_is_played_out_and_can_be_tried_again() {
    let chat = Chat::new();
    let ann = member("Ann");
    let first = chat.send(&ann, Request::Learn);
    let failed = chat.press(&ann, &first, "A");
    assert_eq!(failed.says("You sowed A").labels(), ["Try again"]);
    assert_eq!(
        page!(Lesson, chat.press(&ann, &failed, "Try again")),
        page!(Lesson, first)
    );
    assert_eq!(chat.count("SELECT count(*) FROM players"), 0);
}

#[test]
fn a_double_tap_plays_one_sowing() {
    let chat = Chat::new();
    let ann = member("Ann");
    let first = chat.send(&ann, Request::Learn);
    assert_eq!(
        page!(Lesson, chat.press(&ann, &first, "C")),
        page!(Lesson, chat.press(&ann, &first, "C"))
    );
}

#[test]
fn learning_goes_on_from_where_it_was_left() {
    let mut chat = Chat::new();
    end_lesson(
        &chat,
        chat.send(&member("Ann"), Request::Learn),
        ExerciseState::Passed,
    );
    chat.restart();
    assert_eq!(
        page!(Lesson, chat.send(&member("Ann"), Request::Learn)).lesson,
        Lesson::FreeTurn
    );
}

#[test]
fn a_friends_card_teaches_a_newcomer_and_the_last_lesson_leads_back_to_the_duel() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    let card = chat.press(&bo, &chat.open_and_win_duel(&bo), "Share");
    let duel = chat.press(&ann, &card, "Play");
    let mut lesson = chat.press(&ann, duel.says("How to play"), "Learn");
    for _ in 1..Lesson::ALL.len() {
        lesson = chat.press(
            &ann,
            &end_lesson(&chat, lesson, ExerciseState::Passed),
            "Next lesson",
        );
    }
    let back = chat.press(
        &ann,
        &end_lesson(&chat, lesson, ExerciseState::Passed),
        "Daily Duel",
    );
    assert_eq!(back.game().id, duel.game().id);
    assert!(!back.text.contains("How to play") && back.button("Learn").is_none());
}

#[test]
fn a_chain_that_can_no_longer_be_made_fails_at_once() {
    assert_eq!(Lesson::Chain.play(&[Pit::D]).1, ExerciseState::Failed);
}

#[test]
fn the_chain_lesson_marks_no_capture() {
    let chat = Chat::new();
    let ann = member("Ann");
    let mut lesson = chat.send(&ann, Request::Learn);
    lesson = chat.press(&ann, &chat.press(&ann, &lesson, "All lessons"), "3");
    for pit in ["F", "E"] {
        lesson = chat.press(&ann, &lesson, pit);
        let labels = lesson.labels().concat();
        assert!(labels.contains('↻') && !labels.contains('✖') && !lesson.text.contains('✖'));
    }
}

#[test]
fn after_all_the_lessons_and_three_again_the_next_is_the_fourth() {
    let chat = Chat::new();
    let learn = || chat.send(&member("Ann"), Request::Learn);
    for _ in 0..Lesson::ALL.len() + 3 {
        end_lesson(&chat, learn(), ExerciseState::Passed);
    }
    assert_eq!(page!(Lesson, learn()).lesson, Lesson::Capture);
}

#[test]
fn passing_the_last_lesson_does_not_count_for_those_skipped() {
    let chat = Chat::new();
    let ann = member("Ann");
    let list = chat.press(&ann, &chat.send(&ann, Request::Learn), "All lessons");
    end_lesson(&chat, chat.press(&ann, &list, "7"), ExerciseState::Passed);
    assert!(chat.play(&ann).board().teaches);
}

#[test]
fn buttons_alone_lead_from_the_menu_through_the_lessons_to_a_coach_game_its_review_and_a_puzzle() {
    let chat = Chat::new();
    let ann = member("Ann");
    let menu = chat.send(&ann, Request::Menu);
    assert_eq!(menu.labels()[0], "Learn");
    let first = chat.press(&ann, &menu, "Learn");
    let mut lesson = end_lesson(&chat, first.clone(), ExerciseState::Passed);
    for _ in 1..Lesson::ALL.len() {
        lesson = end_lesson(
            &chat,
            chat.press(&ann, &lesson, "Next lesson"),
            ExerciseState::Passed,
        );
    }
    assert!(lesson.private && lesson.id == first.id && lesson.button("Play").is_some());

    let end = chat.play_out(
        &ann,
        chat.press(&ann, &lesson, "Coach"),
        crate::players::leftmost,
    );
    chat.press(&ann, &chat.press(&ann, &end, "Review"), "Biggest mistake")
        .says("With best play");
    crate::puzzles::solve(&chat, &ann, chat.press(&ann, &end, "Puzzle")).says("Solved");
}
