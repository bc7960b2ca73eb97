//! The `at` option, as people type it.

use chrono::{NaiveDate, NaiveDateTime, TimeDelta};
use mancala_bot::unstable::game::time::typed_time::{TimeError, parse};
use mancala_bot::unstable::game::{Timestamp, Zone};
use mancala_bot::unstable::view::{Language, View};
use proptest::prelude::*;

use crate::seeded;

/// Reads a time in Berlin on Wednesday 7 October 2026 at 14:00, and returns it on the clock there.
fn read_in(locale: &str, typed: &str) -> Result<String, TimeError> {
    let zone = Zone::named("Europe/Berlin").unwrap();
    let now = zone.moment_of("2026-10-07T14:00:00".parse::<NaiveDateTime>().unwrap());
    let moment = parse(typed, &zone, &locale.into(), now)?;
    Ok(zone.local_time(moment).format("%m-%d %H:%M").to_string())
}

fn read(typed: &str) -> Result<String, TimeError> {
    read_in("en-US", typed)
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
        "samedi 20 h 00",
        "saturday 2000",
        "saturday 800pm",
        "Saturday - 20:00",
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
        ("10 October", TimeError::NoTimeOfDay),
        ("10 October 2026", TimeError::NoTimeOfDay),
        ("25/10 2026", TimeError::NoTimeOfDay),
        ("10 mar", TimeError::NoTimeOfDay),
        ("10 October 2025 20:00", TimeError::Past),
        ("31 November 20:00", TimeError::Unreadable),
        ("friday 10 October 20:00", TimeError::Unreadable),
        ("8pm CST", TimeError::WhichZone),
        ("8pm XYZ", TimeError::Unreadable),
        ("10:00-12:00", TimeError::Unreadable),
        ("1975", TimeError::Unreadable),
        ("25:00", TimeError::Unreadable),
        ("", TimeError::Unreadable),
        ("<t:9223372036854775807>", TimeError::TooFarOff),
    ] {
        assert_eq!(read(typed), Err(error), "{typed}");
    }
}

#[test]
fn a_time_that_could_be_morning_or_evening_is_asked_about_where_clocks_have_12_hours() {
    for locale in ["en-US", "es-419", "ko", ""] {
        for typed in [
            "saturday 7:30",
            "7.30",
            "730",
            "1030",
            "12:15",
            "10 October 11:00",
        ] {
            assert_eq!(
                read_in(locale, typed),
                Err(TimeError::MorningOrEvening),
                "{locale} {typed}"
            );
        }
    }
}

#[test]
fn the_same_time_is_in_the_morning_where_clocks_have_24_hours() {
    for locale in ["en-GB", "es-ES", "de", "pt-BR"] {
        assert_eq!(read_in(locale, "saturday 7:30"), Ok("10-10 07:30".into()));
        assert_eq!(read_in(locale, "saturday 8"), Ok("10-10 08:00".into()));
    }
}

#[test]
fn a_time_that_is_written_for_the_24_hour_clock_is_plain_anywhere() {
    for (typed, meant) in [
        ("saturday 07:30", "10-10 07:30"),
        ("0730", "10-08 07:30"),
        ("1930", "10-07 19:30"),
        ("7h30", "10-08 07:30"),
        ("10 October 1930", "10-10 19:30"),
        ("2026-10-10T10:00", "10-10 10:00"),
    ] {
        assert_eq!(read(typed), Ok(meant.into()), "{typed}");
    }
}

#[test]
fn noon_is_read_in_every_language() {
    for typed in [
        "noon",
        "12 noon",
        "tomorrow at midday",
        "morgen Mittag",
        "mañana al mediodía",
        "demain à midi",
        "besok tengah hari",
        "amanhã ao meio-dia",
        "завтра в полдень",
        "yarın öğlen",
    ] {
        assert_eq!(read(typed), Ok("10-08 12:00".into()), "{typed}");
    }
}

#[test]
fn midnight_is_the_end_of_its_day_in_every_language() {
    for typed in [
        "saturday midnight",
        "saturday 24:00",
        "Samstag um Mitternacht",
        "sábado a medianoche",
        "samedi minuit",
        "sabtu tengah malam",
        "sábado à meia-noite",
        "в субботу в полночь",
        "cumartesi gece yarısı",
    ] {
        assert_eq!(read(typed), Ok("10-11 00:00".into()), "{typed}");
    }
    assert_eq!(read("midnight"), Ok("10-08 00:00".into()));
}

