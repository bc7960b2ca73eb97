//! When a date closes on this host, which opens its reviews and its solution.

use mancala_bot::rules::Side;
use mancala_bot::unstable::app::{
    Admin, Caller, LearningRefusal, LineSource, Refusal, Request, SetupChanges,
};
use mancala_bot::unstable::game::{Locale, Mode, Timestamp};

use crate::chat::{CHANNEL, Chat, Member, admin, member};
use crate::page;
use crate::players::{DAY, HOUR, NOON, march};

fn move_other_server(chat: &Chat, zone: &str) {
    let changes = SetupChanges {
        timezone: Some(zone.into()),
        ..SetupChanges::default()
    };
    chat.send(
        &admin().in_other_server(),
        Request::Admin(Admin::Setup(changes)),
    );
}

/// Returns the hours from the first noon until Ann's review opens.
fn hours_until_review(chat: &Chat) -> i64 {
    let opens_at = chat.daily(&member("Ann")).duel_summary().review_opens_at;
    (opens_at.unwrap().0 - NOON) / HOUR
}

#[test]
fn a_review_opens_as_soon_as_the_date_has_closed_in_utc() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    let end = chat.open_and_win_duel(&ann);
    let review = Request::Review(end.says("review opens").game().id, None);
    chat.wait(13 * HOUR - 1);
    let until = Timestamp(NOON + 13 * HOUR);
    assert_eq!(
        chat.send(&ann, review.clone()).refusal(),
        Refusal::Learning(LearningRefusal::DuelStillOpen { until })
    );
    chat.wait(1);
    page!(Review, chat.send(&ann, review));
}

#[test]
fn it_waits_for_a_server_in_the_west_but_not_for_one_in_the_east() {
    for (zone, hours) in [("Asia/Tokyo", 13), ("America/Los_Angeles", 21)] {
        let chat = Chat::new();
        chat.open_and_win_duel(&member("Ann"));
        move_other_server(&chat, zone);
        assert_eq!(hours_until_review(&chat), hours);
    }
}

#[test]
fn moving_east_does_not_close_a_date_under_duels_that_are_still_open() {
    let chat = Chat::new();
    move_other_server(&chat, "America/Los_Angeles");
    chat.open_and_win_duel(&member("Ann"));
    move_other_server(&chat, "Europe/Paris");
    assert_eq!(hours_until_review(&chat), 21);
}

#[test]
fn moving_west_gives_no_counted_try_at_a_date_whose_solution_is_out() {
    let (chat, bo) = (Chat::new(), member("Bo").in_other_server());
    chat.wait(14 * HOUR);
    chat.send(&bo, Request::LatestSolution);
    move_other_server(&chat, "America/Los_Angeles");
    assert_eq!(chat.daily(&bo).game().mode, Mode::Practice(march(7)));
}

#[test]
fn the_player_at_this_machine_reviews_a_duel_at_once() {
    let (chat, me) = (Chat::new(), Caller::local("Me".into(), Locale::default()));
    page!(
        Review,
        chat.press(&me, &chat.open_and_win_duel(&me), "Review")
    );
}

#[test]
fn solution_privately_plays_the_best_line_of_the_latest_closed_date() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    chat.set_up(None, Some(CHANNEL));
    let best = chat.open_and_win_duel(&ann).position();
    chat.wait(DAY);
    let first = chat.press(&ann, &chat.latest_daily_card(), "Solution");
    assert!(first.says("7 Mar 2026").private);
    let line = page!(BestLine, first);
    assert_eq!(line.source, LineSource::Solution(march(7)));
    assert_eq!(line.end.store(Side::Purple), best.store(Side::Purple));
}

#[test]
fn no_id_gets_the_solution_of_a_date_that_is_open_or_unknown() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    chat.daily(&ann);
    for date in [march(7), march(8), chrono::NaiveDate::MAX] {
        chat.send(&ann, Request::Solution(date, 0)).refusal();
    }
}
