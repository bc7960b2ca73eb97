use chrono::NaiveDate;
use mancala_bot::unstable::app::{
    Admin, AdminPage, Page, Request, SendResult, SetupChanges, SetupPage, TopPlayers,
};
use mancala_bot::unstable::store::{PostError, Server};

use crate::chat::{CHANNEL, Chat, Member, Message, admin, entrants, member};
use crate::page;
use crate::players::{DAY, HOUR, leftmost, march};

fn posting() -> Chat {
    let chat = Chat::new();
    chat.set_up(None, Some(CHANNEL));
    chat
}

fn posted_dates(chat: &Chat) -> Vec<NaiveDate> {
    let cards = chat.daily_cards();
    cards
        .iter()
        .map(|card| page!(DailyCard, card).date)
        .collect()
}

fn names(top: &TopPlayers) -> Vec<&str> {
    top.entries
        .iter()
        .map(|entry| entry.name.as_str())
        .collect()
}

fn settings(chat: &Chat) -> Server {
    let AdminPage::Setup(SetupPage { server, .. }) = page!(Admin, chat.set_up(None, None)) else {
        panic!("expected the setup")
    };
    server
}

fn set_hour(chat: &Chat, hour: i64) -> Message {
    chat.change_setup(SetupChanges {
        post_hour: Some(hour),
        ..SetupChanges::default()
    })
}

#[test]
fn one_press_on_the_setup_posts_todays_card_with_the_duels_start() {
    let (chat, ann) = (Chat::new(), member("Ann"));
    chat.press(&admin(), &chat.set_up(None, None), "Post it here");
    let card = chat.latest_daily_card();
    assert!(card.screen.image.is_some());
    assert_eq!(
        chat.press(&ann, &card, "Play").position(),
        page!(DailyCard, card).start
    );
}

#[test]
fn only_an_admins_result_offers_the_card_and_only_until_the_server_has_had_one() {
    let chat = Chat::new();
    assert_eq!(
        chat.open_and_win_duel(&member("Ann"))
            .button("Post it here"),
        None
    );
    chat.press(&admin(), &chat.open_and_win_duel(&admin()), "Post it here");
    assert_eq!(
        names(&page!(DailyCard, chat.latest_daily_card()).today),
        ["Ann", "Admin"]
    );
    chat.send(&admin(), Request::StopDailyCard);
    assert_eq!(chat.daily(&admin()).button("Post it here"), None);
}

#[test]
fn a_member_cannot_turn_it_on() {
    let chat = Chat::new();
    chat.send(&member("Ann"), Request::PostDailyCardHere)
        .refusal();
    assert_eq!(posted_dates(&chat), []);
}

#[test]
fn a_result_is_on_the_card_within_a_minute_with_no_new_picture() {
    let chat = posting();
    chat.open_and_win_duel(&member("Ann"));
    chat.wait(59);
    let screen = chat
        .latest_daily_card()
        .says("**Ann**")
        .says("⭐⭐⭐")
        .screen
        .clone();
    assert!(screen.keeps_picture && screen.image.is_none());
}

#[test]
fn a_result_from_elsewhere_joins_the_card_when_it_is_opened_here() {
    let (chat, ann) = (posting(), member("Ann"));
    chat.open_and_win_duel(&ann.in_dm());
    chat.daily(&ann);
    chat.wait(59);
    chat.latest_daily_card().says("**Ann**");
}

#[test]
fn a_card_is_not_edited_while_nothing_changes() {
    let chat = posting();
    chat.wait(HOUR);
    assert_eq!(chat.attempted_edits.borrow().len(), 0);
}

#[test]
fn a_day_with_no_player_is_not_mentioned() {
    let chat = posting();
    chat.wait(DAY);
    assert!(!chat.latest_daily_card().text.contains("Yesterday"));
}

