//! Scheduling tournaments, and an organiser's tools.

use mancala_bot::rules::Side;
use mancala_bot::unstable::app::{
    Admin, AdminRefusal, Caller, Refusal, Request, TournamentPlan, TournamentRefusal,
};
use mancala_bot::unstable::game::Ending;
use mancala_bot::unstable::game::tournament::{Format, Phase};
use mancala_bot::unstable::store::EntrantNews;

use crate::chat::{Chat, Member, Message, admin, entrants, member, plan};
use crate::page;
use crate::players::{DAY, HOUR, NOON};

fn organiser() -> Caller {
    Caller {
        manages_events: true,
        ..member("Olga")
    }
}

fn at(typed: &str) -> TournamentPlan {
    TournamentPlan {
        at: Some(typed.into()),
        ..plan(Format::Knockout)
    }
}

fn weekly(typed: &str) -> TournamentPlan {
    TournamentPlan {
        weekly: true,
        ..at(typed)
    }
}

fn start_of(card: &Message) -> i64 {
    page!(Tournament, card).tournament.starts_at.0
}

/// Waits until the newest tournament starts, and has Ann win it.
fn play_newest(chat: &Chat) {
    let card = chat.cards().pop().unwrap();
    let all @ [_, bo] = &entrants();
    chat.wait(start_of(&card) - chat.app.now().0 - 60);
    for who in all {
        chat.press(who, &card, "Join");
    }
    chat.wait(60);
    chat.lose(bo);
}

#[test]
fn at_is_read_in_the_servers_zone_and_the_card_shows_the_date_and_a_countdown() {
    let chat = Chat::new();
    chat.set_up(Some("Berlin"), None);
    let start = NOON + 7 * HOUR;
    chat.announce(at("Samstag 20:00"), &[])
        .says(&format!("<t:{start}:F>, <t:{start}:R>"));
}

#[test]
fn a_bad_time_is_refused_with_its_cause_and_an_example() {
    let chat = Chat::new();
    chat.set_up(Some("Berlin"), None);
    for (typed, cause) in [
        ("2026-03-01 20:00", "has passed"),
        ("2026-06-01 20:00", "more than 60 days"),
        ("2026-03-29 02:30", "clocks go forward"),
        ("03/04 20:00", "the day from the month"),
        ("03/04", "the day from the month"),
        ("saturday 8", "morning or evening"),
        ("saturday 7:30", "add `am` or `pm`"),
        ("10 April", "needs a time"),
        ("8pm IST", "Several time zones"),
        ("whenever", "can't read"),
    ] {
        chat.administer(Admin::Tournament(at(typed)))
            .says(cause)
            .says("`2026-03-08 20:00`");
    }
    assert_eq!(chat.count("SELECT count(*) FROM tournaments"), 0);
}

#[test]
fn an_admin_who_uses_the_24_hour_clock_is_not_asked_whether_it_is_morning() {
    let chat = Chat::new();
    let request = || Request::Admin(Admin::Tournament(at("sunday 7:30")));
    chat.send(&admin().speaking("en-US"), request())
        .says("morning or evening");
    let start = NOON + 19 * HOUR + HOUR / 2;
    chat.send(&admin().speaking("en-GB"), request())
        .says(&format!("<t:{start}:F>"));
}

#[test]
fn starts_and_at_together_are_refused() {
    let both = TournamentPlan {
        starts: Some(5),
        ..at("20:00")
    };
    assert_eq!(
        Chat::new().administer(Admin::Tournament(both)).refusal(),
        Refusal::Tournament(TournamentRefusal::StartsAndAt)
    );
}

#[test]
fn a_weekly_event_keeps_its_local_time_across_a_change_of_clocks() {
    let chat = Chat::new();
    chat.set_up(Some("New York"), None);
    chat.announce(weekly("saturday 8pm"), &[]);
    play_newest(&chat);
    play_newest(&chat);
    let starts: Vec<i64> = chat.cards().iter().map(start_of).collect();
    let first = NOON + 13 * HOUR;
    assert_eq!(
        starts,
        [first, first + 7 * DAY - HOUR, first + 14 * DAY - HOUR]
    );
}

#[test]
fn a_weekly_event_stays_seven_days_apart_when_the_zone_changes() {
    let chat = Chat::new();
    chat.announce(weekly("20:00"), &[]);
    for zone in ["Tokyo", "Honolulu"] {
        chat.set_up(Some(zone), None);
        play_newest(&chat);
    }
    let starts: Vec<i64> = chat.cards().iter().map(start_of).collect();
    let first = NOON + 8 * HOUR;
    assert_eq!(starts, [first, first + 7 * DAY, first + 14 * DAY]);
}

