use mancala_bot::rules::{Pit, Rules, Side, Stones};
use mancala_bot::unstable::app::{
    BoardVisibility, Caller, FirstMover, PlayRefusal, Refusal, Request, Start,
};
use mancala_bot::unstable::game::learning::ExerciseState;
use mancala_bot::unstable::game::{BadSetup, Opening, Setup, Verdict};
use mancala_engine::{Level, avalanche_starts};

use crate::chat::{Chat, Member, Message, Table, member};
use crate::lessons::end_lesson;
use crate::page;
use crate::players::{leftmost, winning};

fn classic() -> Setup {
    Setup::new(Rules::Avalanche, Stones::Four, Some(Opening::Classic)).unwrap()
}

pub fn ladder(chat: &Chat, who: &Caller, level: Level, setup: Setup) -> Message {
    chat.send(
        who,
        Request::Start(Start::Ladder {
            level: Some(level),
            setup,
            visibility: BoardVisibility::Default,
        }),
    )
}

pub fn coached(chat: &Chat, who: &Caller) -> Message {
    chat.send(
        who,
        Request::Start(Start::Coach {
            strength: None,
            first: FirstMover::Player,
            setup: Setup::AVALANCHE,
        }),
    )
}

pub fn challenge(chat: &Chat, from: &Caller, to: &Caller, setup: Setup) -> Message {
    chat.send(
        &from.naming(to),
        Request::Start(Start::challenge(Some(to.player), setup)),
    )
}

pub fn avalanche_menu(chat: &Chat, who: &Caller) -> Message {
    let more = chat.press(who, &chat.send(who, Request::Menu), "More");
    chat.press(who, &more, "Avalanche")
}

fn on_one_device(chat: &Chat, who: &Caller) -> Message {
    chat.send(
        who,
        Request::Start(Start::Local {
            setup: classic(),
            after: None,
        }),
    )
}

/// Plays the longest relay known: 434 drops in 108 lifts.
pub fn longest_relay(chat: &Chat, who: &Caller) -> Message {
    on_one_device(chat, who);
    chat.execute("UPDATE games SET start = '1 10 8 1 2 1 0 3 4 9 2 1 6 0 purple' WHERE ending IS NULL AND kind = 'local'");
    chat.sow(who, &chat.repost(who, Some("local")), Pit::B)
}

/// Plays the richest first turn from the usual board: 26 sowings, which bank 43.
pub fn longest_turn(chat: &Chat, who: &Caller) -> Message {
    let mut board = on_one_device(chat, who);
    for letter in "FCBEAAEEFACDFBFFEBFAFCFEFD".chars() {
        board = chat.press(who, &board, &letter.to_string());
    }
    board
}

pub fn replay_of(chat: &Chat, who: &Caller, board: &Message) -> Message {
    chat.press(who, &chat.resign(who, board), "Replay")
}

fn proved_lead(board: &Message) -> Option<i8> {
    let mut starts = avalanche_starts::all().iter();
    starts
        .find(|start| start.position == *board.game().record.start())
        .map(|start| start.lead)
}

#[test]
fn a_newcomer_goes_from_the_menu_through_the_lesson_and_a_game_to_its_review() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let lesson = chat.press(&ann, &avalanche_menu(&chat, &ann), "Learn");
    let board = chat.press(
        &ann,
        &end_lesson(&chat, lesson, ExerciseState::Passed),
        "Play",
    );
    assert!(proved_lead(board.says("Avalanche")).is_some());
    let review = chat.press(&ann, &chat.play_out(&ann, board, leftmost), "Review");
    chat.await_proofs();
    chat.current(&review).says("Review").says("Avalanche");
}

#[test]
fn its_lesson_does_not_count_among_the_seven() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let lesson = chat.press(&ann, &avalanche_menu(&chat, &ann), "Learn");
    end_lesson(&chat, lesson, ExerciseState::Passed);
    assert_eq!(
        page!(Lesson, chat.send(&ann, Request::Learn))
            .lesson
            .number(),
        1
    );
}

