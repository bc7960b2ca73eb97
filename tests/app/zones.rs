//! Time zones, as admins type them.

use mancala_bot::unstable::app::{AdminPage, AdminRefusal, Page, Refusal, SetupPage};
use mancala_bot::unstable::game::time::zone;

use crate::chat::{Chat, member};
use crate::page;
use crate::players::{DAY, HOUR, march};

/// Returns the zone that is saved, or else the first that is offered.
fn meaning(chat: &Chat, typed: &str) -> Result<String, String> {
    match chat.set_up(Some(typed), None).page {
        Page::Admin(AdminPage::Setup(SetupPage { server, .. })) => Ok(server.zone.name().into()),
        Page::Refusal(Refusal::Admin(AdminRefusal::UnknownZone { mut nearest, .. })) => {
            Err(nearest.remove(0))
        }
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_offset_means_that_offset_and_gets_a_word_on_summer_time() {
    let chat = Chat::new();
    for (typed, name) in [
        ("GMT-5", "UTC-05:00"),
        ("UTC+2", "UTC+02:00"),
        ("+05:30", "UTC+05:30"),
        (" utc −3 ", "UTC-03:00"),
    ] {
        assert_eq!(meaning(&chat, typed), Ok(name.into()));
        chat.set_up(None, None).says("summer time");
    }
}

#[test]
fn abbreviations_and_places_lead_to_the_zone_that_people_mean() {
    let chat = Chat::new();
    for (typed, name) in [
        ("EST", "America/New_York"),
        ("BST", "Europe/London"),
        ("JST", "Asia/Tokyo"),
        ("India", "Asia/Kolkata"),
        ("new york", "America/New_York"),
        ("america/NEW_york", "America/New_York"),
    ] {
        assert_eq!(
            meaning(&chat, typed).unwrap_or_else(|offered| offered),
            name
        );
        assert_eq!(zone::suggest(typed, 25)[0], name);
    }
}

#[test]
fn a_misspelt_zone_is_not_saved_and_gets_the_nearest_names() {
    let chat = Chat::new();
    assert_eq!(meaning(&chat, "Europe/Lndon"), Err("Europe/London".into()));
    assert_eq!(meaning(&chat, "Tokyoo"), Err("Asia/Tokyo".into()));
    assert!(chat.set_up(Some(&"*".repeat(6000)), None).text.len() < 2000);
    assert_eq!(chat.count("SELECT count(*) FROM servers"), 0);
}

#[test]
fn a_change_of_zone_that_cuts_a_date_short_breaks_no_streak_and_the_admin_is_told() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.wait(8 * HOUR);
    chat.open_and_win_duel(&ann);
    chat.wait(DAY);
    chat.open_and_win_duel(&ann);
    chat.wait(20 * HOUR);
    let AdminPage::Setup(SetupPage { notes, .. }) = page!(Admin, chat.set_up(Some("Tokyo"), None))
    else {
        panic!("expected the setup")
    };
    assert_eq!(notes.cut_short, Some(march(9)));
    chat.wait(4 * HOUR);
    chat.open_and_win_duel(&ann);
    assert_eq!(chat.stats(&ann).streak, 3);
}

#[test]
fn a_change_of_zone_never_gives_a_second_counted_try() {
    let chat = Chat::new();
    let ann = member("Ann");
    chat.set_up(Some("Pacific/Kiritimati"), None);
    assert_eq!(
        chat.open_and_win_duel(&ann).game().mode.date(),
        Some(march(8))
    );
    chat.set_up(Some("UTC"), None);
    chat.daily(&ann).says("Practice · the duel of 7 Mar");
    chat.pass(DAY);
    assert!(chat.daily(&ann).game().is_over());
    assert_eq!(chat.count("SELECT count(*) FROM duels"), 1);
}

#[test]
fn a_city_or_a_country_is_understood_in_any_of_our_languages() {
    let chat = Chat::new();
    for (typed, name) in [
        ("São Paulo", "America/Sao_Paulo"),
        ("Москва", "Europe/Moscow"),
        ("Deutschland", "Europe/Berlin"),
        ("Delhi", "Asia/Kolkata"),
        ("Eastern Time", "America/New_York"),
        ("Tokio", "Asia/Tokyo"),
        ("İSTANBUL", "Europe/Istanbul"),
        ("Prancis", "Europe/Paris"),
        ("Londres", "Europe/London"),
    ] {
        assert_eq!(meaning(&chat, typed), Ok(name.into()), "{typed}");
    }
}

#[test]
fn a_country_with_several_zones_offers_its_most_populous_first() {
    for (typed, name) in [
        ("Brazil", "America/Sao_Paulo"),
        ("Россия", "Europe/Moscow"),
        ("Australia", "Australia/Sydney"),
        ("USA", "America/New_York"),
    ] {
        assert_eq!(meaning(&Chat::new(), typed), Err(name.into()), "{typed}");
    }
}

#[test]
fn an_unknown_place_is_offered_no_far_off_zone() {
    Chat::new()
        .set_up(Some("Heidelberg"), None)
        .says("Try your country, or `UTC+2`");
}