#[test]
fn hidden_banned_and_erased_members_leave_the_card() {
    let chat = posting();
    let [ann, bo, cy, di] = &entrants();
    for who in [ann, bo, cy, di] {
        chat.open_and_win_duel(who);
    }
    chat.wait(DAY);
    let podium = || {
        chat.wait(59);
        names(&page!(DailyCard, chat.latest_daily_card()).yesterday).join(" ")
    };
    chat.administer(Admin::Hide {
        member: ann.person(),
        reason: None,
    });
    assert_eq!(podium(), "Bo Cy Di");
    chat.ban(bo, false);
    assert_eq!(podium(), "Cy Di");
    chat.erase(cy);
    assert_eq!(podium(), "Di");
}

#[test]
fn a_deleted_card_is_not_edited_again_and_activity_says_why() {
    let chat = posting();
    chat.delete(&chat.latest_daily_card());
    for who in &entrants::<3>() {
        chat.resign(who, &chat.daily(who));
        chat.wait(60);
    }
    assert_eq!(chat.attempted_edits.borrow().len(), 1);
    chat.administer(Admin::Activity).says("was deleted");
    chat.wait(DAY);
    assert_eq!(posted_dates(&chat), [march(8)]);
}

#[test]
fn a_card_whose_channel_is_lost_is_not_edited_again_and_activity_says_why() {
    let chat = posting();
    chat.edits_fail
        .set(Some(SendResult::Refused(PostError::NoAccess)));
    for who in &entrants::<3>() {
        chat.resign(who, &chat.daily(who));
        chat.wait(60);
    }
    assert_eq!(chat.attempted_edits.borrow().len(), 1);
    chat.administer(Admin::Activity).says("can no longer see");
}

#[test]
fn setting_the_same_channel_again_posts_a_card_only_if_it_was_deleted() {
    let chat = posting();
    let card = chat.latest_daily_card();
    chat.set_up(None, Some(CHANNEL));
    chat.settle();
    assert_eq!(chat.latest_daily_card().id, card.id);
    chat.delete(&card);
    chat.set_up(None, Some(CHANNEL));
    chat.settle();
    assert_eq!(posted_dates(&chat), [march(7)]);
    assert_eq!(settings(&chat).post_error, None);
}

#[test]
fn setting_another_channel_moves_todays_card() {
    let (chat, there) = (posting(), admin().in_other_channel().channel);
    chat.set_up(None, Some(there));
    chat.settle();
    assert_eq!(
        Vec::from_iter(chat.daily_cards().iter().map(|card| card.channel)),
        [there]
    );
}

#[test]
fn the_next_card_has_the_top_three_when_the_hour_of_grace_ends() {
    let chat = posting();
    for who in &entrants::<4>() {
        chat.open_and_win_duel(who);
    }
    chat.wait(13 * HOUR - 1);
    assert_eq!(posted_dates(&chat), [march(7)]);
    chat.wait(1);
    assert_eq!(
        page!(DailyCard, chat.latest_daily_card())
            .yesterday
            .entries
            .len(),
        3
    );
}

#[test]
fn a_card_that_was_due_while_the_bot_was_down_comes_late_and_once() {
    let mut chat = posting();
    chat.pass(16 * HOUR);
    for _ in 0..2 {
        chat.restart();
        chat.wait(60);
    }
    assert_eq!(posted_dates(&chat), [march(7), march(8)]);
}

#[test]
fn a_card_that_was_on_its_way_at_a_kill_is_sent_again_with_the_same_nonce() {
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
    assert_eq!(posted_dates(&chat), [7, 8, 9].map(march));
}

#[test]
fn moving_east_skips_no_date() {
    let chat = posting();
    chat.wait(DAY + 6 * HOUR);
    chat.set_up(Some("Asia/Tokyo"), None);
    chat.wait(10);
    assert_eq!(posted_dates(&chat), [7, 8, 9].map(march));
}

#[test]
fn the_button_on_the_setup_stops_the_cards() {
    let chat = posting();
    chat.press(&admin(), &chat.set_up(None, None), "Stop the daily card");
    chat.wait(DAY);
    assert_eq!(posted_dates(&chat), [march(7)]);
}

