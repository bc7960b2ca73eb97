//! Which message shows a board, who may move it, and what happens when sends fail or cross.

use mancala_bot::rules::Pit;
use mancala_bot::rules::Stones;
use mancala_bot::unstable::app::{
    Admin, BoardPress, BoardVersion, BoardVisibility, Caller, Placement, PlayRefusal, Refusal,
    Request, ReviewPart, SendResult, Setting, SetupChanges, Start,
};
use mancala_bot::unstable::game::Setup;
use mancala_bot::unstable::game::tournament::Format;
use mancala_bot::unstable::game::{ChallengeState, Pace};
use mancala_bot::unstable::store::{ChannelId, PostError};

use crate::chat::{CHANNEL, Chat, Member, Message, Table, entrants, member, plan};
use crate::page;
use crate::players::{DAY, HOUR, leftmost};

const OTHER_CHANNEL: ChannelId = ChannelId(301);
const TRANSIENT: [SendResult; 3] = [
    SendResult::RateLimited,
    SendResult::Unknown,
    SendResult::Unavailable,
];

fn in_other_channel(who: &Caller) -> Caller {
    Caller {
        channel: OTHER_CHANNEL,
        ..who.clone()
    }
}

fn type_move(chat: &Chat, who: &Caller, board: &Message) -> Message {
    let pit = leftmost(&board.position());
    chat.send(who, Request::Move { pit, game: None })
}

fn knockout_game(chat: &Chat) -> Table {
    let [ann, bo] = entrants();
    chat.hold(Format::Knockout, &[ann.clone(), bo.clone()]);
    Table::seated(chat.board_of(&ann), &ann, &bo)
}

fn set_quiet(chat: &Chat) {
    chat.change_setup(SetupChanges {
        quiet: Some(true),
        ..SetupChanges::default()
    });
}

fn switch_on_text_board(chat: &Chat, who: &Caller) {
    chat.send(who, Request::Settings(vec![Setting::TextBoard(true)]));
}

fn finished_game(chat: &Chat, who: &Caller) -> Message {
    chat.play_out(who, chat.play_with(who, None, Stones::Three), leftmost)
}

/// Returns the chart of a duel's review.
fn duel_review(chat: &Chat, who: &Caller) -> Message {
    chat.open_and_win_duel(who);
    chat.wait(2 * DAY);
    chat.send(who, Request::FindReview { game: None })
}

#[test]
fn a_tournament_board_cannot_be_taken_to_another_channel() {
    let chat = Chat::new();
    let game = knockout_game(&chat);
    for player in [&game.purple, &game.navy] {
        let answer = chat.repost(&in_other_channel(player), None);
        assert!(answer.says("stays where the tournament is").private);
    }
    chat.wait(30);
    assert_eq!(chat.open_boards().len(), 1);
    assert_eq!(chat.board_of(&game.navy).id, game.board.id);
}

#[test]
fn a_move_typed_in_another_channel_shows_on_the_board_that_the_rival_sees() {
    for start in [knockout_game, |chat: &Chat| chat.versus_after_moves(0)] {
        let chat = Chat::new();
        let game = start(&chat);
        let answer = type_move(&chat, &in_other_channel(&game.purple), &game.board);
        assert!(answer.says("Your move is played").private);
        chat.settle();
        assert_eq!(chat.current(&game.board).game().record.sowings().len(), 1);
    }
}

#[test]
fn a_move_is_not_typed_elsewhere_if_the_bot_cannot_redraw_the_board() {
    let chat = Chat::new();
    let game = chat.start_versus(&member("Ann").as_user_app(), &member("Bo").as_user_app());
    let answer = type_move(&chat, &in_other_channel(&game.purple), &game.board);
    assert!(matches!(
        answer.refusal(),
        Refusal::Play(PlayRefusal::Elsewhere(_))
    ));
}

#[test]
fn the_waiting_player_cannot_take_a_board_to_another_channel() {
    let chat = Chat::new();
    let game = chat.versus_after_moves(0);
    chat.repost(&in_other_channel(&game.navy), None)
        .says("Only the player to move");
    assert_eq!(chat.location_of(&game.board).message(), Some(game.board.id));
}

