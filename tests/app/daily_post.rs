use chrono::NaiveDate;
use mancala_bot::unstable::app::{AdminPage, Page, SendResult, SetupChanges, SetupPage};
use mancala_bot::unstable::store::{PostError, Server};

use crate::chat::{CHANNEL, Chat, Message, admin, entrants, member};
use crate::page;
use crate::players::{DAY, HOUR, march};

fn posting() -> Chat {
    let chat = Chat::new();
    chat.set_up(None, Some(CHANNEL));
    chat
}

fn posted_dates(chat: &Chat) -> Vec<NaiveDate> {
    chat.messages_where(|page| matches!(page, Page::DailyPost(_)))
        .iter()
        .map(|post| page!(DailyPost, post).date)
        .collect()
}

fn settings(chat: &Chat) -> Server {
    let AdminPage::Setup(SetupPage { server, .. }) = page!(Admin, chat.set_up(None, None)) else {
        panic!("expected the setup")
    };
    server
}

#[test]
fn the_top_three_are_posted_when_the_hour_of_grace_ends() {
    let chat = posting();
    for name in ["Ann", "Bo", "Cy", "Di"] {
        chat.open_and_win_duel(&member(name));
    }
    chat.wait(13 * HOUR - 1);
    assert_eq!(posted_dates(&chat), []);
    chat.wait(1);
    let post = page!(
        DailyPost,
        chat.messages_where(|page| matches!(page, Page::DailyPost(_)))[0]
    );
    assert_eq!(post.top.len(), 3);
    assert_eq!(post.players, 4);
}

#[test]
fn a_post_that_was_due_while_the_bot_was_down_comes_late_and_once() {
    let mut chat = posting();
    chat.pass(16 * HOUR);
    for _ in 0..2 {
        chat.restart();
        chat.wait(60);
    }
    assert_eq!(posted_dates(&chat), [march(7)]);
}

#[test]
fn a_post_that_was_on_its_way_at_a_kill_is_sent_again_with_the_same_nonce() {
    let mut chat = posting();
    chat.pass(13 * HOUR);
    chat.app.tick().unwrap();
    let next_job = |chat: &Chat| chat.app.due_jobs(1, |_, _| false).unwrap()[0].job.id;
    let first = next_job(&chat);
    chat.restart();
    assert_eq!(next_job(&chat), first);
}

#[test]
fn moving_west_repeats_no_date() {
    let chat = posting();
    chat.wait(14 * HOUR);
    chat.set_up(Some("America/Los_Angeles"), None);
    chat.wait(9 * HOUR);
    chat.wait(DAY);
    assert_eq!(posted_dates(&chat), [march(7), march(8)]);
}

#[test]
fn moving_east_skips_no_date() {
    let chat = posting();
    chat.wait(DAY + 6 * HOUR);
    chat.set_up(Some("Asia/Tokyo"), None);
    chat.wait(10);
    assert_eq!(posted_dates(&chat), [march(7), march(8)]);
}

#[test]
fn the_button_on_the_setup_stops_the_posts() {
    let chat = posting();
    chat.press(&admin(), &chat.set_up(None, None), "Stop the daily post");
    chat.wait(DAY);
    assert_eq!(posted_dates(&chat), []);
}

#[test]
fn a_channel_that_is_out_of_reach_stops_the_posts_and_setup_says_why() {
    for failure in [PostError::ChannelGone, PostError::NoAccess] {
        let chat = posting();
        chat.attempted_posts.take();
        chat.posts_fail.set(Some(SendResult::Refused(failure)));
        chat.wait(DAY);
        chat.wait(DAY);
        assert_eq!(chat.attempted_posts.borrow().len(), 1);
        assert_eq!(settings(&chat).post_error, Some((CHANNEL, failure)));
    }
}

#[test]
fn a_post_that_keeps_failing_is_given_up_and_the_next_days_is_tried() {
    let chat = posting();
    chat.posts_fail.set(Some(SendResult::Unavailable));
    chat.wait(DAY);
    assert_eq!(
        settings(&chat).post_error,
        Some((CHANNEL, PostError::Refused))
    );
    chat.posts_fail.set(None);
    chat.wait(DAY);
    assert_eq!(posted_dates(&chat), [march(8)]);
    assert_eq!(settings(&chat).post_error, None);
}

#[test]
fn only_the_first_post_of_a_month_names_the_last_months_top_three() {
    let chat = posting();
    chat.open_and_win_duel(&member("Ann"));
    for _ in 0..27 {
        chat.daily(&member("Bo"));
        chat.wait(DAY);
    }
    let posts = chat
        .messages_where(|page| matches!(page, Page::DailyPost(post) if post.last_month.is_some()));
    let [post] = &posts[..] else {
        panic!("expected one such post")
    };
    assert_eq!(
        page!(DailyPost, post.says("March 2026**\n🥇 **Ann**")).date,
        march(31)
    );
}

fn latest_post(chat: &Chat) -> Message {
    chat.messages_where(|page| matches!(page, Page::DailyPost(_)))
        .pop()
        .unwrap()
}

fn set_hour(chat: &Chat, hour: i64) -> Message {
    chat.change_setup(SetupChanges {
        post_hour: Some(hour),
        ..SetupChanges::default()
    })
}

#[test]
fn the_post_comes_at_the_chosen_hour() {
    let chat = posting();
    set_hour(&chat, 9);
    chat.wait(21 * HOUR - 1);
    assert_eq!(posted_dates(&chat), []);
    chat.wait(1);
    assert_eq!(posted_dates(&chat), [march(7)]);
}

#[test]
fn changing_the_hour_neither_repeats_nor_skips_a_date() {
    let chat = posting();
    chat.wait(14 * HOUR);
    set_hour(&chat, 20);
    chat.wait(DAY + 6 * HOUR);
    set_hour(&chat, 5);
    chat.settle();
    assert_eq!(posted_dates(&chat), [march(7), march(8)]);
}

#[test]
fn an_hour_at_which_duels_are_open_or_that_is_no_hour_is_refused() {
    for hour in [0, 24, -1, i64::MAX] {
        set_hour(&Chat::new(), hour).says("from 1 to 23");
    }
}

#[test]
fn the_posts_rest_after_three_empty_days_until_someone_plays() {
    let chat = posting();
    for _ in 0..6 {
        chat.wait(DAY);
    }
    chat.set_up(None, None).says("rests");
    chat.daily(&member("Ann"));
    chat.wait(DAY);
    assert_eq!(posted_dates(&chat), [7, 8, 9, 13].map(march));
}

#[test]
fn of_equal_wins_the_post_names_the_first_to_finish() {
    let chat = posting();
    for who in entrants::<6>().iter().rev() {
        chat.open_and_win_duel(who);
        chat.pass(1);
    }
    chat.wait(DAY);
    let post = page!(DailyPost, latest_post(&chat).says("3 more players share"));
    let names: Vec<&str> = post.top.iter().map(|entry| entry.name.as_str()).collect();
    assert_eq!(names, ["Flo", "Ed", "Di"]);
}

#[test]
fn the_post_names_the_longest_live_streak() {
    let chat = posting();
    for names in [&["Bo"][..], &["Ann", "Bo"]] {
        for name in names {
            chat.open_and_win_duel(&member(name));
        }
        chat.wait(DAY);
    }
    latest_post(&chat).says("Longest streak: **Bo** · 2 days");
}