#[test]
fn a_channel_that_is_out_of_reach_stops_the_cards_and_setup_says_why() {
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
fn a_card_that_keeps_failing_is_given_up_and_the_next_days_is_tried() {
    let chat = posting();
    chat.posts_fail.set(Some(SendResult::Unavailable));
    chat.wait(DAY);
    assert_eq!(
        settings(&chat).post_error,
        Some((CHANNEL, PostError::Refused))
    );
    chat.posts_fail.set(None);
    chat.wait(DAY);
    assert_eq!(posted_dates(&chat), [march(7), march(9)]);
    assert_eq!(settings(&chat).post_error, None);
}

#[test]
fn only_the_first_card_of_a_month_names_the_last_months_top_three() {
    let chat = posting();
    chat.open_and_win_duel(&member("Ann"));
    for _ in 0..27 {
        chat.daily(&member("Bo"));
        chat.wait(DAY);
    }
    let cards = chat.messages_where(|page| {
        matches!(page, Page::DailyCard(card) if card.last_month.as_ref().is_some_and(|(_, top)| top.players > 0))
    });
    let [card] = &cards[..] else {
        panic!("expected one such card")
    };
    let date = page!(DailyCard, card.says("March 2026**\n🥇 **Ann**")).date;
    assert_eq!(date.to_string(), "2026-04-01");
}

#[test]
fn the_card_comes_at_the_chosen_hour() {
    let chat = posting();
    set_hour(&chat, 9);
    chat.wait(21 * HOUR - 1);
    assert_eq!(posted_dates(&chat), [march(7)]);
    chat.wait(1);
    assert_eq!(posted_dates(&chat), [march(7), march(8)]);
}

#[test]
fn changing_the_hour_neither_repeats_nor_skips_a_date() {
    let chat = posting();
    chat.wait(14 * HOUR);
    set_hour(&chat, 20);
    chat.wait(DAY + 6 * HOUR);
    set_hour(&chat, 5);
    chat.settle();
    assert_eq!(posted_dates(&chat), [7, 8, 9].map(march));
}

#[test]
fn an_hour_at_which_duels_are_open_or_that_is_no_hour_is_refused() {
    for hour in [0, 24, -1, i64::MAX] {
        set_hour(&Chat::new(), hour).says("from 1 to 23");
    }
}

#[test]
fn the_cards_rest_after_three_empty_days_until_someone_plays() {
    let chat = posting();
    for _ in 0..6 {
        chat.wait(DAY);
    }
    chat.set_up(None, None).says("rests");
    chat.daily(&member("Ann"));
    chat.wait(1);
    assert_eq!(posted_dates(&chat), [7, 8, 9, 13].map(march));
}

#[test]
fn of_equal_wins_the_card_names_the_first_to_finish() {
    let chat = posting();
    for who in entrants::<6>().iter().rev() {
        chat.open_and_win_duel(who);
        chat.pass(1);
    }
    chat.wait(DAY);
    let card = page!(
        DailyCard,
        chat.latest_daily_card().says("3 more players share")
    );
    assert_eq!(names(&card.yesterday), ["Flo", "Ed", "Di"]);
}

#[test]
fn the_card_names_the_longest_live_streak() {
    let chat = posting();
    for names in [&["Bo"][..], &["Ann", "Bo"]] {
        for name in names {
            chat.open_and_win_duel(&member(name));
        }
        chat.wait(DAY);
    }
    chat.latest_daily_card()
        .says("Longest streak: **Bo** · 2 days");
}

#[test]
fn the_servers_streak_counts_days_on_which_anybody_won() {
    let chat = posting();
    let [ann, bo] = &entrants();
    let streak_next_day = || {
        chat.wait(DAY);
        page!(DailyCard, chat.latest_daily_card()).server_streak
    };
    chat.open_and_win_duel(ann);
    assert_eq!(streak_next_day(), 1);
    chat.open_and_win_duel(bo);
    assert_eq!(streak_next_day(), 2);
    chat.play_out(bo, chat.daily(bo), leftmost);
    assert_eq!(streak_next_day(), 0);
}