#[test]
fn the_player_to_move_can_take_a_board_to_another_channel() {
    let chat = Chat::new();
    let game = chat.versus_after_moves(0);
    let moved = chat.repost(&in_other_channel(&game.purple), None);
    assert_eq!(chat.location_of(&moved).channel, OTHER_CHANNEL);
}

#[test]
fn the_waiting_player_can_post_a_board_again_once_its_channel_is_gone() {
    let chat = Chat::new();
    let game = chat.versus_after_moves(0);
    let waiting = in_other_channel(&game.navy);
    chat.delete_channel(CHANNEL);
    chat.repost(&waiting, None);
    chat.settle();
    assert_eq!(
        chat.location_of(&chat.repost(&waiting, None)).channel,
        OTHER_CHANNEL
    );
}

#[test]
fn a_game_from_a_dm_is_resumed_privately_in_a_quiet_server() {
    let chat = Chat::new();
    let ann = member("Ann");
    set_quiet(&chat);
    chat.sow(&ann.in_dm(), &chat.play(&ann.in_dm()), Pit::A);
    let resumed = chat.press(&ann, &chat.play(&ann), "Resume");
    assert!(resumed.private && !resumed.game().is_over());
}

#[test]
fn a_game_that_was_asked_for_in_public_stays_public_in_a_quiet_server() {
    let chat = Chat::new();
    let ann = member("Ann");
    set_quiet(&chat);
    chat.send(
        &ann,
        Request::Start(Start::Ladder {
            level: None,
            visibility: BoardVisibility::Public,
            setup: Setup::CLASSIC,
        }),
    );
    for _ in 0..2 {
        assert!(!chat.repost(&ann, None).private);
    }
}

#[test]
fn a_card_that_meets_a_busy_discord_is_posted_later_and_its_admin_is_told_why() {
    for result in TRANSIENT {
        let chat = Chat::new();
        chat.posts_fail.set(Some(result));
        chat.administer(Admin::Tournament(plan(Format::Arena)))
            .says("Discord is busy");
        chat.posts_fail.set(None);
        chat.settle();
        assert_eq!(chat.cards().len(), 1);
    }
}

#[test]
fn a_first_card_that_meets_a_busy_discord_is_posted_later_and_its_channel_is_saved() {
    for result in TRANSIENT {
        let chat = Chat::new();
        chat.posts_fail.set(Some(result));
        chat.set_up(None, Some(OTHER_CHANNEL))
            .says("Discord is busy")
            .says("Daily card: in <#301>");
        chat.posts_fail.set(None);
        chat.settle();
        assert_eq!(chat.daily_cards().len(), 1);
    }
}

#[test]
fn a_refused_first_card_leaves_the_previous_daily_channel() {
    let chat = Chat::new();
    chat.set_up(None, Some(CHANNEL));
    chat.posts_fail
        .set(Some(SendResult::Refused(PostError::NoAccess)));
    chat.set_up(None, Some(OTHER_CHANNEL))
        .says("Daily card: in <#300>");
}

#[test]
fn a_new_challenge_replaces_the_waiting_one_to_the_same_member() {
    let chat = Chat::new();
    let (ann, bo) = (member("Ann"), member("Bo"));
    let [old, new] =
        [(); 2].map(|()| chat.challenge_with(&ann, Some(&bo), Pace::Slow, Stones::Four));
    chat.settle();
    assert_eq!(
        page!(Challenge, chat.current(&old)).challenge.state,
        ChallengeState::Cancelled
    );
    assert!(!chat.press(&bo, &new, "Accept").game().is_over());
}

#[test]
fn a_member_who_declines_a_challenge_made_by_resigning_is_named() {
    let chat = Chat::new();
    let [ann, rivals @ .., newcomer] = entrants::<7>();
    for rival in &rivals {
        chat.start_versus(&ann, rival);
    }
    let challenge = chat.press(&ann, &chat.challenge(&ann, &newcomer), "Resign and start");
    chat.press(&newcomer, &challenge, "Decline")
        .says("**Gus** declined");
}

