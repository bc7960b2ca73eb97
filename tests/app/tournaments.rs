//! What arenas and knockouts share: the card, entry, boards and clocks.

use mancala_bot::rules::{Pit, Side};
use mancala_bot::unstable::app::{
    Admin, AdminRefusal, Feature, PlayRefusal, Refusal, Request, SendResult, TournamentNotice,
    TournamentPlan, TournamentRefusal,
};
use mancala_bot::unstable::game::tournament::{CancelReason, Format, Phase};
use mancala_bot::unstable::game::{Ending, Opening, Pace};
use mancala_bot::unstable::store::{ChannelId, PostError};

use crate::chat::{CHANNEL, Chat, Member, Table, admin, entrants, member, plan};
use crate::players::HOUR;

const REFUSED: Option<SendResult> = Some(SendResult::Refused(PostError::Refused));

/// Starts a knockout's final, in which Ann has Purple.
fn a_final(chat: &Chat) -> Table {
    let [ann, bo] = entrants();
    chat.hold(Format::Knockout, &[ann.clone(), bo.clone()]);
    Table::seated(chat.board_of(&ann), &ann, &bo)
}

#[test]
fn a_plan_that_cannot_stand_is_told_why_and_changes_nothing() {
    let chat = Chat::new();
    let arena = || plan(Format::Arena);
    let named = |name: &str| TournamentPlan {
        name: Some(name.into()),
        ..arena()
    };
    for (plan, refusal) in [
        (
            TournamentPlan {
                starts: Some(0),
                ..arena()
            },
            Refusal::Tournament(TournamentRefusal::StartOutOfRange),
        ),
        (
            TournamentPlan {
                starts: Some(i64::MAX),
                ..arena()
            },
            Refusal::Tournament(TournamentRefusal::StartOutOfRange),
        ),
        (
            TournamentPlan {
                length: Some(-5),
                ..arena()
            },
            Refusal::Tournament(TournamentRefusal::LengthOutOfRange),
        ),
        (
            TournamentPlan {
                length: Some(10_081),
                ..arena()
            },
            Refusal::Tournament(TournamentRefusal::LengthOutOfRange),
        ),
        (
            TournamentPlan {
                length: Some(30),
                ..plan(Format::Knockout)
            },
            Refusal::Tournament(TournamentRefusal::KnockoutHasNoLength),
        ),
        (
            named("@everyone cup"),
            Refusal::Tournament(TournamentRefusal::NameHasMarkup),
        ),
        (
            named("**<@1>**"),
            Refusal::Tournament(TournamentRefusal::NameHasMarkup),
        ),
        (
            named(&"x".repeat(33)),
            Refusal::Tournament(TournamentRefusal::NameTooLong),
        ),
    ] {
        assert_eq!(chat.administer(Admin::Tournament(plan)).refusal(), refusal);
    }
    assert_eq!(
        chat.count("SELECT (SELECT count(*) FROM tournaments) + count(*) FROM outbox"),
        0
    );
}

#[test]
fn a_name_with_everyday_signs_stays_text() {
    let card = Chat::new().announce(
        TournamentPlan {
            name: Some(" Friday  #3: [a](b) ".into()),
            ..plan(Format::Arena)
        },
        &[],
    );
    card.says("**Friday \\#3\\: \\[a\\](b)**");
}

#[test]
fn where_the_card_cannot_be_posted_nothing_is_held() {
    let chat = Chat::new();
    chat.posts_fail.set(REFUSED);
    chat.administer(Admin::Tournament(plan(Format::Arena)))
        .says("Send Messages");
    assert_eq!(
        chat.count("SELECT (SELECT count(*) FROM tournaments) + count(*) FROM outbox"),
        0
    );
}

#[test]
fn a_kill_before_the_card_is_posted_still_brings_the_card() {
    let mut chat = Chat::new();
    chat.app
        .handle(
            &admin(),
            &Request::Admin(Admin::Tournament(plan(Format::Arena))),
        )
        .unwrap();
    chat.restart();
    chat.settle();
    assert_eq!(chat.cards().len(), 1);
}

#[test]
fn a_user_app_is_offered_the_invite_link() {
    let answer = Chat::new().send(&member("Ann").as_user_app(), Request::OpenTournaments);
    assert_eq!(
        answer.says("example.org/invite").refusal(),
        Refusal::NeedsServer(Feature::Tournaments)
    );
}

#[test]
fn joining_twice_is_joining_once_and_the_card_says_who() {
    let chat = Chat::new();
    let [ann, bo] = entrants();
    let card = chat.announce(plan(Format::Knockout), &[ann.clone(), bo, ann]);
    chat.wait(3);
    chat.current(&card).says("Entrants (2): Ann and Bo");
}

