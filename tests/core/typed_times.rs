//! The `at` option, as people type it.

use chrono::NaiveDateTime;
use mancala_bot::unstable::game::Zone;
use mancala_bot::unstable::game::time::typed_time::{TimeError, parse};

/// Reads a time in Berlin on Wednesday 7 October 2026 at 14:00, and returns it on the clock there.
fn read(typed: &str) -> Result<String, TimeError> {
    let zone = Zone::named("Europe/Berlin").unwrap();
    let now = zone.moment_of("2026-10-07T14:00:00".parse::<NaiveDateTime>().unwrap());
    parse(typed, &zone, now).map(|moment| zone.local_time(moment).format("%m-%d %H:%M").to_string())
}

#[test]
fn every_way_to_say_saturday_at_eight_means_the_same() {
    for typed in [
        "saturday 20:00",
        "  Saturday,  8 PM ",
        "sat at 8pm",
        "8pm saturday",
        "Samstag 20 Uhr",
        "sábado a las 20:00",
        "samedi 20h",
        "sabtu 20.00",
        "в субботу в 20:00",
        "CUMARTESİ 20:00",
        "2026-10-10 20:00",
        "2026-10-10T20:00",
        "<t:1791655200:F>",
    ] {
        assert_eq!(read(typed), Ok("10-10 20:00".into()), "{typed}");
    }
}

#[test]
fn a_time_with_no_date_is_the_next_one_to_come() {
    for (typed, meant) in [
        ("20:00", "10-07 20:00"),
        ("9:30am", "10-08 09:30"),
        ("12am", "10-08 00:00"),
        ("wednesday 13:00", "10-14 13:00"),
        ("tomorrow 12pm", "10-08 12:00"),
    ] {
        assert_eq!(read(typed), Ok(meant.into()), "{typed}");
    }
}

#[test]
fn a_time_that_cannot_stand_names_its_cause() {
    for (typed, error) in [
        ("today 13:00", TimeError::Past),
        ("2026-12-24 20:00", TimeError::TooFarOff),
        ("2026-10-25 02:30", TimeError::Repeated),
        ("10/11 20:00", TimeError::DayOrMonth),
        ("8", TimeError::MorningOrEvening),
        ("25:00", TimeError::Unreadable),
        ("", TimeError::Unreadable),
        ("<t:9223372036854775807>", TimeError::TooFarOff),
    ] {
        assert_eq!(read(typed), Err(error), "{typed}");
    }
}