#[test]
fn a_date_in_words_is_read_in_every_language() {
    for typed in [
        "1 November 20:00",
        "November 1 8pm",
        "Nov. 1st, 2026 at 8 p.m.",
        "8pm on the 1st of November",
        "Sunday, 1 Nov 2026 2000",
        "1Nov 20:00",
        "am 1. November um 20 Uhr",
        "1 de noviembre de 2026 a las 20:00",
        "le 1er novembre à 20 h",
        "tanggal 1 November pukul 20.00",
        "1º de novembro às 20h",
        "1-го ноября 2026 г. в 20:00",
        "1 Kasım'da saat 20:00'de",
    ] {
        assert_eq!(read(typed), Ok("11-01 20:00".into()), "{typed}");
    }
}

#[test]
fn every_month_is_read_as_the_bot_itself_writes_it() {
    for language in Language::all() {
        for month in 1..=12 {
            let date = NaiveDate::from_ymd_opt(2027, month, 10).unwrap();
            let (view, zone) = (View::wording_only(language), Zone::utc());
            let start = zone.start_of(date);
            for typed in [
                view.date(date).plain(),
                format!("10 {}", view.month(date).plain()),
            ] {
                let now = start - TimeDelta::days(5);
                let read = parse(&format!("{typed} 20:00"), &zone, &language.locale(), now);
                assert_eq!(read, Ok(start + TimeDelta::hours(20)), "{typed}");
            }
        }
    }
}

#[test]
fn a_word_that_two_languages_share_is_read_by_its_neighbours_and_the_locale() {
    for (locale, typed, meant) in [
        ("es-ES", "mar 20", "10-13 20:00"),
        ("en-US", "mar 20:00", "10-13 20:00"),
        ("fr", "mar. 10 nov. 20h", "11-10 20:00"),
        ("fr", "20 h 30 min", "10-07 20:30"),
        ("id", "min 20.30", "10-11 20:30"),
        ("de", "12:00 am Samstag", "10-10 12:00"),
        ("en-US", "12:00 am saturday", "10-10 00:00"),
        ("es-419", "sábado 8 de la mañana", "10-10 08:00"),
    ] {
        assert_eq!(read_in(locale, typed), Ok(meant.into()), "{typed}");
    }
}

#[test]
fn a_zone_beside_the_time_replaces_the_servers() {
    for (typed, meant) in [
        ("8pm EST", "10-08 02:00"),
        ("8pmET", "10-08 02:00"),
        ("8pm (Eastern Time) saturday", "10-11 02:00"),
        ("today 9am EDT", "10-07 15:00"),
        ("20:00 UTC", "10-07 22:00"),
        ("20:00 GMT-5", "10-08 03:00"),
        ("20:00 UTC + 5:30", "10-07 16:30"),
        ("20:00 utc+2 10 October", "10-10 20:00"),
        ("20:00+01:00", "10-07 21:00"),
        ("2026-10-10T20:00:00Z", "10-10 22:00"),
        ("2026-10-10T10:00-05:00", "10-10 17:00"),
        ("20:00 America/New_York", "10-08 02:00"),
        ("20 Uhr MEZ", "10-07 20:00"),
        ("20:00 hora de Madrid", "10-07 20:00"),
        ("20h heure de Montréal", "10-08 02:00"),
        ("20.00 WIB", "10-07 15:00"),
        ("20h horário de Brasília", "10-08 01:00"),
        ("20:00 по МСК", "10-07 19:00"),
        ("20:00 TSİ", "10-07 19:00"),
        ("20:00 La Paz", "10-08 02:00"),
    ] {
        assert_eq!(read(typed), Ok(meant.into()), "{typed}");
    }
}

#[test]
fn a_name_that_several_zones_have_means_the_servers_own_if_that_is_one() {
    let (zone, now) = (
        Zone::named("America/Chicago").unwrap(),
        Timestamp(1_800_000_000),
    );
    let read = |typed| parse(typed, &zone, &"en-US".into(), now).unwrap();
    assert_eq!(read("8pm CST"), read("8pm"));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_jumble_is_refused_or_is_a_time_to_come(
        typed in "(([0-9]{1,4}|[-+:./t']|pm|h|mar|oct|utc|noon|th|\\PC) ?){0,8}"
    ) {
        if let Ok(time) = read(&typed) {
            prop_assert!(("10-07 14:01"..="12-06 14:00").contains(&time.as_str()));
        }
    }
}