#[test]
fn a_review_step_has_the_position_in_sentences_as_a_board_does() {
    let chat = Chat::new();
    let ann = member("Ann");
    let chart = chat.press(&ann, &finished_game(&chat, &ann), "Review");
    let fallback = chat.press(&ann, &chart, "Step through").screen.text_board;
    switch_on_text_board(&chat, &ann);
    let step = chat.press(&ann, &chart, "Step through");
    step.says(&fallback.expect("a fallback for a refused picture").plain());
}

#[test]
fn a_best_line_has_the_position_in_sentences_as_a_board_does() {
    let chat = Chat::new();
    let ann = member("Ann");
    let chart = duel_review(&chat, &ann);
    let fallback = chat.press(&ann, &chart, "Best line").screen.text_board;
    switch_on_text_board(&chat, &ann);
    chat.press(&ann, &chart, "Best line")
        .says(&fallback.unwrap().plain());
}

#[test]
fn the_question_whether_to_resign_stays_when_sage_replies() {
    let chat = Chat::new();
    let ann = member("Ann");
    let board = chat.face_sage(&ann);
    let sow = chat.pressing(&ann, &board, "A");
    let version = BoardVersion {
        revision: 1,
        ..board.board().version
    };
    let resign = Request::Board(version, BoardPress::AskToResign);
    chat.overtake(sow.clone(), (sow.0, resign));
    chat.wait(60);
    let shown = chat.current(&board);
    assert!(shown.game().computer_has_replied());
    assert!(
        shown.button("Yes, resign").is_some(),
        "{:?}",
        shown.labels()
    );
}

#[test]
fn a_review_steps_late_values_do_not_replace_a_later_step() {
    let chat = Chat::new();
    let ann = member("Ann");
    let end = finished_game(&chat, &ann);
    let chart = chat.press(&ann, &end, "Review");
    let (caller, _) = chat.pressing(&ann, &chart, "Step through");
    let step = |index| {
        (
            caller.clone(),
            Request::Review(end.game().id, Some(ReviewPart::Step(index))),
        )
    };
    chat.overtake(step(3), step(4));
    assert_eq!(page!(Review, chat.current(&chart)).step.unwrap().index, 4);
}

#[test]
fn a_public_replay_that_is_not_delivered_is_not_spent() {
    let chat = Chat::new();
    let ann = member("Ann");
    let end = finished_game(&chat, &ann);
    for result in [
        SendResult::Unavailable,
        SendResult::Unknown,
        SendResult::SentWithoutFiles(None),
    ] {
        let reply = chat.press_unanswered(&ann, &end, "Replay");
        assert_eq!(reply.placement, Placement::Public);
        chat.fail(reply, result);
    }
    assert!(!chat.press(&ann, &end, "Replay").private);
}

#[test]
fn a_replay_that_is_being_sent_blocks_another_public_one_only_for_a_while() {
    let chat = Chat::new();
    let ann = member("Ann");
    let end = finished_game(&chat, &ann);
    chat.press_unanswered(&ann, &end, "Replay");
    assert!(chat.press(&ann, &end, "Replay").private);
    chat.pass(HOUR);
    assert!(!chat.press(&ann, &end, "Replay").private);
}

#[test]
fn a_duels_best_line_is_read_from_the_database_and_not_solved_again() {
    let chat = Chat::new();
    let ann = member("Ann");
    let chart = duel_review(&chat, &ann);
    // The solver would never give a line of one press.
    chat.execute("UPDATE days SET best_line = substr(best_line, 1, 1)");
    assert_eq!(
        page!(BestLine, chat.press(&ann, &chart, "Best line")).stages,
        1
    );
}

#[test]
fn a_card_that_is_deleted_again_and_again_is_posted_again_only_once() {
    let chat = Chat::new();
    chat.announce(plan(Format::Arena), &[]);
    for _ in 0..4 {
        chat.cards().iter().for_each(|card| chat.delete(card));
        chat.wait(5);
    }
    assert_eq!(chat.attempted_posts.borrow().len(), 2);
}
