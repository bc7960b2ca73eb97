use mancala_bot::rules::Side;
use mancala_bot::unstable::app::{
    Caller, Refusal, TournamentNotice, TournamentPlan, TournamentRefusal,
};
use mancala_bot::unstable::game::Pace;
use mancala_bot::unstable::game::tournament::{CancelReason, Format, Phase};

use mancala_bot::unstable::store::EntrantNews;

use crate::chat::{Chat, Table, distant_plan, entrants, plan};
use crate::players::HOUR;

/// Resigns a game after some turns, and has both players press `Next game`. Returns what the second is told.
fn lose_and_go_again(chat: &Chat, loser: &Caller, winner: &Caller) -> TournamentNotice {
    chat.play_a_while(loser);
    let end = chat.lose(loser);
    chat.notice_of(loser, &end, "Next game");
    chat.notice_of(winner, &end, "Next game")
}

#[test]
fn two_who_finish_while_two_play_on_are_paired_again_at_once_with_colours_swapped() {
    let chat = Chat::new();
    let all @ [ann, bo, _, _] = &entrants();
    chat.hold(Format::Arena, all);
    lose_and_go_again(&chat, bo, ann);
    assert_eq!(
        chat.board_of(ann).game().side_of(bo.player),
        Some(Side::Purple)
    );
}

#[test]
fn one_who_walks_away_wastes_one_game_at_most() {
    let chat = Chat::new();
    let all @ [_, bo] = &entrants();
    chat.hold(Format::Arena, all);
    chat.play_a_while(bo);
    let board = chat.board_of(bo);
    chat.wait(60);
    assert_eq!(
        chat.notice_of(bo, &chat.current(&board), "Next game"),
        TournamentNotice::Ready
    );
    assert!(chat.open_boards().is_empty());
}

#[test]
fn a_pair_meets_three_times_and_is_then_told_so() {
    let chat = Chat::new();
    let all @ [ann, bo] = &entrants();
    chat.hold(Format::Arena, all);
    let told = [(); 3].map(|()| lose_and_go_again(&chat, bo, ann));
    assert_eq!(
        told,
        [
            TournamentNotice::Ready,
            TournamentNotice::Ready,
            TournamentNotice::NobodyLeft
        ]
    );
    assert!(chat.open_boards().is_empty());
}

#[test]
fn readiness_lapses_after_ten_minutes_except_at_slow_pace() {
    for (pace, wait, boards) in [
        (Pace::Blitz, 599, 1),
        (Pace::Blitz, 600, 0),
        (Pace::Slow, 1800, 1),
    ] {
        let chat = Chat::new();
        let [ann, bo] = entrants();
        let card = chat.announce(
            TournamentPlan {
                pace,
                ..plan(Format::Arena)
            },
            &[ann],
        );
        chat.wait(600);
        chat.wait(wait);
        chat.notice_of(&bo, &card, "Join");
        assert_eq!(chat.open_boards().len(), boards, "{pace:?} after {wait}");
    }
}

#[test]
fn one_with_a_game_is_pointed_to_it() {
    let chat = Chat::new();
    let all @ [ann, _] = &entrants();
    let card = chat.hold(Format::Arena, all);
    assert_eq!(
        chat.notice_of(ann, &card, "Join"),
        TournamentNotice::Playing(chat.location_of(&chat.lose(ann)))
    );
}

#[test]
fn games_under_way_at_the_end_count_and_equal_points_go_to_the_first_there() {
    let chat = Chat::new();
    let all @ [ann, _, cy, _] = &entrants();
    let card = chat.announce(
        TournamentPlan {
            length: Some(2),
            ..plan(Format::Arena)
        },
        all,
    );
    chat.wait(600);
    let end = chat.lose(cy);
    chat.wait(120);
    assert_eq!(
        chat.press(cy, &end, "Next game").refusal(),
        Refusal::Tournament(TournamentRefusal::TooLateToJoin(Format::Arena))
    );
    assert!(chat.podiums().is_empty());
    chat.lose(ann);
    chat.wait(60);
    chat.podiums()[0].says("Champion: Di").says("Second: Bo");
    chat.current(&card).says("Champion: Di");
}

#[test]
fn with_no_finished_game_it_is_called_off() {
    let chat = Chat::new();
    chat.hold(Format::Arena, &entrants::<1>());
    chat.wait(HOUR);
    assert_eq!(chat.phase(), Phase::Cancelled(CancelReason::NobodyScored));
}