#[test]
fn one_who_leaves_before_the_start_may_come_back() {
    let chat = Chat::new();
    let [ann] = entrants();
    let card = chat.announce(plan(Format::Arena), std::slice::from_ref(&ann));
    assert_eq!(chat.notice_of(&ann, &card, "Leave"), TournamentNotice::Left);
    assert_eq!(
        chat.press(&ann, &card, "Leave").refusal(),
        Refusal::Tournament(TournamentRefusal::NotEntered)
    );
    assert_eq!(
        chat.notice_of(&ann, &card, "Join"),
        TournamentNotice::Entered
    );
}

#[test]
fn leaving_a_knockout_asks_first_forfeits_the_game_and_is_for_good() {
    let chat = Chat::new();
    let all @ [ann, ..] = &entrants::<4>();
    let card = chat.hold(Format::Knockout, all);
    let board = chat.board_of(ann);
    assert_eq!(
        chat.notice_of(ann, &chat.press(ann, &card, "Leave"), "No"),
        TournamentNotice::Kept
    );
    assert_eq!(chat.current(&board).game().ending, None);
    assert_eq!(
        chat.confirm(ann, &card, "Leave"),
        TournamentNotice::Withdrew
    );
    assert_eq!(
        chat.current(&board).game().ending,
        Some(Ending::Forfeited(Side::Purple))
    );
    assert_eq!(
        chat.press(ann, &card, "Join").refusal(),
        Refusal::Tournament(TournamentRefusal::Withdrawn)
    );
}

#[test]
fn only_an_admin_calls_it_off_and_its_games_are_cancelled() {
    let chat = Chat::new();
    let table = a_final(&chat);
    let card = &chat.cards()[0];
    assert_eq!(
        chat.press(&table.purple, card, "Call off").refusal(),
        Refusal::Admin(AdminRefusal::NotOrganiser)
    );
    assert_eq!(
        chat.confirm(&admin(), card, "Call off"),
        TournamentNotice::Cancelled
    );
    assert_eq!(
        chat.current(&table.board).game().ending,
        Some(Ending::Cancelled)
    );
    assert_eq!(
        chat.press(&table.purple, card, "Join").refusal(),
        Refusal::Tournament(TournamentRefusal::TournamentOver)
    );
}

#[test]
fn a_board_goes_to_the_thread_pings_both_and_has_a_fair_start_and_no_undo() {
    let chat = Chat::new();
    let mut table = a_final(&chat);
    assert_eq!(table.board.channel, ChannelId(chat.cards()[0].id.0));
    assert_eq!(
        table.board.screen.pings,
        [table.purple.player, table.navy.player]
    );
    assert_eq!(table.board.game().setup.opening(), Opening::Fair);
    table.sow_several(&chat, 1);
    assert_eq!(table.board.labels()[6..], ["Last turn", "Resign"]);
}

#[test]
fn with_no_thread_the_boards_go_to_the_channel() {
    let chat = Chat::new();
    chat.threads_fail.set(true);
    assert_eq!(a_final(&chat).board.channel, CHANNEL);
}

#[test]
fn a_tournament_game_is_rated_and_takes_none_of_the_five_places() {
    let chat = Chat::new();
    let mut table = a_final(&chat);
    for name in ["V", "W", "X", "Y", "Z"] {
        chat.start_versus(&member(name), &table.purple);
    }
    table.sow_several(&chat, 12);
    let end = chat.resign(&table.navy, &table.board);
    assert_eq!(end.says("Ann 1500 → 1662").button("Rematch"), None);
}

#[test]
fn each_side_has_five_minutes_for_its_first_move_and_then_one() {
    let chat = Chat::new();
    let mut table = a_final(&chat);
    while !table.board.game().both_have_moved() {
        let is_first_move = table
            .board
            .game()
            .record
            .turns_by(table.board.game().turn().unwrap())
            == 0;
        chat.wait(if is_first_move { 299 } else { 59 });
        table.sow_several(&chat, 1);
    }
    table.sow_several(&chat, 1);
    chat.wait(59);
    assert!(!chat.current(&table.board).game().is_over());
    chat.wait(1);
    assert!(matches!(
        chat.current(&table.board).game().ending,
        Some(Ending::TimedOut(_))
    ));
}