#[test]
fn a_win_on_the_ladder_has_its_own_record_and_unlocks_nothing() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    ladder(&chat, &ann, Level::Seedling, Setup::AVALANCHE);
    chat.execute("UPDATE games SET start = '0 1 2 0 1 1 25 0 1 0 2 1 0 14 purple'");
    let won = chat.play_out(&ann, chat.repost(&ann, None), winning);
    assert_eq!(won.game().verdict(Side::Purple), Some(Verdict::Win));
    assert_eq!(chat.count("SELECT sum(wins * (rules = 'avalanche')) - sum(wins * (rules = 'kalah')) FROM level_records"), 1);
    assert_eq!(
        ladder(&chat, &ann, Level::Smart, Setup::AVALANCHE).refusal(),
        Refusal::Play(PlayRefusal::Locked {
            level: Level::Smart,
            unlocked: Level::Seedling
        })
    );
}

#[test]
fn three_stones_are_refused() {
    assert_eq!(
        Setup::new(Rules::Avalanche, Stones::Three, None),
        Err(BadSetup::AvalancheNeedsFour)
    );
}

#[test]
fn the_classic_start_is_refused_on_the_ladder() {
    assert_eq!(
        ladder(&Chat::new(), &member("Ann"), Level::Seedling, classic()).refusal(),
        Refusal::Play(PlayRefusal::AvalancheNeedsProvedStart)
    );
}

#[test]
fn sage_is_met_from_a_start_that_purple_wins() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    chat.resign(&ann, &chat.face_sage(&ann));
    assert_eq!(
        proved_lead(&ladder(&chat, &ann, Level::Sage, Setup::AVALANCHE)),
        Some(2)
    );
}

#[test]
fn playing_again_keeps_the_rules() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    for board in [
        ladder(&chat, &ann, Level::Seedling, Setup::AVALANCHE),
        coached(&chat, &ann),
    ] {
        let ended = chat.play_out(&ann, board, leftmost);
        assert_eq!(
            chat.press(&ann, &ended, "Play again").game().setup,
            Setup::AVALANCHE
        );
    }
}

#[test]
fn a_game_keeps_its_rules_across_a_restart() {
    let (mut chat, ann) = (Chat::new(), member("Ann"));
    let played = longest_relay(&chat, &ann).position();
    chat.restart();
    assert_eq!(chat.repost(&ann, None).position(), played);
    assert_eq!(played.rules(), Rules::Avalanche);
}

#[test]
fn a_game_between_members_is_unrated_and_its_rematch_is_avalanche_too() {
    let (chat, ann, bo) = (Chat::new(), member("Ann"), member("Bo"));
    let accepted = chat.press(
        &bo,
        &challenge(&chat, &ann, &bo, Setup::AVALANCHE),
        "Accept",
    );
    let mut table = Table::seated(accepted, &ann, &bo);
    table.sow_several(&chat, 16);
    let ended = chat.resign(&bo, &table.board);
    ended.says("Not rated: Avalanche");
    assert_eq!(
        chat.count("SELECT count(purple_points) FROM versus_games"),
        0
    );
    let rematch = chat.press(&bo, &chat.press(&ann, &ended, "Rematch"), "Rematch");
    assert_eq!(rematch.game().record.start(), ended.game().record.start());
    assert!(!rematch.game().is_over());
}

#[test]
fn the_longest_relay_is_one_sentence() {
    longest_relay(&Chat::new(), &member("Ann")).says("(10 stones) in 108 lifts, free turn.");
}

#[test]
fn the_longest_turn_is_summed_up() {
    longest_turn(&Chat::new(), &member("Ann")).says("in one turn, and banked 43.");
}

#[test]
fn replays_of_the_longest_relay_and_turn_are_far_below_discords_limit_of_ten_megabytes() {
    let chat = Chat::new();
    for (name, play) in [
        ("Ann", longest_relay as fn(&_, &_) -> _),
        ("Bo", longest_turn),
    ] {
        let who = member(name);
        let replay = replay_of(&chat, &who, &play(&chat, &who));
        assert!(replay.screen.image.unwrap().encode().len() < 5_000_000);
    }
}