#[test]
fn a_weekly_event_stops_when_two_in_a_row_find_no_players() {
    let chat = Chat::new();
    chat.announce(weekly("20:00"), &[]);
    chat.wait(DAY);
    play_newest(&chat);
    for _ in 0..4 {
        chat.wait(7 * DAY);
    }
    assert_eq!(chat.cards().len(), 4);
}

#[test]
fn calling_off_names_who_did_tells_the_entrants_and_ends_the_repeat() {
    let chat = Chat::new();
    let all @ [ann] = &entrants();
    let card = chat.announce(weekly("20:00"), all);
    chat.press(&organiser(), &card, "Call off")
        .says("will not repeat");
    assert_eq!(chat.phase(), Phase::Registration);
    chat.confirm(&organiser(), &card, "Call off");
    chat.wait(3);
    chat.current(&card).says("Olga called this tournament off");
    assert_eq!(
        chat.news(EntrantNews::Cancelled)[0].screen.pings,
        [ann.player]
    );
    assert_eq!(chat.cards().len(), 1);
}

#[test]
fn a_note_stays_text_within_its_limit() {
    let chat = Chat::new();
    let noted = |note: &str| TournamentPlan {
        note: Some(note.into()),
        ..plan(Format::Arena)
    };
    chat.announce(noted("# Prize:\n<@1> *gold*"), &[])
        .says("\\# Prize\\: \\<@\u{200b}1\\> \\*gold\\*");
    chat.administer(Admin::Tournament(noted(&"x".repeat(201))))
        .says("200 characters");
}

#[test]
fn an_invisible_name_gives_the_usual_title() {
    let blank = TournamentPlan {
        name: Some("\u{3164}".into()),
        ..plan(Format::Arena)
    };
    Chat::new().announce(blank, &[]).says("**Mancala arena**");
}

#[test]
fn a_server_holds_three_at_once_and_the_command_lists_them() {
    let chat = Chat::new();
    for format in [Format::Arena, Format::Knockout, Format::Arena] {
        chat.announce(plan(format), &[]);
    }
    let fourth = chat.administer(Admin::Tournament(plan(Format::Arena)));
    assert_eq!(
        fourth.refusal(),
        Refusal::Tournament(TournamentRefusal::TooManyTournaments)
    );
    chat.press(
        &admin(),
        &chat.send(&admin(), Request::OpenTournaments),
        "2",
    )
    .says("A knockout");
}

#[test]
fn a_member_in_two_tournaments_has_one_fast_game_at_a_time() {
    let chat = Chat::new();
    let all @ [_, bo] = &entrants();
    chat.announce(plan(Format::Arena), all);
    chat.hold(Format::Knockout, all);
    for _ in 0..2 {
        assert_eq!(chat.open_boards().len(), 1);
        chat.lose(bo);
    }
}

#[test]
fn manage_events_runs_tournaments_and_nothing_else() {
    let chat = Chat::new();
    let ask = |who: &Caller, request| chat.send(who, Request::Admin(request));
    ask(&organiser(), Admin::Tournament(plan(Format::Arena))).says("announced");
    ask(&organiser(), Admin::Remove(member("Ann").person())).says("in no tournament");
    assert_eq!(
        ask(&organiser(), Admin::Activity).refusal(),
        Refusal::Admin(AdminRefusal::NotAdmin)
    );
    for request in [
        Admin::Tournament(plan(Format::Arena)),
        Admin::Remove(admin().person()),
    ] {
        assert_eq!(
            ask(&member("Ann"), request).refusal(),
            Refusal::Admin(AdminRefusal::NotOrganiser)
        );
    }
}

#[test]
fn remove_forfeits_the_game_and_is_for_good_but_is_no_ban() {
    let chat = Chat::new();
    let all @ [ann, bo] = &entrants();
    let card = chat.hold(Format::Arena, all);
    let board = chat.board_of(ann);
    chat.administer(Admin::Remove(ann.person()));
    chat.settle();
    assert_eq!(
        chat.current(&board).game().ending,
        Some(Ending::Forfeited(Side::Purple))
    );
    assert_eq!(
        chat.press(ann, &card, "Join").refusal(),
        Refusal::Tournament(TournamentRefusal::Withdrawn)
    );
    chat.press(bo, &card, "Standings")
        .says("**Ann** · 0 points");
    chat.start_versus(ann, bo);
}

#[test]
fn an_organiser_cannot_win_by_removing_a_rival() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.hold(Format::Knockout, &[organiser(), ann.clone()]);
    chat.turn_up(&organiser());
    chat.send(&organiser(), Request::Admin(Admin::Remove(ann.person())))
        .says("you are out of it too");
    chat.settle();
    assert_eq!(chat.stats(&organiser()).titles, 0);
}