#[test]
fn no_clock_runs_until_the_board_is_delivered() {
    let chat = Chat::new();
    let [ann, bo] = entrants();
    chat.announce(plan(Format::Knockout), &[ann.clone(), bo]);
    chat.posts_fail.set(REFUSED);
    chat.wait(600);
    chat.wait(400);
    let typed = Request::Move {
        pit: Pit::A,
        game: None,
    };
    assert_eq!(
        chat.send(&ann, typed).refusal(),
        Refusal::Play(PlayRefusal::BoardOnItsWay)
    );
    chat.posts_fail.set(None);
    chat.wait(30);
    chat.wait(299);
    assert_eq!(chat.open_boards().len(), 1);
}

#[test]
fn a_press_during_an_outage_does_not_run_the_clock_out() {
    let chat = Chat::new();
    let mut table = a_final(&chat);
    chat.wait(295);
    chat.app.health().set_api(false);
    chat.pass(10);
    table.sow_several(&chat, 1);
    assert!(!table.board.game().is_over());
}

#[test]
fn ten_minutes_with_no_board_posted_call_it_off() {
    let chat = Chat::new();
    chat.announce(plan(Format::Knockout), &entrants::<2>());
    chat.posts_fail.set(REFUSED);
    chat.wait(600);
    chat.wait(599);
    assert_eq!(chat.phase(), Phase::Running);
    chat.wait(30);
    assert_eq!(chat.phase(), Phase::Cancelled(CancelReason::CannotPost));
    assert_eq!(
        chat.count("SELECT count(*) FROM games WHERE ending = 'cancelled'"),
        1
    );
    chat.administer(Admin::Activity)
        .says("could not be posted in <#300>");
}

#[test]
fn an_outage_does_not_count_towards_those_ten_minutes() {
    let mut chat = Chat::new();
    chat.announce(plan(Format::Knockout), &entrants::<2>());
    chat.pass(600);
    chat.app.tick().unwrap();
    chat.pass(HOUR);
    chat.restart();
    chat.settle();
    assert_eq!(chat.open_boards().len(), 1);
}

#[test]
fn a_deleted_card_is_posted_again() {
    let chat = Chat::new();
    chat.delete(&chat.announce(plan(Format::Arena), &[]));
    chat.send(&member("Ann"), Request::OpenTournaments);
    chat.wait(3);
    assert_eq!(chat.cards().len(), 1);
}

#[test]
fn a_deleted_thread_costs_nobody_a_game() {
    let chat = Chat::new();
    let [ann, bo, cy] = entrants();
    chat.hold(Format::Knockout, &[ann.clone(), bo.clone(), cy]);
    chat.delete_channel(chat.board_of(&bo).channel);
    chat.repost(&bo, None);
    chat.settle();
    assert_eq!(chat.board_of(&bo).channel, CHANNEL);
    chat.resign(&bo, &chat.board_of(&bo));
    chat.settle();
    assert_eq!(chat.board_of(&ann).channel, CHANNEL);
}

#[test]
fn while_discord_takes_no_edit_of_the_card_pairings_go_on_and_its_last_state_arrives() {
    let chat = Chat::new();
    let card = chat.announce(
        TournamentPlan {
            starts: Some(120),
            pace: Pace::Slow,
            ..plan(Format::Knockout)
        },
        &entrants::<4>(),
    );
    chat.wait(HOUR);
    chat.edits_fail.set(Some(SendResult::TooManyEdits));
    chat.wait(HOUR);
    for loser in ["Di", "Cy", "Bo"] {
        chat.wait(60);
        chat.lose(&member(loser));
    }
    assert_eq!(
        chat.count("SELECT count(*) FROM outbox WHERE job LIKE '%show_card%'"),
        1
    );
    chat.edits_fail.set(None);
    chat.wait(60);
    assert_eq!(
        chat.current(&card).says("Champion: Ann").button("Join"),
        None
    );
}

#[test]
fn cancel_forfeits_the_game_but_leaves_the_player_in() {
    let chat = Chat::new();
    let [ann, bo] = entrants();
    let card = chat.hold(Format::Arena, &[ann.clone(), bo]);
    chat.play_a_while(&ann);
    chat.administer(Admin::Cancel(ann.person()))
        .says("forfeited");
    assert_eq!(chat.notice_of(&ann, &card, "Join"), TournamentNotice::Ready);
}

#[test]
fn a_damaged_game_does_not_keep_it_from_ending() {
    let chat = Chat::new();
    chat.turn_up(&a_final(&chat).purple);
    for _ in 0..2 {
        chat.execute("UPDATE games SET moves = 'Z'");
        chat.wait(30);
    }
    chat.podiums()[0].says("Champion: Ann");
}

#[test]
fn a_board_shows_when_the_movers_time_runs_out() {
    let chat = Chat::new();
    let mut table = a_final(&chat);
    table.sow_several(&chat, 8);
    table
        .board
        .says(&format!("runs out of time <t:{}:R>", chat.app.now().0 + 60));
}