#[test]
fn the_erased_and_the_banned_leave_the_standings_and_their_rivals_keep_the_points() {
    let chat = Chat::new();
    let all @ [ann, bo, _, di] = &entrants();
    let card = chat.hold(Format::Arena, all);
    chat.erase(bo);
    chat.ban(di, false);
    let standings = chat.press(ann, &card, "Standings");
    standings
        .says("1\\. **Ann** · 2 points")
        .says("2\\. **Cy** · 2 points");
    assert!(!standings.text.contains("3rd"));
}

#[test]
fn standings_come_a_page_at_a_time() {
    let chat = Chat::new();
    let all = entrants::<12>();
    let first = chat.press(&all[11], &chat.hold(Format::Arena, &all), "Standings");
    let second = chat.press(&all[11], first.says("You are 12th"), "Next ▶");
    assert_eq!(second.says("12\\. **Lu**").id, first.id);
}

#[test]
fn a_friend_who_resigns_at_once_gives_two_points_and_no_more() {
    let chat = Chat::new();
    let all @ [ann, bo] = &entrants();
    chat.hold(Format::Arena, all);
    let end = chat.lose(bo);
    for who in all {
        assert_eq!(
            chat.notice_of(who, &end, "Next game"),
            TournamentNotice::NobodyLeft
        );
    }
    assert!(chat.open_boards().is_empty());
    chat.press(ann, &end, "Standings")
        .says("**Ann** · 2 points");
}

#[test]
fn erasing_does_not_let_a_friend_join_again() {
    let chat = Chat::new();
    let all @ [_, bo] = &entrants();
    let card = chat.hold(Format::Arena, all);
    chat.erase(bo);
    assert_eq!(
        chat.press(bo, &card, "Join").refusal(),
        Refusal::Tournament(TournamentRefusal::Withdrawn)
    );
    chat.wait(HOUR);
    assert_eq!(chat.count("SELECT count(*) FROM withdrawals"), 0);
}

#[test]
fn leaving_and_joining_again_keeps_points_and_meetings() {
    let chat = Chat::new();
    let all @ [ann, bo] = &entrants();
    let card = chat.hold(Format::Arena, all);
    chat.lose(bo);
    assert_eq!(
        chat.notice_of(ann, &card, "Leave"),
        TournamentNotice::LeftArena
    );
    assert_eq!(
        chat.notice_of(ann, &card, "Join"),
        TournamentNotice::NobodyLeft
    );
    chat.press(ann, &card, "Standings")
        .says("**Ann** · 2 points");
}

#[test]
fn a_slow_game_delays_the_podium_by_ten_minutes_and_is_then_played_out_for_nothing() {
    let chat = Chat::new();
    let all @ [ann, bo, _, di] = &entrants();
    let card = chat.announce(
        TournamentPlan {
            length: Some(10),
            pace: Pace::Live,
            ..plan(Format::Arena)
        },
        all,
    );
    chat.wait(600);
    chat.lose(di);
    let mut table = Table::seated(chat.board_of(ann), ann, bo);
    for _ in 0..3 {
        chat.wait(399);
        table.sow_several(&chat, 1);
    }
    assert!(chat.podiums().is_empty());
    chat.wait(3);
    chat.podiums()[0].says("Champion: Cy");
    chat.lose(bo);
    chat.press(ann, &card, "Standings")
        .says("**Ann** · 0 points");
}

#[test]
fn one_who_played_and_lost_stands_above_one_who_was_never_paired() {
    let chat = Chat::new();
    let all @ [ann, bo, cy] = &entrants();
    let card = chat.announce(distant_plan(Format::Arena), all);
    chat.wait(HOUR + 50 * 60);
    for who in [bo, cy] {
        chat.notice_of(who, &card, "Join");
    }
    chat.wait(600);
    chat.lose(cy);
    chat.press(ann, &card, "Standings")
        .says("2\\. **Cy**")
        .says("3\\. **Ann**");
}

#[test]
fn one_whose_readiness_lapses_is_told_and_pinged_once_when_a_rival_comes() {
    let chat = Chat::new();
    let [ann, bo] = &entrants();
    let card = chat.hold(Format::Arena, std::slice::from_ref(ann));
    chat.wait(600);
    assert_eq!(chat.news(EntrantNews::ReadinessExpired)[0].screen.pings, []);
    chat.notice_of(bo, &card, "Join");
    chat.wait(60);
    let [ping] = &chat.news(EntrantNews::RivalWaits)[..] else {
        panic!("expected one ping")
    };
    assert_eq!(ping.screen.pings, [ann.player]);
    chat.notice_of(ann, ping, "Next game");
    assert_eq!(chat.open_boards().len(), 1);
}
